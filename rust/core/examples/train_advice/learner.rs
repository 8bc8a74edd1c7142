//! The weights while they learn, by Adam's method.

use std::path::Path;
use std::{fs, io};

use klondike_core::Random;
use klondike_core::advice::training::*;

const WEIGHTS: usize = ALL_ROWS * WIDTH;
const LEARNING_RATE: f32 = 0.0035;
const WARM_UP_BATCHES: f32 = 125.0;
const DECAY: f32 = 0.01;

/// The weights, their mean gradients, their mean squared gradients, and the batches done.
pub struct Learner(Vec<f32>);

impl Learner {
    pub fn new() -> Learner {
        let (random, mut numbers) = (&mut Random::new(0), vec![0.0; 3 * WEIGHTS + 1]);
        numbers[..WEIGHTS].fill_with(|| (random.below(2001) as f32 - 1000.0) / 10_000.0);
        Learner(numbers)
    }

    pub fn load(path: &Path) -> Option<Learner> {
        let bytes = fs::read(path).ok().filter(|bytes| bytes.len() == 4 * (3 * WEIGHTS + 1))?;
        Some(Learner(bytes.as_chunks().0.iter().map(|&four| f32::from_le_bytes(four)).collect()))
    }

    pub fn save(&self, path: &Path) -> io::Result<()> {
        let draft = path.with_extension("draft");
        fs::write(&draft, self.0.iter().flat_map(|x| x.to_le_bytes()).collect::<Vec<_>>())?;
        fs::rename(&draft, path)
    }

    pub fn batches(&self) -> u64 {
        self.0[3 * WEIGHTS] as u64
    }

    #[inline(always)]
    pub fn rounded(&self) -> Vec<i16> {
        // Adding this leaves the nearest whole number in the low bits, far faster than `round`.
        const ROUNDER: f32 = 12_582_912.0;
        let round = |scale: f32| move |weight: &f32| (weight * scale + ROUNDER).to_bits() as i16;
        let (sparse, dense) = self.0[..WEIGHTS].split_at(ROWS * WIDTH);
        sparse.iter().map(round(ROW_SCALE)).chain(dense.iter().map(round(DENSE_SCALE))).collect()
    }

    /// The steps shrink to nothing by the last of the `batches`.
    #[inline(always)]
    pub fn learn(&mut self, gradient: &[f32], batches: u64) {
        self.0[3 * WEIGHTS] += 1.0;
        let done = self.0[3 * WEIGHTS];
        let rate =
            LEARNING_RATE * (1.0 - done / batches as f32) * (done / WARM_UP_BATCHES).min(1.0);
        let memory = (1.0 / done).max(0.002);
        let (weights, moments) = self.0.split_at_mut(WEIGHTS);
        let (means, squares) = moments.split_at_mut(WEIGHTS);
        for (((weight, slope), mean), square) in
            weights.iter_mut().zip(gradient).zip(means).zip(squares)
        {
            // The tiny terms keep unused rows from sinking into slow subnormal numbers.
            *mean += 0.1 * (slope + 1e-12 - *mean);
            *square += memory * (slope * slope + 1e-12 - *square);
            *weight += rate * (*mean / (square.sqrt() + 1e-3) - DECAY * *weight);
        }
    }
}
