//! The game that the model's steps play: the real one, or one with free talon cards.

use super::entry::Key;
use super::ordering::{Ranker, pick_quickly};
use super::relaxation::Level;
use super::space::{SearchSpace, Tools};
use crate::CardSet;
use crate::model::{Origin, State, Step};

#[derive(Clone, Copy)]
pub struct Stepping(pub Level);

pub struct Listed {
    /// Where the state's steps begin in the generator's list.
    first: usize,
    /// The cards whose landings are not listed yet.
    put_off: CardSet,
}

impl SearchSpace for Stepping {
    type Pending = Listed;

    fn level(self) -> Level {
        self.0
    }

    #[inline(always)]
    fn settle(self, state: &mut State, origin: &Origin) {
        state.take_forced_steps(origin);
    }

    #[inline(always)]
    fn open(self, tools: &mut Tools, state: &State) -> (Listed, CardSet) {
        let first = tools.generator.steps.len();
        // Free cards give many ways to land, and a win seldom needs more than one.
        let can_put_off = state.free.any();
        let (blame, put_off) = tools.generator.add_some_steps(state, tools.origin, can_put_off);
        let steps = &mut tools.generator.steps[first..];
        // Most steps force no other, so this is usually the next state's key.
        let key = |step: &Step| Key::new(self.0, step.result, state.free, tools.origin);
        tools.table.prefetch(steps.iter().map(key));
        if steps.len() > 1 {
            Ranker::new(state, tools.origin).rank(steps, &mut tools.noise);
        }
        (Listed { first, put_off }, blame)
    }

    #[inline(always)]
    fn is_done(tools: &Tools, listed: &Listed) -> bool {
        tools.generator.steps.len() == listed.first && listed.put_off.is_empty()
    }

    #[inline(always)]
    fn discard(tools: &mut Tools, listed: &mut Listed, cards: CardSet) {
        listed.put_off -= cards;
        let steps = &mut tools.generator.steps;
        for index in (listed.first..steps.len()).rev() {
            if cards.contains(steps[index].card) {
                steps.swap_remove(index);
            }
        }
    }

    #[inline(always)]
    fn advance(tools: &mut Tools, listed: &mut Listed, state: &mut State) -> Result<Step, CardSet> {
        let generator = &mut tools.generator;
        if generator.steps.len() == listed.first {
            let card = pick_quickly(listed.put_off, CardSet::EMPTY, state, tools.origin);
            listed.put_off ^= card;
            return Err(generator.add_prepared_landings(state, state.piles, card));
        }
        // The index rides in the low half, so that finding the best needs no branch.
        let mut best = i64::MIN;
        for (index, step) in (0..).zip(&generator.steps[listed.first..]) {
            best = best.max(i64::from(step.priority) << 32 | index);
        }
        let step = generator.steps.swap_remove(listed.first + best as u32 as usize);
        state.take_step(&step, tools.origin);
        Ok(step)
    }
}
