"""The file of a saved game."""

from pathlib import Path
from typing import NamedTuple

from klondike._native import Position, line_text
from klondike.arguments import MAX_U64
from klondike.deals import KINDS
from klondike.errors import IllegalMove, InvalidPosition, SaveError
from klondike.game.history import History
from klondike.game.scoring import check_scoring
from klondike.rules import format_version
from klondike.storage import (
    Origin,
    check_choices,
    damaged,
    encode_document,
    has_content,
    parse_document,
    read_bytes,
    replace_file,
    save_error,
)

FORMAT = "klondike-game"
NEWEST_VERSION = 2


class Save(NamedTuple):
    history: History
    scoring: str
    kind: str | None
    number: int | None


def encode_save(save: Save) -> bytes:
    history = save.history
    moves = line_text(history.moves).split()
    fields = {
        "start": str(history.start),
        "scoring": save.scoring,
        "kind": save.kind,
        "number": save.number,
        "moves": moves[: history.now],
        "redo": moves[history.now :],
    }
    return encode_document(FORMAT, fields, format_version(history.start.rules))


def write_save(path: Path, save: Save) -> None:
    """Only a game of ours that this version can read is replaced."""
    if has_content(path):
        content = read_bytes(path)
        try:
            parse_save(content, path)
        except SaveError:
            from klondike.formats.saves import program_of

            if program := program_of(content[:4096]):
                raise save_error("unwritable", path, "other_program", program=program) from None
            raise
    replace_file(path, encode_save(save))


def read_save(path: Path) -> Save:
    return parse_any_save(read_bytes(path), path)


def parse_any_save(content: bytes, path: Path) -> Save:
    """Ours, or another program's."""
    try:
        return parse_save(content, path)
    except SaveError:
        if save := _foreign_save(content, path):
            return save
        raise


def _foreign_save(content: bytes, path: Path) -> Save | None:
    # The readers of other programs take longer to load than a game of ours does.
    from klondike.formats.saves import read_foreign_save

    try:
        found = read_foreign_save(content)
    except InvalidPosition as error:
        raise save_error("unreadable", path, "reader", error=error) from None
    if found is None:
        return None
    history = History(found.start)
    history.replay(found.moves + found.redo, len(found.moves))
    return Save(history, "standard", None, None)


def parse_save(content: bytes | str, path: Origin) -> Save:
    document = parse_document(content, path, FORMAT, NEWEST_VERSION)
    check_choices(document, path, {"kind": (None, *KINDS)})
    number = document.get("number")
    if number is not None and not (type(number) is int and 0 <= number <= MAX_U64):
        raise damaged(path, "field", field="number")
    if not isinstance(document.get("start"), str):
        raise damaged(path, "field", field="start")
    for field in ("moves", "redo"):
        moves = document.get(field)
        if not isinstance(moves, list) or not all(isinstance(move, str) for move in moves):
            raise damaged(path, "field", field=field)

    try:
        history = History(Position(document["start"]))
    except InvalidPosition as error:
        raise damaged(path, "start", error=error) from None
    try:
        scoring = check_scoring(document.get("scoring"), history.start.rules)
    except (TypeError, ValueError):
        raise damaged(path, "field", field="scoring") from None
    try:
        history.replay(document["moves"] + document["redo"], len(document["moves"]))
    except IllegalMove as error:
        raise damaged(path, "move", number=history.now + 1, error=error) from None
    return Save(history, scoring, document.get("kind"), number)
