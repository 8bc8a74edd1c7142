//! The value network: what a plan is worth, from the features of the table that it leaves.
//!
//! Each card's rows are summed and clipped, the cards of each kind are pooled, and one dense layer
//! turns the pools into the two estimates. The arithmetic is exact or in a fixed order, so that
//! play is the same everywhere. The `train_advice` example writes the weights.

use std::sync::LazyLock;

use super::Value;
use super::features::{Features, KINDS, ROWS};
use crate::{Draw, Rules};

pub const WIDTH: usize = 48;
/// A row for each pooled unit, then one for each estimate.
pub const DENSE_ROWS: usize = KINDS * WIDTH + 2;
/// The weights are multiples of one part in these.
pub const ROW_SCALE: f32 = 256.0;
pub const DENSE_SCALE: f32 = 4096.0;
/// Low enough that the units of 52 cards can be added up.
pub const CEILING: i16 = 1024;
/// What each card counts for in its pool.
pub const SHARE: f32 = 0.25;
/// A power of two, which spares the bounds checks.
const ROOM: usize = ROWS.next_power_of_two();

pub type Units = [f32; WIDTH];

/// Games that differ so much that each has its own network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Unlimited,
    Limited,
    LimitedDrawOne,
    UnlimitedDrawOne,
}

impl Variant {
    pub fn of(rules: Rules) -> Variant {
        match (rules.redeals, rules.draw) {
            (None | Some(24..), Draw::ONE) => Variant::UnlimitedDrawOne,
            (_, Draw::ONE) => Variant::LimitedDrawOne,
            (None | Some(8..), _) => Variant::Unlimited,
            _ => Variant::Limited,
        }
    }

    pub fn network(self) -> &'static Network {
        static FILES: [&[u8]; 4] = [
            include_bytes!("weights/unlimited.bin"),
            include_bytes!("weights/limited.bin"),
            include_bytes!("weights/limited-draw-1.bin"),
            include_bytes!("weights/unlimited-draw-1.bin"),
        ];
        static NETWORKS: LazyLock<[Network; 4]> = LazyLock::new(|| {
            FILES.map(|file| {
                let weights = file.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
                Network::new(&weights.collect::<Vec<_>>())
            })
        });
        &NETWORKS[self as usize]
    }
}

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Row([i16; WIDTH]);

pub struct Network {
    rows: Vec<Row>,
    pub dense: Vec<Units>,
}

/// The logistic function, nearly. `exp` may differ from one system to another.
fn squash(x: f32) -> f32 {
    let exponential = (0..8).fold(1.0 + x.abs() / 256.0, |power, _| power * power);
    let low = 1.0 / (1.0 + exponential);
    if x < 0.0 { low } else { 1.0 - low }
}

#[inline(always)]
pub fn add_scaled(sums: &mut Units, row: &Units, factor: f32) {
    for unit in 0..WIDTH {
        sums[unit] += factor * row[unit];
    }
}

#[inline(always)]
pub fn dot(a: &Units, b: &Units) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    lanes.iter().sum()
}

impl Network {
    /// `weights` holds the features' rows, and then the dense ones.
    pub fn new(weights: &[i16]) -> Network {
        let (sparse, dense) = weights.as_chunks::<WIDTH>().0.split_at(ROWS);
        let mut rows: Vec<Row> = sparse.iter().copied().map(Row).collect();
        rows.resize(ROOM, Row([0; WIDTH]));
        let dense = dense.iter().map(|row| row.map(|weight| f32::from(weight) / DENSE_SCALE));
        Network { rows, dense: dense.collect() }
    }

    #[inline(always)]
    pub fn add_rows<const N: usize>(
        &self,
        mut sums: [i16; WIDTH],
        rows: &[u16; N],
    ) -> [i16; WIDTH] {
        let table = &self.rows[..ROOM];
        for &row in rows {
            let Row(row) = &table[usize::from(row) % ROOM];
            for unit in 0..WIDTH {
                sums[unit] = sums[unit].wrapping_add(row[unit]);
            }
        }
        sums
    }

    #[inline(always)]
    pub fn pools(&self, features: &Features) -> [Units; KINDS] {
        let context = self.add_rows([0; WIDTH], &features.context);
        let mut pools = [[0.0; WIDTH]; KINDS];
        for (pool, cards) in pools.iter_mut().zip(&features.cards) {
            let mut total = [0u16; WIDTH];
            for card in cards {
                let sums = self.add_rows(context, card);
                for unit in 0..WIDTH {
                    total[unit] = total[unit].wrapping_add(sums[unit].clamp(0, CEILING) as u16);
                }
            }
            for unit in 0..WIDTH {
                pool[unit] = f32::from(total[unit]) * (SHARE / ROW_SCALE);
            }
        }
        pools
    }

    #[inline(always)]
    pub fn hidden(&self, features: &Features, pools: &[Units; KINDS]) -> Units {
        // In groups of eight, which the compiler keeps in registers.
        let mut sums = [[0.0; 8]; WIDTH / 8];
        for (&input, row) in pools.as_flattened().iter().zip(&self.dense) {
            for group in 0..WIDTH / 8 {
                for lane in 0..8 {
                    sums[group][lane] += input * row[8 * group + lane];
                }
            }
        }
        let (whole, mut hidden) = (self.add_rows([0; WIDTH], &features.whole), [0.0; WIDTH]);
        hidden.copy_from_slice(sums.as_flattened());
        for unit in 0..WIDTH {
            let sum = hidden[unit] + f32::from(whole[unit]) / ROW_SCALE;
            hidden[unit] = if sum > 0.0 { sum } else { 0.0 };
        }
        hidden
    }

    /// The chance of winning, and the share of the other cards that will go home.
    #[inline(always)]
    pub fn estimates(&self, hidden: &Units) -> [f32; 2] {
        let rows = &self.dense[KINDS * WIDTH..];
        [squash(dot(hidden, &rows[0])), squash(dot(hidden, &rows[1]))]
    }

    #[inline(always)]
    pub fn value(&self, features: &Features) -> Value {
        let [win_chance, share] = self.estimates(&self.hidden(features, &self.pools(features)));
        Value { win_chance, cards: features.home as f32 + share * (52 - features.home) as f32 }
    }
}
