"""The `Game` class: the one door to a game's history, hints and saves."""

import os
import random
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self
from weakref import WeakMethod

from klondike import _native
from klondike._native import Move, Position, View
from klondike.advice import check_goal
from klondike.analysis import Analysis
from klondike.arguments import Deadline, check_flag, check_integer, check_timeout
from klondike.cards import Effect
from klondike.deals import deal
from klondike.errors import IllegalMove
from klondike.game.analysis import Watcher, analyze
from klondike.game.cashing import Cashing
from klondike.game.hints import Hint, fair_hint, guess, peeking_hint
from klondike.game.history import History
from klondike.game.reviews import Review, Rewind, review_loss
from klondike.game.saves import Save, encode_save, parse_save, read_save, write_save
from klondike.game.scoring import cards_home, check_scoring, scored_rules, vegas_score
from klondike.game.winnability import Winnability
from klondike.messages import Phrase
from klondike.rules import NOT_GIVEN, NotGiven, Rules, chosen_rules
from klondike.search import Verdict
from klondike.shorthand import as_move
from klondike.storage import check_size
from klondike.values import as_svg, front_ends, public

# Short enough to read out to a friend.
_RANDOM_NUMBERS = range(1, 100_000_000)


@public
class Game:
    """A game from `position`, with undo, hints and a way back from a loss.

    `scoring` is "standard" or "vegas". A call that takes a `timeout`, in seconds, runs until it is
    decided if given none.

    >>> game = klondike.Game.new(7)
    >>> while hint := game.hint():
    ...     game.play(hint.move)
    >>> game.position.is_won
    True
    """

    _watchers: tuple[WeakMethod[Callable[[], None]], ...] = ()

    def __init__(self, position: Position | str, *, scoring: str = "standard") -> None:
        start = Position(position)
        self._adopt(Save(History(start), check_scoring(scoring, start.rules), None, None))

    def _adopt(self, save: Save) -> None:
        self._history, self._scoring, self._kind, self._number = save
        self._winnability = Winnability(save.history)
        self._cashing = Cashing()

    @classmethod
    def _from_save(cls, save: Save) -> Self:
        game = cls.__new__(cls)
        game._adopt(save)
        return game

    def _become(self, other: "Game") -> None:
        """Take over the deal and the history of `other`, which must not be used again."""
        self._adopt(other._as_save())
        self._tell_watchers()

    def _watch(self, method: Callable[[], None]) -> None:
        """Call `method` after every change, for as long as its object lives."""
        self._watchers = (*(each for each in self._watchers if each()), WeakMethod(method))

    def _tell_watchers(self) -> None:
        for watcher in self._watchers:
            if method := watcher():
                method()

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

    @property
    def start(self) -> Position:
        """The position before the first move."""
        return self._history.start

    @property
    def position(self) -> Position:
        """The current position, hidden cards included."""
        return self._history.position

    @property
    def view(self) -> View:
        """The current position as the player knows it: a card once drawn stays known."""
        return self._view_at(self._history.now)

    def _view_at(self, moment: int) -> View:
        return self._history.view_at(moment)

    @property
    def _last_effect(self) -> Effect | None:
        return self._history.effect_at(self._history.now - 1) if self._history.now else None

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that lead from `start` to `position`."""
        return tuple(self._history.moves[: self._history.now])

    @property
    def move_count(self) -> int:
        """The length of `moves`, in constant time."""
        return self._history.now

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
    def score(self) -> int:
        """The score after `moves`."""
        if self._scoring == "vegas":
            return vegas_score(cards_home(self.position))
        return self._history.tally_at(self._history.now).standard_score

    @property
    def is_stuck(self) -> bool:
        """Whether the player can see that no move helps, even after going through the stock."""
        return "??" not in self.view.stock and _native.is_stuck(self.position)

    @property
    def _is_played_out(self) -> bool:
        """Whether no face-down card can matter any more: there is none, or none can turn up."""
        return not any(self.position.face_down) or self.is_stuck

    @property
    def can_finish(self) -> bool:
        """Whether every column card is face up, and the solver can win what is left."""
        if self.position.is_won or any(self.position.face_down):
            return False
        return self.verdict() == Verdict.WINNABLE

    def play(self, move: Move | str) -> None:
        """Make a move, which empties the redo list. An `IllegalMove` changes nothing.

        As at the prompt, a card such as "7h" goes to its obvious place, and "7h3" to column 3.

        >>> game = klondike.Game("-/-/-/-/-/-/- - KC QCKDKHKS 1")
        >>> game.play("wf")
        >>> game.moves, game.score
        ((Move('wf'),), 10)
        """
        history = self._history
        if not isinstance(move, Move):
            move = as_move(move, history.position)
        # First, so that Ctrl-C cannot leave a verdict on a move that has been replaced.
        self._winnability.forget_after(history.now)
        history.play(move)
        if self._watchers:
            self._tell_watchers()

    def _go_to(self, moment: int) -> None:
        self._history.now = moment
        if self._watchers:
            self._tell_watchers()

    def undo(self) -> Move | None:
        """Take back the last move and return it, or None if there is none.

        >>> game = klondike.Game.new(7)
        >>> game.play("d")
        >>> game.undo(), game.undo()
        (Move('d'), None)
        """
        now = self._history.now
        if not now:
            return None
        self._go_to(now - 1)
        return self._history.moves[now - 1]

    def redo(self) -> Move | None:
        """Make again the move last taken back and return it, or None if there is none.

        >>> game = klondike.Game.new(7)
        >>> game.play("d")
        >>> game.undo(), game.redo(), game.redo()
        (Move('d'), Move('d'), None)
        """
        now = self._history.now
        if now == len(self._history.moves):
            return None
        self._go_to(now + 1)
        return self._history.moves[now]

    def verdict(self, timeout: float | None = None) -> Verdict:
        """Whether the current position can be won. It looks at the hidden cards.

        >>> print(klondike.Game.new(7).verdict())
        winnable
        """
        return self._winnability.verdict(self._history.now, check_timeout(timeout))

    def solution(self, timeout: float | None = None) -> tuple[Move, ...]:
        """The winning line that the hints follow. Empty if the game is won, lost or undecided.

        >>> klondike.Game("-/-/-/-/-/-/- KC - QCKDKHKS 1").solution()
        (Move('d'), Move('wf'))
        """
        return self._winnability.solution(self._history.now, timeout, wholly=True)

    def hint(
        self, fair: bool = False, timeout: float | None = None, *, goal: str = "win"
    ) -> Hint | None:
        """A move that keeps the win, or None if the game is won or proven lost.

        With the goal "cards", it is a move towards the most cards home, or None if no more can go.
        A `fair` hint uses `view` alone, and is None when it sees no hope, which proves nothing.
        A hint that runs out of time falls back on a fair one.

        >>> klondike.Game("-/-/-/-/-/-/- KC - QCKDKHKS 1").hint().move
        Move('d')
        """
        fair, goal, deadline = check_flag("fair", fair), check_goal(goal), Deadline(timeout)
        if self.position.is_won:
            return None
        if fair:
            return fair_hint(self.view, timeout, goal)
        now, share = self._history.now, 0.9 if goal == "win" else 0.4
        if line := self._winnability.solution(now, deadline.left(share), wholly=False):
            return peeking_hint(self.position, self.view, line, None if goal == "win" else 52)
        is_lost = self._winnability.known(now) == Verdict.UNWINNABLE
        if goal == "cards":
            best = self._cashing.best(self.position, deadline.left(0.8))
            if best.moves:
                return peeking_hint(self.position, self.view, best.moves, best.cards, is_lost)
            is_lost = best.proven
        if is_lost:
            return None
        return fair_hint(self.view, deadline.left(), goal) or guess(self.view)

    def finish(self, *, goal: str = "win") -> tuple[Move, ...]:
        """Play out a game that `can_finish`, and return those moves. Else raise `IllegalMove`.

        With the goal "cards", it sends home all that can go, once no card is left to turn up.

        >>> klondike.Game("-/-/-/-/-/-/- KC - QCKDKHKS 1").finish()
        (Move('d'), Move('wf'))
        """
        for_cards = check_goal(goal) == "cards"
        if any(self.position.face_down) and not (for_cards and self._is_played_out):
            raise IllegalMove(Phrase("finish_face_down"))
        line = self.solution()
        if not line and not self.position.is_won:
            if not for_cards:
                raise IllegalMove(Phrase("finish_lost"))
            line = self._cashing.best(self.position, None).moves
        for move in line:
            self.play(move)
        return line

    def rewind(self, timeout: float | None = None) -> Rewind:
        """Undo moves back to the last position that can be won. `redo` goes forward again.

        Nothing is undone unless the current position is proven lost and an earlier one winnable.

        >>> game = klondike.Game.new(8, kind="triple")
        >>> for move in ["61", "d", "d"]:
        ...     game.play(move)
        >>> print(game.rewind())
        Took back 3 moves. The game was lost by 61, the ... to column 1; it can be won again.
        """
        verdict, moment, certain = self._find_loss(Deadline(timeout))
        if moment is None:
            return Rewind(0, verdict, None, certain, self.position.is_won)
        undone = self._history.now - moment
        self._go_to(moment)
        if not certain:
            return Rewind(undone, Verdict.WINNABLE, None, certain)
        losing = self._history.effect_at(moment)
        return Rewind(undone, Verdict.WINNABLE, losing.move, certain, _effect=losing)

    def review(self, timeout: float | None = None) -> Review:
        """Name the move that lost the game, and those that would have kept the win.

        >>> print(klondike.Game.new(7).review())
        This game can still be won.
        """
        deadline = Deadline(timeout)
        verdict, moment, certain = self._find_loss(deadline)
        if moment is None or not certain:
            return Review(verdict, certain, _is_won=self.position.is_won)
        position, losing = self._history.positions[moment], self._history.moves[moment]
        return review_loss(position, losing, moment + 1, deadline)

    def analyze(
        self, timeout: float | None = None, *, goal: str = "win", progress: Watcher = None
    ) -> Analysis:
        """Judge each of `moves`, by the truth and by what the player could see.

        `progress` shows a bar (None: if someone is watching), or is called with the number of
        moves judged and their total.

        >>> game = klondike.Game.new(7)
        >>> game.play(game.hint(fair=True).move)
        >>> [entry.label for entry in game.analyze()]
        ['good']
        """
        return analyze(self._history, self._winnability, timeout, goal, progress)

    def _find_loss(self, deadline: Deadline) -> tuple[Verdict, int | None, bool]:
        """The verdict; if lost, the last moment proven winnable; whether all is settled."""
        verdict = self.verdict(deadline.left())
        if verdict != Verdict.UNWINNABLE:
            return verdict, None, verdict == Verdict.WINNABLE
        self._winnability.find_loss(deadline)
        moment = self._winnability.last_winnable
        return verdict, moment if moment >= 0 else None, self._winnability.first_lost == moment + 1

    def widget(self, *, lang: str | None = None) -> Any:
        """A table to play this game on in a notebook. It needs the `widget` extra."""
        return front_ends["widget"](self, lang)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game, redo list included, in one step. Raises `SaveError`.

        It replaces only an empty file, or a saved game of ours that `load` can read.

        >>> klondike.Game.new(7).save("game.json")
        """
        write_save(Path(path), self._as_save())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read a saved game: ours, KPat's or PySolFC's. Raises `SaveError`.

        >>> klondike.Game.new(7).save("game.json")
        >>> klondike.Game.load("game.json")
        <Game: house deal 7, draw 3, 0 moves>
        """
        return cls._from_save(read_save(Path(path)))

    def to_json(self) -> str:
        """The text that `save` writes.

        >>> klondike.Game.new(7).to_json()
        '{"format": "klondike-game", "version": 1, "start": "2H/3D:TS/...'
        """
        return encode_save(self._as_save()).decode().rstrip()

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """The game in the text of a save. Raises `SaveError`.

        >>> klondike.Game.from_json(klondike.Game.new(7).to_json())
        <Game: house deal 7, draw 3, 0 moves>
        """
        if not isinstance(text, str | bytes):
            raise TypeError(f"text must be a string, not {type(text).__name__}")
        check_size(len(text), "unreadable", Phrase("the_text"))
        if isinstance(text, str):
            text = text.removeprefix("\ufeff")
        return cls._from_save(parse_save(text, Phrase("the_text")))

    def _as_save(self) -> Save:
        return Save(self._history, self._scoring, self._kind, self._number)

    def __getstate__(self) -> tuple[Position, list[Move], int, str, str | None, int | None]:
        moves = list(self._history.moves)
        return self.start, moves, self._history.now, self._scoring, self._kind, self._number

    def __setstate__(
        self, state: tuple[Position, list[Move], int, str, str | None, int | None]
    ) -> None:
        start, moves, now, scoring, kind, number = state
        self._adopt(Save(History(start), scoring, kind, number))
        self._history.replay(moves, now)

    def __repr__(self) -> str:
        origin = (
            f"{self._kind} deal {self._number}, " if self._kind and self._number is not None else ""
        )
        rules = f"draw {self.start.draw}{', no-return' * (not self.start.rules.foundation_return)}"
        count = f"{self.move_count} move{'s' * (self.move_count != 1)}"
        return f"<Game: {origin}{rules}, {count}{', won' * self.position.is_won}>"

    _repr_svg_ = as_svg
