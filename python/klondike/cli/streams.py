"""Moved to `options`."""

from klondike.cli.options import BAD_INPUT, complain, is_closed_pipe

__all__ = ["BAD_INPUT", "complain", "is_closed_pipe"]
