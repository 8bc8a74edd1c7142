//! The most cards that can be home at once, seeing every card. `docs/vegas.md` is the guide.

mod bound;
mod exhausted;
mod fullest;
mod search;
mod tidy;

pub(crate) use fullest::fullest_beyond;
use search::Line;
pub(crate) use search::{BranchAndBound, lateness};

use crate::model::{Origin, Replay, State};
use crate::{BrokenLine, CardSet, Limits, Move, Position, Solver, Switches, Verdict};

/// These give a line to fall back on, should the solver spend all that is left.
const STATES_BEFORE_SOLVING: u64 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MostHome {
    pub cards: u32,
    /// A line that has been replayed. It is empty if it would bring no more cards home.
    pub moves: Vec<Move>,
    /// Whether no line brings more.
    pub proven: bool,
    pub states: u64,
}

pub fn most_home(
    solver: &mut Solver,
    position: &Position,
    limits: &Limits,
) -> Result<MostHome, BrokenLine> {
    let origin = Origin::new(position, Switches::ALL);
    let (root, budget) = (State::new(position, &origin), limits.max_states.unwrap_or(u64::MAX));
    let mut search = BranchAndBound::new(&origin, position.home(), limits);
    let mut proven = search.run(&root, budget.min(STATES_BEFORE_SOLVING));
    if !proven || search.best.home == CardSet::DECK {
        // The solver finds wins far sooner.
        let max_states = Some(budget - search.meter.states);
        let outcome = solver.solve(position, &Limits { max_states, ..*limits })?;
        search.meter.states += outcome.states;
        if outcome.verdict == Verdict::Winnable {
            let (moves, states) = (outcome.moves, search.meter.states);
            return Ok(MostHome { cards: CardSet::DECK.len(), moves, proven: true, states });
        }
        proven = proven || search.run(&root, budget);
    }
    let line = tidy::tidy(search.best, &root, &origin);
    let moves = replay(position, &origin, &line);
    let moves = moves.ok_or_else(|| BrokenLine(Box::new(*position)))?;
    Ok(MostHome { cards: line.home.len(), moves, proven, states: search.meter.states })
}

fn replay(position: &Position, origin: &Origin, line: &Line) -> Option<Vec<Move>> {
    let mut replay = Replay::new(position, origin);
    if line.home != position.home() {
        replay.follow(line.steps.iter().copied())?;
        replay.fill_foundations(line.home)?;
    }
    Some(replay.table.moves)
}
