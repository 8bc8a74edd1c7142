//! What the table keeps of a lost state, in two words, and which other states that proves lost.
//!
//! Each word has a 16-bit lane for each suit, as a [`CardSet`] has, and uses the bits that cards
//! leave over:
//!
//! ```text
//!             hearts           spades           diamonds         clubs
//!             63            48 47            32 31            16 15             0
//!     Key     UApppppppppppppp ..pppppppppppppp LLpppppppppppppp LLpppppppppppppp
//!     Loss    WWWbbbbbbbbbbbbb ...bbbbbbbbbbbbb .RRbbbbbbbbbbbbb RRRbbbbbbbbbbbbb
//!
//!     p  the piles: the lowest set bit marks the height at home, and those above it the unmoved cards
//!     L  the level      U  the entry is in use     A  it is kept alone, away from its family
//!     b  the blame      R  the redeals left        W  its worth: how costly the proof was
//! ```

use super::relaxation::Level;
use crate::CardSet;
use crate::model::{Origin, Piles, State};

const ACES: u64 = CardSet::ACES.bits();

/// A game and its piles, but for the free cards. It is never zero.
#[derive(Clone, Copy)]
pub struct Key(pub u64);

impl Key {
    const USED: u64 = 1 << 63;
    const ALONE: u64 = 1 << 62;

    #[inline(always)]
    pub fn new(level: Level, piles: Piles, free: CardSet, origin: &Origin) -> Key {
        if origin.switches.families {
            Key::shared(level, Piles { unmoved: piles.unmoved - free, ..piles })
        } else {
            Key::alone(level, piles)
        }
    }

    #[inline(always)]
    fn shared(level: Level, piles: Piles) -> Key {
        // The forgetful game counts free cards as home while they are unmoved, which no key can say.
        let piles = Piles { home: piles.home.when(level != Level::FORGETFUL), ..piles };
        let level = u64::from(level.0 & 3) << 14 | u64::from(level.0 >> 2) << 30;
        Key(piles.key() | level | Key::USED)
    }

    /// The key of just these piles, away from their family.
    pub fn alone(level: Level, piles: Piles) -> Key {
        Key(Key::shared(level, piles).0 | Key::ALONE)
    }

    pub fn is_alone(self) -> bool {
        self.0 & Key::ALONE != 0
    }

    /// The key without what is home. One loss may carry over to much of its *family*.
    #[inline(always)]
    pub fn family(self) -> u64 {
        self.0 & self.0.wrapping_sub(ACES)
    }

    #[inline(always)]
    pub fn home(self) -> CardSet {
        CardSet::from_bits(!self.0 & self.0.wrapping_sub(ACES))
    }

    /// What decides the key's place in the table.
    #[inline(always)]
    pub fn address(self) -> u64 {
        if self.is_alone() { self.0 } else { self.family() }
    }
}

/// The blame for a loss, the redeals left and, in the top bits, how costly the proof was.
#[derive(Clone, Copy)]
pub struct Loss(pub u64);

/// A number below 32, in bits that no card uses. Larger numbers stay larger.
const fn beside_cards(number: u8) -> u64 {
    (number as u64 & 7) << 13 | (number as u64 >> 3) << 29
}

impl Loss {
    #[inline(always)]
    pub fn new(blame: CardSet, redeals: u8, cost: u64) -> Loss {
        let worth = u64::from(cost.ilog2() / 2 + 1).min(7) << 61;
        Loss(blame.bits() | beside_cards(redeals) | worth)
    }

    pub fn blame(self) -> CardSet {
        CardSet::from_bits(self.0)
    }

    /// Whether `state` is lost too, if it is of the same family. It differs from the lost state in
    /// the cards that are `elsewhere`.
    ///
    /// It is lost if none of those is to blame, no card that was missed is on offer, and it has no
    /// more redeals. For then the lost state, whose other moved cards need no place, can become this
    /// one: it takes down what is not home in both, sends up what is home here, and plays the free
    /// cards that have moved here.
    #[inline(always)]
    pub fn carries_over(self, state: &State, elsewhere: CardSet, origin: &Origin) -> bool {
        let talon = &state.talon;
        let (theirs, ours) = (self.0 & beside_cards(31), beside_cards(talon.redeals()));
        let has_redeals = theirs == ours || theirs > ours && origin.switches.stock_dominance;
        has_redeals && !self.blame().meets(talon.advantage(theirs > ours) | elsewhere)
    }
}
