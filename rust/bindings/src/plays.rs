//! Plays, and the verdict after each.

use klondike_core::plays::Play;
use klondike_core::{CardSet, Limits, Position};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::classes::make;
use crate::errors::illegal_move;
use crate::interrupt::{PyLimits, run_detached};
use crate::solve::{our_bug, with_solver};
use crate::values::{PyPosition, card_object, card_tuple, line_from, move_tuple};

pub fn play_object<'py>(py: Python<'py>, play: &Play) -> PyResult<Bound<'py, PyAny>> {
    let card = |card: Option<_>| card.map(|card| card_object(py, Some(card))).transpose();
    let cards = |cards: CardSet| card_tuple(py, cards);
    let fields = (
        move_tuple(py, &play.moves)?,
        card(play.card)?,
        card(play.onto)?,
        cards(play.sent_home)?,
        cards(play.brought_back)?,
        play.wins,
    );
    make(py, "Play", fields)
}

pub fn play_tuple<'py>(py: Python<'py>, plays: &[Play]) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, plays.iter().map(|play| play_object(py, play)).collect::<PyResult<Vec<_>>>()?)
}

#[pyfunction]
fn split_into_plays<'py>(
    position: &PyPosition,
    moves: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyTuple>> {
    let plays = position.0.split_into_plays(&line_from(moves)?);
    play_tuple(moves.py(), &plays.map_err(|why| illegal_move(moves.py(), &why))?)
}

#[pyfunction]
fn verdicts_after(
    py: Python,
    position: &PyPosition,
    nexts: Vec<PyRef<PyPosition>>,
    limits: PyLimits,
) -> PyResult<Vec<&'static str>> {
    let nexts: Vec<Position> = nexts.iter().map(|next| next.0).collect();
    let search =
        |limits: &Limits| with_solver(|solver| solver.verdicts_after(&position.0, &nexts, limits));
    let verdicts = run_detached(py, limits, search)?.map_err(our_bug)?;
    Ok(verdicts.iter().map(|verdict| verdict.as_str()).collect())
}

pub fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(verdicts_after, module)?)?;
    module.add_function(wrap_pyfunction!(split_into_plays, module)?)
}
