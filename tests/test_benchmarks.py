"""The benchmarks, at toy sizes."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

BENCHMARKS = Path(__file__).parent.parent / "benchmarks"


def run(script, *words):
    command = [sys.executable, BENCHMARKS / script, *words]
    return subprocess.check_output(command, encoding="utf-8", env=os.environ | {"PYTHONUTF8": "1"})


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark needs Linux")
def test_the_solver_benchmark_measures_peers_and_resumes(tmp_path):
    capped = shlex.join([sys.executable, str(BENCHMARKS / "engines.py"), "klondike", "0"])
    dying = shlex.join([sys.executable, "-c", "import os; os.kill(os.getpid(), 9)"])
    words = ["--deals", "4", "--peer", "capped", capped, "--peer", "dying", dying]
    words += ["--output", tmp_path / "kept", "--plot", tmp_path / "plot.png"]
    printed = run("solver.py", *words)
    assert "klondike: 1.0 times our total, 0 undecided" in printed
    assert printed.count("4 undecided") == 2
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
    assert run("solver.py", *words) == printed


@pytest.mark.skipif(os.name != "posix", reason="the other build is a shell script")
def test_a_build_is_compared_with_another(tmp_path):
    other = tmp_path / "python"
    words = ["env", f"PYTHONPATH={os.pathsep.join(sys.path)}", sys.executable]
    other.write_text(f'#!/bin/sh\nexec {shlex.join(words)} "$@"', encoding="utf-8")
    other.chmod(0o755)
    printed = run("compare.py", other, "--share", "0.001", "--rows", "draw 3", "Vegas", "slow 2")
    positions = [line.split(" | ")[2] for line in printed.splitlines()[2:]]
    assert positions == ["100", "2", "2", "1"]


@pytest.mark.parametrize(
    "command", ["advice.py --samples 4", "advice.py --goal cards --redeals 2", "most_home.py"]
)
def test_the_benchmarks_of_whole_games_resume(command, tmp_path):
    words = [*command.split(), "--games", "3", "--output", tmp_path / "games.jsonl"]
    printed = run(*words)
    assert " of 3" in printed
    assert run(*words) == printed


@pytest.mark.parametrize(("measure", "deals"), [("explain", 30), ("outcomes", 2), ("careless", 1)])
def test_the_benchmarks_of_analysis_resume(measure, deals, tmp_path):
    kept = tmp_path / "kept.jsonl"
    first, again = (run("analysis.py", measure, f"--deals={deals}", "--output", kept) for _ in "12")
    assert "median" in first
    assert again == first
    assert len(kept.read_text("utf-8").splitlines()) == deals


def test_the_benchmark_of_a_game_times_each_call():
    printed = run("game.py", "--games", "2", "--moves", "100")
    assert (printed.count("median"), printed.count("memory")) == (8, 2)


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks need Linux")
def test_the_reader_is_timed_and_fuzzed():
    assert run("reading.py", "--deals", "20").count("20 deals") == 8
    assert " 0 failures" in run("fuzz_reader.py", "--seconds", "2")
