//! Rows for `to_array`, and the games behind the Gymnasium environments. Arrays cross as
//! bytearrays, which NumPy adopts without a copy.

use klondike_core::array::{ROW_LENGTH, highest_row};
use klondike_core::plays::{ACTIONS, Actions, Chooser, Episode, FEATURES, Reward};
use klondike_core::{CardSet, Move, Position, Rules};
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyDict};

use crate::interrupt::contain_panic;
use crate::plays::play_object;
use crate::values::{PyPosition, PyView};

type Bytes<'py> = Bound<'py, PyByteArray>;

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

/// The features, as 32-bit floats, and the mask of each table.
fn observe_plays<'py, 'a>(
    py: Python<'py>,
    positions: impl Iterator<Item = &'a Position>,
    actions: &[Actions],
) -> PyResult<[Bytes<'py>; 2]> {
    let features = PyByteArray::new_with(py, actions.len() * FEATURES * 4, |bytes| {
        let rows = bytes.as_chunks_mut::<4>().0.as_chunks_mut::<FEATURES>().0;
        for ((row, position), actions) in rows.iter_mut().zip(positions).zip(actions) {
            actions.observe(position, |place, value| row[place] = value.to_ne_bytes());
        }
        Ok(())
    })?;
    let masks: Vec<_> = actions.iter().map(play_mask).collect();
    Ok([features, PyByteArray::new(py, masks.as_flattened())])
}

fn play_mask(actions: &Actions) -> [u8; ACTIONS] {
    let mut mask = [0; ACTIONS];
    actions.numbers().iter().for_each(|&number| mask[number] = 1);
    mask
}

fn plays_by_number<'py>(
    py: Python<'py>,
    position: &Position,
    actions: &Actions,
) -> PyResult<Bound<'py, PyDict>> {
    let plays = PyDict::new(py);
    for (number, play) in actions.numbers().iter().zip(contain_panic(|| actions.plays(position))?) {
        plays.set_item(number, play_object(py, &play)?)?;
    }
    Ok(plays)
}

/// The features and the mask of a view, and the play of each action.
#[pyfunction]
fn observe_view<'py>(
    py: Python<'py>,
    view: &PyView,
) -> PyResult<([Bytes<'py>; 2], Bound<'py, PyDict>)> {
    let (position, mut actions) = (view.0.example(), [Actions::default()]);
    let unseen = view.0.unseen().into_iter().collect();
    contain_panic(|| actions[0].update(&position, unseen, &mut Chooser::default()))?;
    let arrays = observe_plays(py, [&position].into_iter(), &actions)?;
    Ok((arrays, plays_by_number(py, &position, &actions[0])?))
}

#[pyclass(module = "klondike._native")]
struct Games {
    episodes: Vec<Episode>,
    /// Those of each episode, or none at all if actions are single moves.
    actions: Vec<Actions>,
    chooser: Chooser,
    reward: Reward,
    reveal: bool,
}

impl Games {
    fn at(&self, index: usize) -> PyResult<&Episode> {
        self.episodes.get(index).ok_or_else(|| PyIndexError::new_err("no such game"))
    }

    fn list_plays(&mut self, index: usize) {
        if let Some(actions) = self.actions.get_mut(index) {
            let episode = &self.episodes[index];
            let unseen = if self.reveal { CardSet::EMPTY } else { episode.unseen() };
            actions.update(&episode.position, unseen, &mut self.chooser);
        }
    }

    /// Whether the action was allowed, and whether the game is then over.
    fn act(&mut self, index: usize, action: usize) -> (bool, bool) {
        let episode = &mut self.episodes[index];
        let Some(actions) = self.actions.get(index) else {
            let is_allowed = Move::ALL.get(action).is_some_and(|&mv| episode.try_move(mv));
            return (is_allowed, episode.is_out_of_moves());
        };
        let is_allowed = episode.try_play(actions, action);
        if is_allowed {
            self.list_plays(index);
        }
        let is_over = self.actions[index].numbers().is_empty();
        if is_over && self.reward == Reward::Vegas {
            self.episodes[index].finish();
        }
        (is_allowed, is_over)
    }
}

#[pymethods]
impl Games {
    #[new]
    fn new(count: usize, by_play: bool, reward: &str, reveal: bool) -> PyResult<Games> {
        let reward = match reward {
            "win" => Reward::Win,
            "vegas" => Reward::Vegas,
            "progress" => Reward::Progress,
            _ => return Err(PyValueError::new_err("no such reward")),
        };
        let episodes = vec![Episode::new(Position::deal(0, Rules::default())); count];
        let actions = vec![Actions::default(); if by_play { count } else { 0 }];
        Ok(Games { episodes, actions, chooser: Chooser::default(), reward, reveal })
    }

    #[pyo3(signature = (index, position, has_redealt = false, has_begun = false))]
    fn start(
        &mut self,
        index: usize,
        position: &PyPosition,
        has_redealt: bool,
        has_begun: bool,
    ) -> PyResult<()> {
        self.at(index)?;
        self.episodes[index] = Episode { position: position.0, has_redealt, has_begun };
        contain_panic(|| self.list_plays(index))
    }

    /// For each game, what `start` takes to bring it back.
    fn stored(&self) -> Vec<(PyPosition, bool, bool)> {
        let store = |each: &Episode| (PyPosition(each.position), each.has_redealt, each.has_begun);
        self.episodes.iter().map(store).collect()
    }

    fn position(&self, index: usize) -> PyResult<PyPosition> {
        Ok(PyPosition(self.at(index)?.position))
    }

    fn view(&self, index: usize) -> PyResult<PyView> {
        Ok(PyView(self.at(index)?.view()))
    }

    fn mask<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bytes<'py>> {
        Ok(match self.actions.get(index) {
            Some(actions) => PyByteArray::new(py, &play_mask(actions)),
            None => PyByteArray::new(py, &self.at(index)?.position.mask()),
        })
    }

    fn plays<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyDict>> {
        let none = Actions::default();
        plays_by_number(py, &self.at(index)?.position, self.actions.get(index).unwrap_or(&none))
    }

    /// The rewards, as 64-bit floats; which games are over; and which actions were masked.
    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> PyResult<[Bytes<'py>; 3]> {
        let count = self.episodes.len().min(actions.len());
        let mut results = [8, 1, 1].map(|size| Vec::with_capacity(size * count));
        let [rewards, are_over, were_masked] = &mut results;
        contain_panic(|| {
            for (index, &action) in actions[..count].iter().enumerate() {
                let before = self.episodes[index].score(self.reward);
                let (is_allowed, is_over) = self.act(index, action.into());
                rewards.extend((self.episodes[index].score(self.reward) - before).to_ne_bytes());
                are_over.push(is_over.into());
                were_masked.push((!is_allowed).into());
            }
        })?;
        Ok(results.map(|bytes| PyByteArray::new(py, &bytes)))
    }

    /// Each game's observation, and its mask.
    fn observe<'py>(&self, py: Python<'py>) -> PyResult<[Bytes<'py>; 2]> {
        let positions = self.episodes.iter().map(|each| &each.position);
        if !self.actions.is_empty() {
            return observe_plays(py, positions, &self.actions);
        }
        let row = |each: &Episode| if self.reveal { each.position.row() } else { each.row() };
        let rows: Vec<_> = self.episodes.iter().map(row).collect();
        let masks: Vec<_> = positions.map(Position::mask).collect();
        Ok([rows.as_flattened(), masks.as_flattened()].map(|bytes| PyByteArray::new(py, bytes)))
    }
}

pub fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("ROW_LENGTH", ROW_LENGTH)?;
    module.add("HIGHEST_ROW", PyBytes::new(module.py(), &highest_row()))?;
    module.add("ACTIONS", ACTIONS)?;
    module.add("FEATURES", FEATURES)?;
    module.add_class::<Games>()?;
    module.add_function(wrap_pyfunction!(observe_view, module)?)?;
    module.add_function(wrap_pyfunction!(rows_of, module)?)
}
