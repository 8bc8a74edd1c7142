"""A game that is counted once and never lost: its clock, its file and its lines in the log."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from time import monotonic

from klondike.errors import SaveError
from klondike.game import Game
from klondike.repl.home import Slot, newest_first
from klondike.repl.results import Result, record, result_of
from klondike.upgrades import game_in_file_name

# Saving takes time in proportion to the game. From a pipe, a longer game than this is saved each
# time that it has changed by a tenth, which keeps the total linear.
_LONG_GAME = 500


def load_unfinished(path: Path) -> Game:
    game = Game.load(path)
    if named := game_in_file_name(path.name):
        game.id, game.helped = named[0], game.helped or named[1]
    return game


class KeptGame:
    """`outcome` is "unplayed" until the first move, then "open", or "lost" once resigned.

    However the game came here, it goes on in its file, unless that holds moves which it lacks, or
    another program has it open.
    """

    def __init__(self, game: Game, path: Path | None = None) -> None:
        self.game, self.outcome, self._clock = game, "unplayed", monotonic()
        self._stem = "games/" + re.sub("[^0-9a-z]", "", game.id)[:32]
        self._recorded: Result | None = None
        self._saved_count = game.move_count
        self.slot = Slot(self._stem)
        with contextlib.suppress(SaveError):
            for each, copy in [(path, game)] if path else self._copies():
                if copy.moves == game.moves[: copy.move_count] and self.slot.take(each):
                    self.outcome, game.seconds = "open", max(game.seconds, copy.seconds)
                    break

    def _copies(self) -> Iterator[tuple[Path, Game]]:
        for path in newest_first(f"{self._stem}*.json"):
            with contextlib.suppress(SaveError):
                if (copy := load_unfinished(path)).id == self.game.id:
                    yield path, copy

    def run_clock(self) -> None:
        earlier, self._clock = self._clock, monotonic()
        if not self.game.position.is_won:
            self.game.seconds += self._clock - earlier

    def keep(self, is_leaving: bool = False, is_piped: bool = False) -> None:
        """Bring the log and the game's file up to date. Raises `SaveError`."""
        game, count = self.game, self.game.move_count
        result = result_of(game, self.outcome, is_leaving)
        is_news = is_leaving or replace(result, seconds=0) != self._recorded
        is_over = result.outcome == "lost" and (self.outcome == "lost" or game.scoring == "vegas")
        unsaved = abs(count - self._saved_count)
        is_due = unsaved > (count // 10 if is_piped and count > _LONG_GAME else 0)
        try:
            if is_news and (result.helped or result.outcome != "unplayed"):
                record(result)
            self._recorded = replace(result, seconds=0)
        finally:
            if is_over or game.position.is_won or self.outcome == "unplayed":
                self.slot.discard()
            elif is_news or is_due:
                game.save(self.slot.claim())
                self._saved_count = count
        # Loading an earlier save leaves a second copy, which a win makes needless.
        for path, _ in self._copies() if is_news and game.position.is_won else ():
            if self.slot.take(path):
                self.slot.discard()
