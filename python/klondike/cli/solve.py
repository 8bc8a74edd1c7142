"""`klondike solve`: reads positions as they arrive, solves them, and prints each verdict."""

import argparse
import json
import os
import queue
import sys
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from itertools import chain
from typing import IO, TYPE_CHECKING, Self, TypeAlias

from klondike._native import Move, Position, line_text
from klondike.arguments import MIN_MEMORY, Limits, check_max_memory
from klondike.cli import options
from klondike.cli.cluster import chosen_workers
from klondike.cli.options import BAD_INPUT, CERTIFICATE_START, complain
from klondike.errors import InvalidPosition, Refusal
from klondike.messages import Phrase, catalogue, keys, word
from klondike.scheduler import STREAM_WINDOW, Plan, uninterrupted
from klondike.search import MostHome, Result, ShortestResult, most_home, shortest, solve

if TYPE_CHECKING:
    from klondike.analysis import Explanation

# For each question after the verdict, unless --timeout says otherwise.
_FURTHER_SECONDS = 10
# How long a pipe may stay silent after one position before more are assumed to be coming.
_PEEK_SECONDS = 0.25
_READ_AHEAD = 4096
_WAIT_SECONDS = 0.02
# Of errors, and again of notices.
_MOST_SHOWN = 40

# The key of the words that tell the user which position is meant, and their number.
_Label: TypeAlias = tuple[str, int | str]
_Labelled: TypeAlias = tuple[_Label, Position]
_Record: TypeAlias = tuple[int, Position | InvalidPosition | Phrase]


def add_solve(parser: options.Parser) -> None:
    add, say = parser.add_mutually_exclusive_group().add_argument, parser.word
    add("file", nargs="?", metavar="FILE", help=say("solve_file"))
    add("--deal", type=options.deal_number, metavar="N", help=say("solve_deal"))
    add("--position", metavar="LINE", help=say("solve_position"))
    options.add_rules(parser)
    options.add_kind(parser)
    options.add_source(parser)
    options.add_order(parser)
    for flag in ("shortest", "explain", "most-home", "json", "certify"):
        summary = say(f"solve_{flag.replace('-', '_')}", seconds=_FURTHER_SECONDS)
        parser.add_argument(f"--{flag}", action="store_true", help=summary)
    parser.add_argument("--certificates", metavar="FILE", help=say("solve_certificates"))
    options.add_search(parser)


def run_solve(args: argparse.Namespace) -> int:
    if args.deal is not None:
        _solve(
            [(("solve_label_deal", args.deal), options.numbered_position(args.deal, args))], args
        )
    elif args.kind != "random":
        raise Refusal(Phrase("solve_needs_deal"))
    elif args.position is not None:
        from klondike.formats import read_game

        position = options.read_input(read_game, args.position, args).position
        _solve([(("solve_label_position", 1), position)], args)
    else:
        with _Inputs(args) as inputs:
            _solve(inputs, args)
        return BAD_INPUT if inputs.faults else 0
    return 0


def _solve(labelled: Iterable[_Labelled | None], args: argparse.Namespace) -> None:
    items = iter(labelled)
    first, is_single = _peek(items)
    if not first:
        return
    with _open_certificates(args.certificates) as certificates:
        job = _Job(args, certificates)
        if is_single and args.scheduler is None:
            job.solve_one(*first[0])
        else:
            job.solve_many(chain(first, items))


def _open_certificates(name: str | None) -> AbstractContextManager[IO[str] | None]:
    """Only other certificates are replaced, so a slip of the hand costs no file of deals."""
    if name is None:
        return nullcontext()
    if os.path.isfile(name):
        with open(name, encoding="utf-8-sig", errors="replace") as file:
            if file.read(len(CERTIFICATE_START)) not in ("", CERTIFICATE_START):
                raise Refusal(Phrase("solve_not_certificates", {"name": name}))
    return open(name, "w", encoding="utf-8", newline="\n")


def _peek(items: Iterator[_Labelled | None]) -> tuple[list[_Labelled], bool]:
    """The first one or two positions, and whether there is exactly one in all."""
    first: list[_Labelled] = []
    deadline = float("inf")
    for item in items:
        if item is not None:
            first.append(item)
            deadline = time.monotonic() + _PEEK_SECONDS
        if len(first) == 2 or time.monotonic() > deadline:
            return first, False
    return first, bool(first)


class _Inputs:
    """Iterating gives each position, and None whenever the next has yet to arrive.

    A thread does the reading, so that a program that waits for one verdict before it writes the
    next position gets that verdict. Bad deals are reported, counted in `faults`, and skipped.
    """

    def __init__(self, args: argparse.Namespace) -> None:
        name = "-" if args.file is None else args.file
        if options.is_line(name):
            raise Refusal(Phrase("solve_line_as_file"))
        self._file, self._name = options.open_input(name, args.lang)
        self._args, self._lang = args, args.lang
        self._counts = {"errors": 0, "notices": 0}
        # Ctrl-C can break the lock of a bounded `Queue`, so `_read` keeps to the bound itself.
        self._entries: queue.SimpleQueue[_Record | Exception | None] = queue.SimpleQueue()
        self._is_closed = False

    @property
    def faults(self) -> int:
        return self._counts["errors"]

    def __enter__(self) -> Self:
        threading.Thread(target=self._read, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._is_closed = True
        for what, count in self._counts.items():
            if count > _MOST_SHOWN:
                complain(word(f"solve_all_{what}", self._lang, name=self._name, count=count))

    def _read(self) -> None:
        args = self._args
        try:
            # A numbered deal starts sooner without the readers.
            from klondike.formats.reading import positions

            with self._file:
                for entry in positions(
                    self._file, options.given_rules(args), args.source, args.order
                ):
                    self._entries.put(entry)
                    while self._entries.qsize() >= _READ_AHEAD and not self._is_closed:
                        time.sleep(_WAIT_SECONDS)
                    if self._is_closed:
                        return
        except Exception as error:
            self._entries.put(error)
        self._entries.put(None)

    def __iter__(self) -> Iterator[_Labelled | None]:
        is_empty = True
        for entry in self._arrivals():
            if entry is None:
                yield None
            elif isinstance(entry[1], Position):
                is_empty = False
                yield ("solve_label_line", entry[0]), entry[1]
            else:
                self._report(entry[0], entry[1])
        if is_empty and not self.faults:
            raise InvalidPosition(Phrase("solve_no_deal", {"name": self._name}))

    def _report(self, line: int, message: InvalidPosition | Phrase) -> None:
        what = "notices" if isinstance(message, Phrase) else "errors"
        self._counts[what] += 1
        if self._counts[what] <= _MOST_SHOWN:
            complain(f"{self._name}, {word('read_at_line', self._lang, line=line, what=message)}")
        elif self._counts[what] == _MOST_SHOWN + 1:
            complain(word(f"solve_more_{what}", self._lang, name=self._name))

    def _arrivals(self) -> Iterator[_Record | None]:
        """The first None after an arrival comes at once, and later ones after a short wait."""
        is_starved = False
        while True:
            try:
                entry = self._entries.get(is_starved, _WAIT_SECONDS)
            except queue.Empty:
                is_starved = True
                yield None
                continue
            if entry is None:
                return
            if isinstance(entry, Exception):
                raise entry
            is_starved = False
            yield entry


@dataclass(slots=True)
class _Answers:
    """A verdict, and whatever else was asked and has been found."""

    result: Result
    explanation: "Explanation | None" = None
    most_home: MostHome | None = None


class _TextPrinter:
    """A result is printed in two steps, so that a verdict need not wait for further searches."""

    def __init__(self, args: argparse.Namespace) -> None:
        self._lang = args.lang if args.is_lang_given or args.explain else "en"

    def _say(self, key: str, **details: object) -> None:
        # These messages have plain fields only, and `word` would take longer than most searches.
        sys.stdout.write(catalogue(self._lang)[key].format(**details))

    def _say_line(self, moves: tuple[Move, ...]) -> None:
        if moves:
            sys.stdout.write(
                f": {line_text(moves) if self._lang == 'en' else keys(moves, self._lang)}"
            )

    def verdict(self, label: _Label, result: Result) -> None:
        self._say(
            label[0],
            number=label[1],
            rules=options.rules_in_words(result.position.rules, self._lang),
        )
        self._say("solve_certified" if result.certificate else f"solve_{result.verdict}")

    def rest(self, answers: _Answers) -> None:
        result = answers.result
        if result.verdict == "unknown":
            self._say("solve_states", count=result.states)
        if length := len(result.moves):
            self._say("solve_one_move" if length == 1 else "solve_moves", count=length)
            if isinstance(result, ShortestResult) and result.lower_bound:
                key = "solve_proven_shortest" if result.proven_shortest else "solve_lower_bound"
                self._say(key, count=result.lower_bound)
            self._say_line(result.moves)
        if answers.explanation:
            sys.stdout.write(f"\n  {answers.explanation.describe(self._lang)}")
        if (best := answers.most_home) and result.verdict != "winnable":
            self._say("solve_proven_home" if best.proven else "solve_found_home", count=best.cards)
            self._say_line(best.moves)
        sys.stdout.write("\n")


class _JsonPrinter:
    def __init__(self, with_certificates: bool) -> None:
        self._with_certificates = with_certificates

    def verdict(self, label: _Label, result: Result) -> None:
        """An object is printed whole."""

    def rest(self, answers: _Answers) -> None:
        record = answers.result.to_dict()
        if not self._with_certificates:
            del record["certificate"]
        if answers.explanation:
            record["explanation"] = answers.explanation.to_dict()
        if answers.most_home:
            record["most_home"] = answers.most_home.to_dict()
        sys.stdout.write(f"{json.dumps(record)}\n")


class _Job:
    def __init__(self, args: argparse.Namespace, certificates: IO[str] | None) -> None:
        self._args, self._certificates = args, certificates
        self._printer = _JsonPrinter(args.certify) if args.json else _TextPrinter(args)
        self._certify = args.certify or certificates is not None
        self._asks_more = args.shortest or args.explain or args.most_home
        self._tidy = args.shortest or not args.json
        self._labels: deque[_Label] = deque()
        self._memory = check_max_memory(args.max_memory)

    def solve_one(self, label: _Label, position: Position) -> None:
        args = self._args
        # On one thread the line is repeatable, so more are used only when asked for.
        workers = args.workers or 1
        result = solve(
            position,
            args.timeout,
            args.max_states,
            max_memory=self._memory,
            workers=workers,
            certify=self._certify,
        )
        if self._tidy and result.moves:
            result = replace(result, moves=result.tidied())
        self._labels.append(label)
        self._print(deque([result]))

    def solve_many(self, items: Iterable[_Labelled | None]) -> None:
        from klondike.batch.solving import Search, open_batch

        args = self._args
        if self._asks_more:
            # The further searches run beside the searches for later verdicts.
            self._memory = max(self._memory // 2, MIN_MEMORY)
        limits = Limits.checked(args.timeout, args.max_states, self._memory)
        # On a terminal the results are their own progress, and a bar would cut into them.
        progress = False if sys.stdout.isatty() else None
        with chosen_workers(args) as (workers, executor):
            plan = Plan.checked(workers, executor, progress)
            search = Search(limits, tidy=self._tidy, certify=self._certify)
            batch = open_batch(self._positions(items), plan, search, window=STREAM_WINDOW)
            try:
                with batch:
                    while batch.advance():
                        self._print(batch.ready)
            finally:
                self._print_as_found(batch.ready)

    def _positions(self, items: Iterable[_Labelled | None]) -> Iterator[Position | None]:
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
                self._printer.rest(self._print_verdict(ready.popleft()))
            sys.stdout.flush()

    def _print_verdict(self, result: Result) -> _Answers:
        if result.certificate and self._certificates:
            self._certificates.write(result.certificate)
            self._certificates.flush()
        self._printer.verdict(self._labels.popleft(), result)
        if not self._args.shortest:
            return _Answers(result)
        fields = result.position, result.verdict, result.moves, result.states, result.seconds
        return _Answers(ShortestResult(*fields, lower_bound=0, certificate=result.certificate))

    def _print_with_answers(self, ready: deque[Result]) -> None:
        """Print the first result. If Ctrl-C ends a search, what is known so far is printed."""
        answers = None
        try:
            with uninterrupted():
                answers = self._print_verdict(ready.popleft())
                sys.stdout.flush()
            self._answer(answers)
        finally:
            if answers is not None:
                self._printer.rest(answers)

    def _answer(self, answers: _Answers) -> None:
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
