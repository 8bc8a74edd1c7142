"""Which deal a number stands for."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from klondike._native import Position
from klondike.arguments import check_integer
from klondike.deals import check_number, check_source, deal
from klondike.items import each_item
from klondike.messages import word
from klondike.rules import NotGiven, Rules


@dataclass(frozen=True, slots=True)
class Numbering:
    """The arguments of `deal`, apart from the number."""

    rules: Rules
    kind: str = "random"
    source: str | None = None

    @classmethod
    def checked(
        cls,
        draw: int | NotGiven,
        redeals: int | NotGiven | None,
        kind: str,
        rules: Rules | None,
        source: str | None,
    ) -> Self:
        # Every source has a deal 1. `deal` knows its rules, and which arguments go together.
        first = deal(1, draw, redeals, kind, rules=rules, source=source)
        return cls(first.rules, kind, None if source is None else check_source(source))

    def deal(self, number: int) -> Position:
        return deal(number, kind=self.kind, source=self.source, rules=self.rules)

    def check_number(self, number: object) -> int:
        if self.source is None:
            return check_integer("a deal number", number, 0)
        return check_number(self.source, number)

    def check_numbers(self, deals: object) -> Sequence[int]:
        """The numbers 1 to `deals`, or those in it."""
        if not isinstance(deals, Iterable) or isinstance(deals, str):
            deals = range(1, check_integer("deals", deals, 1) + 1)
        if not isinstance(deals, range):
            return list(each_item("deals", deals, self.check_number))
        for end in (*deals[:1], *deals[-1:]):
            self.check_number(end)
        if deals[sys.maxsize :]:
            raise ValueError(f"deals must hold at most {sys.maxsize} numbers")
        return deals

    def describe(self, lang: str) -> str:
        """The rules in full, and where the deals come from unless they are our random ones."""
        count = self.rules.redeals
        key = "unlimited" if count is None else "redeals" if count else "no_redeals"
        redeals = word(f"survey_{key}", lang, count=count)
        text = word("survey_rules", lang, draw=self.rules.draw, redeals=redeals)
        if not self.rules.foundation_return:
            text = word("survey_no_return", lang, rules=text)
        origin = self.source or self.kind
        return (
            text if origin == "random" else word("survey_origin", lang, rules=text, origin=origin)
        )

    def __str__(self) -> str:
        return self.describe("en")
