"""Numbered deals, and their difficulty."""

from collections.abc import Iterable
from typing import overload

from klondike import _native
from klondike._native import Position
from klondike.arguments import check_choice, check_integer
from klondike.errors import Refusal
from klondike.items import each_item, map_on_threads
from klondike.messages import Phrase
from klondike.rules import NOT_GIVEN, NotGiven, Rules, chosen_rules
from klondike.sources import numbered_deal

KINDS = ("house", "double", "triple", "random")


def has_winnable_kinds(rules: Rules) -> bool:
    """Under other rules, too few shuffles can be won to find a graded one quickly."""
    return rules.draw <= 3 or (rules.draw <= 5 and rules.redeals is None)


def check_kind(kind: object, rules: Rules) -> str:
    """Return `kind` if it is dealt under `rules`."""
    kind = check_choice("kind", kind, KINDS)
    if kind != "random" and not has_winnable_kinds(rules):
        raise Refusal(Phrase("kind_not_dealt", {"rules": rules}))
    return kind


def deal(
    number: int | str,
    draw: int | NotGiven = NOT_GIVEN,
    redeals: int | NotGiven | None = NOT_GIVEN,
    kind: str = "random",
    *,
    source: str | None = None,
    rules: Rules | None = None,
) -> Position:
    """The deal with this number, from 0 to 2**64 - 1: the same on every machine, for ever.

    It is played under `rules`, or with this `draw` (3) and these `redeals` (None: unlimited).
    A "random" deal is a plain shuffle, and may have no solution. The kinds "house", "double" and
    "triple" can always be won under those rules, and rise in difficulty. With a `source`, such as
    "kpat", the cards are that program's, by its own numbers (only "pysol" has numbers that are
    text, such as "ms123").

    >>> klondike.deal(7).draw
    3
    >>> print(klondike.solve(klondike.deal(7, draw=1, redeals=0, kind="house")).verdict)
    winnable
    """
    rules = chosen_rules(rules, draw, redeals)
    kind = check_kind(kind, rules)
    if source is not None:
        if kind != "random":
            raise ValueError(f"source goes only with kind 'random', not {kind!r}")
        return numbered_deal(source, number, rules)
    number = check_integer("number", number, 0)
    if kind == "random":
        return _native.shuffled_deal(number, rules)
    return _native.graded_deal(number, rules, kind)


@overload
def difficulty(position: Position | str, *, workers: int | None = None) -> float: ...  # type: ignore[overload-overlap]
@overload
def difficulty(
    position: Iterable[Position | str], *, workers: int | None = None
) -> list[float]: ...
def difficulty(position: object, *, workers: int | None = None) -> float | list[float]:
    """The share of 200 simple players who lose from `position`, from 0 to 1.

    They cannot see hidden cards, and never plan. The measure is repeatable. It is not a verdict:
    a position of difficulty 1 may be winnable, as every triple deal is. Many positions give a list,
    measured on `workers` threads (None: one a core).

    >>> klondike.difficulty(klondike.deal(7, kind="triple"))
    1.0
    """
    if isinstance(position, str | bytes) or not isinstance(position, Iterable):
        return _native.difficulty(Position(position))  # type: ignore[arg-type]
    return map_on_threads(_native.difficulty, each_item("positions", position, Position), workers)
