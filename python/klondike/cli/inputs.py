"""The positions in a file or a pipe, as they arrive."""

import argparse
import queue
import threading
import time
from collections import Counter
from collections.abc import Iterator
from typing import Self, TypeAlias

from klondike._native import Position
from klondike.cli import options
from klondike.cli.options import complain
from klondike.errors import InvalidPosition
from klondike.formats import at_line, positions
from klondike.messages import Phrase, word

_READ_AHEAD = 4096
_WAIT_SECONDS = 0.02
# Of errors, and again of notices.
_MOST_SHOWN = 40

_Entry: TypeAlias = tuple[int, Position | InvalidPosition | Phrase] | Exception | None


class Inputs:
    """Iterating gives each position after its line's number, and None while the next is awaited.

    A thread does the reading, so that a program that waits for one verdict before it writes the
    next position gets that verdict. Bad deals are reported, counted, and skipped.
    """

    def __init__(self, args: argparse.Namespace) -> None:
        self._file, self._name = options.open_input(args.file or "-", args.lang)
        self._args = args
        self.counts = Counter[str]()
        # Ctrl-C can break the lock of a bounded `Queue`, so `_read` keeps to the bound itself.
        self._entries: queue.SimpleQueue[_Entry] = queue.SimpleQueue()
        self._is_closed = False

    def __enter__(self) -> Self:
        threading.Thread(target=self._read, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._is_closed = True
        for what in ("errors", "notices"):
            if (count := self.counts[what]) > _MOST_SHOWN:
                complain(word(f"solve_all_{what}", self._args.lang, name=self._name, count=count))

    def _read(self) -> None:
        given, source, order = options.given_rules(self._args), self._args.source, self._args.order
        try:
            with self._file:
                for entry in positions(self._file, given, source, order):
                    self._entries.put(entry)
                    while self._entries.qsize() >= _READ_AHEAD and not self._is_closed:
                        time.sleep(_WAIT_SECONDS)
                    if self._is_closed:
                        return
        except Exception as error:
            self._entries.put(error)
        self._entries.put(None)

    def __iter__(self) -> Iterator[tuple[int, Position] | None]:
        # The first None after an arrival comes at once, and later ones after a short wait.
        is_starved = False
        while True:
            try:
                entry, is_starved = self._entries.get(is_starved, _WAIT_SECONDS), False
            except queue.Empty:
                is_starved = True
                yield None
                continue
            if entry is None:
                break
            if isinstance(entry, Exception):
                raise entry
            line, found = entry
            if isinstance(found, Position):
                self.counts["positions"] += 1
                yield line, found
            else:
                self._report(line, found)
        if not self.counts["positions"] + self.counts["errors"]:
            raise InvalidPosition(Phrase("solve_no_deal", {"name": self._name}))

    def _report(self, line: int, message: InvalidPosition | Phrase) -> None:
        what = "notices" if isinstance(message, Phrase) else "errors"
        self.counts[what] += 1
        if self.counts[what] <= _MOST_SHOWN:
            complain(f"{self._name}, {at_line(line, message).describe(self._args.lang)}")
