//! Cards and piles as the objects that `klondike.cards` holds, one for each.

use klondike_core::{Card, Pile, Slot, Suit};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;

use super::Tuple;
use crate::classes::make;

/// `None` gives the unseen card.
pub fn card_object(py: Python<'_>, card: impl Into<Slot>) -> PyResult<&'static Py<PyAny>> {
    const UNSEEN: usize = 64;
    static CARDS: PyOnceLock<Vec<Py<PyAny>>> = PyOnceLock::new();
    let fetch = || {
        let mut texts = vec!["??".to_owned(); UNSEEN + 1];
        Card::deck().iter().for_each(|card| texts[card.index()] = card.to_string());
        texts.iter().map(|text| make(py, "Card", (text,)).map(Bound::unbind)).collect()
    };
    Ok(&CARDS.get_or_try_init(py, fetch)?[card.into().map_or(UNSEEN, Card::index)])
}

pub fn card_tuple(py: Python<'_>, cards: impl IntoIterator<Item = impl Into<Slot>>) -> Tuple<'_> {
    let objects: PyResult<Vec<_>> = cards.into_iter().map(|card| card_object(py, card)).collect();
    PyTuple::new(py, objects?)
}

/// In the order of the values of `klondike.Pile`.
pub fn pile_object(py: Python<'_>, pile: Pile) -> PyResult<&'static Py<PyAny>> {
    static PILES: PyOnceLock<Vec<Py<PyAny>>> = PyOnceLock::new();
    let fetch = || (0..14).map(|value| make(py, "Pile", (value,)).map(Bound::unbind)).collect();
    let value = match pile {
        Pile::Column(column) => column.index(),
        Pile::Stock => 7,
        Pile::Waste => 8,
        Pile::Foundations => 9,
        Pile::Foundation(Suit::Clubs) => 10,
        Pile::Foundation(Suit::Diamonds) => 11,
        Pile::Foundation(Suit::Hearts) => 12,
        Pile::Foundation(Suit::Spades) => 13,
    };
    Ok(&PILES.get_or_try_init(py, fetch)?[value])
}
