//! What each rule that prunes is worth: the states needed without it, over those needed with it.

use klondike_core::{Draw, Limits, Position, Rules, Solver, Switches};

const FIRST_DEAL: u64 = 780_000_001;
/// A deal that is cut short counts this many, so the largest gains are larger still.
const MAX_STATES: u64 = 20_000;
/// Each is a draw, the redeals and a number of deals.
const COLUMNS: [(Draw, Option<u32>, u64); 4] = [
    (Draw::THREE, None, 2000),
    (Draw::ONE, None, 2000),
    (Draw::THREE, Some(2), 300),
    (Draw::ONE, Some(0), 300),
];

fn mean_states(switches: Switches) -> [f64; COLUMNS.len()] {
    let (mut solver, limits) = (Solver::with_switches(switches), Limits::states(MAX_STATES));
    COLUMNS.map(|(draw, redeals, count)| {
        let rules = Rules { draw, redeals, ..Rules::default() };
        let deals = (FIRST_DEAL..FIRST_DEAL + count).map(|number| Position::deal(number, rules));
        let outcomes = deals.map(|deal| solver.solve(&deal, &limits).expect("the line replays"));
        outcomes.map(|outcome| outcome.states).sum::<u64>() as f64 / count as f64
    })
}

fn main() {
    let with_all = mean_states(Switches::ALL);
    println!("mean states with every rule: {with_all:.0?}");
    for (bit, name) in Switches::NAMES.iter().enumerate() {
        let without = mean_states(Switches::from_bits(!(1 << bit)));
        let gains: Vec<f64> = without.iter().zip(with_all).map(|(more, all)| more / all).collect();
        println!("{name}: {gains:.2?}");
    }
}
