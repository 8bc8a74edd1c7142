//! Why a position or a move is refused. These are data, so that a caller can word them in any
//! language; `Display` is a short English form.

use thiserror::Error;

use crate::{Card, ColumnId};

/// A line that is no position or view, with everything that is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", .0.iter().map(Fault::to_string).collect::<Vec<_>>().join(", "))]
pub struct InvalidPosition(pub Vec<Fault>);

impl From<Fault> for InvalidPosition {
    fn from(fault: Fault) -> InvalidPosition {
        InvalidPosition(vec![fault])
    }
}

/// One thing wrong with a position line.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Fault {
    #[error("the line is longer than {limit} bytes")]
    TooLong { limit: usize },
    #[error("{0} fields, 5 or 6 needed")]
    FieldCount(usize),
    #[error("{0} columns, 7 needed")]
    ColumnCount(usize),
    #[error("{0:?} is not a card")]
    NotACard(String),
    #[error("{0:?} is not a draw from 1 to 24")]
    BadDraw(String),
    #[error("{0:?} is not a number of redeals")]
    BadRedeals(String),
    #[error("{card} {count} times")]
    Repeated { card: Card, count: usize },
    #[error("{0:?} missing")]
    Missing(Vec<Card>),
    #[error("{found} cards are marked ??, but {needed} are unaccounted for")]
    UnseenCount { found: usize, needed: usize },
    #[error("a position cannot hold ??")]
    UnseenInPosition,
    #[error("a face-up card cannot be ??")]
    UnseenFaceUp,
    #[error("{0} is a second top card for its foundation")]
    TwoFoundations(Card),
    #[error("{card} cannot lie on {parent} in column {column}")]
    BrokenRun { column: ColumnId, card: Card, parent: Card },
    #[error("column {column} has no face-up card")]
    NoFaceUp { column: ColumnId },
    #[error("{0} cards in stock and waste, at most 24 allowed")]
    TalonTooLarge(usize),
    #[error("face-down counts {0:?} do not fit under 0 to 6")]
    TooManyFaceDown(Vec<usize>),
}

/// Why a move cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error("{0:?} is not a move")]
    NotAMove(String),
    #[error("no redeals left")]
    NoRedeals,
    #[error("the no-return rule keeps cards on the foundations")]
    NoReturn,
    #[error("the stock and the waste are empty")]
    EmptyTalon,
    #[error("the waste is empty")]
    EmptyWaste,
    #[error("column {0} is empty")]
    EmptyColumn(ColumnId),
    #[error("that foundation is empty")]
    EmptyFoundation,
    #[error("the cards are already in column {0}")]
    SameColumn(ColumnId),
    #[error("{card} cannot go to its foundation before {needed}")]
    NotNext { card: Card, needed: Card },
    #[error("only a king enters an empty column")]
    NeedsKing,
    #[error("{0} does not fit on that column")]
    NeedsParent(Card),
    #[error("no face-up card of column {column} goes on {parent}")]
    NoCardFits { column: ColumnId, parent: Card },
}
