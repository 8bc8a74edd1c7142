//! Finding a parent for every placed card, by fetching from the foundations and the free talon.
//!
//! Where a type is short, any layout that works has one more of that type face up, and both twins
//! are tried. So no layout is missed: for each one that works, one that is found has fetched only
//! cards that it has fetched too.

use super::Piles;
use crate::CardSet;

/// What placed cards can rest on.
#[derive(Clone, Copy)]
pub struct Support {
    pub anchors: CardSet,
    /// Columns without an anchor.
    pub spaces: u8,
    /// Cards that can be fetched from the talon at any time, while they are unmoved.
    pub free: CardSet,
    /// A face-up card that is about to go home, and so can carry nothing.
    pub leaving: CardSet,
}

impl Support {
    /// The types of which more are needed as parents than lie face up.
    #[inline]
    pub fn short(&self, placed: CardSet) -> CardSet {
        let carriers = (placed | self.anchors) - self.leaving;
        (placed.either().parents() - carriers.either())
            | (placed.both().parents() - carriers.both())
    }

    pub fn holds(&self, piles: Piles) -> bool {
        self.short(piles.placed()).is_empty() && piles.placed().count_kings() <= self.spaces
    }

    /// Visits each way to make `piles` hold, and adds to `blame` every card that lacked a place.
    pub fn repair(&self, piles: Piles, blame: &mut CardSet, visit: &mut impl FnMut(Piles)) {
        let placed = piles.placed();
        if placed.count_kings() > self.spaces {
            *blame |= placed & CardSet::KINGS;
            return;
        }
        let short = self.short(placed);
        if short.is_empty() {
            return visit(piles);
        }
        let sources = piles.home | (self.free & piles.unmoved);
        let hopeless = short - sources.either();
        let wanted = if hopeless.any() { hopeless } else { short }.only_first().either();
        *blame |= wanted.children() & placed;
        for card in wanted & sources {
            self.repair(piles.with_placed(card), blame, visit);
        }
    }
}
