//! Which plays there are, before their moves are written out.
//!
//! **No win is lost.** Take any winning line, and its first move that makes progress. The moves
//! before it are draws, and shuffles among the columns and the foundations. Neither kind affects
//! the other, so they can be looked at apart.
//!
//! 1. If that move draws an unseen card, the draws alone are a play, and the shuffles can follow it.
//! 2. If it takes a column's card, the draws can follow it. If it takes the talon's, the talon is
//!    then the same however the card was reached, and the fewest draws spend the fewest redeals.
//!    They pass no unseen card, since the line itself made them.
//! 3. With its rules for pruning off, the model has a step for that card whose result leads to the
//!    line's by shuffles. See `model::steps`, and `model::no_return`. The one rule left on,
//!    `home_first`, drops a landing only where going home is as good.
//! 4. A play sends home only some of what the step has home. Of two layouts that hold, the one with
//!    less home leads to the other, under any rules.
//! 5. A play is dropped only for another of the same card whose result leads to its own.
//!
//! So one play leads to a position from which the rest of the line can be played. Nothing here
//! looks at an unseen card: the argument holds for each position that fits a view, with one list.

use super::Play;
use crate::model::{Generator, Mover, Origin, Piles, Replay, State, Step, Support, Switches};
use crate::{Card, CardSet, Move, Position};

const SWITCHES: Switches = Switches { home_first: true, ..Switches::NONE };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Card(CardChoice),
    /// This many draws, of which the last turns an unseen card.
    Draw(usize),
    /// All go home that can with no progress. It is listed once that wins.
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardChoice {
    pub card: Card,
    pub goes_home: bool,
    /// What is on the foundations when the card moves.
    home: CardSet,
}

impl Choice {
    /// `position` is the one that it was listed for.
    pub fn play(self, position: &Position) -> Play {
        Play::new(position, self.moves(position))
    }

    pub fn moves(self, position: &Position) -> Vec<Move> {
        let table = match self {
            Choice::Draw(count) => return vec![Move::Draw; count],
            Choice::Card(CardChoice { card, goes_home, home }) => shuffled(position, home)
                .and_then(|mut table| {
                    if goes_home { table.send_home(card) } else { table.land(card) }?;
                    Some(table)
                }),
            Choice::Finish => {
                let State { mut piles, anchors, .. } =
                    State::new(position, &Origin::new(position, SWITCHES));
                piles.raise(anchors);
                shuffled(position, piles.home)
            }
        };
        table.unwrap_or_else(|| panic!("{self:?} does not replay in {position}")).moves
    }
}

/// The table once shuffles have left just `home` on the foundations.
fn shuffled(position: &Position, home: CardSet) -> Option<Mover> {
    if home == position.home() {
        return Some(Mover::new(position));
    }
    let origin = Origin::new(position, SWITCHES);
    let mut replay = Replay::new(position, &origin);
    replay.fill_foundations(home)?;
    Some(replay.table)
}

/// Lists choices. Its buffers are reused from position to position.
pub struct Chooser {
    generator: Generator,
    found: Vec<CardChoice>,
}

impl Default for Chooser {
    fn default() -> Chooser {
        Chooser { generator: Generator::new(), found: Vec::new() }
    }
}

impl Chooser {
    /// Fills `choices`. Of those for one card, going home comes first, and then the least shuffling.
    pub(super) fn list(&mut self, position: &Position, unseen: CardSet, choices: &mut Vec<Choice>) {
        choices.clear();
        let origin = Origin::new(position, SWITCHES);
        let mut state = State::new(position, &origin);
        if state.piles.unmoved.is_empty() {
            return choices.extend((!position.is_won()).then_some(Choice::Finish));
        }
        if unseen.meets(state.talon.cards())
            && let Some((draws, shown)) = draws_to_unseen(position, unseen)
        {
            choices.push(Choice::Draw(draws));
            state.talon = state.talon.offering(shown);
        }

        let Chooser { generator, found } = self;
        let home = position.home();
        generator.steps.clear();
        generator.add_steps(&state, &origin);
        found.clear();
        found.extend(generator.steps.iter().map(|step| CardChoice::new(step, &state, home)));
        found.sort_by_key(|choice| (choice.card, !choice.goes_home, (choice.home ^ home).len()));
        for rivals in found.chunk_by(|one, other| one.card == other.card) {
            for (place, choice) in rivals.iter().enumerate() {
                let leads_to = |earlier: &CardChoice| {
                    if origin.foundation_return {
                        earlier.fullest_home(&state, &origin, generator)
                            == choice.fullest_home(&state, &origin, generator)
                    } else {
                        earlier.goes_home == choice.goes_home
                            && (earlier.home - choice.home).is_empty()
                    }
                };
                if !rivals[..place].iter().any(leads_to) {
                    choices.push(Choice::Card(*choice));
                }
            }
        }
    }
}

impl CardChoice {
    /// The model sends home all that it can. This sends only what `step` needs, starting at `home`.
    fn new(step: &Step, state: &State, home: CardSet) -> CardChoice {
        let (card, goes_home) = (step.card, step.goes_home());
        let allowed = step.result.home - card;
        let mut piles = Piles {
            unmoved: state.piles.unmoved - card.set().when(!goes_home),
            home: (home & allowed) | CardSet::before(card).when(goes_home),
        };
        let can_carry = !goes_home && state.anchors.contains(card);
        let support = Support { leaving: card.set().when(!can_carry), ..state.support() };
        while !support.holds(piles) {
            // The step's own layout holds, so it has home a card that lacks a place in this one.
            let short = support.short(piles.placed());
            let unplaced = if short.any() { short.children() } else { CardSet::KINGS };
            let cheapest = (unplaced & (allowed - piles.home))
                .into_iter()
                .map(|card| (CardSet::before(card) | card) - piles.home)
                .min_by_key(|cards| cards.len());
            piles.home |= cheapest.expect("the step's layout holds");
        }
        CardChoice { card, goes_home, home: piles.home }
    }

    /// With returns, two results of one card lead to each other just if they agree in this. The card
    /// that is turned up is left out, since it may be unseen.
    fn fullest_home(self, state: &State, origin: &Origin, generator: &mut Generator) -> CardSet {
        let home = self.home | self.card.set().when(self.goes_home);
        let mut after = *state;
        after.piles = Piles { unmoved: state.piles.unmoved - self.card, home };
        after.anchors -= self.card;
        after.spaces += u8::from(origin.bottoms.contains(self.card));
        after.talon = state.talon.offering(CardSet::EMPTY);
        after.raise(origin);
        generator.canonical(&after, origin).piles.home
    }
}

/// How many draws it takes to turn an unseen card, and the cards that come into play before that.
fn draws_to_unseen(position: &Position, unseen: CardSet) -> Option<(usize, CardSet)> {
    let (mut position, mut shown) = (*position, CardSet::EMPTY);
    // A whole pass turns every card, and one of them is unseen, so this ends.
    for draws in 1.. {
        shown |= position.waste().last().map_or(CardSet::EMPTY, |card| card.set());
        let mut turned = position.stock().iter().take(position.rules().draw.count());
        if turned.any(|&card| unseen.contains(card)) {
            return Some((draws, shown));
        }
        position.check(Move::Draw).ok()?;
        position.apply(Move::Draw);
    }
    None
}
