"""The package's exceptions."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from klondike import upgrades
from klondike.messages import Phrase, check_lang, in_each_language


class KlondikeError(Exception):
    """The base of every error that is about the game or its files.

    >>> issubclass(klondike.IllegalMove, klondike.KlondikeError)
    True
    """

    __module__ = "klondike"
    _texts: Mapping[str, str] = MappingProxyType({})

    def __init__(self, *args: object) -> None:
        """Ours take one `Phrase`. Anything else is kept in `args`, as in any exception."""
        match upgrades.error_arguments(args):
            case (Phrase() as message,):
                self._texts = in_each_language(message)
                args = (self._texts["en"],)
        super().__init__(*args)

    def describe(self, lang: str = "en") -> str:
        """The message in "en" or "es"."""
        if check_lang(lang) == "en":
            return str(self)
        return self._texts.get(lang, str(self))

    def __setstate__(self, state: dict[str, Any] | None) -> None:
        vars(self).update(upgrades.error_attributes(state or {}))


class Refusal(KlondikeError, ValueError):
    """A request that cannot be met as it stands. The message says why.

    >>> klondike.deal(0, source="kpat")
    Traceback (most recent call last):
    klondike.Refusal: ...
    """

    __module__ = "klondike"


class InvalidPosition(Refusal):
    """Text that is not a valid position, view or deal. The message names each fault.

    >>> klondike.Position("-/-/-/- KC - QCKDKHKS 1")
    Traceback (most recent call last):
    klondike.InvalidPosition: 4 columns, 7 needed
    """

    __module__ = "klondike"


class IllegalMove(Refusal):
    """A move that cannot be read, or that the rules forbid. The message says why.

    >>> klondike.Position("-/-/-/-/-/-/- - KC QCKDKHKS 1 0").play("d")
    Traceback (most recent call last):
    klondike.IllegalMove: no redeals left
    """

    __module__ = "klondike"


class InvalidCertificate(Refusal):
    """Text that does not prove a loss. The message says where it fails."""

    __module__ = "klondike"


class SaveError(KlondikeError):
    """A saved game that cannot be read or written. The file is left as it was.

    >>> klondike.Game.load("nowhere.json")
    Traceback (most recent call last):
    klondike.SaveError: cannot read nowhere.json: no such file or folder
    """

    __module__ = "klondike"
