"""Where a game was lost: what `Game.rewind` and `Game.review` report."""

from dataclasses import dataclass, field
from typing import Any

from klondike._native import Move, Position
from klondike.analysis import Explanation, explain_loss, outcomes
from klondike.arguments import Deadline
from klondike.cards import KING, Effect
from klondike.game.reasons import action, is_idle
from klondike.messages import word
from klondike.search import Verdict
from klondike.values import as_html, public


@public
@dataclass(frozen=True, slots=True)
class Rewind:
    """What `Game.rewind` did. `str()` gives it in words.

    It took back `undone` moves, to a position whose verdict is `verdict`. `move` is the one that
    lost the game, or None. `certain` is False if time ran out before all of this was settled.

    >>> game = klondike.Game.new(8, kind="triple")
    >>> for move in ["61", "d", "d"]:
    ...     game.play(move)
    >>> rewind = game.rewind()
    >>> rewind.undone, rewind.move, rewind.certain
    (3, Move('61'), True)
    """

    undone: int
    verdict: Verdict
    move: Move | None
    certain: bool
    _is_won: bool = field(default=False, repr=False, compare=False)
    _effect: Effect | None = field(default=None, repr=False, compare=False)

    def describe(self, lang: str = "en") -> str:
        """What happened, in "en" or "es"."""
        if not self.undone:
            return _without_losing_move(self, lang)
        if self.move is None:
            return word("rewound_far", lang, count=self.undone)
        if self._effect is None:
            return word("rewound_unexplained", lang, count=self.undone, move=self.move)
        return word("rewound", lang, count=self.undone, move=self.move, action=action(self._effect))

    def __str__(self) -> str:
        return self.describe()


@public
@dataclass(frozen=True, slots=True)
class Review:
    """Where a game was lost. `str()` gives it in words, and a notebook draws it.

    `verdict` is that of the game as it stands. In `position`, the last that could be won, the
    player made `move`, the game's move `number` (from 1); any of `winning_moves` would have kept
    the win. These are None or empty if no move lost the game, or if it was not found in time.
    `certain` is False if time ran out before the review was complete. `explanation` says why the
    position after `move` is lost, if there is a short reason.

    >>> game = klondike.Game.new(8, kind="triple")
    >>> for move in ["61", "d", "d"]:
    ...     game.play(move)
    >>> review = game.review()
    >>> review.number, review.move, review.winning_moves
    (1, Move('61'), (Move('d'),))
    """

    verdict: Verdict
    certain: bool
    position: Position | None = None
    move: Move | None = None
    number: int | None = None
    winning_moves: tuple[Move, ...] = ()
    explanation: Explanation | None = field(default=None, repr=False, compare=False)
    _is_won: bool = field(default=False, repr=False, compare=False)

    @property
    def _alternatives(self) -> tuple[Move, ...]:
        """The `winning_moves` worth showing: one for each card, and none that changes nothing."""
        if (position := self.position) is None:
            return ()
        effects = [position.effect(move) for move in self.winning_moves]
        useful = [effect for effect in effects if not is_idle(position, effect)]
        # If only such moves are left, one of them opens the way. A king's never does.
        useful = useful or [
            effect
            for effect in effects
            if effect.cards[0].rank != KING or effect.move.source.is_foundation
        ]
        firsts: dict[object, Move] = {}
        for effect in useful:
            firsts.setdefault((effect.cards, effect.move.target.is_foundation), effect.move)
        return tuple(firsts.values())

    def describe(self, lang: str = "en") -> str:
        """The review in "en" or "es"."""
        if self.explanation is None:
            return self._account(lang)
        account, why = self._account(lang), self.explanation
        return word("lost_because", lang, account=account, number=self.number, why=why)

    def _account(self, lang: str) -> str:
        """What happened, without the explanation, which may name hidden cards."""
        if (position := self.position) is None or self.move is None:
            return _without_losing_move(self, lang)

        def about(key: str, move: Move) -> str:
            return word(
                key, lang, number=self.number, move=move, action=action(position.effect(move))
            )

        sentences = [about("lost_by", self.move)]
        if options := [about("kept_option", move) for move in self._alternatives]:
            sentences.append(word("kept_by", lang, moves=", ".join(options)))
        if not self.certain:
            sentences.append(word("maybe_more", lang))
        return " ".join(sentences)

    def to_dict(self) -> dict[str, Any]:
        """The fields and the English text, as plain JSON data."""
        return {
            "verdict": str(self.verdict),
            "certain": self.certain,
            "position": None if self.position is None else str(self.position),
            "move": None if self.move is None else str(self.move),
            "number": self.number,
            "winning_moves": [str(move) for move in self.winning_moves],
            "explanation": self.explanation and self.explanation.to_dict(),
            "text": self.describe(),
        }

    def __str__(self) -> str:
        return self.describe()

    _repr_html_ = as_html


def review_loss(position: Position, losing: Move, number: int, deadline: Deadline) -> Review:
    """Judge every other move in `position`, and look for the reason why `losing` lost."""
    verdicts = outcomes(position, deadline.left(0.8)) | {losing: Verdict.UNWINNABLE}
    winning = tuple(move for move, verdict in verdicts.items() if verdict == Verdict.WINNABLE)
    certain = Verdict.UNKNOWN not in verdicts.values()
    why = explain_loss(position.play(losing), deadline.left())
    return Review(
        Verdict.UNWINNABLE, certain, position, losing, number, winning, why if why.cards else None
    )


def _without_losing_move(report: Rewind | Review, lang: str) -> str:
    if report.verdict != Verdict.UNWINNABLE:
        return word("game_is_won" if report._is_won else report.verdict.value, lang)
    return word("never_winnable" if report.certain else "lost_somewhere", lang)
