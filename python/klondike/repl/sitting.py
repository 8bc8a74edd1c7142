"""One sitting at the table: the game in play and its commands.

Only a command that asks the solver lets a hidden card have a say in what is shown.
"""

import contextlib
import math
import os
import re
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from klondike import storage
from klondike._native import Move
from klondike.analysis import explain
from klondike.arguments import Deadline, is_position_line
from klondike.cards import DRAW, UNSEEN, Effect, hidden_cards
from klondike.errors import SaveError
from klondike.game import Game, Hint
from klondike.messages import Phrase, fold, printable, word
from klondike.repl.dialogue import PATIENCE, Dialogue, Refused, cards_hinted, hiding
from klondike.repl.kept_game import KeptGame, load_unfinished
from klondike.repl.menu import Order, order_like, read_choices, read_rules, usual_order
from klondike.repl.results import GLANCE, Ledger, clock, result_of
from klondike.repl.screen import Scene, Screen
from klondike.search import Verdict, solve
from klondike.shorthand import Step, spellings, vocabulary


class Sitting(Dialogue):
    """A game at the prompt. While `_menu` holds an order, lines go to the New game menu."""

    greeting, unseen_refusal, files = "welcome", "refused_unseen", "games/*.json"

    def __init__(self, screen: Screen, lang: str | None, game: Game | None) -> None:
        super().__init__(screen, lang)
        self._may_ask = game is None and screen.is_interactive
        self._menu: Order | None = None
        self._prefers_fair = self._saving_fails = False
        self._take_up(game or usual_order(self.settings).deal())

    def _take_up(self, game: Game, path: Path | None = None) -> None:
        self.game, self._kept = game, KeptGame(game, path)
        self.slot, self._idle_draws, self.table_is_due = self._kept.slot, 0, True
        self._marked: tuple[str, ...] = ()
        # Face-down cards that an explanation names.
        self._revealed: set[str] = set()
        self._ledger = self._read_ledger() if game.scoring == "vegas" else Ledger()

    def begin(self) -> None:
        for path, summary in islice(self.unfinished(), 1):
            if self._may_ask and self._wants_to_resume(summary):
                self.resume(path)
            else:
                self.note("offer_resume", game=summary)
        if self.game.kind == "random":
            self.note("may_be_lost")
        self.note(self.greeting)

    def _wants_to_resume(self, summary: Phrase) -> bool:
        while True:
            text = self.screen.read(word("ask_resume", self.lang, game=summary) + " ").strip()
            if self.split_command(text)[0] == "quit":
                raise EOFError
            if answer := vocabulary("answers", self.lang).get(fold(text or "yes")):
                return answer == "yes"

    @property
    def prompt(self) -> str:
        return "> " if self._menu is None else f"{spellings('commands', self.lang)['new'][0]}> "

    def obey(self, text: str) -> None:
        self._kept.run_clock()
        if self._menu is not None and self.split_command(text)[0] not in ("quit", "language"):
            self.do_new(text)
        else:
            super().obey(text or spellings("commands", self.lang)["draw"][0])

    # What is shown unasked

    def scene(self) -> Scene | None:
        if self._menu is not None:
            return None
        game, panel = self.game, self.game.status(self.lang)
        if game.scoring == "vegas":
            panel.append(word("balance", self.lang, balance=self._ledger.balance))
        if self.settings.indicator and not game.position.is_won:
            panel.append(word(f"light_{game.verdict(GLANCE)}", self.lang))
        view = hiding(game.position, hidden_cards(game.position, game.view) - self._revealed)
        return Scene(view, game.title(self.lang), panel, self._marked)

    def after_line(self) -> None:
        self.game.helped |= self.settings.indicator and not self.game.position.is_won
        self._keep()
        if self.table_is_due and self._menu is None:
            self._note_prospect()
        shows_menu = self.table_is_due or self.screen.is_redrawn
        self.question = self._menu.describe(self.lang) if self._menu and shows_menu else ""

    def _note_prospect(self) -> None:
        game, view, prospect = self.game, self.game.view, self.game.prospect(GLANCE)
        whole_pass = math.ceil((len(view.stock) + len(view.waste)) / view.draw)
        if prospect == "won":
            self.note("won", count=game.move_count, score=game.score, time=clock(game.seconds))
            if (streak := self._read_ledger().streak(game)) > 1:
                self.note("streak", count=streak)
        elif prospect == "stuck":
            can_rewind = game.goal == "win" and game.kind not in (None, "random")
            self.note("stuck_but_winnable_deal" if can_rewind else f"stuck_{game.goal}")
        # Whether a game with every column face up can be finished may hang on the unseen stock.
        elif prospect == "finishable" or not any(view.face_down):
            self.note(f"offer_finish_{game.goal}")
        elif self._idle_draws >= max(whole_pass, 1):
            self.note("moves_remain")

    # The game's file and its result

    def _read_ledger(self) -> Ledger:
        with self.warning_of_files():
            return Ledger.read()
        return Ledger()

    def _keep(self, is_leaving: bool = False) -> None:
        self._ledger.add(result_of(self.game, self._kept.outcome))
        try:
            self._kept.keep(is_leaving, is_piped=not self.screen.is_interactive)
            self._saving_fails = False
        except SaveError as error:
            if not self._saving_fails:
                self.note("not_saving", error=error)
            self._saving_fails = True

    def put_aside(self, farewell: str = "game_saved") -> None:
        self._kept.run_clock()
        self._keep(is_leaving=True)
        if self.slot.path and not self._saving_fails:
            self.note(farewell)
        self.slot.release()
        game, result = self.game, result_of(self.game, self._kept.outcome, is_leaving=True)
        # With every column face up, the result may hang on cards that have not been drawn.
        if game.position.is_won or (UNSEEN in game.view.stock and not any(game.view.face_down)):
            return
        if result.outcome == "won":
            self.note("counted_as_won")
        elif result.dollars not in (None, game.score):
            self.note("cashed_in", score=result.dollars)

    def _switch_to(self, game: Game, path: Path | None = None) -> None:
        self.put_aside("game_kept")
        self._take_up(game, path)

    def summary(self, path: Path) -> Phrase | None:
        game = load_unfinished(path)
        if game.scoring == "vegas" and game.prospect(GLANCE) == "stuck":
            return None
        return Phrase("saved_game", {"title": game.title(self.lang), "count": game.move_count})

    def resume(self, path: Path) -> None:
        self._switch_to(load_unfinished(path), path)

    # Moves

    def play_steps(self, steps: list[Step]) -> None:
        self._play(self.read_moves(steps, self.game.position, self.game.view))

    def _play(self, moves: tuple[Move, ...]) -> None:
        idle_draws = self._idle_draws + len(moves) if set(moves) == {DRAW} else 0
        self.game.play(moves)
        self._moved(self.game.last_effect)
        self._idle_draws = idle_draws
        # A card that the player has just brought down is to stay down.
        if self.settings.auto and not moves[-1].source.is_foundation:
            self._send_home()

    def _moved(self, effect: Effect | None) -> None:
        """Mark the head of the run that moved, or the last card drawn."""
        cards = effect.cards if effect else ()
        self._marked = cards[-1:] if effect and effect.move == DRAW else cards[:1]
        self._kept.outcome, self._revealed = "open", set()
        self._idle_draws, self.table_is_due = 0, True

    def _send_home(self) -> bool:
        if cards := self.game.send_home():
            self._moved(self.game.last_effect)
            if not self.game.position.is_won:
                self.note("sent_home", cards=cards)
        return bool(cards)

    def do_auto(self, switch: str) -> None:
        if switch:
            if fold(switch) not in vocabulary("answers", self.lang):
                raise Refused("how_to_send_home")
            self.remember(auto=self.choice("answers", switch) == "yes")
            self.note("auto_on" if self.settings.auto else "auto_off")
            if self.settings.auto:
                self._send_home()
        elif not self._send_home():
            self.note("already_won" if self.game.position.is_won else "nothing_is_safe")

    def do_undo(self, text: str) -> None:
        if not (moves := list(islice(iter(self.game.undo, None), self.count(text)))):
            raise Refused("nothing_to_undo")
        self._moved(self.game.position.effect(moves[-1]))

    def do_redo(self, text: str) -> None:
        if not list(islice(iter(self.game.redo, None), self.count(text))):
            raise Refused("nothing_to_redo")
        self._moved(self.game.last_effect)

    def do_restart(self) -> None:
        self.table_is_due = True
        if self.game.move_count:
            self.game.go_to(0)
            self._moved(None)
            self.note("restarted")

    # Help from the solver

    def _asking(self) -> contextlib.AbstractContextManager[Callable[[str], None]]:
        if self.game.position.is_won:
            raise Refused("already_won")
        self.game.helped = True
        return self.thinking()

    def _note_verdict(self, verdict: Verdict) -> None:
        rules = word("under_rules", self.lang, rules=self.game.start.rules)
        words = [word(verdict, self.lang), rules]
        if verdict == Verdict.UNWINNABLE and self.game.move_count:
            is_graded = self.game.kind not in (None, "random")
            if is_graded or solve(self.game.start, GLANCE).verdict == Verdict.WINNABLE:
                words.append(word("offer_rewind", self.lang))
        self.notes.append(" ".join(words))

    def do_check(self) -> None:
        with self._asking():
            self._note_verdict(self.game.verdict(PATIENCE))

    def _find_hint(self) -> Hint | None:
        """A hint of the kind last asked for, or a note of why there is none."""
        game, fair = self.game, self._prefers_fair
        with self._asking():
            # The other kinds have budgets of their own.
            hint = game.hint(fair, PATIENCE if game.goal == "win" and not fair else None)
            if hint is None and game.goal == "cards":
                self.note("no_more_cards")
            elif hint is None and fair:
                self.note("no_fair_hint")
            elif hint is None:
                self._note_verdict(game.verdict(0))
        return hint

    def _show_hint(self, fair: bool) -> None:
        self._prefers_fair = fair
        if hint := self._find_hint():
            self._marked = cards_hinted(self.game.view, hint.plan)
            self.notes.append(hint.describe(self.lang))
            self.note("hint_keys", moves=hint.next_play)

    def do_hint(self) -> None:
        self._show_hint(fair=False)

    def do_fair(self) -> None:
        self._show_hint(fair=True)

    def do_go(self) -> None:
        if hint := self._find_hint():
            self.note("played_fair" if hint.fair else "played_peeking", moves=hint.next_play)
            self._play(hint.next_play)

    def do_solution(self) -> None:
        with self._asking():
            if moves := self.game.solution(PATIENCE):
                self.note("solution", count=len(moves), moves=moves)
            else:
                self._note_verdict(self.game.verdict(0))

    def do_finish(self) -> None:
        game = self.game
        with self.thinking():
            prospect = game.prospect(PATIENCE)
            if prospect == "finishable":
                game.finish()
                self._moved(None)
                return
        if game.goal == "cards" and prospect == "stuck":
            raise Refused("no_more_cards")
        if any(game.position.face_down):
            raise Refused("finish_too_soon")
        with self._asking():
            self._note_verdict(game.verdict(0))

    def do_indicator(self) -> None:
        self.remember(indicator=not self.settings.indicator)
        self.note("indicator_on" if self.settings.indicator else "indicator_off")
        self.table_is_due = True

    def do_why(self) -> None:
        with self._asking():
            self._note_verdict(verdict := self.game.verdict(PATIENCE))
            why = explain(self.game.position, PATIENCE) if verdict == Verdict.UNWINNABLE else None
        if why is None:
            return
        face_down: set[str] = {card for column in self.game.position.face_down for card in column}
        self._marked = why.cards
        self._revealed = face_down.intersection(why.cards + why.needed)
        self.table_is_due |= bool(why.cards)
        if self._revealed:
            self.note("why_reveals")
        self.notes.append(why.describe(self.lang))

    def do_review(self) -> None:
        game, deadline = self.game, Deadline(PATIENCE)
        with self.thinking() if game.position.is_won else self._asking() as show:

            def judged(done: int, total: int) -> None:
                show(word("reviewing", self.lang, done=done, total=total))

            self.notes.append(game.analyze(deadline.left(0.5), progress=judged).describe(self.lang))
            if game.goal == "win" and not game.position.is_won:
                # With hindsight: how the game stands, and what would have kept the win.
                review = game.review(deadline.left())
                if review.move or review.verdict != Verdict.UNWINNABLE:
                    self.notes.append(review.describe(self.lang))

    def do_rewind(self) -> None:
        with self._asking():
            rewind = self.game.rewind(PATIENCE)
        if rewind.undone:
            self._moved(rewind.move and self.game.position.effect(rewind.move))
        self.notes.append(rewind.describe(self.lang))

    def do_position(self) -> None:
        self.game.helped |= UNSEEN in str(self.game.view)
        self.notes.append(self.screen.verbatim(str(self.game.position)))

    # From one game to another

    def do_new(self, text: str) -> None:
        """Open the menu, or deal what the line or the open menu says."""
        order, choices = order_like(self.game, self.settings), read_choices(text, self.lang)
        if choices is None or not (choices or self._menu):
            self._menu, self.table_is_due = None if choices is None else order, True
            return
        order = order.changed(choices)
        with self.thinking():
            game = order.deal()
        self._menu = None
        self._switch_to(game)
        # A rule that came with the last game, and was not chosen here, is not remembered.
        rules = {
            name: choices[name] for name in ("redeals", "foundation_return") if name in choices
        }
        if order.scoring == "vegas":
            rules["redeals"] = None
        self.remember(draw=order.draw, kind=order.kind, scoring=order.scoring, **rules)
        if game.kind == "random":
            self.note("may_be_lost")

    def do_resign(self) -> None:
        """The game stays on the table, to be reviewed."""
        if self.game.position.is_won:
            raise Refused("already_won")
        self._kept.outcome = "lost"
        result = self._read_ledger().games.get(self.game.id)
        self.note("win_stands" if result and result.outcome == "won" else "resigned")

    def do_save(self, name: str) -> None:
        # `Game.save` itself refuses to replace anything but a save of ours.
        with contextlib.suppress(SaveError):
            if Game.from_json(storage.read_bytes(_named_file(name))).id != self.game.id:
                raise Refused("another_game", path=printable(name))
        self.do_overwrite(name)

    def do_overwrite(self, name: str) -> None:
        self.game.save(path := _named_file(name))
        self.note("saved_as", path=printable(str(path)))

    def do_load(self, text: str) -> None:
        """A file or a position line, with the options that the reader may ask for."""
        from klondike.formats import read_game

        name, *rest = re.split(r" +--(source|order|draw|redeals|no-return|return)\b[ =]*", text)
        options = dict(zip(rest[::2], rest[1::2], strict=True))
        source, order = options.pop("source", None), options.pop("order", None)
        rules = read_rules(" ".join(map(" ".join, options.items())), self.lang)
        content = name if is_position_line(name) else storage.read_bytes(_named_file(name))
        notices: list[Phrase] = []
        try:
            save = read_game(content, rules, source, order, notices.append)
        except ValueError as error:
            raise Refused("error", error=error) from None
        self._switch_to(Game.from_save(save))
        self.notes += [notice.describe(self.lang) for notice in notices]

    def do_stats(self) -> None:
        self._ledger = self._read_ledger()
        self._ledger.add(result_of(self.game, self._kept.outcome))
        self.notes += self._ledger.describe(self.lang, self.screen.is_wide)

    def do_score(self) -> None:
        self.note("scoring")

    def do_help(self) -> None:
        self.note("help")


def _named_file(text: str) -> Path:
    name = text.strip("\"'")
    if not name or not name.isprintable():
        raise Refused("needs_file")
    return Path(os.path.expanduser(name))
