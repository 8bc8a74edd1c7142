"""JSON: where each value ends, and the deals that it holds."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from klondike.errors import InvalidPosition, SaveError
from klondike.formats.layouts import CARD, ONE_LINE, read_json_piles
from klondike.formats.scope import Deal, Request
from klondike.formats.statements import RULES
from klondike.formats.tables import DEAL_NAMES, Header, read_row
from klondike.formats.text import Line, Lines, column_name, fault, plain
from klondike.messages import Phrase, joined
from klondike.saves import FORMAT, parse_save
from klondike.storage import MAX_BYTES

# "[Hard deals]" and "[1] ..." are a title and a label, and '["4D", ...' is a list of cards.
JSON_START = re.compile(rf"""(?i)\{{\s*+(?:["'}}]|$)|\[\s*+(?:"(?!{CARD}")|[{{\[]|[0-9]++,|$)""")

_PILE_KEYS = ("tableau_piles", "stock", "waste", "foundations", "foundation")
_MAX_NESTING = 8
# In a row, the key of an object that is a format of its own: a save, or piles.
_WHOLE = "\0"
_NOT_BLANK = re.compile(r"\S")
_REMARK = re.compile(r"\s*+(?:#|//|\().*|")
_header_of = lru_cache(16)(Header)


def _too_large() -> InvalidPosition:
    return fault("read_json_large", mebibytes=MAX_BYTES >> 20, depth=_MAX_NESTING)


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(fields := dict(pairs)) < len(pairs):
        raise fault("read_json_twice", text=Counter(key for key, _ in pairs).most_common(1)[0][0])
    return fields


class Json:
    """The values that start on a line. An array is read item by item, to spare memory."""

    _decode = json.JSONDecoder(object_pairs_hook=_unique_keys).raw_decode

    def __init__(self, first: Line, lines: Lines) -> None:
        self._lines, self._line, self._at = lines, first, 0

    def values(self) -> Iterator[tuple[int, object, str]]:
        """Each one's line number, the value, and any remark after it."""
        while _NOT_BLANK.search(self._line.text, self._at):
            if self._skip("["):
                yield from self._items()
            else:
                number, value = self._value()
                remark = _REMARK.match(self._line.text, self._at)
                assert remark
                self._at = remark.end()
                yield number, value, remark[0]

    def _items(self) -> Iterator[tuple[int, object, str]]:
        is_first = True
        while not self._skip("]"):
            if not is_first and not self._skip(","):
                raise _invalid(self._line.number, self._line.text[self._at :])
            is_first = False
            yield *self._value(), ""

    def _skip(self, mark: str) -> bool:
        """Go to the next character that is not blank, and past it if it is `mark`."""
        while not (found := _NOT_BLANK.search(self._line.text, self._at)):
            if not (line := self._lines.take()):
                raise fault("read_json_cut")
            self._line, self._at = line, 0
        self._at = found.start() + (found[0] == mark)
        return found[0] == mark

    def _value(self) -> tuple[int, object]:
        self._skip("")
        block, text, at = [self._line], self._line.text, self._at
        while True:
            try:
                value, end = self._decode(text, at)
                break
            except json.JSONDecodeError as error:
                # No token runs over a line's end, so an error at the very end asks for more.
                is_cut, count = error.pos == len(text), len(block)
                if is_cut and len(text) < MAX_BYTES and (line := self._lines.take()):
                    # Twice as many each time, so that a long value is decoded only a few times.
                    block += [line, *islice(iter(lambda: self._lines.take(False), None), count)]
                    text, at = "\n".join(line.text for line in block)[self._at :], 0
                    continue
                self._lines.put_back(*block[1:])
                if is_cut:
                    raise (
                        fault("read_json_cut") if len(text) < MAX_BYTES else _too_large()
                    ) from None
                raise _invalid(block[error.lineno - 1].number, text[error.pos :]) from None
            except (ValueError, RecursionError) as error:
                raise error if isinstance(error, InvalidPosition) else _too_large() from None
        used = text.count("\n", at, end)
        self._lines.put_back(*block[used + 1 :])
        self._line, self._at = block[used], end - (text.rfind("\n", at, end) + 1)
        return block[0].number, value


def _invalid(line: int, text: str) -> InvalidPosition:
    return fault("read_json_invalid", line=line, text=text.partition("\n")[0])


def objects_in(value: Any, outer: dict[str, Any], depth: int = 0) -> Iterator[dict[str, Any]]:
    """An object for each deal. It also has the `outer` fields, of the objects round it."""
    if depth > _MAX_NESTING:
        raise _too_large()
    if _is_list(value):
        for item in value:
            yield from objects_in(item, outer, depth + 1)
        return
    if not isinstance(value, dict):
        value = {"deal": str(value)}
    elif isinstance(value.get("rules"), dict):
        value = value.pop("rules") | value
    fields = {column_name(key): item for key, item in value.items()}
    named = next((fields[name] for name in DEAL_NAMES if name in fields), None)
    if isinstance(named, str):
        yield outer | value
    elif "tableau_piles" in fields or fields.get("format") == FORMAT:
        yield outer | {_WHOLE: value}
    elif rows := _rows_of_columns(value, named):
        yield from objects_in(rows, outer, depth + 1)
    else:
        inner = {key: item for key, item in value.items() if _holds_deal(item)}
        if not inner:
            yield outer | value
        rest = outer | {key: item for key, item in value.items() if key not in inner}
        for key, item in inner.items():
            # A key such as "draw1" bears on the deals under it.
            yield from objects_in(item, rest | {f"in {key}": ""}, depth + 1)


def _rows_of_columns(value: dict[str, Any], deals: object) -> list[dict[str, Any]]:
    """The rows, if `value` is a table as pandas writes it: by columns, or "split"."""
    if _is_list(value.get("columns")) and _is_list(value.get("data")):
        rows = filter(_is_list, value["data"])
        return [dict(zip(map(str, value["columns"]), row, strict=False)) for row in rows]
    index = _as_column(deals).keys()
    columns = {key: cells for key in value if (cells := _as_column(value[key])).keys() == index}
    return [value | {key: cells[at] for key, cells in columns.items()} for at in index]


def _as_column(value: Any) -> dict[object, object]:
    """The cells by their rows' labels, or nothing if `value` is no column."""
    if isinstance(value, dict):
        is_deal = {*DEAL_NAMES, *RULES, *_PILE_KEYS, "format"} & set(map(column_name, value))
        return {} if is_deal else value
    return dict(enumerate(value)) if _is_list(value) else {}


def _is_list(value: object) -> bool:
    """Of anything but cards."""
    return isinstance(value, list) and not (value and re.fullmatch(CARD, str(value[0]).upper()))


def _holds_deal(value: object) -> bool:
    text = str(value)
    return bool(re.search("(?i)tableau.piles'", text) or ONE_LINE.search(plain(text)))


def read_object(row: dict[str, Any], line: int, request: Request) -> Deal:
    """One of our saves, the piles of Solvitaire or lonelybot, or else a row of a table."""
    whole = row.pop(_WHOLE) if isinstance(row.get(_WHOLE), dict) else {}
    if whole.get("format") == FORMAT:
        try:
            return Deal(line, parse_save(json.dumps(whole), Phrase("the_text")), {}, [])
        except SaveError as error:
            raise InvalidPosition(joined([error])) from None
    piles = {column_name(key): item for key, item in whole.items()}
    if unknown := piles.keys() - {*_PILE_KEYS, *RULES}:
        raise fault("read_json_unknown_key", text=min(unknown), known=", ".join(_PILE_KEYS))
    row |= {rule: piles[rule] for rule in piles if rule in RULES}
    # A result's line says nothing of the deal, and is most of its text.
    row.pop("moves", None)
    header = _header_of(tuple(row))
    cells = ["null" if item is None else str(item) for item in row.values()]
    if not piles:
        return read_row(header, cells, line, request, lambda _: False)
    notices: list[Phrase] = []
    said = {**header.doubts_in(cells, None, line), **header.said_by(cells, line, lambda _: False)}
    return Deal(line, read_json_piles(piles, notices), said, notices)
