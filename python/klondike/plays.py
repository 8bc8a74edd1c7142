"""Plays: the decisions of a game, each with the draws and shuffles that lead up to it."""


class Play:
    """The draws and shuffles that are needed, and then one move that makes progress."""
