//! The transposition table: states from which no line beats the best so far.
//!
//! It is only a cache, with whole keys. When it may grow no more, it starts afresh.

use crate::model::{State, scatter};
use crate::{CardSet, Limits};

const FEWEST_ENTRIES: usize = 1 << 10;
const ENTRIES_BETWEEN_POLLS: usize = 1 << 16;

/// No key is zero.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    ahead: CardSet,
    blame: CardSet,
    redeals: u8,
}

pub struct Exhausted<'a> {
    entries: Vec<Entry>,
    len: usize,
    limits: &'a Limits<'a>,
}

impl<'a> Exhausted<'a> {
    pub fn new(limits: &'a Limits<'a>) -> Exhausted<'a> {
        Exhausted { entries: vec![Entry::default(); FEWEST_ENTRIES], len: 0, limits }
    }

    fn probe(&self, key: u64) -> impl Iterator<Item = usize> + use<> {
        let size = self.entries.len();
        ((scatter(key) >> (64 - size.ilog2())) as usize..).map(move |index| index & (size - 1))
    }

    /// The blame of an entry that can copy any line from `state`: it has the same piles, as many
    /// redeals, and each card on offer at no greater cost.
    #[inline]
    pub fn find(&self, state: &State) -> Option<CardSet> {
        let (key, talon) = (state.piles.key(), &state.talon);
        let covers = |entry: &&Entry| {
            let offered = talon.advantage(entry.redeals > talon.redeals());
            entry.key == key
                && entry.redeals >= talon.redeals()
                && (offered - entry.ahead).is_empty()
        };
        let entries = self.probe(key).map(|index| &self.entries[index]);
        entries.take_while(|entry| entry.key != 0).find(covers).map(|entry| entry.blame)
    }

    pub fn add(&mut self, state: &State, blame: CardSet) {
        if 2 * self.len >= self.entries.len() {
            self.make_room();
        }
        let (ahead, redeals) = (state.talon.ahead(), state.talon.redeals());
        self.put(Entry { key: state.piles.key(), ahead, blame, redeals });
    }

    fn put(&mut self, entry: Entry) {
        if let Some(index) = self.probe(entry.key).find(|&index| self.entries[index].key == 0) {
            self.entries[index] = entry;
            self.len += 1;
        }
    }

    fn make_room(&mut self) {
        let (size, mut larger) = (self.entries.len(), Vec::new());
        self.len = 0;
        let fits = 3 * size * size_of::<Entry>() <= self.limits.max_memory;
        if !fits || larger.try_reserve_exact(2 * size).is_err() {
            return self.entries.fill(Entry::default());
        }
        larger.resize(2 * size, Entry::default());
        let old = std::mem::replace(&mut self.entries, larger);
        let limits = self.limits;
        for some in old.chunks(ENTRIES_BETWEEN_POLLS).take_while(|_| !limits.is_time_up()) {
            some.iter().filter(|entry| entry.key != 0).for_each(|&entry| self.put(entry));
        }
    }
}
