"""Where each block of lines ends. A block takes its own lines, so that a fault spoils no other."""

import re
from itertools import pairwise

from klondike.errors import InvalidPosition
from klondike.formats import board, shapes
from klondike.formats.faults import excerpt, fault, phrase
from klondike.formats.json_deals import SAVE_FORMAT, read_json
from klondike.formats.kinds import JSON_START, PRINTED_TABLE, Kind, kind_of
from klondike.formats.lines import Line, Lines
from klondike.formats.rows import Deal, read_row
from klondike.formats.stated import rules_in
from klondike.formats.chunks import MAX_LINE
from klondike.formats.wrapping import whole_row

_MAX_OBJECT = 1 << 16
_MAX_LINES = 64

_JSON_DEAL_START = re.compile(r'[\s\[,]*+\{\s*+"(?:tableau|position|format)')
# Up to the next brace outside a string.
_BRACE = re.compile(r'(?:[^"{}]++|"(?:[^"\\]++|\\.)*+"?)*+([{}]?)')
_STARTS_NOTHING = (Kind.CARDS, Kind.PROSE, Kind.DECORATION)


def read_block(kind: Kind, first: Line, lines: Lines) -> Deal:
    """The deal whose block starts at `first`."""
    if len(first.text) > MAX_LINE:
        raise fault("read_long_line", mebibytes=MAX_LINE >> 20)
    if kind is Kind.ROW:
        return read_row(whole_row(first.text, lines), lines.header)
    if kind is Kind.JSON:
        return read_json(_json_object(first, lines))
    if kind is Kind.BOARD:
        return Deal(board.read_board(_board(first, lines)), {})
    if kind is Kind.NUMBERED_PILES:
        return Deal(board.read_numbered_piles(_numbered_piles(first, lines)), {})
    raise _unknown(first, lines)


def take_footer(lines: Lines) -> list[Line]:
    """The lines of rules that end the block just read, unless they head the next."""
    taken: list[Line] = []
    while (line := lines.peek(wait=False)) and len(taken) < _MAX_LINES:
        if len(line.text) > 70 or not rules_in(line.text):
            break
        if kind_of(line.text, None) is not Kind.RULES:
            break
        taken.append(line)
        lines.take()
    if not taken or not line:
        return taken
    if not taken[0].follows_gap and (line.follows_gap or kind_of(line.text, None) is Kind.CARDS):
        return taken
    lines.put_back(*taken)
    return []


def skip_cards(lines: Lines) -> None:
    """Take what is left of a block of piles that could not be read."""
    while take_footer(lines) or (
        (line := lines.peek(wait=False))
        and not line.follows_gap
        and kind_of(line.text, None) is Kind.CARDS
        and lines.take()
    ):
        pass


def _unknown(first: Line, lines: Lines) -> InvalidPosition:
    """Take all up to the next deal, or to a gap after a whole deck, for one error."""
    last, cards = first, shapes.count_cards(first.text)
    key = "read_printed_table" if PRINTED_TABLE.match(first.text) else "read_unknown"
    while line := lines.peek(wait=False):
        kind, is_printed = kind_of(line.text, lines.header), PRINTED_TABLE.match(line.text)
        if cards and kind is Kind.RULES and (footer := take_footer(lines)):
            last = footer[-1]
            continue
        # Among unknown piles, a lone card or "Foundations:" starts no board.
        is_pile = cards and kind is Kind.BOARD and not re.match("(?i)talon|.*-0", line.text)
        is_complete = cards >= 52 and (is_printed or line.follows_gap)
        if is_complete or not (is_pile or kind in _STARTS_NOTHING):
            break
        lines.take()
        last, cards = line, cards + shapes.count_cards(line.text)
        key = "read_printed_table" if is_printed else key
    what = phrase(key, text=excerpt(first.text))
    return (
        InvalidPosition(what)
        if last is first
        else fault("read_through", what=what, last=last.number)
    )


def _json_object(first: Line, lines: Lines) -> list[Line]:
    if first.text.rfind("{") == 0 and first.text.find("}") + 1 == len(first.text) <= _MAX_OBJECT:
        return [first]
    gathered: list[Line] = []
    size, depth, limit = 0, 0, _MAX_OBJECT
    line = Line(first.number, first.text[first.text.index("{") :])
    while True:
        ends = []
        for brace in _BRACE.finditer(line.text):
            depth += (brace[1] == "{") - (brace[1] == "}")
            if brace[1] and not depth:
                ends.append(brace.end())
        text, *later = (line.text[start:end] for start, end in pairwise([0, *ends, None]))
        size += len(text)
        limit = MAX_LINE if SAVE_FORMAT in text else limit
        if size <= limit:
            gathered.append(Line(line.number, text))
        lines.put_back(*(Line(line.number, part) for part in later if part.strip()))
        if ends or not (ahead := lines.peek()) or _ends_json(text, ahead.text):
            break
        line = ahead
        lines.take()
    if size > limit:
        raise fault("read_json_large", kibibytes=limit >> 10)
    if not ends:
        raise fault("read_json_cut")
    return gathered


def _ends_json(last: str, text: str) -> bool:
    """Whether `text` starts another deal, after the line `last` of an object left open."""
    if len(text) > MAX_LINE or _JSON_DEAL_START.match(text):
        return True
    if JSON_START.match(text):
        return not last.endswith(("[", ":", "},"))
    return not re.search("[\"']", text) and bool(
        board.HEADER.match(text)
        or shapes.holds_whole_deal(text)
        or board.FIRST_PILE.fullmatch(text)
    )


def _board(first: Line, lines: Lines) -> list[Line]:
    """The headers stand either all above their columns or all below."""
    block = [first]
    names = [name[1].lower()] if (name := board.HEADER.match(first.text)) else []
    is_headed = bool(names)
    while line := lines.take(wait=len(block) < 7 + len(names) or not is_headed):
        columns = len(block) - len(names)
        if ":" in line.text and (name := board.HEADER.match(line.text)):
            belongs = name[1].lower() not in names and not (columns and is_headed)
            names.append(name[1].lower())
        elif len(line.text) <= MAX_LINE and board.COLUMN.fullmatch(line.text):
            belongs = columns < _MAX_LINES
        else:
            # A column with a slip in it is still a column.
            belongs = columns < 7 and kind_of(line.text, None) in _STARTS_NOTHING
        if not belongs:
            lines.put_back(line)
            break
        block.append(line)
    return block


def _numbered_piles(first: Line, lines: Lines) -> list[Line]:
    block = [first]
    while len(block) < 13 and (line := lines.peek()):
        if not re.match(r"\s*[1-9][0-9]?:", line.text) or shapes.holds_whole_deal(line.text):
            break
        block.append(line)
        lines.take()
    if (line := lines.peek(wait=False)) and line.text.startswith("Minimum Moves Needed"):
        lines.take()
    return block
