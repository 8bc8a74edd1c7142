"""The deals of a text, one block after another, with the titles that stand between them."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Generic, TypeAlias

from klondike.errors import InvalidPosition
from klondike.formats.blocks import read_block, skip_cards, take_footer
from klondike.formats.faults import excerpt, fault
from klondike.formats.kinds import LABEL, Kind, kind_of
from klondike.formats.lines import Line, Lines
from klondike.formats.piles import Table
from klondike.formats.rows import Deal, Header, plain_row
from klondike.formats.saves import MAX_SAVE, program_of, read_foreign_save
from klondike.formats.scope import Scope
from klondike.formats.stated import Stated, fields_of, rules_in
from klondike.formats.chunks import Chunks, Source, chunks_of, within
from klondike.formats.wrapping import may_go_on
from klondike.messages import Phrase

_MAX_TITLE_LINES = 100
_TITLES = (Kind.HEADER, Kind.HEADING, Kind.LABELLED, Kind.RULES, Kind.DECORATION)

# A line's number, with the deal that starts there, its refusal, or a notice.
Record: TypeAlias = tuple[int, Table | InvalidPosition | Phrase]


def records(
    source: Source, given: Stated, kind: type[Table], limit: int | None = None
) -> Iterator[Record[Table]]:
    """`given` holds the rules that the caller chose, and `limit` caps the text's size."""
    is_live = hasattr(source, "read") and not getattr(source, "seekable", bool)()
    return _records(chunks_of(source), Scope(given, kind), is_live, limit)


def _records(
    chunks: Chunks, scope: Scope[Table], is_live: bool, limit: int | None
) -> Iterator[Record[Table]]:
    try:
        # A text file comes line by line, and KPat's name is on the second.
        head = [next(chunks, b"")]
        while head[-1] and len(head) < 4 and b"<" in _as_bytes(head[0][:6]):
            head.append(next(chunks, head[0][:0]))
        chunks = chain(head, chunks)
        if not program_of(b"".join(_as_bytes(chunk[:4096]) for chunk in head)):
            yield from _Blocks(Lines(within(limit, chunks) if limit else chunks, is_live), scope)
        elif save := read_foreign_save(b"".join(map(_as_bytes, within(MAX_SAVE, chunks)))):
            yield 1, scope.table_of(Deal(save.position, fields_of(save.position.rules)))
    except InvalidPosition as error:
        yield 1, error


def _as_bytes(chunk: str | bytes) -> bytes:
    return chunk.encode(errors="replace") if isinstance(chunk, str) else chunk


def _without_deal(title: Line) -> tuple[int, InvalidPosition]:
    return title.number, fault("read_unknown", text=excerpt(title.text))


class _Blocks(Generic[Table]):
    def __init__(self, lines: Lines, scope: Scope[Table]) -> None:
        self._lines = lines
        self._scope: Scope[Table] = scope
        self._has_begun = False
        # The title or heading that still waits for its deal.
        self._title: Line | None = None

    def __iter__(self) -> Iterator[Record[Table]]:
        lines, scope = self._lines, self._scope
        while (line := lines.take()) or lines.comments:
            for comment in lines.comments:
                scope.pass_over(comment.text)
                yield from self._notices(comment.number)
            lines.comments.clear()
            if line:
                record = self._block(line)
                if scope.notices:
                    yield from self._notices(line.number)
                if record:
                    yield record
        scope.check_comments()
        yield from self._notices(lines.number)
        if self._title:
            yield _without_deal(self._title)

    def _notices(self, number: int) -> list[Record[Table]]:
        notices, self._scope.notices = self._scope.notices, []
        return [(number, notice) for notice in notices]

    def _block(self, line: Line) -> Record[Table] | None:
        lines, scope, kind = self._lines, self._scope, Kind.ROW
        outcome: Table | InvalidPosition
        try:
            deal = plain_row(line.text, lines.header)
            if not deal or may_go_on(lines):
                if self._is_title(kind := kind_of(line.text, lines.header), line):
                    return self._read_title(kind, line)
                deal = read_block(kind, line, lines)
            footer = () if isinstance(deal.cards, str) else take_footer(lines)
            outcome = scope.table_of(deal, footer)
        except InvalidPosition as error:
            scope.notices.clear()
            if kind in (Kind.BOARD, Kind.NUMBERED_PILES):
                skip_cards(lines)
            outcome = error.with_traceback(None)
        self._has_begun, self._title = True, None
        scope.end_heading()
        return line.number, outcome

    def _is_title(self, kind: Kind, line: Line) -> bool:
        """Any prose may stand above the first deal."""
        if kind is not Kind.PROSE:
            return kind in _TITLES
        first = self._title or line
        return not self._has_begun and line.number - first.number < _MAX_TITLE_LINES

    def _read_title(self, kind: Kind, line: Line) -> Record[Table] | None:
        """The error, if the heading above is left without a deal."""
        above, scope = self._title, self._scope
        if kind is Kind.HEADER and (header := Header.parse(line.text)):
            self._has_begun |= header.is_certain
            self._title, self._lines.header = None, header
            scope.read_header(header)
        elif kind is Kind.LABELLED and (label := LABEL.match(line.text)):
            scope.read_heading(label[0])
            self._lines.put_back(line._replace(text=line.text[label.end() :]))
        elif kind is Kind.HEADING:
            self._title = line
            scope.end_heading()
            scope.read_heading(line.text)
            is_seed = above and re.fullmatch(r"(?i)game \d+", above.text)
            if above and (is_seed or (self._has_begun and not rules_in(above.text))):
                return _without_deal(above)
        elif kind is not Kind.DECORATION:
            self._title = above or line
            scope.read_title(line.text, touches_deal_above=not (above or line.follows_gap))
        return None
