"""Small versioned JSON files, written so that no failure leaves half of one."""

import contextlib
import errno
import json
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeAlias

from klondike import upgrades
from klondike.errors import SaveError
from klondike.messages import Phrase, printable

# Room for nearly three million moves.
MAX_BYTES = 16 << 20
# A file, or words for where else a document came from.
Origin: TypeAlias = Path | Phrase

_SYSTEM_CAUSES = {
    errno.ENOENT: "missing",
    errno.ENOTDIR: "missing",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EROFS: "read_only",
    errno.ENOSPC: "full",
}


def save_error(problem: str, path: Origin, cause: str, **details: object) -> SaveError:
    """`problem` is "unreadable", "unwritable", "damaged" or "newer"."""
    name = path if isinstance(path, Phrase) else printable(str(path))
    why = Phrase(f"cause_{cause}", details)
    return SaveError(Phrase(f"file_{problem}", {"path": name, "cause": why}))


def damaged(path: Origin, cause: str, **details: object) -> SaveError:
    return save_error("damaged", path, cause, **details)


@contextlib.contextmanager
def reported_as(problem: str, path: Path) -> Iterator[None]:
    """Turn the system's errors into a `SaveError` that calls `path` unreadable or unwritable."""
    try:
        yield
    except OSError as error:
        cause = _SYSTEM_CAUSES.get(error.errno or 0, "system")
        raise save_error(problem, path, cause, text=error.strerror or str(error)) from error


def has_content(path: Path) -> bool:
    """Whether writing to `path` would replace anything."""
    with reported_as("unwritable", path):
        return path.exists() and not (path.is_file() and path.stat().st_size == 0)


def check_size(size: int, problem: str, path: Origin) -> None:
    if size > MAX_BYTES:
        raise save_error(problem, path, "too_large", limit=MAX_BYTES >> 20)


def read_bytes(path: Path) -> bytes:
    with reported_as("unreadable", path):
        # Opening a named pipe would wait for ever.
        if path.exists() and not path.is_file():
            raise save_error("unreadable", path, "not_a_file")
        check_size(path.stat().st_size, "unreadable", path)
        return path.read_bytes()


def read_document(path: Path, name: str, newest: int = 1) -> dict[str, Any]:
    """The fields of a file in the format `name`, brought up to the version `newest`."""
    return parse_document(read_bytes(path), path, name, newest)


def parse_document(
    content: bytes | str, path: Origin, name: str, newest: int = 1
) -> dict[str, Any]:
    try:
        document = json.loads(content)
    except (ValueError, RecursionError):
        raise damaged(path, "not_json") from None
    if not isinstance(document, dict) or document.get("format") != name:
        raise damaged(path, "foreign", format=name)
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise damaged(path, "field", field="version")
    if version > newest:
        raise save_error("newer", path, "version", found=version, known=newest)
    return upgrades.newest(document)


def check_choices(
    document: Mapping[str, object], path: Origin, choices: Mapping[str, tuple[object, ...]]
) -> None:
    """Each field in `choices` must hold one of its values. JSON's `true` is not 1."""
    for field, values in choices.items():
        found = document.get(field)
        if not any(type(found) is type(value) and found == value for value in values):
            raise damaged(path, "field", field=field)


def encode_document(name: str, fields: Mapping[str, object], version: int = 1) -> bytes:
    """One line of JSON."""
    return json.dumps({"format": name, "version": version, **fields}).encode() + b"\n"


def write_document(path: Path, name: str, fields: Mapping[str, object], version: int = 1) -> None:
    replace_file(path, encode_document(name, fields, version))


def replace_file(path: Path, content: bytes) -> None:
    """Put the file in place in one step, unless the one that is there is read-only."""
    check_size(len(content), "unwritable", path)
    with reported_as("unwritable", path):
        target = Path(os.path.realpath(path))
        # A rename asks only the folder's leave, and `access` refuses nothing to root.
        if target.exists() and not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
            raise save_error("unwritable", path, "protected")
        replace_whole(target, content)


def replace_whole(target: Path, content: bytes | Iterable[bytes]) -> None:
    """Write a draft beside `target`, and rename it once all of it is on the disk."""
    # Not `tempfile`, whose files only their owner may read.
    draft = target.with_name(f".klondike-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            with contextlib.suppress(OSError):
                shutil.copymode(target, draft)
            file.writelines([content] if isinstance(content, bytes) else content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    finally:
        draft.unlink(missing_ok=True)
