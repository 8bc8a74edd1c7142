//! The quick player of rollouts and training: it follows the plan that the network values most.

use std::collections::HashMap;

use super::blind::{Blind, Choice};
use super::features::Features;
use super::network::{Luck, Network};
use super::planner::{Breadth, Plan, Planner};
use super::{Goal, Value};
use crate::CardSet;
use crate::model::Origin;
use crate::wide::with_wide_instructions;

const UNLIMITED: Breadth = Breadth { enough: 80, most: 2000 };
const FEW_REDEALS: Breadth = Breadth { enough: 300, most: 2000 };
/// In score, from 0 to 1.
const FAR_BEHIND: f32 = 0.01;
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
    /// Whether the luck of each card that shows is taken out.
    pub less_luck: bool,
}

impl Horizon {
    /// Over a round of samples, this has no noise.
    pub const NEXT_PLAN: Horizon = Horizon { plans: 1, lambda: 0.0, less_luck: false };
    /// It gives the game's own result.
    pub const THE_END: Horizon = Horizon { plans: u32::MAX, lambda: 1.0, less_luck: false };
}

/// What stays the same throughout a game.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub origin: &'a Origin,
    pub network: &'a Network,
    pub goal: Goal,
}

/// The best plan from some state.
pub struct Decision {
    before: Vec<Choice>,
    last: Choice,
    value: Value,
    luck: Option<Luck>,
}

pub struct Policy {
    pub planner: Planner,
    /// Of the plan that was valued last.
    pub features: Features,
    /// For each plan of this decision: whether it looks, the cards that it leaves, and its score.
    valued: Vec<(bool, CardSet, f32)>,
    /// Many samples look alike for a while. Decisions may be kept only while the talon's order,
    /// the network and the goal stay the same.
    pub decisions: Option<HashMap<DecisionKey, Decision>>,
}

impl Policy {
    pub fn new() -> Policy {
        Policy {
            planner: Planner::new(),
            features: Features::default(),
            valued: Vec::new(),
            decisions: None,
        }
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

    /// Most plans only add steps to a shorter one. With unlimited redeals those steps can mostly
    /// wait, so such a plan is passed over if the shorter one is far behind.
    pub fn best_plan(&mut self, blind: &Blind, setting: Setting) -> (Plan, Value) {
        let can_wait = blind.state.talon.is_unlimited();
        self.planner.search(blind, setting.origin, if can_wait { UNLIMITED } else { FEW_REDEALS });
        let (stop, home) = self.planner.stop;
        let (mut best, mut top) = (None, f32::MIN);
        self.valued.clear();
        for index in 0..self.planner.plans.len() {
            let plan = self.planner.plans[index];
            let (looks, unmoved) = match plan.last {
                Choice::Step(step) => (false, step.result.unmoved),
                _ => (true, self.planner.before_last(&plan).state.piles.unmoved),
            };
            let is_poor_start = |&(same, left, score): &(bool, CardSet, f32)| {
                (same == looks) & (unmoved - left).is_empty() & (score < top - FAR_BEHIND)
            };
            if can_wait && self.valued.iter().any(is_poor_start) {
                continue;
            }
            let value = self.value(&plan, setting);
            let score = value.score(setting.goal);
            self.valued.push((looks, unmoved, score));
            if score > top {
                (best, top) = (Some((plan, value)), score);
            }
        }
        let stopping = Value::ending_with(home);
        best.filter(|_| top >= stopping.score(setting.goal)).unwrap_or((stop, stopping))
    }

    /// Plays on, and blends the values of the plans on the way.
    pub fn roll_out(&mut self, mut blind: Blind, setting: Setting, horizon: Horizon) -> Value {
        let (state, origin) = (blind.state, setting.origin);
        let depth = |depths, card| 8 * depths + u32::from(origin.depth(card));
        let depths = state.anchors.into_iter().fold(0, depth);
        let (ahead, redeals) = (state.talon.ahead(), state.talon.redeals());
        let key = (state.piles.key(), ahead, redeals, state.anchors, depths);
        let mut fresh;
        let decision = match self.decisions.as_mut().and_then(|kept| kept.get_mut(&key)) {
            Some(known) => {
                blind.follow(&known.before, origin);
                blind.settle(origin);
                known
            }
            None => {
                let (plan, value) = self.best_plan(&blind, setting);
                blind = *self.planner.before_last(&plan);
                fresh = Decision { before: Vec::new(), last: plan.last, value, luck: None };
                match self.decisions.as_mut().filter(|kept| kept.len() < MOST_DECISIONS) {
                    Some(kept) => {
                        fresh.before = self.planner.choices(&plan);
                        fresh.before.pop();
                        kept.entry(key).or_insert(fresh)
                    }
                    None => &mut fresh,
                }
            }
        };
        let Decision { last, value, .. } = *decision;
        if horizon.plans <= 1 || matches!(last, Choice::Stop(_)) {
            return value;
        }
        let luck = if horizon.less_luck {
            let work_out = || luck_after(&mut self.features, &blind, &last, setting);
            decision.luck.get_or_insert_with(work_out).of(blind.shown_by(&last, origin)).1
        } else {
            Value::default()
        };
        blind.take(&last, origin);
        let later = self.roll_out(blind, setting, Horizon { plans: horizon.plans - 1, ..horizon });
        later.less(luck).toward(value, 1.0 - horizon.lambda)
    }
}

/// Of the card that the `last` choice of a plan shows. It leaves that plan's `features`.
pub fn luck_after(features: &mut Features, blind: &Blind, last: &Choice, setting: Setting) -> Luck {
    with_wide_instructions(
        #[inline(always)]
        || {
            features.describe(blind, last, setting.origin, setting.goal);
            setting.network.luck(features)
        },
    )
}
