import concurrent.futures
import itertools
import json
import multiprocessing
import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing, suppress

import psutil
import pytest
from distributed import Client, LocalCluster

from batch.support import (
    LITTLE_MEMORY,
    LOST,
    SLOW,
    WON,
    deals,
    file_rows,
    line_count,
    needs_signals,
    once,
    press_ctrl_c,
    run,
    started,
    timeless,
    wait_until,
)
from klondike import Share, cli, solve_iter, solve_many, survey
from klondike.batch import scheduler

STATES = 300


class Recording(ThreadPoolExecutor):
    """Keeps each task's chunk and future, and fails from task number `limit` on."""

    def __init__(self, workers, limit=None):
        super().__init__(workers)
        self.chunks, self.futures, self.limit = [], [], limit

    def submit(self, function, job, first, chunk, *rest):
        if self.limit is not None and len(self.chunks) >= self.limit:
            function = divmod
        self.chunks.append(chunk)
        self.futures.append(super().submit(function, job, first, chunk, *rest))
        return self.futures[-1]


def local_cluster(workers, **options):
    # With no dashboard, the scheduler still opens an HTTP port: this keeps that on loopback too.
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        scheduler_port=0,
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        **options,
    )


@pytest.fixture(scope="module")
def client():
    with local_cluster(2) as cluster, Client(cluster, set_as_default=False) as client:
        yield client


def assert_same_as_threads(executor, tmp_path):
    positions = deals(120)
    expected = timeless(solve_many(positions, max_states=STATES))
    assert timeless(solve_many(positions, executor=executor, max_states=STATES)) == expected
    assert timeless(solve_iter(iter(positions), 2, executor, max_states=STATES)) == expected
    assert solve_many([LOST], executor=executor, certify=True)[0].certificate.startswith("klondike")
    options = {"max_states": STATES, "certify": True}
    survey(150, 1, 2, output=tmp_path / "tasks.csv", executor=executor, **options)
    survey(150, 1, 2, output=tmp_path / "threads.csv", **options)
    assert file_rows(tmp_path / "tasks.csv") == file_rows(tmp_path / "threads.csv")


def test_a_thread_pool(tmp_path):
    with ThreadPoolExecutor(3) as executor:
        assert_same_as_threads(executor, tmp_path)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_process_pool(method, tmp_path):
    with ProcessPoolExecutor(2, multiprocessing.get_context(method)) as executor:
        assert_same_as_threads(executor, tmp_path)


def test_items_behind_a_slow_one_go_to_other_tasks(monkeypatch):
    monkeypatch.setattr(scheduler, "TASK_SECONDS", 0)
    positions = [WON] * 200 + [SLOW] * 2 + [LOST] * 40
    with Recording(2) as executor:
        results = solve_many(positions, executor=executor, timeout=0.3, max_memory=LITTLE_MEMORY)
    assert [str(result.position) for result in results] == list(map(str, positions))
    assert results.share == Share(200, 40, 2)
    assert sum(map(len, executor.chunks)) > len(positions)
    assert sum(len(future.result()) for future in executor.futures) == len(positions)


def test_ctrl_c_keeps_results_and_stops_the_tasks():
    with Recording(2) as executor:
        source = itertools.chain([SLOW], itertools.repeat(WON, 500_000))
        interrupt = once(lambda: len(executor.chunks) > 20, press_ctrl_c)
        with pytest.raises(KeyboardInterrupt) as caught, interrupt:
            solve_many(source, 2, executor, max_memory=LITTLE_MEMORY)
    assert executor.futures[0].result() == {}
    assert caught.value.results[0].verdict == "unknown"
    assert caught.value.results.share.winnable >= 16


def test_ctrl_c_is_never_raised_inside_the_executor():
    class Interrupting(Recording):
        def submit(self, *call):
            press_ctrl_c()
            return super().submit(*call)

    with Interrupting(1) as executor, pytest.raises(KeyboardInterrupt):
        solve_many([WON], executor=executor)
    assert len(executor.futures) == 1


def test_a_failed_task_raises_with_what_was_finished():
    with Recording(1, limit=5) as executor, pytest.raises(TypeError, match="divmod") as caught:
        solve_many([WON] * 50, executor=executor)
    assert caught.value.results.share == Share(5, 0, 0)


def test_dask(client, tmp_path):
    assert_same_as_threads(client.get_executor(), tmp_path)
    with pytest.raises(TypeError, match=r"pass client\.get_executor\(\)"):
        solve_many([WON], executor=client)


def test_closing_a_stream_on_dask_logs_no_traceback(client, caplog):
    for _ in range(2):
        with closing(solve_iter(itertools.repeat(WON), 16, client.get_executor())) as stream:
            next(stream)
    client.submit(int).result()
    assert [record.getMessage() for record in caplog.records if record.exc_info] == []


def test_ctrl_c_stops_the_tasks_of_a_cluster_in_this_process():
    cluster = local_cluster(1, processes=False, protocol="tcp")
    with cluster, Client(cluster, set_as_default=False) as client:
        (worker,) = cluster.workers.values()
        interrupt = once(lambda: worker.state.executing_count, press_ctrl_c)
        with pytest.raises(KeyboardInterrupt), interrupt:
            solve_many([SLOW] * 4, executor=client.get_executor(), max_memory=LITTLE_MEMORY)
        # The worker has one thread, so this runs only if every search has ended.
        assert client.submit(int, "7").result(60) == 7


@needs_signals
def test_ctrl_c_at_a_terminal_stops_the_tasks_of_a_process_pool():
    program = f"""
import concurrent.futures, klondike
with concurrent.futures.ProcessPoolExecutor(1) as executor:
    positions = [{WON!r}, {str(SLOW)!r}]
    for result in klondike.solve_iter(positions, executor=executor, max_memory=1 << 20):
        print(result.verdict, flush=True)
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", program], process_group=0, **pipes) as process:
        try:
            assert process.stdout.readline() == "winnable\n"
            children = psutil.Process(process.pid).children(recursive=True)

            def seconds_spent():
                return sum(child.cpu_times().user for child in children)

            searching = seconds_spent() + 0.1
            wait_until(lambda: seconds_spent() > searching)
            os.killpg(process.pid, signal.SIGINT)
            assert "KeyboardInterrupt" in process.communicate(timeout=60)[1]
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def test_subinterpreters_are_refused():
    stand_in = type("InterpreterPoolExecutor", (ThreadPoolExecutor,), {})
    kind = getattr(concurrent.futures, "InterpreterPoolExecutor", stand_in)
    with kind(1) as executor, pytest.raises(TypeError, match="does not load in a subinterpreter"):
        solve_many([WON], executor=executor)


def test_scheduler_option(client):
    where = "--scheduler", client.scheduler.address
    words = "survey", "--deals", 40, "--max-states", STATES
    assert run(*words, *where).stdout == run(*words).stdout != ""
    done = run("solve", "--json", *where, stdin=f"{WON}\n{LOST}\n")
    assert [json.loads(line)["moves"] for line in done.stdout.splitlines()] == [["d", "wf"], []]
    assert (done.returncode, done.stderr) == (0, "")


@needs_signals
def test_ctrl_c_on_a_cluster_leaves_no_task(client, tmp_path):
    path = tmp_path / "survey.csv"
    words = "--scheduler", client.scheduler.address, "--output", path, "--max-states", STATES
    with started("survey", "--deals", 10**12, *words) as process:
        wait_until(lambda: line_count(path) > 5)
        process.send_signal(signal.SIGINT)
        errors = process.communicate(timeout=120)[1]
    assert (process.returncode, errors) == (
        130,
        "klondike: interrupted: the same command resumes\n",
    )
    wait_until(lambda: not any(client.processing().values()))


@needs_signals
def test_a_dask_worker_killed_mid_run_loses_nothing(client, tmp_path):
    path, count = tmp_path / "dask.csv", 8000
    address, victim = next(iter(client.run(os.getpid).items()))
    rows_at_kill = []

    def kill():
        os.kill(victim, signal.SIGKILL)
        rows_at_kill.append(line_count(path))

    with once(lambda: line_count(path) > 50 and client.processing()[address], kill):
        survey(count, output=path, workers=4, executor=client.get_executor(), max_states=STATES)
    assert rows_at_kill[0] < count
    survey(count, output=tmp_path / "threads.csv", max_states=STATES)
    assert file_rows(path) == file_rows(tmp_path / "threads.csv")


def test_a_cluster_that_goes_away_is_reported(tmp_path, monkeypatch):
    monkeypatch.setenv("DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT", "3s")
    path = tmp_path / "survey.csv"
    with closing(local_cluster(1)) as cluster:
        words = "--scheduler", cluster.scheduler_address, "--output", path, "--max-states", 9
        with started("survey", "--deals", 10**12, *words) as process:
            wait_until(lambda: line_count(path) > 5)
            cluster.close()
            errors = process.communicate(timeout=120)[1]
    assert process.returncode == 2
    assert "klondike: the cluster at tcp://127.0.0.1:" in errors
    assert survey(5, output=path, max_states=9).share.total == 5


def test_a_port_with_no_scheduler_is_reported(monkeypatch):
    monkeypatch.setenv("DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT", "200ms")
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{held.getsockname()[1]}"
        done = run("survey", "--deals", 1, "--scheduler", address)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith(f"klondike: the cluster at {address} failed: ")


@pytest.mark.parametrize(("address", "cause"), [(" ", "an address"), ("tcp://127.0.0.1:1", "Dask")])
def test_a_scheduler_needs_an_address_and_dask(monkeypatch, capsys, address, cause):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert cli.main(["survey", "--deals", "1", "--scheduler", address]) == 2
    assert f"--scheduler needs {cause}" in capsys.readouterr().err
