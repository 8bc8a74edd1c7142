"""The analysis board: a game to walk through, and lines to try, all on copies of it."""

from collections.abc import Sequence

from klondike._native import Move
from klondike.advice import Advice, advise
from klondike.game import Game
from klondike.game.analysis import FAULTS, JudgedMove
from klondike.render.timeline import opening_step, steps_of


class Study:
    """`table` is the game at step `at`, or at its end, with any side line played on from there."""

    def __init__(self, game: Game, timeout: float) -> None:
        self._game = game.copy()
        self.review = game.review(timeout) if game.goal == "win" else None
        self.analysis = game.analyze(timeout, progress=False)
        self.steps = steps_of(self.analysis)
        self.go(opening_step(self.analysis, self.steps))

    def go(self, step: int) -> None:
        self.at = min(max(step, 0), len(self.steps))
        self.table = self._game.copy()
        if self.entry:
            self.table.go_to(self.entry.number - 1)
        # The table before each play of the side line.
        self._side_line: list[Game] = []
        self.advice: Advice | None = None

    @property
    def entry(self) -> JudgedMove | None:
        """The move of the game that comes next from step `at`."""
        return self.steps[self.at].entry if self.at < len(self.steps) else None

    @property
    def is_aside(self) -> bool:
        return bool(self._side_line)

    @property
    def better(self) -> tuple[Move, ...]:
        """The play to make in place of the game's move, if that was a fault."""
        entry = self.entry
        return entry.best.plan if entry and entry.label in FAULTS and not self.is_aside else ()

    def try_out(self, moves: Sequence[Move]) -> None:
        if moves:
            after = self.table.copy()
            after.play(moves)
            self._side_line.append(self.table)
            self._show_aside(after)

    def back(self) -> None:
        if len(self._side_line) > 1:
            self._show_aside(self._side_line.pop())
        else:
            self.go(self.at if self.is_aside else self.at - 1)

    def forward(self) -> None:
        """A side line goes on as the advice would."""
        if self.advice:
            self.try_out(self.advice.plan)
        else:
            self.go(self.at + 1)

    def _show_aside(self, table: Game) -> None:
        self.table, self.advice = table, advise(table, goal=table.goal, kind=table.kind)
