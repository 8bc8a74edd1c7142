//! A game as reinforcement learning sees it: an action in, a reward and an observation out.

use super::{Actions, Choice};
use crate::array::{Row, Shown};
use crate::{CardSet, Move, Position, View};

const VEGAS_STAKE: f64 = 52.0;
const VEGAS_PAY: f64 = 5.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reward {
    Win,
    /// The stake is paid with the first action, so that an episode's sum is its Vegas score.
    Vegas,
    /// A share of 1 for each card that stops being unmoved, and 1 more for the win.
    Progress,
}

#[derive(Clone, Copy)]
pub struct Episode {
    pub position: Position,
    /// Until the first redeal no card of the stock has been drawn, and after it all have.
    pub has_redealt: bool,
    pub has_begun: bool,
}

impl Episode {
    pub fn new(position: Position) -> Episode {
        Episode { position, has_redealt: false, has_begun: false }
    }

    /// An action's reward is what it adds to this.
    pub fn score(&self, reward: Reward) -> f64 {
        let position = &self.position;
        match reward {
            Reward::Win => position.is_won().into(),
            Reward::Vegas if !self.has_begun => 0.0,
            Reward::Vegas => VEGAS_PAY * f64::from(position.home().len()) - VEGAS_STAKE,
            Reward::Progress => {
                f64::from(position.is_won()) - position.unmoved_count() as f64 / 52.0
            }
        }
    }

    /// Plays `mv` if it is legal, and says whether it was.
    pub fn try_move(&mut self, mv: Move) -> bool {
        self.has_begun = true;
        let is_legal = self.position.check(mv).is_ok();
        if is_legal {
            self.apply(mv);
        }
        is_legal
    }

    /// Makes the play that `action` stands for, if `actions` has one, and says whether it had.
    pub fn try_play(&mut self, actions: &Actions, action: usize) -> bool {
        self.has_begun = true;
        actions.choice(action).map(|choice| self.choose(choice)).is_some()
    }

    /// Sends home what can go with no more progress.
    pub fn finish(&mut self) {
        self.choose(Choice::Finish);
    }

    fn choose(&mut self, choice: Choice) {
        choice.moves(&self.position).into_iter().for_each(|mv| self.apply(mv));
    }

    #[inline]
    fn apply(&mut self, mv: Move) {
        self.has_redealt |= mv == Move::Draw && self.position.stock().is_empty();
        self.position.apply(mv);
    }

    /// The game is won, or no move is legal.
    pub fn is_out_of_moves(&self) -> bool {
        let position = &self.position;
        position.is_won()
            || position.check(Move::Draw).is_err() && position.legal_moves().is_empty()
    }

    pub fn unseen(&self) -> CardSet {
        let stock = if self.has_redealt { CardSet::EMPTY } else { self.position.stock().into() };
        self.position.columns().iter().fold(stock, |unseen, column| unseen | column.face_down())
    }

    pub fn view(&self) -> View {
        let unseen = self.unseen();
        View::new(&self.position, |card| !unseen.contains(card))
    }

    /// The row of [`Episode::view`], without the cost of making it.
    pub fn row(&self) -> Row {
        self.position.row_showing(Shown { face_down: false, stock: self.has_redealt })
    }
}
