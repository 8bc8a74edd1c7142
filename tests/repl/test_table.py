import re

import pytest

from klondike import Game
from klondike.repl.screen import Scene, Screen
from known import RULES

TALLEST = (
    "-/-/-/-/-/-/2D3D4D5D6D7D:KSQHJSTH9S8H7S6H5S4H3S2HAS "
    "AD8D9DTDJDQDKDAH3H5H7H9HJHKH2S4S6S8STSQS - KC 3 1000"
)


def shown(game, capsys, lang="en", colour=False, ascii_only=True):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("sys.stdout.isatty", lambda: colour)
        patch.setenv("TERM", "xterm-256color")
        patch.setenv("COLUMNS", "80")
        screen = Screen(ascii_only)
        screen.write(screen.draw(Scene(game.view, "A title", ["A note"]), lang))
    return capsys.readouterr().out.rstrip()


def plain(card):
    face = f"{card.replace('T', '10'):>3}"
    return f"({face})" if card[1] in "DH" else f"[{face}]"


@pytest.mark.parametrize(("draw", "redeals"), RULES)
def test_in_plain_ascii_each_card_is_under_its_number_and_shows_its_colour(capsys, draw, redeals):
    game = Game.new(1, draw, redeals)
    for move in game.solution():
        game.play(move)
        position, text = game.position, shown(game, capsys)
        assert text.isascii()
        rows = text.splitlines()
        for index, (hidden, run) in enumerate(
            zip(position.face_down, position.face_up, strict=True)
        ):
            cells = [row[1 + 8 * index :][:5] for row in rows[5:]]
            backs = ["|###|"] * len(hidden) if len(hidden + run) <= 14 else [f"| {len(hidden)} |"]
            expected = backs + [plain(card) for card in run]
            assert [cell for cell in cells if cell.strip()] == [
                f"  {index + 1}  "[: len(cells[0])],
                *(expected or [" ... "[: len(cells[1])]]),
            ]
        top = [card.replace("10", "T") for card in re.findall(r"\w+[CDHS]", rows[3][:55])]
        assert top == [*position.waste[-3:], *position.foundations]
        assert not position.stock or rows[3][1:6].strip("| ") == str(len(position.stock))


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("colour", [False, True])
def test_the_tallest_column_leaves_room_on_the_screen(capsys, lang, colour):
    game = Game(TALLEST)
    game.play("d")
    text = re.sub(r"\x1b\[[\d;]*m", "", shown(game, capsys, lang, colour, ascii_only=False))
    rows = text.splitlines()
    assert len(rows) == 20
    assert max(map(len, rows)) <= 80
    assert (rows[6][49:54].strip("| "), rows[-1].strip(" []")) == ("6", "A♠")


def test_every_coloured_card_brings_its_own_background(capsys):
    game = Game.new(7)
    game.play("d")
    text = shown(game, capsys, colour=True, ascii_only=False)
    styles = re.findall(r"\x1b\[([\d;]+)m +\w+([♣♦♥♠])", text)
    assert len(styles) == 10
    for style, suit in styles:
        assert "48;5;" in style
        assert ("38;5;16;" in style) == (suit in "♣♠")
