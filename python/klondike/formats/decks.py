"""A fresh deal as one deck: the digit string, and MinimalKlondike's list of cards."""

import re
from collections import Counter

from klondike._native import Position
from klondike.cards import RANKS, SUITS, UNSEEN
from klondike.errors import InvalidPosition
from klondike.formats.faults import fault, phrase
from klondike.formats.piles import Layout, is_fresh, parse_cards, tally
from klondike.formats.shapes import DIGIT_COUNT
from klondike.messages import joined

_CARD_OF = {
    f"{number:02}{digit}": rank + suit
    for number, rank in enumerate(RANKS, 1)
    for digit, suit in enumerate(SUITS, 1)
}
_CODE_OF = {card: code for code, card in _CARD_OF.items()}
# The column, from 0, of each of the first 28 cards when they are dealt row by row.
_ROW_DEAL = [column for row in range(7) for column in range(row, 7)]


def _template(targets: list[int]) -> str:
    """The columns of a position line, with a field for each card's place in the deck."""
    columns = [[f"{{{at}}}" for at in range(28) if targets[at] == column] for column in range(7)]
    return "/".join(f"{''.join(cards[:-1])}:{cards[-1]}".lstrip(":") for cards in columns)


_BY_ROWS, _BY_COLUMNS = _template(_ROW_DEAL), _template(sorted(_ROW_DEAL))


def digits_of(text: str) -> str:
    return re.sub("[^0-9]+", "", text)


def read_digits(text: str) -> Layout:
    digits = digits_of(text)
    if len(digits) % 3:
        if len(digits) == DIGIT_COUNT - 1 and "0" + digits[:2] in _CARD_OF:
            raise fault("read_lost_zero")
        size = phrase("read_digit_count", count=len(digits))
        raise InvalidPosition(
            joined([*[tally(len(digits) // 3)] * (len(digits) < DIGIT_COUNT), size])
        )
    codes = re.findall("...", digits)
    try:
        return _dealt(_BY_ROWS, [_CARD_OF[code] for code in codes])
    except KeyError as error:
        (code,) = error.args
        raise fault("read_bad_code", place=codes.index(code) + 1, code=code) from None


def write_digits(position: Position) -> str:
    if not is_fresh(position):
        raise fault("write_only_fresh")
    columns = [
        iter(down + up) for down, up in zip(position.face_down, position.face_up, strict=True)
    ]
    deck = [*(next(columns[column]) for column in _ROW_DEAL), *position.stock]
    return "".join(_CODE_OF[card] for card in deck)


def read_card_list(text: str) -> Layout:
    deck = parse_cards(re.findall(r"[^\s,;\[\]\"']+", text), phrase("read_card_list"))
    return _dealt(_BY_COLUMNS, deck[:28] + deck[:27:-1])


def _dealt(template: str, deck: list[str]) -> Layout:
    if len(deck) == 52:
        return Layout(f"{template.format(*deck)} {''.join(deck[28:])} - -")
    repeats = [
        phrase("twice" if count == 2 else "repeated", card=card, count=count)
        for card, count in Counter(deck).most_common(4)
        if count > 1 and card != UNSEEN
    ]
    raise InvalidPosition(joined([tally(len(deck)), *repeats]))
