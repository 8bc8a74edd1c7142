"""The cards of a deal, as each format lays them out. Nothing here knows about files."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from klondike._native import Position, View
from klondike.cards import RANKS, SUITS, UNSEEN
from klondike.deals import ORDERS, deal
from klondike.errors import InvalidPosition, Refusal
from klondike.formats.text import Line, excerpt, fault
from klondike.messages import Phrase, joined, word
from klondike.rules import STANDARD

# A table, which has its rules, or the text of a position line up to its rules.
Cards: TypeAlias = Position | View | str

DIGIT_COUNT = 156
HIDDEN = ("?", "??", "##", "XX", "xx")
# The column, from 0, of each of the first 28 cards when they are dealt row by row.
ROW_DEAL = [column for row in range(7) for column in range(row, 7)]
CARD_OF_CODE = {
    f"{number:02}{digit}": rank + suit
    for number, rank in enumerate(RANKS, 1)
    for digit, suit in enumerate(SUITS, 1)
}

# The suits are any letters here: `parse_line` knows those of each language.
CARD = r"(?:1[0-3]|[1-9ATJQK])[CDHSTP]"
_SLOT = rf"(?:{CARD}|\?\?)"
_COLUMN = rf"(?:{_SLOT}{{1,19}}+(?: *+: *+{_SLOT}{{1,19}}+)?|-)"
_CODE = "(?:0[1-9]|1[0-3])[1-4]"
# A deal on one line, whole or damaged. What stands before and after it is its label.
ONE_LINE = re.compile(
    rf"(?<![\w?])(?:(?P<line>(?:(?:{_COLUMN} *+/ *+){{2}}|(?:{_COLUMN}?/){{6}}(?={_COLUMN}? +(?:-|{_SLOT})))"
    rf"[^,;|\t\"'`()\[\]{{}}#*]*+)"
    rf"|(?P<digits>(?:(?:{_CODE}){{6}}|[0-9]{{69}})[0-9]*+(?: ++[0-9]++)*+"
    rf"|(?:{_CODE}[ ,;]{{1,2}}){{6}}[0-9][0-9 ,;]*+)"
    rf"|(?P<cards>{_SLOT}(?:[\s,;\"']++{_SLOT}\b){{6,}}+)"
    r"|(?P<rounded>[0-9][.,][0-9]{1,30}e\+?15[45]))",
    re.IGNORECASE,
)
BOARD_HEADER = re.compile(r"(talon|found)(?:ations?|s)?\s*+:(?!\s*+(?-i:[a-z]{4}))", re.IGNORECASE)

_SPELLINGS = {
    spelling + letter: rank + suit
    for number, rank in enumerate(RANKS, 1)
    for spelling in (rank, rank.lower(), str(number))
    for suit in "CDHSTP"
    for letter in (suit, suit.lower())
} | dict.fromkeys(HIDDEN, UNSEEN)
_DEALT_MARKS = [[True] * count + [False] for count in range(7)]


@dataclass
class Request:
    """What the caller chose, and the notices that the deal being read has given."""

    given: Mapping[str, Any]
    source: str | None
    order: str | None
    notices: list[Phrase] = field(default_factory=list)


class Column(NamedTuple):
    cards: Sequence[str]
    is_down: list[bool]


class Piles(NamedTuple):
    """Each runs as in the position line."""

    columns: Sequence[Column]
    stock: Sequence[str]
    waste: Sequence[str] = ()
    tops: Sequence[str] = ()


def parse_line(line: str, notices: list[Phrase]) -> Position | View:
    """C is hearts only where the other letters show that the suits are Spanish."""
    kind = View if "?" in line else Position
    try:
        return kind(line)
    except InvalidPosition:
        letters = word("pile_letters", "es").upper().split()[3:]
        spanish = dict(zip(letters, SUITS, strict=True))
        card = re.compile("(10|[2-9ATJQK])([A-Z])")
        suits = {suit for _, suit in card.findall(line.upper())}
        if not suits <= spanish.keys() or suits <= set(SUITS):
            raise
    notices.append(Phrase("read_spanish_suits"))
    return kind(card.sub(lambda found: found[1] + spanish[found[2]], line.upper()))


def read_one_line(found: re.Match[str], request: Request) -> Cards:
    """The deal that `ONE_LINE` found."""
    match found.lastgroup:
        case "line":
            return parse_line(found[0], request.notices)
        case "digits":
            return _read_digits(found[0])
        case "cards":
            return _read_card_list(re.findall(r"[\w?]+", found[0]), request.order)
    raise fault("read_rounded", text=excerpt(found[0]))


def label_of(found: re.Match[str]) -> str:
    """What stands before and after the deal that `ONE_LINE` found."""
    before, after = found.string[: found.start()], found.string[found.end() :]
    if len(after) > 100 and (other := ONE_LINE.search(after)) and len(other[0]) > 100:
        raise fault("read_several_cells")
    return f"{before}; {after}".strip("; \t")


def read_number(number: int | str, source: str | None) -> str:
    try:
        return str(deal(number, source=source, rules=STANDARD)).removesuffix(f" {STANDARD}")
    except Refusal as error:
        raise InvalidPosition(joined([error])) from None
    except (TypeError, ValueError):
        raise fault("read_bad_number", text=excerpt(str(number))) from None


def unknown_format(text: str) -> InvalidPosition:
    return fault("read_unknown", text=excerpt(text), formats=Phrase("read_known_formats"))


def _template(targets: list[int]) -> str:
    """The columns of a position line, with a field for each card's place in the deck."""
    columns = [[f"{{{at}}}" for at in range(28) if targets[at] == column] for column in range(7)]
    return "/".join(f"{''.join(cards[:-1])}:{cards[-1]}".lstrip(":") for cards in columns)


_BY_ROWS, _BY_COLUMNS = _template(ROW_DEAL), _template(sorted(ROW_DEAL))


def _read_digits(text: str) -> str:
    digits = text if text.isdigit() else re.sub("[^0-9]+", "", text)
    if len(digits) % 3:
        lost_zero = len(digits) == DIGIT_COUNT - 1 and "0" + digits[:2] in CARD_OF_CODE
        raise fault("read_lost_zero" if lost_zero else "read_digit_count", count=len(digits))
    codes = re.findall("...", digits)
    try:
        return _dealt(_BY_ROWS, [CARD_OF_CODE[code] for code in codes])
    except KeyError as error:
        (code,) = error.args
        raise fault("read_bad_code", place=codes.index(code) + 1, code=code) from None


def _read_card_list(words: list[str], order: str | None) -> str:
    deck = _parse_cards(words, Phrase("read_card_list"))
    if len(deck) != 52:
        raise fault(
            "read_loose_cards", tally=_tally(len(deck)), formats=Phrase("read_known_formats")
        )
    if order is None:
        raise fault("read_needs_order", orders=", ".join(ORDERS))
    if order == "minimal-klondike":
        deck[28:] = deck[:27:-1]
    return _dealt(_BY_ROWS if order == "dealt" else _BY_COLUMNS, deck)


def _dealt(template: str, deck: list[str]) -> str:
    if len(deck) == 52:
        return f"{template.format(*deck)} {''.join(deck[28:])} - -"
    repeats = [
        Phrase("twice" if count == 2 else "repeated", {"card": card, "count": count})
        for card, count in Counter(deck).most_common(4)
        if count > 1
    ]
    raise InvalidPosition(joined([_tally(len(deck)), *repeats]))


def read_board(lines: Sequence[Line], notices: list[Phrase]) -> str:
    """A "Talon:" line, perhaps a "Foundations:" line, and a line for each column."""
    columns: list[Column] = []
    waste: Sequence[str] = ()
    stock: Sequence[str] = ()
    tops: Sequence[str] = ()
    for number, text in lines:
        where = Phrase("read_the_line", {"line": number})
        if not (header := BOARD_HEADER.match(text)):
            columns.append(_board_pile(text.removeprefix(":"), where))
        elif header[1].lower() == "talon":
            drawn, _, undrawn = text[header.end() :].replace("<==", " ", 1).rpartition("==>")
            waste, stock = _board_pile(drawn, where).cards[::-1], _board_pile(undrawn, where).cards
        else:
            text = re.sub(r"(?i)\b[A-Z] ?- ?0\b", "", text[header.end() :])
            tops = _board_pile(re.sub(r"(?i)\b([A-Z]) ?- ?(\w\w?)\b", r"\2\1", text), where).cards
    return _read_marked(Piles(columns, stock, waste, tops), "brackets", notices)


def _board_pile(text: str, where: Phrase) -> Column:
    text = " ".join(text.replace(",", " ").split()).replace("< ", "<").replace(" >", ">")
    words = [] if text == "-" else text.replace(">", "> ").split()
    names = [word[1:-1] if word[0] == "<" and word[-1] == ">" else word for word in words]
    return Column(_parse_cards(names, where), [word[0] == "<" or word in HIDDEN for word in words])


def read_numbered_piles(lines: Sequence[Line], notices: list[Phrase]) -> str:
    """Pile 0 is the waste, 1 to 7 the columns, 8 the stock, and the rest the foundations."""
    if len(lines) < 9:
        raise fault("read_pile_missing", number=len(lines))
    piles = []
    for number, text in lines:
        # Each is listed from the top, with `-` before a face-down card.
        words = re.findall(r"(-?)([^-\s]+)", text.partition(":")[2])[::-1]
        cards = _parse_cards([card for _, card in words], Phrase("read_the_line", {"line": number}))
        piles.append(Column(cards, [bool(dash) or card in HIDDEN for dash, card in words]))
    tops = tops_of([card for pile in piles[9:] for card in pile.cards])
    table = Piles(piles[1:8], piles[8].cards[::-1], piles[0].cards, tops)
    return _read_marked(table, "dash", notices)


def read_json_piles(fields: Mapping[str, object], notices: list[Phrase]) -> str:
    """Solvitaire's JSON, or lonelybot's, which has an array for each foundation."""
    if "foundation" in fields and "foundations" in fields:
        raise fault("read_json_both")
    home = _array(fields.get("foundations", fields.get("foundation")), "foundations")
    homes = home if all(isinstance(pile, list) for pile in home) else [home]
    columns = _array(fields["tableau_piles"], "tableau piles")
    table = Piles(
        [_json_pile(pile, "tableau piles") for pile in columns],
        _json_pile(fields.get("stock"), "stock").cards[::-1],
        _json_pile(fields.get("waste"), "waste").cards,
        tops_of([card for pile in homes for card in _json_pile(pile, "foundations").cards]),
    )
    return _read_marked(table, "case", notices)


def _array(value: object, key: str) -> list[object]:
    if not isinstance(value, list | None):
        raise fault("read_json_array", key=repr(key), text=excerpt(str(value)))
    return value or []


def _json_pile(value: object, key: str) -> Column:
    words = [str(item).strip() for item in _array(value, key)]
    is_down = [word[-1:].islower() or word in HIDDEN for word in words]
    return Column(_parse_cards(words, repr(key)), is_down)


def _parse_cards(words: Iterable[str], where: Phrase | str) -> list[str]:
    try:
        return [_SPELLINGS[word] for word in words]
    except KeyError as error:
        raise fault("read_not_a_card", text=excerpt(error.args[0]), where=where) from None


def _tally(count: int) -> Phrase:
    return Phrase("read_few_cards" if count < 52 else "read_many_cards", {"count": count})


def tops_of(home: Sequence[str]) -> list[str]:
    """The top cards of the foundations, from all their cards, each suit from the ace up."""
    tops = {card[-1]: card for card in home}
    for suit in tops:
        cards = [card for card in home if card[-1] == suit]
        if not RANKS.startswith("".join(card[0] for card in cards)):
            raise fault("read_foundation_order", text=excerpt(" ".join(cards)))
    return list(tops.values())


def text_of(piles: Piles) -> str:
    """The position line, up to its rules."""
    if len(piles.columns) != 7:
        raise fault("column_count", found=len(piles.columns))
    loose = [*(column.cards for column in piles.columns), piles.stock, piles.waste]
    if (count := sum(map(len, loose))) > 2 * 52:
        raise InvalidPosition(_tally(count))
    columns = "/".join(_column_text(column, at) for at, column in enumerate(piles.columns, 1))
    rest = ("".join(pile) or "-" for pile in (piles.stock, piles.waste, piles.tops))
    return " ".join([columns, *rest])


def _column_text(column: Column, number: int) -> str:
    cards, is_down = column
    count = sum(is_down)
    if False in is_down[:count]:
        up = is_down.index(False)
        raise fault(
            "read_down_on_up", down=cards[is_down.index(True, up)], up=cards[up], column=number
        )
    face_up = "".join(cards[count:]) or "-"
    return "".join(cards[:count]) + ":" + face_up if count else face_up


def _read_marked(piles: Piles, marking: str, notices: list[Phrase]) -> str:
    """People lose the marks for face-down cards. Only in a fresh deal is it clear where they were."""
    marks = [column.is_down for column in piles.columns]
    how = Phrase(f"read_marking_{marking}")
    if marks == _DEALT_MARKS:
        return text_of(piles)
    if list(map(len, marks)) != [*range(1, 8)] or piles.tops:
        text = text_of(piles)
        if len({is_down for column in marks for is_down in column}) == 1:
            try:
                parse_line(f"{text} 1", [])
            except InvalidPosition as error:
                raise fault("read_marks_lost", marking=how, what=error) from None
        return text
    with suppress(InvalidPosition):
        parse_line(f"{text_of(piles)} 1", [])
        if not piles.waste:
            notices.append(Phrase("read_as_written", {"marking": how}))
        return text_of(piles)
    notices.append(Phrase("read_as_fresh", {"marking": how}))
    dealt = [Column(column.cards, _DEALT_MARKS[at]) for at, column in enumerate(piles.columns)]
    return text_of(piles._replace(columns=dealt))
