"""What MinimalKlondike can replay. At any other move it stops without a word."""

from collections.abc import Sequence

from klondike._native import Position
from klondike.cards import DRAW, Effect, Pile
from klondike.formats.faults import phrase
from klondike.messages import Phrase


def first_unplayable(position: Position, effects: Sequence[Effect]) -> Phrase | None:
    """The warning for the first move that it will not play, with the draws that lead to it."""
    before, draws, first = position, 0, 1
    for number, effect in enumerate(effects, 1):
        if effect.move == DRAW:
            draws += not effect.is_redeal
        elif key := _objection(before, draws, position, effect):
            return phrase("write_not_replayed", number=first, why=phrase(key))
        position = position.play(effect.move)
        if effect.move != DRAW:
            before, draws, first = position, 0, number + 1
    why = phrase("write_early_draw")
    return phrase("write_not_replayed", number=first, why=why) if draws else None


def _objection(before: Position, draws: int, position: Position, effect: Effect) -> str | None:
    """It takes `draws` draws, which lead from `before` to `position`, and a move as one step."""
    source, target, card = effect.move.source, effect.move.target, effect.cards[0]
    if source.is_foundation:
        return "write_from_foundation"
    if source != Pile.WASTE:
        is_idle = card.rank == 13 and not target.is_foundation and not effect.turned_up
        return "write_early_draw" if draws else "write_idle_king" if is_idle else None
    if not _reaches(len(before.stock), len(before.waste), before.draw, draws):
        return "write_missed_card"
    heights = {top.suit: top.rank for top in position.foundations}
    lowest = min(heights.values()) if len(heights) == 4 else 0
    is_safe = heights.get(card.suit, 0) + 1 == card.rank <= lowest + 2
    return "write_safe_card" if is_safe and not target.is_foundation else None


def _reaches(stock: int, waste: int, draw: int, draws: int) -> bool:
    """It knows full draws in this pass, and in the next those that show a card not seen so."""
    in_this_pass = -(-stock // draw)
    if draws <= in_this_pass:
        return draws <= 1 or draws * draw <= stock
    turned = (draws - in_this_pass) * draw
    return turned < waste or (waste % draw != 0 and turned < waste + stock)
