"""The most cards home."""

import json
import pickle

import pytest

import klondike
from known import ENDLESS, rows

IDLE_AT_THE_PROMPT = (
    "KHQCJDTC9D8S7H/KD/KC:JCTH9C8D7S/KSQDJSTD9S8H/TS9H/-/- - 5H6H8CJHQSQH 7C7D4H6S 1 0"
)


def cards_home(position, moves=()):
    for move in moves:
        position = position.play(move)
    return sum(top.rank for top in position.foundations)


def test_known_answers_are_proven_with_lines_that_replay():
    for row in rows("most-home"):
        best = klondike.most_home(row["position"])
        assert (best.cards, best.proven) == (int(row["most"]), True)
        assert cards_home(best.position, best.moves) == best.cards
        assert bool(best.moves) == (best.cards > cards_home(best.position))


def test_a_winnable_deal_brings_every_card_home():
    best = klondike.most_home(klondike.deal(7))
    assert (best.cards, best.proven) == (52, True)
    assert cards_home(best.position, best.moves) == 52


def test_cards_can_go_home_where_no_move_helps_to_win():
    best = klondike.most_home(IDLE_AT_THE_PROMPT)
    assert klondike.Game(best.position).is_stuck
    assert cards_home(best.position, best.moves) == best.cards > cards_home(best.position)


@pytest.mark.parametrize("budget", [{"timeout": 0}, {"max_states": 0}, {"max_states": 3000}])
def test_out_of_budget_it_gives_a_line_and_no_proof(budget):
    best = klondike.most_home(ENDLESS, **budget)
    assert not best.proven
    assert "at least" in repr(best)
    assert best.states <= budget.get("max_states", 5000)
    assert cards_home(ENDLESS, best.moves) == best.cards


def test_little_memory_changes_no_answer():
    found = [klondike.most_home(klondike.deal(number, redeals=2), None) for number in (23, 56)]
    # A mebibyte holds about 8,000 states.
    roomy = [best for best in found if best.proven and best.cards < 52 and best.states > 15_000]
    assert roomy
    for best in roomy:
        assert klondike.most_home(best.position, None, max_memory=2**20).cards == best.cards


def test_the_result_is_data():
    best = klondike.most_home("-/-/-/-/-/-/- KC - QCKDKHKS 1")
    assert pickle.loads(pickle.dumps(best)) == best
    record = json.loads(json.dumps(best.to_dict()))
    assert (record["cards"], record["moves"], record["proven"]) == (52, ["d", "wf"], True)


def test_a_bad_argument_is_named():
    with pytest.raises(ValueError, match="timeout"):
        klondike.most_home(klondike.deal(1), -1)
