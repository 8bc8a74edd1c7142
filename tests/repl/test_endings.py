"""Leaving a game loses nothing, and the statistics count it honestly."""

import json
import re

import pytest

from klondike import Game, Position, Rules, most_home
from klondike.messages import keys
from klondike.repl.outlook import describe_outlook
from klondike.repl.results import read_endings
from known import rows

LAST_CARDS = "-/-/-/-/-/-/- KCKD - QCQDKHKS 1"
DEAD = rows("reports")[-1]["position"]
WAY_BACK = (
    "6D5S4H/KD/3H:6S5D/QHJS:QDJCTH/QSTC9D:5H/7C8DTD7S4C:6H5C4D/8S9H3S:TS "
    "4S8CKS3D6C8H9C9SJHAHKCJDQC7D2HKH7H - 3C2D2S 3"
)
LAST_PASS = "KHQCJDTC9D8S7H/KD/KC:JCTH9C8D7S/KSQDJSTD9S8H/TS9H/-/- - 5H6H8CJHQSQH 7C7D4H6S 1 0"


def endings():
    return [(ending.won, ending.helped) for ending in read_endings()[0].values()]


def test_n_and_enter_keeps_the_game_and_counts_nothing(sit):
    game, output = sit("6f\nn\n\nresume\n", Game.new(7))
    assert '"resume" returns to it' in output
    assert (game.number, game.moves, endings()) == (7, ("6f",), [])


@pytest.mark.parametrize("leaving", ["new\n\n", "quit"])
@pytest.mark.parametrize(("start", "won"), [(LAST_CARDS, True), (DEAD, False)])
def test_leaving_counts_only_what_is_certain(sit, leaving, start, won):
    sit(f"d\n{leaving}", start)
    assert endings() == [(won, False)]
    assert sit("resume")[0].position == Position(start).play("d")
    assert endings() == [(won, False)]


@pytest.mark.parametrize("typed", ["resign", "give up", "rendirse", "me rindo"])
def test_resigning_is_a_loss(sit, home, typed):
    game, _ = sit(f"d\n{typed}\n", LAST_CARDS)
    assert (game.moves, endings(), list(home.glob("games/*"))) == (("d",), [(False, False)], [])


@pytest.mark.parametrize(
    ("typed", "helped"),
    [("undo redo auto", False), ("hint", True), ("fair", True), ("indicator\nindicator", True)],
)
def test_wins_with_help_are_shown_apart_even_after_a_restart(sit, typed, helped):
    sit(f"6f\n{typed}", Game.new(7))
    game = Game.new(7)
    game.play("6f")
    _, output = sit(f"resume\n{keys(game.solution(), 'en')}\nreview\nstats")
    assert f"Helped House blend 1 1 100% 1 1 {int(helped)}" in output


def test_the_indicator_goes_once_the_game_is_won(sit):
    before, after = sit("indicator\nfinish", LAST_CARDS)[1].split("> finish")
    assert ("Can be won" in before, "Can be won" in after) == (True, False)


@pytest.mark.parametrize(("lang", "card"), [("en", "the 3♣ to"), ("es", "el 3♣ a")])
def test_a_whole_pass_without_a_move_is_told_what_is_left(sit, lang, card):
    assert card not in sit("\n" * 5, WAY_BACK, lang=lang)[1]
    _, output = sit("\n" * 6, WAY_BACK, lang=lang)
    assert card in output
    game, _ = sit("\n" * 6 + output.split('"')[-2], WAY_BACK, lang=lang)
    assert any(run[-2:] == ("3C", "2H") for run in game.position.face_up)


def test_what_is_left_depends_on_no_hidden_card():
    for number in range(30):
        game = Game.new(number, kind="random")
        for _ in range(8):
            game.play("d")
        told = {describe_outlook(game.view.sample(seed), "en") for seed in range(3)}
        assert told == {describe_outlook(game.position, "en")}


@pytest.mark.parametrize("typed", ["finish", "go " * 40, "fair " + "go " * 40])
def test_vegas_plays_on_for_cards(sit, typed):
    game, output = sit(f"3f 3f\n{typed}\nreview", Game(LAST_PASS, scoring="vegas"))
    before, after = output.split(f"> {typed.split()[0]}", 1)
    assert ("No move helps" in output, "as many cards as it can" in before) == (False, True)
    best = most_home(Position(LAST_PASS).play("3f").play("3f"))
    assert (best.moves != (), game.score) == (True, 5 * best.cards - 52)
    assert "No more cards can go home" in after


def test_with_no_more_cards_to_send_home_finish_does_not_blame_those_face_down(sit):
    game, output = sit("3f 3f finish\nfinish", Game(LAST_PASS, scoring="vegas"))
    assert any(game.position.face_down)
    assert ("No way was found" in output, "face down" in output) == (True, False)


def test_the_vegas_balance_runs_on_and_counts_each_game_once(sit):
    last_cards = Game(LAST_CARDS + " 0", scoring="vegas")
    assert "Balance: $208" in sit("finish", last_cards)[1]
    _, output = sit("d\nnew 8\nresume\nresign\nstats", Game.new(7, scoring="vegas"))
    assert re.findall(r"Balance: (\S+)", output) == ["$156", "$156", "$104", "$156"]
    assert "Vegas balance: $156 over 2 games" in output
    assert "Saldo: 104 $" in sit("", Game.new(7, scoring="vegas"), lang="es")[1]


@pytest.mark.parametrize(
    ("rules", "version"),
    [(Rules(1, 0), 1), (Rules(2), 2), (Rules(foundation_return=False), 2)],
)
def test_a_result_has_the_oldest_version_that_holds_it(sit, home, rules, version):
    sit("resign", Game.new(7, kind="random", rules=rules))
    assert json.loads((home / "results.jsonl").read_text())["version"] == version
    assert endings() == [(False, False)]


@pytest.mark.parametrize(
    ("typed", "undoing"),
    [
        ("new draw=2", "new 3 triple"),
        ("new no-return", "new return"),
        ("new redeals=1", "new unlimited"),
        ("auto on", "auto off"),
    ],
)
def test_settings_have_the_oldest_version_that_holds_them(sit, home, typed, undoing):
    rules = sit(typed)[0].start.rules
    assert json.loads((home / "settings.json").read_text())["version"] == 2
    assert sit("")[0].start.rules == rules
    sit(undoing)
    assert json.loads((home / "settings.json").read_text())["version"] == 1


def test_remembered_choices_that_clash_still_deal_a_game(sit):
    sit("new redeals=1")
    sit("new\n\n", Game.new(7, draw=5))
    game, output = sit("")
    assert (game.kind, game.start.rules) == ("random", Rules(5, 1))
    assert "may have no solution" in output
