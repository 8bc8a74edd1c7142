//! The verdict on one position, and its most cards home.

use std::cell::Cell;
use std::time::Instant;

use klondike_core::{Limits, Outcome, Solver};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::certify::certified;
use crate::classes::make;
use crate::interrupt::{PyLimits, run_detached};
use crate::values::{PyPosition, move_tuple};

/// A check of our own work has failed, so there is no answer to give.
pub fn our_bug(fault: impl ToString) -> PyErr {
    Python::attach(|py| {
        make(py, "KlondikeError", (fault.to_string(),))
            .map_or_else(|error| error, PyErr::from_value)
    })
}

/// The verdict's text, a winning line, states visited, seconds.
pub type PyOutcome<'py> = (&'static str, Bound<'py, PyTuple>, u64, f64);

pub fn outcome_tuple<'py>(
    py: Python<'py>,
    outcome: &Outcome,
    seconds: f64,
) -> PyResult<PyOutcome<'py>> {
    Ok((outcome.verdict.as_str(), move_tuple(py, &outcome.moves)?, outcome.states, seconds))
}

/// Lends this thread's solver. It is taken out meanwhile, as a signal handler may solve too.
pub fn with_solver<T>(job: impl FnOnce(&mut Solver) -> T) -> T {
    thread_local!(static IDLE: Cell<Option<Solver>> = const { Cell::new(None) });
    let mut solver = IDLE.take().unwrap_or_default();
    let result = job(&mut solver);
    IDLE.set(Some(solver));
    result
}

#[pyfunction]
fn solve<'py>(
    py: Python<'py>,
    position: &PyPosition,
    limits: PyLimits,
    certify: bool,
) -> PyResult<(PyOutcome<'py>, Option<String>)> {
    let search = |limits: &Limits| -> PyResult<_> {
        let start = Instant::now();
        let mut outcome =
            with_solver(|solver| solver.solve(&position.0, limits)).map_err(our_bug)?;
        let mut certificate = None;
        if certify {
            (outcome.verdict, certificate) = certified(&position.0, outcome.verdict, limits)?;
        }
        Ok((outcome, certificate, start.elapsed().as_secs_f64()))
    };
    let (outcome, certificate, seconds) = run_detached(py, limits, search)??;
    Ok((outcome_tuple(py, &outcome, seconds)?, certificate))
}

#[pyfunction]
fn most_home<'py>(
    py: Python<'py>,
    position: &PyPosition,
    limits: PyLimits,
) -> PyResult<(u32, Bound<'py, PyTuple>, bool, u64, f64)> {
    let (best, seconds) = run_detached(py, limits, |limits| {
        let start = Instant::now();
        let best =
            with_solver(|solver| klondike_core::most_home::most_home(solver, &position.0, limits));
        (best, start.elapsed().as_secs_f64())
    })?;
    let best = best.map_err(our_bug)?;
    Ok((best.cards, move_tuple(py, &best.moves)?, best.proven, best.states, seconds))
}

#[pyfunction]
fn is_stuck(position: &PyPosition) -> bool {
    klondike_core::is_stuck(&position.0)
}

pub fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(solve, module)?)?;
    module.add_function(wrap_pyfunction!(most_home, module)?)?;
    module.add_function(wrap_pyfunction!(is_stuck, module)?)
}
