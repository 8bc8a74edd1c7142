"""The lines that hints follow."""

from collections.abc import Iterable, Sequence

from klondike import _native
from klondike._native import Move, Position
from klondike.arguments import Deadline
from klondike.cards import DRAW
from klondike.search import Verdict, solve

# For asking whether a natural move keeps the win. Nearly every win is found in far fewer.
_TRIAL_STATES = 5_000


class Route:
    """A line that can be joined at any of its positions."""

    def __init__(self, position: Position, moves: tuple[Move, ...]) -> None:
        self._moves = moves
        self._offsets = {position: 0}
        for offset, move in enumerate(moves, 1):
            position = position.play(move)
            self._offsets[position] = offset

    def __contains__(self, position: Position) -> bool:
        return position in self._offsets

    def onward(self, position: Position) -> tuple[Move, ...]:
        """The rest of the line, or nothing if `position` is not on it."""
        return self._moves[self._offsets.get(position, len(self._moves)) :]


class NaturalWin:
    """A short win that never repeats a position, and plays as a person would.

    It turns up a card whenever that is found to keep the win, and otherwise sends safe cards home
    early. That takes small searches, so each play is settled only when it is first asked for.
    """

    def __init__(self, position: Position, win: Sequence[Move]) -> None:
        self._moves = _native.tidy(position, win)
        self._settled = {position: 0}
        self._frontier = position

    def onward(self, position: Position) -> tuple[Move, ...]:
        """A win from `position`, if the settled moves pass through it."""
        return self._moves[self._settled.get(position, len(self._moves)) :]

    def settle(self, position: Position, deadline: Deadline, *, wholly: bool) -> None:
        """Fix the next play from `position`, with the draws before it, or else all the rest."""
        while (wholly or position == self._frontier) and not self._frontier.is_won:
            offset, frontier = self._settled[self._frontier], self._frontier
            rest = self._moves[offset:]
            # Draws change no column, so what does not win before them does not win between them.
            rest = _more_natural(frontier, rest, self._settled, deadline) or rest
            passed = {}
            for count, move in enumerate(rest[: count_draws(rest) + 1], offset + 1):
                frontier = frontier.play(move)
                passed[frontier] = count
            # In one statement, so that Ctrl-C cannot leave them at odds.
            moves, settled = self._moves[:offset] + rest, self._settled | passed
            self._moves, self._settled, self._frontier = moves, settled, frontier


def count_draws(line: Sequence[Move]) -> int:
    """How many draws `line` starts with."""
    return next((count for count, move in enumerate(line) if move != DRAW), len(line))


def _more_natural(
    position: Position, win: tuple[Move, ...], visited: Iterable[Position], deadline: Deadline
) -> tuple[Move, ...] | None:
    turning = [move for move in position.legal_moves if position.effect(move).turned_up]
    if win[0] in turning:
        return None
    for move in turning:
        if line := _brought_forward(position, win, move, visited):
            return line
    for move in turning:
        after = position.play(move)
        result = solve(after, deadline.left(), _TRIAL_STATES)
        if result.verdict == Verdict.WINNABLE:
            # With one more card face up, it cannot come back to a visited position.
            return (move, *_native.tidy(after, result.moves))
    safe = _native.safe_moves(position)
    if safe and win[0] not in safe:
        return _brought_forward(position, win, safe[0], visited)
    return None


def _brought_forward(
    position: Position, win: tuple[Move, ...], move: Move, visited: Iterable[Position]
) -> tuple[Move, ...] | None:
    """`win` with `move` made first, if it still wins and repeats no position."""
    if move not in win:
        return None
    place = win.index(move)
    line, passed = (move, *win[:place], *win[place + 1 :]), set(visited)
    for each in line:
        if each not in position.legal_moves or (position := position.play(each)) in passed:
            return None
        passed.add(position)
    return line if position.is_won else None
