"""Deals with named fields: the rows of a table, and what a row or a JSON object holds."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from klondike.deals import SOURCES
from klondike.formats import layouts, surveys
from klondike.formats.layouts import ONE_LINE, Cards, Request
from klondike.formats.statements import (
    RULES,
    Doubt,
    Said,
    is_blank,
    mentioned_in,
    stated_in,
    stated_in_cell,
)
from klondike.formats.text import (
    DELIMITERS,
    Line,
    Lines,
    column_name,
    excerpt,
    fault,
    header_of,
    plain,
    whole_number,
)
from klondike.saves import Save

DEAL_NAMES = ("position", "deal")
_LONGEST_HEADER = 10_000
# How many lines we search for a value, before a column counts as empty.
_LOOK_AHEAD = 10_000


class Deal(NamedTuple):
    """`columns` has the rules of the fields named for them, and `beside` those of other text."""

    line: int
    cards: Cards | Save
    columns: Said = {}
    beside: Said = {}
    source: str | None = None


class Header:
    """What the fields with these titles hold."""

    def __init__(self, titles: Sequence[str], delimiter: str = ",") -> None:
        self.delimiter = delimiter
        self.names = [column_name(title) for title in titles]
        self.places = {name: at for at, name in reversed(list(enumerate(self.names)))}
        self.rules = [(name, at) for at, name in enumerate(self.names) if name in RULES]
        self.deal_at = next((self.places[name] for name in DEAL_NAMES if name in self.places), None)
        self.is_survey = "position" not in self.places and surveys.is_survey(self.names)
        # A title such as "passes" or "draw1" may or may not give a rule.
        others = [title for title in titles if column_name(title) not in RULES]
        self.mentions = {rule: title for title in others for rule in mentioned_in(title, 0)}


def read_row(
    header: Header,
    cells: list[str],
    line: int,
    request: Request,
    is_empty: Callable[[int], bool] = lambda at: False,
) -> Deal:
    """A column that `is_empty` in every row states nothing. In any other, a blank is a doubt."""
    width = len(cells)
    if width != len(header.names):
        if header.rules and "".join(cells[len(header.names) :]).strip():
            raise fault("read_extra_cells", found=len(cells), wanted=len(header.names))
        cells = cells + [""] * (len(header.names) - len(cells))
    if header.is_survey and not any(ONE_LINE.search(cell) for cell in cells if len(cell) > 70):
        row = surveys.read_row({name: cells[at] for name, at in header.places.items()})
        return Deal(line, layouts.read_number(row.deal, row.source), row.rules.to_dict())

    source = cells[header.places["source"]].strip().lower() if "source" in header.places else None
    source = source if source in SOURCES else None
    place, found = _deal_among(header, cells)
    cards = (
        layouts.read_one_line(found, request)
        if found
        else _numbered(plain(cells[place]), source or request.source)
    )
    needs_rules = isinstance(cards, str)
    columns: dict[str, Any] = {}
    for rule, at in header.rules:
        value = stated_in_cell(rule, cells[at], line)
        if type(value) is Doubt and (
            not needs_rules or (is_blank(cells[at]) and at < width and is_empty(at))
        ):
            continue
        if columns.setdefault(rule, value) != value:
            columns[rule] = Doubt(line, cells[at], "read_two_columns")
    beside: dict[str, Any] = {}
    if needs_rules:
        beside = {rule: Doubt(line, title, "read_field") for rule, title in header.mentions.items()}
        for at, cell in enumerate(cells):
            if at != place and len(cell) > 3 and not cell.isdigit():
                beside |= mentioned_in(plain(cell), line)
        if "rules" in header.places and (cell := plain(cells[header.places["rules"]])):
            beside |= stated_in(cell, line) or {"draw": Doubt(line, cell)}
    if found and (label := layouts.label_of(found)):
        beside |= stated_in(label, line)
    return Deal(line, cards, columns, beside, source)


def _deal_among(header: Header, cells: list[str]) -> tuple[int, re.Match[str] | None]:
    """The deal's place: the column named for it, or else the one cell that holds cards."""
    named = header.deal_at
    if named is not None and (found := ONE_LINE.search(plain(cells[named]))):
        return named, found
    if "position" in header.places and not cells[header.places["position"]].strip():
        raise fault("read_empty_cell")
    holders = [
        (at, found) for at, cell in enumerate(cells) if (found := ONE_LINE.search(plain(cell)))
    ]
    if len(holders) > 1:
        raise fault("read_several_cells")
    if holders:
        return holders[0]
    if named is None:
        raise fault("read_no_cell")
    return named, None


def _numbered(cell: str, source: str | None) -> Cards:
    if not re.match(r"(?i)#?(?:ms|-)?[0-9]", cell):
        raise fault("read_no_cell")
    if source is None:
        raise fault("read_needs_source", text=excerpt(cell))
    number = whole_number(cell.lstrip("#"))
    return layouts.read_number(cell if number is None else number, source)


def table_header(text: str, lines: Lines) -> Header | None:
    """A header names the deal or a rule. "Draw;1" and "Deal, hard" are titles."""
    if len(text) > _LONGEST_HEADER or not any(mark in text for mark in DELIMITERS):
        return None
    delimiter, titles = header_of(text)
    names = set(map(column_name, titles)) - {""}
    has_deal, has_rule = names.intersection(DEAL_NAMES), names.intersection(RULES)
    if not (has_deal or (has_rule and len(names) > 1)) or any(map(str.isdigit, titles)):
        return None
    below = lines.peek(wait=False)
    is_borne_out = (below is None or delimiter in below.text) and (has_rule or ", " not in text)
    is_certain = "position" in names or (has_deal and has_rule)
    return Header(titles, delimiter) if is_certain or is_borne_out else None


class Table:
    """The rows below a header."""

    def __init__(self, header: Header, lines: Lines) -> None:
        self.header, self._lines = header, lines
        self._filled: set[int] = set()
        self._has_looked_ahead = False

    def cells(self, first: Line) -> list[str]:
        """The row that starts at `first`. A quoted cell may take further lines."""
        more = (f"\n{line.text}" for line in iter(self._lines.take, None))
        try:
            cells = next(self._reader(chain([first.text], more)))
        except csv.Error:
            raise fault("read_bad_row") from None
        if '"' in first.text and any("\n" in cell and ONE_LINE.search(cell) for cell in cells):
            raise fault("read_open_quote", last=self._lines.last_number)
        self._note_values(cells)
        return cells

    def _reader(self, lines: Iterator[str]) -> Iterator[list[str]]:
        return csv.reader(
            lines, delimiter=self.header.delimiter, skipinitialspace=True, strict=True
        )

    def _note_values(self, cells: list[str]) -> None:
        for _, at in self.header.rules:
            if at not in self._filled and at < len(cells) and not is_blank(cells[at].strip("-: ")):
                self._filled.add(at)

    def is_empty(self, at: int) -> bool:
        """Whether no row has a value in this column."""
        if at not in self._filled and not self._has_looked_ahead:
            self._has_looked_ahead = True
            ahead = [line for _ in range(_LOOK_AHEAD) if (line := self._lines.take())]
            self._lines.put_back(*ahead)
            with suppress(csv.Error):
                for cells in self._reader(line.text for line in ahead):
                    self._note_values(cells)
                if len(ahead) < _LOOK_AHEAD:
                    return at not in self._filled
            self._filled.update(at for _, at in self.header.rules)
        return at not in self._filled
