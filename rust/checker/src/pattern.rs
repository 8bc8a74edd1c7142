//! What a pattern says about a position.
//!
//! It sees only the position's *summary*: a status for each card, a cursor, and the redeals left.
//! It does not see where a placed card lies.
//!
//! The *talon* is the waste and the stock together. Its cards keep the slots 1 to n that they have
//! at the start, the waste first, even when others have left. A *cursor* is any number w for which
//! the waste is the unmoved cards in slots 1 to w. So a position may have several cursors, and
//! playing the waste's top card need not change the cursor:
//!
//! ```text
//! slot    1   2   3   4   5   6
//!         7C  KD  --  --  2S  9H     With 7C and KD in the waste, the cursor is 2, 3 or 4.
//! ```

use crate::cards::{self, Cards, DECK};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// In the talon, face down, or a column's first face-up card that has never moved.
    Unmoved,
    /// Any other card in a column.
    Placed,
    /// On a foundation.
    Home,
}

/// For each status, the cards that may have it. In a summary, each card is in exactly one set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statuses {
    pub unmoved: Cards,
    pub placed: Cards,
    pub home: Cards,
}

impl Statuses {
    /// The cards that can only be unmoved.
    pub fn staying(self) -> Cards {
        self.unmoved & !self.placed & !self.home
    }

    /// Whether some card has no status left, so that no position fits.
    pub fn is_impossible(self) -> bool {
        self.unmoved | self.placed | self.home != DECK
    }

    /// The cards that may have a status here which `other` denies them.
    pub fn outside(self, other: Statuses) -> Cards {
        self.unmoved & !other.unmoved | self.placed & !other.placed | self.home & !other.home
    }

    /// The same, but `cards` do not have `status`.
    pub fn deny(mut self, cards: Cards, status: Status) -> Statuses {
        match status {
            Status::Unmoved => self.unmoved &= !cards,
            Status::Placed => self.placed &= !cards,
            Status::Home => self.home &= !cards,
        }
        self
    }

    /// The same, but `cards` have `status` and no other.
    pub fn fix(self, cards: Cards, status: Status) -> Statuses {
        let fixed =
            |set: Cards, own: Status| if own == status { set | cards } else { set & !cards };
        Statuses {
            unmoved: fixed(self.unmoved, Status::Unmoved),
            placed: fixed(self.placed, Status::Placed),
            home: fixed(self.home, Status::Home),
        }
    }

    /// Drops what would leave a gap in a foundation: a card is not home if a lower one of its suit
    /// cannot be, and it is home if a higher one must be.
    pub fn without_gaps(self) -> Statuses {
        let must_be_home = cards::with_lower_cards(DECK & !self.unmoved & !self.placed);
        Statuses {
            unmoved: self.unmoved & !must_be_home,
            placed: self.placed & !must_be_home,
            home: cards::up_to_first_gap(self.home),
        }
    }
}

/// A set of cursors: cursor w is bit w.
pub type Cursors = u64;

/// As a number of redeals, this stands for no limit.
pub const UNLIMITED: u32 = 1 << 30;

/// The points in the drawing that a pattern holds: `now` with exactly `redeals` left, and both
/// `now` and `later` with fewer. So what is held with some redeals is also held with fewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Times {
    pub redeals: u32,
    pub now: Cursors,
    pub later: Cursors,
}

impl Times {
    pub fn new(redeals: u32, now: Cursors, later: Cursors) -> Times {
        match redeals {
            0 => Times { redeals, now, later: 0 },
            UNLIMITED => Times { redeals, now: now | later, later: 0 },
            _ => Times { redeals, now, later },
        }
    }

    /// The cursors held with this many redeals left.
    pub fn at(self, left: u32) -> Cursors {
        match left.cmp(&self.redeals) {
            std::cmp::Ordering::Greater => 0,
            std::cmp::Ordering::Equal => self.now,
            std::cmp::Ordering::Less => self.now | self.later,
        }
    }

    /// The redeals left after one more. With none left there is no next pass, and it stays 0.
    pub fn next_pass(self) -> u32 {
        if self.redeals == UNLIMITED { UNLIMITED } else { self.redeals.saturating_sub(1) }
    }

    /// Two passes decide it, since `other` holds no new cursor in a third.
    pub fn includes(self, other: Times) -> bool {
        other.now & !self.at(other.redeals) == 0 && other.later & !self.at(other.next_pass()) == 0
    }
}

/// It holds a position if each card has a status that it may have, and one of the position's
/// cursors is among the times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub may: Statuses,
    pub times: Times,
}

impl Pattern {
    pub fn holds(&self, other: &Pattern) -> bool {
        other.may.outside(self.may) == 0 && self.times.includes(other.times)
    }
}

/// The starting position. Unmoved cards are always where it has them.
#[derive(Clone, Debug)]
pub struct Start {
    /// The unmoved cards of each column, bottom to top.
    pub columns: Vec<Vec<Cards>>,
    /// The card of slot w is at index w - 1.
    pub talon: Vec<Cards>,
    pub draw: u32,
    /// Whether cards may come back from the foundations.
    pub returns: bool,
    pub summary: Pattern,
}
