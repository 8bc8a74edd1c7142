"""Trains MaskablePPO's default network on Klondike-v1, and compares it with the simple players.

It needs sb3-contrib, which the project does not install. It runs on one thread.
"""

import argparse
import time

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import klondike
from klondike.env import Agent

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--draw", type=int, default=3)
parser.add_argument("--minutes", type=float, default=10, help="of CPU time, imports included")
parser.add_argument("--deals", type=int, default=2000, help="for the comparison")
options = parser.parse_args()
torch.set_num_threads(1)


def share_of_time_left() -> float:
    return max(0, 1 - time.process_time() / (60 * options.minutes))


envs = make_vec_env("Klondike-v1", 64, seed=0, env_kwargs={"draw": options.draw})
settings = {"n_steps": 128, "batch_size": 512, "n_epochs": 2, "gamma": 1, "device": "cpu"}
model = MaskablePPO("MlpPolicy", envs, lambda _: 1e-3 * share_of_time_left(), seed=0, **settings)
model.learn(10**9, callback=lambda *_: share_of_time_left() > 0)
print(f"Draw {options.draw}: {model.num_timesteps:,} steps in {time.process_time():.0f} s of CPU")

# Training draws its deals from 2**63 numbers, so it has met none of these.
agent = Agent(lambda row, mask: model.predict(row, action_masks=mask, deterministic=True)[0])
trained, simple = (
    klondike.evaluate(player, range(options.deals), draw=options.draw, max_states=0)
    for player in (agent, "simple")
)
print(f"Wins of {options.deals:,}: MaskablePPO {trained.wins:,}, simple {simple.wins:,}")
print(f"Difference: {trained - simple}")
