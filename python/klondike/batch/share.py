"""The winnable share of a sample, with its interval."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from klondike.arguments import check_integer
from klondike.messages import Phrase, word
from klondike.values import plain_fields, public

# The standard normal quantile for a two-sided 95% interval.
Z_95 = 1.959963984540054


def _wilson_floor(count: int, total: int) -> float:
    """The lower end of the Wilson score interval for `count` successes in `total` trials."""
    if count == 0:
        return 0.0
    spread = Z_95 * math.sqrt(count * (total - count) / total + Z_95**2 / 4)
    return (count + Z_95**2 / 2 - spread) / (total + Z_95**2)


@public
@dataclass(frozen=True, slots=True)
class Share:
    """How many positions got each verdict, and what that says about the share that can be won.

    >>> share = klondike.Share(winnable=815, unwinnable=180, unknown=5)
    >>> print(share)
    81.50% to 82.00% winnable (95% interval 78.97% to 84.26%)
    >>> share.total, share.estimate
    (1000, 0.8175)
    """

    winnable: int
    unwinnable: int
    unknown: int

    def __post_init__(self) -> None:
        for name in ("winnable", "unwinnable", "unknown"):
            object.__setattr__(self, name, check_integer(name, getattr(self, name), 0, 2**64))

    @property
    def total(self) -> int:
        """The number of positions."""
        return self.winnable + self.unwinnable + self.unknown

    @property
    def estimate(self) -> float:
        """The share from 0 to 1, with each unknown as half a win. NaN if there is no position."""
        return (self.winnable + self.unknown / 2) / self.total if self.total else math.nan

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval: unknowns are losses at its low end, and wins at its high end."""
        low = _wilson_floor(self.winnable, self.total)
        return low, 1 - _wilson_floor(self.unwinnable, self.total)

    def to_dict(self) -> dict[str, Any]:
        """The counts and the interval, as plain JSON data."""
        return plain_fields(self, "interval")

    def describe(self, lang: str = "en") -> str:
        """The share and its interval, in "en" or "es". `str()` gives English."""
        if not self.total:
            return word("share_none", lang)
        least, most = self.winnable / self.total, (self.winnable + self.unknown) / self.total
        low, high = self.interval
        key = "share_range" if self.unknown else "share_exact"
        return word(key, lang, least=least, most=most, low=low, high=high)

    def __str__(self) -> str:
        return self.describe()


def share_of(verdicts: Iterable[str]) -> Share:
    counts = Counter(verdicts)
    return Share(counts["winnable"], counts["unwinnable"], counts["unknown"])


def counts_of(share: Share) -> Phrase:
    counts = {"won": share.winnable, "lost": share.unwinnable, "unknown": share.unknown}
    return Phrase("share_counts", counts)
