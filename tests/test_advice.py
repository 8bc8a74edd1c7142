"""Advice from views."""

import itertools
import json
import pickle
import random
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import klondike
from klondike import Rules, corrections
from klondike.advice import GOALS, assess
from klondike.deals import KINDS
from known import rows

RULES = [
    *(Rules(draw, redeals) for draw in (3, 1) for redeals in (None, 2, 0)),
    *(Rules(draw, redeals, False) for draw, redeals in ((3, None), (1, None), (1, 0), (2, 1))),
    *(Rules(draw, redeals) for draw, redeals in ((2, None), (5, 9), (7, 1), (24, None))),
]
under_all_rules = pytest.mark.parametrize("rules", RULES, ids=str)
for_each_goal = pytest.mark.parametrize("goal", GOALS)


def cards_home(position):
    return sum(top.rank for top in position.foundations)


def afresh(function, *arguments, **keywords):
    """Calls on another thread, which remembers no earlier advice."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(function, *arguments, **keywords).result()


def follow(position, samples, goal="win"):
    """Plays by advice alone, and fails if the same view comes up twice."""
    game, views = klondike.Game(position), set()
    while (move := klondike.advise(game.view, goal=goal, samples=samples).move) is not None:
        assert game.view not in views
        views.add(game.view)
        game.play(move)
    return game


def careless_game(seed, rules):
    game, chooser = klondike.Game(klondike.deal(seed, rules=rules)), random.Random(seed)
    for _ in range(chooser.randrange(60)):
        if game.position.legal_moves:
            game.play(chooser.choice(game.position.legal_moves))
    return game


def with_unseen_cards_shuffled(game, chooser):
    """The same moves from another deal, which differs only in cards that were never seen."""
    now, view, start = str(game.position), str(game.view), str(game.start)
    unseen = [now[at : at + 2] for at in range(len(view)) if view[at : at + 2] == "??"]
    unseen = [card for card in unseen if card[0] in "A23456789TJQK" and card[1] in "CDHS"]
    letters = list(start)
    for card, other in zip(unseen, chooser.sample(unseen, len(unseen)), strict=True):
        letters[start.index(card) : start.index(card) + 2] = other
    twin = klondike.Game("".join(letters))
    for move in game.moves:
        twin.play(move)
    return twin


@under_all_rules
def test_rearranging_unseen_cards_never_changes_a_fair_hint(rules):
    for seed, goal in enumerate(GOALS):
        game = careless_game(seed, rules)
        twin = with_unseen_cards_shuffled(game, random.Random(seed))
        assert twin.position != game.position
        assert afresh(twin.hint, fair=True, goal=goal) == game.hint(fair=True, goal=goal)


@under_all_rules
@for_each_goal
def test_following_advice_ends_without_circling_and_only_when_nothing_is_left(rules, goal):
    for start in (klondike.deal(1, rules=rules), careless_game(2, rules).position):
        end = follow(start, 1, goal).position
        if goal == "cards":
            assert not klondike.most_home(end).moves
        else:
            assert end.is_won or klondike.solve(end).verdict == "unwinnable"


def test_a_draw_changes_no_advice_though_covered_cards_of_the_talon_are_unseen():
    columns = "7H/KD/??KH:JD/4DJH??:9D8C7D/??????:7C/8D??KSTH:3S/TS2S9S6D??3C:4C"
    talon = "AS??4H8H??2C9H6C4S5C??QC6H??7SQS8SKCQH3DTCAH5D"
    lines = [f"{columns} {talon[at:]} {talon[:at]} 2D 3 no-return" for at in (6, 12, 24, 30)]
    assert len({klondike.advise(line, samples=4).win_chance for line in lines}) == 1


def test_advice_wins_half_its_games_and_knows_which():
    deals = [klondike.deal(number) for number in range(480)]
    stated = [klondike.advise(deal.view, samples=8).win_chance for deal in deals]
    won = [follow(deal, 1).position.is_won for deal in deals]
    assert statistics.fmean(won) >= 0.5
    assert statistics.fmean(stated) == pytest.approx(statistics.fmean(won), abs=0.08)
    assert statistics.correlation(stated, won) > 0.15


def test_rollouts_find_what_the_network_misses():
    # The network would draw. Clearing the two nines off the waste first is worth three cards.
    columns = "-/-/KCQHJSTH/KDQCJHTC9H8S/6S5H/4H/????????:JDTS9D8C7D"
    view = f"{columns} ???????? 7S6HKS3H2HQD9C9S 7C6DAH4S 1 0"
    for seed in range(3):
        best = klondike.advise(view, seed, goal="cards")
        (drawing,) = (other for other in best.alternatives if other.move == "d")
        assert best.move == "w3"
        assert best.expected_cards > drawing.expected_cards + 1


@pytest.mark.parametrize(("draw", "redeals"), [(3, 2), (1, 0)])
def test_the_stated_cards_come_home(draw, redeals):
    deals = [klondike.deal(number, draw, redeals) for number in range(720)]
    stated = [klondike.advise(deal.view, goal="cards", samples=1).expected_cards for deal in deals]
    real = [cards_home(follow(deal, 1, "cards").position) for deal in deals]
    assert statistics.fmean(stated) == pytest.approx(statistics.fmean(real), abs=3)
    assert statistics.fmean(real) > 9
    assert statistics.correlation(stated, real) > 0.1


def test_for_cards_a_lost_game_is_played_on():
    view = "KHQCJDTC9D8S7H/KD/KC:JCTH9C8D7S/KSQDJSTD9S8H/TS9H/-/- - 5H6H8CJHQSQH 7C7D4H6S 1 0"
    assert klondike.advise(view) == klondike.Advice((), 0)
    advice = klondike.advise(view, goal="cards")
    assert (advice.move, advice.expected_cards) == ("3f", klondike.most_home(view).cards)


def test_with_every_card_known_the_most_cards_come_home():
    for row in rows("most-home")[:30]:
        position = klondike.Position(row["position"])
        while (
            advice := klondike.advise(klondike.View(str(position)), goal="cards")
        ).move is not None:
            assert advice.expected_cards == int(row["most"])
            position = position.play(advice.move)
        assert advice.expected_cards == cards_home(position) == int(row["most"])


def test_with_every_card_known_the_advice_is_perfect():
    for row in rows("endgames") + rows("reports")[:4]:
        position = klondike.Position(row["position"])
        while (advice := klondike.advise(klondike.View(str(position)))).move is not None:
            assert advice.win_chance == 1
            position = position.play(advice.move)
        assert position.is_won == (row["verdict"] == "winnable") == (advice.win_chance == 1)


def test_with_every_card_known_no_step_is_left_out():
    most = 0
    for number in range(20):
        position = klondike.deal(number, draw=1)
        verdict = klondike.solve(position).verdict
        while (advice := klondike.advise(klondike.View(str(position)))).move is not None:
            most = max(most, len(advice.alternatives))
            position = position.play(advice.move)
        assert position.is_won == (verdict == "winnable")
    assert most > 12


@pytest.mark.parametrize("rules", [Rules(3), Rules(3, 2), Rules(1, 0)], ids=str)
def test_earlier_questions_do_not_change_an_answer(rules):
    game, compared = klondike.Game(klondike.deal(3, rules=rules)), 0
    while (advice := klondike.advise(game.view, 5, samples=8)).move is not None:
        assert afresh(klondike.advise, game.view, 5, samples=8) == advice
        compared += bool(advice.alternatives)
        game.play(advice.move)
    assert compared


def first_choice(rules, goal="win"):
    """A game, at its first moment with several plans to choose from."""
    game = klondike.Game(klondike.deal(3, rules=rules))
    while not (advice := klondike.advise(game.view, goal=goal, samples=1)).alternatives:
        game.play(advice.move)
    return game


def test_the_seed_the_samples_and_the_goal_each_count():
    view = first_choice(Rules(3, 2)).view
    changes = [{}, {"seed": 1}, {"samples": 9}, {"goal": "cards"}]
    answers = [klondike.advise(view, **{"samples": 8} | change) for change in changes]
    assert len({advice.win_chance for advice in answers}) == len(changes)
    assert [advice.expected_cards is None for advice in answers] == [True, True, True, False]


@for_each_goal
@pytest.mark.parametrize("rules", [Rules(3), Rules(1), Rules(3, 2), Rules(1, 0, False)], ids=str)
def test_every_legal_move_can_be_assessed(rules, goal):
    for seed in range(3):
        view = careless_game(seed, rules).view
        advice = klondike.advise(view, goal=goal, samples=8)
        for move in view.legal_moves:
            found = assess(view, move, goal=goal, samples=8)
            assert found.best == advice
            assert 0 <= found.win_chance <= 1
            assert move != advice.move or (found.shortfall, found.noise) == (0, 0)


def test_a_blunder_falls_short_and_a_harmless_move_does_not():
    # The J♥ must be played now: there is no redeal, and the Q♥ that would cover it has no place.
    view = "????:KH/KD/-/-/-/-/- QH JH KCTDTHKS 1 0 no-return"
    with pytest.raises(klondike.IllegalMove):
        assess(view, "12")
    blunder, harmless = assess(view, "d"), assess(view, "23")
    # The Q♦ may lie on the J♦, and have no place either.
    assert blunder.best.win_chance == pytest.approx(0.5)
    assert (blunder.shortfall, blunder.win_chance) == pytest.approx((0.5, 0), abs=1e-6)
    assert (harmless.shortfall, harmless.win_chance) == (0, harmless.best.win_chance)


def test_alternatives_are_legal_and_advice_pickles():
    game = first_choice(Rules(1), "cards")
    advice = klondike.advise(game.view, goal="cards")
    record = json.loads(json.dumps(advice.to_dict()))
    assert [other["plan"] for other in record["alternatives"]] == [
        list(other.plan) for other in advice.alternatives
    ]
    assert (record["move"], record["expected_cards"]) == (advice.move, advice.expected_cards)
    assert pickle.loads(pickle.dumps(advice)) == advice
    for option in (advice, *advice.alternatives):
        position = game.position
        for move in option.plan:
            position = position.play(move)
        assert 0 <= option.win_chance <= 1


def test_no_time_still_gives_a_move():
    view = klondike.Game(klondike.deal(3)).view
    assert klondike.advise(view, timeout=0).move in view.legal_moves
    assert klondike.advise(klondike.View(str(klondike.deal(3))), timeout=0).move in view.legal_moves


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"goal": "money"}, ValueError),
        ({"kind": "decaf"}, ValueError),
        ({"seed": -1}, ValueError),
        ({"samples": 0}, ValueError),
        ({"timeout": "1"}, TypeError),
    ],
)
def test_a_bad_argument_is_named(arguments, error):
    with pytest.raises(error, match=next(iter(arguments))):
        klondike.advise("-/-/-/-/-/-/- KC - QCKDKHKS 1", **arguments)


def test_a_game_a_position_and_its_text_stand_for_the_players_view():
    game = first_choice(Rules(3, 2))
    position = game.position
    assert klondike.advise(game).view == game.view
    for given in (position, str(position), str(position).lower()):
        assert klondike.advise(given) == klondike.advise(position.view)
        assert assess(given, "d").best.view == position.view


def test_a_view_keeps_every_card_that_it_has_seen():
    game = klondike.Game.new(7)
    game.play(["d"] * 9)
    glimpsed = str(game.view).replace("??", game.position.face_down[1][0], 1)
    for line in (str(game.view), glimpsed, "-/-/-/-/-/-/- KCQC - JCKDKHKS 1"):
        assert str(klondike.advise(line).view) == line


def effects_of(game):
    positions = itertools.accumulate(game.moves, klondike.Position.play, initial=game.start)
    return list(map(klondike.Position.effect, positions, game.moves))


def test_a_card_that_is_wanted_in_a_column_does_not_go_there_by_way_of_its_foundation():
    game = klondike.Game.new(6)
    game.play("2f d d d d d d d d 75 34 63 63 d d d d d d")
    for _ in range(6):
        game.play(game.hint(fair=True).move)
    assert [move for move in game.moves if move.source.is_foundation] == []


def test_few_cards_come_back_and_none_right_after_going_up_for_nothing():
    # Taking the model's own way, these games take back more than 30.
    returns = 0
    for number in range(12):
        game = follow(klondike.deal(number, kind="house"), 1)
        for before, effect in itertools.pairwise(effects_of(game)):
            if effect.move.source.is_foundation:
                returns += 1
                assert before.cards != effect.cards or before.turned_up is not None
    assert returns <= 8


@for_each_goal
@pytest.mark.parametrize("rules", [Rules(3), Rules(3, 2), Rules(1, 0)], ids=str)
def test_no_alternative_shows_a_higher_figure_than_the_plan_before_it(rules, goal):
    game, compared = klondike.Game.new(4, kind="double", rules=rules), 0
    while (advice := klondike.advise(game, goal=goal, kind="double", samples=24)).move:
        figures = [
            each.expected_cards or each.win_chance for each in (advice, *advice.alternatives)
        ]
        assert figures == sorted(figures, reverse=True)
        compared += len(advice.alternatives)
        game.play(advice.move)
    assert compared > 10


def test_the_chance_is_that_of_the_kind_in_hints_and_in_the_analysis():
    game = klondike.Game.new(23, redeals=2)
    hint, plain = game.hint(fair=True), klondike.advise(game)
    assert hint.plan == plain.plan
    assert plain.win_chance < 0.3 < 0.75 < hint.win_chance
    game.play(hint.move)
    assert game.analyze(progress=False)[0].win_chance == hint.win_chance


def test_the_stated_figures_of_a_kind_come_true():
    # The corrections are for the default number of samples. Uncorrected, the chance is near 15%.
    deals = [klondike.deal(number, 3, 2, "double") for number in range(40)]
    stated = [klondike.advise(deal, goal="cards", kind="double") for deal in deals]
    real = [cards_home(follow(deal, None, "cards").position) for deal in deals]
    chance = statistics.fmean(advice.win_chance for advice in stated)
    assert chance == pytest.approx(real.count(52) / len(real), abs=0.15)
    cards = statistics.fmean(advice.expected_cards for advice in stated)
    assert cards == pytest.approx(statistics.fmean(real), abs=6)


def test_a_plain_shuffle_in_draw_1_is_told_how_often_the_advice_wins():
    # The benchmark's games give 80%. Uncorrected, the chance is 74%.
    stated = [klondike.advise(klondike.deal(number, 1)).win_chance for number in range(100)]
    assert statistics.fmean(stated) == pytest.approx(0.8, abs=0.03)


def test_every_kind_has_corrections_that_keep_the_order_and_what_is_certain():
    names = {corrections.setting(kind, rules) for kind in KINDS for rules in RULES}
    assert all(name.startswith("random") for name in names - set(corrections.fits()))
    for name, unseen in itertools.product(names, (2, 20, 45)):
        estimates = [(share, 10 + 42 * share) for share in (0, 1e-30, 0.01, 0.5, 0.99, 1)]
        stated = [corrections.corrected(name, *each, 10, unseen) for each in estimates]
        assert (stated[0], stated[-1]) == ((0, 10), (1, 52))
        for figures in zip(*stated, strict=True):
            assert list(figures) == sorted(figures)


BENCHMARKS = Path(__file__).parent.parent / "benchmarks"


def test_the_fit_finds_a_known_correction(monkeypatch):
    monkeypatch.syspath_prepend(BENCHMARKS)
    from corrections import Estimate, Played, fit

    # The odds of each are really four times those estimated.
    games = [
        Played("win", 52 if count < wins else 0, [Estimate(chance, 26, 0, n) for n in (45, 45, 2)])
        for chance, wins in ((0.2, 500), (0.5, 800))
        for count in range(1000)
    ]
    assert fit(games, "chance") == pytest.approx([1.386, 1.386, 0, 0], abs=0.05)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("corrections.py --check --games 1", "| triple, draw 1, Vegas | 1 |"),
        ("advice.py --luck --games 2 --samples 1 --redeals 2", "result less luck"),
    ],
)
def test_the_measures_of_advice_run(command, words):
    script, *options = command.split()
    assert (
        words in subprocess.check_output([sys.executable, BENCHMARKS / script, *options]).decode()
    )
