"""A whole game, judged move by move."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, overload

from klondike._native import Position, line_text
from klondike.analysis.entries import JudgedMove, Label, worth
from klondike.arguments import import_extra
from klondike.messages import listed, word
from klondike.search import Verdict
from klondike.values import as_html, public

if TYPE_CHECKING:
    import pandas

MOST_MOMENTS = 5
_FAULTS: tuple[Label, ...] = ("mistake", "inaccuracy")
_COLUMNS = (
    "number move verdict lost_game label win_chance expected_cards "
    "best best_win_chance best_expected_cards"
)


@public
@dataclass(frozen=True, slots=True, repr=False)
class Analysis(Sequence[JudgedMove]):
    """A `JudgedMove` for each move of a game. `str()` gives the moments that mattered.

    `verdict` is that of `start`. `certain` is False if a timeout cut any search short. A notebook
    draws the chance over the game.

    >>> game = klondike.Game("-/-/-/-/-/-/- KCQC - JCKDKHKS 1 0")
    >>> for move in ["d", "w1", "d", "wf"]:
    ...     game.play(move)
    >>> print(game.analyze())
    4 moves, with no mistake and no inaccuracy.
    """

    start: Position
    verdict: Verdict
    goal: str
    certain: bool
    _entries: tuple[JudgedMove, ...]

    @overload
    def __getitem__(self, index: int) -> JudgedMove: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[JudgedMove, ...]: ...
    def __getitem__(self, index: int | slice) -> JudgedMove | tuple[JudgedMove, ...]:
        return self._entries[index]

    def __len__(self) -> int:
        return len(self._entries)

    @property
    def moments(self) -> tuple[JudgedMove, ...]:
        """The move that lost the game and those that gave up most: at most five, in order."""
        notable = [entry for entry in self if entry.label != "good"]
        notable.sort(key=lambda entry: (not entry.lost_game, worth(entry) - worth(entry.best)))
        return tuple(sorted(notable[:MOST_MOMENTS], key=lambda entry: entry.number))

    def describe(self, lang: str = "en") -> str:
        """A line of summary, then a line for each of `moments`, in "en" or "es"."""
        return self._report(self.moments, lang)

    def _report(self, entries: Sequence[JudgedMove], lang: str) -> str:
        counts = Counter(entry.label for entry in self)
        faults = [
            word(f"count_{kind}", lang, count=counts[kind]) for kind in _FAULTS if counts[kind]
        ]
        key = "analysis_faults" if faults else "analysis_clean" if self else "analysis_empty"
        summary = [word(key, lang, count=len(self), faults=listed(faults, lang))]
        if self.verdict == Verdict.UNWINNABLE and self.goal == "win":
            summary.append(word("never_winnable", lang))
        if not self.certain:
            summary.append(word("analysis_hurried", lang))
        return "\n".join([" ".join(summary), *(entry.describe(lang) for entry in entries)])

    def to_dict(self) -> dict[str, Any]:
        """The fields and the entries, as plain JSON data."""
        return {
            "start": str(self.start),
            "verdict": self.verdict.value,
            "goal": self.goal,
            "certain": self.certain,
            "entries": [entry.to_dict() for entry in self],
        }

    def to_pandas(self) -> "pandas.DataFrame":
        """A row for each move. Its `best` is the advised plan, as text, beside its figures."""
        rows = [
            entry.to_dict()
            | {f"best_{key}": value for key, value in entry.best.to_dict().items()}
            | {"best": line_text(entry.best.plan)}
            for entry in self
        ]
        table: pandas.DataFrame = import_extra("pandas", "to_pandas").DataFrame(
            rows, columns=_COLUMNS.split()
        )
        return table

    def __str__(self) -> str:
        return self.describe()

    def __repr__(self) -> str:
        return f"<Analysis: {self._report((), 'en')}>"

    _repr_html_ = as_html
