"""Files of the kinds that people bring, and everything that we write ourselves."""

import contextlib
import json
import re
import textwrap

import pandas as pd
import pytest

import klondike
from format_samples import (
    CARD_LIST,
    DIGITS,
    FRESH,
    FRESH_BOARD,
    INPUTS,
    PLAYED,
    SOLVITAIRE,
    outcomes,
)
from klondike import Rules, deal

pytestmark = pytest.mark.filterwarnings("error")

PRINTED_TABLE = """\
--- Foundations ---------
[]\t[]\t[]\t[]
--- Tableau Piles -------
4D\t##\t##\t##\t##\t##\t##
\t4C\t##\t##\t##\t##\t##
\t\t\t\t\t5C\t##
\t\t\t\t\t\tKD
--- Stock | Waste -------
TH\t[]
8D
7H
"""
UNKNOWN = (INPUTS / "unknown-layout.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "positions", "warning"),
    [
        ("redeals-column.csv", [deal(n, 3, 0) for n in (2, 3, 4)], None),
        ("redeals-title.txt", [deal(3, 3, 0)], None),
        ("draw-as-float.csv", [deal(n, 1) for n in (2, 3, 4)], None),
        ("deal-and-draw.csv", [deal(n, 1) for n in (2, 3, 4)], None),
        ("hash-in-cell.csv", [deal(n) for n in (2, 3, 4)], None),
        ("hash-in-label.txt", [deal(n) for n in (2, 3, 4)], None),
        ("indented-result.json", [deal(2)], None),
        ("saved-game.json", [deal(7, kind="house").play("6f").play("d")], None),
        ("wrapped-line.txt", [deal(2)], None),
        ("spanish-suits.txt", [deal(2)], "suits are read as Spanish"),
        ("numbered-piles.txt", [deal(7)], None),
        ("labelled-deal.txt", [deal(7)], None),
        ("one-capital.json", [deal(7)], "read as a fresh deal"),
        ("survey-semicolons.csv", [deal(n) for n in range(1, 7)], None),
        ("survey-with-index.csv", [deal(n) for n in range(1, 7)], None),
    ],
)
def test_files(name, positions, warning):
    with pytest.warns(UserWarning, match=warning) if warning else contextlib.nullcontext():
        assert outcomes((INPUTS / name).read_bytes()) == positions


@pytest.mark.parametrize(
    ("block", "cause"),
    [
        (UNKNOWN, "any known format: give a position line, a digit string"),
        (UNKNOWN.replace("|", ":"), "any known format"),
        (FRESH_BOARD.replace("Talon", "Stock"), "no known format"),
        (textwrap.fill(CARD_LIST, 21), "--order"),
        ("Foundations: AH\n" + UNKNOWN, "0 columns"),
        (PRINTED_TABLE, "JSON from Solvitaire"),
        ((INPUTS / "unseen-cards.txt").read_text(), "'klondike advise'"),
        (str(FRESH.view), "'klondike advise'"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_one_unreadable_block_is_one_error(block, cause):
    first, error, last = outcomes(f"{FRESH}\n{block.strip()}\n\nDraw 3\n{FRESH_BOARD}")
    assert first == last == FRESH
    assert re.search(cause, str(error))
    assert len(outcomes(block)) == 1


def test_two_unreadable_blocks_are_two_errors():
    assert [number for number, _ in klondike.read_each(f"{UNKNOWN}\n{UNKNOWN}")] == [1, 11]


@pytest.mark.parametrize("width", [30, 45, 60, 72, 80, 110])
def test_a_wrapped_line(width):
    assert klondike.read(textwrap.fill(f"Deal: {DIGITS}", width)) == FRESH
    line = str(PLAYED)
    chopped = "\n".join(line[at : at + width] for at in range(0, len(line), width))
    for text in (chopped, textwrap.fill(f"Deal: {line}", width)):
        assert outcomes(f"{text}\n{FRESH}") == [PLAYED, FRESH]


def test_a_wrapped_line_with_two_readings_is_refused():
    text = str(PLAYED).replace("8DTH 9DTC", "\n8DTH\n9DTC")
    assert all(isinstance(outcome, klondike.InvalidPosition) for outcome in outcomes(text))


@pytest.mark.parametrize("format", ["line", "board", "solvitaire"])
def test_spanish_suits(format):
    suits = str.maketrans("CHSchs", "TCPtcp")
    text = re.sub(
        r"(?:(?<=[0-9AJQK])|(?<=[^A-Z]T)|(?<=[CDHS]T))[CHSchs]|[CHS](?=-)",
        lambda suit: suit[0].translate(suits),
        klondike.write(PLAYED, format),
    )
    with pytest.warns(UserWarning, match="Spanish"):
        assert klondike.read(text) == PLAYED


def test_one_odd_suit_is_a_slip_and_not_spanish():
    with pytest.raises(klondike.InvalidPosition, match="'3P' is not a card"):
        klondike.read(str(FRESH).replace("3S", "3P"))


def test_numbered_piles_of_a_game_under_way():
    piles = "TC 9D/4D/4C -3C/5C 6H -7D-9S/JD -2C-7S-AH/TS -2H-6S-AD/JC -KS-2D-8H-4H"
    piles += f"/KD -6C-JH-5D-3S-4S-3H/{' '.join(PLAYED.stock)}///2S AS/"
    text = "".join(f"{number:2}: {pile} \n" for number, pile in enumerate(piles.split("/")))
    assert outcomes(f"{text}Minimum Moves Needed: 70\n{text}") == [PLAYED, PLAYED]


@pytest.mark.parametrize("indent", [None, 2])
def test_our_json(indent):
    game = klondike.Game(deal(5, rules=Rules(2, 1, foundation_return=False)))
    game.play("d")
    position = game.position
    result = klondike.solve(position, max_states=10)
    nested = {"name": "#1 {best}", "position": str(position), "more": [{"a": {}}, {"b": 1}]}
    saved = json.loads(game.to_json())
    for data in (position.to_dict(), result.to_dict(), {"position": str(position)}, nested, saved):
        assert klondike.read(json.dumps(data, indent=indent)) == position
        assert outcomes(json.dumps([data, data], indent=indent)) == [position] * 2


@pytest.mark.parametrize("options", [{}, {"sep": ";", "quoting": 1}, {"sep": "\t", "index": False}])
def test_a_survey_that_has_been_through_pandas(options):
    columns = {"deal": [1, None, 9], "draw": 2, "redeals": [1, None, 1], "foundation_return": "no"}
    frame = pd.DataFrame({**columns, "source": "kpat", "verdict": "unknown", "version": 2})
    frame.loc[1] = None
    text = frame.assign(mine=["a, b", None, "#2"]).to_csv(**options).replace("\n1,", "\n,")
    expected = [deal(n, source="kpat", rules=Rules(2, 1, False)) for n in (1, 9)]
    assert outcomes(text.replace('\n"1";', '\n"";').encode("utf-16")) == expected


def test_a_row_may_start_with_a_hash():
    text = "n,deal,draw,redeals,verdict\n#N/A,1,3,0,unknown\n# so, far\n#2,2,3,0,unknown"
    assert outcomes(text) == [deal(1, 3, 0), deal(2, 3, 0)]


def test_results_that_have_been_through_pandas():
    frame = klondike.solve_many([FRESH, PLAYED], max_states=500).to_pandas()
    records = frame.astype(str).to_json(orient="records")
    for text in (frame.to_csv(), records, frame.to_json(), frame["position"].to_json()):
        assert outcomes(text) == [FRESH, PLAYED]


def test_a_label_before_a_board_or_an_object():
    text = f"Deal #1 (draw 1): {FRESH_BOARD}\nMine: {SOLVITAIRE}"
    assert outcomes(text) == [klondike.read(FRESH_BOARD, draw=1), PLAYED]


def test_any_slip_in_the_marks_of_a_fresh_deal_is_repaired():
    for text in (FRESH_BOARD.replace("<9S>", "9S"), FRESH_BOARD.replace("6H", "<6H>")):
        with pytest.warns(UserWarning, match="read as a fresh deal"):
            assert klondike.read(text) == FRESH
    with pytest.raises(
        klondike.InvalidPosition, match="face-down card lies on a face-up one in column 3"
    ):
        klondike.read(SOLVITAIRE.replace("9s", "9S"))


@pytest.mark.parametrize("label", ["Deal: ", "Deal #2: ", "#2 ", "No. 2 = ", "12/25/26:", "7 "])
def test_labels(label):
    for text in (DIGITS, FRESH, CARD_LIST):
        assert klondike.read(f"{label}{text}", order="minimal-klondike") == FRESH
