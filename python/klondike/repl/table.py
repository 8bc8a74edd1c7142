"""The table with its title and its panel. It gives up blanks, then detail, to fit the screen."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from klondike._native import Move, View
from klondike.cards import DRAW, Effect
from klondike.render.text import STOCK, TALLEST, TextPiles
from klondike.repl.console import Console
from klondike.repl.layout import wrap

_WIDE_SCREEN = 80
# A column is never cut to fewer rows than this.
_SHORTEST = 9


def card_moved(effect: Effect) -> tuple[str, ...]:
    """The card to mark after a move: the head of a run, or the last one drawn."""
    return effect.cards[-1:] if effect.move == DRAW else effect.cards[:1]


def card_hinted(view: View, plan: Sequence[Move]) -> tuple[str, ...]:
    """What to mark for a plan: the stock if it starts there, or else its card."""
    return (STOCK,) if plan[0] == DRAW else card_moved(view.effect(plan[0]))


@dataclass(frozen=True)
class Display:
    """A view with what stands around it. `untold` cards are drawn as question marks."""

    view: View
    title: str
    panel: list[str]
    marked: Collection[str] = ()
    untold: Collection[str] = ()

    def lines(self, console: Console, lang: str, height: int = 24) -> list[str]:
        """At most `height` lines, if that can be done. A blank one ends them, room permitting."""
        width = console.size.columns
        is_wide = width >= _WIDE_SCREEN
        paint = console.paint if console.colour else None
        cards = TextPiles(self.view, 3 if is_wide else 1, paint, self.marked, self.untold)
        margin = " " * is_wide
        head = [console.paint(line, "strong") for line in wrap(self.title, width - 1)]
        if not is_wide:
            head += _packed(self.panel, width - 1)
        room = height - len(head) - 3
        columns = zip(self.view.face_down, self.view.face_up, strict=True)
        needed = max(
            max(bool(down) + len(up), min(len(down + up), _SHORTEST)) for down, up in columns
        )
        blank = [""] if needed + 3 <= room else []
        tallest = min(max(room - 3 * len(blank), _SHORTEST), TALLEST)
        rows = [*cards.top_rows(lang), *blank, *cards.column_rows(tallest)]
        if is_wide:
            beside = zip_longest(rows, self.panel, fillvalue="")
            rows = [f"{row or ' ' * 7 * cards.pitch} {note}" for row, note in beside]
        return [(margin + line).rstrip() for line in (*head, *blank, *rows, *blank)]


def _packed(notes: list[str], width: int) -> list[str]:
    """As many notes on each line as fit."""
    lines = notes[:1]
    for note in notes[1:]:
        joined = f"{lines[-1]}  {note}"
        lines[-1:] = [joined] if len(joined) <= width else [lines[-1], note]
    return lines
