//! Decides whether a position can be won, seeing every card. `docs/solver.md` is the guide.

mod after_moves;
mod backjump;
mod entry;
mod forgetful;
mod ordering;
mod relaxation;
mod restarts;
mod schedule;
mod search;
mod space;
mod stepping;
mod table;

use std::fmt;

use relaxation::Level;
use restarts::Attempt;
use search::{End, Search};
use table::TranspositionTable;

use crate::model::{Origin, Replay, State, Switches};
use crate::{Limits, Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Winnable,
    Unwinnable,
    /// The limits ended the search. This says nothing about the position.
    Unknown,
}

impl Verdict {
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
    table: TranspositionTable,
    switches: Switches,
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
        Solver { table: TranspositionTable::new(), switches }
    }

    /// The same position and limits give the same outcome, unless time runs out.
    pub fn solve(&mut self, position: &Position, limits: &Limits) -> Result<Outcome, BrokenLine> {
        self.solve_on_threads(position, limits, &|| 1)
    }

    /// `threads` is asked again before each restart, so threads that fall idle can join.
    pub fn solve_on_threads(
        &mut self,
        position: &Position,
        limits: &Limits,
        threads: &dyn Fn() -> usize,
    ) -> Result<Outcome, BrokenLine> {
        let outcome = self.solve_keeping_table(position, limits, threads);
        self.table.clear();
        outcome
    }

    fn solve_keeping_table(
        &mut self,
        position: &Position,
        limits: &Limits,
        threads: &dyn Fn() -> usize,
    ) -> Result<Outcome, BrokenLine> {
        let origin = Origin::new(position, self.switches);
        let root = State::new(position, &origin);
        let Attempt { end, line, states } =
            restarts::decide(&root, &origin, &mut self.table, limits, threads);
        let moves = match end {
            End::Won => Replay::new(position, &origin).win(line.into_iter().rev()),
            _ => Some(Vec::new()),
        };
        let moves = moves.ok_or_else(|| BrokenLine(Box::new(*position)))?;
        Ok(Outcome { verdict: end.verdict(), moves, states })
    }

    /// The verdict on a state of the model, for the other searches. A win is not replayed.
    pub(crate) fn decide(&mut self, origin: &Origin, state: &State, limits: &Limits) -> Verdict {
        let attempt = restarts::decide(state, origin, &mut self.table, limits, &|| 1);
        self.table.clear();
        attempt.end.verdict()
    }

    /// Whether any of the relaxations, given `max_states` each, calls `position` lost. Tests use
    /// this to check that none does so along a winning line.
    pub fn is_refuted(&mut self, position: &Position, max_states: u64) -> bool {
        let origin = Origin::new(position, self.switches);
        let root = State::new(position, &origin);
        self.table.make_room(max_states, &Limits::default());
        let mut search = Search::new(&origin, &self.table, &Limits::default());
        let is_refuted = (0..Level::REAL.0).any(|level| {
            search.meter.stop_at = search.meter.states + max_states;
            matches!(search.try_relaxation(Level(level), &root), End::Lost { .. })
        });
        self.table.clear();
        is_refuted
    }
}
