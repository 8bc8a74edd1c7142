"""Where a deal of several lines ends: a board, numbered piles, or one line that an editor broke."""

import re
from contextlib import suppress
from itertools import product

from klondike.errors import InvalidPosition
from klondike.formats.layouts import BOARD_HEADER, CARD, DIGIT_COUNT, ONE_LINE, parse_line
from klondike.formats.text import Line, Lines, fault, plain

PILE = re.compile(r"([0-9]{1,2}):(?:[-\s]++[\w?]{1,3}+){0,24}")
ONLY_CARDS = re.compile(rf"(?:[<\s,;:]*+(?:{CARD}|\?\??+|##)[>\s,;]*+)++", re.IGNORECASE)

_MOST_LINES = 64
_MOST_WRAPS = 6
# "##" is a hidden card.
_COMMENT = re.compile(r"(?:^|\s)(?:#(?!#)|//)")
_REST_OF_LINE = re.compile(r"[-0-9ATJQKCDHSP?/:\sNOREU]{1,140}+", re.IGNORECASE)


def board(first: Line, lines: Lines) -> tuple[list[Line], str]:
    """One or two headers and the columns below them, and apart from those, their comments."""
    text, *comments = _COMMENT.split(first.text, 1)
    block, headers = [Line(first.number, text)], 1
    while len(block) + len(comments) < _MOST_LINES:
        columns = len(block) - headers
        if not (line := lines.peek(wait=columns < 7)):
            break
        text, *comment = _COMMENT.split(plain(line.text[:1000]), 1)
        # No column has more than 19 cards.
        is_column = (
            text[:1] == ":" or text == "-" or (len(text) < 100 and ONLY_CARDS.fullmatch(text))
        )
        if BOARD_HEADER.match(text) and not columns and headers == 1:
            headers += 1
        elif columns >= 7 and not (is_column and line.number == lines.last_number + 1):
            break
        # A column with a slip in it is still a column.
        elif text and not is_column and text[0] != "<":
            break
        lines.take()
        comments += comment
        block += [Line(line.number, text)] if text else []
    return block, "; ".join(comments)


def numbered_piles(first: Line, lines: Lines) -> list[Line]:
    block = [first]
    while len(block) < 13 and (line := lines.peek()):
        pile = PILE.fullmatch(text := plain(line.text))
        if not pile or int(pile[1]) != len(block):
            break
        block.append(Line(line.number, text))
        lines.take()
    return block


def whole_deck(found: re.Match[str], lines: Lines) -> re.Match[str]:
    """Digits or cards, with the lines below them if together they make exactly a deck."""
    item, wanted = ("[0-9]", DIGIT_COUNT) if found.lastgroup == "digits" else (CARD, 52)
    joint = "" if found[0].isdigit() else " "
    text, taken = found.string, []
    count = len(re.findall(item, found[0], re.IGNORECASE))
    while count < wanted and (line := lines.take()):
        taken.append(line)
        if not re.fullmatch(rf"(?i)(?:{item}[ ,;]*+)++", more := plain(line.text)):
            break
        text += joint + more
        count += len(re.findall(item, more, re.IGNORECASE))
    if taken and count == wanted:
        return ONE_LINE.search(text) or found
    lines.put_back(*taken)
    return found


def whole_line(text: str, lines: Lines, is_numbered: bool) -> str:
    """A position line, with its end if the lines below hold it.

    In a file whose deals are `is_numbered`, a number alone on a line heads the next deal.
    """
    taken: list[Line] = []
    pieces, slashes = [text], text.count("/")
    while len(taken) < _MOST_WRAPS and (line := lines.peek(wait=False)):
        slashes += line.text.count("/")
        if slashes > 6 or line.number > lines.last_number + 1:
            break
        if not _REST_OF_LINE.fullmatch(piece := plain(line.text)):
            break
        lines.take()
        taken.append(line)
        pieces.append(piece)
    while taken:
        readings = _readings(pieces)
        last = pieces.pop()
        if readings and last.replace(" ", "").isdigit() and _readings(pieces):
            if not is_numbered:
                raise fault("read_number_below", text=last)
        elif len(readings) > 1:
            raise fault("read_wrapped_number")
        elif readings:
            return readings[0]
        lines.put_back(taken.pop())
    return text


def _readings(pieces: list[str]) -> list[str]:
    """One text for each valid table. A line break may or may not stand for a blank."""
    found = {}
    for joints in product(("", " "), repeat=len(pieces) - 1):
        text = "".join(joint + piece for joint, piece in zip(("", *joints), pieces, strict=True))
        with suppress(InvalidPosition):
            found[parse_line(text, [])] = text
    return list(found.values())
