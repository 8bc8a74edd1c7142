"""The loop that reads a line, obeys it and reports. The game and the companion both run on it."""

import contextlib
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from klondike._native import Move, View
from klondike.errors import IllegalMove, KlondikeError, SaveError
from klondike.game import Game
from klondike.messages import card_face, fold, printable, word
from klondike.repl.console import Console
from klondike.repl.line import MOVE_VERBS, Line
from klondike.repl.table import Display
from klondike.repl.vocabulary import PHRASES, TAKE_NUMBERS, Vocabulary, excerpt
from klondike.shorthand import read_move

# From a pipe, so many refused lines in a row are answered. The rest are only counted.
_MOST_REFUSALS = 30
_LONGEST_ECHO = 2000
_CARD = re.compile(r"\b[2-9ATJQK][CDHS]\b")

# What each command does to a dialogue. It takes its arguments off the front of the line.
Actions = Mapping[str, Callable[[Any, Line], object]]


class Refused(Exception):
    """What was typed cannot be done. Its argument says why, and the rest of the line is skipped."""


class Dialogue(ABC):
    """Commands change things and leave notes. `report` then shows the table and the notes."""

    commands: Vocabulary
    greeting: str
    game: Game

    def __init__(self, console: Console, lang: str, actions: Actions) -> None:
        self.console, self.lang, self._actions = console, lang, actions
        self.notes: list[str] = []
        # What the next line is to answer. It follows the notes for as long as it stands.
        self.question: list[str] = []
        self.table_is_due = True
        # The rest of a text that has taken the table's place on the screen.
        self._pages: list[str] | None = None
        self._refusals = 0

    @abstractmethod
    def table(self) -> Display | None:
        """What is to be drawn above the notes."""

    @abstractmethod
    def play_typed(self, text: str) -> None:
        """Make the move that `text` means."""

    @property
    def prompt(self) -> str:
        return "> "

    def word(self, key: str, **details: object) -> str:
        return word(key, self.lang, **details)

    def note(self, key: str, **details: object) -> None:
        self.notes.append(self.word(key, **details))

    def refusal(self, key: str, **details: object) -> Refused:
        return Refused(self.word(key, **details))

    def thinking(self) -> contextlib.AbstractContextManager[None]:
        return self.console.waiting(lambda seconds: self.word("thinking", seconds=seconds))

    @contextlib.contextmanager
    def warning_of_files(self) -> Iterator[None]:
        """The game goes on without a file that cannot be read or written."""
        try:
            yield
        except SaveError as error:
            self.note("problem", error=error)

    def read_move(self, text: str, view: View) -> Move:
        if view.is_won:
            raise self.refusal("already_won")
        try:
            return read_move(text, view, self.lang)
        except IllegalMove as error:
            shown = self.commands.name("draw", self.lang) if text == "d" else excerpt(text)
            # The rules name cards in the notation, and the table by their faces.
            cause = _CARD.sub(lambda card: card_face(card[0]), error.describe(self.lang))
            raise self.refusal("refused", text=shown, cause=cause) from None

    def take_count(self, line: Line) -> int:
        """How many steps a command such as "undo 5" asks for."""
        count = line.take_number()
        if count == 0:
            raise self.refusal("zero_moves")
        return count or 1

    def completions(self, prefix: str) -> list[str]:
        return self.commands.completions(prefix, self.lang)

    def obey(self, line: Line) -> None:
        """Do what the line says, up to the first thing that is `Refused`."""
        while line.peek():
            if move := line.take_move():
                self.play_typed(move)
                continue
            phrase = PHRASES.get(fold(" ".join(line.peek(2))).strip("¿?"))
            text = excerpt(line.take(2 if phrase else 1))
            meaning = self.commands.meaning(phrase or text, self.lang)
            if fold(text) in MOVE_VERBS:
                raise self.refusal("how_to_move")
            if meaning is None:
                guess = self.commands.guess(text, self.lang)
                key = "did_you_mean" if guess else "not_understood"
                raise self.refusal(key, text=text, guess=guess)
            if meaning not in TAKE_NUMBERS and line.is_number_next():
                raise self.refusal("stray_number", command=text, number=excerpt(line.take()))
            self.do(meaning, line)

    def do(self, command: str, line: Line) -> None:
        try:
            self._actions[command](self, line)
        except KlondikeError as error:
            raise self.refusal("error", error=error) from None

    def converse(self) -> None:
        """Answer lines until the player leaves."""
        warned = False
        with contextlib.suppress(EOFError), self.console.completing(self.completions):
            while True:
                text = None
                try:
                    self.report()
                    text = self._read()
                    warned = False
                    self._answer(text)
                except KeyboardInterrupt:
                    if warned or not self.console.interactive:
                        raise
                    warned = text is None
                    self.note("how_to_leave" if warned else "interrupted")
        self._end_flood()

    def report(self) -> None:
        if not (self.notes or self.table_is_due):
            return
        notes, question = self._lay_out(self.notes), self._lay_out(self.question)
        table, lines = self.table(), notes + question
        if self.console.is_screen:
            self.console.clear()
            lines = self._screen(table, notes, question)
        elif self.table_is_due and table is not None:
            lines = ["", *table.lines(self.console, self.lang), *lines]
        self.notes, self.table_is_due = [], False
        if lines:
            self.console.write("\n".join(lines))

    def say_goodbye(self) -> None:
        self.note("goodbye")
        self.console.write("\n".join(self._lay_out(self.notes)))

    def _lay_out(self, messages: list[str]) -> list[str]:
        return [line for message in messages for line in self.console.lines(message)]

    def _screen(self, table: Display | None, notes: list[str], question: list[str]) -> list[str]:
        """Everything if it fits, or else the notes alone, a screenful at a time."""
        height = self.console.size.lines - 1
        notes, self._pages = notes or self._pages or [], None
        lines = notes + question
        if table is not None:
            lines = table.lines(self.console, self.lang, height - len(lines)) + lines
        if len(lines) <= height or not notes:
            return lines
        page, self._pages = notes[: height - 1], notes[height - 1 :]
        footer = self.word("enter_for_more" if self._pages else "enter_to_go_back")
        return [*page, self.console.paint(footer, "faint")]

    def _read(self) -> str:
        """From a pipe the line is echoed, so that the output reads as a transcript."""
        if self._refusals > _MOST_REFUSALS:
            return self.console.read("")
        text = self.console.read(self.prompt)
        if not self.console.interactive:
            self.console.write(printable(text[:_LONGEST_ECHO]))
        return text

    def _answer(self, text: str) -> None:
        if self._pages is not None:
            self.table_is_due = True
            if not text.strip():
                return
            self._pages = None
        line = Line(text)
        try:
            self.obey(line)
        except Refused as refusal:
            was_idle = not (self.notes or self.table_is_due or self.console.interactive)
            if was_idle:
                self._refusals += 1
            else:
                self._end_flood()
            if self._refusals <= _MOST_REFUSALS:
                self.notes.append(str(refusal))
                if line.take_rest():
                    self.note("skipped")
        else:
            self._end_flood()

    def _end_flood(self) -> None:
        if self._refusals > _MOST_REFUSALS:
            self.notes.insert(0, self.word("flood", count=self._refusals - _MOST_REFUSALS))
        self._refusals = 0
