//! Certificates of a loss. `docs/internals/prover.md` is the guide.
//!
//! Nothing here has to be trusted: a certificate counts only once `klondike_checker` accepts it.

mod conditions;
mod drawing;
mod exits;
mod patterns;
mod search;
mod start;
mod support;

use klondike_checker::{Flaw, Refusal};
use thiserror::Error;

use crate::{Limits, Position};

/// What the prover came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// With the text of a certificate, which nothing has checked yet.
    Lost(String),
    Won,
    /// The limits ended the search.
    Unknown,
}

/// A position that was called lost has no certificate. That is a bug in this crate.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Unproved {
    #[error("a bug in klondike: the solver finds {0} lost, and the prover finds it won")]
    Won(Box<Position>),
    #[error("a bug in klondike: the checker refuses the certificate for {0} ({1})")]
    Refused(Box<Position>, Refusal),
}

/// Searches for a certificate that `position` is lost.
pub fn prove(position: &Position, limits: &Limits) -> Proof {
    search::Prover::new(position, limits).prove(position)
}

/// A certificate that the checker has accepted, for a position that the solver has found lost.
/// `None` if the limits run out first.
pub fn certify(position: &Position, limits: &Limits) -> Result<Option<String>, Unproved> {
    let text = match prove(position, limits) {
        Proof::Lost(text) => text,
        Proof::Won => return Err(Unproved::Won(Box::new(*position))),
        Proof::Unknown => return Ok(None),
    };
    let refusal = match klondike_checker::verify(&text, &|| limits.is_time_up()) {
        Ok(proved) if proved == position.to_string() => return Ok(Some(text)),
        Ok(_) => Refusal { line: 2, flaw: Flaw::Position },
        Err(refusal) => refusal,
    };
    match refusal.flaw {
        Flaw::Stopped | Flaw::TooLarge => Ok(None),
        _ => Err(Unproved::Refused(Box::new(*position), refusal)),
    }
}
