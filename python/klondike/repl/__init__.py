"""The game at a prompt: in a terminal, through a pipe or in a notebook."""

from klondike.game import Game
from klondike.repl.screen import Screen
from klondike.repl.sitting import Sitting
from klondike.values import PositionLike

__all__ = ["play"]


def play(
    game: PositionLike | None = None, *, lang: str | None = None, ascii_only: bool = False
) -> Game:
    """Play at a prompt until `quit` or the end of input, and return the game as it was left.

    Without a `game` or a position, it offers to resume an unfinished game, or deals a new one.
    `lang` is "en" or "es": by default the one last chosen at the prompt, or else the locale's.

    >>> import io, unittest.mock
    >>> with unittest.mock.patch("sys.stdin", io.StringIO("d wf")):
    ...     game = klondike.play("-/-/-/-/-/-/- KC - QCKDKHKS 1")
    <BLANKLINE>
    ...You won in 2 moves, with a score of 10!...
    >>> game.position.is_won
    True
    """
    if not isinstance(game, Game | None):
        game = Game(game)
    sitting = Sitting(Screen(ascii_only), lang, game)
    sitting.run()
    return sitting.game
