"""The menu for a new game."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from klondike.arguments import MAX_DRAW, MAX_REDEALS, MAX_U64
from klondike.deals import KINDS, has_winnable_kinds
from klondike.game import Game
from klondike.game.scoring import SCORINGS, check_scoring
from klondike.messages import fold, word
from klondike.repl.dialogue import Refused, excerpt
from klondike.repl.home import Settings
from klondike.rules import Rules, vegas_redeals
from klondike.shorthand import any_word, vocabulary

_RANGES = {
    "draw": range(1, MAX_DRAW + 1),
    "redeals": range(MAX_REDEALS + 1),
    "number": range(MAX_U64 + 1),
}
_WORD_CHOICES: dict[str | None, dict[str, object]] = {
    **{kind: {"kind": kind} for kind in KINDS},
    **{scoring: {"scoring": scoring} for scoring in SCORINGS},
    "unlimited": {"redeals": None},
    "return": {"foundation_return": True},
    "no-return": {"foundation_return": False},
}


@dataclass(frozen=True)
class Order:
    """What to deal."""

    draw: int = 3
    redeals: int | None = None
    foundation_return: bool = True
    kind: str = "house"
    scoring: str = "standard"
    number: int | None = None

    @property
    def rules(self) -> Rules:
        return Rules(self.draw, self.redeals, self.foundation_return)

    def changed(self, choices: Mapping[str, Any]) -> Self:
        """Vegas brings its limit on redeals and random shuffles, unless others are chosen."""
        order = replace(self, **choices)
        implied: dict[str, Any] = {}
        if order.scoring == "vegas":
            implied["redeals"] = vegas_redeals(order.draw)
            # On deals that can always be won, even a careless player would grow rich.
            if "scoring" in choices:
                implied["kind"] = "random"
        elif self.scoring == "vegas":
            implied["redeals"] = None
            if self.kind == "random" and has_winnable_kinds(order.rules):
                implied["kind"] = "house"
        return replace(order, **{**implied, **choices})

    def deal(self) -> Game:
        # First, or unlimited redeals would pass for a limit that was left to Vegas.
        check_scoring(self.scoring, self.rules)
        return Game.new(self.number, kind=self.kind, scoring=self.scoring, rules=self.rules)

    def describe(self, lang: str) -> str:
        """The menu, with this order marked."""
        chosen = {f"draw_{self.draw}", self.kind, self.scoring}
        marks = defaultdict(lambda: " ", dict.fromkeys(chosen, "*"))
        return word("menu", lang, mark=marks, rules=self.rules)


def usual_order(settings: Settings) -> Order:
    order = Order(
        settings.draw, settings.redeals, settings.foundation_return, settings.kind, settings.scoring
    ).changed({})
    # Choices made at different times may not go together.
    return order if has_winnable_kinds(order.rules) else replace(order, kind="random")


def order_like(game: Game, settings: Settings) -> Order:
    """Another deal like `game`, or the usual one if that was not a numbered deal."""
    if game.kind is None:
        return usual_order(settings)
    is_unnamed = game.scoring == "vegas" and settings.scoring != "vegas"
    kind = "random" if is_unnamed else game.kind
    return Order(**game.start.rules.to_dict(), kind=kind, scoring=game.scoring)


def read_choices(text: str, lang: str) -> dict[str, Any] | None:
    """The fields of an `Order` that `text` sets, or None to cancel."""
    choices: dict[str, Any] = {}
    pattern = rf"{any_word('menu', lang)}(?![^ ,=])|[^ ,=]+"
    typed = iter(re.findall(pattern, " ".join(fold(text).split())))
    for each in typed:
        field, meaning = None, vocabulary("menu", lang).get(each)
        if meaning in _RANGES:
            field, each = meaning, next(typed, each)
            meaning = vocabulary("menu", lang).get(each)
        numbered = field or ("draw" if each in ("1", "3") else "number")
        number = re.fullmatch(r"#?([0-9]{1,20})", each)
        if meaning == "cancel":
            return None
        if number and int(number[1]) in _RANGES[numbered]:
            choices[numbered] = int(number[1])
        elif meaning in _WORD_CHOICES and field in (None, *_WORD_CHOICES[meaning]):
            choices |= _WORD_CHOICES[meaning]
        elif field or meaning != "filler":
            raise Refused(f"menu_bad_{field}" if field else "menu_unknown", text=excerpt(each))
    return choices


def read_rules(text: str, lang: str, *others: str) -> dict[str, Any]:
    """The choices in `text`, where only the rules and these `others` can be chosen."""
    choices = read_choices(text, lang)
    if choices is None or choices.keys() - {*Rules().to_dict(), *others}:
        raise Refused("bad_argument", text=excerpt(text))
    return choices
