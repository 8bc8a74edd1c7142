"""The commands that leave one game for another, or keep it in a file."""

import os
from itertools import islice
from pathlib import Path

from klondike.game import Game
from klondike.game.coach import GLANCE, title
from klondike.messages import printable
from klondike.repl.line import Line
from klondike.repl.menu import Order, read_choices
from klondike.repl.sitting import Sitting
from klondike.repl.vocabulary import ANSWERS, COMMANDS
from klondike.search import Verdict

_MOST_LISTED = 9


def welcome(sitting: Sitting, may_ask: bool) -> None:
    """Mention the newest unfinished game, or with `may_ask`, offer it."""
    for path, game in islice(sitting.unfinished_games(), 1):
        summary = _describe_saved(sitting, game)
        if may_ask and sitting.console.interactive and _wants_to_resume(sitting, summary):
            sitting.switch_to(game, path)
        else:
            sitting.note("offer_resume", game=summary)
    if sitting.game.kind == "random":
        sitting.note("may_be_lost")
    sitting.note("welcome")


def _wants_to_resume(sitting: Sitting, summary: str) -> bool:
    while True:
        text = sitting.console.read(sitting.word("ask_resume", game=summary) + " ").strip()
        if COMMANDS.meaning(text, sitting.lang) == "quit":
            raise EOFError
        if answer := ANSWERS.meaning(text or "yes", sitting.lang):
            return answer == "yes"


def _describe_saved(sitting: Sitting, game: Game) -> str:
    return sitting.word("saved_game", title=title(game, sitting.lang), count=game.move_count)


def new(sitting: Sitting, line: Line) -> None:
    """Open the menu, or deal what the line or the open menu says."""
    text, order = line.take_rest(), Order.like(sitting.game, sitting.settings)
    if COMMANDS.meaning(text, sitting.lang) == "quit":
        raise EOFError
    choices = read_choices(text, sitting.lang)
    if choices is None or not (choices or sitting.menu):
        sitting.menu, sitting.table_is_due = None if choices is None else order, True
        return
    order = order.changed(choices)
    with sitting.thinking():
        game = order.deal()
    sitting.menu = None
    if sitting.autosave.begun and sitting.game.verdict(GLANCE) == Verdict.UNWINNABLE:
        _note_loss(sitting)
    sitting.switch_to(game)
    # A rule that came with the last game, and was not chosen here, is not remembered.
    rules = {name: choices[name] for name in ("redeals", "foundation_return") if name in choices}
    if order.scoring == "vegas":
        rules["redeals"] = None
    sitting.remember(draw=order.rules.draw, kind=order.kind, scoring=order.scoring, **rules)
    if game.kind == "random":
        sitting.note("may_be_lost")


def _note_loss(sitting: Sitting) -> None:
    """Name the move that lost the game. In Vegas, where most are lost, that is no news."""
    if sitting.game.scoring != "vegas":
        sitting.autosave.note_help()
        with sitting.thinking():
            sitting.note("last_game", review=sitting.game.review(GLANCE)._account(sitting.lang))


def resign(sitting: Sitting, line: Line) -> None:
    """Count the game as lost, and drop its file. It stays on the table, to be reviewed."""
    if sitting.game.position.is_won:
        raise sitting.refusal("already_won")
    sitting.record(won=False)
    sitting.autosave.begun = False
    sitting.save()
    sitting.note("resigned")


def resume(sitting: Sitting, line: Line) -> None:
    number = line.take_number()
    saved = list(islice(sitting.unfinished_games(), _MOST_LISTED))
    if number is None and len(saved) == 1:
        number = 1
    if number is not None and 1 <= number <= len(saved):
        path, game = saved[number - 1]
        sitting.note("resumed")
        sitting.switch_to(game, path)
    elif saved:
        rows = [
            f"`{at}`\t{_describe_saved(sitting, game)}" for at, (_, game) in enumerate(saved, 1)
        ]
        sitting.notes += ["\n".join(rows), sitting.word("which_to_resume")]
    else:
        sitting.note("nothing_to_resume")


def _named_file(sitting: Sitting, line: Line) -> Path:
    command, name = line.last, line.take_rest().strip("\"'")
    if not name or not name.isprintable():
        raise sitting.refusal("needs_file", command=command)
    return Path(os.path.expanduser(name))


def save(sitting: Sitting, line: Line) -> None:
    sitting.game.save(path := _named_file(sitting, line))
    sitting.note("saved_as", path=printable(str(path)))


def load(sitting: Sitting, line: Line) -> None:
    sitting.switch_to(Game.load(_named_file(sitting, line)))
