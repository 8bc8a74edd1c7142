//! The value network: what a plan is worth, from the features of the table that it leaves.
//!
//! Each card's rows are summed and clipped, the cards of each kind are pooled, and one dense layer
//! turns the pools into the two estimates. A further layer guesses how each unseen card would
//! change them by showing next. The arithmetic is exact or in a fixed order, so that play is the
//! same everywhere. The `train_advice` example writes the weights.

use std::array;
use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::Value;
use super::features::{Features, KINDS, ROWS, UNSEEN};
use crate::wide::dot_product;
use crate::{Card, CardSet, Draw, Rules};

/// The units for each card, and those of the dense layer.
pub const WIDTH: usize = 96;
pub const HIDDEN: usize = 32;
/// The chance of winning, and the share of the other cards that will go home.
pub const ESTIMATES: usize = 2;

// The weights are rows of `WIDTH`. After those of the features come these.
/// For each hidden unit, a row for each pool.
pub const DENSE: usize = ROWS;
/// For each estimate, a row that weighs the hidden units.
pub const OUTPUT: usize = DENSE + HIDDEN * KINDS;
/// For each estimate and hidden unit, a row that weighs the units of the card that shows next.
pub const NEWS: usize = OUTPUT + ESTIMATES;
pub const ALL_ROWS: usize = NEWS + ESTIMATES * HIDDEN;

/// The weights are multiples of one part in these: the features' rows, and the others.
pub const ROW_SCALE: f32 = 256.0;
pub const DENSE_SCALE: f32 = 4096.0;
/// Low enough that the units of 52 cards can be added up.
pub const CEILING: i16 = 1024;
/// A pool is the sum of its cards' units over this.
pub const POOLING: u16 = 4;
/// A power of two, which spares the bounds checks.
const ROOM: usize = ALL_ROWS.next_power_of_two();

pub type Units = [f32; WIDTH];
pub type Sums = [i16; WIDTH];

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
struct Row(Sums);

pub struct Network(Vec<Row>);

/// What the network makes of some features, layer by layer.
pub struct Layers {
    pub pools: [Sums; KINDS],
    pub hidden: [f32; HIDDEN],
    /// The log-odds of the estimates.
    pub odds: [f32; ESTIMATES],
}

/// The logistic function, nearly. `exp` may differ from one system to another.
#[inline(always)]
pub fn squash(x: f32) -> f32 {
    let exponential = (0..8).fold(1.0 + x.abs() / 256.0, |power, _| power * power);
    let low = 1.0 / (1.0 + exponential);
    if x < 0.0 { low } else { 1.0 - low }
}

#[inline(always)]
pub fn add_scaled<T: Copy + Into<f32>>(sums: &mut Units, row: &[T; WIDTH], factor: f32) {
    for unit in 0..WIDTH {
        sums[unit] += factor * row[unit].into();
    }
}

#[inline(always)]
fn dot(factors: &[f32], row: &Sums) -> f32 {
    let mut lanes = [0.0; 8];
    for (factors, row) in factors.as_chunks::<8>().0.iter().zip(row.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += factors[lane] * f32::from(row[lane]);
        }
    }
    lanes.iter().sum()
}

impl Network {
    pub fn new(weights: &[i16]) -> Network {
        let mut rows: Vec<Row> = weights.as_chunks().0.iter().copied().map(Row).collect();
        assert_eq!(rows.len(), ALL_ROWS, "the weights are for a network of another shape");
        rows.resize(ROOM, Row([0; WIDTH]));
        Network(rows)
    }

    #[inline(always)]
    pub fn row(&self, number: usize) -> &Sums {
        &self.0[..ROOM][number % ROOM].0
    }

    #[inline(always)]
    fn add_rows<const N: usize>(&self, mut sums: Sums, rows: &[u16; N]) -> Sums {
        for &number in rows {
            let row = self.row(number.into());
            for unit in 0..WIDTH {
                sums[unit] = sums[unit].wrapping_add(row[unit]);
            }
        }
        sums
    }

    /// The sum of the rows that every card shares.
    #[inline(always)]
    pub fn context(&self, features: &Features) -> Sums {
        self.add_rows([0; WIDTH], &features.context)
    }

    /// The units of one card.
    #[inline(always)]
    pub fn units<const N: usize>(&self, context: Sums, card: &[u16; N]) -> Sums {
        let mut sums = self.add_rows(context, card);
        sums.iter_mut().for_each(|sum| *sum = (*sum).clamp(0, CEILING));
        sums
    }

    #[inline(always)]
    pub fn layers(&self, features: &Features) -> Layers {
        let context = self.context(features);
        let mut pools = [[0; WIDTH]; KINDS];
        for (pool, cards) in pools.iter_mut().zip(&features.cards) {
            let mut total = [0u16; WIDTH];
            for card in cards {
                let units = self.units(context, card);
                for unit in 0..WIDTH {
                    total[unit] = total[unit].wrapping_add(units[unit] as u16);
                }
            }
            for unit in 0..WIDTH {
                pool[unit] = (total[unit] / POOLING) as i16;
            }
        }
        let (whole, mut hidden) = (self.add_rows([0; WIDTH], &features.whole), [0.0; HIDDEN]);
        for unit in 0..HIDDEN {
            let row = |kind| self.row(DENSE + KINDS * unit + kind);
            let rows = [row(0), row(1), row(2)];
            let sum = dot_product(&pools, rows) as f32 / DENSE_SCALE + f32::from(whole[unit]);
            hidden[unit] = if sum > 0.0 { sum / ROW_SCALE } else { 0.0 };
        }
        let odds = [dot(&hidden, self.row(OUTPUT)), dot(&hidden, self.row(OUTPUT + 1))];
        Layers { pools, hidden, odds: odds.map(|sum| sum / DENSE_SCALE) }
    }

    #[inline(always)]
    pub fn value(&self, features: &Features) -> Value {
        features.value(self.layers(features).odds.map(squash))
    }

    /// For each estimate, how the units of the card that shows next move its log-odds.
    #[inline(always)]
    pub fn news_weights(&self, layers: &Layers) -> [Units; ESTIMATES] {
        let mut weights = [[0.0; WIDTH]; ESTIMATES];
        for (unit, &hidden) in layers.hidden.iter().enumerate().filter(|(_, h)| **h > 0.0) {
            for (estimate, weights) in weights.iter_mut().enumerate() {
                add_scaled(
                    weights,
                    self.row(NEWS + HIDDEN * estimate + unit),
                    hidden / DENSE_SCALE,
                );
            }
        }
        weights
    }

    /// For each unseen card, the estimates once it has shown.
    #[inline(always)]
    pub fn after_each_card(
        &self,
        features: &Features,
        layers: &Layers,
    ) -> ArrayVec<[f32; ESTIMATES], 52> {
        let (context, cards) = (self.context(features), &features.cards[UNSEEN]);
        let weights = self.news_weights(layers);
        let pool = f32::from(POOLING) / cards.len() as f32;
        let means: [f32; ESTIMATES] =
            array::from_fn(|estimate| pool * dot(&weights[estimate], &layers.pools[UNSEEN]));
        let mut estimates = ArrayVec::new();
        for card in cards {
            let (units, mut after) = (self.units(context, card), layers.odds);
            for estimate in 0..ESTIMATES {
                let shift = dot(&weights[estimate], &units) - means[estimate];
                after[estimate] = squash(after[estimate] + shift / ROW_SCALE);
            }
            estimates.push(after);
        }
        estimates
    }

    #[inline(always)]
    pub fn luck(&self, features: &Features) -> Luck {
        let estimates = self.after_each_card(features, &self.layers(features));
        let total = |estimate: usize| estimates.iter().map(|each| each[estimate]).sum::<f32>();
        let means = [0, 1].map(|estimate| total(estimate) / estimates.len() as f32);
        let less_mean = |&[win_chance, share]: &[f32; ESTIMATES]| Value {
            win_chance: win_chance - means[0],
            cards: (share - means[1]) * (52 - features.home) as f32,
        };
        Luck { unseen: features.unseen, values: estimates.iter().map(less_mean).collect() }
    }
}

/// For each unseen card, how much better it is that this one shows next than that any does. Over
/// the unseen cards this averages zero, however wrong the network is.
pub struct Luck {
    unseen: CardSet,
    values: Vec<Value>,
}

impl Luck {
    /// Which of the unseen cards `shown` is, and its luck. Any other card brings none.
    pub fn of(&self, shown: Option<Card>) -> (Option<usize>, Value) {
        let index = self.unseen.into_iter().position(|card| Some(card) == shown);
        (index, index.map_or(Value::default(), |index| self.values[index]))
    }
}
