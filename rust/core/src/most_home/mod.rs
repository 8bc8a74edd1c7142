//! The most cards that can be home at once, seeing every card. `docs/vegas.md` is the guide.

mod tidy;

use crate::model::{Line, Origin, Replay, State};
use crate::{BrokenLine, CardSet, Limits, Move, Position, Solver};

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
    let origin = Origin::new(position, solver.switches);
    let root = State::new(position, &origin);
    let Best { line, proven, states } = best_line(solver, &origin, &root, position.home(), limits);
    let moves = replay(position, &origin, &line);
    let moves = moves.ok_or_else(|| BrokenLine(Box::new(*position)))?;
    Ok(MostHome { cards: line.home.len(), moves, proven, states })
}

pub(crate) struct Best {
    pub line: Line,
    pub proven: bool,
    pub states: u64,
}

/// The line that brings the most cards home. It has no steps and just `home` if none brings more.
///
/// The solver's search is asked to beat the best line so far, until it proves that nothing does.
pub(crate) fn best_line(
    solver: &mut Solver,
    origin: &Origin,
    root: &State,
    home: CardSet,
    limits: &Limits,
) -> Best {
    solver.with_search(origin, limits, |search| {
        let (mut line, mut proven) = (Line { steps: Vec::new(), home }, true);
        while line.home != CardSet::DECK {
            match search.beat(line.home.len(), root) {
                Ok(Some(better)) => line = better,
                end => {
                    (line, proven) = (tidy::tidy(line, root, origin), end.is_ok());
                    break;
                }
            }
        }
        Best { line, proven, states: search.meter.states }
    })
}

fn replay(position: &Position, origin: &Origin, line: &Line) -> Option<Vec<Move>> {
    if line.home == position.home() {
        return Some(Vec::new());
    }
    Replay::new(position, origin).play(line)
}
