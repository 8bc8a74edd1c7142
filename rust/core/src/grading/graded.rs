//! Winnable deals by difficulty.
//!
//! Under the tightest rules, players win one shuffle in a thousand, and few of those are of a given
//! kind. So the generator finds one, and climbs from it to the kind by exchanging cards.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::search::find_win;
use super::simple::{PLAYERS, Player, wins_by_player};
use crate::{Card, Column, MAX_TALON, Position, Random, Rules};

/// How many neighbours are tried before the cards are shuffled afresh.
const EXCHANGES: u32 = 200;
/// The search costs more than a few games, and less than all of them.
const GAMES_BEFORE_SEARCH: u32 = 8;

/// The values go into the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    House = 1,
    Double = 2,
    Triple = 3,
}

impl Kind {
    pub fn from_name(name: &str) -> Option<Kind> {
        match name {
            "house" => Some(Kind::House),
            "double" => Some(Kind::Double),
            "triple" => Some(Kind::Triple),
            _ => None,
        }
    }

    /// How many of the players win a deal of this kind.
    fn winners(self) -> RangeInclusive<u32> {
        match self {
            Kind::House => 160..=PLAYERS,
            Kind::Double => 40..=80,
            Kind::Triple => 0..=0,
        }
    }

    /// How many games on `deal` keep to this kind's pace of wins: all of them, if it is of the
    /// kind. The pace spares most games, as a deal that strays from it seldom fits in the end.
    fn games_on_pace(self, deal: &Position) -> u32 {
        let (fewest, most) = self.winners().into_inner();
        let mut wins = 0;
        let on_pace = (1..).zip(wins_by_player(deal)).take_while(|&(games, won)| {
            wins += u32::from(won);
            let slack = games.min(PLAYERS - games).div_ceil(32);
            wins + slack >= fewest * games / PLAYERS
                && wins <= most.min(most * games / PLAYERS + 2 * slack)
                && (games != GAMES_BEFORE_SEARCH || is_proven_winnable(deal))
        });
        on_pace.count() as u32
    }
}

fn is_proven_winnable(deal: &Position) -> bool {
    find_win(deal).is_some_and(|line| deal.is_won_by(&line))
}

/// The deal of this kind and number, which can be won under `rules`. `None` only if interrupted.
pub fn graded_deal(
    kind: Kind,
    number: u64,
    rules: Rules,
    interrupted: impl Fn() -> bool,
) -> Option<Position> {
    let passes = rules.redeals.map_or(0, |redeals| u64::from(redeals) + 1);
    let parts = [number, kind as u64, rules.draw.count() as u64, passes];
    let seed = parts.into_iter().fold(0, |seed, part| Random::new(seed ^ part).next_u64());
    let mut random = Random::new(seed);
    while !interrupted() {
        let shuffle = Position::shuffled(&mut random, rules);
        if scout_wins(&shuffle, &mut random)
            && let Some(deal) = climb(kind, shuffle, &mut random)
        {
            return Some(deal);
        }
    }
    None
}

/// One game by a new player: a cheap first guess at the grade.
fn scout_wins(deal: &Position, random: &mut Random) -> bool {
    Player::new(random.next_u64()).wins(deal)
}

/// Looks for the kind among the neighbours of `base`, moving on to each one that is as promising.
fn climb(kind: Kind, mut base: Position, random: &mut Random) -> Option<Position> {
    // The promise of a deal is its games on pace once it is proven winnable; before that, 1 if its
    // scout won.
    let mut best = 1;
    for _ in 0..EXCHANGES {
        let deal = neighbour(&base, random);
        let is_won = scout_wins(&deal, random);
        let is_worth_grading = if kind == Kind::Triple { !is_won } else { is_won };
        let games = if is_worth_grading { kind.games_on_pace(&deal) } else { 0 };
        if games == PLAYERS {
            return Some(deal);
        }
        let promise = if games >= GAMES_BEFORE_SEARCH { games } else { u32::from(is_won) };
        if promise >= best {
            (base, best) = (deal, promise);
        }
    }
    None
}

/// `deal` with two cards exchanged.
fn neighbour(deal: &Position, random: &mut Random) -> Position {
    let deck = Card::deck();
    let (a, b) = (deck[random.below(deck.len())], deck[random.below(deck.len())]);
    let exchange = |&card: &Card| match card {
        _ if card == a => b,
        _ if card == b => a,
        _ => card,
    };
    let pile = |cards: &[Card]| cards.iter().map(exchange).collect::<ArrayVec<Card, MAX_TALON>>();
    let columns = deal.columns().map(|c| Column::new(&pile(c.face_down()), &pile(c.face_up())));
    Position::from_parts(columns, &[], &pile(deal.stock()), [0; 4], deal.rules())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Draw;

    #[test]
    fn every_kind_is_in_its_band_and_has_a_line() {
        for kind in [Kind::House, Kind::Double, Kind::Triple] {
            for (draw, redeals, foundation_return) in [
                (3, None, true),
                (3, Some(0), true),
                (1, Some(4), true),
                (2, Some(1), false),
                (5, None, false),
            ] {
                let rules =
                    Rules { draw: Draw::from_count(draw).unwrap(), redeals, foundation_return };
                let deal = graded_deal(kind, 5, rules, || false).unwrap();
                assert_eq!(deal.to_string().parse(), Ok(deal));
                assert_eq!(deal.rules(), rules);
                assert!(kind.winners().contains(&(PLAYERS - crate::grading::losses(&deal))));
                assert!(deal.is_won_by(&find_win(&deal).unwrap()));
            }
        }
    }

    #[test]
    fn an_interruption_gives_no_deal() {
        assert_eq!(graded_deal(Kind::House, 5, Rules::default(), || true), None);
    }
}
