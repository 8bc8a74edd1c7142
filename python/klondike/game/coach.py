"""What the prompt and the widget do for a player. In Vegas that is for cards, not the win."""

from dataclasses import replace

from klondike import _native
from klondike.cards import UNSEEN, Card
from klondike.errors import IllegalMove
from klondike.game.game import Game
from klondike.game.hints import Hint
from klondike.game.lines import count_draws
from klondike.messages import Phrase, word
from klondike.search import Verdict

# Seconds for the solver when the player asked it something, and when the player did not.
PATIENCE = 60.0
GLANCE = 1.0


def goal(game: Game) -> str:
    return "cards" if game.scoring == "vegas" else "win"


def title(game: Game, lang: str) -> str:
    """The deal, and the rules that the table does not show."""
    deal = word(f"kind_{game.kind or 'custom'}", lang)
    if game.number is not None:
        deal += f" #{game.number}"
    key = "game_title" if game.start.rules.foundation_return else "game_title_no_return"
    return word(key, lang, deal=deal, draw=game.start.draw)


def score(game: Game, lang: str) -> str:
    return word(f"score_{game.scoring}", lang, score=game.score)


def progress(game: Game, lang: str) -> list[str]:
    """The moves made, and the redeals left."""
    redeals = game.position.redeals
    limit = "redeals_unlimited" if redeals is None else "redeals" if redeals else "redeals_none"
    return [word("moves", lang, count=game.move_count), word(limit, lang, count=redeals)]


def hint(game: Game, fair: bool, timeout: float | None = PATIENCE) -> Hint | None:
    """Its plan holds only what its words describe: any draws, and one play."""
    found = game.hint(fair, None if fair else timeout, goal=goal(game))
    return found and replace(found, plan=found.plan[: count_draws(found.plan) + 1])


def send_home(game: Game) -> list[Card]:
    """Play, one after another, the cards that are safe on their foundations."""
    cards: list[Card] = []
    for move in _native.safe_moves(game.position):
        cards += game.position.effect(move).cards
        game.play(move)
    return cards


def is_stuck(game: Game, timeout: float | None = GLANCE) -> bool:
    """Whether the cards in sight prove that no move brings the goal any nearer."""
    if goal(game) == "win":
        return game.is_stuck
    if game.position.is_won or UNSEEN in game.view.stock or not game._is_played_out:
        return False
    best = game._cashing.best(game.position, timeout)
    return best.proven and not best.moves


def can_finish(game: Game, timeout: float | None = GLANCE) -> bool:
    """Whether `finish` is known to have moves to play, for this game's goal."""
    if game.position.is_won:
        return False
    if goal(game) == "win":
        return not any(game.position.face_down) and game.verdict(timeout) == Verdict.WINNABLE
    if not game._is_played_out:
        return False
    best = game._cashing.best(game.position, timeout)
    return best.proven and bool(best.moves)


def finish(game: Game, timeout: float | None = PATIENCE) -> bool:
    """Play the game out, if it `can_finish`. `IllegalMove` while a face-down card may matter."""
    if can_finish(game, timeout):
        game.finish(goal=goal(game))
        return True
    if any(game.position.face_down) and not (goal(game) == "cards" and game._is_played_out):
        raise IllegalMove(Phrase("finish_face_down"))
    return False
