"""The loop that reads a line, obeys it and reports, and what the game and the companion share.

A line is one command, or a series of moves. It is understood whole before anything changes.
"""

import contextlib
import inspect
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from itertools import islice, takewhile
from pathlib import Path
from typing import Any

from rich.table import Table
from rich.text import Text

from klondike._native import Move, Position, View
from klondike.cards import DRAW, UNSEEN, hidden_cards
from klondike.errors import IllegalMove, KlondikeError, SaveError
from klondike.messages import LANGUAGES, Phrase, card_face, check_lang, fold, locale_lang, word
from klondike.render.text import STOCK, piles_in_words
from klondike.repl.home import Settings, Slot, newest_first
from klondike.repl.screen import Scene, Screen
from klondike.shorthand import Step, parse_steps, spellings, step_move, vocabulary

# Seconds for the solver when the player has asked it something.
PATIENCE = 60.0

_MOST_LISTED = 9
# From a pipe, so many refused lines in a row are answered. The rest are only counted.
_MOST_REFUSALS = 30
_LONGEST_ECHO = 2000
_CARD = re.compile("[2-9ATJQK][CDHS]")


class Refused(Exception):
    """The line cannot be obeyed, and has changed nothing."""

    def __init__(self, key: str, **details: object) -> None:
        self.why = Phrase(key, details)


def excerpt(text: str) -> str:
    """Typed text, fit to be quoted in a message."""
    return text[:24].replace("`", "'") + "..." * (len(text) > 24)


def hiding(position: Position, cards: Collection[str]) -> View:
    return View(_CARD.sub(lambda card: UNSEEN if card[0] in cards else card[0], str(position)))


def cards_hinted(view: View, plan: tuple[Move, ...]) -> tuple[str, ...]:
    """What to mark for a plan: the stock if it starts there, or else its card."""
    return (STOCK,) if plan[0] == DRAW else view.effect(plan[0]).cards[:1]


def _is_one_slip(typed: str, meant: str) -> bool:
    """Whether one letter was left out, added, mistyped or swapped with the next."""
    same = len(list(takewhile(bool, map(str.__eq__, typed, meant))))
    a, b = typed[same:], meant[same:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a == b[1::-1] + b[2:]


class Dialogue(ABC):
    """A command is a method `do_NAME`, which may take the rest of the line, and leaves notes."""

    greeting: str
    # Why a line fails that goes on after a move has brought a card into sight.
    unseen_refusal: str
    # The pattern of the names of unfinished games, and the file of the one on the table.
    files: str
    slot: Slot

    def __init__(self, screen: Screen, lang: str | None) -> None:
        self.screen, self.settings = screen, Settings()
        self.lang = locale_lang() if lang is None else check_lang(lang)
        self.notes: list[str | Text | Table] = []
        # What the next line is to answer. It follows the notes for as long as it stands.
        self.question = ""
        self.table_is_due, self._table_is_covered, self._refusals = True, False, 0
        with self.warning_of_files():
            self.settings = Settings.load()
        self.lang = lang or self.settings.language or self.lang

    @abstractmethod
    def begin(self) -> None: ...

    @abstractmethod
    def scene(self) -> Scene | None: ...

    @abstractmethod
    def play_steps(self, steps: list[Step]) -> None: ...

    @abstractmethod
    def after_line(self) -> None:
        """Save what has changed, and note what the player is told unasked."""

    @abstractmethod
    def put_aside(self) -> None:
        """Save the game for the last time, and let go of its file."""

    @abstractmethod
    def summary(self, path: Path) -> Phrase | None:
        """The game in a file, in a few words, or None if it is over. Raises `SaveError`."""

    @abstractmethod
    def resume(self, path: Path) -> None: ...

    @property
    def prompt(self) -> str:
        return "> "

    def note(self, key: str, **details: object) -> None:
        self.notes.append(word(key, self.lang, **details))

    def thinking(self) -> contextlib.AbstractContextManager[Callable[[str], None]]:
        return self.screen.waiting(word("thinking", self.lang))

    @contextlib.contextmanager
    def warning_of_files(self) -> Iterator[None]:
        """The game goes on without a file that cannot be read or written."""
        try:
            yield
        except SaveError as error:
            self.note("problem", error=error)

    def unfinished(self) -> Iterator[tuple[Path, Phrase]]:
        """The other saved games, the newest first. Damaged files are named and left alone."""
        for path in newest_first(self.files):
            with self.warning_of_files():
                if path != self.slot.path and (summary := self.summary(path)):
                    yield path, summary

    def remember(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        with self.warning_of_files():
            Settings.remember(**changes)

    # The loop

    def run(self) -> None:
        """Answer lines until the player leaves."""
        try:
            with contextlib.suppress(EOFError), self.screen.completing(self._own_words):
                self.begin()
                self._converse()
        finally:
            # Even if the terminal or the pipe has closed.
            self.put_aside()
        self._end_flood()
        self.note("goodbye")
        self.screen.write(self.screen.lay_out(*self.notes))

    def _converse(self) -> None:
        is_warned = False
        while True:
            text = None
            try:
                self.after_line()
                self._report()
                text = self._read()
                is_warned = False
                self._answer(text)
            except KeyboardInterrupt:
                if is_warned or not self.screen.is_interactive:
                    raise
                is_warned = text is None
                self.note("how_to_leave" if is_warned else "interrupted")

    def _read(self) -> str:
        """From a pipe the line is echoed, so that the output reads as a transcript."""
        if self._refusals > _MOST_REFUSALS:
            return self.screen.read("")
        text = self.screen.read(self.prompt)
        if not self.screen.is_interactive:
            self.screen.write([self.screen.verbatim(text[:_LONGEST_ECHO])])
        return text

    def _answer(self, text: str) -> None:
        if self._table_is_covered:
            self.table_is_due, self._table_is_covered = True, False
            if not text.strip():
                return
        try:
            self.obey(text.strip())
        except (Refused, KlondikeError) as error:
            why = error.why if isinstance(error, Refused) else Phrase("error", {"error": error})
            self._refusals += not self.screen.is_interactive
            if self._refusals <= _MOST_REFUSALS:
                self.notes.append(why.describe(self.lang))
        else:
            self._end_flood()

    def _end_flood(self) -> None:
        if self._refusals > _MOST_REFUSALS:
            self.notes.insert(0, word("flood", self.lang, count=self._refusals - _MOST_REFUSALS))
        self._refusals = 0

    def _report(self) -> None:
        if not (self.notes or self.table_is_due):
            return
        screen, scene = self.screen, self.scene()
        notes = screen.lay_out(*self.notes)
        lines = notes + screen.lay_out(*filter(None, [self.question]))
        if screen.is_redrawn:
            screen.clear()
            table = screen.draw(scene, self.lang, screen.height - len(lines)) if scene else []
            self._table_is_covered = bool(table and notes) and len(table + lines) > screen.height
            footer = Text(word("enter_to_go_back", self.lang), "faint")
            lines = [*notes, footer] if self._table_is_covered else table + lines
        elif self.table_is_due and scene:
            lines = [Text(), *screen.draw(scene, self.lang), *lines]
        self.notes, self.table_is_due = [], False
        screen.write(lines)

    # Understanding a line

    def obey(self, text: str) -> None:
        steps, unread = parse_steps(text, self.lang)
        command, argument = self.split_command(text)
        if steps and not unread:
            self.play_steps(steps)
        elif command is None:
            raise self._not_understood((unread or text).split()[0])
        elif inspect.signature(action := getattr(self, f"do_{command}")).parameters:
            action(argument)
        elif argument:
            raise Refused("one_command", text=excerpt(text.removesuffix(argument).strip()))
        else:
            action()

    def split_command(self, text: str) -> tuple[str | None, str]:
        """The command of one or two words with which `text` starts, and what follows it."""
        for count in (2, 1):
            words = text.split(None, count)
            name = fold(" ".join(words[:count]))
            command = vocabulary("commands", self.lang).get(name.strip("¿?") or name)
            if hasattr(self, f"do_{command}"):
                return command, "".join(words[count:])
        return None, text

    def _not_understood(self, typed: str) -> Refused:
        command = vocabulary("commands", self.lang).get(typed)
        if hasattr(self, f"do_{command}"):
            return Refused("one_command", text=typed)
        is_rank = typed in vocabulary("ranks", self.lang)
        if is_rank or command == "draw" or vocabulary("moves", self.lang).get(typed) == "move":
            return Refused("how_to_move")
        for meant in self._own_words():
            if min(len(typed), len(meant)) > 2 and _is_one_slip(typed, fold(meant)):
                return Refused("did_you_mean", text=excerpt(typed), guess=meant)
        return Refused("not_understood", text=excerpt(typed))

    def _own_words(self, prefix: str = "") -> list[str]:
        """The usual word of each command, if it starts with `prefix`."""
        known = spellings("commands", self.lang)
        names = (known[name][0] for name in known if name == "draw" or hasattr(self, f"do_{name}"))
        return [name for name in names if fold(name).startswith(fold(prefix))]

    def read_moves(self, steps: list[Step], position: Position, view: View) -> tuple[Move, ...]:
        """Try the steps on a copy. A refusal says nothing of the cards that they would turn up."""
        if position.is_won:
            raise Refused("already_won")
        hidden, revealing, moves = hidden_cards(position, view), None, []
        for step in steps:
            try:
                effect = position.effect(step_move(step, position))
            except IllegalMove as error:
                if revealing:
                    raise Refused(self.unseen_refusal, text=excerpt(revealing.text)) from None
                # The rules name cards in the notation, and the table by their faces.
                cause = _CARD.sub(lambda card: card_face(card[0]), error.describe(self.lang))
                key = "refused" if len(steps) == 1 else "refused_line"
                raise Refused(key, text=excerpt(step.text), cause=cause) from None
            if not revealing and hidden & {*effect.cards, effect.turned_up}:
                revealing = step
            position = position.play(effect.move)
            moves.append(effect.move)
        return tuple(moves)

    def choice(self, topic: str, text: str) -> str:
        if meaning := vocabulary(topic, self.lang).get(fold(text)):
            return meaning
        raise Refused("bad_argument", text=excerpt(text))

    def count(self, text: str) -> int:
        """The 5 of "undo 5"."""
        if text and not re.fullmatch("[1-9][0-9]{0,8}", text):
            raise Refused("bad_argument", text=excerpt(text))
        return int(text or 1)

    # The commands of both the game and the companion

    def do_table(self) -> None:
        self.table_is_due = True

    def do_describe(self) -> None:
        if scene := self.scene():
            self.notes.append(". ".join([scene.title, *scene.panel, ""]))
            self.notes += piles_in_words(scene.view, self.lang, scene.untold)
        else:
            self.table_is_due = True

    def do_rules(self, topic: str) -> None:
        self.note(f"lesson_{self.choice('lessons', topic)}" if topic else "lessons")

    def do_language(self, name: str) -> None:
        other = next(lang for lang in LANGUAGES if lang != self.lang)
        self.lang = self.choice("languages", name) if name else other
        self.remember(language=self.lang)
        self.table_is_due = True
        self.note(self.greeting)

    def do_resume(self, text: str) -> None:
        number, saved = self.count(text), list(islice(self.unfinished(), _MOST_LISTED))
        if number <= len(saved) and (text or len(saved) == 1):
            self.resume(saved[number - 1][0])
            self.note("resumed")
        elif saved:
            rows = (f"`{n}`\t{each.describe(self.lang)}" for n, (_, each) in enumerate(saved, 1))
            self.notes.append("\n".join(rows))
            self.note("which_to_resume")
        else:
            self.note("nothing_to_resume")

    def do_quit(self) -> None:
        raise EOFError
