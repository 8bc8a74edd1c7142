//! The solver's limits and repeatability.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use klondike_core::{DEFAULT_MEMORY, Draw, Limits, Position, Rules, Solver, Source, Verdict};

/// Lost, after some tens of thousands of states.
const HARD_LOSS: &str = "4S/8H:TD/AD7C:KC/JH2SJC:3H/JDKSQH9S:2D/8C4D4C3C6C:AS/4HTC6H6S2CTS:2H \
                         8SQC5CAH7D9C8DACQS5STHJS7SQDKD7H5H9D6DKH3D9H5D3S - - 3";
/// Won only if a foundation card is fetched as a parent although its twin is free in the talon.
const FETCHED_TWIN: &str = "JC/JS:AH/AC8C:KC/TSQSKD:KS/TC2CTH2D:6H/5C3H8HAD5D:3C/TDQH3D4CQCJH:9S \
                            9D7C6SJD7S6D4H8S8D4S9HQD2HAS4D9C6C5S7D2S3S5H7HKH - - 3";

fn parse(line: &str) -> Position {
    line.parse().expect("a valid position")
}

/// Any change to the search changes these numbers. Make sure that it was meant to, then update them.
#[test]
fn states_over_fixed_deals() {
    let mut solver = Solver::new();
    let mut count = |draw, redeals| -> u64 {
        let deals = (1..=300)
            .map(|number| Position::deal(number, Rules { draw, redeals, ..Rules::default() }));
        deals.map(|deal| solver.solve(&deal, &Limits::states(50_000)).unwrap().states).sum()
    };
    let counts = [count(Draw::THREE, None), count(Draw::ONE, None), count(Draw::THREE, Some(2))];
    assert_eq!(counts, [88_547, 9_469, 321_873]);
}

#[test]
fn a_budget_is_kept_exactly_and_gives_unknown() {
    for max_states in [0, 1, 599, 600, 601, 5_000, 30_001] {
        let outcome = Solver::new().solve(&parse(HARD_LOSS), &Limits::states(max_states)).unwrap();
        assert_eq!((outcome.verdict, outcome.states), (Verdict::Unknown, max_states));
    }
}

#[test]
fn an_earlier_search_leaves_no_trace() {
    let (mut used, limits) = (Solver::new(), Limits::states(100_000));
    used.solve(&parse(HARD_LOSS), &limits).unwrap();
    for number in 0..50 {
        let deal = Position::deal(number, Rules::default());
        assert_eq!(used.solve(&deal, &limits), Solver::new().solve(&deal, &limits));
    }
}

/// With no memory there is no archive, and with 2 MB it is full several times over.
#[test]
fn a_full_table_changes_no_verdict() {
    let rules = Rules { draw: Draw::TWO, redeals: Some(2), ..Rules::default() };
    for (number, verdict) in [(500_000_002, Verdict::Winnable), (500_000_833, Verdict::Unwinnable)]
    {
        let deal = Position::deal(number, rules);
        let outcomes = [0, 2 << 20, DEFAULT_MEMORY].map(|max_memory| {
            Solver::new().solve(&deal, &Limits { max_memory, ..Limits::default() }).unwrap()
        });
        assert!(outcomes.iter().all(|outcome| outcome.verdict == verdict), "{deal}");
        assert!(outcomes[0].states > outcomes[2].states, "{deal} must outgrow the index");
    }
}

#[test]
fn an_interrupt_at_any_moment_gives_unknown() {
    for polls in [0, 1, 7, 40, 90] {
        let asked = AtomicU32::new(0);
        let interrupted = || asked.fetch_add(1, Relaxed) >= polls;
        let limits = Limits { interrupted: &interrupted, ..Limits::default() };
        assert_eq!(
            Solver::new().solve(&parse(HARD_LOSS), &limits).unwrap().verdict,
            Verdict::Unknown
        );
    }
}

/// Without returns, a parent must go home before it is covered, to leave its place to a free twin.
#[test]
fn two_of_solvitaires_deals_are_won_without_returns() {
    let rules = Rules { foundation_return: false, ..Rules::default() };
    for number in [4389, 7279] {
        let deal = Source::from_name("solvitaire").expect("a source").deal(number, rules);
        let outcome = Solver::new().solve(&deal, &Limits::default()).unwrap();
        assert_eq!(outcome.verdict, Verdict::Winnable, "{deal}");
    }
}

#[test]
fn no_relaxation_is_lost_along_a_delicate_win() {
    let (mut solver, mut position) = (Solver::new(), parse(FETCHED_TWIN));
    for mv in solver.solve(&position, &Limits::default()).unwrap().moves {
        assert!(!solver.is_refuted(&position, 10_000), "{position}");
        position = position.play(mv).expect("a legal move");
    }
    assert!(position.is_won());
}

/// The 7♥ must land on the 8♠ and take the 6♣ off the 7♦. A loss with it home says nothing of that.
#[test]
fn without_returns_no_relaxation_refutes_a_win() {
    let position = parse(
        "QD8S7STS6D:4C/3C5D4D:6H/7C6S5H:7D6C/KSQHJCTH9S8D/KC/KDQS/KHQCJDTC9H 7H3D8C \
         5C8HJSTD9D9CJH 2C2D4H5S 4 0 no-return",
    );
    let outcome = Solver::new().solve(&position, &Limits::default()).unwrap();
    assert!(position.is_won_by(&outcome.moves));
    assert!(!Solver::new().is_refuted(&position, 300));
}
