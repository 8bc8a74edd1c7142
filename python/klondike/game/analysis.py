"""Judges each move of a game: what `Game.analyze` does."""

import contextlib
from collections.abc import Callable, Iterator
from typing import TypeAlias

from klondike.advice import DEFAULT_SAMPLES, assess, check_goal
from klondike.analysis import Analysis, JudgedMove
from klondike.analysis.entries import label_for
from klondike.arguments import Deadline
from klondike.game.history import History
from klondike.game.winnability import Winnability
from klondike.progress import Progress
from klondike.search import Verdict

Watcher: TypeAlias = Callable[[int, int], object] | bool | None

# Most moves need next to no time, so one that does may take several equal shares of it.
_SHARES = 8


def analyze(
    history: History, winnability: Winnability, timeout: float | None, goal: str, progress: Watcher
) -> Analysis:
    deadline, goal, total = Deadline(timeout), check_goal(goal), history.now
    entries, is_hurried = [], False
    with _reporting(progress, total) as report:
        verdicts = _verdicts(winnability, total, Deadline(deadline.left(0.5)))
        for moment in range(total):
            share = Deadline(deadline.left(_SHARES / (_SHARES + total - moment)))
            entries.append(_entry(history, moment, verdicts, goal, share.left()))
            is_hurried |= share.left() == 0
            report(moment + 1)
    certain = not is_hurried and Verdict.UNKNOWN not in verdicts
    return Analysis(history.start, verdicts[0], goal, certain, tuple(entries))


def _verdicts(winnability: Winnability, last: int, deadline: Deadline) -> list[Verdict]:
    """The verdict on every moment, which takes a few searches however long the game."""
    if winnability.verdict(last, deadline.left(0.5)) == Verdict.UNKNOWN:
        winnability.verdict(0, deadline.left(0.5))
    winnability.find_loss(deadline)
    return [winnability.known(moment) for moment in range(last + 1)]


def _entry(
    history: History, moment: int, verdicts: list[Verdict], goal: str, timeout: float | None
) -> JudgedMove:
    view, move = history.view_at(moment), history.moves[moment]
    assessed = assess(view, move, goal=goal, samples=DEFAULT_SAMPLES, timeout=timeout)
    lost_game = verdicts[moment : moment + 2] == [Verdict.WINNABLE, Verdict.UNWINNABLE]
    return JudgedMove(
        number=moment + 1,
        position=history.positions[moment],
        view=view,
        move=move,
        verdict=verdicts[moment + 1],
        lost_game=lost_game,
        label=label_for(assessed, goal, lost_game),
        win_chance=assessed.win_chance,
        expected_cards=assessed.expected_cards,
        best=assessed.best,
    )


@contextlib.contextmanager
def _reporting(progress: Watcher, total: int) -> Iterator[Callable[[int], object]]:
    if callable(progress):
        yield lambda done: progress(done, total)
    elif progress is None or isinstance(progress, bool):
        with contextlib.closing(Progress(progress, total, "moves")) as bar:
            yield bar.show
    else:
        kind = type(progress).__name__
        raise TypeError(f"progress must be True, False, None or a function, not {kind}")
