//! Finds, among thousands of patterns, the few that agree with a state on which cards are unmoved.
//!
//! A set of cards is cut into *groups* of four ranks of one suit, so each group has one of 16
//! values. For each group and value a *row* has a bit for each pattern, set if the pattern admits
//! that value. A state picks one row in each group, and the bits that all of them share are its
//! candidates:
//!
//! ```text
//!                                  pattern 0 1 2 3 4 5 6 7 …
//!     2-5 of clubs, value 0110             1 0 1 1 0 1 1 0
//!     6-9 of clubs, value 1111             1 1 1 0 0 1 0 1
//!     …                                    0 1 1 1 0 1 1 1
//!     candidates                           0 0 1 0 0 1 0 0
//! ```
//!
//! Aces are left out, and one more group stands for the redeals. The caller checks each candidate,
//! so a fault here could cost time but never change a verdict.

use super::pattern::Pattern;
use crate::CardSet;
use crate::model::State;

const CARD_GROUPS: usize = 12;
const GROUPS: usize = CARD_GROUPS + 1;
const VALUES: usize = 16;
/// The newest patterns have short rows, in which one vector instruction sets a whole group's bits.
const BATCH: usize = 16;
/// The older ones are in blocks, whose rows fill a cache line.
const BLOCK: usize = 512;

/// For the cards of a group that a pattern names, and those of them that it wants unmoved: which
/// values it admits, as all bits or none.
static ADMITTED: [[[u16; VALUES]; VALUES]; VALUES] = {
    let (mut admitted, mut index) = ([[[0; VALUES]; VALUES]; VALUES], 0);
    while index < VALUES.pow(3) {
        let (named, unmoved, value) = (index >> 8, index >> 4 & 15, index & 15);
        if value & named == unmoved {
            admitted[named][unmoved][value] = u16::MAX;
        }
        index += 1;
    }
    admitted
};

#[inline(always)]
fn value(cards: CardSet, group: usize) -> usize {
    (cards.bits() >> (16 * (group / 3) + 4 * (group % 3) + 1)) as usize % VALUES
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Row([u64; BLOCK / 64]);

impl Row {
    /// The bits that all of `rows` share, and a bit for each word that has any.
    #[inline(always)]
    fn shared(rows: [&Row; GROUPS]) -> (Row, u32) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has just been found to have this feature.
            return unsafe { Row::shared_in_vectors(rows) };
        }
        Row::shared_in_words(rows)
    }

    fn shared_in_words(rows: [&Row; GROUPS]) -> (Row, u32) {
        let mut shared = *rows[0];
        for row in &rows[1..] {
            shared.0.iter_mut().zip(&row.0).for_each(|(bits, others)| *bits &= others);
        }
        let words = (0..).zip(shared.0).map(|(word, bits)| u32::from(bits != 0) << word);
        (shared, words.sum())
    }

    /// The compiler does not find these instructions by itself.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    #[inline]
    fn shared_in_vectors(rows: [&Row; GROUPS]) -> (Row, u32) {
        use std::arch::x86_64::*;
        // SAFETY: a row and two vectors are each 64 bytes, in which any bits are valid.
        let halves = |row: &Row| unsafe { std::mem::transmute::<Row, [__m256i; 2]>(*row) };
        let [mut low, mut high] = halves(rows[0]);
        for row in &rows[1..] {
            low = _mm256_and_si256(low, halves(row)[0]);
            high = _mm256_and_si256(high, halves(row)[1]);
        }
        let empty_words = |half| {
            let is_empty = _mm256_cmpeq_epi64(half, _mm256_setzero_si256());
            _mm256_movemask_pd(_mm256_castsi256_pd(is_empty)) as u32
        };
        let words = (empty_words(low) | empty_words(high) << 4) ^ 0xFF;
        // SAFETY: as above.
        (unsafe { std::mem::transmute::<[__m256i; 2], Row>([low, high]) }, words)
    }
}

#[derive(Clone, Default)]
struct Block {
    rows: [[Row; VALUES]; GROUPS],
    /// Without this, the same rows of all blocks would compete for a few sets of the cache.
    _stagger: Row,
}

/// Patterns are numbered in the order in which they were added.
#[derive(Default)]
pub struct Index {
    newest: [[u16; VALUES]; GROUPS],
    blocks: Vec<Block>,
    len: usize,
}

impl Index {
    pub const BYTES_PER_PATTERN: usize = size_of::<Block>().div_ceil(BLOCK);

    pub fn clear(&mut self) {
        self.newest = Default::default();
        self.blocks.clear();
        self.len = 0;
    }

    #[inline(always)]
    pub fn add(&mut self, pattern: &Pattern) {
        let (bit, named) = (1 << (self.len % BATCH), pattern.unmoved | pattern.moved);
        for group in 0..CARD_GROUPS {
            let admitted = &ADMITTED[value(named, group)][value(pattern.unmoved, group)];
            for (row, admits) in self.newest[group].iter_mut().zip(admitted) {
                *row |= admits & bit;
            }
        }
        for (redeals, row) in (0..).zip(&mut self.newest[CARD_GROUPS]) {
            *row |= bit * u16::from(redeals <= u16::from(pattern.redeals));
        }
        self.len += 1;
        if self.len.is_multiple_of(BATCH) {
            self.file_newest();
        }
    }

    #[inline(never)]
    fn file_newest(&mut self) {
        let first = self.len - BATCH;
        if first.is_multiple_of(BLOCK) {
            self.blocks.resize_with(first / BLOCK + 1, Block::default);
        }
        let rows = self.blocks[first / BLOCK].rows.as_flattened_mut();
        for (row, &bits) in rows.iter_mut().zip(self.newest.as_flattened()) {
            row.0[first % BLOCK / 64] |= u64::from(bits) << (first % 64);
        }
        self.newest = Default::default();
    }

    /// The newest of the candidates for `state` that is `accepted`.
    #[inline(always)]
    pub fn find(&self, state: &State, accepted: impl Fn(usize) -> bool) -> Option<usize> {
        let unmoved = state.piles.unmoved;
        let values: [usize; GROUPS] = std::array::from_fn(|group| match group {
            CARD_GROUPS => usize::from(state.talon.redeals()).min(VALUES - 1),
            _ => value(unmoved, group),
        });
        let newest = (0..GROUPS).fold(u16::MAX, |bits, at| bits & self.newest[at][values[at]]);
        if let Some(found) = highest(newest.into(), self.len / BATCH * BATCH, &accepted) {
            return Some(found);
        }
        for (number, block) in self.blocks.iter().enumerate().rev() {
            let (shared, mut words) =
                Row::shared(std::array::from_fn(|at| &block.rows[at][values[at]]));
            while let Some(word) = words.checked_ilog2() {
                words ^= 1 << word;
                let (bits, first) = (shared.0[word as usize], number * BLOCK + 64 * word as usize);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn every_processor_finds_the_same_bits() {
        let mut random = Random::new(0);
        for _ in 0..1000 {
            let rows: [Row; GROUPS] = std::array::from_fn(|_| {
                Row(std::array::from_fn(|_| random.next_u64() | random.next_u64()))
            });
            let [(one, words), (other, same)] =
                [Row::shared, Row::shared_in_words].map(|shared| shared(rows.each_ref()));
            assert_eq!((one.0, words), (other.0, same));
        }
    }
}
