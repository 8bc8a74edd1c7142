"""The companion, driven by a player who holds the real cards."""

import json
import re

import pytest

from klondike import Game, Rules
from klondike.cli import main
from klondike.repl.console import Console
from klondike.repl.real_game import RealGame
from klondike.shorthand import read_move

SEVEN = "2h ts 7c qd 6h ac jh\n"


def typed(cards, lang):
    letters = str.maketrans("cdhs", "tdcp" if lang == "es" else "cdhs")
    return " ".join(card.lower().translate(letters) for card in cards)


def player(game, lang, capsys, path):
    """The lines of one who holds the cards of `game`, and follows every piece of advice."""
    seen = [run[-1] for run in game.position.face_up]
    yield typed(seen, lang)
    while advice := re.search(r'(?:accept|aceptar)\s\("([^"]*)"', capsys.readouterr().out):
        assert RealGame.load(path).game.view == game.view
        for key in advice[1].split():
            effect = game.position.effect(read_move(key, game.position, lang))
            game.play(effect.move)
        yield ""
        if cards := [
            card for card in (*effect.cards, effect.turned_up) if card not in (None, *seen)
        ]:
            seen += cards
            yield typed(cards, lang)


@pytest.mark.parametrize(("lang", "draw"), [("en", 3), ("es", 1)])
def test_a_whole_game_takes_under_400_characters(monkeypatch, capsys, home, lang, draw):
    def characters_typed(game):
        lines, script = [], player(game, lang, capsys, home / "companion.json")
        monkeypatch.setattr(
            Console, "read", lambda *_: lines.append(next(script, "quit")) or lines[-1]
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
    RealGame(Rules(1), "en", tuple(cards), tuple(turns[:-1])).save(home / "companion.json")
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
        ("2h ts 7c", "That is 3 cards, and I need 7", 0),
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
    assert [run[-1] for run in real.game.view.face_up] == ["2D", "TS", "7C", "QD", "6H", "9D", "JH"]
    command("undo 2", "companion")
    assert RealGame.load(home / "companion.json").turns == ()


def test_another_game_can_be_started_and_taken_back(command, home):
    def first_card():
        return RealGame.load(home / "companion.json").cards[0]

    command(SEVEN, "companion")
    command(SEVEN.replace("2h", "3h"), "companion")
    assert first_card() == "3H"
    assert "Which seven" not in command("new cancel\n", "companion")
    command("new\n" + SEVEN + "undo\nundo\n", "companion")
    assert first_card() == "3H"
    command(SEVEN, "companion", "--draw", "1", "--no-return")
    assert RealGame.load(home / "companion.json").rules == Rules(1, None, False)


@pytest.mark.parametrize(
    ("lang", "seven"),
    [
        ("es", "2c 10p 7t qd 6c at jc"),
        ("es", "2H TS 7C QD 6H AC JH"),
        ("en", "2♥,10♠,7♣,Q♦,6♥,A♣,J♥"),
        ("en", "2 h 10 s 7 c q d 6 h a c j h"),
        ("en", "2hts7cqd6h1cjh"),
    ],
)
def test_cards_can_be_typed_in_either_language(command, home, lang, seven):
    command(seven, "companion", "--lang", lang)
    assert RealGame.load(home / "companion.json").cards == tuple(SEVEN.upper().split())


@pytest.mark.parametrize(
    "damage",
    [
        {"version": 2},
        {"draw": 0},
        {"cards": ["2H"] * 7},
        {"cards": ["2H"]},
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
    assert ("will not be saved" in output, "Press Enter" in output) == (True, True)
    assert path.read_text() == content


@pytest.mark.parametrize("lang", ["en", "es"])
def test_it_fits_a_narrow_screen(screens, lang):
    lines = ["help", SEVEN, "help", "", "", "9d", "d", "2h 3h 4h", "rules 2"]
    for rows in screens(lines, "companion", "--lang", lang, size=(45, 24)):
        assert len(rows) <= 24
        assert max(map(len, rows)) <= 45
