//! Back-propagation: how each weight should move, for one plan of a game.

use klondike_core::advice::Value;
use klondike_core::advice::training::*;

/// How much the cards' units learn from guessing the luck, beside learning the value.
const NEWS_SHARE: f32 = 0.5;

/// Of the log likelihood of the results so far. It has a row for each row of weights.
pub struct Gradient(pub Vec<Units>);

impl Gradient {
    pub fn new() -> Gradient {
        Gradient(vec![[0.0; WIDTH]; ALL_ROWS])
    }

    /// `result` is what came of `turn`, with the luck of its own card and without any later luck.
    #[inline(always)]
    pub fn add(&mut self, network: &Network, turn: &Turn, result: Value, weight: f32) {
        let Turn { features, shown, luck, .. } = turn;
        let layers = network.layers(features);
        let errors = |result: Value, [win_chance, share]: [f32; ESTIMATES]| {
            let true_share = (result.cards - features.home as f32) / (52 - features.home) as f32;
            [weight * (result.win_chance - win_chance), weight * (true_share - share)]
        };
        let value_errors = errors(result.less(*luck), layers.odds.map(squash));
        let mut pool_slopes = self.add_dense(network, features, &layers, value_errors);
        let mut shown_slope = [0.0; WIDTH];
        if let Some(shown) = *shown {
            let errors = errors(result, network.after_each_card(features, &layers)[shown]);
            shown_slope = self.add_news(network, features, &layers, shown, errors);
            let each = 1.0 / features.cards[UNSEEN].len() as f32;
            add_scaled(&mut pool_slopes[UNSEEN], &shown_slope, -each);
        }

        let (context, mut context_slope) = (network.context(features), [0.0; WIDTH]);
        for (kind, cards) in features.cards.iter().enumerate() {
            for (index, card) in cards.iter().enumerate() {
                let mut slopes = pool_slopes[kind];
                if kind == UNSEEN && Some(index) == *shown {
                    add_scaled(&mut slopes, &shown_slope, 1.0);
                }
                for (slope, unit) in slopes.iter_mut().zip(network.units(context, card)) {
                    *slope = if (unit > 0) & (unit < CEILING) { *slope } else { 0.0 };
                }
                self.add_to_rows(card, &slopes);
                add_scaled(&mut context_slope, &slopes, 1.0);
            }
        }
        self.add_to_rows(&features.context, &context_slope);
    }

    /// The layers above the pools. Returns the slope for a card of each pool.
    #[inline(always)]
    fn add_dense(
        &mut self,
        network: &Network,
        features: &Features,
        layers: &Layers,
        errors: [f32; ESTIMATES],
    ) -> [Units; KINDS] {
        let (mut slopes, mut pool_slopes) = ([0.0; WIDTH], [[0.0; WIDTH]; KINDS]);
        for (row, error) in (OUTPUT..).zip(errors) {
            self.0[row].iter_mut().zip(layers.hidden).for_each(|(sum, unit)| *sum += error * unit);
            add_scaled(&mut slopes, network.row(row), error / DENSE_SCALE);
        }
        for (unit, slope) in slopes.iter_mut().enumerate() {
            if layers.hidden.get(unit).is_none_or(|&hidden| hidden == 0.0) {
                *slope = 0.0;
                continue;
            }
            for (kind, row) in (0..KINDS).zip(DENSE + KINDS * unit..) {
                add_scaled(&mut self.0[row], &layers.pools[kind], *slope / ROW_SCALE);
                let factor = *slope / DENSE_SCALE / f32::from(POOLING);
                add_scaled(&mut pool_slopes[kind], network.row(row), factor);
            }
        }
        self.add_to_rows(&features.whole, &slopes);
        pool_slopes
    }

    /// The rows that guess the luck. Returns the slope for the card that was `shown`.
    #[inline(always)]
    fn add_news(
        &mut self,
        network: &Network,
        features: &Features,
        layers: &Layers,
        shown: usize,
        errors: [f32; ESTIMATES],
    ) -> Units {
        let (cards, mut lead, mut slope) = (&features.cards[UNSEEN], [0.0; WIDTH], [0.0; WIDTH]);
        let units = network.units(network.context(features), &cards[shown]);
        add_scaled(&mut lead, &units, 1.0 / ROW_SCALE);
        let mean = f32::from(POOLING) / cards.len() as f32;
        add_scaled(&mut lead, &layers.pools[UNSEEN], -mean / ROW_SCALE);
        for (estimate, weights) in network.news_weights(layers).iter().enumerate() {
            add_scaled(&mut slope, weights, NEWS_SHARE * errors[estimate]);
            for (row, hidden) in (NEWS + HIDDEN * estimate..).zip(layers.hidden) {
                if hidden > 0.0 {
                    add_scaled(&mut self.0[row], &lead, errors[estimate] * hidden);
                }
            }
        }
        slope
    }

    #[inline(always)]
    fn add_to_rows(&mut self, rows: &[u16], slope: &Units) {
        for &row in rows {
            add_scaled(&mut self.0[usize::from(row)], slope, 1.0);
        }
    }
}
