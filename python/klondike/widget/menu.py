"""The New game menu. The browser's form holds every choice as text."""

import re
from collections.abc import Mapping
from typing import Any

from klondike.arguments import MAX_DRAW, MAX_U64
from klondike.deals import KINDS
from klondike.errors import Refusal
from klondike.game import Game
from klondike.game.scoring import SCORINGS
from klondike.messages import Phrase, word
from klondike.rules import Rules


def menu_for(game: Game, lang: str) -> dict[str, Any]:
    """The choices, with those of `game` chosen."""
    rules = game.start.rules
    redeals = None if game.scoring == "vegas" else rules.redeals
    limits = sorted({0, 1, 2, 3, redeals or 0})

    def choices(prefix: str, names: tuple[str, ...]) -> list[dict[str, str]]:
        return [
            {
                "value": name,
                "label": word(f"{prefix}_{name}", lang),
                "about": word(f"widget_about_{name}", lang),
            }
            for name in names
        ]

    return {
        "kinds": choices("kind", KINDS),
        "scorings": choices("widget", SCORINGS),
        "draws": [
            {"value": str(draw), "label": word("widget_cards", lang, count=draw)}
            for draw in range(1, MAX_DRAW + 1)
        ],
        "redeals": [
            {"value": "", "label": word("widget_unlimited", lang)},
            *({"value": str(limit), "label": str(limit)} for limit in limits),
        ],
        "chosen": {
            "kind": game.kind or "house",
            "scoring": game.scoring,
            "draw": str(rules.draw),
            "redeals": "" if redeals is None else str(redeals),
            "no_return": not rules.foundation_return,
        },
    }


def game_for(order: Mapping[str, str]) -> Game:
    """The game that a filled form asks for."""
    typed = order.get("number", "").strip().removeprefix("#")
    if typed and not (re.fullmatch(r"[0-9]{1,20}", typed) and int(typed) <= MAX_U64):
        raise Refusal(Phrase("widget_bad_number", {"text": typed[:30], "most": MAX_U64}))
    redeals = int(order["redeals"]) if order.get("redeals") else None
    rules = Rules(int(order["draw"]), redeals, "no_return" not in order)
    number = int(typed) if typed else None
    return Game.new(number, kind=order["kind"], scoring=order["scoring"], rules=rules)
