"""The piles, as data for the browser. It is made from a view, so it holds no hidden card."""

from collections.abc import Mapping, Sequence
from typing import Any

from klondike._native import Move, View
from klondike.cards import DECK, DRAW, SUITS, UNSEEN, Card, Pile
from klondike.messages import card_face, word
from klondike.render.scene import fan_of
from klondike.search import Verdict


def piles_of(view: View, verdicts: Mapping[Move, Verdict], lang: str) -> list[dict[str, Any]]:
    """Each pile lists its cards from the bottom up, with None for one that lies face down.

    A card that can be picked up has `moves`, which may be empty.
    """
    moves: dict[Card | None, list[dict[str, Any]]] = {}
    for move in view.legal_moves:
        card, target = ends_of(view, move)
        place = "↑" if move.target.column is None else str(move.target.column + 1)
        option = {"target": target, "sign": place, "verdict": verdicts.get(move)}
        moves.setdefault(card, []).append(option)

    def pile(id: Pile, label: str, cards: Sequence[Card], free: int) -> dict[str, Any]:
        known = [None if card == UNSEEN else _known(card, label) for card in cards]
        for each in known[len(known) - free :]:
            if each is not None:
                each["moves"] = moves.get(each["name"], [])
        return {"id": int(id), "label": label, "cards": known}

    stock_label = word("picture_stock", lang, count=len(view.stock))
    stock = pile(Pile.STOCK, stock_label, [UNSEEN] * len(view.stock), 0)
    sign = None if view.stock or not view.waste else "redeal" if None in moves else "no_redeal"
    waste = pile(Pile.WASTE, word("picture_waste", lang, count=len(view.waste)), view.waste, 1)
    piles = [
        stock | {"sign": sign, "moves": moves.get(None, [])},
        waste | {"fan": len(fan_of(view))},
    ]
    for column, (down, up) in enumerate(zip(view.face_down, view.face_up, strict=True)):
        label = word("widget_column", lang, column=column + 1, count=len(down))
        piles.append(pile(Pile(column), label, [UNSEEN] * len(down) + list(up), len(up)))
    heights = {top.suit: top.rank for top in view.foundations}
    for suit in SUITS:
        home = [card for card in DECK if card.suit == suit and card.rank <= heights.get(suit, 0)]
        piles.append(pile(_foundation(suit), word("widget_foundation", lang), home, 1))
    return piles


def ends_of(view: View, move: Move) -> tuple[Card | None, int]:
    """The card that a move picks up, or None for a draw, and the one pile that it goes to."""
    if move == DRAW:
        return None, int(Pile.WASTE)
    card = view.effect(move).cards[0]
    return card, int(_foundation(card.suit) if move.target.is_foundation else move.target)


def _foundation(suit: str) -> Pile:
    return Pile(Pile.CLUBS + SUITS.index(suit))


def _known(card: Card, place: str) -> dict[str, Any]:
    return {"name": card, "face": DECK.index(card), "label": f"{card_face(card)}, {place}"}
