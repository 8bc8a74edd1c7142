"""A saved game as plain data, and the one reader and writer of our own format."""

import hashlib
import re
from collections.abc import Callable
from functools import reduce
from typing import Any, NamedTuple

from klondike._native import Move, Position, line_text
from klondike.arguments import MAX_U64
from klondike.deals import KINDS
from klondike.errors import IllegalMove, InvalidPosition
from klondike.messages import Phrase
from klondike.storage import Origin, check_size, damaged, encode_document, parse_document
from klondike.upgrades import pickled_game

FORMAT = "klondike-game"
VERSION = 3
_TEXT = Phrase("the_text")


class Save(NamedTuple):
    """`moves` lead from `start` to where the game was saved, and `redo` had been undone.

    `stock_seen` says that the player had been through the stock before `start`.
    """

    start: Position
    moves: tuple[Move, ...] = ()
    redo: tuple[Move, ...] = ()
    scoring: str = "standard"
    kind: str | None = None
    number: int | None = None
    stock_seen: bool = False
    id: str | None = None
    seconds: float = 0.0
    helped: bool = False

    @property
    def position(self) -> Position:
        return reduce(Position.play, self.moves, self.start)

    @property
    def identity(self) -> str:
        """Without an `id`, it is the same game however often it is loaded, at whichever move."""
        return self.id or hashlib.sha256(f"{self.start} {self.scoring}".encode()).hexdigest()[:16]


def _is_line(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(move, str) for move in value)


def _is_id(value: object) -> bool:
    """Front ends put it in the names of files."""
    return isinstance(value, str) and re.fullmatch(r"[\w-]{1,64}", value) is not None


_IS_VALID: dict[str, Callable[[Any], bool]] = {
    "start": lambda value: isinstance(value, str),
    "moves": _is_line,
    "redo": _is_line,
    "scoring": lambda value: value in ("standard", "vegas"),
    "kind": lambda value: value in (None, *KINDS),
    "number": lambda value: value is None or (type(value) is int and 0 <= value <= MAX_U64),
    "stock_seen": lambda value: isinstance(value, bool),
    "id": lambda value: value is None or _is_id(value),
    "seconds": lambda value: type(value) in (int, float) and 0 <= value <= MAX_U64,
    "helped": lambda value: isinstance(value, bool),
}


def _wrong_field(document: dict[str, Any]) -> str | None:
    return next((name for name, fits in _IS_VALID.items() if not fits(document.get(name))), None)


def to_document(save: Save) -> dict[str, Any]:
    """The fields as JSON data. Nothing is written that could not be read back."""
    lines = {"moves": line_text(save.moves).split(), "redo": line_text(save.redo).split()}
    document = {"version": VERSION, **save._asdict(), "start": str(save.start), **lines}
    if name := _wrong_field(document):
        raise ValueError(f"a game's {name} cannot be {document[name]!r}")
    return document


def from_document(document: dict[str, Any], origin: Origin) -> Save:
    """Check a document, and each of its moves. Raises `SaveError`."""
    if name := _wrong_field(document):
        raise damaged(origin, "field", field=name)
    try:
        position = start = Position(document["start"])
    except InvalidPosition as error:
        raise damaged(origin, "start", error=error) from None
    # Whatever the draw: PySolFC's Casino pays as Vegas does, with two redeals in draw 1.
    if document["scoring"] == "vegas" and start.redeals not in (0, 1, 2):
        raise damaged(origin, "field", field="scoring")
    line: list[Move] = []
    try:
        for text in document["moves"] + document["redo"]:
            position = position.play(move := Move(text))
            line.append(move)
    except IllegalMove as error:
        raise damaged(origin, "move", number=len(line) + 1, error=error) from None
    now = len(document["moves"])
    fields: dict[str, Any] = {name: document.get(name) for name in Save._fields}
    return Save(**fields)._replace(start=start, moves=tuple(line[:now]), redo=tuple(line[now:]))


def encode_save(save: Save) -> bytes:
    return encode_document(FORMAT, to_document(save), VERSION)


def parse_save(content: bytes | str, origin: Origin) -> Save:
    """Raises `SaveError`."""
    return from_document(parse_document(content, origin, FORMAT, VERSION), origin)


def parse_text(text: str | bytes) -> Save:
    """A save that a caller holds in memory. Raises `SaveError`."""
    if not isinstance(text, str | bytes):
        raise TypeError(f"text must be a string, not {type(text).__name__}")
    check_size(len(text), "unreadable", _TEXT)
    return parse_save(text.removeprefix("\ufeff") if isinstance(text, str) else text, _TEXT)


def from_pickle(state: dict[str, Any] | tuple[Any, ...]) -> Save:
    return from_document(pickled_game(state), _TEXT)
