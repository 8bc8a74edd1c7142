"""One game as a Gymnasium environment."""

from typing import Any, SupportsIndex

import gymnasium
import numpy

from klondike._native import Position, View
from klondike.env.tables import METADATA, Array, Flags, Info, Tables
from klondike.plays import Play


class Seat:
    """What can be asked of one game, whether it is alone or one of many."""

    metadata = METADATA
    _index = 0

    def __init__(self, tables: Tables, index: int) -> None:
        self._tables, self._index = tables, index
        self.render_mode = tables.render_mode

    @property
    def position(self) -> Position:
        """The current position, hidden cards included."""
        return self._tables.games.position(self._index)

    @property
    def view(self) -> View:
        """The current position as the player knows it."""
        return self._tables.games.view(self._index)

    @property
    def plays(self) -> dict[int, Play]:
        """In `Klondike-v1`, the play of each action that is allowed."""
        return self._tables.games.plays(self._index)

    def action_masks(self) -> Flags:
        """The mask, under the name that sb3-contrib's MaskablePPO calls."""
        return numpy.frombuffer(self._tables.games.mask(self._index), bool)

    def render(self) -> Any:
        return self._tables.render(self._index)


class KlondikeEnv(Seat, gymnasium.Env[Array, Any]):
    """One game. `docs/agents.md` gives the options, the actions and the observations."""

    def __init__(self, **options: Any) -> None:
        super().__init__(Tables(1, **options), 0)
        self.observation_space, self.action_space = self._tables.spaces()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        start = self._tables.checked_start(options or {})
        super().reset(seed=seed)
        self._tables.start(0, self.np_random, start)
        return self._observe(was_masked=False)

    def step(self, action: SupportsIndex) -> tuple[Array, float, bool, bool, Info]:
        actions = bytes([self._tables.checked_action(action)])
        rewards, terminated, was_masked = self._tables.games.step(actions)
        row, info = self._observe(was_masked=bool(was_masked[0]))
        return row, memoryview(rewards).cast("d")[0], bool(terminated[0]), False, info

    def _observe(self, *, was_masked: bool) -> tuple[Array, Info]:
        rows, infos = self._tables.observe((0,))
        number = int(infos.pop("deal")[0])
        info = {name: values[0] for name, values in infos.items()}
        if self._tables.is_numbered[0]:
            info["deal"] = number
        info["was_masked"] = was_masked
        return rows[0], info
