//! The solver, the prover and the checker against each other. A win is replayed and a loss is
//! certified, so no verdict rests on a second opinion.

use std::collections::BTreeMap;

use klondike_core::certify::{Proof, certify, prove};
use klondike_core::{Limits, Outcome, Position, Random, Solver, Switches, Verdict, is_stuck};

use super::{forgeries, positions};

/// How often each kind of case was met.
pub type Tally = BTreeMap<&'static str, u64>;

/// It takes a seed, and panics with the position if it finds a fault.
pub type Check = fn(u64, &mut Tally);

pub fn count(tally: &mut Tally, case: &'static str) {
    *tally.entry(case).or_default() += 1;
}

fn solve_with(switches: Switches, position: &Position, max_states: u64) -> Outcome {
    let outcome =
        Solver::with_switches(switches).solve(position, &Limits::states(max_states)).unwrap();
    let is_winnable = outcome.verdict == Verdict::Winnable;
    assert!(!is_winnable || position.is_won_by(&outcome.moves), "no replay: {position}");
    assert!(outcome.verdict != Verdict::Unknown || outcome.states >= max_states, "{position}");
    outcome
}

pub fn solve(position: &Position, max_states: u64) -> Outcome {
    solve_with(Switches::ALL, position, max_states)
}

/// The certificate of a position that the solver calls lost, unless it is very hard to find.
pub fn certificate(position: &Position) -> Option<String> {
    certify(position, &Limits::states(1_000_000)).unwrap_or_else(|bug| panic!("{bug}"))
}

/// Nothing may call `position` lost, or any position along its winning `outcome` lost or stuck.
pub fn confirm_win(position: &Position, outcome: &Outcome, random: &mut Random) -> Proof {
    assert_eq!(outcome.verdict, Verdict::Winnable, "{position}");
    // Without patience, even a small search uses the relaxations.
    let impatient = solve_with(Switches { patience: false, ..Switches::ALL }, position, 3_000);
    assert_ne!(impatient.verdict, Verdict::Unwinnable, "called lost: {position}");

    let (mut solver, mut on_line) = (Solver::new(), *position);
    for &mv in &outcome.moves {
        let is_called_lost = match random.below(32) {
            0..3 => solver.is_refuted(&on_line, 300),
            3..7 => solve(&on_line, 1_000).verdict == Verdict::Unwinnable,
            _ => is_stuck(&on_line),
        };
        assert!(!is_called_lost, "called lost on a winning line: {on_line}");
        on_line = on_line.play(mv).expect("a legal move");
    }
    let proof = prove(position, &Limits::states(100_000));
    assert!(!matches!(proof, Proof::Lost(_)), "a certificate for a win: {position}");
    proof
}

/// A small ending, a large one, a deal or a game in progress, under any rules, that is called lost.
pub fn lost_position(random: &mut Random) -> Position {
    let kind = random.below(4);
    loop {
        let position = match kind {
            0 | 1 => positions::ending(random, 5),
            2 => positions::ending(random, 1),
            _ => positions::midgame(random),
        };
        let outcome = solve(&position, 2_000);
        if outcome.verdict == Verdict::Unwinnable && outcome.states > 1 {
            return position;
        }
    }
}

/// A game in progress, under any rules: with every rule that prunes, with none and with some.
pub fn switches(seed: u64, tally: &mut Tally) {
    let random = &mut Random::new(seed);
    let position = positions::midgame(random);
    let some = Switches::from_bits(random.below(1 << Switches::NAMES.len()) as u32);
    let verdicts = [Switches::ALL, some, Switches::NONE]
        .map(|switches| solve_with(switches, &position, 3_000).verdict);
    let clash = verdicts.contains(&Verdict::Winnable) && verdicts.contains(&Verdict::Unwinnable);
    assert!(!clash, "{verdicts:?} with {some:?}: {position}");
    count(tally, verdicts[2].as_str());
}

/// Swaps two cards again and again, and keeps the change when the verdict flips. So it stays among
/// the positions that are only just won or lost, where a rule that cuts too much shows.
pub fn boundary(seed: u64, tally: &mut Tally) {
    let random = &mut Random::new(seed);
    let mut position = lost_position(random);
    let (mut verdict, mut last_certificate) = (Verdict::Unwinnable, certificate(&position));
    for _ in 0..100 {
        let Some(swapped) = positions::swap(&position, random) else { return };
        let outcome = solve(&swapped, 2_000);
        if outcome.verdict == verdict || outcome.verdict == Verdict::Unknown {
            continue;
        }
        (position, verdict) = (swapped, outcome.verdict);
        if verdict == Verdict::Unwinnable {
            last_certificate = certificate(&position);
            count(tally, if last_certificate.is_some() { "certified" } else { "undecided" });
        } else {
            let proof = confirm_win(&position, &outcome, random);
            count(tally, if proof == Proof::Won { "won" } else { "undecided" });
            if let Some(text) = &last_certificate {
                forgeries::assert_refused(&forgeries::for_position(text, &position));
            }
        }
    }
}
