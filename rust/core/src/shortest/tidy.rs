//! A winning line made fit for a person to follow.

use std::collections::HashMap;

use super::beam::{Beam, MOVE};
use super::sweep::Sweeper;
use crate::limits::{Meter, Stop};
use crate::{BrokenLine, Limits, Move, Position};

/// Tried in turn until one shortens the line: each keeps closer to it than the one before.
const ATTEMPTS: [Beam; 4] = [
    Beam { width: 32, pull: 0 },
    Beam { width: 32, pull: 2 * MOVE },
    Beam { width: 32, pull: 12 * MOVE },
    Beam { width: 192, pull: 24 * MOVE },
];
const POLISH: Beam = Beam { width: 64, pull: MOVE / 2 };

/// A winning line no longer than `line`, which must win, that never repeats a position. It takes a
/// few milliseconds, and the same arguments give the same line.
pub fn tidy(position: &Position, line: &[Move]) -> Result<Vec<Move>, BrokenLine> {
    if !position.is_won_by(line) {
        return Err(BrokenLine(Box::new(*position)));
    }
    let mut search = Sweeper::new(position, line.to_vec(), Meter::new(&Limits::default()));
    unless_broken(run_narrow_beams(&mut search), position)?;
    Ok(with_shortcuts(position, &search.line))
}

/// However else a search from `position` stops, its line wins and its bound is proven.
pub fn unless_broken(end: Result<(), Stop>, position: &Position) -> Result<(), BrokenLine> {
    if end == Err(Stop::BrokenLine) { Err(BrokenLine(Box::new(*position))) } else { Ok(()) }
}

pub fn run_narrow_beams(search: &mut Sweeper) -> Result<(), Stop> {
    let length = search.line.len();
    for beam in ATTEMPTS {
        if search.line.len() == length {
            search.improve(beam)?;
        }
    }
    search.improve(POLISH)
}

/// From each position, takes the move that rejoins the winning `line` furthest on.
pub fn with_shortcuts(start: &Position, line: &[Move]) -> Vec<Move> {
    let mut position = *start;
    let mut last_visit = HashMap::new();
    for (index, &mv) in line.iter().enumerate() {
        position.apply(mv);
        last_visit.insert(position, index);
    }
    let (mut position, mut moves) = (*start, Vec::new());
    while !position.is_won() {
        let rejoins = |mv: &Move| last_visit.get(&position.play(*mv).ok()?);
        let mv = position.legal_moves().into_iter().max_by_key(rejoins).expect("the line goes on");
        position.apply(mv);
        moves.push(mv);
    }
    moves
}
