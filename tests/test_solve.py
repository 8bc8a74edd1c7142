"""Verdicts, budgets and arguments of `solve`."""

import math
import pickle

import pytest

import klondike
from known import HARD_LOSS, RULES, rows
from plain_rules import wins

KNOWN = [row for name in ("endgames", "midgames", "reports") for row in rows(name)]


@pytest.mark.parametrize("row", KNOWN, ids=lambda row: row["position"][:24])
def test_known_verdicts_within_64_mib(row):
    result = klondike.solve(row["position"], max_memory=64 << 20)
    assert result.verdict == row["verdict"]
    assert wins(row["position"], result.moves) == (row["verdict"] == "winnable")


@pytest.mark.parametrize(("draw", "redeals"), RULES)
def test_lines_replay_from_deals_and_from_along_the_way(draw, redeals):
    deals = [klondike.deal(number, draw, redeals, "house") for number in range(3)]
    deals += [klondike.deal(number, draw, redeals) for number in range(40)]
    for position in deals:
        for index, move in enumerate(klondike.solve(position, max_states=100_000).moves):
            if index % 25 == 0:
                assert wins(position, klondike.solve(position).moves)
            position = position.play(move)


def test_a_line_keeps_to_the_redeals_left():
    line = rows("reports")[7]["position"]
    for redeals in range(4):
        result = klondike.solve(f"{line} {redeals}")
        assert result.verdict != "unknown"
        assert wins(result.position, result.moves) == (result.verdict == "winnable")


@pytest.mark.parametrize("budget", [{"max_states": 0}, {"max_states": 3}, {"timeout": 0}])
def test_a_tiny_budget_never_calls_a_win_lost(budget):
    winnable = [row["position"] for row in KNOWN if row["verdict"] == "winnable"]
    assert "unwinnable" not in {klondike.solve(line, **budget).verdict for line in winnable}
    result = klondike.solve(HARD_LOSS, **budget)
    assert (result.verdict, result.moves) == ("unknown", ())


def test_a_state_budget_gives_the_same_result_again():
    def outcomes():
        results = (klondike.solve(klondike.deal(n), max_states=2000) for n in range(100))
        return [(result.verdict, result.moves, result.states) for result in results]

    assert outcomes() == outcomes()


def test_a_result_is_the_one_that_its_class_would_make():
    position = klondike.deal(110)
    result = klondike.solve(position, certify=True)
    fields = position, "unwinnable", (), result.states, result.seconds
    assert result == klondike.Result(*fields, certificate=result.certificate)
    assert klondike.verify(result.certificate) == position
    with pytest.raises(AttributeError):
        result.states = 0


def test_several_workers_reach_the_same_verdict():
    assert klondike.solve(HARD_LOSS, workers=3).verdict == "unwinnable"


def test_a_won_position_is_winnable_with_no_moves():
    result = klondike.solve("-/-/-/-/-/-/- - - KCKDKHKS 3", max_states=0)
    assert (result.verdict, result.moves) == ("winnable", ())


def test_verdicts_and_results_are_neither_true_nor_false():
    result = klondike.solve(klondike.deal(7))
    for value in (result, *klondike.Verdict):
        with pytest.raises(TypeError, match="unknown"):
            bool(value)
    assert pickle.loads(pickle.dumps(result)) == result


@pytest.mark.parametrize("timeout", [math.inf, 1e300, 10**400])
def test_an_endless_timeout_is_none(timeout):
    assert klondike.solve(klondike.deal(7), timeout).verdict == "winnable"


@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("timeout", -1, ValueError),
        ("timeout", math.nan, ValueError),
        ("timeout", "1", TypeError),
        ("max_states", -1, ValueError),
        ("max_states", 2**64, ValueError),
        ("max_states", 1.5, TypeError),
        ("max_memory", 64, ValueError),
        ("workers", 0, ValueError),
        ("workers", True, TypeError),
    ],
)
def test_a_bad_argument_is_named(name, value, error):
    with pytest.raises(error, match=name):
        klondike.solve(klondike.deal(7), **{name: value})


def test_a_cap_beyond_the_machine_is_harmless():
    assert klondike.solve(HARD_LOSS, max_memory=2**64 - 1).verdict == "unwinnable"
