"""A deal on one line: alone, after a label, or among the cells of a table's row."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, repeat
from typing import NamedTuple, Self

from klondike._native import Position
from klondike.deals import deal
from klondike.errors import InvalidPosition
from klondike.formats import shapes
from klondike.formats.cells import DELIMITERS, delimiter_of, split_cells, whole_number
from klondike.formats.decks import read_card_list, read_digits
from klondike.formats.faults import excerpt, fault
from klondike.formats.piles import Layout, Piles
from klondike.formats.stated import (
    MENTION,
    Stated,
    bad_rule,
    disagreement,
    plain,
    rule_in_cell,
    rule_named,
    rules_in,
)
from klondike.messages import joined

_NEWEST_SURVEY = 2
_ROLES = {
    "position": ("position", "posicion", "view"),
    "note": ("note", "notes", "comment", "comments", "nota", "notas", "comentario", "comentarios"),
    "deal": ("deal", "reparto"),
    "rules": ("rules", "reglas"),
    **{name: (name,) for name in ("verdict", "source", "version")},
}
# A position line, a digit string or a list of cards, as programs write them.
_MARKS = "-0-9ATJQKCDHSatjqkcdhs"
_PLAIN_DEAL = re.compile(
    rf"(?![0-9]++[:/])[{_MARKS}]{{1,38}}+[:/][{_MARKS}:/]{{11,124}}+(?: [{_MARKS}]{{1,48}}+){{3}}"
    r" [0-9 ]{1,14}+(?:no-return)?|[0-9]{156} ?|(?:[2-9ATJQK][CDHS] ){51}[2-9ATJQK][CDHS]"
)
# The same after a label or some cells, and before more cells. No label ends in a part of the deal.
_PLAIN_ROW = re.compile(
    r'(|[^{]{0,200}?(?:([,;|\t]) ?"?|^"|(?<![,;|\t/])(?<! :)'
    r"(?i:(?<![0-9ATJQK][CDHS])(?<![0-9ATJQK][CDHS]:)) ))"
    rf'({_PLAIN_DEAL.pattern})("?(?:(?(2)\2|[,;|\t]).{{0,200}})?)'
)
# A remark in brackets or after the digits, or the end of a `repr` or of a spreadsheet's text cell.
_CLOSING = re.compile(
    r"""(?:\s[(\[][^()\[\]]{1,200}[)\]]|(?<=[0-9]{60})\s[-\s]*+[^\W\d]{2}.*|["'`)\]]{1,4})$"""
)
# `str(rules)`, up to its "no-return".
_RULES_TAIL = re.compile(r"([0-9]+)(?: ([0-9]+))?(?= no-return$|$)")
_CARD_LIST = re.compile(rf"(?:{shapes.CARD}|\?\?)[\s,;\"'][^/:]*", re.IGNORECASE)


class Deal(NamedTuple):
    """All that a block of text holds.

    `cards` is a position line, which has its own rules, or else the cards alone. `stated` has the
    rules of its columns or keys. Its `labels` may state more, but its `notes` state nothing.
    """

    cards: str | Layout | Piles | Position
    stated: Stated
    labels: Sequence[str] = ()
    notes: Sequence[str] = ()


@lru_cache(256)
def role_of(name: str) -> str:
    """What a column or a key with this name holds: a rule, one of `_ROLES`, or else ""."""
    name = name.partition(" #")[0]
    word = plain(name).strip("#'\" :*`")
    return next((role for role in _ROLES if word in _ROLES[role]), rule_named(name) or "")


def _is_rule(role: str) -> bool:
    return bool(role) and role not in _ROLES


class Header(NamedTuple):
    delimiter: str
    names: list[str]
    roles: list[str]
    # The places of the column named for the deal, and of those named for rules.
    place: int | None
    rule_columns: list[int]

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """None unless a column is named for the deal or a rule."""
        if len(text) > 10_000:
            return None
        delimiter = delimiter_of(text)
        names = split_cells(text, delimiter)
        roles = list(map(role_of, names))
        rule_columns = [at for at, role in enumerate(roles) if _is_rule(role) or role == "rules"]
        place = next((roles.index(role) for role in ("position", "deal") if role in roles), None)
        header = cls(delimiter, names, roles, place, rule_columns)
        if "position" in roles:
            return header
        if sum(map(bool, names)) < 2 or not (rule_columns or place is not None):
            return None
        if ", " in text and place is None and not any(map(_is_rule, roles)):
            return None
        # "Draw;1" and "KPat, no-return" are titles, but "name;no-return" is a header.
        stated = rules_in(text) or {}
        has_value = re.search(r"(?i), |\W(?:yes|no|true|false)\W*$", text)
        return None if stated and (has_value or set(stated) != {"foundation_return"}) else header

    @property
    def is_certain(self) -> bool:
        """False for what may be a title or a comment: "Deal, hard", "# name,position"."""
        return self.names[0][:2] != "# " and bool(self.rule_columns or "position" in self.roles)

    def holds_row(self, text: str) -> bool:
        """Whether `text` fills several cells, or opens a note, and is no header itself."""
        filled = sum(bool(cell.strip('" ')) for cell in text.split(self.delimiter))
        is_row = filled > 1 or text.count('"') % 2 == 1
        return is_row and self.is_certain and not self.parse(text)


def plain_row(text: str, header: Header | None) -> Deal | None:
    """What `read_row` gives for most rows, but fast: nothing round the deal needs a closer look."""
    stated: Stated = {}
    if header:
        delimiter, names, roles, place, rule_columns = header
        cells = split_cells(text, delimiter) if '"' in text else text.split(delimiter)
        if place is None or len(cells) != len(names) or text.count('"') % 2:
            return None
        if not _PLAIN_DEAL.fullmatch(cards := cells[place].strip()):
            return None
        for at in rule_columns:
            rule = None if roles[at] == "rules" else rule_in_cell(roles[at], cells[at])
            if rule is None or (stated and disagreement(stated, rule)):
                return None
            stated |= rule
        rest = text.replace(cards, "", 1)
    elif row := _PLAIN_ROW.fullmatch(text):
        before, _, cards, after = row.groups()
        rest = before + after
        if rest.count('"') % 2 or (after[:1] == "\t" and after[1:].strip().isdigit()):
            return None
    else:
        return None
    if rest and MENTION.search(rest.lower()):
        return None
    if (len(rest) > 20 or ":" in rest[:-2]) and shapes.holds_whole_deal(rest):
        return None
    return tuple.__new__(Deal, (_plain_deal(cards), stated, (), ()))


def _plain_deal(text: str) -> str | Layout:
    return text if "/" in text else read_card_list(text) if text[2] == " " else read_digits(text)


def read_row(text: str, header: Header | None) -> Deal:
    if header and len(cells := split_cells(text, header.delimiter)) > 1:
        return read_cells(zip(chain(header.names, repeat("")), cells, strict=False))
    if len(cells := _split_without_header(text)) > 1:
        if header and header.rule_columns and not shapes.LINE_END.search(text):
            raise fault("read_other_delimiter", delimiter=header.delimiter)
        return read_cells(zip(repeat(""), cells))
    label, cards = _read_cell(cells[0])
    return Deal(cards, {}, [label] if label else ())


def _split_without_header(text: str) -> list[str]:
    """A note may hold the other delimiters. The true one cuts closest to the deal."""
    splits = [split_cells(text, delimiter) for delimiter in DELIMITERS if delimiter in text]
    if not splits or ("/" in text and re.fullmatch(r"(?i)[^,;|]*\tno-return", text)):
        return [text]
    closest = min(_likeliest_deals([text, *chain(*splits)]), key=len, default=text)
    cells = next(cells for cells in [[text], *splits] if closest in cells)
    # A tab is a blank in a position line, so one more number would pass for its redeals.
    if len(cells) == 2 and text.endswith(f"\t{cells[1]}") and cells[1].isdigit() and "/" in text:
        raise fault("read_tab_number", text=cells[1][:20])
    return cells


def _likeliest_deals(cells: list[str]) -> list[str]:
    """Beside the cards themselves, "Game: 2" is a label. A damaged deal is better than none."""
    return (
        [*filter(shapes.holds_every_card, cells)]
        or [*filter(shapes.holds_whole_deal, cells)]
        or [cell for cell in cells if len(cell) > 12 and shapes.is_one_line_deal(cell)]
    )


def read_cells(cells: Iterable[tuple[str, str]]) -> Deal:
    """Read the cells of a row, or the values of an object, each after its name."""
    stated: Stated = {}
    named: dict[str, str] = {}
    labels: list[str] = []
    notes: list[str] = []
    unread: InvalidPosition | None = None
    for name, cell in cells:
        role = role_of(name)
        if _is_rule(role):
            if (rule := rule_in_cell(role, cell)) is None:
                unread = unread or bad_rule(role, cell)
            elif differing := disagreement(stated, rule):
                raise fault("read_two_rules", first=differing[0], second=differing[1])
            stated |= rule or {}
        elif role == "position" and role not in named:
            named[role] = cell
        else:
            named.setdefault(role, cell)
            if role == "rules" and (tail := _RULES_TAIL.match(cell)):
                cell = f"draw {tail[1]}, redeals {tail[2] or 'unlimited'}, {cell[tail.end() :]}"
            (notes if role == "note" else labels).append(cell)
    if "position" in named:
        if not (chosen := named["position"]):
            raise fault("read_empty_cell")
    elif unread and not any(map(shapes.LINE_END.search, labels)):
        raise unread
    elif "verdict" in named and "draw" in stated and len(named.get("deal", "")) in range(1, 73):
        return Deal(_surveyed(named), stated, (), notes + labels)
    else:
        if len(found := _likeliest_deals(labels + notes)) != 1:
            raise fault("read_several_cells" if found else "read_no_cell")
        chosen = found[0]
        (labels if chosen in labels else notes).remove(chosen)
    label, cards = _read_cell(chosen)
    # A position line has its own rules, and can do without those of its row.
    if unread and not isinstance(cards, str):
        raise unread
    # A repeat of the deal, as in a result's inner objects, is no other deal.
    labels = [cell.replace(chosen, "") for cell in [*labels, label] if cell]
    return Deal(cards, stated, labels, [note.replace(chosen, "") for note in notes])


def _surveyed(named: dict[str, str]) -> Position:
    if (version := whole_number(named.get("version", "")) or 1) > _NEWEST_SURVEY:
        raise fault("read_newer", version=version)
    source = named.get("source", "klondike")
    return _numbered(named["deal"], None if source in ("", "klondike") else source)


def _numbered(text: str, source: str | None) -> Position:
    if (number := whole_number(text)) is None:
        key = "read_bad_seed" if source == "klondike-solver" else "read_bad_number"
        raise fault(key, text=excerpt(text))
    try:
        return deal(number, source=source)
    except ValueError as error:
        raise InvalidPosition(joined([error])) from None


def _read_cell(text: str) -> tuple[str, str | Layout | Position]:
    """The label round the deal, and the deal. Cards in a label would be missed in the deal."""
    if _PLAIN_DEAL.fullmatch(text):
        return "", _plain_deal(text)
    label = ""
    if closing := _CLOSING.search(text, max(len(text) - 210, 0)):
        label, text = closing[0], text[: closing.start()]
    start = shapes.DEAL_START.search(text)
    if start and not shapes.holds_cards(text[: start.start()]) and not _is_all_digits(text):
        label, text = text[: start.start()] + label, text[start.start() :]
    elif seed := shapes.SEED.match(text):
        return label, _numbered(seed[1], "klondike-solver")
    text = text.strip().lstrip("=\"'`[")
    if "/" in text:
        return label, text
    if shapes.DIGITS.fullmatch(text):
        return label, read_digits(text)
    if _CARD_LIST.fullmatch(text):
        return label, read_card_list(text)
    if shapes.ROUNDED_DIGITS.fullmatch(text):
        raise fault("read_rounded", text=excerpt(text))
    if re.match("[0-9]{3}", text) and (stray := re.search(r"[^0-9\s]", text)):
        raise fault("read_not_a_digit", text=repr(stray[0]), place=stray.end())
    raise fault("read_unknown", text=excerpt(text))


def _is_all_digits(text: str) -> bool:
    """Whether `text` is a digit string with no room for a label, whatever its blanks."""
    return bool(shapes.DIGITS.fullmatch(text)) and sum(map(str.isdigit, text)) <= shapes.DIGIT_COUNT
