//! The plays that come naturally to a person.
//!
//! Each uses up a waste card, turns up a card, sends one home or empties a column, so no series of
//! them goes round in a circle.

use super::sight::{Sight, columns};
use crate::{Card, ColumnId, KING, Move};

/// What a play is for, the most appealing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    /// A column's top card goes home, and nothing needs it.
    SpareHome,
    /// A whole run moves and turns up a card.
    TurnUp,
    /// A column's top card goes home, though a card might have needed it.
    EarlyHome,
    WasteHome,
    /// The waste card joins a column.
    Build,
    /// A whole run moves and empties its column.
    Clear,
    /// Part of a run moves, and the card under it goes home.
    Split,
    /// A card comes back from its foundation, and takes the waste card or a run that hides a card.
    Borrow,
}

pub const PURPOSES: usize = Purpose::Borrow as usize + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub purpose: Purpose,
    /// The card that the play is about, and its column unless it is the waste's.
    pub card: Card,
    pub from: Option<ColumnId>,
    first: Move,
    second: Option<Move>,
}

impl Play {
    pub fn moves(self) -> impl Iterator<Item = Move> + Clone {
        std::iter::once(self.first).chain(self.second)
    }

    /// Whether the play does some good that can be seen now.
    pub fn has_reason(self, sight: &Sight) -> bool {
        let mut blockers = (columns().filter(|&column| sight.face_down_count(column) > 0))
            .map(|column| sight.run(column)[0]);
        match self.purpose {
            Purpose::SpareHome | Purpose::TurnUp => true,
            Purpose::EarlyHome => blockers.any(|card| card == self.card),
            Purpose::WasteHome | Purpose::Split => sight.is_spare(self.card),
            Purpose::Build => blockers.any(|card| card.fits_on(self.card)),
            Purpose::Clear => blockers.chain(sight.waste_top()).any(|card| card.rank() == KING),
            Purpose::Borrow => false,
        }
    }

    /// With few redeals left, nobody waits for a waste card to come round again.
    pub fn is_urgent(self, sight: &Sight) -> bool {
        self.from.is_none() && matches!(sight.redeals(), Some(0..=2))
    }
}

/// Shows `visit` every play: the columns' from left to right, then the waste's.
pub fn each_play(sight: &Sight, mut visit: impl FnMut(Play)) {
    for from in columns() {
        each_column_play(sight, from, &mut visit);
    }
    each_waste_play(sight, visit);
}

pub fn each_waste_play(sight: &Sight, mut visit: impl FnMut(Play)) {
    let Some(card) = sight.waste_top() else { return };
    let mut offer =
        |purpose, first, second| visit(Play { purpose, card, from: None, first, second });
    if sight.goes_home(card) {
        offer(Purpose::WasteHome, Move::WasteToFoundation, None);
    }
    if sight.can_land(card) {
        for to in sight.takers(card) {
            offer(Purpose::Build, Move::WasteToColumn(to), None);
        }
        for (suit, to) in sight.lenders(card) {
            offer(
                Purpose::Borrow,
                Move::FoundationToColumn(suit, to),
                Some(Move::WasteToColumn(to)),
            );
        }
    }
}

fn each_column_play(sight: &Sight, from: ColumnId, mut visit: impl FnMut(Play)) {
    let run = sight.run(from);
    let (Some(&base), Some(&top)) = (run.first(), run.last()) else { return };
    let mut offer = |purpose, card, first, second| {
        visit(Play { purpose, card, from: Some(from), first, second });
    };
    let (home, shift) = (Move::ColumnToFoundation(from), |to| Move::ColumnToColumn(from, to));
    if sight.goes_home(top) {
        let purpose = if sight.is_spare(top) { Purpose::SpareHome } else { Purpose::EarlyHome };
        offer(purpose, top, home, None);
    }
    if sight.can_land(base) {
        if sight.face_down_count(from) > 0 {
            for to in sight.takers(base) {
                offer(Purpose::TurnUp, base, shift(to), None);
            }
            for (suit, to) in sight.lenders(base) {
                offer(Purpose::Borrow, base, Move::FoundationToColumn(suit, to), Some(shift(to)));
            }
        } else if base.rank() != KING {
            for to in sight.takers(base) {
                offer(Purpose::Clear, base, shift(to), None);
            }
        }
    }
    if sight.may_split() {
        for pair in run.windows(2).filter(|pair| sight.goes_home(pair[0])) {
            for to in sight.takers(pair[1]) {
                offer(Purpose::Split, pair[0], shift(to), Some(home));
            }
        }
    }
}
