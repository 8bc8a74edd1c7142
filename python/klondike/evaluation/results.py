"""What `evaluate` found."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from klondike.arguments import import_extra
from klondike.batch.numbering import Numbering
from klondike.batch.share import Z_95, Share, share_of
from klondike.evaluation.games import PlayedGame
from klondike.rules import Rules
from klondike.values import public

if TYPE_CHECKING:
    import pandas

_COLUMNS = ("deal", "is_won", "ending", "cards_home", "move_count", "verdict")


@public
@dataclass(frozen=True, slots=True, repr=False)
class Difference:
    """One `Evaluation` minus another, on the same `total` deals. Each side alone won some of them.

    >>> simple, nobody = (klondike.evaluate(each, 20) for each in ("simple", lambda view: None))
    >>> (simple - nobody).only_first == simple.wins
    True
    """

    only_first: int
    only_second: int
    total: int

    @property
    def estimate(self) -> float:
        """The first share won minus the second, from -1 to 1."""
        return (self.only_first - self.only_second) / self.total if self.total else math.nan

    @property
    def interval(self) -> tuple[float, float]:
        """Bonett and Price's 95% interval for paired shares, which adds a deal to each side."""
        total = self.total + 2
        first, second = (self.only_first + 1) / total, (self.only_second + 1) / total
        spread = Z_95 * math.sqrt((first + second - (first - second) ** 2) / total)
        return max(first - second - spread, -1.0), min(first - second + spread, 1.0)

    def __str__(self) -> str:
        if not self.total:
            return "no games"
        low, high = (f"{100 * end:+.2f}" for end in self.interval)
        return f"{100 * self.estimate:+.2f} points (95% interval {low} to {high})"

    def __repr__(self) -> str:
        return f"<Difference: {self}>"


@public
@dataclass(frozen=True, slots=True, repr=False)
class Evaluation:
    """A strategy's `games`, in the order of their deals. Subtracting another gives a `Difference`.

    `rules`, `kind` and `source` say which deals the numbers stand for.

    >>> report = klondike.evaluate(lambda view: None, deals=10)
    >>> report.wins, report.total, report.games[0].ending
    (0, 10, 'resigned')
    """

    games: tuple[PlayedGame, ...]
    rules: Rules
    kind: str
    source: str | None

    @property
    def _numbering(self) -> Numbering:
        return Numbering(self.rules, self.kind, self.source)

    @property
    def wins(self) -> int:
        """The number of games won."""
        return sum(game.is_won for game in self.games)

    @property
    def total(self) -> int:
        """The number of games."""
        return len(self.games)

    @property
    def estimate(self) -> float:
        """The share won, from 0 to 1."""
        return self._share().estimate

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of the share won."""
        return self._share().interval

    @property
    def ceiling(self) -> Share:
        """The solver's verdicts on the same deals: no strategy wins more than are winnable."""
        return share_of(game.verdict for game in self.games)

    def to_pandas(self) -> "pandas.DataFrame":
        """A row for each game: deal, is_won, ending, cards_home, move_count, verdict."""
        rows = [
            (
                game.deal,
                game.is_won,
                game.ending,
                game.cards_home,
                len(game.moves),
                game.verdict.value,
            )
            for game in self.games
        ]
        table: pandas.DataFrame = import_extra("pandas", "to_pandas").DataFrame(
            rows, columns=_COLUMNS
        )
        return table

    def _share(self) -> Share:
        return Share(self.wins, self.total - self.wins, 0)

    def __sub__(self, other: "Evaluation") -> Difference:
        if not isinstance(other, Evaluation):
            return NotImplemented
        self._numbering.check_same(other._numbering, "a difference")
        ours, theirs = ({game.deal for game in each.games} for each in (self, other))
        if ours != theirs:
            lone = min(ours ^ theirs)
            raise ValueError(f"a difference needs the same deals: only one side has deal {lone}")
        ours, theirs = ({game.deal for game in each.games if game.is_won} for each in (self, other))
        return Difference(len(ours - theirs), len(theirs - ours), self.total)

    def __str__(self) -> str:
        if not self.games:
            return "no games"
        low, high = self.interval
        ceiling = self.ceiling
        undecided = f" and left {ceiling.unknown:,} unknown" if ceiling.unknown else ""
        return (
            f"won {self.wins:,} of {self.total:,}: {self.estimate:.2%} "
            f"(95% interval {low:.2%} to {high:.2%}); "
            f"the solver wins {ceiling.winnable:,}{undecided}"
        )

    def __repr__(self) -> str:
        return f"<Evaluation: {self}>"
