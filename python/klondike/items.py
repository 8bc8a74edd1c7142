"""Arguments that hold many items."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from klondike._native import Position
from klondike.errors import KlondikeError
from klondike.messages import Phrase

_Item = TypeVar("_Item")


def each_item(name: str, items: object, check: Callable[[Any], _Item]) -> Iterator[_Item]:
    """Yield what `check` makes of each item. The error for a bad one names its `index`."""
    kind = type(items).__name__
    if isinstance(items, str | bytes | Position):
        raise TypeError(f"{name} must be an iterable of {name}, not a single {kind}")
    try:
        source: Iterator[object] = iter(items)  # type: ignore[call-overload]
    except TypeError:
        raise TypeError(f"{name} must be an iterable of {name}: {kind} is not iterable") from None
    return _checked(source, check)


def _checked(items: Iterable[object], check: Callable[[Any], _Item]) -> Iterator[_Item]:
    for index, item in enumerate(items):
        try:
            checked = check(item)
        except (ValueError, TypeError) as cause:
            fault = Phrase("item_fault", {"index": index, "cause": cause})
            error = type(cause)(fault if isinstance(cause, KlondikeError) else fault.describe())
            vars(error)["index"] = index
            raise error from None
        yield checked
