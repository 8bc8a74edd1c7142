"""Klondike solitaire: a very fast solver whose verdicts are proofs, and a game to play.

The names in `__all__` are the public API. The submodules are private, but for `klondike.env`.
"""

import importlib
from typing import TYPE_CHECKING

from klondike import notebook as _notebook  # noqa: F401 (it teaches the values to draw themselves)
from klondike._native import MOVES, Move, Position, View, __version__
from klondike.advice import Advice, advise
from klondike.cards import Card, Pile
from klondike.deals import deal, difficulty
from klondike.effects import Effect
from klondike.errors import IllegalMove, InvalidPosition, KlondikeError, SaveError
from klondike.most_home import MostHome, most_home
from klondike.results import Result, Verdict
from klondike.rules import Rules
from klondike.solving import solve

if TYPE_CHECKING:
    from klondike.analysis import Analysis, Explanation, JudgedMove, explain, outcomes
    from klondike.arrays import to_array
    from klondike.batch import (
        Results,
        Share,
        Survey,
        SurveyError,
        solve_deals,
        solve_iter,
        solve_many,
        survey,
    )
    from klondike.evaluation import Difference, Evaluation, PlayedGame, evaluate
    from klondike.formats import read, read_each, read_moves, write, write_moves
    from klondike.game import Game, Hint, Review, Rewind
    from klondike.render import svg, text_table
    from klondike.repl import play
    from klondike.shortening import ShortestResult, shortest
else:
    # These load on first use, so that a program that only solves starts quickly.
    _LAZY = {
        "analysis": "Analysis JudgedMove Explanation explain outcomes",
        "arrays": "to_array",
        "batch": "Results Share Survey SurveyError solve_deals solve_iter solve_many survey",
        "evaluation": "Difference Evaluation PlayedGame evaluate",
        "formats": "read read_each read_moves write write_moves",
        "game": "Game Hint Review Rewind",
        "render": "svg text_table",
        "repl": "play",
        "shortening": "ShortestResult shortest",
    }

    def __getattr__(name: str) -> object:
        for module, names in _LAZY.items():
            if name in names.split():
                globals()[name] = getattr(importlib.import_module(f"klondike.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module 'klondike' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*{*__all__, *(name for name in globals() if name.startswith("__"))}]


__all__ = [
    "MOVES",
    "Advice",
    "Analysis",
    "Card",
    "Difference",
    "Effect",
    "Evaluation",
    "Explanation",
    "Game",
    "Hint",
    "IllegalMove",
    "InvalidPosition",
    "JudgedMove",
    "KlondikeError",
    "MostHome",
    "Move",
    "Pile",
    "PlayedGame",
    "Position",
    "Result",
    "Results",
    "Review",
    "Rewind",
    "Rules",
    "SaveError",
    "Share",
    "ShortestResult",
    "Survey",
    "SurveyError",
    "Verdict",
    "View",
    "__version__",
    "advise",
    "deal",
    "difficulty",
    "evaluate",
    "explain",
    "most_home",
    "outcomes",
    "play",
    "read",
    "read_each",
    "read_moves",
    "shortest",
    "solve",
    "solve_deals",
    "solve_iter",
    "solve_many",
    "survey",
    "svg",
    "text_table",
    "to_array",
    "write",
    "write_moves",
]
