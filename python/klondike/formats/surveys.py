"""A row of a survey's file, which `survey` resumes and `read` takes as a deal."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from klondike.deals import SOURCES
from klondike.errors import InvalidPosition
from klondike.formats.text import whole_number
from klondike.messages import Phrase
from klondike.rules import Rules
from klondike.search import VERDICTS
from klondike.upgrades import added_after

VERSION = 3
COLUMNS = (
    "deal",
    "draw",
    "redeals",
    "foundation_return",
    "source",
    "verdict",
    "certified",
    "states",
    "version",
)
NEEDED = ("deal", "draw", "redeals", "verdict")
# What a file means if it lacks one of these columns.
IMPLIED = added_after("survey", 1)
_SETTINGS = ("draw", "redeals", *IMPLIED, "version")
_FLAGS = {"yes": True, "true": True, "no": False, "false": False}
_SOURCES = {IMPLIED["source"]: None} | {source: source for source in SOURCES}


class Row(NamedTuple):
    deal: int
    verdict: str
    states: int | None
    rules: Rules
    source: str | None
    is_certified: bool


def is_survey(names: Collection[str]) -> bool:
    return all(name in names for name in NEEDED)


def read_row(cells: Mapping[str, str]) -> Row:
    """The row that has these cells under these column names."""
    if row := row_if_whole(cells):
        return row
    raise InvalidPosition(Phrase("survey_bad_row", {"text": ",".join(cells.values())[:60]}))


def row_if_whole(cells: Mapping[str, str]) -> Row | None:
    """None if a cell is damaged, as it is in a row that was cut short."""
    deal = whole_number(cells.get("deal", ""))
    verdict = cells.get("verdict", "").strip().lower()
    settings = _read_settings(*map(cells.get, _SETTINGS))
    if deal is None or verdict not in VERDICTS or settings is None:
        return None
    return Row(deal, verdict, whole_number(cells.get("states", "")), *settings)


@lru_cache(maxsize=8)
def _read_settings(*texts: str | None) -> tuple[Rules, str | None, bool] | None:
    """The cells that are the same in most rows."""
    named = zip(_SETTINGS, texts, strict=True)
    cells = {name: text.strip().lower() for name, text in named if text is not None}
    if "version" in cells:
        version = whole_number(cells["version"])
        if version is None or version < 1:
            return None
        if version > VERSION:
            raise InvalidPosition(Phrase("survey_newer", {"version": version}))
        cells |= added_after("survey", version)
        if not (cells.get("foundation_return") and cells.get("source")):
            raise InvalidPosition(Phrase("survey_cells_gone", {"version": version}))
    cells = IMPLIED | {name: text for name, text in cells.items() if text}
    draw, redeals = (whole_number(cells.get(name, "")) for name in ("draw", "redeals"))
    if draw is not None and (redeals is not None or cells.get("redeals") == "unlimited"):
        with suppress(KeyError, ValueError):
            rules = Rules(draw, redeals, _FLAGS[cells["foundation_return"]])
            return rules, _SOURCES[cells["source"]], _FLAGS[cells["certified"]]
    return None


def settings_cells(rules: Rules, source: str | None) -> dict[str, str]:
    """How a row says which deal its number stands for."""
    return {
        "draw": str(rules.draw),
        "redeals": "unlimited" if rules.redeals is None else str(rules.redeals),
        "foundation_return": "yes" if rules.foundation_return else "no",
        "source": source or IMPLIED["source"],
    }


def version_with(names: Collection[str]) -> int:
    """The newest version that has only these columns."""
    missing = {name for name in IMPLIED if name not in names}
    return max(v for v in range(1, VERSION + 1) if missing <= added_after("survey", v).keys())
