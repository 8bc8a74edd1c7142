//! The search is restarted again and again in a new order, since one early mistake can hide an
//! easy win behind millions of states. The table keeps every loss, so a restart repeats little.
//! Threads are restarts that run at the same time.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use super::ordering::Noise;
use super::relaxation::Level;
use super::search::{End, Search};
use super::stepping::Stepping;
use super::table::TranspositionTable;
use crate::Limits;
use crate::model::{Origin, State, Step};

/// A restart takes this many states, and a quarter of all those before it.
const SHORTEST_RESTART: u64 = 220;
/// Before this, starting threads would cost more time than it saves.
const WORTH_THREADS_AFTER: u64 = 20_000;

/// What one restart, or all of them, came to.
pub struct Attempt {
    pub end: End,
    /// After a win, the steps that were not forced, from last to first.
    pub line: Vec<Step>,
    pub states: u64,
}

impl Attempt {
    fn absorb(&mut self, other: Attempt) {
        self.states += other.states;
        if self.end == End::Stopped {
            (self.end, self.line) = (other.end, other.line);
        }
    }
}

struct Restart<'a> {
    origin: &'a Origin,
    table: &'a TranspositionTable,
    root: &'a State,
    max_states: u64,
}

impl Restart<'_> {
    fn run(&self, number: u64, limits: &Limits) -> Attempt {
        let mut search = Search::new(self.origin, self.table, limits);
        search.tools.noise = Noise::for_restart(number);
        search.meter.stop_at = self.max_states;
        let end = search.visit(Stepping(Level::REAL), &mut { *self.root });
        Attempt { end, line: search.line, states: search.meter.states }
    }

    /// Runs on this thread and on as many more as can be started. The first to end, for whatever
    /// reason, ends them all: no thread waits for another, and an interrupt reaches them all.
    fn run_on_threads(&self, number: u64, threads: u64, limits: &Limits) -> Attempt {
        let is_over = AtomicBool::new(false);
        let must_stop = || is_over.load(Relaxed) || limits.is_time_up();
        let run = &|offset: u64| {
            let attempt =
                self.run(number + offset, &Limits { interrupted: &must_stop, ..Limits::default() });
            is_over.store(true, Relaxed);
            attempt
        };
        thread::scope(|scope| {
            let spawn = |offset| thread::Builder::new().spawn_scoped(scope, move || run(offset));
            let wanted = (1..threads).take_while(|_| !must_stop());
            let others: Vec<_> = wanted.map_while(|offset| spawn(offset).ok()).collect();
            let mut total = run(0);
            for other in others {
                total.absorb(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            total
        })
    }
}

pub fn decide(
    root: &State,
    origin: &Origin,
    table: &mut TranspositionTable,
    limits: &Limits,
    threads: &dyn Fn() -> usize,
) -> Attempt {
    let mut total = Attempt { end: End::Stopped, line: Vec::new(), states: 0 };
    let budget = limits.max_states.unwrap_or(u64::MAX);
    let mut number = 0;
    loop {
        let left = budget - total.states;
        let threads = if total.states < WORTH_THREADS_AFTER { 1 } else { threads() as u64 };
        let threads = threads.min(left).max(1);
        let max_states = (SHORTEST_RESTART + total.states / 4).min(left / threads);
        table.make_room(total.states + max_states * threads, limits);
        if threads > 1 {
            table.share_between_threads();
        }
        let restart = Restart { origin, table, root, max_states };
        total.absorb(match threads {
            1 => restart.run(number, limits),
            _ => restart.run_on_threads(number, threads, limits),
        });
        if total.end != End::Stopped || total.states == budget || limits.is_time_up() {
            return total;
        }
        number += threads;
    }
}
