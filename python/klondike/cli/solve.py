"""`klondike solve`: solves positions, and prints each verdict as soon as it is known."""

import argparse
import json
import os
import sys
import textwrap
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from typing import Any, TypeAlias

from klondike._native import Move, Position, line_text
from klondike.arguments import MIN_MEMORY, Limits, check_max_memory, is_position_line
from klondike.batch.scheduler import STREAM_WINDOW, Plan, uninterrupted
from klondike.cli import options
from klondike.cli.cluster import chosen_workers
from klondike.cli.options import BAD_INPUT, CERTIFICATE_START
from klondike.errors import Refusal
from klondike.messages import Phrase, catalogue, keys
from klondike.search import Result, ShortestResult, most_home, shortest, solve

# For each question after the verdict, unless --timeout says otherwise.
_FURTHER_SECONDS = 10
# How long a pipe may stay silent after one position before more are assumed to be coming.
_PEEK_SECONDS = 0.25

# The number of a line or of a deal, and its position. None stands for "nothing yet".
_Item: TypeAlias = tuple[int | str, Position] | None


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
        _solve([(args.deal, options.numbered_position(args.deal, args))], "deal", args)
        return 0
    if args.kind != "random":
        raise Refusal(Phrase("solve_needs_deal"))
    if args.position is not None:
        game = options.read_game(args.position, args, is_text=True)
        _solve([(1, game.position)], "position", args)
        return 0
    if is_position_line(args.file or ""):
        raise Refusal(Phrase("solve_line_as_file"))
    # A numbered deal starts sooner without the readers.
    from klondike.cli.inputs import Inputs

    with Inputs(args) as inputs:
        _solve(inputs, "line", args)
    return BAD_INPUT if inputs.counts["errors"] else 0


def _solve(numbered: Iterable[_Item], label: str, args: argparse.Namespace) -> None:
    items = iter(numbered)
    first, is_single = _peek(items)
    if first:
        with _certificate_writer(args.certificates) as keep:
            job = _Job(args, label, keep)
            if is_single and args.scheduler is None:
                job.solve_one(*first[0])
            else:
                job.solve_many(chain(first, items))


def _peek(items: Iterator[_Item]) -> tuple[list[tuple[int | str, Position]], bool]:
    """The first one or two positions, and whether there is exactly one in all."""
    first = []
    deadline = float("inf")
    for item in items:
        if item is not None:
            first.append(item)
            deadline = time.monotonic() + _PEEK_SECONDS
        if len(first) == 2 or time.monotonic() > deadline:
            return first, False
    return first, bool(first)


@contextmanager
def _certificate_writer(name: str | None) -> Iterator[Callable[[str], None] | None]:
    """Only other certificates are replaced, so a slip of the hand costs no file of deals."""
    if name is None:
        yield None
        return
    if os.path.isfile(name):
        with open(name, encoding="utf-8-sig", errors="replace") as old:
            if old.read(len(CERTIFICATE_START)) not in ("", CERTIFICATE_START):
                raise Refusal(Phrase("solve_not_certificates", {"name": name}))

    def write(text: str) -> None:
        rest = memoryview(text.encode())
        try:
            while rest:
                rest = rest[file.write(rest) :]
        except OSError as error:
            error.filename = name
            raise

    # With no buffer, a full disk is met in `write`, and not once more on closing.
    with open(name, "wb", buffering=0) as file:
        yield write


class _Job:
    """A result is printed in two steps, so that its verdict need not wait for further searches."""

    def __init__(
        self, args: argparse.Namespace, label: str, keep: Callable[[str], None] | None
    ) -> None:
        self._args, self._label, self._keep_certificate = args, label, keep
        self._lang = args.lang if args.is_lang_given or args.explain else "en"
        self._certify = args.certify or keep is not None
        self._asks_more = args.shortest or args.explain or args.most_home
        self._tidy = args.shortest or not args.json
        self._numbers: deque[int | str] = deque()
        self._memory = check_max_memory(args.max_memory)

    def solve_one(self, number: int | str, position: Position) -> None:
        args = self._args
        budget = {"timeout": args.timeout, "max_states": args.max_states}
        result = solve(position, **budget, max_memory=self._memory, certify=self._certify)
        self._numbers.append(number)
        self._print(deque([replace(result, moves=result.tidied()) if self._tidy else result]))

    def solve_many(self, items: Iterable[_Item]) -> None:
        from klondike.batch.solving import Search, open_batch

        args = self._args
        if self._asks_more:
            # The further searches run beside the searches for later verdicts.
            self._memory = max(self._memory // 2, MIN_MEMORY)
        limits = Limits.checked(args.timeout, args.max_states, self._memory)
        search = Search(limits, tidy=self._tidy, certify=self._certify)
        with chosen_workers(args) as (workers, executor):
            # On a terminal the results are their own progress, and a bar would cut into them.
            plan = Plan.checked(workers, executor, False if sys.stdout.isatty() else None)
            batch = open_batch(self._positions(items), plan, search, window=STREAM_WINDOW)
            try:
                with batch:
                    while batch.advance():
                        self._print(batch.ready)
            finally:
                self._asks_more = False
                self._print(batch.ready)

    def _positions(self, items: Iterable[_Item]) -> Iterator[Position | None]:
        for item in items:
            if item is not None:
                self._numbers.append(item[0])
            yield item and item[1]

    def _print(self, ready: deque[Result]) -> None:
        """If Ctrl-C ends a further search, what is known so far is printed."""
        while self._asks_more and ready:
            answers: dict[str, Any] = {}
            try:
                with uninterrupted():
                    answers["result"] = self._print_verdict(ready.popleft())
                    sys.stdout.flush()
                self._search_further(answers)
            finally:
                if answers:
                    self._print_rest(**answers)
        with uninterrupted():
            while ready:
                self._print_rest(self._print_verdict(ready.popleft()))
            sys.stdout.flush()

    def _search_further(self, answers: dict[str, Any]) -> None:
        args, found = self._args, answers["result"]
        timeout = _FURTHER_SECONDS if args.timeout is None else args.timeout
        budget = {"timeout": timeout, "max_states": args.max_states, "max_memory": self._memory}
        if args.shortest and found.moves:
            best = shortest(found.position, **budget)
            answers["result"] = replace(
                found,
                moves=min(best.moves or found.moves, found.moves, key=len),
                lower_bound=best.lower_bound,
                states=found.states + best.states,
                seconds=found.seconds + best.seconds,
            )
        if args.explain and found.verdict == "unwinnable":
            from klondike.analysis import explain_loss

            answers["explanation"] = explain_loss(found.position, timeout)
        if args.most_home:
            answers["most_home"] = most_home(found.position, **budget)

    def _print_verdict(self, result: Result) -> Result:
        number = self._numbers.popleft()
        if result.certificate and self._keep_certificate:
            self._keep_certificate(result.certificate)
        if not self._args.json:
            rules = options.rules_in_words(result.position.rules, self._lang)
            self._say(f"label_{self._label}", number=number, rules=rules)
            self._say("certified" if result.certificate else result.verdict)
        if not self._args.shortest:
            return result
        fields = result.position, result.verdict, result.moves, result.states, result.seconds
        return ShortestResult(*fields, lower_bound=0, certificate=result.certificate)

    def _print_rest(self, result: Result, **answers: Any) -> None:
        if self._args.json:
            record = result.to_dict() | {key: answer.to_dict() for key, answer in answers.items()}
            if not self._certify:
                del record["certificate"]
            sys.stdout.write(f"{json.dumps(record)}\n")
            return
        if result.verdict == "unknown":
            self._say("states", count=result.states)
        if length := len(result.moves):
            self._say("one_move" if length == 1 else "moves", count=length)
            if isinstance(result, ShortestResult) and result.lower_bound:
                key = "proven_shortest" if result.proven_shortest else "lower_bound"
                self._say(key, count=result.lower_bound)
            self._say_line(result.moves)
        if explanation := answers.get("explanation"):
            sys.stdout.write("\n" + textwrap.indent(explanation.describe(self._lang), "  "))
        if (best := answers.get("most_home")) and result.verdict != "winnable":
            self._say("proven_home" if best.proven else "found_home", count=best.cards)
            self._say_line(best.moves)
        sys.stdout.write("\n")

    def _say(self, key: str, **details: object) -> None:
        # These messages have plain fields only, and `word` would take longer than most searches.
        sys.stdout.write(catalogue(self._lang)[f"solve_{key}"].format(**details))

    def _say_line(self, moves: tuple[Move, ...]) -> None:
        if moves:
            line = line_text(moves) if self._lang == "en" else keys(moves, self._lang)
            sys.stdout.write(f": {line}")
