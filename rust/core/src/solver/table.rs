//! The patterns known to be lost.
//!
//! It is only a cache: forgetting a pattern costs time and nothing else. The most useful patterns
//! are in an [`Index`], which finds one for any state that it holds. That takes longer the more
//! there are, so the others go to an [`Archive`], which finds one only for a state with just the
//! same unmoved cards.

use super::index::Index;
use super::pattern::Pattern;
use crate::CardSet;
use crate::model::State;

const MOST_INDEXED: usize = 8192;
/// What finding a pattern saves besides its proof, in states.
const LEAST_SAVING: u32 = 4;
/// A look-up in the archive gives up after this many entries.
const LONGEST_CHAIN: usize = 32;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Entry {
    pattern: Pattern,
    /// The states that its proof took.
    cost: u16,
    is_archived: bool,
    /// In the index, the states that it has saved lately. In the archive, the chain's next number.
    tally: u32,
}

/// Keeps the half of `entries` with the highest scores, in order, and passes on the others. A new
/// entry has had less time to show its worth, so the newest counts double.
fn halve(entries: &mut Vec<Entry>, worth: fn(&Entry) -> u32, mut dropped: impl FnMut(&Entry)) {
    const SAMPLES: usize = 64;
    let len = entries.len();
    let score = |number: usize, entry: &Entry| u64::from(worth(entry)) * (len + number) as u64;
    let numbers = (0..len).step_by(len.div_ceil(SAMPLES));
    let mut scores: Vec<u64> = numbers.map(|number| score(number, &entries[number])).collect();
    scores.sort_unstable();
    let (median, mut number) = (scores[scores.len() / 2], 0);
    entries.retain(|entry| {
        let is_kept = score(number, entry) > median;
        number += 1;
        if !is_kept {
            dropped(entry);
        }
        is_kept
    });
}

#[derive(Default)]
pub struct Table {
    entries: Vec<Entry>,
    index: Index,
    archive: Archive,
}

impl Table {
    /// Forgets everything, and gives back the memory of a large search.
    pub fn clear(&mut self) {
        self.entries.clear();
        self.index.clear();
        self.archive = Archive::default();
    }

    /// Keeps the table within `bytes`, or within the index's 750 kB if that is more.
    pub fn limit(&mut self, bytes: usize) {
        let indexed = MOST_INDEXED * (size_of::<Entry>() + Index::BYTES_PER_PATTERN);
        self.archive.most = bytes.saturating_sub(indexed) / Archive::BYTES_PER_ENTRY;
    }

    #[inline(always)]
    pub fn find(&mut self, state: &State) -> Option<&Pattern> {
        if self.entries.is_empty() {
            return None;
        }
        let entries = &self.entries;
        let found = self.index.find(
            state,
            #[inline(always)]
            |number| entries[number].pattern.holds(state),
        );
        let number = match found {
            Some(number) => number,
            None if self.archive.entries.is_empty() => return None,
            None => self.recall(state)?,
        };
        let entry = &mut self.entries[number];
        entry.tally = entry.tally.saturating_add(u32::from(entry.cost) + LEAST_SAVING);
        Some(&entry.pattern)
    }

    /// A pattern from the archive is indexed again, since the states nearby are likely to need it.
    #[inline(never)]
    fn recall(&mut self, state: &State) -> Option<usize> {
        let entry = *self.archive.find(state)?;
        self.push(Entry { is_archived: true, tally: 0, ..entry });
        Some(self.entries.len() - 1)
    }

    /// `cost` is the number of states that the proof took.
    #[inline(always)]
    pub fn add(&mut self, pattern: &Pattern, cost: u64) {
        let cost = u16::try_from(cost).unwrap_or(u16::MAX);
        self.push(Entry { pattern: *pattern, cost, is_archived: false, tally: cost.into() });
    }

    #[inline(always)]
    fn push(&mut self, entry: Entry) {
        if self.entries.len() >= MOST_INDEXED {
            self.make_room();
        }
        self.index.add(&entry.pattern);
        self.entries.push(entry);
    }

    #[inline(never)]
    fn make_room(&mut self) {
        halve(&mut self.entries, |entry| entry.tally, |entry| self.archive.add(entry));
        self.index.clear();
        for entry in &mut self.entries {
            entry.tally /= 2;
            self.index.add(&entry.pattern);
        }
    }
}

/// A hash table by unmoved cards. The entries of one hash form a chain, from the newest back.
#[derive(Default)]
struct Archive {
    entries: Vec<Entry>,
    /// The number of each chain's newest entry. There are as many as there is room for entries.
    heads: Vec<u32>,
    most: usize,
}

impl Archive {
    const FEWEST: usize = 2 * MOST_INDEXED;
    /// The old entries and heads still exist while twice as many are set aside.
    const BYTES_PER_ENTRY: usize = (size_of::<Entry>() + size_of::<u32>()) * 3 / 2;
    const NO_ENTRY: u32 = u32::MAX;

    fn chain(&self, unmoved: CardSet) -> usize {
        let hash = (unmoved.bits() ^ unmoved.bits() >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (hash >> 32) as usize & (self.heads.len() - 1)
    }

    fn find(&self, state: &State) -> Option<&Entry> {
        let entry = |number: u32| self.entries.get(number as usize);
        let newest = entry(self.heads[self.chain(state.piles.unmoved - state.free)]);
        let chain = std::iter::successors(newest, |newer| entry(newer.tally));
        chain.take(LONGEST_CHAIN).find(|entry| entry.pattern.holds(state))
    }

    fn add(&mut self, entry: &Entry) {
        if self.entries.len() == self.heads.len() {
            self.make_room();
        }
        if !entry.is_archived && !self.heads.is_empty() {
            self.entries.push(*entry);
            self.link(self.entries.len() - 1);
        }
    }

    fn link(&mut self, number: usize) {
        let chain = self.chain(self.entries[number].pattern.unmoved);
        self.entries[number].tally = std::mem::replace(&mut self.heads[chain], number as u32);
    }

    /// Doubles the room if the limit and the machine allow, or else forgets the cheaper proofs.
    #[inline(never)]
    fn make_room(&mut self) {
        let (len, wanted) = (self.heads.len(), Archive::FEWEST.max(2 * self.heads.len()));
        if wanted <= self.most.min(Archive::NO_ENTRY as usize)
            && self.entries.try_reserve_exact(wanted - len).is_ok()
            && self.heads.try_reserve_exact(wanted - len).is_ok()
        {
            self.heads.resize(wanted, Archive::NO_ENTRY);
        } else if len > 0 {
            halve(&mut self.entries, |entry| entry.cost.into(), |_| {});
        }
        self.heads.fill(Archive::NO_ENTRY);
        (0..self.entries.len()).for_each(|number| self.link(number));
    }
}
