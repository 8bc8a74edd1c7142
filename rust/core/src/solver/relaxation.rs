//! Relaxations: easier games. A real win is a win in each of them, so a loss in one is a real loss.
//!
//! In a relaxation only the first few talon cards must be drawn. What is in reach among them does
//! not depend on the later ones, but for the last of them, which is simply always in reach. The
//! later cards are *free*: always in reach, and so played only when another card needs them.

use crate::CardSet;
use crate::model::{Origin, State};

/// One of the games, numbered from the easiest.
///
/// At level 1 the whole talon is free, and each level after it draws three more cards, rounded up
/// to whole draws. At level 0 no move does harm, and a [deadlock](super::deadlock) is found
/// with no search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(pub u8);

impl Level {
    pub const HARMLESS: Level = Level(0);
    pub const REAL: Level = Level(9);

    fn last_drawn_slot(self, origin: &Origin) -> u8 {
        origin.order.end_of_draw(3 * self.0.saturating_sub(1))
    }

    /// The talon's cards that are free in this game, moved or not.
    pub fn free(self, origin: &Origin) -> CardSet {
        origin.order.after_slot(self.last_drawn_slot(origin))
    }

    /// `state`, from a harder game, in this one.
    pub fn relax(self, state: &State, origin: &Origin) -> State {
        let talon = state.talon.prefix(self.last_drawn_slot(origin), &origin.order);
        State { talon, free: self.free(origin), ..*state }
    }

    /// Whether this game is any easier than the one that `state` is in.
    pub fn eases(self, state: &State, origin: &Origin) -> bool {
        self == Level::HARMLESS || state.talon.cards().meets(self.free(origin))
    }

    /// Whether this game is any harder than the one before it, from `state` on.
    pub fn is_new(self, state: &State, origin: &Origin) -> bool {
        self.0 < 2 || state.talon.cards().meets(Level(self.0 - 1).free(origin) - self.free(origin))
    }
}
