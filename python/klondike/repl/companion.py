"""Advice, move by move, on a game played with real cards or in another program."""

from dataclasses import replace
from typing import Any

from klondike._native import Move
from klondike.arguments import MAX_DRAW
from klondike.errors import IllegalMove, SaveError
from klondike.game import coach
from klondike.repl.console import Console
from klondike.repl.dialogue import Actions, Dialogue
from klondike.repl.home import home
from klondike.repl.line import Line
from klondike.repl.menu import read_choices
from klondike.repl.real_game import RealGame
from klondike.repl.shared_commands import SHARED_ACTIONS
from klondike.repl.table import Display, card_hinted
from klondike.repl.typed_cards import letters_of, stray_word, typed_cards
from klondike.repl.vocabulary import COMPANION, excerpt
from klondike.rules import Rules
from klondike.storage import has_content

_COLUMNS = 7


class Companion(Dialogue):
    """Asks for each card that comes into sight, and otherwise advises."""

    commands, greeting = COMPANION, "companion_welcome"

    def __init__(self, rules: Rules, console: Console, lang: str) -> None:
        super().__init__(console, lang, _ACTIONS)
        self._rules, self._path = rules, home() / "companion.json"
        self._may_save = True
        # The game that `new` left, to which `undo` returns.
        self._earlier: RealGame | None = None
        self._plan: tuple[Move, ...] = ()
        self._change_to(RealGame(rules, lang))

    def resume(self, asked_rules: dict[str, Any]) -> None:
        """Take up the saved game, unless the player has asked for other rules."""
        try:
            saved = RealGame.load(self._path) if has_content(self._path) else None
        except SaveError as error:
            saved, self._may_save = None, False
            self.note("companion_not_saving", error=error)
        if saved is None or saved.game.position.is_won:
            self.note(self.greeting)
        elif saved.rules == replace(saved.rules, **asked_rules):
            self._change_to(saved)
            self._just_resumed = True
            self.note("companion_resumed")
        else:
            self._earlier = saved
            self.note("companion_left")

    def _change_to(self, real: RealGame) -> None:
        self._real, self.game, self.table_is_due = real, real.game, True
        self._just_resumed = False

    def _keep(self, real: RealGame) -> None:
        self._change_to(real)
        if real.cards and self._may_save:
            with self.warning_of_files():
                real.save(self._path)

    def table(self) -> Display | None:
        real, view = self._real, self.game.view
        if not real.cards:
            return None
        panel = coach.progress(self.game, self.lang)
        marked = real.untold or (card_hinted(view, self._plan) if self._plan else ())
        return Display(
            view, self.word("companion_title", rules=real.rules), panel, marked, real.untold
        )

    def report(self) -> None:
        if self.table_is_due:
            self._plan, self.question = (), []
            self.question = self._ask_for_cards() if self._real.untold else self._advise()
        super().report()

    def _ask_for_cards(self) -> list[str]:
        real = self._real
        if not real.cards:
            return [self.word("ask_seven")]
        source = real.turns[-1][-1].source
        if source.column is not None:
            return [self.word("ask_turned_up", column=source.column + 1)]
        count = len(real.untold)
        return [self.word("ask_drawn" if count == 1 else "ask_several_drawn", count=count)]

    def _advise(self) -> list[str]:
        if self.game.position.is_won:
            return [self.word("companion_won", count=self.game.move_count)]
        if self.game.is_stuck:
            return [self.word("companion_stuck")]
        with self.thinking():
            hint = coach.hint(self.game, fair=True)
        if hint is None:
            return [self.word("companion_no_advice")]
        self._plan = hint.plan
        return [hint.describe(self.lang), self.word("companion_keys", moves=self._plan)]

    def obey(self, line: Line) -> None:
        text = " ".join(line.peek(2 * MAX_DRAW))
        count = 0 if stray_word(text) else len(typed_cards(text, self.lang))
        # The player may not have expected the last game to come back.
        if self._just_resumed and count == _COLUMNS != len(self._real.untold):
            self._start_again(self._rules)
        is_command = not count and self.commands.meaning("".join(line.peek()), self.lang)
        if self._real.untold and not is_command:
            self._tell(line.take_rest())
        elif text:
            super().obey(line)
        elif self._plan:
            self._keep(self._real.after(self._plan))
        else:
            self.table_is_due = True

    def play_typed(self, text: str) -> None:
        if self._real.untold:
            raise self.refusal("cards_first")
        self._keep(self._real.after((self.read_move(text, self.game.view),)))

    def _tell(self, text: str) -> None:
        real = self._real
        if not real.cards:
            real = replace(real, letters=letters_of(text, self.lang))
        cards = self._read_cards(text, real.letters)
        if len(cards) != len(real.untold):
            raise self.refusal("wrong_count", found=len(cards), needed=len(real.untold))
        for index, card in enumerate(cards):
            if card in cards[:index]:
                raise self.refusal("typed_twice", card=card)
            if card in real.cards:
                raise self.refusal("seen_before", card=card)
        self._keep(replace(real, cards=real.cards + cards))

    def _read_cards(self, text: str, letters: str) -> tuple[str, ...]:
        if stray := stray_word(text):
            raise self.refusal("unreadable_card", text=excerpt(stray))
        return typed_cards(text, letters)

    def _undo(self, line: Line) -> None:
        for _ in range(self.take_count(line)):
            real = self._real
            if real.cards:
                self._keep(undone := real.undone())
                if undone.turns != real.turns:
                    self.note("companion_undone", moves=real.turns[-1])
            elif self._earlier is not None:
                self._keep(self._earlier)
                self._earlier = None
                break
            else:
                raise self.refusal("nothing_to_undo")

    def _fix(self, line: Line) -> None:
        """Replace a card that was told wrong, however long ago."""
        real = self._real
        cards = self._read_cards(line.take_rest(), real.letters)
        if len(cards) != 2 or cards[0] not in real.cards:
            raise self.refusal("how_to_fix")
        exchange = dict(zip(cards, reversed(cards), strict=True))
        fixed = replace(real, cards=tuple(exchange.get(card, card) for card in real.cards))
        try:
            fixed.check()
        except IllegalMove:
            raise self.refusal("cannot_fix", card=cards[1]) from None
        self._keep(fixed)

    def _start_again(self, rules: Rules) -> None:
        if self._real.cards and not self.game.position.is_won:
            self._earlier = self._real
            self.note("companion_left")
        self._change_to(RealGame(rules, self.lang))

    def _new(self, line: Line) -> None:
        if (choices := read_choices(line.take_rest(), self.lang)) is None:
            return
        if any(not hasattr(self._rules, name) for name in choices):
            raise self.refusal("only_rules")
        self._start_again(replace(self._real.rules, **choices))


_ACTIONS: Actions = {
    **SHARED_ACTIONS,
    "undo": Companion._undo,
    "fix": Companion._fix,
    "new": Companion._new,
    "help": lambda companion, line: companion.note("companion_help"),
}
