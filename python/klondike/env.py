"""Klondike for Gymnasium. Importing this module registers two environments: an action of
`Klondike-v0` is a single move, and one of `Klondike-v1` is a play."""

import io
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, SupportsIndex, TypeAlias

from klondike import _native
from klondike._native import MOVES, Position, View
from klondike.analysis.verdicts import outcomes, verdicts_after
from klondike.arguments import Limits, check_choice, check_flag, check_integer, import_extra
from klondike.deals import check_kind, deal
from klondike.game.scoring import check_scoring, scored_rules
from klondike.plays import Play
from klondike.render import svg, text_table
from klondike.rules import NOT_GIVEN, NotGiven, Rules, chosen_rules
from klondike.upgrades import plays as upgrades
from klondike.values import ViewLike

import_extra("gymnasium", "The environment")

import gymnasium  # noqa: E402
import numpy  # noqa: E402
from gymnasium.utils import seeding  # noqa: E402
from gymnasium.vector import AutoresetMode, VectorEnv  # noqa: E402
from gymnasium.vector.utils import batch_space  # noqa: E402
from numpy.typing import ArrayLike, NDArray  # noqa: E402

Array: TypeAlias = NDArray[Any]
Flags: TypeAlias = NDArray[numpy.bool_]
Info: TypeAlias = dict[str, Any]
# What a game starts from: a deal's number, a position, or None for the next deal of its series.
Start: TypeAlias = int | Position | None

_METADATA: Info = {"render_modes": ["ansi", "human", "rgb_array", "svg"], "render_fps": 4}
_LABELS = {"winnable": 1, "unwinnable": -1, "unknown": 0}
_FRAME = (640, 640)
_MAX_ENVS = 1 << 20
_MAX_STEPS = 2**63 - 1


class Tables:
    """`count` games under the same options. Each must be started before it is used."""

    def __init__(
        self,
        count: int,
        *,
        by: str = "move",
        draw: int | NotGiven = NOT_GIVEN,
        redeals: int | NotGiven | None = NOT_GIVEN,
        rules: Rules | None = None,
        kind: str = "random",
        reward: str = "win",
        reveal: bool = False,
        labels: bool = False,
        max_states: int = 1_000_000,
        render_mode: str | None = None,
    ) -> None:
        self._by_play = check_choice("by", by, ("move", "play")) == "play"
        self._reward = check_choice("reward", reward, ("win", "vegas", "progress"))
        self._scoring = "vegas" if reward == "vegas" else "standard"
        self._rules = scored_rules(self._scoring, chosen_rules(rules, draw, redeals))
        self._kind = check_kind(kind, self._rules)
        self._reveal, self._has_labels = check_flag("reveal", reveal), check_flag("labels", labels)
        self._max_states = check_integer("max_states", max_states, 0)
        if render_mode is not None:
            check_choice("render_mode", render_mode, _METADATA["render_modes"])
        self.render_mode = render_mode
        self.action_count = _native.ACTIONS if self._by_play else len(MOVES)
        self.is_numbered = numpy.ones(count, bool)
        self._numbers = numpy.zeros(count, numpy.uint64)
        self._games = _native.Games(count, self._by_play, reward, reveal)
        self._is_dealt = False

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_games": self._games.stored()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        state = upgrades.tables_state(state)
        vars(self).update(state)
        self._games = _native.Games(len(self._numbers), self._by_play, self._reward, self._reveal)
        for index, game in enumerate(state["_games"]):
            self._games.start(index, *game)

    @property
    def games(self) -> _native.Games:
        if not self._is_dealt:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._games

    def spaces(self) -> tuple[gymnasium.Space[Any], gymnasium.Space[Any]]:
        """One game's observations and actions."""
        actions = gymnasium.spaces.Discrete(self.action_count)
        if self._by_play:
            return gymnasium.spaces.Box(0, 1, (_native.FEATURES,), numpy.float32), actions
        highest = numpy.frombuffer(_native.HIGHEST_ROW, numpy.uint8)
        return gymnasium.spaces.Box(0, highest, dtype=numpy.uint8), actions

    def checked_start(self, /, **options: Any) -> Start:
        for name in options:
            check_choice("an option of reset", name, ("deal", "position"))
        number, position = options.get("deal"), options.get("position")
        if position is None:
            return None if number is None else check_integer("a deal number", number, 0)
        if number is not None:
            raise ValueError("reset takes a deal or a position, not both")
        start = Position(position)
        check_scoring(self._scoring, start.rules)
        return start

    def start(self, index: int, random: numpy.random.Generator, start: Start = None) -> None:
        if isinstance(start, Position):
            position, number = start, 0
        else:
            # The same as random.integers(2**63), in a tenth of the time.
            number = random.bit_generator.random_raw() >> 1 if start is None else start
            position = deal(number, kind=self._kind, rules=self._rules)
        self._games.start(index, position)
        self._numbers[index], self.is_numbered[index] = number, position is not start
        self._is_dealt = True

    def observe(self, wanted: Sequence[int]) -> tuple[Array, Info]:
        """New arrays, with a row for each game. Only those `wanted` are labelled or printed."""
        rows, masks = self.games.observe()
        count = len(self._numbers)
        info: Info = {
            "action_mask": numpy.ndarray((count, self.action_count), numpy.int8, masks),
            "deal": self._numbers.copy(),
        }
        if self._has_labels:
            info["labels"] = numpy.zeros((count, self.action_count), numpy.int8)
            for index in wanted:
                self._label(index, info["labels"][index])
        if self.render_mode == "human":
            for index in wanted:
                self.render(index)
        if self._by_play:
            return numpy.ndarray((count, _native.FEATURES), numpy.float32, rows), info
        return numpy.ndarray((count, _native.ROW_LENGTH), numpy.uint8, rows), info

    def _label(self, index: int, labels: NDArray[numpy.int8]) -> None:
        position = self._games.position(index)
        if self._by_play:
            plays = self._games.plays(index)
            verdicts = verdicts_after(position, plays.values(), Limits(None, self._max_states))
            labels[list(plays)] = [_LABELS[verdict] for verdict in verdicts.values()]
        else:
            for move, verdict in outcomes(position, max_states=self._max_states).items():
                labels[move.index] = _LABELS[verdict]

    def render(self, index: int) -> Any:
        shown = self.games.position(index) if self._reveal else self.games.view(index)
        match self.render_mode:
            case "human":
                print(text_table(shown))
            case "ansi":
                return text_table(shown)
            case "svg":
                return svg(shown)
            case "rgb_array":
                return _pixels(svg(shown))
        return None


def _pixels(picture: str) -> NDArray[numpy.uint8]:
    resvg = import_extra("resvg_py", "rgb_array")
    from PIL import Image, ImageOps

    png = resvg.svg_to_bytes(str(picture), background="black", skip_system_fonts=True)
    # A picture grows with its longest column, but the frames of a video must be of one size.
    frame = ImageOps.pad(Image.open(io.BytesIO(png)).convert("RGB"), _FRAME, centering=(0.5, 0))
    return numpy.array(frame)


class _Seat:
    """What can be asked of one of the games."""

    _tables: Tables
    _index = 0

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


class KlondikeEnv(_Seat, gymnasium.Env[Array, Any]):
    """One game. `docs/agents.md` gives the options, the actions and the observations."""

    metadata = _METADATA

    def __init__(self, **options: Any) -> None:
        self._tables = Tables(1, **options)
        self.render_mode = self._tables.render_mode
        self.observation_space, self.action_space = self._tables.spaces()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        start = self._tables.checked_start(**options or {})
        super().reset(seed=seed)
        self._tables.start(0, self.np_random, start)
        return self._observe(was_masked=False)

    def step(self, action: SupportsIndex) -> tuple[Array, float, bool, bool, Info]:
        actions = bytes([check_integer("action", action, 0, self._tables.action_count - 1)])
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


class KlondikeVectorEnv(VectorEnv[Array, ArrayLike, Array]):
    """Many games, stepped in one native call. They are those that a `SyncVectorEnv` of single
    environments would play, seed for seed."""

    autoreset_mode = AutoresetMode.NEXT_STEP
    metadata = _METADATA | {"autoreset_mode": autoreset_mode}

    def __init__(
        self,
        num_envs: int,
        max_episode_steps: int | None = None,
        autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP,
        **options: Any,
    ) -> None:
        self.num_envs = count = check_integer("num_envs", num_envs, 1, _MAX_ENVS)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = _METADATA | {"autoreset_mode": self.autoreset_mode}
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
        seeds = range(seed, seed + self.num_envs) if isinstance(seed, int) else seed
        randoms = [
            seeding.np_random(own)[0] if own is not None and is_chosen else random
            for random, own, is_chosen in zip(
                self._randoms, self._for_each("seed", seeds), chosen, strict=True
            )
        ]
        super().reset(seed=seed if isinstance(seed, int) else None)
        self._randoms = randoms
        for index in chosen.nonzero()[0].tolist():
            self._start(index, starts[index])
        return self._observe_only(chosen, numpy.zeros(self.num_envs, bool))

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Flags, Flags, Info]:
        if self.autoreset_mode is AutoresetMode.DISABLED and self._has_ended.any():
            raise gymnasium.error.ResetNeeded("a game has ended: call reset() with a reset_mask")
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

    def _seat(self, index: int) -> _Seat:
        seat = _Seat()
        vars(seat).update(
            _tables=self._tables,
            _index=index,
            observation_space=self.single_observation_space,
            action_space=self.single_action_space,
            np_random=self._randoms[index],
            render_mode=self.render_mode,
            metadata=_METADATA,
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
        if values is None:
            return [None] * self.num_envs
        each = numpy.asarray(values, dtype=object)
        if each.shape != (self.num_envs,):
            raise ValueError(f"{name} must have a value for each of the {self.num_envs} games")
        return list(each)

    def _checked_starts(self, options: Info) -> list[Start]:
        if numpy.ndim(options.get("position", [])) == 0:
            options["position"] = [options["position"]] * self.num_envs
        each = {name: self._for_each(f"the option {name!r}", options[name]) for name in options}
        return [
            self._tables.checked_start(**{name: values[index] for name, values in each.items()})
            for index in range(self.num_envs)
        ]

    def _checked_mask(self, mask: object) -> Flags:
        if mask is None:
            return numpy.ones(self.num_envs, bool)
        self._tables.games  # noqa: B018 (it raises until every game has been dealt)
        array = numpy.asarray(mask)
        if (array.shape, array.dtype) != ((self.num_envs,), bool):
            raise ValueError(f"reset_mask must have a boolean for each of {self.num_envs} games")
        return array

    def _checked_actions(self, actions: ArrayLike) -> bytes:
        array = numpy.asarray(actions)
        if array.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {array.shape}")
        if array.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {array.dtype}")
        for extreme in (array.min(), array.max()):
            check_integer("action", int(extreme), 0, self._tables.action_count - 1)
        return array.astype(numpy.uint8).tobytes()


@dataclass(frozen=True)
class Agent:
    """A policy for `Klondike-v1`, as a strategy that `klondike.evaluate` takes.

    `policy` is given an observation and a mask, and returns an action.

    >>> Agent(lambda observation, mask: mask.argmax())(klondike.deal(7).view)
    <Play 7f: A♣ home>
    """

    policy: Callable[[NDArray[numpy.float32], Flags], SupportsIndex]

    def __call__(self, view: ViewLike) -> Play | None:
        (row, mask), plays = _native.observe_view(View(view))
        if not plays:
            return None
        chosen = self.policy(numpy.frombuffer(row, numpy.float32), numpy.frombuffer(mask, bool))
        action = check_integer("action", chosen, 0, _native.ACTIONS - 1)
        if action not in plays:
            raise ValueError(f"the policy chose action {action}, which is masked")
        return plays[action]


for _version, _options in enumerate([{}, {"by": "play", "reward": "progress"}]):
    gymnasium.register(
        f"Klondike-v{_version}",
        entry_point="klondike.env:KlondikeEnv",
        vector_entry_point="klondike.env:KlondikeVectorEnv",
        max_episode_steps=1000,
        kwargs=_options,
    )
upgrades.stand_in_for_former_environments(sys.modules[__name__])
