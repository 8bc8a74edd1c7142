"""Which cards a message to the browser gives away."""

import re

from klondike.cards import DECK
from klondike.messages import card_face
from klondike.render import art
from klondike.widget.screen import card_art

CARD = "[2-9ATJQK][CDHS]"


EDGES = card_art()["edges"]
FORMS = {form(card): card for card in DECK for form in (card_face, art.back_index, art.side_index)}


def cards_named(text):
    """Those in the notation, in words, by their place in the deck, or drawn on a back or a chip."""
    text = re.sub(r"\\u([0-9a-f]{4})", lambda code: chr(int(code[1], 16)), text).replace('\\"', '"')
    # The art of the whole deck is the same for every game.
    for edge in EDGES:
        text = text.replace(edge, "")
    lines = re.findall(rf"(?<![\w.])(?:{CARD}|\?\?)+(?!\w)", text)
    named = set(re.findall(CARD, " ".join(lines)))
    named |= {DECK[int(index)] for index in re.findall(r'"face": ?(\d+)', text)}
    return named | {card for form, card in FORMS.items() if form in text}


def cards_seen(game):
    hidden = {card for pile in game.position.face_down for card in pile}
    if "??" in game.view.stock:
        hidden.update(game.position.stock)
    return set(DECK) - hidden
