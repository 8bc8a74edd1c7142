"""Numbered deals, ours and other programs', each under its own rules."""

import math
import re
from collections.abc import Mapping
from typing import Any

from klondike import _native
from klondike._native import Position
from klondike.arguments import check_choice, check_integer
from klondike.errors import Refusal
from klondike.messages import Phrase
from klondike.rules import NOT_GIVEN, NotGiven, Rules, chosen_rules

KINDS = ("house", "double", "triple", "random")
# The ways in which a list of 52 cards may be laid out.
ORDERS = ("dealt", "columns", "minimal-klondike")

# The lowest and the highest number of each program.
_RANGES = {
    "kpat": (1, 2**31 - 1),
    "pysol": (1, 10**20),
    "greenfelt": (1, 2**31 - 2),
    "klondike-solver": (-(2**31), 2**31 - 1),
    "solvitaire": (-(2**31), 2**32 - 1),
    "microsoft": (0, math.factorial(52) - 1),
    "lonelybot": (0, math.factorial(52) - 1),
}
_MS_NUMBER = re.compile(r"\s*#?ms([0-9]{1,30})\s*", re.IGNORECASE)
_LAST_MS = 2**33 - 1

SOURCES = tuple(_RANGES)
_DRAW_ONE = ("kpat", "pysol", "klondike-solver")


def has_winnable_kinds(rules: Rules) -> bool:
    """Under other rules, too few shuffles can be won to find a graded one quickly."""
    return rules.draw <= 3 or (rules.draw <= 5 and rules.redeals is None)


def check_kind(kind: object, rules: Rules) -> str:
    """Return `kind` if it is dealt under `rules`."""
    kind = check_choice("kind", kind, KINDS)
    if kind != "random" and not has_winnable_kinds(rules):
        raise Refusal(Phrase("kind_not_dealt", {"rules": rules}))
    return kind


def check_source(source: object) -> str:
    """Names are taken in any letter case."""
    return check_choice("source", source.lower() if isinstance(source, str) else source, SOURCES)


def check_number(source: str, number: object) -> int:
    """`source` has been through `check_source`."""
    checked = _within(source, number, *_RANGES[source])
    if (source, checked) == ("klondike-solver", -1):
        raise Refusal(Phrase("source_random"))
    return checked


def _within(source: str, number: object, low: int, high: int) -> int:
    try:
        return check_integer(f"a {source} number", number, low, high)
    except ValueError:
        raise Refusal(
            Phrase("source_range", {"source": source, "low": low, "high": high})
        ) from None


def given_rules(
    rules: Rules | None, draw: int | NotGiven, redeals: int | NotGiven | None
) -> dict[str, Any]:
    """Only those fields of `Rules` that a caller named, checked."""
    chosen = chosen_rules(rules, draw, redeals).to_dict()
    named = {"draw": draw, "redeals": redeals}
    return chosen if rules else {key: chosen[key] for key in named if named[key] is not NOT_GIVEN}


def source_rules(source: str | None, given: Mapping[str, Any]) -> Rules:
    """The rules of the program `source`, or ours, with the `given` fields laid over them."""
    draw = given.get("draw", 1 if source in _DRAW_ONE else 3)
    # KPat lets a card back from a foundation only in draw 1.
    own = {"draw": draw, "foundation_return": source != "kpat" or draw == 1}
    return Rules(**{**own, **given})


def _source_deal(source: str, number: int | str, rules: Rules) -> Position:
    if source == "pysol" and isinstance(number, str) and (ms := _MS_NUMBER.fullmatch(number)):
        source, number = "pysol-ms", _within("pysol", int(ms[1]), 1, _LAST_MS)
    else:
        number = check_number(source, number)
    return _native.source_deal(source, number.to_bytes(32, "little", signed=True), rules)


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
    text, such as "ms123"), and so is every rule that you do not give.

    >>> klondike.deal(7).draw
    3
    >>> print(klondike.solve(klondike.deal(7, draw=1, redeals=0, kind="house")).verdict)
    winnable
    """
    if source is not None:
        source = check_source(source)
        if check_choice("kind", kind, KINDS) != "random":
            raise Refusal(Phrase("source_has_no_kinds"))
        return _source_deal(source, number, source_rules(source, given_rules(rules, draw, redeals)))
    rules = chosen_rules(rules, draw, redeals)
    kind = check_kind(kind, rules)
    number = check_integer("number", number, 0)
    if kind == "random":
        return _native.shuffled_deal(number, rules)
    return _native.graded_deal(number, rules, kind)
