"""Deals with named fields: the rows of a table, and of JSON."""

import csv
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

from klondike.deals import SOURCES
from klondike.formats import surveys
from klondike.formats.layouts import ONE_LINE, label_of, parse_line, read_number, read_one_line
from klondike.formats.scope import Deal, Request
from klondike.formats.statements import RULES, Doubt, Said, mentioned_in, stated_in, stated_in_cell
from klondike.formats.text import Line, Lines, column_name, fault, header_of, plain, words_for
from klondike.messages import Phrase

DEAL_NAMES = ("position", "deal")
_BLANKS = ("", "nan", "na", "n/a", "#n/a", "<na>")
_LONGEST_HEADER = 10_000
# How many rows we search for a value, before a column counts as empty.
_LOOK_AHEAD = 10_000


class Header:
    """What the fields with these titles hold."""

    def __init__(self, titles: Sequence[str]) -> None:
        self.titles = titles
        names = list(map(column_name, titles))
        self.places = {name: at for at, name in reversed(list(enumerate(names)))}
        self.rules = [(name, at) for at, name in enumerate(names) if name in RULES]
        self.deal_at = next((self.places[name] for name in DEAL_NAMES if name in self.places), None)
        self.is_survey = "position" not in names and surveys.is_survey(names)
        # A title such as "passes", "draw1" or "rules" may or may not give a rule.
        self._doubts = {
            rule: Doubt(0, title, "read_field")
            for title, name in zip(titles, names, strict=True)
            if name not in RULES
            for rule in (RULES[:2] if name == "rules" else mentioned_in(title))
        }

    def doubts_in(self, cells: list[str], deal_at: int | None, line: int) -> Said:
        """What the titles and the notes in a row mention."""
        notes = (cell for at, cell in enumerate(cells) if at != deal_at and not cell.isdigit())
        doubts = {rule: Doubt(line, note) for note in notes for rule in mentioned_in(plain(note))}
        return self._doubts | doubts

    def said_by(self, cells: list[str], line: int, is_empty: Callable[[int], bool]) -> Said:
        """A blank is a doubt, unless its whole column `is_empty`."""
        said: dict[str, object] = {}
        for rule, at in self.rules:
            if stated := stated_in_cell(rule, cells[at]):
                if said.setdefault(rule, stated[rule]) != stated[rule]:
                    said[rule] = Doubt(line, cells[at], "read_two_columns")
            elif not _is_blank(cells[at]):
                said[rule] = Doubt(line, cells[at], "read_unreadable")
            elif not is_empty(at):
                said[rule] = Doubt(line, self.titles[at], "read_blank")
        return said


def _is_blank(cell: str) -> bool:
    return plain(cell).strip("-:").lower() in _BLANKS


def read_row(
    header: Header, cells: list[str], line: int, request: Request, is_empty: Callable[[int], bool]
) -> Deal:
    place, found = _deal_among(header, cells)
    notices: list[Phrase] = []
    if found and found.lastgroup == "line" and found[0] == cells[place]:
        # The commonest row. A position line has its own rules, which no note can put in doubt.
        position = parse_line(found[0], notices)
        return Deal(line, position, header.said_by(cells, line, is_empty), notices)
    if header.is_survey and not found:
        row = surveys.read_row({name: cells[at] for name, at in header.places.items()})
        return Deal(line, read_number(str(row.deal), row.source), row.rules.to_dict(), [])
    named = cells[header.places["source"]].strip().lower() if "source" in header.places else None
    source = named if named in SOURCES else None
    if found:
        cards = read_one_line(found, request.order, notices)
    elif source or request.source:
        cards = read_number(plain(cells[place]), source or request.source)
    else:
        raise fault("read_needs_source", text=cells[place])
    said = header.said_by(cells, line, is_empty)
    if found and (label := label_of(found)):
        said = {**stated_in(label, line), **said}
    return Deal(line, cards, {**header.doubts_in(cells, place, line), **said}, notices, source)


def _deal_among(header: Header, cells: list[str]) -> tuple[int, re.Match[str] | None]:
    """The column named for the deal, or else the one cell with cards, or else a deal's number."""
    named = header.deal_at
    if named is not None and (found := ONE_LINE.search(plain(cells[named]))):
        return named, found
    holders = [
        (at, found)
        for at, cell in enumerate(cells)
        if len(cell) > 20 and (found := ONE_LINE.search(plain(cell)))
    ]
    if len(holders) > 1:
        raise fault("read_several_cells")
    if holders and ("position" not in header.places or cells[header.places["position"]].strip()):
        return holders[0]
    # A column's sum is a number too.
    is_sum = "".join(cells[:1]).strip(" :").lower() in words_for("total")
    if named is None or is_sum or not re.match(r"(?i)#?(?:ms|-)?[0-9]", plain(cells[named])):
        raise fault("read_no_cell")
    return named, None


class Table:
    """The rows below a header."""

    def __init__(self, header: Header, delimiter: str, lines: Lines) -> None:
        self.header, self._lines = header, lines
        self._reader = partial(csv.reader, delimiter=delimiter, skipinitialspace=True, strict=True)
        self._first = ""
        self._rows = self._reader(iter(self._next_line, None))
        # The rules' columns that have had no value so far.
        self._empty = {at for _, at in header.rules}
        self._has_looked_ahead = False

    def cells(self, first: Line) -> list[str]:
        """The row that starts at `first`. A quoted cell may take further lines."""
        self._first = first.text
        try:
            cells = next(self._rows)
        except csv.Error:
            raise fault("read_bad_row", last=self._lines.last_number) from None
        if self._lines.last_number > first.number and any(
            ONE_LINE.search(cell.partition("\n")[2]) for cell in cells
        ):
            raise fault("read_bad_row", last=self._lines.last_number)
        if len(cells) != (width := len(self.header.titles)):
            # Another separator, or a note with this one in it, moves the rules to other columns.
            is_unsplit = len(cells) == 1 and re.search("[0-9n][;,|\t]", cells[0][100:])
            if self.header.rules and (is_unsplit or "".join(cells[width:]).strip()):
                raise fault("read_extra_cells", found=len(cells), wanted=width)
            cells += [""] * (width - len(cells))
        if self._empty:
            self._note_values(cells)
        return cells

    def is_empty(self, at: int) -> bool:
        """Whether no row has a value in this column."""
        if at in self._empty and not self._has_looked_ahead:
            self._has_looked_ahead = True
            ahead = list(islice(iter(self._lines.take, None), _LOOK_AHEAD))
            self._lines.put_back(*ahead)
            with suppress(csv.Error):
                for cells in self._reader(line.text for line in ahead):
                    self._note_values(cells)
                if len(ahead) < _LOOK_AHEAD:
                    return at in self._empty
            self._empty.clear()
        return at in self._empty

    def _next_line(self) -> str | None:
        text, self._first = self._first, ""
        return text or ((line := self._lines.take()) and f"\n{line.text}")

    def _note_values(self, cells: list[str]) -> None:
        self._empty = {at for at in self._empty if at >= len(cells) or _is_blank(cells[at])}


def table_under(text: str, lines: Lines) -> Table | None:
    """A header names the deal or a rule. "Draw;1" and "Deal, hard" are titles."""
    delimiter, titles = header_of(text[:_LONGEST_HEADER])
    names = set(map(column_name, titles)) - {""}
    has_deal, has_rule = names.intersection(DEAL_NAMES), names.intersection(RULES)
    if len(titles) < 2 or not (has_deal or (has_rule and len(names) > 1)):
        return None
    below = lines.peek(wait=False)
    is_borne_out = (below is None or delimiter in below.text) and (has_rule or ", " not in text)
    is_certain = "position" in names or (has_deal and has_rule)
    if is_certain or (is_borne_out and not any(map(str.isdigit, titles))):
        return Table(Header(titles), delimiter, lines)
    return None
