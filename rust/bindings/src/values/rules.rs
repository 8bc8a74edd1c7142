//! The rules, to and from `klondike.Rules`.

use klondike_core::{Draw, Rules};
use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;

use crate::classes::make;

#[derive(Clone, Copy)]
pub struct PyRules(pub Rules);

impl<'py> FromPyObject<'_, 'py> for PyRules {
    type Error = PyErr;

    fn extract(rules: Borrowed<'_, 'py, PyAny>) -> PyResult<PyRules> {
        let py = rules.py();
        Ok(PyRules(Rules {
            draw: Draw::from_count(rules.getattr(intern!(py, "draw"))?.extract()?)
                .ok_or_else(|| PyValueError::new_err("draw must be from 1 to 24"))?,
            redeals: rules.getattr(intern!(py, "redeals"))?.extract()?,
            foundation_return: rules.getattr(intern!(py, "foundation_return"))?.extract()?,
        }))
    }
}

impl<'py> IntoPyObject<'py> for PyRules {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let Rules { draw, redeals, foundation_return } = self.0;
        make(py, "Rules", (draw.count(), redeals, foundation_return))
    }
}
