from collections.abc import Callable, Iterable, Sequence
from typing import Any, Self, TypeAlias, final

import numpy
from numpy.typing import NDArray

from klondike.arguments import Limits
from klondike.cards import Card, Effect, Pile
from klondike.rules import Rules
from klondike.values import PositionLike, ViewLike

__all__ = [
    "HIGHEST_ROW",
    "MOVES",
    "ROW_LENGTH",
    "Episodes",
    "Move",
    "Position",
    "View",
    "Workers",
    "__version__",
    "adopt",
    "advise",
    "assess",
    "check_landing",
    "difficulty",
    "graded_deal",
    "is_stuck",
    "line_text",
    "most_home",
    "outcomes",
    "reason_for_loss",
    "rows_of",
    "safe_moves",
    "shortest",
    "shuffled_deal",
    "simple_line",
    "solve",
    "source_deal",
    "tidy",
    "view_of",
    "with_rules",
]
__version__: str
MOVES: tuple[Move, ...]
ROW_LENGTH: int
HIGHEST_ROW: bytes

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
    def to_mask(self) -> NDArray[numpy.bool_]: ...
    @property
    def view(self) -> View: ...
    def play(self, move: Move | str) -> Position: ...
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
    def to_mask(self) -> NDArray[numpy.bool_]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Workers:
    """Native threads that solve what is submitted, first come first served, until closed."""

    def __new__(cls, workers: int, team: int, limits: Limits, tidy: bool) -> Self: ...
    def submit(self, first: int, positions: Sequence[Position]) -> None:
        """Queue positions, keyed by index from `first`."""
    def submit_deals(self, first: int, last: int, rules: Rules, source: str | None) -> None:
        """Queue random deals, keyed by number, `last` included. Their outcomes have no line."""
    def collect(self, finished: dict[int, _Outcome], wait: bool) -> int:
        """Add outcomes to `finished`, waiting up to 25 ms if asked. Return the jobs left."""
    def withdraw(self) -> None:
        """Drop the jobs that no thread has begun."""
    def close(self, finished: dict[int, _Outcome]) -> None:
        """Abandon running searches, join the threads, and add the last outcomes to `finished`."""

@final
class Episodes:
    """The games of an environment. Arrays hold a value or a row for each game."""

    def __new__(cls, count: int, is_vegas: bool, reveal: bool) -> Self: ...
    def start(self, index: int, position: Position) -> None: ...
    def position(self, index: int) -> Position: ...
    def view(self, index: int) -> View: ...
    def step(self, actions: bytes) -> list[bytearray]:
        """The rewards as signed bytes, which games are over, and which actions were masked."""
    def observe(self) -> list[bytearray]:
        """The rows and the masks."""

def adopt(makers: dict[str, Callable[..., object]]) -> None:
    """Take the classes and functions from which to make Python values."""

def rows_of(tables: Iterable[Position | View]) -> bytearray: ...
def simple_line(start: Position, seed: int) -> tuple[Move, ...]:
    """The game of one of the simple players."""

def line_text(line: Iterable[Move]) -> str:
    """The moves' notation, separated by spaces."""

def with_rules(position: Position, rules: Rules) -> Position: ...
def check_landing(position: Position, card: str, column: int) -> None:
    """Raise `IllegalMove`, naming the rule, unless `card` may be put on that column."""

def safe_moves(position: Position) -> tuple[Move, ...]:
    """The line that sends home, one after another, every card that is safe there."""

def view_of(position: Position, seen: Iterable[str]) -> View:
    """Hide the face-down and stock cards that are not in `seen`."""

def is_stuck(position: Position) -> bool:
    """True when no moves can ever play a stock or waste card, turn up a card, or win."""

def solve(position: Position, limits: Limits, workers: int) -> _Outcome: ...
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
