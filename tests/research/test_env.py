import copy
import pickle
import subprocess
import sys
import warnings
from pathlib import Path

import gymnasium
import numpy
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import klondike
import klondike.env
from klondike import MOVES, Game, Rules, to_array

OPTIONS = [
    {},
    {"draw": 1, "reward": "vegas"},
    {"rules": Rules(5, 1, False), "reveal": True},
    {"redeals": 0, "labels": True, "max_states": 30},
]


def make(**options):
    return gymnasium.make("Klondike-v0", **options)


def choose(masks, chance):
    """Legal actions, but for one in ten."""
    legal = (masks * chance.random(masks.shape)).argmax(axis=-1)
    return numpy.where(
        chance.random(legal.shape) < 0.1, chance.integers(86, size=legal.shape), legal
    )


@pytest.mark.parametrize("options", [*OPTIONS, {"kind": "house"}], ids=str)
def test_gymnasiums_own_check(options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(**options).unwrapped)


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


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_the_vector_environment_equals_single_ones(options):
    native, singles = (
        gymnasium.make_vec("Klondike-v0", 5, mode, max_episode_steps=60, **options)
        for mode in (None, "sync")
    )
    assert type(native).__name__ == "KlondikeVectorEnv"
    assert native.observation_space == singles.observation_space
    chance, terminations, truncations = numpy.random.default_rng(0), 0, 0
    for seed in (3, None, [1, None, 1, 9, 0]):
        ours, theirs = native.reset(seed=seed), singles.reset(seed=seed)
        for _ in range(130):
            ours[-1]["deal"] = ours[-1]["deal"].astype(int)
            assert data_equivalence(ours, theirs, exact=True)
            actions = choose(ours[-1]["action_mask"], chance)
            ours, theirs = native.step(actions), singles.step(actions)
            terminations, truncations = terminations + ours[2].sum(), truncations + ours[3].sum()
    assert truncations if not options else terminations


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


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alone(clone):
    env, draw = make(reward="vegas"), klondike.Move("d").index
    env.reset(seed=1)
    for _ in range(10):
        env.step(draw)
    other = clone(env)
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
    for options in ({"deal": 7}, {"deals": [1, 2]}, {"deal": [1, -1]}):
        with pytest.raises(ValueError, match="deal"):
            envs.reset(options=options)
    with pytest.raises(gymnasium.error.Error, match="Seed"):
        envs.reset(seed=[1, -1])
    assert pickle.dumps(envs) == before


def test_the_benchmark_runs():
    script = Path(__file__).parents[2] / "benchmarks" / "environment.py"
    table = subprocess.check_output([sys.executable, script, "--seconds", "0"], text=True)
    assert "| `make_vec`, 256 games | " in table
