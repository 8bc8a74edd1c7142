"""A move as an arrow across the table. Points are complex numbers here."""

from collections.abc import Mapping

from klondike._native import Move
from klondike.cards import Effect, Pile
from klondike.errors import IllegalMove
from klondike.messages import Phrase
from klondike.render import art
from klondike.render.scene import (
    Layer,
    Point,
    Scene,
    Sprite,
    Table,
    column_corner,
    foundation_corner,
    pile_corner,
    waste_corner,
)

GOOD = "#ffc42e"
BAD = "#ff5a4d"

_CENTRE = complex(art.WIDTH / 2, art.HEIGHT / 2)
# Between the rank and the suit, on the edge that a covered card shows.
_EDGE = complex(art.WIDTH / 2, 15)


def arrows_for(table: Table, colours: Mapping[Move, str]) -> Scene:
    """An arrow for each move, in its colour. Raises `IllegalMove`."""
    return {_arrow(table, move, colour): (0, 0) for move, colour in colours.items()}


def _arrow(table: Table, move: Move, colour: str) -> Sprite:
    try:
        tail, tip = _ends(table, table.effect(move))
    except IllegalMove as error:
        raise IllegalMove(Phrase("picture_illegal", {"move": move, "cause": error})) from None
    # It sags, to stay below the ranks and suits of the cards that it joins.
    bend = (tail + tip) / 2 + (tip - tail) * (0.14j if tip.real > tail.real else -0.14j)
    heading = (tip - bend) / abs(tip - bend)
    neck = tip - 22 * heading
    side = heading * 1j
    start = (bend - tail) / abs(bend - tail) * 1j
    outline = (
        f"M{_xy(tail + 3 * start)}Q{_xy(bend + 4 * side)} {_xy(neck + 5 * side)}"
        f"L{_xy(neck + 13 * side)} {_xy(tip)} {_xy(neck - 13 * side)} {_xy(neck - 5 * side)}"
        f"Q{_xy(bend - 4 * side)} {_xy(tail - 3 * start)}A3 3 0 0 0 {_xy(tail + 3 * start)}"
    )
    # Dashes tell a bad move from a good one without colour.
    edge = (
        'stroke="#fff" stroke-width="1.5" stroke-dasharray="3 4"'
        if colour == BAD
        else 'stroke="#432"'
    )
    markup = f'<path data-move="{move}" d="{outline}" fill="{colour}" {edge}/>'
    return Sprite(Layer.ARROWS, (colour == BAD,), markup)


def _xy(point: complex) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"


def _centre(corner: Point) -> complex:
    return complex(*corner) + _CENTRE


def _ends(table: Table, effect: Effect) -> tuple[complex, complex]:
    source, target = effect.move.source, effect.move.target
    if source == Pile.STOCK:
        stock, waste = _centre(pile_corner(0)), _centre(pile_corner(1))
        return (waste, stock) if effect.is_redeal else (stock, waste)
    card, carried = effect.cards[0], len(effect.cards)
    if source.column is not None:
        corner = column_corner(table, source.column, len(table.face_up[source]) - carried)
        tail = complex(*corner) + (_CENTRE if carried == 1 else _EDGE)
    else:
        tail = _centre(foundation_corner(card.suit) if source.suit else waste_corner(table))
    if target.column is None:
        return tail, _centre(foundation_corner(card.suit))
    top = max(len(table.face_up[target]) - 1, 0)
    return tail, _centre(column_corner(table, target.column, top))
