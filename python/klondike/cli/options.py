"""What the commands share: the parser, their common options, and how they complain."""

import argparse
import errno
import io
import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

from klondike._native import Position
from klondike.arguments import (
    MAX_DRAW,
    MAX_REDEALS,
    MAX_U64,
    MAX_WORKERS,
    MIN_MEMORY,
    check_choice,
    check_integer,
    check_timeout,
)
from klondike.deals import KINDS, ORDERS, SOURCES, deal, source_rules
from klondike.errors import InvalidPosition, Refusal
from klondike.messages import LANGUAGES, Phrase, fold, joined, locale_lang, printable, word
from klondike.rules import NOT_GIVEN, Rules

if TYPE_CHECKING:
    from klondike.saves import Save

BAD_INPUT = 2
INTERRUPTED = 130
CERTIFICATE_START = "klondike-certificate"

_T = TypeVar("_T")
_SIZE = re.compile(r"(\d{1,9}(?:\.\d{1,9})?) ?([MG])(?:i?B)?", re.IGNORECASE)


def complain(message: str) -> None:
    # With nobody reading the errors, the results are still wanted.
    with suppress(OSError):
        print(f"klondike: {printable(message)}", file=sys.stderr, flush=True)


def is_closed_pipe(error: OSError) -> bool:
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


class _BadValue(argparse.ArgumentTypeError):
    def __init__(self, why: Phrase) -> None:
        super().__init__(why.describe())
        self.why = why


class _Formatter(argparse.HelpFormatter):
    def __init__(self, prog: str, usage: str) -> None:
        super().__init__(prog)
        self._usage = usage

    def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: str | None = None) -> None:
        super().add_usage(usage, actions, groups, self._usage if prefix is None else prefix)


class Parser(argparse.ArgumentParser):
    """Speaks the user's language. Refuses abbreviated options, which any new one could break."""

    def __init__(self, lang: str | None = None, **options: Any) -> None:
        self.lang = lang or locale_lang()
        formatter = partial(_Formatter, usage=self.word("cli_usage"))
        super().__init__(allow_abbrev=False, add_help=False, formatter_class=formatter, **options)
        self._positionals.title = self.word("cli_arguments")
        self._optionals.title = self.word("cli_options")
        self.add_argument("-h", "--help", action="help", help=self.word("cli_help"))
        self.add_argument(
            "--lang", type=choice(LANGUAGES), metavar="{en,es}", help=self.word("cli_lang")
        )
        # Output that scripts may read changes its language only when `--lang` says so.
        self.set_defaults(lang=self.lang, is_lang_given=lang is not None)

    def word(self, key: str, /, **details: object) -> str:
        return word(key, self.lang, **details)

    def error(self, message: str) -> NoReturn:
        """argparse has only English, so another language gets our own words or general ones."""
        if self.lang != "en":
            error = sys.exception()
            cause = error and error.__context__
            why = cause.why if isinstance(cause, _BadValue) else Phrase("cli_misused")
            message = why.describe(self.lang)
            if name := getattr(error, "argument_name", None):
                message = self.word("cli_argument", name=name) + message
        self.refuse(message)

    def refuse(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.format_usage()}{self.prog}: error: {printable(message)}\n")


def _option_type(parse: Callable[[str], _T], wanted: Phrase) -> Callable[[str], _T]:
    def parse_or_explain(text: str) -> _T:
        try:
            return parse(text)
        except ValueError:
            raise _BadValue(Phrase("cli_needs", {"wanted": wanted, "text": text[:40]})) from None

    return parse_or_explain


def _in_english(text: str) -> str:
    """The values of options are taken in Spanish too, whatever the language."""
    spanish, english = (word("cli_values", lang).split() for lang in ("es", "en"))
    return dict(zip(spanish, english, strict=True)).get(fold(text), text.lower())


def integer(low: int, high: int = MAX_U64) -> Callable[[str], int]:
    wanted = Phrase("cli_wanted_integer", {"low": low, "high": high})
    return _option_type(lambda text: check_integer("", int(text), low, high), wanted)


def choice(values: Sequence[str]) -> Callable[[str], str]:
    wanted = Phrase("cli_wanted_choice", {"choices": ", ".join(values)})
    return _option_type(
        lambda text: text if text in values else check_choice("", _in_english(text), values), wanted
    )


def _parse_redeals(text: str) -> int | None:
    if not text.isdigit() and _in_english(text) == "unlimited":
        return None
    return check_integer("", int(text), 0, MAX_REDEALS)


def _parse_size(text: str) -> int:
    match = _SIZE.fullmatch(text)
    size = int(float(match[1]) * (1 << 20 if match[2] in "mM" else 1 << 30)) if match else int(text)
    return check_integer("", size, MIN_MEMORY)


seconds = _option_type(lambda text: check_timeout(float(text)), Phrase("cli_wanted_seconds"))


def add_rules(parser: Parser) -> None:
    parser.set_defaults(draw=NOT_GIVEN, redeals=NOT_GIVEN, foundation_return=NOT_GIVEN)
    redeals = _option_type(_parse_redeals, Phrase("cli_wanted_redeals", {"high": MAX_REDEALS}))
    add, say = parser.add_argument, parser.word
    add("--draw", type=integer(1, MAX_DRAW), metavar="N", help=say("cli_draw"))
    add("--redeals", type=redeals, metavar="N", help=say("cli_redeals"))
    either = parser.add_mutually_exclusive_group().add_argument
    add = partial(either, dest="foundation_return", action="store_const")
    add("--no-return", const=False, help=say("cli_no_return"))
    add("--return", const=True, help=say("cli_return"))


def given_rules(args: argparse.Namespace) -> dict[str, Any]:
    """The fields of `Rules` that were typed."""
    values = {name: getattr(args, name) for name in ("draw", "redeals", "foundation_return")}
    return {name: value for name, value in values.items() if value is not NOT_GIVEN}


def rules(args: argparse.Namespace) -> Rules:
    """What was typed, and for the rest the rules of `--source`, or else ours."""
    return source_rules(getattr(args, "source", None), given_rules(args))


@lru_cache(64)
def rules_in_words(rules: Rules, lang: str) -> str:
    key = "cli_rules_unlimited" if rules.redeals is None else "cli_rules"
    return word(key, lang, rules=rules)


def add_kind(parser: Parser, default: str | None = "random") -> None:
    about = parser.word("cli_kind_or_random" if default else "cli_kind")
    parser.add_argument("--kind", type=choice(KINDS), default=default, metavar="KIND", help=about)


def add_source(parser: Parser) -> None:
    about = parser.word("cli_source", sources=", ".join(SOURCES))
    parser.add_argument("--source", type=choice(SOURCES), metavar="PROGRAM", help=about)


def add_order(parser: Parser) -> None:
    about = parser.word("cli_order", orders=", ".join(ORDERS))
    parser.add_argument("--order", type=choice(ORDERS), metavar="ORDER", help=about)


def add_search(parser: Parser) -> None:
    """The options that say where searches run, and what they may spend."""
    add = parser.add_argument_group(parser.word("cli_search")).add_argument
    size = _option_type(_parse_size, Phrase("cli_wanted_size"))
    add("--timeout", type=seconds, metavar="S", help=parser.word("cli_timeout"))
    add("--max-states", type=integer(0), metavar="N", help=parser.word("cli_max_states"))
    add("--max-memory", type=size, metavar="SIZE", help=parser.word("cli_max_memory"))
    add("--workers", type=integer(1, MAX_WORKERS), metavar="N", help=parser.word("cli_workers"))
    add("--scheduler", metavar="ADDRESS", help=parser.word("cli_scheduler"))


def deal_number(text: str) -> int | str:
    """Text stays text, because some programs number deals with names such as "ms123"."""
    try:
        return int(text)
    except ValueError:
        return text


def numbered_position(number: int | str, args: argparse.Namespace) -> Position:
    if args.source is None and isinstance(number, int) and not 0 <= number <= MAX_U64:
        raise Refusal(Phrase("cli_deal_range", {"high": MAX_U64}))
    try:
        return deal(number, kind=args.kind or "random", source=args.source, rules=rules(args))
    except TypeError:
        raise Refusal(Phrase("cli_deal_number", {"text": f"{number!r:.40}"})) from None


def open_input(name: str, lang: str) -> tuple[io.BufferedReader, str]:
    """The file, or standard input for "-", and what to call it."""
    if name != "-":
        return open(name, "rb"), name
    if sys.stdin.isatty():
        complain(word("cli_keyboard", lang))
    # Python aborts at exit if a thread is still waiting on `sys.stdin` itself.
    return open(sys.stdin.fileno(), "rb", closefd=False), word("cli_standard_input", lang)


def read_with(reader: Callable[..., _T], name: str, args: argparse.Namespace, is_text: bool) -> _T:
    """Read the one deal in a file, or in `name` itself if it `is_text`, and print any notices."""

    def notify(notice: Phrase) -> None:
        complain(notice.describe(args.lang))

    if is_text:
        return reader(name, given_rules(args), args.source, args.order, notify)
    file, name = open_input(name, args.lang)
    with file:
        try:
            return reader(file, given_rules(args), args.source, args.order, notify)
        except InvalidPosition as error:
            raise InvalidPosition(joined([name, error])) from None


def read_game(name: str, args: argparse.Namespace, is_text: bool = False) -> "Save":
    from klondike import formats

    return read_with(formats.read_game, name, args, is_text)
