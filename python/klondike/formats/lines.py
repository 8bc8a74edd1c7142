"""The numbered lines of a text, in plain characters and apart from their comments."""

import re
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from klondike.formats.rows import Header
from klondike.formats.shapes import CARD, DEAL_START, holds_whole_deal
from klondike.formats.chunks import MAX_LINE, Chunks, line_batches

_MAX_COMMENTS = 1000

# What word processors, chat programs and full-width keyboards make of ASCII.
_TYPOGRAPHY = str.maketrans(
    "“”„‘’‐‑–—−♣♧♦♢♥♡♠♤\u00a0\u2009\u202f\u3000" + "".join(map(chr, range(0xFF01, 0xFF5F))),
    '"""\'\'-----CCDDHHSS    ' + "".join(map(chr, range(0x21, 0x7F))),
    "\ufeff\ufe0e\ufe0f\u00ad\u200b\u200c\u200d\u200e\u200f\u2060",
)
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# Quoted text is skipped. `##` is a hidden card, and `//` may stand between empty columns.
_COMMENT = re.compile(r'"[^"]*"|#(?:(?<=^#)|(?<=\s#)(?!#))|//(?:(?<=^//)\s|(?<!\S//)(?![^/]*/))')
# A `#` is text in a first cell and in "Deal #2",
_NUMBER_SIGN = re.compile(
    r"^#[0-9]{1,20}[,;|\t]\S|(?:(?<=[a-z]{4} )(?<!return )|(?<=set |no\. )|(?<=\bno ))#[0-9]",
    re.IGNORECASE,
)
# and also in these, when they lead up to a deal.
_TAG = re.compile(
    rf"#(?!{CARD}\b)(?:(?:ms)?[0-9]{{1,20}}\b|\w[\w ]{{0,40}}[,;|\t]|[,;|])"
    r"|(?<=\s)#(?: [0-9]{1,20}|\w[\w ]{0,40})[:,;|\t]",
    re.IGNORECASE,
)


class Line(NamedTuple):
    number: int
    text: str
    follows_gap: bool = False


class Lines:
    """The lines that say something. Comments gather in `comments`, for the reader to empty.

    `is_live` says that the next chunk may keep us waiting, as a pipe's does.
    """

    def __init__(self, chunks: Chunks, is_live: bool = False) -> None:
        self.comments: list[Line] = []
        self.header: Header | None = None
        self._is_in_quotes = False
        self._batches = line_batches(chunks)
        self._is_live = is_live
        self.number = self._last = 0
        self._unread: deque[str] = deque()
        self._ahead: list[Line] = []

    def __iter__(self) -> Iterator[Line]:
        """The lines, with no regard for comments."""
        while (line := self.take()) or self.comments:
            self.comments.clear()
            if line:
                yield line

    def take(self, wait: bool = True) -> Line | None:
        """The next line. None means the end, many comments to empty, or a wait not wanted."""
        if self._ahead:
            return self._ahead.pop()
        while len(self.comments) < _MAX_COMMENTS:
            if self._unread:
                self.number += 1
                if text := self._significant(self._unread.popleft()):
                    last, self._last = self._last, self.number
                    # As `Line(...)`, in half the time.
                    return tuple.__new__(Line, (self.number, text, self.number > last + 1))
            elif (self._is_live and not wait) or (batch := next(self._batches, None)) is None:
                break
            else:
                self._unread.extend(batch)
        return None

    def peek(self, wait: bool = True) -> Line | None:
        if line := self.take(wait):
            self._ahead.append(line)
        return line

    def put_back(self, *lines: Line) -> None:
        self._ahead.extend(reversed(lines))

    def _significant(self, text: str) -> str:
        if len(text) > MAX_LINE:
            return text
        if not text.isascii():
            text = text.translate(_TYPOGRAPHY)
        if "\x1b" in text:
            text = _COLOUR.sub("", text)
        # Leading tabs stay: they are a table's empty cells. \x1a is DOS's end of file.
        text = text.rstrip().rstrip("\x1a").lstrip(" ")
        # The line that closes a cell of several lines is all text.
        if self.header and '"' in text and text.count('"') % 2:
            if self._is_in_quotes:
                self._is_in_quotes = False
                return text
            self._is_in_quotes = bool(re.match(r'(?!# )(?:.*[,;|\t])? ?"', text))
        if "#" in text or "//" in text:
            # Trying only the first few keeps a line of nothing but marks cheap.
            tries = 8
            for mark in _COMMENT.finditer(text):
                if mark[0][0] != '"':
                    at, tries = mark.start(), tries - 1
                    if tries < 0 or self._starts_comment(text, at):
                        self.comments.append(Line(self.number, text[at:].lstrip("#/ ")))
                        return text[:at].rstrip()
        return text

    def _starts_comment(self, text: str, at: int) -> bool:
        before, after = text[:at], text[at:]
        if self.header and _is_in_cell(before, after, self.header):
            return False
        if _NUMBER_SIGN.match(text, at):
            return False
        if _TAG.match(text, at) and holds_whole_deal(after) and not holds_whole_deal(before):
            return False
        return "/" in before or not _is_header(text)


def _is_in_cell(before: str, after: str, header: Header) -> bool:
    delimiter, count = header.delimiter, len(header.names) - 1
    if before.strip():
        return before.count(delimiter) < count and delimiter in after
    # A whole row that starts like "#N/A,", and not a row or a sentence commented out.
    is_row = 0 < count <= after.count(delimiter) and f"{delimiter} " not in after
    return is_row and bool(re.match(r"#\S", after)) and not DEAL_START.match(after[1:])


def _is_header(text: str) -> bool:
    """Whether `text` names columns, as "# position, draw" does, and is no remark about them."""
    header = re.search(r"[,;|\t]", text) and not re.search("[:=]", text) and Header.parse(text)
    if not header or holds_whole_deal(text):
        return False
    has_deal = header.place is not None or header.names[0] == "#"
    return has_deal and (bool(header.rule_columns) or ", " not in text)
