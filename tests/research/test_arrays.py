import hashlib
import pickle
import random
import sys

import numpy
import pytest

import klondike
from klondike import MOVES, Game, Position, Rules, View, to_array

CARDS = [None, *(rank + suit for suit in "CDHS" for rank in "A23456789TJQK"), "??"]
ALL_RULES = [Rules(), Rules(1, 0), Rules(5, 2, False), Rules(24)]


def moments(rules, count=80):
    """The same game again and again, a random move later each time."""
    chance, game = random.Random(1), Game(klondike.deal(7, rules=rules))
    while game.position.legal_moves and game.move_count < count:
        game.play(chance.choice(game.position.legal_moves))
        yield game


def line_of(row):
    """Read a row by the table in docs/agents.md."""

    def pile(places):
        cards = numpy.trim_zeros(places, "b")
        return "".join(CARDS[code] for code in cards)

    downs, ups = row[:42].reshape(7, 6), row[42:133].reshape(7, 13)
    columns = [f"{pile(d)}:{pile(u)}".lstrip(":") or "-" for d, u in zip(downs, ups, strict=True)]
    tops = "".join(CARDS[13 * suit + count] for suit, count in enumerate(row[181:185]) if count)
    draw, redeals, may_return = row[185:]
    rules = Rules(draw, None if redeals == 255 else redeals, bool(may_return))
    piles = "/".join(columns), pile(row[133:157]), pile(row[157:181]), tops
    return " ".join([*(text or "-" for text in piles), str(rules)])


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_a_row_is_its_line_and_a_mask_its_legal_moves(rules):
    tables = [table for game in moments(rules) for table in (game.position, game.view)]
    rows = to_array(tables)
    assert (rows.shape, rows.dtype, rows.flags.writeable) == ((len(tables), 188), "uint8", True)
    assert list(map(line_of, rows)) == list(map(str, tables))
    assert (to_array(map(str, tables)) == rows).all()
    for table in tables:
        assert table.to_mask().tolist() == [move in table.legal_moves for move in MOVES]


def test_the_longest_column_fits():
    run = "KSQHJSTH9S8H7S6H5S4H3S2HAS"
    rest = "".join(card for card in CARDS[14:53] if card not in run)
    line = f"-/-/-/-/-/-/{rest[:12]}:{run} {rest[12:]} - KC 1"
    assert line_of(to_array(line)) == line


def test_a_views_row_holds_nothing_unseen():
    for game in moments(Rules(), 20):
        other = game.view.sample(game.move_count)
        assert (to_array(other.view) == to_array(game.position.view)).all()


def test_the_layout_never_changes():
    rows = to_array([klondike.deal(7), klondike.deal(7, 1, 300).play("d").view])
    assert rows[1, 185:].tolist() == [1, 254, 1]
    assert hashlib.sha256(rows).hexdigest()[:16] == "d06eb7ba71266c75"


def test_none_one_and_bad_items():
    assert to_array([]).shape == (0, 188)
    assert to_array(klondike.deal(7)).shape == (188,)
    with pytest.raises(TypeError, match="item at index 1: expected a Position, a View or"):
        to_array([klondike.deal(7), 7])
    with pytest.raises(klondike.InvalidPosition, match="item at index 0: "):
        to_array(["-/- ?? - - 1"])
    with pytest.raises(TypeError, match="tables must be an iterable"):
        to_array(7)


def test_without_numpy_the_error_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    with pytest.raises(ModuleNotFoundError, match="to_array needs numpy: run pip install"):
        to_array([])
    with pytest.raises(ModuleNotFoundError, match="to_mask needs numpy"):
        View(str(klondike.deal(7))).to_mask()


@pytest.mark.parametrize("numbers", [[9, 2**64 - 1, 3], numpy.array([5, 1]), range(9, 0, -4), []])
def test_solved_deals_keep_their_numbers(numbers):
    results = klondike.solve_deals(numbers, 1, 2, max_states=500)
    assert results.deals == tuple(numbers) == tuple(results.to_pandas()["deal"])
    assert [result.position for result in results] == [klondike.deal(n, 1, 2) for n in numbers]
    assert results[1:].deals == tuple(numbers[1:])
    assert pickle.loads(pickle.dumps(results)).deals == results.deals


def test_solved_deals_take_what_deal_takes():
    rules = Rules(foundation_return=False)
    (result,) = klondike.solve_deals(1, rules=rules, source="KPat", max_states=9)
    assert result.position == klondike.deal(1, rules=rules, source="kpat")
    assert klondike.solve_deals([4], kind="house")[0].position == klondike.deal(4, kind="house")
    with pytest.raises(ValueError, match="item at index 1: a kpat number must be from 1"):
        klondike.solve_deals([1, 0], source="kpat")
    with pytest.raises(ValueError, match="deals must hold at most"):
        klondike.solve_deals(range(2**64))


def test_difficulty_of_many():
    positions = [klondike.deal(number, 1) for number in range(9)]
    expected = [klondike.difficulty(position) for position in positions]
    assert klondike.difficulty(positions) == expected
    assert klondike.difficulty(map(str, positions), workers=4) == expected
    assert klondike.difficulty([]) == []
    with pytest.raises(klondike.InvalidPosition, match="item at index 1: "):
        klondike.difficulty([Position(positions[0]), "no position"])


def test_a_game_stands_for_its_position():
    game = klondike.Game.new(7)
    row = klondike.to_array(game.position).tolist()
    assert (klondike.to_array(game).tolist(), klondike.to_array([game]).tolist()) == (row, [row])
