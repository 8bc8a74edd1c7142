"""Measuring a strategy: its games, the share that it wins, and how it compares with another."""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias

from klondike import _native
from klondike._native import MOVES, Move, Position, View
from klondike.advice import Advice, advise
from klondike.arguments import check_choice, check_integer, import_extra
from klondike.batch.numbering import Numbering
from klondike.batch.scheduler import STREAM_WINDOW, Calls, IsStopped, Plan, Scheduler, attach
from klondike.batch.share import Z_95, Share, share_of
from klondike.batch.solving import Search, limits_for_many, open_batch
from klondike.cards import cards_home
from klondike.deals import given_rules
from klondike.errors import IllegalMove, KlondikeError
from klondike.game import Game
from klondike.items import each_item
from klondike.messages import Phrase
from klondike.plays import Play
from klondike.progress import Progress
from klondike.rules import NOT_GIVEN, NotGiven, Rules
from klondike.search import Verdict
from klondike.values import PositionLike, plain_fields, public

if TYPE_CHECKING:
    import pandas

Choice: TypeAlias = Move | Play | str | int | Advice | None
Strategy: TypeAlias = Callable[[View], Choice]
# A deal's number, or a given position with its index.
_Start: TypeAlias = tuple[int, Numbering | Position]


@public
@dataclass(frozen=True, slots=True)
class PlayedGame:
    """One game of an `Evaluation`. `verdict` is the solver's, on its start.

    `deal` is the deal's number, or else the position's index. `ending` is "won", "resigned",
    "no moves", "circled" or "too long".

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

    def to_dict(self) -> dict[str, Any]:
        """The fields and `is_won`, as plain JSON data."""
        return plain_fields(self, "is_won")


@public
@dataclass(frozen=True, slots=True, repr=False)
class Difference:
    """One `Evaluation` minus another, on the same `total` deals. Each side alone won some of them.

    >>> simple, nobody = (klondike.evaluate(each, 20) for each in ("simple", lambda view: None))
    >>> (simple - nobody).only_first == simple.wins
    True
    """

    only_first: int
    only_second: int
    total: int

    @property
    def estimate(self) -> float:
        """The first share won minus the second, from -1 to 1."""
        return (self.only_first - self.only_second) / self.total if self.total else math.nan

    @property
    def interval(self) -> tuple[float, float]:
        """Bonett and Price's 95% interval for paired shares, which adds a deal to each side."""
        total = self.total + 2
        first, second = (self.only_first + 1) / total, (self.only_second + 1) / total
        spread = Z_95 * math.sqrt((first + second - (first - second) ** 2) / total)
        return max(first - second - spread, -1.0), min(first - second + spread, 1.0)

    def to_dict(self) -> dict[str, Any]:
        """The counts and the interval, as plain JSON data."""
        return plain_fields(self, "interval")

    def __str__(self) -> str:
        if not self.total:
            return "no games"
        low, high = (f"{100 * end:+.2f}" for end in self.interval)
        return f"{100 * self.estimate:+.2f} points (95% interval {low} to {high})"

    def __repr__(self) -> str:
        return f"<Difference: {self}>"


@public
@dataclass(frozen=True, slots=True, repr=False)
class Evaluation:
    """A strategy's `games`, in the order of their deals. Subtracting another gives a `Difference`.

    `rules`, `kind` and `source` say which deals the numbers stand for. If `positions` were played
    instead, `kind` is None, and so are `rules` unless all the positions have the same.

    >>> report = klondike.evaluate(lambda view: None, deals=10)
    >>> report.wins, report.total, report.games[0].ending
    (0, 10, 'resigned')
    """

    games: tuple[PlayedGame, ...]
    rules: Rules | None
    kind: str | None
    source: str | None
    positions: tuple[Position, ...] | None = None

    @property
    def wins(self) -> int:
        """The number of games won."""
        return sum(game.is_won for game in self.games)

    @property
    def total(self) -> int:
        """The number of games."""
        return len(self.games)

    @property
    def estimate(self) -> float:
        """The share won, from 0 to 1."""
        return self._share().estimate

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of the share won."""
        return self._share().interval

    @property
    def ceiling(self) -> Share:
        """The solver's verdicts on the same deals: no strategy wins more than are winnable."""
        return share_of(game.verdict for game in self.games)

    def to_dict(self) -> dict[str, Any]:
        """The fields, `wins`, `total`, `interval` and `ceiling`, as plain JSON data."""
        return plain_fields(self, "wins", "total", "interval", "ceiling")

    def to_pandas(self) -> "pandas.DataFrame":
        """A row for each game: deal, is_won, ending, cards_home, move_count, verdict."""
        rows = [game.to_dict() | {"move_count": len(game.moves)} for game in self.games]
        columns = ["deal", "is_won", "ending", "cards_home", "move_count", "verdict"]
        library = import_extra("pandas", "to_pandas")
        table: pandas.DataFrame = library.DataFrame(rows, columns=columns)
        return table

    def _share(self) -> Share:
        return Share(self.wins, self.total - self.wins, 0)

    def _setting(self) -> str:
        if self.rules is None:
            return "each position under its own rules"
        return str(Numbering(self.rules, self.kind or "random", self.source))

    def _check_same_deals(self, other: "Evaluation", needed_by: str) -> None:
        if self.positions != other.positions:
            raise ValueError(f"{needed_by} needs the same positions, in the same order")
        if (ours := self._setting()) != (theirs := other._setting()):
            raise ValueError(f"{needed_by} needs the same deals, not {ours} and {theirs}")

    def __sub__(self, other: "Evaluation") -> Difference:
        if not isinstance(other, Evaluation):
            return NotImplemented
        self._check_same_deals(other, "a difference")
        ours, theirs = ({game.deal for game in each.games} for each in (self, other))
        if ours != theirs:
            lone = min(ours ^ theirs)
            raise ValueError(f"a difference needs the same deals: only one side has deal {lone}")
        ours, theirs = ({game.deal for game in each.games if game.is_won} for each in (self, other))
        return Difference(len(ours - theirs), len(theirs - ours), self.total)

    def __str__(self) -> str:
        if not self.games:
            return "no games"
        low, high = self.interval
        ceiling = self.ceiling
        undecided = f" and left {ceiling.unknown:,} unknown" if ceiling.unknown else ""
        return (
            f"won {self.wins:,} of {self.total:,}: {self.estimate:.2%} "
            f"(95% interval {low:.2%} to {high:.2%}); "
            f"the solver wins {ceiling.winnable:,}{undecided}; {self._setting()}"
        )

    def __repr__(self) -> str:
        return f"<Evaluation: {self}>"


def evaluate(
    strategy: Strategy | str,
    deals: int | Iterable[int] | Iterable[PositionLike] = range(2000),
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
    """Play `strategy` on the deals with these numbers, or on these positions, and report its wins.

    A strategy is a function from a `View` to a move or a play, or to None to resign. "random",
    "simple" and "advice" name the built-in players. A game is lost once a view comes back more
    than `max_repeats` times, or after `max_moves`.

    A function is called on this thread, deal by deal, unless there are `workers` or an `executor`.
    `timeout`, `max_states` and `max_memory` limit the solver's verdict on each deal, as in
    `survey`. Ctrl-C or an error carries the finished games as the exception's `evaluation`, which
    `resume` takes.

    >>> klondike.evaluate("simple", deals=20, kind="house")
    <Evaluation: won ... of 20: ...; the solver wins 20; draw 3 ... (house deals)>
    """
    if isinstance(strategy, str):
        check_choice("strategy", strategy, _PLAYERS)
    elif not callable(strategy):
        raise TypeError(f"strategy must be a function or a name, not {type(strategy).__name__}")
    repeats = check_integer("max_repeats", max_repeats, 0)
    trial = _Trial(strategy, repeats, check_integer("max_moves", max_moves, 0))
    search = Search(limits_for_many(timeout, max_states, max_memory))
    plan = Plan.checked(workers, executor, progress)
    numbering = Numbering.checked(draw, redeals, kind, rules, source)
    empty, numbers = _chosen_deals(deals, numbering)
    if empty.positions and (given_rules(rules, draw, redeals) or source or kind != "random"):
        raise ValueError("positions hold their own rules and cards: give no rules, kind or source")
    games = _resumed(resume, empty, numbers)

    def start_of(number: int) -> _Start:
        return number, empty.positions[number] if empty.positions else numbering

    def so_far() -> Evaluation:
        return replace(empty, games=tuple(games[number] for number in sorted(games)))

    # A function may keep state between its calls. Of the players, only advice gains from threads.
    is_serial = executor is None and workers is None and strategy != "advice"
    try:
        missing = (start_of(number) for number in numbers if number not in games)
        bar = Progress(progress, len(numbers), "games", len(games))
        _play(trial, missing, replace(plan, workers=1) if is_serial else plan, bar, games)
        undecided = [number for number in games if games[number].verdict == Verdict.UNKNOWN]
        _add_verdicts(list(map(start_of, undecided)), plan, search, games)
    except (Exception, KeyboardInterrupt) as error:
        attach(error, "evaluation", so_far(), worth_a_note=bool(games))
        raise
    return so_far()


def _chosen_deals(deals: object, numbering: Numbering) -> tuple[Evaluation, Sequence[int]]:
    """An evaluation that has no games yet, and the numbers of those to play."""
    if isinstance(deals, Iterable) and not isinstance(deals, range | str | bytes):
        deals = list(deals)
        if deals and isinstance(deals[0], str | Position | Game):
            positions = tuple(each_item("positions", deals, Position))
            rules, *others = {position.rules for position in positions}
            empty = Evaluation((), None if others else rules, None, None, positions)
            return empty, range(len(positions))
    numbers = numbering.check_numbers(deals)
    # A deal that counted twice would make the interval too narrow.
    if not isinstance(numbers, range) and len(set(numbers)) < len(numbers):
        raise ValueError(f"deals holds {Counter(numbers).most_common(1)[0][0]} more than once")
    return Evaluation((), numbering.rules, numbering.kind, numbering.source), numbers


def _resumed(earlier: object, empty: Evaluation, numbers: Sequence[int]) -> dict[int, PlayedGame]:
    if earlier is None:
        return {}
    if not isinstance(earlier, Evaluation):
        raise TypeError(f"resume must be an Evaluation, not {type(earlier).__name__}")
    empty._check_same_deals(earlier, "resume")
    wanted = numbers if isinstance(numbers, range) else set(numbers)
    return {game.deal: game for game in earlier.games if game.deal in wanted}


def _play(
    trial: "_Trial",
    starts: Iterable[_Start],
    plan: Plan,
    bar: Progress,
    games: dict[int, PlayedGame],
) -> None:
    if plan.executor is None and plan.workers == 1:
        with closing(bar):
            for done, start in enumerate(starts, 1):
                games[start[0]] = trial.play(start, lambda: False)
                bar.show(done)
        return

    def keep(start: _Start, game: PlayedGame) -> None:
        games[start[0]] = game

    Scheduler(partial(Calls, trial.play), starts, keep, plan, bar, in_order=False).complete()


def _add_verdicts(
    starts: list[_Start], plan: Plan, search: Search, games: dict[int, PlayedGame]
) -> None:
    numbers = (number for number, _ in starts)
    positions = map(_position_at, starts)
    with open_batch(positions, plan, search, total=len(starts), window=STREAM_WINDOW) as batch:
        while batch.advance():
            while batch.ready:
                number = next(numbers)
                games[number] = replace(games[number], verdict=batch.ready.popleft().verdict)


def _position_at(start: _Start) -> Position:
    number, origin = start
    return origin.deal(number) if isinstance(origin, Numbering) else origin


def _random_player(number: int, start: Position) -> Strategy:
    chance = random.Random(number)
    # Of the generator's methods, only random() gives the same numbers in every Python.
    return lambda view: (moves := view.legal_moves)[int(chance.random() * len(moves))]


def _simple_player(number: int, start: Position) -> Strategy:
    # The player is handed the position, but chooses from the cards that show.
    line = iter(_native.simple_line(start, number % 2**64))
    return lambda view: next(line, None)


# Each is seated at a game, and returns its strategy for that game.
_PLAYERS: dict[str, Callable[[int, Position], Strategy]] = {
    "random": _random_player,
    "simple": _simple_player,
    "advice": lambda number, start: advise,
}


@dataclass(frozen=True, slots=True)
class _Trial:
    """A strategy, and the terms on which it plays."""

    strategy: Strategy | str
    max_repeats: int
    max_moves: int

    def play(self, start: _Start, is_stopped: IsStopped) -> PlayedGame:
        (number, origin), game = start, Game(_position_at(start))
        strategy = self.strategy
        if isinstance(strategy, str):
            strategy = _PLAYERS[strategy](number, game.start)
        visits: Counter[View] = Counter()
        while not (ending := self._ending(game, view := game.view, visits)):
            visits[view] += 1
            if is_stopped() or not _take_turn(game, view, strategy, number):
                ending = "resigned"
                break
        # The other kinds are dealt with a winning line.
        is_winnable = ending == "won" or (isinstance(origin, Numbering) and origin.kind != "random")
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
    if isinstance(choice, Advice):
        choice = choice.move
    if choice is None:
        return False
    try:
        for move in _moves_of(choice):
            game.play(move)
    except (ValueError, TypeError) as cause:
        fault = Phrase("strategy_returned", {"choice": f"{choice!r:.60}", "cause": cause})
        raise _blame(IllegalMove, fault, number, view) from None
    return True


def _moves_of(choice: Move | Play | str | int) -> Sequence[Move | str]:
    if isinstance(choice, Play):
        return choice.moves
    if isinstance(choice, Move | str):
        return [choice]
    if isinstance(choice, SupportsIndex):
        return [MOVES[check_integer("an index into MOVES", choice, 0, len(MOVES) - 1)]]
    raise TypeError(f"expected a move or a play, not {type(choice).__name__}")


def _blame(kind: type[KlondikeError], fault: Phrase, number: int, view: View) -> KlondikeError:
    error = kind(Phrase("strategy_fault", {"deal": number, "fault": fault, "view": view}))
    vars(error).update(deal=number, view=view)
    return error
