"""Plays: the decisions of a game, each with the draws and shuffles that lead up to it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from klondike import _native
from klondike._native import Move, Position
from klondike.cards import Card
from klondike.messages import word
from klondike.values import PositionLike, plain_fields, public


@public
@dataclass(frozen=True, slots=True)
class Play:
    """The draws and shuffles that are needed, and then one move that makes progress.

    The last of `moves` takes `card`, which is None if it draws an unseen one, and puts it `onto`
    another card, if any. The moves before it have `sent_home` and `brought_back` these cards.
    A play `wins` if it sends the last cards home.

    >>> play = klondike.Position("-/-/-/-/KH/KD/KS:QC KC - JCQDQHQS 1").plays()[-1]
    >>> play
    <Play d w1: K♣ to an empty column>
    >>> play.card, play.describe("es")
    ('KC', 'K♣ a una columna vacía')
    """

    moves: tuple[Move, ...]
    card: Card | None
    onto: Card | None
    sent_home: tuple[Card, ...]
    brought_back: tuple[Card, ...]
    wins: bool

    def describe(self, lang: str = "en") -> str:
        """The play in a few words, by its cards."""
        if self.wins:
            return word("play_finish", lang)
        if self.card is None:
            return word("play_draw", lang)
        if self.onto is not None:
            text = word("play_onto", lang, card=self.card, onto=self.onto)
        elif self.moves[-1].target.is_foundation:
            text = word("play_home", lang, card=self.card)
        else:
            text = word("play_to_space", lang, card=self.card)
        shuffles = {"play_sent_home": self.sent_home, "play_brought_back": self.brought_back}
        first = [word(key, lang, cards=cards) for key, cards in shuffles.items() if cards]
        return word("play_prepared", lang, play=text, first=first) if first else text

    def to_dict(self) -> dict[str, Any]:
        """The fields, as plain JSON data."""
        return plain_fields(self)

    def __str__(self) -> str:
        return self.describe()

    def __repr__(self) -> str:
        return f"<Play {' '.join(map(str, self.moves))}: {self}>"


def split_into_plays(
    position: PositionLike, moves: str | Iterable[Move | str]
) -> tuple[tuple[Play, ...], tuple[Move, ...]]:
    """A line cut after each move that makes progress: its plays, and the moves left over.

    >>> split_into_plays("-/-/-/-/KH/KD/KS:QC KC - JCQDQHQS 1", "5f 7f d")
    ((<Play 5f 7f: Q♣ home (first K♥ home)>,), (Move('d'),))
    """
    line = tuple(map(Move, moves.split() if isinstance(moves, str) else moves))
    plays = _native.split_into_plays(Position(position), line)
    return plays, line[sum(len(play.moves) for play in plays) :]
