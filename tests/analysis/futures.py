"""Every position that legal moves can reach, and a check of each kind of step against them."""

from klondike.cards import DECK

KINDS = {
    *("waits", "carries", "follows", "skipped"),
    *("assumption", "case", "other_case", "conclusion"),
    *("needs_parent", "share_parents", "needs_space", "share_spaces"),
    *("rival_placed", "rival_covers", "rival_first", "rival_covers_first"),
    *("is_under", "is_stuck", "is_skipped", "is_home_for_good", "is_leaving"),
    *("is_talon", "is_home", "is_moved"),
}
FETCHED = ("talon", "home", "moved")


class TooManyPositions(Exception):
    pass


def columns(position):
    return [down + up for down, up in zip(position.face_down, position.face_up, strict=True)]


def fits(card, parent):
    return parent.rank == card.rank + 1 and parent.is_red != card.is_red


class Future:
    """What has become of each card of `start` in `position`."""

    def __init__(self, start, position):
        tops = {top.suit: top.rank for top in position.foundations}
        self.home = {card for card in DECK if card.rank <= tops.get(card.suit, 0)}
        self.face_up = {card for run in position.face_up for card in run}
        self.on_top = set(position.waste[-1:])
        self.unmoved = {*position.waste, *position.stock}
        piles = list(zip(position.face_down, position.face_up, strict=True))
        for first_down, first_up in zip(start.face_down, start.face_up, strict=True):
            first = first_down + first_up[:1]
            for down, up in piles:
                if (pile := down + up[:1]) == first[: len(pile)]:
                    self.unmoved.update(pile)
        self.placed = self.face_up - self.unmoved


def futures(start, order, most):
    """An unpruned search of the lines in which no pair's second card moves before its first."""
    seen, found, waiting = set(), [], [start]
    while waiting:
        position = waiting.pop()
        table = frozenset(zip(position.face_down, position.face_up, strict=True))
        if (key := (table, position.stock, position.waste, position.redeals)) in seen:
            continue
        seen.add(key)
        if len(seen) > most:
            raise TooManyPositions
        future = Future(start, position)
        if all(second in future.unmoved or first not in future.unmoved for first, second in order):
            found.append(future)
            waiting += map(position.play, position.legal_moves)
    return found


def check(start, reason, most):
    Case(start, reason.claims, (), reason.stuck, most).check(0, set())


class Case:
    """A method that is named for a kind of step, or of place, asserts what that says."""

    def __init__(self, start, claims, order, stuck, most):
        self.start, self.claims, self.order, self.most = start, claims, order, most
        self.stuck, self.talon = set(stuck), start.waste + start.stock
        self.beneath = {c: pile[:depth] for pile in columns(start) for depth, c in enumerate(pile)}
        self.futures = futures(start, order, most)
        assert all(self.stuck <= future.unmoved for future in self.futures)

    def check(self, first, outer):
        """Check the steps of this case, from index `first` on, and return where they end."""
        depth, index = len(self.order), first
        while self.is_at(index, depth) and self.claims[index].kind != "case":
            index += 1
        self.in_force = outer | set(range(first, index))
        for claim in self.claims[first:index]:
            assert claim.see is None or claim.see in self.in_force
            for place in claim.places:
                getattr(self, f"is_{place.kind}")(*place.cards, *place.by)
            getattr(self, claim.kind)(claim, **claim.groups)

        pairs = []
        while self.is_at(index, depth):
            groups = self.claims[index].groups
            pairs.append(groups["first"] + groups["second"])
            order, stuck = (*self.order, pairs[-1]), {*self.stuck, *groups["cards"]}
            inner = Case(self.start, self.claims, order, stuck, self.most)
            index = inner.check(index + 1, self.in_force)
        if pairs:
            assert pairs == [pairs[0], pairs[0][::-1]]
        else:
            self.is_complete()
        return index

    def is_at(self, index, depth):
        return index < len(self.claims) and self.claims[index].depth == depth

    def about(self, *kinds):
        claims = (self.claims[index] for index in self.in_force)
        return {card for claim in claims if claim.kind in kinds for card in claim.groups["cards"]}

    def is_complete(self):
        """Steps deny each stuck card both its ways out, and back up what other steps assume."""
        follow = self.about("follows")
        lack = self.about("needs_parent", "share_parents", "needs_space", "share_spaces")
        assert self.stuck
        assert self.stuck <= follow | (self.about("waits", "carries") & lack)
        rivals = self.about("rival_placed", "rival_covers", "rival_first", "rival_covers_first")
        for claim in map(self.claims.__getitem__, self.in_force):
            assert set(claim.groups.get("beside", ())) <= rivals & self.about("waits")
            for kind, (card,), _ in claim.places:
                assert kind != "skipped" or card in self.about("skipped")
                assert kind != "moved" or card in rivals

    def ever(self, state):
        return set().union(*(getattr(future, state) for future in self.futures))

    # The steps

    def assumption(self, claim, cards):
        assert set(cards) == self.stuck

    conclusion = assumption

    def waits(self, claim, cards):
        ((_, (lower,), _),) = claim.places
        assert all(card.suit == lower.suit and card.rank > lower.rank for card in cards)
        assert lower not in self.ever("home")

    def follows(self, claim, cards):
        ((_, (first,), _),) = claim.places
        assert all((first, card) in self.order for card in cards)
        assert all(first in future.unmoved for future in self.futures)

    def carries(self, claim, cards, children):
        assert not set(cards) & self.ever("home")
        assert set(children) <= set(self.claims[claim.see].groups["cards"])

    def needs_parent(self, claim, cards, beside):
        assert len(claim.places) == 2
        for card in cards:
            self.share_parents(claim, (card,), beside)

    def share_parents(self, claim, cards, beside):
        assert all(fits(card, *place.cards) for card in cards for place in claim.places)
        fetched = {place.cards[0] for place in claim.places if place.kind in FETCHED}
        assert bool(fetched) == (claim.see is not None)
        if fetched:
            assert {*fetched, *beside} <= set(self.claims[claim.see].groups["cards"])
        self.never_placed(claim, cards)

    def needs_space(self, claim, cards, holders):
        for card in cards:
            self.share_spaces(claim, (card,), holders)

    def share_spaces(self, claim, cards, holders):
        assert {card.rank for card in cards} == {13}
        assert len(cards) + len(holders) > 7
        assert all(card in self.stuck or card.rank == 13 for card in holders)
        self.never_placed(claim, cards)

    def never_placed(self, claim, cards):
        """Not all at once, where the conditions hold that this step and those it cites name."""
        placed, home, moved = set(cards), set(), set()
        while claim:
            placed.update(claim.groups.get("beside", ()))
            kings = set(claim.groups.get("holders", ())) - self.stuck
            placed.update(king for king in kings if self.beneath.get(king, True))
            home.update(place.cards[0] for place in claim.places if place.kind == "leaving")
            moved.update(place.cards[0] for place in claim.places if place.kind == "moved")
            claim = claim.see is not None and self.claims[claim.see]
        for future in self.futures:
            assert not (
                placed <= future.placed and home <= future.home and not moved & future.unmoved
            )

    def rival_placed(self, claim, cards):
        assert set(cards) <= self.futures[0].placed

    def rival_covers(self, claim, cards, stuck):
        assert stuck[0] in self.stuck
        assert stuck[0] in self.beneath[cards[0]]

    def rival_first(self, claim, cards, stuck):
        earlier = set(stuck)
        for _ in self.order:
            earlier |= {card for card, under in self.beneath.items() if earlier & set(under)}
            earlier |= {first for first, second in self.order if second in earlier}
        assert stuck[0] in self.stuck
        assert cards[0] in earlier
        assert claim.see is not None

    def rival_covers_first(self, claim, cards, under, stuck):
        assert under[0] in self.beneath[cards[0]]
        self.rival_first(claim, under, stuck)

    def skipped(self, claim, cards, covers, refused, played):
        assert {*covers, *refused} <= self.stuck
        assert not set(cards) & self.ever("on_top")
        last = max(map(self.talon.index, cards))
        assert last < max(map(self.talon.index, covers))
        if self.start.redeals != 0:
            assert set(self.talon[:last]) & self.ever("on_top") <= {*covers, *refused, *played}

    # The places

    def is_under(self, card, cover):
        assert cover in self.stuck
        assert card in self.beneath[cover]
        assert card not in self.ever("face_up")

    def is_stuck(self, card):
        assert card in self.stuck

    def is_skipped(self, card):
        assert card in self.talon
        assert card not in self.ever("on_top")

    def is_home_for_good(self, card):
        assert all(card in future.home for future in self.futures)

    def is_leaving(self, card, top):
        assert top in self.stuck
        assert card.suit == top.suit
        assert card.rank <= top.rank

    def is_talon(self, card):
        assert card in self.talon

    def is_home(self, card):
        assert card in self.futures[0].home
        assert self.start.rules.foundation_return

    def is_moved(self, card):
        assert card in self.beneath
