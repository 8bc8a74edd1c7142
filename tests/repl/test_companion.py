"""The companion, driven by a player who holds the real cards."""

import json
import re
import shutil
from pathlib import Path

import pytest

from klondike import Game, Rules, View
from klondike.cli import main
from klondike.repl.real_game import RealGame
from klondike.repl.screen import Screen
from klondike.shorthand import read_line

STORED = Path(__file__).parent.parent / "data" / "stored"
SEVEN = "2h ts 7c qd 6h ac jh\n"


def typed(cards, lang):
    letters = str.maketrans("cdhs", "tdcp" if lang == "es" else "cdhs")
    return " ".join(card.lower().translate(letters) for card in cards)


def player(game, lang, capsys, path):
    """The lines of one who holds the cards of `game`, and follows every piece of advice."""
    seen = [run[-1] for run in game.position.face_up]
    yield typed(seen, lang)
    while advice := re.search(r'(?:accept|aceptar)\s\("([^"]*)"', said := capsys.readouterr().out):
        assert RealGame.load(path).view == game.view
        for key in advice[1].split():
            effect = game.position.effect(*read_line(key, game.position, lang))
            game.play(effect.move)
        yield ""
        if cards := [
            card for card in (*effect.cards, effect.turned_up) if card not in (None, *seen)
        ]:
            seen += cards
            yield typed(cards, lang)
    if rest := re.search(r"(?:order|orden):\n([^¡Y]*)", said):
        game.play(read_line(rest[1], game.position, lang))


@pytest.mark.parametrize(("lang", "draw"), [("en", 3), ("es", 1)])
def test_a_whole_game_takes_under_400_characters(monkeypatch, capsys, home, lang, draw):
    def characters_typed(game):
        lines, script = [], player(game, lang, capsys, home / "companion.json")
        monkeypatch.setattr(
            Screen, "read", lambda *_: lines.append(next(script, "quit")) or lines[-1]
        )
        assert main(["companion", "--draw", str(draw), "--lang", lang]) == 0
        return len("\n".join(lines))

    # Advice does not win every deal.
    for number in range(7, 12):
        game = Game.new(number, draw)
        assert characters_typed(game) < 400
        if game.position.is_won:
            break
    assert game.position.is_won


def test_a_win_is_announced_and_not_resumed(command, home):
    game = Game.new(7, 1)
    cards, turns = [run[-1] for run in game.position.face_up], []
    for move in game.solution():
        effect = game.position.effect(move)
        cards += [card for card in (*effect.cards, effect.turned_up) if card not in (None, *cards)]
        turns.append((move,))
        game.play(move)
    RealGame.begin(Rules(1), "standard").replayed(cards, turns[:-1]).save(home / "companion.json")
    assert f"You won in {len(turns)} moves" in command("\n", "companion")
    assert "Which seven cards" in command("", "companion")


def test_it_asks_for_each_card_as_it_comes_into_sight(command):
    output = command(SEVEN + "6f\n9d\nd\nks 2c 3c\n", "companion")
    questions = re.findall(r"Which (?:seven|card turned up in column 6|3 cards)", output)
    assert len(questions) == len(set(questions)) == 3
    assert output.count("Press Enter to accept") == 3
    assert re.search(r"\d%", output)


@pytest.mark.parametrize(
    ("lines", "cause", "told"),
    [
        ("2h 2h 7c qd 6h ac jh", "You typed the 2♥ twice", 0),
        ("2h ts 7c qd 6h ac jh 3h", "That is 8 cards, and I need 7", 0),
        ("2h ts 7c qd 6h ac zz", '"zz" is not a card', 0),
        (SEVEN + "6f\n2h", "I already have the 2♥", 7),
        (SEVEN + "6f 27", "First I need to know", 7),
        (SEVEN + "12", "Cannot play", 7),
        (SEVEN + "6f\n9d\nfix ac 5c", "would be illegal", 8),
        (SEVEN + "fix 5c 5d", "Give the card that you told me", 7),
    ],
)
def test_a_slip_is_caught_and_changes_nothing(command, home, lines, cause, told):
    assert cause in command(lines, "companion")
    path = home / "companion.json"
    assert len(RealGame.load(path).cards if path.exists() else ()) == told


def test_it_survives_a_restart_and_undoes_one_entry_at_a_time(command, home):
    command(SEVEN + "6f\n9s\n", "companion")
    assert "turned up in column 6" in command("undo\n", "companion")
    assert "as you left it" in command("9d\nfix 2h 2d\n", "companion")
    real = RealGame.load(home / "companion.json")
    assert [run[-1] for run in real.view.face_up] == ["2D", "TS", "7C", "QD", "6H", "9D", "JH"]
    command("undo 2", "companion")
    assert RealGame.load(home / "companion.json").turns == ()


@pytest.mark.parametrize(
    ("lang", "seven"),
    [
        ("es", "2c 10p 7t qd 6c at jc"),
        ("es", "2H TS 7T QD 6H AT JH"),
        ("es", "2c 10p 7t\nreina de diamantes\n6c, as de tréboles, jc"),
        ("en", "2♥,10♠,7♣,Q♦,6♥,A♣,J♥"),
        ("en", "2 h 10 s 7 c q d 6 h a c j h"),
        ("en", "2hts7cqd6hacjh"),
    ],
)
def test_cards_can_be_typed_in_either_language(command, home, lang, seven):
    command(seven, "companion", "--lang", lang)
    assert RealGame.load(home / "companion.json").cards == tuple(SEVEN.upper().split())


@pytest.mark.parametrize(
    "damage",
    [
        {"version": 3},
        {"draw": 0},
        {"cards": ["2H"] * 7},
        {"cards": ["2H", "XX"]},
        {"start": 5},
        {"scoring": "vegas"},
        {"cards": [[]]},
        {"turns": ["77"]},
        {"turns": [""]},
        {"turns": ["d", "d"]},
    ],
)
def test_a_damaged_file_is_named_and_left_alone(command, home, damage):
    command(SEVEN, "companion")
    path = home / "companion.json"
    content = json.dumps(json.loads(path.read_text()) | damage)
    path.write_text(content)
    output = command(SEVEN, "companion")
    assert ("was left as it is" in output, "Press Enter" in output) == (True, True)
    assert path.read_text() == content


@pytest.mark.parametrize("lang", ["en", "es"])
def test_it_fits_a_narrow_screen(screens, lang):
    lines = ["join", SEVEN, "describe", "", "", "9d", "d", "2h 3h 4h", "rules layout"]
    for rows in screens(lines, "companion", "--lang", lang, size=(45, 24)):
        assert len(rows) <= 24
        assert max(map(len, rows)) <= 45


def first_cards(home):
    return sorted(RealGame.load(path).cards[0] for path in home.glob("companion*.json"))


def test_new_replaces_the_game_and_undo_brings_it_back(command, home):
    command(SEVEN, "companion")
    assert "Which seven" not in command("new cancel\n", "companion")
    command("new\n" + SEVEN.replace("2h", "3h") + "undo\nundo\n", "companion")
    assert first_cards(home) == ["2H"]
    command("new\n" + SEVEN.replace("2h", "3h"), "companion")
    assert first_cards(home) == ["3H"]


def test_a_game_begun_without_new_erases_no_other(command, home):
    command(SEVEN, "companion")
    command(SEVEN.replace("2h", "3h"), "companion")
    command(SEVEN.replace("2h", "4h"), "companion", "--draw", "1", "--no-return")
    assert first_cards(home) == ["2H", "3H", "4H"]
    assert RealGame.load(home / "companion-3.json").rules == Rules(1, None, False)


def test_two_companions_each_keep_their_game(converse, command, home):
    def script():
        yield SEVEN
        converse([SEVEN.replace("2h", "3h")], "companion")
        yield "27"

    converse(script(), "companion")
    assert first_cards(home) == ["2H", "3H"]
    assert "( 3♥)" in command("resume", "companion").split("> resume")[1]


def test_drawn_cards_can_come_one_to_a_line(command, home):
    output = command(SEVEN + "d\nks\n2c\n3c\n", "companion")
    assert re.findall(r"Which (\d cards|card) did you draw", output) == [
        "3 cards",
        "2 cards",
        "card",
    ]
    assert RealGame.load(home / "companion.json").view.waste == ("KS", "2C", "3C")


@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_example_of_joining_can_be_typed(command, home, lang):
    example = re.findall('"([^"]*/[^"]*)"', command("join", "companion", "--lang", lang))[0]
    command(example, "companion", "--lang", lang, "--draw", "1")
    assert RealGame.load(home / "companion.json").view == View(
        f"KH/??:7C/????:9S8H/-/????????:6D/??????????:JC/????????????:4S {'??' * 21} 3HQS5C AC2D 1"
    )


@pytest.mark.parametrize("way", ["option", "command", "bare"])
def test_it_joins_a_game_from_its_view_and_remembers_the_stock(command, home, way):
    game = Game.new(7)
    game.play("6f" + " d" * 9)
    lines = {"option": "", "command": f"join {game.view}\n", "bare": f"{game.view}\n"}[way]
    options = ["--position", str(game.view)] if way == "option" else []
    assert "did you draw" not in command(lines + "d\n27\n3d\nfix 6h 4h", "companion", *options)
    game.play("d 27")
    assert str(RealGame.load(home / "companion.json").view) == str(game.view).replace("6H", "4H")


def test_in_vegas_it_plays_for_cards(command):
    for options, lines in ((["--scoring", "vegas"], SEVEN), ([], "new vegas\n" + SEVEN)):
        output = command(lines, "companion", *options).split(SEVEN.strip())[1]
        assert re.search(r"Vegas score: -52 .* Redeals left: 2 .* ends with about \d+ home", output)


def test_it_finishes_by_itself_once_nothing_is_hidden(command, home):
    output = command("7f\nkc\n\n", "companion", "--position", "-/-/-/-/-/-/??:QC - - JCKDKHKS 1")
    assert output.count("Play these moves in order: 7f You won in 2 moves") == 2
    assert list(home.glob("companion*")) == []


def test_the_last_releases_file_is_read_and_the_newest_version_written(command, home):
    shutil.copy(STORED / "home-2" / "companion.json", home)
    assert "as you left it" in command("27\n", "companion")
    assert (home / "companion.json").read_text() == (STORED / "companion-2.json").read_text()
