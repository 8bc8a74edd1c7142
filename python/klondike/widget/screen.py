"""What the browser shows, as data. It is made from views, so it holds no hidden card."""

from collections.abc import Mapping, Sequence
from typing import Any

from klondike._native import Move, View
from klondike.cards import DECK, DRAW, SUITS, UNSEEN, Card, Pile
from klondike.deals import KINDS
from klondike.game import Game
from klondike.game.analysis import FAULTS
from klondike.messages import LANGUAGES, card_face, catalogue, word
from klondike.render import art
from klondike.render.arrows import BAD, GOOD, LABEL_COLOURS
from klondike.render.page import capitalized, with_cards
from klondike.render.reports import reason_parts
from klondike.render.scene import fan_of
from klondike.search import Verdict
from klondike.widget.dealer import Dealer, Note, Why
from klondike.widget.study import Study

Data = dict[str, Any]


def card_art() -> Data:
    """The faces are in the order of `DECK`."""
    return {
        "faces": [art.face(card) for card in DECK],
        "bold_faces": [art.bold_face(card) for card in DECK],
        "edges": [art.blank() + art.side_index(card) for card in DECK],
        "back": art.back() + art.back_pattern(),
        "slot": art.slot(),
        "foundations": [art.slot(suit) for suit in SUITS],
        "signs": {"redeal": art.redeal_sign(True), "no_redeal": art.redeal_sign(False)},
    }


def control_words(lang: str) -> Data:
    """The names of the buttons and the like, and the action of each letter key."""
    words = {
        key.removeprefix("control_"): text
        for key, text in catalogue(lang).items()
        if key.startswith("control_")
    }
    actions = ("draw", "home", "undo", "redo", "hint", "fair", "new")
    return {
        **words,
        "kinds": {kind: word(f"kind_{kind}", lang) for kind in KINDS},
        "lang": lang,
        "other_lang": next(other for other in LANGUAGES if other != lang),
        "shortcuts": dict(zip(word("widget_shortcuts", lang).split(), actions, strict=True)),
    }


def screen(dealer: Dealer, table: Game, lang: str) -> Data:
    study = dealer.study
    note = dealer.note or (_study_note(study) if study else dealer.remark)
    return {
        "table": {
            "deal": dealer.games.index(dealer.game),
            "title": table.title(lang),
            "status": table.status(lang),
            "piles": _piles(table.view, dealer.verdicts, lang),
            "arrows": _arrows(study) if study else [],
            "is_won": table.position.is_won and not study,
            "useless": _useless_buttons(table, dealer.remark),
        },
        "note": {
            "html": with_cards(capitalized(note.describe(lang))),
            "tone": note.tone,
            "offers": note.offers,
            "hint": _route(table.view, note.plan[:1]) if note.plan else None,
            "refused": note.refused,
            "is_remark": dealer.note is None,
        },
        "study": _study(study, lang) if study else None,
        "why": _why(dealer.why, dealer.game, lang) if dealer.why else None,
        "menu": _menu(dealer, lang),
    }


def _useless_buttons(game: Game, remark: Note) -> list[str]:
    uses = {
        **dict.fromkeys(("undo", "review"), game.move_count > 0),
        **dict.fromkeys(("hint", "fair"), not game.position.is_won),
        "redo": game.can_redo,
        "rewind": game.move_count > 0 and not game.position.is_won,
        "finish": "finish" in remark.offers,
    }
    return [action for action, has_use in uses.items() if not has_use]


def _piles(view: View, verdicts: Mapping[Move, Verdict], lang: str) -> list[Data]:
    """Each pile lists its cards from the bottom up, with None for one that lies face down.

    A card that can be picked up has `moves`, which may be empty.
    """
    moves: dict[Card | None, list[Data]] = {}
    for move in view.legal_moves:
        route = _route(view, [move])
        place = "↑" if move.target.column is None else str(move.target.column + 1)
        option = {"target": route["target"], "sign": place, "verdict": verdicts.get(move)}
        moves.setdefault(route["card"], []).append(option)

    def pile(id: Pile, label: str, cards: Sequence[Card], free: int) -> Data:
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


def _known(card: Card, place: str) -> Data:
    return {"name": card, "face": DECK.index(card), "label": f"{card_face(card)}, {place}"}


def _foundation(suit: str) -> Pile:
    return Pile(Pile.CLUBS + SUITS.index(suit))


def _route(view: View, plan: Sequence[Move]) -> Data:
    """The first card that `plan` moves, or None if it is yet to be drawn, and where it goes."""
    stand_in = view.sample()
    for draws, move in enumerate(plan):
        if move != DRAW:
            card = stand_in.effect(move).cards[0]
            target = _foundation(card.suit) if move.target.is_foundation else move.target
            is_drawn = draws > 0 and move.source == Pile.WASTE
            return {"card": None if is_drawn else card, "target": int(target)}
        stand_in = stand_in.play(move)
    return {"card": None, "target": int(Pile.WASTE)}


def _arrows(study: Study) -> list[Data]:
    """What was better, in gold, and the game's own move unless this is a side line."""
    plans = {GOOD: study.better}
    if study.entry and not study.advice:
        plans[LABEL_COLOURS[study.entry.label]] = (study.entry.move,)
    return [
        _route(study.table.view, plan) | {"colour": colour, "is_dashed": colour == BAD}
        for colour, plan in plans.items()
        if plan
    ]


def _study_note(study: Study) -> Note:
    is_fault = study.entry and study.entry.label in FAULTS
    tone = "good" if study.advice else "bad" if is_fault else "plain"
    return Note(study.describe, tone, study.offers)


def _study(study: Study, lang: str) -> Data:
    return {
        "summary": study.timeline.analysis.summary(lang),
        # The browser marks the step, so that the list stays as it is scrolled.
        "timeline": study.timeline.html(-1, lang),
        "step": study.at,
        "is_aside": bool(study.advice),
        "has_next": bool(study.better if study.advice else study.entry),
    }


def _why(why: Why, game: Game, lang: str) -> Data:
    words, picture, key = reason_parts(why.explanation, lang, why.view)
    title, offers = why.title.describe(lang), ["rewind"] if game.move_count else []
    return {"title": title, "words": words, "picture": picture + key, "offers": offers}


def _menu(dealer: Dealer, lang: str) -> Data:
    """For New game: the choices that made the game on the table, and the other games."""
    game, rules = dealer.game, dealer.game.start.rules
    return {
        "kind": game.kind or "house",
        "scoring": game.scoring,
        "draw": rules.draw,
        "redeals": None if game.scoring == "vegas" else rules.redeals,
        "no_return": not rules.foundation_return,
        "games": [
            (index, word("widget_game", lang, title=each.title(lang), count=each.move_count))
            for index, each in enumerate(dealer.games)
            if each is not game
        ],
    }
