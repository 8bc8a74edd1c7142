"""Does what the player asks for, and says what came of it."""

from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any, NamedTuple

from klondike._native import Move, Position
from klondike.analysis import explain
from klondike.cards import DRAW, Pile
from klondike.errors import KlondikeError
from klondike.game import Game, Hint, coach
from klondike.messages import Phrase
from klondike.search import Verdict
from klondike.shorthand import card_move
from klondike.widget.menu import game_for
from klondike.widget.reports import ReviewReport, WhyReport

# Seconds for the solver when the player asked it something. A kernel has no Stop button for this.
_PATIENCE = 15.0


class Note(NamedTuple):
    """The line under the table. `offers` are buttons; `plan` is pointed at; `refused` is shaken."""

    describe: Callable[[str], str]
    tone: str = "plain"
    offers: tuple[str, ...] = ()
    plan: tuple[Move, ...] = ()
    refused: str | None = None


def _say(key: str, tone: str = "plain", offers: tuple[str, ...] = (), **details: object) -> Note:
    return Note(Phrase(key, details).describe, tone, offers)


_NO_MORE_CARDS = _say("widget_no_more_cards", "bad", ("new", "review"))


def _discreet_plan(game: Game, hint: Hint) -> tuple[Move, ...]:
    """A hint's words stop at the draws that reach an unseen card, and so must "Play it"."""
    draws = tuple(move for move in hint.plan if move == DRAW)
    reached = reduce(Position.play, draws, game.position).waste[-1:]
    return hint.plan if set(reached) <= {*game.view.stock, *game.view.waste} else draws


class Dealer:
    """`show` is called before and during long work, when there is a note of it to show."""

    def __init__(self, game: Game, show: Callable[[], None]) -> None:
        self.game, self._show = game, show
        self.note: Note | None = None
        self.report: ReviewReport | WhyReport | None = None
        self.autoplay = False
        self._plan: tuple[Move, ...] = ()

    def forget(self) -> None:
        """Drop what was said: the game has changed."""
        self.note = self.report = None

    def answer(self, request: Mapping[str, Any]) -> None:
        details = dict(request)
        action = details.pop("action")
        self._plan = self.note.plan if self.note else ()
        self.note = None
        if action != "moment":
            self.report = None
        try:
            self.note = _ACTIONS[action](self, **details)
        except KlondikeError as error:
            refusal = _say("widget_refused", "bad", cause=error)
            self.note = refusal._replace(refused=details.get("card"))
        except BaseException:
            self.note = _say("widget_stopped", "bad")
            raise

    def remark(self, is_lost: bool) -> Note:
        """How the game stands, for when the player has asked nothing."""
        game = self.game
        if game.position.is_won:
            key, offers = f"widget_won_{game.scoring}", ("new", "review")
            return _say(key, "good", offers, count=game.move_count, score=game.score)
        for_cards = coach.goal(game) == "cards"
        if coach.is_stuck(game):
            if for_cards:
                return _NO_MORE_CARDS
            return _say("widget_stuck", "bad", ("rewind", "review", "new"))
        if coach.can_finish(game):
            return _say(f"widget_can_finish_{coach.goal(game)}", "good", ("finish",))
        if is_lost and not for_cards:
            return self._verdict_note(Verdict.UNWINNABLE)
        if (effect := game._last_effect) is None:
            return _say("widget_welcome", "quiet")
        return _say("widget_last_move", "quiet", effect=effect)

    def _think(self, key: str = "widget_thinking", **details: object) -> None:
        self.note = _say(key, "busy", (), **details)
        self._show()

    def _verdict_note(self, verdict: Verdict) -> Note:
        if verdict != Verdict.UNWINNABLE:
            return _say(verdict)
        return _say(verdict, "bad", ("rewind" if self.game.move_count else "new", "why"))

    def _play(self, *moves: Move) -> None:
        for move in moves:
            self.game.play(move)
        # A card that was just brought down would go straight back.
        if self.autoplay and moves and not moves[-1].source.is_foundation:
            coach.send_home(self.game)

    def _move(self, card: str, target: int | None = None) -> None:
        pile = None if target is None else min(Pile(target), Pile.FOUNDATIONS)
        self._play(card_move(self.game.view, card, pile))

    def _undo(self) -> Note | None:
        return None if self.game.undo() else _say("nothing_to_undo")

    def _redo(self) -> Note | None:
        return None if self.game.redo() else _say("nothing_to_redo")

    def _restart(self) -> None:
        self.game._go_to(0)

    def _deal(self, order: Mapping[str, str]) -> None:
        self._think("widget_dealing")
        self.game._become(game_for(order))

    def _hint(self, fair: bool = False) -> Note | None:
        if self.game.position.is_won:
            return None
        self._think()
        if hint := coach.hint(self.game, fair, _PATIENCE):
            return Note(hint._discreet, "good", ("follow",), _discreet_plan(self.game, hint))
        if fair:
            return _say("widget_no_fair_hint", offers=("hint",))
        if coach.goal(self.game) == "cards":
            return _NO_MORE_CARDS
        return self._verdict_note(self.game.verdict(0))

    def _finish(self) -> Note | None:
        game = self.game
        self._think()
        if coach.finish(game, _PATIENCE) or game.position.is_won or coach.goal(game) == "cards":
            return None
        return self._verdict_note(game.verdict(0))

    def _rewind(self) -> Note | None:
        if self.game.position.is_won:
            return None
        self._think()
        rewind = self.game.rewind(_PATIENCE)
        if rewind.verdict == Verdict.UNWINNABLE:
            return Note(rewind.describe, "bad", ("new", "why"))
        return Note(rewind.describe, "good" if rewind.undone else "plain")

    def _review(self) -> Note | None:
        if not self.game.move_count:
            return _say("widget_no_review")
        self._think()
        goal = coach.goal(self.game)
        review = self.game.review(_PATIENCE) if goal == "win" else None
        losing = review.number if review else None
        self.report = report = ReviewReport(self.game, review, shown=losing)
        report.analysis = self.game.analyze(_PATIENCE, goal=goal, progress=self._count_moves)
        if report.shown is None and report.analysis.moments:
            report.shown = report.analysis.moments[0].number
        return None

    def _count_moves(self, done: int, total: int) -> None:
        if done % max(total // 10, 1) == 0:
            self._think("widget_judging", done=done, total=total)

    def _moment(self, number: int) -> None:
        if isinstance(self.report, ReviewReport):
            self.report.shown = number

    def _why(self) -> Note | None:
        self._think()
        game = self.game
        if (explanation := explain(game.position, _PATIENCE)) is None:
            return self._verdict_note(game.verdict(0))
        self.report = WhyReport(game, explanation, game.move_count)
        if not explanation.cards and (review := game.review(_PATIENCE)).explanation:
            self.report = WhyReport(game, review.explanation, review.number or 0)
        return None


_ACTIONS: dict[str, Callable[..., Note | None]] = {
    "move": Dealer._move,
    "draw": lambda dealer: dealer._play(DRAW),
    "follow": lambda dealer: dealer._play(*dealer._plan),
    "undo": Dealer._undo,
    "redo": Dealer._redo,
    "restart": Dealer._restart,
    "deal": Dealer._deal,
    "hint": Dealer._hint,
    "fair": lambda dealer: dealer._hint(fair=True),
    "finish": Dealer._finish,
    "rewind": Dealer._rewind,
    "review": Dealer._review,
    "moment": Dealer._moment,
    "why": Dealer._why,
    "keys": lambda dealer: _say("widget_keys"),
    # These are the browser's to do. They only end what was being said.
    "new": lambda dealer: None,
    "close": lambda dealer: None,
}
