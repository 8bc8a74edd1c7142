//! Faults and refusals as Python exceptions. Each reason is a code with details; Python words it.

use klondike_core::{Card, ColumnId, Fault, InvalidPosition, KING, Refusal};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::classes::make;

pub enum Detail {
    Number(usize),
    Text(String),
}

/// The key of a message, and its details.
pub type Reason = (&'static str, Vec<(&'static str, Detail)>);

fn text(value: &impl ToString) -> Detail {
    Detail::Text(value.to_string())
}

fn list(values: &[impl ToString]) -> Detail {
    Detail::Text(values.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
}

fn column(id: ColumnId) -> (&'static str, Detail) {
    ("column", Detail::Number(id.index() + 1))
}

fn fault_reason(fault: &Fault) -> Reason {
    let found = |count: &usize| ("found", Detail::Number(*count));
    match fault {
        Fault::TooLong { limit } => ("too_long", vec![("limit", Detail::Number(*limit))]),
        Fault::FieldCount(count) => ("field_count", vec![found(count)]),
        Fault::ColumnCount(count) => ("column_count", vec![found(count)]),
        Fault::NotACard(typed) => ("not_a_card", vec![("text", text(typed))]),
        Fault::BadDraw(typed) => ("bad_draw", vec![("text", text(typed))]),
        Fault::BadRedeals(typed) => ("bad_redeals", vec![("text", text(typed))]),
        Fault::Repeated { card, count: 2 } => ("twice", vec![("card", text(card))]),
        Fault::Repeated { card, count } => {
            ("repeated", vec![("card", text(card)), ("count", Detail::Number(*count))])
        }
        Fault::Missing(cards) => ("missing", vec![("cards", list(cards))]),
        Fault::UnseenCount { found: count, needed } => {
            ("unseen_count", vec![found(count), ("needed", Detail::Number(*needed))])
        }
        Fault::UnseenInPosition => ("unseen_in_position", vec![]),
        Fault::UnseenFaceUp => ("unseen_face_up", vec![]),
        Fault::TwoFoundations(card) => ("two_foundations", vec![("card", text(card))]),
        Fault::BrokenRun { column: id, card, parent } => {
            ("broken_run", vec![column(*id), ("card", text(card)), ("parent", text(parent))])
        }
        Fault::NoFaceUp { column: id } => ("no_face_up", vec![column(*id)]),
        Fault::TalonTooLarge(count) => ("talon_too_large", vec![found(count)]),
        Fault::TooManyFaceDown(counts) => ("too_many_face_down", vec![("counts", list(counts))]),
    }
}

fn needs_parent(card: Card) -> Reason {
    if card.rank() == KING {
        return ("king_needs_space", vec![]);
    }
    let rank = usize::from(card.rank());
    let code = if card.is_red() { "needs_black" } else { "needs_red" };
    (code, vec![("rank", Detail::Number(rank)), ("parent", Detail::Number(rank + 1))])
}

fn refusal_reason(refusal: &Refusal) -> Reason {
    match refusal {
        Refusal::NotAMove(typed) => ("not_a_move", vec![("text", text(typed))]),
        Refusal::NoRedeals => ("no_redeals", vec![]),
        Refusal::NoReturn => ("no_return", vec![]),
        Refusal::EmptyTalon => ("empty_talon", vec![]),
        Refusal::EmptyWaste => ("empty_waste", vec![]),
        Refusal::EmptyColumn(id) => ("empty_column", vec![column(*id)]),
        Refusal::EmptyFoundation => ("empty_foundation", vec![]),
        Refusal::SameColumn(id) => ("same_column", vec![column(*id)]),
        Refusal::NotNext { card, needed } => {
            ("not_next", vec![("card", text(card)), ("needed", text(needed))])
        }
        Refusal::NeedsKing => ("needs_king", vec![]),
        Refusal::NeedsParent(card) => needs_parent(*card),
        Refusal::NoCardFits { column: id, parent } => {
            ("no_card_fits", vec![column(*id), ("parent_card", text(parent))])
        }
    }
}

pub fn raise(py: Python, class: &str, reasons: impl Iterator<Item = Reason>) -> PyErr {
    let build = || {
        let mut arguments = Vec::new();
        for (code, details) in reasons {
            let named = PyDict::new(py);
            for (name, detail) in details {
                match detail {
                    Detail::Number(number) => named.set_item(name, number)?,
                    Detail::Text(text) => named.set_item(name, text)?,
                }
            }
            arguments.push((code, named));
        }
        make(py, class, (make(py, "message", (arguments,))?,))
    };
    build().map_or_else(|failure| failure, PyErr::from_value)
}

pub fn invalid_position(py: Python, faults: &InvalidPosition) -> PyErr {
    raise(py, "InvalidPosition", faults.0.iter().map(fault_reason))
}

pub fn illegal_move(py: Python, refusal: &Refusal) -> PyErr {
    raise(py, "IllegalMove", std::iter::once(refusal_reason(refusal)))
}
