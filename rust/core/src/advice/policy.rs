//! The quick player of rollouts and training: it follows the plan that the network values most.

use std::collections::HashMap;

use super::blind::{Blind, Choice};
use super::features::Features;
use super::network::Network;
use super::planner::{Breadth, Plan, Planner};
use super::{Goal, Value};
use crate::CardSet;
use crate::model::Origin;
use crate::wide::with_wide_instructions;

const BREADTH: Breadth = Breadth { enough: 300, most: 2000 };
const MOST_DECISIONS: usize = 1 << 14;

/// The piles, the cards on offer, the redeals, the anchors, and how many cards lie under each.
type DecisionKey = (u64, CardSet, u8, CardSet, u32);

/// How far a rollout goes.
#[derive(Clone, Copy)]
pub struct Horizon {
    /// The most plans that it follows.
    pub plans: u32,
    /// How much of a plan's value comes from the later ones. They know more, and are noisier.
    pub lambda: f32,
}

/// What stays the same throughout a game.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub origin: &'a Origin,
    pub network: &'a Network,
    pub goal: Goal,
}

pub struct Policy {
    pub planner: Planner,
    /// Of the plan that was valued last.
    pub features: Features,
    /// Many samples look alike for a while. Decisions may be kept only while the talon's order,
    /// the network and the goal stay the same.
    pub decisions: Option<HashMap<DecisionKey, (Vec<Choice>, Value)>>,
}

impl Policy {
    pub fn new() -> Policy {
        Policy { planner: Planner::new(), features: Features::default(), decisions: None }
    }

    /// Of a plan from the planner's last search.
    pub fn value(&mut self, plan: &Plan, setting: Setting) -> Value {
        if let Choice::Stop(home) = plan.last {
            return Value::ending_with(home);
        }
        with_wide_instructions(
            #[inline(always)]
            || {
                let blind = self.planner.before_last(plan);
                self.features.describe(blind, &plan.last, setting.origin, setting.goal);
                setting.network.value(&self.features)
            },
        )
    }

    /// Carries out the best plan.
    pub fn play(&mut self, blind: &mut Blind, setting: Setting) -> (Plan, Value) {
        self.planner.search(blind, setting.origin, BREADTH);
        let (stop, home) = self.planner.stop;
        let mut best = (stop, Value::ending_with(home));
        for index in (0..self.planner.plans.len()).rev() {
            let plan = self.planner.plans[index];
            let value = self.value(&plan, setting);
            if value.score(setting.goal) >= best.1.score(setting.goal) {
                best = (plan, value);
            }
        }
        *blind = *self.planner.before_last(&best.0);
        blind.take(&best.0.last, setting.origin);
        best
    }

    /// Like `play`, but it gives only the last choice, and may recall the plan.
    fn recall_or_play(&mut self, blind: &mut Blind, setting: Setting) -> (Choice, Value) {
        let (state, origin) = (blind.state, setting.origin);
        let depth = |depths, card| 8 * depths + u32::from(origin.depth(card));
        let depths = state.anchors.into_iter().fold(0, depth);
        let (ahead, redeals) = (state.talon.ahead(), state.talon.redeals());
        let key = (state.piles.key(), ahead, redeals, state.anchors, depths);
        if let Some((choices, value)) = self.decisions.as_ref().and_then(|kept| kept.get(&key)) {
            blind.follow(choices, origin);
            return (choices[choices.len() - 1], *value);
        }
        let (plan, value) = self.play(blind, setting);
        if let Some(kept) = self.decisions.as_mut().filter(|kept| kept.len() < MOST_DECISIONS) {
            kept.insert(key, (self.planner.choices(&plan), value));
        }
        (plan.last, value)
    }

    /// Plays on, and blends the values of the plans on the way.
    pub fn roll_out(&mut self, mut blind: Blind, setting: Setting, horizon: Horizon) -> Value {
        let (last, value) = self.recall_or_play(&mut blind, setting);
        if horizon.plans <= 1 || matches!(last, Choice::Stop(_)) {
            return value;
        }
        let later = self.roll_out(blind, setting, Horizon { plans: horizon.plans - 1, ..horizon });
        later.toward(value, 1.0 - horizon.lambda)
    }
}
