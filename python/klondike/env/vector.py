"""Many games as one Gymnasium vector environment, stepped in one native call."""

import operator
from collections.abc import Sequence
from typing import Any

import numpy
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike

from klondike.arguments import check_integer
from klondike.env.single import Seat
from klondike.env.tables import METADATA, Array, Flags, Info, Start, Tables

_MAX_ENVS = 1 << 20
_MAX_STEPS = 2**63 - 1


class KlondikeVectorEnv(VectorEnv[Array, ArrayLike, Array]):
    """It plays what a `SyncVectorEnv` of single environments would, seed for seed."""

    autoreset_mode = AutoresetMode.NEXT_STEP
    metadata = METADATA | {"autoreset_mode": autoreset_mode}

    def __init__(
        self,
        num_envs: int,
        max_episode_steps: int | None = None,
        autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP,
        **options: Any,
    ) -> None:
        self.num_envs = count = check_integer("num_envs", num_envs, 1, _MAX_ENVS)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = METADATA | {"autoreset_mode": self.autoreset_mode}
        self._tables = Tables(count, **options)
        self.render_mode = self._tables.render_mode
        self.single_observation_space, self.single_action_space = self._tables.spaces()
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        # As for gymnasium.make, -1 asks for no limit.
        limit = _MAX_STEPS if max_episode_steps in (None, -1) else max_episode_steps
        self._max_steps = check_integer("max_episode_steps", limit, 1, _MAX_STEPS)
        self._randoms = [seeding.np_random()[0] for _ in range(count)]
        self._steps = numpy.zeros(count, numpy.int64)
        self._has_ended = numpy.zeros(count, bool)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Array, Info]:
        options = dict(options or {})
        chosen = self._checked_mask(options.pop("reset_mask", None))
        starts = self._checked_starts(options)
        seeds = self._for_each("seed", seed)
        if seed is not None and numpy.asarray(seed).ndim == 0:
            first = operator.index(seeds[0])
            super().reset(seed=first)
            seeds = list(range(first, first + self.num_envs))
        self._randoms = [
            seeding.np_random(own)[0] if own is not None and is_chosen else random
            for random, own, is_chosen in zip(self._randoms, seeds, chosen, strict=True)
        ]
        for index in chosen.nonzero()[0].tolist():
            self._start(index, starts[index])
        return self._observe_only(chosen, numpy.zeros(self.num_envs, bool))

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Flags, Flags, Info]:
        if self.autoreset_mode is AutoresetMode.DISABLED and self._has_ended.any():
            raise ResetNeeded("a game has ended: call reset() with a reset_mask")
        results = self._tables.games.step(self._checked_actions(actions))
        rewards = numpy.frombuffer(results[0], numpy.float64)
        terminated, was_masked = (numpy.frombuffer(flags, bool) for flags in results[1:])
        self._steps += 1
        for index in self._has_ended.nonzero()[0].tolist():
            self._start(index)
            rewards[index] = terminated[index] = was_masked[index] = False
        truncated = self._steps >= self._max_steps
        self._has_ended = terminated | truncated
        is_due = self.autoreset_mode is AutoresetMode.SAME_STEP and self._has_ended.any()
        endings = self._restart(was_masked) if is_due else {}
        rows, info = self._observe(range(self.num_envs), was_masked)
        return rows, rewards, terminated, truncated, info | endings

    def render(self) -> tuple[Any, ...]:
        return self.call("render")

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """For each game, the attribute `name`, or what that method returns."""
        found = (getattr(self._seat(index), name) for index in range(self.num_envs))
        return tuple(each(*args, **kwargs) if callable(each) else each for each in found)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def _seat(self, index: int) -> Seat:
        seat = Seat(self._tables, index)
        vars(seat).update(
            observation_space=self.single_observation_space,
            action_space=self.single_action_space,
            np_random=self._randoms[index],
            spec=self.spec,
        )
        return seat

    def _start(self, index: int, start: Start = None) -> None:
        self._tables.start(index, self._randoms[index], start)
        self._steps[index] = self._has_ended[index] = False

    def _restart(self, was_masked: Flags) -> Info:
        """Deal the games that have ended again, and return how they ended."""
        ended, final_rows = self._has_ended.copy(), numpy.full(self.num_envs, None)
        rows, info = self._observe_only(ended, was_masked)
        for index in ended.nonzero()[0].tolist():
            final_rows[index], was_masked[index] = rows[index].copy(), False
            self._start(index)
        endings = {"final_obs": final_rows, "final_info": info}
        return endings | {f"_{name}": ended.copy() for name in endings}

    def _observe_only(self, games: Flags, was_masked: Flags) -> tuple[Array, Info]:
        """As in Gymnasium, the info holds zeros for the other games."""
        rows, info = self._observe(games.nonzero()[0].tolist(), was_masked.copy())
        for values in info.values():
            values[~games] = 0
        return rows, info

    def _observe(self, wanted: Sequence[int], was_masked: Flags) -> tuple[Array, Info]:
        rows, info = self._tables.observe(wanted)
        info["was_masked"] = was_masked
        # Gymnasium's wrappers read "_name" to learn which games have a value for "name".
        everyone = numpy.ones(self.num_envs, bool)
        has_value = {f"_{name}": everyone.copy() for name in info}
        return rows, info | has_value | {"_deal": self._tables.is_numbered.copy()}

    def _for_each(self, name: str, values: object) -> list[Any]:
        """`values` has one for each game, or is one for all."""
        each = numpy.asarray(values, dtype=object)
        if each.shape not in ((), (self.num_envs,)):
            raise ValueError(f"{name} must have a value for each of the {self.num_envs} games")
        return list(numpy.broadcast_to(each, self.num_envs))

    def _checked_starts(self, options: Info) -> list[Start]:
        each = {name: self._for_each(f"the option {name!r}", options[name]) for name in options}
        return [
            self._tables.checked_start({name: values[index] for name, values in each.items()})
            for index in range(self.num_envs)
        ]

    def _checked_mask(self, mask: object) -> Flags:
        if mask is None:
            return numpy.ones(self.num_envs, bool)
        self._tables.check_dealt()
        array = numpy.asarray(mask)
        if array.shape != (self.num_envs,) or array.dtype != bool:
            raise ValueError(f"reset_mask must have a boolean for each of {self.num_envs} games")
        return array

    def _checked_actions(self, actions: ArrayLike) -> bytes:
        array = numpy.asarray(actions)
        if array.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {array.shape}")
        if array.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {array.dtype}")
        for extreme in (array.min(), array.max()):
            self._tables.checked_action(int(extreme))
        return array.astype(numpy.uint8).tobytes()
