"""The verdict after each legal move, or each play."""

from collections.abc import Collection
from typing import Literal, overload

from klondike import _native
from klondike._native import Move, Position
from klondike.arguments import Limits, check_choice
from klondike.plays import Play
from klondike.search import Verdict
from klondike.values import PositionLike


@overload
def outcomes(
    position: PositionLike,
    timeout: float | None = None,
    max_states: int | None = None,
    *,
    max_memory: int | None = None,
    by: Literal["move"] = "move",
) -> dict[Move, Verdict]: ...
@overload
def outcomes(
    position: PositionLike,
    timeout: float | None = None,
    max_states: int | None = None,
    *,
    max_memory: int | None = None,
    by: Literal["play"],
) -> dict[Play, Verdict]: ...
def outcomes(
    position: PositionLike,
    timeout: float | None = None,
    max_states: int | None = None,
    *,
    max_memory: int | None = None,
    by: str = "move",
) -> dict[Move, Verdict] | dict[Play, Verdict]:
    """The verdict after each of `position.legal_moves`, seeing every card; or, `by` "play", after
    each of `position.plays()`.

    They share `timeout`, and each has `max_states`. Those left undecided are "unknown".

    >>> for move, verdict in klondike.outcomes(klondike.deal(8, kind="triple")).items():
    ...     print(move, verdict)
    d winnable
    61 unwinnable
    """
    start, limits = Position(position), Limits.checked(timeout, max_states, max_memory)
    if check_choice("by", by, ("move", "play")) == "play":
        return verdicts_after(start, start.plays(), limits)
    return {move: Verdict(verdict) for move, verdict in _native.outcomes(start, limits)}


def verdicts_after(
    position: Position, plays: Collection[Play], limits: Limits
) -> dict[Play, Verdict]:
    """The same for any plays that are legal in `position`, such as those of its view."""
    found = _native.verdicts_after(position, [position.play(play) for play in plays], limits)
    return dict(zip(plays, map(Verdict, found), strict=True))
