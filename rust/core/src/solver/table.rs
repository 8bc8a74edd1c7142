//! The states known to be lost, each with the blame for its loss.
//!
//! It is only a cache: forgetting an entry costs time and nothing else. Keys are kept whole, so it
//! never takes one state for another.

use std::sync::atomic::{AtomicU16, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

use super::entry::{Key, Loss};
use super::relaxation::Level;
use crate::model::{Origin, State, scatter};
use crate::{CardSet, Limits};

const WAYS: usize = 4;
/// A little under a power of two, so that doubling ends a little under the usual caps.
const FEWEST_BUCKETS: usize = 240;
/// About a megabyte, which is kept from one search to the next.
const KEPT_BUCKETS: usize = FEWEST_BUCKETS << 6;
const BUCKETS_BETWEEN_POLLS: usize = 1 << 14;
const LOCKS: usize = 1 << 12;
/// From this many entries of one family on, its further states are also kept by themselves.
const CROWD: u32 = 2;

/// One cache line of entries. An empty entry is zero.
#[derive(Default)]
#[repr(align(64))]
struct Bucket {
    keys: [AtomicU64; WAYS],
    losses: [AtomicU64; WAYS],
}

impl Bucket {
    /// The entries of this key's family, as bits.
    #[inline(always)]
    fn ways_with(&self, key: Key) -> u32 {
        let has_key = |way: usize| Key(self.keys[way].load(Relaxed)).family() == key.family();
        (0..WAYS).map(|way| u32::from(has_key(way)) << way).sum()
    }

    /// Replaces an empty entry, or else the one that is cheapest to prove again.
    #[inline]
    fn put(&self, Key(key): Key, Loss(loss): Loss) {
        let ranked = |way: usize| self.losses[way].load(Relaxed) & !3 | way as u64;
        let way = (0..WAYS).map(ranked).fold(u64::MAX, u64::min) as usize % WAYS;
        self.keys[way].store(key, Relaxed);
        self.losses[way].store(loss, Relaxed);
    }
}

pub struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// The first, small allocation, while a large one is in use. Allocating it anew after each
    /// large search would fragment the heap.
    set_aside: Option<Vec<Bucket>>,
    /// Empty unless threads share the table.
    locks: Vec<Mutex<()>>,
    levels_that_refuted: AtomicU16,
}

#[inline]
fn place(key: Key, buckets: usize) -> usize {
    ((u128::from(scatter(key.address())) * buckets as u128) >> 64) as usize
}

impl TranspositionTable {
    pub fn new() -> TranspositionTable {
        let mut buckets = Vec::with_capacity(KEPT_BUCKETS);
        buckets.resize_with(FEWEST_BUCKETS, Bucket::default);
        TranspositionTable {
            buckets,
            set_aside: None,
            locks: Vec::new(),
            levels_that_refuted: AtomicU16::new(0),
        }
    }

    /// Forgets everything, and gives back the memory of a large search.
    pub fn clear(&mut self) {
        if let Some(small) = self.set_aside.take() {
            self.buckets = small;
        }
        self.buckets.clear();
        self.buckets.resize_with(FEWEST_BUCKETS, Bucket::default);
        self.locks = Vec::new();
        self.levels_that_refuted = AtomicU16::new(0);
    }

    pub fn share_between_threads(&mut self) {
        self.locks.resize_with(LOCKS, Mutex::default);
    }

    #[inline(always)]
    fn lock(&self, index: usize) -> Option<MutexGuard<'_, ()>> {
        self.locks.get(index % LOCKS).and_then(|lock| lock.lock().ok())
    }

    /// Starts to load the entries for `keys`, once the table has outgrown the nearest caches.
    #[inline(always)]
    pub fn prefetch(&self, keys: impl Iterator<Item = Key>) {
        if self.buckets.len() >= KEPT_BUCKETS / 2 {
            keys.for_each(|key| {
                prefetch(self.buckets.as_ptr().wrapping_add(place(key, self.buckets.len())))
            });
        }
    }

    /// The blame for a loss at `level`, with its `free` cards, that carries over to `state`.
    #[inline(always)]
    fn find(&self, level: Level, free: CardSet, state: &State, origin: &Origin) -> Option<CardSet> {
        let (piles, mut key) = (state.piles, Key::new(level, state.piles, free, origin));
        loop {
            let index = place(key, self.buckets.len());
            let bucket = &self.buckets[index];
            let mut ways = bucket.ways_with(key);
            // Finding nothing is always safe. An entry is read only while no thread can write it.
            if ways == 0 {
                return None;
            }
            let guard = self.lock(index);
            if guard.is_some() {
                ways = bucket.ways_with(key);
            }
            let mut count = 0;
            while ways != 0 {
                let way = ways.trailing_zeros() as usize % WAYS;
                let (found, loss) = (&bucket.keys[way], Loss(bucket.losses[way].load(Relaxed)));
                let (there, here) = (Key(found.load(Relaxed)).home(), key.home());
                // A card that was home and is placed here is no better off, if it can come back.
                let stranded = (there - here).when(!origin.foundation_return);
                let elsewhere = (free & piles.unmoved) | (here - there) | stranded;
                if loss.carries_over(state, elsewhere, origin) {
                    return Some(loss.blame() - state.talon.ahead());
                }
                (ways, count) = (ways & (ways - 1), count + 1);
            }
            if count < CROWD || key.is_alone() {
                return None;
            }
            key = Key::alone(level, piles);
        }
    }

    /// `cost` is the number of states that the proof took, one or more.
    #[inline]
    pub fn add(&self, level: Level, state: &State, blame: CardSet, cost: u64, origin: &Origin) {
        let loss = Loss::new(blame, state.talon.redeals(), cost);
        let put = |key| {
            let index = place(key, self.buckets.len());
            let (_guard, bucket) = (self.lock(index), &self.buckets[index]);
            let is_crowded = bucket.ways_with(key).count_ones() >= CROWD;
            bucket.put(key, loss);
            is_crowded
        };
        if put(Key::new(level, state.piles, state.free, origin)) && origin.switches.families {
            put(Key::alone(level, state.piles));
        }
    }

    /// The blame for a loss at `level` or in a relaxation of it that has been of use.
    #[inline(always)]
    pub fn recall(&self, level: Level, state: &State, origin: &Origin) -> Option<CardSet> {
        let mut found = self.find(level, state.free, state, origin);
        let mut levels = self.levels_that_refuted.load(Relaxed) & ((1 << level.0) - 1);
        while found.is_none() && levels != 0 {
            let easier = Level(levels.trailing_zeros() as u8);
            found = self.find(easier, easier.free(origin), state, origin);
            levels &= levels - 1;
        }
        found
    }

    /// Notes that this relaxation has proved a loss for a harder game.
    pub fn note_refutation(&self, level: Level) {
        self.levels_that_refuted.fetch_or(1 << level.0, Relaxed);
    }

    /// Grows to hold `entries` with room to spare, as far as the limits and the machine allow.
    /// If time runs out meanwhile entries are lost, but none is falsified.
    pub fn make_room(&mut self, entries: u64, limits: &Limits) {
        let most = limits.max_memory / size_of::<Bucket>();
        while ((WAYS * self.buckets.len()) as u64) < 2 * entries && 2 * self.buckets.len() <= most {
            if !self.reserve(most) || !self.double(limits) {
                return;
            }
        }
    }

    /// Sets aside, once, the addresses for all later growth: they cost nothing until they are used,
    /// and the table never has to exist twice.
    fn reserve(&mut self, most: usize) -> bool {
        let len = self.buckets.len();
        if len == KEPT_BUCKETS && self.set_aside.is_none() && most >= 3 * len {
            let (mut large, mut wanted) = (Vec::new(), most - len);
            while large.try_reserve_exact(wanted).is_err() {
                wanted /= 2;
                if wanted < 2 * len {
                    return false;
                }
            }
            prefer_huge_pages(&mut large);
            large.append(&mut self.buckets);
            self.set_aside = Some(std::mem::replace(&mut self.buckets, large));
        }
        self.buckets.capacity() >= 2 * len
    }

    fn double(&mut self, limits: &Limits) -> bool {
        let old = self.buckets.len();
        while self.buckets.len() < 2 * old {
            let len = (2 * old).min(self.buckets.len() + BUCKETS_BETWEEN_POLLS);
            self.buckets.resize_with(len, Bucket::default);
            if len < 2 * old && limits.is_time_up() {
                return false;
            }
        }
        // Entries only move to higher places, so going downward never overwrites one.
        for index in (0..old).rev() {
            let Bucket { keys, losses } = std::mem::take(&mut self.buckets[index]);
            for (key, loss) in keys.map(AtomicU64::into_inner).into_iter().zip(losses) {
                if key != 0 {
                    self.buckets[place(Key(key), 2 * old)].put(Key(key), Loss(loss.into_inner()));
                }
            }
            if (index + 1) % BUCKETS_BETWEEN_POLLS == 0 && limits.is_time_up() {
                return false;
            }
        }
        true
    }
}

#[inline(always)]
fn prefetch(_bucket: *const Bucket) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has this instruction, and it only hints at an address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_bucket.cast());
    }
}

/// Lookups jump all over the table, and with small pages most would also miss the address cache.
#[cfg(target_os = "linux")]
fn prefer_huge_pages(buckets: &mut Vec<Bucket>) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = buckets.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let bytes = (buckets.capacity() * size_of::<Bucket>()).saturating_sub(skipped);
    // SAFETY: the range lies within the vector's allocation, and this advice changes no contents.
    unsafe {
        let aligned = start.wrapping_add(skipped).cast();
        libc::madvise(aligned, bytes - bytes % HUGE_PAGE, libc::MADV_HUGEPAGE);
    }
}

#[cfg(not(target_os = "linux"))]
fn prefer_huge_pages(_: &mut Vec<Bucket>) {}
