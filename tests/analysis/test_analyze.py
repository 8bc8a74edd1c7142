import json
import pickle
import random
import re
from dataclasses import replace
from functools import reduce

import pytest

from batch.support import press_ctrl_c, run
from klondike import Game, Move, Pile, Position, Rules, View, advise, deal, solve
from klondike.advice import Assessment
from klondike.cards import DECK
from klondike.game.analysis import FAULTS, is_still_there, label_for
from klondike.messages import card_face
from klondike.render import html

# With no redeal, a draw leaves the J♣ under the Q♣, which has no red king to go on.
LAST_PASS = "KS/-/-/-/-/-/- QC KCJC TCKDKHQS 1 0 no-return"
# Either black queen can have the K♦, and nothing shows which lies on the jacks.
GUESS = "KHJCJS:QC/KCKSQH:QS/KD/-/-/-/- - - TCQDJHTS 1"


def played(position, moves, **options):
    game = Game(position, **options)
    for move in moves.split():
        game.play(move)
    return game


def careless(position, count):
    """Play the last legal move that is no return from a foundation, and draw every third turn."""
    game = Game(position)
    for turn in range(count):
        legal = [move for move in game.position.legal_moves if not move.source.is_foundation]
        if legal:
            game.play(legal[-1 if turn % 3 else 0])
    return game


def test_a_move_that_throws_away_a_sure_win_is_a_mistake():
    analysis = played(LAST_PASS, "1f d").analyze()
    assert [entry.label for entry in analysis] == ["good", "mistake"]
    draw = analysis[1]
    assert (draw.verdict, draw.lost_game, draw.best.move) == ("unwinnable", True, "wf")
    assert (draw.win_chance, draw.expected_cards, draw.best.win_chance) == (0, None, 1)
    assert analysis.moments == (draw,)
    assert str(analysis).splitlines() == [
        "2 moves, with 1 mistake. The win was gone after move 2 (rules: draw 1, no redeals, "
        "no return from the foundations).",
        "Move 2, d (a draw), was a mistake: your chance of winning fell from over 99% to under 1%. "
        "It lost the game. Better: move the J♣ to its foundation, which uncovers the K♣ in the "
        "waste, to be played too.",
    ]
    summary, moment = analysis.describe("es").splitlines()
    assert summary.startswith("2 jugadas, con 1 error. Tras la jugada 2 ya no se podía ganar")
    assert moment.startswith(
        "La jugada 2, r (robar), fue un error. La probabilidad de ganar bajó de más del 99 % a "
        "menos del 1 %. Ahí se perdió la partida. Mejor: lleva la J♣ a su base"
    )


def test_a_wrong_guess_is_unlucky_and_a_right_one_good():
    (wrong,), (right,) = played(GUESS, "23").analyze(), played(GUESS, "13").analyze()
    assert (wrong.label, wrong.verdict) == ("unlucky", "unwinnable")
    assert (right.label, right.verdict) == ("good", "winnable")


def test_the_chance_does_not_depend_on_hidden_cards():
    swapped = "KCKSQH:QC/KHJCJS:QS/KD/-/-/-/- - - TCQDJHTS 1"
    (one,), (other,) = played(GUESS, "23").analyze(), played(swapped, "23").analyze()
    assert one.verdict != other.verdict
    assert (one.win_chance, one.best) == (other.win_chance, other.best)


def test_a_shuffle_gives_up_nothing():
    analysis = played(GUESS, "34 45 5f fd3").analyze()
    chance = analysis[0].best.win_chance
    assert [(entry.label, entry.win_chance) for entry in analysis] == [("good", chance)] * 4


def test_cards_can_be_the_goal():
    entry = played(LAST_PASS, "1f d").analyze(goal="cards")[1]
    assert (entry.label, entry.expected_cards, entry.best.expected_cards) == ("mistake", 49, 52)
    assert "could expect home fell from about 52.0 to about 49.0" in str(entry)
    assert "de unas 52,0 a unas 49,0" in entry.describe("es")


def test_a_vegas_game_is_judged_for_cards_unless_told_otherwise():
    game = played(LAST_PASS, "1f d", scoring="vegas")
    assert (game.analyze().goal, game.analyze()[1].expected_cards) == ("cards", 49)
    assert game.analyze(goal="win")[1].expected_cards is None


@pytest.mark.parametrize("goal", ["win", "cards"])
def test_following_the_advice_is_never_a_fault(goal):
    # So easy a deal that no adviser stops early.
    game = Game.new(12, redeals=2)
    while game.move_count < 30 and (hint := game.hint(fair=True, goal=goal)):
        game.play(hint.move)
    assert game.move_count > 10
    assert {entry.label for entry in game.analyze(goal=goal)} <= {"good", "unlucky"}


@pytest.mark.parametrize("rules", [Rules(), Rules(1, 0), Rules(2, 1, False), Rules(24)], ids=str)
def test_each_entry_tells_the_truth_and_keeps_the_secrets(rules):
    game = careless(deal(5, rules=rules), 18)
    analysis, replay = game.analyze(), Game(game.start)
    assert analysis.certain
    assert analysis.verdict == solve(game.start).verdict
    assert [entry.move for entry in analysis] == list(game.moves)
    for number, entry in enumerate(analysis, 1):
        assert (entry.number, entry.position, entry.view) == (number, replay.position, replay.view)
        assert entry.best == advise(entry.view)
        unseen = {card for card in DECK if card not in str(entry.view)}
        unseen -= {c for top in entry.view.foundations for c in DECK if c.suit == top.suit}
        assert not any(card_face(card) in str(entry) for card in unseen)
        replay.play(entry.move)
        assert entry.verdict == solve(replay.position).verdict
        assert 0 <= entry.win_chance <= 1


@pytest.mark.parametrize(
    ("best", "chance", "label"),
    [
        (0.5, 0.471, "good"),
        (0.5, 0.469, "inaccuracy"),
        (0.5, 0.399, "mistake"),
        (0.12, 0.07, "mistake"),
        (0.02, 0.0, "good"),
    ],
)
def test_a_label_follows_from_the_chance_given_up(best, chance, label):
    assert label_for(best, chance, "win", lost_game=False) == label
    assert label_for(best, chance, "win", lost_game=True) == label.replace("good", "unlucky")


@pytest.mark.parametrize(("noise", "label"), [(0.01, "inaccuracy"), (0.04, "unlucky")])
def test_a_loss_within_the_noise_is_neither_a_fault_nor_stated(monkeypatch, noise, label):
    def noisy(view, move, **options):
        best = replace(advise(view), win_chance=0.5)
        return Assessment(best, 0.41, None, 0.09, noise)

    monkeypatch.setattr("klondike.game.analysis.assess", noisy)
    (entry,) = played(GUESS, "23").analyze()
    assert (entry.label, entry.win_chance) == (label, 0.5 if label == "unlucky" else 0.41)


def hasty(position, count):
    """Make any move that looks like progress, at random, and draw only when there is none."""
    game, chance = Game(position), random.Random(str(position))
    while game.move_count < count:
        effects = map(game.position.effect, game.position.legal_moves)
        eager = [e.move for e in effects if e.turned_up or e.move.source == Pile.WASTE]
        if not eager and "d" not in game.position.legal_moves:
            break
        game.play(chance.choice(eager or ["d"]))
    return game


@pytest.fixture(scope="module")
def hasty_games():
    rules = [Rules(), Rules(), Rules(3, 2), Rules(1, 0)] * 11
    return [hasty(deal(91000001 + at, rules=each), 32).analyze() for at, each in enumerate(rules)]


def faults_of(analyses):
    return [entry for analysis in analyses for entry in analysis if entry.label in FAULTS]


def test_looking_through_the_stock_first_is_said_once(hasty_games):
    repeated = 0
    for analysis in hasty_games:
        early = [entry for entry in faults_of([analysis]) if set(entry.best.plan) == {"d"}]
        if not early or analysis.start.redeals == 0:
            continue
        assert analysis.describe(every_move=True).count("Look through the stock first") == 1
        assert html(analysis).count("Look through the stock first") <= 2, "a caption, and a still"
        (told,) = (entry for entry in early if "Look through" in analysis.comment(entry))
        assert set(early) & set(analysis.moments) <= {told}
        others = analysis.comment(told).partition("The same goes for")[2]
        assert re.findall(r"\d+", others) == [str(e.number) for e in early if e is not told]
        repeated += len(early) > 1
    assert repeated >= 3


def test_every_other_fault_says_what_the_better_play_was_for(hasty_games):
    plays = [entry for entry in faults_of(hasty_games) if set(entry.best.plan) - {"d"}]
    assert len(plays) >= 3
    for entry in plays:
        assert re.search("Better: .*, (which|where) ", str(entry))


def test_no_move_is_flagged_while_the_better_play_is_still_there(hasty_games):
    """Draw through the real stock, and look at every legal move on the way."""
    plays = [entry for entry in faults_of(hasty_games) if set(entry.best.plan) - {"d"}]
    assert any(not entry.lost_game for entry in plays)
    for entry in (entry for entry in plays if not entry.lost_game):
        *first, last = entry.best.plan
        ready = reduce(Position.play, first, entry.position)
        card, table = ready.effect(last).cards[0], entry.position.play(entry.move)
        turned_up = entry.position.effect(entry.move).turned_up
        for _ in range(50):
            for move in set(table.legal_moves) - {"d"}:
                onto = () if move.target.is_foundation else table.face_up[move.target][-1:]
                assert (
                    table.effect(move).cards[0] != card
                    or move.target.is_foundation != last.target.is_foundation
                    or turned_up in onto
                    or (last.source == Pile.WASTE and table.redeals != ready.redeals)
                ), entry
            table = table.play("d") if "d" in table.legal_moves else table


def test_an_unlucky_move_gave_up_less_than_any_fault(hasty_games):
    entries = [entry for analysis in hasty_games for entry in analysis]
    unlucky, faults = (
        [e.best.win_chance - e.win_chance for e in entries if e.label in labels]
        for labels in (["unlucky"], FAULTS)
    )
    assert max(unlucky) < min(faults)


@pytest.mark.parametrize(
    ("table", "move", "plan", "is_there"),
    [
        (GUESS, "34", "13", True),
        (GUESS, "23", "13", False),
        # The J♣ comes round again, but under a limit that takes a redeal.
        ("KS/-/-/-/-/-/- QC KCJC TCKDKHQS 1", "d", "wf", True),
        ("KS/-/-/-/-/-/- QC KCJC TCKDKHQS 1 1", "d", "wf", False),
        ("KS/-/-/-/-/-/- QCJC KC TCKDKHQS 1 0", "w2", "d d wf", True),
        ("KS/-/-/-/-/-/- QC KCJC TCKDKHQS 1", "1f", "d", False),
        # A redeal does not touch the columns.
        ("KS/-/-/-/-/-/- - KCQCJC TCKDKHQS 1 1", "d", "1f", True),
    ],
)
def test_a_play_is_still_there_if_its_card_can_go_the_same_way(table, move, plan, is_there):
    assert is_still_there(View(table), Move(move), [*map(Move, plan.split())]) == is_there


def test_the_moments_are_the_losing_move_and_the_four_that_gave_up_most():
    analysis = played(LAST_PASS, "1f d").analyze()
    entries = tuple(
        replace(analysis[1], number=number, win_chance=chance, lost_game=number == 7)
        for number, chance in enumerate([0.8, 0.1, 0.4, 0.7, 0.3, 0.2, 0.9], 1)
    )
    assert [entry.number for entry in replace(analysis, _entries=entries).moments] == [
        2,
        3,
        5,
        6,
        7,
    ]


def test_moves_that_were_undone_are_left_out():
    game = played(LAST_PASS, "1f d")
    game.undo()
    assert len(game.analyze()) == 1
    game.undo()
    assert str(game.analyze()) == "No move has been played yet."
    assert game.redo() == "1f"


def test_a_deal_that_was_never_winnable_blames_no_move():
    analysis = played(deal(110), "d d").analyze()
    assert not any(entry.lost_game for entry in analysis)
    assert "could never be won (rules: draw 3)" in str(analysis)


def test_a_timeout_gives_a_rough_entry_for_every_move():
    analysis = careless(deal(5), 12).analyze(timeout=0)
    assert (len(analysis), analysis.certain) == (12, False)
    assert "rough" in str(analysis)


def test_progress_is_reported_and_ctrl_c_leaves_the_game_whole():
    game, calls = played(LAST_PASS, "1f d"), []
    with pytest.raises(KeyboardInterrupt):
        game.analyze(progress=lambda done, total: press_ctrl_c())
    game.analyze(progress=lambda *counts: calls.append(counts))
    assert calls == [(1, 2), (2, 2)]


def test_an_analysis_is_plain_data():
    analysis = played(LAST_PASS, "1f d").analyze()
    assert pickle.loads(pickle.dumps(analysis)) == analysis
    assert json.loads(json.dumps(analysis.to_dict()))["entries"][1]["best"]["move"] == "wf"
    table = analysis.to_pandas()
    row = table[["move", "label", "win_chance", "best", "best_win_chance"]].values.tolist()[1]
    assert row == ["d", "mistake", 0, "wf", 1]
    assert list(Game(LAST_PASS).analyze().to_pandas().columns) == list(table.columns)


@pytest.mark.parametrize(
    ("argument", "error"),
    [({"goal": "fun"}, ValueError), ({"timeout": -1}, ValueError), ({"progress": 1}, TypeError)],
)
def test_bad_arguments_are_named(argument, error):
    with pytest.raises(error, match=next(iter(argument))):
        Game(LAST_PASS).analyze(**argument)


def test_the_command_prints_the_moments_or_every_move(tmp_path):
    game, file = played(LAST_PASS, "1f d"), tmp_path / "game.json"
    game.save(file)
    assert run("analyze", file, "--lang", "en").stdout == f"{game.analyze()}\n"
    assert "La jugada 1" in run("analyze", file, "--all", "--lang", "es").stdout
    assert json.loads(run("analyze", file, "--json").stdout) == game.analyze().to_dict()


def test_the_command_judges_a_vegas_game_by_cards(tmp_path):
    played(LAST_PASS, "d", scoring="vegas").save(file := tmp_path / "game.json")
    assert json.loads(run("analyze", file, "--json").stdout)["goal"] == "cards"
    assert json.loads(run("analyze", file, "--json", "--goal", "win").stdout)["goal"] == "win"


def test_the_command_names_a_file_that_it_cannot_read(tmp_path):
    done = run("analyze", tmp_path / "none.json")
    assert (done.returncode, done.stdout) == (2, "")
    assert "none.json" in done.stderr
