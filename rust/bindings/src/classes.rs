//! The classes that are written in Python. The package hands them over when it is imported.

use pyo3::call::PyCallArgs;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyDict;

static MAKERS: PyOnceLock<Py<PyDict>> = PyOnceLock::new();

#[pyfunction]
fn adopt(py: Python, makers: Py<PyDict>) {
    MAKERS.get_or_init(py, || makers);
}

/// Calls what `klondike/wiring.py` gave under `name`.
pub fn make<'py>(
    py: Python<'py>,
    name: &str,
    arguments: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    let makers = MAKERS.get(py).ok_or_else(|| PyRuntimeError::new_err("import klondike first"))?;
    makers.bind(py).as_any().get_item(name)?.call1(arguments)
}

pub fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(adopt, module)?)
}
