"""Other programs' deals, positions and moves.

A file goes from `text` (bytes to lines) through `blocks` (lines to deals and titles, with the help
of `tables`, `json_deals`, `layouts` and `statements`) to `scope` (the rules of each deal). The
saves of KPat and PySolFC go through `foreign_saves` instead of the first two.
"""

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeAlias

from klondike._native import Position, View
from klondike.arguments import check_choice
from klondike.deals import ORDERS, check_source, given_rules
from klondike.errors import InvalidPosition
from klondike.formats.blocks import Blocks
from klondike.formats.foreign_saves import program_of, read_foreign_save
from klondike.formats.moves import read_moves, write_moves
from klondike.formats.scope import Block, Deal, Found, Record, Request, Scope
from klondike.formats.text import MAX_TEXT, Data, Lines, Stream, fault
from klondike.formats.writing import FORMATS, write
from klondike.messages import Phrase
from klondike.rules import NOT_GIVEN, NotGiven, Rules
from klondike.saves import FORMAT, Save
from klondike.storage import MAX_BYTES

__all__ = ["FORMATS", "program_of", "read", "read_each", "read_moves", "write", "write_moves"]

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
    request = _request(given_rules(rules, draw, redeals), source, order)
    return _announced(_records(Stream(data), request, None))


def positions(
    data: Data, given: Mapping[str, Any], source: str | None, order: str | None
) -> Iterator[tuple[int, Position | InvalidPosition | Phrase]]:
    """As `read_each`, with the notices among the deals. `given` holds some fields of `Rules`."""
    records = _records(Stream(data), _request(given, source, order), None)
    return ((line, _as_position(found)) for line, found in records)


def read_game(
    data: Data,
    given: Mapping[str, Any] | None = None,
    source: str | None = None,
    order: str | None = None,
    notify: Notify = lambda notice: None,
) -> Save:
    """The saved game in `data`, or a game that starts from its one deal."""
    found = read_table(data, given or {}, source, order, notify)
    if isinstance(found, View):
        raise fault("read_hidden_card")
    return found if isinstance(found, Save) else Save(found)


def read_table(
    data: Data, given: Mapping[str, Any], source: str | None, order: str | None, notify: Notify
) -> Found:
    """As `read_game`, but cards may be unseen, and a bare deal is not made into a game."""
    request, stream = _request(given, source, order), Stream(data)
    limit = MAX_BYTES if FORMAT.encode() in stream.head.replace(b"\0", b"") else MAX_TEXT
    first: tuple[int, Found] | None = None
    for line, found in _records(stream, request, limit):
        if isinstance(found, InvalidPosition):
            raise InvalidPosition(at_line(line, found))
        if isinstance(found, Phrase):
            notify(at_line(line, found))
        elif first:
            raise fault("read_several", first=first[0], second=line)
        else:
            first = line, found
    if not first:
        raise fault("read_nothing")
    return first[1]


def at_line(number: int, what: Phrase | InvalidPosition) -> Phrase:
    return Phrase("read_at_line", {"line": number, "what": what})


def _request(given: Mapping[str, Any], source: str | None, order: str | None) -> Request:
    source = None if source is None else check_source(source)
    return Request(given, source, None if order is None else check_choice("order", order, ORDERS))


def _records(stream: Stream, request: Request, limit: int | None) -> Iterator[Record]:
    blocks: Iterable[Block]
    try:
        if program_of(stream.head):
            blocks = [Deal(1, read_foreign_save(stream), {}, [])]
        else:
            blocks = Blocks(Lines(stream, limit), request)
    except InvalidPosition as error:
        blocks = [(1, error)]
    yield from Scope(request).records(blocks)


def _as_position(found: Found | InvalidPosition | Phrase) -> Position | InvalidPosition | Phrase:
    if isinstance(found, Save):
        return found.position
    return fault("read_hidden_card") if isinstance(found, View) else found


def _announced(records: Iterable[Record]) -> Iterator[tuple[int, Position | InvalidPosition]]:
    for line, record in records:
        if isinstance(found := _as_position(record), Phrase):
            warnings.warn(at_line(line, found).describe(), stacklevel=2)
        else:
            yield line, found
