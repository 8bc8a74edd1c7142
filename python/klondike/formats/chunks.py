"""Text, bytes or a stream as lines, in whatever encoding and with whatever line ends."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO, TypeAlias

from klondike.formats.faults import fault, phrase

Source: TypeAlias = str | bytes | bytearray | memoryview | IO[bytes] | IO[str]
Chunks: TypeAlias = Iterator[str | bytes]

MAX_LINE = 1 << 20
_CHUNK = 1 << 16

# UTF-32 comes first, because its mark starts with that of UTF-16.
_ENCODINGS = {
    "utf-32-le": re.compile(rb"\xff\xfe\0\0|[^\0]\0\0\0"),
    "utf-32-be": re.compile(rb"\0\0\xfe\xff|\0\0\0[^\0]"),
    "utf-16-le": re.compile(rb"\xff\xfe|[^\0]\0"),
    "utf-16-be": re.compile(rb"\xfe\xff|\0[^\0]"),
}
_NOT_TEXT = {
    b"PK\x03\x04": "read_is_zip",
    b"\xd0\xcf\x11\xe0": "read_is_document",
    b"\x1f\x8b": "read_is_gzip",
    b"%PDF": "read_is_pdf",
    b"{\\rt": "read_is_rich_text",
    b"\x89PNG": "read_is_picture",
    b"\xff\xd8\xff": "read_is_picture",
    b"\0\0\0\0": "read_is_binary",
    b"\x7fELF": "read_is_program",
}
# Bytes that were not UTF-8 are taken for the Windows code page.
_CP1252 = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}


def encoding_of(head: bytes) -> str:
    """The codec for a file that starts with `head`. It leaves a byte-order mark in the text."""
    return next((name for name, start in _ENCODINGS.items() if start.match(head)), "utf-8")


def text_lines(source: Source) -> Iterator[str]:
    """Every line, without its end. One longer than `MAX_LINE` is cut just past that length."""
    return chain.from_iterable(line_batches(chunks_of(source)))


def chunks_of(source: Source) -> Chunks:
    if isinstance(source, bytearray | memoryview):
        source = bytes(source)
    if isinstance(source, str | bytes):
        return (source[at : at + _CHUNK] for at in range(0, len(source), _CHUNK))
    if not hasattr(source, "read"):
        raise TypeError(f"expected text, bytes or an open file, not {type(source).__name__}")
    # These return what a pipe holds now, where `read` would wait for a full chunk.
    read = getattr(source, "read1", None) or getattr(source, "readline", source.read)
    return iter(lambda: read(_CHUNK) or None, None)


def within(limit: int, chunks: Chunks) -> Chunks:
    size = 0
    for chunk in chunks:
        size += len(chunk)
        if size > limit:
            raise fault("read_too_large", mebibytes=limit >> 20)
        yield chunk


def line_batches(chunks: Chunks) -> Iterator[list[str]]:
    """The lines that each chunk completes."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    start, is_skipping = "", False
    for chunk in _decode(chunks):
        *ends, rest = newlines.decode(chunk).split("\n")
        if ends:
            ends[:1] = [] if is_skipping else [start + ends[0]]
            start, is_skipping = "", False
        if not is_skipping:
            start += rest
        if len(start) > MAX_LINE:
            ends.append(start)
            start, is_skipping = "", True
        yield ends
    if start:
        yield [start]


def _decode(chunks: Chunks) -> Iterator[str]:
    head = b""
    for chunk in chunks:
        if isinstance(chunk, str):
            # The second is a byte-order mark that was opened with a Windows code page.
            yield chunk.removeprefix("\ufeff").removeprefix("ï»¿")
            yield from map(str, chunks)
            return
        head += chunk
        if len(head) >= 4:
            break
    for signature, key in _NOT_TEXT.items():
        if head.startswith(signature):
            raise fault("read_not_text", what=phrase(key))
    encoding = encoding_of(head)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    rest: Iterable[bytes] = (chunk for chunk in chunks if isinstance(chunk, bytes))
    head = head.removeprefix("\ufeff".encode(encoding))
    for text in codecs.iterdecode(chain([head], rest), encoding, errors):
        yield text if text.isascii() else text.translate(_CP1252)
