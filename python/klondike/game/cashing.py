"""Playing for the most cards home, as in Vegas."""

from typing import NamedTuple

from klondike._native import Move, Position
from klondike.game.lines import Route
from klondike.search import most_home


class Best(NamedTuple):
    """The `moves` that lead to this many `cards` home, and whether no line brings more."""

    cards: int
    moves: tuple[Move, ...]
    proven: bool


class Cashing:
    """Keeps the line last found, so that hints follow it to its end and never circle."""

    def __init__(self) -> None:
        self._found: tuple[Route, int, bool] | None = None

    def best(self, position: Position, timeout: float | None) -> Best:
        if self._found is not None:
            route, cards, proven = self._found
            moves = route.onward(position)
            if position in route and (proven or (moves and timeout is not None)):
                return Best(cards, moves, proven)
        found = most_home(position, timeout)
        self._found = Route(position, found.moves), found.cards, found.proven
        return Best(found.cards, found.moves, found.proven)
