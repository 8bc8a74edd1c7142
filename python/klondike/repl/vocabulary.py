"""The words that a player can type. Those of both languages always work, accents or none."""

import difflib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from klondike.messages import fold


def excerpt(text: str) -> str:
    """Typed text, fit to be quoted in a message."""
    return text[:24].replace("`", "'") + "..." * (len(text) > 24)


@dataclass(frozen=True)
class Vocabulary:
    """Each meaning with its English and its Spanish words. The first of each is the usual one."""

    words: Mapping[str, tuple[str, str]]

    def name(self, meaning: str, lang: str) -> str:
        return self.words[meaning][lang == "es"].split()[0]

    def meaning(self, text: str, lang: str) -> str | None:
        """Where the languages disagree, `lang` decides."""
        return self._meanings[lang == "es"].get(fold(text))

    @cached_property
    def _meanings(self) -> tuple[dict[str, str], dict[str, str]]:
        english, spanish = (
            {
                text: meaning
                for meaning, pair in self.words.items()
                for text in fold(pair[side]).split()
            }
            for side in (0, 1)
        )
        return spanish | english, english | spanish

    def completions(self, prefix: str, lang: str) -> list[str]:
        names = (self.name(meaning, lang) for meaning in self.words)
        return sorted(name for name in names if fold(name).startswith(fold(prefix)))

    def guess(self, text: str, lang: str) -> str | None:
        """The word of `lang` that was probably meant."""
        begun = self.completions(text, lang)
        if len(begun) == 1:
            return begun[0]
        known = {
            fold(each): each for pair in self.words.values() for each in pair[lang == "es"].split()
        }
        close = difflib.get_close_matches(fold(text), [each for each in known if len(each) > 2], 1)
        return known[close[0]] if close else None


COMMANDS = Vocabulary(
    {
        "draw": ("draw", "robar r m mazo roba"),
        "undo": ("undo u back", "deshacer z volver atrás"),
        "redo": ("redo r", "rehacer"),
        "restart": ("restart", "reiniciar"),
        "auto": ("auto", "subir"),
        "hint": ("hint h", "pista p"),
        "fair": ("fair advice", "consejo"),
        "go": ("go g", "vale v"),
        "solution": ("solution solve", "solución"),
        "finish": ("finish", "terminar"),
        "check": ("check", "comprobar"),
        "indicator": ("indicator", "indicador"),
        "why": ("why", "porqué"),
        "review": ("review", "repaso revisar"),
        "rewind": ("rewind", "rebobinar"),
        "new": ("new n menu", "nueva nuevo menú"),
        "resign": ("resign surrender", "rendirse abandonar"),
        "resume": ("resume", "continuar"),
        "save": ("save", "guardar"),
        "load": ("load", "cargar"),
        "table": ("table", "mesa"),
        "position": ("position", "posición"),
        "score": ("score scoring", "puntos puntuación"),
        "stats": ("stats statistics", "estadísticas"),
        "rules": ("rules", "reglas"),
        "language": ("language", "idioma"),
        "help": ("help ?", "ayuda"),
        "quit": ("quit q exit", "salir"),
    }
)
_SHARED = ("draw", "undo", "new", "table", "rules", "language", "help", "quit")
COMPANION = Vocabulary(
    {name: COMMANDS.words[name] for name in _SHARED} | {"fix": ("fix", "corregir")}
)
# After any other command, a number that is not plainly a move is refused.
TAKE_NUMBERS = {"draw", "undo", "redo", "go", "new", "resume", "save", "load", "rules"}
# Commands of two words, as one.
PHRASES = {
    "give up": "resign",
    "me rindo": "rendirse",
    "por que": "porqué",
    "volver atras": "volver",
}

MENU = Vocabulary(
    {
        "house": ("house", "casa mezcla"),
        "double": ("double", "doble"),
        "triple": ("triple", "triple"),
        "random": ("random", "azar"),
        "standard": ("standard", "estándar"),
        "vegas": ("vegas", "vegas"),
        "draw": ("draw", "robar"),
        "redeals": ("redeals", "vueltas"),
        "unlimited": ("unlimited", "ilimitadas sin-límite"),
        "return": ("return", "con-retorno"),
        "no-return": ("no-return", "sin-retorno"),
        "cancel": ("cancel back", "cancelar volver atrás"),
    }
)
# So that "new game" and "robar 1 mezcla de la casa" can be typed in full.
MENU_FILLERS = fold("game draw blend shot shuffle partida robar de la carga reparto al").split()

LESSONS = Vocabulary(
    {
        "goal": ("goal aim", "objetivo"),
        "layout": ("layout setup deal", "reparto preparación"),
        "moves": ("moves", "jugadas movimientos"),
        "stock": ("stock", "mazo"),
        "ending": ("ending winning stuck", "final ganar atasco"),
        "glossary": ("glossary", "glosario"),
    }
)

ANSWERS = Vocabulary({"yes": ("yes y", "sí s"), "no": ("no n", "no")})
SWITCH = Vocabulary({"on": ("on always", "siempre sí"), "off": ("off never", "nunca no")})
UNITS = Vocabulary({"times": ("times time", "veces vez"), "cards": ("cards card", "cartas carta")})
