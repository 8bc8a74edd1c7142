"""A move or a play as an arrow across the table. Points are complex numbers here."""

from collections.abc import Mapping
from typing import TypeAlias

from klondike._native import Move, Position
from klondike.cards import DRAW, Card, Pile
from klondike.errors import IllegalMove
from klondike.game.analysis import FAULTS, JudgedMove, as_play
from klondike.messages import Phrase
from klondike.plays import Play
from klondike.render import art
from klondike.render.scene import (
    Layer,
    Point,
    Scene,
    Sprite,
    Table,
    chip_corners,
    column_corner,
    foundation_corner,
    pile_corner,
    waste_corner,
)

GOOD = "#ffc42e"
BAD = "#ff5a4d"
PLAIN = "#dfe8e4"
LABEL_COLOURS = {"good": PLAIN, "inaccuracy": BAD, "mistake": BAD, "unlucky": "#6fc3ff"}

Arrows: TypeAlias = Mapping[Move, str] | Mapping[Play, str] | Mapping[Move | Play, str]

_CENTRE = complex(art.WIDTH / 2, art.HEIGHT / 2)
# Between the rank and the suit, on the edge that a covered card shows.
_EDGE = complex(art.WIDTH / 2, 15)


def entry_arrows(entry: JudgedMove) -> Arrows:
    """The move that was made, and in gold the play that was better."""
    arrows = {as_play(entry.position, [entry.move]): LABEL_COLOURS[entry.label]}
    if entry.label in FAULTS and entry.best.plan:
        arrows[as_play(entry.position, entry.best.plan)] = GOOD
    return arrows


def arrows_for(table: Table, height: int, colours: Arrows) -> Scene:
    """An arrow for each, in its colour, from where its card lies now. Raises `IllegalMove`."""
    return {_arrow(table, height, each, colour): (0, 0) for each, colour in colours.items()}


def _arrow(table: Table, height: int, shown: Move | Play, colour: str) -> Sprite:
    moves = shown.moves if isinstance(shown, Play) else (shown,)
    try:
        card = _card_of(table, shown)
    except IllegalMove as error:
        raise IllegalMove(Phrase("picture_illegal", {"move": moves, "cause": error})) from None
    if card is None:
        stock, waste = _centre(pile_corner(0)), _centre(pile_corner(1))
        tail, tip = (stock, waste) if table.stock else (waste, stock)
    else:
        tail, tip = _place_of(card, table, height), _top_of(moves[-1].target, card, table)
    # Dashes tell a bad move from a good one without colour.
    edge = 'stroke="#432"' + (' stroke-width="1.5" stroke-dasharray="4 4"' if colour == BAD else "")
    path = f'<path data-move="{moves[-1]}" d="{_outline(tail, tip)}" fill="{colour}" {edge}/>'
    return Sprite(Layer.ARROWS, (colour == BAD,), path)


def _card_of(table: Table, shown: Move | Play) -> Card | None:
    if not isinstance(shown, Play):
        cards = table.effect(shown).cards
        return None if shown == DRAW else cards[0]
    if isinstance(table, Position):
        return as_play(table, shown.moves).card
    # A view can vouch only for the first move: the rest may depend on unseen cards.
    table.effect(shown.moves[0])
    return shown.card


def _place_of(card: Card, table: Table, height: int) -> complex:
    for column, run in enumerate(table.face_up):
        if card in run:
            corner = column_corner(table, column, run.index(card))
            return complex(*corner) + (_CENTRE if card == run[-1] else _EDGE)
    if card in table.waste[-1:]:
        return _centre(waste_corner(table))
    if chip := dict(chip_corners(table, height)).get(card):
        return complex(*chip) + art.CHIP_WIDTH / 2
    is_home = any(top.suit == card.suit and top.rank >= card.rank for top in table.foundations)
    return _centre(foundation_corner(card.suit) if is_home else pile_corner(0))


def _top_of(pile: Pile, card: Card, table: Table) -> complex:
    """A little below its centre, so that no arrow ends where it starts."""
    if pile.column is None:
        return _centre(foundation_corner(card.suit)) + 2j
    return _centre(column_corner(table, pile.column, max(len(table.face_up[pile]) - 1, 0))) + 2j


def _centre(corner: Point) -> complex:
    return complex(*corner) + _CENTRE


def _outline(tail: complex, tip: complex) -> str:
    # It sags, to stay below the ranks and suits of the cards that it joins.
    bend = (tail + tip) / 2 + (tip - tail) * (0.14j if tip.real > tail.real else -0.14j)
    heading = (tip - bend) / abs(tip - bend)
    neck = tip - 22 * heading
    side = heading * 1j
    start = (bend - tail) / abs(bend - tail) * 1j
    return (
        f"M{_xy(tail + 3 * start)}Q{_xy(bend + 4 * side)} {_xy(neck + 5 * side)}"
        f"L{_xy(neck + 13 * side)} {_xy(tip)} {_xy(neck - 13 * side)} {_xy(neck - 5 * side)}"
        f"Q{_xy(bend - 4 * side)} {_xy(tail - 3 * start)}A3 3 0 0 0 {_xy(tail + 3 * start)}"
    )


def _xy(point: complex) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"
