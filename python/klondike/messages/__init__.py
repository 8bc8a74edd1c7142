"""Everything that the package says. The messages are in `en.toml` and `es.toml`.

Besides plain fields, a message may hold:

    {count:move|moves}  1 move, 2 moves         {move:keys}    a move or a line, as it is typed
    {card:face}         7♥                      {effect:move}  the 7♥ to column 5
    {card:the}          the 7♥                  {rules:rules}  draw 3, 2 redeals
    {cards:faces}       7♥ 6♣                   {chance:about} about 40%, under 1%
    {cards:list}        the 7♥ and the 6♣       {rank:red}     a red queen; also {rank:black}

A detail that is a `Phrase`, or anything with `describe(lang)`, is worded in the same language.
"""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from string import Formatter
from types import MappingProxyType
from typing import Any, NamedTuple

from klondike._native import Move
from klondike.arguments import check_choice
from klondike.cards import DRAW, SUIT_SYMBOLS, SUITS, UNSEEN, Effect, Pile
from klondike.rules import Rules

LANGUAGES = ("en", "es")


@cache
def catalogue(lang: str) -> Mapping[str, str]:
    """Every message of `lang`, by its key."""
    import tomllib

    with open(os.path.join(os.path.dirname(__file__), f"{check_lang(lang)}.toml"), "rb") as file:
        return tomllib.load(file)


class Phrase(NamedTuple):
    """A message that is not yet in any language."""

    key: str
    details: Mapping[str, object] = MappingProxyType({})

    def describe(self, lang: str = "en") -> str:
        return word(self.key, lang, **self.details)


def joined(parts: Iterable[object]) -> Phrase:
    """Several phrases as one, with commas between them."""
    return Phrase("joined", {"parts": tuple(parts)})


def in_each_language(phrase: Phrase) -> dict[str, str]:
    """What a value keeps of a message, so that its pickle does not depend on the catalogue."""
    return {lang: phrase.describe(lang) for lang in LANGUAGES}


def check_lang(lang: object) -> str:
    return check_choice("lang", lang, LANGUAGES)


def locale_lang() -> str:
    """The first of the user's languages that we speak, or English, as gettext chooses."""
    import locale

    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    chosen = next(filter(None, settings), "")
    # `LANGUAGE` is a list that comes first, unless the locale has switched translation off.
    if chosen not in ("C", "POSIX"):
        chosen = os.environ.get("LANGUAGE") or chosen or locale.setlocale(locale.LC_CTYPE)
    # Windows sets no variable, and has names such as "Spanish_Mexico".
    names = (locale.normalize(re.split("[_.@-]", name)[0]) for name in chosen.split(":"))
    codes = (name.partition("_")[0] for name in names)
    return next((code for code in codes if code in LANGUAGES), "en")


def word(key: str, lang: str, /, **details: object) -> str:
    """The message `key` in the language `lang`."""
    return _Wording(check_lang(lang)).vformat(catalogue(lang)[key], (), details)


def _worded(value: object, lang: str) -> str:
    describe = getattr(value, "describe", None)
    return str(describe(lang) if describe else value)


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot drive the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def fold(text: str) -> str:
    """Lower case, without accents or the unseen marks of editors and emoji keyboards."""
    return without_accents(text).lower().translate(dict.fromkeys([0xFE0E, 0xFE0F, 0xFEFF]))


def card_face(card: str) -> str:
    """A card as it is printed on the card: "TH" is "10♥"."""
    return card if card == UNSEEN else card[0].replace("T", "10") + SUIT_SYMBOLS[card[1]]


def keys(moves: Move | str | Iterable[Move | str], lang: str) -> str:
    """A move, or a line of moves, in the notation of `lang`. `read_line` reads them back."""
    draw, waste, foundation, *suits = word("pile_letters", lang).split()

    def letters(pile: Pile) -> str:
        if pile.is_foundation:
            return foundation + (suits[SUITS.index(pile.suit)] if pile.suit else "")
        return waste if pile == Pile.WASTE else str(pile + 1)

    line = map(Move, [moves] if isinstance(moves, Move | str) else moves)
    return " ".join(draw if m == DRAW else letters(m.source) + letters(m.target) for m in line)


def listed(items: Sequence[str], lang: str) -> str:
    """Such as "this, that and the other"."""
    if len(items) < 2:
        return "".join(items)
    return word("and", lang, first=", ".join(items[:-1]), last=items[-1])


def _the_card(card: str, lang: str) -> str:
    if card == UNSEEN:
        return word("unseen_card", lang)
    return word("the_jack_or_queen" if card[0] in "JQ" else "the_card", lang, face=card_face(card))


def _any_card(colour: str, rank: int, lang: str) -> str:
    key = f"{colour}_jack_or_queen" if rank in (11, 12) else f"{colour}_card"
    return word(key, lang, rank=word("ranks", lang).split()[rank - 1])


def _move(effect: Effect, lang: str) -> str:
    if effect.move == DRAW:
        return word("move_redeal" if effect.is_redeal else "move_draw", lang)
    if (column := effect.move.target.column) is None:
        return word("move_home", lang, card=effect.cards[0])
    return word("move_to_column", lang, card=effect.cards[0], column=column + 1)


def _rules(rules: Rules, lang: str) -> str:
    parts = [word("rules_draw", lang, draw=rules.draw)]
    if rules.redeals is not None:
        key = "rules_redeals" if rules.redeals else "rules_one_pass"
        parts.append(word(key, lang, count=rules.redeals))
    if not rules.foundation_return:
        parts.append(word("rules_no_return", lang))
    return ", ".join(parts)


def _about(chance: float, lang: str) -> str:
    key = "percent_low" if chance < 0.01 else "percent_high" if chance > 0.99 else "percent"
    return word(key, lang, percent=round(100 * chance))


_SPECS: dict[str, Callable[[Any, str], str]] = {
    "face": lambda card, lang: card_face(card),
    "faces": lambda cards, lang: " ".join(map(card_face, cards)),
    "the": _the_card,
    "list": lambda cards, lang: listed([_the_card(card, lang) for card in cards], lang),
    "red": lambda rank, lang: _any_card("red", rank, lang),
    "black": lambda rank, lang: _any_card("black", rank, lang),
    "joined": lambda parts, lang: ", ".join(_worded(part, lang) for part in parts),
    "keys": keys,
    "move": _move,
    "rules": _rules,
    "about": _about,
}


class _Wording(Formatter):
    def __init__(self, lang: str) -> None:
        self._lang = lang

    def format_field(self, value: object, format_spec: str) -> str:
        if format_spec in _SPECS:
            return _SPECS[format_spec](value, self._lang)
        if "|" in format_spec:
            return f"{value} {format_spec.split('|')[value != 1]}"
        if format_spec and isinstance(value, float) and self._lang == "es":
            return format(value, format_spec).replace(".", ",").replace("%", " %")
        return format(value, format_spec) if format_spec else _worded(value, self._lang)
