"""The `Game` class: the one door to a game's history, hints and saves."""

import inspect
import os
import random
import threading
import weakref
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from klondike import _native
from klondike._native import Move, Position, View
from klondike.advice import Goal, check_goal
from klondike.arguments import Deadline, check_flag, check_integer, check_timeout
from klondike.cards import UNSEEN, Card, Effect, cards_home
from klondike.deals import deal
from klondike.game import files, hints, reviews, solving
from klondike.game.analysis import Analysis, Watcher, analyze
from klondike.game.hints import Hint
from klondike.game.history import History, Line, Moment, Tally, split_line
from klondike.game.reviews import Review, Rewind
from klondike.game.scoring import check_scoring, scored_rules, vegas_score
from klondike.messages import word
from klondike.rules import NOT_GIVEN, NotGiven, Rules, chosen_rules
from klondike.saves import Save, encode_save, from_pickle, parse_text, to_document
from klondike.search import Verdict
from klondike.values import PositionLike, as_svg, public, supplied

# Short enough to read out to a friend.
_RANDOM_NUMBERS = range(1, 100_000_000)


@public
class Game:
    """A game from `position`, with undo, hints and a way back from a loss.

    `scoring` is "standard" or "vegas". A call that takes a `timeout`, in seconds, runs until it is
    decided if given none. Threads may share a game: each change is made whole under its `lock`,
    which no search holds.

    Three attributes are for a front end to keep, and are saved with the game: the `id` by which
    it is counted once, the `seconds` played, and whether the player was `helped`.

    >>> game = klondike.Game.new(7)
    >>> while hint := game.hint():
    ...     game.play(hint.move)
    >>> game.position.is_won
    True
    """

    def __init__(self, position: PositionLike, *, scoring: str = "standard") -> None:
        start = Position(position)
        check_scoring(scoring, start.rules)
        stock_seen = isinstance(position, Game) and UNSEEN not in position.view.stock
        self._take_up(Save(start, scoring=scoring, stock_seen=stock_seen, id=os.urandom(8).hex()))

    def _take_up(self, save: Save) -> None:
        self._scoring, self._kind, self._number = save.scoring, save.kind, save.number
        self.id, self.seconds, self.helped = save.identity, save.seconds, save.helped
        self._first = Moment(save.start, tally=Tally(save.stock_seen))
        self._history = History(self._first).after(save.moves + save.redo).at(len(save.moves))
        self._watchers: list[Callable[[], Callable[[], object] | None]] = []
        self.lock = threading.RLock()

    @classmethod
    def new(
        cls,
        number: int | None = None,
        draw: int | NotGiven = NOT_GIVEN,
        redeals: int | NotGiven | None = NOT_GIVEN,
        kind: str = "house",
        *,
        scoring: str = "standard",
        rules: Rules | None = None,
    ) -> Self:
        """Start deal `number` of `kind`, or a random one, under the rules as `deal` takes them.

        Vegas scoring puts its own limit in place of unlimited redeals.

        >>> game = klondike.Game.new(7, kind="triple", scoring="vegas")
        >>> game.score, game.position.redeals
        (-52, 2)
        """
        if number is None:
            number = random.SystemRandom().choice(_RANDOM_NUMBERS)
        rules = scored_rules(scoring, chosen_rules(rules, draw, redeals))
        game = cls(deal(number, kind=kind, rules=rules), scoring=scoring)
        game._kind, game._number = kind, check_integer("number", number, 0)
        return game

    def copy(self) -> Self:
        """The game as it stands, in constant time. Moves in one do not change the other."""
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self), lock=threading.RLock(), _watchers=[])
        return twin

    __copy__ = copy

    # How the game stands

    @property
    def start(self) -> Position:
        """The position before the first move."""
        return self._first.position

    @property
    def position(self) -> Position:
        """The current position, hidden cards included."""
        return self._history.now.position

    @property
    def view(self) -> View:
        """The current position as the player knows it: a card once drawn stays known."""
        return self._history.now.view

    def view_at(self, move_count: int) -> View:
        """What `view` was after so many of `moves`."""
        moments = self._history.moments
        return moments[check_integer("move_count", move_count, 0, len(moments) - 1)].view

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that lead from `start` to `position`."""
        return self._history.moves

    @property
    def move_count(self) -> int:
        """The length of `moves`, in constant time."""
        return self._history.now.number

    @property
    def last_effect(self) -> Effect | None:
        """What the last of `moves` did, if there is one."""
        return self._history.now.effect

    @property
    def can_redo(self) -> bool:
        """Whether `redo` has a move to make."""
        return self._history.undone is not None

    @property
    def kind(self) -> str | None:
        """The kind of deal, or None for a game that was given its position."""
        return self._kind

    @property
    def number(self) -> int | None:
        """The deal's number, or None for a game that was given its position."""
        return self._number

    @property
    def scoring(self) -> str:
        """Either "standard" or "vegas"."""
        return self._scoring

    @property
    def goal(self) -> Goal:
        """What the game is played for: "cards" home in Vegas, and otherwise the "win"."""
        return "cards" if self._scoring == "vegas" else "win"

    def _chosen_goal(self, goal: str | None) -> Goal:
        return self.goal if goal is None else check_goal(goal)

    @property
    def score(self) -> int:
        """The score after `moves`."""
        if self._scoring == "vegas":
            return vegas_score(cards_home(self.position))
        return self._history.now.tally.standard_score

    @property
    def is_stuck(self) -> bool:
        """Whether the player can see that no move helps to win, having been through the stock."""
        return solving.is_stuck(self._history.now)

    @property
    def can_finish(self) -> bool:
        """Whether every column card is face up, and the solver can win what is left."""
        return solving.prospect(self._history.now, "win", None) == "finishable"

    def prospect(self, timeout: float | None = 1.0) -> str:
        """What a front end may say unasked, as no face-down card has a say in it.

        The game is "won"; "stuck", if no move brings its `goal` nearer; "finishable", if `finish`
        has moves to play; or else "open".

        >>> klondike.Game("-/-/-/-/-/-/- KC - QCKDKHKS 1").prospect()
        'finishable'
        """
        return solving.prospect(self._history.now, self.goal, check_timeout(timeout))

    def title(self, lang: str = "en") -> str:
        """The deal and its rules, in "en" or "es".

        >>> klondike.Game.new(7, scoring="vegas").title()
        'House blend #7, draw 3, 2 redeals'
        """
        name = word(f"kind_{self._kind or 'custom'}", lang)
        name += "" if self._number is None else f" #{self._number}"
        return word("game_title", lang, deal=name, rules=self.start.rules)

    def status(self, lang: str = "en") -> list[str]:
        """The score, the moves made and the redeals left, in "en" or "es".

        >>> klondike.Game.new(7).status()
        ['Score: 0', 'Moves: 0', 'Redeals: unlimited']
        """
        redeals = self.position.redeals
        limit = "redeals_unlimited" if redeals is None else "redeals" if redeals else "redeals_none"
        return [
            word(f"score_{self.scoring}", lang, score=self.score),
            word("moves", lang, count=self.move_count),
            word(limit, lang, count=redeals),
        ]

    # Changes

    def watch(self, watcher: Callable[[], object]) -> None:
        """Call `watcher` after every change. A method is called only while its object lives.

        >>> game = klondike.Game.new(7)
        >>> game.watch(lambda: print(*game.moves))
        >>> game.play("d d")
        d d
        """
        if not callable(watcher):
            raise TypeError(f"watcher must be a function, not {type(watcher).__name__}")
        held = weakref.WeakMethod(watcher) if inspect.ismethod(watcher) else lambda: watcher
        with self.lock:
            self._watchers = [*(each for each in self._watchers if each() is not None), held]

    def _change(self, step: Callable[[History], History]) -> tuple[History, History]:
        """The one way in which a game changes. Returns its history before and after.

        `step` may search, so it runs without the lock, and again if the game has moved meanwhile.
        """
        while True:
            new = step(old := self._history)
            with self.lock:
                if self._history is old:
                    self._history = new
                    break
        for held in self._watchers if new is not old else ():
            if (watcher := held()) is not None:
                watcher()
        return old, new

    def play(self, move: Line) -> None:
        """Make a move, or a line of them, and empty the redo list. `IllegalMove` changes nothing.

        A card such as "7h" goes to its obvious place, and "7h3" to column 3.

        >>> game = klondike.Game("-/-/-/-/-/-/- KC - QCKDKHKS 1")
        >>> game.play("d wf")
        >>> game.moves, game.score
        ((Move('d'), Move('wf')), 10)
        """
        line = split_line(move)
        self._change(lambda history: history.after(line))

    def undo(self) -> Move | None:
        """Take back the last move and return it, or None if there is none."""
        old, new = self._change(lambda history: history.at(history.now.number - 1))
        return None if new is old else old.now.move

    def redo(self) -> Move | None:
        """Make again the move last taken back and return it, or None if there is none."""
        old, new = self._change(lambda history: history.at(history.now.number + 1))
        return None if new is old else new.now.move

    def go_to(self, move_count: int) -> None:
        """Undo or redo until so many moves are made. `go_to(0)` starts again."""

        def step(history: History) -> History:
            most = history.now.number + len(history.redo)
            return history.at(check_integer("move_count", move_count, 0, most))

        self._change(step)

    def send_home(self) -> tuple[Card, ...]:
        """Play the cards that are safe on their foundations, one after another, and return them.

        >>> klondike.Game("QC/KC/-/-/-/-/- - - JCKDKHKS 1").send_home()
        ('QC', 'KC')
        """
        old, new = self._change(lambda was: was.after(_native.safe_moves(was.now.position)))
        return tuple(each.effect.cards[0] for each in new.since(old.now.number + 1) if each.effect)

    def finish(self, *, goal: str | None = None) -> tuple[Move, ...]:
        """Play out a game that `can_finish`, and return those moves. Else raise `IllegalMove`.

        For "cards", the `goal` of a Vegas game, it sends home all that can go, once no card is left
        to turn up.
        """
        chosen = self._chosen_goal(goal)
        old, new = self._change(lambda was: was.after(solving.finishing_line(was.now, chosen)))
        return new.moves[old.now.number :]

    def rewind(self, timeout: float | None = None) -> Rewind:
        """Undo moves back to the last position that can be won. `redo` goes forward again.

        Nothing is undone unless the current position is proven lost and an earlier one winnable.

        >>> game = klondike.Game.new(8, kind="triple")
        >>> game.play("61 d d")
        >>> print(game.rewind())
        Took back 3 moves. The game was lost by 61, the ... to column 1; it can be won again. ...
        """
        deadline = Deadline(timeout)
        found: list[Rewind] = []

        def step(history: History) -> History:
            found.append(reviews.rewind(history, deadline))
            return history.at(history.now.number - found[-1].undone)

        self._change(step)
        return found[-1]

    # Questions for the solver. Each is answered for the game as it stood when it was asked.

    def verdict(self, timeout: float | None = None) -> Verdict:
        """Whether the current position can be won. It looks at the hidden cards."""
        return solving.verdict(self._history.now, check_timeout(timeout))

    def solution(self, timeout: float | None = None) -> tuple[Move, ...]:
        """The winning line that the hints follow. Empty if the game is won, lost or undecided."""
        return solving.solution(self._history.now, timeout, wholly=True)

    def hint(
        self, fair: bool = False, timeout: float | None = None, *, goal: str | None = None
    ) -> Hint | None:
        """A move that keeps the win, or None if the game is won or proven lost.

        For "cards", the `goal` of a Vegas game, it is a move towards the most cards home that are
        found in `timeout` seconds (by default 5), or None if no more can go.
        A `fair` hint uses `view` alone, and is None when it sees no hope, which proves nothing.
        A hint that runs out of time falls back on a fair one.
        """
        fair, timeout = check_flag("fair", fair), check_timeout(timeout)
        now, goal = self._history.now, self._chosen_goal(goal)
        if now.position.is_won:
            return None
        if fair:
            return hints.fair_hint(now.view, goal, self._kind, timeout)
        find = hints.hint_for_win if goal == "win" else hints.hint_for_cards
        return find(now, self._kind, timeout)

    def review(self, timeout: float | None = None) -> Review:
        """Name the move that lost the game, and those that would have kept the win."""
        return reviews.review(self._history, Deadline(timeout))

    def analyze(
        self, timeout: float | None = None, *, goal: str | None = None, progress: Watcher = None
    ) -> Analysis:
        """Judge each of `moves`, by the truth and by what the player could see.

        `progress` shows a bar (None: if someone is watching), or is called with the number of
        moves judged and their total.
        """
        return analyze(self._history, self._chosen_goal(goal), self._kind, timeout, progress)

    def widget(self, *, lang: str | None = None) -> Any:
        """A table to play this game on in a notebook. It needs the `widget` extra."""
        return supplied["widget"](self, lang)

    # Saves

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game, redo list included, in one step. Raises `SaveError`.

        It replaces only an empty file, or a saved game of ours that `load` can read.
        """
        files.write_game(Path(path), self._as_save())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read a saved game: ours, KPat's or PySolFC's. Raises `SaveError`.

        >>> klondike.Game.new(7).save("game.json")
        >>> klondike.Game.load("game.json")
        <Game: house deal 7, draw 3, 0 moves>
        """
        return cls.from_save(files.read_game(Path(path)))

    def to_json(self) -> str:
        """The text that `save` writes."""
        return encode_save(self._as_save()).decode().rstrip()

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """The game in the text of a save. Raises `SaveError`."""
        return cls.from_save(parse_text(text))

    @classmethod
    def from_save(cls, save: Save) -> Self:
        """The game in a `Save`, which the readers of files give."""
        game = cls.__new__(cls)
        game._take_up(save)
        return game

    def _as_save(self) -> Save:
        history = self._history
        return Save(
            self.start,
            history.moves,
            history.redo,
            self._scoring,
            self._kind,
            self._number,
            self._first.tally.stock_seen,
            self.id,
            self.seconds,
            self.helped,
        )

    def __getstate__(self) -> dict[str, Any]:
        return to_document(self._as_save())

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._take_up(from_pickle(state))

    def __repr__(self) -> str:
        start, now, parts = self.start, self._history.now, []
        if self._kind and self._number is not None:
            parts.append(f"{self._kind} deal {self._number}")
        parts.append(f"draw {start.draw}")
        if not start.rules.foundation_return:
            parts.append("no-return")
        parts.append("1 move" if now.number == 1 else f"{now.number} moves")
        if now.position.is_won:
            parts.append("won")
        return f"<Game: {', '.join(parts)}>"

    _repr_svg_ = as_svg
