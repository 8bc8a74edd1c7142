"""What all the environments share: the options, and the games being played."""

import io
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy
from gymnasium import Space, spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from klondike import _native
from klondike._native import MOVES, Position
from klondike.analysis.verdicts import outcomes, verdicts_after
from klondike.arguments import Limits, check_choice, check_flag, check_integer, import_extra
from klondike.deals import check_kind, deal
from klondike.game.scoring import check_scoring, scored_rules
from klondike.render import svg, text_table
from klondike.rules import NOT_GIVEN, NotGiven, Rules, chosen_rules
from klondike.upgrades import pickled_tables

Array: TypeAlias = NDArray[Any]
Flags: TypeAlias = NDArray[numpy.bool_]
Info: TypeAlias = dict[str, Any]
# What a game starts from: a deal's number, a position, or None for the next deal of its series.
Start: TypeAlias = int | Position | None

METADATA: Info = {"render_modes": ["ansi", "human", "rgb_array", "svg"], "render_fps": 4}
# By what an action is: how many there are, and the highest value in each place of an observation.
_LAYOUTS: dict[str, tuple[int, Array]] = {
    "move": (len(MOVES), numpy.frombuffer(_native.HIGHEST_ROW, numpy.uint8)),
    "play": (_native.ACTIONS, numpy.ones(_native.FEATURES, numpy.float32)),
}
_LABELS = {"winnable": 1, "unwinnable": -1, "unknown": 0}
_FRAME = (640, 640)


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
        self._by = check_choice("by", by, _LAYOUTS)
        self._reward = check_choice("reward", reward, ("win", "vegas", "progress"))
        self._rules = scored_rules(self._scoring, chosen_rules(rules, draw, redeals))
        self._kind = check_kind(kind, self._rules)
        self._reveal, self._has_labels = check_flag("reveal", reveal), check_flag("labels", labels)
        self._max_states = check_integer("max_states", max_states, 0)
        if render_mode is not None:
            check_choice("render_mode", render_mode, METADATA["render_modes"])
        self.render_mode = render_mode
        self.is_numbered = numpy.ones(count, bool)
        self._numbers = numpy.zeros(count, numpy.uint64)
        self._games = self._new_games()
        self._is_dealt = False

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_games": self._games.stored()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        state = pickled_tables(state)
        vars(self).update(state)
        self._games = self._new_games()
        for index, game in enumerate(state["_games"]):
            self._games.start(index, *game)

    def _new_games(self) -> _native.Games:
        return _native.Games(len(self._numbers), self._by == "play", self._reward, self._reveal)

    @property
    def _scoring(self) -> str:
        return "vegas" if self._reward == "vegas" else "standard"

    @property
    def games(self) -> _native.Games:
        self.check_dealt()
        return self._games

    def check_dealt(self) -> None:
        if not self._is_dealt:
            raise ResetNeeded("call reset() first")

    def spaces(self) -> tuple[Space[Any], Space[Any]]:
        """One game's observations and actions."""
        action_count, highest = _LAYOUTS[self._by]
        return spaces.Box(0, highest, dtype=highest.dtype.type), spaces.Discrete(action_count)

    def checked_action(self, action: object) -> int:
        return check_integer("action", action, 0, _LAYOUTS[self._by][0] - 1)

    def checked_start(self, options: Info) -> Start:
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
        # Ctrl-C may stop the first reset before it reaches the last game.
        self._is_dealt |= index == len(self._numbers) - 1

    def observe(self, wanted: Sequence[int]) -> tuple[Array, Info]:
        """New arrays, with a row for each game. Only those `wanted` are labelled or printed."""
        rows, masks = self.games.observe()
        count, (action_count, highest) = len(self._numbers), _LAYOUTS[self._by]
        info: Info = {
            "action_mask": numpy.ndarray((count, action_count), numpy.int8, masks),
            "deal": self._numbers.copy(),
        }
        if self._has_labels:
            info["labels"] = numpy.zeros((count, action_count), numpy.int8)
            for index in wanted:
                self._label(index, info["labels"][index])
        if self.render_mode == "human":
            for index in wanted:
                self.render(index)
        return numpy.ndarray((count, highest.size), highest.dtype, rows), info

    def _label(self, index: int, labels: NDArray[numpy.int8]) -> None:
        position = self._games.position(index)
        if self._by == "play":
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
