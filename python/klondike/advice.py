"""Advice from what a player can see."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, TypeAlias, cast, get_args

from klondike import _native
from klondike._native import Move, Position, View
from klondike.arguments import check_choice, check_integer, check_timeout
from klondike.cards import DECK, UNSEEN, cards_home
from klondike.corrections import corrected, setting
from klondike.deals import KINDS
from klondike.values import ViewLike, as_html, plain_fields, public

Goal: TypeAlias = Literal["win", "cards"]
GOALS: tuple[Goal, ...] = get_args(Goal)
DEFAULT_SAMPLES = 500
MAX_SAMPLES = 2**32 - 1
# Its moves, its chance of winning and its expected cards.
_Plan: TypeAlias = tuple[tuple[Move, ...], float, float]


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
    standard error of that. Both are chances or cards, as the goal is, and are for a plain shuffle.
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
    name = _setting(view, kind)
    return _advice(view, name, _native.advise(view, request), request.for_cards)


def estimates(view: View, goal: str) -> list[_Plan]:
    """The plans that `advise` ranks by default, with their figures before any correction."""
    return _native.advise(view, _request(goal, 0, None, None))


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
    name = _setting(view, kind)
    plans, chance, cards, shortfall, noise = _native.assess(view, move, request)
    best = _advice(view, name, plans, request.for_cards)
    own = _stated(view, name, ((), chance, cards), request.for_cards, best)
    unit = len(DECK) if request.for_cards else 1
    return Assessment(best, own.win_chance, own.expected_cards, unit * shortfall, unit * noise)


def _setting(view: View, kind: str | None) -> str:
    return setting("random" if kind is None else check_choice("kind", kind, KINDS), view.rules)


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


def _advice(view: View, name: str, plans: list[_Plan], for_cards: bool) -> Advice:
    ranked: list[Advice] = []
    for plan in plans or [((), float(view.is_won), float(cards_home(view)))]:
        ranked.append(_stated(view, name, plan, for_cards, ranked[-1] if ranked else None))
    return replace(ranked[0], alternatives=tuple(ranked[1:]))


def _stated(view: View, name: str, plan: _Plan, for_cards: bool, better: Advice | None) -> Advice:
    """With its figures corrected for the setting `name`, the goal's never above a `better`'s."""
    moves, chance, cards = plan
    chance, cards = corrected(name, chance, cards, cards_home(view), str(view).count(UNSEEN))
    if better is not None and better.expected_cards is not None:
        cards = min(cards, better.expected_cards)
    elif better is not None:
        chance = min(chance, better.win_chance)
    return Advice(moves, chance, (), cards if for_cards else None, view)
