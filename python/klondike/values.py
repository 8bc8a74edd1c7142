"""What the public values have in common: how they pickle, turn into JSON, and show themselves."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from typing import Any, Protocol, TypeAlias, TypeVar

from klondike._native import Move, Position, View

_Class = TypeVar("_Class", bound=type[Any])


class InPlay(Protocol):
    """A `Game`, as the modules below it know one."""

    @property
    def position(self) -> Position: ...
    @property
    def view(self) -> View: ...


PositionLike: TypeAlias = Position | str | InPlay
ViewLike: TypeAlias = View | PositionLike

# "svg", "html", "widget" and "named_fields". They lie above the values, so `wiring` supplies them.
supplied: dict[str, Callable[..., Any]] = {}


def as_svg(value: object) -> str:
    """A `_repr_svg_` method. marimo takes only a plain `str`."""
    return str(supplied["svg"](value))


def as_html(value: object) -> str | None:
    """A `_repr_html_` method."""
    page: str | None = supplied["html"](value)
    return page


def public(cls: _Class) -> _Class:
    """Pickle `cls` as `klondike.Name`, and a dataclass's fields by name, so that both can move."""
    cls.__module__ = "klondike"
    if is_dataclass(cls):
        for name, method in (("__getstate__", _fields_by_name), ("__setstate__", _restore)):
            setattr(cls, name, method)
    return cls


def _fields_by_name(value: Any) -> dict[str, Any]:
    return {field.name: getattr(value, field.name) for field in fields(value)}


def _restore(value: Any, state: dict[str, Any] | list[Any]) -> None:
    kind = type(value).__name__
    stored = state if isinstance(state, dict) else supplied["named_fields"](kind, state)
    for field in fields(value):
        is_new = field.name not in stored and field.default is not MISSING
        object.__setattr__(value, field.name, field.default if is_new else stored[field.name])


def plain(value: Any) -> Any:
    """`value` as JSON data. A position, a view, a move, a card or a verdict is its text."""
    if isinstance(value, str | Move | Position | View):
        return str(value)
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    return value


def plain_fields(value: Any, *properties: str) -> dict[str, Any]:
    """A dataclass's public fields, and these properties, as JSON data: the body of a `to_dict`."""
    names = [field.name for field in fields(value) if not field.name.startswith("_")]
    return {name: plain(getattr(value, name)) for name in (*names, *properties)}
