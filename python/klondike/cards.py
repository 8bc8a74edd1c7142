"""Cards, the piles that they move between, and what a move does."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import Any, Self

from klondike._native import MOVES, Move, Position, View
from klondike.values import plain_fields, public

RANKS = "A23456789TJQK"
KING = len(RANKS)
SUITS = "CDHS"
SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
DRAW = Move("d")


@public
class Card(str):
    """A card, which is also its text. `"??"`, a card not yet seen, has no rank, suit or colour.

    >>> card = klondike.Card("10♥")
    >>> card, card.rank, card.suit, card.is_red
    ('TH', 10, 'H', True)
    """

    __slots__ = ()

    def __new__(cls, text: str, /) -> "Card":
        if not isinstance(text, str):
            raise TypeError(f"expected a Card or its text, not {type(text).__name__}")
        card = _CARDS.get(text) or _CARDS.get(text.strip().upper().translate(_PLAIN))
        if card is None:
            raise ValueError(f"{text[:20]!r} is not a card")
        return card

    @property
    def rank(self) -> int:
        """From 1 for an ace to 13 for a king."""
        return RANKS.index(self._seen("rank")[0]) + 1

    @property
    def suit(self) -> str:
        """One of "C", "D", "H" and "S"."""
        return self._seen("suit")[1]

    @property
    def is_red(self) -> bool:
        """Whether it is a diamond or a heart."""
        return self._seen("colour")[1] in "DH"

    def _seen(self, wanted: str) -> Self:
        if self is UNSEEN:
            raise AttributeError(f"?? is a card not yet seen: its {wanted} is unknown")
        return self

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (str(self),)


DECK = tuple(str.__new__(Card, rank + suit) for suit in SUITS for rank in RANKS)
UNSEEN = str.__new__(Card, "??")
_CARDS = {str(card): card for card in (*DECK, UNSEEN)}
_CARDS |= {f"10{suit}": _CARDS[f"T{suit}"] for suit in SUITS}
_PLAIN = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


def cards_home(table: Position | View) -> int:
    return sum(top.rank for top in table.foundations)


def hidden_cards(position: Position, view: View) -> frozenset[Card]:
    """The cards of `position` that `view` hides."""
    piles = zip((*view.face_down, view.stock), (*position.face_down, position.stock), strict=True)
    pairs = (pair for seen, real in piles for pair in zip(seen, real, strict=True))
    return frozenset(card for mark, card in pairs if mark == UNSEEN)


@public
class Pile(IntEnum):
    """Where a move starts or ends. A column is also its index in `face_up` and `face_down`.

    A card goes to `FOUNDATIONS`, since its suit picks the pile, and comes back from a named one.

    >>> move = klondike.Move("fh5")
    >>> move.source, move.source.suit, move.target, move.target.column
    (Pile.HEARTS, 'H', Pile.COLUMN_5, 4)
    """

    COLUMN_1, COLUMN_2, COLUMN_3, COLUMN_4, COLUMN_5, COLUMN_6, COLUMN_7 = range(7)
    STOCK, WASTE, FOUNDATIONS, CLUBS, DIAMONDS, HEARTS, SPADES = range(7, 14)

    @property
    def column(self) -> int | None:
        """The column's index, from 0 to 6, or None for any other pile."""
        return int(self) if self < Pile.STOCK else None

    @property
    def suit(self) -> str | None:
        """The suit of a named foundation, or None for any other pile."""
        return SUITS[self - Pile.CLUBS] if self >= Pile.CLUBS else None

    @property
    def is_foundation(self) -> bool:
        """Whether it is one foundation, or all four."""
        return self >= Pile.FOUNDATIONS

    def __repr__(self) -> str:
        return f"Pile.{self.name}"

    __str__ = __repr__


@cache
def move_between(source: Pile, target: Pile) -> Move | None:
    """None if no move goes that way."""
    return next((move for move in MOVES if (move.source, move.target) == (source, target)), None)


@public
@dataclass(frozen=True, slots=True)
class Effect:
    """What `move` does on one table. A card that a view has not seen is `"??"`.

    `cards` are those moved or drawn, bottom to top as they come to lie; a redeal has none.
    `turned_up` is the face-down card that is uncovered, or None.

    >>> klondike.Position("-/-/-/-/KH/QS/KS:QC KC - JCKDQHJS 1").effect("75")
    Effect(move=Move('75'), cards=('QC',), turned_up='KS', is_redeal=False)
    """

    move: Move
    cards: tuple[Card, ...]
    turned_up: Card | None
    is_redeal: bool

    def to_dict(self) -> dict[str, Any]:
        """The fields, as plain JSON data."""
        return plain_fields(self)
