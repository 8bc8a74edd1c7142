"""Moved to `play`."""

from klondike.cli.play import add_companion, run_companion

__all__ = ["add_companion", "run_companion"]
