"""Runs a job on many items: in chunks, on threads or on any `concurrent.futures.Executor`.

Our own threads share each chunk, and take its items one at a time, so a slow item holds up only
its own thread. Another executor may be on other machines. There a chunk is one task, which hands
back the items that it has not begun after a while.
"""

import logging
import math
import os
import signal
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count, takewhile
from queue import Empty, SimpleQueue
from types import FrameType
from typing import Any, Generic, Protocol, Self, TypeAlias, TypeVar

from klondike.arguments import check_flag, check_workers
from klondike.progress import Progress

# An executor does not tell its size.
ASSUMED_WORKERS = 64
# How many results a stream may hold behind a slow item.
STREAM_WINDOW = 65_536
TASK_SECONDS = 2.0
_ITEMS_PER_THREAD = 256
_MOST_ITEMS_PER_TASK = 512
# The longest that one step reads its source or waits, so that results and progress flow.
_STEP_SECONDS = 0.025
_CLOSING_SECONDS = 0.2

_Item = TypeVar("_Item")
_Value = TypeVar("_Value")
IsStopped: TypeAlias = Callable[[], bool]


class Chunk(Protocol):
    """Consecutive items. Several threads may run it at once, and each item is done once."""

    def run(self, finished: dict[int, Any], is_stopped: IsStopped, seconds: float, /) -> None:
        """Put each item's outcome under its index. After `seconds`, begin no other item."""


# Makes a chunk from the index of its first item, and the items. For an executor, it must pickle.
Job: TypeAlias = Callable[[int, list[_Item]], Chunk]


class Calls(Generic[_Item]):
    """A chunk whose items go to a Python function, which may return early once it is stopped."""

    def __init__(
        self, function: Callable[[_Item, IsStopped], object], first: int, items: list[_Item]
    ) -> None:
        self._function = function
        self._items = enumerate(items, first)

    def run(self, finished: dict[int, Any], is_stopped: IsStopped, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        for index, item in self._items:
            outcome = self._function(item, is_stopped)
            if is_stopped():
                return
            finished[index] = outcome
            if time.monotonic() >= deadline:
                return


@dataclass(frozen=True, slots=True)
class Plan:
    """Where the work runs, and whether its progress is shown."""

    workers: int
    executor: Executor | None
    progress: bool | None

    @classmethod
    def checked(cls, workers: int | None, executor: Executor | None, progress: bool | None) -> Self:
        if executor is not None:
            _check_executor(executor)
            workers = ASSUMED_WORKERS if workers is None else workers
        if progress is not None:
            check_flag("progress", progress)
        return cls(check_workers(workers), executor, progress)


def _check_executor(executor: object) -> None:
    if not isinstance(executor, Executor):
        hint = ": pass client.get_executor()" if hasattr(executor, "get_executor") else ""
        given = type(executor).__name__
        raise TypeError(f"executor must be a concurrent.futures.Executor, not {given}{hint}")
    # By name, since the class exists only from Python 3.14, and in a backport.
    if any(kind.__name__ == "InterpreterPoolExecutor" for kind in type(executor).__mro__):
        raise TypeError(
            "executor cannot be an InterpreterPoolExecutor, as klondike does not load in a "
            "subinterpreter: use workers, or a ProcessPoolExecutor"
        )


# Each scheduler's signal to stop. A task finds it by name, as Dask copies a task's arguments even
# within one process. The name also keeps Dask from merging the equal tasks of two batches.
_stops: dict[bytes, threading.Event] = {}


def _stop_all() -> None:
    for stop in list(_stops.values()):
        stop.set()


# Python waits for a pool's threads before `atexit`, so an unclosed stream would keep it running.
threading._register_atexit(_stop_all)  # type: ignore[attr-defined]


def _run_task(job: Job[_Item], first: int, items: list[_Item], name: bytes) -> dict[int, Any]:
    finished: dict[int, Any] = {}
    stop = _stops.get(name) or threading.Event()
    if not stop.is_set():
        job(first, items).run(finished, stop.is_set, TASK_SECONDS)
    return finished


class Scheduler(Generic[_Item, _Value]):
    """Each call of `advance` adds to `ready`, from which the caller may take values out.

    A value is what `finish` makes of an item and its outcome. The source of `items` may yield None
    for "nothing yet". If it raises, the items before that are finished first.

    Values come `in_order`, or else as they are finished. In order, at most `window` items are read
    beyond the first unfinished one, and leaving the `with` block early adds the values up to the
    last finished item, with None as the outcome in the gaps.
    """

    def __init__(
        self,
        job: Job[_Item],
        items: Iterable[_Item | None],
        finish: Callable[[_Item, Any], _Value],
        plan: Plan,
        progress: Progress,
        *,
        in_order: bool = True,
        window: int = sys.maxsize,
    ) -> None:
        self.ready: deque[_Value] = deque()
        self._job, self._finish, self._plan, self._progress = job, finish, plan, progress
        self._in_order, self._window = in_order, window
        self._source: Iterator[_Item | None] | None = iter(items)
        self._source_error: Exception | None = None
        # By index, the items that have been read but are not yet `ready`, and their outcomes.
        self._open: dict[int, _Item] = {}
        self._finished: dict[int, Any] = {}
        self._released = 0
        self._executor = plan.executor or ThreadPoolExecutor(plan.workers, "klondike")
        self._tasks: dict[Future[Any], range] = {}
        self._ended: SimpleQueue[Future[Any]] = SimpleQueue()
        self._process = os.getpid()
        self._name = os.urandom(16)
        self._stop = _stops[self._name] = threading.Event()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        # A forked child has none of the threads, and perhaps a lock that one of them held.
        if self._process != os.getpid():
            return
        with uninterrupted():
            self._end_tasks()
            if self._in_order:
                for index in range(self._released, max(self._finished, default=-1)):
                    self._finished.setdefault(index, None)
            self._release()
            self._progress.close()

    def advance(self) -> bool:
        """Work for some milliseconds. False means that there was nothing left to do."""
        if self._process != os.getpid():
            raise RuntimeError("a running batch cannot continue after a fork")
        if self._stop.is_set():
            raise RuntimeError("a running batch cannot continue after the main thread has ended")
        if self._source is None and not self._tasks:
            if self._source_error is not None:
                raise self._source_error
            return False
        can_wait = self._feed()
        with uninterrupted():
            self._collect(wait=can_wait and bool(self._tasks))
            self._release()
        self._progress.show(self._released + len(self._finished))
        return True

    def complete(self) -> deque[_Value]:
        with self:
            while self.advance():
                pass
        return self.ready

    def _feed(self) -> bool:
        """Submit more items. True means that no more can be submitted for now."""
        deadline = time.monotonic() + _STEP_SECONDS
        while self._source is not None and (room := self._room()):
            items = self._read(self._source, room, deadline)
            first = self._released + len(self._open)
            self._open.update(enumerate(items, first))
            self._submit(range(first, first + len(items)))
            if time.monotonic() > deadline:
                return False
            if len(items) < room:
                break
        return True

    def _room(self) -> int:
        if len(self._tasks) >= 2 * self._plan.workers:
            return 0
        if self._plan.executor is None:
            size = _ITEMS_PER_THREAD * self._plan.workers
        else:
            # Tasks grow, so that a short batch reaches every worker and a long one needs few.
            size = min(1 + (self._released + len(self._open)) // 16, _MOST_ITEMS_PER_TASK)
        return min(size, self._window - len(self._open))

    def _read(self, source: Iterator[_Item | None], most: int, deadline: float) -> list[_Item]:
        items: list[_Item] = []
        try:
            for item in source:
                if item is not None:
                    items.append(item)
                if item is None or len(items) == most or time.monotonic() > deadline:
                    return items
        except Exception as error:
            self._source_error = error
        self._source = None
        return items

    def _submit(self, indices: range) -> None:
        if not indices:
            return
        items = [self._open[index] for index in indices]
        calls: list[tuple[Any, ...]]
        if self._plan.executor is None:
            run = self._job(indices.start, items).run
            threads = min(self._plan.workers, len(items))
            calls = [(run, self._finished, self._stop.is_set, math.inf)] * threads
        else:
            calls = [(_run_task, self._job, indices.start, items, self._name)]
        # Raised inside an executor, Ctrl-C can leave one of its locks broken.
        with uninterrupted():
            for call in calls:
                task = self._executor.submit(*call)
                self._tasks[task] = indices
                task.add_done_callback(self._ended.put)

    def _collect(self, wait: bool) -> None:
        with suppress(Empty):
            self._take_in(self._ended.get(wait, _STEP_SECONDS))
        while not self._ended.empty():
            self._take_in(self._ended.get())

    def _take_in(self, task: Future[Any]) -> None:
        """Our own threads return nothing: they have put their outcomes in place."""
        indices = self._tasks.pop(task)
        if (outcomes := task.result()) is not None:
            self._finished.update(outcomes)
            rest = indices[len(outcomes) :]
            self._submit(rest[: len(rest) // 2])
            self._submit(rest[len(rest) // 2 :])

    def _release(self) -> None:
        indices: Iterable[int]
        if self._in_order:
            indices = takewhile(self._finished.__contains__, count(self._released))
        else:
            # A copy, since the threads go on adding outcomes.
            indices = sorted(self._finished.copy())
        for index in indices:
            self.ready.append(self._finish(self._open.pop(index), self._finished.pop(index)))
            self._released += 1

    def _end_tasks(self) -> None:
        self._stop.set()
        if self._plan.executor is None:
            self._executor.shutdown(cancel_futures=True)
        elif self._tasks:
            logging.getLogger("tornado.application").addFilter(_is_worth_logging)
            # Newest first, or each cancellation would let the executor begin the next task.
            begun = [task for task in reversed(self._tasks) if not task.cancel()]
            for task in futures.wait(begun, _CLOSING_SECONDS).done:
                if task.exception() is None:
                    self._finished.update(task.result())
            # Dask may yet begin a task that was cancelled, which must find its signal.
            return
        del _stops[self._name]


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """Dask logs a traceback for a task that we cancel, and for a result that crosses with that."""
    _, error, trace = record.exc_info or (None, None, None)
    if not isinstance(error, futures.CancelledError | futures.InvalidStateError):
        return True
    modules = (frame.f_globals.get("__name__") for frame, _ in traceback.walk_tb(trace))
    return "distributed.cfexecutor" not in modules


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Delay one Ctrl-C to the end of a block that moves results, so that none is lost or doubled.

    A second Ctrl-C acts at once, since the block may be stuck on a full pipe or a dead disk.
    """
    handler = signal.getsignal(signal.SIGINT)
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield
        return
    is_held, process = False, os.getpid()

    def hold(number: int, frame: FrameType | None) -> None:
        nonlocal is_held
        # A pool that forks its workers in the block leaves them this handler for good.
        is_held = not is_held and process == os.getpid()
        if not is_held:
            handler(number, frame)

    signal.signal(signal.SIGINT, hold)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if is_held:
            handler(signal.SIGINT, None)


def attach(error: BaseException, name: str, finished: object, *, worth_a_note: bool) -> None:
    """Hand the finished work to whoever catches `error`."""
    # A caller's iterable may raise an exception that refuses new attributes.
    attributes = vars(error)
    attributes[name] = finished
    note = f"What was finished is in this exception's .{name} (at a prompt: sys.last_value.{name})."
    if worth_a_note and note not in attributes.setdefault("__notes__", []):
        attributes["__notes__"].append(note)
