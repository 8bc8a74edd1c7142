"""Verdicts on many positions, and their difficulty."""

import sys
from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator, Sequence, Sized
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any, Self, TypeAlias, overload

from klondike import _native
from klondike._native import Move, Position, SolverChunk
from klondike.arguments import MIN_MEMORY, Limits, check_flag, import_extra
from klondike.batch.numbering import Numbering
from klondike.batch.scheduler import STREAM_WINDOW, Calls, Plan, Scheduler, attach
from klondike.batch.share import Share, counts_of, share_of
from klondike.items import each_item
from klondike.messages import word
from klondike.progress import Progress
from klondike.rules import NOT_GIVEN, NotGiven, Rules
from klondike.search import Result, Verdict, result_of
from klondike.values import PositionLike, plain, public

if TYPE_CHECKING:
    import pandas

# Among many deals, a few could take hours. Left unknown, they barely widen an interval.
DEFAULT_MAX_STATES = 100_000_000
# The verdict's text, a winning line, states visited, seconds, a certificate.
Outcome: TypeAlias = tuple[str, tuple[Move, ...], int, float, str | None]
Batch: TypeAlias = Scheduler[Position, Result]


@public
class Results(Sequence[Result]):
    """An immutable sequence of `Result`s. A slice of it is a `Results` too.

    >>> results = klondike.solve_many(klondike.deal(number) for number in range(1, 5))
    >>> len(results), results[0].position == klondike.deal(1)
    (4, True)
    >>> results[:2].share.total
    2
    """

    __slots__ = ("_deals", "_results")

    def __init__(self, results: Iterable[Result] = (), _deals: Sequence[int] | None = None) -> None:
        self._results = tuple(results)
        self._deals = None if _deals is None else tuple(_deals[: len(self._results)])

    @property
    def deals(self) -> tuple[int, ...] | None:
        """Each result's deal number, if they came from `solve_deals`."""
        return self._deals

    @property
    def share(self) -> Share:
        """The count of each verdict, and the winnable share with its interval."""
        return share_of(result.verdict for result in self._results)

    def describe(self, lang: str = "en") -> str:
        """The counts and the share under each set of rules among the positions."""
        verdicts = defaultdict(list)
        for result in self._results:
            verdicts[result.position.rules].append(result.verdict)
        shares = {Numbering(rules): share_of(found) for rules, found in verdicts.items()}
        reports = [
            word("results_report", lang, rules=rules, counts=counts_of(share), share=share)
            for rules, share in shares.items()
        ]
        return "\n".join(reports) or word("share_none", lang)

    def to_dict(self) -> dict[str, Any]:
        """The `results`, their `deals` and their `share`, as plain JSON data."""
        parts = {"results": self._results, "deals": self._deals, "share": self.share}
        return {name: plain(part) for name, part in parts.items()}

    def to_pandas(self) -> "pandas.DataFrame":
        """A row for each result: position, verdict, moves (a list of text), states, seconds.

        `deals` add a first column `deal`, and certificates a last column `certificate`.
        """
        columns = ["position", "verdict", "moves", "states", "seconds"]
        if any(result.certificate for result in self._results):
            columns.append("certificate")
        library = import_extra("pandas", "to_pandas")
        table: pandas.DataFrame = library.DataFrame(map(Result.to_dict, self), columns=columns)
        if self._deals is not None:
            table.insert(0, "deal", list(self._deals))
        return table

    def __len__(self) -> int:
        return len(self._results)

    def __iter__(self) -> Iterator[Result]:
        return iter(self._results)

    @overload
    def __getitem__(self, index: int) -> Result: ...
    @overload
    def __getitem__(self, index: slice) -> "Results": ...
    def __getitem__(self, index: int | slice) -> "Result | Results":
        if not isinstance(index, slice):
            return self._results[index]
        return Results(self._results[index], self._deals and self._deals[index])

    def __eq__(self, other: object) -> bool:
        return self._results == other._results if isinstance(other, Results) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._results)

    def __reduce__(self) -> tuple[type["Results"], tuple[object, ...]]:
        return Results, (self._results, self._deals)

    def __repr__(self) -> str:
        return f"<Results: {counts_of(self.share).describe()}>"


def solve_many(
    positions: Iterable[PositionLike],
    workers: int | None = None,
    executor: Executor | None = None,
    timeout: float | None = None,
    *,
    max_states: int | None = None,
    max_memory: int | None = None,
    certify: bool = False,
    progress: bool | None = None,
) -> Results:
    """Solve every position, and return the results in the same order.

    The searches run on `workers` threads (None: one a core) or, if one is given, on `executor`.
    `timeout` and `max_states` limit each search. `max_memory` caps all the threads together, or
    each of an executor's tasks, in bytes (1 GiB by default). With `certify`, each loss has a
    checked `certificate`. Long work shows a progress bar in a terminal or a notebook; `progress`
    turns that on or off.

    A bad item raises an error that names its `index`. That error, Ctrl-C or any other exception
    carries what was finished as its `results`, with "unknown" for the items that were cut short.

    >>> results = klondike.solve_many(["-/-/-/-/-/-/- KC - QCKDKHKS 1", klondike.deal(7)])
    >>> results
    <Results: 2 winnable, 0 unwinnable, 0 unknown>
    """
    search = Search(Limits.checked(timeout, max_states, max_memory), certify=certify)
    plan = Plan.checked(workers, executor, progress)
    items = each_item("positions", positions, Position)
    if not isinstance(positions, Sized):
        return _complete(open_batch(items, plan, search))
    try:
        # Better to hear of a bad item now than after the work on those before it.
        checked = list(items)
    except (Exception, KeyboardInterrupt) as error:
        _attach_results(error, Results())
        raise
    return _complete(open_batch(checked, plan, search, total=len(checked)))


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
    certify: bool = False,
    progress: bool | None = None,
) -> Results:
    """Like `solve_many`, for the deals numbered 1 to `deals`, or those in any iterable.

    The results keep the numbers: in `deals`, and in their table's column `deal`.

    >>> klondike.solve_deals([2, 7]).to_pandas()[["deal", "verdict"]]
       deal     verdict
    0     2  unwinnable
    1     7    winnable
    """
    numbering = Numbering.checked(draw, redeals, kind, rules, source)
    numbers = numbering.check_numbers(deals)
    search = Search(Limits.checked(timeout, max_states, max_memory), certify=certify)
    plan = Plan.checked(workers, executor, progress)
    batch = open_batch(map(numbering.deal, numbers), plan, search, total=len(numbers))
    return _complete(batch, numbers)


def solve_iter(
    positions: Iterable[PositionLike],
    workers: int | None = None,
    executor: Executor | None = None,
    timeout: float | None = None,
    *,
    max_states: int | None = None,
    max_memory: int | None = None,
    certify: bool = False,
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
    search = Search(Limits.checked(timeout, max_states, max_memory), certify=certify)
    plan = Plan.checked(workers, executor, progress)
    total = len(positions) if isinstance(positions, Sized) else None
    items = each_item("positions", positions, Position)

    # A generator apart, so that bad arguments are refused at the call.
    def stream() -> Generator[Result, None, None]:
        batch = open_batch(items, plan, search, total=total, window=STREAM_WINDOW)
        try:
            with batch:
                while batch.advance():
                    while batch.ready:
                        yield batch.ready.popleft()
        except (Exception, KeyboardInterrupt) as error:
            _attach_results(error, Results(batch.ready))
            raise

    return stream()


@overload
def difficulty(position: PositionLike, *, workers: int | None = None) -> float: ...  # type: ignore[overload-overlap]
@overload
def difficulty(position: Iterable[PositionLike], *, workers: int | None = None) -> list[float]: ...
def difficulty(position: Any, *, workers: int | None = None) -> float | list[float]:
    """The share of 200 simple players who lose from `position`, from 0 to 1.

    They cannot see hidden cards, and never plan. The measure is repeatable. It is not a verdict:
    a position of difficulty 1 may be winnable, as every triple deal is. Many positions give a list,
    measured on `workers` threads (None: one a core).

    >>> klondike.difficulty(klondike.deal(7, kind="triple"))
    1.0
    """
    if isinstance(position, str | bytes) or not isinstance(position, Iterable):
        return _native.difficulty(Position(position))  # type: ignore[arg-type]
    positions = each_item("positions", position, Position)
    job = partial(Calls, lambda each, _: _native.difficulty(each))
    plan, silent = Plan.checked(workers, None, False), Progress(False, None, "")
    return list(Scheduler(job, positions, lambda _, share: share, plan, silent).complete())


@dataclass(frozen=True, slots=True)
class Search:
    """What each position gets. A winning line may be tidied, and a loss certified."""

    limits: Limits
    tidy: bool = False
    certify: bool = False

    def __post_init__(self) -> None:
        check_flag("certify", self.certify)

    def shared_out(self, plan: Plan, total: int | None) -> tuple[Self, Plan]:
        """Our own threads get equal parts of the memory, so none starts that cannot be used."""
        if plan.executor is not None:
            return self, plan
        memory = self.limits.max_memory
        threads = min(plan.workers, memory // MIN_MEMORY, total or plan.workers)
        limits = self.limits._replace(max_memory=memory // threads)
        return replace(self, limits=limits), replace(plan, workers=threads)


def limits_for_many(timeout: object, max_states: object, max_memory: object) -> Limits:
    if timeout is None and max_states is None:
        max_states = DEFAULT_MAX_STATES
    return Limits.checked(timeout, max_states, max_memory)


def open_batch(
    positions: Iterable[Position | None],
    plan: Plan,
    search: Search,
    *,
    total: int | None = None,
    window: int = sys.maxsize,
) -> Batch:
    search, plan = search.shared_out(plan, total)
    job = partial(SolverChunk, search, None)
    progress = Progress(plan.progress, total, "positions")
    return Scheduler(job, positions, _result, plan, progress, window=window)


def _result(position: Position, outcome: Outcome | None) -> Result:
    if outcome is None:
        return Result(position, Verdict.UNKNOWN, (), 0, 0.0)
    return result_of(position, *outcome)


def _complete(batch: Batch, numbers: Sequence[int] | None = None) -> Results:
    try:
        return Results(batch.complete(), numbers)
    except (Exception, KeyboardInterrupt) as error:
        _attach_results(error, Results(batch.ready, numbers))
        raise


def _attach_results(error: BaseException, results: Results) -> None:
    attach(error, "results", results, worth_a_note=bool(results))
