//! What each rule that prunes is worth: the states and the time without it, over those with it.
//! An argument limits the number of deals.

use std::time::Instant;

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
/// The solvers take turns at this many deals, so that a drift in the machine's speed falls on all.
const DEALS_A_TURN: usize = 50;

/// The states and the seconds with each rule off in turn, and then with none off.
fn costs((draw, redeals, count): (Draw, Option<u32>, u64)) -> Vec<[f64; 2]> {
    let (rules, limits) = (Rules { draw, redeals, ..Rules::default() }, Limits::states(MAX_STATES));
    let deals: Vec<_> = (0..count).map(|index| Position::deal(FIRST_DEAL + index, rules)).collect();
    let (mut solver, mut costs) = (Solver::new(), vec![[0.0; 2]; Switches::NAMES.len() + 1]);
    for turn in deals.chunks(DEALS_A_TURN) {
        for (bit, [states, seconds]) in costs.iter_mut().enumerate() {
            solver.switches = Switches::from_bits(!(1 << bit));
            let start = Instant::now();
            for deal in turn {
                *states += solver.solve(deal, &limits).expect("the line replays").states as f64;
            }
            *seconds += start.elapsed().as_secs_f64();
        }
    }
    costs
}

fn main() {
    let most = std::env::args().nth(1).map_or(u64::MAX, |text| text.parse().expect("a number"));
    let columns = COLUMNS.map(|(draw, redeals, count)| costs((draw, redeals, count.min(most))));
    for (bit, name) in Switches::NAMES.iter().enumerate() {
        let cells = columns.each_ref().map(|costs| {
            let (without, with) = (costs[bit], costs[Switches::NAMES.len()]);
            format!("{:.2} / {:.2}", without[0] / with[0], without[1] / with[1])
        });
        println!("| `{name}` | {} |", cells.join(" | "));
    }
}
