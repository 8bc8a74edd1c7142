//! The most that a state can have home with no further step.

use super::{Generator, Piles, State};
use crate::CardSet;

/// The fullest foundations, if they hold more than `cards`. `generator` has just listed the steps
/// of `state`.
#[inline]
pub fn fullest_beyond(cards: u32, state: &State, generator: &Generator) -> Option<CardSet> {
    let mut best = None;
    for &floor in generator.homes() {
        lower(state, state.fullest_home(), floor, cards, &mut best);
    }
    best
}

/// Keeps cards of `home` in the columns until every placed card has a parent.
///
/// A layout leads to any other that holds and has home all that it has, so each that is found above
/// `floor` can be reached. Where a type is short, one more of it must stay, and both are tried.
fn lower(state: &State, home: CardSet, floor: CardSet, cards: u32, best: &mut Option<CardSet>) {
    if home.len() <= best.map_or(cards, CardSet::len) {
        return;
    }
    let piles = Piles { home, unmoved: state.piles.unmoved - home };
    let short = state.support().short(piles.placed());
    if short.is_empty() {
        *best = Some(home);
    }
    for card in short.only_first().either() & (home - floor - state.piles.unmoved) {
        lower(state, home - CardSet::onward(card), floor, cards, best);
    }
}
