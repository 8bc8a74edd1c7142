"""Verdicts on many positions."""

from collections.abc import Generator, Iterable, Iterator, Sequence, Sized
from concurrent.futures import Executor

from klondike._native import Position
from klondike.arguments import Limits
from klondike.batch.interrupts import attach
from klondike.batch.numbering import Numbering
from klondike.batch.ordered import STREAM_WINDOW, Batch
from klondike.batch.plan import Plan
from klondike.batch.results import Results
from klondike.items import each_item
from klondike.rules import NOT_GIVEN, NotGiven, Rules, chosen_rules
from klondike.search import Result


def solve_many(
    positions: Iterable[Position | str],
    workers: int | None = None,
    executor: Executor | None = None,
    timeout: float | None = None,
    *,
    max_states: int | None = None,
    max_memory: int | None = None,
    progress: bool | None = None,
) -> Results:
    """Solve every position, and return the results in the same order.

    The searches run on `workers` threads (None: one a core) or, if one is given, on `executor`.
    `timeout` and `max_states` limit each search. `max_memory` caps all the threads together, or
    each of an executor's tasks, in bytes (1 GiB by default). Long work shows a progress bar in a
    terminal or a notebook; `progress` turns that on or off. With a `timeout` and no `max_states`,
    idle threads join the last hard searches, whose lines and states then vary.

    A bad item raises an error that names its `index`. That error, Ctrl-C or any other exception
    carries what was finished as its `results`, with "unknown" for the items that were cut short.

    >>> results = klondike.solve_many(["-/-/-/-/-/-/- KC - QCKDKHKS 1", klondike.deal(7)])
    >>> results
    <Results: 2 winnable, 0 unwinnable, 0 unknown>
    """
    limits = Limits.checked(timeout, max_states, max_memory)
    plan = Plan.checked(workers, executor, limits, progress)
    batch = None
    try:
        items: Iterable[Position] = each_item("positions", positions, Position)
        total = None
        if isinstance(positions, Sized):
            # Better to hear of a bad item now than after the work on those before it.
            items = list(items)
            total = len(items)
        with Batch(items, total, plan) as batch:
            while batch.advance():
                pass
        return Results(batch.ready)
    except (Exception, KeyboardInterrupt) as error:
        _attach_results(error, batch)
        raise


def solve_deals(
    deals: int | Iterable[int],
    draw: int | NotGiven = NOT_GIVEN,
    redeals: int | NotGiven | None = NOT_GIVEN,
    kind: str = "random",
    *,
    rules: Rules | None = None,
    source: str | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    timeout: float | None = None,
    max_states: int | None = None,
    max_memory: int | None = None,
    progress: bool | None = None,
) -> Results:
    """Like `solve_many`, for the deals numbered 1 to `deals`, or those in any iterable.

    The results keep the numbers: in `deals`, and in their table's column `deal`.

    >>> klondike.solve_deals([2, 7]).to_pandas()[["deal", "verdict"]]
       deal     verdict
    0     2  unwinnable
    1     7    winnable
    """
    numbering = Numbering.checked(chosen_rules(rules, draw, redeals), kind, source)
    numbers = numbering.check_numbers(deals)
    limits = Limits.checked(timeout, max_states, max_memory)
    plan = Plan.checked(workers, executor, limits, progress)
    batch = None
    try:
        with Batch(map(numbering.deal, numbers), len(numbers), plan) as batch:
            while batch.advance():
                pass
        return Results(batch.ready, numbers)
    except (Exception, KeyboardInterrupt) as error:
        _attach_results(error, batch, numbers)
        raise


def solve_iter(
    positions: Iterable[Position | str],
    workers: int | None = None,
    executor: Executor | None = None,
    timeout: float | None = None,
    *,
    max_states: int | None = None,
    max_memory: int | None = None,
    progress: bool | None = None,
) -> Generator[Result, None, None]:
    """Like `solve_many`, but yield each result in turn, so that memory stays flat.

    It reads `positions` ahead, and they may be endless. Closing or dropping the generator stops
    the searches. An exception's `results` are those that were finished but not yet yielded.

    >>> import itertools
    >>> stream = klondike.solve_iter(map(klondike.deal, itertools.count(7)))
    >>> print(next(stream).verdict)
    winnable
    >>> stream.close()
    """
    limits = Limits.checked(timeout, max_states, max_memory)
    plan = Plan.checked(workers, executor, limits, progress)
    total = len(positions) if isinstance(positions, Sized) else None
    return stream(each_item("positions", positions, Position), total, plan)


def stream(
    positions: Iterator[Position], total: int | None, plan: Plan
) -> Generator[Result, None, None]:
    batch = None
    try:
        with Batch(positions, total, plan, STREAM_WINDOW) as batch:
            while batch.advance():
                while batch.ready:
                    yield batch.ready.popleft()
    except (Exception, KeyboardInterrupt) as error:
        _attach_results(error, batch)
        raise


def _attach_results(
    error: BaseException, batch: Batch | None, numbers: Sequence[int] | None = None
) -> None:
    results = Results(() if batch is None else batch.ready, numbers)
    attach(error, "results", results, worth_a_note=bool(results))
