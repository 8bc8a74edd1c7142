"""Why a position is lost."""

from dataclasses import dataclass, field
from typing import Any

from klondike import _native
from klondike._native import Position
from klondike.analysis.reasons import Cards, Deadlock, Standstill
from klondike.analysis.wording import word_reason
from klondike.arguments import Deadline, Limits
from klondike.messages import LANGUAGES, Phrase, check_lang
from klondike.search import Verdict, solve
from klondike.values import as_html, public


@public
@dataclass(frozen=True, slots=True, repr=False)
class Explanation:
    """Why `position` is lost. `str()` gives it in words, and a notebook draws it.

    `cards` are those that block, at most 8, and `needed` the others that the words name. Both are
    empty if no short reason was found. It names hidden cards.

    >>> explanation = klondike.explain(klondike.deal(110, kind="random"))
    >>> explanation.cards, explanation.needed
    (('TD',), ('9D', 'JC', 'JS'))
    """

    position: Position
    cards: Cards
    needed: Cards
    # Worded at once, so that a pickle depends on no catalogue.
    _texts: dict[str, str] = field(compare=False)

    def describe(self, lang: str = "en") -> str:
        """The reason in "en" or "es"."""
        return self._texts[check_lang(lang)]

    def to_dict(self) -> dict[str, Any]:
        """The fields and the English words, as plain JSON data."""
        return {
            "position": str(self.position),
            "cards": [str(card) for card in self.cards],
            "needed": [str(card) for card in self.needed],
            "text": self.describe(),
        }

    def __str__(self) -> str:
        return self.describe()

    def __repr__(self) -> str:
        return f"<Explanation: {self}>"

    _repr_html_ = as_html


def explain(
    position: Position | str,
    timeout: float | None = None,
    max_states: int | None = None,
    *,
    max_memory: int | None = None,
) -> Explanation | None:
    """Why `position` is lost, or None unless that is proven. The budgets are those of `solve`.

    >>> print(klondike.explain(klondike.deal(110, kind="random")))
    The 10♦ can never move. It cannot go home before the 9♦, which lies under it. It needs a black
    jack, but the J♣ and the J♠ lie under it.
    >>> print(klondike.explain(klondike.deal(7)))
    None
    """
    position, limits = Position(position), Limits.checked(timeout, max_states, max_memory)
    deadline = Deadline(timeout)
    reason = _native.reason_for_loss(position, Limits(deadline.left(0.5)))
    # A reason is a proof of its own, so only a loss with none needs the solver.
    if reason is None:
        result = solve(position, deadline.left(), limits.max_states, max_memory=limits.max_memory)
        if result.verdict != Verdict.UNWINNABLE:
            return None
    return _in_words(position, reason)


def explain_loss(position: Position, timeout: float | None = None) -> Explanation:
    """Explain a position that is known to be lost."""
    return _in_words(position, _native.reason_for_loss(position, Limits.checked(timeout)))


def _in_words(position: Position, reason: Deadlock | Standstill | None) -> Explanation:
    cards, needed, sentences = word_reason(position, reason)
    texts = {lang: " ".join(_capitalized(each, lang) for each in sentences) for lang in LANGUAGES}
    return Explanation(position, cards, needed, texts)


def _capitalized(sentence: Phrase, lang: str) -> str:
    text = sentence.describe(lang)
    return text[0].upper() + text[1:]
