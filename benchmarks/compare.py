"""Times this build beside another on the same positions, in CPU time on one thread.

The builds take turns at a few positions each, so that a drift in the machine's speed falls on both.
It fails if any answer differs.
"""

import argparse
import csv
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import klondike

# Each row is a name, a call, how many deals, and the draw and redeals of each of its rule sets.
ROWS = [
    ("draw 3", "solve", 100_000, [(3, None)]),
    ("draw 1", "solve", 100_000, [(1, None)]),
    ("few redeals", "solve", 5000, [(1, 0), (1, 1), (2, 1), (2, 2), (3, 1), (3, 2)]),
    ("Vegas, draw 1", "most_home", 2000, [(1, 0)]),
    ("Vegas, draw 3", "most_home", 2000, [(3, 2)]),
]
SLOW = Path(__file__).with_name("slow.tsv")
POSITIONS_A_TURN = 100


def serve() -> None:
    """For each request on standard input, prints each position's answer and time."""
    for call, lines in map(json.loads, sys.stdin):
        search, answers = getattr(klondike, call), []
        for position in [*map(klondike.Position, lines)]:
            start = time.thread_time()
            result = search(position, None)
            seconds = time.thread_time() - start
            answer = result.verdict if call == "solve" else [result.cards, result.proven]
            answers.append((answer, seconds))
        print(json.dumps(answers), flush=True)


def start_build(python: str, environment: dict[str, str]) -> "subprocess.Popen[str]":
    command, pipe = [python, __file__, "--serve"], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment)


def measure(
    builds: "list[subprocess.Popen[str]]", call: str, lines: list[str]
) -> list[list[float]]:
    """Each build's time for each position."""
    times: list[list[float]] = [[] for _ in builds]
    for first in range(0, len(lines), POSITIONS_A_TURN):
        some, replies = lines[first : first + POSITIONS_A_TURN], []
        for build, kept in zip(builds, times, strict=True):
            assert build.stdin is not None
            assert build.stdout is not None
            print(json.dumps([call, some]), file=build.stdin, flush=True)
            answers, seconds = zip(*json.loads(build.stdout.readline()), strict=True)
            replies.append(answers)
            kept += seconds
        for line, ours, theirs in zip(some, *replies, strict=True):
            if ours != theirs:
                sys.exit(f"{call} gives {ours} here and {theirs} there for {line}")
    return times


def rows(first: int, share: float) -> Iterator[tuple[str, str, list[str]]]:
    for name, call, count, rule_sets in ROWS:
        numbers = range(first, first + max(1, round(count * share)))
        yield name, call, [str(klondike.deal(n, *rules)) for rules in rule_sets for n in numbers]
    with SLOW.open(encoding="utf-8") as file:
        for number, row in enumerate(csv.DictReader(file, delimiter="\t"), 1):
            yield f"slow {number}", row["call"], [row["position"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="an interpreter in which the other build is installed")
    parser.add_argument("--first", type=int, default=770_000_001, help="the first deal's number")
    parser.add_argument("--share", type=float, default=1, help="the part of the deals to run")
    parser.add_argument("--rows", nargs="+", default=[""], help="the starts of the rows' names")
    options = parser.parse_args()
    elsewhere = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    print("| Row | Call | Positions | Total | Other | Ratio | Median | Other | Ratio |")
    print("|---|---|" + "---:|" * 7)
    with (
        start_build(sys.executable, dict(os.environ)) as this,
        start_build(options.python, elsewhere) as other,
    ):
        for name, call, lines in rows(options.first, options.share):
            if name.startswith(tuple(options.rows)):
                times = measure([this, other], call, lines)
                (ours, theirs), (our, their) = map(sum, times), map(statistics.median, times)
                print(
                    f"| {name} | `{call}` | {len(lines):,}",
                    f"| {ours:.3f} s | {theirs:.3f} s | {ours / theirs:.2g}",
                    f"| {our * 1e6:,.1f} µs | {their * 1e6:,.1f} µs | {our / their:.2g} |",
                    flush=True,
                )


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else main()
