"""What earlier releases stored, brought up to date. No other module knows an old layout."""

import re
import sys
from collections.abc import Mapping
from types import ModuleType
from typing import Any, Self

from klondike import _native
from klondike.messages import Phrase, in_each_language, joined, printable
from klondike.rules import Rules

Fields = dict[str, Any]

# Files

# What each later version of a format added, with the values that were taken for granted before.
_FIRST_RULES = {"redeals": None, "foundation_return": True}
_ADDITIONS: dict[str, dict[int, Fields]] = {
    "klondike-game": {3: {"stock_seen": False, "id": None, "seconds": 0.0, "helped": False}},
    "klondike-settings": {2: {**_FIRST_RULES, "auto": False}, 3: {"language": None}},
    "klondike-result": {
        2: {**_FIRST_RULES, "helped": False, "dollars": None},
        3: {"deal": None, "seconds": 0},
    },
    "klondike-companion": {2: {"start": None, "scoring": "standard"}},
    "survey": {2: {"foundation_return": "yes", "source": "klondike"}, 3: {"certified": "no"}},
}


def added_after(name: str, version: int) -> Fields:
    """The fields that this version of the format `name` lacks, with what they were taken to be."""
    later = (fields for added, fields in _ADDITIONS.get(name, {}).items() if added > version)
    return {field: value for fields in later for field, value in fields.items()}


def newest(document: Fields) -> Fields:
    """A JSON document of any version, with the fields of the newest."""
    name, version = document["format"], document["version"]
    document = document | added_after(name, version)
    if name == "klondike-result" and version < 3:
        # Only a Vegas game had dollars, and only such a game was noted while undecided.
        document["scoring"] = "standard" if document.get("dollars") is None else "vegas"
        outcomes = {"True": "won", "False": "lost", "None": "open"}
        document["outcome"] = outcomes.get(repr(document.get("won", "")))
    return document


def game_in_file_name(name: str) -> tuple[str, bool] | None:
    """An unfinished game's id, and whether it had had help, were kept in its file's name."""
    match = re.fullmatch(r"([0-9a-f]{12})-[0-9a-f]{12}(\.helped)?\.json", name)
    return (match[1], bool(match[2])) if match else None


# Pickles

# They used to name the submodule of each class. These submodules are gone.
_FORMER_MODULES = """
    results shortening most_home analysis.entries analysis.games batch.results evaluation.games
    evaluation.results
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


class _FormerModule(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(sys.modules["klondike"], name)


class _FormerEpisodes:
    """An environment's native games, which were pickled as a class of their own."""

    is_vegas: bool

    def __new__(cls, count: int, is_vegas: bool, reveal: bool) -> Self:
        episodes = super().__new__(cls)
        episodes.is_vegas = is_vegas
        return episodes

    def __setstate__(self, games: list[Any]) -> None:
        self.games = games


def stand_in_for_former_names() -> None:
    """Let `pickle` find each class under the name that it once had."""
    for name in _FORMER_MODULES.split():
        sys.modules[f"klondike.{name}"] = _FormerModule(f"klondike.{name}")
    vars(_native)["Episodes"] = _FormerEpisodes


def named_fields(kind: str, values: list[Any]) -> Fields:
    """The fields of the value class `kind`, from a pickle that held them by position."""
    fields = dict(zip(_FIELD_ORDER[kind].split(), values, strict=False))
    if kind == "Survey":
        returns = fields.get("_foundation_return", True)
        fields["rules"] = Rules(fields["draw"], fields["redeals"], returns)
    return fields


def pickled_game(state: tuple[Any, ...] | Fields) -> Fields:
    """A pickle holds the document of a save. It used to hold a tuple."""
    if isinstance(state, dict):
        return newest({"format": "klondike-game", **state})
    start, line, now, scoring, kind, number = state
    moves = [str(move) for move in line]
    labels = {"scoring": scoring, "kind": kind, "number": number}
    game = {"start": str(start), "moves": moves[:now], "redo": moves[now:]}
    return newest({"format": "klondike-game", "version": 2, **labels, **game})


def pickled_tables(state: Fields) -> Fields:
    """The attributes of `klondike.env.Tables`. It had only single moves, and numbered deals."""
    state = dict(state)
    if episodes := state.pop("_episodes", None):
        state |= {
            "_games": episodes.games,
            "_by": "move",
            "_reward": "vegas" if episodes.is_vegas else "win",
            "is_numbered": state["_numbers"] >= 0,
        }
    return state


def error_arguments(arguments: tuple[Any, ...]) -> tuple[Any, ...]:
    """The first release pickled an error as the parts of its message, and no text."""
    match arguments:
        case (str(problem), path, str(cause), Mapping() as details):
            why = Phrase(f"cause_{cause}", details)
            message = Phrase(f"file_{problem}", {"path": printable(str(path)), "cause": why})
        case ((str(), dict()), *_):
            message = joined(Phrase(*part) for part in arguments)
        case _:
            return arguments
    return (message,) if _texts(message) else (", ".join(map(str, arguments)),)


def error_attributes(state: Fields) -> Fields:
    """The second release kept those parts in an attribute, and the English in `args`."""
    attributes = dict(state)
    if parts := attributes.pop("_parts", None):
        attributes["_texts"] = _texts(joined(parts))
    return attributes


def _texts(message: Phrase) -> dict[str, str]:
    """Empty if the catalogue no longer has the message as it was."""
    try:
        return in_each_language(message)
    except KeyError:
        return {}
