"""The options that several commands share."""

import argparse
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from klondike._native import Position
from klondike.advice import GOALS
from klondike.arguments import (
    MAX_DRAW,
    MAX_REDEALS,
    MAX_U64,
    MAX_WORKERS,
    MIN_MEMORY,
    check_integer,
    check_timeout,
)
from klondike.cli.parser import BadValue
from klondike.cli.parser import Parser as Parser
from klondike.cli.streams import complain
from klondike.deals import KINDS, deal
from klondike.errors import Refusal
from klondike.messages import Phrase, fold, word
from klondike.rules import NOT_GIVEN, STANDARD, Rules
from klondike.sources import SOURCES

_T = TypeVar("_T")
_SIZE = re.compile(r"(\d{1,9}(?:\.\d{1,9})?) ?([MG])(?:i?B)?", re.IGNORECASE)
# The values of options in Spanish, which are taken whatever the language.
_FROM_SPANISH = {
    "casa": "house",
    "doble": "double",
    "azar": "random",
    "ganar": "win",
    "cartas": "cards",
    "ilimitadas": "unlimited",
}


def _option_type(parse: Callable[[str], _T], wanted: Phrase) -> Callable[[str], _T]:
    def parse_or_explain(text: str) -> _T:
        try:
            return parse(text)
        except ValueError:
            raise BadValue(Phrase("cli_needs", {"wanted": wanted, "text": text[:40]})) from None

    return parse_or_explain


def integer(low: int, high: int = MAX_U64) -> Callable[[str], int]:
    wanted = Phrase("cli_wanted_integer", {"low": low, "high": high})
    return _option_type(lambda text: check_integer("", int(text), low, high), wanted)


def _in_english(text: str) -> str:
    return _FROM_SPANISH.get(fold(text), text.lower())


def _parse_redeals(text: str) -> int | None:
    return (
        None if _in_english(text) == "unlimited" else check_integer("", int(text), 0, MAX_REDEALS)
    )


def _parse_size(text: str) -> int:
    match = _SIZE.fullmatch(text)
    size = int(float(match[1]) * (1 << 20 if match[2] in "mM" else 1 << 30)) if match else int(text)
    return check_integer("", size, MIN_MEMORY)


seconds = _option_type(lambda text: check_timeout(float(text)), Phrase("cli_wanted_seconds"))


def add_rules(parser: Parser) -> None:
    parser.set_defaults(draw=NOT_GIVEN, redeals=NOT_GIVEN, foundation_return=NOT_GIVEN)
    parser.add_argument(
        "--draw", type=integer(1, MAX_DRAW), metavar="N", help=parser.word("cli_draw")
    )
    parser.add_argument(
        "--redeals",
        type=_option_type(_parse_redeals, Phrase("cli_wanted_redeals", {"high": MAX_REDEALS})),
        metavar="N",
        help=parser.word("cli_redeals"),
    )
    parser.add_argument(
        "--no-return",
        dest="foundation_return",
        action="store_false",
        default=NOT_GIVEN,
        help=parser.word("cli_no_return"),
    )


def given_rules(args: argparse.Namespace) -> dict[str, Any]:
    """The fields of `Rules` that were typed."""
    values = {name: getattr(args, name) for name in ("draw", "redeals", "foundation_return")}
    return {name: value for name, value in values.items() if value is not NOT_GIVEN}


def rules(args: argparse.Namespace, default: Rules = STANDARD) -> Rules:
    return replace(default, **given_rules(args))


def add_kind(parser: Parser, default: str | None = "random") -> None:
    parser.add_argument(
        "--kind",
        type=_in_english,
        choices=KINDS,
        default=default,
        metavar="KIND",
        help=parser.word("cli_kind_or_random" if default else "cli_kind"),
    )


def add_goal(parser: Parser, default: str | None = "win", about: str = "cli_goal") -> None:
    parser.add_argument(
        "--goal",
        type=_in_english,
        choices=GOALS,
        default=default,
        metavar="GOAL",
        help=parser.word(about),
    )


def add_source(parser: Parser) -> None:
    parser.add_argument(
        "--source",
        type=str.lower,
        choices=SOURCES,
        metavar="PROGRAM",
        help=parser.word("cli_source", sources=", ".join(SOURCES)),
    )


def note_source_rules(args: argparse.Namespace) -> None:
    """A source gives only the cards, and KPat's own rules can change the verdict."""
    chosen = rules(args)
    if args.source == "kpat" and chosen.draw == 3 and chosen.foundation_return:
        complain(word("cli_kpat_rules", args.lang))


def deal_number(text: str) -> int | str:
    """Text stays text, because some programs number deals with names such as "ms123"."""
    try:
        return int(text)
    except ValueError:
        return text


def numbered_position(number: int | str, args: argparse.Namespace) -> Position:
    if args.source is not None and args.kind != "random":
        raise Refusal(Phrase("cli_kind_with_source"))
    if args.source is None and isinstance(number, int) and not 0 <= number <= MAX_U64:
        raise Refusal(Phrase("cli_deal_range", {"high": MAX_U64}))
    try:
        return deal(number, kind=args.kind, source=args.source, rules=rules(args))
    except TypeError:
        raise Refusal(Phrase("cli_deal_number", {"text": f"{number!r:.40}"})) from None


def add_search(parser: Parser) -> None:
    """The options that say where searches run, and what they may spend."""
    add = parser.add_argument_group(parser.word("cli_search")).add_argument
    size = _option_type(_parse_size, Phrase("cli_wanted_size"))
    add("--timeout", type=seconds, metavar="S", help=parser.word("cli_timeout"))
    add("--max-states", type=integer(0), metavar="N", help=parser.word("cli_max_states"))
    add("--max-memory", type=size, metavar="SIZE", help=parser.word("cli_max_memory"))
    add("--workers", type=integer(1, MAX_WORKERS), metavar="N", help=parser.word("cli_workers"))
    add("--scheduler", metavar="ADDRESS", help=parser.word("cli_scheduler"))
