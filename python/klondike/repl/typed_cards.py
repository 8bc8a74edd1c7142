"""Cards as a player types them, in either language's letters."""

import re

from klondike.messages import fold
from klondike.repl.line import SUIT_LETTERS, Line

_RANKS = {"10": "T", "1": "A"}
_CARD = re.compile(f"(10|[1-9atjqk]) ?([{''.join(SUIT_LETTERS)}])")


def stray_word(text: str) -> str:
    """The first word that is not a card, or nothing."""
    return "".join(Line(re.sub(rf"(?<!\w)(?:{_CARD.pattern})+(?!\w)", " ", fold(text))).peek())


def typed_cards(text: str, letters: str) -> tuple[str, ...]:
    """The cards in `text`. In Spanish `letters`, "c" is corazones."""
    suits = SUIT_LETTERS | {"c": "H"} if letters == "es" else SUIT_LETTERS
    found = _CARD.findall(fold(text))
    return tuple(_RANKS.get(rank, rank.upper()) + suits[suit] for rank, suit in found)


def letters_of(text: str, lang: str) -> str:
    """Whose letters these are shows in the suits other than "c", or else goes by `lang`."""
    suits = {suit for _, suit in _CARD.findall(fold(text))}
    is_english, is_spanish = bool(suits & {"h", "s"}), bool(suits & {"t", "p"})
    return lang if is_english == is_spanish else "en" if is_english else "es"
