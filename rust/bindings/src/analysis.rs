//! The verdict after each move, and the reason for a loss.

use klondike_core::explain::{self, Cause, Claim, Located, Step, Whereabouts};
use klondike_core::{CardSet, Limits};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::interrupt::{PyLimits, run_detached};
use crate::solve::{our_bug, with_solver};
use crate::values::{PyPosition, card_tuple, move_object};

#[pyfunction]
fn outcomes(
    py: Python,
    position: &PyPosition,
    limits: PyLimits,
) -> PyResult<Vec<(Py<PyAny>, &'static str)>> {
    let search =
        |limits: &Limits| with_solver(|solver| solver.verdicts_after_moves(&position.0, limits));
    let verdicts = run_detached(py, limits, search)?.map_err(our_bug)?;
    verdicts
        .iter()
        .map(|(mv, verdict)| Ok((move_object(py, *mv)?.into_any(), verdict.as_str())))
        .collect()
}

type Cards<'py> = Bound<'py, PyTuple>;
/// The fields of `Place` and of `Claim` in `analysis/outline.py`.
type PyPlace<'py> = (&'static str, Cards<'py>, Cards<'py>);
type PyClaim<'py> = (&'static str, u8, Option<usize>, Bound<'py, PyDict>, Vec<PyPlace<'py>>);

fn place(py: Python, (card, whereabouts): Located) -> PyResult<PyPlace> {
    let (kind, by) = match whereabouts {
        Whereabouts::Under(cover) => ("under", Some(cover)),
        Whereabouts::Stuck => ("stuck", None),
        Whereabouts::Skipped => ("skipped", None),
        Whereabouts::HomeForGood => ("home_for_good", None),
        Whereabouts::Leaving(top) => ("leaving", Some(top)),
        Whereabouts::InTalon => ("talon", None),
        Whereabouts::Home => ("home", None),
        Whereabouts::Moved => ("moved", None),
    };
    Ok((kind, card_tuple(py, [card])?, card_tuple(py, by)?))
}

fn claim(py: Python, step: Step) -> PyResult<PyClaim> {
    let (kind, groups, places): (_, &[(&str, CardSet)], _) = match step.claim {
        Claim::WaitFor(lower) => ("waits", &[], vec![lower]),
        Claim::Follow(first) => ("follows", &[], vec![first]),
        Claim::Carries(children) => ("carries", &[("children", children)], vec![]),
        Claim::Rival(Cause::Placed) => ("rival_placed", &[], vec![]),
        Claim::Rival(Cause::Covers(stuck)) => ("rival_covers", &[("stuck", stuck.set())], vec![]),
        Claim::Rival(Cause::Precedes(stuck)) => ("rival_first", &[("stuck", stuck.set())], vec![]),
        Claim::Rival(Cause::CoversEarlier { under, stuck }) => {
            ("rival_covers_first", &[("under", under.set()), ("stuck", stuck.set())], vec![])
        }
        Claim::LackParents { together, parents, beside } => (
            if together { "share_parents" } else { "needs_parent" },
            &[("beside", beside)],
            parents,
        ),
        Claim::LackSpaces { together, holders } => {
            (if together { "share_spaces" } else { "needs_space" }, &[("holders", holders)], vec![])
        }
        Claim::Skipped { covers, refused, played } => {
            ("skipped", &[("covers", covers), ("refused", refused), ("played", played)], vec![])
        }
        Claim::Case { first, second } => {
            ("case", &[("first", first.set()), ("second", second.set())], vec![])
        }
    };
    let named = PyDict::new(py);
    for &(name, cards) in [("cards", step.cards)].iter().chain(groups) {
        named.set_item(name, card_tuple(py, cards)?)?;
    }
    let places = places.into_iter().map(|located| place(py, located)).collect::<PyResult<_>>()?;
    Ok((kind, step.depth, step.see, named, places))
}

/// The stuck cards, the contested ones, and the steps.
#[pyfunction]
fn reason_for_loss<'py>(
    py: Python<'py>,
    position: &PyPosition,
    limits: PyLimits,
) -> PyResult<Option<(Cards<'py>, Cards<'py>, Vec<PyClaim<'py>>)>> {
    let Some(reason) = run_detached(py, limits, |limits| explain::reason(&position.0, limits))?
    else {
        return Ok(None);
    };
    let claims = reason.steps.into_iter().map(|step| claim(py, step)).collect::<PyResult<_>>()?;
    Ok(Some((card_tuple(py, reason.stuck)?, card_tuple(py, reason.contested)?, claims)))
}

pub fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(outcomes, module)?)?;
    module.add_function(wrap_pyfunction!(reason_for_loss, module)?)
}
