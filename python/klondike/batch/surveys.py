"""The winnable share of a range of numbered deals."""

import os
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from klondike.arguments import check_integer
from klondike.batch.interrupts import attach, uninterrupted
from klondike.batch.numbering import Numbering
from klondike.batch.plan import Plan, limits_for_many
from klondike.batch.remaining import Remaining
from klondike.batch.share import Share
from klondike.batch.survey_file import SurveyFile
from klondike.batch.survey_table import read_frame
from klondike.batch.work import Deals, Outcome
from klondike.messages import word
from klondike.progress import Progress
from klondike.rules import NOT_GIVEN, NotGiven, Rules, chosen_rules
from klondike.values import public

if TYPE_CHECKING:
    import pandas


@public
@dataclass(frozen=True, slots=True, repr=False)
class Survey:
    """What `survey` found: the `share` of the numbers in `deals` that can be won under the rules.

    >>> found = klondike.survey(range(7, 8), draw=3)
    >>> found.deals, found.share
    (range(7, 8), Share(winnable=1, unwinnable=0, unknown=0))
    """

    deals: range
    draw: int
    redeals: int | None
    share: Share
    output: Path | None
    _foundation_return: bool = True
    source: str | None = None

    @property
    def rules(self) -> Rules:
        """The rules of the deals, of which `draw` and `redeals` are two fields."""
        return Rules(self.draw, self.redeals, self._foundation_return)

    @property
    def _numbering(self) -> Numbering:
        return Numbering(self.rules, source=self.source)

    def to_pandas(self) -> "pandas.DataFrame":
        """Read this survey's rows from its `output` file, in the order of their deal numbers."""
        if self.output is None:
            raise ValueError("a survey keeps its rows only in a file: give it output='NAME.csv'")
        return read_frame(self.output, self._numbering, self.deals)

    def describe(self, lang: str = "en") -> str:
        """The deals, the counts and the share, in "en" or "es". `str()` gives English."""
        return word(
            "survey_report" if self.deals else "survey_empty_report",
            lang,
            first=self.deals.start,
            last=self.deals.stop - 1,
            rules=self._numbering,
            counts=self.share._counts(lang),
            share=self.share._describe(lang),
        )

    def __str__(self) -> str:
        return self.describe()

    def __repr__(self) -> str:
        return f"<Survey of {self.share.total:,} deals, {self._numbering}: {self.share}>"


def survey(
    deals: int | range,
    draw: int | NotGiven = NOT_GIVEN,
    redeals: int | NotGiven | None = NOT_GIVEN,
    *,
    rules: Rules | None = None,
    source: str | None = None,
    output: str | os.PathLike[str] | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    timeout: float | None = None,
    max_states: int | None = None,
    max_memory: int | None = None,
    progress: bool | None = None,
) -> Survey:
    """Solve the random deals numbered 1 to `deals`, or those in a range, in constant memory.

    With `output`, a CSV row is appended to that file as each deal is finished, and the deals that
    it already holds are not solved again. A file from other rules raises `SurveyError`. With a
    `source`, such as "solvitaire", the numbers are that program's.

    The other arguments are those of `solve_many`, except that a deal gets 100 million states if
    neither `timeout` nor `max_states` is given. Ctrl-C, or an error once solving has begun, carries
    the deals up to the last finished one as the exception's `survey`.

    >>> found = klondike.survey(10, draw=1, output="draw1.csv")
    >>> found.share.total, list(found.to_pandas().columns)
    (10, ['deal', 'draw', 'redeals', 'verdict', 'states'])
    """
    limits = limits_for_many(timeout, max_states, max_memory)
    plan = Plan.checked(workers, executor, limits, progress)
    numbering = Numbering.checked(chosen_rules(rules, draw, redeals), "random", source)
    path = None if output is None else Path(output)
    run = _Run(_check_deals(deals, numbering), numbering, path)
    with ExitStack() as stack:
        if path is not None:
            run.resume(stack.enter_context(closing(SurveyFile(path, numbering))))
        try:
            run.solve(plan)
        except (Exception, KeyboardInterrupt) as error:
            so_far = run.so_far()
            attach(error, "survey", so_far, worth_a_note=bool(so_far.deals))
            raise
    return run.so_far()


def _check_deals(deals: object, numbering: Numbering) -> range:
    if not isinstance(deals, range):
        if isinstance(deals, Iterable) and not isinstance(deals, str):
            given = type(deals).__name__
            raise TypeError(f"deals must be an integer or a range, not {given}: see solve_deals")
        deals = range(1, check_integer("deals", deals, 1) + 1)
    if not deals or deals.step != 1:
        raise ValueError("a range of deals must have a step of 1, and must not be empty")
    for number in (deals[0], deals[-1]):
        # A source's numbers may go beyond those that the workers take.
        check_integer("a survey's deal number", numbering.check_number(number), 0)
    return deals


class _Run:
    """A survey in progress. It holds counts alone: rows go to the file."""

    def __init__(self, deals: range, numbering: Numbering, path: Path | None) -> None:
        self._numbering = numbering
        self._deals = deals
        self._output = None if path is None else path.absolute()
        self._remaining = Remaining(deals)
        self._counts: Counter[str] = Counter()
        self._reached = deals.start
        self._file: SurveyFile | None = None

    def resume(self, file: SurveyFile) -> None:
        for deal, verdict, _ in file.rows():
            if deal in self._deals:
                if not self._remaining.remove(deal):
                    raise file.table.fault("survey_twice", deal=deal)
                self._count(deal, verdict)
        self._file = file

    def solve(self, plan: Plan) -> None:
        total = self._deals.stop - self._deals.start
        progress = Progress(plan.progress, total, "deals")
        pool = plan.open_pool(total - self._counts.total())
        try:
            while self._remaining or pool.is_busy():
                while self._remaining and (room := pool.room()):
                    pool.submit(Deals(self._remaining.take(room), self._numbering))
                pool.collect(wait=True)
                with uninterrupted():
                    self._record(pool.finished)
                progress.show(self._counts.total())
        finally:
            with uninterrupted():
                pool.close()
                self._record(pool.finished)
                progress.close()

    def so_far(self) -> Survey:
        """Unfinished deals among the finished are the hard ones: to skip them would be a bias."""
        won, lost = self._counts["winnable"], self._counts["unwinnable"]
        share = Share(won, lost, self._reached - self._deals.start - won - lost)
        deals = range(self._deals.start, self._reached)
        rules, source = self._numbering.rules, self._numbering.source
        return Survey(
            deals, rules.draw, rules.redeals, share, self._output, rules.foundation_return, source
        )

    def _count(self, deal: int, verdict: str) -> None:
        self._counts[verdict] += 1
        self._reached = max(self._reached, deal + 1)

    def _record(self, finished: dict[int, Outcome]) -> None:
        outcomes = sorted(finished.items())
        finished.clear()
        for deal, outcome in outcomes:
            self._count(deal, outcome[0])
        if self._file is not None and outcomes:
            self._file.append(outcomes)
