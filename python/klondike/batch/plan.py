"""The arguments that batches, surveys and evaluations share, checked once."""

from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import Self

from klondike.arguments import Limits, check_flag, check_workers
from klondike.batch.tasks import ASSUMED_WORKERS, TaskPool
from klondike.batch.threads import ThreadPool, solve_chunk
from klondike.batch.work import Pool

# Among many deals, a few could take hours. Left unknown, they barely widen an interval.
DEFAULT_MAX_STATES = 100_000_000


def limits_for_many(timeout: object, max_states: object, max_memory: object) -> Limits:
    if timeout is None and max_states is None:
        max_states = DEFAULT_MAX_STATES
    return Limits.checked(timeout, max_states, max_memory)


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


@dataclass(frozen=True, slots=True)
class Plan:
    """Where searches run, what each may spend, and whether progress is shown."""

    workers: int
    executor: Executor | None
    limits: Limits
    progress: bool | None
    # Whether each search also tidies its winning line.
    tidy: bool

    @classmethod
    def checked(
        cls,
        workers: int | None,
        executor: Executor | None,
        limits: Limits,
        progress: bool | None,
        *,
        tidy: bool = False,
    ) -> Self:
        if executor is not None:
            _check_executor(executor)
            workers = ASSUMED_WORKERS if workers is None else workers
        if progress is not None:
            check_flag("progress", progress)
        return cls(check_workers(workers), executor, limits, progress, tidy)

    @property
    def team_size(self) -> int:
        """How many threads may share the last searches."""
        # A team's lines and states vary from run to run, which only a timeout allows.
        may_vary = self.limits.timeout is not None and self.limits.max_states is None
        return self.workers if may_vary else 1

    def open_pool(self, items: int | None) -> Pool:
        """Start a pool for this many items, if their number is known."""
        if self.executor is not None:
            work = partial(solve_chunk, self.limits, self.tidy)
            return TaskPool(self.executor, self.workers, work, {})
        # A thread that could get no item would still take a share of the memory.
        threads = self.workers if items is None else min(self.workers, items or 1)
        return ThreadPool(threads, self.team_size, self.limits, self.tidy)
