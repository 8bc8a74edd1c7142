import importlib.util
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import klondike

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


def script(name):
    spec = importlib.util.spec_from_file_location(name, BENCHMARKS / f"{name}.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


def table(file, *words):
    command = [sys.executable, BENCHMARKS / file, "--deals", "5", "--max-states", "200", *words]
    env = os.environ | {"PYTHONUTF8": "1"}
    lines = subprocess.check_output(command, encoding="utf-8", env=env).splitlines()
    return [line.strip("| ").split(" | ") for line in lines if line.startswith("| ")][1:]


def test_the_census_resumes_retries_and_stops_at_a_gap(tmp_path):
    def census(*words):
        return table("census.py", "--folder", tmp_path, *words)

    census("draw3", "draw1-redeals0", "--max-states", "0")
    assert [row[:6] for row in census()] == [
        ["`draw3`", "5", "0", "0", "0", "5"],
        ["`draw1-redeals0`", "5", "0", "0", "0", "5"],
    ]
    share = klondike.survey(5, source="solvitaire", max_states=200, certify=True).share
    counts = [share.winnable, share.unwinnable, share.unwinnable, share.unknown]
    assert census("draw3")[0][2:6] == list(map(str, counts))
    path = tmp_path / "draw3.csv"
    path.write_text(re.sub(r"(?m)^3,.*\n", "", path.read_text()))
    assert census()[0][1] == "2"


def test_the_census_certifies_all_published_rows_and_a_sample_of_the_others():
    assert script("census").stages(["draw1-redeals0", "draw2", "draw3"], 300_000) == [
        ("draw3", 300_000, True),
        ("draw1-redeals0", 100_000, True),
        ("draw2", 100_000, True),
        ("draw1-redeals0", 300_000, False),
        ("draw2", 300_000, True),
    ]


def test_the_census_fails_if_a_freer_game_loses_what_a_stricter_one_wins(tmp_path):
    header = "deal,verdict,version\n"
    (tmp_path / "draw3.csv").write_text(header + "1,winnable,2\n2,unwinnable,2\n")
    (tmp_path / "draw3-no-return.csv").write_text(header + "1,unwinnable,2\n2,winnable,2\n")
    command = [sys.executable, BENCHMARKS / "census.py", "--folder", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr == "deal 2 is won in draw3-no-return, but lost in draw3\n"


def test_the_census_is_held_against_the_published_counts():
    census = script("census")
    assert list(census.contradictions({"draw3": ["winnable"] * 819_528})) == []
    for verdicts in (["winnable"] * 819_529, ["unwinnable"] * 180_630):
        found = list(census.contradictions({"draw3": verdicts}))
        assert found == ["draw3 does not fit the published counts"]
    # By hand: (0.8 - 0.81945) over the root of 0.81945 * 0.18055 / 10,000.
    assert census.table_row("draw3", klondike.Share(8000, 2000, 0), 0)[-1] == "-5.1"


@pytest.mark.parametrize(
    ("lost_in", "won_in", "is_fault"),
    [
        ("draw1", "draw7", True),
        ("draw7", "draw1", False),
        ("draw2", "draw4", False),
        ("draw3", "draw3-redeals2", True),
        ("draw3-redeals1", "draw3-redeals2", False),
        ("draw1-no-return", "draw3", False),
    ],
)
def test_the_census_knows_which_rules_are_freer(lost_in, won_in, is_fault):
    rows = {lost_in: ["unwinnable"], won_in: ["winnable"]}
    assert any(script("census").contradictions(rows)) is is_fault


def test_batches_compares_what_it_says(monkeypatch, capsys):
    """The clock is a stand-in, on which a second thread halves the time."""
    batches = script("batches")

    def timed(job):
        job()
        return 6 / job.keywords["workers"], 5e-4

    monkeypatch.setattr(batches, "timed", timed)
    monkeypatch.setattr(sys, "argv", ["", "throughput", "--deals", "5", "--repeats", "1"])
    batches.main()
    assert "| `survey` | 6.00 s | 3.00 s | 2.00 | 100.0 µs |" in capsys.readouterr().out


@pytest.mark.skipif(os.name == "nt", reason="the peak comes from the resource module")
def test_batches_measures_memory_in_mebibytes():
    rows = table("batches.py", "memory")
    assert [row[0] for row in rows] == ["`survey`", "`solve_iter`"]
    for _, *sizes, ratio in rows:
        small, large = (float(size.removesuffix(" MiB")) for size in sizes)
        assert 5 < small < 200
        assert float(ratio) == pytest.approx(large / small, abs=0.02)
