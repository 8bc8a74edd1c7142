//! `Move` and `MOVES`.

use klondike_core::Move;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyString, PyTuple};

use super::cards::pile_object;
use super::{Recipe, Tuple, text_for};
use crate::errors::illegal_move;

/// A move, such as `d`, `w3`, `wf`, `3f`, `35` or `fh5`. It equals its text.
///
/// >>> move = klondike.Move("W3")
/// >>> move, move == "w3"
/// (Move('w3'), True)
/// >>> move.source, move.target
/// (Pile.WASTE, Pile.COLUMN_3)
#[pyclass(frozen, module = "klondike", name = "Move")]
pub struct PyMove {
    mv: Move,
    /// That of its text, which it equals.
    hash: isize,
}

impl PyMove {
    fn create(py: Python, mv: Move) -> PyResult<Py<PyMove>> {
        Py::new(py, PyMove { mv, hash: PyString::new(py, &mv.to_string()).hash()? })
    }
}

/// There is one object for each move that can be legal, so that a line costs no allocation.
pub fn move_object(py: Python, mv: Move) -> PyResult<Py<PyMove>> {
    match mv.index() {
        Some(index) => Ok(interned(py)?[index].clone_ref(py)),
        None => PyMove::create(py, mv),
    }
}

fn interned(py: Python<'_>) -> PyResult<&'static [Py<PyMove>]> {
    static MOVES: PyOnceLock<Vec<Py<PyMove>>> = PyOnceLock::new();
    let create = || Move::ALL.into_iter().map(|mv| PyMove::create(py, mv)).collect();
    MOVES.get_or_try_init(py, create).map(Vec::as_slice)
}

pub fn move_tuple<'py>(py: Python<'py>, moves: &[Move]) -> Tuple<'py> {
    let objects = interned(py)?;
    let object = |mv: &Move| &objects[mv.index().expect("a line holds only legal moves")];
    PyTuple::new(py, moves.iter().map(object))
}

/// Accepts a `Move` or its text.
pub fn move_from(value: &Bound<PyAny>) -> PyResult<Move> {
    match value.cast::<PyMove>() {
        Ok(mv) => Ok(mv.get().mv),
        Err(_) => text_for::<PyMove>(value)?.parse().map_err(|why| illegal_move(value.py(), &why)),
    }
}

pub fn line_from(moves: &Bound<PyAny>) -> PyResult<Vec<Move>> {
    moves.try_iter()?.map(|mv| move_from(&mv?)).collect()
}

#[pymethods]
impl PyMove {
    #[new]
    #[pyo3(signature = (text, /))]
    fn new(text: &Bound<PyAny>) -> PyResult<Py<PyMove>> {
        move_object(text.py(), move_from(text)?)
    }

    /// Its place in `MOVES`, or None for a move from a column to itself.
    #[getter]
    fn index(&self) -> Option<usize> {
        self.mv.index()
    }

    /// The pile that the move takes from. For a draw or a redeal that is the stock.
    #[getter]
    fn source(&self, py: Python) -> PyResult<&'static Py<PyAny>> {
        pile_object(py, self.mv.source())
    }

    /// The pile that the move adds to. For a draw or a redeal that is the waste.
    #[getter]
    fn target(&self, py: Python) -> PyResult<&'static Py<PyAny>> {
        pile_object(py, self.mv.target())
    }

    fn __eq__(&self, other: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        if let Ok(mv) = other.cast::<PyMove>() {
            (self.mv == mv.get().mv).into_py_any(other.py())
        } else if let Ok(text) = other.cast::<PyString>() {
            (text.to_string_lossy() == self.mv.to_string()).into_py_any(other.py())
        } else {
            Ok(other.py().NotImplemented())
        }
    }

    fn __hash__(&self) -> isize {
        self.hash
    }

    fn __str__(&self) -> String {
        self.mv.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Move('{}')", self.mv)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Recipe<'py> {
        (py.get_type::<Self>(), (self.mv.to_string(),))
    }
}

pub fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<PyMove>()?;
    module.add("MOVES", move_tuple(module.py(), &Move::ALL)?)
}
