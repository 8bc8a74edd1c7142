"""One table as one picture, or as text."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from klondike._native import Move, Position, View
from klondike.advice import Advice
from klondike.arguments import check_integer
from klondike.cards import UNSEEN, Card
from klondike.game import Game, Hint
from klondike.messages import check_lang
from klondike.plays import Play
from klondike.render.arrows import GOOD, Arrows, arrows_for
from klondike.render.scene import WIDTH, Marks, Table, drawn, framed, height_for, scene_of
from klondike.render.text import TextPiles
from klondike.values import public

Arrow: TypeAlias = Move | str | Play | Hint | Advice | None

_COLOUR = re.compile(r"#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}|[a-zA-Z]+")


@public
class Picture(str):
    """The text of an SVG file, all ASCII. A notebook shows it as the picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        # marimo takes only a plain `str`, which this gives.
        return str(self)

    def __repr__(self) -> str:
        return f"<SVG picture, {len(self):,} characters>"


def svg(
    subject: Table | Game | str,
    arrow: Arrow = None,
    *,
    arrows: Iterable[Arrow] | Mapping[Any, str] = (),
    marked: Iterable[str] | Mapping[Any, str] = (),
    size: int | None = None,
    lang: str = "en",
) -> str:
    """A position, a view or a game as SVG text, which a notebook shows as a picture.

    A position's face-down cards are named on their backs. A view or a game shows only what the
    player knows. `arrow` is a legal move, a play, a hint or advice, and `arrows` are several.
    `marked` cards stand out. A dictionary gives each arrow or card its colour. `size` is the width
    in pixels.

    >>> from pathlib import Path
    >>> picture = klondike.svg(klondike.deal(7), arrow="d", marked={"AH": "red"}, size=400)
    >>> Path("deal.svg").write_text(picture) == len(picture)
    True
    """
    table = _table_of(subject)
    size = WIDTH if size is None else check_integer("size", size, 1, 100_000)
    colours = {
        shown: colour
        for each, colour in [(arrow, GOOD), *_coloured("arrows", arrows)]
        if (shown := _move_or_play(each)) is not None
    }
    marks = {_seen_card(card, table): colour for card, colour in _coloured("marked", marked)}
    return Picture(table_svg(table, check_lang(lang), colours, marks, size))


def table_svg(
    table: Table, lang: str, arrows: Arrows, marks: Marks, size: int = WIDTH, as_one: bool = False
) -> str:
    """What `svg` draws, once its arguments are checked. `as_one` is that of `chip_corners`."""
    height = height_for([table])
    scene = scene_of(table, height, marks, lang, as_one) | arrows_for(table, height, arrows)
    markup = "".join(drawn(sprite, scene[sprite]) for sprite in sorted(scene))
    return framed(markup, height, f"Klondike: {table}", size)


def text_table(subject: Table | Game | str, *, lang: str = "en") -> str:
    """A position, a view or a game as the prompt draws it, without colour or hidden cards.

    >>> print(klondike.text_table("-/-/-/-/-/-/KC - - QCKDKHKS 1"))
    stock   waste (0)       foundations
    ...
    """
    table = _table_of(subject)
    piles = TextPiles(table.view if isinstance(table, Position) else table)
    rows = [*piles.top_rows(check_lang(lang)), "", *piles.column_rows()]
    return "\n".join(row.rstrip() for row in rows)


def _table_of(subject: object) -> Table:
    if isinstance(subject, str):
        return View(subject) if UNSEEN in subject else Position(subject)
    if isinstance(subject, Position | View):
        return subject
    if not isinstance(view := getattr(subject, "view", None), Position | View):
        given = type(subject).__name__
        raise TypeError(f"expected a Position, a View, a Game or a position line, not {given}")
    return view


def _move_or_play(arrow: Arrow) -> Move | Play | None:
    if isinstance(arrow, Hint | Advice):
        return arrow.move
    return arrow if arrow is None or isinstance(arrow, Play) else Move(arrow)


def _coloured(name: str, things: object) -> list[tuple[Any, str]]:
    """Each of `things` with its colour. Text holds several, between blanks."""
    if not isinstance(things, Iterable):
        raise TypeError(f"{name} must be a list or a dictionary, not {type(things).__name__}")
    if not isinstance(things, Mapping):
        return [(thing, GOOD) for thing in (things.split() if isinstance(things, str) else things)]
    for colour in things.values():
        if not isinstance(colour, str) or not _COLOUR.fullmatch(colour):
            raise ValueError(f"{name} takes colours such as 'red' or '#ff0000', not {colour!r}")
    return list(things.items())


def _seen_card(name: str, table: Table) -> Card:
    card = Card(name)
    piles = (*table.face_down, *table.face_up, table.stock, table.waste)
    if card == UNSEEN or not (
        any(card in pile for pile in piles)
        or any(top.suit == card.suit and top.rank >= card.rank for top in table.foundations)
    ):
        raise ValueError(f"{card} has not been seen in this view, so it cannot be marked")
    return card
