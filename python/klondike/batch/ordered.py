"""Feeding positions to a pool, and putting what it finishes back in order."""

import sys
import time
from collections import deque
from collections.abc import Iterable
from typing import Self

from klondike._native import Position
from klondike.batch.interrupts import uninterrupted
from klondike.batch.plan import Plan
from klondike.batch.work import Outcome, Positions
from klondike.progress import Progress
from klondike.search import VERDICTS, Result

# How many results a stream may hold behind a slow item.
STREAM_WINDOW = 65_536
# A slow source is read for this long at a time, so that its results and progress still flow.
_READ_SECONDS = 0.02
_UNFINISHED: Outcome = ("unknown", (), 0, 0.0)


class Batch:
    """Each call of `advance` adds to `ready`, in input order. The caller may take results out.

    The batch reads at most `window` items beyond the first unfinished one. The source may yield
    None for "nothing yet". If it raises, the items before that are finished first.

    Leaving the `with` block early adds the results up to the last finished item, with "unknown" in
    the gaps, so that each is still at its own index.
    """

    def __init__(
        self,
        positions: Iterable[Position | None],
        total: int | None,
        plan: Plan,
        window: int = sys.maxsize,
    ) -> None:
        self.ready: deque[Result] = deque()
        self._source = iter(positions)
        self._has_more = True
        self._source_error: Exception | None = None
        self._window = window
        # The positions from index `_released` on that have been read.
        self._waiting: deque[Position] = deque()
        self._released = 0
        self._progress = Progress(plan.progress, total, "positions")
        self._pool = plan.open_pool(total)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with uninterrupted():
            self._pool.close()
            for index in range(self._released, max(self._pool.finished, default=-1) + 1):
                self._pool.finished.setdefault(index, _UNFINISHED)
            self._release()
            self._progress.close()

    def advance(self) -> bool:
        """Work for some milliseconds. False means that there was nothing left to do."""
        if not self._has_more and not self._waiting:
            if self._source_error is not None:
                raise self._source_error
            return False
        self._pool.collect(wait=self._feed())
        with uninterrupted():
            self._release()
        self._progress.show(self._released + len(self._pool.finished))
        return True

    def _feed(self) -> bool:
        """Submit more positions. True means that no more can be submitted for now."""
        deadline = time.monotonic() + _READ_SECONDS
        while self._has_more and (
            room := min(self._pool.room(), self._window - len(self._waiting))
        ):
            if positions := self._read(room, deadline):
                first = self._released + len(self._waiting)
                self._waiting.extend(positions)
                self._pool.submit(Positions(first, positions))
            if time.monotonic() > deadline:
                return False
            if len(positions) < room:
                break
        return True

    def _read(self, count: int, deadline: float) -> list[Position]:
        positions: list[Position] = []
        try:
            for position in self._source:
                if position is not None:
                    positions.append(position)
                if position is None or len(positions) == count or time.monotonic() > deadline:
                    return positions
        except Exception as error:
            self._source_error = error
        self._has_more = False
        return positions

    def _release(self) -> None:
        while outcome := self._pool.finished.pop(self._released, None):
            self.ready.append(Result(self._waiting.popleft(), VERDICTS[outcome[0]], *outcome[1:]))
            self._released += 1
