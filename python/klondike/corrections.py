"""From the advice's own estimates to figures that are true of the kind of deal being played.

The advice takes every arrangement of the unseen cards to be equally likely, which holds only for a
plain shuffle. `benchmarks/corrections.py` fits what the difference comes to, from whole games.
"""

import functools
import json
import math
from collections.abc import Sequence
from pathlib import Path

from klondike.rules import Rules, vegas_redeals

FILE = Path(__file__).with_suffix(".json")
# In a new deal: the face-down cards and the stock.
_MOST_UNSEEN = 45


@functools.cache
def fits() -> dict[str, dict[str, list[float]]]:
    """For each `setting`, the weights of the `terms` for its "chance" and for its "cards"."""
    return dict(json.loads(FILE.read_text("utf-8")))


def setting(kind: str, rules: Rules) -> str:
    """The name of the fit to use. Other rules borrow that of the nearest of these four."""
    is_vegas = rules.redeals is not None and rules.redeals <= vegas_redeals(rules.draw)
    return f"{kind}, draw {1 if rules.draw == 1 else 3}, {'Vegas' if is_vegas else 'unlimited'}"


def log_odds(share: float) -> float:
    return math.log(share / (1 - share))


def terms(share: float, unseen: int) -> tuple[float, ...]:
    """A shift and a stretch of the log-odds, each for the start of a game and for its end."""
    early, odds = unseen / _MOST_UNSEEN, log_odds(share)
    return early, 1 - early, early * odds, (1 - early) * odds


def _corrected(share: float, unseen: int, weights: Sequence[float] | None) -> float:
    if weights is None or not 0 < share < 1:
        return share
    change = sum(w * term for w, term in zip(weights, terms(share, unseen), strict=True))
    return 1 / (1 + math.exp(-log_odds(share) - change))


def corrected(
    name: str, chance: float, cards: float, home: int, unseen: int
) -> tuple[float, float]:
    """The chance of winning and the expected cards, in the setting `name`, with so many cards
    `home` and `unseen`. What is certain stays as it is."""
    if name not in fits() or not 0 < chance < 1:
        return chance, cards
    fit, left = fits()[name], 52 - home
    chance = _corrected(chance, unseen, fit.get("chance"))
    # With unlimited redeals a lost game brings few cards, so they follow the chance.
    share = _corrected((cards - home) / left, unseen, fit.get("cards") or fit.get("chance"))
    return chance, home + left * max(share, chance)
