import json
import pickle
import random

import pytest

import klondike
from klondike import Game, Position, Rules, View
from klondike.plays import split_into_plays
from known import HARD_LOSS, rows
from plain_rules import Table

RULES = [
    Rules(draw, redeals, returns)
    for draw, redeals in [(1, None), (3, None), (1, 0), (3, 2), (2, 1), (7, None)]
    for returns in (True, False)
]


def left_to_do(table):
    """The cards of the stock and the waste, and those that cannot have moved since the deal."""
    columns = [(table.hidden[name], table.piles[name]) for name in "1234567"]
    dealt = sum(len(down) + bool(down or (up and up[0][0] != "K")) for down, up in columns)
    return dealt + len(table.stock) + len(table.piles["w"]) + (not table.is_won)


def checked_plays(position):
    plays = position.plays()
    for play in plays:
        table = Table(position)
        before = left_to_do(table)
        for move in play.moves:
            assert left_to_do(table) == before
            table.play(move)
        assert left_to_do(table) < before
        assert str(table) == str(position.play(play))
    assert len({play.describe("es") for play in plays}) == len(set(map(str, plays))) == len(plays)
    return plays


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_any_plays_that_keep_the_win_arrive(rules):
    chance, wins = random.Random(0), 0
    for number in range(100):
        position = klondike.deal(number, rules=rules)
        if klondike.solve(position, max_states=2000).verdict != "winnable":
            continue
        while not position.is_won:
            plays = chance.sample(plays := checked_plays(position), len(plays))
            nexts = map(position.play, plays)
            position = next(n for n in nexts if klondike.solve(n).verdict == "winnable")
        assert position.plays() == ()
        if (wins := wins + 1) == 4:
            return
    pytest.fail("too few deals could be won")


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_a_views_plays_keep_the_win_and_stop_at_an_unseen_card(rules):
    chance, deals = random.Random(1), (klondike.deal(n, rules=rules) for n in range(100))
    game = Game(next(d for d in deals if klondike.solve(d, max_states=2000).verdict == "winnable"))
    while plays := game.view.plays():
        other = game.view.sample(chance.randrange(99))
        assert {play for play in plays if play.card} <= set(other.plays())
        keeping = [p for p in plays if klondike.solve(game.position.play(p)).verdict == "winnable"]
        play = chance.choice(keeping)
        unseen = game.view.stock.count("??")
        for move in play.moves:
            assert game.view.stock.count("??") == unseen
            game.play(move)
        assert (game.view.stock.count("??") < unseen) == (play.card is None)
    assert game.position.is_won


def test_an_unseen_card_of_the_waste_is_drawn_again():
    line = "KS/KH/-/-/-/-/- - ??QS??KC JCQDQHJS 2"
    assert [repr(play) for play in View(line).plays()] == [
        "<Play w3: K♣ to an empty column>",
        "<Play d d: draw>",
    ]
    assert len(View(f"{line} 0").plays()) == 1


def test_the_words():
    position = Position("KS/-/-/-/-/KH/KDKCQS:JC - QC TCQDQHJS 1")
    assert [(str(play), play.describe("es")) for play in position.plays()] == [
        ("J♣ home", "J♣ a su base"),
        ("Q♣ onto K♥", "Q♣ sobre K♥"),
    ]
    (play,) = Position("KS/-/-/-/-/KH/KDQCKCQSJSTC:JC - - 9CQDQHTS 1").plays()[:1]
    assert play.describe("es") == "J♣ sobre Q♦ (antes, bajar Q♦)"
    assert json.loads(json.dumps(play.to_dict()))["brought_back"] == ["QD"]
    assert pickle.loads(pickle.dumps(play)) == play
    assert b"klondike.plays" not in pickle.dumps(play)
    (finish,) = Position("KS/KHQS/-/-/-/-/- - - KCKDQHJS 3").plays()
    assert (str(finish), finish.wins, finish.card[0]) == ("the rest home", True, "K")


def test_a_line_is_split_into_plays():
    position = klondike.deal(7)
    line = klondike.solve(position).moves
    plays, rest = split_into_plays(position, line)
    assert (sum((play.moves for play in plays), ()), rest) == (tuple(line), ())
    assert [play.wins for play in plays] == [False] * (len(plays) - 1) + [True]
    assert split_into_plays(position, "d d") == ((), ("d", "d"))
    with pytest.raises(klondike.IllegalMove, match="waste is empty"):
        split_into_plays(position, ["wf"])


def test_each_play_gets_the_verdict_of_the_position_after_it():
    mixed = 0
    for position in (Position(row["position"]) for row in rows("midgames")):
        found = klondike.outcomes(Game(position), by="play")
        assert tuple(found) == position.plays()
        assert found == {play: klondike.solve(position.play(play)).verdict for play in found}
        assert ("winnable" in found.values()) == (klondike.solve(position).verdict == "winnable")
        mixed += len(set(found.values())) > 1
    assert mixed
    assert set(klondike.outcomes(HARD_LOSS, max_states=1, by="play").values()) == {"unknown"}
    with pytest.raises(ValueError, match="by must be one of move, play"):
        klondike.outcomes(HARD_LOSS, by="card")
