"""One move of a game, judged by the truth and by what the player could see."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

from klondike._native import Move, Position, View
from klondike.advice import Advice, Assessment
from klondike.messages import Phrase, word
from klondike.search import Verdict
from klondike.values import public

Label: TypeAlias = Literal["good", "inaccuracy", "mistake", "unlucky"]


class Bounds(NamedTuple):
    """The least that a move must give up to earn each label, in the unit of the goal."""

    inaccuracy: float
    mistake: float


BOUNDS = {"win": Bounds(0.03, 0.10), "cards": Bounds(0.6, 2.0)}
# An inaccuracy that gives up this share of the chance that was left is a mistake.
MISTAKEN_SHARE = 1 / 3
# A game has some dozens of real choices, and noise should not fault any of them.
STANDARD_ERRORS = 2.5


def worth(judged: "Advice | JudgedMove") -> float:
    """The chance of winning, or the cards home if they are the goal."""
    return judged.win_chance if judged.expected_cards is None else judged.expected_cards


def _figure(judged: "Advice | JudgedMove") -> Phrase:
    if judged.expected_cards is None:
        return Phrase("figure_win", {"chance": judged.win_chance})
    return Phrase("figure_cards", {"cards": judged.expected_cards})


def label_for(assessed: Assessment, goal: str, lost_game: bool) -> Label:
    given_up, bounds = assessed.shortfall, BOUNDS[goal]
    if given_up < max(bounds.inaccuracy, STANDARD_ERRORS * assessed.noise):
        return "unlucky" if lost_game else "good"
    is_large_share = goal == "win" and given_up >= MISTAKEN_SHARE * assessed.best.win_chance
    return "mistake" if given_up >= bounds.mistake or is_large_share else "inaccuracy"


@public
@dataclass(frozen=True, slots=True, repr=False)
class JudgedMove:
    """Move `number` of a game (from 1), made in `position`, which the player knew as `view`.

    By the truth: `verdict` is that after the move, and `lost_game` says if this move lost it.
    By the view: `best` is the advice, and `win_chance` and `expected_cards` are those of `move`, to
    set beside the advice's own. `label` is "good", "inaccuracy", "mistake" or "unlucky".

    >>> game = klondike.Game("-/-/-/-/-/-/- KC - QCKDKHKS 1 0")
    >>> game.play("d")
    >>> (entry,) = game.analyze()
    >>> print(entry.move, entry.verdict, entry.win_chance, entry.label)
    d winnable 1.0 good
    """

    number: int
    position: Position
    view: View
    move: Move
    verdict: Verdict
    lost_game: bool
    label: Label
    win_chance: float
    expected_cards: float | None
    best: Advice

    def describe(self, lang: str = "en") -> str:
        """The judgement in "en" or "es". It names no card that the player had not seen."""
        move = Phrase("entry_move", {"keys": self.move, "effect": self.view.effect(self.move)})
        key = "worth_win" if self.expected_cards is None else "worth_cards"
        value = Phrase(key, {"figure": _figure(self)})
        details = {"number": self.number, "move": move, "value": value}
        if self.label in ("good", "unlucky"):
            return word(f"entry_{self.label}", lang, **details)
        better = {"best": self._best_plan(), "best_value": _figure(self.best)}
        text = word(f"entry_{self.label}", lang, **details, **better)
        return f"{text} {word('entry_lost_game', lang)}" if self.lost_game else text

    def _best_plan(self) -> Phrase:
        if not self.best.plan:
            return Phrase("entry_stop")
        position = self.position
        for move in self.best.plan[:-1]:
            position = position.play(move)
        effect = position.effect(self.best.plan[-1])
        return Phrase("entry_move", {"keys": self.best.plan, "effect": effect})

    def to_dict(self) -> dict[str, Any]:
        """The fields, as plain JSON data."""
        return {
            "number": self.number,
            "position": str(self.position),
            "view": str(self.view),
            "move": str(self.move),
            "verdict": self.verdict.value,
            "lost_game": self.lost_game,
            "label": self.label,
            "win_chance": self.win_chance,
            "expected_cards": self.expected_cards,
            "best": self.best.to_dict(),
        }

    def __str__(self) -> str:
        return self.describe()

    def __repr__(self) -> str:
        return f"<JudgedMove {self.number}: {self.move}, {self.label}, {self.verdict}>"
