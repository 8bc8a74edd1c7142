"""The moves of a game, with those that were undone and can be redone."""

from collections.abc import Iterable
from typing import NamedTuple

from klondike import _native
from klondike._native import Move, Position, View
from klondike.cards import Effect
from klondike.game.scoring import standard_points


class Tally(NamedTuple):
    redeals_made: int
    standard_score: int


class History:
    """Moment `n` is the game after `n` moves. Moves beyond `now` are the redo list."""

    def __init__(self, start: Position) -> None:
        self.positions = [start]
        self.moves: list[Move] = []
        self.now = 0
        # Worked out when asked for, as a program that plays many moves seldom asks.
        self._tallies = [Tally(0, 0)]

    @property
    def start(self) -> Position:
        return self.positions[0]

    @property
    def position(self) -> Position:
        return self.positions[self.now]

    def play(self, move: Move) -> None:
        """Make `move`, in place of the redo list. An `IllegalMove` changes nothing."""
        now = self.now
        after = self.positions[now].play(move)
        # In this order, Ctrl-C at any point leaves a history that replays.
        del self.moves[now:], self._tallies[now + 1 :], self.positions[now + 1 :]
        self.positions.append(after)
        self.moves.append(move)
        self.now = now + 1

    def replay(self, moves: Iterable[Move | str], now: int) -> None:
        """Make `moves`, and go back to the moment `now`."""
        for move in moves:
            self.play(Move(move))
        self.now = now

    def effect_at(self, moment: int) -> Effect:
        """What the move made at `moment` does."""
        return self.positions[moment].effect(self.moves[moment])

    def tally_at(self, moment: int) -> Tally:
        for counted in range(len(self._tallies) - 1, moment):
            effect, (redeals, score) = self.effect_at(counted), self._tallies[counted]
            score += standard_points(effect, self.start.draw, redeals)
            self._tallies.append(Tally(redeals + effect.is_redeal, max(score, 0)))
        return self._tallies[moment]

    def view_at(self, moment: int) -> View:
        # Until the first redeal no card of the stock has been drawn, and after it all have.
        position = self.positions[moment]
        if self.tally_at(moment).redeals_made:
            return _native.view_of(position, position.stock)
        return position.view
