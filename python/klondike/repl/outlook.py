"""What is left to play, for a player who has drawn through the whole stock without a move."""

from collections import deque
from collections.abc import Iterator

from klondike._native import Move, Position
from klondike.cards import DRAW, Effect, Pile
from klondike.messages import word

_MOST_TABLES = 1500
_MOST_NAMED = 4

# Moves in a row, by what each does.
_Way = tuple[Effect, ...]


def describe_outlook(position: Position, lang: str) -> str:
    """Name the cards that can be played, or else the quickest way to make one playable.

    Every way ends as soon as it turns up a card, so no hidden card has a say in it.
    """
    if ways := sorted(_plays(position, home=True), key=len):
        cards = list(dict.fromkeys(way[-1].cards[0] for way in ways))[:_MOST_NAMED]
        return word("outlook_cards", lang, cards=cards, card=cards[0], moves=_moves(ways[0]))
    if way := _roundabout_way(position):
        steps = [word("action_card", lang, effect=each) for each in way if each.move != DRAW]
        return word(
            "outlook_way", lang, steps=word("outlook_then", lang).join(steps), moves=_moves(way)
        )
    return word("outlook_unclear", lang)


def _moves(way: _Way) -> list[Move]:
    return [effect.move for effect in way]


def _plays(position: Position, home: bool = False) -> Iterator[_Way]:
    """Each move that turns up a card or goes `home`, then each play that drawing leads to."""
    for effect in map(position.effect, position.legal_moves):
        goes_home = effect.move.target.is_foundation and effect.move.source != Pile.WASTE
        if effect.turned_up is not None or (home and goes_home):
            yield (effect,)
    draws: _Way = ()
    seen = set()
    while position.waste not in seen:
        seen.add(position.waste)
        for move in position.legal_moves:
            if move.source == Pile.WASTE:
                yield (*draws, position.effect(move))
        if DRAW not in position.legal_moves:
            return
        draws, position = (*draws, position.effect(DRAW)), position.play(DRAW)


def _roundabout_way(start: Position) -> _Way | None:
    """The fewest moves among columns and foundations that lead to a play, and that play."""
    queue: deque[tuple[Position, _Way]] = deque([(start, ())])
    seen = {start}
    while queue:
        position, way = queue.popleft()
        if play := next(_plays(position), None):
            return way + play
        for move in position.legal_moves if len(seen) < _MOST_TABLES else ():
            if move != DRAW and (after := position.play(move)) not in seen:
                seen.add(after)
                queue.append((after, (*way, position.effect(move))))
    return None
