"""Reading and writing in a terminal, a pipe or a notebook."""

import contextlib
import io
import json
import locale
import os
import re
import sys
from collections.abc import Callable, Collection, Iterator
from itertools import groupby, zip_longest
from typing import Any, NamedTuple

from rich.columns import Columns
from rich.console import Console, RenderableType
from rich.segment import Segment
from rich.table import Column, Table
from rich.text import Text
from rich.theme import Theme

from klondike._native import View
from klondike.cards import SUIT_SYMBOLS
from klondike.messages import printable, without_accents
from klondike.render.text import TextPiles

# A card has a background of its own, so that it reads alike on light and dark terminals.
_STYLES = {
    "card.red": "bold color(160) on color(255)",
    "card.black": "color(16) on color(255)",
    "covered.red": "color(124) on color(250)",
    "covered.black": "color(16) on color(250)",
    "marked.red": "bold color(160) on color(228)",
    "marked.black": "color(16) on color(228)",
    "back": "underline color(153) on color(25)",
    "faint": "color(244)",
    "strong": "bold",
}
_ASCII = str.maketrans(
    {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()}
    | {"×": "#", "·": ".", "¿": "", "¡": "", "«": '"', "»": '"'}
)
_WIDE = 80


class Scene(NamedTuple):
    """A view with what stands around it. `untold` cards are drawn as question marks."""

    view: View
    title: str
    panel: list[str]
    marked: Collection[str] = ()
    untold: Collection[str] = ()


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # rich would end the program, which may be the user's own.
        raise BrokenPipeError


class Screen:
    """The standard streams. A terminal is redrawn after each line; a pipe gets a transcript."""

    def __init__(self, ascii_only: bool = False) -> None:
        is_notebook = Console().is_jupyter
        is_terminal = sys.stdout.isatty() and not is_notebook
        self.is_redrawn = is_terminal and sys.stdin.isatty()
        self.is_interactive = self.is_redrawn or is_notebook
        self._console = _Console(
            force_terminal=is_terminal or is_notebook,
            force_jupyter=False,
            color_system=None if os.environ.get("NO_COLOR") else "256" if is_notebook else "auto",
            width=None if is_terminal else _WIDE,
            theme=Theme(_STYLES),
        )
        self._has_colour = self._console.color_system is not None
        # Under LC_ALL=C Python writes UTF-8 all the same, which the terminal may not read.
        encodings = [self._console.encoding, locale.getencoding() if os.name == "posix" else "utf"]
        has_symbols = is_notebook or all(name.lower().startswith("utf") for name in encodings)
        self._ascii_only = ascii_only or not has_symbols
        self._knows_encoding = self.is_interactive or not isinstance(sys.stdin, io.TextIOWrapper)

    @property
    def is_wide(self) -> bool:
        return self._console.width >= _WIDE

    @property
    def height(self) -> int:
        """The rows above the prompt."""
        return max(self._console.height, 12) - 1

    @property
    def _width(self) -> int:
        return max(min(self._console.width, 100), 45) - 1

    def read(self, prompt: str) -> str:
        prompt = self._spelled(prompt)
        try:
            if not self._knows_encoding:
                # The prompt comes first: a program may wait for it before it writes.
                print(prompt, end="", flush=True)
                prompt, self._knows_encoding = "", True
                _decode_pipe()
            return input(prompt).lstrip("\ufeff")
        except UnicodeDecodeError:
            return "\N{REPLACEMENT CHARACTER}"
        except (EOFError, KeyboardInterrupt):
            print()
            raise

    def write(self, lines: list[Text]) -> None:
        if lines:
            self._console.print(Text("\n").join(lines), soft_wrap=True)

    def clear(self) -> None:
        """Start at the top of the screen, so that the table keeps its place."""
        if self._has_colour:
            self._console.clear()
        else:
            print()

    def verbatim(self, text: str) -> Text:
        return Text(self._spelled(printable(text)), overflow="ignore")

    def lay_out(self, *notes: str | Text | Table) -> list[Text]:
        """In a message, a line with tabs is a row of a list, and any other is a paragraph."""
        blocks: list[Text | Table] = []
        for note in notes:
            if not isinstance(note, str):
                blocks.append(note)
                continue
            for is_list, group in groupby(note.split("\n"), lambda line: "\t" in line):
                lines = list(group)
                blocks += [self._list(lines)] if is_list else map(self._paragraph, lines)
        return [line for block in blocks for line in self._rendered(block)]

    def _paragraph(self, line: str) -> Text | Table:
        if step := re.fullmatch(r"( *\d+\. )(.+)", line):
            hanging = Table.grid(Column(no_wrap=True))
            hanging.add_row(*map(self._marked_up, step.groups()))
            return hanging
        text = self._marked_up(line, quote="" if self._has_colour else '"')
        # A long file name stays in one piece.
        if max(map(len, text.plain.split()), default=0) > self._width:
            text.overflow = "ignore"
        return text

    def _list(self, lines: list[str]) -> Table:
        """A row holds a term and its meaning, or two such pairs, which a narrow screen parts."""
        rows = [line.split("\t") for line in lines]
        if not self.is_wide:
            rows = [row[first : first + 2] for first in (0, 2) for row in rows if row[first:]]
        table = Table.grid(padding=(0, 0, 0, 1 + self.is_wide), pad_edge=True)
        table.add_column(no_wrap=True)
        for row in rows:
            table.add_row(*map(self._marked_up, row))
        return table

    def _marked_up(self, line: str, quote: str = "") -> Text:
        """What stands between backticks is set off, and cards get their colours."""
        text = Text()
        for index, part in enumerate(printable(line).split("`")):
            text.append(f"{quote}{part}{quote}" if index % 2 else part, "strong" * (index % 2))
        text.highlight_regex("(?:10|[2-9AJQK])[♦♥]", "card.red")
        text.highlight_regex("(?:10|[2-9AJQK])[♣♠]", "card.black")
        return text

    def _rendered(self, block: RenderableType) -> list[Text]:
        segments = self._console.render(block, self._console.options.update_width(self._width))
        lines = [
            Text.assemble(*((self._spelled(text), style or "") for text, style, _ in line))
            for line in Segment.split_lines(segments)
        ]
        for line in lines:
            line.rstrip()
        return lines

    def draw(self, scene: Scene, lang: str, height: int = 24) -> list[Text]:
        """The table, with its panel beside it or, on a narrow screen, above."""
        paint = (lambda text, style: f"[{style}]{text}[/]") if self._has_colour else None
        piles = TextPiles(scene.view, 3 if self.is_wide else 1, paint, scene.marked, scene.untold)
        head = self._rendered(Text(" " * self.is_wide + scene.title, "strong"))
        if not self.is_wide:
            head += self._rendered(Columns(map(Text, scene.panel), padding=(0, 2)))
        blank, rows = piles.fitted(lang, height - len(head))
        if self.is_wide:
            beside = zip_longest(rows, scene.panel, fillvalue="")
            rows = [f" {row or ' ' * 7 * piles.pitch} {item}" for row, item in beside]
        as_text = Text.from_markup if paint else Text
        return head + [as_text(self._spelled(row.rstrip())) for row in (*blank, *rows, *blank)]

    @contextlib.contextmanager
    def waiting(self, message: str) -> Iterator[Callable[[str], None]]:
        """Show a spinner in a terminal. What it yields changes the message."""
        if not self.is_redrawn:
            yield lambda message: None
            return
        with self._console.status(self.verbatim(message), spinner="line") as status:
            yield lambda message: status.update(self.verbatim(message))

    @contextlib.contextmanager
    def completing(self, words: Callable[[str], list[str]]) -> Iterator[None]:
        """Turn on history, and let Tab offer `words(prefix)`, where there is readline."""
        with contextlib.ExitStack() as stack:
            with contextlib.suppress(ImportError):
                if self.is_redrawn:
                    import readline

                    stack.callback(readline.set_completer, readline.get_completer())
                    readline.set_completer(lambda prefix, index: [*words(prefix), None][index])
                    is_libedit = "libedit" in (readline.__doc__ or "")
                    readline.parse_and_bind(
                        "bind ^I rl_complete" if is_libedit else "tab: complete"
                    )
            yield

    def _spelled(self, text: str) -> str:
        if not self._ascii_only:
            return text
        return without_accents(text.translate(_ASCII)).encode("ascii", "replace").decode()


def _decode_pipe() -> None:
    """The first bytes show UTF-16. Nothing else is guessed, as a few commands are too little."""
    stdin: Any = sys.stdin
    # Refused if the program has already read from it.
    with contextlib.suppress(io.UnsupportedOperation, AttributeError):
        found = json.detect_encoding(stdin.buffer.peek(4))
        is_as_assumed = found == "utf-8" and stdin.encoding != "ascii"
        stdin.reconfigure(encoding=None if is_as_assumed else found, errors="replace")
