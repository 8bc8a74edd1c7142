"""Files as people save and type them give the same deal as clean ones."""

import io
import json
import re
import textwrap

import pytest

import klondike
from format_samples import (
    CARD_LIST,
    DIGITS,
    FRESH,
    FRESH_BOARD,
    PLAYED,
    PLAYED_BOARD,
    SOLVITAIRE,
    SPELLINGS,
)

FRESH_JSON = klondike.write(FRESH, "solvitaire")


def outside_json(text, line_end):
    return text if "{" in text else text.replace("\n", line_end)


HABITS = {
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "a mark left in the text": lambda text: "\ufeff" + text,
    "a mark opened as cp1252": lambda text: text.encode("utf-8-sig").decode("cp1252"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "UTF-16 big-endian without a mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "cp1252": lambda text: f"Mañana\n{text.replace(' ', chr(0xA0))}".encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n") + "\r\n",
    "CR": lambda text: "Title\r" + text.replace("\n", "\r") + "\r",
    "padded with zeros": lambda text: f"{text}\0\0".encode(),
    "DOS end of file": lambda text: text + "\r\n\x1a",
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n") + "\n\t\n",
    "indented": lambda text: textwrap.indent(text, "\t  "),
    "doubled blanks": lambda text: text.replace(" ", "  ").replace("\n", " \n") + " ",
    "tabs": lambda text: text if "{" in text else text.replace(" ", "\t"),
    "comment lines": lambda text: "# 4D/3C\n// a\n" + outside_json(text, "\n # b\n") + "\n#",
    "comments after": lambda text: outside_json(text, " # a\n") + " // b",
    "titles": lambda text: f"Hard one, 12/25/2026\n========\nhttps://example.org/a/b/c\n{text}",
    "a code fence": lambda text: f"```text\n{text}\n```",
    "its draw stated": lambda text: f"Draw: 3\n{text}",
    "terminal colours": lambda text: f"\x1b[1;32m{text}\x1b[0m",
    "full-width digits": lambda text: text.replace("4", "４"),
    "zero-width blanks": lambda text: text.replace(" ", " \u200b"),
    "a binary file object": lambda text: io.BytesIO(text.encode("utf-16")),
    "a text file object": io.StringIO,
    "a bytearray": lambda text: bytearray(text.encode()),
}


@pytest.mark.parametrize("habit", HABITS)
def test_habits_of_editors(habit):
    for name, (text, position) in SPELLINGS.items():
        assert klondike.read(HABITS[habit](text)) == position, name


@pytest.mark.parametrize("name", ["line", "fresh board", "played board"])
def test_spellings_of_cards(name):
    text, position = SPELLINGS[name]
    symbols = re.sub(r"(?<=[0-9ATJQK])[CDHS]", lambda suit: "♣♦♥♠"["CDHS".index(suit[0])], text)
    tens = re.sub("T(?=[CDHS])", "10", text)
    for spelling in (text.lower(), text.upper(), tens, symbols, symbols.replace("♥", "♥\ufe0f")):
        assert klondike.read(spelling) == position


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(json.loads(SOLVITAIRE), indent=2, sort_keys=True),
        f"[\n{SOLVITAIRE}\n]",
        SOLVITAIRE.replace("10", "T"),
        re.sub('"[AJQK]', lambda rank: rank[0].lower(), SOLVITAIRE),
        SOLVITAIRE.replace('"A', '"1').replace('"J', '"11').replace('"Q', '"12'),
        SOLVITAIRE.replace("tableau piles", "Tableau_Piles").replace("stock", "STOCK"),
        SOLVITAIRE.replace('"8D"', '"8d"').replace('"9D"', '"9d"').replace('"AS"', '"as"'),
        PLAYED_BOARD.replace("H-0 C-0 D-0 S-2", "2S"),
        PLAYED_BOARD.replace(": <", "<").replace("> <", "><"),
        SOLVITAIRE.replace('H"', '♥"'),
        f"“{PLAYED}”",
        f"{PLAYED}.",
        f"{PLAYED} - a hard one",
        repr(PLAYED),
        f'"{PLAYED}"',
        f"1. `{PLAYED}`",
        f"Deal 12: {PLAYED}",
        str(PLAYED).replace("/", " / "),
    ],
)
def test_spellings_of_a_game_under_way(text):
    assert klondike.read(text) == PLAYED


@pytest.mark.parametrize(
    "text",
    [
        textwrap.fill(DIGITS, 70),
        " ".join(textwrap.wrap(DIGITS, 3)),
        ",".join(textwrap.wrap(DIGITS, 3)),
        f"'{DIGITS}",
        f'="{DIGITS}"',
        CARD_LIST.replace(" ", ", "),
        json.dumps(CARD_LIST.split()),
        FRESH_JSON.replace(',"waste":[],"foundations":[]', ""),
        FRESH_JSON.replace("[]", "null"),
        textwrap.fill(CARD_LIST, 21),
        json.dumps({"deal": CARD_LIST.split()}),
    ],
)
def test_spellings_of_a_fresh_deal(text):
    assert klondike.read(text, order="minimal-klondike") == FRESH


def test_a_list_of_cards_needs_its_order():
    columns = [[*down, *up] for down, up in zip(FRESH.face_down, FRESH.face_up, strict=True)]
    by_rows = [column[row] for row in range(7) for column in columns[row:]]
    by_columns = [card for column in columns for card in column]
    for order, cards in {"dealt": by_rows, "columns": by_columns}.items():
        assert klondike.read(" ".join([*cards, *FRESH.stock]), order=order) == FRESH
    with pytest.raises(klondike.InvalidPosition, match="give --order"):
        klondike.read(CARD_LIST)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("title", ["", "Más fáciles\n", "*** ¡¡¡!!! ***\n", "Año – “a”\n"])
def test_the_shortest_and_oddest_texts_are_decoded(title, encoding):
    won = klondike.Position("-/-/-/-/-/-/- - - KCKDKHKS 1")
    deals = {"5": klondike.deal(5, source="kpat"), "12": klondike.deal(12, source="kpat")}
    for text, position in (deals | {str(won): won}).items():
        for end in ("", "\n", "\r\n"):
            data = f"{title}{text}{end}".encode(encoding)
            assert klondike.read(data, source="kpat") == position, data


def test_empty_columns_are_no_comment():
    assert klondike.read("//////KC - - QCKDKHKS 1").face_up[6] == ("KC",)


@pytest.mark.parametrize(
    "text", [FRESH_JSON.upper(), FRESH_JSON.lower(), re.sub("[<>]", "", FRESH_BOARD)]
)
def test_a_fresh_deal_that_lost_its_marks_is_repaired_with_a_notice(text):
    with pytest.warns(UserWarning, match="line 2: .* read as a fresh deal") as caught:
        assert klondike.read("\n" + text) == FRESH
    assert [warning.filename for warning in caught] == [__file__]


def test_one_covered_card_left_face_up_is_read_as_written_with_a_notice():
    text = klondike.write(klondike.deal(0), "solvitaire").replace("Jh", "JH")
    with pytest.warns(UserWarning, match="looks like a fresh deal, but a covered card is face up"):
        assert klondike.read(text).face_up[1] == ("JH", "TC")


@pytest.mark.filterwarnings("ignore:line 1. some cards")
def test_upper_case_never_uncovers_a_card_of_a_deal():
    for number in range(200):
        deal = klondike.deal(number)
        assert klondike.read(klondike.write(deal, "solvitaire").upper()) == deal


@pytest.mark.parametrize(
    "text", [SOLVITAIRE.upper(), SOLVITAIRE.lower(), re.sub(r"<(\w\w)>", r"\1", PLAYED_BOARD)]
)
def test_a_game_under_way_that_lost_its_marks_is_refused(text):
    with pytest.raises(klondike.InvalidPosition, match=r"every card is marked .* game under way"):
        klondike.read(text)
