import itertools
import json
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import klondike
from batch.support import (
    LITTLE_MEMORY,
    LOST,
    SLOW,
    WON,
    deals,
    needs_signals,
    once,
    press_ctrl_c,
    timeless,
    wait_until,
)
from klondike import Game, InvalidPosition, Results, Rules, Share, progress, solve_iter, solve_many
from klondike.batch import solving
from klondike.batch.scheduler import uninterrupted
from known import RULES, rows
from plain_rules import wins

STATES = 2000

needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def slow_then_easy(seen):
    for item in itertools.chain([SLOW], itertools.repeat(WON, 500_000)):
        seen.append(item)
        yield item


def printed_by(program):
    return subprocess.check_output([sys.executable, "-c", program], text=True, timeout=120)


def test_known_verdicts_come_in_order_with_lines_that_win():
    known = rows("endgames") + rows("midgames")
    results = solve_many((row["position"] for row in known), workers=3)
    assert [result.verdict for result in results] == [row["verdict"] for row in known]
    assert all(wins(each.position, each.moves) for each in results if each.verdict == "winnable")


@pytest.mark.parametrize("workers", [1, 2, 7])
def test_results_do_not_depend_on_the_threads(workers):
    positions = [position for rules in RULES for position in deals(15, *rules)]
    alone = [klondike.solve(position, max_states=STATES) for position in positions]
    assert timeless(solve_many(positions, workers, max_states=STATES)) == timeless(alone)
    assert timeless(solve_iter(positions, workers, max_states=STATES)) == timeless(alone)


def test_a_spent_budget_is_unknown():
    for budget in ({"max_states": 10}, {"timeout": 0.01}):
        assert solve_many([SLOW, SLOW], max_memory=LITTLE_MEMORY, **budget).share == Share(0, 0, 2)


def test_nothing_to_solve():
    assert solve_many([]) == solve_many(iter([])) == Results()
    assert list(solve_iter([])) == []
    assert list(Results().to_pandas()) == ["position", "verdict", "moves", "states", "seconds"]


def test_results_are_a_sequence_and_a_table():
    results = solve_many([WON, LOST, SLOW], max_states=10)
    assert results.share == Share(1, 1, 1)
    assert results[-1].position == SLOW
    assert results[1:] == Results([results[1], results[2]])
    assert pickle.loads(pickle.dumps(results)) == results
    table = results.to_pandas()
    assert table["position"].tolist() == [WON, LOST, str(SLOW)]
    assert table["verdict"].tolist() == ["winnable", "unwinnable", "unknown"]
    assert table["moves"].tolist() == [["d", "wf"], [], []]
    assert solve_many(table["position"], max_states=10).share == results.share


def test_without_pandas_the_error_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(ModuleNotFoundError, match="to_pandas needs pandas"):
        Results().to_pandas()


@pytest.mark.parametrize(("bad", "kind"), [("KC - 1", InvalidPosition), (None, TypeError)])
def test_a_bad_item_is_named_and_loses_nothing(bad, kind):
    items = [WON, LOST, bad, WON]
    with pytest.raises(kind, match="item at index 2: ") as caught:
        solve_many(iter(items))
    assert caught.value.index == 2
    assert caught.value.results.share == Share(1, 1, 0)
    assert pickle.loads(pickle.dumps(caught.value)).index == 2

    stream = solve_iter(items)
    assert [next(stream).verdict, next(stream).verdict] == ["winnable", "unwinnable"]
    with pytest.raises(kind, match="item at index 2: "):
        next(stream)


def test_a_list_is_checked_before_any_search():
    with pytest.raises(InvalidPosition, match="item at index 1: ") as caught:
        solve_many([WON, "?"])
    assert caught.value.results == Results()


def test_the_sources_own_error_keeps_the_results():
    def source():
        yield WON
        raise OSError("the disk went away")

    with pytest.raises(OSError, match="the disk went away") as caught:
        solve_many(source())
    assert caught.value.results.share == Share(1, 0, 0)


def test_ctrl_c_in_the_source_keeps_the_results():
    def source():
        yield from [WON] * 5000
        press_ctrl_c()

    with pytest.raises(KeyboardInterrupt) as caught:
        solve_many(source(), 1)
    assert caught.value.results.share.winnable > 4000


@pytest.mark.parametrize("call", [solve_many, solve_iter])
@pytest.mark.parametrize(
    ("arguments", "kind", "words"),
    [
        ({"positions": WON}, TypeError, "not a single str"),
        ({"positions": SLOW}, TypeError, "not a single Position"),
        ({"positions": 7}, TypeError, "not iterable"),
        ({"workers": 0}, ValueError, "workers must be from 1"),
        ({"executor": 2}, TypeError, "must be a concurrent.futures.Executor"),
        ({"timeout": -1}, ValueError, "timeout must be zero or more"),
        ({"max_memory": 64}, ValueError, "in bytes"),
        ({"progress": "yes"}, TypeError, "progress must be"),
    ],
)
def test_bad_arguments_are_refused_at_the_call(call, arguments, kind, words):
    with pytest.raises(kind, match=words):
        call(**{"positions": [WON], **arguments})


@pytest.mark.parametrize("call", [solve_many, solve_iter])
def test_others_go_past_a_slow_item_and_ctrl_c_keeps_them(call):
    seen = []
    with pytest.raises(KeyboardInterrupt) as caught, once(lambda: len(seen) > 5000, press_ctrl_c):
        list(call(slow_then_easy(seen), 2, max_memory=2 * LITTLE_MEMORY))
    results = caught.value.results
    assert (results[0].position, results[0].verdict) == (SLOW, "unknown")
    assert results.share.winnable == len(results) - 1 > 3000


def test_a_stream_reads_only_a_window_ahead(monkeypatch):
    monkeypatch.setattr(solving, "STREAM_WINDOW", 3000)
    seen = []
    stream = solve_iter(slow_then_easy(seen), 2, timeout=0.3, max_memory=2 * LITTLE_MEMORY)
    assert next(stream).verdict == "unknown"
    assert len(seen) <= 3000


@needs_proc
@pytest.mark.parametrize(("count", "mebibytes", "threads"), [(9, 64, 4), (9, 3, 3), (2, 64, 2)])
def test_threads_fit_the_job_and_end_with_it(count, mebibytes, threads):
    def running():
        return set(os.listdir("/proc/self/task"))

    before = running()
    stream = solve_iter([WON] + [SLOW] * (count - 1), 4, max_memory=mebibytes << 20)
    next(stream)
    assert min(threads, count - 1) <= len(running() - before) <= threads
    del stream
    wait_until(lambda: running() <= before)


@needs_proc
def test_hard_searches_stay_under_the_cap_together():
    program = f"""
import klondike, re
peak = lambda: int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) << 10
klondike.solve_many([{WON!r}] * 4, 4)
before = peak()
klondike.solve_many([{str(SLOW)!r}] * 4, 4, max_states=600_000, max_memory=8 << 20)
print(peak() - before)
"""
    assert int(printed_by(program)) <= 8 << 20


def test_eight_threads_share_positions():
    positions = deals(40)
    with ThreadPoolExecutor(8) as pool:
        runs = list(pool.map(lambda _: solve_many(positions, 2, max_states=STATES), range(8)))
    assert all(timeless(run) == timeless(runs[0]) for run in runs)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_pools_work_after_a_batch(method):
    expected = timeless(solve_many([WON, LOST], 2))
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert timeless(pool.apply_async(solve_many, ([WON, LOST], 2)).get(120)) == expected


@needs_signals
def test_a_forked_child_refuses_its_parents_stream_and_exits():
    program = f"""
import itertools, os, sys, klondike
stream = klondike.solve_iter(itertools.repeat({WON!r}), 2)
next(stream)
if os.fork() == 0:
    try:
        for _ in stream: pass
    except RuntimeError as error:
        sys.exit(print(error))
print(os.wait()[1], len(list(itertools.islice(stream, 3000))))
"""
    assert printed_by(program) == "a running batch cannot continue after a fork\n0 3000\n"


def test_one_ctrl_c_waits_for_the_bookkeeping_and_two_do_not():
    steps = []

    def keep_books(presses):
        with uninterrupted():
            for _ in range(presses):
                press_ctrl_c()
            steps.append(presses)

    for presses in (1, 2):
        with pytest.raises(KeyboardInterrupt):
            keep_books(presses)
    assert steps == [1]
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_progress_is_for_long_watched_work(capsys, monkeypatch):
    monkeypatch.setattr(progress, "DELAY_SECONDS", 1e9)
    solve_many([WON], progress=True)
    monkeypatch.setattr(progress, "DELAY_SECONDS", 0)
    solve_many([WON])
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    solve_many([WON], progress=False)
    assert capsys.readouterr() == ("", "")

    threads = set(threading.enumerate())
    solve_many([WON] * 3)
    out, err = capsys.readouterr()
    assert (out, "/3 " in err, "positions" in err) == ("", True, True)
    assert set(threading.enumerate()) <= threads


def test_a_batch_loads_no_extra():
    program = f"""
import sys, klondike
klondike.solve_many([{WON!r}]), klondike.survey(1, max_states=9)
print(sorted(sys.modules.keys() & {{"pandas", "distributed", "tqdm", "multiprocessing"}}))
"""
    assert printed_by(program) == "[]\n"


def test_a_bad_item_is_refused_in_spanish_too():
    with pytest.raises(InvalidPosition) as caught:
        klondike.solve_many([WON, "-/-/-/- KC - QCKDKHKS 1"])
    with pytest.raises(InvalidPosition) as alone:
        klondike.Position("-/-/-/- KC - QCKDKHKS 1")
    assert caught.value.describe("es") == f"elemento de índice 1: {alone.value.describe('es')}"


@pytest.mark.parametrize("workers", [1, 2])
def test_no_result_waits_for_a_hard_position_after_it(workers):
    positions = [WON] * 700 + [SLOW] * 2 + [WON] * 700
    with closing(solve_iter(positions, workers, max_memory=2 * LITTLE_MEMORY)) as stream:
        assert Results(itertools.islice(stream, 700)).share == Share(700, 0, 0)


def test_a_program_that_leaves_a_stream_open_still_exits():
    program = f"""
import klondike
stream = klondike.solve_iter([{WON!r}] + [{str(SLOW)!r}] * 900, 2, max_memory=2 << 20)
print(next(stream).verdict)
"""
    assert printed_by(program) == "winnable\n"


def test_a_game_stands_for_its_position():
    game = Game(WON)
    game.play("d")
    assert solve_many([game])[0].moves == next(solve_iter([game])).moves == ("wf",)
    assert klondike.difficulty([game, LOST]) == [klondike.difficulty(game), 1] == [0, 1]


def test_each_loss_comes_with_a_certificate_if_asked():
    positions = [LOST, WON, SLOW]
    results = solve_many(positions, max_states=STATES, certify=True)
    assert results.share == Share(1, 1, 1)
    assert str(klondike.verify(results[0].certificate)) == LOST
    assert [result.certificate for result in results[1:]] == [None, None]
    assert results.to_pandas()["certificate"][0] == results[0].certificate
    assert next(solve_iter(positions, certify=True)).certificate == results[0].certificate
    assert klondike.solve_deals([2], certify=True)[0].certificate
    assert solve_many([LOST])[0].certificate is None
    with pytest.raises(TypeError, match="certify must be True or False"):
        solve_many([LOST], certify="no")


def test_a_source_brings_its_rules():
    def rules(**given):
        return klondike.solve_deals(1, source="kpat", max_states=0, **given)[0].position.rules

    assert rules() == Rules(1)
    assert rules(draw=3) == Rules(3, None, False)
    assert rules(rules=Rules(3)) == Rules(3)


def test_results_in_words_and_as_data():
    results = solve_many([WON, LOST, klondike.deal(2)])
    assert results.describe().splitlines()[::2] == [
        "Under draw 1 with unlimited redeals: 1 winnable, 1 unwinnable, 0 unknown",
        "Under draw 3 with unlimited redeals: 0 winnable, 1 unwinnable, 0 unknown",
    ]
    assert "robar 3 sin límite" in results.describe("es")
    data = json.loads(json.dumps(klondike.solve_deals([2]).to_dict()))
    assert (data["deals"], data["share"]["unwinnable"]) == ([2], 1)
    assert data["results"][0]["position"] == str(klondike.deal(2))
