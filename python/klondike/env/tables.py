"""What the single and the vector environment share: the options, and the games being played."""

from typing import Any, TypeAlias

import numpy
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from klondike import _native
from klondike._native import MOVES, ROW_LENGTH, Position, View
from klondike.analysis import outcomes
from klondike.arguments import check_choice, check_flag, check_integer
from klondike.deals import check_kind, deal
from klondike.game.scoring import scored_rules
from klondike.rules import NOT_GIVEN, NotGiven, Rules, chosen_rules

Rows: TypeAlias = NDArray[numpy.uint8]
Info: TypeAlias = dict[str, Any]

METADATA: dict[str, Any] = {"render_modes": ["ansi", "human", "svg"], "render_fps": 4}
_LABELS = {"winnable": 1, "unwinnable": -1, "unknown": 0}


def observation_space() -> spaces.Space[Any]:
    highest = numpy.frombuffer(_native.HIGHEST_ROW, numpy.uint8)
    return spaces.Box(0, highest, dtype=numpy.uint8)


def chosen_deal(options: dict[str, Any] | None) -> Any:
    for name in options or ():
        check_choice("an option of reset", name, ["deal"])
    return (options or {}).get("deal")


class Tables:
    """`count` games under the same options. Each must be dealt before it is used."""

    def __init__(
        self,
        count: int,
        *,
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
        is_vegas = check_choice("reward", reward, ("win", "vegas")) == "vegas"
        scoring = "vegas" if is_vegas else "standard"
        self._rules = scored_rules(scoring, chosen_rules(rules, draw, redeals))
        self._kind = check_kind(kind, self._rules)
        self._reveal, self._has_labels = check_flag("reveal", reveal), check_flag("labels", labels)
        self._max_states = check_integer("max_states", max_states, 0)
        if render_mode is not None:
            check_choice("render_mode", render_mode, METADATA["render_modes"])
        self.render_mode = render_mode
        self._episodes = _native.Episodes(count, is_vegas, reveal)
        self._numbers = numpy.zeros(count, numpy.uint64)
        self._is_dealt = False

    @property
    def episodes(self) -> _native.Episodes:
        if not self._is_dealt:
            raise ResetNeeded("call reset() first")
        return self._episodes

    def deal(self, index: int, random: numpy.random.Generator, number: int | None = None) -> None:
        if number is None:
            number = int(random.integers(2**63))
        self._episodes.start(index, deal(number, kind=self._kind, rules=self._rules))
        self._numbers[index] = number
        self._is_dealt = True

    def observe(self) -> tuple[Rows, Info]:
        """New arrays, with a row for each game."""
        rows, masks = self.episodes.observe()
        count = len(self._numbers)
        info: Info = {
            "action_mask": numpy.ndarray((count, len(MOVES)), numpy.int8, masks),
            "deal": self._numbers.copy(),
        }
        if self._has_labels:
            info["labels"] = numpy.stack([self._labels(index) for index in range(count)])
        return numpy.ndarray((count, ROW_LENGTH), numpy.uint8, rows), info

    def _labels(self, index: int) -> NDArray[numpy.int8]:
        verdicts = outcomes(self.episodes.position(index), max_states=self._max_states)
        return numpy.array([_LABELS[verdicts.get(move, "unknown")] for move in MOVES], numpy.int8)

    def render(self, index: int) -> str | None:
        from klondike.render import svg, text_table

        shown: Position | View = (
            self.episodes.position(index) if self._reveal else self.episodes.view(index)
        )
        if self.render_mode == "human":
            print(text_table(shown))
        elif self.render_mode is not None:
            return svg(shown) if self.render_mode == "svg" else text_table(shown)
        return None
