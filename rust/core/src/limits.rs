//! What a search may spend, and the meter of what it has spent.

use std::time::Instant;

pub const DEFAULT_MEMORY: usize = 1 << 30;
/// The clock is read once in this many states, a small part of a millisecond.
const STATES_BETWEEN_POLLS: u64 = 256;

#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub deadline: Option<Instant>,
    pub max_states: Option<u64>,
    /// In bytes.
    pub max_memory: usize,
    /// Asked every millisecond or so; the search stops once it answers true.
    pub interrupted: &'a (dyn Fn() -> bool + Sync),
}

impl Default for Limits<'_> {
    fn default() -> Self {
        Limits {
            deadline: None,
            max_states: None,
            max_memory: DEFAULT_MEMORY,
            interrupted: &|| false,
        }
    }
}

impl Limits<'_> {
    pub fn states(max_states: u64) -> Self {
        Limits { max_states: Some(max_states), ..Limits::default() }
    }

    /// Whether the deadline has passed or the caller has interrupted.
    pub fn is_time_up(&self) -> bool {
        (self.interrupted)() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// Why a search ends early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The time or the states ran out, or the caller interrupted.
    Spent,
    OutOfMemory,
    /// A line that was found does not replay.
    BrokenLine,
}

pub struct Meter<'a> {
    pub limits: Limits<'a>,
    pub states: u64,
    /// `states` is not counted past this. A search may lower it for a part of its work.
    pub stop_at: u64,
    next_poll: u64,
    /// The bytes that the search has taken.
    pub held: usize,
}

impl<'a> Meter<'a> {
    pub fn new(limits: &Limits<'a>) -> Meter<'a> {
        let stop_at = limits.max_states.unwrap_or(u64::MAX);
        Meter { limits: *limits, states: 0, stop_at, next_poll: STATES_BETWEEN_POLLS, held: 0 }
    }

    pub fn states_left(&self) -> u64 {
        self.stop_at.saturating_sub(self.states)
    }

    /// Whether the states or the time have run out.
    pub fn is_spent(&self) -> bool {
        self.states >= self.stop_at || self.limits.is_time_up()
    }

    /// Once the time is up, every later call fails too.
    #[inline(always)]
    pub fn count_state(&mut self) -> Result<(), Stop> {
        if self.states >= self.stop_at {
            return Err(Stop::Spent);
        }
        if self.states >= self.next_poll {
            if self.limits.is_time_up() {
                return Err(Stop::Spent);
            }
            self.next_poll = self.states + STATES_BETWEEN_POLLS;
        }
        self.states += 1;
        Ok(())
    }

    pub fn take_memory(&mut self, bytes: usize) -> Result<(), Stop> {
        if self.held + bytes > self.limits.max_memory {
            return Err(Stop::OutOfMemory);
        }
        self.held += bytes;
        Ok(())
    }
}
