//! The values that cross the boundary: frozen, hashable, picklable, and made from their text.

mod cards;
mod moves;
mod rules;
mod tables;

use std::borrow::Cow;

use pyo3::PyClass;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple, PyType};

pub use cards::{card_object, card_tuple};
pub use moves::{line_from, move_from, move_object, move_tuple};
pub use rules::PyRules;
pub use tables::{PyPosition, PyView};

type Tuple<'py> = PyResult<Bound<'py, PyTuple>>;
type Recipe<'py> = (Bound<'py, PyType>, (String,));

/// The text that was given in place of a `T`.
fn text_for<'a, T: PyClass>(value: &'a Bound<PyAny>) -> PyResult<Cow<'a, str>> {
    match value.cast::<PyString>() {
        Ok(text) => Ok(text.to_string_lossy()),
        Err(_) => {
            let (wanted, given) = (<T as PyClass>::NAME, value.get_type().name()?);
            Err(PyTypeError::new_err(format!("expected a {wanted} or its text, not {given}")))
        }
    }
}

pub fn register(module: &Bound<PyModule>) -> PyResult<()> {
    moves::register(module)?;
    tables::register(module)
}
