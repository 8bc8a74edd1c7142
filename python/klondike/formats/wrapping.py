"""Rows that run over several lines, because an editor wrapped them or a quoted note does."""

import re
from contextlib import suppress
from itertools import product

from klondike._native import Position, View
from klondike.errors import InvalidPosition
from klondike.formats import shapes
from klondike.formats.decks import digits_of
from klondike.formats.faults import fault
from klondike.formats.lines import Line, Lines
from klondike.formats.piles import parse_line
from klondike.formats.rows import read_row
from klondike.formats.chunks import MAX_LINE

_MAX_NOTE_LINES = 64
_MAX_WRAPS = 7
_REST_OF_LINE = re.compile(r"[-0-9ATJQKCDHSP?/:\sNOREU]{1,200}+", re.IGNORECASE)
_LAST_RULES = re.compile("(?:[0-9]+ ){0,2}no-return")
# Three digits would be a card of a digit string.
_LAST_NUMBERS = re.compile("[0-9]{1,2}(?: [0-9]{1,2})?")


def whole_row(text: str, lines: Lines) -> str:
    """`text`, joined with those of `lines` that hold its end."""
    if lines.header and text.count('"') % 2:
        return _with_rest_of_note(text, lines)
    if "/" not in text:
        return text if lines.header else _with_rest_of_digits(text, lines)
    if not shapes.LINE_END.search(text) or re.search(" n[-oretu]*$", text) or _ends_below(lines):
        text = _with_rest_of_line(text, lines)
    if re.search(r"\s[0-9]+$", text) and (number := _scrap_below(lines, _LAST_NUMBERS)):
        lines.take()
        raise fault("read_number_below", text=number.text)
    return text


def may_go_on(lines: Lines) -> bool:
    """Whether the next line is short enough to be the last rules of a position line."""
    line = lines.peek(wait=False)
    return line is not None and len(line.text) <= 20


def _scrap_below(lines: Lines, shape: re.Pattern[str]) -> Line | None:
    line = lines.peek(wait=False)
    return line if line and not line.follows_gap and shape.fullmatch(line.text) else None


def _ends_below(lines: Lines) -> bool:
    """Whether the next line is the "no-return" of this one, and no title for those below."""
    if not (line := _scrap_below(lines, _LAST_RULES)):
        return False
    lines.take()
    below = lines.peek(wait=False)
    lines.put_back(line)
    if not below or below.follows_gap or line.text[0].isdigit():
        return True
    return "/" in below.text and not below.text.endswith("no-return")


def _with_rest_of_digits(text: str, lines: Lines) -> str:
    start = None if shapes.DIGITS.fullmatch(text) else shapes.DEAL_START.search(text)
    if not shapes.DIGITS.fullmatch(digits := text[start.start() if start else 0 :]):
        return text
    room = shapes.DIGIT_COUNT - len(digits_of(digits))
    while room > 0 and (line := lines.peek()) and shapes.DIGITS.fullmatch(line.text):
        if (room := room - len(more := digits_of(line.text))) >= 0:
            text += more
            lines.take()
    return text


def _with_rest_of_line(text: str, lines: Lines) -> str:
    """A break may or may not stand for a blank. The longest valid reading must be the only one."""
    rest: list[Line] = []
    count, longest = 0, {text}
    while len(rest) < _MAX_WRAPS and (line := lines.take(wait=False)):
        rest.append(line)
        if not _REST_OF_LINE.fullmatch(line.text) or shapes.holds_whole_deal(line.text):
            break
        # After a valid reading, a line goes on only with what had no room above.
        if count and (line.follows_gap or len(rest[-2].text + line.text) < len(text) - 1):
            break
        readings = {}
        for joints in product(("", " "), repeat=len(rest)):
            joined = text + "".join(gap + end.text for gap, end in zip(joints, rest, strict=True))
            with suppress(InvalidPosition):
                if isinstance(cards := read_row(joined, None).cards, str):
                    readings[parse_line(cards, View, [])] = joined
        if readings:
            count, longest = len(rest), set(readings.values())
        # Only half of "no-return" can stand between two valid readings.
        elif count and "n" not in line.text:
            break
    lines.put_back(*rest[count:])
    if len(longest) > 1:
        raise fault("read_wrapped_number")
    return longest.pop()


def _with_rest_of_note(text: str, lines: Lines) -> str:
    rest: list[Line] = []
    while len(rest) < _MAX_NOTE_LINES and (line := lines.take()):
        rest.append(line)
        if len(line.text) > MAX_LINE or shapes.is_one_line_deal(line.text.partition('"')[0]):
            break
        # A stray quote must not swallow a survey's rows, which hold no cards.
        with suppress(InvalidPosition):
            if isinstance(read_row(line.text, lines.header).cards, Position):
                break
        if line.text.count('"') % 2:
            return " ".join([text, *(line.text for line in rest)])
    lines.put_back(*rest)
    return text
