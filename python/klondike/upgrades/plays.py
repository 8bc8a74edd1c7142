"""Gymnasium environments that the second release pickled."""

from typing import Any

from klondike import _native


class _FormerEpisodes:
    """The native games, which were pickled as a class of their own."""

    is_vegas: bool

    def __new__(cls, count: int, is_vegas: bool, reveal: bool) -> "_FormerEpisodes":
        episodes = super().__new__(cls)
        episodes.is_vegas = is_vegas
        return episodes

    def __setstate__(self, games: list[Any]) -> None:
        self.games = games


# A pickle names its environment first, and importing that imports this module.
vars(_native)["Episodes"] = _FormerEpisodes


def tables_state(state: dict[str, Any]) -> dict[str, Any]:
    """The attributes of `klondike.env.Tables`. It had only single moves, and numbered deals."""
    state = dict(state)
    if episodes := state.pop("_episodes", None):
        state |= {
            "_games": episodes.games,
            "_by": "move",
            "_reward": "vegas" if episodes.is_vegas else "win",
            "is_numbered": state["_numbers"] >= 0,
        }
    return state
