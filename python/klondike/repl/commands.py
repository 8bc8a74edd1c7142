"""What each command of the game does."""

from itertools import islice

from klondike.repl import assistance, switching
from klondike.repl.dialogue import Actions
from klondike.repl.line import Line
from klondike.repl.shared_commands import SHARED_ACTIONS
from klondike.repl.sitting import Sitting
from klondike.repl.statistics import describe_statistics
from klondike.repl.vocabulary import SWITCH


def _undo(sitting: Sitting, line: Line) -> None:
    game = sitting.game
    if moves := list(islice(iter(game.undo, None), sitting.take_count(line))):
        sitting.moved(game.position.effect(moves[-1]))
    else:
        sitting.note("nothing_to_undo")


def _redo(sitting: Sitting, line: Line) -> None:
    if list(islice(iter(sitting.game.redo, None), sitting.take_count(line))):
        sitting.moved(sitting.game._last_effect)
    else:
        sitting.note("nothing_to_redo")


def _restart(sitting: Sitting, line: Line) -> None:
    sitting.table_is_due = True
    if sitting.game.move_count:
        sitting.game._go_to(0)
        sitting.moved()
        sitting.note("restarted")


def _auto(sitting: Sitting, line: Line) -> None:
    switch = line.take_word(SWITCH, sitting.lang)
    if switch is not None:
        sitting.note(f"auto_{switch}")
        sitting.remember(auto=switch == "on")
    if switch != "off" and not sitting.send_home() and switch is None:
        sitting.note("already_won" if sitting.game.position.is_won else "nothing_is_safe")


def _stats(sitting: Sitting, line: Line) -> None:
    with sitting.warning_of_files():
        sitting.notes.append(describe_statistics(sitting.lang, sitting.console.size.columns))


ACTIONS: Actions = {
    **SHARED_ACTIONS,
    "undo": _undo,
    "redo": _redo,
    "restart": _restart,
    "auto": _auto,
    "hint": assistance.hint,
    "fair": lambda sitting, line: assistance.hint(sitting, line, fair=True),
    "go": assistance.go,
    "solution": assistance.solution,
    "finish": assistance.finish,
    "check": assistance.check,
    "indicator": assistance.indicator,
    "why": assistance.why,
    "review": assistance.review,
    "rewind": assistance.rewind,
    "position": assistance.position,
    "new": switching.new,
    "resign": switching.resign,
    "resume": switching.resume,
    "save": switching.save,
    "load": switching.load,
    "score": lambda sitting, line: sitting.note("scoring"),
    "stats": _stats,
    "help": lambda sitting, line: sitting.note("help"),
}
