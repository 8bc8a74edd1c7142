"""From what a player types or points at to a move: either language's notation, or a card."""

import re

from klondike import _native
from klondike._native import Move, Position, View
from klondike.cards import DRAW, Card, Pile
from klondike.errors import IllegalMove
from klondike.messages import Phrase, fold

# Tréboles and picas have letters of their own. Corazones shares "c" with clubs.
SUIT_LETTERS = dict(zip("ct♣♧d♦♢h♥♡sp♠♤", "CCCCDDDHHHSSSS", strict=True))
_SUIT = f"[{''.join(SUIT_LETTERS)}]"
TYPED = re.compile(
    rf"(?:(?P<pile>[1-7wd])|(?P<base>[fb]{_SUIT})|(?P<card>(?:10|[2-9atjqk]){_SUIT}))"
    r"(?P<target>[1-7fb])?"
)
_PILES = {str(column + 1): Pile(column) for column in range(7)}
_PILES |= dict.fromkeys("wd", Pile.WASTE) | dict.fromkeys("fb", Pile.FOUNDATIONS)
_BY_TEXT = {str(move): move for move in _native.MOVES}
_BETWEEN = {(move.source, move.target): move for move in _native.MOVES}


def as_move(given: Move | str, table: Position | View) -> Move:
    """The move that a caller means. One in the plain notation is not checked here."""
    if isinstance(given, str):
        return _BY_TEXT.get(given) or read_move(given, table)
    return Move(given)


def read_move(text: str, table: Position | View, lang: str = "en") -> Move:
    """The legal move that `text` means. In Spanish, "c" may be hearts as well as clubs."""
    typed = "".join(fold(text).split())
    if typed == "d" or (typed == "r" and lang == "es"):
        return table.effect(DRAW).move
    match = TYPED.fullmatch(typed)
    if match is None or (match["base"] and not match["target"]):
        return table.effect(text).move
    target = _PILES.get(match["target"])
    if match["card"]:
        return card_move(table, _named_card(match["card"], table, target, lang), target)
    if match["base"]:
        return _move_from_foundation(table, match["base"], match["target"])
    source = _PILES[match["pile"]]
    if target is not None:
        return _legal(table, source, target)
    if moves := [move for move in table.legal_moves if move.source == source]:
        return _most_obvious_first(table, moves)[0]
    if cards := table.waste if source == Pile.WASTE else table.face_up[source]:
        raise IllegalMove(Phrase("no_place", {"card": cards[-1]}))
    return _legal(table, source, Pile.FOUNDATIONS)


def card_moves(table: Position | View, card: str) -> list[Move]:
    """The legal moves that play `card`, with those on it. The obvious one is first."""
    moves = (move for move in table.legal_moves if move != DRAW)
    return _most_obvious_first(table, [m for m in moves if table.effect(m).cards[0] == card])


def card_move(table: Position | View, card: str, target: Pile | None = None) -> Move:
    """The move of `card` to `target`, or to its obvious place. A refusal names the rule."""
    for move in card_moves(table, card):
        if target in (None, move.target):
            return move
    source = _showing(table).get(Card(card))
    if source is None:
        reason = "not_showing"
    elif source == Pile.WASTE and card != table.waste[-1]:
        reason = "covered"
    elif source.is_foundation and not table.rules.foundation_return:
        reason = "no_return"
    elif target is None:
        reason = "no_place"
    elif target.column is not None and target != source:
        position = table.sample() if isinstance(table, View) else table
        _native.check_landing(position, card, target.column)
        reason = "not_there"
    elif target != Pile.FOUNDATIONS or source.is_foundation:
        reason = "not_there"
    elif source.column is not None and card != table.face_up[source][-1]:
        reason = "under_run"
    else:
        return _legal(table, source, target)
    raise IllegalMove(Phrase(reason, {"card": card}))


def _legal(table: Position | View, source: Pile, target: Pile) -> Move:
    """Only a move from a column to itself has no place in `MOVES`."""
    return table.effect(_BETWEEN.get((source, target)) or f"{source + 1}{target + 1}").move


def _move_from_foundation(table: Position | View, base: str, target: str) -> Move:
    """Spanish "bc" is hearts, unless only the clubs foundation has that move."""
    text = f"f{SUIT_LETTERS[base[1]].lower()}{target}"
    if base == "bc" and (f"fh{target}" in table.legal_moves or text not in table.legal_moves):
        text = f"fh{target}"
    return table.effect(text).move


def _showing(table: Position | View) -> dict[Card, Pile]:
    """Each card that shows on the table, with its pile."""
    piles = {Pile(column): run for column, run in enumerate(table.face_up)}
    piles |= {Pile.FOUNDATIONS: table.foundations, Pile.WASTE: table.waste[-3:]}
    return {card: pile for pile, cards in piles.items() for card in cards}


def _named_card(text: str, table: Position | View, target: Pile | None, lang: str) -> Card:
    card = Card(text[:-1] + SUIT_LETTERS[text[-1]])
    if text[-1] != "c" or lang != "es":
        return card
    readings = [Card(text[:-1] + "H"), card]
    legal = [
        each
        for each in readings
        if any(target in (None, move.target) for move in card_moves(table, each))
    ]
    if len(legal) > 1:
        details = {"hearts": legal[0], "clubs": legal[1], "rank": text[:-1]}
        raise IllegalMove(Phrase("which_card", details))
    return (legal or [each for each in readings if each in _showing(table)] or readings)[0]


def _most_obvious_first(table: Position | View, moves: list[Move]) -> list[Move]:
    """The foundation, then the column that takes the most cards, the leftmost of equals."""
    return sorted(moves, key=lambda m: (not m.target.is_foundation, -len(table.effect(m).cards)))
