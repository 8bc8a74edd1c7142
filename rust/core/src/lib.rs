//! Klondike solitaire: the rules, a solver whose verdicts are proofs, and the searches beside it.
//!
//! ```
//! use klondike_core::{Limits, Position, Rules, Solver, Verdict};
//!
//! let deal = Position::deal(7, Rules::default());
//! let outcome = Solver::new().solve(&deal, &Limits::default())?;
//! assert_eq!(outcome.verdict, Verdict::Winnable);
//!
//! let mut position = deal;
//! for mv in outcome.moves {
//!     position = position.play(mv).expect("the line is legal");
//! }
//! assert!(position.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod advice;
pub mod array;
mod card;
mod cardset;
pub mod certify;
mod cursor;
mod deal;
mod effect;
mod error;
pub mod explain;
pub mod grading;
mod layout;
mod limits;
mod model;
pub mod most_home;
mod movegen;
mod moves;
mod notation;
pub mod plays;
mod position;
mod random;
mod rules;
pub mod shortest;
mod solver;
mod sources;
mod view;
mod wide;

pub use card::{ACE, Card, KING, Suit};
pub use cardset::{CardSet, Cards};
pub use effect::Effect;
pub use error::{Fault, InvalidPosition, Refusal};
pub use layout::{Layout, Slot};
pub use limits::{DEFAULT_MEMORY, Limits};
pub use model::{Switches, is_stuck};
pub use movegen::MoveList;
pub use moves::{ColumnId, Move, Pile};
pub use position::{COLUMNS, Column, MAX_TALON, Position};
pub use random::Random;
pub use rules::{Draw, Rules};
pub use solver::{BrokenLine, Outcome, Solver, Verdict, Weights};
pub use sources::Source;
pub use view::View;
