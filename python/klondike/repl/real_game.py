"""A game played with cards that we cannot see, as far as the player has told it, and its file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from klondike import storage
from klondike._native import Move, Position, View
from klondike.cards import DECK, hidden_cards
from klondike.deals import deal
from klondike.game.scoring import check_scoring
from klondike.repl.dialogue import Refused, hiding
from klondike.repl.home import stored_rules
from klondike.rules import Rules

_FORMAT, _VERSION = "klondike-companion", 2


@dataclass(frozen=True)
class RealGame:
    """In `position`, the `unknown` cards stand in for one another, so only `view` is true."""

    rules: Rules
    scoring: str
    # The table at which the companion joined, or None if it was there for the deal.
    start: View | None
    position: Position
    unknown: frozenset[str]
    # The stand-ins that are in sight, whose cards the player is to tell next.
    untold: tuple[str, ...] = ()
    # In the order in which they came into sight.
    cards: tuple[str, ...] = ()
    turns: tuple[tuple[Move, ...], ...] = ()
    previous: Self | None = field(default=None, compare=False, repr=False)

    @classmethod
    def begin(cls, rules: Rules, scoring: str, start: View | None = None) -> Self:
        position = start.sample() if start else deal(0, rules=rules)
        unknown = frozenset(hidden_cards(position, start) if start else DECK)
        untold = () if start else tuple(run[-1] for run in position.face_up)
        return cls(rules, check_scoring(scoring, rules), start, position, unknown, untold)

    @property
    def is_begun(self) -> bool:
        return bool(self.cards or self.start)

    @property
    def view(self) -> View:
        return hiding(self.position, self.unknown.difference(self.untold))

    def told(self, cards: Sequence[str]) -> Self:
        if len(cards) > len(self.untold):
            raise Refused("wrong_count", found=len(cards), needed=len(self.untold))
        line, untold = str(self.position), " ".join(self.untold)
        for index, card in enumerate(cards):
            if card in cards[:index] or card not in self.unknown:
                raise Refused("typed_twice" if card in self.unknown else "seen_before", card=card)
            stand_in = untold.split()[index]
            line, untold = _swapped(line, stand_in, card), _swapped(untold, stand_in, card)
        return replace(
            self,
            position=Position(line),
            unknown=self.unknown.difference(cards),
            untold=tuple(untold.split()[len(cards) :]),
            cards=(*self.cards, *cards),
            previous=self,
        )

    def after(self, moves: Sequence[Move]) -> Self:
        """With one more turn, which ends early if a card comes into sight."""
        position, untold, turn = self.position, self.untold, []
        for move in moves:
            if not untold:
                effect, position = position.effect(move), position.play(move)
                shown = (*effect.cards, effect.turned_up)
                untold = tuple(card for card in shown if card and card in self.unknown)
                turn.append(move)
        turns = (*self.turns, tuple(turn))
        return replace(self, position=position, untold=untold, turns=turns, previous=self)

    def replayed(self, cards: Sequence[str], turns: Sequence[tuple[Move, ...]]) -> Self:
        """Raises `ValueError` or `Refused` unless the turns can be played with the cards."""
        real = self
        for turn in ((), *turns):
            real = real.after(turn) if turn else real
            if shown := cards[len(real.cards) :][: len(real.untold)]:
                real = real.told(shown)
        if (real.cards, real.turns) != (tuple(cards), tuple(turns)):
            raise ValueError("the turns do not bring these cards into sight")
        return real

    def corrected(self, wrong: str, right: str) -> Self:
        start = self.start and View(_swapped(str(self.start), wrong, right))
        cards = _swapped(" ".join(self.cards), wrong, right).split()
        return self.begin(self.rules, self.scoring, start).replayed(cards, self.turns)

    def save(self, path: Path) -> None:
        fields = self.rules.to_dict() | {
            "scoring": self.scoring,
            "start": self.start and str(self.start),
            "cards": self.cards,
            "turns": [" ".join(map(str, turn)) for turn in self.turns],
        }
        storage.write_document(path, _FORMAT, fields, _VERSION)

    @classmethod
    def load(cls, path: Path) -> Self:
        """Raises `SaveError`."""
        stored = storage.read_document(path, _FORMAT, _VERSION)
        try:
            start = None if stored["start"] is None else View(stored["start"])
            turns = [tuple(map(Move, str.split(turn))) for turn in stored["turns"]]
            real = cls.begin(stored_rules(stored, path), stored["scoring"], start)
            return real.replayed(stored["cards"], turns)
        except (KeyError, TypeError, ValueError, Refused):
            raise storage.damaged(path, "not_a_real_game") from None


def _swapped(text: str, one: str, other: str) -> str:
    return re.sub(f"{one}|{other}", lambda card: other if card[0] == one else one, text)
