//! Checks certificates that a Klondike position is lost.
//!
//! A certificate lists *patterns*, each of which describes many positions. It is accepted if
//!
//! 1. the first pattern holds the starting position,
//! 2. no pattern holds a won position, and
//! 3. every pattern is *closed*: each legal move from it leads into a pattern of the list.
//!
//! By 1 and 3, every game stays inside the patterns for ever, and so by 2 no game is won. Nothing
//! else is assumed: no rule says that one move is as good as another, and it does not matter what
//! wrote the certificate.
//!
//! Read [`pattern`] for what a pattern says, then [`closed`], which has all that is known about
//! the rules. [`cards`] is their arithmetic, and [`text`] reads a certificate.
//!
//! ```
//! let position = "QHJSJD9C9STS:TC/KHQSJH/JC:QD/KC/KS/KDQC/- - - 8CTDTH8S 3";
//! let text = format!(
//!     "klondike-certificate 1
//!      {position}
//!      2
//!      1fff1fff1fff1fff 17ff18ff1bff1cff 17ff18ff1bff1cff 40000000 1 1 1
//!      1fff1fff1fff1dff 17ff18ff1bff1eff 17ff18ff1bff1eff 40000000 1 1"
//! );
//! assert_eq!(klondike_checker::verify(&text, &|| false), Ok(position));
//! ```

#![forbid(unsafe_code)]

pub mod cards;
pub mod closed;
pub mod pattern;
pub mod text;

use std::fmt;

use closed::Budget;
use text::{Certificate, FIRST_PATTERN_LINE};

/// Returns the line of the position that `text` proves lost.
///
/// `should_stop` is asked every few milliseconds, and ends the check once it answers true.
pub fn verify<'t>(text: &'t str, should_stop: &dyn Fn() -> bool) -> Result<&'t str, Refusal> {
    let Certificate { position, start, patterns, hints } = text::read(text, should_stop)?;
    let refuse = |number: usize, flaw| Refusal { line: FIRST_PATTERN_LINE + number, flaw };

    if !patterns[0].holds(&start.summary) {
        return Err(refuse(0, Flaw::Start));
    }
    if let Some(number) = patterns.iter().position(|pattern| pattern.may.home == cards::DECK) {
        return Err(refuse(number, Flaw::Win));
    }
    let mut budget = Budget::new(patterns.len(), should_stop);
    for (number, (pattern, hints)) in patterns.iter().zip(hints).enumerate() {
        let hints: Vec<_> = hints.iter().map(|&hint| &patterns[hint as usize]).collect();
        closed::check(&start, pattern, &hints, &mut budget).map_err(|flaw| refuse(number, flaw))?;
    }
    Ok(position)
}

/// Why a text proves nothing. That is no sign that its position can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The certificate's first line is 1.
    pub line: usize,
    pub flaw: Flaw,
}

/// `Display` says what each means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    TooLarge,
    Heading,
    Version,
    Position,
    Count,
    Pattern,
    Hint,
    Cut,
    Surplus,
    Start,
    Win,
    Draw,
    /// With the card's bit.
    Move(u32),
    TooHard,
    Stopped,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words = match self.flaw {
            Flaw::TooLarge => "the certificate is larger than 1 GiB",
            Flaw::Heading => "this is not the first line of a certificate",
            Flaw::Version => "this version of the format is not known",
            Flaw::Position => "this is not a valid position",
            Flaw::Count => "this is not a number of patterns",
            Flaw::Pattern => "this is not a pattern",
            Flaw::Hint => "a hint is not the number of a pattern",
            Flaw::Cut => "the certificate ends too soon",
            Flaw::Surplus => "there is text after the last pattern",
            Flaw::Start => "the first pattern does not hold the position",
            Flaw::Win => "the pattern holds a won game",
            Flaw::Draw => "a draw leads out of the pattern",
            Flaw::Move(card) => &format!("a move of {} leads out of the proof", cards::name(card)),
            Flaw::TooHard => "checking takes far more work than a real certificate needs",
            Flaw::Stopped => "the check was stopped",
        };
        write!(f, "line {}: {words}", self.line)
    }
}

impl std::error::Error for Refusal {}
