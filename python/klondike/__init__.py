"""Klondike solitaire: a very fast solver whose verdicts are proofs, and a game to play.

The public API is listed in `__init__.pyi`, and each name loads on first use. The submodules are
private, but for `klondike.env`.
"""

import lazy_loader as _lazy_loader

from klondike import wiring as _wiring

__getattr__, __dir__, __all__ = _lazy_loader.attach_stub(__name__, __file__)
_wiring.connect()
