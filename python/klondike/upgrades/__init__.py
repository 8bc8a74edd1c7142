"""What earlier releases stored, brought up to date. No other module knows an old layout."""

import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from klondike.messages import Phrase, in_each_language, joined, printable
from klondike.upgrades import batch

# Pickles used to name the submodule of each class. These submodules are gone.
_FORMER_MODULES = """
    results shortening most_home analysis.entries analysis.explanations analysis.games
    batch.results batch.share batch.surveys evaluation.games evaluation.results
    game.game game.hints game.reviews render.pictures
"""
# They also held a value's fields by position, in this order. The oldest stop before the end.
_FIELD_ORDER = {
    "Advice": "plan win_chance alternatives expected_cards view",
    "Analysis": "start verdict goal certain _entries",
    "Difference": "only_first only_second total",
    "Effect": "move cards turned_up is_redeal",
    "Evaluation": "games rules kind source",
    "Explanation": "position cards needed _texts",
    "Hint": "plan fair win_chance _texts expected_cards view _discreet_texts",
    "JudgedMove": (
        "number position view move verdict lost_game label win_chance expected_cards best"
    ),
    "MostHome": "position cards moves proven states seconds",
    "PlayedGame": "deal ending cards_home moves verdict",
    "Result": "position verdict moves states seconds",
    "Review": "verdict certain position move number winning_moves explanation is_won",
    "Rewind": "undone verdict move certain is_won _effect",
    "Rules": "draw redeals foundation_return",
    "Share": "winnable unwinnable unknown",
    "ShortestResult": "position verdict moves states seconds lower_bound",
    "Survey": "deals draw redeals share output _foundation_return source",
}
# For a class whose fields have changed: from the released fields to today's.
FIELD_CHANGES: dict[str, Callable[[dict[str, Any]], dict[str, Any]]] = {**batch.FIELD_CHANGES}


class _FormerModule(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(sys.modules["klondike"], name)


def stand_in_for_former_modules() -> None:
    """Let `pickle` find each class under the name of the submodule that it once had."""
    root = Path(__file__).parent.parent
    for name in _FORMER_MODULES.split():
        if not (root / f"{name.replace('.', '/')}.py").exists():
            sys.modules[f"klondike.{name}"] = _FormerModule(f"klondike.{name}")


def named_fields(kind: str, state: dict[str, Any] | list[Any]) -> dict[str, Any]:
    """The fields in the pickle of the value class `kind`."""
    if isinstance(state, dict):
        return state
    fields = dict(zip(_FIELD_ORDER[kind].split(), state, strict=False))
    return FIELD_CHANGES.get(kind, dict)(fields)


def error_arguments(arguments: tuple[Any, ...]) -> tuple[Any, ...]:
    """The first release pickled an error as the parts of its message."""
    match arguments:
        case (str(problem), path, str(cause), Mapping() as details):
            why = Phrase(f"cause_{cause}", details)
            return (Phrase(f"file_{problem}", {"path": printable(str(path)), "cause": why}),)
        case ((str(), dict()), *_):
            return (joined(Phrase(*part) for part in arguments),)
    return arguments


def error_attributes(state: dict[str, Any]) -> dict[str, Any]:
    """The second release kept those parts in an attribute."""
    attributes = dict(state)
    if parts := attributes.pop("_parts", None):
        try:
            attributes["_texts"] = in_each_language(joined(parts))
        except KeyError:
            # The message is no longer in the catalogue. Its English is in the error's arguments.
            attributes["_texts"] = {}
    return attributes
