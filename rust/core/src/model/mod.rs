//! The table as searches see it. `docs/internals/solver.md` is the guide.
//!
//! An [`Origin`] holds what no move changes, a [`State`] the rest, and a [`Step`] leads from one
//! state to the next. A [`Replay`] turns steps back into real moves.

mod access;
mod fullest;
mod mover;
mod no_return;
mod origin;
mod piles;
mod pruning;
mod replay;
mod state;
mod steps;
mod support;
mod switches;
mod talon;

pub use access::Access;
pub use fullest::fullest_beyond;
pub use mover::Mover;
pub use origin::Origin;
pub use piles::Piles;
pub use pruning::is_stuck;
pub use replay::Replay;
pub use state::State;
pub use steps::{Generator, Line, Movers, Step, lateness};
pub use support::Support;
pub use switches::Switches;
pub use talon::Slots;
