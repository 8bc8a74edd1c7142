"""Standard streams that may be closed, piped or limited to ASCII, and the exit statuses."""

import codecs
import errno
import io
import os
import sys
from contextlib import suppress

from klondike.cards import SUIT_SYMBOLS
from klondike.messages import catalogue, printable, without_accents

BAD_INPUT = 2
INTERRUPTED = 130

_PLAIN = str.maketrans("".join(SUIT_SYMBOLS.values()) + "«»", "".join(SUIT_SYMBOLS) + '""', "¿¡")


def complain(message: str) -> None:
    # With nobody reading the errors, the results are still wanted.
    with suppress(OSError):
        print(f"klondike: {printable(message)}", file=sys.stderr, flush=True)


def system_fault(error: OSError, lang: str) -> str:
    key = f"cli_{errno.errorcode.get(error.errno or 0)}"
    cause = catalogue(lang).get(key) or error.strerror or str(error)
    return cause if error.filename is None else f"{error.filename}: {cause}"


def _in_ascii(error: UnicodeError) -> tuple[bytes, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = without_accents(error.object[error.start : error.end].translate(_PLAIN))
    return text.encode("ascii", "backslashreplace"), error.end


def prepare_streams() -> None:
    """Stand in for streams that were closed at the start, and respell what cannot be encoded."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        codecs.register_error("klondike", _in_ascii)
        sys.stdout.reconfigure(errors="klondike")


def is_closed_pipe(error: OSError) -> bool:
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def discard_unwritable_output() -> None:
    """Otherwise Python tries again as it exits, complains, and changes the exit status."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
