"""Positions and views as NumPy arrays. `docs/agents.md` gives the layout, which never changes."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from klondike import _native
from klondike._native import Position, View
from klondike.arguments import import_extra
from klondike.cards import UNSEEN
from klondike.items import each_item
from klondike.values import ViewLike

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray


def to_array(tables: ViewLike | Iterable[ViewLike]) -> "NDArray[numpy.uint8]":
    """A row of 188 bytes for each position or view. A view's row holds nothing unseen.

    A card is 1 to 52, in the order of clubs, diamonds, hearts and spades, each from the ace. An
    empty place is 0, and an unseen card 53. A single one gives its row alone. A `Game` stands for
    its position.

    >>> rows = klondike.to_array([klondike.deal(7), klondike.deal(7).view])
    >>> rows.shape, rows[:, 6].tolist()
    ((2, 188), [5, 53])
    """
    frombuffer = import_extra("numpy", "to_array").frombuffer
    is_single = _is_table(tables)
    checked = each_item("tables", [tables] if is_single else tables, _as_table)
    rows: NDArray[numpy.uint8] = frombuffer(_native.rows_of(checked), "uint8")
    return rows if is_single else rows.reshape(-1, _native.ROW_LENGTH)


def _is_table(item: object) -> bool:
    return isinstance(item, Position | View | str) or hasattr(item, "position")


def _as_table(item: ViewLike) -> Position | View:
    if not _is_table(item):
        raise TypeError(f"expected a Position, a View or their text, not {type(item).__name__}")
    if isinstance(item, View) or (isinstance(item, str) and UNSEEN in item):
        return View(item)
    return Position(item)
