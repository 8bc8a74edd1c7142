"""PySolFC's saved games: a series of pickles, walked as opcodes so that nothing in them runs."""

import io
import re
import warnings
from itertools import islice

from klondike.cards import RANKS
from klondike.formats.faults import fault, phrase
from klondike.formats.saves.save import ForeignSave, saved_position
from klondike.rules import Rules

_START = re.compile(rb"(?s)(?:\x80.(?:\x95.{8})?)?(?:[\x8cU]\x07|X\x07\0\0\0)PySolFC")
# For each game's id, its draw and its passes through the stock.
_KLONDIKES = {2: (1, None), 991: (1, None), 18: (3, None), 61: (1, 3), 129: (1, 1)}
_OTHER_GAMES = {
    1: "Gypsy",
    8: "FreeCell",
    9: "Seahaven Towers",
    11: "Spider",
    13: "Forty Thieves",
    19: "Yukon",
    20: "Russian Solitaire",
    21: "Double Klondike",
    24: "Spiderette",
    28: "Double Klondike (Draw 3)",
    29: "Scorpion",
    33: "Westcliff",
    36: "Golf",
    38: "Pyramid",
    39: "Small Harp",
    58: "Thumb and Pouch",
    67: "Whitehead",
    105: "Canfield",
    269: "Spider (1 Suit)",
    270: "Spider (2 Suits)",
    590: "Chinese Klondike",
    22231: "Three Peaks",
}
_FRAMING = {"PROTO", "FRAME", "MEMOIZE", "BINPUT", "STOP"}
_TRUTHS = {"NEWFALSE": 0, "NEWTRUE": 1}
# The longest item that is read is the generator's state, of 625 numbers.
_MAX_OPCODES = 1000
_MAX_PREFIX = 1 << 16


def is_save(head: bytes) -> bool:
    return bool(_START.match(head))


def read_save(data: bytes) -> ForeignSave:
    """The position alone: the history is held in class instances."""
    items = _Items(data)
    items.skip(4)
    version, game = items.number(1, 2**31), items.number(0, 2**31)
    if game not in _KLONDIKES:
        name = _OTHER_GAMES.get(game) or phrase("read_game_number", number=game)
        raise fault("read_other_game", name=name)
    if version != 1:
        raise fault("read_newer", version=version)
    items.skip(2)
    piles = [
        [items.card() for _ in range(items.number(0, 52))] for _ in range(items.number(13, 13))
    ]
    draw, passes = _KLONDIKES[game]
    this_pass = items.number(1, passes or 2**31)
    rules = Rules(draw, passes and passes - this_pass)
    return ForeignSave(saved_position(piles, rules))


class _Items:
    def __init__(self, data: bytes) -> None:
        self._file = io.BytesIO(data[:_MAX_PREFIX])
        self._count = 0

    def _next(self) -> list[object]:
        """The values in the next pickle, with None for each opcode that builds something."""
        import pickletools

        self._count += 1
        try:
            # Bad escapes in a text opcode give warnings.
            with warnings.catch_warnings(action="ignore"):
                opcodes = list(islice(pickletools.genops(self._file), _MAX_OPCODES))
        except ValueError:
            raise fault("read_bad_item", number=self._count) from None
        if opcodes[-1][0].name != "STOP":
            raise fault("read_bad_item", number=self._count)
        return [_TRUTHS.get(op.name, value) for op, value, _ in opcodes if op.name not in _FRAMING]

    def skip(self, count: int) -> None:
        for _ in range(count):
            self._next()

    def number(self, low: int, high: int) -> int:
        match self._next():
            case [int(number)] if low <= number <= high:
                return int(number)
        raise fault("read_bad_item", number=self._count)

    def card(self) -> tuple[str, bool]:
        suit, rank = divmod(self.number(0, 51), 13)
        return RANKS[rank] + "CSHD"[suit], bool(self.number(0, 1))
