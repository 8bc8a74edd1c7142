"""How deals and their parts look, valid or not. Every pattern runs in linear time."""

import re

# A card in any format's spelling, for patterns that ignore case. T and P are Spanish suits.
CARD = r"(?:1[0-3]|[1-9ATJQK])[CDHSTP]"
_SLOT = rf"(?:{CARD}|\?\?)"
# Enough cards in digits that another long number is unlikely to match.
_CODES = r"(?:(?:0[1-9]|1[0-3])[1-4][\s,;]{0,2}){8}"

DIGIT_COUNT = 156
DIGITS = re.compile(r"\s*+[0-9][0-9\s,;]*+")
SEED = re.compile(r"\s*+game\s*+:\s*+(?![a-z])(.+)", re.IGNORECASE)
ROUNDED_DIGITS = re.compile(r"[0-9][.,][0-9]{1,30}e\+?15[45]", re.IGNORECASE)
# From the last column to the draw.
LINE_END = re.compile(rf"/[^/\s]*+(?:\s++(?:-|(?i:{_SLOT})[^\s/]*+)){{3}}\s++[0-9]")
# Where a label ends, and a position line, a digit string or a list of cards starts.
DEAL_START = re.compile(
    rf"(?<![^\s:=\"'`(\[])(?:(?:(?:{_SLOT}{{1,19}}\s?:\s?)?{_SLOT}{{1,19}}|-)\s?/|/{{2}}[/\w]*+\s"
    rf"|{_CODES}|(?:{CARD}\W{{1,4}}){{8}})",
    re.IGNORECASE,
)

_COLUMN_END = re.compile(rf":\s?{_SLOT}{{1,13}}\s?/", re.IGNORECASE)
_MANY_DIGITS = re.compile(rf"{_CODES}|[0-9]{{69}}")
_SLASHED = re.compile(rf"(?:{CARD}|[-?/])\s?/\s?(?:{CARD}|[-?/])", re.IGNORECASE)
# "KPat" and "at" are words.
_RUN_OF_CARDS = re.compile(
    rf"(?<![a-z0-9])(?!(?:kp)?(?-i:at)\b)(?:{CARD})++(?![a-z0-9])|##|\?\?", re.IGNORECASE
)
_ALL_DIGITS = re.compile(rf"(?<![0-9])(?:[0-9]{{3}}[\s,;]{{0,2}}){{{DIGIT_COUNT // 3}}}")
_NAMED_DEAL = re.compile(
    rf"tableau.piles|talon\s?:\s?{CARD}|(?<![a-z] )\bgame\s?:\s*+[-+]?[0-9]", re.IGNORECASE
)


def count_cards(text: str) -> int:
    runs = "".join(_RUN_OF_CARDS.findall(text))
    return len(re.sub("1[0-3]", "T", runs)) // 2


def is_one_line_deal(text: str) -> bool:
    """Whether `text` is meant as a deal on one line. No single pile holds more than 24 cards."""
    return bool(
        _COLUMN_END.search(text)
        or _MANY_DIGITS.search(text)
        or DIGITS.fullmatch(text)
        or SEED.match(text)
        or ROUNDED_DIGITS.search(text)
        or (_SLASHED.search(text) and LINE_END.search(text))
        or (len(text) > 48 and count_cards(text) > 24)
    )


def holds_cards(text: str) -> bool:
    """Whether `text` has too many cards to be a title."""
    return len(text) > 2 and (count_cards(text) >= 4 or bool(_SLASHED.search(text)))


def holds_every_card(text: str) -> bool:
    return bool(
        (text.count("/") >= 6 and LINE_END.search(text))
        or (len(text) > 100 and (_ALL_DIGITS.search(text) or count_cards(text) >= 52))
    )


def holds_whole_deal(text: str) -> bool:
    """Whether `text` has every card, a seed, or the line that starts a deal of several lines."""
    return holds_every_card(text) or bool(":" in text and _NAMED_DEAL.search(text))
