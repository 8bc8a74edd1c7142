"""Feeds damaged files to `read_each` under a memory cap, and prints each crash or slow reading.

The files are the tests' samples, cut, spliced, repeated and recoded. A seed repeats its run.
"""

import argparse
import random
import resource
import sys
import time
import warnings
from pathlib import Path

import klondike

DATA = Path(__file__).parent.parent / "tests" / "data"
PIECES = [
    *"/:-?#<>[]{}\"',;|@() \t\r\n\0\x1b019TKcH♠ß²٣４",
    *["??", "==>", "null", "//", "1e999", "Draw 1", "Vegas", "no-return", "Game: ", "Talon: "],
    *["deal,draw\n", '{"deal":', '"rules":', '"columns":', '"data":', "position score\n", "\n0:"],
]
OPTIONS: list[dict[str, object]] = [
    {},
    {},
    {"draw": 1},
    {"source": "pysol"},
    {"source": "kpat", "order": "dealt"},
]
# CPU seconds for a file, and for each megabyte of it.
SLOW_BASE, SLOW_RATE = 0.5, 30


def damaged(samples: list[bytes], chance: random.Random) -> bytes:
    data = chance.choice(samples)
    for _ in range(chance.randint(1, 6)):
        start = chance.randint(0, len(data))
        end = start + chance.choice([0, 0, 1, 2, 3, 30, 300])
        other = chance.choice(samples)
        at = chance.choice([0, chance.randrange(len(other))])
        new = chance.choice([chance.choice(PIECES).encode(), other[at : at + 200], data[start:end]])
        times = chance.choices([0, 1, 2, 50, 3000], [100, 400, 100, 10, 1])[0]
        data = data[:start] + new * times + data[end:]
    return data.decode(errors="replace").encode("utf-16") if chance.random() < 0.02 else data


def check(data: bytes, options: dict[str, object]) -> None:
    start = time.process_time()
    for _, found in klondike.read_each(data, **options):  # type: ignore[arg-type]
        if isinstance(found, klondike.InvalidPosition):
            for message in (found.describe("en"), found.describe("es")):
                assert message.isprintable(), message
                assert len(message) < 1500, message
        else:
            assert klondike.Position(str(found)) == found
    seconds = time.process_time() - start
    assert seconds < SLOW_BASE + SLOW_RATE * len(data) / 1e6, f"{seconds:.1f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=600, help="of CPU (default: 600)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--mebibytes", type=int, default=512, help="the cap (default: 512)")
    args = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_AS, (args.mebibytes << 20,) * 2)
    warnings.simplefilter("ignore", UserWarning)
    paths = [path for name in ("inputs", "intent") for path in sorted((DATA / name).iterdir())]
    samples, chance = [path.read_bytes() for path in paths], random.Random(args.seed)
    count = failures = 0
    while time.process_time() < args.seconds:
        data, options = damaged(samples, chance), chance.choice(OPTIONS)
        count += 1
        try:
            check(data, options)
        except Exception as error:
            failures += 1
            Path(name := f"fuzz-{args.seed}-{count}.bin").write_bytes(data)
            print(f"{name} {options}: {error!r:.200}", flush=True)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
    print(f"{count:,} files, {failures} failures, {peak} MiB at most")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
