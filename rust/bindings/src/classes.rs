//! The classes that are written in Python. The package hands them over when it is imported.

use pyo3::call::PyCallArgs;
use pyo3::exceptions::PyRuntimeError;
use pyo3::ffi::PyObject_GenericSetAttr;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyTuple, PyType};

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

/// An instance of a frozen dataclass, from the values of all of its slots. The class's own
/// `__init__` takes three times as long, which shows in the median solve.
#[pyfunction]
#[pyo3(signature = (cls, values, /))]
fn filled<'py>(cls: &Bound<'py, PyType>, values: &Bound<PyTuple>) -> PyResult<Bound<'py, PyAny>> {
    let py = cls.py();
    let instance = cls.call_method1(intern!(py, "__new__"), (cls,))?;
    let names = cls.getattr(intern!(py, "__slots__"))?.cast_into::<PyTuple>()?;
    for (name, value) in names.iter_borrowed().zip(values.iter_borrowed()) {
        // SAFETY: the three objects are alive, and this thread is attached to the interpreter.
        if unsafe { PyObject_GenericSetAttr(instance.as_ptr(), name.as_ptr(), value.as_ptr()) } < 0
        {
            return Err(PyErr::fetch(py));
        }
    }
    Ok(instance)
}

pub fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(filled, module)?)?;
    module.add_function(wrap_pyfunction!(adopt, module)?)
}
