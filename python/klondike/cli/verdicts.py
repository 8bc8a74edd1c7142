"""How `klondike solve` prints a result: for people, or as JSON."""

import argparse
import json
import sys
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from klondike._native import Move, Position, line_text
from klondike.messages import catalogue, keys
from klondike.search import MostHome, Result, ShortestResult

if TYPE_CHECKING:
    from klondike.analysis import Explanation

# The key of the words that tell the user which position is meant, and their number.
Label: TypeAlias = tuple[str, int | str]
Labelled: TypeAlias = tuple[Label, Position]


@dataclass(slots=True)
class Answers:
    """A verdict, and whatever else was asked and has been found."""

    result: Result
    explanation: "Explanation | None" = None
    most_home: MostHome | None = None


class TextPrinter:
    """A result is printed in two steps, so that a verdict need not wait for further searches."""

    def __init__(self, args: argparse.Namespace) -> None:
        self._lang = args.lang if args.is_lang_given or args.explain else "en"

    def _say(self, key: str, **details: object) -> None:
        # These messages have plain fields only, and `word` would take longer than most searches.
        sys.stdout.write(catalogue(self._lang)[key].format(**details))

    def _say_line(self, moves: tuple[Move, ...]) -> None:
        if moves:
            sys.stdout.write(
                f": {line_text(moves) if self._lang == 'en' else keys(moves, self._lang)}"
            )

    def verdict(self, label: Label, result: Result) -> None:
        self._say(label[0], number=label[1])
        self._say(f"solve_{result.verdict}")

    def rest(self, answers: Answers) -> None:
        result = answers.result
        if result.verdict == "unknown":
            self._say("solve_states", count=result.states)
        if length := len(result.moves):
            self._say("solve_one_move" if length == 1 else "solve_moves", count=length)
            if isinstance(result, ShortestResult) and result.lower_bound:
                key = "solve_proven_shortest" if result.proven_shortest else "solve_lower_bound"
                self._say(key, count=result.lower_bound)
            self._say_line(result.moves)
        if answers.explanation:
            sys.stdout.write(f"\n  {answers.explanation.describe(self._lang)}")
        if (best := answers.most_home) and result.verdict != "winnable":
            self._say("solve_proven_home" if best.proven else "solve_found_home", count=best.cards)
            self._say_line(best.moves)
        sys.stdout.write("\n")


class JsonPrinter:
    def verdict(self, label: Label, result: Result) -> None:
        """An object is printed whole."""

    def rest(self, answers: Answers) -> None:
        record = answers.result.to_dict()
        if answers.explanation:
            record["explanation"] = answers.explanation.to_dict()
        if answers.most_home:
            record["most_home"] = answers.most_home.to_dict()
        sys.stdout.write(f"{json.dumps(record)}\n")
