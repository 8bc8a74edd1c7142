"""Surveys of earlier releases: their files' rows, and their pickles."""

from typing import Any

from klondike.rules import Rules

# The columns that each version of the survey file added, with what was taken for granted before.
_SURVEY_ADDITIONS = {2: {"foundation_return": "yes", "source": "klondike"}, 3: {"certified": "no"}}


def survey_cells_after(version: int) -> dict[str, str]:
    """The cells that a row of this version lacks. A column of such a name is the user's own."""
    later = (cells for added, cells in _SURVEY_ADDITIONS.items() if added > version)
    return {name: value for cells in later for name, value in cells.items()}


def _survey_fields(fields: dict[str, Any]) -> dict[str, Any]:
    rules = Rules(fields["draw"], fields["redeals"], fields.get("_foundation_return", True))
    return {**fields, "rules": rules}


FIELD_CHANGES = {"Survey": _survey_fields}
