"""Cuts a text into deals and the titles between them. A fault in one deal spoils no other."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import cache
from typing import NamedTuple, TypeAlias

from klondike.errors import InvalidPosition
from klondike.formats import layouts, wrapping
from klondike.formats.json_deals import JSON_START, Json, deals_in
from klondike.formats.layouts import BOARD_HEADER, CARD, DIGIT_COUNT, ONE_LINE, Cards, Request
from klondike.formats.statements import stated_in
from klondike.formats.tables import Deal, Table, read_row, table_header
from klondike.formats.text import MAX_TEXT, Line, Lines, excerpt, fault, plain, words_for
from klondike.messages import Phrase

# Before JSON or a board. A deal on one line needs no colon after its label.
_LABEL = re.compile(
    r"(?i)[^#/\"'{\[][^\"'{\[]{0,200}?:\s*+(?=\{\s*+(?:\"|$)|(?:talon|foundations):)"
)
# After a position line, whose own dashes and slashes have no word after them.
_REMARK = re.compile(r"(?<=[0-9n])(?:\.$| ++(?://|-++) [^/]*$)")
_NUMBER = re.compile(
    r"(?i)(?P<before>(?:.{0,200}: *)?game *:\s*)?#?(?P<number>(?:ms|-)?[0-9]{1,68})"
    r"(?P<after>\s*+[(\[#,;].*|\t.*| // .*)?"
)
_DEBRIS = re.compile(rf"(?i)(?<!\w)(?:{CARD}\W{{0,4}}+){{7}}|[0-9]{{24}}")
_PRINTED_TABLE = re.compile(r"--- (?:Foundations|Tableau Piles|Stock \| Waste) ---")
# Klondike-Solver's moves, in its notation or in words. Its results read as harmless titles.
_SOLVER_MOVES = re.compile(
    r"(?=.*\b(?:DR[0-9]|[WF][1-7]))(?:(?:DR[0-9]++|NEW|[1-7WCDHSF][1-7CDHS](?:-[0-9]++)?)\s*+)++$"
    r"|.{0,100}\b[Mm]ove .{1,40} from (?:waste|tableau|foundation)"
)


class Title(NamedTuple):
    line: int
    text: str


class Report(NamedTuple):
    """An error, or a notice."""

    line: int
    message: InvalidPosition | Phrase


class Break(Enum):
    BLANK_LINE = auto()
    # Of the text, or of what a pipe has delivered so far.
    END = auto()


Block: TypeAlias = Deal | Title | Report | Break


@cache
def _heading() -> re.Pattern[str]:
    """Such as "12", "Game: 12" or "Deal #12 (hard)"."""
    names = "|".join(words_for("heading"))
    return re.compile(rf"(?i)((?:{names})[ :]*)?#?(?:ms|-)?[0-9]{{1,68}}:?(?: *\(.*\))?")


def _is_comment(text: str) -> bool:
    """Not "#3", which is a label, nor the slashes between empty columns."""
    if text[:1] == "#":
        rest = text.lstrip("#")
        return not rest[:1].strip() or bool(ONE_LINE.match(rest))
    return text[:2] == "//" and not ONE_LINE.match(text)


def _is_spaced_header(text: str) -> bool:
    """Such as "position score", where a position line's last number is another column."""
    words = text.split()
    if not 1 < len(words) < 5 or not words[-1].isalpha():
        return False
    return words[-2].lower() in words_for("position") or (
        text.islower() and words[-2] in words_for("deal")
    )


class Blocks:
    def __init__(self, lines: Lines, request: Request) -> None:
        self._lines, self._request = lines, request
        self._table: Table | None = None
        self._spaced_header = ""
        # A numbered heading that still waits for its deal.
        self._heading: Title | None = None
        # Cards that we cannot read are one error, however many lines they fill.
        self._is_in_debris = False

    def __iter__(self) -> Iterator[Block]:
        lines, number = self._lines, 1
        while True:
            try:
                last = lines.last_number
                if not (line := lines.take(wait=False)):
                    yield Break.END
                    if not (line := lines.take()):
                        break
                number = line.number
                if number > last + 1:
                    self._is_in_debris = False
                    yield Break.BLANK_LINE
                yield from self._row(self._table, line) if self._table else self._read(line)
            except InvalidPosition as error:
                yield self._refused(number, error)
        if self._heading:
            yield _without_deal(self._heading)

    def _refused(self, number: int, error: InvalidPosition) -> Report:
        self._heading, self._is_in_debris = None, True
        self._request.notices.clear()
        return Report(number, error.with_traceback(None))

    def _read(self, line: Line) -> Iterable[Block]:
        """What starts on this line."""
        lines, request, number = self._lines, self._request, line.number
        text, label = plain(line.text[: MAX_TEXT + 1]), ""
        if JSON_START.match(text):
            return self._json(line, "")
        if len(line.text) > MAX_TEXT:
            raise fault("read_long_line", mebibytes=MAX_TEXT >> 20)
        if _is_comment(text):
            return self._comment(number, text)
        if "/" not in text[:60] and ":" in text and (labelled := _LABEL.match(text)):
            label, text = labelled[0], text[labelled.end() :]
            if text[0] == "{":
                return self._json(Line(number, line.text[line.text.find("{") :]), label)
        if BOARD_HEADER.match(text):
            board, comments = wrapping.board(Line(number, text), lines)
            return self._deal(
                number, layouts.read_board(board, request.notices), f"{label}; {comments}"
            )
        if text[:2] == "0:" and wrapping.PILE.fullmatch(text):
            piles = wrapping.numbered_piles(Line(number, text), lines)
            return self._deal(number, layouts.read_numbered_piles(piles, request.notices), "")
        if " " not in text and text.count("/") >= 6:
            text = text.replace("\t", " ")
        found = ONE_LINE.search(text)
        if found and found.lastgroup == "line":
            return self._position_line(number, found)
        if found and (found.lastgroup != "cards" or self._is_card_list(found)):
            if len(found[0]) != DIGIT_COUNT or not found[0].isdigit():
                found = wrapping.whole_deck(found, lines)
            return self._deal(
                number, layouts.read_one_line(found, request), layouts.label_of(found)
            )
        if request.source and (numbered := _NUMBER.fullmatch(text)):
            return self._numbered(number, numbered)
        if header := table_header(line.text, lines):
            self._table, self._heading = Table(header, lines), None
            return []
        return [] if _SOLVER_MOVES.match(text) else self._title(number, text)

    def _deal(self, number: int, cards: Cards, label: str) -> list[Block]:
        self._heading, self._is_in_debris = None, False
        return [Deal(number, cards, {}, stated_in(label, number) if label else {})]

    def _is_card_list(self, found: re.Match[str]) -> bool:
        is_short = len(found[0]) < 150
        return not (is_short and self._is_in_debris) and not _SOLVER_MOVES.match(found.string)

    def _position_line(self, number: int, found: re.Match[str]) -> list[Block]:
        text, label = found[0].rstrip(), layouts.label_of(found)
        if not text[-1].isdigit() and (remark := _REMARK.search(text)):
            text, label = text[: remark.start()], f"{label}; {remark[0]}"
        elif label.isdigit() and found.string[found.end() :] == f"\t{label}":
            raise fault("read_tab_number", text=label[:20])
        elif found.end() == len(found.string):
            is_numbered = bool(self._heading and self._heading.text.isdigit())
            text = wrapping.whole_line(text, self._lines, is_numbered)
        table = layouts.parse_line(text, self._request.notices)
        if (
            self._spaced_header
            and table.redeals is not None
            and "redeals" not in self._request.given
        ):
            raise fault(
                "read_spaced_header", text=excerpt(self._spaced_header), number=table.redeals
            )
        return self._deal(number, table, label)

    def _numbered(self, number: int, found: re.Match[str]) -> list[Block]:
        before, text, after = found.groups("")
        if re.match(r"[\s,;]++-?[0-9]", after):
            raise fault("read_several_numbers", text=excerpt(found[0]))
        cards = layouts.read_number(text if text[0] in "mM" else int(text), self._request.source)
        return self._deal(number, cards, before + after)

    def _comment(self, number: int, text: str) -> list[Block]:
        """A comment is a title, as "# Draw 1" is in Markdown, unless it holds a deal."""
        bare = text.lstrip("#/ ")
        if BOARD_HEADER.match(bare) or ((found := ONE_LINE.search(bare)) and len(found[0]) > 24):
            return [Report(number, Phrase("read_deal_in_comment"))]
        if (header := table_header(bare, self._lines)) and header.rules:
            self._table = Table(header, self._lines)
            return []
        return [Title(number, text)]

    def _title(self, number: int, text: str) -> list[Block]:
        title, above = Title(number, text), self._heading
        if heading := _heading().fullmatch(text):
            self._heading = title
            if above and above.text.lower().startswith((heading[1] or "").lower()):
                return [_without_deal(above), title]
        elif _PRINTED_TABLE.match(text) and not self._is_in_debris:
            raise fault("read_printed_table")
        elif _DEBRIS.search(text) or (wrapping.ONLY_CARDS.fullmatch(text) and not text.isalpha()):
            if not self._is_in_debris:
                raise layouts.unknown_format(text)
        elif self._request.source and re.match(r"(?i)(?:game *: *)?-?[0-9]", text):
            return [Report(number, Phrase("read_taken_for_title", {"text": excerpt(text)})), title]
        elif _is_spaced_header(text):
            self._spaced_header = text
        return [title]

    def _row(self, table: Table, line: Line) -> list[Block]:
        if _is_comment(line.text):
            return self._comment(line.number, plain(line.text))
        header, cells = table.header, table.cells(line)
        try:
            return [read_row(header, cells, line.number, self._request, table.is_empty)]
        except InvalidPosition:
            filled = [text for cell in cells if (text := plain(cell).strip("-:= "))]
            named = "" if header.deal_at is None else "".join(cells[header.deal_at :][:1])
            if named.strip().isdigit() or any(
                _DEBRIS.search(c) or ONE_LINE.search(c) for c in filled
            ):
                raise
            if another := table_header(line.text, self._lines):
                self._table = Table(another, self._lines)
                return []
            if len(filled) > 1:
                raise
            return [Title(line.number, text) for text in filled]

    def _json(self, first: Line, label: str) -> Iterator[Block]:
        self._heading, self._is_in_debris = None, False
        lines = self._lines
        try:
            for number, value, remark in Json(first, lines).values():
                said = stated_in(plain(f"{label}; {remark}"), number) if label or remark else {}
                for read in deals_in(value, number, self._request, said):
                    try:
                        yield read()
                    except InvalidPosition as error:
                        yield self._refused(number, error)
        except InvalidPosition as error:
            # What is left of the value must not pass for deals and titles.
            while (line := lines.peek(wait=False)) and re.match(r"""[\s"'\[\]},]""", line.text):
                lines.take()
            if lines.last_number <= first.number:
                raise
            raise fault("read_through", what=error, last=lines.last_number) from None


def _without_deal(heading: Title) -> Report:
    key = "read_needs_source" if _NUMBER.fullmatch(heading.text) else "read_lone_heading"
    return Report(heading.line, fault(key, text=excerpt(heading.text)))
