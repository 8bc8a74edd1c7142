"""The analysis board: a game to walk through, and lines to try, all on copies of it."""

from collections.abc import Sequence

from klondike._native import Move
from klondike.advice import Advice, advise
from klondike.game import Game
from klondike.game.analysis import FAULTS, JudgedMove, figure
from klondike.game.hints import plan_words
from klondike.messages import word
from klondike.render.timeline import Timeline


class Study:
    """`table` is the game before play `at`, or at its end, with any side line played on from there.

    There is `advice` on a side line, and only there.
    """

    def __init__(self, game: Game, timeout: float) -> None:
        self._game = game.copy()
        self._kept_the_win = game.review(timeout).alternatives if game.goal == "win" else ()
        self.timeline = Timeline(game.analyze(timeout, progress=False))
        self.go(self.timeline.opening)

    def go(self, at: int) -> None:
        entries = self.timeline.entries
        self.at = min(max(at, 0), len(entries))
        self.entry: JudgedMove | None = entries[self.at] if self.at < len(entries) else None
        self.table = self._game.copy()
        if self.entry:
            self.table.go_to(self.entry.number - 1)
        self.advice: Advice | None = None
        # The table before each play of the side line.
        self._side_line: list[Game] = []

    @property
    def better(self) -> tuple[Move, ...]:
        """The advice on a side line, or else what to play in place of a fault or of bad luck."""
        if self.advice:
            return self.advice.plan
        if self.entry is None or self.entry.label == "good":
            return ()
        return self.entry.best.plan if self.entry.label in FAULTS else self._kept_the_win[:1]

    def try_out(self, moves: Sequence[Move]) -> None:
        if moves:
            after = self.table.copy()
            after.play(moves)
            self._side_line.append(self.table)
            self._step_aside(after)

    def back(self) -> None:
        if len(self._side_line) > 1:
            self._step_aside(self._side_line.pop())
        else:
            self.go(self.at if self.advice else self.at - 1)

    def _step_aside(self, table: Game) -> None:
        self.table, self.advice = table, advise(table, goal=table.goal, kind=table.kind)

    @property
    def offers(self) -> tuple[str, ...]:
        """The buttons that go with `describe`."""
        if self.advice:
            return ("main_line",)
        if (entry := self.entry) is None:
            return ()
        offers: tuple[str, ...] = ("better",) if self.better and entry.label in FAULTS else ()
        return (
            (*offers, "rewind", "why") if entry.lost_game and self.table.goal == "win" else offers
        )

    def describe(self, lang: str) -> str:
        entry, advice = self.entry, self.advice
        if advice:
            text = word(f"study_aside_{self.table.goal}", lang, figure=figure(advice))
            if entry:
                text += " " + word("study_in_game", lang, number=entry.number, figure=figure(entry))
        else:
            text = self.timeline.caption(self.at, lang) if entry else word("study_end", lang)
        # The caption of a fault has its own words for what was better.
        if self.better and (advice or (entry and entry.label not in FAULTS)):
            plan = plan_words(self.table.view, self.better)
            text += " " + word("study_advice" if advice else "study_hindsight", lang, plan=plan)
        return text
