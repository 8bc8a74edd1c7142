"""Keeps the browser and a `Game` in step."""

import asyncio
import time
from typing import Any

import anywidget
import traitlets

from klondike._native import Move
from klondike.analysis import outcomes
from klondike.game import Game, coach
from klondike.messages import LANGUAGES, check_lang, locale_lang
from klondike.render import svg
from klondike.search import Verdict
from klondike.widget import assets
from klondike.widget.dealer import Dealer, Note
from klondike.widget.menu import menu_for
from klondike.widget.piles import ends_of, piles_of

# Seconds between two showings of a loop of moves. Jupyter drops messages that come too fast.
_PAUSE = 0.05


class GameWidget(anywidget.AnyWidget):
    """What `Game.widget` gives. `lang`, `show_outcomes` and `autoplay` are its switches."""

    _esm = assets.script()
    _css = assets.style_sheet()

    lang = traitlets.Enum(list(LANGUAGES), "en").tag(sync=True)
    show_outcomes = traitlets.Bool(False).tag(sync=True)
    autoplay = traitlets.Bool(False).tag(sync=True)

    _art = traitlets.Dict(assets.card_art()).tag(sync=True)
    _words = traitlets.Dict().tag(sync=True)
    _shown = traitlets.Dict().tag(sync=True)

    def __init__(self, game: Game, lang: str | None = None) -> None:
        super().__init__(lang=locale_lang() if lang is None else check_lang(lang))
        self._dealer = Dealer(game, self._send_table)
        self._remark = Note(lambda lang: "")
        self._verdicts: tuple[object, dict[Move, Verdict]] = None, {}
        self._history, self._deals, self._answers = game._history, 0, 0
        self._is_answering = self._is_due = False
        self._next_showing = 0.0
        self._settings_changed()
        self.observe(self._settings_changed, ["lang", "show_outcomes", "autoplay"])
        self.on_msg(self._answer)
        game._watch(self._game_changed)

    @property
    def game(self) -> Game:
        """The game on the table. A new deal from the menu goes into this same object."""
        return self._dealer.game

    def _answer(self, widget: object, request: dict[str, Any], buffers: object) -> None:
        self._is_answering = True
        try:
            self._dealer.answer(request)
        finally:
            self._is_answering = False
            self._answers += 1
            self._refresh()

    def _settings_changed(self, change: object = None) -> None:
        self._dealer.autoplay = self.autoplay
        self._words = assets.control_words(self.lang)
        self._refresh()

    def _game_changed(self) -> None:
        if self._is_answering:
            return
        self._dealer.forget()
        if time.monotonic() >= self._next_showing:
            self._refresh()
        elif not self._is_due:
            try:
                # A kernel's loop gets to this when the cell has ended.
                asyncio.get_running_loop().call_soon(self._refresh)
                self._is_due = True
            except RuntimeError:
                self._refresh()

    def _refresh(self) -> None:
        """Move the cards at once, and then add what takes a search."""
        started, self._is_due = time.monotonic(), False
        self._send_table()
        position = self.game.position
        if self.show_outcomes and self._verdicts[0] != position:
            self._verdicts = position, outcomes(position, coach.GLANCE)
        verdicts = self._known_verdicts().values()
        is_lost = bool(verdicts) and all(each == Verdict.UNWINNABLE for each in verdicts)
        self._remark = self._dealer.remark(is_lost)
        self._send_table()
        now = time.monotonic()
        self._next_showing = now + max(_PAUSE, 4 * (now - started))

    def _known_verdicts(self) -> dict[Move, Verdict]:
        position, verdicts = self._verdicts
        return verdicts if self.show_outcomes and position == self.game.position else {}

    def _send_table(self) -> None:
        game, lang = self.game, self.lang
        note, report = self._dealer.note, self._dealer.report
        if self._history is not game._history:
            self._history, self._deals = game._history, self._deals + 1
        self._shown = {
            "answers": self._answers,
            "table": {
                "deal": self._deals,
                "title": coach.title(game, lang),
                "status": [coach.score(game, lang), *coach.progress(game, lang)],
                "piles": piles_of(game.view, self._known_verdicts(), lang),
                "is_won": game.position.is_won,
                "useless": _useless_buttons(game, self._remark),
            },
            "note": _note_data(note or self._remark, game, lang) | {"is_remark": note is None},
            "report": report and report.to_dict(lang),
            "menu": menu_for(game, lang),
        }

    def __repr__(self) -> str:
        return f"<Widget of {self.game!r}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """Viewers that run no widgets show the picture."""
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle is not None:
            bundle[0]["image/svg+xml"] = str(svg(self.game, lang=self.lang))
        return bundle


def _useless_buttons(game: Game, remark: Note) -> list[str]:
    uses = {
        **dict.fromkeys(("undo", "review"), game.move_count > 0),
        **dict.fromkeys(("hint", "fair"), not game.position.is_won),
        "redo": game.move_count < len(game._history.moves),
        "rewind": game.move_count > 0 and not game.position.is_won,
        "finish": "finish" in remark.offers,
    }
    return [action for action, has_use in uses.items() if not has_use]


def _note_data(note: Note, game: Game, lang: str) -> dict[str, Any]:
    hint = None
    if note.plan:
        hint = dict(zip(("card", "target"), ends_of(game.view, note.plan[0]), strict=True))
    text = note.describe(lang)
    return {
        "text": text[:1].upper() + text[1:],
        "tone": note.tone,
        "offers": note.offers,
        "hint": hint,
        "refused": note.refused,
    }
