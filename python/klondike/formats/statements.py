"""What a text says about the rules. Only a plain statement sets one; a mention leaves it in doubt.

The words are in the messages. docs/formats.md has the grammar as a table.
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

# A mark between two digits, as in "1,000" or "1/3", separates nothing.
_SEPARATOR = re.compile(r"[;|\t()\[\]{}]| -+ |(?<![0-9])[,./:]|[,./:](?![0-9])")
_INNER_BREAK = re.compile(r"(?<=[a-z])(?:(?=[A-Z][a-z]|[0-9])|-(?=\w))|(?<=[0-9])-?(?=[^\W\d])|_")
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
    words = _words(title)
    if not _mention().search(words):
        return {}
    said: dict[str, Any] = {}
    doubted: set[str] = set()
    last: Said = {}
    for part in _SEPARATOR.split(_colon_after_name().sub(r"\1 ", words)):
        part = part.strip(" -=+>")
        # "Vegas: no" and "Draw 1 (or 3)" take back what they began.
        if last and _afterthought().fullmatch(part):
            doubted.update(last)
        last = _statement(part) if part else last
        doubted.update(_mentioned(part) if not last else ())
        for rule, value in last.items():
            if rule not in said or said[rule] == VEGAS:
                said[rule] = value
            elif value not in (said[rule], VEGAS):
                doubted.add(rule)
    return said | dict.fromkeys(doubted, Doubt(line, title))


def mentioned_in(text: str, line: int) -> Said:
    """The doubts raised by text that can state nothing, such as a note or a column's title."""
    return dict.fromkeys(_mentioned(_words(text)), Doubt(line, text))


def stated_in_cell(rule: str, cell: str, line: int) -> Any:
    """The value in a column that is named for `rule`, or a `Doubt`."""
    if found := _cell(rule, cell):
        return found[rule]
    return Doubt(line, cell, "read_blank" if is_blank(cell) else "read_unreadable")


def is_blank(cell: str) -> bool:
    return plain(cell).lower() in ("", "-", "nan", "na", "n/a", "#n/a", "<na>")


def worded(rule: str, value: object) -> Phrase:
    suffix = "" if type(value) is int else f"_{str(value).lower()}"
    return Phrase(f"read_rule_{rule}{suffix}", {"value": value})


def _words(text: str) -> str:
    """Lower case, without accents or emphasis, and with "drawOne" or "draw-1" as two words."""
    text = _INNER_BREAK.sub(" ", _ORNAMENTS.sub("", text))
    text = text.lower() if text.isascii() else fold(text)
    return re.sub("  +", " ", text) if "  " in text else text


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


@lru_cache(64)
def _cell(rule: str, cell: str) -> Said:
    words = _words(plain(cell))
    found = _value(rule, words) or _statement(words)
    return found if rule in found else {}


def _value(rule: str, text: str) -> Said:
    numbers = {"no": 0, "one": 1, "three": 3} | ({"yes": 1} if rule == "foundation_return" else {})
    number = next((numbers[key] for key in numbers if text in words_for(key)), whole_number(text))
    if rule == "redeals" and text in words_for("unlimited"):
        return {rule: None}
    if number is None:
        return {}
    if rule == "foundation_return":
        return {rule: bool(number)} if number in (0, 1) else {}
    low, high = (1, MAX_DRAW) if rule == "draw" else (0, MAX_REDEALS)
    return {rule: number} if low <= number <= high else {}


def _mentioned(words: str) -> list[str]:
    if not _mention().search(words):
        return []
    return [rule for rule in RULES if _mention(rule).search(words)]


def _any_of(*meanings: str) -> str:
    return "|".join(word for meaning in meanings for word in words_for(meaning))


@cache
def _mention(rule: str | None = None) -> re.Pattern[str]:
    about = (f"about_{each}" for each in RULES if rule in (each, None))
    return re.compile(rf"\b(?:{_any_of(*about)})\b")


@cache
def _colon_after_name() -> re.Pattern[str]:
    values = _any_of("yes", "no", "one", "three", "unlimited")
    return re.compile(rf"\b({_any_of(*RULES)}) ?[:=] ?(?=[0-9]|(?:{values})\b)")


@cache
def _afterthought() -> re.Pattern[str]:
    values = _any_of("yes", "no", "one", "three")
    return re.compile(rf"(?:(?:{_any_of('or')}) )?(?:[0-9]{{1,2}}|{values})")
