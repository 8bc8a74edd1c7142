"""A trained policy as a strategy."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import SupportsIndex

import numpy
from numpy.typing import NDArray

from klondike import _native
from klondike._native import View
from klondike.arguments import check_integer
from klondike.plays import Play
from klondike.values import ViewLike


@dataclass(frozen=True)
class Agent:
    """A policy for `Klondike-v1`, as a strategy that `klondike.evaluate` takes.

    `policy` is given an observation and a mask, and returns an action.

    >>> Agent(lambda observation, mask: mask.argmax())(klondike.deal(7).view)
    <Play 7f: A♣ home>
    """

    policy: Callable[[NDArray[numpy.float32], NDArray[numpy.bool_]], SupportsIndex]

    def __call__(self, view: ViewLike) -> Play | None:
        (row, mask), plays = _native.observe_view(View(view))
        if not plays:
            return None
        chosen = self.policy(numpy.frombuffer(row, numpy.float32), numpy.frombuffer(mask, bool))
        action = check_integer("action", chosen, 0, _native.ACTIONS - 1)
        if action not in plays:
            raise ValueError(f"the policy chose action {action}, which is masked")
        return plays[action]
