//! Rows for `to_array`, and the games behind the Gymnasium environments. Arrays cross as
//! bytearrays, which NumPy adopts without a copy.

use klondike_core::array::{ROW_LENGTH, highest_row};
use klondike_core::{Episode, Move, Position, Rules};
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes};

use crate::values::{PyPosition, PyView};

type Bytes<'py> = Bound<'py, PyByteArray>;
/// An episode as it is pickled.
type Stored = (Py<PyPosition>, bool, bool);

#[pyfunction]
fn rows_of<'py>(tables: &Bound<'py, PyAny>) -> PyResult<Bytes<'py>> {
    let mut rows = Vec::new();
    for table in tables.try_iter()? {
        let table = table?;
        rows.push(match table.cast::<PyView>() {
            Ok(view) => view.get().0.row(),
            Err(_) => table.cast::<PyPosition>()?.get().0.row(),
        });
    }
    Ok(PyByteArray::new(tables.py(), rows.as_flattened()))
}

#[pyclass(module = "klondike._native")]
struct Episodes {
    episodes: Vec<Episode>,
    is_vegas: bool,
    reveal: bool,
}

impl Episodes {
    fn at(&mut self, index: usize) -> PyResult<&mut Episode> {
        self.episodes.get_mut(index).ok_or_else(|| PyIndexError::new_err("no such game"))
    }
}

#[pymethods]
impl Episodes {
    #[new]
    fn new(count: usize, is_vegas: bool, reveal: bool) -> Episodes {
        let undealt = Episode::new(Position::deal(0, Rules::default()));
        Episodes { episodes: vec![undealt; count], is_vegas, reveal }
    }

    fn start(&mut self, index: usize, position: &PyPosition) -> PyResult<()> {
        self.at(index).map(|episode| *episode = Episode::new(position.0))
    }

    fn position(&mut self, index: usize) -> PyResult<PyPosition> {
        self.at(index).map(|episode| PyPosition(episode.position))
    }

    fn view(&mut self, index: usize) -> PyResult<PyView> {
        self.at(index).map(|episode| PyView(episode.view()))
    }

    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> PyResult<[Bytes<'py>; 3]> {
        let (mut rewards, mut are_over, mut were_masked) = (Vec::new(), Vec::new(), Vec::new());
        for (episode, &action) in self.episodes.iter_mut().zip(actions) {
            let mv = Move::ALL.get(usize::from(action));
            let done = episode.step(*mv.ok_or_else(|| PyValueError::new_err("no such move"))?);
            rewards.push(if self.is_vegas { done.money as u8 } else { done.is_won.into() });
            are_over.push(done.is_over.into());
            were_masked.push(done.was_masked.into());
        }
        Ok([rewards, are_over, were_masked].map(|bytes| PyByteArray::new(py, &bytes)))
    }

    fn observe<'py>(&self, py: Python<'py>) -> [Bytes<'py>; 2] {
        let row = |each: &Episode| if self.reveal { each.position.row() } else { each.row() };
        let rows: Vec<_> = self.episodes.iter().map(row).collect();
        let masks: Vec<_> = self.episodes.iter().map(|each| each.position.mask()).collect();
        [rows.as_flattened(), masks.as_flattened()].map(|bytes| PyByteArray::new(py, bytes))
    }

    fn __getnewargs__(&self) -> (usize, bool, bool) {
        (self.episodes.len(), self.is_vegas, self.reveal)
    }

    fn __getstate__(&self) -> Vec<(PyPosition, bool, bool)> {
        let store = |each: &Episode| (PyPosition(each.position), each.has_redealt, each.has_begun);
        self.episodes.iter().map(store).collect()
    }

    fn __setstate__(&mut self, state: Vec<Stored>) {
        let restore = |(position, has_redealt, has_begun): Stored| Episode {
            position: position.get().0,
            has_redealt,
            has_begun,
        };
        self.episodes = state.into_iter().map(restore).collect();
    }
}

pub fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("ROW_LENGTH", ROW_LENGTH)?;
    module.add("HIGHEST_ROW", PyBytes::new(module.py(), &highest_row()))?;
    module.add_class::<Episodes>()?;
    module.add_function(wrap_pyfunction!(rows_of, module)?)
}
