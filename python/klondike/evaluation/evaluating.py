"""A strategy's games on many deals, here or on an executor."""

from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import islice

from klondike.arguments import check_choice, check_integer
from klondike.batch.interrupts import attach, uninterrupted
from klondike.batch.numbering import Numbering
from klondike.batch.plan import Plan, limits_for_many
from klondike.batch.solving import stream
from klondike.batch.tasks import Stop, TaskPool
from klondike.evaluation.games import PlayedGame, Trial
from klondike.evaluation.players import PLAYERS, Strategy
from klondike.evaluation.results import Evaluation
from klondike.progress import Progress
from klondike.rules import NOT_GIVEN, NotGiven, Rules, chosen_rules
from klondike.search import Verdict


def evaluate(
    strategy: Strategy | str,
    deals: int | Iterable[int] = range(2000),
    draw: int | NotGiven = NOT_GIVEN,
    redeals: int | NotGiven | None = NOT_GIVEN,
    kind: str = "random",
    *,
    rules: Rules | None = None,
    source: str | None = None,
    max_repeats: int = 10,
    max_moves: int = 5000,
    resume: Evaluation | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    timeout: float | None = None,
    max_states: int | None = None,
    max_memory: int | None = None,
    progress: bool | None = None,
) -> Evaluation:
    """Play `strategy` on the deals with these numbers, and report the share that it wins.

    A strategy is a function from a `View` to a move, or to None to resign. "random", "simple" and
    "advice" name the built-in players. A game is lost once a view comes back more than
    `max_repeats` times, or after `max_moves`.

    A function is called on this thread, deal by deal, unless there are `workers` or an `executor`.
    `timeout`, `max_states` and `max_memory` limit the solver's verdict on each deal, as in
    `survey`. Ctrl-C or an error carries the finished games as the exception's `evaluation`, which
    `resume` takes.

    >>> klondike.evaluate("simple", deals=20, kind="house")
    <Evaluation: won ... of 20: ...; the solver wins 20>
    """
    if isinstance(strategy, str):
        check_choice("strategy", strategy, PLAYERS)
    elif not callable(strategy):
        raise TypeError(f"strategy must be a function or a name, not {type(strategy).__name__}")
    numbering = Numbering.checked(chosen_rules(rules, draw, redeals), kind, source)
    numbers = _distinct(numbering.check_numbers(deals))
    repeats = check_integer("max_repeats", max_repeats, 0)
    trial = Trial(strategy, numbering, repeats, check_integer("max_moves", max_moves, 0))
    limits = limits_for_many(timeout, max_states, max_memory)
    plan = Plan.checked(workers, executor, limits, progress)
    # A function may keep state between its calls. Of the players, only advice gains from threads.
    is_serial = executor is None and workers is None and strategy != "advice"
    games = _resumed(resume, numbering, numbers)

    def so_far() -> Evaluation:
        in_order = tuple(games[number] for number in sorted(games))
        return Evaluation(in_order, numbering.rules, numbering.kind, numbering.source)

    try:
        _play(trial, numbers, replace(plan, workers=1) if is_serial else plan, games)
        _add_verdicts(numbering, plan, games)
    except (Exception, KeyboardInterrupt) as error:
        attach(error, "evaluation", so_far(), worth_a_note=bool(games))
        raise
    return so_far()


def _distinct(numbers: Sequence[int]) -> Sequence[int]:
    """A deal that counted twice would make the interval too narrow."""
    if not isinstance(numbers, range) and len(set(numbers)) < len(numbers):
        raise ValueError(f"deals holds {Counter(numbers).most_common(1)[0][0]} more than once")
    return numbers


def _resumed(
    earlier: object, numbering: Numbering, numbers: Sequence[int]
) -> dict[int, PlayedGame]:
    if earlier is None:
        return {}
    if not isinstance(earlier, Evaluation):
        raise TypeError(f"resume must be an Evaluation, not {type(earlier).__name__}")
    numbering.check_same(earlier._numbering, "resume")
    wanted = numbers if isinstance(numbers, range) else set(numbers)
    return {game.deal: game for game in earlier.games if game.deal in wanted}


def _play(trial: Trial, numbers: Sequence[int], plan: Plan, games: dict[int, PlayedGame]) -> None:
    """Add the games that are missing."""
    missing = (number for number in numbers if number not in games)
    with ExitStack() as stack:
        progress = stack.enter_context(closing(Progress(plan.progress, len(numbers), "games")))
        if plan.executor is None and plan.workers == 1:
            never = Stop(b"")
            for number in missing:
                games.update(trial.play_chunk([number], never))
                progress.show(len(games))
            return
        executor = plan.executor or stack.enter_context(ThreadPoolExecutor(plan.workers))
        pool = TaskPool(executor, plan.workers, trial.play_chunk, games)
        stack.callback(uninterrupted()(pool.close))
        while True:
            while chunk := list(islice(missing, pool.room())):
                pool.submit(chunk)
            if not pool.is_busy():
                return
            pool.collect(wait=True)
            progress.show(len(games))


def _add_verdicts(numbering: Numbering, plan: Plan, games: dict[int, PlayedGame]) -> None:
    undecided = [game for game in games.values() if game.verdict == Verdict.UNKNOWN]
    positions = (numbering.deal(game.deal) for game in undecided)
    with closing(stream(positions, len(undecided), plan)) as results:
        for game, result in zip(undecided, results, strict=True):
            games[game.deal] = replace(game, verdict=result.verdict)
