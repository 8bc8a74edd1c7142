"""Klondike for Gymnasium. Importing this package registers two environments: an action of
`Klondike-v0` is a single move, and one of `Klondike-v1` is a play."""

from klondike.arguments import import_extra

gymnasium = import_extra("gymnasium", "The environment")

from klondike.env.agent import Agent  # noqa: E402
from klondike.env.single import KlondikeEnv  # noqa: E402
from klondike.env.tables import Tables  # noqa: E402
from klondike.env.vector import KlondikeVectorEnv  # noqa: E402

__all__ = ["Agent", "KlondikeEnv", "KlondikeVectorEnv"]

# Pickles then name only this package, so that its files can move.
for _class in (Agent, KlondikeEnv, KlondikeVectorEnv, Tables):
    _class.__module__ = __name__

for _version, _options in enumerate([{}, {"by": "play", "reward": "progress"}]):
    gymnasium.register(
        f"Klondike-v{_version}",
        entry_point="klondike.env:KlondikeEnv",
        vector_entry_point="klondike.env:KlondikeVectorEnv",
        max_episode_steps=1000,
        kwargs=_options,
    )
