"""Playing one strategy's games."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import SupportsIndex

from klondike._native import MOVES, Move, View
from klondike.advice import Advice
from klondike.arguments import check_integer
from klondike.batch.numbering import Numbering
from klondike.batch.tasks import TASK_SECONDS, Stop
from klondike.errors import IllegalMove, KlondikeError
from klondike.evaluation.players import PLAYERS, Strategy
from klondike.game import Game
from klondike.game.scoring import cards_home
from klondike.messages import Phrase
from klondike.search import Verdict
from klondike.values import public


@public
@dataclass(frozen=True, slots=True)
class PlayedGame:
    """One game of an `Evaluation`. `verdict` is the solver's, on the deal.

    `ending` is "won", "resigned", "no moves", "circled" or "too long".

    >>> (game,) = klondike.evaluate(lambda view: "d", deals=[7], max_moves=2).games
    >>> print(game.deal, game.ending, game.cards_home, game.verdict, *game.moves)
    7 too long 0 winnable d d
    """

    deal: int
    ending: str
    cards_home: int
    moves: tuple[Move, ...]
    verdict: Verdict

    @property
    def is_won(self) -> bool:
        """Whether the strategy won it."""
        return self.ending == "won"


@dataclass(frozen=True, slots=True)
class Trial:
    """A strategy, and the terms on which it plays."""

    strategy: Strategy | str
    numbering: Numbering
    max_repeats: int
    max_moves: int

    def play_chunk(self, numbers: Sequence[int], stop: Stop) -> dict[int, PlayedGame]:
        """The games of the first deals: all of them, unless they are slow."""
        finished = {}
        deadline = time.monotonic() + TASK_SECONDS
        for number in numbers:
            if (played := self._play(number, stop)) is None:
                break
            finished[number] = played
            if time.monotonic() > deadline:
                break
        return finished

    def _play(self, number: int, stop: Stop) -> PlayedGame | None:
        """None, if it was stopped."""
        game = Game(self.numbering.deal(number))
        strategy = self.strategy
        if isinstance(strategy, str):
            strategy = PLAYERS[strategy](number, game.start)
        visits: Counter[View] = Counter()
        while not (ending := self._ending(game, view := game.view, visits)):
            if stop.is_set():
                return None
            visits[view] += 1
            if not _take_turn(game, view, strategy, number):
                ending = "resigned"
                break
        # The other kinds are dealt with a winning line.
        is_winnable = ending == "won" or self.numbering.kind != "random"
        verdict = Verdict.WINNABLE if is_winnable else Verdict.UNKNOWN
        return PlayedGame(number, ending, cards_home(game.position), game.moves, verdict)

    def _ending(self, game: Game, view: View, visits: Counter[View]) -> str | None:
        if game.position.is_won:
            return "won"
        if not game.position.legal_moves:
            return "no moves"
        if visits[view] > self.max_repeats:
            return "circled"
        return "too long" if game.move_count >= self.max_moves else None


def _take_turn(game: Game, view: View, strategy: Strategy, number: int) -> bool:
    """False means that the strategy resigned."""
    try:
        choice = strategy(view)
    except Exception as cause:
        fault = Phrase("strategy_raised", {"kind": type(cause).__name__, "cause": str(cause)})
        raise _blame(KlondikeError, fault, number, view) from cause
    try:
        if isinstance(choice, Advice):
            choice = choice.move
        if choice is None:
            return False
        if not isinstance(choice, Move | str) and isinstance(choice, SupportsIndex):
            choice = MOVES[check_integer("an index into MOVES", choice, 0, len(MOVES) - 1)]
        game.play(choice)
    except (ValueError, TypeError) as cause:
        fault = Phrase("strategy_returned", {"choice": f"{choice!r:.60}", "cause": cause})
        raise _blame(IllegalMove, fault, number, view) from None
    return True


def _blame(kind: type[KlondikeError], fault: Phrase, number: int, view: View) -> KlondikeError:
    error = kind(Phrase("strategy_fault", {"deal": number, "fault": fault, "view": view}))
    vars(error).update(deal=number, view=view)
    return error
