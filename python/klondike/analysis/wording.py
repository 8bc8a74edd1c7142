"""Puts a reason into sentences."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, TypeAlias

from klondike._native import Position
from klondike.analysis.outline import Cards, Claim, Place, outline
from klondike.cards import DECK, KING, Card
from klondike.messages import Phrase, catalogue, in_each_language

# By language.
Texts: TypeAlias = dict[str, str]


def in_sentences(phrase: Phrase) -> Texts:
    return {lang: text[0].upper() + text[1:] for lang, text in in_each_language(phrase).items()}


def _say(key: str, subject: Cards = (), /, **details: object) -> Phrase:
    """The message's plural, if it has one and the subject is several cards."""
    plural = f"loss_{key}_plural"
    is_plural = len(subject) > 1 and plural in catalogue("en")
    return Phrase(plural if is_plural else f"loss_{key}", details)


class Reason:
    def __init__(
        self, position: Position, stuck: Cards, contested: Cards, claims: Iterable[Any]
    ) -> None:
        self._position = position
        self._talon = position.waste + position.stock
        piles = zip(position.face_down, position.face_up, strict=True)
        in_columns = (card for down, up in piles for card in down + up)
        self._order = {card: at for at, card in enumerate([*in_columns, *self._talon])}
        self.stuck, self.contested = self._as_they_lie(stuck), self._as_they_lie(contested)
        found = [
            Claim(kind, depth, see, groups, list(map(Place._make, places)))
            for kind, depth, see, groups, places in claims
        ]
        self.claims = outline(position, self.stuck, found)

    def blockers(self) -> Cards:
        """The stuck cards and then the contested ones: those in the columns, if there are any."""
        cards = self.stuck + self.contested
        return tuple(card for card in cards if card not in self._talon) or cards

    def roles(self) -> dict[Card, str]:
        """What a step says within a case need not be true outside it, and so gives no role."""
        roles = {
            card: role
            for claim in self.claims
            if claim.depth == 0 and (role := claim.kind.partition("_")[0]) in ("rival", "skipped")
            for card in claim.groups["cards"]
        }
        return (
            dict.fromkeys(self.contested, "contested") | roles | dict.fromkeys(self.stuck, "stuck")
        )

    def summary(self) -> Texts:
        case = next((claim.groups for claim in self.claims if claim.kind == "case"), {})
        key = "lead" if not case else "lead_cases_always" if self.stuck else "lead_cases"
        return in_sentences(_say(key, self.stuck, stuck=self._group(self.stuck), **case))

    def steps(self) -> Iterator[tuple[Texts, Cards, int]]:
        for claim in self.claims:
            groups = [*claim.groups.values(), *(place.cards + place.by for place in claim.places)]
            groups += self._last_parent(claim), self._going_home(claim)
            named = dict.fromkeys(card for group in groups for card in group)
            yield in_sentences(self._sentence(claim)), tuple(named), claim.depth

    def _sentence(self, claim: Claim) -> Phrase:
        key, cards = claim.kind, claim.groups["cards"]
        details: dict[str, object] = {
            name: self._as_they_lie(group) for name, group in claim.groups.items()
        }
        details["see"] = None if claim.see is None else claim.see + 1
        match claim.kind:
            case "waits" | "follows":
                (place,) = claim.places
                details["awaited"] = _say("which", cards=place.cards, place=self._is(place, cards))
            case "carries" if claim.see is not None and len(claim.groups["children"]) == 1:
                shortage = self.claims[claim.see]
                is_on_it = any(place.cards == cards for place in shortage.places)
                key = "carries_child" if is_on_it and shortage.kind == "needs_parent" else key
            case "needs_parent" | "share_parents":
                parent = claim.places[0].cards[0]
                details["parent"] = _say("red" if parent.is_red else "black", rank=parent.rank)
                details["places"] = self._parents(claim)
                if claim.see is not None:
                    ruled_out = "ruled_out_beside" if claim.groups["beside"] else "ruled_out"
                    details["places"] = _say(ruled_out, **details)
                if other := self._last_parent(claim):
                    details["places"] = _say("leaves_one", other=other, **details)
            case "needs_space" | "share_spaces":
                mobile = set(claim.groups["holders"]) - {*self.stuck, *self.contested}
                details["held_by"] = _say("holders_with_king" if mobile else "holders", **details)
            case "rival_covers" | "rival_first" | "rival_covers_first":
                details["spot"] = _say("spot_king" if cards[0].rank == KING else "spot")
            case "skipped":
                number = self._talon.index(cards[0]) // self._position.draw + 1
                details["draw"] = _say(
                    "drawing" if self._position.redeals == 0 else "draw", number=number
                )
                details["shift"] = self._shift(claim.groups["played"], claim.groups["refused"])
            case "assumption" | "conclusion" | "case" | "other_case":
                details["stuck"] = self._group(cards)
                details["also"] = _say("case_stuck", cards, **details) if cards else ""
        # Two steps are both about the one card that the summary has just named.
        sentence = _say(f"{key}_alone" if len(self.claims) == 2 else key, cards, **details)
        by = self._going_home(claim)
        return _say("if_home", by=by, sentence=sentence) if by else sentence

    def _last_parent(self, claim: Claim) -> Cards:
        """The one that is left for two cards."""
        if claim.kind != "share_parents" or len(claim.places) > 1:
            return ()
        (lost,) = claim.places[0].cards
        return tuple(
            c for c in DECK if (c.rank, c.is_red) == (lost.rank, lost.is_red) and c != lost
        )

    def _going_home(self, claim: Claim) -> Cards:
        """The stuck card that this claim supposes to be home, if it does."""
        return next((place.by for place in claim.places if place.kind == "leaving"), ())

    def _parents(self, claim: Claim) -> Phrase:
        """A clause for each parent, or one for both if they are in the same place."""
        clauses: list[Phrase] = []
        for (kind, by), places in groupby(claim.places, lambda place: (place.kind, place.by)):
            place = Place(kind, tuple(each.cards[0] for each in places), by)
            # After another clause, "it" could be taken for that clause's card.
            where = self._is(place, () if clauses else claim.groups["cards"])
            clauses.append(_say("are", cards=place.cards, place=where))
        first, *others = clauses
        return Phrase("and", {"first": first, "last": others[0]}) if others else first

    def _is(self, place: Place, subject: Cards) -> Phrase:
        is_under_it = place.kind == "under" and place.by == subject
        key = "is_under_it" if is_under_it else f"is_{place.kind}"
        return _say(key, place.cards, by=place.by, pile=self._pile(place.cards))

    def _shift(self, played: Cards, refused: Cards) -> Phrase:
        if self._position.redeals == 0:
            return _say("no_redeal")
        key = "small_shift" if played else "no_shift"
        shift = _say(key, played=self._as_they_lie(played), count=len(played))
        if not refused:
            return shift
        return _say("refused", refused, shift=shift, refused=self._as_they_lie(refused))

    def _group(self, cards: Cards) -> Phrase:
        """Those in the columns, with any from the stock or the waste in brackets."""
        cards = self._as_they_lie(cards)
        talon = tuple(card for card in cards if card in self._talon)
        if len(talon) in (0, len(cards)):
            return _say("group", cards=cards)
        columns = cards[: -len(talon)]
        return _say("group_and_talon", cards=columns, talon=talon, pile=self._pile(talon))

    def _pile(self, cards: Cards) -> Phrase:
        piles = {"stock": self._position.stock, "waste": self._position.waste}
        names = [name for name, pile in piles.items() if set(pile) & set(cards)]
        return _say(f"pile_{'talon' if len(names) > 1 else names[0] if names else 'column'}")

    def _as_they_lie(self, cards: Cards) -> Cards:
        """From left to right, and then in the order of the draws."""
        return tuple(sorted(cards, key=lambda card: self._order.get(card, 0)))
