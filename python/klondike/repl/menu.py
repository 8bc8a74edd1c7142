"""The menu for a new game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from klondike.arguments import MAX_DRAW, MAX_REDEALS, MAX_U64
from klondike.deals import KINDS, has_winnable_kinds
from klondike.game import Game
from klondike.game.scoring import SCORINGS, check_scoring
from klondike.messages import fold, word
from klondike.repl.dialogue import Refused
from klondike.repl.settings import Settings
from klondike.repl.vocabulary import MENU, MENU_FILLERS, excerpt
from klondike.rules import Rules, vegas_redeals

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

    rules: Rules
    kind: str
    scoring: str
    number: int | None = None

    @classmethod
    def usual(cls, settings: Settings) -> Self:
        order = cls(settings.rules, settings.kind, settings.scoring).changed({})
        # Choices made at different times may not go together.
        return order if has_winnable_kinds(order.rules) else replace(order, kind="random")

    @classmethod
    def like(cls, game: Game, settings: Settings) -> Self:
        """Another deal like `game`, or the usual one if that was not a numbered deal."""
        if game.kind is None:
            return cls.usual(settings)
        return cls(game.start.rules, game.kind, game.scoring)

    def changed(self, choices: Mapping[str, Any]) -> Self:
        """Vegas scoring brings its own limit on redeals and takes it away, unless one is chosen."""
        rules = {name: choices[name] for name in choices if hasattr(self.rules, name)}
        order = replace(self, **{name: choices[name] for name in choices if name not in rules})
        if order.scoring == "vegas":
            rules.setdefault("redeals", vegas_redeals(rules.get("draw", self.rules.draw)))
        elif self.scoring == "vegas":
            rules.setdefault("redeals", None)
        return replace(order, rules=replace(self.rules, **rules))

    def deal(self) -> Game:
        # First, or unlimited redeals would pass for a limit that was left to Vegas.
        check_scoring(self.scoring, self.rules)
        return Game.new(self.number, kind=self.kind, scoring=self.scoring, rules=self.rules)

    def describe(self, lang: str) -> str:
        """The menu, with this order marked."""
        draw, redeals = self.rules.draw, self.rules.redeals
        is_rare = draw not in (1, 3)
        other_draw = f"{MENU.name('draw', lang)}={draw if is_rare else 5}"
        limit = f"{MENU.name('redeals', lang)}={2 if redeals is None else redeals}"
        is_limited = redeals is not None and self.scoring != "vegas"
        stays_home = not self.rules.foundation_return
        no_return = MENU.name("no-return", lang)

        def row(key: str, typed: str, is_chosen: bool) -> str:
            return f"{'*' if is_chosen else ' '} `{typed}`\t{word(f'about_{key}', lang)}"

        groups = [
            [row("1", "1", draw == 1), row("3", "3", draw == 3), row("draw", other_draw, is_rare)],
            [row(kind, MENU.name(kind, lang), kind == self.kind) for kind in KINDS],
            [row(each, MENU.name(each, lang), each == self.scoring) for each in SCORINGS],
            [
                row("redeals" + "_on" * is_limited, limit, is_limited),
                row("no_return" + "_on" * stays_home, no_return, stays_home),
            ],
        ]
        rows = "\n\t\n".join(map("\n".join, groups))
        return "\n".join([word("menu_title", lang), rows, word("menu_prompt", lang)])


def read_choices(text: str, lang: str) -> dict[str, Any] | None:
    """The fields of an `Order` or of its rules that `text` sets, or None to cancel."""
    choices: dict[str, Any] = {}
    joined = re.sub(r"\b(draw|robar|redeals|vueltas) *[= ] *(?=\d|unl|ilim)", r"\1=", fold(text))
    for each in re.sub(r"\b(no|sin|con) (?=ret|lim)", r"\1-", joined).replace(",", " ").split():
        name, equals, value = each.rpartition("=")
        meaning = MENU.meaning(value, lang)
        field = MENU.meaning(name, lang) if equals else "draw" if value in ("1", "3") else "number"
        number = re.fullmatch(r"#?([0-9]{1,20})", value)
        if meaning == "cancel":
            return None
        if number and field in _RANGES and int(number[1]) in _RANGES[field]:
            choices[field] = int(number[1])
        elif meaning in _WORD_CHOICES and (not equals or field in _WORD_CHOICES[meaning]):
            choices |= _WORD_CHOICES[meaning]
        elif each not in MENU_FILLERS:
            key = f"menu_bad_{field}" if field in ("draw", "redeals") else "menu_unknown"
            raise Refused(word(key, lang, text=excerpt(each)))
    return choices
