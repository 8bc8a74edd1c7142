"""The results of a batch."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, overload

from klondike.arguments import import_extra
from klondike.batch.share import Share, share_of
from klondike.search import Result
from klondike.values import public

if TYPE_CHECKING:
    import pandas

_COLUMNS = ("position", "verdict", "moves", "states", "seconds")


@public
class Results(Sequence[Result]):
    """An immutable sequence of `Result`s. A slice of it is a `Results` too.

    >>> results = klondike.solve_many(klondike.deal(number) for number in range(1, 5))
    >>> len(results), results[0].position == klondike.deal(1)
    (4, True)
    >>> results[:2].share.total
    2
    """

    __slots__ = ("_deals", "_results")

    def __init__(self, results: Iterable[Result] = (), _deals: Sequence[int] | None = None) -> None:
        self._results = tuple(results)
        self._deals = None if _deals is None else tuple(_deals[: len(self._results)])

    @property
    def deals(self) -> tuple[int, ...] | None:
        """Each result's deal number, if they came from `solve_deals`."""
        return self._deals

    @property
    def share(self) -> Share:
        """The count of each verdict, and the winnable share with its interval."""
        return share_of(result.verdict for result in self._results)

    def to_pandas(self) -> "pandas.DataFrame":
        """A row for each result: position, verdict, moves (a list of text), states, seconds.

        If there are `deals`, a first column `deal` holds them.
        """
        library = import_extra("pandas", "to_pandas")
        table: pandas.DataFrame = library.DataFrame(map(Result.to_dict, self), columns=_COLUMNS)
        if self._deals is not None:
            table.insert(0, "deal", list(self._deals))
        return table

    def __len__(self) -> int:
        return len(self._results)

    def __iter__(self) -> Iterator[Result]:
        return iter(self._results)

    @overload
    def __getitem__(self, index: int) -> Result: ...
    @overload
    def __getitem__(self, index: slice) -> "Results": ...
    def __getitem__(self, index: int | slice) -> "Result | Results":
        if not isinstance(index, slice):
            return self._results[index]
        return Results(self._results[index], self._deals and self._deals[index])

    def __eq__(self, other: object) -> bool:
        return self._results == other._results if isinstance(other, Results) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._results)

    def __reduce__(self) -> tuple[type["Results"], tuple[object, ...]]:
        return Results, (self._results, self._deals)

    def __repr__(self) -> str:
        return f"<Results: {self.share._counts()}>"
