"""The former names, until the prompt and the widget have switched to the public `Game`."""

# mypy: ignore-errors
from dataclasses import replace

from klondike.advice import Advice
from klondike.game import Game, Hint, Review

PATIENCE, GLANCE = 60.0, 1.0
title, send_home = Game.title, Game.send_home
Game._watch, Game._go_to, Game._view_at = Game.watch, Game.go_to, Game.view_at
Game._last_effect = Game.last_effect
Game._become = lambda game, other: (
    vars(game).update(vars(other), _watchers=game._watchers),
    game._replace(game._history, game._history.at(0)),
)
Hint._discreet = lambda hint, lang: hint.discreet().describe(lang)
Hint._view = Advice._view = property(lambda value: value.view)
Review._alternatives = Review.alternatives
Review._is_won = property(lambda review: review.is_won)


def goal(game):
    return game.goal


def score(game, lang):
    return game.status(lang)[0]


def progress(game, lang):
    return game.status(lang)[1:]


def hint(game, fair, timeout=PATIENCE):
    found = game.hint(fair, None if fair else timeout)
    return found and replace(found, plan=found.next_play)


def is_stuck(game, timeout=GLANCE):
    return game.prospect(timeout) == "stuck"


def can_finish(game, timeout=GLANCE):
    return game.prospect(timeout) == "finishable"


def finish(game, timeout=PATIENCE):
    return bool(game.finish())
