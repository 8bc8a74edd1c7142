"""Times the solver beside its peers on the same deals, one solver at a time, on one thread.

A deal that reaches a cap counts as undecided, at the time that it used. With --output, each answer
is kept as it arrives, and a later run goes on from there. It needs Linux.
"""

import argparse
import json
import math
import os
import re
import resource
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import klondike
from resuming import kept_rows

ENGINES = Path(__file__).with_name("engines.py")


class Answer(NamedTuple):
    verdict: str
    states: int
    seconds: float
    # The process's peak so far, in MiB.
    memory: float


def peak_memory(pid: int) -> float:
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) / 1024 if found else 0.0


def ask(command: list[str], lines: list[str], memory: int) -> Iterator[Answer]:
    """The answers of one process. If the memory cap ends it, its last deal is undecided."""
    with tempfile.TemporaryFile("w+") as questions:
        print(*lines, sep="\n", file=questions)
        questions.seek(0)
        process = subprocess.Popen(command, stdin=questions, stdout=subprocess.PIPE)
    resource.prlimit(process.pid, resource.RLIMIT_AS, (memory, memory))
    used, count = 0.0, 0
    with process:
        for reply in map(json.loads, process.stdout):
            used, count = used + reply["seconds"], count + 1
            peak = peak_memory(process.pid)
            yield Answer(reply["verdict"], reply["states"], reply["seconds"], peak)
        _, status, usage = os.wait4(process.pid, 0)
    if count < len(lines):
        if not os.WIFSIGNALED(status):
            sys.exit(f"{shlex.join(command)} ended without an answer for {lines[count]}")
        yield Answer("unknown", 0, usage.ru_utime + usage.ru_stime - used, usage.ru_maxrss / 1024)


def measure(command: list[str], lines: list[str], memory: int, file: Path) -> list[Answer]:
    answers = {line: Answer(*answer) for line, answer in kept_rows(file)}
    with file.open("a", encoding="utf-8", buffering=1) as rows:
        while left := [line for line in lines if line not in answers]:
            for answer, line in zip(ask(command, left, memory), left, strict=False):
                answers[line] = answer
                print(json.dumps([line, answer]), file=rows)
    return [answers[line] for line in lines]


def duration(seconds: float) -> str:
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    return f"{float(f'{seconds * scale:.3g}'):g} {unit}"


def summary(name: str, answers: list[Answer]) -> list[str]:
    times = sorted(answer.seconds for answer in answers)
    cells = [name, f"{len(answers):,}", duration(sum(times))]
    cells += [duration(times[round(part * (len(times) - 1))]) for part in (0.5, 0.9, 0.99, 1)]
    return [*cells, f"{sum(answer.states for answer in answers):,}"]


def times_by_fifth(theirs: list[Answer], ours: list[Answer]) -> Iterator[tuple[float, float]]:
    """The two times for each fifth of the deals. A deal is as difficult as the product of its two
    times, which favours neither solver."""
    pairs = [(one.seconds, other.seconds) for one, other in zip(theirs, ours, strict=True)]
    pairs.sort(key=math.prod)
    for fifth in range(5):
        if some := pairs[len(pairs) * fifth // 5 : len(pairs) * (fifth + 1) // 5]:
            yield sum(pair[0] for pair in some), sum(pair[1] for pair in some)


def report(results: dict[str, list[Answer]]) -> None:
    print("| Solver | Deals | Total | Median | 90th | 99th | Longest | States |")
    print("|---|" + "---:|" * 7)
    for name, answers in results.items():
        print("|", " | ".join(summary(name, answers)), "|")
        for verdict in klondike.Verdict:
            if some := [answer for answer in answers if answer.verdict == verdict]:
                print("|", " | ".join(summary(f"… {verdict}", some)), "|")
    ours = results["klondike"]
    print()
    for name, answers in results.items():
        ratio = sum(answer.seconds for answer in answers) / sum(answer.seconds for answer in ours)
        fifths = (f"{theirs / our:.3g}" for theirs, our in times_by_fifth(answers, ours))
        pairs = ({a.verdict, b.verdict} for a, b in zip(answers, ours, strict=True))
        print(
            f"{name}: {ratio:.1f} times our total,",
            f"{sum(answer.verdict == 'unknown' for answer in answers)} undecided,",
            f"{sum(pair == {'winnable', 'unwinnable'} for pair in pairs)} against our verdict,",
            f"peak memory {max(answer.memory for answer in answers):.0f} MiB.",
            f"By fifths, easiest first: {', '.join(fifths)} times ours",
        )


def plot(results: dict[str, list[Answer]], file: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 3.6), layout="constrained")
    axes = figure.subplots()
    for name, answers in results.items():
        times = sorted(answer.seconds for answer in answers if answer.verdict != "unknown")
        shares = [100 * count / len(answers) for count in range(1, len(times) + 1)]
        axes.step(times, shares, where="post", label=name)
    axes.set(xscale="log", xlabel="CPU seconds for each deal", ylabel="Deals decided (%)")
    axes.set(ylim=(0, 101))
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    figure.savefig(file, dpi=110)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help="positions, else numbered deals")
    parser.add_argument("--deals", type=int, default=1000, help="how many numbered deals")
    parser.add_argument("--first", type=int, default=1, help="the first deal's number")
    parser.add_argument("--draw", type=int, default=3, help="for numbered deals")
    parser.add_argument("--redeals", type=int, help="for numbered deals")
    parser.add_argument("--max-states", type=int, default=20_000_000, help="for our solver")
    parser.add_argument("--pyksolve", type=int, metavar="MAX_STATES", help="measure it too")
    parser.add_argument(
        "--peer", nargs=2, action="append", default=[], metavar=("NAME", "COMMAND"),
        help="a command as engines.py describes, which caps its own states",
    )  # fmt: skip
    parser.add_argument("--memory", type=int, default=4096, help="MiB for each solver")
    parser.add_argument("--output", type=Path, help="a folder that keeps the answers")
    parser.add_argument("--plot", type=Path, help="a picture of the share decided against time")
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    if options.file:
        deals = [deal for _, deal in klondike.read_each(options.file.read_bytes())]
    else:
        numbers = range(options.first, options.first + options.deals)
        deals = [klondike.deal(number, options.draw, options.redeals) for number in numbers]
    own = [sys.executable, str(ENGINES)]
    commands = {"klondike": [*own, "klondike", str(options.max_states)]}
    commands |= {name: shlex.split(command) for name, command in options.peer}
    if options.pyksolve:
        commands["pyksolve"] = [*own, "pyksolve", str(options.pyksolve)]
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.output or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        lines = [str(klondike.Position(deal)) for deal in deals]
        results = {
            name: measure(command, lines, options.memory << 20, folder / f"{name}.jsonl")
            for name, command in commands.items()
        }
    report(results)
    if options.plot:
        plot(results, options.plot)


if __name__ == "__main__":
    main()
