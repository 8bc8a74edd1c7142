"""Moved to `deals`."""

from klondike.deals import SOURCES, check_number, check_source

__all__ = ["SOURCES", "check_number", "check_source"]
