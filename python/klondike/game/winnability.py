"""What is known about which moments of a game can be won.

Winnability never returns once lost, so one verdict settles every moment before or after it.
"""

from klondike import _native
from klondike._native import Move
from klondike.arguments import Deadline
from klondike.game.history import History
from klondike.game.lines import NaturalWin, Route
from klondike.search import Verdict, solve


class Winnability:
    """Verdicts on the moments of `history`, each paid for once."""

    def __init__(self, history: History) -> None:
        self._history = history
        self.last_winnable = -1
        self.first_lost: int | None = None
        # The line shown to the player is kept apart, so that no later search changes the hints.
        self._shown: NaturalWin | None = None
        self._found = Route(history.start, ())

    def forget_after(self, moment: int) -> None:
        """The history is about to take another course from `moment`."""
        if self.last_winnable > moment:
            self.last_winnable = moment
        if self.first_lost is not None and self.first_lost > moment:
            self.first_lost = None

    def verdict(self, moment: int, timeout: float | None) -> Verdict:
        if moment > self.last_winnable:
            self._winning_line(moment, timeout)
        return self.known(moment)

    def known(self, moment: int) -> Verdict:
        """The verdict, as far as it is known without a search."""
        if moment <= self.last_winnable:
            return Verdict.WINNABLE
        if self.first_lost is not None and moment >= self.first_lost:
            return Verdict.UNWINNABLE
        return Verdict.UNKNOWN

    def solution(self, moment: int, timeout: float | None, *, wholly: bool) -> tuple[Move, ...]:
        """A short, natural win, the same for as long as it is followed. Empty if none is found.

        Unless it is asked for `wholly`, only its first play is final.
        """
        position, deadline = self._history.positions[moment], Deadline(timeout)
        if not (line := self._winning_line(moment, timeout)):
            return ()
        if self._shown is None or not self._shown.onward(position):
            self._shown = NaturalWin(position, line)
        self._shown.settle(position, deadline, wholly=wholly)
        return self._shown.onward(position)

    def find_loss(self, deadline: Deadline) -> None:
        """Bring `last_winnable` and `first_lost` together by bisection, as far as time allows."""
        undecided: list[int] = []
        while (moment := self._next_probe(undecided)) is not None:
            # Half of the time is held back, so that one hard position cannot use it all.
            if self.verdict(moment, deadline.left(0.5)) == Verdict.UNKNOWN:
                undecided.append(moment)

    def _next_probe(self, undecided: list[int]) -> int | None:
        """The middle of what is open. Undecided moments narrow nothing: go round them."""
        low, high = self.last_winnable, self.first_lost
        if high is None:
            return None
        inside = [moment for moment in undecided if low < moment < high]
        gaps = [(low, min(inside)), (max(inside), high)] if inside else [(low, high)]
        return next(((start + end) // 2 for start, end in gaps if end - start > 1), None)

    def _winning_line(self, moment: int, timeout: float | None) -> tuple[Move, ...]:
        """Recall or search for a win, and note what that proves."""
        if self.known(moment) == Verdict.UNWINNABLE:
            return ()
        position = self._history.positions[moment]
        line = (self._shown and self._shown.onward(position)) or self._found.onward(position)
        if not line and not position.is_won:
            result = solve(position, timeout)
            if result.verdict != Verdict.WINNABLE:
                if result.verdict == Verdict.UNWINNABLE or _native.is_stuck(position):
                    self.first_lost = moment
                return ()
            line = result.moves
            self._found = Route(position, line)
        self.last_winnable = max(self.last_winnable, moment)
        return line
