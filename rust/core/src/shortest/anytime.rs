//! The anytime search: wider beams lower the best length, and exhaustive sweeps raise the bound.

use super::beam::{Beam, MOVE};
use super::scout::Scout;
use super::sweep::Sweeper;
use super::tidy::{run_narrow_beams, unless_broken, with_shortcuts};
use crate::limits::{Meter, Stop};
use crate::{BrokenLine, Limits, Outcome, Position, Solver, Verdict};

/// Each beam, and roughly each proof, costs this many times the one before.
const GROWTH: u64 = 4;
/// A beam expands about this many states for each unit of its width.
const STATES_PER_WIDTH: u64 = 40;
const SUSPECT_GAP: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortest {
    /// The verdict, and the shortest line found.
    pub outcome: Outcome,
    /// No win has fewer moves. It is zero when no win was found.
    pub lower_bound: usize,
}

/// Shortens the solver's win until it is proven shortest or the limits are reached.
pub fn shortest(position: &Position, limits: &Limits) -> Result<Shortest, BrokenLine> {
    // A solver of its own, so that its table is freed before the search takes the same memory.
    let outcome = Solver::new().solve(position, limits)?;
    if outcome.verdict != Verdict::Winnable {
        return Ok(Shortest { outcome, lower_bound: 0 });
    }
    let mut search = Sweeper::new(position, outcome.moves, Meter::new(limits));
    search.meter.states = outcome.states;
    unless_broken(run_narrow_beams(&mut search).and_then(|()| close_gap(&mut search)), position)?;
    let moves = with_shortcuts(position, &search.line);
    assert!(search.lower_bound <= moves.len(), "a win is shorter than its lower bound");
    let outcome = Outcome { verdict: Verdict::Winnable, moves, states: search.meter.states };
    Ok(Shortest { outcome, lower_bound: search.lower_bound })
}

/// Runs a beam whenever the last proof cost more than the beam will, until neither fits in memory.
fn close_gap(search: &mut Sweeper) -> Result<(), Stop> {
    let mut proofs = Proofs { stride: 2, cost: 0, ceiling: usize::MAX };
    let (mut next_width, mut scout) = (Some(256), None);
    while !search.is_proven() {
        let can_prove = search.lower_bound <= proofs.ceiling;
        match next_width {
            Some(width) if !can_prove || proofs.cost >= STATES_PER_WIDTH * width => {
                let result = run_beams(search, width as usize, &mut scout);
                next_width = fits(result)?.then_some(width * GROWTH);
            }
            _ if can_prove => proofs.run(search)?,
            _ => return Err(Stop::OutOfMemory),
        }
    }
    Ok(())
}

fn run_beams(search: &mut Sweeper, width: usize, scout: &mut Option<Scout>) -> Result<(), Stop> {
    let length = search.line.len();
    search.improve(Beam { width, pull: MOVE / 4 })?;
    // No gain on a line so far above the bound suggests a beam full of lost states.
    if search.line.len() == length && length > search.lower_bound + SUSPECT_GAP {
        if scout.is_none() {
            *scout = Scout::new(&mut search.meter).ok();
        }
        if let Some(scout) = scout {
            search.improve_with(Beam { width: width / 32, pull: 0 }, scout)?;
        }
    }
    Ok(())
}

/// Whether a sweep fitted in memory.
fn fits(result: Result<(), Stop>) -> Result<bool, Stop> {
    match result {
        Err(Stop::OutOfMemory) => Ok(false),
        _ => result.map(|()| true),
    }
}

/// The exhaustive sweeps, whose limits rise.
struct Proofs {
    /// What the next one is to add to the lower bound.
    stride: usize,
    /// The states of the last one.
    cost: u64,
    /// Higher limits do not fit in memory.
    ceiling: usize,
}

impl Proofs {
    fn run(&mut self, search: &mut Sweeper) -> Result<(), Stop> {
        // Stopping just short of the best line would do most of the last sweep's work twice.
        let gap = search.line.len() - search.lower_bound;
        let stride = if gap <= 2 * self.stride { gap } else { self.stride };
        let limit = self.ceiling.min(search.lower_bound + stride - 1);
        let before = search.meter.states;
        if !fits(search.prove(limit))? {
            self.ceiling = limit.saturating_sub(1);
            return Ok(());
        }
        let cost = search.meter.states - before;
        if cost < (GROWTH - 1) * self.cost {
            self.stride += 1;
        } else if cost > 2 * GROWTH * self.cost && self.stride > 1 {
            self.stride -= 1;
        }
        self.cost = cost;
        Ok(())
    }
}
