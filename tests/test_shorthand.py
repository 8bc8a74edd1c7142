"""From a card to its move, and the cards that are safe to send home."""

import random

import pytest

import klondike
from klondike import Game, IllegalMove, Position, Rules
from klondike.shorthand import card_move, card_moves, parse_cards, parse_steps, read_line

TABLE = Position("KH/KD/KSQHJS/QC/JC:TH/QSJH/- KC QDJD TCTD9HTS 3")


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("th", "5f"),
        ("10♥3", "53"),
        ("Q c", "41"),
        ("qc2", "42"),
        ("js", "3f"),
        ("ks", "37"),
        ("w", "wf"),
        ("d4", "w4"),
        ("5b", "5f"),
        ("ts6", "fs6"),
        ("10h to js", "53"),
        ("queen of clubs onto kd", "42"),
        ("th on 9h", "5f"),
        ("js home", "3f"),
        ("jota de picas a la base", "3f"),
        ("D", "d"),
    ],
)
def test_a_game_plays_what_the_prompt_does(text, move):
    game = Game(TABLE)
    game.play(text)
    assert game.moves == (move,)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("jc", "the J♣ is not showing"),
        ("qd", "only the last card of the waste"),
        ("qhf", "only a column's last card"),
        ("qc5", "a black queen needs a red king"),
        ("qc7", "only a king enters"),
        ("qcf", "before JC"),
        ("9h", "comes back only if you name a column"),
        ("9h home", "already on its foundation"),
        ("th on ts", "cannot go there"),
        ("qc to qh", "not the last card of a column"),
        ("qc to jc", "the J♣ is not showing"),
        ("fhf", "can only go to a column"),
        ("draw 1", "a draw turns 3 cards"),
        ("draw 7h", "is not a move"),
        ("7", "column 7 is empty"),
        ("44", "already in column 4"),
        ("fh", "is not a move"),
        ("r", "is not a move"),
    ],
)
def test_a_refusal_names_the_rule(text, reason):
    game = Game(TABLE)
    with pytest.raises(IllegalMove, match=reason):
        game.play(text)
    assert game.moves == ()


def read_move(text, position, lang):
    (move,) = read_line(text, position, lang)
    return move


def test_the_obvious_move_of_a_card_comes_first():
    assert card_moves(TABLE.view, "JD") == ["wf", "w4"]


def test_a_click_brings_a_card_back_from_its_foundation():
    assert card_move(TABLE, "TS") == "fs6"


def test_in_spanish_c_is_always_hearts():
    kings = Position("KC/KH/-/-/-/-/- - - QCKDQHKS 1")
    assert [read_move(text, kings, "es") for text in ("kc", "kt", "kh")] == ["2f", "1f", "2f"]
    assert read_move("kc", kings, "en") == "1f"
    with pytest.raises(IllegalMove, match="Q♥ has nowhere"):
        read_move("qc", TABLE, "es")


@pytest.mark.parametrize("lang", ["en", "es"])
def test_a_foundation_names_its_suit_in_the_language_of_its_letter(lang):
    table = Position("KH/KS/-/-/-/-/- KCKD - QCQDQHQS 1")
    assert [read_move(text, table, lang) for text in ("fc1", "bt1")] == ["fc1", "fc1"]
    assert [read_move(text, table, lang) for text in ("fh2", "bc2")] == ["fh2", "fh2"]


def test_in_spanish_as_is_never_the_ace_of_spades():
    assert parse_cards("as", "en") == (["AS"], "")
    assert parse_cards("ap, As de picas, as de corazones 7s", "es") == (
        ["AS", "AS", "AH", "7S"],
        "",
    )
    for text in ("as", "AS", "as3", "subir as"):
        assert parse_steps(text, "es")[0] == []


def test_a_line_is_read_against_the_table_as_it_changes():
    assert read_line("js home, jd qd", TABLE) == ("3f", "wf", "wf")
    assert read_line("3f wf wf", TABLE) == ("3f", "wf", "wf")
    for text in ("3f wf w7", "js home, qd", "3f nonsense"):
        with pytest.raises(IllegalMove):
            read_line(text, TABLE)


@pytest.mark.parametrize("rules", [Rules(), Rules(1, 0), Rules(3, 1), Rules(4, None, False)])
def test_safe_moves_never_lose_the_game(rules):
    chance, sent = random.Random(0), 0
    for number in range(25):
        position = klondike.deal(number, rules=rules)
        for move in klondike.solve(position, max_states=20_000).moves:
            position = position.play(move)
            if chance.random() < 0.2 and (cards := (game := Game(position)).send_home()):
                sent += len(cards)
                assert klondike.solve(game.position, max_states=20_000).verdict == "winnable"
                assert game.send_home() == ()
    assert sent > 20
