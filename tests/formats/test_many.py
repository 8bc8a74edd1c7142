"""Files of many deals."""

import csv
import io
import itertools
import json
import tracemalloc
from pathlib import Path

import pytest

import klondike
from format_samples import DIGITS, FRESH, FRESH_BOARD, PLAYED, SOLVITAIRE, SPELLINGS, outcomes
from klondike.formats import FORMATS, read_each
from known import rows

DEALS = [klondike.deal(number) for number in range(5)]
SPOILED = {
    "a cut line": str(PLAYED)[:70],
    "cut digits": DIGITS[:93],
    "cut JSON": SOLVITAIRE[:200],
    "broken JSON": SOLVITAIRE.replace(",", ";"),
    "a cut board": "\n".join(FRESH_BOARD.splitlines()[:5]),
    "a slip in a board": FRESH_BOARD.replace("<7D>", "<7X>"),
    "a huge line": "7" * 1_200_000,
}


@pytest.mark.parametrize("between", ["\n", "\n\n", "\n-----\n", "\nDeal 2:\n", "\n# next\n"])
@pytest.mark.parametrize("format", FORMATS)
def test_exports_in_a_row_load_back(format, between):
    assert outcomes(between.join(klondike.write(deal, format) for deal in DEALS)) == DEALS


def test_any_format_follows_any_other():
    for (first, one), (second, other) in itertools.product(SPELLINGS.values(), repeat=2):
        found = list(read_each(f"{first}\n{second}\n"))
        assert found == [(1, one), (first.count("\n") + 2, other)]


@pytest.mark.parametrize("spoiled", SPOILED)
def test_one_bad_deal_loses_no_other(spoiled):
    for name, (text, position) in SPELLINGS.items():
        first, (number, error), last = read_each(f"{text}\n{SPOILED[spoiled]}\n{text}")
        assert first[1] == last[1] == position, name
        assert isinstance(error, klondike.InvalidPosition)
        assert number == text.count("\n") + 2


@pytest.mark.parametrize("indent", [None, 1])
def test_an_array_of_deals(indent):
    objects = [json.loads(klondike.write(deal, "lonelybot")) for deal in DEALS]
    assert outcomes(json.dumps(objects, indent=indent)) == DEALS


def test_a_heading_without_its_deal_is_reported():
    found = read_each(f"Game 4\nGame 5\n{DIGITS}\nDeal 6\nDeal 7\n{DIGITS}\nDeal 8")
    assert [number for number, outcome in found if outcome != FRESH] == [1, 4, 7]


def test_a_repair_is_announced_with_its_line():
    with pytest.warns(UserWarning, match="line 2: some cards are marked"):
        assert outcomes(f"{PLAYED}\n{klondike.write(FRESH, 'solvitaire').upper()}") == [
            PLAYED,
            FRESH,
        ]


@pytest.mark.parametrize("name", ["endgames", "perft", "reports"])
def test_a_table_gives_its_position_column(name):
    expected = [(at, klondike.Position(row["position"])) for at, row in enumerate(rows(name), 2)]
    with (Path(__file__).parent.parent / "data" / f"{name}.tsv").open("rb") as file:
        assert list(read_each(file)) == expected


@pytest.mark.parametrize("header", [None, ["n", " Position ", "note"], ["n", "start", "note"]])
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("delimiter", "\t,;|")
@pytest.mark.parametrize("format", ["line", "digits"])
def test_tables_as_spreadsheets_save_them(format, delimiter, quoting, header):
    body = [[at, klondike.write(deal, format), "easy, or; not"] for at, deal in enumerate(DEALS)]
    file = io.StringIO()
    top = [["My deals", "", ""], header] if header else []
    csv.writer(file, delimiter=delimiter, quoting=quoting).writerows([*top, *body, ["", "", ""]])
    assert outcomes(file.getvalue()) == DEALS


def test_a_header_chooses_among_several_positions_and_empty_cells_are_reported():
    first, second = outcomes(f"before\tposition\n{FRESH}\t{PLAYED}\n{FRESH}\t\tlost")
    assert (first, str(second)) == (PLAYED, "the deal is missing from this row")


def test_a_note_may_run_over_lines_and_a_stray_quote_is_reported():
    body = f'"one\ntwo",{FRESH},\n,{PLAYED},"one\ntwo\nthree"\n,{FRESH},"open\n,{PLAYED},5" nail'
    found = list(read_each(f"before,position,after\n{body}"))
    *good, (number, error) = found
    assert (good, number) == ([(2, FRESH), (4, PLAYED)], 7)
    assert "runs to line 8" in str(error)


def test_chunks_may_end_anywhere():
    class Trickle(io.BytesIO):
        def read(self, size):
            return super().read(1 if self.tell() else 20)

    text = f"♠ título\r\n{FRESH_BOARD}\n{PLAYED}".replace("\n<", "\r\n<")
    for encoding in ("utf-8", "utf-16"):
        assert list(read_each(Trickle(text.encode(encoding)))) == [(2, FRESH), (10, PLAYED)]


@pytest.mark.parametrize(
    ("top", "row", "end"), [("", "@\n", ""), ("n,position\n", "1,@\n", ""), ("[", '"@",\n', "0]")]
)
def test_memory_stays_flat(top, row, end):
    file = io.BytesIO((top + row.replace("@", str(FRESH)) * 8000 + end).encode())
    klondike.read(str(FRESH).encode())
    tracemalloc.start()
    try:
        assert sum(outcome == FRESH for _, outcome in read_each(file)) == 8000
        assert tracemalloc.get_traced_memory()[1] < 0.75 * file.tell()
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("heading", ["7", "Game: 7", "#7"])
def test_a_number_is_a_deal_only_with_a_source(heading):
    assert outcomes(f"{heading}\n{FRESH}\n{heading}\n{DIGITS}") == [FRESH] * 2
    assert outcomes(f"{heading}\n{heading}", source="kpat") == [klondike.deal(7, source="kpat")] * 2
    for text in (f"{heading}\n{heading}", "n,deal\n1,7\n2,7"):
        assert ["--source" in str(error) for error in outcomes(text)] == [True, True]


def test_a_board_or_an_object_ends_a_table():
    for other in (FRESH_BOARD, klondike.write(FRESH, "solvitaire")):
        assert outcomes(f"position,draw\n{DIGITS},3\n{other}\n{DIGITS}") == [FRESH] * 3
