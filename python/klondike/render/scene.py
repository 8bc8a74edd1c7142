"""Where everything lies on the table."""

from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum, auto
from html import escape
from typing import NamedTuple, TypeAlias

from klondike._native import Position, View
from klondike.cards import SUITS, UNSEEN, Card
from klondike.messages import word
from klondike.render import art

Table: TypeAlias = Position | View
Point: TypeAlias = tuple[int, int]
# The colour of each card that is to stand out.
Marks: TypeAlias = Mapping[Card, str]

MARGIN = 16
_COLUMN_PITCH = art.WIDTH + 12
WIDTH = 2 * MARGIN + 6 * _COLUMN_PITCH + art.WIDTH
_COLUMN_TOP = MARGIN + art.HEIGHT + 30
_FACE_UP_PITCH = 28
_NAMED_PITCH = 20
_UNSEEN_PITCH = 10
_FAN_PITCH = 24
_TRAY_HEIGHT = 86


class Layer(IntEnum):
    FELT = auto()
    BACKS = auto()
    LETTERING = auto()
    CARDS = auto()
    ARROWS = auto()


class Sprite(NamedTuple):
    """A drawing that keeps its identity from one position to the next. Greater ones lie on top."""

    layer: Layer
    order: tuple[int, ...]
    markup: str
    card: str = ""


Scene: TypeAlias = dict[Sprite, Point]


def pile_corner(index: int) -> Point:
    """The top row has the stock at 0, the waste at 1 and the foundations at 3 to 6."""
    return MARGIN + index * _COLUMN_PITCH, MARGIN


def foundation_corner(suit: str) -> Point:
    return pile_corner(3 + SUITS.index(suit))


def fan_of(table: Table) -> tuple[Card, ...]:
    """The cards of the waste that are spread out. There is room for three, whatever the draw."""
    return table.waste[-min(table.draw, 3) :]


def waste_corner(table: Table) -> Point:
    x, y = pile_corner(1)
    return x + _FAN_PITCH * len(fan_of(table)[:-1]), y


def column_corner(table: Table, column: int, face_up: int) -> Point:
    """The place of the card that has `face_up` face-up cards below it."""
    hidden = sum(map(_back_pitch, table.face_down[column]))
    return pile_corner(column)[0], _COLUMN_TOP + hidden + _FACE_UP_PITCH * face_up


def height_for(tables: Iterable[Table]) -> int:
    """The height of a picture that has room for each of `tables`."""
    lowest = max(
        column_corner(table, column, max(len(cards) - 1, 0))[1]
        for table in tables
        for column, cards in enumerate(table.face_up)
    )
    return lowest + art.HEIGHT + 10 + _TRAY_HEIGHT


def scene_of(table: Table, height: int, marks: Marks, lang: str, as_one: bool = False) -> Scene:
    """Everything that `table` knows: a face-down card is named unless it is unseen."""
    corners = chip_corners(table, height, as_one)
    scene = {Sprite(Layer.FELT, (), _felt(height)): (0, 0)}
    scene.update([*_top_row(table, marks), *_columns(table, marks), *_chips(corners, marks)])
    scene.update(_captions(table, height - _TRAY_HEIGHT, lang))
    if as_one and table.waste and table.stock:
        divider = Sprite(Layer.ARROWS, (), '<path d="M-1 20v54" stroke="#fff" stroke-width="3"/>')
        scene[divider] = corners[len(table.waste)][1][0], height - _TRAY_HEIGHT
    return scene


def _back_pitch(card: str) -> int:
    return _UNSEEN_PITCH if card == UNSEEN else _NAMED_PITCH


def _mark(card: Card, marks: Marks, on_chip: bool = False) -> str:
    if card not in marks:
        return ""
    return f'<g data-marked="{card}">{art.mark(marks[card], on_chip)}</g>'


def _face(card: Card, marks: Marks) -> Sprite:
    return Sprite(Layer.CARDS, (-card.rank,), art.face(card) + _mark(card, marks), card)


def label(text: str, anchor: str) -> str:
    return f'<text text-anchor="{anchor}" fill="#cfe6dc">{_ascii(text)}</text>'


def _ascii(text: str) -> str:
    return escape(text).encode("ascii", "xmlcharrefreplace").decode()


def _felt(height: int) -> str:
    tray = f'x="7" y="{height - _TRAY_HEIGHT}" width="{WIDTH - 14}" height="{_TRAY_HEIGHT - 7}"'
    parts = [
        f'<rect width="{WIDTH}" height="{height}" rx="12" fill="#1e6650"/>',
        f'<rect {tray} rx="8" fill="#164e3d"/>',
        placed(art.slot(), pile_corner(0)),
        placed(art.slot(), pile_corner(1)),
        *(placed(art.slot(suit), foundation_corner(suit)) for suit in SUITS),
    ]
    for column in range(7):
        x = pile_corner(column)[0]
        parts.append(placed(art.slot(), (x, _COLUMN_TOP)))
        parts.append(placed(label(f"{column + 1}", "middle"), (x + 40, _COLUMN_TOP - 8)))
    return "".join(parts)


def _top_row(table: Table, marks: Marks) -> Iterator[tuple[Sprite, Point]]:
    if table.stock:
        yield Sprite(Layer.BACKS, (), art.back() + art.back_pattern()), pile_corner(0)
    elif table.waste:
        yield Sprite(Layer.BACKS, (), art.redeal_sign(table.redeals != 0)), pile_corner(0)
    x, y = pile_corner(1)
    for place, card in enumerate(fan_of(table)[:-1]):
        corner = x + _FAN_PITCH * place, y
        yield Sprite(Layer.BACKS, (place,), art.blank()), corner
        if card != UNSEEN:
            yield Sprite(Layer.LETTERING, (), art.side_index(card)), corner
    if table.waste:
        yield _face(table.waste[-1], marks), waste_corner(table)
    for top in table.foundations:
        # A marked card may lie deeper in the foundation.
        home = [marks[card] for card in marks if card.suit == top.suit and card.rank <= top.rank]
        yield _face(top, {top: home[0]} if home else {}), foundation_corner(top.suit)


def _columns(table: Table, marks: Marks) -> Iterator[tuple[Sprite, Point]]:
    for column, (face_down, face_up) in enumerate(zip(table.face_down, table.face_up, strict=True)):
        x, y = pile_corner(column)[0], _COLUMN_TOP
        for card in face_down:
            index = "" if card == UNSEEN else _mark(card, marks) + art.back_index(card)
            yield Sprite(Layer.BACKS, (x, y), art.back() + index), (x, y)
            y += _back_pitch(card)
        for place, card in enumerate(face_up):
            yield _face(card, marks), (x, y + _FACE_UP_PITCH * place)


def chip_corners(table: Table, height: int, as_one: bool = False) -> list[tuple[Card, Point]]:
    """The waste and the stock, spread out in draws. The card that a draw puts in play is raised.

    `as_one` groups them as the next pass will draw them, the waste first.
    """
    gap = min(3 * table.draw, 10)

    def offset(place: int) -> int:
        return art.CHIP_WIDTH * place + gap * (place // table.draw)

    stock_left = WIDTH - MARGIN - art.CHIP_WIDTH - offset(len(table.stock) - 1)
    rows = [(MARGIN, table.waste), (stock_left, table.stock)]
    corners = []
    for left, cards in [(MARGIN, table.waste + table.stock)] if as_one else rows:
        for place, card in enumerate(cards):
            comes_up = (place + 1) % table.draw == 0 or place + 1 == len(cards)
            top = height - _TRAY_HEIGHT + (24 if comes_up else 31)
            corners.append((card, (left + offset(place), top)))
    return corners


def _chips(corners: list[tuple[Card, Point]], marks: Marks) -> Iterator[tuple[Sprite, Point]]:
    for card, corner in corners:
        # A mark is wider than its chip, so it lies over the next one.
        order = corner if card == UNSEEN else (card in marks,)
        yield Sprite(Layer.CARDS, order, art.chip(card) + _mark(card, marks, on_chip=True)), corner


def _captions(table: Table, top: int, lang: str) -> Iterator[tuple[Sprite, Point]]:
    for text, anchor, x in (
        (word("picture_waste", lang, count=len(table.waste)), "start", MARGIN),
        (word("picture_rules", lang, rules=table.rules).capitalize(), "middle", WIDTH // 2),
        (word("picture_stock", lang, count=len(table.stock)), "end", WIDTH - MARGIN),
    ):
        yield Sprite(Layer.LETTERING, (), label(text, anchor)), (x, top + 17)


def placed(markup: str, corner: Point, attributes: str = "") -> str:
    return f'<g transform="translate({corner[0]} {corner[1]})"{attributes}>{markup}</g>'


def drawn(sprite: Sprite, corner: Point, attributes: str = "") -> str:
    name = f' data-card="{sprite.card}"' if sprite.card else ""
    return placed(sprite.markup, corner, name + attributes)


def framed(markup: str, height: int, description: str, size: int = WIDTH) -> str:
    """An SVG file, `size` pixels wide."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{size}" '
        # With `height:auto`, cairosvg draws nothing.
        f'height="{max(round(height * size / WIDTH), 1)}" style="max-width:100%;block-size:auto" '
        f'role="img" aria-label="{_ascii(description)}" font-family="system-ui,sans-serif" '
        f'font-size="12" stroke-linecap="round" stroke-linejoin="round">{markup}</svg>'
    )
