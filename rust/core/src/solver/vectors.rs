//! The two loops that the index spends most on. Each has a plain form, and one in AVX2 that gives
//! the same result, since the compiler does not find those instructions by itself.

use super::index::{BATCH, Block, Row};

macro_rules! fastest {
    ($name:ident($($argument:expr),*)) => {{
        #[cfg(target_arch = "x86_64")]
        if crate::wide::is_wide() {
            // SAFETY: the processor has been found to have these features.
            return unsafe { avx2::$name($($argument),*) };
        }
        plain::$name($($argument),*)
    }};
}

/// A bit for each place below `len` at which the `named` bits of `key` are the `wanted` ones.
#[inline(always)]
pub fn agreeing(key: u64, named: &[u64; BATCH], wanted: &[u64; BATCH], len: usize) -> u64 {
    fastest!(agreeing(key, named, wanted, len))
}

/// Writes the bits that the rows of `key` all share, and returns a bit for each word that has any.
#[inline(always)]
pub fn share(key: u64, block: &Block, shared: &mut Row) -> u32 {
    fastest!(share(key, block, shared))
}

mod plain {
    use super::{BATCH, Block, Row};

    #[cfg_attr(target_arch = "x86_64", cold)]
    pub fn agreeing(key: u64, named: &[u64; BATCH], wanted: &[u64; BATCH], len: usize) -> u64 {
        (0..len).map(|at| u64::from(key & named[at] == wanted[at]) << at).sum()
    }

    #[cfg_attr(target_arch = "x86_64", cold)]
    pub fn share(key: u64, block: &Block, shared: &mut Row) -> u32 {
        shared.0.fill(!0);
        for row in block.rows_of(key) {
            shared.0.iter_mut().zip(&row.0).for_each(|(bits, others)| *bits &= others);
        }
        (0..).zip(shared.0).map(|(word, bits)| u32::from(bits != 0) << word).sum()
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{BATCH, Block, Row};

    /// As many words as four vectors hold.
    const WORDS: usize = 16;

    #[inline(always)]
    fn vectors(words: &[u64; WORDS]) -> [__m256i; 4] {
        // SAFETY: the two have one size, and any bits are valid in both.
        unsafe { transmute(*words) }
    }

    #[target_feature(enable = "avx2")]
    #[inline]
    fn top_bits(words: __m256i) -> u32 {
        _mm256_movemask_pd(_mm256_castsi256_pd(words)) as u32
    }

    /// This and the next are not inlined, as the search has no registers to spare.
    #[target_feature(enable = "avx2")]
    #[inline(never)]
    pub fn agreeing(key: u64, named: &[u64; BATCH], wanted: &[u64; BATCH], len: usize) -> u64 {
        let (key, mut bits) = (_mm256_set1_epi64x(key as i64), 0);
        let (named, wanted) = (named.as_chunks().0, wanted.as_chunks().0);
        for chunk in (0..BATCH / WORDS).take_while(|chunk| WORDS * chunk < len) {
            let (named, wanted) = (vectors(&named[chunk]), vectors(&wanted[chunk]));
            for at in 0..4 {
                let agrees = _mm256_cmpeq_epi64(_mm256_and_si256(key, named[at]), wanted[at]);
                bits |= u64::from(top_bits(agrees)) << (WORDS * chunk + 4 * at);
            }
        }
        bits & !(!0 << len)
    }

    #[target_feature(enable = "avx2,bmi1,bmi2")]
    #[inline(never)]
    pub fn share(key: u64, block: &Block, shared: &mut Row) -> u32 {
        let [mut low, mut high] = [_mm256_set1_epi64x(-1); 2];
        for row in block.rows_of(key) {
            // SAFETY: a row and two vectors have one size, and any bits are valid in both.
            let halves = unsafe { transmute::<Row, [__m256i; 2]>(*row) };
            (low, high) = (_mm256_and_si256(low, halves[0]), _mm256_and_si256(high, halves[1]));
        }
        // SAFETY: as above.
        *shared = unsafe { transmute::<[__m256i; 2], Row>([low, high]) };
        let empty = |half| top_bits(_mm256_cmpeq_epi64(half, _mm256_setzero_si256()));
        (empty(low) | empty(high) << 4) ^ 0xFF
    }
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::*;
    use crate::Random;

    #[test]
    fn every_processor_gives_the_same_bits() {
        let mut random = Random::new(0);
        let mut word = || random.next_u64();
        for _ in 0..1000 {
            let mut block = Block::default();
            for row in block.rows.as_flattened_mut() {
                *row = Row(from_fn(|_| word() | word()));
            }
            let (key, mut rows) = (word(), [Row::default(); 2]);
            let found = share(key, &block, &mut rows[0]);
            assert_eq!(found, plain::share(key, &block, &mut rows[1]));
            assert_eq!(rows[0].0, rows[1].0);

            let (named, len) = (from_fn(|_| word()), word() as usize % BATCH);
            let wanted = named.map(|named| (key & named) ^ (word() & 1));
            let bits = plain::agreeing(key, &named, &wanted, len);
            assert_eq!(agreeing(key, &named, &wanted, len), bits);
        }
    }
}
