"""The moves of a game, with those that were undone.

A history never changes: a move makes a new one, which shares the earlier moments. So a search can
take its time over one history while the game goes on, and what it learns stays with the moment
that it is about.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple, TypeAlias, cast

from klondike import _native
from klondike._native import Move, Position, View
from klondike.cards import DRAW, Effect
from klondike.errors import IllegalMove
from klondike.game.scoring import standard_points
from klondike.messages import Phrase
from klondike.plays import Play
from klondike.search import Verdict
from klondike.shorthand import read_line

Line: TypeAlias = Move | Play | str | Iterable[Move | str]

_NOTATION = {str(move): move for move in _native.MOVES}


class Tally(NamedTuple):
    """What the moves so far add up to."""

    stock_seen: bool
    redeals_made: int = 0
    standard_score: int = 0


class Moment:
    """The game after `number` moves, of which `move` was the last."""

    __slots__ = ("_tally", "lines", "move", "number", "position", "previous", "verdict")

    def __init__(
        self,
        position: Position,
        previous: "Moment | None" = None,
        move: Move = DRAW,
        tally: Tally | None = None,
    ) -> None:
        self.position, self.previous, self.move, self._tally = position, previous, move, tally
        self.number: int = previous.number + 1 if previous else 0
        # What `solving` has found out.
        self.verdict = Verdict.UNKNOWN
        self.lines: object = None

    def backwards(self) -> Iterator["Moment"]:
        """This moment, and then each earlier one."""
        moment: Moment | None = self
        while moment is not None:
            yield moment
            moment = moment.previous

    @property
    def effect(self) -> Effect | None:
        """What the last move did, if there was one."""
        return self.previous.position.effect(self.move) if self.previous else None

    @property
    def tally(self) -> Tally:
        """Counted only when asked for, as a program that plays many moves seldom asks."""
        uncounted, moment = [], self
        while (tally := moment._tally) is None:
            assert moment.previous is not None
            uncounted.append((moment, moment.effect))
            moment = moment.previous
        for moment, effect in reversed(uncounted):
            assert effect is not None
            points = standard_points(effect, self.position.draw, tally.redeals_made)
            moment._tally = tally = Tally(
                tally.stock_seen or effect.is_redeal,
                tally.redeals_made + effect.is_redeal,
                max(tally.standard_score + points, 0),
            )
        return tally

    @property
    def view(self) -> View:
        # Until the first redeal no card of the stock has been drawn, and after it all have.
        position = self.position
        return _native.view_of(position, position.stock) if self.tally.stock_seen else position.view


# The moment that a redo leads to, and those after it.
_Undone: TypeAlias = "tuple[Moment, _Undone] | None"


class History:
    """The moment `now`, and the moments after it that were `undone`."""

    def __init__(self, now: Moment, undone: _Undone = None) -> None:
        self.now, self.undone = now, undone

    @cached_property
    def moments(self) -> list[Moment]:
        """From the start to `now`."""
        return self.since(0)

    def since(self, number: int) -> list[Moment]:
        """From the moment with this number to `now`."""
        return list(takewhile(lambda each: each.number >= number, self.now.backwards()))[::-1]

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(moment.move for moment in self.moments[1:])

    @property
    def redo(self) -> tuple[Move, ...]:
        """The moves that were undone, starting with the next."""
        moves, undone = [], self.undone
        while undone is not None:
            moment, undone = undone
            moves.append(moment.move)
        return tuple(moves)

    def after(self, line: Sequence[Move | str]) -> "History":
        """With `line` played in place of the moves that were undone. Text is read as typed."""
        now = self.now
        for count, given in enumerate(line, 1):
            try:
                typed = read_line(given, now.position) if isinstance(given, str) else ()
                for move in typed or (Move(given),):
                    now = Moment(now.position.play(move), now, move)
            except IllegalMove as error:
                refusal = Phrase("line_refused", {"number": count, "error": error})
                raise (error if len(line) == 1 else IllegalMove(refusal)) from None
        return History(now) if line else self

    def at(self, number: int) -> "History":
        """Undone or redone to `number` moves, or as near to that as there are moves."""
        now, undone = self.now, self.undone
        while now.number > number and now.previous is not None:
            now, undone = now.previous, (now, undone)
        while now.number < number and undone is not None:
            now, undone = undone
        return self if now is self.now else History(now, undone)


def split_line(given: Line) -> Sequence[Move | str]:
    """Its moves. Text stays whole unless it is all notation, as "7h to 8s" is one move."""
    if isinstance(given, Move):
        return (given,)
    if isinstance(given, str):
        moves = [_NOTATION.get(word) for word in given.split()]
        return cast(list[Move], moves) if moves and all(moves) else (given,)
    if isinstance(given, Play):
        return given.moves
    if isinstance(given, bytes) or not isinstance(given, Iterable):
        raise TypeError(f"move must be a move, a play or a line, not {type(given).__name__}")
    return [_NOTATION.get(each, each) if isinstance(each, str) else each for each in given]
