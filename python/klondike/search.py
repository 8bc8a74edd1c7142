"""The searches that see every card: for a win, the shortest win, and the most cards home."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NoReturn

from klondike import _native
from klondike._native import Move, Position
from klondike.arguments import Limits, check_flag, check_integer, check_workers
from klondike.values import PositionLike, as_html, plain_fields, public

_NO_TRUTH = "a verdict may be unknown, so it is neither true nor false: compare it with 'winnable'"


@public
class Verdict(StrEnum):
    """Whether a position can be won. `UNKNOWN` means that the budget ran out, never a loss.

    >>> klondike.Verdict.WINNABLE == "winnable"
    True
    """

    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"

    def __bool__(self) -> NoReturn:
        raise TypeError(_NO_TRUTH)


# A look-up here is several times as quick as a call of the class.
VERDICTS = {verdict.value: verdict for verdict in Verdict}


@public
@dataclass(frozen=True, slots=True, repr=False)
class Result:
    """The verdict on `position`, a winning line if there is one, and the search's cost.

    A loss has a `certificate` if one was asked for.

    >>> result = klondike.solve("-/-/-/-/-/-/- KC - QCKDKHKS 1")
    >>> print(result.verdict, *result.moves)
    winnable d wf
    """

    position: Position
    verdict: Verdict
    moves: tuple[Move, ...]
    states: int
    seconds: float
    certificate: str | None = field(default=None, kw_only=True)

    def tidied(self) -> tuple[Move, ...]:
        """The winning line without its detours, as the command line prints it. Empty if no win.

        >>> result = klondike.solve(klondike.deal(7))
        >>> len(result.tidied()) <= len(result.moves)
        True
        """
        return _native.tidy(self.position, self.moves) if self.moves else ()

    def to_dict(self) -> dict[str, Any]:
        """The fields, as plain JSON data."""
        return {
            "position": str(self.position),
            "verdict": self.verdict.value,
            "moves": _native.line_text(self.moves).split(),
            "states": self.states,
            "seconds": self.seconds,
            "certificate": self.certificate,
        }

    def __bool__(self) -> NoReturn:
        raise TypeError(_NO_TRUTH)

    def __repr__(self) -> str:
        length = f" in {len(self.moves)} moves" if self.moves else ""
        cost = f"{self.states:,} states, {self.seconds:.3g} s"
        return f"<{type(self).__name__}: {self.verdict}{length}, {cost}>"

    _repr_html_ = as_html


def result_of(
    position: Position,
    verdict: str,
    moves: tuple[Move, ...],
    states: int,
    seconds: float,
    certificate: str | None,
) -> Result:
    """From what a native search returns. The fields must stand in the class's order."""
    fields = position, VERDICTS[verdict], moves, states, seconds, certificate
    return _native.filled(Result, fields)


def solve(
    position: PositionLike,
    timeout: float | None = None,
    max_states: int | None = None,
    *,
    max_memory: int | None = None,
    workers: int | None = 1,
    certify: bool = False,
) -> Result:
    """Decide whether `position` can be won, seeing every card.

    The verdict is "unknown" if `timeout` seconds or `max_states` run out first. `max_memory` caps
    the search, in bytes (1 GiB by default). With no timeout, results are repeatable. `workers`
    is the most threads that it may use, and one position needs only one.
    With `certify`, "unwinnable" means that the checker has accepted the result's `certificate`.

    >>> print(klondike.solve(klondike.deal(7)).verdict)
    winnable
    """
    position = Position(position)
    limits = Limits.checked(timeout, max_states, max_memory)
    check_workers(workers)
    outcome, certificate = _native.solve(position, limits, check_flag("certify", certify))
    verdict, moves, states, seconds = outcome
    return result_of(position, verdict, moves, states, seconds, certificate)


def verify(text: str, *, first_line: int = 1) -> Position:
    """The position that the certificate `text` proves lost. Else raise `InvalidCertificate`.

    The error counts lines from `first_line`, for a certificate that is part of a longer file.

    >>> lost = klondike.solve(klondike.deal(110), certify=True)
    >>> klondike.verify(lost.certificate) == klondike.deal(110)
    True
    """
    if not isinstance(text, str):
        raise TypeError(f"text must be a string, not {type(text).__name__}")
    return _native.verify(text, check_integer("first_line", first_line, 1, 2**32 - 1))


@public
@dataclass(frozen=True, slots=True, repr=False)
class ShortestResult(Result):
    """A `Result` whose `moves` are the shortest win found. No win has fewer than `lower_bound`
    moves; it is 0 when the verdict is not "winnable".

    >>> result = klondike.shortest("-/-/-/-/-/-/- KC - QCKDKHKS 1")
    >>> len(result.moves), result.lower_bound
    (2, 2)
    """

    lower_bound: int

    @property
    def proven_shortest(self) -> bool:
        """Whether `moves` win and no win is shorter.

        >>> klondike.shortest(klondike.deal(7), timeout=None).proven_shortest
        True
        """
        return self.verdict == Verdict.WINNABLE and len(self.moves) == self.lower_bound

    def tidied(self) -> tuple[Move, ...]:
        """The `moves`, which have no detour to lose."""
        return self.moves

    def to_dict(self) -> dict[str, Any]:
        """The fields and `proven_shortest`, as plain JSON data."""
        proof = {"proven_shortest": self.proven_shortest, "lower_bound": self.lower_bound}
        return Result.to_dict(self) | proof

    def __repr__(self) -> str:
        text = Result.__repr__(self)
        if not self.moves:
            return text
        proof = "proven shortest" if self.proven_shortest else f"at least {self.lower_bound}"
        return text.replace(" moves", f" moves ({proof})")


def shortest(
    position: PositionLike,
    timeout: float | None = 10,
    max_states: int | None = None,
    *,
    max_memory: int | None = None,
) -> ShortestResult:
    """Find a win in the fewest moves, draws and redeals included, seeing every card.

    The search ends with a proof, or with the best line so far when `timeout` seconds, `max_states`
    or `max_memory` bytes (1 GiB by default) run out. With no timeout, results are repeatable.

    >>> klondike.shortest(klondike.deal(7), timeout=None)
    <ShortestResult: winnable in ... moves (proven shortest), ... states, ... s>
    """
    position, limits = Position(position), Limits.checked(timeout, max_states, max_memory)
    (verdict, moves, states, seconds), lower_bound = _native.shortest(position, limits)
    return ShortestResult(position, Verdict(verdict), moves, states, seconds, lower_bound)


@public
@dataclass(frozen=True, slots=True, repr=False)
class MostHome:
    """`moves` leads from `position` to this many `cards` on the foundations.

    It is `proven` if no line brings more. `moves` is empty if none that was found brings more than
    are home already. `states` and `seconds` are the search's cost.

    >>> best = klondike.most_home("-/-/-/-/-/-/- KC - QCKDKHKS 1")
    >>> print(best.cards, best.proven, *best.moves)
    52 True d wf
    """

    position: Position
    cards: int
    moves: tuple[Move, ...]
    proven: bool
    states: int
    seconds: float

    def to_dict(self) -> dict[str, Any]:
        """The fields, as plain JSON data."""
        return plain_fields(self)

    def __repr__(self) -> str:
        cards = f"{'' if self.proven else 'at least '}{self.cards} cards in {len(self.moves)} moves"
        return f"<{type(self).__name__}: {cards}, {self.states:,} states, {self.seconds:.3g} s>"


def most_home(
    position: PositionLike,
    timeout: float | None = 10,
    max_states: int | None = None,
    *,
    max_memory: int | None = None,
) -> MostHome:
    """Find the most cards that can be on the foundations at once, seeing every card.

    The budgets are those of `solve`. If one runs out, the best line so far is not `proven`.

    >>> best = klondike.most_home(klondike.deal(1, draw=3, redeals=2))
    >>> best.cards, best.proven
    (15, True)
    """
    position = Position(position)
    limits = Limits.checked(timeout, max_states, max_memory)
    return MostHome(position, *_native.most_home(position, limits))
