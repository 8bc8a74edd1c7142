"""The commands that ask the solver. A game in which one has answered counts as helped."""

import contextlib

from klondike.analysis import explain_loss
from klondike.arguments import MAX_DRAW, Deadline
from klondike.game import Hint, coach
from klondike.game.coach import PATIENCE
from klondike.repl.line import Line
from klondike.repl.sitting import Sitting
from klondike.repl.table import card_hinted
from klondike.repl.vocabulary import COMMANDS
from klondike.search import Verdict


def _ask(sitting: Sitting) -> contextlib.AbstractContextManager[None]:
    """The solver is about to help with a game that is not over."""
    if sitting.game.position.is_won:
        raise sitting.refusal("already_won")
    sitting.autosave.note_help()
    return sitting.thinking()


def check(sitting: Sitting, line: Line) -> None:
    with _ask(sitting):
        _note_verdict(sitting, sitting.game.verdict(PATIENCE))


def _note_verdict(sitting: Sitting, verdict: Verdict) -> None:
    words = [sitting.word(verdict)]
    if verdict == Verdict.UNWINNABLE and sitting.game.move_count:
        words.append(sitting.word("offer_rewind"))
    sitting.notes.append(" ".join(words))


def _find_hint(sitting: Sitting) -> Hint | None:
    """A hint of the kind last asked for, or a note of why there is none."""
    game, fair = sitting.game, sitting.prefers_fair
    with _ask(sitting):
        hint = coach.hint(game, fair)
    if hint is not None:
        return hint
    if coach.goal(game) == "cards":
        sitting.note("no_more_cards")
    elif fair:
        sitting.note("no_fair_hint")
    else:
        _note_verdict(sitting, game.verdict(0))
    return None


def hint(sitting: Sitting, line: Line, fair: bool = False) -> None:
    if any(COMMANDS.meaning(text, sitting.lang) in ("fair", "hint") for text in line.peek()):
        fair |= COMMANDS.meaning(line.take(), sitting.lang) == "fair"
    sitting.prefers_fair = fair
    if found := _find_hint(sitting):
        sitting.marked = card_hinted(sitting.game.view, found.plan)
        sitting.notes.append(found.describe(sitting.lang))
        sitting.note("hint_keys", moves=found.plan)


def go(sitting: Sitting, line: Line) -> None:
    if (number := line.take_number(MAX_DRAW)) is not None:
        raise sitting.refusal(
            "stray_number", command=COMMANDS.name("go", sitting.lang), number=number
        )
    if found := _find_hint(sitting):
        sitting.play(*found.plan)
        sitting.note("played_fair" if found.fair else "played_peeking", moves=found.plan)


def solution(sitting: Sitting, line: Line) -> None:
    with _ask(sitting):
        moves = sitting.game.solution(PATIENCE)
    if moves:
        sitting.note("solution", count=len(moves), moves=moves)
    else:
        _note_verdict(sitting, sitting.game.verdict(0))


def finish(sitting: Sitting, line: Line) -> None:
    game = sitting.game
    with sitting.thinking():
        has_finished = coach.finish(game)
    if has_finished:
        sitting.moved()
    elif coach.goal(game) == "cards" and not game.position.is_won:
        sitting.note("no_more_cards")
    else:
        with _ask(sitting):
            _note_verdict(sitting, game.verdict(0))


def indicator(sitting: Sitting, line: Line) -> None:
    is_on = not sitting.settings.indicator
    sitting.table_is_due = True
    sitting.note("indicator_on" if is_on else "indicator_off")
    sitting.remember(indicator=is_on)


def why(sitting: Sitting, line: Line) -> None:
    with _ask(sitting):
        verdict = sitting.game.verdict(PATIENCE)
        if verdict != Verdict.UNWINNABLE:
            _note_verdict(sitting, verdict)
            return
        explanation = explain_loss(sitting.game.position, PATIENCE)
    sitting.marked, sitting.revealed = explanation.cards, explanation.cards + explanation.needed
    sitting.table_is_due |= bool(explanation.cards)
    sitting.note("why_lost" if explanation.cards else "unwinnable")
    sitting.notes.append(explanation.describe(sitting.lang))


def review(sitting: Sitting, line: Line) -> None:
    game, progress = sitting.game, [0, sitting.game.move_count]

    def judged(done: int, total: int) -> None:
        progress[:] = done, total

    if not game.position.is_won:
        sitting.autosave.note_help()
    deadline = Deadline(PATIENCE)
    with sitting.console.waiting(
        lambda seconds: sitting.word("reviewing", done=progress[0], total=progress[1])
    ):
        analysis = game.analyze(deadline.left(0.5), goal=coach.goal(game), progress=judged)
        sitting.notes.append(analysis.describe(sitting.lang))
        if coach.goal(game) == "win" and not game.position.is_won:
            # With hindsight: how the game stands, and what would have kept the win.
            sitting.notes.append(game.review(deadline.left()).describe(sitting.lang))


def rewind(sitting: Sitting, line: Line) -> None:
    with _ask(sitting):
        done = sitting.game.rewind(PATIENCE)
    if done.undone:
        sitting.moved(done.move and sitting.game.position.effect(done.move))
    sitting.notes.append(done.describe(sitting.lang))


def position(sitting: Sitting, line: Line) -> None:
    if "??" in str(sitting.game.view):
        sitting.autosave.note_help()
    sitting.report()
    # Not as a note, which would be wrapped.
    sitting.console.write(str(sitting.game.position))
