//! The solver and the prover: a seeded slice of the `soundness` example, and the positions that
//! have caught a fault.

// Each test file uses its own part of the support.
#[allow(dead_code)]
mod support;

use std::time::Instant;

use klondike_core::certify::{Proof, Unproved, certify, prove};
use klondike_core::{Draw, Limits, Position, Random, Rules, Solver, Source, Switches, Verdict};
use support::checks::{self, Tally};

/// Each is winnable, and is called lost by a rule that cuts a little too much.
const DELICATE_WINS: &[&str] = &[
    // Only one of several layouts wins.
    "7C7H:KCQH/7D6DJHTD8D:KS/6STCTHTS:KHQC/QD:9D/9S/8H/8S 8C JD9HKDQSJC9C7SJS4D5D 6C3D6H5S 3 0",
    // A card that looks safe is needed after a return.
    "7D6DTS9D:QDJSTH/9S:JH/JD/JC/8C:TC/-/- TDKDQCQH9CQSKC6C7C9H 8DKHKS 5C5D8H8S 24 1",
    // Going home first would use up a free card.
    "KS7HTC9SQC5S:8C/6S5H8SKCQD:JC/-/-/-/-/- 8DTH9C7SJH8H9DQSJSKHJDQHTD9HKDTS6H - 7C7D4H4S 1",
    // The loss at one cursor does not hold at another.
    "TC/3H:2D/4C5S:7S6H/2H6C:TS9H/6S6D9S4S:7D/KC9C5CJS:5D/8H9D8CJH2SQH:TD \
     5HJDKSADQC3C3S3D4H2C8SAS TH4DQDAH8D7HKDQSJCKH7C AC 3",
    // Nor does it hold with more redeals.
    "JD/5S:8H7C/7H/7D9DTD:4S3H/2C8CTSTC:KD/JH3CQH6H9S:QD/4C5C5H3SAD5D:9H \
     9CAHACKC6CJCAS2H3D 2DQC4HQSJS8D2S6SKS4D8S7S6DTHKH - 3 2",
    // The twin that is not free has to be the parent.
    "5C/KHQC/5D7C:JCTH9C8H7S/QD:4C/KD9D6D8S:3C2H/ASTD3D:4S/9S4D3S4HAHQH:6S \
     6C2C7H5H KC6H2DTC3HADKSQSJS7D2SJD8DJH9H5STS8C AC 4",
    // A parent has to go home and leave its place to a free twin.
    "KS9C7DQSQD:TC9D/-/KH/JCTD/-/KCQHJS/KDQCJH JD 8D 8C6DTHTS 1 no-return",
];

fn solvitaire(number: u64, rules: Rules) -> Position {
    Source::Solvitaire.deal(number, rules)
}

#[test]
fn delicate_wins_are_found() {
    for line in DELICATE_WINS {
        let position = line.parse().expect("a valid position");
        checks::confirm_win(&position, &checks::solve(&position, 200_000), &mut Random::new(0));
    }
}

/// Each is called lost if free cards, or cards that a step fetches, escape blame.
#[test]
fn delicate_deals_of_solvitaire_are_won() {
    for number in [91_694, 126_358, 146_932, 174_817, 184_885, 197_044] {
        let deal = solvitaire(number, Rules::default());
        assert_eq!(checks::solve(&deal, u64::MAX).verdict, Verdict::Winnable, "{deal}");
    }
}

#[test]
fn an_impatient_search_without_returns_keeps_its_games_apart() {
    let line =
        "TH9H8H8CQDKH:9S/KC9C:KS/7SQHJSJC:QCJH/8SQSTC:JD/-/-/- TDKDTS9D - 7C8D7H6S 3 2 no-return";
    let (position, limits) = (line.parse().expect("a valid position"), Limits::default());
    let switches = Switches { blame: false, patience: false, ..Switches::ALL };
    let outcome = Solver::with_switches(switches).solve(&position, &limits).unwrap();
    assert_eq!(outcome.verdict, Verdict::Winnable);
}

#[test]
fn no_choice_of_rules_changes_a_verdict() {
    let mut tally = Tally::new();
    (0..1_500).for_each(|seed| checks::switches(seed, &mut tally));
    assert!(tally["winnable"] > 500 && tally["unwinnable"] > 300, "{tally:?}");
}

#[test]
fn along_the_boundary_each_loss_is_certified_and_no_win() {
    let mut tally = Tally::new();
    (0..900).for_each(|seed| checks::boundary(seed, &mut tally));
    assert!(tally["certified"] > 3_000 && tally["won"] > 3_000, "{tally:?}");
    assert!(tally.get("undecided").is_none_or(|&count| count < 10), "{tally:?}");
}

/// A fault in what the solver learns from a loss may need a long search to show.
#[test]
fn lost_deals_are_certified() {
    let rules = |draw, redeals, foundation_return| Rules {
        draw: Draw::from_count(draw).expect("a draw"),
        redeals,
        foundation_return,
    };
    let rows = [
        (Rules::default(), 3_000, 450),
        (rules(1, None, true), 1_000, 70),
        (rules(1, None, false), 1_000, 70),
        (rules(3, None, false), 500, 70),
        (rules(3, Some(2), true), 100, 25),
        (rules(1, Some(0), true), 50, 25),
    ];
    for (rules, deals, fewest_losses) in rows {
        let deals = (0..deals).map(|number| Position::deal(number, rules));
        let lost =
            deals.filter(|deal| checks::solve(deal, u64::MAX).verdict == Verdict::Unwinnable);
        let certified = lost.map(|deal| checks::certificate(&deal).expect("a certificate"));
        assert!(certified.count() >= fewest_losses, "{rules:?}");
    }
}

/// A prover that forgets which cards are home needs over five million nodes for this deal.
#[test]
fn the_prover_remembers_the_foundations() {
    let proof = prove(&solvitaire(42_753, Rules::default()), &Limits::states(50_000));
    assert!(matches!(proof, Proof::Lost(_)));
}

#[test]
fn any_limit_leaves_a_loss_uncertified() {
    let deal = solvitaire(1_110, Rules::default());
    let limits = [
        Limits::states(0),
        Limits::states(1_000),
        Limits { max_memory: 100_000, ..Limits::default() },
        Limits { deadline: Some(Instant::now()), ..Limits::default() },
        Limits { interrupted: &|| true, ..Limits::default() },
    ];
    for limits in limits {
        assert_eq!(certify(&deal, &limits), Ok(None));
    }
    assert!(checks::certificate(&deal).is_some());
}

#[test]
fn a_win_that_was_called_lost_is_an_error_with_the_position() {
    let deal = Position::deal(7, Rules::default());
    let error = certify(&deal, &Limits::default()).expect_err("deal 7 can be won");
    assert_eq!(error, Unproved::Won(Box::new(deal)));
    assert!(error.to_string().contains(&deal.to_string()));
}
