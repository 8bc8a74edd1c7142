//! Short winning lines.

use std::time::Instant;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::interrupt::{PyLimits, run_detached};
use crate::solve::{PyOutcome, our_bug, outcome_tuple};
use crate::values::{PyPosition, line_from, move_tuple};

#[pyfunction]
fn tidy<'py>(position: &PyPosition, line: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyTuple>> {
    let moves = line_from(line)?;
    if !position.0.is_won_by(&moves) {
        return Err(PyValueError::new_err("the line does not win"));
    }
    let tidied = run_detached(line.py(), PyLimits::default(), |_| {
        klondike_core::shortest::tidy(&position.0, &moves)
    })?;
    move_tuple(line.py(), &tidied.map_err(our_bug)?)
}

#[pyfunction]
fn shortest<'py>(
    py: Python<'py>,
    position: &PyPosition,
    limits: PyLimits,
) -> PyResult<(PyOutcome<'py>, usize)> {
    let (found, seconds) = run_detached(py, limits, |limits| {
        let start = Instant::now();
        (klondike_core::shortest::shortest(&position.0, limits), start.elapsed().as_secs_f64())
    })?;
    let found = found.map_err(our_bug)?;
    Ok((outcome_tuple(py, &found.outcome, seconds)?, found.lower_bound))
}

pub fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(tidy, module)?)?;
    module.add_function(wrap_pyfunction!(shortest, module)?)
}
