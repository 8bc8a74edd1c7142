"""What the benchmarks of advice and of the most cards home share: a resumable row for each deal."""

import argparse
import statistics
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import klondike
from resuming import keep_row, kept_rows


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--first", type=int, default=1, help="the first deal's number")
    parser.add_argument("--draw", type=int, default=3)
    parser.add_argument("--redeals", type=int)
    parser.add_argument("--no-return", action="store_true")
    parser.add_argument("--workers", type=int, default=2, help="threads")
    parser.add_argument("--output", type=Path, help="a file that keeps the games")


def rules_of(options: argparse.Namespace) -> klondike.Rules:
    return klondike.Rules(options.draw, options.redeals, not options.no_return)


def run(
    job: Callable[[int], Sequence[Any]], options: argparse.Namespace, settings: list[Any]
) -> list[Sequence[Any]]:
    """The row of each deal, which starts with its number. Those kept with `settings` are reused."""
    rows = {row[0]: row for kept, row in kept_rows(options.output) if kept == settings}
    numbers = range(options.first, options.first + options.games)
    with ThreadPoolExecutor(options.workers) as threads:
        for row in threads.map(job, [number for number in numbers if number not in rows]):
            rows[row[0]] = row
            keep_row(options.output, [settings, row])
    return [rows[number] for number in numbers]


def dollars(cards: Sequence[int]) -> str:
    """The mean Vegas result of games that ended with so many `cards` home, and its 95% interval."""
    results = [5 * count - 52 for count in cards]
    mean = statistics.fmean(results)
    margin = 1.96 * statistics.pstdev(results) / len(results) ** 0.5
    return f"Vegas: ${mean:.2f} a game (${mean - margin:.2f} to ${mean + margin:.2f})"


def percentiles(seconds: Sequence[float]) -> str:
    times = sorted(seconds)
    median, slow, slowest = (1000 * times[round(at * (len(times) - 1))] for at in (0.5, 0.99, 1))
    return f"median {median:.1f} ms, 99th percentile {slow:.0f} ms, most {slowest:.0f} ms"
