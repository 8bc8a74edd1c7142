"""Files that invite a verdict on the wrong game, each with what `klondike solve` must do."""

import csv
import json
from pathlib import Path

import pytest

from klondike.cli import main

FOLDER = Path(__file__).parent.parent / "data" / "intent"
with (FOLDER / "expected.tsv").open(encoding="utf-8") as table:
    ROWS = list(csv.DictReader(table, delimiter="\t"))

# The cause and the flag that each refusal names. The "either" rows that are not here are read.
REFUSALS = {
    "title-prose.txt": ("'Harder than draw 1' on line 1", "--draw"),
    "title-one-card.txt": ("'1-card Klondike' on line 1", "--draw"),
    "numbers.txt": ("line 2: 'Game: 5'", "--source"),
    "score-column.txt": ("'position score'", "--redeals"),
    "passes-played.csv": ("'passes'", "--redeals"),
    "draw1-false.csv": ("'draw1'", "--draw"),
    "merged-cells.csv": ("line 3: the cell for 'draw' is blank", "--draw"),
    "line-and-flag.txt": ("says draw 3, but you asked for draw 1", "--draw"),
    "cards.txt": ("52 cards", "--order"),
}


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['file']} {row['options']}")
def test_expected(row, capsys):
    options = row["options"].split()
    status = main(["solve", str(FOLDER / row["file"]), *options, "--json", "--max-states", "9"])
    out, err = capsys.readouterr()
    solved = [json.loads(line)["position"] for line in out.splitlines()]
    expected = row["positions"].split(";") if row["positions"] else []
    if row["must"] == "read" or row["file"] not in REFUSALS:
        assert (status, solved, err) == (0, expected, "")
    else:
        assert (status, solved) == (2, expected[: len(solved)])
        assert all(words in err for words in REFUSALS[row["file"]]), err
