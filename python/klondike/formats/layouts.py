"""The cards of a deal, as each format lays them out. Nothing here knows about files."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from klondike._native import Position, View
from klondike.cards import RANKS, SUITS, UNSEEN
from klondike.deals import ORDERS, deal
from klondike.errors import InvalidPosition, Refusal
from klondike.formats.text import Line, fault, plain, whole_number
from klondike.messages import Phrase, joined, word
from klondike.rules import STANDARD

# A table, which has its rules, or the text of a position line up to its rules.
Cards: TypeAlias = Position | View | str

_HIDDEN = ("?", "??", "##", "XX", "xx")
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
# A deal on one line, whole or damaged. What stands before and after it is its label. A position
# line ends at punctuation, or at a dash or // that follows its rules.
ONE_LINE = re.compile(
    rf"(?<![\w?])(?:(?P<line>(?:(?:{_COLUMN} *+/ *+){{2}}"
    rf"|(?:{_COLUMN}?/){{6}}(?={_COLUMN}? +(?:-|{_SLOT})))"
    rf"(?:[^,;|\t\"'`()\[\]{{}}#*. ]++| (?!(?<=[0-9n] )(?://|-++) [^/]{{0,200}}+$))*+)"
    rf"|(?P<digits>(?:(?:{_CODE}){{6}}|[0-9]{{69}})[0-9]*+(?: ++[0-9]++)*+"
    rf"|(?:{_CODE}[ ,;]{{1,2}}){{6}}[0-9][0-9 ,;]*+)"
    rf"|(?P<cards>{_SLOT}(?:[\s,;\"']++{_SLOT}\b){{6,}}+)"
    r"|(?P<rounded>[0-9][.,][0-9]{1,30}e\+?15[45]))",
    re.IGNORECASE,
)
_DECIMALS = re.compile(r"\.\w")
BOARD_HEADER = re.compile(r"(talon|found)(?:ations?|s)?\s*+:(?!\s*+(?-i:[a-z]{4}))", re.IGNORECASE)

_SPELLINGS = {
    spelling + letter: rank + suit
    for number, rank in enumerate(RANKS, 1)
    for spelling in (rank, rank.lower(), str(number))
    for suit in "CDHSTP"
    for letter in (suit, suit.lower())
} | dict.fromkeys(_HIDDEN, UNSEEN)


class Piles(NamedTuple):
    """Each runs as in the position line. In a column, a card in lower case lies face down."""

    columns: Sequence[Sequence[str]]
    stock: Sequence[str]
    waste: Sequence[str]
    tops: Sequence[str]


def parse_line(line: str, notices: list[Phrase]) -> Position | View:
    """C is hearts only where the other letters show that the suits are Spanish."""
    kind = View if "?" in line else Position
    try:
        return kind(line)
    except InvalidPosition:
        spanish = dict(zip(word("pile_letters", "es").upper().split()[3:], SUITS, strict=True))
        card = re.compile("(10|[2-9ATJQK])([A-Z])")
        suits = {suit for _, suit in card.findall(line.upper())}
        if not suits <= spanish.keys() or suits <= set(SUITS):
            raise
    notices.append(Phrase("read_spanish_suits"))
    return kind(card.sub(lambda found: found[1] + spanish[found[2]], line.upper()))


def read_one_line(found: re.Match[str], order: str | None, notices: list[Phrase]) -> Cards:
    """The deal that `ONE_LINE` found."""
    match found.lastgroup:
        case "line":
            # The end of "... 3.5" is no label.
            if _DECIMALS.match(found.string, found.end()):
                raise unknown_format(found.string)
            return parse_line(found[0], notices)
        case "digits":
            return _read_digits(found[0] if found[0].isdigit() else re.sub(r"\D", "", found[0]))
        case "cards":
            return _read_card_list(_cards(re.findall(r"[\w?]+", found[0])), order)
    raise fault("read_rounded", text=found[0])


def is_whole_deck(text: str) -> bool:
    """Of digits, or of cards."""
    size = len(text) if text.isdigit() else len(re.sub("[ ,;]+", "", text))
    return size == 156 or len(re.findall(f"(?i){_SLOT}", text)) == 52


def label_of(found: re.Match[str]) -> str:
    """What stands before and after the deal that `ONE_LINE` found."""
    if len(found[0]) == len(found.string):
        return ""
    before, after = found.string[: found.start()], found.string[found.end() :]
    if len(after) > 100 and (other := ONE_LINE.search(after)) and len(other[0]) > 100:
        raise fault("read_several_cells")
    return f"{before}; {after}".strip("; \t")


def read_number(text: str, source: str | None) -> str:
    number = whole_number(text.lstrip("#"))
    try:
        position = deal(text if number is None else number, source=source, rules=STANDARD)
    except Refusal as error:
        raise InvalidPosition(joined([error])) from None
    except (TypeError, ValueError):
        raise fault("read_bad_number", text=text) from None
    return str(position).removesuffix(f" {STANDARD}")


def unknown_format(text: str) -> InvalidPosition:
    return fault("read_unknown", text=text, formats=Phrase("read_known_formats"))


def _template(targets: list[int]) -> str:
    """The columns of a position line, with a field for each card's place in the deck."""
    columns = [[f"{{{at}}}" for at in range(28) if targets[at] == column] for column in range(7)]
    return "/".join(f"{''.join(cards[:-1])}:{cards[-1]}".lstrip(":") for cards in columns)


_BY_ROWS, _BY_COLUMNS = _template(ROW_DEAL), _template(sorted(ROW_DEAL))


def _read_digits(digits: str) -> str:
    if len(digits) % 3:
        raise fault("read_lost_zero" if len(digits) == 155 else "read_digits", count=len(digits))
    codes = re.findall("...", digits)
    try:
        return _dealt(_BY_ROWS, [CARD_OF_CODE[code] for code in codes])
    except KeyError as error:
        (code,) = error.args
        raise fault("read_bad_code", place=codes.index(code) + 1, code=code) from None


def _read_card_list(deck: list[str], order: str | None) -> str:
    if len(deck) != 52:
        raise fault("read_loose_cards", tally=_tally(deck), formats=Phrase("read_known_formats"))
    if order is None:
        raise fault("read_needs_order", orders=", ".join(ORDERS))
    if order == "minimal-klondike":
        deck[28:] = deck[:27:-1]
    return _dealt(_BY_ROWS if order == "dealt" else _BY_COLUMNS, deck)


def _dealt(template: str, deck: list[str]) -> str:
    if len(deck) != 52:
        raise InvalidPosition(_tally(deck))
    return f"{template.format(*deck)} {''.join(deck[28:])} - -"


def _tally(cards: Sequence[str]) -> Phrase:
    return Phrase("read_few_cards" if len(cards) < 52 else "read_many_cards", {"count": len(cards)})


def read_board(lines: Sequence[Line], notices: list[Phrase]) -> str:
    """A "Talon:" line, perhaps a "Foundations:" line, and a line for each column."""
    columns, stock, waste, tops = list[list[str]](), list[str](), list[str](), list[str]()
    for _, text in lines:
        if not (header := BOARD_HEADER.match(text)):
            columns.append(_board_pile(text.removeprefix(":")))
        elif header[1].lower() == "talon":
            drawn, _, undrawn = text[header.end() :].replace("<==", " ", 1).rpartition("==>")
            waste, stock = _board_pile(drawn)[::-1], _board_pile(undrawn)
        else:
            text = re.sub(r"(?i)\b[A-Z] ?- ?0\b", "", text[header.end() :])
            tops = _board_pile(re.sub(r"(?i)\b([A-Z]) ?- ?(\w\w?)\b", r"\2\1", text))
    return _read_marked(Piles(columns, stock, waste, tops), notices)


def _board_pile(text: str) -> list[str]:
    words = [] if text.strip() == "-" else re.findall(r"< ?([^\s<>]+) ?>|([^\s,]+)", text)
    return _marked((down or up, bool(down)) for down, up in words)


def read_piles(lines: Sequence[Line], notices: list[Phrase]) -> str:
    """Pile 0 is the waste, 1 to 7 the columns, 8 the stock, and the rest the foundations."""
    if len(lines) < 9:
        raise fault("read_pile_missing", number=len(lines))
    # Each is listed from the top, with `-` before a face-down card.
    rows = (re.findall(r"(-?)([^-\s]+)", text.partition(":")[2])[::-1] for _, text in lines)
    piles = [_marked((card, bool(dash)) for dash, card in row) for row in rows]
    tops = tops_of([card for pile in piles[9:] for card in pile])
    return _read_marked(Piles(piles[1:8], piles[8][::-1], piles[0], tops), notices)


def read_json_piles(fields: Mapping[str, object], notices: list[Phrase]) -> str:
    """Solvitaire's JSON, or lonelybot's, which has an array for each foundation."""
    home = [*_array(fields.get("foundations")), *_array(fields.get("foundation"))]
    homes = home if all(isinstance(pile, list) for pile in home) else [home]
    tops = tops_of([card.upper() for pile in homes for card in _json_pile(pile)])
    columns = list(map(_json_pile, _array(fields.get("tableau_piles"))))
    stock, waste = _json_pile(fields.get("stock"))[::-1], _json_pile(fields.get("waste"))
    return _read_marked(Piles(columns, stock, waste, tops), notices)


def _array(value: object) -> list[object]:
    if not isinstance(value, list | None):
        raise fault("read_json_array", text=str(value))
    return value or []


def _json_pile(value: object) -> list[str]:
    return _marked((text := plain(str(item)), text[-1:].islower()) for item in _array(value))


def _cards(words: Iterable[str]) -> list[str]:
    return _marked((text, False) for text in words)


def _marked(words: Iterable[tuple[str, bool]]) -> list[str]:
    """The cards, from each one's spelling and whether it lies face down."""
    try:
        return [_SPELLINGS[text].lower() if down else _SPELLINGS[text] for text, down in words]
    except KeyError as error:
        raise fault("read_not_a_card", text=error.args[0]) from None


def tops_of(home: Sequence[str]) -> list[str]:
    """The top cards of the foundations, from all their cards, each suit from the ace up."""
    tops = {card[-1]: card for card in home}
    for suit in tops:
        cards = [card for card in home if card[-1] == suit]
        if not RANKS.startswith("".join(card[0] for card in cards)):
            raise fault("read_foundation_order", text=" ".join(cards))
    return list(tops.values())


def text_of(piles: Piles) -> str:
    """The position line, up to its rules."""
    if len(piles.columns) != 7:
        raise fault("column_count", found=len(piles.columns))
    columns = []
    for number, column in enumerate(piles.columns, 1):
        down = "".join(card for card in column if not card.isupper())
        up = "".join(column).removeprefix(down)
        if up and not up.isupper():
            raise fault("read_down_on_up", column=number)
        columns.append(f"{down}:{up or '-'}" if down else up or "-")
    rest = ("".join(pile) or "-" for pile in piles[1:])
    return " ".join(["/".join(columns), *rest]).upper()


def _as_dealt(column: Sequence[str]) -> list[str]:
    """With only its top card face up."""
    return [*map(str.lower, column[:-1]), *map(str.upper, column[-1:])]


def _read_marked(piles: Piles, notices: list[Phrase]) -> str:
    """People lose the marks for face-down cards. Only a fresh deal shows where they were."""
    dealt = piles._replace(columns=list(map(_as_dealt, piles.columns)))
    if dealt == piles:
        return text_of(piles)
    is_fresh = list(map(len, piles.columns)) == [*range(1, 8)] and not piles.tops
    try:
        parse_line(f"{(text := text_of(piles))} 1", [])
    except InvalidPosition as error:
        if is_fresh:
            notices.append(Phrase("read_as_fresh"))
            return text_of(dealt)
        if len({card.isupper() for column in piles.columns for card in column}) == 1:
            raise fault("read_marks_lost", what=error) from None
        raise
    if is_fresh and not piles.waste:
        notices.append(Phrase("read_as_written"))
    return text
