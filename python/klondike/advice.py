"""Advice from what a player can see."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias, cast, get_args

from klondike import _native
from klondike._native import Move, Position, View
from klondike.arguments import check_choice, check_integer, check_timeout
from klondike.cards import DECK, UNSEEN
from klondike.deals import KINDS
from klondike.values import ViewLike, as_html, plain_fields, public

Goal: TypeAlias = Literal["win", "cards"]
GOALS: tuple[Goal, ...] = get_args(Goal)
DEFAULT_SAMPLES = 500
MAX_SAMPLES = 2**32 - 1


@public
@dataclass(frozen=True, slots=True)
class Advice:
    """A move to make in `view`, or None when the game is over: won, or with nothing more to gain.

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
    view: View | None = field(default=None, repr=False, compare=False)

    @property
    def move(self) -> Move | None:
        """The first move of the plan."""
        return self.plan[0] if self.plan else None

    def to_dict(self) -> dict[str, Any]:
        """The fields, as plain JSON data."""
        return plain_fields(self, "move")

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
    view: ViewLike,
    seed: int = 0,
    *,
    goal: str = "win",
    kind: str | None = None,
    samples: int | None = None,
    timeout: float | None = None,
) -> Advice:
    """Choose a move without looking at unseen cards. A game or a position stands for its view.

    The `goal` is to "win", or to end with the most "cards" home, as in Vegas. The stated figures
    are those of a plain shuffle, unless the `kind` of deal is given.

    The plans are compared on random arrangements of the unseen cards: up to `samples` of them, or
    as many as fit in `timeout` seconds, or by default up to 500. Without a timeout, a view and a
    seed always give the same advice.

    >>> print(klondike.advise("-/-/-/-/-/-/??:QC ?? - JCKDKHQS 1").move)
    7f
    """
    view, request = _players_view(view), _request(goal, seed, samples, timeout)
    check_choice("kind", kind or "random", KINDS)
    return _advice(view, _native.advise(view, request), request.for_cards)


def assess(
    view: ViewLike,
    move: Move | str,
    seed: int = 0,
    *,
    goal: str = "win",
    kind: str | None = None,
    samples: int | None = None,
    timeout: float | None = None,
) -> Assessment:
    """Set a legal `move` beside what `advise` says to the same arguments."""
    view, request = _players_view(view), _request(goal, seed, samples, timeout)
    check_choice("kind", kind or "random", KINDS)
    plans, win_chance, cards, shortfall, noise = _native.assess(view, move, request)
    best = _advice(view, plans, request.for_cards)
    if request.for_cards:
        return Assessment(best, win_chance, cards, len(DECK) * shortfall, len(DECK) * noise)
    return Assessment(best, win_chance, None, shortfall, noise)


def _players_view(given: ViewLike) -> View:
    """Text that names every card, face-down ones too, is a position. A view keeps all it knows."""
    view = View(given)
    if isinstance(given, str) and UNSEEN not in str(view) and any(view.face_down):
        return Position(given).view
    return view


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
