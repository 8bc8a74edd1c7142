"""Hints and the finish when every card home pays."""

import dataclasses

import pytest

import klondike
from klondike import Game, IllegalMove
from klondike.cards import cards_home
from klondike.game import hints, solving

# No card can be turned up or taken from the waste, but some can still go home.
STUCK = "KHQCJDTC9D8S7H/KD/KC:JCTH9C8D7S/KSQDJSTD9S8H/TS9H/-/- - 5H6H8CJHQSQH 7C7D4H6S 1 0"


@pytest.mark.parametrize("draw", [1, 3])
def test_hints_for_cards_bring_home_all_that_can_go(draw):
    reached = set()
    for number in range(1, 7):
        game = Game.new(number, draw, kind="random", scoring="vegas")
        most, visited = klondike.most_home(game.start, None).cards, {game.position}
        while hint := game.hint():
            assert (hint.expected_cards, hint.win_chance) == (most, most == 52)
            assert game.prospect() != "stuck"
            game.play(hint.move)
            assert game.position not in visited
            visited.add(game.position)
        assert game.score == 5 * most - 52
        reached.add(most)
    assert min(reached) < 52


def test_a_vegas_player_is_not_stuck_while_cards_can_go_home():
    game = Game(STUCK, scoring="vegas")
    for move in ["3f", "3f"]:
        game.play(move)
    most = klondike.most_home(game.position).cards
    assert (game.is_stuck, game.can_finish, game.hint(goal="win")) == (True, False, None)
    assert game.prospect() == "finishable"
    with pytest.raises(IllegalMove):
        game.finish(goal="win")
    assert game.finish()
    assert cards_home(game.position) == most
    assert game.prospect() == "stuck"
    assert (game.hint(goal="cards"), game.finish(goal="cards")) == (None, ())


def test_a_search_that_ran_out_of_time_proves_nothing_and_is_not_kept(monkeypatch):
    game = Game(STUCK, scoring="vegas")
    with monkeypatch.context() as patch:
        unproven = klondike.MostHome(game.position, cards_home(game.position), (), False, 0, 0.0)
        patch.setattr(solving, "most_home", lambda position, timeout: unproven)
        assert game.prospect() == "open"
        assert game.hint(goal="cards").fair
    game.finish(goal="cards")
    assert cards_home(game.position) == klondike.most_home(STUCK).cards


def test_the_finish_for_cards_does_not_peek():
    game = Game.new(17, kind="random", scoring="vegas")
    assert game.prospect() == "open"
    with pytest.raises(IllegalMove, match="face down"):
        game.finish(goal="cards")


def test_a_fair_hint_for_cards_states_how_many(searches):
    hint = Game(STUCK, scoring="vegas").hint(fair=True, goal="cards")
    assert (hint.fair, searches) == (True, [])
    assert f"about {hint.expected_cards:.0f} home" in str(hint)
    assert hint.expected_cards > cards_home(klondike.Position(STUCK))


def test_with_no_time_a_hint_for_cards_is_still_legal():
    game = Game.new(17, 1, kind="random", scoring="vegas")
    assert game.hint(timeout=0, goal="cards").move in game.position.legal_moves


@pytest.mark.parametrize("call", [Game.hint, Game.finish])
def test_a_wrong_goal_is_named(call):
    with pytest.raises(ValueError, match="goal must be one of win, cards"):
        call(Game(STUCK), goal="money")


def test_only_a_vegas_game_is_played_for_cards_by_default():
    vegas, standard = Game(STUCK, scoring="vegas"), Game(STUCK)
    assert (vegas.goal, standard.goal) == ("cards", "win")
    assert (vegas.hint().expected_cards, standard.hint()) == (27, None)
    assert vegas.hint(fair=True).expected_cards == 27
    for game in (vegas, standard):
        game.play("3f")
        assert game.analyze(progress=False).goal == game.goal


def test_a_hint_for_cards_has_a_budget_and_then_follows_the_best_line_found(searches, monkeypatch):
    searches.too_hard, budgets = lambda position: True, []

    def hurried(position, timeout):
        budgets.append(timeout)
        return dataclasses.replace(klondike.most_home(position), proven=False)

    monkeypatch.setattr(solving, "most_home", hurried)
    game = Game.new(1, kind="random", scoring="vegas")
    line = klondike.most_home(game.start).moves
    for _ in line:
        hint = game.hint()
        assert (hint.fair, hint.expected_cards, hint.win_chance) == (False, 15, None)
        game.play(hint.move)
    assert (game.moves, len(searches), len(budgets)) == (line, 1, 1)
    assert 0 < budgets[0] <= hints.CARDS_TIMEOUT
    assert game.hint() is None
