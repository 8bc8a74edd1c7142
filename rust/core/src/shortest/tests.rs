//! Holds the search's lengths against the rules alone. `KLONDIKE_ROUNDS` makes these tests longer.

use std::collections::{HashMap, HashSet};

use super::state::{PairedState, Setup, Transfer};
use super::sweep::Sweeper;
use super::talon_bound::TalonBound;
use super::*;
use crate::limits::Meter;
use crate::{
    COLUMNS, Card, CardSet, Column, Draw, KING, Limits, Move, Position, Random, Rules, Suit,
    Verdict,
};

/// Draws 1 and 3 with each limit on redeals, and a mixture of the other options.
fn all_rules() -> impl Iterator<Item = Rules> {
    let usual = [1, 3].map(|draw| [None, Some(0), Some(1), Some(2)].map(|left| (draw, left, true)));
    let others = [
        (1, None, false),
        (3, Some(1), false),
        (2, None, true),
        (4, None, false),
        (7, Some(2), true),
    ];
    usual.into_iter().flatten().chain(others).map(|(draw, redeals, foundation_return)| Rules {
        draw: Draw::from_count(draw).unwrap(),
        redeals,
        foundation_return,
    })
}

/// A position with `count` cards out: uneven foundations, ready-made runs and a part-used waste.
fn ending(random: &mut Random, count: usize, rules: Rules) -> Position {
    let (mut heights, mut cards) = ([KING; 4], Vec::new());
    let weights = Suit::ALL.map(|suit| vec![suit; 1 + random.below(4)]).concat();
    while cards.len() < count {
        let suit = weights[random.below(weights.len())];
        if heights[suit as usize] > 0 {
            cards.push(Card::new(heights[suit as usize], suit));
            heights[suit as usize] -= 1;
        }
    }
    random.shuffle(&mut cards);
    let talon = cards.split_off(count - random.below(count * 2 / 3));
    let (waste, stock) = talon.split_at(random.below(talon.len() + 1));
    let used = 1 + random.below(COLUMNS);
    let mut piles: [(Vec<Card>, Vec<Card>); COLUMNS] = Default::default();
    while let Some(card) = cards.pop() {
        let takes =
            |(_, run): &&mut (_, Vec<Card>)| run.last().is_some_and(|&top| card.fits_on(top));
        if let Some((_, run)) = piles.iter_mut().find(takes).filter(|_| random.below(2) == 0) {
            run.push(card);
            continue;
        }
        let wish = COLUMNS - 1 - random.below(used);
        let has_room = |&index: &usize| piles[index].1.is_empty() || piles[index].0.len() < index;
        let emptiest = (0..COLUMNS).rev().find(|&index| piles[index].1.is_empty());
        let index = Some(wish).filter(has_room).or(emptiest).or((0..COLUMNS).find(has_room));
        let (face_down, run) = &mut piles[index.expect("the columns have room")];
        if run.is_empty() { run.push(card) } else { face_down.insert(0, card) }
    }
    let columns = piles.map(|(face_down, run)| Column::new(&face_down, &run));
    Position::from_parts(columns, waste, stock, heights, rules)
}

/// The same position with its columns in a fixed order.
fn sorted(position: &Position) -> Position {
    let mut columns = *position.columns();
    columns.sort_unstable_by_key(|column| column.top());
    let heights = [Suit::Clubs, Suit::Diamonds, Suit::Spades, Suit::Hearts];
    let heights = heights.map(|suit| position.height(suit));
    Position::from_parts(columns, position.waste(), position.stock(), heights, position.rules())
}

/// Whether a win of at most `limit` moves exists, by breadth-first search over every legal move.
/// All it knows is that each card needs a move home. `None` if that takes too many positions.
fn wins_within(start: &Position, limit: usize) -> Option<bool> {
    let cards_out = |position: &Position| {
        Suit::ALL.iter().map(|&suit| usize::from(KING - position.height(suit))).sum::<usize>()
    };
    let (mut seen, mut frontier) = (HashSet::new(), vec![*start]);
    for depth in 1..=limit {
        for position in std::mem::take(&mut frontier) {
            let children = position.legal_moves().into_iter().flat_map(|mv| position.play(mv));
            let timely = children.filter(|next| depth + cards_out(next) <= limit);
            frontier.extend(timely.map(|next| sorted(&next)).filter(|&next| seen.insert(next)));
            if seen.len() > 10_000 {
                return None;
            }
        }
        if frontier.iter().any(Position::is_won) {
            return Some(true);
        }
    }
    Some(start.is_won())
}

fn rounds() -> usize {
    std::env::var("KLONDIKE_ROUNDS").map_or(16, |text| text.parse().unwrap())
}

/// A proven shortest line, or `None` for a lost position.
fn proven_line(position: &Position) -> Option<Vec<Move>> {
    let Shortest { outcome, lower_bound } = shortest(position, &Limits::default()).unwrap();
    assert_eq!(lower_bound, outcome.moves.len(), "{position}");
    assert_eq!(position.is_won_by(&outcome.moves), outcome.verdict == Verdict::Winnable);
    (outcome.verdict == Verdict::Winnable).then_some(outcome.moves)
}

/// Whether one exhaustive sweep, which no beam has helped, finds a win within `limit` moves.
fn sweep_wins_within(position: &Position, limit: usize) -> bool {
    // Only the length of the line matters to a proof.
    let longer = vec![Move::Draw; limit + 1];
    let mut search = Sweeper::new(position, longer, Meter::new(&Limits::default()));
    search.prove(limit).unwrap();
    search.line.len() <= limit
}

#[test]
fn endings_match_breadth_first_search() {
    let (mut random, mut compared) = (Random::new(1), 0);
    for round in 0..3 * rounds() {
        for rules in all_rules() {
            let position = ending(&mut random, 6 + round % 10, rules);
            let Some(line) = proven_line(&position) else { continue };
            assert!(sweep_wins_within(&position, line.len()), "{position}");
            if let Some(wins_sooner) = wins_within(&position, line.len() - 1) {
                assert!(!wins_sooner, "{position}");
                compared += 1;
            }
        }
    }
    println!("{compared} compared");
    assert!(compared > 12 * rounds());
}

/// Checks along a shortest line that no legal move gains more than one on the claimed length. Where
/// that always holds the claims are true, and it can be checked far beyond breadth-first search.
/// Returns the number of positions checked.
fn check_alternatives(mut position: Position, line: &[Move]) -> usize {
    // The second half is mostly moves home.
    for (played, &mv) in line[..line.len() / 2].iter().enumerate() {
        let left = line.len() - played;
        assert!(sweep_wins_within(&position, left), "{position}");
        for other in position.legal_moves().into_iter().filter(|&other| other != mv) {
            let next = position.play(other).unwrap();
            assert!(!sweep_wins_within(&next, left - 2), "{other} in {position}");
        }
        position.apply(mv);
    }
    line.len() / 2
}

#[test]
fn no_move_beats_a_proven_length_in_large_endings() {
    let (mut random, mut checked) = (Random::new(2), 0);
    for round in 0..rounds() {
        for rules in all_rules() {
            let position = ending(&mut random, 14 + round % 14, rules);
            checked += proven_line(&position).map_or(0, |line| check_alternatives(position, &line));
        }
    }
    println!("{checked} checked in endings");
    assert!(checked > 40 * rounds());
}

#[test]
fn no_move_beats_a_proven_length_in_games() {
    let mut checked = 0;
    for (number, rules) in (0..rounds() as u64 / 4).flat_map(|n| all_rules().map(move |r| (n, r))) {
        let mut position = Position::deal(number + 3, rules);
        let found = shortest(&position, &Limits::states(5_000)).unwrap().outcome.moves;
        found[..found.len().saturating_sub(70)].iter().for_each(|&mv| position.apply(mv));
        if !found.is_empty() {
            checked += check_alternatives(position, &proven_line(&position).unwrap());
        }
    }
    println!("{checked} checked in games");
    assert!(checked > 10 * rounds());
}

#[test]
fn rare_moves_are_kept() {
    for (line, length) in [
        // A bottom card makes room for a king.
        ("KC/TD/KD/JC6D9D:5D/9C8D/QS7D:JD/KHQDQHQC:KS JSTC - 8C4DJHTS 1 0", 26),
        // A card comes back from its foundation only to take a slide.
        ("KS/9C:7D/8S/KHQC/KC/QSJC5DQD8C:7C6D/JD9DJSTSTDQH:9S8D - TCKD 6C4DJH7S 3 2", 29),
        ("QC/8H/TH/8C/JHKS9CKC:7C/KH5C6CTCJD:9H/KD9DQH:QD - TDJC 4C8D7HQS 1 0", 34),
        // The choice between two parents matters.
        ("-/-/TC/QD/JD:QS/KCQH/THJH:KD - TSJCQCJS9HKSKH 9CTD8H9S 3 0", 21),
        // A redeal is cheaper than what it saves.
        ("8D/KH/-/TC/QS:TD/KD/KC:TS QCQD7C KSJC7SJDJS8C9S8S9C9D 6C7DQH6S 3 1", 27),
    ] {
        let position = line.parse().unwrap();
        let shortest = proven_line(&position).unwrap();
        assert_eq!(shortest.len(), length, "{line}");
        check_alternatives(position, &shortest);
    }
}

#[test]
fn a_state_gives_back_its_position() {
    let mut random = Random::new(4);
    for rules in (0..rounds()).flat_map(|_| all_rules()) {
        let position = ending(&mut random, 26, rules);
        let setup = Setup::new(&position);
        let mut state = PairedState::start(&setup);
        assert_eq!(state.position(&setup), position);
        for _ in 0..20 {
            let Some(&step) = state.steps(&setup).last() else { break };
            state.step(&setup, step, |_, _| ());
            let reached = state.position(&setup);
            assert_eq!(reached.to_string().parse(), Ok(reached));
        }
    }
}

#[test]
fn a_spent_redeal_is_never_made_up_for() {
    let position =
        Position::deal(0, Rules { draw: Draw::THREE, redeals: Some(1), ..Rules::default() });
    let fresh = PairedState::start(&Setup::new(&position));
    let (mut drawn, mut spent) = (fresh, fresh);
    (drawn.cursor.waste, spent.cursor.redeals) = (3, 0);
    assert_eq!(fresh.handicap(&drawn, Draw::THREE), Some(1));
    assert_eq!(drawn.handicap(&spent, Draw::THREE), Some(8));
    assert_eq!(drawn.handicap(&fresh, Draw::THREE), None);
    assert_eq!(spent.handicap(&fresh, Draw::THREE), None);
}

/// The least cost of emptying the talon, with a move for each card that leaves ahead of a lower one.
/// Checks the bound against it in each state on the way.
fn talon_cost(
    setup: &Setup,
    bound: &TalonBound,
    state: PairedState,
    known: &mut HashMap<(CardSet, u8, u8), u16>,
) -> u16 {
    let key = (state.unmoved, state.cursor.waste, state.cursor.redeals);
    let cost = known.get(&key).copied().unwrap_or_else(|| {
        let cards = || (state.unmoved & setup.talon_cards()).into_iter();
        let costs = cards().filter(|&card| state.reach(setup, card).is_some()).map(|card| {
            let is_early = cards().any(|low| low.suit() == card.suit() && low.rank() < card.rank());
            let mut next = state;
            let draws = next.play(setup, Transfer::Home(card)) - 1;
            draws + u16::from(is_early) + talon_cost(setup, bound, next, known)
        });
        costs.min().unwrap_or(0)
    });
    assert!(u16::from(bound.get(&state)) <= cost, "{state:?} from {}", setup.position);
    known.insert(key, cost);
    cost
}

#[test]
fn the_talon_bound_never_passes_the_talons_own_cost() {
    let mut random = Random::new(3);
    for rules in (0..rounds()).flat_map(|_| all_rules()) {
        let (mut cards, mut heights) = (Vec::new(), [KING; 4]);
        let suits = 1 + random.below(4);
        for suit in (0..9).map(|_| Suit::ALL[random.below(suits)]).collect::<Vec<_>>() {
            cards.push(Card::new(heights[suit as usize], suit));
            heights[suit as usize] -= 1;
        }
        random.shuffle(&mut cards);
        let (waste, stock) = cards.split_at(random.below(10));
        let columns = [Column::new(&[], &[]); COLUMNS];
        let setup = Setup::new(&Position::from_parts(columns, waste, stock, heights, rules));
        talon_cost(
            &setup,
            &TalonBound::new(&setup),
            PairedState::start(&setup),
            &mut HashMap::new(),
        );
    }
}
