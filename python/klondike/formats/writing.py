"""A position in a format chosen by name."""

import json
import warnings
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from klondike._native import Position
from klondike.arguments import check_choice
from klondike.cards import RANKS, SUITS
from klondike.formats.layouts import CARD_OF_CODE, ROW_DEAL
from klondike.formats.text import fault
from klondike.messages import word
from klondike.values import PositionLike

_T = TypeVar("_T")
_CODE_OF = {card: code for code, card in CARD_OF_CODE.items()}
# Klondike-Solver ignores a shorter board in silence, and skips blanks after the talon.
_LEAST_BOARD = 211


def _is_fresh(position: Position) -> bool:
    """Whether the cards lie as they are dealt."""
    sizes = [*map(len, position.face_down), *map(len, position.face_up), len(position.stock)]
    return sizes == [*range(7), *[1] * 7, 24]


def _columns(position: Position, face_down: Callable[[str], str] = str) -> list[list[str]]:
    columns = zip(position.face_down, position.face_up, strict=True)
    return [[*map(face_down, down), *up] for down, up in columns]


def _digits(position: Position) -> str:
    if not _is_fresh(position):
        raise fault("write_only_fresh")
    columns = list(map(iter, _columns(position)))
    deck = [*(next(columns[column]) for column in ROW_DEAL), *position.stock]
    return "".join(_CODE_OF[card] for card in deck)


def _board(position: Position) -> str:
    columns = _columns(position, "<{}>".format)
    if _is_fresh(position):
        rest = "".join("\n" + " ".join(column) for column in columns)
        return " ".join(["Talon:", *position.stock]).ljust(_LEAST_BOARD - len(rest)) + rest
    ranks = {top.suit: top[0] for top in position.foundations}
    rows = [
        ["Foundations:", *(f"{suit}-{ranks.get(suit, 0)}" for suit in "HCDS")],
        ["Talon:", *position.waste[::-1], "==>", *position.stock, "<=="],
        *([":", *column] for column in columns),
    ]
    return "\n".join(" ".join(row) for row in rows)


def _solvitaire(position: Position) -> str:
    return _json(position, foundations=[card for suit in SUITS for card in _home(position, suit)])


def _lonelybot(position: Position) -> str:
    return _json(position, foundation=[_home(position, suit) for suit in "HDCS"])


def _home(position: Position, suit: str) -> list[str]:
    """Every card on the foundation of `suit`, ace first."""
    tops = (top for top in position.foundations if top.suit == suit)
    return _spelled(rank + suit for top in tops for rank in RANKS[: top.rank])


def _spelled(cards: Iterable[str]) -> list[str]:
    return [card.replace("T", "10") for card in cards]


def _json(position: Position, **home: object) -> str:
    columns = list(map(_spelled, _columns(position, lambda card: card[0] + card[1].lower())))
    stock, waste = _spelled(position.stock[::-1]), _spelled(position.waste)
    fields = {"tableau piles": columns, "stock": stock, "waste": waste, **home}
    return json.dumps(fields, separators=(",", ":"))


_WRITERS: dict[str, Callable[[Position], str]] = {
    "line": str,
    "solvitaire": _solvitaire,
    "lonelybot": _lonelybot,
    "digits": _digits,
    "board": _board,
}
FORMATS = tuple(_WRITERS)


def look_up(name: object, formats: Mapping[str, _T]) -> _T:
    """The format of this name, in any letter case."""
    return formats[check_choice("format", name.lower() if isinstance(name, str) else name, formats)]


def write(position: PositionLike, format: str) -> str:
    """`position` as "line", "solvitaire", "lonelybot", "digits" or "board", with no final newline.

    Only "line" holds the rules, and the others warn of a `no-return` that they leave out. "digits"
    holds only a fresh deal, and raises `InvalidPosition` for anything else.

    >>> print(klondike.write("KC/-/-/-/-/-/- - - QCKDKHKS 1", "board"))
    Foundations: H-K C-Q D-K S-K
    Talon: ==> <==
    : KC
    :
    ...
    """
    writer, position = look_up(format, _WRITERS), Position(position)
    text = writer(position)
    if writer is not str and not position.rules.foundation_return:
        warnings.warn(word("write_no_return", "en", format=format), stacklevel=2)
    return text
