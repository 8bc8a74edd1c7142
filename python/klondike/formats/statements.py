"""What a piece of text says about the rules.

Only a plain statement sets a rule, and any other mention leaves it in doubt. The words are in the
messages, and docs/formats.md has the grammar as a table.
"""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeAlias

from klondike.arguments import MAX_DRAW, MAX_REDEALS
from klondike.formats.text import excerpt, plain, whole_number, words_for
from klondike.messages import Phrase, fold

RULES = ("draw", "redeals", "foundation_return")
# A value for the redeals, whose number depends on the draw.
VEGAS = "vegas"

# For some fields of `Rules`: a value, or a `Doubt`.
Said: TypeAlias = Mapping[str, Any]

_RANGES = {"draw": range(1, MAX_DRAW + 1), "redeals": range(MAX_REDEALS + 1)}
_NUMBERS = {"no": 0, "one": 1, "three": 3}
# A mark between two digits, as in "1,000" or "1/3", separates nothing.
_SEPARATOR = re.compile(r"[;|\t()\[\]{}]| -+ |(?<![0-9])[,./:]|[,./:](?![0-9])")
_INNER_BREAK = re.compile(
    r"(?<=[a-z])(?=[A-Z][a-z])|(?<=[A-Za-z])(?:-\b|(?=[0-9]))|(?<=[0-9])-?(?=[A-Za-z])|_"
)
_NUMBER = re.compile("[0-9]+")
_ORNAMENTS = re.compile("[*`\"'#!¡•]")


class Doubt(NamedTuple):
    """Text that bears on a rule without stating it. `why` is the key of the message."""

    line: int
    text: str
    why: str = "read_mention"

    def describe(self, lang: str) -> str:
        return Phrase(self.why, {"line": self.line, "text": excerpt(self.text)}).describe(lang)


def stated_in(title: str, line: int) -> Said:
    """The rules of a title or a label: its parts that are wholly a statement, and its doubts."""
    if not title or not mentioned_in(title):
        return {}
    said: dict[str, Any] = {}
    doubted: set[str] = set()
    last: Said = {}
    # The colon of "draw: 1" separates nothing either.
    words = _pattern(r"\b({names}) ?[:=] ?(?=[0-9]|(?:{values})\b)").sub(r"\1 ", _words(title))
    for part in filter(None, (part.strip(" -=+>") for part in _SEPARATOR.split(words))):
        # "Vegas: no" and "Draw 1 (or 3)" take back what they began.
        if _pattern("(?:(?:{or}) )?(?:[0-9][0-9]?|{values})").fullmatch(part):
            doubted.update(last)
        last = _statement(part)
        doubted.update(() if last else _mentioned(part))
        for rule, value in last.items():
            if said.get(rule, VEGAS) == VEGAS:
                said[rule] = value
            elif value not in (said[rule], VEGAS):
                doubted.add(rule)
    return said | dict.fromkeys(doubted, Doubt(line, title))


def mentioned_in(text: str) -> list[str]:
    """The rules that a text touches on, where it can state none, as in a note."""
    return _mentioned(_words(text)) if _may_mention(_NUMBER.sub("1", text)) else []


@lru_cache(64)
def _may_mention(shape: str) -> bool:
    """Labels mostly differ in their numbers alone, and no number mentions a rule sooner than 1."""
    return bool(_mentioned(_words(shape)))


@lru_cache(64)
def stated_in_cell(rule: str, cell: str) -> Said:
    """What a field that is named for `rule` states: "1" or "Draw 1". It may be nothing."""
    words = _words(plain(cell))
    found = _value(rule, cell) or _value(rule, words) or _statement(words)
    return found if rule in found else {}


def _words(text: str) -> str:
    """Lower case, without accents or emphasis, and with "drawOne" or "draw-1" as two words."""
    text = _INNER_BREAK.sub(" ", _ORNAMENTS.sub("", text))
    return re.sub("  +", " ", text.lower() if text.isascii() else fold(text))


def _statement(part: str) -> Said:
    if part == VEGAS:
        return {"redeals": VEGAS}
    if part in words_for("no_return"):
        return {"foundation_return": False}
    for rule in RULES:
        for name in words_for(rule):
            if part.startswith(f"{name} "):
                return _value(rule, part[len(name) + 1 :])
            # "1 draw" may be a count of draws.
            if part.endswith(f" {name}") and rule != "draw":
                return _value(rule, part[: -len(name) - 1])
    return {}


def _value(rule: str, text: str) -> Said:
    number = next((n for key, n in _NUMBERS.items() if text in words_for(key)), whole_number(text))
    if rule == "foundation_return":
        return {rule: number != 0} if number in (0, 1) or text in words_for("yes") else {}
    if rule == "redeals" and text in words_for("unlimited"):
        return {rule: None}
    return {rule: number} if number is not None and number in _RANGES[rule] else {}


def _mentioned(words: str) -> list[str]:
    return [rule for rule in RULES if _pattern(rf"\b(?:{{about_{rule}}})\b").search(words)]


@cache
def _pattern(template: str) -> re.Pattern[str]:
    """A regular expression in which {meaning} stands for any of its words, in any language."""
    meanings = {"names": RULES, "values": (*_NUMBERS, "yes", "unlimited")}

    def choices(field: re.Match[str]) -> str:
        return "|".join(word for m in meanings.get(field[1], [field[1]]) for word in words_for(m))

    return re.compile(re.sub(r"{(\w+)}", choices, template))
