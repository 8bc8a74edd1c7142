"""Playing, undoing, the view, dead ends and finishing."""

import copy
import json
import pickle
import random

import pytest

import klondike
from klondike import Game, IllegalMove
from known import RULES, rows
from plain_rules import Table, wins

LAST_CARD = "-/-/-/-/-/-/- KC - QCKDKHKS 1"
DEAD = rows("reports")[-1]["position"]


@pytest.mark.parametrize(("draw", "redeals"), RULES)
def test_play_undo_and_redo_agree_with_a_plain_model(draw, redeals):
    game, chance = Game.new(1, draw, redeals), random.Random(1)
    played, undone = [], []
    for _ in range(300):
        action = chance.random()
        if action < 0.2:
            assert game.undo() == (played[-1] if played else None)
            undone += [played.pop()] if played else []
        elif action < 0.3:
            assert game.redo() == (undone[-1] if undone else None)
            played += [undone.pop()] if undone else []
        elif game.position.legal_moves:
            played, undone = [*played, chance.choice(game.position.legal_moves)], []
            game.play(str(played[-1]).upper())
        table = Table(game.start)
        for move in played:
            table.play(move)
        assert (str(game.position), game.moves) == (str(table), tuple(played))
        assert game.move_count == len(played)


@pytest.mark.parametrize(
    ("move", "error"),
    [("wf", IllegalMove), ("xx", IllegalMove), (35, TypeError), (None, TypeError)],
)
def test_a_refused_move_changes_nothing(move, error):
    game = Game(LAST_CARD)
    game.play("d")
    game.undo()
    with pytest.raises(error):
        game.play(move)
    assert (game.position, game.redo()) == (game.start, "d")


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: Game(7), TypeError),
        (lambda: Game("-/-"), klondike.InvalidPosition),
        (lambda: Game(LAST_CARD, scoring="golf"), ValueError),
        (lambda: Game(LAST_CARD, scoring=None), TypeError),
        (lambda: Game.new(-1), ValueError),
        (lambda: Game.new(1, draw=2, redeals=2, scoring="vegas"), ValueError),
        (lambda: Game.new(1, kind="decaf"), ValueError),
        (lambda: Game(LAST_CARD).hint(5), TypeError),
        (lambda: Game(LAST_CARD).hint().describe("fr"), ValueError),
        (lambda: Game(LAST_CARD).save(3), TypeError),
    ],
)
def test_bad_arguments(call, error):
    with pytest.raises(error):
        call()


@pytest.mark.parametrize("method", ["verdict", "solution", "hint", "rewind", "review"])
@pytest.mark.parametrize("timeout", [-1, float("nan")])
def test_a_bad_timeout_is_refused_even_when_no_search_is_needed(method, timeout):
    game = Game(LAST_CARD)
    game.finish()
    with pytest.raises(ValueError, match="timeout"):
        getattr(game, method)(timeout=timeout)


def test_a_new_game_can_be_dealt_again_from_its_number():
    game = Game.new(kind="double", draw=1)
    assert game.start == klondike.deal(game.number, 1, None, game.kind)
    assert len({Game.new(kind="random").number for _ in range(3)}) > 1


@pytest.mark.parametrize(("draw", "redeals"), RULES)
def test_the_view_shows_exactly_the_cards_that_have_been_face_up(wander, draw, redeals):
    game = wander(2, 120, draw, redeals)
    while game.undo():
        pass
    seen = set()
    while True:
        seen.update(game.position.waste)
        assert game.view.stock == tuple(c if c in seen else "??" for c in game.position.stock)
        assert {card for column in game.view.face_down for card in column} <= {"??"}
        if not game.redo():
            break


def test_a_dead_end_is_visible_only_after_the_stock_has_been_seen():
    game = Game(DEAD)
    for _ in range(24):
        assert not game.is_stuck
        game.play("d")
    for _ in range(3):
        assert game.is_stuck
        game.play("d")


@pytest.mark.parametrize(("draw", "redeals"), RULES)
def test_no_position_along_a_winning_line_is_stuck(draw, redeals):
    for number in range(4):
        game = Game.new(number, draw, redeals, "double")
        for move in game.solution():
            game.play(move)
            assert not game.is_stuck
        assert game.position.is_won


@pytest.mark.parametrize("row", rows("endgames"), ids=lambda row: row["position"])
def test_finishing_needs_face_up_columns_and_a_win(row):
    game = Game(row["position"])
    expected = not any(game.start.face_down) and row["verdict"] == "winnable"
    assert game.can_finish == expected
    if expected:
        assert game.finish() == game.moves
        assert wins(game.start, game.moves)
        assert (game.can_finish, game.finish()) == (False, ())
    else:
        with pytest.raises(IllegalMove, match="cannot be finished"):
            game.finish()
        assert game.moves == ()


def test_the_stock_can_block_a_game_whose_columns_are_face_up():
    game = Game("-/-/-/-/-/-/- QH9SQSKH9CJDKS9HQCTDKDJSKCJHTS9DTHQDJCTC - 8C8D8H8S 3")
    assert not game.can_finish
    with pytest.raises(IllegalMove, match="no longer be won"):
        game.finish()


@pytest.mark.parametrize("clone", [copy.copy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_is_equal_and_independent(wander, clone):
    game = wander(3, 30)
    last = game.undo()
    twin = clone(game)
    for name in ("start", "moves", "view", "score", "scoring", "kind", "number"):
        assert getattr(twin, name) == getattr(game, name)
    assert twin.redo() == last
    assert (game.move_count, twin.move_count) == (29, 30)


def test_results_pickle():
    game = Game.new(9, redeals=0)
    values = [game.hint()]
    for _ in range(8):
        game.play("d")
    for value in [*values, game.review(), game.rewind()]:
        twin = pickle.loads(pickle.dumps(value))
        assert (twin, twin.describe("es")) == (value, value.describe("es"))


def test_every_result_is_plain_data():
    game = Game.new(8, kind="triple")
    results = [game.hint(), game.hint(fair=True), klondike.advise(game)]
    game.play("61 d d")
    review, rewind = game.review().to_dict(), game.rewind().to_dict()
    for data in (review, rewind, *(result.to_dict() for result in results)):
        assert json.loads(json.dumps(data)) == data
    assert (rewind["undone"], rewind["move"], review["winning_moves"]) == (3, "61", ["d"])


@pytest.mark.parametrize(
    "line",
    ["d wf", " D\nWF ", "d kc", ["d", "w f"], (klondike.Move("d"), "wf"), iter(["d", "w"])],
)
def test_a_line_is_played_whole_and_watchers_are_told_once(line):
    game, counts = Game(LAST_CARD), []
    game.watch(lambda: counts.append(game.move_count))
    game.play(line)
    assert (game.moves, counts) == (("d", "wf"), [2])


def test_a_play_is_a_line():
    game = Game(LAST_CARD)
    play = game.position.plays()[0]
    game.play(play)
    assert game.moves == play.moves


def test_blanks_inside_a_move_do_not_make_it_a_line():
    game = Game("-/-/-/-/-/-/- - KC QCKDKHKS 1")
    game.play("w 3")
    game.play("3 5")
    assert game.moves == ("w3", "35")


@pytest.mark.parametrize(
    ("line", "error", "words"),
    [
        ("d wf wf", IllegalMove, "3.*the waste is empty"),
        (["d", "xx"], IllegalMove, "move 2 of the line"),
        (["d", 35], TypeError, "int"),
        (b"d", TypeError, "bytes"),
    ],
)
def test_a_refused_line_changes_nothing(line, error, words):
    game = Game(LAST_CARD)
    game.play("d w1")
    game.go_to(0)
    before = game.to_json()
    with pytest.raises(error, match=words):
        game.play(line)
    game.play([])
    assert game.to_json() == before


def test_going_to_a_moment_and_looking_back_at_one(wander):
    game = wander(2, 40)
    moves, views = game.moves, [game.view_at(count) for count in range(41)]
    for count in (0, 40, 17, 17, 30):
        game.go_to(count)
        assert (game.moves, game.view, game.can_redo) == (moves[:count], views[count], count < 40)
        assert (game.last_effect and game.last_effect.move) == (moves[count - 1] if count else None)
    for call in (lambda: game.go_to(41), lambda: game.go_to(-1), lambda: game.view_at(31)):
        with pytest.raises(ValueError, match="move_count"):
            call()


def test_a_watcher_keeps_neither_its_object_alive_nor_watches_a_copy():
    class Table:
        def changed(self):
            calls.append(game.move_count)

    game, table, calls = Game(LAST_CARD), Table(), []
    game.watch(table.changed)
    game.copy().play("d")
    for change in (game.finish, game.undo, game.rewind, game.redo, game.redo):
        change()
    del table
    game.undo()
    assert calls == [2, 1, 2]


def test_a_game_begun_from_another_remembers_the_stock():
    first = Game.new(7)
    assert Game(first).view == first.view
    first.play(["d"] * 9)
    game = Game(first)
    for twin in (game, Game.from_json(game.to_json()), pickle.loads(pickle.dumps(game))):
        assert twin.view == first.view
        assert "??" not in twin.view.stock
