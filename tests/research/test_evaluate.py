import json
import pickle
import signal
import traceback
from concurrent.futures import ProcessPoolExecutor

import numpy
import pytest

import klondike
from klondike import Difference, Game, IllegalMove, KlondikeError, Rules, evaluate
from plain_rules import wins

QUICK = {"max_states": 300}


def first_move(view):
    return view.legal_moves[0]


def fails_on_deal_3(view):
    return 1 / 0 if view == klondike.deal(3).view else None


def test_a_strategy_gets_the_games_views_and_rows_replay():
    seen = []

    def last_move(view):
        seen.append(view)
        return view.legal_moves[len(seen) % len(view.legal_moves)]

    report = evaluate(last_move, numpy.array([5, 2]), rules=Rules(2, 1), max_moves=60, **QUICK)
    views = []
    for played in reversed(report.games):
        game = Game(klondike.deal(played.deal, 2, 1))
        for move in played.moves:
            views.append(game.view)
            game.play(move)
        assert played.cards_home == sum(card.rank for card in game.position.foundations)
    assert seen == views
    table = report.to_pandas()
    assert list(table) == ["deal", "is_won", "ending", "cards_home", "move_count", "verdict"]
    assert (table["deal"].tolist(), table["move_count"].sum()) == ([2, 5], len(seen))


def test_each_way_to_end():
    def ending(strategy, **options):
        (played,) = evaluate(strategy, [7], **options, **QUICK).games
        return played.ending, len(played.moves)

    assert ending(lambda view: None) == ("resigned", 0)
    # After a first pass, which shows new cards, each pass has the same nine views.
    assert ending(lambda view: "d", max_repeats=0) == ("circled", 17)
    assert ending(lambda view: klondike.Move("d").index, max_repeats=2) == ("circled", 35)
    assert ending(lambda view: "d", max_moves=4) == ("too long", 4)
    endings = {played.ending for played in evaluate(first_move, 20, 3, 0, **QUICK).games}
    assert "no moves" in endings


@pytest.mark.parametrize("rules", [Rules(), Rules(1, 1), Rules(2, None, False)], ids=str)
def test_the_simple_players_win_by_the_rules(rules):
    report = evaluate("simple", 8, kind="house", rules=rules)
    assert report.wins >= 5
    assert report.ceiling == klondike.Share(8, 0, 0)
    assert {played.ending for played in report.games} <= {"won", "resigned", "no moves"}
    for played in report.games:
        start = klondike.deal(played.deal, kind="house", rules=rules)
        assert played.is_won == wins(start, played.moves) == (played.cards_home == 52)


def test_the_simple_players_are_those_who_grade():
    position = klondike.deal(7, kind="double")
    lines = [klondike._native.simple_line(position, seed) for seed in range(200)]
    losses = sum(not wins(position, line) for line in lines)
    assert losses / 200 == klondike.difficulty(position)


def test_advice_by_name_is_the_function():
    named = evaluate("advice", [7], 1, max_moves=60)
    assert named == evaluate(klondike.advise, [7], 1, max_moves=60)
    assert set(named.games[0].moves) > {"d"}


def test_the_ceiling_is_the_solvers_share_and_unknown_is_no_loss():
    report = evaluate(lambda view: None, range(2, 30), source="kpat", max_states=9)
    assert report.ceiling == klondike.survey(range(2, 30), source="kpat", max_states=9).share
    assert f"left {report.ceiling.unknown} unknown" in str(report)
    assert report.interval == klondike.Share(0, 28, 0).interval
    assert pickle.loads(pickle.dumps(report)) == report


@pytest.mark.parametrize("strategy", ["random", first_move])
def test_threads_and_processes_give_the_same_report(strategy):
    options = {"max_moves": 50, **QUICK}
    alone = evaluate(strategy, 40, **options)
    assert evaluate(strategy, 40, workers=3, **options) == alone
    with ProcessPoolExecutor(2) as executor:
        assert evaluate(strategy, 40, executor=executor, **options) == alone


def test_a_difference_is_paired():
    simple, nobody = (evaluate(player, 60, 1, **QUICK) for player in ("simple", lambda view: None))
    assert simple - nobody == Difference(simple.wins, 0, 60)
    assert (nobody - simple).estimate == -simple.estimate < 0
    assert (simple - simple).estimate == 0
    assert str(evaluate("simple", []) - evaluate("random", [])) == "no games"
    assert str(Difference(7, 1, 21)) == "+28.57 points (95% interval +1.34 to +50.84)"
    # By hand: 8/23 - 2/23, and 1.96 times the root of (10/23 - 36/529) / 23.
    assert Difference(7, 1, 21).interval == pytest.approx((0.0134, 0.5084), abs=1e-4)
    with pytest.raises(ValueError, match="only one side has deal 60"):
        simple - evaluate(lambda view: None, 59, 1, **QUICK)
    with pytest.raises(ValueError, match="not draw 1 with unlimited redeals and draw 3"):
        simple - evaluate(lambda view: None, 60, **QUICK)


@pytest.mark.parametrize("choice", ["wf", "nonsense", 86, 1.5, ["d"], False])
def test_an_illegal_move_names_the_deal_and_the_view(choice):
    with pytest.raises(IllegalMove, match="deal 4: the strategy returned ") as caught:
        evaluate(lambda view: choice, [4])
    assert (caught.value.deal, caught.value.view) == (4, klondike.deal(4).view)
    assert str(caught.value.view) in str(caught.value)
    assert caught.value.describe("es").startswith("reparto 4: la estrategia devolvió ")


@pytest.mark.parametrize("is_remote", [False, True])
def test_an_exception_names_the_deal_and_the_view(is_remote):
    words = "deal 3: the strategy raised ZeroDivisionError"
    with ProcessPoolExecutor(1) as executor, pytest.raises(KlondikeError, match=words) as caught:
        evaluate(fails_on_deal_3, 5, executor=executor if is_remote else None)
    assert (caught.value.deal, caught.value.view) == (3, klondike.deal(3).view)
    assert "1 / 0" in "".join(traceback.format_exception(caught.value))
    assert [played.deal for played in caught.value.evaluation.games[:2]] == [1, 2]


def test_ctrl_c_keeps_the_games_and_they_resume():
    asked = []

    def resigns(view):
        asked.append(view)
        if len(asked) == 4:
            signal.default_int_handler(signal.SIGINT, None)

    with pytest.raises(KeyboardInterrupt) as caught:
        evaluate(resigns, 6, **QUICK)
    assert caught.value.evaluation.ceiling == klondike.Share(0, 0, 3)
    resumed = evaluate(resigns, 6, resume=caught.value.evaluation, **QUICK)
    assert len(asked) == 7
    assert resumed == evaluate(resigns, 6, **QUICK)
    with pytest.raises(ValueError, match=r"resume needs the same deals, not .*kpat deals"):
        evaluate(resigns, 6, source="kpat", resume=resumed)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("best",), "strategy must be one of random, simple, advice"),
        ((None,), "strategy must be a function"),
        (("random", [1, 2, 1]), "deals holds 1 more than once"),
        (("random", [1, -1]), "item at index 1: a deal number"),
        (("random", 2.5), "deals must be an integer"),
    ],
)
def test_bad_arguments(arguments, words):
    with pytest.raises((TypeError, ValueError), match=words):
        evaluate(*arguments)


def test_positions_in_place_of_numbers():
    numbered = evaluate("simple", range(12), 1, **QUICK)
    positions = [klondike.deal(number, 1) for number in range(12)]
    given = evaluate(
        "simple", iter([str(positions[0]), Game(positions[1]), *positions[2:]]), **QUICK
    )
    assert (given.games, given.positions, given.rules) == (numbered.games, (*positions,), Rules(1))
    assert evaluate("simple", positions, workers=2, **QUICK) == given
    assert evaluate(fails_on_deal_3, positions, resume=given, **QUICK) == given
    assert given - evaluate(lambda view: None, positions, **QUICK) == Difference(given.wins, 0, 12)
    assert pickle.loads(pickle.dumps(given)) == given
    for other in (numbered, evaluate("simple", positions[::-1], **QUICK)):
        with pytest.raises(ValueError, match="a difference needs the same positions"):
            given - other
    with pytest.raises(ValueError, match="positions hold their own rules"):
        evaluate("simple", positions, draw=3)
    with pytest.raises(klondike.InvalidPosition, match="item at index 1"):
        evaluate("simple", [positions[0], "KC"])


def test_a_report_names_its_rules():
    def report(*arguments, **options):
        return str(evaluate(lambda view: None, *arguments, **options, **QUICK))

    assert report(1, source="pysol").endswith("; draw 1 with unlimited redeals (pysol deals)")
    assert report([klondike.deal(2, 2, 0)]).endswith("; draw 2 with no redeals")
    assert report([klondike.deal(2), klondike.deal(2, 1)]).endswith("under its own rules")


def test_a_strategy_may_return_plays():
    chosen = []

    def first_play(view):
        chosen.extend(view.plays()[:1])
        return next(iter(view.plays()), None)

    games = evaluate(first_play, 6, 1, max_repeats=0, **QUICK).games
    assert {game.ending for game in games} <= {"won", "resigned", "no moves"}
    assert [move for game in games for move in game.moves] == [
        move for play in chosen for move in play.moves
    ]
    assert max(len(play.moves) for play in chosen) > 1


def test_every_report_is_plain_data():
    report = evaluate(lambda view: "d", [7], max_moves=1)
    data = json.loads(json.dumps(report.to_dict()))
    assert (data["games"][0]["moves"], data["games"][0]["is_won"]) == (["d"], False)
    assert (data["rules"]["draw"], data["ceiling"]["winnable"], data["total"]) == (3, 1, 1)
    assert (report - report).to_dict()["total"] == 1
