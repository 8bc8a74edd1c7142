"""An argument parser that speaks the user's language."""

import argparse
import re
import sys
from collections.abc import Sequence
from functools import partial
from typing import Any, NoReturn

from klondike.messages import LANGUAGES, Phrase, catalogue, locale_lang, printable, word

# argparse's own complaints. Their English wording in the catalogue is the pattern to find them by.
_COMPLAINTS = (
    "required",
    "unrecognized",
    "no_value",
    "no_flag_value",
    "conflict",
    "choice",
    "type",
)


def chosen_lang(words: Sequence[str]) -> str | None:
    """The last `--lang`, which is needed before there is a parser to read it."""
    found = re.findall(r"\0--lang[=\0](\w+)", "\0" + "\0".join(words))
    return next((lang for lang in reversed(found) if lang in LANGUAGES), None)


class BadValue(argparse.ArgumentTypeError):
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
    """Refuses abbreviated options, which any new option could break."""

    def __init__(self, lang: str | None = None, **options: Any) -> None:
        self.lang = lang or locale_lang()
        formatter = partial(_Formatter, usage=self.word("cli_usage"))
        super().__init__(allow_abbrev=False, add_help=False, formatter_class=formatter, **options)
        self._positionals.title = self.word("cli_arguments")
        self._optionals.title = self.word("cli_options")
        self.add_argument("-h", "--help", action="help", help=self.word("cli_help"))
        self.add_argument("--lang", choices=LANGUAGES, help=self.word("cli_lang"))
        # Output that scripts may read changes its language only when `--lang` says so.
        self.set_defaults(lang=self.lang, is_lang_given=lang is not None)

    def word(self, key: str, /, **details: object) -> str:
        return word(key, self.lang, **details)

    def error(self, message: str) -> NoReturn:
        place = ""
        if named := re.fullmatch(r"(?s)argument (\S+): (.*)", message):
            place, message = self.word("cli_argument", name=named[1]), named[2]
        # argparse keeps only the text of a type's error, but is still handling the error itself.
        if isinstance(cause := getattr(sys.exception(), "__context__", None), BadValue):
            message = cause.why.describe(self.lang)
        for name in _COMPLAINTS:
            pattern = re.escape(catalogue("en")[f"cli_{name}"])
            if found := re.fullmatch(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.*)", pattern), message):
                message = self.word(f"cli_{name}", **found.groupdict())
                break
        self.exit(2, f"{self.format_usage()}{self.prog}: error: {printable(place + message)}\n")
