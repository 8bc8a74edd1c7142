"""The player's folder: the settings, and the files of unfinished games."""

import contextlib
import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any, Self

import platformdirs
from filelock import BaseFileLock, FileLock, Timeout

from klondike import storage
from klondike.deals import KINDS
from klondike.game.scoring import SCORINGS
from klondike.messages import LANGUAGES
from klondike.rules import Rules

_SETTINGS_FORMAT, _SETTINGS_VERSION = "klondike-settings", 3
_SETTINGS_CHOICES: dict[str, tuple[object, ...]] = {
    "kind": KINDS,
    "scoring": SCORINGS,
    "language": (None, *LANGUAGES),
    "indicator": (False, True),
    "auto": (False, True),
}


def home() -> Path:
    chosen = os.environ.get("KLONDIKE_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("klondike", appauthor=False)


def lock_for(path: Path) -> BaseFileLock:
    """The lock of whoever writes `path`. This also makes the folders."""
    for folder in (path.parent, home() / "locks"):
        folder.mkdir(parents=True, exist_ok=True)
    return FileLock(home() / "locks" / f"{path.name}.lock", timeout=5)


def stored_rules(document: Mapping[str, Any], path: Path) -> Rules:
    """The rules whose fields are in a file of this folder. Raises `SaveError`."""
    rules = Rules()
    for field in asdict(rules):
        try:
            rules = replace(rules, **{field: document[field]})
        except (KeyError, TypeError, ValueError):
            raise storage.damaged(path, "field", field=field) from None
    return rules


@dataclass(frozen=True)
class Settings:
    """The choices that are remembered from one sitting to the next."""

    draw: int = 3
    redeals: int | None = None
    foundation_return: bool = True
    kind: str = "house"
    scoring: str = "standard"
    indicator: bool = False
    auto: bool = False
    language: str | None = None

    @classmethod
    def load(cls) -> Self:
        """The stored settings, or the defaults if there are none. Raises `SaveError`."""
        path = home() / "settings.json"
        if not storage.has_content(path):
            return cls()
        stored = storage.read_document(path, _SETTINGS_FORMAT, _SETTINGS_VERSION)
        rules = stored_rules(stored, path).to_dict()
        storage.check_choices(stored, path, _SETTINGS_CHOICES)
        fields: dict[str, Any] = {field: stored.get(field) for field in _SETTINGS_CHOICES}
        return cls(**rules, **fields)

    @classmethod
    def remember(cls, **changes: Any) -> None:
        """Change some stored settings. A file that cannot be read raises, and is not replaced."""
        path = home() / "settings.json"
        with storage.reported_as("unwritable", path), lock_for(path):
            fields = asdict(replace(cls.load(), **changes))
            storage.write_document(path, _SETTINGS_FORMAT, fields, _SETTINGS_VERSION)


def newest_first(pattern: str) -> list[Path]:
    ages = {}
    for path in home().glob(pattern):
        # Another program may take a file away at any moment.
        with contextlib.suppress(OSError):
            ages[path] = -path.stat().st_mtime_ns
    return sorted(ages, key=ages.__getitem__)


class Slot:
    """The file of one unfinished game. It stays locked, so that no other program writes it."""

    def __init__(self, stem: str) -> None:
        self._stem = stem
        self._locks = contextlib.ExitStack()
        self.path: Path | None = None

    def take(self, path: Path) -> bool:
        """Make `path` this game's file, unless another program has it. Raises `SaveError`."""
        with storage.reported_as("unwritable", path), contextlib.suppress(Timeout):
            self._locks.enter_context(lock_for(path).acquire(blocking=False))
            self.path = path
        return self.path is not None

    def claim(self) -> Path:
        """This game's file, or else a new one: STEM.json, STEM-2.json and so on."""
        numbers = count(1)
        while self.path is None:
            number = next(numbers)
            path = home() / (f"{self._stem}-{number}.json" if number > 1 else f"{self._stem}.json")
            # Asked twice, as another program may write it just before the lock is taken.
            if not os.path.lexists(path) and self.take(path) and os.path.lexists(path):
                self.release()
        return self.path

    def discard(self) -> None:
        if self.path is not None:
            with contextlib.suppress(OSError):
                self.path.unlink()
                os.unlink(lock_for(self.path).lock_file)
        self.release()

    def release(self) -> None:
        self._locks.close()
        self.path = None
