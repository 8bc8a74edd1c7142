"""The winnable share of a range of numbered deals."""

import os
from bisect import bisect_right
from collections import Counter, deque
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import chain
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any

from klondike._native import SolverChunk
from klondike.arguments import check_integer
from klondike.batch.numbering import Numbering
from klondike.batch.scheduler import Plan, Scheduler, attach, uninterrupted
from klondike.batch.share import Share, counts_of
from klondike.batch.solving import Outcome, Search, limits_for_many
from klondike.batch.survey_file import Finding, SurveyFile, first_row, read_frame
from klondike.deals import check_source, given_rules, source_rules
from klondike.formats.surveys import Row
from klondike.messages import word
from klondike.progress import Progress
from klondike.rules import NOT_GIVEN, NotGiven, Rules
from klondike.values import public

if TYPE_CHECKING:
    import pandas


@public
@dataclass(frozen=True, slots=True, repr=False)
class Survey:
    """What `survey` found: the `share` of the numbers in `deals` that can be won under `rules`.

    It is `certified` if each loss that it counts had a certificate that the checker accepted.

    >>> found = klondike.survey(range(7, 8), draw=3)
    >>> found.deals, found.share
    (range(7, 8), Share(winnable=1, unwinnable=0, unknown=0))
    """

    deals: range
    rules: Rules
    share: Share
    output: Path | None
    source: str | None = None
    certified: bool = False

    @property
    def draw(self) -> int:
        """The draw of its `rules`."""
        return self.rules.draw

    @property
    def redeals(self) -> int | None:
        """The redeals of its `rules`."""
        return self.rules.redeals

    @property
    def _numbering(self) -> Numbering:
        return Numbering(self.rules, source=self.source)

    def to_dict(self) -> dict[str, Any]:
        """The first deal, their number, the rules and the share, as plain JSON data."""
        return {
            "start": self.deals.start,
            "deals": self.share.total,
            "draw": self.draw,
            "redeals": self.redeals,
            "winnable": self.share.winnable,
            "unwinnable": self.share.unwinnable,
            "certified": self.certified,
            "unknown": self.share.unknown,
            "interval": list(self.share.interval),
            "foundation_return": self.rules.foundation_return,
            "source": self.source,
        }

    def to_pandas(self) -> "pandas.DataFrame":
        """Read this survey's rows from its `output` file, in the order of their deal numbers."""
        if self.output is None:
            raise ValueError("a survey keeps its rows only in a file: give it output='NAME.csv'")
        return read_frame(self.output, self._numbering, self.deals)

    def describe(self, lang: str = "en") -> str:
        """The deals, the counts and the share, in "en" or "es". `str()` gives English."""
        report = word(
            "survey_report" if self.deals else "survey_empty_report",
            lang,
            first=self.deals.start,
            last=self.deals.stop - 1,
            rules=self._numbering,
            counts=counts_of(self.share),
            share=self.share,
        )
        return word("survey_certified", lang, report=report) if self.certified else report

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
    certify: bool = False,
    progress: bool | None = None,
) -> Survey:
    """Solve the random deals numbered 1 to `deals`, or those in a range, in constant memory.

    With `output`, a CSV row is appended to that file as each deal is finished, and the deals that
    it has decided are not solved again. A file from other rules raises `SurveyError`. With a
    `source`, such as "solvitaire", the numbers are that program's, and so are the rules that
    neither you nor the file give. With `certify`, each loss's certificate is checked and dropped.

    The other arguments are those of `solve_many`, except that a deal gets 100 million states if
    neither `timeout` nor `max_states` is given. Ctrl-C, or an error once solving has begun, carries
    the deals up to the last finished one as the exception's `survey`.

    >>> found = klondike.survey(10, draw=1, output="draw1.csv")
    >>> found.share.total, list(found.to_pandas().columns)
    (10, ['deal', 'draw', 'redeals', 'verdict', 'states'])
    """
    search = Search(limits_for_many(timeout, max_states, max_memory), certify=certify)
    plan = Plan.checked(workers, executor, progress)
    path = None if output is None else Path(output)
    source = None if source is None else check_source(source)
    rules = survey_rules(given_rules(rules, draw, redeals), source, path)
    numbering = Numbering(rules, source=source)
    run = _Run(_check_deals(deals, numbering), numbering, search, path)
    with SurveyFile(path, numbering, certify) if path else nullcontext() as file:
        if file is not None:
            run.resume(file)
        try:
            run.solve(plan, file)
        except (Exception, KeyboardInterrupt) as error:
            so_far = run.so_far()
            attach(error, "survey", so_far, worth_a_note=bool(so_far.deals))
            raise
    return run.so_far()


def survey_rules(given: Mapping[str, Any], source: str | None, output: Path | None) -> Rules:
    """A file of a source's deals states its own rules, which come before that program's."""
    if source and output and (row := first_row(output)) and row.source == source:
        given = {**row.rules.to_dict(), **given}
    return source_rules(source, given)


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


def _finding(deal: int, outcome: Outcome) -> Finding:
    return Finding(deal, outcome[0], outcome[2])


class _Run:
    """A survey in progress. It holds counts alone: rows go to the file."""

    def __init__(
        self, deals: range, numbering: Numbering, search: Search, path: Path | None
    ) -> None:
        self._deals, self._numbering, self._search = deals, numbering, search
        self._output = None if path is None else path.absolute()
        # The deals that have no row, as sorted runs, and those whose rows are not good enough.
        self._missing = [deals]
        self._again: list[int] = []
        self._counts: Counter[str] = Counter()
        self._reached = deals.start

    def resume(self, file: SurveyFile) -> None:
        for row in file.rows():
            if row.deal not in self._deals:
                continue
            if not remove_from_runs(self._missing, row.deal):
                raise file.fault("survey_twice", deal=row.deal)
            self._reached = max(self._reached, row.deal + 1)
            if self._is_settled(row):
                self._counts[row.verdict] += 1
            else:
                self._again.append(row.deal)
                file.expect_again(row.deal)

    def _is_settled(self, row: Row) -> bool:
        """Whether this survey's search could add nothing to the row."""
        if row.verdict == "unknown":
            budget = self._search.limits.max_states
            return budget is not None and budget <= (row.states or 0)
        return row.verdict == "winnable" or row.is_certified or not self._search.certify

    def solve(self, plan: Plan, file: SurveyFile | None) -> None:
        total, done = self._deals.stop - self._deals.start, self._counts.total()
        search, plan = self._search.shared_out(plan, total - done)
        job = partial(SolverChunk, search, self._numbering)
        # The deals that have proved hard come last, where they hold up no others.
        numbers = chain(*self._missing, sorted(self._again))
        progress = Progress(plan.progress, total, "deals", done)
        scheduler = Scheduler(job, numbers, _finding, plan, progress, in_order=False)
        try:
            with scheduler:
                while scheduler.advance():
                    with uninterrupted():
                        self._record(scheduler.ready, file)
        finally:
            with uninterrupted():
                self._record(scheduler.ready, file)
                if file is not None:
                    file.flush()

    def _record(self, ready: deque[Finding], file: SurveyFile | None) -> None:
        findings = list(ready)
        ready.clear()
        if findings:
            self._counts.update(finding.verdict for finding in findings)
            self._reached = max(self._reached, max(findings).deal + 1)
        if file is not None:
            file.add(findings)

    def so_far(self) -> Survey:
        """Unfinished deals among the finished are the hard ones: to skip them would be a bias."""
        won, lost = self._counts["winnable"], self._counts["unwinnable"]
        share = Share(won, lost, self._reached - self._deals.start - won - lost)
        deals = range(self._deals.start, self._reached)
        rules, source = self._numbering.rules, self._numbering.source
        return Survey(deals, rules, share, self._output, source, self._search.certify)


def remove_from_runs(runs: list[range], number: int) -> bool:
    """Take `number` out of the sorted `runs`. False means that it was not there."""
    index = bisect_right(runs, number, key=attrgetter("start")) - 1
    if index < 0 or number not in (run := runs[index]):
        return False
    runs[index : index + 1] = filter(None, [range(run.start, number), range(number + 1, run.stop)])
    return True
