//! When to try the relaxations. A state is tried once the search below it has grown costly, and
//! each try has a budget in step with that cost, so little is wasted where they prove nothing.

use super::relaxation::Level;
use crate::model::{Origin, State};

/// The states that a search must have cost before each game is tried in its place.
type Patience = [u64; Level::REAL.0 as usize + 1];

const NEVER: u64 = u64::MAX;
const UNLIMITED: Patience = [8, 40, 56, 80, 110, 150, 210, 600, 2000, NEVER];
/// With few redeals most losses come from the stock, which the relaxations forgive.
const FEW_REDEALS: Patience = [20, 160, 220, 320, 1000, 2000, 4000, 8000, 16_000, NEVER];
/// In the last pass the waste is one more column. Deadlocks are common, and little else helps.
const LAST_PASS: Patience = [3, 2000, 3000, 4000, 6000, 8000, 12_000, 16_000, 24_000, NEVER];
const IMPATIENT: Patience = [0, 0, 0, 0, 0, 0, 0, 0, 0, NEVER];
/// Enough for a relaxation to be won without much going back.
const LEAST_BUDGET: u64 = 100;

/// How the search below one state is going. `now` is always the search's count of states.
pub struct Schedule {
    /// The count at the start, moved on by whatever the relaxations have cost since.
    began: u64,
    /// A try that ran out of budget is not repeated before the search has cost this.
    put_off_until: u64,
    patience: &'static Patience,
    /// The games before this one can be won from the state.
    pub won_below: Level,
}

impl Schedule {
    #[inline(always)]
    pub fn new(state: &State, origin: &Origin, now: u64) -> Schedule {
        let patience = match state.talon.redeals() {
            _ if !origin.switches.patience => &IMPATIENT,
            _ if state.talon.is_unlimited() => &UNLIMITED,
            0 => &LAST_PASS,
            _ => &FEW_REDEALS,
        };
        Schedule { began: now, put_off_until: 0, patience, won_below: Level::HARMLESS }
    }

    /// Whether the easiest game that is not known to be won is worth a try.
    #[inline(always)]
    pub fn is_due(&self, now: u64) -> bool {
        now - self.began >= self.patience[usize::from(self.won_below.0)].max(self.put_off_until)
    }

    /// The states to spend on that try.
    pub fn budget(&self, now: u64) -> u64 {
        LEAST_BUDGET + (now - self.began)
    }

    /// A try began at `then`, and has proved nothing. If it `is_won`, the next game's turn has
    /// come. Otherwise it waits until the cost has doubled.
    pub fn note_try(&mut self, is_won: bool, then: u64, now: u64) {
        if is_won {
            self.won_below.0 += 1;
        } else {
            self.put_off_until = 2 * (then - self.began);
        }
        self.began += now - then;
    }

    pub fn give_up(&mut self) {
        self.put_off_until = NEVER;
    }
}
