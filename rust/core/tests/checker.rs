//! The checker: against the rules, and against texts that prove nothing. `mutations.py` shows that
//! these tests notice a fault in it.

// Each test file uses its own part of the support.
#[allow(dead_code)]
mod support;

use klondike_checker::cards::{self, DECK};
use klondike_checker::text::read_position;
use klondike_checker::{Flaw, Refusal};
use klondike_core::{Draw, Position, Random, Rules, Verdict};
use support::checks::{self, Check, Tally};
use support::{forgeries, positions, raw_rules};

const POSITION: &str = "QHJSJD9C9STS:TC/KHQSJH/JC:QD/KC/KS/KDQC/- - - 8CTDTH8S 3";
/// Version 1 of the format, which must always be read.
const SAMPLE: &str = "klondike-certificate 1
QHJSJD9C9STS:TC/KHQSJH/JC:QD/KC/KS/KDQC/- - - 8CTDTH8S 3
2
1fff1fff1fff1fff 17ff18ff1bff1cff 17ff18ff1bff1cff 40000000 1 1 1
1fff1fff1fff1dff 17ff18ff1bff1eff 17ff18ff1bff1eff 40000000 1 1
";
const TEN_OF_CLUBS: u32 = 9;

fn verify(text: &str) -> Result<&str, Refusal> {
    klondike_checker::verify(text, &|| false)
}

fn tally(check: Check, seeds: u64) -> Tally {
    let mut tally = Tally::new();
    (0..seeds).for_each(|seed| check(seed, &mut tally));
    tally
}

#[test]
fn no_legal_move_is_overlooked() {
    let tally = tally(raw_rules::moves, 500);
    assert!(tally["exit"] > 30_000 && tally["draw"] > 5_000, "{tally:?}");
}

#[test]
fn no_edit_proves_a_win_lost() {
    let tally = tally(forgeries::forgeries, 100);
    assert!(tally["unreadable"] > 10_000 && tally["no proof"] > 5_000, "{tally:?}");
}

#[test]
fn the_sample_is_accepted_however_it_was_saved() {
    let saved = [
        SAMPLE.to_owned(),
        SAMPLE.trim_end().to_owned(),
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")),
        format!("\n{}\n\n", SAMPLE.replace('\n', "  \n    ")),
        SAMPLE.replace("fff", "FFF"),
    ];
    for text in saved {
        assert_eq!(verify(&text), Ok(POSITION), "{text:?}");
    }
}

#[test]
fn each_flaw_is_named_with_its_line() {
    let edits = [
        (SAMPLE, "", 1, Flaw::Heading),
        ("klondike-", "freecell-", 1, Flaw::Heading),
        ("certificate 1", "certificate 2", 1, Flaw::Version),
        ("/KC/", "/KS/", 2, Flaw::Position),
        ("\n2\n", "\n0\n", 3, Flaw::Count),
        ("\n2\n", "\n99999999999999\n", 3, Flaw::Count),
        ("\n2\n", "\n4000000000\n", 6, Flaw::Cut),
        ("40000000 1 1\n", "40000000 1 1\nmore\n", 6, Flaw::Surplus),
        ("40000000 1 1\n", "40000000 1\n", 5, Flaw::Pattern),
        ("40000000 1 1\n", "40000001 1 1\n", 5, Flaw::Pattern),
        ("1dff 17ff", "1cff 17ff", 5, Flaw::Pattern),
        ("1 1 1\n", "1 1 2\n", 4, Flaw::Hint),
        ("1 1 1\n", "1 1 100000001\n", 4, Flaw::Hint),
        ("1fff1fff1fff1fff", "1fff1fff17ff1fff", 4, Flaw::Start),
        ("40000000 1 1 1", "5 1 1 1", 4, Flaw::Start),
        ("17ff18ff1bff1eff 4", "1fff1fff1fff1fff 4", 5, Flaw::Win),
        ("17ff18ff1bff1eff 4", "3fff1fff1fff1fff 4", 5, Flaw::Pattern),
        ("1 1 1\n", "1 1\n", 4, Flaw::Move(TEN_OF_CLUBS)),
        ("40000000 1 1\n", "7 1 1\n", 4, Flaw::Move(TEN_OF_CLUBS)),
        ("1fff1fff1fff1dff", "1fff1fff1fff1fff", 5, Flaw::Move(32 + 9)),
    ];
    for (old, new, line, flaw) in edits {
        assert_eq!(verify(&SAMPLE.replace(old, new)), Err(Refusal { line, flaw }), "{new}");
    }
}

#[test]
fn a_cut_certificate_is_refused() {
    for length in 0..SAMPLE.trim_end().len() {
        forgeries::assert_refused(&SAMPLE[..length]);
    }
}

#[test]
fn a_proof_for_strict_rules_is_none_for_looser_ones() {
    let mut random = Random::new(1);
    let mut refused = 0;
    while refused < 20 {
        let lost = checks::lost_position(&mut random);
        let loose = lost.with_rules(Rules { draw: Draw::ONE, ..Rules::default() });
        if checks::solve(&loose, 2_000).verdict == Verdict::Winnable {
            let text = checks::certificate(&lost).expect("a certificate");
            forgeries::assert_refused(&forgeries::for_position(&text, &loose));
            refused += 1;
        }
    }
}

#[test]
fn the_checker_and_the_engine_take_the_same_positions_for_valid() {
    let random = &mut Random::new(0);
    let (mut valid, mut invalid) = (0, 0);
    for _ in 0..20_000 {
        let mut line = positions::ending(random, 1).to_string();
        let card = cards::name(16 * random.below(4) as u32 + random.below(13) as u32);
        if random.below(4) > 0 {
            line = line.replace(&card, "");
        }
        line.insert_str(random.below(line.len()), &card);
        let position = line.parse::<Position>().ok();
        let is_as_written = position.is_some_and(|position| position.to_string() == line);
        match read_position(&line) {
            Some(_) => assert!(position.is_some(), "{line}"),
            None => assert!(!is_as_written, "{line}"),
        }
        *(if is_as_written { &mut valid } else { &mut invalid }) += 1;
    }
    assert!(valid > 1_000 && invalid > 1_000, "{valid} and {invalid}");
}

/// The hints share out the ways in which fifteen cards can have moved or not, so that the exit of
/// the 10♣ has to be split into all of them.
fn slow_certificate() -> String {
    let open: Vec<u64> = cards::each(0x000f_000f_000f_0007).collect();
    let (count, may_move) = (1 << open.len(), 0x17ff_18ff_1bff_1eff_u64);
    let hints: String = (1..=count).map(|number| format!(" {number:x}")).collect();
    let first = "1fff1fff1fff1fff 17ff18ff1bff1cff 17ff18ff1bff1cff 40000000 1 1";
    let mut text = format!("klondike-certificate 1\n{POSITION}\n{}\n{first}{hints}\n", count + 1);
    for choice in 0..count {
        let staying: u64 = (0..).zip(&open).map(|(bit, card)| card * (choice >> bit & 1)).sum();
        let moved = open.iter().sum::<u64>() - staying;
        text += &format!("{:x} {1:x} {1:x} 40000000 1 1\n", DECK & !moved, may_move & !staying);
    }
    text
}

#[test]
fn a_check_is_bounded_and_can_be_stopped() {
    let refusal = |flaw| Err(Refusal { line: 4, flaw });
    let slow = slow_certificate();
    assert_eq!(verify(&slow), refusal(Flaw::TooHard));
    let endless_hints = SAMPLE.replace("1 1 1\n", &format!("1 1{}\n", " 1".repeat(2 << 20)));
    assert_eq!(verify(&endless_hints), refusal(Flaw::TooHard));
    assert_eq!(klondike_checker::verify(SAMPLE, &|| true), refusal(Flaw::Stopped));
    let while_reading = klondike_checker::verify(&slow, &|| true);
    assert_eq!(while_reading, Err(Refusal { line: 4096, flaw: Flaw::Stopped }));
}
