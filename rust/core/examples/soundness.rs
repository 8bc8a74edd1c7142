//! Tests the solver, the prover and the checker, for as long as you like.
//!
//! `soundness CHECK COUNT [FIRST_SEED]`. To resume, give the last seed that it printed.

// The tests use the rest of the support.
#[allow(dead_code)]
#[path = "../tests/support/mod.rs"]
mod support;

use std::process::ExitCode;

use support::checks::{self, Check, Tally};
use support::{forgeries, raw_rules};

const CHECKS: [(&str, Check); 4] = [
    ("switches", checks::switches),
    ("boundary", checks::boundary),
    ("moves", raw_rules::moves),
    ("forgeries", forgeries::forgeries),
];
const REPORTS: u64 = 20;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let is_asked = |name: &str| arguments.first().is_some_and(|asked| asked == name);
    let check = CHECKS.iter().find(|(name, _)| is_asked(name)).map(|&(_, check)| check);
    let numbers: Option<Vec<u64>> =
        arguments.iter().skip(1).map(|text| text.parse().ok()).collect();
    let (check, count, first) = match (check, numbers.as_deref()) {
        (Some(check), Some(&[count])) => (check, count, 0),
        (Some(check), Some(&[count, first])) => (check, count, first),
        _ => {
            let names = CHECKS.map(|(name, _)| name).join("|");
            eprintln!("usage: soundness {names} COUNT [FIRST_SEED]");
            return ExitCode::from(2);
        }
    };
    let mut tally = Tally::default();
    for done in 1..=count {
        check(first + done - 1, &mut tally);
        if done % count.div_ceil(REPORTS) == 0 || done == count {
            println!("no fault before seed {}: {tally:?}", first + done);
        }
    }
    ExitCode::SUCCESS
}
