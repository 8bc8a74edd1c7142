"""What the saves of both programs come to."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from klondike._native import Move, Position
from klondike.formats.piles import Column, Piles, tops_of
from klondike.rules import Rules

# Bottom first, each card with whether it lies face up.
SavedPile = Sequence[tuple[str, bool]]


class ForeignSave(NamedTuple):
    """`moves` lead from `start` to where the game was saved, and `redo` had been undone."""

    start: Position
    moves: tuple[Move, ...] = ()
    redo: tuple[Move, ...] = ()

    @property
    def position(self) -> Position:
        return reduce(Position.play, self.moves, self.start)


def saved_position(piles: Sequence[SavedPile], rules: Rules) -> Position:
    """`piles` are the stock, the waste, four foundations and the columns.

    The stock's last card is drawn next. A top card that was left face down is turned up.
    """
    stock, waste, foundations, columns = piles[0], piles[1], piles[2:6], piles[6:]
    tableau = [
        Column(_cards(pile), [not is_up for _, is_up in pile[:-1]] + [False]) for pile in columns
    ]
    tops = tops_of([card for pile in foundations for card in _cards(pile)])
    return Piles(tableau, _cards(stock)[::-1], _cards(waste), tops).table(rules, Position, [])


def _cards(pile: SavedPile) -> list[str]:
    return [card for card, _ in pile]
