"""What the browser needs once: the script, the style sheet, the card art and the fixed words."""

import re
from importlib.resources import files
from typing import Any

from klondike.cards import DECK, SUITS
from klondike.messages import LANGUAGES, catalogue
from klondike.render import art

_FOLDER = files("klondike.widget") / "browser"
# Each comes after those that it imports.
_MODULES = ("dom", "layout", "card", "board", "pointer", "keyboard", "panels", "controls", "main")
_PREFIX = "control_"


def script() -> str:
    """anywidget takes a single module, so ours are joined, without their imports of each other."""
    text = "".join((_FOLDER / f"{name}.js").read_text("utf-8") for name in _MODULES)
    return re.sub(r"^import .*\n", "", text, flags=re.MULTILINE)


def style_sheet() -> str:
    return (_FOLDER / "table.css").read_text("utf-8")


def card_art() -> dict[str, Any]:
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


def control_words(lang: str) -> dict[str, Any]:
    """The names of the buttons and the like, and the action of each letter key."""
    messages = catalogue(lang)
    words = {
        key.removeprefix(_PREFIX): messages[key] for key in messages if key.startswith(_PREFIX)
    }
    actions = ("draw", "home", "undo", "redo", "hint", "fair", "new")
    return {
        **words,
        "lang": lang,
        "other_lang": next(other for other in LANGUAGES if other != lang),
        "shortcuts": dict(zip(messages["widget_shortcuts"].split(), actions, strict=True)),
    }
