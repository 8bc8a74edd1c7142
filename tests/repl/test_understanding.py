"""What people type, as opposed to what the notation asks for."""

import os
import re
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from klondike import Game, Rules
from klondike.errors import KlondikeError
from klondike.messages import fold, keys
from klondike.repl.dialogue import Refused
from klondike.repl.screen import Screen
from klondike.repl.sitting import Sitting
from klondike.shorthand import spellings, vocabulary

# The queen of clubs is in play, and kings show in columns 1 and 2.
QUEENS = "KH/KSQDJC/-/-/-/-/- KCKD QC TCJDQHQS 1"


def test_robar_3_is_one_draw(sit):
    for typed in ("robar 3", "draw 3", "r 3", "robar 3 cartas"):
        assert sit(typed, Game.new(6), lang="es")[0].moves == ("d",)
    assert sit("roba 3 veces", Game.new(6), lang="es")[0].moves == ("d", "d", "d")
    game, output = sit("robar 1", Game.new(6), lang="es")
    assert (game.moves, "se roba de 3 en 3" in output) == ((), True)


@pytest.mark.parametrize("lang", ["en", "es"])
def test_no_word_turns_the_number_after_it_into_a_move(sit, tmp_path, monkeypatch, lang):
    monkeypatch.chdir(tmp_path)
    words = [each for names in spellings("commands", lang).values() for each in names]
    lines = [
        f"{each} 2"
        for each in words
        if vocabulary("commands", lang)[fold(each)] not in ("new", "quit", "auto")
    ]
    game, _ = sit("\n".join([*lines, "draw 23", "go 23"]), QUEENS, lang=lang)
    assert (game.moves, game.redo()) == ((), None)


@pytest.mark.parametrize(
    ("typed", "moves"),
    [
        ("r r 25", "d d 25"),
        ("r 23", "d 23"),
        ("robar 25", ""),
        ("robar, 2", "d 2f"),
        ("mesa 23", ""),
        ("mover 2 5", "25"),
        ("move 2 5", "25"),
        ("2 a 5", "25"),
        ("2 to 5", "25"),
        ("2-5", "25"),
        ("2 - 5", "25"),
        ("2->5 5-3", "25 53"),
        ("mover 2", "2f"),
        ("mueve la columna 2 a la columna 5", "25"),
        ("move the ks to column 5", "25"),
        ("2 a la base", "2f"),
        ("d a 1", "w1"),
        ("mover d 1", "w1"),
        ("descarte a 1", "w1"),
        ("23 34\nvolver", "23"),
        ("23 34\natrás", "23"),
        ("23 34\nback", "23"),
        ("23 34\nvolver atras", "23"),
        ("23 34 45\nz 2", "23"),
        ("2 a 9", ""),
        ("2 9", ""),
        ("2 a", ""),
        ("2-9", ""),
        ("mover 2 a casa", ""),
        ("2 23", "2f 23"),
        ("qt sobre kc", "w1"),
        ("reina de tréboles a la columna 1", "w1"),
        ("subir 2", "2f"),
        ("subir jt qt", "2f wf"),
        ("subir qt", ""),
        ("subir 2 5", ""),
        ("qp", ""),
        ("robar jt", ""),
        ("pista jt", ""),
        ("23 deshacer", ""),
    ],
)
def test_moves_in_words(sit, typed, moves):
    assert sit(typed, QUEENS, lang="es")[0].moves == tuple(moves.split())


@pytest.mark.parametrize("typed", ["menú", "menu", "n"])
def test_the_menu_has_its_own_name(sit, typed):
    assert "Nueva partida" in sit(typed, QUEENS, lang="es")[1]


def test_undo_0_does_not_claim_that_there_is_nothing_to_undo(sit):
    game, output = sit("23\nundo 0", QUEENS)
    assert (game.moves, "nothing" in output, 'not take "0"' in output) == (("23",), False, True)


def test_auto_sends_home_only_what_is_safe(sit):
    game, output = sit("6f 27\nundo 2\nauto\nauto", Game.new(7))
    assert game.moves == ("6f",)
    assert "Sent home: the A♣." in output
    assert "No card is safe" in output


def test_auto_after_each_move_is_remembered_and_can_be_undone(sit):
    sit("subir siempre", QUEENS, lang="es")
    assert sit("27", Game.new(7))[0].moves == ("27", "6f")
    assert sit("27\nundo\ntable", Game.new(7))[0].moves == ("27",)
    line = Game.new(7).solution()
    assert sit(keys(line, "en"), Game.new(7))[0].moves == line
    assert sit("auto off\n27", Game.new(7))[0].moves == ("27",)


def test_what_spanish_dictates_can_be_typed_back(sit):
    _, output = sit("solución", Game.new(7), lang="es")
    line = output.split("ocultas):")[1].split(">")[0]
    assert not re.search("[wf]|\\bd\\b", line)
    assert sit(line, Game.new(7), lang="es")[0].position.is_won
    assert 'Escribe "r db"' in sit("pista", "-/-/-/-/-/-/- KC - QCKDKHKS 1", lang="es")[1]


@pytest.mark.parametrize(
    ("typed", "rules", "number"),
    [
        ("new 5", Rules(), 5),
        ("new draw=5 #2", Rules(5), 2),
        ("nueva robar 2 8", Rules(2), 8),
        ("new redeals=2 8", Rules(3, 2), 8),
        ("nueva\nvueltas = 0, sin retorno, 1 #3", Rules(1, 0, False), 3),
        ("new redeals=1 no-return\nnew redeals=unlimited return 9", Rules(), 9),
        ("new vegas draw=2 4", Rules(2, 1), 4),
        ("new vegas\nnew 1 4", Rules(1, 0), 4),
        ("new vegas\nnew standard 4", Rules(), 4),
        ("new draw=24 random 6", Rules(24), 6),
    ],
)
def test_the_menu_takes_any_rules(sit, typed, rules, number):
    game, _ = sit(typed)
    assert (game.start.rules, game.number) == (rules, number)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("new draw=25", "from 1 to 24"),
        ("new redeals=many", "give a number"),
        ("new vegas redeals=5", "allows 2 redeals"),
        ("new vegas redeals=unlimited", "allows 2 redeals"),
        ("new draw=20 house", "random"),
    ],
)
def test_rules_that_cannot_be_dealt_keep_the_game_and_the_settings(sit, home, typed, cause):
    game, output = sit(typed, Game.new(7))
    assert (game.number, cause in output, list(home.iterdir())) == (7, True, [])


def test_the_flags_take_any_rules(command):
    assert "Redeals: unlimited" in command("", "play", "--redeals", "unlimited")
    output = command("", "--draw", "2", "--no-return", "--kind", "doble", "--lang", "es")
    assert re.search(r"Doble carga #\d+, robar 2, sin retorno", output)
    assert "no-return" in command("position", "--no-return")


def test_a_flood_of_bad_lines_is_counted_and_not_printed(sit):
    for start, bad in (("", "nonsense"), ("", "77"), ("new\n", "latte")):
        game, output = sit(start + f"{bad}\n" * 1000 + ("cancel\n" * bool(start)) + "d", QUEENS)
        assert game.moves == ("d",)
        assert len(output) < 5000
        assert "not shown: 970 lines" in output


@pytest.mark.parametrize(
    ("lang", "typed", "moves"),
    [
        ("es", "subir at", "6f"),
        ("en", "auto ac", "6f"),
        ("en", "10s to jh", "27"),
        ("en", "ac home", "6f"),
        ("es", "as de tréboles", "6f"),
        ("es", "10p sobre jc", "27"),
        ("es", "10s sobre jh", "27"),
        ("es", "at\nat", "6f"),
        ("es", "ac", ""),
        ("es", "as", ""),
        ("en", "ac ts nonsense", ""),
    ],
)
def test_cards_on_deal_7(sit, lang, typed, moves):
    assert sit(typed, Game.new(7), lang=lang)[0].moves == tuple(moves.split())


def test_8c_sobre_9p_is_the_heart_and_as_asks_for_a_suit(sit):
    table = "9S/8H/AS/-/-/-/- 2S3S4S5S6S7S8STSJSQSKS9HTHJHQHKH - KCKD7H 1"
    assert sit("8c sobre 9p", table, lang="es")[0].moves == ("21",)
    for typed in ("as", "subir as"):
        game, output = sit(typed, table, lang="es")
        assert (game.moves, "as de picas" in output) == ((), True)


@pytest.mark.parametrize(
    ("lang", "typed", "guess"),
    [
        ("en", "autos", "auto"),
        ("en", "hnit", "hint"),
        ("en", "rewnd", "rewind"),
        ("en", "undi", "undo"),
        ("es", "puntso", "puntos"),
        ("es", "rewnid", None),
        ("es", "resolver", None),
        ("en", "hello", None),
        ("en", "start", None),
        ("en", "re", None),
    ],
)
def test_only_a_near_misspelling_gets_a_suggestion(sit, lang, typed, guess):
    output = sit(typed, QUEENS, lang=lang)[1]
    assert re.findall(r'(?:mean|decir) "(\w+)"', output) == ([guess] if guess else [])


WORDS = """
    d d w 1 2 3 7 f b 35 27 6f w3 wf fc2 ac at as ts 10p 9d jh 7c to a sobre home subir auto on
    draw robar times undo redo restart hint finish resign new vegas draw=99 save load resume
    language rules check 0 , ; - ? nonsense
"""


@settings(
    max_examples=120,
    deadline=None,
    derandomize=True,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    st.lists(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=4), max_size=8),
    st.sampled_from(["en", "es"]),
    st.sampled_from(["", "6f ", "27 d "]),
)
def test_a_refused_line_changes_nothing(monkeypatch, tmp_path, home, lines, lang, good_start):
    def everything():
        game = sitting.game
        saved = re.sub(r'"seconds": [^,}]*', "", game.to_json())
        files = [path for folder in (home, tmp_path) for path in folder.rglob("*.json*")]
        state = saved, sitting.settings, sitting.lang, sitting.prompt, sitting.scene()
        return state, {path: path.read_bytes() for path in files}

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KLONDIKE_HOME", tempfile.mkdtemp(dir=home))
    home = Path(os.environ["KLONDIKE_HOME"])
    sitting = Sitting(Screen(), lang, Game.new(7))
    for text in (start + " ".join(words) for words in lines for start in (good_start, "")):
        sitting.after_line()
        sitting.table_is_due, before = False, everything()
        try:
            sitting.obey(text)
        except (Refused, KlondikeError):
            sitting.after_line()
            assert everything() == before, text
    sitting.put_aside()
