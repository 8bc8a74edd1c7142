//! The easiest relaxation. The whole talon is free, and the game forgets what is home and which
//! free cards it has used: an anchor can move if it could in any layout that holds.

use super::ordering::pick_quickly;
use super::relaxation::Level;
use super::space::{SearchSpace, Tools};
use crate::CardSet;
use crate::model::{Origin, State, Step, Support};

#[derive(Clone, Copy)]
pub struct Forgetful;

pub struct Candidates {
    homeward: CardSet,
    landing: CardSet,
    untried: CardSet,
}

impl SearchSpace for Forgetful {
    type Pending = Candidates;

    fn level(self) -> Level {
        Level::FORGETFUL
    }

    #[inline(always)]
    fn settle(self, state: &mut State, _: &Origin) {
        // Every layout that holds is found by fetching cards from the fullest foundations.
        state.piles.home = ((CardSet::DECK - state.piles.unmoved) | state.free).unbroken_from_ace();
    }

    #[inline(always)]
    fn open(self, tools: &mut Tools, state: &State) -> (Candidates, CardSet) {
        let piles = state.piles;
        let homeward = piles.home.next_home() & state.anchors;
        let landing = state.worth_landing(piles, tools.origin)
            & (state.types_with_a_parent() | CardSet::KINGS);
        (Candidates { homeward, landing, untried: homeward | landing }, CardSet::EMPTY)
    }

    #[inline(always)]
    fn is_done(_: &Tools, pending: &Candidates) -> bool {
        pending.untried.is_empty()
    }

    fn discard(_: &mut Tools, pending: &mut Candidates, cards: CardSet) {
        pending.untried -= cards;
    }

    #[inline(always)]
    fn advance(
        tools: &mut Tools,
        pending: &mut Candidates,
        state: &mut State,
    ) -> Result<Step, CardSet> {
        let card = pick_quickly(pending.untried, pending.homeward, state, tools.origin);
        pending.untried ^= card;
        let (piles, support) = (state.piles, state.support());
        let blame_if_stuck = || {
            let mut blame = CardSet::EMPTY;
            if pending.homeward.contains(card) {
                let support = Support { leaving: card.set(), ..support };
                blame |= support.blame(piles, CardSet::before(card))?;
            }
            if pending.landing.contains(card) {
                blame |= support.blame(piles.with_placed(card), CardSet::EMPTY)?;
            }
            Some(blame - piles.unmoved)
        };
        if let Some(blame) = blame_if_stuck() {
            return Err(blame);
        }
        state.lift(card, tools.origin);
        Ok(Step::new(card, piles, piles.with_placed(card)))
    }
}
