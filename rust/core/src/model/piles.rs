//! Which cards lie in the columns.
//!
//! Where a face-up card lies is forgotten. An *anchor* is a column's face-up card that has never
//! moved; every other face-up card is *placed*, and needs a parent (a king, a column) to itself.
//! Counting by type is enough: a run can always slide from one twin to the other.

use crate::{Card, CardSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piles {
    /// Face-down cards, anchors and the talon.
    pub unmoved: CardSet,
    pub home: CardSet,
}

impl Piles {
    pub fn placed(self) -> CardSet {
        CardSet::DECK - (self.unmoved | self.home)
    }

    /// The types with a card that lies face up with nothing on it.
    pub fn exposed(self, anchors: CardSet) -> CardSet {
        let placed = self.placed();
        let face_up = placed | anchors;
        (face_up.either() - placed.either().parents()) | (face_up.both() - placed.both().parents())
    }

    pub fn with_home(self, cards: CardSet) -> Piles {
        Piles { unmoved: self.unmoved - cards, home: self.home | cards }
    }

    /// If `card` is home, the cards above it come down too.
    pub fn with_placed(self, card: Card) -> Piles {
        Piles { unmoved: self.unmoved - card, home: self.home - CardSet::onward(card) }
    }

    /// Sends placed cards home until no more can go. Each of them can come back.
    #[inline(always)]
    pub fn raise(&mut self, anchors: CardSet) {
        loop {
            let rising = (self.home.next_home() - self.unmoved) & self.exposed(anchors);
            if rising.is_empty() {
                return;
            }
            // Twins take turns, since one of them may have to stay for a child.
            self.home |= rising.one_of_each_type();
        }
    }

    /// Identifies these piles: in each lane, the unmoved cards above a mark at the suit's height.
    pub fn key(self) -> u64 {
        debug_assert!(!self.home.meets(self.unmoved));
        self.unmoved.bits() << 1 | (self.home.bits() + CardSet::ACES.bits())
    }
}
