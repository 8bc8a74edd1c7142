//! What a trainer needs: the network's parts, and the policy's games.

use super::blind::{Blind, Choice};
pub use super::features::{Features, KINDS, ROWS};
pub use super::network::*;
use super::policy::{Policy, Setting};
use super::{Goal, Value};
use crate::model::{Origin, State};
pub use crate::wide::with_wide_instructions;
use crate::{Position, Switches};

pub struct SelfPlay {
    policy: Policy,
    /// What each plan of the last game left, and what the network took that to be worth.
    pub plans: Vec<(Features, Value)>,
}

impl Default for SelfPlay {
    fn default() -> SelfPlay {
        SelfPlay { policy: Policy::new(), plans: Vec::new() }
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
        self.plans.clear();
        loop {
            let (plan, value) = self.policy.play(&mut blind, setting);
            if let Choice::Stop(_) = plan.last {
                return value;
            }
            self.policy.value(&plan, setting);
            self.plans.push((self.policy.features.clone(), value));
        }
    }
}
