"""Many games as one Gymnasium vector environment, stepped in one native call."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from klondike._native import MOVES
from klondike.arguments import check_integer
from klondike.env.tables import METADATA, Info, Rows, Tables, chosen_deal, observation_space

_Flags = NDArray[numpy.bool_]
_MAX_ENVS = 1 << 20


class KlondikeVectorEnv(VectorEnv[Rows, ArrayLike, NDArray[Any]]):
    """It plays what a `SyncVectorEnv` of single environments would, seed for seed."""

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int, max_episode_steps: int | None = None, **options: Any) -> None:
        self.num_envs = count = check_integer("num_envs", num_envs, 1, _MAX_ENVS)
        self._tables = Tables(count, **options)
        self.render_mode = self._tables.render_mode
        self.single_observation_space = observation_space()
        self.single_action_space = gymnasium.spaces.Discrete(len(MOVES))
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        # As for gymnasium.make, -1 asks for no limit.
        limit = 2**63 - 1 if max_episode_steps in (None, -1) else max_episode_steps
        self._max_steps = check_integer("max_episode_steps", limit, 1, 2**63 - 1)
        self._randoms = [seeding.np_random()[0] for _ in range(count)]
        self._steps = numpy.zeros(count, numpy.int64)
        self._has_ended = numpy.zeros(count, bool)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Rows, Info]:
        numbers = self._for_each("the option 'deal'", chosen_deal(options))
        numbers = [n if n is None else check_integer("a deal number", n, 0) for n in numbers]
        if isinstance(seed, int):
            super().reset(seed=seed)
            seed = range(seed, seed + self.num_envs)
        self._randoms = [
            random if own is None else seeding.np_random(own)[0]
            for random, own in zip(self._randoms, self._for_each("seed", seed), strict=True)
        ]
        for index, number in enumerate(numbers):
            self._deal(index, number)
        return self._observe(numpy.zeros(self.num_envs, bool))

    def step(self, actions: ArrayLike) -> tuple[Rows, NDArray[numpy.float64], _Flags, _Flags, Info]:
        results = self._tables.episodes.step(self._checked(actions))
        rewards = numpy.frombuffer(results[0], numpy.int8).astype(numpy.float64)
        terminated, was_masked = (numpy.frombuffer(flags, bool) for flags in results[1:])
        self._steps += 1
        for index in self._has_ended.nonzero()[0].tolist():
            self._deal(index)
            rewards[index] = terminated[index] = was_masked[index] = False
        truncated = self._steps >= self._max_steps
        self._has_ended = terminated | truncated
        rows, info = self._observe(was_masked)
        return rows, rewards, terminated, truncated, info

    def render(self) -> tuple[Any, ...]:
        return tuple(map(self._tables.render, range(self.num_envs)))

    def _deal(self, index: int, number: int | None = None) -> None:
        self._tables.deal(index, self._randoms[index], number)
        self._steps[index] = self._has_ended[index] = False

    def _observe(self, was_masked: _Flags) -> tuple[Rows, Info]:
        rows, info = self._tables.observe()
        info["was_masked"] = was_masked
        if self.render_mode == "human":
            self.render()
        # Gymnasium's wrappers read "_name" to learn which games have a value for "name".
        return rows, info | {f"_{name}": numpy.ones(self.num_envs, bool) for name in info}

    def _for_each(self, name: str, values: object) -> list[Any]:
        if values is None:
            return [None] * self.num_envs
        each = numpy.asarray(values, dtype=object)
        if each.shape != (self.num_envs,):
            raise ValueError(f"{name} must have a value for each of the {self.num_envs} games")
        return list(each)

    def _checked(self, actions: ArrayLike) -> bytes:
        array = numpy.asarray(actions)
        if array.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {array.shape}")
        if array.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {array.dtype}")
        for extreme in (array.min(), array.max()):
            check_integer("action", int(extreme), 0, len(MOVES) - 1)
        return array.astype(numpy.uint8).tobytes()
