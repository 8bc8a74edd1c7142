"""Shortest wins beside pyksolve's `solve_minimal`, and the lines that short limits give.

Every search runs in a process of its own, under the same caps on CPU time and memory. Each row is
added to the --output file as it finishes, and a later run goes on from there. It needs POSIX.
"""

import argparse
import itertools
import multiprocessing
import resource
import signal
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import Any

import klondike
from klondike import _native
from resuming import keep_row, kept_rows

QUICK_SECONDS = 0.1
ATTEMPTS = 4

# The length of a line, whether it is called shortest, and the CPU seconds taken.
Run = dict[str, Any]


def finished(position: klondike.Position, moves: Any, proven: bool, seconds: float) -> Run:
    for move in moves:
        position = position.play(move)
    length = len(moves) if position.is_won else None
    return {"length": length, "proven": proven and position.is_won, "seconds": seconds}


def run_tidy(position: klondike.Position, _seconds: float, _memory: int) -> Run:
    line = klondike.solve(position).moves
    start = time.process_time()
    moves = _native.tidy(position, line)
    return finished(position, moves, False, time.process_time() - start) | {"raw": len(line)}


def run_shortest(position: klondike.Position, seconds: float, memory: int) -> Run:
    """The timeout is by the clock, so on a busy machine it is stretched to give the CPU time."""
    run, timeout = finished(position, (), False, seconds), seconds
    for _ in range(ATTEMPTS):
        start = time.process_time()
        result = klondike.shortest(position, timeout, max_memory=memory)
        used = time.process_time() - start
        if used <= 1.02 * seconds:
            run = finished(position, result.moves, result.proven_shortest, used)
            run["lower_bound"] = result.lower_bound
            if result.proven_shortest or used > 0.85 * seconds or result.seconds < 0.9 * timeout:
                break
        timeout *= 0.95 * seconds / used
    return run


def run_pyksolve(position: klondike.Position, seconds: float, memory: int) -> Run:
    from pyksolve.solver import Solitaire, SolveResult

    game = Solitaire()
    game.load_solitaire(klondike.write(position, "digits"))
    game.reset_game(position.draw)
    # It cannot be asked to stop. At either cap its process ends.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    start = time.process_time()
    signal.setitimer(signal.ITIMER_PROF, seconds)
    verdict = game.solve_minimal()
    signal.setitimer(signal.ITIMER_PROF, 0)
    used = time.process_time() - start
    is_solved = verdict in (SolveResult.SolvedMinimal, SolveResult.SolvedMayNotBeMinimal)
    moves = klondike.read_moves(position, game.moves_made(), "klondike-solver") if is_solved else ()
    return finished(position, moves, verdict == SolveResult.SolvedMinimal, used)


def apart(job: Callable[..., Run], position: klondike.Position, seconds: float, memory: int) -> Run:
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        try:
            return pool.submit(job, position, seconds, memory).result()
        except (BrokenProcessPool, MemoryError):
            return {"length": None, "proven": False, "seconds": seconds}


def positions(file: Path | None, draw: int) -> Iterator[klondike.Position]:
    if file is None:
        return (klondike.deal(number, draw=draw) for number in itertools.count())
    fields = (line.split("\t")[0] for line in file.read_text("utf-8").splitlines())
    return (klondike.Position(field) for field in fields if field.strip() not in ("", "position"))


def measure(options: argparse.Namespace) -> Iterator[dict[str, Run]]:
    jobs = {
        "tidy": (run_tidy, options.seconds),
        "shortest, 100 ms": (run_shortest, QUICK_SECONDS),
        "shortest": (run_shortest, options.seconds),
    } | ({} if options.alone else {"pyksolve": (run_pyksolve, options.seconds)})
    saved = dict(kept_rows(options.output))
    deals = positions(options.file, options.draw)
    winnable = (deal for deal in deals if klondike.solve(deal).verdict == "winnable")
    for position in itertools.islice(winnable, options.deals):
        row = {}
        for name, (job, seconds) in jobs.items():
            key = f"{position}, {name}, {seconds} s, {options.memory} MiB"
            if key not in saved:
                saved[key] = apart(job, position, seconds, options.memory << 20)
                keep_row(options.output, [key, saved[key]])
            row[name] = saved[key]
        yield row


def report(rows: list[dict[str, Run]]) -> None:
    best = [min(run["length"] for run in row.values() if run["length"] is not None) for row in rows]
    raw = statistics.mean(row["tidy"]["raw"] for row in rows)
    print(f"{len(rows)} deals; mean moves: {raw:.1f} from solve, {statistics.mean(best):.1f} best")
    print(f"{'':17} lines proven  over best  median s  longest s  total s")
    for name in rows[0]:
        runs = [row[name] for row in rows]
        ratios = [run["length"] / low for run, low in zip(runs, best, strict=True) if run["length"]]
        over = f"{statistics.mean(ratios) - 1:.2%}" if ratios else "-"
        seconds = [run["seconds"] for run in runs]
        print(
            f"{name:17} {len(ratios):5} {sum(run['proven'] for run in runs):6} {over:>10}",
            f"{statistics.median(seconds):9.4f} {max(seconds):10.4f} {sum(seconds):8.2f}",
        )
    if "pyksolve" in rows[0]:
        compare([(row["shortest"], row["pyksolve"]) for row in rows if row["shortest"]["proven"]])


def compare(pairs: list[tuple[Run, Run]]) -> None:
    gaps = [theirs["length"] - ours["length"] for ours, theirs in pairs if theirs["length"]]
    longer, shorter = sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps)
    print(f"on deals proven here, pyksolve's line is longer on {longer} and shorter on {shorter}")
    both = [(ours["seconds"], theirs["seconds"]) for ours, theirs in pairs if theirs["proven"]]
    if both:
        here, there = map(sum, zip(*both, strict=True))
        print(
            f"both prove {len(both)}: {here:.2f} s against {there:.2f} s, {there / here:.1f} times"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help="position lines, else numbered deals")
    parser.add_argument("--deals", type=int, default=100, help="how many winnable deals")
    parser.add_argument("--draw", type=int, choices=(1, 3), default=3, help="for numbered deals")
    parser.add_argument("--seconds", type=float, default=4, help="CPU time for each search")
    parser.add_argument("--memory", type=int, default=2048, help="MiB for each search")
    parser.add_argument("--alone", action="store_true", help="without pyksolve")
    parser.add_argument("--output", type=Path, help="a file that keeps the runs")
    options = parser.parse_args()
    if options.seconds <= 0 or options.deals <= 0:
        parser.error("--seconds and --deals must be above 0")
    rows = list(measure(options))
    if not rows:
        parser.error("no position can be won")
    report(rows)


if __name__ == "__main__":
    main()
