"""The short commands: `deal`, `advise`, `analyze` and `verify`."""

import argparse
import io
import json
import random
import warnings
from collections.abc import Iterator, Sequence
from typing import IO

import klondike
from klondike.arguments import is_position_line
from klondike.cli import options
from klondike.cli.options import BAD_INPUT, CERTIFICATE_START, complain
from klondike.errors import InvalidCertificate, Refusal
from klondike.formats import FORMATS, read_table, write
from klondike.formats.text import encoding_of
from klondike.messages import Phrase, word
from klondike.saves import Save

_LARGEST_CERTIFICATE = 1 << 30


def add_deal(parser: options.Parser) -> None:
    add, say = parser.add_argument, parser.word
    add("number", nargs="?", type=options.deal_number, metavar="NUMBER", help=say("deal_first"))
    add("--count", type=options.integer(1), default=1, metavar="N", help=say("deal_count"))
    about = say("deal_format", formats=", ".join(FORMATS))
    add("--format", type=options.choice(FORMATS), default="line", metavar="F", help=about)
    options.add_rules(parser)
    options.add_kind(parser)
    options.add_source(parser)


def run_deal(args: argparse.Namespace) -> int:
    numbers = _deal_numbers(args)
    if args.count > 1:
        # A range that runs past the last deal is refused before anything is printed.
        options.numbered_position(numbers[-1], args)
    if args.format != "line" and not options.rules(args).foundation_return:
        complain(word("write_no_return", args.lang, format=args.format))
    # That has now been said once, and in the user's language.
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        for index, number in enumerate(numbers):
            text = write(options.numbered_position(number, args), args.format)
            gap = "\n" if index and "\n" in text else ""
            print(f"{gap}{text}\n", end="")
    return 0


def _deal_numbers(args: argparse.Namespace) -> Sequence[int | str]:
    first = args.number
    if first is None:
        if args.source is not None:
            raise Refusal(Phrase("deal_source_needs_number"))
        first = random.randrange(1, 10**9)
        key = "deal_chosen" if args.count == 1 else "deal_chosen_many"
        complain(word(key, args.lang, number=first))
    if args.count == 1:
        return [first]
    if isinstance(first, str):
        raise Refusal(Phrase("deal_count_needs_number", {"text": first[:40]}))
    return range(first, first + args.count)


def _add_goal(parser: options.Parser) -> None:
    from klondike.advice import GOALS

    about = parser.word("cli_goal")
    parser.add_argument("--goal", type=options.choice(GOALS), metavar="GOAL", help=about)


def add_advise(parser: options.Parser) -> None:
    from klondike.advice import MAX_SAMPLES

    add, say = parser.add_argument, parser.word
    add("view", metavar="LINE|FILE", help=say("advise_view"))
    options.add_rules(parser)
    options.add_source(parser)
    options.add_order(parser)
    _add_goal(parser)
    add("--seed", type=options.integer(0), default=0, metavar="N", help=say("advise_seed"))
    add("--samples", type=options.integer(1, MAX_SAMPLES), metavar="N", help=say("advise_samples"))
    add("--timeout", type=options.seconds, metavar="S", help=say("advise_timeout"))
    add("--json", action="store_true", help=say("advise_json"))


def run_advise(args: argparse.Namespace) -> int:
    found = options.read_with(read_table, args.view, args, is_position_line(args.view))
    table: klondike.Position | klondike.View
    if isinstance(found, Save):
        # A game knows which cards its player has seen, and whether it is played for money.
        game = klondike.Game.from_save(found)
        table, goal, kind = game.view, args.goal or game.goal, game.kind
    else:
        table, goal, kind = found, args.goal or "win", None
    advice = klondike.advise(
        table, args.seed, goal=goal, kind=kind, samples=args.samples, timeout=args.timeout
    )
    if args.json:
        print(json.dumps(advice.to_dict()))
    elif advice.move is None:
        key = "advise_won" if table.is_won else "advise_resign" if goal == "win" else "advise_stop"
        print(word(key, args.lang, rules=options.rules_in_words(table.rules, args.lang)))
    else:
        print(_in_words(advice).describe(args.lang))
        for other in advice.alternatives:
            print(word("advise_or", args.lang, advice=_in_words(other)))
    return 0


def _in_words(advice: "klondike.Advice") -> Phrase:
    if advice.expected_cards is not None:
        return Phrase("advise_cards", {"plan": advice.plan, "cards": advice.expected_cards})
    return Phrase("advise_win", {"plan": advice.plan, "percent": round(100 * advice.win_chance)})


def add_analyze(parser: options.Parser) -> None:
    add, say = parser.add_argument, parser.word
    add("file", metavar="FILE", help=say("analyze_file"))
    _add_goal(parser)
    add("--all", action="store_true", help=say("analyze_all"))
    add("--timeout", type=options.seconds, metavar="S", help=say("analyze_timeout"))
    add("--json", action="store_true", help=say("analyze_json"))


def run_analyze(args: argparse.Namespace) -> int:
    analysis = klondike.Game.load(args.file).analyze(args.timeout, goal=args.goal)
    if args.json:
        print(json.dumps(analysis.to_dict()))
    else:
        print(analysis.describe(args.lang, every_move=args.all))
    return 0


def add_verify(parser: options.Parser) -> None:
    parser.add_argument("file", metavar="FILE", help=parser.word("verify_file"))


def run_verify(args: argparse.Namespace) -> int:
    file, name = options.open_input(args.file, args.lang)
    status = 0
    with file:
        encoding = encoding_of(file.peek()) or "utf_8"
        for first_line, text in _certificates(io.TextIOWrapper(file, encoding, "replace")):
            try:
                print(klondike.verify(text, first_line=first_line), flush=True)
            except InvalidCertificate as error:
                complain(f"{name}, {error.describe(args.lang)}")
                status = BAD_INPUT
    return status


def _certificates(file: IO[str]) -> Iterator[tuple[int, str]]:
    """Each one's first line number and text. The checker gets anything else too, to refuse."""
    first, text, has_content = 1, io.StringIO(), False
    for number, line in enumerate(iter(lambda: file.readline(1 << 20), ""), 1):
        if has_content and line.lstrip("\ufeff").startswith(CERTIFICATE_START):
            yield first, text.getvalue()
            first, text = number, io.StringIO()
        text.write(line)
        has_content = has_content or bool(line.strip("\ufeff \t\n"))
        if text.tell() > _LARGEST_CERTIFICATE:
            break
    yield first, text.getvalue()
