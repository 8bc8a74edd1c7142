"""The searches under strain: many threads, new processes, Ctrl-C, and little memory."""

import multiprocessing
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import klondike
from batch.support import ctrl_c_soon
from known import ENDLESS, HARD_LOSS

needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="reads memory use from /proc")


def outcome(result):
    return result.verdict, result.moves, result.states


def test_eight_threads_share_positions_and_results():
    positions = [klondike.deal(number) for number in range(60)]
    results = [klondike.solve(position, max_states=5000) for position in positions]

    def work(_):
        for position, expected in zip(positions, results, strict=True):
            assert outcome(klondike.solve(position, max_states=5000)) == outcome(expected)
            for move in expected.moves:
                position = position.play(move)
            assert position.is_won == (expected.verdict == "winnable")
        return klondike.advise(klondike.Game(positions[1]).view)

    with ThreadPoolExecutor(8) as threads:
        assert len(set(threads.map(work, range(8)))) == 1


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_process_pools_after_a_solve_on_threads(method):
    klondike.solve_many([HARD_LOSS] * 2, workers=2, max_states=60_000)
    positions = [klondike.deal(number) for number in range(6)]
    with ProcessPoolExecutor(2, multiprocessing.get_context(method)) as pool:
        results = list(pool.map(klondike.solve, positions))
    assert [*map(outcome, results)] == [outcome(klondike.solve(each)) for each in positions]


def test_eight_threads_get_the_same_analyses():
    lost, vegas = klondike.deal(110), klondike.deal(17, redeals=2)

    def work(_):
        game = klondike.Game(vegas)
        for move in ["d", "d"]:
            game.play(move)
        return (
            tuple(klondike.outcomes(vegas).items()),
            klondike.explain(lost),
            klondike.most_home(vegas).moves,
            klondike.advise(vegas.view, goal="cards"),
            tuple(entry.win_chance for entry in game.analyze(progress=False)),
        )

    with ThreadPoolExecutor(8) as threads:
        assert set(threads.map(work, range(8))) == {work(0)}


def long_game():
    game = klondike.Game.new(7)
    for _ in range(20_000):
        game.play("d")
    return game


CRAMPED = {"max_memory": 1 << 20}
LONG_CALLS = {
    "solve": lambda: klondike.solve(ENDLESS, **CRAMPED),
    "outcomes": lambda: klondike.outcomes(ENDLESS, **CRAMPED),
    "explain": lambda: klondike.explain(ENDLESS, **CRAMPED),
    "analyze": lambda: long_game().analyze(progress=False),
    "most_home": lambda: klondike.most_home(ENDLESS, None, **CRAMPED),
    "solve_deals": lambda: klondike.solve_deals(range(10**6), progress=False),
    "evaluate": lambda: klondike.evaluate("advice", range(10**4), progress=False),
    "difficulty": lambda: klondike.difficulty([ENDLESS] * 10**5),
}


@pytest.mark.parametrize("call", LONG_CALLS.values(), ids=LONG_CALLS)
def test_ctrl_c_ends_a_search_and_the_next_one_works(call):
    with pytest.raises(KeyboardInterrupt), ctrl_c_soon():
        call()
    assert klondike.solve(klondike.deal(7)).verdict == "winnable"


def test_a_timeout_ends_a_search_while_other_threads_run():
    with ThreadPoolExecutor(1) as thread:
        search = thread.submit(klondike.solve, ENDLESS, 0.3, max_memory=1 << 20)
        assert klondike.solve(klondike.deal(7)).verdict == "winnable"
        assert search.result().verdict == "unknown"


def test_a_timeout_proves_nothing():
    assert "unwinnable" not in klondike.outcomes(ENDLESS, 0).values()
    assert klondike.explain(ENDLESS, 0) is None
    assert not klondike.most_home(ENDLESS, 0).proven


def memory_growth(statement):
    """The KiB that `statement` adds to a new process: at its peak, and for good."""
    script = f"""
import klondike, pathlib, re
status = pathlib.Path("/proc/self/status")
read = lambda name: int(re.search(name + r":\\s*(\\d+)", status.read_text())[1])
hard = klondike.Position("{ENDLESS}")
klondike.solve(hard, max_states=1000)
before = read("VmHWM")
{statement}
print(read("VmHWM") - before, read("VmRSS") - before)
"""
    return map(int, subprocess.check_output([sys.executable, "-c", script]).split())


@needs_proc
def test_the_memory_cap_holds_and_the_memory_is_given_back():
    limits = "max_states=1_500_000, max_memory=16 << 20"
    peak, kept = memory_growth(f"klondike.solve(hard, {limits})")
    assert 8 << 10 < peak <= 17 << 10
    assert kept < 3 << 10


@needs_proc
@pytest.mark.parametrize("call", ["outcomes", "explain", "most_home"])
def test_the_other_searches_keep_to_the_memory_cap(call):
    peak, kept = memory_growth(f"klondike.{call}(hard, None, max_states=10**6, max_memory=8 << 20)")
    assert 2 << 10 < peak <= 9 << 10
    assert kept < 3 << 10


@needs_proc
def test_many_large_searches_leave_nothing_behind():
    pair = "klondike.solve(hard, max_states=35_000), klondike.solve(klondike.deal(n), None, 100)"
    _, kept = memory_growth(f"results = [({pair}) for n in range(100)]")
    assert kept < 3 << 10
