"""From a card to its move, and the cards that are safe to send home."""

import random

import pytest

import klondike
from klondike import Game, IllegalMove, Position, Rules
from klondike.game.coach import send_home
from klondike.shorthand import card_moves, read_move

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
        ("ts", "fs6"),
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
        ("9h", "the 9♥ has nowhere to go"),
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


def test_the_obvious_move_of_a_card_comes_first():
    assert card_moves(TABLE.view, "JD") == ["wf", "w4"]


def test_in_spanish_only_a_legal_reading_of_c_counts():
    deal = klondike.deal(288, kind="house")
    fours = [run[-1] for run in deal.face_up if run[-1] in ("4C", "4H")]
    (movable,) = [card for card in fours if card_moves(deal, card)]
    assert len(fours) == 2
    assert deal.effect(read_move("4c", deal, "es")).cards == (movable,)
    assert (read_move("qc1", TABLE, "es"), read_move("jc", TABLE, "es")) == ("41", "64")
    with pytest.raises(IllegalMove, match="it could be the K♣"):
        read_move("kc", Position("KC/KH/-/-/-/-/- - - QCKDQHKS 1"), "es")


@pytest.mark.parametrize("rules", [Rules(), Rules(1, 0), Rules(3, 1), Rules(4, None, False)])
def test_safe_moves_never_lose_the_game(rules):
    chance, sent = random.Random(0), 0
    for number in range(25):
        position = klondike.deal(number, rules=rules)
        for move in klondike.solve(position, max_states=20_000).moves:
            position = position.play(move)
            if chance.random() < 0.2 and (cards := send_home(game := Game(position))):
                sent += len(cards)
                assert klondike.solve(game.position, max_states=20_000).verdict == "winnable"
                assert send_home(game) == []
    assert sent > 20
