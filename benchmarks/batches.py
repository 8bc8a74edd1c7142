"""Measures batches: how throughput grows with threads, and memory with size."""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial

import klondike

# Each runs in a new process, with `deals` and `options` defined.
STREAMS = {
    "survey": "klondike.survey(deals, output='deals.csv', **options)",
    "solve_iter": "for _ in klondike.solve_iter(map(klondike.deal, range(deals)), **options): pass",
}
PEAK = "import resource; print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"


def timed(job: Callable[[], object]) -> tuple[float, float]:
    """Wall seconds, and the CPU seconds of the calling thread, which no worker can take over."""
    wall, own = time.perf_counter(), time.thread_time()
    job()
    return time.perf_counter() - wall, time.thread_time() - own


def peak_mebibytes(statement: str, deals: int, options: dict[str, int]) -> float:
    program = f"import klondike\ndeals, options = {deals}, {options}\n{statement}\n{PEAK}"
    with tempfile.TemporaryDirectory() as folder:
        printed = subprocess.check_output([sys.executable, "-c", program], cwd=folder)
    return int(printed) / (2**20 if sys.platform == "darwin" else 2**10)


def report_throughput(args: argparse.Namespace) -> None:
    positions = [klondike.deal(number) for number in range(1, args.deals + 1)]
    calls = {
        "solve_many": partial(klondike.solve_many, positions),
        "survey": partial(klondike.survey, args.deals),
    }
    print(f"| Call | 1 thread | {args.workers} threads | Ratio | Python's time for each deal |")
    print("|---|---:|---:|---:|---:|")
    for name, call in calls.items():
        call = partial(call, max_states=args.max_states, progress=False)
        runs = [
            [timed(partial(call, workers=workers)) for workers in (1, args.workers)]
            for _ in range(args.repeats)
        ]
        (one, _), (many, own) = map(min, zip(*runs, strict=True))
        each = own / args.deals * 1e6
        print(f"| `{name}` | {one:.2f} s | {many:.2f} s | {one / many:.2f} | {each:.1f} µs |")


def report_memory(args: argparse.Namespace) -> None:
    sizes = args.deals, 10 * args.deals
    options = {"workers": args.workers, "max_states": args.max_states}
    print(f"| Peak memory | {sizes[0]:,} deals | {sizes[1]:,} deals | Ratio |")
    print("|---|---:|---:|---:|")
    for name, statement in STREAMS.items():
        small, large = (peak_mebibytes(statement, deals, options) for deals in sizes)
        print(f"| `{name}` | {small:.1f} MiB | {large:.1f} MiB | {large / small:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    reports = {"throughput": report_throughput, "memory": report_memory}
    parser.add_argument("what", choices=reports, help="memory: not on Windows")
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--max-states", type=int, default=1_000_000)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--repeats", type=int, default=3, help="the best is taken")
    args = parser.parse_args()
    reports[args.what](args)


if __name__ == "__main__":
    main()
