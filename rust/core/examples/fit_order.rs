//! Fits the weights that order the solver's steps, and prints `src/solver/weights.rs`.
//!
//! Each deal is solved twice, with the weights nudged at random one way and then the other. After
//! each round of deals, every weight moves towards the side that needed fewer states.
//! An argument gives another number of rounds.

use klondike_core::{Limits, Position, Random, Rules, Solver, Weights};

const FIRST_DEAL: u64 = 30_000_001;
const ROUNDS: u32 = 400;
const DEALS_A_ROUND: u64 = 2_000;
const MAX_STATES: u64 = 3_000;

/// For each feature in `ordering.rs`, a first guess at its weight and the size of its nudges.
#[rustfmt::skip]
const GUESSES: &[(f64, f64)] = &[
    // A landing.
    (100., 100.), (250., 100.), (20., 20.), (-5., 7.), (120., 110.), (0., 100.), (-75., 30.),
    (-120., 130.), (0., 120.), (-20., 100.), (-140., 100.), (130., 100.), (100., 100.),
    (-270., 170.), (130., 100.), (130., 100.), (170., 120.),
    // Going home.
    (40., 100.), (200., 120.), (7., 9.), (30., 120.), (60., 120.), (130., 120.),
];

fn rounded(weights: &[f64]) -> Weights {
    let weight =
        |game: usize, feature: usize| weights[game * GUESSES.len() + feature].round() as i32;
    std::array::from_fn(|game| std::array::from_fn(|feature| weight(game, feature)))
}

/// The root keeps the few hardest deals from drowning the rest.
fn cost(solver: &mut Solver, deal: &Position, weights: &[f64]) -> f64 {
    solver.weights = rounded(weights);
    let outcome = solver.solve(deal, &Limits::states(MAX_STATES)).expect("the line replays");
    (outcome.states as f64).sqrt()
}

fn main() {
    let (mut weights, sizes): (Vec<f64>, Vec<f64>) = GUESSES.repeat(2).into_iter().unzip();
    let (mut solver, mut random, mut numbers) = (Solver::new(), Random::new(0), FIRST_DEAL..);
    let rounds = std::env::args().nth(1).map_or(ROUNDS, |text| text.parse().expect("a number"));
    for round in 0..rounds {
        let (mut gains, mut squares, mut total) = (vec![0.0; weights.len()], 0.0, 0.0);
        for number in numbers.by_ref().take(DEALS_A_ROUND as usize) {
            let deal = Position::deal(number, Rules::default());
            let nudges: Vec<f64> =
                sizes.iter().map(|size| [-size, *size][random.below(2)]).collect();
            let [less, more] = [-0.5, 0.5].map(|part| {
                let nudged = weights.iter().zip(&nudges).map(|(weight, by)| weight + part * by);
                cost(&mut solver, &deal, &nudged.collect::<Vec<_>>())
            });
            gains.iter_mut().zip(&nudges).for_each(|(gain, by)| *gain += (less - more) * by);
            squares += (less - more).powi(2);
            total += less * less + more * more;
        }
        // A gain is measured against its own noise, and counts for less as the rounds go by.
        let rate = 0.06 * f64::from(rounds - round) / f64::from(rounds) / squares.sqrt();
        weights.iter_mut().zip(gains).for_each(|(weight, gain)| *weight += rate * gain);
        eprintln!("round {round}: {:.0} states a deal", total / (2 * DEALS_A_ROUND) as f64);
    }
    println!("//! Printed by `cargo run --release --example fit_order`.\n");
    println!("use super::ordering::Weights;\n\n#[rustfmt::skip]\npub const FITTED: Weights = [");
    rounded(&weights).iter().for_each(|game| println!("    {game:?},"));
    println!("];");
}
