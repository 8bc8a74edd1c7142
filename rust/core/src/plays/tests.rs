//! The plays, against a search over real moves that knows nothing of the model.

use std::collections::HashSet;

use crate::{CardSet, Draw, KING, Move, Position, Random, Rules};

const MOST_TABLES: usize = 400;

fn unmoved(position: &Position) -> CardSet {
    let dealt = position.columns().iter().map(|column| match column.unmoved() {
        [only] if only.rank() == KING => CardSet::EMPTY,
        cards => cards.into(),
    });
    dealt.fold(position.talon().into(), |all, cards| all | cards)
}

/// Every table that shuffles lead to, whatever the order of its columns. `None` if they are many.
fn shuffled(start: &Position) -> Option<Vec<Position>> {
    let key = |position: &Position| {
        let mut columns = position.columns().map(|column| CardSet::from(column.cards()));
        columns.sort();
        columns
    };
    let (mut tables, mut seen, mut done) = (vec![*start], HashSet::from([key(start)]), 0);
    while let Some(&table) = tables.get(done) {
        let moves = table.legal_moves().into_iter().filter(|&mv| mv != Move::Draw);
        let nexts = moves.map(|mv| table.after(&[mv]));
        tables
            .extend(nexts.filter(|next| unmoved(next) == unmoved(start) && seen.insert(key(next))));
        done += 1;
        if tables.len() > MOST_TABLES {
            return None;
        }
    }
    Some(tables)
}

/// What a move that makes progress can leave, from `table` or after any number of draws.
fn results(table: Position) -> impl Iterator<Item = Position> {
    let drawn = std::iter::successors(Some(table), |last| last.play(Move::Draw).ok());
    let nexts = |at: Position| at.legal_moves().into_iter().map(move |mv| at.after(&[mv]));
    let two_passes = 2 * table.talon().len().div_ceil(table.rules().draw.count()) + 2;
    drawn.take(two_passes).flat_map(nexts).filter(move |next| unmoved(next) != unmoved(&table))
}

/// Whether the position was small enough to check.
fn check(position: &Position) -> Option<()> {
    let mut reached = HashSet::new();
    for play in position.plays() {
        assert_eq!(position.split_into_plays(&play.moves).unwrap(), std::slice::from_ref(&play));
        let tables = shuffled(&position.after(&play.moves))?;
        reached.extend(tables.iter().map(|table| (unmoved(table), table.home())));
    }
    for result in shuffled(position)?.into_iter().flat_map(results) {
        // A safe card is as well off at home, and without returns that is the only play for it.
        let moved = unmoved(position) - unmoved(&result);
        let is_spared = !result.rules().foundation_return
            && moved.meets(result.home().safe() & position.home().next_home());
        let is_reached = reached.contains(&(unmoved(&result), result.home()));
        assert!(is_reached || is_spared, "no play of {position} leads to {result}");
    }
    Some(())
}

#[test]
fn shuffles_after_some_play_reach_whatever_any_line_does() {
    let games = std::env::var("KLONDIKE_GAMES").map_or(60, |games| games.parse().unwrap());
    let mut checked = 0;
    for number in 0..games {
        let mut random = Random::new(number);
        let rules = Rules {
            draw: Draw::from_count([1, 1, 1, 2, 3, 7][random.below(6)]).unwrap(),
            redeals: [None, None, Some(0), Some(2)][random.below(4)],
            foundation_return: random.below(3) > 0,
        };
        let mut position = Position::deal(number, rules);
        while let plays = position.plays()
            && !plays.is_empty()
        {
            checked += u64::from(check(&position).is_some());
            position = position.after(&plays[random.below(plays.len())].moves);
            // Aimless moves vary the layout, as a person's do.
            for _ in 0..random.below(4) {
                let moves = position.legal_moves();
                position =
                    position.after(&moves.get(random.below(32)).map_or(vec![], |&mv| vec![mv]));
            }
        }
    }
    assert!(checked > 10 * games, "only {checked} positions were checked");
}
