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
_DEBRIS = re.compile(rf"(?i)(?<!\w)(?:{CARD}\W{{0,4}}+){{7}}|[0-9]{{24}}")
# Klondike-Solver's moves, in its notation or in words, and MinimalKlondike's moves and result.
_SOLVER_LOG = re.compile(
    r"(?=.*\b(?:DR[0-9]|[WF][1-7]))(?:(?:DR[0-9]++|NEW|[1-7WCDHSF][1-7CDHS](?:-[0-9]++)?)\s*+)++$"
    r"|.{0,100}\b[Mm]ove .{1,40} from (?:waste|tableau|foundation)|Moves: [@A-L]|\(Deal State:"
)
_REST_OF_DEAL = re.compile(r"(?i)[-0-9ATJQKCDHSP?/:,;\sNOREU]{1,150}+")
_MOST_WRAPS = 7
_MOST_BOARD_LINES = 64


class Blocks:
    def __init__(self, lines: Lines, request: Request) -> None:
        self._lines, self._request = lines, request
        self._table: Table | None = None
        # Such as "position score", under which a position line's last number is another column.
        self._spaced_header = ""
        # Such as "12", "Game: 12" or "Deal #12 (hard)", while it waits for its deal.
        self._heading: tuple[int, re.Match[str]] | None = None
        names = "|".join(words_for("heading"))
        self._is_heading = re.compile(
            rf"(?i)((?:{names})[ :]*|)#?(?:ms|-)?[0-9][0-9 ,;]*:?(?: *\(.*\))?"
        ).fullmatch
        # Cards that we cannot read are one error, however many lines they fill.
        self._is_in_debris = False

    def __iter__(self) -> Iterator[Block]:
        """A text that has titles and nothing else is in no known format."""
        first: Title | None = None
        has_content = False
        for block in self._blocks():
            if isinstance(block, Title):
                first = first or (None if block.text[:1] in "#/" else block)
            elif not isinstance(block, Break):
                has_content = True
            yield block
        if first and not has_content:
            yield first.line, layouts.unknown_format(first.text)

    def _blocks(self) -> Iterator[Block]:
        lines, number = self._lines, 1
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
                yield from self._read(line)
            except InvalidPosition as error:
                yield self._refused(number, error)
        yield from self._lone_heading()

    def _refused(self, number: int, error: InvalidPosition) -> Report:
        self._heading, self._is_in_debris = None, True
        return number, error.with_traceback(None)

    def _read(self, line: Line) -> Iterable[Block]:
        """What starts on this line."""
        number, text = line.number, plain(line.text[: MAX_TEXT + 1])
        if not self._table and JSON_START.match(text):
            return self._json(line, "")
        if len(line.text) > MAX_TEXT:
            raise fault("read_long_line", mebibytes=MAX_TEXT >> 20)
        if text.startswith(("#", "//")) and (comment := self._comment(number, text)) is not None:
            return comment
        if self._table:
            return self._row(self._table, line)
        label, notices = "", list[Phrase]()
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
            self._table, self._heading = table, None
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
        bare = text.lstrip("#" if text[:1] == "#" else "/")
        is_label = text[:1] == "#" and bare[:1].strip() and not ONE_LINE.match(bare)
        if is_label or ONE_LINE.match(text):
            return None
        bare = bare.strip()
        if BOARD_HEADER.match(bare) or ((found := ONE_LINE.search(bare)) and len(found[0]) > 24):
            return [(number, Phrase("read_deal_in_comment"))]
        if (table := table_under(bare, self._lines)) and table.header.rules:
            self._table = table
            return []
        return [Title(number, text, stated_in(text, number))]

    def _title(self, number: int, text: str) -> Iterator[Block]:
        if heading := self._is_heading(text):
            # "Deal 1" may have a number below it, but not "Deal 2".
            if self._heading and self._heading[1][0].lower().startswith(heading[1].lower()):
                yield from self._lone_heading()
            self._heading = number, heading
        elif _DEBRIS.search(text) or (_COLUMN.fullmatch(text) and re.search(CARD, text)):
            if not self._is_in_debris:
                raise layouts.unknown_format(text)
        elif self._request.source and re.match(r"(?i)(?:game *: *)?-?[0-9]", text):
            yield number, Phrase("read_taken_for_title", {"text": excerpt(text)})
        elif 1 < len(words := text.split()) < 5 and words[-1].isalpha():
            names = words_for("position") + (words_for("deal") if text.islower() else ())
            if any(word.lower() in names for word in words[:-1]):
                self._spaced_header = text
        yield Title(number, text, stated_in(text, number))

    def _lone_heading(self) -> Iterator[Report]:
        if self._heading:
            yield self._heading[0], fault("read_needs_source", text=self._heading[1][0])

    def _row(self, table: Table, line: Line) -> list[Block]:
        """A row without a deal may be the next table's header, a title, or empty."""
        cells = table.cells(line)
        try:
            return [read_row(table.header, cells, line.number, self._request, table.is_empty)]
        except InvalidPosition:
            filled = [text for cell in cells if (text := plain(cell).strip("-:= "))]
            if any(_DEBRIS.search(cell) or ONE_LINE.search(cell) for cell in filled):
                raise
            if another := table_under(line.text, self._lines):
                self._table = another
                return []
            if len(filled) > 1 or (filled and filled[0].isdigit() and table.header.deal_at == 0):
                raise
            return [Title(line.number, text, stated_in(text, line.number)) for text in filled]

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
        if columns >= 7:
            # An eighth column is an error, and not a title.
            if not is_column or line.number > lines.last_number + 1:
                break
        elif text and not is_column and not (len(block) == 1 and BOARD_HEADER.match(text)):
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
    while len(taken) < _MOST_WRAPS and (line := lines.peek(wait=not is_line)):
        slashes = sum(text.count("/") for text in (found[0], *pieces[1:], line.text))
        if slashes > 6 or (is_line and line.number > lines.last_number + 1):
            break
        if not _REST_OF_DEAL.fullmatch(piece := plain(line.text)):
            break
        lines.take()
        taken.append(line)
        pieces.append(piece)
    while taken:
        readings, last = _readings(pieces, is_line), pieces.pop()
        may_be_redeals = readings and last.replace(" ", "").isdigit() and _readings(pieces, is_line)
        if len(readings) > 1 or (may_be_redeals and not is_numbered):
            raise fault("read_last_number", text=last)
        if readings and not may_be_redeals:
            return readings[0]
        lines.put_back(taken.pop())
    return found


def _readings(pieces: list[str], is_line: bool) -> list[re.Match[str]]:
    """One for each deal that the pieces make. In a position line, a break may be a blank."""
    readings: dict[object, re.Match[str]] = {}
    for joints in product(("", " ") if is_line else (" ",), repeat=len(pieces) - 1):
        text = "".join(joint + piece for joint, piece in zip(("", *joints), pieces, strict=True))
        if (found := ONE_LINE.search(text)) and found.end() == len(text):
            with suppress(InvalidPosition):
                if is_line or layouts.is_whole_deck(found[0]):
                    readings[is_line and layouts.parse_line(found[0], [])] = found
    return list(readings.values())
