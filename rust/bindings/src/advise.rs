//! Advice from a view.

use std::cell::Cell;

use klondike_core::Limits;
use klondike_core::advice::{Advice, Adviser, Goal, Request};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::errors::illegal_move;
use crate::interrupt::{PyLimits, run_detached};
use crate::solve::our_bug;
use crate::values::{PyView, move_from, move_tuple};

/// `klondike.advice._Request`.
#[derive(FromPyObject)]
struct PyRequest {
    for_cards: bool,
    seed: u64,
    samples: u32,
    timeout: Option<f64>,
}

/// The moves of each, with the chance of winning and the expected cards.
type PyAdvice<'py> = Vec<(Bound<'py, PyTuple>, f32, f32)>;

/// Lends this thread's adviser. It is taken out meanwhile, as a signal handler may ask too.
fn with_adviser<T: Send>(
    py: Python,
    PyRequest { for_cards, seed, samples, timeout }: PyRequest,
    job: impl FnOnce(&mut Adviser, Request, &Limits) -> T + Send,
) -> PyResult<T> {
    thread_local!(static IDLE: Cell<Option<Adviser>> = const { Cell::new(None) });
    let goal = if for_cards { Goal::Cards } else { Goal::Win };
    run_detached(py, PyLimits { timeout, ..PyLimits::default() }, |limits| {
        let mut adviser = IDLE.take().unwrap_or_default();
        let result = job(&mut adviser, Request { goal, seed, samples }, limits);
        IDLE.set(Some(adviser));
        result
    })
}

fn advice_list<'py>(py: Python<'py>, advice: &[Advice]) -> PyResult<PyAdvice<'py>> {
    let row =
        |one: &Advice| Ok((move_tuple(py, &one.moves)?, one.value.win_chance, one.value.cards));
    advice.iter().map(row).collect()
}

#[pyfunction]
fn advise<'py>(py: Python<'py>, view: &PyView, request: PyRequest) -> PyResult<PyAdvice<'py>> {
    let advice = with_adviser(py, request, |adviser, request, limits| {
        adviser.advise(&view.0, request, limits)
    })?;
    advice_list(py, &advice.map_err(our_bug)?)
}

#[pyfunction]
fn assess<'py>(
    py: Python<'py>,
    view: &PyView,
    r#move: &Bound<PyAny>,
    request: PyRequest,
) -> PyResult<(PyAdvice<'py>, f32, f32, f64, f64)> {
    let mv = move_from(r#move)?;
    view.0.effect(mv).map_err(|why| illegal_move(py, &why))?;
    let found = with_adviser(py, request, |adviser, request, limits| {
        adviser.assess(&view.0, mv, request, limits)
    })?;
    let found = found.map_err(our_bug)?;
    let advice = advice_list(py, &found.advice)?;
    Ok((advice, found.value.win_chance, found.value.cards, found.shortfall, found.noise))
}

pub fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(advise, module)?)?;
    module.add_function(wrap_pyfunction!(assess, module)?)
}
