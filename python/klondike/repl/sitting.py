"""One sitting at the table: the game in play, its file, and what the player is told unasked."""

import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from klondike._native import Move, view_of
from klondike.cards import DRAW, Effect
from klondike.errors import SaveError
from klondike.game import Game, coach
from klondike.game.coach import GLANCE, title
from klondike.game.scoring import vegas_score
from klondike.repl import results, statistics
from klondike.repl.autosave import Autosave, saved_games
from klondike.repl.console import Console
from klondike.repl.dialogue import Actions, Dialogue
from klondike.repl.line import Line
from klondike.repl.menu import Order
from klondike.repl.outlook import describe_outlook
from klondike.repl.settings import Settings
from klondike.repl.table import Display, card_moved
from klondike.repl.vocabulary import COMMANDS, LESSONS, MENU
from klondike.search import Verdict

# Saving takes time in proportion to the game. From a pipe, a longer game than this is saved each
# time that it has changed by a tenth, which keeps the total linear.
_LONG_GAME = 500


class Sitting(Dialogue):
    """A game at the prompt. While `menu` holds an order, lines go to the New game menu."""

    commands, greeting = COMMANDS, "welcome"

    def __init__(self, game: Game, console: Console, lang: str, actions: Actions) -> None:
        super().__init__(console, lang, actions)
        self.menu: Order | None = None
        self.prefers_fair = False
        self._unsaved = 0
        self._saving_fails = False
        self.settings = Settings()
        with self.warning_of_files():
            self.settings = Settings.load()
        self._take_up(game, None)

    def _take_up(self, game: Game, earlier: Path | None) -> None:
        self.game, self.autosave = game, Autosave(earlier)
        self.marked: tuple[str, ...] = ()
        # Face-down cards that an explanation names.
        self.revealed: tuple[str, ...] = ()
        self.table_is_due = True
        self._light: Verdict | None = None
        self._idle_draws = self._balance = 0
        self._may_send_home = False
        if game.scoring == "vegas":
            with self.warning_of_files():
                self._balance = statistics.vegas_balance(without=self.autosave.name)

    @property
    def prompt(self) -> str:
        return "> " if self.menu is None else f"{COMMANDS.name('new', self.lang)}> "

    def completions(self, prefix: str) -> list[str]:
        order = (COMMANDS, MENU, LESSONS) if self.menu is None else (MENU, COMMANDS)
        return next(filter(None, (each.completions(prefix, self.lang) for each in order)), [])

    def remember(self, **settings: Any) -> None:
        self.settings = replace(self.settings, **settings)
        with self.warning_of_files():
            Settings.remember(**settings)

    def obey(self, line: Line) -> None:
        if self.menu is not None:
            self.do("new", line)
            return
        try:
            super().obey(line if line.peek() else Line("d"))
        finally:
            # Only now: the moves of a line were all chosen for the table as it stood.
            if self._may_send_home and self.settings.auto:
                self.send_home()

    def play_typed(self, text: str) -> None:
        self.play(self.read_move(text, self.game.view))

    def play(self, *moves: Move) -> None:
        for move in moves:
            effect, idle_draws = self.game.position.effect(move), self._idle_draws
            self.game.play(move)
            self.moved(effect)
            self._idle_draws = idle_draws + 1 if move == DRAW else 0
            # A card that the player has just brought down is to stay down.
            self._may_send_home = not move.source.is_foundation

    def send_home(self) -> bool:
        """Play every card that is safe on its foundation, and say whether there was one."""
        self._may_send_home = False
        if cards := coach.send_home(self.game):
            self.moved(self.game._last_effect)
            if not self.game.position.is_won:
                self.note("sent_home", cards=cards)
        return bool(cards)

    def moved(self, effect: Effect | None = None) -> None:
        """Note that the game has changed, and by what."""
        self.table_is_due = self.autosave.begun = True
        self.marked = () if effect is None else card_moved(effect)
        self.revealed, self._idle_draws, self._may_send_home = (), 0, False
        self._unsaved += 1
        if self.game.position.is_won:
            self.record(won=True)

    def record(self, won: bool | None) -> None:
        game, dollars = self.game, None
        if game.scoring == "vegas":
            dollars = vegas_score(52) if won else game.score
        if won is not None or dollars is not None:
            ending = results.Ending(game.kind, won, bool(won) and self.autosave.helped, dollars)
            with self.warning_of_files():
                results.record(self.autosave.name, game.start.rules, ending)

    def put_aside(self, farewell: str) -> None:
        """Save the game and say so, and count it if its end is certain."""
        if self.save():
            self.note(farewell)
        if not self.autosave.begun or self.game.position.is_won:
            return
        verdict, won = self.game.verdict(GLANCE), None
        if verdict == Verdict.UNWINNABLE:
            won = False
        elif verdict == Verdict.WINNABLE and not any(self.game.position.face_down):
            won = True
            self.note("counted_as_won")
        self.record(won)

    def switch_to(self, game: Game, earlier: Path | None = None) -> None:
        """Put the current game aside, and play `game`, which may come from an `earlier` file."""
        self.put_aside("game_kept")
        self._take_up(game, earlier)

    def unfinished_games(self) -> Iterator[tuple[Path, Game]]:
        """The other saved games, the newest first. Damaged files are named and left alone."""
        for path in saved_games():
            if path != self.autosave.path:
                with self.warning_of_files():
                    yield path, Game.load(path)

    def save(self) -> bool:
        """Bring the game's file up to date, and say whether there is one."""
        self._unsaved = 0
        if not self.autosave.begun or self.game.position.is_won:
            self.autosave.discard()
            return False
        try:
            self.autosave.write(self.game)
        except SaveError as error:
            if not self._saving_fails:
                self.note("not_saving", error=error)
            self._saving_fails = True
            return False
        self._saving_fails = False
        return True

    def report(self) -> None:
        length = self.game.move_count
        can_wait = not self.console.interactive and length > max(_LONG_GAME, 10 * self._unsaved)
        if self._unsaved and not can_wait:
            self.save()
        self.question = []
        if self.menu is not None:
            if self.table_is_due or self.console.is_screen:
                self.question = [self.menu.describe(self.lang)]
        elif self.table_is_due:
            self._look_at_table()
        super().report()

    def table(self) -> Display | None:
        if self.menu is not None:
            return None
        game = self.game
        panel = [coach.score(game, self.lang), *coach.progress(game, self.lang)]
        if game.scoring == "vegas":
            panel.append(self.word("balance", balance=statistics.money(self._balance + game.score)))
        if self._light is not None:
            panel.append(self.word(f"light_{self._light}"))
        view = view_of(game.position, self.revealed) if self.revealed else game.view
        return Display(view, title(game, self.lang), panel, self.marked)

    def _look_at_table(self) -> None:
        game, position, self._light = self.game, self.game.position, None
        if position.is_won:
            self._congratulate()
            return
        try:
            with self.thinking():
                if self.settings.indicator:
                    self.autosave.note_help()
                    self._light = Verdict.UNKNOWN
                    self._light = game.verdict(GLANCE)
                self._note_prospects()
        except KeyboardInterrupt:
            if not self.console.interactive:
                raise

    def _note_prospects(self) -> None:
        game, position = self.game, self.game.position
        whole_pass = math.ceil((len(position.stock) + len(position.waste)) / position.draw)
        if coach.is_stuck(game, GLANCE):
            self.note(f"stuck_{coach.goal(game)}")
        elif coach.can_finish(game, GLANCE):
            self.note(f"offer_finish_{coach.goal(game)}")
        elif self._idle_draws >= max(whole_pass, 1):
            self.notes.append(describe_outlook(position, self.lang))

    def _congratulate(self) -> None:
        self.note("won", count=self.game.move_count, score=self.game.score)
        with self.warning_of_files():
            streak = statistics.tally(results.read_endings()[0].values(), self.game.kind).streak
            if streak > 1:
                self.note("streak", count=streak)
