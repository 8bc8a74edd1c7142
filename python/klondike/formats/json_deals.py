"""JSON: where each value ends, and the deals in it, however pandas or a person nested them."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from klondike.errors import InvalidPosition, SaveError
from klondike.formats.layouts import CARD, ONE_LINE, Request, read_json_piles
from klondike.formats.statements import RULES, Doubt, Said, mentioned_in, stated_in_cell
from klondike.formats.tables import DEAL_NAMES, Deal, Header, read_row
from klondike.formats.text import Line, Lines, column_name, excerpt, fault, plain
from klondike.messages import Phrase, joined
from klondike.saves import FORMAT, parse_save
from klondike.storage import MAX_BYTES

# "[Hard deals]" and "[1] ..." are a title and a label.
JSON_START = re.compile(r"""\{\s*+(?:["'}]|$)|\[\s*+(?:["{\[]|[0-9]++\s*+,|$)""")

_PILE_KEYS = ("tableau_piles", "stock", "waste", "foundations", "foundation")
_MAX_NESTING = 8
_IS_CARD = re.compile(CARD, re.IGNORECASE).fullmatch
_NOT_BLANK = re.compile(r"\S")
_REMARK = re.compile(r"\s*+(?:#|//|\().*")
_header_of = lru_cache(16)(Header)


def _too_large() -> InvalidPosition:
    return fault("read_json_large", mebibytes=MAX_BYTES >> 20, depth=_MAX_NESTING)


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        keys = sorted(key for key, _ in pairs)
        twice = next(key for key, other in zip(keys, keys[1:], strict=False) if key == other)
        raise fault("read_json_twice", text=excerpt(twice))
    return fields


class Json:
    """The JSON value that starts on a line. An array is read item by item, to spare memory."""

    _decode = json.JSONDecoder(object_pairs_hook=_unique_keys).raw_decode

    def __init__(self, first: Line, lines: Lines) -> None:
        self._lines = lines
        self._number, self._text, self._at = first.number, first.text, 0

    def values(self) -> Iterator[tuple[int, object, str]]:
        """Each value on the line, after its line's number and before the remark that follows it."""
        while found := _NOT_BLANK.search(self._text, self._at):
            self._at = found.start()
            if found[0] == "[":
                yield from self._items()
            elif found[0] == "{":
                number, value = self._number, self._value()
                remark = _REMARK.match(self._text, self._at)
                self._at = remark.end() if remark else self._at
                yield number, value, remark[0] if remark else ""
            else:
                raise self._invalid(self._number, self._text[self._at :])

    def _items(self) -> Iterator[tuple[int, object, str]]:
        start, cards = self._number, list[str]()
        self._at += 1
        while self._next_character() != "]":
            number, value = self._number, self._value()
            if isinstance(value, str) and _IS_CARD(value) and len(cards) <= 52:
                cards.append(value)
            else:
                yield number, value, ""
            if self._next_character() == "]":
                break
            mark, self._at = self._text[self._at], self._at + 1
            if mark != "," or self._next_character() == "]":
                raise self._invalid(self._number, self._text[self._at - (mark != ",") :])
        self._at += 1
        if cards:
            yield start, cards, ""

    def _next_character(self) -> str:
        while not (found := _NOT_BLANK.search(self._text, self._at)):
            if not (line := self._lines.take()):
                raise fault("read_json_cut")
            (self._number, self._text), self._at = line, 0
        self._at = found.start()
        return found[0]

    def _value(self) -> object:
        more: list[Line] = []
        text, at = self._text, self._at
        while True:
            try:
                value, end = self._decode(text, at)
                break
            except json.JSONDecodeError as error:
                # No token runs over a line's end, so an error at the very end asks for more.
                if error.pos < len(text):
                    self._lines.put_back(*more)
                    number = more[error.lineno - 2].number if error.lineno > 1 else self._number
                    raise self._invalid(number, text[error.pos :]) from None
            except InvalidPosition:
                raise
            except (ValueError, RecursionError):
                raise _too_large() from None
            if len(text) > MAX_BYTES:
                raise _too_large()
            if not self._take_more(more):
                self._lines.put_back(*more)
                raise fault("read_json_cut")
            text, at = "\n".join([self._text[self._at :], *(line.text for line in more)]), 0
        if used := text.count("\n", at, end):
            self._number, self._text = more[used - 1]
            end -= text.rindex("\n", 0, end) + 1
        self._at = end
        self._lines.put_back(*more[used:])
        return value

    def _take_more(self, more: list[Line]) -> bool:
        """Twice as many each time, so that a long value is decoded only a few times."""
        count = len(more)
        while len(more) <= 2 * count and (line := self._lines.take(wait=len(more) == count)):
            more.append(line)
        return len(more) > count

    def _invalid(self, line: int, text: str) -> InvalidPosition:
        return fault("read_json_invalid", line=line, text=excerpt(text.partition("\n")[0]))


def deals_in(
    value: Any, line: int, request: Request, outer: Said = {}, depth: int = 0
) -> Iterator[Callable[[], Deal]]:
    """A call that reads each deal, so that a fault in one ends no other.

    `outer` is what the objects round `value` say of the rules.
    """
    if depth > _MAX_NESTING:
        raise _too_large()
    if isinstance(value, list) and not _is_card_list(value):
        value = {str(at): item for at, item in enumerate(value)}
    elif not isinstance(value, dict):
        value = {"deal": value}
    parts = _parts_of(value, line)
    for part, said in parts:
        yield from deals_in(part, line, request, {**outer, **said}, depth + 1)
    if not parts:
        yield partial(_read_object, value, line, request, outer)


def _parts_of(value: dict[str, Any], line: int) -> list[tuple[object, Said]]:
    """The values that hold deals, and what the others say. None, if `value` is itself one deal."""
    fields = {column_name(key): item for key, item in value.items()}
    named = next((fields[name] for name in DEAL_NAMES if name in fields), None)
    if isinstance(named, str) or "tableau_piles" in fields or fields.get("format") == FORMAT:
        return []
    # pandas' "split" form.
    if isinstance(titles := fields.get("columns"), list) and isinstance(fields.get("data"), list):
        rows = (row if isinstance(row, list) else [] for row in fields["data"])
        return [(dict(zip(map(str, titles), row, strict=False)), {}) for row in rows]
    # A column for each key, as pandas writes by default.
    if index := list(_as_column(named)):
        columns = {key: _as_column(item) for key, item in value.items()}
        columns = {key: column for key, column in columns.items() if list(column) == index}
        said = _said_by({key: value[key] for key in value if key not in columns}, line)
        source = {"source": fields["source"]} if isinstance(fields.get("source"), str) else {}
        return [(source | {key: columns[key][at] for key in columns}, said) for at in index]
    holders = {key: item for key, item in value.items() if _holds_deal(item)}
    if len(holders) == 1 and all(isinstance(item, str) for item in holders.values()):
        return []
    said = _said_by({key: value[key] for key in value if key not in holders}, line)
    return [
        (part, {**said, **mentioned_in(key, line)})
        for key, item in holders.items()
        for part in (item if isinstance(item, list) and not _is_card_list(item) else [item])
    ]


def _is_card_list(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(_IS_CARD(str(item)) for item in value)


def _holds_deal(value: object) -> bool:
    text = str(value)
    return bool(re.search("(?i)tableau.piles'", text) or ONE_LINE.search(plain(text)))


def _as_column(value: object) -> Mapping[object, object]:
    """The cells by their rows' labels, or nothing if `value` is no column."""
    if isinstance(value, dict):
        known = {*DEAL_NAMES, *RULES, *_PILE_KEYS, "format"}
        return {} if known.intersection(map(column_name, value)) else value
    return dict(enumerate(value)) if isinstance(value, list) and not _is_card_list(value) else {}


def _cells(value: Mapping[str, Any]) -> tuple[tuple[str, ...], list[str]]:
    """The keys and the values as text. Those of an inner "rules" count as the object's own."""
    pairs = [
        pair
        for key, item in value.items()
        for pair in (
            item.items() if type(item) is dict and column_name(key) == "rules" else [(key, item)]
        )
    ]
    return tuple(key for key, _ in pairs), [
        "null" if item is None else str(item) for _, item in pairs
    ]


def _said_by(value: Mapping[str, Any], line: int) -> Said:
    doubts: dict[str, Doubt] = {}
    stated = {}
    for key, cell in zip(*_cells(value), strict=True):
        if (name := column_name(key)) in RULES:
            stated[name] = stated_in_cell(name, cell, line)
        else:
            doubts |= mentioned_in(f"{key}: {cell}", line)
    return doubts | stated


def _read_object(value: dict[str, Any], line: int, request: Request, outer: Said) -> Deal:
    if value.get("format") == FORMAT:
        try:
            return Deal(line, parse_save(json.dumps(value), Phrase("the_text")))
        except SaveError as error:
            raise InvalidPosition(joined([error])) from None
    fields = {column_name(key): item for key, item in value.items()}
    if not fields.keys() & _PILE_KEYS or fields.keys() & DEAL_NAMES:
        keys, cells = _cells(value)
        deal = read_row(_header_of(keys), cells, line, request)
        return deal._replace(beside={**outer, **deal.beside}) if outer else deal
    if unknown := fields.keys() - {*_PILE_KEYS, *RULES, "rules"}:
        raise fault(
            "read_json_unknown_key", text=excerpt(min(unknown)), known=", ".join(_PILE_KEYS)
        )
    if "tableau_piles" not in fields:
        raise fault("read_json_missing", text="'tableau piles'")
    rules = _said_by({key: fields[key] for key in fields if key not in _PILE_KEYS}, line)
    return Deal(line, read_json_piles(fields, request.notices), rules, outer)
