//! What the search needs to know about the game that it plays.

use super::ordering::Noise;
use super::relaxation::Level;
use super::table::TranspositionTable;
use crate::CardSet;
use crate::model::{Generator, Origin, State, Step};

/// What a search lends to its game.
pub struct Tools<'a> {
    pub origin: &'a Origin,
    pub table: &'a TranspositionTable,
    pub generator: Generator,
    pub noise: Noise,
}

pub trait SearchSpace: Copy {
    /// The steps of one state that are still to be tried.
    type Pending;

    fn level(self) -> Level;

    /// Takes the steps that leave no choice.
    fn settle(self, state: &mut State, origin: &Origin);

    /// The steps of `state`, with the blame so far for there being no others.
    fn open(self, tools: &mut Tools, state: &State) -> (Self::Pending, CardSet);

    fn is_done(tools: &Tools, pending: &Self::Pending) -> bool;

    /// Drops the pending steps of these talon cards.
    fn discard(tools: &mut Tools, pending: &mut Self::Pending, cards: CardSet);

    /// Takes the most promising of the pending steps, or finds only cards to blame and takes none.
    fn advance(
        tools: &mut Tools,
        pending: &mut Self::Pending,
        state: &mut State,
    ) -> Result<Step, CardSet>;
}
