"""Positions from text in any of the formats."""

import warnings
from collections.abc import Callable, Iterable, Iterator

from klondike._native import Position
from klondike.errors import InvalidPosition
from klondike.formats.faults import fault, phrase
from klondike.formats.piles import Table
from klondike.formats.records import Record, records
from klondike.formats.stated import Stated, fields_of
from klondike.formats.chunks import Source
from klondike.messages import Phrase
from klondike.rules import NOT_GIVEN, NotGiven, Rules, chosen_rules

MAX_TEXT = 1 << 20


def read(
    text: Source,
    draw: int | NotGiven = NOT_GIVEN,
    redeals: int | NotGiven | None = NOT_GIVEN,
    *,
    rules: Rules | None = None,
) -> Position:
    """The one position in `text`: a str, a file's bytes or an open file, in any known format.

    Rules that the text states are used, and it is refused if you give others. A position line
    keeps its own. `InvalidPosition` names the line and the cause, and any doubt is a warning.

    >>> print(klondike.read("Game: 1", draw=1))
    4D/3C:4C/9S7D:6H/... - - 1
    >>> klondike.read("042031094013012043")
    Traceback (most recent call last):
    klondike.InvalidPosition: line 1: 6 of 52 cards
    """
    notices: list[Phrase] = []
    try:
        return read_one(text, _given(rules, draw, redeals), Position, notices.append)
    finally:
        for notice in notices:
            warnings.warn(notice.describe(), stacklevel=2)


def read_one(
    text: Source, given: Stated, kind: type[Table], notify: Callable[[Phrase], object]
) -> Table:
    """The one position or view in `text`. Its notices go to `notify`."""
    found: tuple[int, Table] | None = None
    for number, outcome in records(text, given, kind, MAX_TEXT):
        if isinstance(outcome, InvalidPosition):
            raise InvalidPosition(at_line(number, outcome))
        if isinstance(outcome, Phrase):
            notify(at_line(number, outcome))
        elif found:
            raise fault("read_several", first=found[0], second=number)
        else:
            found = number, outcome
    if not found:
        raise fault("read_nothing")
    return found[1]


def read_each(
    data: Source,
    draw: int | NotGiven = NOT_GIVEN,
    redeals: int | NotGiven | None = NOT_GIVEN,
    *,
    rules: Rules | None = None,
) -> Iterator[tuple[int, Position | InvalidPosition]]:
    """For each deal in `data`, its first line's number and its position, or else the error.

    The error is given, not raised, so that one bad deal loses no other. Formats may be mixed. An
    open file is read as the deals are asked for, and may be of any size. Rules are as for `read`.

    >>> for number, deal in read_each("Game: 1\\nGame: 1.5\\nDraw 1\\nGame: 2"):
    ...     print(number, deal)
    1 4D/3C:4C/9S7D:6H/... - - 3
    2 '1.5' is not a Klondike-Solver game number
    4 ... - - 1
    """
    return _announced(records(data, _given(rules, draw, redeals), Position))


def at_line(number: int, what: Phrase | InvalidPosition) -> Phrase:
    return phrase("read_at_line", line=number, what=what)


def _given(rules: Rules | None, draw: int | NotGiven, redeals: int | NotGiven | None) -> Stated:
    """Only the rules that the caller named, checked."""
    chosen = fields_of(chosen_rules(rules, draw, redeals))
    named = {"draw": draw, "redeals": redeals}
    return chosen if rules else {key: chosen[key] for key in named if named[key] is not NOT_GIVEN}


def _announced(
    found: Iterable[Record[Position]],
) -> Iterator[tuple[int, Position | InvalidPosition]]:
    for number, outcome in found:
        if isinstance(outcome, Phrase):
            warnings.warn(at_line(number, outcome).describe(), stacklevel=2)
        else:
            yield number, outcome
