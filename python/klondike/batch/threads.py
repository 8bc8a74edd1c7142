"""Native threads: a pool of them in this process, or one for an executor's task."""

import time

from klondike import _native
from klondike.arguments import MIN_MEMORY, Limits
from klondike.batch.tasks import TASK_SECONDS, Stop
from klondike.batch.work import Chunk, Outcome

# Enough easy deals to keep a thread busy while Python waits for its turn to refill the queue.
_BACKLOG_PER_THREAD = 512


def solve_chunk(limits: Limits, tidy: bool, chunk: Chunk, stop: Stop) -> dict[int, Outcome]:
    """The outcomes of the chunk's first items: all of them, unless they are slow."""
    finished: dict[int, Outcome] = {}
    deadline = time.monotonic() + TASK_SECONDS
    workers = _native.Workers(1, 1, limits, tidy)
    try:
        chunk.submit_to(workers)
        while workers.collect(finished, True) and not stop.is_set():
            if time.monotonic() > deadline:
                workers.withdraw()
    finally:
        workers.close(finished)
    return finished


class ThreadPool:
    """The threads share the memory equally, so there are fewer if it is small.

    When no item is waiting, the searches that are still running share `team` threads.
    """

    def __init__(self, threads: int, team: int, limits: Limits, tidy: bool) -> None:
        self.finished: dict[int, Outcome] = {}
        threads = min(threads, limits.max_memory // MIN_MEMORY)
        self._workers = _native.Workers(threads, team, limits, tidy)
        self._capacity = _BACKLOG_PER_THREAD * threads
        self._backlog = 0

    def room(self) -> int:
        return min(self._capacity - self._backlog, _BACKLOG_PER_THREAD // 4)

    def is_busy(self) -> bool:
        return self._backlog > 0

    def submit(self, chunk: Chunk) -> None:
        chunk.submit_to(self._workers)
        self._backlog += len(chunk)

    def collect(self, wait: bool) -> None:
        self._backlog = self._workers.collect(self.finished, wait)

    def close(self) -> None:
        self._workers.close(self.finished)
