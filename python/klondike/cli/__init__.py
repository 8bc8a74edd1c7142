"""The `klondike` command. A subcommand NAME is the functions `add_NAME` and `run_NAME`."""

import argparse
import codecs
import errno
import io
import os
import sys
from collections.abc import Sequence
from types import ModuleType

from klondike._native import __version__
from klondike.cards import SUIT_SYMBOLS
from klondike.cli.options import BAD_INPUT, INTERRUPTED, Parser, complain, is_closed_pipe
from klondike.errors import KlondikeError
from klondike.messages import LANGUAGES, catalogue, locale_lang, without_accents

COMMANDS = ("play", "companion", "solve", "advise", "analyze", "deal", "survey", "verify")

_PLAIN = str.maketrans("".join(SUIT_SYMBOLS.values()) + "«»", "".join(SUIT_SYMBOLS) + '""', "¿¡")


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status: 0, 2 for bad input, or 130 after Ctrl-C."""
    words = list(sys.argv[1:] if argv is None else argv)
    lang = locale_lang()
    try:
        _prepare_streams()
        args = _parse(words)
        lang = args.lang
        status: int = args.run(args)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if is_closed_pipe(error):
            # Ctrl-C in a pipeline also ends the reader, before the last results reach it.
            return INTERRUPTED if _follows_ctrl_c(error) else 0
        complain(_system_fault(error, lang))
        return BAD_INPUT
    except KlondikeError as error:
        complain(error.describe(lang))
        return BAD_INPUT
    except ValueError as error:
        complain(str(error))
        return BAD_INPUT
    finally:
        _discard_unwritable_output()


def _parse(words: list[str]) -> argparse.Namespace:
    # The language and the command are needed before there is a parser to read them.
    early = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    early.add_argument("--lang", nargs="?", type=str.lower)
    known, rest = early.parse_known_args(words)
    lang = known.lang if known.lang in LANGUAGES else None
    command = rest[0] if rest else "-"
    if command.startswith("-") and command not in ("-h", "--help", "--version"):
        command, words = "play", ["play", *words]
    parser = _parser_for(command, lang)
    if command not in COMMANDS and not command.startswith("-"):
        parser.refuse(parser.word("cli_no_command", text=command[:40], names=", ".join(COMMANDS)))
    args, unknown = parser.parse_known_args(words)
    if unknown:
        parser.refuse(parser.word("cli_unrecognized", text=" ".join(unknown)))
    return args


def _parser_for(command: str, lang: str | None) -> Parser:
    """Only this command is imported and gets its options, for a quick start."""
    parser = Parser(lang, prog="klondike")
    parser.description, parser.epilog = parser.word("cli_description"), parser.word("cli_epilog")
    version, about = f"klondike {__version__}", parser.word("cli_version")
    parser.add_argument("--version", action="version", version=version, help=about)
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name in COMMANDS:
        summary = parser.word(f"command_{name}")
        subparser = commands.add_parser(name, help=summary, description=summary, lang=lang)
        if name == command:
            module = _module_of(name)
            getattr(module, f"add_{name}")(subparser)
            subparser.set_defaults(run=getattr(module, f"run_{name}"))
    return parser


def _module_of(command: str) -> ModuleType:
    match command:
        case "play" | "companion":
            from klondike.cli import play

            return play
        case "solve":
            from klondike.cli import solve

            return solve
        case "survey":
            from klondike.cli import survey

            return survey
    from klondike.cli import commands

    return commands


def _follows_ctrl_c(error: BaseException) -> bool:
    earlier = error.__context__
    return earlier is not None and (
        isinstance(earlier, KeyboardInterrupt) or _follows_ctrl_c(earlier)
    )


def _system_fault(error: OSError, lang: str) -> str:
    key = f"cli_{errno.errorcode.get(error.errno or 0)}"
    cause = catalogue(lang).get(key) or error.strerror or str(error)
    return cause if error.filename is None else f"{error.filename}: {cause}"


def _in_ascii(error: UnicodeError) -> tuple[bytes, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = without_accents(error.object[error.start : error.end].translate(_PLAIN))
    return text.encode("ascii", "backslashreplace"), error.end


def _prepare_streams() -> None:
    """Stand in for streams that were closed at the start, and respell what cannot be encoded."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        codecs.register_error("klondike", _in_ascii)
        sys.stdout.reconfigure(errors="klondike")


def _discard_unwritable_output() -> None:
    """Otherwise Python tries again as it exits, complains, and changes the exit status."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
