"""The prompt's settings, results and unfinished games, as earlier releases wrote them."""

import re
from typing import Any

_FIRST_RULES = {"redeals": None, "foundation_return": True}


def newest_settings(document: dict[str, Any]) -> dict[str, Any]:
    if document["version"] < 2:
        document = document | _FIRST_RULES | {"auto": False}
    if document["version"] < 3:
        document = document | {"language": None}
    return document


def newest_result(document: dict[str, Any]) -> dict[str, Any]:
    """Only a Vegas game had dollars, and only such a game was noted while undecided."""
    if document["version"] < 2:
        document = document | _FIRST_RULES | {"helped": False, "dollars": None}
    if document["version"] < 3:
        outcomes = {"True": "won", "False": "lost", "None": "open"}
        document = document | {
            "deal": None,
            "scoring": "standard" if document.get("dollars") is None else "vegas",
            "outcome": outcomes.get(repr(document.get("won", ""))),
            "seconds": 0,
        }
    return document


def newest_companion(document: dict[str, Any]) -> dict[str, Any]:
    if document["version"] < 2:
        document = document | {"start": None, "scoring": "standard"}
    return document


def game_in_file_name(name: str) -> tuple[str, bool] | None:
    """An unfinished game's id, and whether it had had help, were kept in its file's name."""
    match = re.fullmatch(r"([0-9a-f]{12})-[0-9a-f]{12}(\.helped)?\.json", name)
    return (match[1], bool(match[2])) if match else None
