"""The former names, until the command line has switched to `klondike.saves`."""

# mypy: ignore-errors
from klondike import game, saves

FORMAT = saves.FORMAT
game.Game._from_save = game.Game.from_save


def parse_any_save(content, path):
    return game._foreign_save(content, path) or saves.parse_save(content, path)
