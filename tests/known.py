"""Positions with known answers, and the rule options that tests go through."""

import csv
from pathlib import Path

import klondike

# Each is (draw, redeals).
RULES = [(draw, redeals) for draw in (3, 1) for redeals in (None, 2, 0)]
# Lost, after some tens of thousands of states.
HARD_LOSS = (
    "4S/8H:TD/AD7C:KC/JH2SJC:3H/JDKSQH9S:2D/8C4D4C3C6C:AS/4HTC6H6S2CTS:2H "
    "8SQC5CAH7D9C8DACQS5STHJS7SQDKD7H5H9D6DKH3D9H5D3S - - 3"
)
# Lost after millions of states. Given only a mebibyte, it outlasts any test; the next number does
# not. If the solver outgrows it, take the deal with the most states from a large survey.
ENDLESS_NUMBER, ENDLESS_RULES = 35_002_997, (2, 2)
ENDLESS = klondike.deal(ENDLESS_NUMBER, *ENDLESS_RULES)


def rows(name):
    """The rows of `data/NAME.tsv`, as dicts."""
    with (Path(__file__).parent / "data" / f"{name}.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))
