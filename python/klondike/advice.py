"""Advice from what a player can see."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias, cast, get_args

from klondike import _native
from klondike._native import Move, View
from klondike.arguments import check_choice, check_integer, check_timeout
from klondike.cards import DECK
from klondike.values import as_html, public

Goal: TypeAlias = Literal["win", "cards"]
GOALS: tuple[Goal, ...] = get_args(Goal)
DEFAULT_SAMPLES = 500
MAX_SAMPLES = 2**32 - 1


@public
@dataclass(frozen=True, slots=True, repr=False)
class Advice:
    """A move to make, or None when the game is over: won, or with nothing more to gain.

    `plan` starts with `move` and leads to the play that the advice is about, such as two draws and
    then `w3`. `win_chance` estimates how often following the advice wins, and with the goal "cards"
    `expected_cards` how many end up home. `alternatives` are the other plans, best first.

    >>> advice = klondike.advise("-/-/-/-/-/-/- KC - QCKDKHKS 1")
    >>> print(advice.move, advice.win_chance)
    d 1.0
    """

    plan: tuple[Move, ...]
    win_chance: float
    alternatives: tuple["Advice", ...] = ()
    expected_cards: float | None = None
    _view: View | None = field(default=None, compare=False)

    @property
    def move(self) -> Move | None:
        """The first move of the plan."""
        return self.plan[0] if self.plan else None

    def to_dict(self) -> dict[str, Any]:
        """The fields, as plain JSON data."""
        return {**self._record(), "alternatives": [other._record() for other in self.alternatives]}

    def _record(self) -> dict[str, Any]:
        plan = [str(move) for move in self.plan]
        values = {"win_chance": self.win_chance, "expected_cards": self.expected_cards}
        return {"move": plan[0] if plan else None, "plan": plan, **values}

    def __repr__(self) -> str:
        names = ["plan", "win_chance", "alternatives"]
        names += [] if self.expected_cards is None else ["expected_cards"]
        shown = ", ".join(f"{name}={getattr(self, name)!r}" for name in names)
        return f"{type(self).__name__}({shown})"

    _repr_html_ = as_html


class Assessment(NamedTuple):
    """What a move is worth, judged before it shows any card.

    `shortfall` is what it gives up beside the `best` advice, on the same samples, and `noise` the
    standard error of that. Both are chances or cards, as the goal is.
    """

    best: Advice
    win_chance: float
    expected_cards: float | None
    shortfall: float
    noise: float


class _Request(NamedTuple):
    for_cards: bool
    seed: int
    samples: int
    timeout: float | None


def check_goal(goal: object) -> Goal:
    return cast(Goal, check_choice("goal", goal, GOALS))


def advise(
    view: View | str,
    seed: int = 0,
    *,
    goal: str = "win",
    samples: int | None = None,
    timeout: float | None = None,
) -> Advice:
    """Choose a move without looking at unseen cards.

    The `goal` is to "win", or to end with the most "cards" home, as in Vegas. The plans are
    compared on random arrangements of the unseen cards: up to `samples` of them, or as many as fit
    in `timeout` seconds, or by default up to 500. Without a timeout, a view and a seed always give
    the same advice.

    >>> print(klondike.advise("-/-/-/-/-/-/??:QC ?? - JCKDKHQS 1").move)
    7f
    """
    view, request = View(view), _request(goal, seed, samples, timeout)
    return _advice(view, _native.advise(view, request), request.for_cards)


def assess(
    view: View | str,
    move: Move | str,
    seed: int = 0,
    *,
    goal: str = "win",
    samples: int | None = None,
    timeout: float | None = None,
) -> Assessment:
    """Set a legal `move` beside what `advise` says to the same arguments."""
    view, request = View(view), _request(goal, seed, samples, timeout)
    plans, win_chance, cards, shortfall, noise = _native.assess(view, move, request)
    best = _advice(view, plans, request.for_cards)
    if request.for_cards:
        return Assessment(best, win_chance, cards, len(DECK) * shortfall, len(DECK) * noise)
    return Assessment(best, win_chance, None, shortfall, noise)


def _request(goal: str, seed: int, samples: int | None, timeout: float | None) -> _Request:
    if samples is None:
        samples = DEFAULT_SAMPLES if timeout is None else MAX_SAMPLES
    return _Request(
        check_goal(goal) == "cards",
        check_integer("seed", seed, 0),
        check_integer("samples", samples, 1, MAX_SAMPLES),
        check_timeout(timeout),
    )


def _advice(
    view: View, plans: list[tuple[tuple[Move, ...], float, float]], for_cards: bool
) -> Advice:
    def one(plan: tuple[Move, ...], chance: float, cards: float, *others: Advice) -> Advice:
        return Advice(plan, chance, others, cards if for_cards else None, view)

    if not plans:
        return one((), float(view.is_won), float(sum(top.rank for top in view.foundations)))
    return one(*plans[0], *(one(*other) for other in plans[1:]))
