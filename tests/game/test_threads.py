"""A game that moves while the solver is thinking about it."""

import random
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import klondike
from klondike import Game, IllegalMove


def while_searching(searches, action):
    """Runs `action` on another thread, in the middle of the next search."""

    def interject(position):
        del searches.too_hard
        with ThreadPoolExecutor(1) as thread:
            thread.submit(action).result(timeout=30)

    searches.too_hard = interject


@pytest.mark.parametrize("question", [Game.verdict, Game.hint, Game.review, Game.solution])
@pytest.mark.parametrize(
    ("first", "then", "truth"), [("61", "d", "winnable"), ("d", "61", "unwinnable")]
)
def test_a_search_blocks_no_move_and_leaves_no_stale_verdict(
    searches, question, first, then, truth
):
    game = Game.new(8, kind="triple")
    game.play(first)
    while_searching(searches, lambda: (game.undo(), game.play(then)))
    question(game)
    assert (game.moves, game.verdict()) == ((then,), truth)


def test_a_rewind_looks_again_if_the_game_has_moved(searches):
    game = Game.new(8, kind="triple")
    game.play("61")
    while_searching(searches, lambda: (game.undo(), game.play("d")))
    assert (game.rewind().undone, game.moves) == (0, ("d",))


def test_a_finish_looks_again_if_the_game_has_moved(searches):
    game = Game("-/-/-/-/-/-/- KC - QCKDKHKS 1")
    while_searching(searches, lambda: game.play("d w3"))
    assert (game.finish(), game.position.is_won) == (("3f",), True)


def test_threads_that_share_a_game_lose_no_move_and_keep_no_wrong_verdict():
    game, drawn = Game.new(11, redeals=0), Game.new(7)

    def meddle(seed):
        chance = random.Random(seed)
        for _ in range(150):
            drawn.play("d")
            try:
                game.play(chance.choice(game.position.legal_moves or ["d"]))
            except IllegalMove:
                game.undo()
            chance.choice([game.undo, game.redo, game.hint, game.verdict, game.rewind])()
            now = game.copy()
            assert now.verdict() == klondike.solve(now).verdict

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(3) as threads:
            list(threads.map(meddle, range(3)))
    finally:
        sys.setswitchinterval(usual)
    assert drawn.move_count == 450
    assert Game.from_json(game.to_json()).position == game.position
