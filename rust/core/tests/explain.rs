//! Reasons for a loss and outcomes, against searches that share none of their ideas.

// Each test file uses its own part of the support.
#[allow(dead_code)]
mod support;

use klondike_core::explain::reason;
use klondike_core::{Draw, Limits, Position, Random, Rules, Solver, Verdict};
use support::{positions, unpruned};

/// More seeds than the default, for a long run.
fn seeds(default: u64) -> std::ops::Range<u64> {
    0..default * std::env::var("KLONDIKE_SCALE").map_or(1, |scale| scale.parse().unwrap())
}

fn under_any_rules(position: Position, random: &mut Random) -> Position {
    let count = [1, 1, 2, 3, 3, 4, 5, 7, 24][random.below(9)];
    let (draw, foundation_return) = (Draw::from_count(count).unwrap(), random.below(3) > 0);
    position.with_rules(Rules { draw, foundation_return, ..position.rules() })
}

fn ending(seed: u64, lowest_height: u8) -> Position {
    let random = &mut Random::new(seed);
    under_any_rules(positions::ending(random, lowest_height), random)
}

fn game(seed: u64) -> Position {
    let random = &mut Random::new(seed);
    under_any_rules(positions::midgame(random), random)
}

#[test]
fn no_ending_with_a_reason_is_won_by_the_unpruned_search() {
    let (mut direct, mut by_cases) = (0, 0);
    for position in seeds(6_000).map(|seed| ending(seed, 3 + (seed % 4) as u8)) {
        let Some(reason) = reason(&position, &Limits::default()) else { continue };
        let verdict = unpruned::verdict(&position, 3_000);
        assert_ne!(verdict, Verdict::Winnable, "{position}: {reason:?}");
        if verdict == Verdict::Unwinnable {
            *(if reason.contested.any() { &mut by_cases } else { &mut direct }) += 1;
        }
    }
    assert!(direct > 100 && by_cases > 10, "{direct} and {by_cases}");
}

/// Along a winning line, positions are often only just winnable.
#[test]
fn no_position_on_a_winning_line_has_a_reason() {
    let (mut solver, mut checked) = (Solver::new(), 0);
    for mut position in seeds(400).flat_map(|seed| [game(seed), ending(seed, 1)]) {
        for mv in solver.solve(&position, &Limits::states(2_000)).unwrap().moves {
            assert_eq!(reason(&position, &Limits::default()), None, "{position}");
            position = position.play(mv).unwrap();
            checked += 1;
        }
    }
    assert!(checked > 20_000, "{checked}");
}

/// The number of moves that lose a position that other moves win.
fn compare_outcomes(position: Position, mut judge: impl FnMut(&Position) -> Verdict) -> usize {
    let outcomes = Solver::new().verdicts_after_moves(&position, &Limits::states(5_000)).unwrap();
    assert!(outcomes.iter().map(|(mv, _)| mv).eq(&position.legal_moves()), "{position}");
    for &(mv, verdict) in outcomes.iter().filter(|(_, verdict)| *verdict != Verdict::Unknown) {
        let expected = judge(&position.play(mv).unwrap());
        assert!([verdict, Verdict::Unknown].contains(&expected), "{mv} in {position}");
    }
    let count = |wanted| outcomes.iter().filter(|(_, verdict)| *verdict == wanted).count();
    count(Verdict::Unwinnable) * count(Verdict::Winnable).min(1)
}

#[test]
fn outcomes_agree_with_the_unpruned_search() {
    let compare = |seed| compare_outcomes(ending(seed, 6), |next| unpruned::verdict(next, 1_000));
    let losing: usize = seeds(1_000).map(compare).sum();
    assert!(losing > 20, "{losing}");
}

/// Early in a winning line, many moves lose, and the searches after them meet the same states.
#[test]
fn outcomes_agree_with_solving_each_child() {
    let (mut solver, mut losing) = (Solver::new(), 0);
    let mut solve = |position: &Position| solver.solve(position, &Limits::states(5_000)).unwrap();
    for mut position in seeds(300).map(game) {
        losing += compare_outcomes(position, |next| solve(next).verdict);
        for mv in solve(&position).moves.into_iter().take(25) {
            position = position.play(mv).unwrap();
            losing += compare_outcomes(position, |next| solve(next).verdict);
        }
    }
    assert!(losing > 100, "{losing}");
}
