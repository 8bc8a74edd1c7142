//! Decides whether a position can be won, seeing every card. `docs/internals/solver.md` is the guide.

mod after_moves;
mod deadlock;
mod index;
mod ordering;
mod pattern;
mod relaxation;
mod schedule;
mod search;
mod table;
mod vectors;
mod weights;

use std::fmt;

pub use ordering::Weights;
use relaxation::Level;
use search::{ALL_BUT_ONE, End, Search};
use table::Table;

use crate::limits::Stop;
use crate::model::{Line, Origin, Replay, State, Switches};
use crate::{Limits, Move, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Winnable,
    Unwinnable,
    /// The limits ended the search. This says nothing about the position.
    Unknown,
}

impl Verdict {
    fn of(win: &Result<Option<Line>, Stop>) -> Verdict {
        match win {
            Ok(Some(_)) => Verdict::Winnable,
            Ok(None) => Verdict::Unwinnable,
            Err(_) => Verdict::Unknown,
        }
    }

    pub const fn as_str(self) -> &'static str {
        match self {
            Verdict::Winnable => "winnable",
            Verdict::Unwinnable => "unwinnable",
            Verdict::Unknown => "unknown",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub verdict: Verdict,
    /// A winning line that has been replayed, or nothing.
    pub moves: Vec<Move>,
    pub states: u64,
}

/// A search found a win from this position, and the rules refused it. That is a bug in this crate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrokenLine(pub Box<Position>);

impl fmt::Display for BrokenLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a bug in klondike: the line found for {} does not replay", self.0)
    }
}

impl std::error::Error for BrokenLine {}

/// Holds the memory that one search after another reuses. No search affects the next.
pub struct Solver {
    table: Table,
    pub switches: Switches,
    /// They order the steps, and so can change a winning line and the states, but no verdict.
    pub weights: Weights,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::with_switches(Switches::ALL)
    }
}

impl Solver {
    pub fn new() -> Solver {
        Solver::default()
    }

    pub fn with_switches(switches: Switches) -> Solver {
        Solver { table: Table::default(), switches, weights: weights::FITTED }
    }

    /// The same position and limits give the same outcome, unless time runs out.
    pub fn solve(&mut self, position: &Position, limits: &Limits) -> Result<Outcome, BrokenLine> {
        let (rules, mut origin) = (position.rules(), Origin::new(position, self.switches));
        // Without returns, open cards still speed up the search for a win, but prove no loss.
        origin.switches = self.switches;
        let mut outcome = self.search_afresh(position, &origin, limits)?;
        if rules.foundation_return || outcome.verdict != Verdict::Unwinnable {
            return Ok(outcome);
        }
        // Returns only add moves, so a loss with them is a loss here, and is far quicker to prove.
        for game in [position.with_rules(Rules { foundation_return: true, ..rules }), *position] {
            let max_states = limits.max_states.map(|most| most.saturating_sub(outcome.states));
            let origin = Origin::new(&game, self.switches);
            let next = self.search_afresh(&game, &origin, &Limits { max_states, ..*limits })?;
            outcome = Outcome { states: outcome.states + next.states, ..next };
            if outcome.verdict != Verdict::Winnable {
                break;
            }
        }
        Ok(outcome)
    }

    fn search_afresh(
        &mut self,
        position: &Position,
        origin: &Origin,
        limits: &Limits,
    ) -> Result<Outcome, BrokenLine> {
        let outcome = self.solve_keeping_table(position, origin, limits);
        self.table.clear();
        outcome
    }

    fn solve_keeping_table(
        &mut self,
        position: &Position,
        origin: &Origin,
        limits: &Limits,
    ) -> Result<Outcome, BrokenLine> {
        let mut search = Search::new(origin, &mut self.table, &self.weights, limits);
        let root = State::new(position, origin);
        let win = search.beat(ALL_BUT_ONE, &root);
        let moves = match &win {
            Ok(Some(line)) => Replay::with_state(position, root, origin).play(line),
            _ => Some(Vec::new()),
        };
        let moves = moves.ok_or_else(|| BrokenLine(Box::new(*position)))?;
        debug_assert!(!matches!(win, Ok(Some(_))) || position.is_won_by(&moves));
        Ok(Outcome { verdict: Verdict::of(&win), moves, states: search.meter.states })
    }

    /// Lends a search with an empty table.
    pub(crate) fn with_search<T>(
        &mut self,
        origin: &Origin,
        limits: &Limits,
        job: impl FnOnce(&mut Search) -> T,
    ) -> T {
        let result = job(&mut Search::new(origin, &mut self.table, &self.weights, limits));
        self.table.clear();
        result
    }

    /// The verdict on a state of the model, for the other searches. A win is not replayed.
    pub(crate) fn decide(&mut self, origin: &Origin, state: &State, limits: &Limits) -> Verdict {
        self.with_search(origin, limits, |search| Verdict::of(&search.beat(ALL_BUT_ONE, state)))
    }

    /// Whether any of the relaxations, given `max_states` each, calls `position` lost. Tests use
    /// this to check that none does so along a winning line.
    pub fn is_refuted(&mut self, position: &Position, max_states: u64) -> bool {
        let origin = Origin::new(position, self.switches);
        let root = State::new(position, &origin);
        self.with_search(&origin, &Limits::default(), |search| {
            (0..Level::REAL.0).any(|level| {
                search.meter.stop_at = search.meter.states + max_states;
                matches!(search.try_relaxation(Level(level), &root), End::Lost { .. })
            })
        })
    }
}
