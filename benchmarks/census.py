"""The census: how many of Solvitaire's numbered deals can be won, under each set of rules.

It solves the rows that are named, or `all`, and prints them as Markdown. With no name, it prints
every row that --folder holds. Each row is a survey with its own file, so a run that was stopped
goes on, and larger budgets try the unknown deals again. Losses are certified: all those of the
published rows, and of the others those among the first 100,000 deals. It fails if the rows that it
prints contradict each other or the published counts.
"""

import argparse
import csv
import itertools
import math
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import klondike
from klondike import Rules, Share

MILLION = 1_000_000
SAMPLE = 100_000
STANDARD = "draw3", "draw1"
ROWS = {
    **{f"draw{draw}": Rules(draw) for draw in range(1, 8)},
    **{f"draw{draw}-no-return": Rules(draw, foundation_return=False) for draw in range(1, 8)},
    **{f"draw{draw}-redeals{count}": Rules(draw, count) for draw in (1, 3) for count in (2, 1, 0)},
}
# Blake and Gent, "The Winnability of Klondike Solitaire and Many Other Patience Games" (JAIR 85).
PUBLISHED = {
    "draw1": Share(904_226, 94_629, 1_145),
    "draw2": Share(885_476, 113_084, 1_440),
    "draw3": Share(819_371, 180_472, 157),
    "draw4": Share(693_296, 306_564, 140),
    "draw5": Share(534_329, 465_656, 15),
    "draw6": Share(358_539, 641_460, 1),
    "draw7": Share(237_786, 762_214, 0),
    "draw1-no-return": Share(901_702, 97_622, 676),
    "draw2-no-return": Share(882_409, 116_624, 967),
    "draw3-no-return": Share(815_114, 184_637, 249),
    "draw4-no-return": Share(687_198, 312_729, 73),
    "draw5-no-return": Share(526_376, 473_621, 3),
    "draw6-no-return": Share(349_817, 650_183, 0),
    "draw7-no-return": Share(229_522, 770_478, 0),
}
HEADING = """\
| Row | Deals | Won | Lost | Certified | Unknown | Share (95% interval) | Published | Gap |
|---|---:|---:|---:|---:|---:|---|---:|---:|"""


class Stage(NamedTuple):
    row: str
    deals: int
    certify: bool


def stages(names: list[str], deals: int) -> list[Stage]:
    """The most useful first, so that a run that is cut short has something for every row."""
    first = [Stage(name, deals, True) for name in STANDARD if name in names]
    others = [name for name in names if name not in STANDARD]
    samples = [Stage(name, min(deals, SAMPLE), True) for name in others]
    rest = [Stage(name, deals, name in PUBLISHED) for name in others if deals > SAMPLE]
    return first + samples + rest


def read_row(path: Path) -> tuple[list[str], int]:
    """The verdicts from deal 1 up to the first gap, and how many of them are certified losses.

    A gap is a hard deal, so to skip it would be a bias.
    """
    found, certified = {}, []
    with path.open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            if row["version"]:
                found[int(row["deal"])] = sys.intern(row["verdict"])
                if row.get("certified") == "yes":
                    certified.append(int(row["deal"]))
    verdicts = list(itertools.takewhile(bool, (found.get(n, "") for n in itertools.count(1))))
    return verdicts, sum(deal <= len(verdicts) for deal in certified)


def share_of(verdicts: list[str]) -> Share:
    return Share(*map(verdicts.count, ("winnable", "unwinnable", "unknown")))


def allows_all_of(loose: Rules, strict: Rules) -> bool:
    """Whether every win under `strict` is one under `loose`. Draw 1 can imitate any draw."""
    passes = [math.inf if rules.redeals is None else rules.redeals for rules in (loose, strict)]
    may_return = loose.foundation_return >= strict.foundation_return
    return loose.draw in (1, strict.draw) and passes[0] >= passes[1] and may_return


def contradictions(rows: dict[str, list[str]]) -> Iterator[str]:
    for loose, strict in itertools.permutations(rows, 2):
        if allows_all_of(ROWS[loose], ROWS[strict]):
            for number, pair in enumerate(zip(rows[loose], rows[strict], strict=False), 1):
                if pair == ("unwinnable", "winnable"):
                    yield f"deal {number} is won in {strict}, but lost in {loose}"
    for name in rows.keys() & PUBLISHED.keys():
        ours, theirs = share_of(rows[name][:MILLION]), PUBLISHED[name]
        if max(ours.winnable + theirs.unwinnable, ours.unwinnable + theirs.winnable) > MILLION:
            yield f"{name} does not fit the published counts"


def gap(share: Share, published: Share) -> str:
    """How far the share lies from the published one, in standard errors of a sample of its size."""
    error = math.sqrt(published.estimate * (1 - published.estimate) / share.total)
    return f"{(share.estimate - published.estimate) / error:+.1f}"


def table_row(name: str, share: Share, certified: int) -> list[str]:
    counts = share.total, share.winnable, share.unwinnable, certified, share.unknown
    low, high = share.interval
    cells = [f"`{name}`", *(f"{count:,}" for count in counts)]
    cells.append(f"{share.estimate:.2%} ({low:.2%} to {high:.2%})")
    if (published := PUBLISHED.get(name)) is None:
        return [*cells, "", ""]
    theirs = f"{published.winnable:,} / {published.unwinnable:,} / {published.unknown:,}"
    return [*cells, theirs, gap(share, published)]


def run(stage: Stage, path: Path, args: argparse.Namespace) -> None:
    began = time.process_time()
    share = klondike.survey(
        stage.deals,
        rules=ROWS[stage.row],
        source="solvitaire",
        output=path,
        workers=args.workers,
        max_states=args.max_states,
        max_memory=args.max_memory << 20,
        certify=stage.certify,
    ).share
    cost = time.process_time() - began
    print(f"{time.strftime('%X')} {stage.row}: {share!r}, {cost:.0f} s of CPU", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(["all", *ROWS]))
    parser.add_argument("--deals", type=int, default=MILLION, help="for each row")
    parser.add_argument("--max-states", type=int, default=150_000_000, help="for each deal")
    parser.add_argument("--max-memory", type=int, default=4096, help="in MiB, for all workers")
    parser.add_argument("--workers", type=int)
    parser.add_argument("--folder", type=Path, default=Path(".benchmarks/census"))
    args = parser.parse_args()
    if strange := [name for name in args.rows if name not in ("all", *ROWS)]:
        parser.error(f"there is no row {strange[0]!r}: choose from all, {', '.join(ROWS)}")
    names = [name for name in ROWS if {name, "all"} & set(args.rows)]
    args.folder.mkdir(parents=True, exist_ok=True)
    paths = {name: args.folder / f"{name}.csv" for name in ROWS}

    for stage in stages(names, args.deals):
        run(stage, paths[stage.row], args)

    print(HEADING)
    rows = {}
    for name in names or ROWS:
        verdicts, certified = read_row(paths[name]) if paths[name].exists() else ([], 0)
        if verdicts:
            rows[name] = verdicts
            print("|", " | ".join(table_row(name, share_of(verdicts), certified)), "|")
    sys.exit("\n".join(contradictions(rows)) or 0)


if __name__ == "__main__":
    main()
