"""Hints and the finish when every card home pays."""

import pytest

import klondike
from klondike import Game, IllegalMove
from klondike.game import cashing, coach
from klondike.game.scoring import cards_home

# No card can be turned up or taken from the waste, but some can still go home.
STUCK = "KHQCJDTC9D8S7H/KD/KC:JCTH9C8D7S/KSQDJSTD9S8H/TS9H/-/- - 5H6H8CJHQSQH 7C7D4H6S 1 0"


@pytest.mark.parametrize("draw", [1, 3])
def test_hints_for_cards_bring_home_all_that_can_go(draw):
    reached = set()
    for number in range(1, 7):
        game = Game.new(number, draw, kind="random", scoring="vegas")
        most, visited = klondike.most_home(game.start, None).cards, {game.position}
        while hint := game.hint(goal="cards"):
            assert (hint.expected_cards, hint.win_chance) == (most, most == 52)
            assert not coach.is_stuck(game)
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
    assert (game.is_stuck, game.can_finish, game.hint()) == (True, False, None)
    assert (coach.is_stuck(game), coach.can_finish(game)) == (False, True)
    with pytest.raises(IllegalMove):
        game.finish()
    assert game.finish(goal="cards")
    assert cards_home(game.position) == most
    assert (coach.is_stuck(game), coach.can_finish(game)) == (True, False)
    assert (game.hint(goal="cards"), game.finish(goal="cards")) == (None, ())


def test_a_search_that_ran_out_of_time_proves_nothing_and_is_not_kept(monkeypatch):
    game = Game(STUCK, scoring="vegas")
    with monkeypatch.context() as patch:
        unproven = klondike.MostHome(game.position, cards_home(game.position), (), False, 0, 0.0)
        patch.setattr(cashing, "most_home", lambda position, timeout: unproven)
        assert (coach.is_stuck(game), coach.can_finish(game)) == (False, False)
        assert game.hint(goal="cards").fair
    game.finish(goal="cards")
    assert cards_home(game.position) == klondike.most_home(STUCK).cards


def test_the_finish_for_cards_does_not_peek():
    game = Game.new(17, kind="random", scoring="vegas")
    assert not coach.can_finish(game)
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
