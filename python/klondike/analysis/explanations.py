"""Why a position is lost."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from klondike import _native
from klondike._native import Position
from klondike.analysis.outline import Cards
from klondike.analysis.wording import Reason, Texts, in_sentences
from klondike.arguments import Deadline, Limits
from klondike.cards import Card
from klondike.messages import Phrase, check_lang
from klondike.search import Verdict, solve
from klondike.values import PositionLike, as_html, plain, public

_MOST_BLOCKERS = 8


class Step(NamedTuple):
    """One sentence of a reason, the cards that it names, and how many cases it lies within."""

    text: str
    cards: Cards
    depth: int


@public
@dataclass(frozen=True, slots=True, repr=False)
class Explanation:
    """Why `position` is lost: a `summary`, and `steps` that can each be checked on the table.

    `str()` gives both, and a notebook draws them. `cards` are those that block, at most 8, and
    `needed` the others that the words name. Both are empty if no short reason was found. It names
    hidden cards.

    >>> explanation = klondike.explain(klondike.deal(110, kind="random"))
    >>> explanation.cards, explanation.needed
    (('TD',), ('9D', 'JC', 'JS'))
    """

    position: Position
    cards: Cards
    needed: Cards
    # Worded at once, so that a pickle depends on no catalogue.
    _texts: Texts = field(compare=False)
    _steps: tuple[tuple[Texts, Cards, int], ...] = field(default=(), compare=False)
    _roles: tuple[tuple[Card, str], ...] = field(default=(), compare=False)

    @property
    def roles(self) -> dict[Card, str]:
        """Each named card's part: "stuck", "contested", "rival", "skipped" or just "needed"."""
        return dict.fromkeys(self.cards + self.needed, "needed") | dict(self._roles)

    def summary(self, lang: str = "en") -> str:
        """The reason in one sentence, in "en" or "es"."""
        return self._texts[check_lang(lang)]

    def steps(self, lang: str = "en") -> tuple[Step, ...]:
        """What proves the summary. The steps refer to one another by number, from 1."""
        check_lang(lang)
        return tuple(Step(texts[lang], cards, depth) for texts, cards, depth in self._steps)

    def describe(self, lang: str = "en") -> str:
        """The summary, and a numbered line for each step. Two steps make just a paragraph."""
        summary, steps = self.summary(lang), self.steps(lang)
        if len(steps) <= 2:
            return " ".join([summary, *(step.text for step in steps)])
        lines = (f"{'  ' * step.depth}{at}. {step.text}" for at, step in enumerate(steps, 1))
        return "\n".join([summary, *lines])

    def to_dict(self) -> dict[str, Any]:
        """The fields and the English words, as plain JSON data."""
        return {
            "position": str(self.position),
            "cards": plain(self.cards),
            "needed": plain(self.needed),
            "text": self.describe(),
            "summary": self.summary(),
            "steps": [plain(step._asdict()) for step in self.steps()],
            "roles": plain(self.roles),
        }

    def __str__(self) -> str:
        return self.describe()

    def __repr__(self) -> str:
        return f"<Explanation: {self.summary()}>"

    _repr_html_ = as_html


def explain(
    position: PositionLike,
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


def _in_words(position: Position, found: tuple[Cards, Cards, list[Any]] | None) -> Explanation:
    if found is None:
        return Explanation(position, (), (), in_sentences(Phrase("loss_no_reason")))
    reason = Reason(position, *found)
    steps = tuple(reason.steps())
    cards = reason.blockers()[:_MOST_BLOCKERS]
    named = dict.fromkeys(card for _, own, _ in steps for card in own)
    needed = tuple(card for card in named if card not in cards)
    roles = tuple(reason.roles().items())
    return Explanation(position, cards, needed, reason.summary(), steps, roles)
