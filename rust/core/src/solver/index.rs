//! Finds, among thousands of patterns, the few that agree with a state on which cards are unmoved.
//!
//! A state's *key* has a bit for each card that is unmoved, and four for its redeals. A pattern
//! names some of those bits, and wants each set or clear. The newest patterns are simply compared
//! with the key.
//!
//! For the older ones, the key is cut into *groups* of four bits. For each group and each of its 16
//! values, a *row* has a bit for each pattern, set if the pattern admits that value. A key picks one
//! row in each group, and the bits that all of them share are its candidates:
//!
//! ```text
//!                                  pattern 0 1 2 3 4 5 6 7 …
//!     A-4 of clubs, value 0110             1 0 1 1 0 1 1 0
//!     5-8 of clubs, value 1111             1 1 1 0 0 1 0 1
//!     …                                    0 1 1 1 0 1 1 1
//!     candidates                           0 0 1 0 0 1 0 0
//! ```
//!
//! The caller checks each candidate, so a fault here could cost time but never change a verdict.

use super::pattern::Pattern;
use super::vectors;
use crate::CardSet;
use crate::model::State;
use crate::wide::with_wide_instructions;

const GROUPS: usize = 14;
const VALUES: usize = 16;
/// The newest patterns are filed once they fill a word of a row.
pub const BATCH: usize = 64;
/// The older ones are in blocks, whose rows fill a cache line.
const BLOCK: usize = 512;
const REDEAL_BITS: u64 = 15 << 52;

#[inline(always)]
fn card_bits(cards: CardSet) -> u64 {
    (0..4).map(|suit| (cards.bits() >> (16 * suit) & 0x1FFF) << (13 * suit)).sum()
}

/// One for each of the first four redeals.
#[inline(always)]
fn redeal_bits(redeals: u8) -> u64 {
    REDEAL_BITS & !(REDEAL_BITS << redeals.min(4))
}

/// Mirrors a square of bits, so that bit `b` of word `w` becomes bit `w` of word `b`.
#[inline(always)]
fn transpose(words: &mut [u64; 64]) {
    #[inline(always)]
    fn swap_corners<const SIDE: usize>(words: &mut [u64; 64]) {
        let low_halves = u64::MAX / ((1 << SIDE) + 1);
        for square in words.chunks_exact_mut(2 * SIDE) {
            let (upper, lower) = square.split_at_mut(SIDE);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let change = (*upper >> SIDE ^ *lower) & low_halves;
                (*upper, *lower) = (*upper ^ change << SIDE, *lower ^ change);
            }
        }
    }
    swap_corners::<32>(words);
    swap_corners::<16>(words);
    swap_corners::<8>(words);
    swap_corners::<4>(words);
    swap_corners::<2>(words);
    swap_corners::<1>(words);
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Row(pub [u64; BLOCK / BATCH]);

#[derive(Clone, Default)]
pub struct Block {
    pub rows: [[Row; VALUES]; GROUPS],
    /// Without this, the same rows of all blocks would compete for a few sets of the cache.
    _stagger: Row,
}

impl Block {
    #[inline(always)]
    pub fn rows_of(&self, key: u64) -> impl Iterator<Item = &Row> {
        (0..GROUPS).map(move |group| &self.rows[group][(key >> (4 * group)) as usize % VALUES])
    }
}

/// Patterns are numbered in the order in which they were added.
pub struct Index {
    /// For each of the newest patterns, the bits that it names, and those that it wants set.
    named: [u64; BATCH],
    wanted: [u64; BATCH],
    blocks: Vec<Block>,
    len: usize,
}

impl Default for Index {
    fn default() -> Index {
        Index { named: [0; BATCH], wanted: [0; BATCH], blocks: Vec::new(), len: 0 }
    }
}

impl Index {
    pub const BYTES_PER_PATTERN: usize = size_of::<Block>().div_ceil(BLOCK);

    pub fn clear(&mut self) {
        self.blocks.clear();
        self.len = 0;
    }

    #[inline(always)]
    pub fn add(&mut self, pattern: &Pattern) {
        let too_many = REDEAL_BITS ^ redeal_bits(pattern.redeals);
        self.named[self.len % BATCH] = card_bits(pattern.unmoved | pattern.moved) | too_many;
        self.wanted[self.len % BATCH] = card_bits(pattern.unmoved);
        self.len += 1;
        if self.len.is_multiple_of(BATCH) {
            self.file_newest();
        }
    }

    #[inline(never)]
    fn file_newest(&mut self) {
        let first = self.len - BATCH;
        if first / BLOCK == self.blocks.len() {
            self.blocks.resize_with(first / BLOCK + 1, Block::default);
        }
        with_wide_instructions(
            #[inline(always)]
            || {
                transpose(&mut self.named);
                transpose(&mut self.wanted);
                for (group, rows) in self.blocks[first / BLOCK].rows.iter_mut().enumerate() {
                    // The patterns that admit each value of the two bits from `bit` on.
                    let pair = |bit: usize| {
                        let admitting =
                            |bit: usize| [!self.wanted[bit], !self.named[bit] | self.wanted[bit]];
                        let ([a, b], [c, d]) = (admitting(bit), admitting(bit + 1));
                        [a & c, b & c, a & d, b & d]
                    };
                    let (low, high) = (pair(4 * group), pair(4 * group + 2));
                    for (value, row) in rows.iter_mut().enumerate() {
                        row.0[first % BLOCK / BATCH] = low[value % 4] & high[value / 4];
                    }
                }
            },
        );
    }

    /// The newest of the candidates for `state` that is `accepted`.
    #[inline(always)]
    pub fn find(&self, state: &State, accepted: impl Fn(usize) -> bool) -> Option<usize> {
        let key = card_bits(state.piles.unmoved) | redeal_bits(state.talon.redeals());
        let newest = vectors::agreeing(key, &self.named, &self.wanted, self.len % BATCH);
        if let Some(found) = highest(newest, self.len / BATCH * BATCH, &accepted) {
            return Some(found);
        }
        let mut shared = Row::default();
        for (number, block) in self.blocks.iter().enumerate().rev() {
            let mut words = vectors::share(key, block, &mut shared);
            while let Some(word) = words.checked_ilog2() {
                words ^= 1 << word;
                let (bits, first) =
                    (shared.0[word as usize], BLOCK * number + BATCH * word as usize);
                if let Some(found) = highest(bits, first, &accepted) {
                    return Some(found);
                }
            }
        }
        None
    }
}

/// The highest number that is `accepted`, of those that `bits` count from `first`.
#[inline(always)]
fn highest(mut bits: u64, first: usize, accepted: &impl Fn(usize) -> bool) -> Option<usize> {
    loop {
        let bit = bits.checked_ilog2()?;
        if accepted(first + bit as usize) {
            return Some(first + bit as usize);
        }
        bits ^= 1 << bit;
    }
}
