"""Judges each move of a game: what `Game.analyze` does."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from klondike.advice import DEFAULT_SAMPLES, assess, check_goal
from klondike.analysis import Analysis, JudgedMove
from klondike.analysis.entries import label_for
from klondike.arguments import Deadline
from klondike.progress import Progress
from klondike.search import Verdict

Watcher: TypeAlias = Callable[[int, int], object] | bool | None

# Most moves need next to no time, so one that does may take several equal shares of it.
_SHARES = 8


def analyze(
    game: Any,
    judge: Callable[[Deadline], list[Verdict]],
    timeout: float | None,
    goal: str,
    progress: Watcher,
) -> Analysis:
    deadline, goal, total = Deadline(timeout), check_goal(goal), game.move_count
    entries, is_hurried = [], False
    with _reporting(progress, total) as report:
        verdicts = judge(Deadline(deadline.left(0.5)))
        for moment in range(total):
            share = Deadline(deadline.left(_SHARES / (_SHARES + total - moment)))
            entries.append(_entry(game, moment, verdicts, goal, share.left()))
            is_hurried |= share.left() == 0
            report(moment + 1)
    certain = not is_hurried and Verdict.UNKNOWN not in verdicts
    return Analysis(game.start, verdicts[0], goal, certain, tuple(entries))


def _entry(
    game: Any, moment: int, verdicts: list[Verdict], goal: str, timeout: float | None
) -> JudgedMove:
    view, move = game.view_at(moment), game.moves[moment]
    assessed = assess(
        view, move, goal=goal, kind=game.kind, samples=DEFAULT_SAMPLES, timeout=timeout
    )
    lost_game = verdicts[moment : moment + 2] == [Verdict.WINNABLE, Verdict.UNWINNABLE]
    return JudgedMove(
        number=moment + 1,
        position=game._history.moments[moment].position,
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
