"""Positions from text in any of the formats, each under the rules that hold for it."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeAlias

from klondike._native import Position, View
from klondike.arguments import check_choice
from klondike.deals import ORDERS, check_source, given_rules, source_rules
from klondike.errors import InvalidPosition
from klondike.formats.blocks import Block, Blocks, Report
from klondike.formats.foreign_saves import program_of, read_foreign_save
from klondike.formats.layouts import Request
from klondike.formats.scope import Found, Record, Scope
from klondike.formats.tables import Deal
from klondike.formats.text import MAX_TEXT, Data, Lines, Stream, fault
from klondike.messages import Phrase
from klondike.rules import NOT_GIVEN, NotGiven, Rules
from klondike.saves import FORMAT, Save
from klondike.storage import MAX_BYTES

Notify: TypeAlias = Callable[[Phrase], object]


def read(
    text: Data,
    draw: int | NotGiven = NOT_GIVEN,
    redeals: int | NotGiven | None = NOT_GIVEN,
    *,
    rules: Rules | None = None,
    source: str | None = None,
    order: str | None = None,
) -> Position:
    """The one position in `text`: a str, a file's bytes or an open file, in any known format.

    Rules that the text plainly states are used, and it is refused if you give others. With a
    `source`, a number is that program's deal, and that program's rules fill in the rest. A list of
    52 cards needs its `order`. `InvalidPosition` names the line and the cause.

    >>> print(klondike.read("Game: 1", source="klondike-solver"))
    4D/3C:4C/9S7D:6H/... - - 1
    >>> klondike.read("042031094013012043")
    Traceback (most recent call last):
    klondike.InvalidPosition: line 1: 6 of 52 cards
    """
    notices: list[Phrase] = []
    try:
        given = given_rules(rules, draw, redeals)
        return read_game(text, given, source, order, notices.append).position
    finally:
        for notice in notices:
            warnings.warn(notice.describe(), stacklevel=2)


def read_each(
    data: Data,
    draw: int | NotGiven = NOT_GIVEN,
    redeals: int | NotGiven | None = NOT_GIVEN,
    *,
    rules: Rules | None = None,
    source: str | None = None,
    order: str | None = None,
) -> Iterator[tuple[int, Position | InvalidPosition]]:
    """For each deal in `data`, its first line's number and its position, or else the error.

    The error is given, not raised, so that one bad deal loses no other. An open file is read as the
    deals are asked for, and may be of any size. The other arguments are as for `read`.

    >>> for number, deal in klondike.read_each("1\\n0\\nDraw 3\\n2", source="kpat"):
    ...     print(number, deal)
    1 JD/2D:5H/9HKD:QC/... - - 1
    2 a kpat number must be from 1 to 2147483647
    4 ... - - 3 no-return
    """
    return _announced(positions(data, given_rules(rules, draw, redeals), source, order))


def positions(
    data: Data, given: Mapping[str, Any], source: str | None, order: str | None
) -> Iterator[tuple[int, Position | InvalidPosition | Phrase]]:
    """As `read_each`, with the notices among the deals. `given` holds some fields of `Rules`."""
    request = _request(given, source, order)
    return ((line, _as_position(found)) for line, found in _records(Stream(data), request, None))


def read_game(
    data: Data,
    given: Mapping[str, Any] = {},
    source: str | None = None,
    order: str | None = None,
    notify: Notify | None = None,
) -> Save:
    """The saved game in `data`, or a game that starts from its one deal."""
    line, found = _only_deal(data, _request(given, source, order), notify)
    if isinstance(found, View):
        raise InvalidPosition(at_line(line, fault("read_hidden_card")))
    return found if isinstance(found, Save) else Save(found)


def read_table(
    data: Data, given: Mapping[str, Any], source: str | None, order: str | None, notify: Notify
) -> Found:
    """As `read_game`, but cards may be unseen, and a bare deal is not made into a game."""
    return _only_deal(data, _request(given, source, order), notify)[1]


def at_line(number: int, what: Phrase | InvalidPosition) -> Phrase:
    return Phrase("read_at_line", {"line": number, "what": what})


def _request(given: Mapping[str, Any], source: str | None, order: str | None) -> Request:
    source = None if source is None else check_source(source)
    return Request(given, source, None if order is None else check_choice("order", order, ORDERS))


def _as_position(found: Found | InvalidPosition | Phrase) -> Position | InvalidPosition | Phrase:
    if isinstance(found, View):
        return fault("read_hidden_card")
    return found.position if isinstance(found, Save) else found


def _announced(
    records: Iterable[tuple[int, Position | InvalidPosition | Phrase]],
) -> Iterator[tuple[int, Position | InvalidPosition]]:
    for line, found in records:
        if isinstance(found, Phrase):
            warnings.warn(at_line(line, found).describe(), stacklevel=2)
        else:
            yield line, found


def _only_deal(data: Data, request: Request, notify: Notify | None) -> tuple[int, Found]:
    stream = Stream(data)
    limit = MAX_BYTES if FORMAT.encode() in stream.head.replace(b"\0", b"") else MAX_TEXT
    first: tuple[int, Found] | None = None
    for line, found in _records(stream, request, limit):
        if isinstance(found, InvalidPosition):
            raise InvalidPosition(at_line(line, found))
        if isinstance(found, Phrase):
            notice = at_line(line, found)
            notify(notice) if notify else warnings.warn(notice.describe(), stacklevel=3)
        elif first:
            raise fault("read_several", first=first[0], second=line)
        else:
            first = line, found
    if not first:
        raise fault("read_nothing")
    return first


def _records(stream: Stream, request: Request, limit: int | None) -> Iterator[Record]:
    blocks: Iterable[Block]
    try:
        if program_of(stream.head):
            blocks = [Deal(1, read_foreign_save(stream))]
        else:
            blocks = Blocks(Lines(stream, limit), request)
    except InvalidPosition as error:
        blocks = [Report(1, error)]
    yield from Scope(request).records(blocks)
