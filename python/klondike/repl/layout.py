"""Breaking a message into lines of a given width.

A line with tabs is a row of a list: a term, its meaning, and perhaps a second such pair. A line
that starts with a blank is already laid out. Any other line is a paragraph.
"""

import textwrap
from collections.abc import Iterator
from itertools import groupby, zip_longest

from klondike.messages import printable


def lay_out(message: str, width: int) -> Iterator[tuple[str, bool]]:
    """Each block of `message` with its line breaks, and whether it is running text."""
    for is_list, lines in groupby(message.split("\n"), lambda line: "\t" in line):
        if is_list:
            rows = [list(map(printable, line.split("\t"))) for line in lines]
            yield "\n".join(_list(rows, width)), False
            continue
        for line in map(printable, lines):
            yield (line, False) if line.startswith(" ") else ("\n".join(wrap(line, width)), True)


def wrap(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)


def _length(text: str) -> int:
    return len(text.replace("`", ""))


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _length(text))


def _list(rows: list[list[str]], width: int) -> list[str]:
    """The rows as they are if they fit, and otherwise one pair under another."""
    widths = [max(map(_length, cells)) for cells in zip_longest(*rows, fillvalue="")]
    if sum(widths) + 2 * len(widths) <= width:
        return ["  ".join(["", *map(_padded, row, widths)]).rstrip() for row in rows]
    pairs = [row[first : first + 2] for first in (0, 2) for row in rows if row[first:]]
    indent = max(_length(term) for term, _ in pairs) + 3
    return [
        _padded(f" {term}", indent) + text
        for first, meaning in pairs
        for term, text in zip_longest([first], wrap(meaning, width - indent), fillvalue="")
    ]
