"""Advice, move by move, on a game played with real cards or in another program."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from klondike._native import Move, View
from klondike.cards import DECK, UNSEEN, Card
from klondike.game import Game
from klondike.game.hints import fair_hint
from klondike.messages import Phrase, word
from klondike.repl.dialogue import PATIENCE, Dialogue, Refused, cards_hinted, excerpt
from klondike.repl.home import Slot
from klondike.repl.menu import Order, read_rules
from klondike.repl.real_game import RealGame
from klondike.repl.screen import Scene, Screen
from klondike.shorthand import Step, parse_cards

_COLUMNS = 7


class Companion(Dialogue):
    """Asks for each card that comes into sight, and otherwise advises."""

    greeting, unseen_refusal, files = "companion_welcome", "cards_first", "companion*.json"

    def __init__(
        self, screen: Screen, lang: str | None, choices: Mapping[str, Any], start: View | None
    ) -> None:
        super().__init__(screen, lang)
        order = Order(**start.rules.to_dict()) if start else Order().changed(choices)
        self._fresh = RealGame.begin(order.rules, choices.get("scoring", "standard"), start)
        self._choices, self.slot = choices, Slot("companion")
        self._real = self._resumed = self._fresh
        self._finished: RealGame | None = None
        self._plan: tuple[Move, ...] = ()

    def begin(self) -> None:
        """Take up the newest game that has the rules asked for, and that no companion has open."""
        for path, _ in () if self._fresh.start else self.unfinished():
            with self.warning_of_files():
                real = RealGame.load(path)
                fields = real.rules.to_dict() | {"scoring": real.scoring}
                if self._choices.items() <= fields.items() and self.slot.take(path):
                    self._real = self._resumed = real
                    self.note("companion_resumed")
                    return
        self.note(self.greeting)
        self._go_on(self._fresh)

    def _keep(self, real: RealGame) -> None:
        self._real, self.table_is_due = real, True
        with self.warning_of_files():
            if real.position.is_won:
                self.slot.discard()
            elif real.is_begun:
                real.save(self.slot.claim())

    def _go_on(self, real: RealGame) -> None:
        """Once nothing is hidden, the solver plays the rest."""
        self._keep(real)
        game = Game(real.position, scoring=real.scoring)
        with self.thinking():
            if not real.unknown and game.prospect(PATIENCE) == "finishable":
                self._finished = real.after(game.finish())
                self._keep(self._finished)

    def put_aside(self) -> None:
        self.slot.release()

    def summary(self, path: Path) -> Phrase | None:
        real = RealGame.load(path)
        title = Phrase("companion_title", {"rules": real.rules})
        details = {"title": title, "count": sum(map(len, real.turns))}
        return None if real.position.is_won else Phrase("saved_game", details)

    def resume(self, path: Path) -> None:
        self._real, self.table_is_due = RealGame.load(path), True
        self.put_aside()
        with self.warning_of_files():
            self.slot.take(path)

    def scene(self) -> Scene | None:
        real = self._real
        score, _, redeals = Game(real.position, scoring=real.scoring).status(self.lang)
        panel = [score, redeals] if real.scoring == "vegas" else [redeals]
        marked = cards_hinted(real.view, self._plan) if self._plan else real.untold
        title = word("companion_title", self.lang, rules=real.rules)
        return Scene(real.view, title, panel, marked, real.untold) if real.is_begun else None

    def after_line(self) -> None:
        if self.table_is_due:
            self._plan = ()
            self.question = self._ask_for_cards() if self._real.untold else self._advise()
            # The moves stay in sight for as long as the player may be copying them.
            if self._real is self._finished:
                rest = word("companion_finished", self.lang, moves=self._real.turns[-1])
                self.question = f"{rest}\n{self.question}"

    def _ask_for_cards(self) -> str:
        real = self._real
        if not real.is_begun:
            return word("ask_seven", self.lang)
        for column, run in enumerate(real.position.face_up, 1):
            if real.untold[0] in run:
                return word("ask_turned_up", self.lang, column=column)
        key = "ask_drawn" if len(real.untold) == 1 else "ask_several_drawn"
        return word(key, self.lang, count=len(real.untold))

    def _advise(self) -> str:
        real = self._real
        if real.position.is_won:
            return word("companion_won", self.lang, count=sum(map(len, real.turns)))
        with self.thinking():
            hint = fair_hint(real.view, Game(real.position, scoring=real.scoring).goal)
        if hint is None:
            return word("companion_no_advice", self.lang)
        self._plan = hint.next_play
        return word("companion_advice", self.lang, hint=hint, moves=self._plan)

    def obey(self, text: str) -> None:
        real, (cards, unread) = self._real, parse_cards(text, self.lang)
        if unread and self.split_command(text)[0]:
            super().obey(text)
        elif "/" in text:
            self.do_join(text)
        elif real is self._resumed and not unread and len(cards) == _COLUMNS > len(real.untold):
            # The player did not expect the last game to come back.
            self._start_another(RealGame.begin(self._fresh.rules, self._fresh.scoring).told(cards))
        elif text and real.untold:
            self._go_on(real.told(self._cards(text)))
        elif text:
            super().obey(text)
        elif self._plan:
            self._go_on(real.after(self._plan))
        else:
            self.table_is_due = True

    def play_steps(self, steps: list[Step]) -> None:
        if self._real.untold:
            raise Refused("cards_first")
        moves = self.read_moves(steps, self._real.position, self._real.view)
        if (after := self._real.after(moves)).turns[-1] != moves:
            raise Refused("cards_first")
        self._go_on(after)

    def _cards(self, text: str) -> list[Card]:
        cards, unread = parse_cards(text, self.lang)
        if unread or (text.strip() and not cards):
            raise Refused("unreadable_card", text=excerpt((unread or text).split()[0]))
        return cards

    def _start_another(self, real: RealGame) -> None:
        """The game that was on the table keeps its file."""
        if self._real.is_begun and not self._real.position.is_won:
            self.note("game_kept")
        self.put_aside()
        self._go_on(real)

    def do_join(self, text: str) -> None:
        """From a view's line, or from the columns, the foundations' top cards and the waste."""
        parts = text.split("/")
        if len(parts) == _COLUMNS + 2:
            text = self._view_line(parts[:_COLUMNS], *map(self._cards, parts[_COLUMNS:]))
        elif len(parts) != _COLUMNS:
            raise Refused("how_to_join")
        view = View(text)
        self._start_another(RealGame.begin(view.rules, self._real.scoring, view))

    def _view_line(self, typed: list[str], tops: list[Card], waste: list[Card]) -> str:
        columns, in_stock = [], len(DECK) - len(waste) - sum(top.rank for top in tops)
        for text in typed:
            down, *_ = re.findall(r"^ *([0-6]) *\+", text) or ["0"]
            up = self._cards(re.sub(r"^ *[0-6] *\+", "", text))
            columns.append(f"{UNSEEN * int(down)}:{''.join(up)}".lstrip(":") or "-")
            in_stock -= int(down) + len(up)
        piles = [UNSEEN * in_stock, "".join(waste), "".join(sorted(tops, key=DECK.index))]
        return " ".join(["/".join(columns), *(p or "-" for p in piles), str(self._real.rules)])

    def do_undo(self, text: str) -> None:
        real, count = self._real, self.count(text)
        if real.previous is None:
            raise Refused("nothing_to_undo")
        while count and real.previous:
            real, count = real.previous, count - 1
        if undone := [move for turn in self._real.turns[len(real.turns) :] for move in turn]:
            self.note("companion_undone", moves=undone)
        self._keep(real)

    def do_fix(self, text: str) -> None:
        """Replace a card that was told wrong, however long ago."""
        cards = self._cards(text)
        if len(cards) != 2 or cards[0] in self._real.unknown:
            raise Refused("how_to_fix")
        try:
            self._keep(self._real.corrected(*cards))
        except (ValueError, Refused):
            raise Refused("cannot_fix", card=cards[1]) from None

    def do_new(self, text: str) -> None:
        real, choices = self._real, read_rules(text, self.lang, "scoring")
        order = Order(**real.rules.to_dict(), scoring=real.scoring).changed(choices)
        self._keep(replace(RealGame.begin(order.rules, order.scoring), previous=real))
        if real.is_begun and not real.position.is_won:
            self.note("companion_left")

    def do_help(self) -> None:
        self.note("companion_help")
