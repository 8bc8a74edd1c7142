"""A game played with cards that we cannot see, as far as the player has told it, and its file."""

import re
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from klondike._native import Move, Position
from klondike.cards import DECK, Effect
from klondike.deals import deal
from klondike.errors import IllegalMove
from klondike.game import Game
from klondike.repl.home import make_folder_for, stored_rules
from klondike.rules import Rules
from klondike.storage import check_choices, damaged, read_document, write_document

FORMAT = "klondike-companion"


@dataclass(frozen=True)
class RealGame:
    """The `cards` in the order they came into sight, and the moves made, a line for each turn.

    `letters` is the language in whose letters the player types suits.
    """

    rules: Rules
    letters: str
    cards: tuple[str, ...] = ()
    turns: tuple[tuple[Move, ...], ...] = ()

    @property
    def game(self) -> Game:
        """The game on stand-ins for the cards not yet told. Only its view is true."""
        return self._replay[0]

    @property
    def untold(self) -> tuple[str, ...]:
        """The stand-ins that are in sight, whose cards the player is to tell next."""
        return self._replay[1]

    @cached_property
    def _replay(self) -> tuple[Game, tuple[str, ...], int]:
        """Also how many cards had been told before the last turn."""
        start = position = deal(0, rules=self.rules)
        shown: tuple[str, ...] = tuple(run[-1] for run in start.face_up)
        told = before_last = 0
        for move in (None, *(move for turn in self.turns for move in turn)):
            if move is not None:
                if shown:
                    raise IllegalMove
                effect, before_last = position.effect(move), told
                position = position.play(move)
                shown = _first_seen(effect, self.cards[:told])
            if shown and len(cards := self.cards[told : told + len(shown)]) == len(shown):
                start, position = (_exchanged(each, shown, cards) for each in (start, position))
                shown, told = (), told + len(cards)
        if told != len(self.cards):
            raise IllegalMove
        game = Game(start)
        for turn in self.turns:
            for move in turn:
                game.play(move)
        return game, shown, before_last

    def after(self, moves: tuple[Move, ...]) -> Self:
        """With one more turn, which ends early if a card comes into sight."""
        position = self.game.position
        for count, move in enumerate(moves, 1):
            effect, position = position.effect(move), position.play(move)
            if _first_seen(effect, self.cards):
                moves = moves[:count]
                break
        return replace(self, turns=(*self.turns, moves))

    def undone(self) -> Self:
        """Without the cards or the turn that came last."""
        before_last = self._replay[2]
        if len(self.cards) > before_last:
            return replace(self, cards=self.cards[:before_last])
        return replace(self, turns=self.turns[:-1])

    def save(self, path: Path) -> None:
        turns = [" ".join(map(str, turn)) for turn in self.turns]
        fields = {"letters": self.letters, "cards": self.cards, "turns": turns}
        make_folder_for(path)
        write_document(path, FORMAT, asdict(self.rules) | fields)

    @classmethod
    def load(cls, path: Path) -> Self:
        """Raises `SaveError`."""
        document = read_document(path, FORMAT)
        check_choices(document, path, {"letters": ("en", "es")})
        cards, turns = document.get("cards"), document.get("turns")
        if not isinstance(cards, list) or len(cards) != sum(card in cards for card in DECK):
            raise damaged(path, "field", field="cards")
        if not isinstance(turns, list) or not all(
            isinstance(turn, str) and turn.strip() for turn in turns
        ):
            raise damaged(path, "field", field="turns")
        try:
            moves = tuple(tuple(map(Move, turn.split())) for turn in turns)
            real = cls(stored_rules(document, path), document["letters"], tuple(cards), moves)
            real.check()
        except IllegalMove:
            raise damaged(path, "field", field="turns") from None
        return real

    def check(self) -> None:
        """Raise `IllegalMove` unless the turns can be played with the cards."""
        _ = self._replay


def _first_seen(effect: Effect, known: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(card for card in (*effect.cards, effect.turned_up) if card and card not in known)


def _exchanged(position: Position, stand_ins: tuple[str, ...], cards: tuple[str, ...]) -> Position:
    """With `cards` where the stand-ins were, and those where the cards were."""
    displaced = [card for card in cards if card not in stand_ins]
    freed = [card for card in stand_ins if card not in cards]
    changes = dict(zip((*stand_ins, *displaced), (*cards, *freed), strict=True))
    return Position(
        re.sub("[^/: -][CDHS]", lambda card: changes.get(card[0], card[0]), str(position))
    )
