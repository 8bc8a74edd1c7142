import random

import pytest

import klondike
from klondike.game import reviews, solving


@pytest.fixture
def wander():
    """Makes a game of seeded random moves."""

    def wandered(seed, length, draw=3, redeals=None, kind="house"):
        game, chance = klondike.Game.new(seed, draw, redeals, kind), random.Random(seed)
        while game.move_count < length and game.position.legal_moves:
            game.play(chance.choice(game.position.legal_moves))
        return game

    return wandered


class Searches(list):
    """The positions searched. Those that are `too_hard` get no verdict."""

    def too_hard(self, position):
        return False


@pytest.fixture
def searches(monkeypatch):
    log = Searches()

    def solve(position, timeout, max_states=None):
        # The small trials that make a line natural do not count.
        if max_states is not None:
            return klondike.solve(position, timeout, max_states)
        log.append(position)
        if log.too_hard(position):
            return klondike.Result(position, klondike.Verdict.UNKNOWN, (), 0, 0.0)
        return klondike.solve(position, timeout)

    def outcomes(position, timeout):
        moves = [move for move in position.legal_moves if log.too_hard(position.play(move))]
        return klondike.outcomes(position, timeout) | dict.fromkeys(moves, klondike.Verdict.UNKNOWN)

    monkeypatch.setattr(solving, "solve", solve)
    monkeypatch.setattr(reviews, "outcomes", outcomes)
    return log
