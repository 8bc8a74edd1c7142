"""Where a game was lost: what `Game.rewind` and `Game.review` report."""

from dataclasses import dataclass, field
from typing import Any

from klondike._native import Move, Position
from klondike.analysis import Explanation, explain_loss, outcomes
from klondike.arguments import Deadline
from klondike.cards import KING, Effect
from klondike.game import solving
from klondike.game.hints import action, is_idle
from klondike.game.history import History
from klondike.messages import word
from klondike.rules import Rules
from klondike.search import Verdict
from klondike.values import as_html, plain_fields, public


@public
@dataclass(frozen=True, slots=True)
class Rewind:
    """What `Game.rewind` did. `str()` gives it in words.

    It took back `undone` moves, to a position whose verdict is `verdict`. `move` is the one that
    lost the game, or None. `certain` is False if time ran out before all of this was settled.
    All of it holds under the game's `rules`.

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
    is_won: bool = field(default=False, repr=False, compare=False)
    rules: Rules | None = field(default=None, repr=False, compare=False)
    _effect: Effect | None = field(default=None, repr=False, compare=False)

    def describe(self, lang: str = "en") -> str:
        """What happened, in "en" or "es"."""
        return _under_rules(self._account(lang), self, lang)

    def _account(self, lang: str) -> str:
        if not self.undone:
            return _without_losing_move(self, lang)
        if self.move is None:
            return word("rewound_far", lang, count=self.undone)
        if self._effect is None:
            return word("rewound_unexplained", lang, count=self.undone, move=self.move)
        return word("rewound", lang, count=self.undone, move=self.move, action=action(self._effect))

    def to_dict(self) -> dict[str, Any]:
        """The fields and the English text, as plain JSON data."""
        return plain_fields(self) | {"text": self.describe()}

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
    position after `move` is lost, if there is a short reason. All of it holds under the `rules`.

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
    is_won: bool = field(default=False, repr=False, compare=False)
    rules: Rules | None = field(default=None, repr=False, compare=False)

    @property
    def alternatives(self) -> tuple[Move, ...]:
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

    def describe(self, lang: str = "en", *, discreet: bool = False) -> str:
        """In "en" or "es". If `discreet`, without the explanation, which may name hidden cards."""
        account = _under_rules(self._account(lang), self, lang)
        if discreet or self.explanation is None:
            return account
        return word("lost_because", lang, account=account, number=self.number, why=self.explanation)

    def _account(self, lang: str) -> str:
        if (position := self.position) is None or self.move is None:
            return _without_losing_move(self, lang)

        def about(key: str, move: Move) -> str:
            return word(
                key, lang, number=self.number, move=move, action=action(position.effect(move))
            )

        sentences = [about("lost_by", self.move)]
        if options := [about("kept_option", move) for move in self.alternatives]:
            sentences.append(word("kept_by", lang, moves=", ".join(options)))
        if not self.certain:
            sentences.append(word("maybe_more", lang))
        return " ".join(sentences)

    def to_dict(self) -> dict[str, Any]:
        """The fields and the English text, as plain JSON data."""
        return plain_fields(self) | {"text": self.describe()}

    def __str__(self) -> str:
        return self.describe()

    _repr_html_ = as_html


def rewind(history: History, deadline: Deadline) -> Rewind:
    """How far back the last position that can be won lies."""
    verdict, number, certain = _last_chance(history, deadline)
    rules = history.moments[0].position.rules
    if number is None:
        return Rewind(0, verdict, None, certain, history.now.position.is_won, rules)
    undone, losing = history.now.number - number, history.moments[number + 1]
    if not certain:
        return Rewind(undone, Verdict.WINNABLE, None, certain, rules=rules)
    return Rewind(undone, Verdict.WINNABLE, losing.move, True, rules=rules, _effect=losing.effect)


def review(history: History, deadline: Deadline) -> Review:
    """Find the move that lost, judge every other move there, and look for the reason."""
    verdict, number, certain = _last_chance(history, deadline)
    rules = history.moments[0].position.rules
    if number is None or not certain:
        return Review(verdict, certain, is_won=history.now.position.is_won, rules=rules)
    position, losing = history.moments[number].position, history.moments[number + 1]
    verdicts = outcomes(position, deadline.left(0.8)) | {losing.move: Verdict.UNWINNABLE}
    why = explain_loss(losing.position, deadline.left())
    return Review(
        verdict,
        certain=Verdict.UNKNOWN not in verdicts.values(),
        position=position,
        move=losing.move,
        number=losing.number,
        winning_moves=tuple(move for move in verdicts if verdicts[move] == Verdict.WINNABLE),
        explanation=why if why.cards else None,
        rules=rules,
    )


def _last_chance(history: History, deadline: Deadline) -> tuple[Verdict, int | None, bool]:
    """The verdict; if lost, the last moment proven winnable; whether all is settled."""
    verdict = solving.verdict(history.now, deadline.left())
    if verdict != Verdict.UNWINNABLE:
        return verdict, None, verdict == Verdict.WINNABLE
    last_winnable, first_lost = solving.find_loss(history, deadline)
    return verdict, last_winnable if last_winnable >= 0 else None, first_lost == last_winnable + 1


def _without_losing_move(report: Rewind | Review, lang: str) -> str:
    if report.verdict != Verdict.UNWINNABLE:
        return word("game_is_won" if report.is_won else report.verdict.value, lang)
    return word("never_winnable" if report.certain else "lost_somewhere", lang)


def _under_rules(text: str, report: Rewind | Review, lang: str) -> str:
    if report.rules is None or report.is_won:
        return text
    return f"{text} {word('under_rules', lang, rules=report.rules)}"
