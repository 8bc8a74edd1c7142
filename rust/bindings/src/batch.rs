//! The solver's part of a batch: one call solves a chunk of positions, away from the interpreter.

use std::fmt::Write;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use klondike_core::{Outcome, Position, Rules, Solver, Source, Verdict, shortest};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::certify::certified;
use crate::interrupt::{PyLimits, contain_panic};
use crate::solve::{our_bug, with_solver};
use crate::values::{PyPosition, PyRules, move_from, move_tuple};

const POLL: Duration = Duration::from_millis(25);

/// `klondike.batch.solving.Search`.
#[derive(FromPyObject)]
struct Search {
    limits: PyLimits,
    tidy: bool,
    certify: bool,
}

/// `klondike.batch.numbering.Numbering`, of random deals.
#[derive(FromPyObject)]
struct Numbering {
    rules: PyRules,
    source: Option<String>,
}

enum Items {
    Positions(Vec<Position>),
    /// A survey's deals are shuffled here, and keep neither their lines nor their certificates.
    Deals(Vec<u64>, Rules, Option<Source>),
}

impl Items {
    fn position(&self, place: usize) -> Option<Position> {
        match self {
            Items::Positions(positions) => positions.get(place).copied(),
            Items::Deals(numbers, rules, source) => {
                numbers.get(place).map(|&number| match source {
                    Some(source) => source.deal(number, *rules),
                    None => Position::deal(number, *rules),
                })
            }
        }
    }
}

struct Solved {
    outcome: Outcome,
    seconds: f64,
    certificate: Option<String>,
}

/// A running task's one link to Python: now and then it hands over its results, and asks whether
/// to stop. It does so in mid-search too, so no result waits for a hard position after it.
struct Link<'a> {
    finished: &'a Py<PyDict>,
    is_stopped: &'a Py<PyAny>,
    undelivered: Mutex<Vec<(usize, Solved)>>,
    next_poll: Mutex<Instant>,
    /// Set once the task must end: by request, or with an error such as Ctrl-C.
    ending: OnceLock<PyResult<()>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Link<'_> {
    fn deliver(&self, py: Python) -> PyResult<()> {
        for (index, solved) in locked(&self.undelivered).drain(..) {
            let Solved { outcome, seconds, certificate } = solved;
            let (verdict, moves) = (outcome.verdict.as_str(), move_tuple(py, &outcome.moves)?);
            let fields = (verdict, moves, outcome.states, seconds, certificate);
            self.finished.bind(py).set_item(index, fields)?;
        }
        Ok(())
    }

    fn poll(&self, py: Python) -> PyResult<bool> {
        self.deliver(py)?;
        py.check_signals()?;
        self.is_stopped.call0(py)?.is_truthy(py)
    }

    fn must_end(&self) -> bool {
        let mut next_poll = locked(&self.next_poll);
        if self.ending.get().is_none() && Instant::now() >= *next_poll {
            match Python::try_attach(|py| self.poll(py)) {
                Some(Ok(false)) => *next_poll = Instant::now() + POLL,
                Some(Err(error)) => _ = self.ending.set(Err(error)),
                Some(Ok(true)) | None => _ = self.ending.set(Ok(())),
            }
        }
        self.ending.get().is_some()
    }
}

/// A `klondike.batch.scheduler.Chunk`. Threads that run the same one take its items one at a time.
#[pyclass(frozen, module = "klondike._native")]
struct SolverChunk {
    search: Search,
    first: usize,
    items: Items,
    next_place: AtomicUsize,
}

impl SolverChunk {
    fn solve_items(&self, solver: &mut Solver, link: &Link, seconds: f64) -> PyResult<()> {
        let start = Instant::now();
        loop {
            let place = self.next_place.fetch_add(1, Relaxed);
            let Some(position) = self.items.position(place) else { return Ok(()) };
            let solved = self.solve(solver, &position, link)?;
            // An abandoned search has no result: "unknown" would claim that it had its budget.
            if solved.outcome.verdict != Verdict::Unknown || link.ending.get().is_none() {
                locked(&link.undelivered).push((self.first + place, solved));
            }
            if link.must_end() || start.elapsed().as_secs_f64() >= seconds {
                return Ok(());
            }
        }
    }

    fn solve(&self, solver: &mut Solver, position: &Position, link: &Link) -> PyResult<Solved> {
        let (start, must_end) = (Instant::now(), || link.must_end());
        let limits = self.search.limits.start(start, &must_end);
        let mut outcome = solver.solve(position, &limits).map_err(our_bug)?;
        let mut certificate = None;
        if self.search.certify {
            (outcome.verdict, certificate) = certified(position, outcome.verdict, &limits)?;
        }
        let seconds = start.elapsed().as_secs_f64();
        if matches!(self.items, Items::Deals(..)) {
            (outcome.moves, certificate) = (Vec::new(), None);
        } else if self.search.tidy && outcome.verdict == Verdict::Winnable {
            outcome.moves = shortest::tidy(position, &outcome.moves).map_err(our_bug)?;
        }
        Ok(Solved { outcome, seconds, certificate })
    }
}

#[pymethods]
impl SolverChunk {
    /// The `items` are deal numbers if there is a `numbering`, and otherwise positions.
    #[new]
    fn new(
        search: Search,
        numbering: Option<Numbering>,
        first: usize,
        items: &Bound<PyAny>,
    ) -> PyResult<SolverChunk> {
        let items = if let Some(Numbering { rules, source }) = numbering {
            let named = |name: String| {
                Source::from_name(&name).ok_or_else(|| PyValueError::new_err("no such source"))
            };
            Items::Deals(items.extract()?, rules.0, source.map(named).transpose()?)
        } else {
            let positions: Vec<Bound<PyPosition>> = items.extract()?;
            Items::Positions(positions.iter().map(|position| position.get().0).collect())
        };
        Ok(SolverChunk { search, first, items, next_place: AtomicUsize::new(0) })
    }

    fn run(
        &self,
        py: Python,
        finished: Py<PyDict>,
        is_stopped: Py<PyAny>,
        seconds: f64,
    ) -> PyResult<()> {
        let link = Link {
            finished: &finished,
            is_stopped: &is_stopped,
            undelivered: Mutex::default(),
            next_poll: Mutex::new(Instant::now() + POLL),
            ending: OnceLock::new(),
        };
        let solving = || with_solver(|solver| self.solve_items(solver, &link, seconds));
        let solved = py.detach(|| contain_panic(solving));
        link.deliver(py)?;
        link.ending.into_inner().transpose()?;
        solved?
    }
}

/// Calling `str` on each move would take longer than solving a typical deal.
#[pyfunction]
fn line_text(line: &Bound<PyAny>) -> PyResult<String> {
    let mut text = String::new();
    for mv in line.try_iter()? {
        let gap = if text.is_empty() { "" } else { " " };
        // Writing to a string cannot fail.
        let _ = write!(text, "{gap}{}", move_from(&mv?)?);
    }
    Ok(text)
}

pub fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<SolverChunk>()?;
    module.add_function(wrap_pyfunction!(line_text, module)?)
}
