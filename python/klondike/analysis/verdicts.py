"""The verdict after each legal move."""

from klondike import _native
from klondike._native import Move, Position
from klondike.arguments import Limits
from klondike.search import Verdict


def outcomes(
    position: Position | str,
    timeout: float | None = None,
    max_states: int | None = None,
    *,
    max_memory: int | None = None,
) -> dict[Move, Verdict]:
    """The verdict after each of `position.legal_moves`, seeing every card.

    The moves share `timeout`, and each has `max_states`. Those left undecided are "unknown".

    >>> for move, verdict in klondike.outcomes(klondike.deal(8, kind="triple")).items():
    ...     print(move, verdict)
    d winnable
    61 unwinnable
    """
    found = _native.outcomes(Position(position), Limits.checked(timeout, max_states, max_memory))
    return {move: Verdict(verdict) for move, verdict in found}
