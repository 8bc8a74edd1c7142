"""A game in progress, with the solver at the player's side."""

from klondike.game.game import Game
from klondike.game.hints import Hint
from klondike.game.reviews import Review, Rewind

__all__ = ["Game", "Hint", "Review", "Rewind"]
