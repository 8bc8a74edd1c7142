"""The widget's Python side: what it does with a request, and what it sends."""

import ast
import copy
import gc
import html
import json
import pickle
import random
import re
import subprocess
import sys
import threading
import weakref
from pathlib import Path

import pytest

import klondike
from klondike import Game, Pile, Rules
from traffic import cards_named, cards_seen

ENDING = "8S/7H/7C/KDQSJHTS9H/KCQDJCTD9S8H/KHQCJDTC9D8C7D/KSQHJSTH9C8D7S - - 6C6D6H6S 1"
# Lost, though cards can still go home.
VEGAS = "KHQCJDTC9D8S7H/KD/KC:JCTH9C8D7S/KSQDJSTD9S8H/TS9H/-/- - 5H6H8CJHQSQH 7C7D4H6S 1 0"
ORDER = {"kind": "house", "scoring": "standard", "draw": "3", "redeals": "", "number": ""}


def ask(widget, action, **details):
    """Act as the browser does, and give the note that it would show."""
    widget._answer(widget, {"action": action, **details}, [])
    return note_of(widget)


def note_of(widget):
    note = widget._shown["note"]
    return note | {"text": html.unescape(re.sub("<.*?>", "", note["html"]))}


def pile(widget, id):
    return next(each for each in widget._shown["table"]["piles"] if each["id"] == id)


def test_the_check_for_hidden_cards_finds_them_in_every_form():
    position = klondike.deal(7)
    hidden = position.face_down[6][0]
    leaks = (str(position), klondike.svg(position).partition(">")[2], [hidden], "the 7♥")
    for leak, card in zip(leaks, (hidden, hidden, hidden, "7H"), strict=True):
        assert card in cards_named(json.dumps(leak))


@pytest.mark.parametrize("seed", range(4))
def test_nothing_but_why_sends_a_hidden_card(seed):
    chance = random.Random(seed)
    rules = Rules((3, 1, 2, 5)[seed], foundation_return=seed < 2)
    game = Game.new(seed, kind="random", rules=rules, scoring=("standard", "vegas")[seed == 1])
    widget, sent = game.widget(lang=("en", "es")[seed % 2]), []
    widget.observe(lambda change: sent.append(change.new), "_shown")
    widget.show_outcomes = True
    sent.append(widget.get_state())

    def check(action, **details):
        ask(widget, action, **details)
        assert cards_named(json.dumps(sent)) <= cards_seen(game), widget._shown["note"]
        sent.clear()

    for turn in range(1, 25):
        check(chance.choice(["draw", "follow"]))
        check("move", card=chance.choice(sorted(cards_seen(game))), target=chance.randrange(7))
        check("fair" if turn % 6 == 0 else "hint")
    check("review")
    for step in range(widget._shown["study"]["timeline"].count("<label")):
        check("go", step=step)


def test_each_hint_names_only_cards_already_seen():
    game = Game.new(11)
    widget = game.widget()
    while not game.position.is_won:
        assert cards_named(json.dumps(ask(widget, "hint"))) <= cards_seen(game)
        ask(widget, "follow")


def test_following_a_fair_hint_makes_only_the_play_that_it_describes():
    game = Game.new(11)
    widget = game.widget()
    for _ in range(12):
        before = game.move_count
        ask(widget, "fair")
        ask(widget, "follow")
        *draws, _ = game.moves[before:]
        assert set(draws) <= {klondike.Move("d")}


def test_following_a_hint_that_names_no_card_only_draws():
    game = Game.new(8, kind="triple")
    widget = game.widget()
    assert game.hint().plan == ("d", "w1")
    assert ask(widget, "hint")["text"].endswith("draw to see more of the stock.")
    ask(widget, "follow")
    assert game.moves == ("d",)
    assert "9♥" in ask(widget, "hint")["text"]
    ask(widget, "follow")
    assert game.moves == ("d", "w1")


def test_why_shows_the_cards_of_the_reason_and_no_others():
    game = Game.new(110, kind="random")
    widget = game.widget()
    assert "why" in ask(widget, "hint")["offers"]
    ask(widget, "why")
    reason = klondike.explain(game.position)
    shown = cards_named(json.dumps(widget._shown)) - cards_seen(game)
    assert shown == {*reason.cards, *reason.needed} - cards_seen(game) != set()


def test_a_move_in_python_shows_in_every_widget_and_ends_the_hint():
    game = Game(ENDING)
    one, other = game.widget(), game.widget()
    assert ask(one, "hint")["hint"]
    ask(other, "move", card="7H", target=0)
    assert (game.moves, one._shown["note"]["hint"]) == (("21",), None)
    assert [card["name"] for card in pile(one, 0)["cards"]] == ["8S", "7H"]
    game.undo()
    assert one._shown["table"] == other._shown["table"]
    assert len(pile(one, 0)["cards"]) == 1


def test_each_move_can_show_its_outcome():
    game = Game.new(8, kind="triple")
    widget = game.widget()
    assert pile(widget, Pile.STOCK)["moves"][0]["verdict"] is None
    widget.show_outcomes = True
    assert pile(widget, Pile.STOCK)["moves"][0]["verdict"] == "winnable"
    assert pile(widget, 5)["cards"][-1]["moves"] == [
        {"target": 0, "sign": "1", "verdict": "unwinnable"}
    ]


def test_a_refusal_names_the_rule_in_either_language():
    widget = Game(f"{ENDING} no-return").widget()
    assert "no-return rule" in ask(widget, "move", card="6H", target=2)["text"]
    assert ask(widget, "draw")["text"] == "The stock and the waste are empty."
    widget.lang = "es"
    assert "mazo" in note_of(widget)["text"]
    assert widget.game.moves == ()


def test_autoplay_sends_safe_cards_home():
    widget = Game(ENDING).widget()
    widget.autoplay = True
    assert ask(widget, "move", card="7H")["text"].startswith("You won in 28 moves")


def test_autoplay_leaves_a_card_that_was_just_brought_down():
    widget = Game("KH/-/-/-/-/-/- - - KCKDQHKS 1").widget()
    widget.autoplay = True
    ask(widget, "move", card="KS", target=1)
    assert widget.game.moves == ("fs2",)


def test_undo_redo_and_restart():
    widget = Game.new(7).widget()
    assert ask(widget, "undo")["text"] == "There is nothing to undo."
    counts = []
    for action in ("draw", "draw", "undo", "redo", "restart", "redo"):
        ask(widget, action)
        counts.append(widget._shown["table"]["status"][1])
    assert counts == [f"Moves: {count}" for count in (1, 2, 1, 2, 0, 1)]


def test_a_vegas_game_plays_for_cards():
    game = Game(VEGAS, scoring="vegas")
    widget = game.widget()
    for move in ("3f", "3f"):
        game.play(move)
    assert game.is_stuck
    assert widget._shown["note"]["tone"] != "bad"
    best = klondike.most_home(game.position).cards
    while ask(widget, "hint")["hint"]:
        ask(widget, "follow")
    assert game.score == 5 * best - 52
    assert ask(widget, "close")["text"] == "No more cards can go to the foundations."
    game.undo()
    assert ask(widget, "close")["offers"] == ["finish"]
    ask(widget, "finish")
    assert game.score == 5 * best - 52
    ask(widget, "review")
    assert "Cards expected home" in widget._shown["study"]["timeline"]


def test_new_game_leaves_the_users_game_as_it_was_and_leads_back_to_it():
    game = Game.new(7)
    game.play("d")
    widget = game.widget()
    for bad in ({"number": "-1"}, {"number": "9" * 20}, {"draw": "24"}):
        assert ask(widget, "deal", order=ORDER | bad)["tone"] == "bad"
        assert widget.games == (game,)
    ask(
        widget,
        "deal",
        order=ORDER | {"number": "#9", "draw": "2", "scoring": "vegas", "no_return": "on"},
    )
    dealt = widget.game
    assert (dealt.number, dealt.score, dealt.position.rules) == (9, -52, Rules(2, 1, False))
    assert widget._shown["menu"]["no_return"]
    ask(widget, "draw")
    dealt.play("d")
    assert len(pile(widget, Pile.WASTE)["cards"]) == 4
    assert (game.number, game.moves, widget.games) == (7, ("d",), (game, dealt))
    ((index, label),) = widget._shown["menu"]["games"]
    assert label == "House blend #7, draw 3 (1 move)"
    ask(widget, "resume", index=index)
    assert widget.game is game
    assert widget._shown["table"]["title"] == game.title()


def test_a_hint_that_a_cell_overtakes_is_dropped_and_the_cell_never_waits(monkeypatch):
    game = Game.new(8, kind="triple")
    game.play("61")
    widget, real_hint = game.widget(), Game.hint

    def overtaken(*arguments):
        cell = threading.Thread(target=lambda: (game.undo(), game.play("d")))
        cell.start()
        cell.join()
        return real_hint(*arguments)

    monkeypatch.setattr(Game, "hint", overtaken)
    assert ask(widget, "hint")["text"] == "Last move: a draw."
    assert len(pile(widget, Pile.WASTE)["cards"]) == 3
    assert game.verdict() == "winnable"


def test_clicks_beside_a_busy_cell_leave_the_table_true():
    game = Game.new(8, kind="triple")
    widget = game.widget()

    def cell():
        for _ in range(60):
            game.go_to(0)
            game.play("d d")

    thread = threading.Thread(target=cell)
    thread.start()
    while thread.is_alive():
        for action in ("hint", "follow", "draw", "undo"):
            assert ask(widget, action)["tone"] != "bad"
    assert widget._shown["table"] == game.copy().widget()._shown["table"]


def test_a_review_goes_anywhere_tries_lines_and_leaves_the_game_alone():
    game = Game("KS/-/-/-/-/-/- QC KCJC TCKDKHQS 1 0 no-return")
    game.play("1f d")
    widget, saved = game.widget(), game.to_json()

    def home():
        return len(pile(widget, Pile.CLUBS)["cards"])

    note = ask(widget, "review")
    assert note["text"].startswith("Move 2, draw, was a mistake.")
    assert note["offers"] == ["better", "rewind", "why"]
    arrows = widget._shown["table"]["arrows"]
    assert [(each["card"], each["is_dashed"]) for each in arrows] == [("JC", False), (None, True)]

    assert "over 99%. After move 2 of the game: under 1%" in ask(widget, "better")["text"]
    assert home() == 11
    while widget._shown["study"]["has_next"]:
        ask(widget, "next")
    assert home() == 13
    ask(widget, "back")
    assert widget._shown["study"]["is_aside"]
    assert ask(widget, "main_line") == note
    assert home() == 10

    assert ask(widget, "move", card="JC")["offers"] == ["main_line"]
    assert ask(widget, "move", card="2S")["tone"] == "bad"
    assert ask(widget, "back") == note
    assert "as far as the game went" in ask(widget, "go", step=2)["text"]
    ask(widget, "leave")
    assert (widget._shown["study"], game.to_json()) == (None, saved)


def test_the_browser_is_sent_plain_data_only():
    """marimo sends a subclass of `str` as an empty object."""

    def kinds(data):
        parts = (
            [*data, *data.values()] if type(data) is dict else data if type(data) is list else []
        )
        return {type(data)}.union(*map(kinds, parts))

    widget = Game(ENDING).widget()
    widget.show_outcomes = True
    for action in ("hint", "follow", "review"):
        ask(widget, action)
        assert kinds(widget._shown) <= {dict, list, str, int, bool, type(None)}


def test_a_verdict_names_its_rules():
    widget = Game.new(110, draw=2, redeals=0, kind="random").widget()
    for action in ("hint", "rewind"):
        assert "draw 2, no redeals" in ask(widget, action)["text"]


def test_the_widget_reaches_for_nothing_private():
    for path in Path(klondike.__file__).with_name("widget").glob("*.py"):
        attributes = [n for n in ast.walk(ast.parse(path.read_text())) if type(n) is ast.Attribute]
        owners = {ast.unparse(n.value) for n in attributes if n.attr.startswith("_")}
        assert owners <= {"self", "super()"}, path


def test_a_watched_game_pickles_and_lets_a_closed_widget_go():
    game = Game.new(7)
    widget = game.widget()
    for twin in (pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        twin.play("d")
    assert pile(widget, Pile.WASTE)["cards"] == []
    widget.close()
    gone = weakref.ref(widget)
    del widget
    gc.collect()
    game.play("d")
    assert gone() is None


def test_without_anywidget_the_error_says_what_to_install():
    code = "import sys, klondike; sys.modules['anywidget'] = None; klondike.Game.new(7).widget()"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "run pip install anywidget" in done.stderr
