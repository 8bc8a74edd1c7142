//! Winning lines made short: at once by [`tidy`], and with a proof by [`shortest`].
//!
//! Both are made of sweeps (`sweep`) over states (`state`, `steps`) that two lower bounds prune
//! (`column_bound`, `talon_bound`). A sweep that keeps only the best states (`beam`) finds short
//! lines; one that keeps them all proves that none is shorter.

mod anytime;
mod arena;
mod beam;
mod column_bound;
mod layer;
mod replay;
mod scout;
mod state;
mod steps;
mod sweep;
mod talon_bound;
#[cfg(test)]
mod tests;
mod tidy;

pub use anytime::{Shortest, shortest};
pub use tidy::tidy;
