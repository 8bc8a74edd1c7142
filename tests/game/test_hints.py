import functools
import itertools
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import klondike
from klondike import Game, Pile
from klondike.cards import DECK
from klondike.game import hints
from klondike.messages import card_face
from known import RULES, rows
from plain_rules import wins


@pytest.mark.parametrize(("draw", "redeals"), RULES)
def test_hints_alone_win_on_one_line_without_repeating_a_position(searches, draw, redeals):
    for number, kind in enumerate(["house", "double", "triple"]):
        searches.clear()
        game = Game.new(number, draw, redeals, kind)
        solution, visited = game.solution(), {game.position}
        while hint := game.hint():
            assert (hint.fair, hint.win_chance) == (False, 1)
            assert hint.plan == solution[game.move_count :][: len(hint.plan)]
            assert [move == "d" for move in hint.plan] == [True] * (len(hint.plan) - 1) + [False]
            game.play(hint.move)
            assert game.position not in visited
            assert game.verdict() == "winnable"
            visited.add(game.position)
        assert wins(game.start, game.moves)
        assert len(searches) == 1


def test_a_detour_that_is_undone_does_not_change_the_line():
    game = Game.new(7)
    solution = game.solution()
    game.play(next(move for move in game.position.legal_moves if move != solution[0]))
    game.verdict()
    game.undo()
    assert game.solution() == solution


@pytest.mark.parametrize("name", ["endgames", "reports"])
def test_there_is_a_hint_exactly_when_the_game_can_be_won(name):
    for row in rows(name):
        assert (Game(row["position"]).hint() is None) == (row["verdict"] == "unwinnable")


def test_a_dead_game_gets_no_hint_however_little_time_there_is():
    assert Game(rows("reports")[-1]["position"]).hint(timeout=0) is None


@pytest.mark.parametrize("fair", [False, True])
def test_the_hint_is_to_draw_when_that_is_right(fair):
    hint = Game("-/-/-/-/-/-/- KC - QCKDKHKS 1").hint(fair=fair)
    assert (hint.move, hint.fair) == ("d", fair)
    assert ("peeks" in str(hint), "no peeking" in str(hint)) == (not fair, fair)


@pytest.mark.parametrize(
    ("line", "moves", "reason"),
    [
        ("-/-/-/-/-/-/KC:QC - - JCKDKHKS 1", "7f", "turns up a card in column 7"),
        ("QC/KS/-/-/-/-/- KC - JCKDKHQS 1", "1f", "empties column 1"),
        ("QC/JS:KS/-/-/-/-/- KCQS - JCKDKHTS 1", "1f 21", "for the K♠, and that turns up a card"),
        ("KDQC/KC/-/-/-/-/- - - JCQDKHKS 1", "1f", "frees the K♦ for its foundation"),
        ("KDQC/KH/-/-/-/-/- KCQD - JCJDQHKS 1", "12", "uncovers the K♦"),
        ("KDQC/-/-/-/-/-/- KCQDKS QS JCJDKHJS 1", "1f w1", "frees the K♦ to take the Q♠"),
        ("-/-/-/-/-/-/- KD QDKC QCJDKHKS 1", "wf wf", "Q♦ in the waste"),
        ("-/-/-/-/-/-/- KDQD KS KCJDKHQS 3", "w1", "where it can take a red queen"),
        ("-/-/-/-/-/-/- QDKD KCKHKS QCJDQHQS 3", "wf d d d wf", "stock so that the Q♦ comes up"),
        ("-/-/-/-/-/-/- KD KC QCQDKHKS 1", "wf", "completes its suit"),
        ("KC/KD/-/-/-/-/- - - QCQDKHKS 1", "1f 2f", "completes its suit"),
        ("KD/-/-/-/-/-/- JCKC QC TCQDKHKS 1", "w1 d wf 1f 1f d wf", "at hand for its foundation"),
        ("-/-/-/-/-/-/- KC QC JCKDKHKS 1", "wf", "which is safe"),
        ("-/-/-/-/-/-/- KCTDJDQDKD QC JC9DKHKS 1 0", "wf", "puts one more card home"),
        # The Q♦ would have come up anyway.
        ("-/-/-/-/-/-/- QDKD KS KCJDKHQS 1", "wf d wf", "completes its suit"),
        ("QD/-/-/-/-/-/- KD KC QCJDKHKS 1", "w2 12", "makes a place for the Q♦"),
        ("QC/KC/-/-/-/-/- - - JCKDKHKS 1", "fd3 13", "makes a place for the Q♣"),
        ("-/-/-/-/-/-/- KC QC JCKDKHKS 1", "wf d wf", "lets the K♣ follow"),
        ("-/-/-/-/-/-/- KCQCJC - TCKDKHKS 1", "d d d wf", "draw 3 times to reach the J♣"),
        ("-/-/-/-/-/-/- - QCKC JCKDKHKS 1", "d d wf", "(one is a redeal) to reach the Q♣"),
        ("-/-/-/-/-/-/- - QCKC JCKDKHKS 1", "d", "turn the waste over"),
        ("QC/-/-/-/-/-/- KC - JCKDKHKS 1", "d 1f", "draw, then move the Q♣ to its foundation"),
    ],
)
def test_reasons(line, moves, reason):
    plan = [klondike.Move(move) for move in moves.split()]
    assert reason in hints.first_play(klondike.Position(line), plan, frozenset()).describe()


def claims(text, tables, moves):
    """Whether each reason in `text` comes true. `moves[0]` is the play, made on `tables[0]`."""
    cards = {card_face(card): card for card in DECK}
    effects = [table.effect(move) for table, move in zip(tables, moves, strict=False)]
    card, source, after = effects[0].cards[0], moves[0].source, tables[1]
    # Each later play's card, with the card that it lands on, or else the pile.
    landings = [
        (effect.cards[0], *(column[-1:] or [move.target]), effect.turned_up is not None)
        for table, move, effect in list(zip(tables, moves, effects, strict=False))[1:]
        if move != "d"
        for column in [() if move.target.is_foundation else table.face_up[move.target]]
    ]

    def lands(named, place):
        return (named, place, "and that turns up" in text) in landings

    def top():
        return after.face_up[source][-1]

    checks = {
        "wins the game": lambda: after.is_won,
        "completes its suit": lambda: card in after.foundations and card.rank == 13,
        r"turns up a card in column (\d)": lambda n: effects[0].turned_up and source + 1 == int(n),
        r"empties column \d for the CARD": lambda c: not after.face_up[source] and lands(c, source),
        "frees the CARD for its": lambda c: top() == c and lands(c, Pile.FOUNDATIONS),
        "frees the CARD to take the CARD": lambda parent, c: top() == parent and lands(c, parent),
        "makes a place for the CARD": lambda c: lands(c, card),
        "lets the CARD follow": lambda c: (c.suit, c.rank) == (card.suit, card.rank + 1),
        "uncovers the CARD in the waste": lambda c: after.waste[-1] == c,
        "so that the CARD comes up": lambda c: c in after.stock + after.waste[:-1],
        "at hand for its foundation": lambda: all(landing[1] != card for landing in landings),
    }
    for pattern, check in checks.items():
        if found := re.search(pattern.replace("CARD", r"(\w+[♣♦♥♠])"), text):
            yield pattern, check(*(cards.get(group, group) for group in found.groups()))


def test_every_hint_along_a_win_has_a_reason_that_comes_true():
    kinds = set()
    for number in range(6):
        game = Game.new(number, (3, 1)[number % 2], kind="double")
        moves = game.solution()
        tables = list(itertools.accumulate(moves, klondike.Position.play, initial=game.start))
        for now, move in enumerate(moves):
            if move != "d":
                text = str(game.hint())
                ((kind, is_true),) = claims(text, tables[now:], moves[now:])
                assert is_true, (game.position, text)
                kinds.add(kind)
            game.play(move)
    assert len(kinds) >= 9


def test_a_hint_turns_up_a_card_where_that_keeps_the_win():
    game = Game.new(26839983)
    for move in ["67", "d", "w4", "54", "d", "d", "d", "d", "w6", "76"]:
        game.play(move)
    assert game.hint().move == "56"


def test_a_hint_sends_a_safe_card_home_before_the_line_needs_it(monkeypatch):
    late = tuple(map(klondike.Move, ["d", "1f", "wf", "d", "wf"]))
    monkeypatch.setattr(klondike._native, "tidy", lambda position, line: late)
    assert Game("JD/-/-/-/-/-/- QDKD - KCTDKHKS 1").solution() == ("1f", "d", "wf", "d", "wf")


def unseen_cards(game):
    view, position = game.view, game.position
    piles = zip((*view.face_down, view.stock), (*position.face_down, position.stock), strict=True)
    pairs = (pair for seen, real in piles for pair in zip(seen, real, strict=True))
    return [card for mark, card in pairs if mark == "??"]


@pytest.mark.parametrize("draw", [1, 3])
def test_hints_pass_over_no_card_that_can_be_turned_up_and_are_discreet_if_asked(draw):
    game, told = Game.new(5, draw), 0
    while hint := game.hint():
        position = game.position
        turning = [move for move in position.legal_moves if position.effect(move).turned_up]
        if hint.move not in turning:
            assert all(klondike.solve(position.play(m)).verdict == "unwinnable" for m in turning)
        faces = [card_face(card) for card in unseen_cards(game)]
        assert [face for face in faces if face in hint.discreet().describe("es")] == []
        reached = functools.reduce(klondike.Position.play, hint.plan[:-1], position).waste[-1:]
        is_unseen = len(hint.plan) > 1 and set(reached) & set(unseen_cards(game))
        assert hint.discreet().plan == (hint.plan[:-1] if is_unseen else hint.plan)
        told += any(face in hint.describe("es") for face in faces)
        game.play(hint.move)
    assert told
    assert game.moves == Game.new(5, draw).solution()


@pytest.mark.parametrize("goal", ["win", "cards"])
def test_a_fair_hint_is_the_advice(goal):
    game = Game.new(7, redeals=2)
    hint, advice = game.hint(fair=True, goal=goal), klondike.advise(game, goal=goal, kind="house")
    assert (hint.plan, hint.win_chance) == (advice.plan, advice.win_chance)
    assert hint.expected_cards == advice.expected_cards
    figure = f"{advice.win_chance:.0%}" if goal == "win" else f"{advice.expected_cards:.0f} home"
    assert f"about {figure}" in str(hint)


def test_an_undecided_game_gets_a_fair_hint_and_is_not_called_lost(searches):
    searches.too_hard = lambda position: True
    game = Game.new(7)
    hint = game.hint(timeout=5)
    assert hint.fair
    assert hint.move in game.position.legal_moves
    assert game.verdict() == "unknown"


def test_an_undecided_game_gets_a_move_even_if_the_advice_is_to_resign(searches, monkeypatch):
    searches.too_hard = lambda position: True
    monkeypatch.setattr(hints, "advise", lambda view, **budget: klondike.Advice((), 0.0))
    game = Game.new(7)
    assert game.hint(fair=True) is None
    hint = game.hint(timeout=5)
    assert hint.move in game.position.legal_moves
    assert hint.win_chance is None
    assert "in time" in str(hint)


def rearranged(game, chance):
    """The same game, but for the places of the cards that have not been seen."""
    unseen = unseen_cards(game)
    swap = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    twin = Game(
        re.sub(r"[2-9ATJQK][CDHS]", lambda card: swap.get(card[0], card[0]), str(game.start))
    )
    for move in game.moves:
        twin.play(move)
    return twin, unseen


@settings(max_examples=12, deadline=None, derandomize=True, database=None)
@given(st.integers(0, 10**6), st.integers(0, 40), st.sampled_from(RULES))
def test_rearranging_unseen_cards_never_changes_a_fair_hint(seed, length, rules):
    game, chance = Game.new(seed, *rules, "random"), random.Random(seed)
    while game.move_count < length and game.position.legal_moves:
        game.play(chance.choice(game.position.legal_moves))
    twin, unseen = rearranged(game, chance)
    # What the solver has learnt about one of them must not count either.
    game.verdict(timeout=0.1)
    hint, other = game.hint(fair=True), twin.hint(fair=True)
    assert (hint, str(hint)) == (other, str(other))
    assert [card for card in unseen if card_face(card) in str(hint)] == []


def test_a_fair_hint_never_asks_for_the_verdict(searches):
    Game.new(7).hint(fair=True)
    assert searches == []
