"""The cards as SVG, each with its top left corner at the origin. No font is used.

Colours have no alpha digits, which cairosvg cannot read.
"""

from collections.abc import Iterable

from klondike.cards import UNSEEN

WIDTH, HEIGHT = 80, 112
CHIP_WIDTH, CHIP_HEIGHT = 22, 38

# Rectangles, left open for their paint.
_CARD = f'<rect width="{WIDTH}" height="{HEIGHT}" rx="7"'
_CHIP = f'<rect width="{CHIP_WIDTH}" height="{CHIP_HEIGHT}" rx="4"'
_INNER = f'<rect x="1" y="1" width="{WIDTH - 2}" height="{HEIGHT - 2}" rx="6"'

_PAPER = "#fffdf6"
_GOLD = "#dba943"
_BLUE = "#27437f"
_PALE_BLUE = "#8fa8dc"
_SKIN = "#f8dcbc"
_INKS = {"C": "#1d2333", "D": "#c8243b", "H": "#c8243b", "S": "#1d2333"}
_INKS_ON_BLUE = {"C": "#dde6fa", "D": "#ff9ea6", "H": "#ff9ea6", "S": "#dde6fa"}

# Outlines about 40 units across, relative to their centres.
_SUITS = {
    "C": "m-7 20q5-4 5-12a9.5 9.5 0 1 1-4-13 9.5 9.5 0 1 1 12 0 9.5 9.5 0 1 1-4 13q0 8 5 12z",
    "D": "m0-21q7 12 16 21-9 9-16 21-7-12-16-21 9-9 16-21z",
    "H": "m0 20c-4-8-19-16-19-29 0-12 16-14 19-2 3-12 19-10 19 2 0 13-15 21-19 29z",
    "S": "m0-21c4 8 18 14 18 25 0 10-12 12-16 4q0 8 5 12h-14q5-4 5-12"
    "c-4 8-16 6-16-4 0-11 14-17 18-25z",
}
# Pen strokes in a box of 10 by 15.
_RANKS = {
    "A": "m-.5 15 5.5-15 5.5 15m-9.2-4.3h7.4",
    "2": "m.5 4c0-5.5 9-5.5 9 0 0 4-9 6-9 11h9.5",
    "3": "m1 0h8l-5 6c8-1 7.5 9 .5 9q-3 0-4.3-2.3",
    "4": "m7.7 15v-15l-8 10.7h11",
    "5": "m9 0h-7.3l-.7 6.5c10-4 11.5 8.5 3.5 8.5q-2.8 0-4.2-2",
    "6": "m7.5 0q-7 2-7.2 10.3a4.7 4.7 0 1 0 0-.1",
    "7": "m0 0h10q-5.5 7-6.5 15",
    "8": "m5 6.8a3.9 3.4 0 1 1 .1 0 4.7 4.1 0 1 1-.2 0z",
    "9": "m2.5 15q7-2 7.2-10.3a4.7 4.7 0 1 0 0 .1",
    "T": "m-3 2 2.5-2v15m9-15c-6 0-6 15 0 15s6-15 0-15",
    "J": "m8 0v11c0 5.5-7.5 5.5-7.5 0",
    "Q": "m5 0c-7.7 0-7.7 15 0 15s7.7-15 0-15m.5 10.5 5.5 5.5",
    "K": "m.5 0v15m9-15-9 9m3.2-3.2 6.3 9.2",
}

# For each number card, the heights of its pips in the outer files and in the middle one, from 0
# at the top to 6 at the bottom.
_PIPS = {
    "2": ("", "06"),
    "3": ("", "036"),
    "4": ("06", ""),
    "5": ("06", "3"),
    "6": ("036", ""),
    "7": ("036", "1"),
    "8": ("036", "15"),
    "9": ("0246", "3"),
    "T": ("0246", "15"),
}


def _shape(outline: str, fill: str) -> str:
    return f'<path d="{outline}" fill="{fill}"/>'


def _stroke(line: str, ink: str, width: float = 1) -> str:
    return f'<path d="{line}" fill="none" stroke="{ink}" stroke-width="{width}"/>'


def _pips(suit: str, ink: str, scale: float, centres: Iterable[tuple[float, float]]) -> str:
    outline = "".join(f"M{x / scale:.0f} {y / scale:.0f}{_SUITS[suit]}" for x, y in centres)
    return f'<path d="{outline}" fill="{ink}" transform="scale({scale})"/>'


def _rank(rank: str, ink: str, x: float, y: float, scale: float = 1) -> str:
    glyph = _stroke(f"M{x / scale:.0f} {y / scale:.0f}{_RANKS[rank]}", ink, 2.3)
    return glyph if scale == 1 else glyph.replace("/>", f' transform="scale({scale})"/>')


def _faint(markup: str, opacity: float) -> str:
    return f'<g opacity="{opacity}">{markup}</g>'


def blank(fill: str = _PAPER) -> str:
    # The translucent edge is the shadow that parts a card from the one below it.
    return f'{_CARD} fill="{fill}" stroke="#000" stroke-opacity=".27"/>'


def face(card: str) -> str:
    rank, suit = card[0], card[1]
    ink = _INKS[suit]
    if rank == "A":
        ring = f'<circle cx="40" cy="66" r="29" fill="none" stroke="{_GOLD}"'
        middle = f'{ring}/>{ring} stroke-width="3" stroke-dasharray="0 11.388"/>'
        middle += _pips(suit, ink, 1, [(40, 66)])
    elif rank in _PIPS:
        outer, inner = _PIPS[rank]
        files = ((21, outer), (40, inner), (59, outer))
        centres = [(x, 41 + 9.3 * int(height)) for x, heights in files for height in heights]
        scale = 0.5 if len(centres) <= 6 else 0.42 if len(centres) <= 8 else 0.38
        middle = _pips(suit, ink, scale, centres)
    else:
        middle = _court(rank, suit)
    index = _rank(rank, ink, 11 if rank == "T" else 9, 7) + _pips(suit, ink, 0.42, [(66, 14.5)])
    return blank() + index + middle


def bold_face(card: str) -> str:
    """A face that can be read on a phone."""
    rank, suit = card[0], card[1]
    ink = _INKS[suit]
    index = _rank(rank, ink, 13 if rank == "T" else 9, 8, 1.6) + _pips(suit, ink, 0.66, [(61, 20)])
    if rank in "JQK":
        middle = f'<g transform="translate(4.8 15) scale(.88)">{_court(rank, suit)}</g>'
    else:
        middle = _pips(suit, ink, 1.25, [(40, 74)])
    return blank() + index + middle


def _court(rank: str, suit: str) -> str:
    robe, hair = (_INKS[suit], "#6b4226") if suit in "DH" else (_BLUE, "#b9772e")
    panel = f'<rect x="8" y="29" width="64" height="75" rx="4" fill="#f7ecd0" stroke="{_GOLD}"/>'
    body = _shape("M13 103.5c0-17 10-23 27-25 17 2 27 8 27 25z", robe)
    body += _stroke("M27 83q-4 9-3 20m29-20q4 9 3 20", _GOLD, 2)
    head = _shape("M30 53h20v9c0 16-20 16-20 0z", _SKIN)
    if rank == "K":
        behind = _shape("M29 53c-4 8-5 16-3 21h28c2-5 1-13-3-21z", "#c9c5bd")
        front = _shape("M30 63q4 6 10 2 6 4 10-2c1 12-4 18-10 23-6-5-11-11-10-23z", "#e9e6df")
        front += _stroke("M37.5 70h5", "#8a8378")
        front += _shape("M28 54l-4-17 9 8 7-12 7 12 9-8-4 17z", _GOLD)
        front += _stroke("M34 50h0m6 0h0m6 0h0", robe, 3)
    elif rank == "Q":
        behind = _shape("M40 45c-17 0-12 19-18 31q5 7 18 5 13 2 18-5c-6-12-1-31-18-31z", hair)
        behind += _shape("M36 70h8v7l4 3q-8 9-16 0l4-3z", _SKIN)
        front = _shape("M29 61q9-3 11-8 2 5 11 8v-11h-22z", hair)
        front += _shape("M30 50l-3-11 8 5 5-8 5 8 8-5-3 11q-10-3-20 0z", _GOLD)
        front += _stroke("M27 38h0m13-3h0m13 3h0", robe, 3.5)
        front += _stroke("M38 68.5q2 1.5 4 0", _INKS["H"], 1.6)
    else:
        behind = _shape("M29 52c-3 7-4 13-2 18h26c2-5 1-11-2-18z", hair)
        behind += _shape("M33 72h14l5 9-8 2-4-4-4 4-8-2z", _GOLD)
        front = _shape("M45 46q3-13 19-12-3 12-19 12z", _GOLD)
        front += _shape("M29 55c-11-8 1-14 13-13s16 7 9 13z", robe)
        front += _stroke("M29.5 54.5h21", _GOLD, 2.5)
        front += _stroke("M37 68q3 2 6 0", "#a5623f")
    eyes = _stroke("M36 61h0m8 0h0", _INKS["S"], 2)
    return panel + body + behind + head + front + eyes + _pips(suit, _PAPER, 0.3, [(40, 95)])


def back() -> str:
    frame = f'<rect x="3" y="3" width="74" height="106" rx="4.5" fill="{_BLUE}"/>'
    return blank("#e4e9f5") + frame


def back_pattern() -> str:
    """What is seen of a back that lies on top."""
    corners = [(x, y) for x in range(10, 70, 12) for y in range(20, 100, 18)]
    lattice = "".join(f"M{x} {y}l6-9 6 9-6 9z" for x, y in corners)
    disc = f'<circle cx="40" cy="56" r="17" fill="{_BLUE}" stroke="{_GOLD}" stroke-width="1.5"/>'
    star = _shape("M40 43q2 11 13 13-11 2-13 13-2-11-13-13 11-2 13-13z", _GOLD)
    return _stroke(lattice, _PALE_BLUE, 0.8) + disc + star


def back_index(card: str) -> str:
    """The name of a face-down card, on the edge of its back."""
    ink = _INKS_ON_BLUE[card[1]]
    return _rank(card[0], ink, 10, 6.5, 0.66) + _pips(card[1], ink, 0.3, [(66, 11.5)])


def side_index(card: str) -> str:
    """The name of a card whose left edge shows."""
    ink = _INKS[card[1]]
    return _rank(card[0], ink, 7.2, 5.6, 0.8) + _pips(card[1], ink, 0.3, [(11, 28.5)])


def chip(card: str) -> str:
    """A card in miniature."""
    if card == UNSEEN:
        return f'{_CHIP} fill="{_BLUE}" stroke="{_PALE_BLUE}"/>'
    return f'{_CHIP} fill="{_PAPER}" stroke="#7d8b84"/>{side_index(card)}'


def mark(colour: str, on_chip: bool = False) -> str:
    """A ring and a tint, to lay over a card."""
    paint = f'fill="{colour}" fill-opacity=".2" stroke="{colour}" stroke-width="3.5"'
    return f"{_CHIP if on_chip else _INNER} {paint}/>"


def slot(suit: str | None = None) -> str:
    """The place of a pile, with the suit if it is a foundation's."""
    outline = f'{_CARD} fill="#000" fill-opacity=".13" stroke="#fff" stroke-opacity=".2"/>'
    return outline + (_faint(_pips(suit, "#fff", 1, [(40, 56)]), 0.2) if suit else "")


def redeal_sign(is_allowed: bool) -> str:
    line = "M55 47a17.5 17.5 0 1 0 2.5 10M56 36v11.5h-11.5"
    return _faint(_stroke(line if is_allowed else "M27 43l26 26m0-26-26 26", "#fff", 4), 0.4)
