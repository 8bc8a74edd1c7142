"""Other programs' deals, positions and moves.

A file goes up through `text` (bytes to lines), `blocks` (lines to deals and titles, with the help
of `wrapping`, `tables`, `json_deals` and `layouts`) and `scope` (the rules of each deal, from
`statements`) to `reading`. The saves of KPat and PySolFC go through `foreign_saves` instead.
"""

from klondike.formats.foreign_saves import program_of
from klondike.formats.moves import read_moves, write_moves
from klondike.formats.reading import read, read_each, read_game
from klondike.formats.writing import FORMATS, write

__all__ = [
    "FORMATS",
    "program_of",
    "read",
    "read_each",
    "read_game",
    "read_moves",
    "write",
    "write_moves",
]
