"""Going back to the last winnable moment, and reviewing the move that followed it."""

import math
import random

import pytest

import klondike
from klondike import Game
from known import RULES, rows


def positions_of(game):
    positions = [game.start]
    for move in game.moves:
        positions.append(positions[-1].play(move))
    return positions


def is_winnable(position):
    return klondike.solve(position).verdict == "winnable"


@pytest.fixture
def lost_at_3():
    """Its third draw buries cards that are needed."""
    game = Game.new(9, redeals=0)
    for _ in range(8):
        game.play("d")
    return game


@pytest.mark.parametrize(("draw", "redeals"), RULES)
def test_rewind_and_review_find_the_move_that_lost(wander, searches, draw, redeals):
    for seed in range(8):
        game = wander(seed, 150, draw, redeals, "double")
        moves, positions = game.moves, positions_of(game)
        searches.clear()
        rewind = game.rewind()
        assert len(searches) <= 1 + math.ceil(math.log2(len(positions)))
        assert (rewind.verdict, rewind.certain) == ("winnable", True)
        assert rewind.undone == len(moves) - game.move_count
        assert is_winnable(game.position)
        if not rewind.undone:
            assert rewind.move is None
            continue
        last = game.position
        assert rewind.move == moves[game.move_count]
        assert not is_winnable(last.play(rewind.move))

        while game.redo():
            pass
        assert game.moves == moves
        review = game.review()
        assert (review.position, review.move, review.certain) == (last, rewind.move, True)
        assert (review.number, game.moves) == (len(moves) - rewind.undone + 1, moves)
        assert review.winning_moves == tuple(
            move for move in last.legal_moves if is_winnable(last.play(move))
        )


def test_what_is_remembered_stays_true_as_the_history_branches():
    game, chance = Game.new(11, redeals=0), random.Random(0)
    verdicts = set()
    for _ in range(400):
        action = chance.random()
        if action < 0.25:
            game.undo()
        elif action < 0.3:
            game.redo()
        elif action < 0.35 or not game.position.legal_moves:
            game.rewind()
        else:
            game.play(chance.choice(game.position.legal_moves))
        if chance.random() < 0.5:
            verdicts.add(game.verdict())
            assert game.verdict() == klondike.solve(game.position).verdict
    assert verdicts == {"winnable", "unwinnable"}


def test_a_second_rewind_costs_no_search(lost_at_3, searches):
    first = lost_at_3.rewind()
    searches.clear()
    while lost_at_3.redo():
        pass
    assert (lost_at_3.rewind(), searches) == (first, [])


def test_a_deal_that_never_could_be_won_is_left_alone():
    game = Game(rows("reports")[-1]["position"])
    game.play("d")
    rewind, review = game.rewind(), game.review()
    assert rewind == klondike.Rewind(0, klondike.Verdict.UNWINNABLE, None, True)
    assert (review.verdict, review.move, review.certain) == ("unwinnable", None, True)
    assert "never" in str(rewind) == str(review)
    assert game.moves == ("d",)


def test_an_unknown_verdict_is_not_a_loss(lost_at_3, searches):
    searches.too_hard = lambda position: position == lost_at_3.position
    assert lost_at_3.rewind(9) == klondike.Rewind(0, klondike.Verdict.UNKNOWN, None, False)
    assert lost_at_3.review(9) == klondike.Review(klondike.Verdict.UNKNOWN, False)
    assert lost_at_3.move_count == 8


@pytest.mark.parametrize(
    ("hard", "moment", "certain"),
    [({4, 5}, 2, True), ({0, 1}, 2, True), ({2}, 1, False), ({3}, 2, False), ({1, 2, 3}, 0, False)],
)
def test_undecided_moments_narrow_nothing(lost_at_3, searches, hard, moment, certain):
    positions = positions_of(lost_at_3)
    searches.too_hard = lambda position: position in [positions[each] for each in hard]
    assert lost_at_3.review(9).number == (3 if certain else None)
    rewind = lost_at_3.rewind(9)
    assert (lost_at_3.move_count, rewind.certain) == (moment, certain)
    assert rewind.move == ("d" if certain else None)


def test_a_loss_with_no_proven_start_is_not_called_hopeless(lost_at_3, searches):
    searches.too_hard = positions_of(lost_at_3)[:3].__contains__
    rewind = lost_at_3.rewind(9)
    assert rewind == klondike.Rewind(0, klondike.Verdict.UNWINNABLE, None, False)
    assert "time ran out" in str(rewind)


def test_a_review_admits_the_moves_that_it_could_not_judge(lost_at_3, searches):
    hard = positions_of(lost_at_3)[2].play("w2")
    searches.too_hard = lambda position: position == hard
    review = lost_at_3.review(9)
    assert (review.number, review.winning_moves, review.certain) == (3, ("5f",), False)
    assert "Time ran out" in str(review)


def test_ctrl_c_in_a_rewind_leaves_the_game_as_it_was(lost_at_3, searches):
    def interrupt_third(position):
        if len(searches) == 3:
            raise KeyboardInterrupt

    searches.too_hard = interrupt_third
    with pytest.raises(KeyboardInterrupt):
        lost_at_3.rewind()
    assert lost_at_3.move_count == 8
    assert lost_at_3.rewind().undone == 6


def test_a_won_game_is_called_won():
    game = Game("-/-/-/-/-/-/- - KC QCKDKHKS 1")
    game.play("wf")
    assert str(game.review()) == str(game.rewind()) == "This game is won."
    assert (game.review().verdict, game.rewind().verdict) == ("winnable", "winnable")


def test_a_review_leaves_out_the_moves_that_change_nothing():
    position = klondike.Position("KS/-/-/-/-/-/- KCKH QC JCKDQHQS 1 0")
    draw, *others = position.legal_moves
    review = klondike.Review(klondike.Verdict.UNWINNABLE, True, position, draw, 1, tuple(others))
    assert {"12", "17", "fd2", "wf", "1f"} <= set(review.winning_moves)
    assert review.alternatives == ("wf", "1f")
    assert "column" not in review.describe()
    assert "al robar («r»)" in review.describe("es")
    assert "el K♠ a su base («1b»)" in review.describe("es")


def test_a_review_gives_the_reason_where_there_is_a_short_one(wander):
    reviews = [wander(seed, 80, kind="double").review() for seed in range(20)]
    explained = [review for review in reviews if review.explanation]
    assert explained
    for review in explained:
        assert review.explanation.position == review.position.play(review.move)
        for lang in ("en", "es"):
            assert review.describe(lang).endswith(review.explanation.describe(lang))
            assert review.explanation.describe(lang) not in review.describe(lang, discreet=True)


def test_a_verdict_in_words_names_its_rules(lost_at_3):
    reports = [lost_at_3.review(), lost_at_3.rewind(), lost_at_3.review(), lost_at_3.rewind()]
    for report in reports:
        assert "(Rules: draw 3, no redeals.)" in str(report)
        assert "(Reglas: robar 3, " in report.describe("es")
        assert report.to_dict()["rules"] == {"draw": 3, "redeals": 0, "foundation_return": True}
