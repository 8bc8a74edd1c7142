"""Measuring a strategy: its games, the share that it wins, and how it compares with another."""

from klondike.evaluation.evaluating import evaluate
from klondike.evaluation.games import PlayedGame
from klondike.evaluation.results import Difference, Evaluation

__all__ = ["Difference", "Evaluation", "PlayedGame", "evaluate"]
