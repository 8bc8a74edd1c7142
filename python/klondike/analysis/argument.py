"""The whole argument for one ending of a deadlock, card by card."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from klondike._native import Position
from klondike.analysis.phrases import agreeing, any_card_like, covers, joined, left_to_right, say
from klondike.analysis.reasons import Blocker, Cards, Ending
from klondike.cards import DECK, KING, Card
from klondike.messages import Phrase


def _type(card: Card) -> tuple[int, bool]:
    return card.rank, card.is_red


def _parents(card: Card) -> Cards:
    return tuple(c for c in DECK if _type(c) == (card.rank + 1, not card.is_red))


def _can_rest_on(card: Card, base: Card) -> bool:
    """Whether a run could lead from `base`, or from its twin, down to `card`."""
    return card.rank <= base.rank and (base.rank - card.rank) % 2 == (card.is_red != base.is_red)


class Wants(NamedTuple):
    """What one blocker lacks. Any of `cards` would help it, and so would a column if `column`."""

    cards: Cards
    column: bool


class Argument:
    """`sentences` say why none of `blockers` can move. The other attributes serve a summary.

    Where a king lacks a column the whole table matters, and the sentences stop short of that.
    """

    def __init__(self, position: Position, ending: Ending) -> None:
        self._position, self._ending = position, ending
        self._talon = position.waste + position.stock
        by_card = {blocker.card: blocker for blocker in ending.blockers}
        self.blockers = left_to_right(position, by_card)
        self._covers = covers(position, self.blockers)
        self._has_a_choice = False
        self.sentences: list[Phrase] = []
        # Each card that has to take up a place, and the sentence that says so.
        self.rivals: dict[Card, Phrase] = {}
        self.wants: dict[Card, Wants] = {}
        # Two cards that need the same parents, and what those are.
        self.contests: dict[Cards, Phrase] = {}
        for blocker in map(by_card.__getitem__, self.blockers):
            self._lacking: list[Card] = []
            self.sentences += [new for new in self._blocked(blocker) if new not in self.sentences]
            unplaced = blocker.unplaced_by_landing + blocker.unplaced_by_leaving
            column = any(card.rank == KING for card in unplaced)
            self.wants[blocker.card] = Wants(tuple(dict.fromkeys(self._lacking)), column)
        self.lacking = left_to_right(position, {c for w in self.wants.values() for c in w.cards})
        self.skipped = tuple(card for card in self.lacking if card in self._talon)
        self.sentences += self._buried() if position.redeals == 0 else self._skipping()

    @property
    def is_direct(self) -> bool:
        """Whether it holds in any order of play, with no word on the order."""
        return not self._has_a_choice and set(self.rivals) == set(self._ending.moved)

    def _blocked(self, blocker: Blocker) -> Iterator[Phrase]:
        card, is_alone = blocker.card, len(self.blockers) == 1
        if blocker.unplaced_by_leaving:
            yield say("strands", card=card)
            yield from self._shortage(blocker.unplaced_by_leaving, card, it=None)
        else:
            yield say("it_waits" if is_alone else "waits", card=card, lower=self._lower(card))
        # "It" is clear only where no other card has a part.
        it = card if is_alone and not self._ending.moved else None
        yield from self._shortage(blocker.unplaced_by_landing, card, it)

    def _lower(self, card: Card) -> Phrase:
        """A card that keeps `card` from going home, and where it is."""
        lower = [c for c in self._ending.missing if c.suit == card.suit and c.rank < card.rank]
        # The easiest to check: under the card itself, else under another, and nearest in rank.
        chosen = max(lower, key=lambda c: (self._covers.get(c) == card, c in self._covers, c.rank))
        self._lacking.append(chosen)
        if chosen in self.blockers:
            return say("blocked_too", card=chosen)
        return say("which", card=chosen, place=self._place((chosen,), it=card))

    def _shortage(self, unplaced: Cards, blocker: Card, it: Card | None) -> Iterator[Phrase]:
        """A sentence for each type that needs parents, up to the one that has too few."""
        is_going_home = blocker not in unplaced
        rivals = [card for card in unplaced if card in self._ending.moved]
        for rival in rivals:
            yield from self._rival(rival, blocker, is_going_home)
        claimants = rivals if is_going_home else [blocker, *rivals]
        top = max(card.rank for card in unplaced)
        below_kings = sorted((card for card in unplaced if card.rank != KING), key=_type)
        for (rank, _), twins in groupby(below_kings, _type):
            cards = tuple(twins)
            parents, subject = _parents(cards[0]), it if cards == (it,) else None
            places = list(self._places(parents, subject, is_short=rank == top))
            if is_going_home and blocker in parents:
                places.append(say("would_be_home", card=blocker))
            but = {"places": joined("and", places)}
            parent = any_card_like(parents[0])
            if len(cards) == 2:
                contest = [card for card in claimants if _can_rest_on(card, cards[0])]
                if len(contest) == 2:
                    self.contests.setdefault(left_to_right(self._position, contest), parent)
                yield say("need_both", cards=cards, parents=parents, **but)
            elif cards[0] in claimants:
                yield say("it_needs" if subject else "needs", card=cards[0], parent=parent, **but)
            else:
                yield say("fetched_needs", card=any_card_like(cards[0]), parent=parent, **but)

    def _rival(self, rival: Card, blocker: Card, is_going_home: bool) -> Iterator[Phrase]:
        """Why `rival` needs a place by the time that `blocker` could move."""
        lower = self._lower(rival)
        earlier = [c for c in DECK if c.suit == blocker.suit and c.rank < blocker.rank]
        wanted = [blocker, *earlier] if is_going_home else [blocker]
        under = next((card for card in wanted if card in covers(self._position, (rival,))), None)
        if any(rival in run[1:] for run in self._position.face_up):
            sentence = say("rival_placed", card=rival, lower=lower)
        elif under:
            sentence = say("rival_moves", card=rival, lower=lower, under=under)
        else:
            self._has_a_choice = True
            return
        if self.rivals.setdefault(rival, sentence) is sentence:
            yield sentence

    def _places(self, parents: Cards, it: Card | None, is_short: bool) -> Iterator[Phrase]:
        """Where the parents are that cannot be had, and unless that `is_short`, those to fetch."""
        lacking = [c for c in parents if c in self._ending.missing and c not in self.blockers]
        self._lacking += lacking
        can_return = self._position.rules.foundation_return
        named = [
            card
            for card in parents
            if card in lacking
            or (card in self._talon and not is_short)
            or (self._is_home(card) and not (is_short and can_return))
        ]
        for _, group in groupby(named, lambda card: self._place((card,), it)):
            cards = tuple(group)
            yield say("are", cards=cards, place=self._place(cards, it))

    def _is_home(self, card: Card) -> bool:
        return any(
            top.suit == card.suit and top.rank >= card.rank for top in self._position.foundations
        )

    def _place(self, cards: Cards, it: Card | None) -> Phrase:
        """What keeps `cards`, which are all in one place, out of the columns."""
        card = cards[0]
        if cover := self._covers.get(card):
            if cover != it:
                return say(agreeing("under", cards), cover=cover)
            key = "under_it"
        elif card in self._ending.missing:
            key = "never_up"
        elif card in self._talon:
            key = "in_stock" if card in self._position.stock else "in_waste"
        else:
            key = "home" if self._position.rules.foundation_return else "home_for_good"
        return say(agreeing(key, cards))

    def _buried(self) -> Iterator[Phrase]:
        """With no redeal, a card that the draws miss lies under the next one that comes up."""

        def cover_of(card: Card) -> Card:
            later = self._talon[self._talon.index(card) :]
            return next(cover for cover in later if cover not in self._ending.missing)

        for cover, under in groupby(self.skipped, cover_of):
            yield say("no_redeal", cards=tuple(under), cover=cover)

    def _skipping(self) -> Iterator[Phrase]:
        for card in self.skipped:
            index = self._talon.index(card)
            # The talon's last card always comes up, so another follows this one.
            following = self._talon[index + 1]
            if index == 0:
                yield say("skipped_first", card=card, following=following)
            elif before := tuple(c for c in self._talon[:index] if c in self._ending.playable):
                yield say("skipped_but", card=card, following=following, cards=before)
            else:
                yield say("skipped", card=card, following=following)
