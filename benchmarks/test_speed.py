"""Timings of the everyday calls: `pytest benchmarks`. Compare them only within one run."""

import itertools
import random

import pytest

import klondike


def careless_game(seed):
    game, chooser = klondike.Game(klondike.deal(seed)), random.Random(seed)
    while len(game.moves) < 150 and game.position.legal_moves:
        game.play(chooser.choice(game.position.legal_moves))
    return game


def test_legal_moves(benchmark):
    position = careless_game(7).position
    assert benchmark(lambda: position.legal_moves)


def test_play(benchmark):
    assert len(benchmark(klondike.deal(7).play, "d").waste) == 3


@pytest.mark.parametrize("draw", [3, 1])
def test_solve_a_deal(benchmark, draw):
    """Each round takes the next deal, so the median is that of the deals."""
    deals = itertools.cycle([klondike.deal(number, draw) for number in range(1, 1001)])
    result = benchmark.pedantic(lambda: klondike.solve(next(deals)), rounds=1000)
    assert result.verdict != "unknown"


def test_search_50_000_states(benchmark):
    hard = klondike.deal(31_023_800)
    assert benchmark(klondike.solve, hard, max_states=50_000).states == 50_000


def test_rewind(benchmark):
    seeds = itertools.count(1)
    rewind = benchmark.pedantic(
        klondike.Game.rewind, setup=lambda: ((careless_game(next(seeds)),), {}), rounds=200
    )
    assert isinstance(rewind, klondike.Rewind)
