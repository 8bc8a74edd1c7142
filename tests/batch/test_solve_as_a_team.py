"""Idle threads joining a batch's last searches."""

import os

import psutil
import pytest

import klondike
from batch.support import LITTLE_MEMORY, SLOW, WON, deals, once, press_ctrl_c, timeless
from klondike.arguments import Limits
from klondike.batch.plan import Plan
from plain_rules import wins


@pytest.mark.parametrize(
    ("limits", "expected"),
    [(Limits(), 1), (Limits(9), 2), (Limits(9, 500), 1), (Limits(None, 500), 1)],
)
def test_only_where_results_vary_anyway(limits, expected):
    assert Plan.checked(2, None, limits, None).team_size == expected


def test_idle_threads_join_the_last_search():
    process = psutil.Process(os.getpid())
    # Two workers, the three that join one of them, and the watcher.
    wanted = process.num_threads() + 2 + 3 + 1
    interrupt = once(lambda: process.num_threads() >= wanted, press_ctrl_c)
    with pytest.raises(KeyboardInterrupt) as caught, interrupt:
        klondike.solve_many([WON, SLOW], 4, timeout=30, max_memory=2 * LITTLE_MEMORY)
    assert timeless(caught.value.results) == timeless([klondike.solve(WON)])


def test_a_team_gives_the_same_verdicts():
    positions = deals(12, 1, 0)
    alone, team = (klondike.solve_many(positions, 16, timeout=limit) for limit in (None, 600))
    assert [result.verdict for result in team] == [result.verdict for result in alone]
    assert all(wins(each.position, each.moves) for each in team if each.verdict == "winnable")
