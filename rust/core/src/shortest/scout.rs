//! Asks the solver which states are lost, to keep them out of a beam.
//!
//! A question costs as much as expanding dozens of states, and few of the states in a proof are
//! lost, so only a narrow beam gains by it.

use std::collections::HashMap;

use super::state::{PairedState, Setup};
use crate::limits::{Meter, Stop};
use crate::{CardSet, Draw, Limits, Solver, Verdict};

/// For the solver and the answers together.
const BYTES: usize = 1 << 20;
const ANSWERS: usize = 2048;
const SOLVER_STATES: u64 = 300;

pub struct Scout {
    solver: Solver,
    answers: HashMap<(CardSet, u8), bool>,
}

impl Scout {
    pub fn new(meter: &mut Meter) -> Result<Scout, Stop> {
        meter.take_memory(BYTES)?;
        Ok(Scout { solver: Solver::new(), answers: HashMap::new() })
    }

    /// Only a guess: states with the same unmoved cards, and in larger draws waste, share one answer.
    pub fn seems_lost(&mut self, state: &PairedState, setup: &Setup, meter: &mut Meter) -> bool {
        if self.answers.len() == ANSWERS {
            self.answers.clear();
        }
        let waste = if setup.origin.order.draw == Draw::ONE { 0 } else { state.cursor.waste };
        *self.answers.entry((state.unmoved, waste)).or_insert_with(|| {
            let max_states = Some(SOLVER_STATES.min(meter.states_left()));
            let limits = Limits { max_states, max_memory: BYTES / 2, ..meter.limits };
            let Ok(outcome) = self.solver.solve(&state.position(setup), &limits) else {
                return false;
            };
            meter.states += outcome.states;
            outcome.verdict == Verdict::Unwinnable
        })
    }
}
