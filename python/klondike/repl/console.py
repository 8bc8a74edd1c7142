"""Reading and writing in a terminal, a pipe or a notebook, with the colours and symbols it has."""

import codecs
import contextlib
import importlib
import io
import locale
import os
import re
import shutil
import sys
import threading
from collections.abc import Callable, Iterator
from types import ModuleType

from klondike.cards import SUIT_SYMBOLS
from klondike.messages import without_accents
from klondike.repl.layout import lay_out

# A card has a background of its own, so that it reads alike on light and dark terminals.
STYLES = {
    "red": "1;38;5;160;48;5;255",
    "black": "38;5;16;48;5;255",
    "covered red": "38;5;124;48;5;250",
    "covered black": "38;5;16;48;5;250",
    "marked red": "1;38;5;160;48;5;228",
    "marked black": "38;5;16;48;5;228",
    "back": "4;38;5;153;48;5;25",
    "faint": "38;5;244",
    "strong": "1",
}
_ASCII = str.maketrans(
    {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()}
    | {"×": "#", "·": ".", "¿": "", "¡": "", "«": '"', "»": '"'}
)
_MARKUP = re.compile(r"`([^`]*)`|(?:10|[2-9AJQK])[♣♦♥♠]")
_QUIET_SECONDS = 0.3
_STD_OUTPUT_HANDLE = -11
_ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4


def _has_symbols() -> bool:
    encodings = [getattr(sys.stdout, "encoding", None) or "utf-8"]
    if os.name == "posix":
        # Under LC_ALL=C Python writes UTF-8 all the same, which the terminal may not read.
        encodings.append(locale.getencoding())
    return all(encoding.lower().startswith("utf") for encoding in encodings)


def _understands_escapes() -> bool:
    if os.environ.get("TERM") == "dumb":
        return False
    return sys.platform != "win32" or _turn_on_windows_escapes() or "TERM" in os.environ


def _turn_on_windows_escapes() -> bool:
    """Ask the console to obey escape sequences. One that is too old refuses."""
    import ctypes

    kernel = getattr(ctypes, "WinDLL")("kernel32")  # noqa: B009 (typed on Windows alone)
    kernel.GetStdHandle.restype = ctypes.c_void_p
    handle, mode = ctypes.c_void_p(kernel.GetStdHandle(_STD_OUTPUT_HANDLE)), ctypes.c_ulong()
    return bool(
        kernel.GetConsoleMode(handle, ctypes.pointer(mode))
        and kernel.SetConsoleMode(handle, mode.value | _ENABLE_VIRTUAL_TERMINAL_PROCESSING)
    )


def _detect_input_encoding() -> None:
    """Windows pipes UTF-16. In any encoding, a bad byte is to cost only its own line."""
    if not isinstance(sys.stdin, io.TextIOWrapper):
        return
    from klondike.formats.text import encoding_of

    peek = getattr(sys.stdin.buffer, "peek", None)
    # Refused if the program has already read from it.
    with contextlib.suppress(io.UnsupportedOperation):
        sys.stdin.reconfigure(errors="replace")
        head = peek(4)[:4] if peek else b""
        is_ascii = codecs.lookup(sys.stdin.encoding).name == "ascii"
        if encoding_of(head) != "utf-8" or head.startswith(codecs.BOM_UTF8) or is_ascii:
            sys.stdin.reconfigure(encoding=encoding_of(head), errors="replace")


class Console:
    """The standard streams as they are when the game starts."""

    def __init__(self, ascii_only: bool = False) -> None:
        notebook = type(sys.stdout).__module__.startswith("ipykernel")
        self._terminal = sys.stdout.isatty() and not notebook
        # A screen is redrawn after every line. Elsewhere the output is a transcript.
        self.is_screen = self._terminal and sys.stdin.isatty()
        self._shows_progress = notebook or sys.stderr.isatty()
        self.interactive = notebook or self.is_screen
        self.ascii_only = ascii_only or not (notebook or _has_symbols())
        capable = notebook or (self._terminal and _understands_escapes())
        self.colour = capable and not os.environ.get("NO_COLOR")
        self._has_read = False

    @property
    def size(self) -> os.terminal_size:
        """Asked anew each time, since a window can be resized."""
        columns, lines = shutil.get_terminal_size() if self._terminal else (80, 24)
        return os.terminal_size((max(min(columns, 100), 45), max(lines, 12)))

    def paint(self, text: str, style: str) -> str:
        return f"\x1b[{STYLES[style]}m{text}\x1b[0m" if self.colour else text

    def write(self, text: str) -> None:
        """Print text that is already laid out."""
        print(self._encodable(text), flush=True)

    def lines(self, message: str) -> list[str]:
        """A message, wrapped, with its cards coloured and its `commands` set off."""
        blocks = lay_out(message, self.size.columns - 1)
        marked = (self._mark_up(text, '"' * (prose and not self.colour)) for text, prose in blocks)
        return "\n".join(marked).split("\n")

    def clear(self) -> None:
        """Start at the top of the screen, so that the table keeps its place."""
        if self.colour and self.is_screen:
            print("\x1b[H\x1b[2J", end="")
        else:
            print()

    def read(self, prompt: str) -> str:
        """One line."""
        try:
            if not self._has_read and not self.interactive:
                # The prompt comes first: a program may wait for it before it writes.
                print(self._encodable(prompt), end="", flush=True)
                prompt, self._has_read = "", True
                _detect_input_encoding()
            return input(self._encodable(prompt)).lstrip("\ufeff")
        except UnicodeDecodeError:
            return "\N{REPLACEMENT CHARACTER}"
        except (EOFError, KeyboardInterrupt):
            print()
            raise

    @contextlib.contextmanager
    def completing(self, words: Callable[[str], list[str]]) -> Iterator[None]:
        """Turn on history, and let Tab offer `words(prefix)`, where there is readline."""
        readline = _import_readline() if self.is_screen else None
        if readline is None:
            yield
            return
        previous = readline.get_completer()
        readline.set_completer(lambda prefix, index: [*words(prefix), None][index])
        libedit = "libedit" in (readline.__doc__ or "")
        readline.parse_and_bind("bind ^I rl_complete" if libedit else "tab: complete")
        try:
            yield
        finally:
            readline.set_completer(previous)

    @contextlib.contextmanager
    def waiting(self, progress: Callable[[int], str]) -> Iterator[None]:
        """Show `progress(seconds)` to a person, once the work inside has taken a while."""
        if not self._shows_progress:
            yield
            return
        done = threading.Event()

        def tick() -> None:
            ticks, text = 0, ""
            with contextlib.suppress(OSError):
                while not done.wait(_QUIET_SECONDS):
                    ticks += 1
                    text = self._encodable(progress(int(ticks * _QUIET_SECONDS)))
                    print(f"\r{text}", end="", file=sys.stderr, flush=True)
                if text:
                    # Two more for the ^C that the terminal may have echoed.
                    print(f"\r{' ' * (len(text) + 2)}\r", end="", file=sys.stderr, flush=True)

        ticker = threading.Thread(target=tick, daemon=True)
        try:
            ticker.start()
            yield
        finally:
            done.set()
            if ticker.is_alive():
                ticker.join()

    def _mark_up(self, text: str, quote: str) -> str:
        def replace(match: re.Match[str]) -> str:
            if match[1] is not None:
                return quote + self.paint(match[1], "strong") + quote
            return self.paint(match[0], "red" if match[0][-1] in "♦♥" else "black")

        return _MARKUP.sub(replace, text)

    def _encodable(self, text: str) -> str:
        if not self.ascii_only:
            return text
        return without_accents(text.translate(_ASCII)).encode("ascii", "replace").decode()


def _import_readline() -> ModuleType | None:
    try:
        return importlib.import_module("readline")
    except ImportError:
        return None
