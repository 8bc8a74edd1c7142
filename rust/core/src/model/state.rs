//! The part of a position that moves change.

use super::talon::Talon;
use super::{Origin, Piles, Support};
use crate::{Card, CardSet, Draw, Position};

#[derive(Clone, Copy)]
pub struct State {
    pub piles: Piles,
    pub anchors: CardSet,
    /// Cards that can be played from the talon at any time, moved or not. `talon` leaves them out.
    pub free: CardSet,
    pub talon: Talon,
    /// Columns without an anchor.
    pub spaces: u8,
}

impl State {
    pub fn new(position: &Position, origin: &Origin) -> State {
        let (talon, none) = (Talon::new(position), CardSet::EMPTY);
        let piles = Piles { unmoved: talon.cards(), home: position.home() };
        let mut state = State { piles, anchors: none, free: none, talon, spaces: 7 };
        for column in position.columns().iter().filter(|column| !column.is_empty()) {
            state.piles.unmoved |= column.unmoved();
            state.spaces -= 1;
            state.turn_up(column.face_up()[0].set(), origin);
        }
        if origin.switches.lazy_talon && origin.order.draw == Draw::ONE && talon.is_unlimited() {
            state.free = talon.cards();
            state.talon = talon.prefix(0, &origin.order);
        }
        state.raise(origin);
        state
    }

    /// Sends home the placed cards that lose nothing by it.
    #[inline(always)]
    pub fn raise(&mut self, origin: &Origin) {
        if origin.foundation_return {
            self.piles.raise(self.anchors);
        } else {
            self.raise_safe_cards(origin);
        }
    }

    /// The anchors that lie on a face-down card.
    pub fn blockers(&self, origin: &Origin) -> CardSet {
        self.anchors - origin.bottoms
    }

    pub fn free_cards(&self) -> CardSet {
        self.free & self.piles.unmoved
    }

    /// What would be home with no further step, if no card had to stay as a parent.
    #[inline(always)]
    pub fn fullest_home(&self) -> CardSet {
        ((CardSet::DECK - self.piles.unmoved) | self.free).unbroken_from_ace()
    }

    /// The types with a parent that is face up or might be fetched, whether or not it is taken.
    #[inline(always)]
    pub fn types_with_a_parent(&self) -> CardSet {
        ((CardSet::DECK - self.piles.unmoved) | self.anchors | self.free).either().children()
    }

    /// The talon cards that this pass does not offer, and that might be played if it did.
    #[inline(always)]
    pub fn missed(&self, home: CardSet, origin: &Origin) -> CardSet {
        let has_room = self.spaces > 0 || self.anchors.meets(origin.bottoms);
        let next = (home | self.free_cards()).unbroken_from_ace().next_home();
        let playable = next | self.types_with_a_parent() | CardSet::KINGS.when(has_room);
        let wanted = if origin.switches.stock_dominance { playable } else { CardSet::DECK };
        wanted & (self.talon.cards() - self.talon.ahead())
    }

    /// With every card face up or at hand, the lowest one can always go home.
    pub fn is_won(&self, origin: &Origin) -> bool {
        self.blockers(origin).is_empty() && self.talon.is_empty()
    }

    pub fn support(&self) -> Support {
        let State { anchors, spaces, free, .. } = *self;
        Support { anchors, spaces, free, leaving: CardSet::EMPTY }
    }

    pub fn empty_columns(&self, piles: Piles) -> u8 {
        self.spaces - piles.placed().count_kings()
    }

    /// The types that can land in a column with no preparation.
    #[inline(always)]
    pub fn landing_types(&self, piles: Piles) -> CardSet {
        piles.exposed(self.anchors).children() | CardSet::KINGS.when(self.empty_columns(piles) > 0)
    }

    /// Takes `card` from where it has lain unmoved: an anchor from its column, or a talon card.
    #[inline(always)]
    pub fn lift(&mut self, card: Card, origin: &Origin) {
        self.piles.unmoved -= card;
        if self.anchors.contains(card) {
            self.anchors ^= card;
            self.turn_up(origin.beneath(card), origin);
        } else if self.talon.cards().contains(card) {
            self.talon.take(card, &origin.order);
        }
    }

    /// A king with nothing under it is no different from a king placed in an empty column.
    fn turn_up(&mut self, card: CardSet, origin: &Origin) {
        let anchor = card - (origin.bottoms & CardSet::KINGS);
        self.anchors |= anchor;
        self.piles.unmoved -= card ^ anchor;
        self.spaces += u8::from(anchor.is_empty());
    }
}
