"""Saved and pickled games of earlier releases."""

from typing import Any


def saved_game(document: dict[str, Any]) -> dict[str, Any]:
    """Version 2 only allowed more rules than version 1. Version 3 added these fields."""
    if document["version"] < 3:
        return document | {"stock_seen": False, "id": None, "seconds": 0.0, "helped": False}
    return document


def pickled_game(state: tuple[Any, ...] | dict[str, Any]) -> dict[str, Any]:
    """A pickle holds the document of a save. It used to hold a tuple."""
    if isinstance(state, dict):
        return state
    start, line, now, scoring, kind, number = state
    moves = [str(move) for move in line]
    labels = {"version": 2, "scoring": scoring, "kind": kind, "number": number}
    return labels | {"start": str(start), "moves": moves[:now], "redo": moves[now:]}
