//! What is known, or demanded, of the cards.

use std::ops::BitOrAssign;

use crate::{Card, CardSet};

/// A card that is in none of the sets may have any status.
#[derive(Clone, Copy, Default)]
pub struct Conditions {
    pub unmoved: CardSet,
    /// Placed or home. It includes the next two sets.
    pub moved: CardSet,
    pub home: CardSet,
    pub not_home: CardSet,
}

impl Conditions {
    /// Whether all that meets these conditions meets `other` too.
    pub fn implies(&self, other: &Conditions) -> bool {
        let unmet = (other.unmoved - self.unmoved)
            | (other.moved - self.moved)
            | (other.home - self.home)
            | (other.not_home - self.not_home);
        unmet.is_empty()
    }

    pub fn with_moved(self, card: Card) -> Conditions {
        Conditions { unmoved: self.unmoved - card, moved: self.moved | card, ..self }
    }

    /// With `card` home, and so the lower cards of its suit too.
    pub fn with_home(self, card: Card) -> Conditions {
        let cards = CardSet::before(card) | card;
        Conditions { moved: self.moved | cards, home: self.home | cards, ..self }
    }
}

impl BitOrAssign for Conditions {
    fn bitor_assign(&mut self, other: Conditions) {
        self.unmoved |= other.unmoved;
        self.moved |= other.moved;
        self.home |= other.home;
        self.not_home |= other.not_home;
    }
}
