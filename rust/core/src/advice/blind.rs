//! The game as it is played without seeing the hidden cards.

use crate::model::{Origin, State, Step};
use crate::{Card, CardSet};

/// Something that a player can decide to do. None can be undone.
#[derive(Clone, Copy)]
pub enum Choice {
    Step(Step),
    /// Draw until a new card comes into play.
    Look,
    /// End the game with these cards home.
    Stop(CardSet),
}

/// Whether two choices from one state are the same.
impl PartialEq for Choice {
    fn eq(&self, other: &Choice) -> bool {
        match (self, other) {
            (Choice::Step(a), Choice::Step(b)) => (a.card, a.result) == (b.card, b.result),
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

/// A state, and which of its talon's cards the player has yet to see.
#[derive(Clone, Copy)]
pub struct Blind {
    pub state: State,
    pub unseen: CardSet,
}

impl Blind {
    /// The card that a look would bring into play.
    #[inline(always)]
    pub fn next_unseen(&self, origin: &Origin) -> Option<Card> {
        if self.unseen.is_empty() {
            return None;
        }
        let talon = &self.state.talon;
        let ahead = talon.ahead() & self.unseen;
        origin.order.earliest(if ahead.any() { ahead } else { talon.reach() & self.unseen })
    }

    /// The card that `choice` brings to light.
    pub fn shown_by(&self, choice: &Choice, origin: &Origin) -> Option<Card> {
        match choice {
            Choice::Step(step) => origin.beneath(step.card).first(),
            Choice::Look => self.next_unseen(origin),
            Choice::Stop(_) => None,
        }
    }

    /// With unlimited redeals, going through the stock costs only what this pass alone offers.
    pub fn is_looking_free(&self) -> bool {
        let talon = &self.state.talon;
        let reach = talon.reach() | self.state.free_cards();
        talon.is_unlimited() && talon.offset().is_empty() && reach.meets(self.unseen)
    }

    /// The state with only those talon cards that come into play before any unseen one.
    #[inline(always)]
    pub fn at_hand(&self, origin: &Origin) -> State {
        let state = State { free: self.state.free - self.unseen, ..self.state };
        let Some(next) = self.next_unseen(origin) else { return state };
        let (talon, later) = (state.talon, origin.order.after(next) | next);
        let offered = match talon.ahead().contains(next) {
            true => talon.ahead() - later,
            false => talon.ahead() | (talon.reach() - later),
        };
        State { talon: talon.offering(offered), ..state }
    }

    /// Takes forced steps, and returns the first one that would turn up a card.
    #[inline(always)]
    pub fn settle(&mut self, origin: &Origin) -> Option<Step> {
        loop {
            let step = self.at_hand(origin).forced_step(origin)?;
            if self.state.blockers(origin).contains(step.card) {
                return Some(step);
            }
            self.state.take_step(&step, origin);
        }
    }

    #[inline(always)]
    pub fn take(&mut self, choice: &Choice, origin: &Origin) {
        if let Choice::Step(step) = choice {
            self.state.take_step(step, origin);
        } else if let (Choice::Look, Some(card)) = (choice, self.next_unseen(origin)) {
            self.state.talon.turn_to(card, &origin.order);
            self.unseen &= origin.order.after(card);
        }
    }

    /// Takes `choices`, and the forced steps before each.
    pub fn follow(&mut self, choices: &[Choice], origin: &Origin) {
        for choice in choices {
            self.settle(origin);
            self.take(choice, origin);
        }
    }

    /// Tells apart the states of one game that have the same unseen cards.
    #[inline(always)]
    pub fn key(&self) -> (u64, CardSet, u8) {
        let talon = self.state.talon.canonical();
        (self.state.piles.key(), talon.ahead(), talon.redeals())
    }
}
