"""A table to play on in a notebook. The browser shows it, and Python decides everything.

A click comes in as a request, `Dealer` acts on the `Game`, and `screen` says what to show.
"""

import asyncio
import re
import threading
import time
from importlib.resources import files
from typing import Any

try:
    import anywidget
    import traitlets
except ModuleNotFoundError as error:
    raise ImportError("the widget needs anywidget: run pip install anywidget") from error

from klondike.game import Game
from klondike.messages import LANGUAGES, check_lang, locale_lang, word
from klondike.render import svg
from klondike.render.page import STYLE_SHEET
from klondike.values import plain
from klondike.widget.dealer import SLOW, Dealer
from klondike.widget.screen import card_art, control_words, screen

__all__ = ["GameWidget"]

_FOLDER = files("klondike.widget") / "browser"
# Each comes after those that it imports.
_MODULES = ("dom", "layout", "card", "board", "input", "panels", "main")
# Seconds between two showings of a loop of moves. Jupyter drops messages that come too fast.
_PAUSE = 0.05


def _script() -> str:
    """anywidget takes a single module, so ours are joined, without their imports of each other."""
    text = "".join((_FOLDER / f"{name}.js").read_text("utf-8") for name in _MODULES)
    return re.sub(r"^import .*\n", "", text, flags=re.MULTILINE)


class GameWidget(anywidget.AnyWidget):
    """What `Game.widget` gives. `lang`, `show_outcomes` and `autoplay` are its switches."""

    _esm = _script()
    _css = STYLE_SHEET + (_FOLDER / "table.css").read_text("utf-8")

    lang = traitlets.Enum(list(LANGUAGES), "en").tag(sync=True)
    show_outcomes = traitlets.Bool(False).tag(sync=True)
    autoplay = traitlets.Bool(False).tag(sync=True)

    _art = traitlets.Dict(card_art()).tag(sync=True)
    _words = traitlets.Dict().tag(sync=True)
    _shown = traitlets.Dict().tag(sync=True)

    def __init__(self, game: Game, lang: str | None = None) -> None:
        super().__init__(lang=locale_lang() if lang is None else check_lang(lang))
        self._dealer = Dealer(game)
        # JupyterLab answers the browser on one thread while a cell runs on another.
        self._turn = threading.Lock()
        self._is_stale = self._is_due = False
        self._answers, self._next_showing = 0, 0.0
        self._refresh()
        self.observe(lambda change: self._refresh(), ["lang", "show_outcomes", "autoplay"])
        self.on_msg(self._answer)
        game.watch(self._game_changed)

    @property
    def game(self) -> Game:
        """The game on the table. New game puts another there, and leaves this one as it is."""
        return self._dealer.game

    @property
    def games(self) -> tuple[Game, ...]:
        """Every game that has been on the table, in order."""
        return tuple(self._dealer.games)

    def _answer(self, widget: object, request: dict[str, Any], buffers: object) -> None:
        if request["action"] in SLOW:
            self.send({"busy": word(SLOW[request["action"]], self.lang)})
        try:
            with self._turn:
                known = len(self._dealer.games)
                self._answers += 1
                self._dealer.autoplay = self.autoplay
                self._dealer.answer(**request)
                for dealt in self._dealer.games[known:]:
                    dealt.watch(self._game_changed)
        finally:
            self._refresh()

    def _game_changed(self) -> None:
        if time.monotonic() >= self._next_showing:
            self._refresh()
        elif not self._is_due:
            self._is_due = True
            try:
                # A kernel's loop gets to this when the cell has ended.
                asyncio.get_running_loop().call_soon(self._refresh)
            except RuntimeError:
                self._refresh()

    def _refresh(self) -> None:
        """Nobody waits here: whoever has the turn shows the change when it has done."""
        self._is_stale, self._is_due = True, False
        while self._is_stale and self._turn.acquire(blocking=False):
            try:
                self._is_stale = False
                self._show()
            finally:
                self._turn.release()

    def _show(self) -> None:
        """Move the cards at once, and then add what takes a search."""
        started, dealer, lang = time.monotonic(), self._dealer, self.lang
        table = dealer.catch_up()

        def send() -> None:
            # marimo would send a `Card` as an empty object.
            self._shown = plain(screen(dealer, table, lang)) | {"answers": self._answers}

        self._words = control_words(lang)
        send()
        dealer.look_over(table, self.show_outcomes)
        send()
        now = time.monotonic()
        self._next_showing = now + max(_PAUSE, 4 * (now - started))

    def __repr__(self) -> str:
        return f"<Widget of {self.game!r}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """Viewers that run no widgets show the picture."""
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle is not None:
            bundle[0]["image/svg+xml"] = str(svg(self.game, lang=self.lang))
        return bundle
