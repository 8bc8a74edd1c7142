import copy
import functools
import itertools
import os
import pickle
import random
import subprocess
import sys
from pathlib import Path

import pytest

import klondike
from batch.support import ctrl_c_soon
from klondike import _native
from known import RULES, rows
from plain_rules import RANKS, Table, wins

BENCHMARK = Path(__file__).parent.parent / "benchmarks" / "shortest.py"
# Won at once, but its proof takes many millions of states.
HARD = klondike.deal(54, draw=1)
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs the resource module")


@functools.cache
def won_deals(draw, redeals):
    results = (klondike.solve(klondike.deal(n, draw, redeals), max_states=500) for n in range(4000))
    return list(itertools.islice((result for result in results if result.moves), 8))


def positions_along(position, moves):
    return list(itertools.accumulate(moves, klondike.Position.play, initial=position))


def small_ending(generator, draw, redeals):
    suits = generator.choices("CDHS", k=6)
    cards = [rank + suit for suit in "CDHS" for rank in RANKS[13 - suits.count(suit) :]]
    generator.shuffle(cards)
    tops = "".join(RANKS[12 - suits.count(suit)] + suit for suit in "CDHS")
    column = f"{cards[0]}{cards[1]}:{cards[2]}"
    limit = "" if redeals is None else redeals
    return f"-/-/-/-/-/-/{column} {cards[3]}{cards[4]} {cards[5]} {tops} {draw} {limit}"


def breadth_first_length(line):
    """The fewest moves by the plain rules, or None. Only the order of the columns is ignored."""
    frontier, seen, depth = [Table(line)], set(), 0
    while frontier:
        reached, depth = [], depth + 1
        for table in frontier:
            for move in table.moves():
                after = Table(table)
                after.play(move)
                if after.is_won:
                    return depth
                columns, rest = str(after).split(" ", 1)
                if (key := (*sorted(columns.split("/")), rest)) not in seen:
                    seen.add(key)
                    reached.append(after)
        frontier = reached
    return None


def test_known_lengths_are_matched_and_proven():
    for row in rows("shortest"):
        result = klondike.shortest(row["position"], timeout=None)
        assert wins(row["position"], result.moves)
        assert len(result.moves) == result.lower_bound == int(row["length"]), row
        assert result.proven_shortest is True


@pytest.mark.parametrize(("draw", "redeals"), RULES)
def test_lengths_match_breadth_first_search(draw, redeals):
    line = small_ending(random.Random(f"{draw} {redeals}"), draw, redeals)
    result = klondike.shortest(line, timeout=None)
    assert (len(result.moves) or None) == breadth_first_length(line), line


def test_verdicts_are_those_known():
    for row in rows("endgames"):
        result = klondike.shortest(row["position"], timeout=None)
        assert result.verdict == row["verdict"]
        assert result.proven_shortest == wins(row["position"], result.moves)
        assert result.lower_bound == len(result.moves)


def test_a_won_position_needs_no_moves():
    won = klondike.Position("-/-/-/-/-/-/- - - KCKDKHKS 3")
    result = klondike.shortest(won)
    assert (result.moves, result.lower_bound, result.proven_shortest) == ((), 0, True)
    assert _native.tidy(won, []) == _native.tidy(won, ["fc1", "1f"]) == ()


def test_any_budget_brackets_the_true_length():
    position = klondike.deal(8)
    length = len(klondike.shortest(position, None).moves)
    budgets = [1000, 3000, 10_000, 30_000, 100_000]
    results = [klondike.shortest(position, None, states) for states in budgets]
    for states, result in zip(budgets, results, strict=True):
        assert result.states <= states
        assert wins(position, result.moves)
        assert result.lower_bound <= length <= len(result.moves)
        assert result.proven_shortest == (result.lower_bound == len(result.moves))
    assert results[0].lower_bound < results[-1].lower_bound
    assert len(results[0].moves) > len(results[-1].moves)
    assert klondike.shortest(position, None, budgets[2]).moves == results[2].moves


def test_a_deal_full_of_dead_ends_is_shortened_early():
    position = klondike.deal(195, draw=1)
    result = klondike.shortest(position, None, 300_000)
    assert wins(position, result.moves)
    assert len(result.moves) < 140


def test_no_verdict_is_no_proof():
    result = klondike.shortest(HARD, max_states=0)
    assert (result.verdict, result.moves, result.lower_bound) == ("unknown", (), 0)
    assert not result.proven_shortest


@pytest.mark.parametrize("limit", [{"timeout": 0.05}, {"timeout": None, "max_memory": 1 << 20}])
def test_a_limit_leaves_a_line_without_a_proof(limit):
    result = klondike.shortest(HARD, **limit)
    assert wins(HARD, result.moves)
    assert 52 < result.lower_bound < len(result.moves)
    assert not result.proven_shortest
    assert f"(at least {result.lower_bound})" in repr(result)


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory in Linux's units")
def test_the_memory_cap_holds():
    script = f"""
import klondike, pathlib, re
peak = lambda: int(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])
klondike.shortest("{HARD}", None, 1000)
before = peak()
klondike.shortest("{HARD}", None, max_memory=8 << 20)
print(peak() - before)
"""
    kibibytes = int(subprocess.check_output([sys.executable, "-c", script]))
    assert 2 << 10 < kibibytes <= 8 << 10


def test_ctrl_c_stops_it():
    with pytest.raises(KeyboardInterrupt), ctrl_c_soon():
        klondike.shortest(HARD, timeout=None)


def test_the_result_is_a_result():
    result = klondike.shortest("-/-/-/-/-/-/- KC - QCKDKHKS 1")
    assert isinstance(result, klondike.Result)
    assert pickle.loads(pickle.dumps(result)) == copy.copy(result) == result
    assert repr(result).startswith("<ShortestResult: winnable in 2 moves (proven shortest), ")
    with pytest.raises(TypeError):
        bool(result)


@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("timeout", -1, ValueError),
        ("timeout", "1", TypeError),
        ("max_states", 1.5, TypeError),
        ("max_memory", 64, ValueError),
    ],
)
def test_a_bad_limit_is_named(name, value, error):
    with pytest.raises(error, match=name):
        klondike.shortest(HARD, **{name: value})


@pytest.mark.parametrize(("draw", "redeals"), RULES)
def test_tidy_lines_win_sooner_and_never_circle(draw, redeals):
    tidied = searched = 0
    for result in won_deals(draw, redeals):
        line = _native.tidy(result.position, result.moves)
        assert wins(result.position, line)
        assert line == _native.tidy(result.position, iter(result.moves))
        assert len(_native.tidy(result.position, line)) <= len(line) <= len(result.moves)
        assert len(set(positions_along(result.position, line))) == len(line) + 1
        tidied += len(line)
        searched += len(klondike.shortest(result.position, None, 100_000).moves)
    # Draw 1 with unlimited redeals is 10.3% over, on these few deals. The others are under 10%.
    assert searched <= tidied < 1.11 * searched


def test_tidy_finishes_small_endings_in_the_fewest_moves():
    for row in rows("shortest"):
        result = klondike.solve(row["position"])
        assert len(_native.tidy(result.position, result.moves)) == int(row["length"])


def test_tidy_takes_a_very_long_line():
    result = won_deals(3, None)[0]
    line = _native.tidy(result.position, ["d"] * 9 * 10_000 + list(result.moves))
    assert line == _native.tidy(result.position, result.moves)


@pytest.mark.parametrize("line", [[], ["d"], ["wf"], ["d", "wf", "d"], ["d", "wf", "fc1"], ["x"]])
def test_tidy_refuses_a_line_that_does_not_win(line):
    with pytest.raises(ValueError, match=r"does not win|not a move"):
        _native.tidy(klondike.Position("-/-/-/-/-/-/- KC - QCKDKHKS 1"), line)


@posix_only
@pytest.mark.parametrize("is_alone", [True, False])
def test_the_benchmark_runs_and_resumes(tmp_path, is_alone):
    if not is_alone:
        pytest.importorskip("pyksolve")
    (tmp_path / "deals").write_text(f"position\n{klondike.deal(6)}\n")
    command = [sys.executable, BENCHMARK, "--deals=1", "--seconds=0.2", "--output=runs"]
    command += ["--alone"] if is_alone else ["deals"]
    first = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert first.startswith("1 deals")
    assert ("pyksolve" in first) != is_alone
    assert subprocess.check_output(command, cwd=tmp_path, text=True) == first
