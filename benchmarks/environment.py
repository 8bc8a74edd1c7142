"""Steps a second on one core, with an observation and a mask at each, as Markdown.

Every environment plays random allowed actions on random deals. Only its own calls are timed, in
CPU time: choosing the actions is not. open_spiel's solitaire is included if it is installed.
"""

import argparse
import contextlib
import random
import time
from collections.abc import Iterator

import gymnasium
import numpy

import klondike.env  # noqa: F401 (it registers the environment)

# Each item is the steps that a call made, and its seconds.
Timings = Iterator[tuple[int, float]]
clock = time.process_time


def vector(name: str, count: int) -> Timings:
    envs, chance = gymnasium.make_vec(name, num_envs=count), numpy.random.default_rng(0)
    info = envs.reset(seed=0)[1]
    while True:
        mask = info["action_mask"]
        actions = (mask * chance.random(mask.shape, numpy.float32)).argmax(axis=1)
        start = clock()
        info = envs.step(actions)[-1]
        yield count, clock() - start


def single(name: str) -> Timings:
    env, chance = gymnasium.make(name), random.Random(0)
    info = env.reset(seed=0)[1]
    while True:
        action = chance.choice(info["action_mask"].nonzero()[0].tolist())
        start = clock()
        *_, terminated, truncated, info = env.step(action)
        if terminated or truncated:
            info = env.reset()[1]
        yield 1, clock() - start


def open_spiel() -> Timings:
    """Its cards are dealt by chance moves, which are timed but are not steps."""
    import pyspiel

    game, chance = pyspiel.load_game("solitaire"), random.Random(0)
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            start = clock()
            actions, is_step = state.legal_actions(), not state.is_chance_node()
            seconds = clock() - start
            action = chance.choice(actions)
            start = clock()
            if is_step:
                state.observation_tensor(0)
            state.apply_action(action)
            yield is_step, seconds + clock() - start


def rate(timings: Timings, budget: float) -> float:
    steps, seconds = 0, 0.0
    while seconds < budget or not steps:
        more_steps, more_seconds = next(timings)
        steps, seconds = steps + more_steps, seconds + more_seconds
    return steps / seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2, help="for each environment")
    seconds = parser.parse_args().seconds
    rates = {}
    for name in ("Klondike-v0", "Klondike-v1"):
        for count in (256, 16):
            rates[f"{name}, `make_vec`, {count} games"] = rate(vector(name, count), seconds)
        rates[f"{name}, `make`"] = rate(single(name), seconds)
    with contextlib.suppress(ModuleNotFoundError):
        rates["open_spiel's `solitaire`"] = rate(open_spiel(), seconds)
    print("| Environment | Steps a second | Ratio |\n|---|---:|---:|")
    for name, found in rates.items():
        print(f"| {name} | {found:,.0f} | {found / min(rates.values()):.1f} |")


if __name__ == "__main__":
    main()
