"""What the solver finds out about the moments of a game: verdicts, and the lines that hints follow.

Each finding is true of its moment for ever, so threads may note them in any order.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate, takewhile
from typing import Literal, NamedTuple, cast

from klondike import _native
from klondike._native import Move, Position
from klondike.advice import Goal
from klondike.arguments import Deadline
from klondike.cards import DRAW, UNSEEN
from klondike.errors import IllegalMove
from klondike.game.history import History, Moment
from klondike.messages import Phrase
from klondike.search import MostHome, Verdict, most_home, solve

# For asking whether a natural move keeps the win. Nearly every win is found in far fewer.
_TRIAL_STATES = 5_000


class _Route(NamedTuple):
    """A line, and the positions at which it can be joined, with the moves made before each."""

    moves: tuple[Move, ...]
    joins: dict[Position, int]

    @staticmethod
    def along(position: Position, moves: tuple[Move, ...], joinable: int | None = None) -> "_Route":
        """It can be joined after any of its first `joinable` moves, by default all."""
        positions = accumulate(moves[:joinable], Position.play, initial=position)
        return _Route(moves, {each: made for made, each in enumerate(positions)})

    def onward(self, position: Position) -> tuple[Move, ...]:
        """The rest of the line, or nothing if it cannot be joined at `position`."""
        return self.moves[self.joins.get(position, len(self.moves)) :]


_NO_ROUTE = _Route((), {})


class _Lines(NamedTuple):
    """The lines found at a moment. Later moments inherit them."""

    proof: _Route = _NO_ROUTE
    # Kept apart from the proof, so that no later search changes the hints.
    shown: _Route = _NO_ROUTE
    for_cards: _Route = _NO_ROUTE
    most: MostHome | None = None


def _lines_at(moment: Moment) -> _Lines:
    found = (each.lines for each in moment.backwards() if each.lines is not None)
    return cast(_Lines, next(found, _Lines()))


def known_verdict(moment: Moment) -> Verdict:
    """The verdict, as far as it is known without a search. A lost game stays lost."""
    judged = (each.verdict for each in moment.backwards() if each.verdict != Verdict.UNKNOWN)
    if next(judged, None) == Verdict.UNWINNABLE:
        moment.verdict = Verdict.UNWINNABLE
    return moment.verdict


def verdict(moment: Moment, timeout: float | None) -> Verdict:
    if moment.verdict == Verdict.UNKNOWN:
        _winning_line(moment, timeout)
    return moment.verdict


def _winning_line(moment: Moment, timeout: float | None) -> tuple[Move, ...]:
    """Recall or search for a win, and note what that proves."""
    if known_verdict(moment) == Verdict.UNWINNABLE:
        return ()
    position, lines = moment.position, _lines_at(moment)
    line = lines.shown.onward(position) or lines.proof.onward(position)
    if not line and not position.is_won:
        result = solve(position, timeout)
        if result.verdict != Verdict.WINNABLE:
            if result.verdict == Verdict.UNWINNABLE or _native.is_stuck(position):
                moment.verdict = Verdict.UNWINNABLE
            return ()
        line = result.moves
        lines = lines._replace(proof=_Route.along(position, line))
    moment.lines = lines
    for each in takewhile(lambda each: each.verdict != Verdict.WINNABLE, moment.backwards()):
        each.verdict = Verdict.WINNABLE
    return line


def find_loss(history: History, deadline: Deadline) -> tuple[int, int]:
    """The last moment proven winnable and the first proven lost, as near as time can bring them.

    Where there is no such moment, its number lies just outside the game.
    """
    moments = history.moments
    low = max((each.number for each in moments if each.verdict == Verdict.WINNABLE), default=-1)
    lost = (each.number for each in moments if each.verdict == Verdict.UNWINNABLE)
    high, undecided = next(lost, len(moments)), list[int]()
    while high < len(moments) and (number := _next_probe(low, high, undecided)) is not None:
        # Half of the time is held back, so that one hard position cannot use it all.
        match verdict(moments[number], deadline.left(0.5)):
            case Verdict.WINNABLE:
                low = number
            case Verdict.UNWINNABLE:
                high = number
            case Verdict.UNKNOWN:
                undecided.append(number)
    return low, high


def _next_probe(low: int, high: int, undecided: list[int]) -> int | None:
    """The middle of what is open. Undecided moments narrow nothing: go round them."""
    inside = [number for number in undecided if low < number < high]
    gaps = [(low, min(inside)), (max(inside), high)] if inside else [(low, high)]
    return next(((start + end) // 2 for start, end in gaps if end - start > 1), None)


def verdicts(history: History, deadline: Deadline) -> list[Verdict]:
    """The verdict on every moment, which takes a few searches however long the game."""
    if verdict(history.now, deadline.left(0.5)) == Verdict.UNKNOWN:
        verdict(history.moments[0], deadline.left(0.5))
    low, high = find_loss(history, deadline)
    return [
        *[Verdict.WINNABLE] * (low + 1),
        *[Verdict.UNKNOWN] * (high - low - 1),
        *[Verdict.UNWINNABLE] * (len(history.moments) - high),
    ]


def known_most_cards(moment: Moment) -> MostHome | None:
    """The rest of the line last found for cards, if the game has kept to it."""
    lines, position = _lines_at(moment), moment.position
    if lines.most is None or position not in lines.for_cards.joins:
        return None
    return replace(lines.most, position=position, moves=lines.for_cards.onward(position))


def most_cards(moment: Moment, timeout: float | None) -> MostHome:
    """A line that is not proven gives way only to a better one, or to a proof."""
    known = known_most_cards(moment)
    if known is not None and known.proven:
        return known
    most = most_home(moment.position, timeout)
    if known is not None and known.cards >= most.cards and not most.proven:
        return known
    route = _Route.along(moment.position, most.moves)
    moment.lines = _lines_at(moment)._replace(for_cards=route, most=most)
    return most


def solution(moment: Moment, timeout: float | None, *, wholly: bool) -> tuple[Move, ...]:
    """A short win that never repeats a position, and plays as a person would. Empty if none.

    It turns up a card whenever that is found to keep the win, and otherwise sends safe cards home
    early. That takes small searches, so unless the line is asked for `wholly`, only its first play
    is settled. It is the same line for as long as the game follows it.
    """
    position, deadline = moment.position, Deadline(timeout)
    if not (line := _winning_line(moment, timeout)):
        return ()
    shown = _lines_at(moment).shown
    if not shown.onward(position):
        shown = _Route.along(position, _native.tidy(position, line), joinable=0)
    while (frontier := next(reversed(shown.joins))) == position or (wholly and not frontier.is_won):
        shown = _settled_further(shown, frontier, deadline)
    moment.lines = _lines_at(moment)._replace(shown=shown)
    return shown.onward(position)


def _settled_further(win: _Route, frontier: Position, deadline: Deadline) -> _Route:
    """With the next play after its last join made final, and the draws before that play."""
    made, rest = win.joins[frontier], win.onward(frontier)
    # Draws change no column, so what does not win before them does not win between them.
    rest = _more_natural(frontier, rest, win.joins, deadline) or rest
    passed = accumulate(next_play(rest), Position.play, initial=frontier)
    joins = win.joins | {position: count for count, position in enumerate(passed, made)}
    return _Route(win.moves[:made] + rest, joins)


def is_stuck(moment: Moment) -> bool:
    return UNSEEN not in moment.view.stock and _native.is_stuck(moment.position)


def _is_played_out(moment: Moment, goal: Goal) -> bool:
    """Whether no face-down card matters: there is none or, for cards, none can turn up."""
    return not any(moment.position.face_down) or (goal == "cards" and is_stuck(moment))


def prospect(
    moment: Moment, goal: Goal, timeout: float | None
) -> Literal["won", "stuck", "finishable", "open"]:
    if moment.position.is_won:
        return "won"
    if goal == "win" and is_stuck(moment):
        return "stuck"
    if not _is_played_out(moment, goal):
        return "open"
    if goal == "win":
        return "finishable" if verdict(moment, timeout) == Verdict.WINNABLE else "open"
    most = most_cards(moment, timeout)
    if most.proven and most.moves:
        return "finishable"
    return "stuck" if most.proven and UNSEEN not in moment.view.stock else "open"


def finishing_line(moment: Moment, goal: Goal) -> tuple[Move, ...]:
    if not _is_played_out(moment, goal):
        raise IllegalMove(Phrase("finish_face_down"))
    line = solution(moment, None, wholly=True)
    if line or moment.position.is_won:
        return line
    if goal == "win":
        raise IllegalMove(Phrase("finish_lost", {"rules": moment.position.rules}))
    return most_cards(moment, None).moves


def count_draws(line: Sequence[Move]) -> int:
    """How many draws `line` starts with."""
    return next((count for count, move in enumerate(line) if move != DRAW), len(line))


def next_play(line: tuple[Move, ...]) -> tuple[Move, ...]:
    """The draws that `line` starts with, and the move after them."""
    return line[: count_draws(line) + 1]


def _more_natural(
    position: Position, win: tuple[Move, ...], visited: Iterable[Position], deadline: Deadline
) -> tuple[Move, ...] | None:
    turning = [move for move in position.legal_moves if position.effect(move).turned_up]
    if win[0] in turning:
        return None
    for move in turning:
        if line := _brought_forward(position, win, move, visited):
            return line
    for move in turning:
        after = position.play(move)
        result = solve(after, deadline.left(), _TRIAL_STATES)
        if result.verdict == Verdict.WINNABLE:
            # With one more card face up, it cannot come back to a visited position.
            return (move, *_native.tidy(after, result.moves))
    safe = _native.safe_moves(position)
    if safe and win[0] not in safe:
        return _brought_forward(position, win, safe[0], visited)
    return None


def _brought_forward(
    position: Position, win: tuple[Move, ...], move: Move, visited: Iterable[Position]
) -> tuple[Move, ...] | None:
    """`win` with `move` made first, if it still wins and repeats no position."""
    if move not in win:
        return None
    place = win.index(move)
    line, passed = (move, *win[:place], *win[place + 1 :]), set(visited)
    for each in line:
        if each not in position.legal_moves or (position := position.play(each)) in passed:
            return None
        passed.add(position)
    return line if position.is_won else None
