"""The `klondike` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import importlib
import re
import sys
from collections.abc import Collection, Sequence

from klondike._native import __version__
from klondike.cli.parser import Parser, chosen_lang
from klondike.cli.streams import (
    BAD_INPUT,
    INTERRUPTED,
    complain,
    discard_unwritable_output,
    is_closed_pipe,
    prepare_streams,
    system_fault,
)
from klondike.errors import KlondikeError
from klondike.messages import locale_lang

COMMANDS = ("play", "companion", "solve", "advise", "analyze", "deal", "survey")


def build_parser(chosen: Collection[str], lang: str | None = None) -> Parser:
    """Only the `chosen` commands are imported and get their options, for a quick start."""
    parser = Parser(lang, prog="klondike")
    parser.description, parser.epilog = parser.word("cli_description"), parser.word("cli_epilog")
    version = f"klondike {__version__}"
    parser.add_argument(
        "--version", action="version", version=version, help=parser.word("cli_version")
    )
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name in COMMANDS:
        summary = parser.word(f"command_{name}")
        subparser = commands.add_parser(name, help=summary, description=summary, lang=lang)
        if name in chosen:
            command = importlib.import_module(f"klondike.cli.{name}")
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    return parser


def _parse(words: list[str], lang: str | None) -> argparse.Namespace:
    first = next((word for word in words if not re.fullmatch("--lang(=.*)?|e[ns]", word)), "-")
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        first, words = "play", ["play", *words]
    return build_parser([first], lang).parse_args(words)


def _follows_ctrl_c(error: BaseException) -> bool:
    earlier = error.__context__
    return earlier is not None and (
        isinstance(earlier, KeyboardInterrupt) or _follows_ctrl_c(earlier)
    )


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status: 0, 2 for bad input, or 130 after Ctrl-C."""
    words = list(sys.argv[1:] if argv is None else argv)
    lang = chosen_lang(words)
    try:
        prepare_streams()
        args = _parse(words, lang)
        status: int = args.run(args)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if is_closed_pipe(error):
            # Ctrl-C in a pipeline also ends the reader, before the last results reach it.
            return INTERRUPTED if _follows_ctrl_c(error) else 0
        complain(system_fault(error, lang or locale_lang()))
        return BAD_INPUT
    except KlondikeError as error:
        complain(error.describe(lang or locale_lang()))
        return BAD_INPUT
    except ValueError as error:
        complain(str(error))
        return BAD_INPUT
    finally:
        discard_unwritable_output()
