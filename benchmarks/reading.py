"""CPU time and memory of `read_each` on files of many deals. Run it under two builds to compare."""

import argparse
import json
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import klondike
from klondike import Position

# Each layout's header, and its line for a deal and its number.
LAYOUTS: dict[str, tuple[str, Callable[[Position, int], str]]] = {
    "position lines": ("", lambda deal, _: str(deal)),
    "labelled lines": ("", lambda deal, number: f"Deal {number}: {deal}"),
    "digit strings": ("Draw 3\n", lambda deal, _: klondike.write(deal, "digits")),
    "CSV of lines": ("n,position,draw\n", lambda deal, number: f"{number},{deal},3"),
    "CSV of digits": (
        "name,deal,draw\n",
        lambda deal, number: f"mine {number},{klondike.write(deal, 'digits')},3",
    ),
    "JSON results": (
        "",
        lambda deal, _: json.dumps({"position": str(deal), "verdict": "", "moves": ["w3"] * 99}),
    ),
    "Solvitaire JSON": ("", lambda deal, _: klondike.write(deal, "solvitaire")),
    "boards": ("", lambda deal, _: klondike.write(deal, "board") + "\n"),
}


def count_deals(path: Path) -> int:
    with path.open("rb") as file:
        return sum(isinstance(deal, Position) for _, deal in klondike.read_each(file))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100_000)
    parser.add_argument("--memory", action="store_true", help="trace the peak, in place of time")
    parser.add_argument("--only", nargs="+", choices=LAYOUTS, default=LAYOUTS, metavar="LAYOUT")
    args = parser.parse_args()
    deals = [klondike.deal(number) for number in range(min(args.deals, 500))]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "deals.txt"
        for name in args.only:
            header, spell = LAYOUTS[name]
            lines = [f"{spell(deal, number)}\n" for number, deal in enumerate(deals)]
            # A short reading first, so that imports are not timed.
            path.write_text(header + lines[0])
            count_deals(path)
            path.write_text(header + "".join(lines) * (args.deals // len(lines)))
            if args.memory:
                tracemalloc.start()
            start = time.process_time()
            count = count_deals(path)
            seconds, peak = time.process_time() - start, tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            cost = f"{peak / 1e6:6.2f} MB" if args.memory else f"{seconds:6.2f} s"
            print(f"{name:16} {count:9,} deals {cost}")


if __name__ == "__main__":
    main()
