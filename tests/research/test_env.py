import copy
import gzip
import pickle
import re
import subprocess
import sys
import warnings
from pathlib import Path
from unittest.mock import Mock

import gymnasium
import numpy
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import klondike
from klondike import MOVES, Game, Rules, to_array
from klondike.cards import DECK
from klondike.env import Agent

OPTIONS = [
    {},
    {"draw": 1, "reward": "vegas"},
    {"rules": Rules(5, 1, False), "reveal": True},
    {"redeals": 0, "labels": True, "max_states": 30},
]
V0, V1 = "Klondike-v0", "Klondike-v1"
STORED = Path(__file__).parents[1] / "data" / "stored"
ENDING = "KS/KHQS/-/-/-/-/KC:QC - - JCKDQHJS 3 0"

# Gymnasium says this of any environment that has a later version.
pytestmark = pytest.mark.filterwarnings("ignore:.*Klondike-v0 is out of date")
both = pytest.mark.parametrize("name", [V0, V1])


def make(name=V0, **options):
    return gymnasium.make(name, **options)


def choose(masks, chance):
    """Legal actions, but for one in ten."""
    legal = (masks * chance.random(masks.shape)).argmax(axis=-1)
    return numpy.where(
        chance.random(legal.shape) < 0.1, chance.integers(masks.shape[-1], size=legal.shape), legal
    )


@both
@pytest.mark.parametrize("options", [*OPTIONS, {"kind": "house"}], ids=str)
def test_gymnasiums_own_check(name, options):
    env = make(name, **options).unwrapped
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env, skip_render_check=bool(options))


@pytest.mark.parametrize("options", OPTIONS[:3], ids=str)
def test_an_episode_is_a_game(options):
    env, chance = make(**options, max_episode_steps=150), numpy.random.default_rng(0)
    is_vegas = "reward" in options
    for seed in range(8):
        row, info = env.reset(seed=seed)
        start = klondike.deal(info["deal"], rules=env.unwrapped.position.rules)
        game, total, ended = Game(start, scoring="vegas" if is_vegas else "standard"), 0, False
        while not ended:
            action = choose(info["action_mask"], chance)
            is_legal = MOVES[action] in game.position.legal_moves
            if is_legal:
                game.play(MOVES[action])
            row, reward, terminated, truncated, info = env.step(action)
            total, ended = total + reward, terminated or truncated
            assert (row == to_array(game.position if "reveal" in options else game.view)).all()
            assert (info["action_mask"] == game.view.to_mask()).all()
            assert (env.unwrapped.view, info["was_masked"]) == (game.view, not is_legal)
            assert total == (game.score if is_vegas else 0)
            assert terminated == (not game.position.legal_moves)


@pytest.mark.parametrize(("reward", "total"), [("win", 1), ("vegas", 208)])
def test_a_win_ends_the_episode_and_is_paid(reward, total):
    env = make(reward=reward, kind="house")
    assert env.reset(options={"deal": 7})[1]["deal"] == 7
    steps = [env.step(move.index) for move in klondike.solve(env.unwrapped.position).moves]
    assert [step[2] for step in steps] == [False] * (len(steps) - 1) + [True]
    assert sum(step[1] for step in steps) == total


def assert_alike(ours, theirs):
    for info in (ours[-1], ours[-1].get("final_info", {})):
        if "deal" in info:
            info["deal"] = info["deal"].astype(int)
    assert data_equivalence(ours, theirs, exact=True)


@both
@pytest.mark.parametrize(
    ("options", "mode"), list(zip(OPTIONS * 2, [*AutoresetMode] * 2, strict=False)), ids=str
)
def test_the_vector_environment_equals_single_ones(name, options, mode):
    options = {"max_episode_steps": 60, **options}
    native = gymnasium.make_vec(name, 5, autoreset_mode=mode.value, **options)
    singles = gymnasium.make_vec(name, 5, "sync", {"autoreset_mode": mode}, **options)
    assert type(native).__name__ == "KlondikeVectorEnv"
    assert (native.observation_space, native.metadata) == (
        singles.observation_space,
        singles.metadata,
    )
    chance, endings = numpy.random.default_rng(0), 0
    for seed in (3, None, [1, None, 1, 9, 0]):
        assert_alike(native.reset(seed=seed), singles.reset(seed=seed))
        for step in range(70):
            for asked in ("position", "view", "plays", "action_masks"):
                assert data_equivalence(native.call(asked), singles.call(asked), exact=True)
            actions = choose(numpy.stack(native.call("action_masks")), chance)
            ours = native.step(actions)
            assert_alike(ours, singles.step(actions))
            ended = ours[2] | ours[3]
            endings += ended.sum()
            if ended.any() and (mode is AutoresetMode.DISABLED or step % 2):
                resets = (
                    e.reset(seed=seed, options={"reset_mask": ended}) for e in (native, singles)
                )
                assert_alike(*resets)
    assert endings


@pytest.mark.parametrize("options", [*OPTIONS[:3], {"draw": 1}], ids=str)
def test_an_episode_of_plays_is_a_game_that_ends_by_itself(options):
    env, chance = make(V1, **options), numpy.random.default_rng(0)
    for seed in range(12):
        row, info = env.reset(seed=seed)
        game, total, ended = Game(env.unwrapped.position), 0, False
        while not ended:
            plays = env.unwrapped.plays
            assert set(plays.values()) == set(
                (game.position if "reveal" in options else game.view).plays()
            )
            assert sorted(plays) == info["action_mask"].nonzero()[0].tolist()
            action = int(choose(info["action_mask"], chance))
            if action in plays and "reveal" not in options:
                assert_the_agent_is_shown(game.view, row, action, plays[action])
            game.play(plays[action].moves if action in plays else ())
            row, reward, ended, truncated, info = env.step(action)
            total += reward
            assert (truncated, info["was_masked"]) == (False, action not in plays)
            assert env.unwrapped.view == game.view or (ended and "reward" in options)
            assert env.observation_space.contains(row)
        if "reward" in options:
            end = env.unwrapped.position
            assert total == 5 * sum(top.rank for top in end.foundations) - 52
            assert not any(move.target.is_foundation for move in end.legal_moves)
        else:
            assert 1.9 < total < 2.01 if game.position.is_won else 0 <= total < 1


def assert_the_agent_is_shown(view, row, action, play):
    """An agent is given only the view, so the row can hold nothing unseen."""
    shown = []
    assert Agent(lambda row, mask: shown.append(row) or action)(view) == play
    assert (shown[0] == row).all()


def test_the_layout_of_plays_is_as_documented():
    env = make(V1)
    row, _ = env.reset(options={"position": "KS/KHQS/-/-/-/-/KC:QC QD KD JCJDQHJS 3 1"})
    assert {action: str(play) for action, play in env.unwrapped.plays.items()} == {
        6: "Q♣ home",
        14 + 52 + 25: "K♦ to an empty column",
        118: "draw",
    }
    cards = row[:884].reshape(52, 17)
    facts = {"QC": [6, 12, 13, 14, 16], "KC": [10], "QD": [10], "KD": [8, 13, 15], "AH": [9]}
    for card, places in facts.items():
        assert cards[DECK.index(card)].nonzero()[0].tolist() == places
    assert row[884:926].nonzero()[0].tolist() == [36]
    assert row[926:].tolist() == pytest.approx([1 / 24, 1 / 24, 3 / 24, 1, 0, 0, 0, 1])


@pytest.mark.parametrize("rules", [Rules(3), Rules(1, 2), Rules(2, None, False)], ids=str)
def test_following_the_labels_wins(rules):
    env, chance, wins = make(V1, rules=rules, labels=True), numpy.random.default_rng(0), 0
    for number in range(6):
        if klondike.solve(klondike.deal(number, rules=rules), max_states=500).verdict == "winnable":
            info, ended = env.reset(options={"deal": number})[1], False
            while not ended:
                assert ((info["labels"] != 0) == info["action_mask"]).all()
                _, _, ended, _, info = env.step(chance.choice((info["labels"] == 1).nonzero()[0]))
            assert env.unwrapped.position.is_won
            wins += 1
    assert wins


@both
def test_reset_takes_a_position_under_its_own_rules(name):
    env, position = make(name, draw=1, reward="vegas"), klondike.Position(ENDING)
    for given in (ENDING, position, Game(position)):
        assert "deal" not in env.reset(options={"position": given})[1]
        assert env.unwrapped.position == position
    assert env.step(env.unwrapped.action_masks().argmax())[1] == 5 * 48 - 52
    for options in ({"position": klondike.deal(7)}, {"position": ENDING, "deal": 1}):
        with pytest.raises(ValueError, match=r"Vegas|not both"):
            env.reset(options=options)
    envs = gymnasium.make_vec(name, 2)
    assert envs.reset(options={"position": [None, ENDING]})[1]["_deal"].tolist() == [True, False]
    envs.reset(options={"position": ENDING})
    assert envs.get_attr("position") == (position, position)
    assert envs.reset(options={"deal": 7})[1]["deal"].tolist() == [7, 7]


def test_a_numpy_seed_gives_each_game_its_own_series():
    envs = gymnasium.make_vec(V1, 2)
    deals = envs.reset(seed=[3, 4])[1]["deal"].tolist()
    for seed in (3, numpy.int64(3), numpy.array(3)):
        assert envs.reset(seed=seed)[1]["deal"].tolist() == deals


def test_no_game_is_played_after_a_first_reset_that_was_interrupted(monkeypatch):
    monkeypatch.setattr(
        "klondike.env.tables.deal", Mock(side_effect=[klondike.deal(7), KeyboardInterrupt])
    )
    envs = gymnasium.make_vec(V1, 2)
    with pytest.raises(KeyboardInterrupt):
        envs.reset()
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([118, 118])


def test_a_start_with_no_plays_ends_at_the_first_step():
    env = make(V1)
    info = env.reset(options={"position": "-/-/-/-/-/-/- - - KCKDKHKS 3"})[1]
    assert not info["action_mask"].any()
    assert env.step(0)[1:4] == (0, True, False)


def test_an_agent_may_not_choose_a_masked_action():
    with pytest.raises(ValueError, match="masked"):
        Agent(lambda row, mask: mask.argmin())(klondike.deal(7))
    assert klondike.evaluate(Agent(lambda row, mask: mask.argmax()), 10, draw=1).wins > 0


def test_frames_are_of_one_size():
    env, frames = make(V1, render_mode="rgb_array"), []
    long = "KSQHJSTH9S8H7S6H5S4H3S2H/KHQSJHTS9H8S7H6S5H4S3H2S/-/-/-/-/- - - KCKDAHAS 3"
    for position in (long, ENDING):
        env.reset(options={"position": position})
        frames.append(env.render())
    assert [(frame.shape, frame.dtype) for frame in frames] == [((640, 640, 3), numpy.uint8)] * 2
    assert (frames[0] != frames[1]).any()


@pytest.mark.parametrize("name", sorted(path.name for path in STORED.glob("environments-*")))
def test_environments_of_each_release_open_and_play_on(name):
    stored = pickle.loads(gzip.decompress((STORED / name).read_bytes()))
    for env, action, steps in stored:
        for step in steps:
            assert data_equivalence(env.step(action), step, exact=True)
        assert env.spec.make() if isinstance(env, gymnasium.Env) else env.call("position")


def test_labels_are_the_solvers_verdicts():
    env = make(labels=True, kind="triple")
    labels = env.reset(options={"deal": 8})[1]["labels"]
    position = env.unwrapped.position
    for move in MOVES:
        is_legal = move in position.legal_moves
        expected = is_legal and (klondike.solve(position.play(move)).verdict == "winnable" or -1)
        assert labels[move.index] == expected
    assert set(labels) == {-1, 0, 1}
    assert not make(labels=True, max_states=0).reset(seed=0)[1]["labels"].any()


@pytest.mark.parametrize(("name", "draw"), [(V0, 0), (V1, 118)])
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alone(clone, name, draw):
    env = make(name, reward="vegas")
    env.reset(seed=1)
    for _ in range(10):
        env.step(draw)
    other = clone(env)
    assert set(re.findall(rb"klondike\.\w+", pickle.dumps(env, 0))) == {b"klondike.env"}
    assert data_equivalence(other.step(draw), env.step(draw), exact=True)
    assert data_equivalence(other.reset(), env.reset(), exact=True)


@pytest.mark.parametrize("reveal", [False, True])
def test_rendering_shows_what_the_observation_does(reveal, capsys):
    deal = klondike.deal(7)
    shown = deal if reveal else deal.view
    envs = gymnasium.make_vec("Klondike-v0", 2, render_mode="svg", reveal=reveal)
    envs.reset(options={"deal": [8, 7]})
    assert envs.render()[1] == klondike.svg(shown)
    make(render_mode="human", reveal=reveal).reset(options={"deal": 7})
    assert capsys.readouterr().out == klondike.text_table(shown) + "\n"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"reward": "cards"}, "reward must be one of win, vegas"),
        ({"kind": "easy"}, "kind must be one of"),
        ({"kind": "house", "draw": 6}, "choose the kind random"),
        ({"reward": "vegas", "redeals": 5}, "Vegas"),
        ({"rules": Rules(), "draw": 1}, "rules"),
        ({"reveal": "no"}, "reveal must be True or False"),
    ],
)
def test_bad_options(options, words):
    with pytest.raises((TypeError, ValueError), match=words):
        make(**options)


def test_bad_calls_change_nothing():
    envs = gymnasium.make_vec("Klondike-v0", 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0])
    envs.reset(seed=0)
    before = pickle.dumps(envs)
    for actions in ([0], [0, 86], [0, 256], [-1, 0], [0.0, 1.0], "dd"):
        with pytest.raises((TypeError, ValueError), match="action"):
            envs.step(actions)
    for options in ({"deal": [7]}, {"deals": [1, 2]}, {"deal": [1, -1]}):
        with pytest.raises(ValueError, match="deal"):
            envs.reset(options=options)
    with pytest.raises(ValueError, match="reset_mask"):
        envs.reset(options={"reset_mask": [0, 1]})
    with pytest.raises(gymnasium.error.Error, match="Seed"):
        envs.reset(seed=[1, -1])
    assert pickle.dumps(envs) == before


def test_the_benchmark_runs():
    script = Path(__file__).parents[2] / "benchmarks" / "environment.py"
    table = subprocess.check_output([sys.executable, script, "--seconds", "0"], text=True)
    assert "| Klondike-v1, `make_vec`, 256 games | " in table
