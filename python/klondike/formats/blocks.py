"""Cuts a text into deals and the titles between them. A fault in one deal spoils no other."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import product

from klondike.errors import InvalidPosition
from klondike.formats import layouts
from klondike.formats.json_deals import JSON_START, Json, objects_in, read_object
from klondike.formats.layouts import BOARD_HEADER, CARD, ONE_LINE, Cards
from klondike.formats.scope import Block, Break, Deal, Report, Request, Title
from klondike.formats.statements import stated_in
from klondike.formats.tables import Table, read_row, table_under
from klondike.formats.text import MAX_TEXT, Line, Lines, excerpt, fault, plain, words_for
from klondike.messages import Phrase

# Before JSON or a board. A deal on one line needs no colon after its label.
_LABEL = re.compile(r"(?i)[^/\"'{\[]{1,200}?:\s*+(?=\{\s*+(?:\"|$)|(?:talon|foundations):)")
# "#3" is a label, "##" a hidden card, and slashes may stand between empty columns.
_COMMENT = re.compile(r"(?:^|\s)(?:#(?!#)|//)")
_NUMBER = re.compile(
    r"(?i)((?:.{0,200}: *)?game *:\s*)?(#?(?:ms|-)?[0-9]{1,68})"
    r"((?:\s*+[(\[#,;]|\t| // )(?![\s,;]*+-?[0-9]).*)?"
)
_PILE = re.compile(r"([0-9]{1,2}):(?:[-\s]++[\w?]{1,3}+){0,24}")
_COLUMN = re.compile(rf"(?i)[:<].*|-|(?:[<\s,;:]*+(?:{CARD}|\?\??+|##)[>\s,;]*+){{1,19}}+")
_DEBRIS = re.compile(rf"(?i)(?<!\w)(?:{CARD}\W{{0,4}}+){{7}}|[0-9]{{40}}")
# Klondike-Solver's moves, in its notation or in words, and MinimalKlondike's moves and result.
_SOLVER_LOG = re.compile(
    r"(?=.*\b(?:DR[0-9]|[WF][1-7]))(?:(?:DR[0-9]++|NEW|[1-7WCDHSF][1-7CDHS](?:-[0-9]++)?)\s*+)++$"
    r"|.{0,100}\b[Mm]ove .{1,40} from .{5,12} on to |Moves: [@A-L]|\(Deal State:"
)
_REST_OF_DEAL = re.compile(r"(?i)[-0-9ATJQKCDHSP?/:,;\sNOREU]{1,150}+")
_USUAL = re.compile(
    r"([\w ]{1,40}+: |)((?:[-2-9ATJQKCDHS:]++/){6}[-0-9ATJQKCDHS: ]++(?:no-return)?)"
)
# The last column, the stock, the waste, the foundations and the rules.
_LINE_END = re.compile(r"(?i)/[^/\s]*+(?:\s++[^/\s]++){3,4}(?:\s++[0-9]++){1,2}(?:\s++no-return)?$")
# What may start a comment, JSON or a board.
_NO_ROW = re.compile(r"(?i) *+[#/{\[]|talon|found")
_MOST_WRAPS = 7
_MOST_BOARD_LINES = 64


class Blocks:
    def __init__(self, lines: Lines, request: Request) -> None:
        self._lines, self._request = lines, request
        self._table: Table | None = None
        # The table's header, until a row has borne it out.
        self._header_line: Line | None = None
        # Such as "position score", under which a position line's last number is another column.
        self._spaced_header = ""
        # Such as "12", "Game: 12" or "Deal #12 (hard)", while it waits for its deal.
        self._heading: tuple[int, re.Match[str]] | None = None
        names = "|".join(words_for("heading"))
        self._is_heading = re.compile(
            rf"(?i)((?:{names})[ :]*|)#?(?:ms|-)?[0-9][0-9 ,;]*+:?(?: *+\(.*\))?"
        ).fullmatch
        # Cards that we cannot read are one error, however many lines they fill.
        self._is_in_debris = False
        # A text that has titles and nothing else is in no known format.
        self._first_title: Title | None = None
        self._title_count = 0

    def __iter__(self) -> Iterator[Block]:
        lines, number, count = self._lines, 1, 0
        while True:
            try:
                last = lines.last_number
                if not (line := lines.take(wait=False)):
                    yield Break.END
                    if not (line := lines.take()):
                        break
                if (number := line.number) > last + 1:
                    self._is_in_debris = False
                    yield Break.BLANK_LINE
                count += 1
                yield from self._row(self._table, line) if self._table else self._read(line)
            except InvalidPosition as error:
                count += 1
                yield self._refused(number, error)
        if self._heading:
            yield from self._lone_heading()
        elif self._first_title and self._title_count == count:
            yield self._first_title.line, layouts.unknown_format(self._first_title.text)

    def _usual(self, line: Line) -> list[Block]:
        """A short cut for the commonest line: a position as we write it, with another below."""
        if self._spaced_header or not (found := _USUAL.fullmatch(line.text)):
            return []
        if not (below := self._lines.peek(wait=False)) or "/" not in below.text:
            return []
        self._heading, self._is_in_debris = None, False
        notices: list[Phrase] = []
        position = layouts.parse_line(found[2], notices)
        return [Deal(line.number, position, stated_in(found[1], line.number), notices)]

    def _refused(self, number: int, error: InvalidPosition) -> Report:
        self._heading, self._is_in_debris = None, True
        return number, error.with_traceback(None)

    def _read(self, line: Line) -> Iterable[Block]:
        """What starts on this line."""
        if usual := self._usual(line):
            return usual
        number, text = line.number, plain(line.text[: MAX_TEXT + 1])
        if JSON_START.match(text):
            return self._json(line, "")
        if len(line.text) > MAX_TEXT:
            raise fault("read_long_line", mebibytes=MAX_TEXT >> 20)
        if (comment := self._comment(number, text)) is not None:
            return comment
        label = ""
        notices: list[Phrase] = []
        if labelled := _LABEL.match(text):
            label, text = labelled[0], text[labelled.end() :]
            if text[0] == "{":
                return self._json(Line(number, line.text[line.text.find("{") :]), label)
        cards: Cards
        if BOARD_HEADER.match(text):
            board, comments = _board_lines(Line(number, text), self._lines)
            cards, label = layouts.read_board(board, notices), f"{label}; {comments}"
        elif text[:2] == "0:" and _PILE.fullmatch(text):
            cards = layouts.read_piles(_pile_lines(Line(number, text), self._lines), notices)
        elif found := self._one_line_deal(text):
            cards = layouts.read_one_line(found, self._request.order, notices)
            label = layouts.label_of(found)
            self._check_last_number(cards, found)
        elif self._request.source and (numbered := _NUMBER.fullmatch(text)):
            before, digits, after = numbered.groups("")
            cards, label = layouts.read_number(digits, self._request.source), before + after
        elif table := table_under(line.text, self._lines):
            self._table, self._heading, self._header_line = table, None, line
            return []
        else:
            return [] if _SOLVER_LOG.match(text) else self._title(number, text)
        self._heading, self._is_in_debris = None, False
        return [Deal(number, cards, stated_in(label, number), notices)]

    def _one_line_deal(self, text: str) -> re.Match[str] | None:
        if " " not in text and text.count("/") >= 6:
            text = text.replace("\t", " ")
        if not (found := ONE_LINE.search(text)):
            return None
        if found.lastgroup == "cards" and (
            _SOLVER_LOG.match(text) or (self._is_in_debris and len(found[0]) < 150)
        ):
            return None
        # In a file whose deals are numbered, a number alone on a line heads the next deal.
        is_numbered = bool(self._heading and self._heading[1][0].isdigit())
        return _unwrapped(found, self._lines, is_numbered) if found.end() == len(text) else found

    def _check_last_number(self, cards: Cards, found: re.Match[str]) -> None:
        """Without a header that `csv` can split, a number after the draw may be another column."""
        if isinstance(cards, str) or "redeals" in self._request.given:
            return
        after = found.string[found.end() :]
        if cards.redeals is None and re.fullmatch(r"\t[0-9]+", after):
            raise fault("read_last_number", text=after.strip())
        if self._spaced_header and cards.redeals is not None:
            raise fault("read_spaced_header", text=self._spaced_header, number=cards.redeals)

    def _comment(self, number: int, text: str) -> list[Block] | None:
        """A comment is a title, as "# Draw 1" is in Markdown, unless it holds a deal."""
        if not text.startswith(("#", "//")):
            return None
        bare = text.lstrip(text[0])
        is_label = text[:1] == "#" and bare[:1].strip() and not ONE_LINE.match(bare)
        if is_label or ONE_LINE.match(text):
            return None
        bare = bare.strip()
        if BOARD_HEADER.match(bare) or ((found := ONE_LINE.search(bare)) and len(found[0]) > 24):
            return [(number, Phrase("read_deal_in_comment"))]
        if (table := table_under(bare, self._lines)) and table.header.rules:
            self._table = table
            return []
        self._title_count += 1
        return [Title(number, text, stated_in(text, number))]

    def _title(self, number: int, text: str) -> Iterator[Block]:
        title = Title(number, text, stated_in(text, number))
        if heading := self._is_heading(text):
            # "Deal 1" may have a number below it, but not "Deal 2".
            if self._heading and self._heading[1][0].lower().startswith(heading[1].lower()):
                yield from self._lone_heading()
            self._heading = number, heading
        elif _DEBRIS.search(text) or (_COLUMN.fullmatch(text) and re.search(CARD, text)):
            if not self._is_in_debris:
                raise layouts.unknown_format(text)
        elif (
            self._request.source and not title.said and re.match(r"(?i)(?:game *: *)?-?[0-9]", text)
        ):
            yield number, Phrase("read_taken_for_title", {"text": excerpt(text)})
        elif 1 < len(words := text.split()) < 5 and words[-1].isalpha():
            names = words_for("position") + (words_for("deal") if text.islower() else ())
            if words[-2].lower() in names:
                self._spaced_header = text
        self._first_title, self._title_count = self._first_title or title, self._title_count + 1
        yield title

    def _lone_heading(self) -> Iterator[Report]:
        if self._heading:
            yield self._heading[0], fault("read_needs_source", text=self._heading[1][0])

    def _row(self, table: Table, line: Line) -> Iterable[Block]:
        """A row without a deal may be the next table's header, a title, or empty."""
        if _NO_ROW.match(line.text):
            if (comment := self._comment(line.number, line.text.lstrip(" "))) is not None:
                return comment
            if JSON_START.match(line.text) or BOARD_HEADER.match(line.text):
                self._table = None
                return self._read(line)
        cells = table.cells(line)
        try:
            deal = read_row(table.header, cells, line.number, self._request, table.is_empty)
        except InvalidPosition:
            filled = [text for cell in cells if (text := plain(cell).strip("-:= "))]
            if any(_DEBRIS.search(cell) or ONE_LINE.search(cell) for cell in filled):
                raise
            if another := table_under(line.text, self._lines):
                # "Deals;Draw 1" was a title, if the real header comes before any row.
                self._table, above, self._header_line = another, self._header_line, line
                return [Title(*above, stated_in(above.text, above.number))] if above else []
            if len(filled) > 1 or (filled and filled[0].isdigit() and table.header.deal_at == 0):
                raise
            return [Title(line.number, text, stated_in(text, line.number)) for text in filled]
        self._header_line = None
        return [deal]

    def _json(self, first: Line, label: str) -> Iterator[Block]:
        self._heading, self._is_in_debris = None, False
        try:
            for number, value, remark in Json(first, self._lines).values():
                said = stated_in(plain(f"{label};{remark}").strip(";"), number)
                for row in objects_in(value, {}):
                    try:
                        deal = read_object(row, number, self._request)
                        yield deal._replace(said={**said, **deal.said}) if said else deal
                    except InvalidPosition as error:
                        yield self._refused(number, error)
        except InvalidPosition as error:
            # What is left of the value must not pass for deals and titles.
            while (line := self._lines.peek(False)) and re.match(r"""[\s"'\[\]},]""", line.text):
                self._lines.take()
            if (last := self._lines.last_number) <= first.number:
                raise
            raise fault("read_through", what=error, last=last) from None


def _board_lines(first: Line, lines: Lines) -> tuple[list[Line], str]:
    """One or two headers and the columns below them, and apart from those, their comments."""
    text, *comments = _COMMENT.split(first.text, 1)
    block, columns = [Line(first.number, text)], 0
    while len(block) + len(comments) < _MOST_BOARD_LINES and (line := lines.peek(columns < 7)):
        text, *comment = _COMMENT.split(plain(line.text[:1000]), 1)
        is_column = bool(_COLUMN.fullmatch(text))
        # An eighth column is an error, and not a title.
        if columns >= 7 and not (is_column and re.search(CARD, text) and lines.adjacent()):
            break
        if text and not is_column and not (len(block) == 1 and BOARD_HEADER.match(text)):
            break
        lines.take()
        columns += is_column
        comments += comment
        block += [Line(line.number, text)] if text else []
    return block, "; ".join(comments)


def _pile_lines(first: Line, lines: Lines) -> list[Line]:
    block = [first]
    while len(block) < 13 and (line := lines.peek()):
        pile = _PILE.fullmatch(text := plain(line.text))
        if not pile or int(pile[1]) != len(block):
            break
        block.append(Line(line.number, text))
        lines.take()
    return block


def _unwrapped(found: re.Match[str], lines: Lines, is_numbered: bool) -> re.Match[str]:
    """The deal, with as many of the lines below it as make one deal, in only one way."""
    is_line = found.lastgroup == "line"
    if not is_line and layouts.is_whole_deck(found[0]):
        return found
    taken: list[Line] = []
    pieces = [found.string]
    while len(taken) < _MOST_WRAPS and (line := lines.adjacent() if is_line else lines.peek()):
        slashes = sum(text.count("/") for text in (found[0], *pieces[1:], line.text))
        if slashes > 6 or not _REST_OF_DEAL.fullmatch(piece := plain(line.text)):
            break
        lines.take()
        taken.append(line)
        pieces.append(piece)
    while taken:
        readings, last = _readings(pieces, is_line), pieces.pop()
        below = lines.adjacent()
        is_optional = readings and _readings(pieces, is_line)
        is_number = is_optional and last.replace(" ", "").isdigit()
        # "no-return" may also be the title of a deal just below, unless that has its own rules.
        if is_optional and last.lower() == "no-return" and below and "/" not in below.text:
            lines.put_back(taken.pop())
            raise fault("read_last_number", text=last)
        if len(readings) > 1 or (is_number and not is_numbered):
            raise fault("read_last_number", text=last)
        if readings and not is_number:
            return readings[0]
        lines.put_back(taken.pop())
    return found


def _readings(pieces: list[str], is_line: bool) -> list[re.Match[str]]:
    """One for each deal that the pieces make. In a position line, a break may be a blank."""
    readings: dict[object, re.Match[str]] = {}
    for joints in product(("", " ") if is_line else (" ",), repeat=len(pieces) - 1):
        text = "".join(joint + piece for joint, piece in zip(("", *joints), pieces, strict=True))
        if is_line and not _LINE_END.search(text):
            continue
        if (found := ONE_LINE.search(text)) and found.end() == len(text):
            with suppress(InvalidPosition):
                if is_line or layouts.is_whole_deck(found[0]):
                    readings[is_line and layouts.parse_line(found[0], [])] = found
    return list(readings.values())
