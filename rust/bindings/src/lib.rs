//! `klondike._native`. Python checks the arguments; only frozen values cross; one call does a job.

mod advise;
mod analysis;
mod arrays;
mod batch;
mod certify;
mod classes;
mod deals;
mod errors;
mod interrupt;
mod plays;
mod shortest;
mod solve;
mod values;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    classes::register(module)?;
    values::register(module)?;
    certify::register(module)?;
    plays::register(module)?;
    solve::register(module)?;
    arrays::register(module)?;
    batch::register(module)?;
    deals::register(module)?;
    shortest::register(module)?;
    analysis::register(module)?;
    advise::register(module)
}
