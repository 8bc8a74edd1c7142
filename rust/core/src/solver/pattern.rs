//! What a loss says of other states.
//!
//! A proof that a state is lost never uses all that is true of the state. It collects its *blame*:
//! the moved cards that were in the way of some step. The state would be lost even if the other
//! moved cards from the columns needed no place, and those from the talon could go back to it as
//! free cards. Call that easier state *generous*. It can copy any line from a state in which those
//! cards are anywhere at all: it takes down what is not home in both, sends up what is home there,
//! and plays the free cards that have moved there. So a [`Pattern`] leaves them *open*.
//!
//! The weaker claim for talon cards is all that holds. A pattern is recalled for states in which
//! more free cards have moved, and does not blame those. If they needed no place, they could be
//! parents where a free card cannot.

use crate::model::{Origin, State, Step};
use crate::{CardSet, Draw};

/// A set of states that are all lost.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pattern {
    /// These cards have not moved, and are not free.
    pub unmoved: CardSet,
    /// These have moved: the blamed cards, and the talon cards whose going shifted others.
    pub moved: CardSet,
    pub blame: CardSet,
    /// The blamed cards that are not home.
    pub placed: CardSet,
    /// The blamed cards that are home and cannot come back.
    pub stranded: CardSet,
    /// This pass offers none of these talon cards.
    pub missed: CardSet,
    /// No more are left. With fewer, this pass may also offer whatever a fresh one does.
    pub redeals: u8,
}

impl Pattern {
    #[inline(always)]
    pub fn holds(&self, state: &State) -> bool {
        self.holds_cards(state) & self.holds_pass(state)
    }

    #[inline(always)]
    pub fn holds_cards(&self, state: &State) -> bool {
        let (unmoved, home) = (state.piles.unmoved, state.piles.home);
        let strays = (self.unmoved - (unmoved - state.free))
            | (self.moved & unmoved)
            | (self.placed & home)
            | (self.stranded - home);
        strays.is_empty()
    }

    #[inline(always)]
    pub fn holds_pass(&self, state: &State) -> bool {
        let redeals = state.talon.redeals();
        let offered = state.talon.advantage(self.redeals > redeals);
        (redeals <= self.redeals) & !self.missed.meets(offered)
    }
}

/// The pattern of one state, while its steps are being tried.
pub struct Draft {
    /// What the state's own steps blame and miss, and what the later states blame.
    pub blame: CardSet,
    moved: CardSet,
    missed: CardSet,
}

impl Draft {
    #[inline(always)]
    pub fn new(blame: CardSet) -> Draft {
        Draft { blame, moved: CardSet::EMPTY, missed: CardSet::EMPTY }
    }

    /// Takes on what `loss` asks, so that `step` leads into it from every state of the pattern.
    ///
    /// The forced steps after `step` ask nothing: their cards shift no other and need no place.
    #[inline(always)]
    pub fn add(&mut self, state: &State, step: &Step, loss: &Pattern, origin: &Origin) {
        let (talon, order) = (&state.talon, &origin.order);
        self.blame |= loss.blame - state.piles.unmoved;
        self.moved |= loss.moved;
        let has_spare_redeal = loss.redeals > talon.redeals() || talon.is_unlimited();
        self.missed |= match (talon.cards().contains(step.card), has_spare_redeal) {
            // The pass goes on. With a redeal to spare, it may offer what a fresh one does, which
            // in draw 1 is every card.
            (false, false) => loss.missed,
            (false, true) => (loss.missed - talon.fresh()).when(order.draw != Draw::ONE),
            // A talon card decides what is offered after it, if the talon is known. In the last
            // pass it may hold open cards, and the later draws stay as they were.
            (true, false) if talon.redeals() == 0 => loss.missed & order.after(step.card),
            (true, _) => CardSet::EMPTY,
        };
    }

    /// The pattern, once every step has been added.
    #[inline(always)]
    pub fn finish(&self, state: &State, origin: &Origin) -> Pattern {
        let (talon, order, piles) = (&state.talon, &origin.order, state.piles);
        let everything = CardSet::DECK.when(!origin.switches.blame);
        let blame = (self.blame | everything) - piles.unmoved;
        let mut moved = self.moved | (blame - origin.buried_kings) | everything;
        let mut missed = self.blame & talon.cards();
        if order.draw == Draw::ONE || talon.redeals() == 0 {
            // Single draws pass every card, and a last pass is told by what it offers. So an open
            // card does nothing for the others, but to uncover one when it is played.
            missed = talon.slots().with_covers(missed, order);
        } else {
            // The next pass depends on every card that went, but for those after the last one left.
            moved |= order.up_to(talon.last());
        }
        Pattern {
            unmoved: piles.unmoved - state.free,
            moved: moved - piles.unmoved,
            blame,
            placed: blame - piles.home,
            stranded: (blame & piles.home).when(!origin.foundation_return),
            missed: self.missed | missed,
            redeals: talon.redeals(),
        }
    }
}
