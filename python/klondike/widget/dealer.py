"""Does what the player asks for, and says what came of it."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from klondike._native import Move, Position, View
from klondike.analysis import Explanation, explain, outcomes
from klondike.arguments import MAX_U64
from klondike.cards import DRAW, Pile
from klondike.errors import KlondikeError, Refusal
from klondike.game import Game
from klondike.messages import Phrase
from klondike.rules import Rules
from klondike.search import Verdict
from klondike.shorthand import card_move
from klondike.widget.study import Study

# Seconds for the solver when the player asked it something, and when the player did not. A kernel
# has no Stop button for this.
_PATIENCE = 15.0
_GLANCE = 1.0
# The requests that may search, with what the browser says meanwhile.
SLOW = dict.fromkeys(("hint", "fair", "finish", "rewind", "why"), "widget_thinking")
SLOW |= {"deal": "widget_dealing", "review": "widget_judging"}


class Note(NamedTuple):
    """The line under the table. `offers` are buttons; `plan` is pointed at; `refused` is shaken."""

    describe: Callable[[str], str]
    tone: str = "plain"
    offers: tuple[str, ...] = ()
    plan: tuple[Move, ...] = ()
    refused: str | None = None


class Why(NamedTuple):
    """The reason for a loss, and what the player knew of its position."""

    title: Phrase
    explanation: Explanation
    view: View


def say(key: str, tone: str = "plain", offers: tuple[str, ...] = (), **details: object) -> Note:
    return Note(Phrase(key, details).describe, tone, offers)


_NO_MORE_CARDS = say("widget_no_more_cards", "bad", ("new", "review"))


class Dealer:
    """A cell may move in `game` at any time. So a question is put to a copy of it, and the answer
    (`note`, `why` or `study`) is dropped once the game has left the position that it is about."""

    def __init__(self, game: Game) -> None:
        self.game, self.games = game, [game]
        self.autoplay = False
        self.note: Note | None = None
        self.why: Why | None = None
        self.study: Study | None = None
        self._about = game.position
        # What `look_over` found, and in which position.
        self.remark = say("widget_welcome", "quiet")
        self.verdicts: dict[Move, Verdict] = {}
        self._looked_at: Position | None = None

    def answer(self, action: str, **details: Any) -> None:
        asked = self.game.copy()
        self._drop_if_stale(asked)
        hinted = self.note.plan if self.note else ()
        self.note = self.why = None
        try:
            self.note = self._act(action, asked, hinted, details)
        except KlondikeError as error:
            refusal = Phrase("widget_refused", {"cause": error})
            self.note = Note(refusal.describe, "bad", refused=details.get("card"))
        except BaseException:
            self.note = say("widget_stopped", "bad")
            raise

    def _act(
        self, action: str, asked: Game, hinted: tuple[Move, ...], details: dict[str, Any]
    ) -> Note | None:
        study = self.study
        match action:
            case "move":
                self._play(asked, [_move_of((study.table if study else asked).view, **details)])
            case "draw" | "follow":
                self._play(asked, [DRAW] if action == "draw" else hinted)
            case "go" if study:
                study.go(details["step"])
            case "main_line" if study:
                study.go(study.at)
            case "back" | "undo" if study:
                study.back()
            case "next" | "redo" if study and not study.advice:
                study.go(study.at + 1)
            case "next" | "redo" | "better" if study:
                study.try_out(study.better)
            case "hint" | "fair" if not study and not asked.position.is_won:
                return _hint(asked, fair=action == "fair")
            case "why":
                return self._why(asked)
            case "review" if asked.move_count:
                self.study = Study(asked, _PATIENCE)
            case "review" | "keys":
                return say(f"widget_{action}")
            case "leave" | "new":
                self.study = None
            case "undo" | "redo" | "restart" | "finish" | "rewind" | "deal" | "resume":
                note = self._change(action, details)
                self.study, self._about = None, self.game.position
                return note
        return None

    def _play(self, asked: Game, moves: Sequence[Move]) -> None:
        if self.study:
            self.study.try_out(moves)
            return
        with self.game.lock:
            if not moves or self.game.position != asked.position:
                return
            self.game.play(moves)
            # A card that was just brought down would go straight back.
            if self.autoplay and not moves[-1].source.is_foundation:
                self.game.send_home()

    def _change(self, action: str, details: dict[str, Any]) -> Note | None:
        game = self.game
        match action:
            case "undo" if not game.undo():
                return say("nothing_to_undo")
            case "redo" if not game.redo():
                return say("nothing_to_redo")
            case "restart":
                game.go_to(0)
            case "finish":
                return _finish(game)
            case "rewind" if not game.position.is_won:
                rewind = game.rewind(_PATIENCE)
                if rewind.verdict == Verdict.UNWINNABLE:
                    return Note(rewind.describe, "bad", ("new", "why"))
                return Note(rewind.describe, "good" if rewind.undone else "plain")
            case "deal":
                self.game = _game_for(details["order"])
                self.games.append(self.game)
                return say("widget_dealt", "quiet")
            case "resume":
                self.game = self.games[details["index"]]
        return None

    def _why(self, game: Game) -> Note | None:
        """If the game as it stands has no short reason, the move that lost it may have one."""
        if (explanation := explain(game.position, _PATIENCE)) is None:
            return _verdict_note(game, game.verdict(0))
        title, view = Phrase("widget_why_title"), game.view
        is_earlier = self.study is not None or not explanation.cards
        if is_earlier and (review := game.review(_PATIENCE)).explanation and review.number:
            title = Phrase("widget_why_earlier", {"number": review.number})
            explanation, view = review.explanation, game.view_at(review.number)
        self.why = Why(title, explanation, view)
        return None

    def _drop_if_stale(self, game: Game) -> None:
        if game.position != self._about:
            self._about = game.position
            self.note = self.why = self.study = None

    def catch_up(self) -> Game:
        """A copy of the game to show, with all that no longer holds of it dropped."""
        game = self.game.copy()
        self._drop_if_stale(game)
        table = self.study.table if self.study else game
        if table.position != self._looked_at:
            self.remark, self.verdicts = _last_move(table), {}
        return table

    def look_over(self, table: Game, show_outcomes: bool) -> None:
        """Find out how `table` stands, unasked. Only `show_outcomes` lets it peek."""
        if not show_outcomes:
            self.verdicts = {}
        elif not self.verdicts:
            self.verdicts = outcomes(table.position, _GLANCE)
        self._looked_at = table.position
        if not self.study:
            self.remark = _remark(table, set(self.verdicts.values()) == {Verdict.UNWINNABLE})


def _move_of(view: View, card: str, target: int | None = None) -> Move:
    return card_move(view, card, None if target is None else min(Pile(target), Pile.FOUNDATIONS))


def _hint(game: Game, fair: bool) -> Note | None:
    # A fair hint, and one for cards, have budgets of their own.
    if found := game.hint(fair, None if fair or game.goal == "cards" else _PATIENCE):
        hint = found.discreet()
        return Note(hint.describe, "good", ("follow",), hint.plan)
    if fair:
        return say("widget_no_fair_hint", offers=("hint",))
    return _NO_MORE_CARDS if game.goal == "cards" else _verdict_note(game, game.verdict(0))


def _finish(game: Game) -> Note | None:
    if game.prospect(_PATIENCE) == "finishable" or any(game.position.face_down):
        # While a face-down card matters, this refuses and says so.
        game.finish()
    elif game.goal == "win" and not game.position.is_won:
        return _verdict_note(game, game.verdict(0))
    return None


def _verdict_note(game: Game, verdict: Verdict) -> Note:
    said = {"verdict": Phrase(verdict), "rules": game.start.rules}
    if verdict != Verdict.UNWINNABLE:
        return say("widget_verdict", "plain", (), **said)
    return say("widget_verdict", "bad", ("rewind" if game.move_count else "new", "why"), **said)


def _remark(game: Game, is_lost: bool) -> Note:
    match game.prospect(_GLANCE), game.goal:
        case "won", _:
            key, offers = f"widget_won_{game.scoring}", ("new", "review")
            return say(key, "good", offers, count=game.move_count, score=game.score)
        case "stuck", "cards":
            return _NO_MORE_CARDS
        case "stuck", _:
            return say("widget_stuck", "bad", ("rewind", "review", "new"))
        case "finishable", goal:
            return say(f"widget_can_finish_{goal}", "good", ("finish",))
        case _, "win" if is_lost:
            return _verdict_note(game, Verdict.UNWINNABLE)
    return _last_move(game)


def _last_move(game: Game) -> Note:
    if game.last_effect is None:
        return say("widget_welcome", "quiet")
    return say("widget_last_move", "quiet", effect=game.last_effect)


def _game_for(order: Mapping[str, str]) -> Game:
    """The game that the New game form asks for. The form holds every choice as text."""
    typed = order.get("number", "").strip().removeprefix("#")
    if typed and not (re.fullmatch(r"[0-9]{1,20}", typed) and int(typed) <= MAX_U64):
        raise Refusal(Phrase("widget_bad_number", {"text": typed[:30], "most": MAX_U64}))
    redeals = int(order["redeals"]) if order.get("redeals") else None
    rules = Rules(int(order["draw"]), redeals, "no_return" not in order)
    number = int(typed) if typed else None
    return Game.new(number, kind=order["kind"], scoring=order["scoring"], rules=rules)
