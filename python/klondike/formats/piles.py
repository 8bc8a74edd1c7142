"""Cards and piles as files give them, on their way to and from a position."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple, Self, TypeVar

from klondike._native import Position, View
from klondike.cards import RANKS, Card
from klondike.errors import InvalidPosition
from klondike.formats.faults import excerpt, fault, phrase
from klondike.messages import Phrase, joined
from klondike.rules import Rules

Table = TypeVar("Table", bound=Position | View)

HIDDEN = ("?", "??", "##", "XX", "xx")


class _Hidden(str):
    """An unseen card, which remembers how the file marked it."""

    mark: str

    def __new__(cls, mark: str) -> Self:
        card = super().__new__(cls, "??")
        card.mark = mark
        return card


_DEALT_MARKS = [[True] * count + [False] for count in range(7)]
_SPELLINGS = {
    spelling + letter: rank + suit
    for number, rank in enumerate(RANKS, 1)
    for spelling in (rank, rank.lower(), str(number))
    for suit in "CDHSTP"
    for letter in (suit, suit.lower())
} | {mark: _Hidden(mark) for mark in HIDDEN}
_SUIT = re.compile(r"(10|[2-9ATJQK])([CDHSTP])")
_FROM_SPANISH = {"T": "C", "D": "D", "C": "H", "P": "S"}


def parse_cards(words: Iterable[str], where: Phrase) -> list[str]:
    """The cards as a position line spells them."""
    try:
        return list(map(_SPELLINGS.__getitem__, words))
    except KeyError as error:
        raise fault("read_not_a_card", text=excerpt(error.args[0]), where=where) from None


def parse_line(line: str, kind: type[Table], notices: list[Phrase]) -> Table:
    """C is hearts only where a T or a P, and no H or S, shows that the suits are Spanish."""
    try:
        return kind(line)
    except InvalidPosition:
        if kind is Position and "?" in line:
            raise fault("read_hidden_card", where=phrase("read_the_line"), text="??") from None
        suits = {suit for _, suit in _SUIT.findall(line.upper())}
        if suits & {"H", "S"} or not suits & {"T", "P"}:
            raise
    notices.append(phrase("read_spanish_suits"))
    return kind(_SUIT.sub(lambda card: card[1] + _FROM_SPANISH[card[2]], line.upper()))


def tally(count: int) -> Phrase:
    """The words for a number of cards other than 52."""
    return phrase("read_few_cards" if count < 52 else "read_many_cards", count=count)


def foundation(tops: Iterable[Card], suit: str) -> list[str]:
    """Every card on the foundation of `suit`, ace first."""
    return [rank + suit for top in tops if top.suit == suit for rank in RANKS[: top.rank]]


def tops_of(home: Sequence[str]) -> list[str]:
    """The top cards of the foundations, from all their cards, each suit from the ace up."""
    tops = {card[-1]: card for card in home}
    for suit in tops:
        cards = [card for card in home if card[-1] == suit]
        if not RANKS.startswith("".join(card[0] for card in cards)):
            raise fault("read_foundation_order", text=excerpt(" ".join(cards)))
    return list(tops.values())


def is_fresh(position: Position) -> bool:
    """Whether the cards lie as they are dealt."""
    sizes = [*map(len, position.face_down), *map(len, position.face_up), len(position.stock)]
    return sizes == [*range(7), *[1] * 7, 24]


class Layout(NamedTuple):
    """A position line that has no rules yet, and may not be valid."""

    text: str

    def table(self, rules: Rules, kind: type[Table], notices: list[Phrase]) -> Table:
        return parse_line(f"{self.text} {rules}", kind, notices)


class Column(NamedTuple):
    cards: Sequence[str]
    is_down: list[bool]

    def text(self, number: int) -> str:
        cards, is_down = self
        count = sum(is_down)
        if False in is_down[:count]:
            up = is_down.index(False)
            down = cards[is_down.index(True, up)]
            raise fault("read_down_on_up", down=down, up=cards[up], column=number)
        face_up = "".join(cards[count:]) or "-"
        return "".join(cards[:count]) + ":" + face_up if count else face_up


class Piles(NamedTuple):
    """A table that has no rules yet, and may not be valid. Piles run as in the position line."""

    columns: Sequence[Column]
    stock: Sequence[str]
    waste: Sequence[str] = ()
    tops: Sequence[str] = ()
    # How the format marks a face-down card, if people can get that wrong.
    marking: Phrase | None = None

    def table(self, rules: Rules, kind: type[Table], notices: list[Phrase]) -> Table:
        """The position or view, with a notice where the marks for face-down cards look wrong."""
        marks = [column.is_down for column in self.columns]
        if self.marking is None or marks == _DEALT_MARKS:
            return self._as_written(rules, kind, notices)
        looks_dealt = list(map(len, marks)) == [*range(1, 8)] and not self.tops
        try:
            table = self._as_written(rules, kind, notices)
        except InvalidPosition as error:
            sides = set(chain(*marks))
            key = "mixed" if len(sides) != 1 else "down" if True in sides else "up"
            doubt = phrase(f"read_marks_{key}", marking=self.marking)
            if looks_dealt:
                dealt = [Column(c.cards, _DEALT_MARKS[at]) for at, c in enumerate(self.columns)]
                table = self._replace(columns=dealt)._as_written(rules, kind, notices)
                notices.append(phrase("read_as_fresh", doubt=doubt))
                return table
            # Once cards have moved, a covered card may lie either way.
            if key == "mixed" or self._count() != 52 or len(marks) != 7:
                raise
            raise InvalidPosition(joined([phrase("read_under_way", doubt=doubt), error])) from None
        if looks_dealt and not self.waste:
            covered = " ".join(card for run in table.face_up for card in run[:-1])
            notices.append(phrase("read_as_written", cards=covered, marking=self.marking))
        return table

    def _count(self) -> int:
        loose = sum(len(column.cards) for column in self.columns) + len(self.stock)
        return loose + len(self.waste) + sum(RANKS.find(top[0]) + 1 for top in self.tops)

    def _as_written(self, rules: Rules, kind: type[Table], notices: list[Phrase]) -> Table:
        if len(self.columns) != 7:
            raise fault("column_count", found=len(self.columns))
        columns = "/".join([column.text(at) for at, column in enumerate(self.columns, 1)])
        rest = ["".join(pile) or "-" for pile in (self.stock, self.waste, self.tops)]
        try:
            return Layout(" ".join([columns, *rest])).table(rules, kind, notices)
        except InvalidPosition as error:
            if kind is Position:
                self._refuse_hidden()
            if (count := self._count()) == 52:
                raise
            raise InvalidPosition(joined([tally(count), *[error] * (count <= 2 * 52)])) from None

    def _refuse_hidden(self) -> None:
        places = [
            (phrase("read_column", number=at), c.cards) for at, c in enumerate(self.columns, 1)
        ]
        places += [(phrase("read_stock"), self.stock), (phrase("read_waste"), self.waste)]
        for where, cards in places:
            for card in cards:
                if isinstance(card, _Hidden):
                    raise fault("read_hidden_card", where=where, text=card.mark) from None
