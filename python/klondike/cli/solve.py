"""`klondike solve`: a verdict for each position."""

import argparse
import sys
import time
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from klondike import _native
from klondike._native import Position
from klondike.arguments import MIN_MEMORY, Limits, check_max_memory
from klondike.batch.interrupts import uninterrupted
from klondike.batch.ordered import STREAM_WINDOW, Batch
from klondike.batch.plan import Plan
from klondike.cli import options
from klondike.cli.cluster import chosen_workers
from klondike.cli.streams import BAD_INPUT, complain
from klondike.cli.verdicts import Answers, JsonPrinter, Label, Labelled, TextPrinter
from klondike.errors import Refusal
from klondike.messages import Phrase
from klondike.search import Result, ShortestResult, most_home, shortest, solve

# For each question after the verdict, unless --timeout says otherwise.
_FURTHER_SECONDS = 10
# How long a pipe may stay silent after one position before more are assumed to be coming.
_PEEK_SECONDS = 0.25


def add_arguments(parser: options.Parser) -> None:
    add, say = parser.add_mutually_exclusive_group().add_argument, parser.word
    add("file", nargs="?", metavar="FILE", help=say("solve_file"))
    add("--deal", type=options.deal_number, metavar="N", help=say("solve_deal"))
    add("--position", metavar="LINE", help=say("solve_position"))
    options.add_rules(parser)
    options.add_kind(parser)
    options.add_source(parser)
    for flag in ("shortest", "explain", "most-home", "json"):
        summary = say(f"solve_{flag.replace('-', '_')}", seconds=_FURTHER_SECONDS)
        parser.add_argument(f"--{flag}", action="store_true", help=summary)
    options.add_search(parser)


def run(args: argparse.Namespace) -> int:
    given = options.given_rules(args)
    if args.deal is not None:
        position = options.numbered_position(args.deal, args)
        options.note_source_rules(args)
        _Job(args).solve([(("solve_label_deal", args.deal), position)])
        return 0
    if args.source is not None or args.kind != "random":
        raise Refusal(Phrase("solve_needs_deal"))
    # A numbered deal starts sooner without the readers.
    from klondike.cli.inputs import Inputs
    from klondike.formats.reading import read_one

    if args.position is not None:
        position = read_one(
            args.position, given, Position, lambda note: complain(note.describe(args.lang))
        )
        _Job(args).solve([(("solve_label_position", 1), position)])
        return 0
    with Inputs("-" if args.file is None else args.file, given, args.lang) as inputs:
        _Job(args).solve(inputs)
    return BAD_INPUT if inputs.faults else 0


def _peek(items: Iterator[Labelled | None]) -> tuple[list[Labelled], bool]:
    """The first one or two positions, and whether there is exactly one in all."""
    first: list[Labelled] = []
    deadline = float("inf")
    for item in items:
        if item is not None:
            first.append(item)
            deadline = time.monotonic() + _PEEK_SECONDS
        if len(first) == 2 or time.monotonic() > deadline:
            return first, False
    return first, bool(first)


class _Job:
    def __init__(self, args: argparse.Namespace) -> None:
        self._args = args
        self._printer = JsonPrinter() if args.json else TextPrinter(args)
        self._asks_more = args.shortest or args.explain or args.most_home
        self._tidy = args.shortest or not args.json
        self._labels: deque[Label] = deque()
        self._memory = check_max_memory(args.max_memory)

    def solve(self, labelled: Iterable[Labelled | None]) -> None:
        items = iter(labelled)
        first, is_single = _peek(items)
        if is_single and self._args.scheduler is None:
            self._solve_one(*first[0])
        else:
            self._solve_many(chain(first, items))

    def _solve_one(self, label: Label, position: Position) -> None:
        args = self._args
        # On one thread the line is repeatable, so more are used only when asked for.
        workers = args.workers or 1
        result = solve(
            position, args.timeout, args.max_states, max_memory=self._memory, workers=workers
        )
        if self._tidy and result.moves:
            result = replace(result, moves=_native.tidy(position, result.moves))
        self._labels.append(label)
        self._print(deque([result]))

    def _solve_many(self, items: Iterable[Labelled | None]) -> None:
        args = self._args
        if self._asks_more:
            # The further searches run beside the searches for later verdicts.
            self._memory = max(self._memory // 2, MIN_MEMORY)
        limits = Limits.checked(args.timeout, args.max_states, self._memory)
        # On a terminal the results are their own progress, and a bar would cut into them.
        progress = False if sys.stdout.isatty() else None
        with chosen_workers(args) as (workers, executor):
            plan = Plan.checked(workers, executor, limits, progress, tidy=self._tidy)
            batch = Batch(self._positions(items), None, plan, STREAM_WINDOW)
            try:
                with batch:
                    while batch.advance():
                        self._print(batch.ready)
            finally:
                self._print_as_found(batch.ready)

    def _positions(self, items: Iterable[Labelled | None]) -> Iterator[Position | None]:
        for item in items:
            if item is not None:
                self._labels.append(item[0])
            yield item and item[1]

    def _print(self, ready: deque[Result]) -> None:
        while self._asks_more and ready:
            self._print_with_answers(ready)
        self._print_as_found(ready)

    def _print_as_found(self, ready: deque[Result]) -> None:
        with uninterrupted():
            while ready:
                result = ready.popleft()
                self._printer.verdict(self._labels.popleft(), result)
                self._printer.rest(self._unanswered(result))
            sys.stdout.flush()

    def _unanswered(self, result: Result) -> Answers:
        if not self._args.shortest:
            return Answers(result)
        fields = result.position, result.verdict, result.moves, result.states, result.seconds
        return Answers(ShortestResult(*fields, lower_bound=0))

    def _print_with_answers(self, ready: deque[Result]) -> None:
        """Print the first result. If Ctrl-C ends a search, what is known so far is printed."""
        answers = None
        try:
            with uninterrupted():
                answers = self._unanswered(ready.popleft())
                self._printer.verdict(self._labels.popleft(), answers.result)
                sys.stdout.flush()
            self._answer(answers)
        finally:
            if answers is not None:
                self._printer.rest(answers)

    def _answer(self, answers: Answers) -> None:
        args, found = self._args, answers.result
        timeout = _FURTHER_SECONDS if args.timeout is None else args.timeout
        if args.shortest and found.moves:
            best = shortest(found.position, timeout, args.max_states, max_memory=self._memory)
            answers.result = replace(
                best,
                verdict=found.verdict,
                moves=min(best.moves or found.moves, found.moves, key=len),
                states=found.states + best.states,
                seconds=found.seconds + best.seconds,
            )
        if args.explain and found.verdict == "unwinnable":
            from klondike.analysis import explain_loss

            answers.explanation = explain_loss(found.position, timeout)
        if args.most_home:
            answers.most_home = most_home(
                found.position, timeout, max_states=args.max_states, max_memory=self._memory
            )
