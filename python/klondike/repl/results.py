"""How each game stands or ended: the log, and the statistics made from it."""

import hashlib
import os
from dataclasses import asdict, dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Any, Self

from rich.table import Table

from klondike import storage
from klondike.arguments import MAX_DRAW
from klondike.cards import UNSEEN
from klondike.deals import KINDS
from klondike.errors import SaveError
from klondike.game import Game
from klondike.game.scoring import SCORINGS, vegas_score
from klondike.messages import Phrase, printable, word
from klondike.repl.home import home, lock_for
from klondike.search import Verdict

# Seconds for the solver when the player has not asked it anything.
GLANCE = 1.0

_FORMAT, _VERSION = "klondike-result", 3
_CHOICES: dict[str, tuple[object, ...]] = {
    "kind": (*KINDS, None),
    "draw": tuple(range(1, MAX_DRAW + 1)),
    "scoring": SCORINGS,
    "outcome": ("open", "won", "lost", "unplayed"),
    "helped": (False, True),
    "dollars": (None, *map(vegas_score, range(53))),
}
_TYPES: dict[str, tuple[type, ...]] = {"game": (str,), "deal": (str, type(None)), "seconds": (int,)}


@dataclass(frozen=True, slots=True)
class Result:
    """A line of the log. `deal` stands for the cards, and `dollars` is a Vegas game's score."""

    game: str
    deal: str | None
    kind: str | None
    draw: int
    redeals: int | None
    foundation_return: bool
    scoring: str
    outcome: str
    helped: bool
    dollars: int | None
    seconds: int


def result_of(game: Game, outcome: str = "open", is_leaving: bool = False) -> Result:
    """How `game` counts. An "open" one is won or lost if the player can see that it is.

    A game that is being left gets what `finish` would give it, or else the cards in sight.
    """
    if is_leaving and outcome == "open" and game.prospect(GLANCE) == "finishable":
        game = _finished(game)
    if outcome == "open":
        outcome = {"won": "won", "stuck": "lost"}.get(game.prospect(GLANCE), "open")
    dollars = None
    if game.scoring == "vegas" and outcome != "unplayed":
        dollars = (_cashed_in(game) if is_leaving else game).score
    cards = " ".join(str(game.start).split()[:4])
    return Result(
        game=game.id,
        deal=hashlib.sha256(cards.encode()).hexdigest()[:16],
        kind=game.kind,
        **game.start.rules.to_dict(),
        scoring=game.scoring,
        outcome=outcome,
        helped=game.helped,
        dollars=dollars,
        seconds=int(game.seconds),
    )


def _finished(game: Game) -> Game:
    """Short of a win, cards that the player has not yet drawn earn nothing."""
    if UNSEEN not in game.view.stock or game.verdict(GLANCE) == Verdict.WINNABLE:
        game = game.copy()
        game.finish()
    return game


def _cashed_in(game: Game) -> Game:
    """With the face-up cards played that can go straight home, one after another."""
    game, in_sight = game.copy(), set(game.view.waste).union(*game.view.face_up)
    while ready := [
        effect.move
        for effect in map(game.position.effect, game.position.legal_moves)
        if effect.move.target.is_foundation and effect.cards[0] in in_sight
    ]:
        game.play(ready[0])
    return game


def _log_path() -> Path:
    return home() / "results.jsonl"


def record(result: Result) -> None:
    """Append to the log, in which nothing is ever rewritten. Raises `SaveError`."""
    path, line = _log_path(), storage.encode_document(_FORMAT, asdict(result), _VERSION)
    with storage.reported_as("unwritable", path), lock_for(path), path.open("a+b") as file:
        if file.seek(0, os.SEEK_END):
            file.seek(-1, os.SEEK_END)
            # A line that a full disk cut short must not spoil this one.
            if file.read(1) != b"\n":
                line = b"\n" + line
        file.write(line)


def _parse(line: bytes, path: Path) -> Result:
    document = storage.parse_document(line, path, _FORMAT, _VERSION)
    storage.check_choices(document, path, _CHOICES)
    for field, types in _TYPES.items():
        if type(document.get(field)) not in types:
            raise storage.damaged(path, "field", field=field)
    fields: list[Any] = [document.get(field) for field in Result.__slots__]
    return Result(*fields)


class Ledger:
    """One result for each game, in the order in which they ended."""

    def __init__(self) -> None:
        self.games: dict[str, Result] = {}
        self._known_deals: set[str | None] = set()
        self.skipped = 0

    @classmethod
    def read(cls) -> Self:
        """Raises `SaveError`."""
        ledger, path = cls(), _log_path()
        with storage.reported_as("unreadable", path):
            lines = path.read_bytes().splitlines() if storage.has_content(path) else []
        for line in filter(None, lines):
            try:
                ledger.add(_parse(line, path))
            except SaveError:
                ledger.skipped += 1
        return ledger

    def add(self, result: Result) -> None:
        """A game's first win stands, and only a win cancels a loss."""
        if result.deal in self._known_deals:
            result = replace(result, helped=True)
        elif result.deal and (result.helped or result.outcome == "won"):
            self._known_deals.add(result.deal)
        earlier = self.games.get(result.game)
        if result.outcome == "unplayed" or (earlier and earlier.outcome == "won"):
            return
        if earlier and earlier.outcome == "open":
            del self.games[result.game]
        elif earlier and result.outcome == "open":
            result = replace(result, outcome="lost")
        self.games[result.game] = result

    @property
    def balance(self) -> Phrase:
        dollars = sum(result.dollars or 0 for result in self.games.values())
        return Phrase("dollars", {"sign": "-" if dollars < 0 else "", "amount": abs(dollars)})

    def streak(self, game: Game) -> int:
        """The wins in a row among games of the same draw, scoring and kind."""
        return _streaks(self._group(game.start.draw, game.scoring, game.kind))[-1]

    def _group(self, *key: object) -> list[Result]:
        return [each for each in self.games.values() if (each.draw, each.scoring, each.kind) == key]

    def describe(self, lang: str, is_wide: bool) -> list[str | Table]:
        """A table for each draw and scoring, with a row for each kind."""
        notes: list[str | Table] = []
        heads = word("statistics_heads", lang).split("|")
        for draw, scoring in sorted({(each.draw, each.scoring) for each in self.games.values()}):
            title = word(f"statistics_{scoring}", lang, draw=draw)
            rows = {
                word(f"kind_{kind or 'custom'}", lang): _figures(results)
                for kind in (*KINDS, None)
                if (results := self._group(draw, scoring, kind))
            }
            notes += [_table(title, heads, rows, is_wide), ""]
        notes.append(word("statistics_note" if notes else "no_statistics", lang))
        if count := sum(result.scoring == "vegas" for result in self.games.values()):
            notes.append(word("statistics_balance", lang, balance=self.balance, count=count))
        if self.skipped:
            path = printable(str(_log_path()))
            notes.append(word("statistics_skipped", lang, count=self.skipped, path=path))
        return notes


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def _streaks(results: list[Result]) -> list[int]:
    """The length of each run of wins, and 0 for each run of losses."""
    ended = (result.outcome == "won" for result in results if result.outcome != "open")
    return [0, *(sum(run) for _, run in groupby(ended))]


def _figures(results: list[Result]) -> list[str]:
    wins, streaks = [result for result in results if result.outcome == "won"], _streaks(results)
    unfinished = sum(result.outcome == "open" for result in results)
    ended = len(results) - unfinished
    share = f"{len(wins) / ended:.0%}" if ended else "-"
    helped, time = sum(win.helped for win in wins), clock(sum(each.seconds for each in results))
    figures = ended, len(wins), share, streaks[-1], max(streaks), helped, unfinished, time
    return list(map(str, figures))


def _table(title: str, heads: list[str], rows: dict[str, list[str]], is_wide: bool) -> Table:
    table = Table(title, box=None, padding=(0, 0, 0, 1))
    for head in heads if is_wide else ():
        table.add_column(head, justify="right")
    for name, figures in rows.items():
        in_words = ", ".join(map(": ".join, zip(heads, figures, strict=True)))
        table.add_row(*([name, *figures] if is_wide else [f"{name}. {in_words}"]))
    return table
