"""A move to make next, with its reason."""

from dataclasses import dataclass, field
from typing import Any

from klondike._native import Move, Position, View
from klondike.advice import DEFAULT_SAMPLES, advise
from klondike.cards import UNSEEN, Card
from klondike.game.lines import count_draws
from klondike.game.reasons import action, first_play
from klondike.messages import LANGUAGES, Phrase, check_lang
from klondike.values import as_html, public


@public
@dataclass(frozen=True, slots=True)
class Hint:
    """What `Game.hint` suggests. `str()` gives it in words, with its reason.

    `plan` starts with `move` and leads to the play that the hint is about. A `fair` hint
    was chosen from the player's view alone. `win_chance` is 1 or 0 for a hint that peeks, an
    estimate for a fair one, and None if time ran out.
    `expected_cards` is how many cards end up home, if that was the goal.

    >>> hint = klondike.Game("-/-/-/-/-/-/- KC - QCKDKHKS 1").hint()
    >>> print(*hint.plan)
    d wf
    >>> print(hint)
    Hint (peeks at hidden cards): draw to reach the K♣, then move it to its foundation, which wins
    the game.
    """

    plan: tuple[Move, ...]
    fair: bool
    win_chance: float | None
    # Worded at once, so that a pickle depends on no catalogue.
    _texts: dict[str, str] = field(repr=False, compare=False)
    expected_cards: float | None = field(default=None, repr=False)
    _view: View | None = field(default=None, repr=False, compare=False)
    _discreet_texts: dict[str, str] | None = field(default=None, repr=False, compare=False)

    @property
    def move(self) -> Move:
        """The move to make now."""
        return self.plan[0]

    def describe(self, lang: str = "en") -> str:
        """The hint, its kind and its reason, in "en" or "es"."""
        return self._texts[check_lang(lang)]

    def _discreet(self, lang: str) -> str:
        """Like `describe`, but naming no card that the player has not seen."""
        return (self._discreet_texts or self._texts)[check_lang(lang)]

    def to_dict(self) -> dict[str, Any]:
        """The fields and the English text, as plain JSON data."""
        return {
            "move": str(self.move),
            "plan": [str(move) for move in self.plan],
            "fair": self.fair,
            "win_chance": self.win_chance,
            "expected_cards": self.expected_cards,
            "text": self.describe(),
        }

    def __str__(self) -> str:
        return self.describe()

    _repr_html_ = as_html


def peeking_hint(
    position: Position, view: View, line: tuple[Move, ...], cards: int | None, is_lost: bool = False
) -> Hint:
    """The first play of a line that wins, or that brings this many `cards` home."""
    key, unseen = "hint_peeks" if cards is None else "hint_peeks_cards", _unseen(view, position)
    plan, discreet = (first_play(position, line, hidden) for hidden in (frozenset(), unseen))
    texts = _texts(key, plan=plan, cards=cards)
    discreet_texts = None if discreet == plan else _texts(key, plan=discreet, cards=cards)
    chance = 1.0 if cards in (None, 52) else 0.0 if is_lost else None
    return Hint(line[: count_draws(line) + 1], False, chance, texts, cards, view, discreet_texts)


def fair_hint(view: View, timeout: float | None, goal: str) -> Hint | None:
    """The advice for `view`, unless that is to stop."""
    advice = advise(view, goal=goal, samples=DEFAULT_SAMPLES, timeout=timeout)
    if advice.move is None:
        return None
    stand_in, cards = view.sample(), advice.expected_cards
    plan = first_play(stand_in, advice.plan, _unseen(view, stand_in))
    key = "hint_fair" if cards is None else "hint_fair_cards"
    texts = _texts(key, plan=plan, chance=advice.win_chance, cards=cards)
    return Hint(advice.plan, True, advice.win_chance, texts, cards, view)


def guess(view: View) -> Hint:
    """A legal move, for when no better one is known."""
    move = view.legal_moves[0]
    return Hint(
        (move,), True, None, _texts("hint_guess", move=action(view.effect(move))), None, view
    )


def _texts(key: str, **details: object) -> dict[str, str]:
    return {lang: Phrase(key, details).describe(lang) for lang in LANGUAGES}


def _unseen(view: View, position: Position) -> frozenset[Card]:
    """The cards of `position` that `view` hides."""
    piles = zip((*view.face_down, view.stock), (*position.face_down, position.stock), strict=True)
    pairs = (pair for seen, real in piles for pair in zip(seen, real, strict=True))
    return frozenset(card for mark, card in pairs if mark == UNSEEN)
