//! Finding a parent for every placed card, by fetching from the foundations and the free talon.
//!
//! Where a type is short, any layout that works has one more of that type face up, and both twins
//! are tried. So no layout is missed: for each one that works, one that is found has fetched only
//! cards that it has fetched too.

use arrayvec::ArrayVec;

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
    #[inline(always)]
    pub fn short(&self, placed: CardSet) -> CardSet {
        let carriers = (placed | self.anchors) - self.leaving;
        (placed.either().parents() - carriers.either())
            | (placed.both().parents() - carriers.both())
    }

    pub fn holds(&self, piles: Piles) -> bool {
        self.short(piles.placed()).is_empty() && piles.placed().count_kings() <= self.spaces
    }

    /// Visits each way to make `piles` hold, and adds to `blame` every card that lacked a place.
    #[inline(always)]
    pub fn repair(&self, mut piles: Piles, blame: &mut CardSet, visit: &mut impl FnMut(Piles)) {
        // Where either twin can be fetched, the second waits here. Each type is wanted at most twice.
        let mut waiting = ArrayVec::<Piles, 52>::new();
        loop {
            let (placed, mut choices) = (piles.placed(), CardSet::EMPTY);
            let short = self.short(placed);
            if placed.count_kings() > self.spaces {
                *blame |= placed & CardSet::KINGS;
            } else if short.is_empty() {
                visit(piles);
            } else {
                let sources = piles.home | (self.free & piles.unmoved);
                let hopeless = short - sources.either();
                let wanted = if hopeless.any() { hopeless } else { short }.only_first().either();
                *blame |= wanted.children() & placed;
                choices = wanted & sources;
            }
            if let Some(card) = choices.first() {
                if choices.contains(card.twin()) {
                    waiting.push(piles.with_placed(card.twin()));
                }
                piles = piles.with_placed(card);
            } else if let Some(other) = waiting.pop() {
                piles = other;
            } else {
                return;
            }
        }
    }
}
