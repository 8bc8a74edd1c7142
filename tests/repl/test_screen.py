"""What a terminal shows, at 80 and at 45 columns."""

import pytest

from klondike import Game
from klondike.messages import card_face
from klondike.repl.screen import Screen
from klondike.shorthand import spellings

TALLEST = (
    "-/-/-/-/-/-/2D3D4D5D6D7D:KSQHJSTH9S8H7S6H5S4H3S2HAS "
    "AD8D9DTDJDQDKDAH3H5H7H9HJHKH2S4S6S8STSQS - KC 3 1000"
)
EVERY_SCREEN = pytest.mark.parametrize(
    ("lang", "width"), [("en", 80), ("es", 80), ("en", 45), ("es", 45)]
)


def assert_fit(shown, width):
    for rows in shown:
        assert len(rows) <= 24, "\n".join(rows)
        assert max(map(len, rows)) <= width, "\n".join(rows)


def has_table(rows):
    return any(row.split()[:7] == list("1234567") for row in rows)


@EVERY_SCREEN
def test_a_whole_game_fits_with_its_messages(screens, lang, width):
    plays = sum(move != "d" for move in Game.new(26839983).solution())
    typed = ["indicator", "77", *["hint", "go"] * plays]
    shown = screens(typed, "--deal", "26839983", "--lang", lang, size=(width, 24))
    assert_fit(shown, width)
    assert [rows for rows in shown if not has_table(rows)] == []
    assert any("You won" in row or "Has ganado" in row for rows in shown for row in rows)


@EVERY_SCREEN
def test_the_tallest_column_leaves_room_for_a_message(screens, lang, width):
    shown = screens(
        ["d", "fair", "robar 2 3"], "--position", TALLEST, "--lang", lang, size=(width, 24)
    )
    assert_fit(shown, width)
    for rows in shown:
        assert all(face in "".join(rows) for face in ("K♠", "2♥", "A♠"))


@EVERY_SCREEN
def test_each_lesson_and_the_menu_fit_one_screen(screens, lang, width):
    typed = [
        "rules",
        *(f"rules {names[0]}" for names in spellings("lessons", lang).values()),
        "new",
    ]
    shown = screens(typed, "--lang", lang, size=(width, 24))
    assert_fit(shown, width)
    assert len({tuple(rows) for rows in shown}) == len(shown)
    assert all(asked.split()[1] in "".join(shown[1]) for asked in typed[1:-1])


@EVERY_SCREEN
def test_a_long_text_takes_the_tables_place_and_enter_brings_it_back(screens, lang, width):
    typed = ["resign", "stats", "score", "describe", "table", "help", ""]
    shown = screens(typed, "--deal", "7", "--lang", lang, size=(width, 24))
    assert_fit(shown if width == 80 else shown[:-2], width)
    assert max(map(len, shown[-2])) <= width
    assert (has_table(shown[-2]), "PySolFC" in str(shown[-2])) == (False, True)
    assert shown[-1] == shown[-3]


def test_the_card_last_moved_or_hinted_is_marked(screens):
    game = Game.new(7)
    hinted = game.position.effect(game.hint().move).cards[0]
    shown = screens(["hint", "27", "undo", "redo", "d"], "--deal", "7")
    marks = [[part[-4:-1].strip() for part in "".join(rows).split("<")[:-1]] for rows in shown]
    drawn = card_face(game.position.stock[2])
    assert marks == [[], [card_face(hinted)], ["10♠"], ["10♠"], ["10♠"], [drawn]]


@EVERY_SCREEN
def test_the_statistics_of_every_kind_fit_uncut(screens, lang, width):
    kinds = ["house", "double", "triple", "random"]
    typed = ["resign", *(line for kind in kinds for line in (f"new {kind}", "resign")), "stats"]
    shown = screens(typed, "--position", TALLEST, "--lang", lang, size=(width, 24))
    assert_fit(shown[-1:], width)
    assert ("".join(shown[-1]).count("0:00"), "…" in "".join(shown[-1])) == (5, False)


def test_a_numbered_step_wraps_under_its_own_text():
    lines = Screen().lay_out("  12. " + "word " * 20)
    assert [line.plain[:10] for line in lines] == ["  12. word", "      word"]
