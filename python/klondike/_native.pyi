from collections.abc import Callable, Iterable, Sequence
from typing import Any, Self, TypeAlias, TypeVar, final

import numpy
from numpy.typing import NDArray

from klondike.arguments import Limits
from klondike.batch.numbering import Numbering
from klondike.batch.solving import Search
from klondike.cards import Card, Effect, Pile
from klondike.plays import Play
from klondike.rules import Rules
from klondike.values import PositionLike, ViewLike

__all__ = [
    "ACTIONS",
    "FEATURES",
    "HIGHEST_ROW",
    "MOVES",
    "ROW_LENGTH",
    "Games",
    "Move",
    "Position",
    "SolverChunk",
    "View",
    "__version__",
    "adopt",
    "advise",
    "assess",
    "check_landing",
    "difficulty",
    "filled",
    "graded_deal",
    "is_stuck",
    "line_text",
    "most_home",
    "observe_view",
    "outcomes",
    "reason_for_loss",
    "rows_of",
    "safe_moves",
    "shortest",
    "shuffled_deal",
    "simple_line",
    "solve",
    "source_deal",
    "split_into_plays",
    "tidy",
    "verdicts_after",
    "verify",
    "view_of",
]
__version__: str
MOVES: tuple[Move, ...]
ROW_LENGTH: int
HIGHEST_ROW: bytes
ACTIONS: int
FEATURES: int

# The verdict's text, a winning line, states visited, seconds.
_Outcome: TypeAlias = tuple[str, tuple[Move, ...], int, float]

@final
class Move:
    def __new__(cls, text: Move | str, /) -> Self: ...
    @property
    def index(self) -> int | None: ...
    @property
    def source(self) -> Pile: ...
    @property
    def target(self) -> Pile: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Position:
    def __new__(cls, line: PositionLike, /) -> Self: ...
    @property
    def face_down(self) -> tuple[tuple[Card, ...], ...]: ...
    @property
    def face_up(self) -> tuple[tuple[Card, ...], ...]: ...
    @property
    def stock(self) -> tuple[Card, ...]: ...
    @property
    def waste(self) -> tuple[Card, ...]: ...
    @property
    def foundations(self) -> tuple[Card, ...]: ...
    @property
    def draw(self) -> int: ...
    @property
    def redeals(self) -> int | None: ...
    @property
    def legal_moves(self) -> tuple[Move, ...]: ...
    @property
    def is_won(self) -> bool: ...
    @property
    def rules(self) -> Rules: ...
    def effect(self, move: Move | str) -> Effect: ...
    def to_dict(self) -> dict[str, Any]: ...
    def plays(self) -> tuple[Play, ...]: ...
    def to_mask(self) -> NDArray[numpy.bool_]: ...
    @property
    def view(self) -> View: ...
    def play(self, move: Move | str | Play) -> Position: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class View:
    def __new__(cls, line: ViewLike, /) -> Self: ...
    def sample(self, seed: int = 0) -> Position: ...
    @property
    def face_down(self) -> tuple[tuple[Card, ...], ...]: ...
    @property
    def face_up(self) -> tuple[tuple[Card, ...], ...]: ...
    @property
    def stock(self) -> tuple[Card, ...]: ...
    @property
    def waste(self) -> tuple[Card, ...]: ...
    @property
    def foundations(self) -> tuple[Card, ...]: ...
    @property
    def draw(self) -> int: ...
    @property
    def redeals(self) -> int | None: ...
    @property
    def legal_moves(self) -> tuple[Move, ...]: ...
    @property
    def is_won(self) -> bool: ...
    @property
    def rules(self) -> Rules: ...
    def effect(self, move: Move | str) -> Effect: ...
    def to_dict(self) -> dict[str, Any]: ...
    def plays(self) -> tuple[Play, ...]: ...
    def to_mask(self) -> NDArray[numpy.bool_]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class SolverChunk:
    """Positions to solve or, with a `numbering`, deal numbers: a `Chunk` for the scheduler."""

    def __new__(
        cls, search: Search, numbering: Numbering | None, first: int, items: Sequence[Any]
    ) -> Self: ...
    def run(
        self, finished: dict[int, Any], is_stopped: Callable[[], bool], seconds: float
    ) -> None: ...

@final
class Games:
    """The games of an environment. Arrays hold a value or a row for each game."""

    def __new__(cls, count: int, by_play: bool, reward: str, reveal: bool) -> Self: ...
    def start(
        self, index: int, position: Position, has_redealt: bool = False, has_begun: bool = False
    ) -> None: ...
    def stored(self) -> list[tuple[Position, bool, bool]]: ...
    def position(self, index: int) -> Position: ...
    def view(self, index: int) -> View: ...
    def mask(self, index: int) -> bytearray: ...
    def plays(self, index: int) -> dict[int, Play]: ...
    def step(self, actions: bytes) -> list[bytearray]:
        """The rewards as 64-bit floats, which games are over, and which actions were masked."""
    def observe(self) -> list[bytearray]:
        """The observations and the masks."""

def observe_view(view: View) -> tuple[list[bytearray], dict[int, Play]]: ...
def split_into_plays(position: Position, moves: Iterable[Move | str]) -> tuple[Play, ...]: ...
def verdicts_after(position: Position, nexts: Sequence[Position], limits: Limits) -> list[str]: ...
def adopt(makers: dict[str, Callable[..., object]]) -> None:
    """Take the classes and functions from which to make Python values."""

_Value = TypeVar("_Value")

def filled(cls: type[_Value], values: tuple[object, ...], /) -> _Value:
    """An instance of a frozen dataclass, from the values of all of its slots."""

def rows_of(tables: Iterable[Position | View]) -> bytearray: ...
def simple_line(start: Position, seed: int) -> tuple[Move, ...]:
    """The game of one of the simple players."""

def line_text(line: Iterable[Move]) -> str:
    """The moves' notation, separated by spaces."""

def check_landing(position: Position, card: str, column: int) -> None:
    """Raise `IllegalMove`, naming the rule, unless `card` may be put on that column."""

def safe_moves(position: Position) -> tuple[Move, ...]:
    """The line that sends home, one after another, every card that is safe there."""

def view_of(position: Position, seen: Iterable[str]) -> View:
    """Hide the face-down and stock cards that are not in `seen`."""

def is_stuck(position: Position) -> bool:
    """True when no moves can ever play a stock or waste card, turn up a card, or win."""

def solve(position: Position, limits: Limits, certify: bool) -> tuple[_Outcome, str | None]:
    """The outcome, and a loss's certificate if one was asked for."""

def verify(text: str, first_line: int = 1, /) -> Position: ...
def outcomes(position: Position, limits: Limits) -> list[tuple[Move, str]]: ...
def reason_for_loss(
    position: Position, limits: Limits
) -> tuple[tuple[Card, ...], tuple[Card, ...], list[Any]] | None:
    """The stuck cards, the contested ones, and the steps of a proof. None proves nothing."""

def shuffled_deal(number: int, rules: Rules) -> Position: ...
def source_deal(source: str, number: bytes, rules: Rules) -> Position:
    """Another program's deal. The number is 32 bytes, the lowest first."""

def graded_deal(number: int, rules: Rules, kind: str) -> Position:
    """The winnable deal of kind "house", "double" or "triple"."""

def difficulty(position: Position) -> float:
    """The share of games that simple players lose from here, 0 to 1."""

def tidy(position: Position, line: Iterable[Move]) -> tuple[Move, ...]:
    """A winning line made short and natural, in a few ms. It never repeats a position."""

def shortest(position: Position, limits: Limits) -> tuple[_Outcome, int]:
    """The best line found, and a proven lower bound on the length of any win."""

def advise(
    view: View, request: tuple[bool, int, int, float | None]
) -> list[tuple[tuple[Move, ...], float, float]]:
    """Plans with their chances and cards, the best first. With none, the game is over."""

def assess(
    view: View, move: Move | str, request: tuple[bool, int, int, float | None]
) -> tuple[list[tuple[tuple[Move, ...], float, float]], float, float, float, float]:
    """The advice; then the move's chance, cards, shortfall in score, and the noise of that."""

def most_home(position: Position, limits: Limits) -> tuple[int, tuple[Move, ...], bool, int, float]:
    """Cards, line, whether it is proven, states, seconds."""
