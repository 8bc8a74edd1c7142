//! The verdict after each move, and the reason for a loss.

use klondike_core::explain::{self, Blocker, Ending, Reason};
use klondike_core::{CardSet, Limits};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::interrupt::{PyLimits, run_detached};
use crate::solve::{our_bug, with_solver};
use crate::values::{PyPosition, card_object, card_tuple, move_object};

#[pyfunction]
fn outcomes(
    py: Python,
    position: &PyPosition,
    limits: PyLimits,
) -> PyResult<Vec<(Py<PyAny>, &'static str)>> {
    let search =
        |limits: &Limits| with_solver(|solver| solver.verdicts_after_moves(&position.0, limits));
    let verdicts = run_detached(py, limits, search)?.map_err(our_bug)?;
    verdicts
        .iter()
        .map(|(mv, verdict)| Ok((move_object(py, *mv)?.into_any(), verdict.as_str())))
        .collect()
}

fn reason_class<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import("klondike.analysis.reasons")?.getattr(name)
}

fn blocker_object<'py>(py: Python<'py>, blocker: &Blocker) -> PyResult<Bound<'py, PyAny>> {
    reason_class(py, "Blocker")?.call1((
        card_object(py, blocker.card)?,
        card_tuple(py, blocker.unplaced_by_landing)?,
        card_tuple(py, blocker.unplaced_by_leaving)?,
    ))
}

fn ending_object<'py>(py: Python<'py>, ending: &Ending) -> PyResult<Bound<'py, PyAny>> {
    let blockers: PyResult<Vec<_>> =
        ending.blockers.iter().map(|blocker| blocker_object(py, blocker)).collect();
    reason_class(py, "Ending")?.call1((
        card_tuple(py, ending.moved)?,
        PyTuple::new(py, blockers?)?,
        card_tuple(py, ending.missing)?,
        card_tuple(py, ending.playable)?,
    ))
}

#[pyfunction]
fn reason_for_loss<'py>(
    py: Python<'py>,
    position: &PyPosition,
    limits: PyLimits,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    let cards = |set: CardSet| card_tuple(py, set);
    let object = |reason| match reason {
        Reason::Deadlock(found) => {
            let endings: PyResult<Vec<_>> =
                found.endings.iter().map(|ending| ending_object(py, ending)).collect();
            reason_class(py, "Deadlock")?.call1((cards(found.cards)?, PyTuple::new(py, endings?)?))
        }
        Reason::Standstill(found) => reason_class(py, "Standstill")?.call1((
            cards(found.turned_up)?,
            cards(found.played)?,
            cards(found.blockers)?,
            cards(found.refused)?,
        )),
    };
    run_detached(py, limits, |limits| explain::reason(&position.0, limits))?.map(object).transpose()
}

pub fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(outcomes, module)?)?;
    module.add_function(wrap_pyfunction!(reason_for_loss, module)?)
}
