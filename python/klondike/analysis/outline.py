"""Puts a reason's claims in the order in which a player checks them.

`rust/core/src/explain/mod.rs` says what each claim means.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple, TypeAlias

from klondike._native import Position
from klondike.cards import Card

Cards: TypeAlias = tuple[Card, ...]


class Place(NamedTuple):
    """Where a wanted card is, and the stuck card, if any, that it is kept there `by`."""

    kind: str
    cards: Cards
    by: Cards


class Claim(NamedTuple):
    """A step as data. It is about `groups["cards"]`, and rests on the step at index `see`."""

    kind: str
    depth: int
    see: int | None
    groups: dict[str, Cards]
    places: Sequence[Place] = ()


def outline(position: Position, stuck: Cards, claims: list[Claim]) -> list[Claim]:
    """What is assumed comes first, and each case ends with what it has shown."""
    if len(claims) == 2:
        return claims
    # Each with the index that it had, if it had one.
    told: list[tuple[int | None, Claim]] = []

    def tell(start: int, depth: int, stuck: Cards) -> int:
        def is_here(index: int) -> bool:
            return index < len(claims) and claims[index].depth == depth

        facts = takewhile(
            lambda at: is_here(at) and claims[at].kind != "case", range(start, len(claims))
        )
        block = {index: claims[index] for index in facts}
        for index in dict.fromkeys([*_card_by_card(block, stuck), *block]):
            told.extend((index, part) for part in _draw_by_draw(position, block[index]))
        index = start + len(block)
        if depth and not is_here(index):
            told.append((None, Claim("conclusion", depth, None, {"cards": stuck})))
        for kind in ("case", "other_case") if is_here(index) else ():
            told.append((index, claims[index]._replace(kind=kind)))
            index = tell(index + 1, depth + 1, stuck + claims[index].groups["cards"])
        return index

    if stuck:
        told.append((None, Claim("assumption", 0, None, {"cards": stuck})))
    tell(0, 0, stuck)
    moved_to = {old: new for new, (old, _) in enumerate(told) if old is not None}
    return [c if c.see is None else c._replace(see=moved_to[c.see]) for _, c in told]


def _card_by_card(block: dict[int, Claim], stuck: Cards) -> Iterator[int]:
    """What never comes up, and then all that is said of each stuck card. Indices may repeat."""

    def about(card: Card, *kinds: str) -> list[int]:
        found = (at for at, claim in block.items() if claim.kind.startswith(kinds))
        return [at for at in found if card in block[at].groups["cards"]]

    yield from (index for index, claim in block.items() if claim.kind == "skipped")
    for card in stuck:
        yield from about(card, "waits", "follows")
        for index, claim in block.items():
            if claim.groups.get("stuck") == (card,):
                yield from (index, *about(claim.groups["cards"][0], "waits"))
        link: int | None
        for link in about(card, "carries") + about(card, "needs", "share"):
            while link is not None and link in block:
                yield link
                link = block[link].see


def _draw_by_draw(position: Position, claim: Claim) -> Iterator[Claim]:
    """A claim that cards never come up becomes one for each card that covers some of them."""
    if claim.kind != "skipped":
        yield claim
        return
    talon, groups = position.waste + position.stock, claim.groups

    def cover_of(card: Card) -> Card:
        return next(later for later in talon[talon.index(card) :] if later in groups["covers"])

    shifting = () if position.redeals == 0 else groups["covers"] + groups["refused"]
    for cover, cards in groupby(sorted(groups["cards"], key=talon.index), cover_of):
        refused = tuple(card for card in talon[: talon.index(cover)] if card in shifting)
        own = {"cards": tuple(cards), "covers": (cover,), "refused": refused}
        yield claim._replace(groups=groups | own)
