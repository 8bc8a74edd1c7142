"""Checks on the arguments that public functions share, so that each is worded once."""

import contextlib
import importlib
import math
import operator
import os
import time
from collections.abc import Collection
from numbers import Real
from types import ModuleType
from typing import NamedTuple, SupportsIndex

DEFAULT_MEMORY = 1 << 30
MIN_MEMORY = 1 << 20
MAX_DRAW = 24
MAX_REDEALS = 2**32 - 1
MAX_U64 = 2**64 - 1
MAX_WORKERS = 1024


def _shown(number: int) -> object:
    return number if number.bit_length() <= 256 else "a number that long"


def _as_integer(name: str, value: object) -> int:
    if not isinstance(value, bool) and isinstance(value, SupportsIndex):
        # An array has the method too, and fails in words that name no argument.
        with contextlib.suppress(TypeError):
            return operator.index(value)
    raise TypeError(f"{name} must be an integer, not {type(value).__name__}")


def check_integer(name: str, value: object, low: int, high: int = MAX_U64) -> int:
    """Return `value` as an int, or raise an error that names the argument and its range."""
    # The plain case comes first: asking a protocol takes longer than solving a deal.
    number = value if type(value) is int else _as_integer(name, value)
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {_shown(number)}")
    return number


def check_choice(name: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {type(value).__name__}")
    if value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(choices)}, not {value[:40]!r}")
    return value


def check_flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError(f"{name} must be True or False, not {type(value).__name__}")
    return value


def check_draw(draw: object) -> int:
    return check_integer("draw", draw, 1, MAX_DRAW)


def check_redeals(redeals: object) -> int | None:
    return None if redeals is None else check_integer("redeals", redeals, 0, MAX_REDEALS)


def check_timeout(timeout: object) -> float | None:
    if timeout is None:
        return None
    if isinstance(timeout, bool) or not isinstance(timeout, (float, int, Real)):
        raise TypeError(f"timeout must be a number of seconds, not {type(timeout).__name__}")
    try:
        seconds = float(timeout)
    except OverflowError:
        seconds = -math.inf if timeout < 0 else math.inf
    if math.isnan(seconds) or seconds < 0:
        raise ValueError(f"timeout must be zero or more seconds, not {seconds}")
    return seconds


def check_max_states(max_states: object) -> int | None:
    return None if max_states is None else check_integer("max_states", max_states, 0)


def check_max_memory(max_memory: object) -> int:
    if max_memory is None:
        return DEFAULT_MEMORY
    return check_integer("max_memory (in bytes)", max_memory, MIN_MEMORY)


def check_workers(workers: object) -> int:
    """None means one for each core that this process may use."""
    if workers is not None:
        return check_integer("workers", workers, 1, MAX_WORKERS)
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Limits(NamedTuple):
    """Seconds, states and bytes. Every native search takes one."""

    timeout: float | None = None
    max_states: int | None = None
    max_memory: int = DEFAULT_MEMORY

    @staticmethod
    def checked(
        timeout: object = None, max_states: object = None, max_memory: object = None
    ) -> "Limits":
        """The limits that a caller gave, or an error that names the wrong one."""
        # Checking three Nones would add 4% to the median solve.
        if timeout is None and max_states is None and max_memory is None:
            return _NO_LIMITS
        return Limits(
            check_timeout(timeout), check_max_states(max_states), check_max_memory(max_memory)
        )


_NO_LIMITS = Limits()


class Deadline:
    """One timeout, shared among several searches."""

    def __init__(self, timeout: float | None) -> None:
        seconds = check_timeout(timeout)
        self._end = None if seconds is None else time.monotonic() + seconds

    def left(self, share: float = 1) -> float | None:
        return None if self._end is None else max(self._end - time.monotonic(), 0) * share


def is_position_line(name: str) -> bool:
    """Whether what should name a file is meant as a position line."""
    has_fields = len(name.split()) >= (2 if name.count("/") >= 6 else 5)
    return has_fields and not os.path.exists(name) and ("/" in name or name[-1].isdigit())


def import_extra(module: str, needed_by: str) -> ModuleType:
    """The module, or an error that says how to install it."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        message = f"{needed_by} needs {module}: run pip install {module}"
        raise ModuleNotFoundError(message, name=error.name) from error
