//! What the loss after one step says of the other steps.
//!
//! If the cards that a step moved are not to blame, the next state is lost even when they need no
//! place, or are free. Unless the step did other harm, that state can copy any line from this one.

use crate::model::{Origin, State, Step};
use crate::{CardSet, Draw};

/// What else is known to be lost.
pub enum Backjump {
    Nothing,
    /// The steps of these cards.
    Steps(CardSet),
    /// The state itself, for the same blame.
    State,
}

#[inline(always)]
pub fn backjump(state: &State, step: &Step, blame: CardSet, origin: &Origin) -> Backjump {
    let Origin { switches, order, .. } = origin;
    let talon = &state.talon;
    // As in a family, the loss says nothing of a state that has a blamed card somewhere better.
    if blame.meets(step.displaced(state.piles, origin)) {
        return Backjump::Nothing;
    }
    if !talon.cards().contains(step.card) {
        return if switches.blameless_anchor { Backjump::State } else { Backjump::Nothing };
    }
    // A talon card's going shifts the later cards, unless there are none or draws are single.
    let is_single = order.draw == Draw::ONE;
    if !switches.blameless_talon || !is_single && !talon.last().contains(step.card) {
        return Backjump::Nothing;
    }
    // That leaves the harm of drawing to it, which passes some cards and may spend a redeal.
    let later = order.after_slot(order.slot(step.card)) & talon.cards();
    let offered = talon.advantage(false);
    if !talon.ahead().contains(step.card) {
        Backjump::Steps(later - talon.ahead())
    } else if blame.meets(offered) {
        Backjump::Steps(later | (talon.cards() - talon.ahead()))
    } else {
        Backjump::State
    }
}
