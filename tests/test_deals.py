"""Numbered deals, their kinds, and the measure of difficulty."""

import functools
import gc
import hashlib
import runpy
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import klondike
from known import rows
from plain_rules import wins

BENCHMARK = Path(__file__).parent.parent / "benchmarks" / "deals.py"
PINNED = rows("pinned_deals")
# The least and the greatest difficulty of each kind.
BANDS = {"house": (0, 0.2), "double": (0.6, 0.8), "triple": (1, 1)}
GRADED = [row for row in PINNED if row["kind"] in BANDS]


def name_of(row):
    return "-".join([row["kind"], row["number"], *row["position"].split()[4:]])


@functools.cache
def first_deals(kind):
    return [klondike.deal(number, kind=kind) for number in range(40)]


@pytest.mark.parametrize("row", PINNED, ids=name_of)
def test_pinned_deals_never_change(row):
    pinned = klondike.Position(row["position"])
    assert klondike.deal(int(row["number"]), kind=row["kind"], rules=pinned.rules) == pinned
    assert klondike.difficulty(row["position"]) == float(row["difficulty"])


@pytest.mark.parametrize(
    ("kind", "digest"),
    [("house", "be4eac48e255b2a5"), ("double", "d658643914e34a1d"), ("triple", "d52cb78078ce0c39")],
)
def test_first_deals_never_change(kind, digest):
    lines = "\n".join(map(str, first_deals(kind)))
    assert hashlib.sha256(lines.encode()).hexdigest().startswith(digest)


@pytest.mark.parametrize("row", GRADED, ids=name_of)
def test_graded_deals_can_be_won(row):
    assert wins(row["position"], klondike.solve(row["position"]).moves)


@pytest.mark.parametrize("kind", BANDS)
def test_difficulty_lies_in_the_band_of_the_kind(kind):
    low, high = BANDS[kind]
    deals = first_deals(kind) + [row["position"] for row in GRADED if row["kind"] == kind]
    assert [deal for deal in deals if not low <= klondike.difficulty(deal) <= high] == []


def test_another_greedy_player_finds_the_kinds_ever_harder():
    greedy_wins = runpy.run_path(str(BENCHMARK))["greedy_wins"]
    house, double, triple = (sum(map(greedy_wins, first_deals(kind))) for kind in BANDS)
    assert house >= 30
    assert 2 <= double <= 20
    assert triple == 0


def test_graded_deals_are_fresh_and_unrelated():
    deals = [deal for kind in (*BANDS, "random") for deal in first_deals(kind)]
    for deal in deals:
        assert [len(cards) for cards in deal.face_down] == list(range(7))
        assert [len(cards) for cards in deal.face_up] == [1] * 7
        assert len(deal.stock) == 24
    # Two unrelated stocks agree in half a place, on average.
    for index, deal in enumerate(deals):
        for other in deals[:index]:
            assert sum(map(str.__eq__, deal.stock, other.stock)) < 9


def test_a_plain_shuffle_is_the_same_under_all_rules():
    assert str(klondike.deal(7, 1, 2)).split()[:4] == str(klondike.deal(7)).split()[:4]


def test_threads_get_the_same_deals():
    with ThreadPoolExecutor(4) as pool:
        deals = list(pool.map(functools.partial(klondike.deal, kind="double"), range(8)))
    assert deals == first_deals("double")[:8]


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs an interval timer")
def test_a_signal_interrupts_dealing():
    def interrupt(*_):
        raise KeyboardInterrupt

    def deal_until_interrupted():
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.01)
        for number in range(100):
            klondike.deal(number, redeals=0, kind="triple")

    gc.collect()  # A finalizer would swallow the interrupt.
    previous = signal.signal(signal.SIGVTALRM, interrupt)
    try:
        with pytest.raises(KeyboardInterrupt):
            deal_until_interrupted()
    finally:
        signal.signal(signal.SIGVTALRM, previous)


@pytest.mark.parametrize("name", ["endgames", "midgames"])
def test_nobody_wins_a_lost_position(name):
    lost = [row["position"] for row in rows(name) if row["verdict"] == "unwinnable"]
    assert {klondike.difficulty(position) for position in lost} == {1}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("-/-/-/-/-/-/- - - KCKDKHKS 3", 0),
        ("KCQD/KD/-/-/-/-/- - - QCJDKHKS 3", 0),
        ("-/-/-/-/-/-/- KC - QCKDKHKS 1 0", 0),
        # Only the few who bring a king back for the queen win without a redeal.
        ("-/-/-/-/-/-/- - KCJCQC TCKDKHKS 1 0", 0.82),
        ("-/-/-/-/-/-/- - KCJCQC TCKDKHKS 1 1", 0),
    ],
)
def test_difficulty_of_endings(line, expected):
    assert klondike.difficulty(line) == expected


def test_a_source_deals_by_its_own_numbers():
    deal = klondike.deal(1, draw=1, redeals=2, source="kpat")
    assert (deal.face_up[0], deal.draw, deal.redeals) == (("JD",), 1, 2)
    assert klondike.deal("ms1", source="pysol") != klondike.deal("ms2", source="pysol")


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"number": -1}, ValueError, "number must be from 0 to 18446744073709551615"),
        ({"number": 2**64, "kind": "house"}, ValueError, "number must be from 0"),
        ({"number": "7"}, TypeError, "number must be an integer"),
        ({"draw": 25}, ValueError, "draw must be from 1 to 24"),
        ({"redeals": -1, "kind": "triple"}, ValueError, "redeals must be from 0"),
        ({"kind": "easy"}, ValueError, "one of house, double, triple, random, not 'easy'"),
        ({"kind": None}, TypeError, "kind must be a string"),
        ({"kind": "house", "source": "kpat"}, ValueError, "no kind can go with it"),
        ({"source": ""}, ValueError, "source"),
    ],
)
def test_bad_arguments_are_named(arguments, error, message):
    with pytest.raises(error, match=message):
        klondike.deal(**{"number": 1, **arguments})


def test_difficulty_refuses_what_is_no_position():
    with pytest.raises(klondike.InvalidPosition):
        klondike.difficulty("7")
    with pytest.raises(TypeError, match="Position"):
        klondike.difficulty(7)


def test_the_benchmark_runs():
    command = [sys.executable, BENCHMARK, "--deals=2", "--draw=3", "--redeals=unlimited"]
    table = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert [line.split()[2] for line in table.splitlines()] == ["kind", "random", *BANDS]


@pytest.mark.parametrize("rules", [klondike.Rules(6), klondike.Rules(4, 9), klondike.Rules(24, 0)])
def test_rules_with_too_few_wins_have_only_random_deals(rules):
    with pytest.raises(ValueError, match="choose the kind random"):
        klondike.deal(1, kind="house", rules=rules)
    assert klondike.deal(1, rules=rules).face_up == klondike.deal(1).face_up
