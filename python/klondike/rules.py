"""The options of the game, as one value."""

from dataclasses import dataclass
from enum import Enum
from typing import Any, Final

from klondike.arguments import check_draw, check_flag, check_redeals
from klondike.values import plain_fields, public


@public
@dataclass(frozen=True, slots=True)
class Rules:
    """How many cards a `draw` turns, from 1 to 24; the `redeals` allowed, or None for no limit;
    and whether a foundation's top card may return to a column. `str()` ends a position line.

    >>> rules = klondike.Rules(draw=2, redeals=1, foundation_return=False)
    >>> print(klondike.deal(7, rules=rules).rules)
    2 1 no-return
    """

    draw: int = 3
    redeals: int | None = None
    foundation_return: bool = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "draw", check_draw(self.draw))
        object.__setattr__(self, "redeals", check_redeals(self.redeals))
        check_flag("foundation_return", self.foundation_return)

    def to_dict(self) -> dict[str, Any]:
        """The fields, as plain JSON data."""
        return plain_fields(self)

    def __str__(self) -> str:
        redeals = "" if self.redeals is None else f" {self.redeals}"
        return f"{self.draw}{redeals}{'' if self.foundation_return else ' no-return'}"


class NotGiven(Enum):
    """The default of an argument for which None has a meaning of its own."""

    NOT_GIVEN = 0

    def __repr__(self) -> str:
        return "<not given>"


NOT_GIVEN: Final = NotGiven.NOT_GIVEN
STANDARD = Rules()


def chosen_rules(
    rules: Rules | None, draw: int | NotGiven, redeals: int | NotGiven | None
) -> Rules:
    """The rules that a caller gave, whole or by `draw` and `redeals`."""
    if rules is None:
        if draw is NOT_GIVEN and redeals is NOT_GIVEN:
            return STANDARD
        return Rules(3 if draw is NOT_GIVEN else draw, None if redeals is NOT_GIVEN else redeals)
    if not isinstance(rules, Rules):
        raise TypeError(f"rules must be a Rules, not {type(rules).__name__}")
    if draw is not NOT_GIVEN or redeals is not NOT_GIVEN:
        raise ValueError("rules holds the draw and the redeals, so neither can go with it")
    return rules


def vegas_redeals(draw: int) -> int:
    """The most redeals that Vegas scoring allows."""
    return min(draw - 1, 2)
