"""Text, bytes or a stream as numbered lines, and the cells of a table's header."""

import codecs
import csv
import io
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import chain
from typing import IO, NamedTuple, TypeAlias, cast

from klondike.errors import InvalidPosition
from klondike.messages import LANGUAGES, Phrase, catalogue, fold
from klondike.storage import MAX_BYTES

Data: TypeAlias = str | bytes | bytearray | memoryview | IO[bytes] | IO[str]

DELIMITERS = ",;\t|"
# For a line, and for a whole text that is to hold one deal. A saved game may be larger.
MAX_TEXT = 1 << 20
_BLOCK = 1 << 16
_NARROW = ["utf_8", "cp1252"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_COLUMN_NAMES = ("position", "deal", "source", "rules", "draw", "redeals", "foundation_return")

# What word processors, chat programs and full-width keyboards make of ASCII.
_TYPOGRAPHY = str.maketrans(
    "“”„‘’‐‑–−♣♧♦♢♥♡♠♤\u00a0\u2009\u202f\u3000" + "".join(map(chr, range(0xFF01, 0xFF5F))),
    '"""\'\'----CCDDHHSS    ' + "".join(map(chr, range(0x21, 0x7F))),
    "\ufeff\ufe0e\ufe0f\u00ad\u200b\u200c\u200d\u200e\u200f\u2060",
) | {ord("—"): " - "}
# A byte-order mark, also as Windows' `open` shows it, padding, and DOS's end of file.
_FILE_MARKS = ("\ufeff", "ï»¿", "\0", "\x1a")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_WHOLE_NUMBER = re.compile(r"([-+]?[0-9]{1,70})(?:[.,]0{1,2}|(?:\.0+)?[eE]\+?00?)?")


def fault(key: str, /, **details: object) -> InvalidPosition:
    """The detail `text` is the user's own."""
    if "text" in details:
        details["text"] = excerpt(str(details["text"]))
    return InvalidPosition(Phrase(key, details))


def excerpt(text: str) -> str:
    """The start of a user's text, quoted so that it is safe in a terminal."""
    return repr(text if len(text) <= 40 else text[:37] + "...")


def plain(text: str) -> str:
    """Without outer blanks, and with ASCII for suits, quotes and dashes."""
    return (text if text.isascii() else text.translate(_TYPOGRAPHY)).strip()


@cache
def words_for(meaning: str) -> tuple[str, ...]:
    """The ways to write `meaning` in a file, in every language."""
    return tuple("|".join(catalogue(lang)[f"words_{meaning}"] for lang in LANGUAGES).split("|"))


def whole_number(cell: str) -> int | None:
    """3 for "3", "3.0", "3,00" or "3e+00". "3,000" gives None, since it may be three thousand."""
    number = _WHOLE_NUMBER.fullmatch(plain(cell))
    return int(number[1]) if number else None


@lru_cache(256)
def column_name(title: str) -> str:
    """A column's title or a JSON key, in English if we know it, and in lower_case."""
    words = " ".join(re.findall(r"[^-\s_#*`:\"']+", fold(plain(title))))
    known = (name for name in _COLUMN_NAMES if words in words_for(name))
    return next(known, words.replace(" ", "_"))


def header_of(line: str) -> tuple[str, list[str]]:
    """The delimiter that is most frequent outside quotes, and the titles that it separates."""
    line = line.lstrip("\ufeff").rstrip("\r\n")
    delimiter = max(DELIMITERS, key=re.sub('"[^"]*"', "", line).count)
    with suppress(csv.Error):
        titles = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        return delimiter, [title.strip() for title in titles]
    return delimiter, []


def encoding_of(head: bytes) -> str | None:
    """The codec of a file that starts with `head`, or None if it is not text."""
    from charset_normalizer import from_bytes

    if head[-1:] not in b"\n\0" and len(head) > 64:
        # The block may end inside a character, which no codec would accept.
        head = head.rstrip(bytes(range(0x80, 0x100)))
    # Cards look like noise to it, so no amount of noise rules a codec out. Nor may it take them for
    # Chinese in UTF-16, which needs many zeros to spell a deal.
    allowed = _WIDE if 5 * head.count(0) > len(head) else _NARROW
    best = from_bytes(head, threshold=100, cp_isolation=allowed, preemptive_behaviour=False).best()
    return None if best is None else best.encoding


def _as_bytes(block: str | bytes) -> bytes:
    return block.encode(errors="replace") if isinstance(block, str) else block


class Stream:
    """A text or a file, whose first block is its `head`."""

    def __init__(self, data: Data) -> None:
        if isinstance(data, bytes | bytearray | memoryview):
            data = io.BytesIO(data)
        elif isinstance(data, str):
            data = io.StringIO(data)
        elif not hasattr(data, "read"):
            raise TypeError(f"expected text, bytes or an open file, not {type(data).__name__}")
        # From a pipe we take what is there, as its writer may be waiting for our answer.
        self.is_pipe = not getattr(data, "seekable", bool)()
        names = ("read1", "readline", "read") if self.is_pipe else ("read",)
        self._read = next(getattr(data, name) for name in names if hasattr(data, name))
        self._first: str | bytes = self._read(_BLOCK)

    @property
    def head(self) -> bytes:
        return _as_bytes(self._first)

    def text(self, limit: int | None) -> Iterator[str]:
        """The text, a block at a time. `limit` caps its size."""
        blocks = self._blocks(limit)
        if isinstance(self._first, str):
            return cast(Iterator[str], blocks)
        if not (encoding := encoding_of(self._first)):
            raise fault("read_not_text")
        return codecs.iterdecode(cast(Iterator[bytes], blocks), encoding, "replace")

    def content(self, limit: int) -> bytes:
        return b"".join(map(_as_bytes, self._blocks(limit)))

    def _blocks(self, limit: int | None) -> Iterator[str | bytes]:
        size = 0
        for block in chain([self._first], iter(lambda: self._read(_BLOCK) or None, None)):
            size += len(block)
            if limit and size > limit:
                raise fault("read_too_large", mebibytes=limit >> 20)
            yield block


def _visible(text: str) -> str:
    for mark in _FILE_MARKS:
        text = text.replace(mark, "")
    return _COLOUR.sub("", text)


class Line(NamedTuple):
    number: int
    text: str


class Lines:
    """The lines that are not blank. With `wait` False, only those that a pipe has delivered."""

    def __init__(self, stream: Stream, limit: int | None) -> None:
        self._is_pipe = stream.is_pipe
        self._batches = self._split(stream.text(limit))
        self._ahead: deque[Line] = deque()
        self._may_block = False
        self.last_number = 0

    def peek(self, wait: bool = True) -> Line | None:
        while not self._ahead:
            if (self._may_block and not wait) or (batch := next(self._batches, None)) is None:
                return None
            self._ahead.extend(batch)
        return self._ahead[0]

    def adjacent(self) -> Line | None:
        """The next line, if it has arrived and no blank line comes first."""
        line = self.peek(wait=False)
        return line if line and line.number == self.last_number + 1 else None

    def take(self, wait: bool = True) -> Line | None:
        if not (self._ahead or self.peek(wait)):
            return None
        line = self._ahead.popleft()
        self.last_number = line.number
        return line

    def put_back(self, *lines: Line) -> None:
        if lines:
            self._ahead.extendleft(lines[::-1])
            self.last_number = lines[0].number - 1

    def _split(self, blocks: Iterator[str]) -> Iterator[list[Line]]:
        newlines = io.IncrementalNewlineDecoder(None, translate=True)
        count, unended = 0, ""
        for block in chain(blocks, ["\n"]):
            text, is_ended, rest = newlines.decode(block).rpartition("\n")
            ended = _visible(unended + text).split("\n") if is_ended else []
            unended = rest if is_ended else unended + rest
            if len(unended) > MAX_BYTES:
                raise fault("read_long_line", mebibytes=MAX_BYTES >> 20)
            self._may_block = self._is_pipe and not unended
            yield [Line(at, text) for at, text in enumerate(ended, count + 1) if text.strip()]
            count += len(ended)
