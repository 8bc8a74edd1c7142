"""Other programs' numbered deals, against known ones and against those programs' own code."""

import math
import random

import pytest

import klondike
from klondike.deals import SOURCES
from known import rows
from plain_rules import wins

RANGES = {
    "kpat": (1, 2**31 - 1),
    "pysol": (1, 10**20),
    "greenfelt": (1, 2**31 - 2),
    "klondike-solver": (-(2**31), 2**31 - 1),
    "solvitaire": (-(2**31), 2**32 - 1),
    "microsoft": (0, math.factorial(52) - 1),
    "lonelybot": (0, math.factorial(52) - 1),
}


def unpadded(board):
    return board.replace(" " * 7 + "\n", "\n")


def thousand_numbers(low, high):
    """The first 300, the two ends, and the rest of every length."""
    generator = random.Random(high)
    numbers = {*range(1, 301), low, high}
    numbers |= {n for bits in (31, 32, 64) for n in (2**bits - 1, 2**bits) if n <= high}
    while len(numbers) < 1000:
        numbers.add(generator.randint(low, high) >> generator.randrange(high.bit_length()))
        numbers -= {-1, 0}
    return sorted(numbers)


@pytest.mark.parametrize("row", rows("numbered"), ids=lambda row: row["source"])
def test_known_deals(row):
    known = klondike.Position(row["position"])
    assert klondike.deal(int(row["number"]), known.draw, source=row["source"]) == known


@pytest.mark.parametrize("source", SOURCES)
def test_ranges(source):
    low, high = RANGES[source]
    for number in (low, high):
        deal = klondike.deal(number, 1, 2, source=source)
        assert (deal.draw, deal.redeals, len(deal.stock)) == (1, 2, 24)
    for number in (low - 1, high + 1):
        with pytest.raises(ValueError, match=f"a {source} number must be from {low} to {high}"):
            klondike.deal(number, source=source)


def test_numbers_are_taken_as_their_programs_show_them():
    assert klondike.deal(-5, source="solvitaire") == klondike.deal(2**32 - 5, source="solvitaire")
    assert klondike.deal("#ms5", source="pysol") == klondike.deal(5, source="pysol")


def test_pysol_leaves_kpats_deck_at_32000_unless_told_ms():
    def has_kpats_stock(number, kpat):
        return (
            klondike.deal(number, source="pysol").stock == klondike.deal(kpat, source="kpat").stock
        )

    assert has_kpats_stock(31999, 31999)
    assert not has_kpats_stock(32000, 32000)
    assert has_kpats_stock("ms32000", 32000)


@pytest.mark.parametrize(
    ("number", "source", "error", "message"),
    [
        (1, "windows", ValueError, "source must be one of kpat, pysol"),
        (-1, "klondike-solver", ValueError, "random deal"),
        ("ms8589934592", "pysol", ValueError, "must be from 1 to 8589934591"),
        ("ms1", "kpat", TypeError, "must be an integer"),
        (1e20, "microsoft", TypeError, "must be an integer"),
    ],
)
def test_wrong_arguments(number, source, error, message):
    with pytest.raises(error, match=message):
        klondike.deal(number, source=source)


@pytest.mark.parametrize(("prefix", "high"), [("", 10**20), ("ms", 2**33 - 1)])
def test_deals_agree_with_pysol_cards(prefix, high):
    pytest.importorskip("pysol_cards")
    from pysol_cards.cards import CardRenderer
    from pysol_cards.deal_game import Game
    from pysol_cards.random_base import RandomBase

    numbering = RandomBase.DEALS_MS if prefix else RandomBase.DEALS_PYSOLFC
    for number in thousand_numbers(1, high):
        theirs = Game("klondike", number, numbering).calc_layout_string(CardRenderer(True))
        ours = klondike.deal(f"ms{number}" if prefix else number, source="pysol")
        assert unpadded(klondike.write(ours, "board")) + "\n" == theirs, number


@pytest.fixture
def solitaire():
    return pytest.importorskip("pyksolve.solver").Solitaire()


@pytest.mark.parametrize(
    ("source", "shuffle"),
    [("klondike-solver", "shuffle1"), ("greenfelt", "shuffle2")],
)
def test_deals_agree_with_pyksolve(solitaire, source, shuffle):
    for number in thousand_numbers(*RANGES[source]):
        getattr(solitaire, shuffle)(number)
        solitaire.reset_game()
        ours = klondike.deal(number, source=source)
        assert klondike.write(ours, "digits") == solitaire.get_solitaire(), number


def test_pyksolve_loads_our_digits_and_prints_our_boards(solitaire):
    for number in range(20):
        deal = klondike.deal(number)
        solitaire.load_solitaire(klondike.write(deal, "digits"))
        solitaire.reset_game()
        assert klondike.read(solitaire.game_diagram_pysol()) == deal
        assert solitaire.get_pysol() == unpadded(klondike.write(deal, "board"))


def test_pyksolve_loads_our_boards(solitaire):
    for number in range(20):
        deal = klondike.deal(number)
        solitaire.load_pysol(klondike.write(deal, "board"))
        solitaire.reset_game()
        assert solitaire.get_solitaire() == klondike.write(deal, "digits")


@pytest.mark.parametrize("number", [2, 4, 6, 7])
def test_pyksolves_wins_replay_and_are_written_alike(solitaire, number):
    solitaire.draw_count = 3
    solitaire.shuffle1(number)
    solitaire.reset_game()
    solitaire.solve_fast(two_shift=0, three_shift=0, max_closed_count=10_000)
    deal = klondike.deal(number, draw=3, source="klondike-solver")
    moves = klondike.read_moves(deal, solitaire.moves_made(), "klondike-solver")
    assert wins(deal, moves)
    assert klondike.write_moves(deal, moves, "klondike-solver") == solitaire.moves_made().strip()
