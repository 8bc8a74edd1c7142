//! Certificates of a loss: making one, and checking one.

use klondike_checker::{Flaw, Refusal, cards};
use klondike_core::certify::certify;
use klondike_core::{Limits, Position, Verdict};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::{Detail, Reason, raise};
use crate::interrupt::{PyLimits, run_detached};
use crate::solve::our_bug;
use crate::values::PyPosition;

/// The solver's verdict once a loss has to be certified, and the certificate. A loss that the
/// limits leave unproved becomes unknown.
pub fn certified(
    position: &Position,
    verdict: Verdict,
    limits: &Limits,
) -> PyResult<(Verdict, Option<String>)> {
    if verdict != Verdict::Unwinnable {
        return Ok((verdict, None));
    }
    let certificate = certify(position, limits).map_err(our_bug)?;
    Ok((if certificate.is_some() { verdict } else { Verdict::Unknown }, certificate))
}

/// `first_line` is the number of the text's first line in its file.
#[pyfunction]
#[pyo3(signature = (text, first_line = 1, /))]
fn verify(py: Python, text: &Bound<PyString>, first_line: u32) -> PyResult<PyPosition> {
    // Bytes that were not UTF-8 are refused with their line, like any other stray text.
    let text = text.to_string_lossy();
    let verdict = run_detached(py, PyLimits::default(), |limits| {
        klondike_checker::verify(&text, limits.interrupted)
    })?;
    match verdict {
        Ok(line) => line.parse().map(PyPosition).map_err(our_bug),
        Err(refusal) => {
            Err(raise(py, "InvalidCertificate", [reason(refusal, first_line)].into_iter()))
        }
    }
}

fn reason(refusal: Refusal, first_line: u32) -> Reason {
    let mut details = vec![("line", Detail::Number(refusal.line - 1 + first_line as usize))];
    let code = match refusal.flaw {
        Flaw::TooLarge => "certificate_too_large",
        Flaw::Heading => "certificate_heading",
        Flaw::Version => "certificate_version",
        Flaw::Position => "certificate_position",
        Flaw::Count => "certificate_count",
        Flaw::Pattern => "certificate_pattern",
        Flaw::Hint => "certificate_hint",
        Flaw::Cut => "certificate_cut",
        Flaw::Surplus => "certificate_surplus",
        Flaw::Start => "certificate_start",
        Flaw::Win => "certificate_win",
        Flaw::Draw => "certificate_draw",
        Flaw::Move(card) => {
            details.push(("card", Detail::Text(cards::name(card))));
            "certificate_move"
        }
        // Only Ctrl-C stops this check, and its exception has been raised instead.
        Flaw::TooHard | Flaw::Stopped => "certificate_too_hard",
    };
    (code, details)
}

pub fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(verify, module)?)
}
