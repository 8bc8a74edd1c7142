//! `Position` and `View`.

use klondike_core::{ColumnId, Effect, Fault, Layout, Move, Position, Random, Slot, View};
use pyo3::PyClass;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyDict, PyList, PyString, PyTuple};

use super::{
    PyRules, Recipe, Tuple, card_object, card_tuple, line_from, move_from, move_object, move_tuple,
    text_for,
};
use crate::classes::make;
use crate::errors::{illegal_move, invalid_position};
use crate::interrupt::contain_panic;
use crate::plays::play_tuple;

fn pile<'py>(py: Python<'py>, slots: &[Slot]) -> Tuple<'py> {
    card_tuple(py, slots.iter().copied())
}

fn piles<'py, 'a>(py: Python<'py>, columns: impl Iterator<Item = &'a Vec<Slot>>) -> Tuple<'py> {
    PyTuple::new(py, columns.map(|slots| pile(py, slots)).collect::<PyResult<Vec<_>>>()?)
}

fn effect_object(py: Python, mv: Move, effect: &Effect) -> PyResult<Py<PyAny>> {
    let turned_up = effect.turned_up.map(|card| card_object(py, card)).transpose()?;
    let fields = (move_object(py, mv)?, pile(py, &effect.cards)?, turned_up, effect.is_redeal);
    make(py, "Effect", fields).map(Bound::unbind)
}

/// The line goes under the key `name`.
fn plain_data<'py>(py: Python<'py>, name: &str, layout: &Layout) -> PyResult<Bound<'py, PyDict>> {
    let texts = |slots: &[Slot]| -> Vec<String> {
        slots.iter().map(|slot| slot.map_or("??".into(), |card| card.to_string())).collect()
    };
    let (data, columns) = (PyDict::new(py), layout.columns.iter());
    data.set_item(name, layout.to_string())?;
    data.set_item("face_down", PyList::new(py, columns.clone().map(|(down, _)| texts(down)))?)?;
    data.set_item("face_up", PyList::new(py, columns.map(|(_, up)| texts(up)))?)?;
    data.set_item("stock", texts(&layout.stock))?;
    data.set_item("waste", texts(&layout.waste))?;
    data.set_item("foundations", texts(&layout.tops))?;
    data.set_item("draw", layout.rules.draw.count())?;
    data.set_item("redeals", layout.rules.redeals)?;
    data.set_item("foundation_return", layout.rules.foundation_return)?;
    Ok(data)
}

/// `value` itself if it is a `T`, or else the `T` that it has under `name`, as a `Game` does.
fn held_by<T: PyClass>(value: &Bound<PyAny>, name: &str) -> PyResult<Option<Py<T>>> {
    if value.is_instance_of::<PyString>() {
        return Ok(None);
    }
    let held = match value.is_instance_of::<T>() {
        true => Some(value.clone()),
        false => value.getattr_opt(name)?,
    };
    Ok(held.and_then(|held| held.cast_into::<T>().ok()).map(Bound::unbind))
}

/// The methods that a position and a view share, followed by the class's own.
macro_rules! table_methods {
    ($class:ident { $($own:tt)* }) => {
        #[pymethods]
        impl $class {
            /// The face-down cards of each column, bottom to top.
            #[getter]
            fn face_down<'py>(&self, py: Python<'py>) -> Tuple<'py> {
                piles(py, self.layout().columns.iter().map(|(face_down, _)| face_down))
            }

            /// The face-up cards of each column, bottom to top.
            #[getter]
            fn face_up<'py>(&self, py: Python<'py>) -> Tuple<'py> {
                piles(py, self.layout().columns.iter().map(|(_, face_up)| face_up))
            }

            /// The stock, starting with the card drawn next.
            #[getter]
            fn stock<'py>(&self, py: Python<'py>) -> Tuple<'py> {
                pile(py, &self.layout().stock)
            }

            /// The waste, ending with the card in play.
            #[getter]
            fn waste<'py>(&self, py: Python<'py>) -> Tuple<'py> {
                pile(py, &self.layout().waste)
            }

            /// The top card of each foundation that has one, in suit order.
            #[getter]
            fn foundations<'py>(&self, py: Python<'py>) -> Tuple<'py> {
                pile(py, &self.layout().tops)
            }

            /// How many cards a draw turns, from 1 to 24.
            #[getter]
            fn draw(&self) -> usize {
                self.position().rules().draw.count()
            }

            /// The redeals left, or None if they are unlimited.
            #[getter]
            fn redeals(&self) -> Option<u32> {
                self.position().rules().redeals
            }

            /// The rules, with the redeals that are left.
            #[getter]
            fn rules(&self) -> PyRules {
                PyRules(self.position().rules())
            }

            /// Every legal move, useless ones included.
            #[getter]
            fn legal_moves<'py>(&self, py: Python<'py>) -> Tuple<'py> {
                move_tuple(py, &self.position().legal_moves())
            }

            /// Every different `Play`: the draws and shuffles that are needed, and then a move that
            /// makes progress. If the game can be won, it can be won after one of them.
            fn plays<'py>(&self, py: Python<'py>) -> Tuple<'py> {
                play_tuple(py, &contain_panic(|| self.0.plays())?)
            }

            /// Whether all 52 cards are on the foundations.
            #[getter]
            fn is_won(&self) -> bool {
                self.position().is_won()
            }

            /// A NumPy array that says whether each of `MOVES` is legal.
            fn to_mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
                make(py, "mask", (PyByteArray::new(py, &self.position().mask()),))
            }

            /// What `move` does. Raises `IllegalMove`, saying why, if the rules forbid it.
            fn effect(&self, r#move: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
                let (py, mv) = (r#move.py(), move_from(r#move)?);
                effect_object(py, mv, &self.0.effect(mv).map_err(|why| illegal_move(py, &why))?)
            }

            /// The line, the piles and the rules, as plain JSON data.
            fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
                plain_data(py, &<Self as PyClass>::NAME.to_lowercase(), &self.layout())
            }

            fn __str__(&self) -> String {
                self.0.to_string()
            }

            fn __repr__(&self) -> String {
                format!("{}('{}')", <Self as PyClass>::NAME, self.0)
            }

            fn __reduce__<'py>(&self, py: Python<'py>) -> Recipe<'py> {
                (py.get_type::<Self>(), (self.0.to_string(),))
            }

            $($own)*
        }
    };
}

/// The whole table with its rules, every card known. `str()` gives its line.
///
/// >>> position = klondike.Position("-/-/-/-/-/-/- KC - QCKDKHKS 1")
/// >>> position.play("d").play("wf").is_won
/// True
#[pyclass(frozen, eq, hash, module = "klondike", name = "Position")]
#[derive(PartialEq, Eq, Hash)]
pub struct PyPosition(pub Position);

impl PyPosition {
    fn layout(&self) -> Layout {
        self.0.layout()
    }

    fn position(&self) -> &Position {
        &self.0
    }
}

table_methods!(PyPosition {
    #[new]
    #[pyo3(signature = (line, /))]
    fn new(line: &Bound<PyAny>) -> PyResult<Py<Self>> {
        if let Some(position) = held_by::<Self>(line, "position")? {
            return Ok(position);
        }
        match text_for::<Self>(line)?.parse() {
            Ok(position) => Py::new(line.py(), PyPosition(position)),
            Err(faults) => Err(invalid_position(line.py(), &faults)),
        }
    }

    /// The table at first sight: the face-down cards and the stock are unseen.
    #[getter]
    fn view(&self) -> PyView {
        PyView(View::at_first_sight(&self.0))
    }

    /// The position after a move, or after a `Play`. Raises `IllegalMove`, saying why, if the rules
    /// forbid it.
    fn play(&self, r#move: &Bound<PyAny>) -> PyResult<Self> {
        let next = match move_from(r#move) {
            Ok(mv) => self.0.play(mv),
            Err(error) => {
                let line = line_from(&r#move.getattr_opt("moves")?.ok_or(error)?)?;
                line.into_iter().try_fold(self.0, |position, mv| position.play(mv))
            }
        };
        next.map(PyPosition).map_err(|why| illegal_move(r#move.py(), &why))
    }
});

/// A position as a player knows it: the same line, with `??` for each card not yet seen.
///
/// >>> klondike.View("-/-/-/-/-/-/??:QC ?? - JCKDKHQS 1").stock
/// ('??',)
#[pyclass(frozen, eq, hash, module = "klondike", name = "View")]
#[derive(PartialEq, Eq, Hash)]
pub struct PyView(pub View);

impl PyView {
    fn layout(&self) -> &Layout {
        self.0.layout()
    }

    fn position(&self) -> Position {
        self.0.example()
    }
}

table_methods!(PyView {
    #[new]
    #[pyo3(signature = (line, /))]
    fn new(line: &Bound<PyAny>) -> PyResult<Py<Self>> {
        if let Some(view) = held_by::<Self>(line, "view")? {
            return Ok(view);
        }
        match text_for::<Self>(line)?.parse() {
            Ok(view) => Py::new(line.py(), PyView(view)),
            Err(faults) => Err(invalid_position(line.py(), &faults)),
        }
    }

    /// A position that fits the view, each one equally likely. A seed always gives the same one.
    #[pyo3(signature = (seed = 0))]
    fn sample(&self, #[pyo3(from_py_with = checked_seed)] seed: u64) -> PyPosition {
        PyPosition(self.0.sample(&mut Random::new(seed)))
    }
});

fn checked_seed(seed: &Bound<PyAny>) -> PyResult<u64> {
    make(seed.py(), "seed", (seed,))?.extract()
}

#[pyfunction]
fn check_landing(py: Python, position: &PyPosition, card: &str, column: usize) -> PyResult<()> {
    let card = card.parse().map_err(|fault: Fault| invalid_position(py, &fault.into()))?;
    let column = ColumnId::from_index(column).ok_or_else(|| PyIndexError::new_err(column))?;
    position.0.check_landing(card, column).map_err(|why| illegal_move(py, &why))
}

#[pyfunction]
fn safe_moves<'py>(py: Python<'py>, position: &PyPosition) -> Tuple<'py> {
    move_tuple(py, &position.0.safe_moves())
}

#[pyfunction]
fn view_of(position: &PyPosition, seen: &Bound<PyAny>) -> PyResult<PyView> {
    let seen = seen.try_iter()?.map(|card| card?.extract()).collect::<PyResult<Vec<String>>>()?;
    Ok(PyView(View::new(&position.0, |card| seen.contains(&card.to_string()))))
}

pub fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<PyPosition>()?;
    module.add_class::<PyView>()?;
    module.add_function(wrap_pyfunction!(check_landing, module)?)?;
    module.add_function(wrap_pyfunction!(safe_moves, module)?)?;
    module.add_function(wrap_pyfunction!(view_of, module)?)
}
