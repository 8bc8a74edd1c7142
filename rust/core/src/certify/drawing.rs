//! Where draws can lead, in a talon of which some cards may be there or not.

/// Talon slots, or the cursors just after them: slot w is bit w.
pub type Slots = u32;

/// The slots after this one.
pub fn after(slot: u8) -> Slots {
    !1 << slot
}

pub fn each(mut slots: Slots) -> impl DoubleEndedIterator<Item = u8> {
    let mut list = arrayvec::ArrayVec::<u8, 32>::new();
    while slots != 0 {
        list.push(slots.trailing_zeros() as u8);
        slots &= slots - 1;
    }
    list.into_iter()
}

#[derive(Clone, Copy)]
pub struct Talon {
    pub draw: u8,
    /// The last slot, at which every pass ends.
    pub end: u8,
    /// The cards that are certainly there.
    pub staying: Slots,
    /// The cards that may be there, those included.
    pub possible: Slots,
}

impl Talon {
    pub fn all_cursors(self) -> Slots {
        !after(self.end)
    }

    /// The cursors with which the card in `slot` may be on top of the waste.
    pub fn showing(self, slot: u8) -> Slots {
        let later = self.staying & after(slot);
        let before_next = (later & later.wrapping_neg()).wrapping_sub(1);
        before_next & self.all_cursors() & (!0 << slot)
    }

    /// Where a whole draw from any of `cursors` may end.
    fn after_a_draw(self, mut cursors: Slots) -> Slots {
        let gaps = !self.staying;
        for _ in 0..self.draw {
            // The sum carries each cursor across the cards that may be gone, up to one that stays.
            let next = cursors << 1;
            cursors = ((gaps.wrapping_add(next & gaps) ^ gaps) | next) & self.possible;
        }
        cursors
    }

    /// The cursors that the rest of a pass may reach from `cursor`.
    pub fn pass_from(self, cursor: u8) -> Slots {
        let mut reached = 1 << cursor;
        let mut newest = if self.draw == 1 { self.possible & after(cursor) } else { reached };
        while newest != 0 {
            reached |= newest;
            newest = self.after_a_draw(newest) & !reached;
        }
        reached | 1 << self.end
    }

    /// The most of `cursors` from which no draw leads out.
    pub fn closed_part(self, mut cursors: Slots) -> Slots {
        let Some(last_gap) = (self.all_cursors() & !cursors).checked_ilog2() else {
            return cursors;
        };
        for cursor in (0..last_gap).rev() {
            if self.after_a_draw(cursors & 1 << cursor) & !cursors != 0 {
                cursors ^= 1 << cursor;
            }
        }
        cursors
    }
}
