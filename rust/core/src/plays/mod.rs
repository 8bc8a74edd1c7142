//! Plays: the decisions of a game, as real moves.
//!
//! A move makes *progress* if it takes a card from the talon or from the place where it was dealt,
//! draws an unseen card, or wins. A play is some moves that make none, and then one that does.
//! Progress cannot be undone, so plays never circle.
//!
//! ```
//! use klondike_core::Position;
//!
//! let position: Position = "-/-/-/-/KH/KD/KS:QC KC - JCQDQHQS 1".parse()?;
//! let lines: Vec<usize> = position.plays().iter().map(|play| play.moves.len()).collect();
//! assert_eq!(lines, [1, 2]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod actions;
mod choices;
mod episode;
#[cfg(test)]
mod tests;

pub use actions::{ACTIONS, Actions, FEATURES};
use choices::Choice;
pub use choices::Chooser;
pub use episode::{Episode, Reward};

use crate::{Card, CardSet, Column, KING, Move, Pile, Position, Refusal, View};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub moves: Vec<Move>,
    /// The card that the last move takes, or `None` if it is a draw.
    pub card: Option<Card>,
    /// The card that it lands on.
    pub onto: Option<Card>,
    /// How the moves before the last change the foundations.
    pub sent_home: CardSet,
    pub brought_back: CardSet,
    pub wins: bool,
}

impl Play {
    /// `moves` must be legal from `start`, and not empty.
    fn new(start: &Position, moves: Vec<Move>) -> Play {
        let (&last, preparation) = moves.split_last().expect("a play has a move");
        let ready = start.after(preparation);
        let effect = ready.effect(last).expect("a play is legal");
        Play {
            card: if last == Move::Draw { None } else { effect.cards[0] },
            onto: match last.target() {
                Pile::Column(to) => ready.column(to).top(),
                _ => None,
            },
            sent_home: ready.home() - start.home(),
            brought_back: start.home() - ready.home(),
            wins: ready.after(&[last]).is_won(),
            moves,
        }
    }
}

impl Position {
    /// Every different play. If the game can be won, it can be won after one of them.
    pub fn plays(&self) -> Vec<Play> {
        self.plays_without_seeing(CardSet::EMPTY)
    }

    /// Those of the columns come first, from the left, and then the talon's, in drawing order.
    fn plays_without_seeing(&self, unseen: CardSet) -> Vec<Play> {
        let mut choices = Vec::new();
        Chooser::default().list(self, unseen, &mut choices);
        let mut plays: Vec<Play> = choices.iter().map(|choice| choice.play(self)).collect();
        plays.sort_by_key(|play| {
            let draws = play.moves.iter().filter(|&&mv| mv == Move::Draw).count();
            match play.moves.last().map(|mv| mv.source()) {
                Some(Pile::Column(from)) => (0, from.index()),
                _ => (1, draws),
            }
        });
        plays
    }

    /// Cuts `line` after each move that makes progress. Any moves after the last cut are left out.
    pub fn split_into_plays(&self, line: &[Move]) -> Result<Vec<Play>, Refusal> {
        let (mut plays, mut moves) = (Vec::new(), Vec::new());
        let (mut start, mut position) = (*self, *self);
        for &mv in line {
            position = position.play(mv)?;
            moves.push(mv);
            if position.unmoved_count() < start.unmoved_count() || position.is_won() {
                plays.push(Play::new(&start, std::mem::take(&mut moves)));
                start = position;
            }
        }
        Ok(plays)
    }

    /// How many cards are in the talon, or lie where they were dealt. A king with nothing under it
    /// does not count, since it may have moved there.
    fn unmoved_count(&self) -> usize {
        let dealt = |column: &Column| {
            let (face_down, bottom) = (column.face_down().len(), column.cards().first());
            let has_anchor = (face_down > 0) | bottom.is_some_and(|card| card.rank() != KING);
            face_down + usize::from(has_anchor)
        };
        self.talon().len() + self.columns().iter().map(dealt).sum::<usize>()
    }

    /// The position after moves that are known to be legal.
    fn after(&self, moves: &[Move]) -> Position {
        let mut position = *self;
        moves.iter().for_each(|&mv| position.apply(mv));
        position
    }
}

impl View {
    /// The plays of every position that looks like this, as far as the first unseen card.
    pub fn plays(&self) -> Vec<Play> {
        self.example().plays_without_seeing(self.unseen().into_iter().collect())
    }
}
