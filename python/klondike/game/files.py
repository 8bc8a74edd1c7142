"""A game's file: ours, which may be replaced, or another program's, which is only read."""

from pathlib import Path

from klondike import storage
from klondike.errors import InvalidPosition, SaveError
from klondike.saves import FORMAT, Save, encode_save, parse_save


def read_game(path: Path) -> Save:
    # The readers take longer to import than a game takes to start.
    from klondike import formats

    content = storage.read_bytes(path)
    try:
        is_foreign = formats.program_of(content) is not None
        return formats.read_game(content) if is_foreign else parse_save(content, path)
    except InvalidPosition as error:
        raise storage.save_error("unreadable", path, "reader", error=error) from None


def write_game(path: Path, save: Save) -> None:
    """Refuse to replace anything but an empty file, or a save of ours that can be read."""
    if storage.has_content(path):
        _check_ours(path)
    storage.replace_file(path, encode_save(save))


def _check_ours(path: Path) -> None:
    from klondike import formats

    if not path.is_file():
        raise storage.save_error("unwritable", path, "not_a_file")
    content = storage.read_bytes(path)
    if program := formats.program_of(content):
        raise storage.save_error("unwritable", path, "other_program", program=program)
    try:
        parse_save(content, path)
    except SaveError:
        if FORMAT.encode() in content:
            raise
        raise storage.save_error("unwritable", path, "not_a_save") from None
