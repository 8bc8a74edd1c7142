//! What a trainer needs: the network's parts, and the policy's games.

use super::blind::{Blind, Choice};
pub use super::features::{Features, KINDS, ROWS, UNSEEN};
pub use super::network::*;
use super::policy::{Policy, Setting, luck_after};
use super::{Goal, Value};
use crate::model::{Origin, State};
pub use crate::wide::with_wide_instructions;
use crate::{Position, Switches};

/// One plan of a game.
pub struct Turn {
    /// What it left, and what the network took that to be worth.
    pub features: Features,
    pub value: Value,
    /// Which of the unseen cards it showed, and the luck of that.
    pub shown: Option<usize>,
    pub luck: Value,
}

pub struct SelfPlay {
    policy: Policy,
    /// Of the last game.
    pub turns: Vec<Turn>,
}

impl Default for SelfPlay {
    fn default() -> SelfPlay {
        SelfPlay { policy: Policy::new(), turns: Vec::new() }
    }
}

impl SelfPlay {
    /// Plays `deal` to its end. The player may have been through the stock already.
    pub fn play(
        &mut self,
        deal: &Position,
        knows_stock: bool,
        network: &Network,
        goal: Goal,
    ) -> Value {
        let origin = Origin::new(deal, Switches::ALL);
        let (state, setting) =
            (State::new(deal, &origin), Setting { origin: &origin, network, goal });
        let mut blind = Blind { state, unseen: state.talon.cards().when(!knows_stock) };
        self.turns.clear();
        loop {
            let (plan, value) = self.policy.best_plan(&blind, setting);
            if let Choice::Stop(_) = plan.last {
                return value;
            }
            blind = *self.policy.planner.before_last(&plan);
            let luck = luck_after(&mut self.policy.features, &blind, &plan.last, setting);
            let (shown, luck) = luck.of(blind.shown_by(&plan.last, &origin));
            blind.take(&plan.last, &origin);
            self.turns.push(Turn { features: self.policy.features.clone(), value, shown, luck });
        }
    }
}
