"""Klondike for Gymnasium. Importing this module registers `Klondike-v0`."""

from klondike.arguments import import_extra

import_extra("gymnasium", "klondike.env").register(
    "Klondike-v0",
    entry_point="klondike.env.single:KlondikeEnv",
    vector_entry_point="klondike.env.vector:KlondikeVectorEnv",
    max_episode_steps=1000,
)
