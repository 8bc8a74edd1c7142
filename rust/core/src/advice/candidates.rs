//! The plans that are worth comparing by rollouts.

use super::blind::{Blind, Choice};
use super::planner::{Breadth, Plan};
use super::policy::{Policy, Setting};
use super::situation::Situation;
use super::{Goal, Value};
use crate::CardSet;

const BREADTH: Breadth = Breadth { enough: 3000, most: 20_000 };
const MOST_CANDIDATES: usize = 32;
/// The network is seldom wrong by more than this about which of two plans scores better.
const MARGIN: f32 = 0.12;

/// What a plan leaves: the state before its new card is seen, the anchors, and whether it looks.
pub type Destination = ((u64, CardSet, u8), CardSet, bool);

#[derive(Clone)]
pub struct Candidate {
    /// What to do now.
    pub first: Choice,
    /// The whole plan, but for its forced steps.
    pub choices: Vec<Choice>,
    pub destination: Destination,
    /// The network's value. There is none near the end, or for a free look, whose rollouts know the
    /// talon.
    pub prior: Option<Value>,
}

impl Candidate {
    /// The cards that it ends with at home, if it stops.
    pub fn stop(&self) -> Option<CardSet> {
        if let Some(&Choice::Stop(home)) = self.choices.last() { Some(home) } else { None }
    }
}

fn destination(mut blind: Blind, last: &Choice) -> Destination {
    match last {
        Choice::Step(step) => blind.state.piles = step.result,
        Choice::Stop(home) => blind.state.piles.home = *home,
        Choice::Look => {}
    }
    (blind.key(), blind.state.anchors, matches!(last, Choice::Look))
}

/// The destination of doing nothing, which no plan shares.
pub fn standing_at(root: &Blind) -> Destination {
    (root.key(), root.state.anchors, false)
}

/// The network's favourite comes first. There are none if it is best to play no more.
pub fn list(policy: &mut Policy, situation: &Situation, setting: Setting) -> Vec<Candidate> {
    let Situation { root, origin, .. } = situation;
    let forced = root.at_hand(origin).forced_step(origin).map(Choice::Step);
    if root.is_looking_free() {
        let (first, destination) = (forced.unwrap_or(Choice::Look), standing_at(root));
        return vec![Candidate { first, choices: Vec::new(), destination, prior: None }];
    }
    policy.planner.search(root, origin, BREADTH);
    let mut plans = policy.planner.plans.clone();
    let (stop, home) = policy.planner.stop;
    if home == CardSet::DECK || setting.goal == Goal::Cards {
        plans.push(stop);
    } else if plans.is_empty() {
        // Only a search that has left nothing unexplored shows that the game is lost.
        plans.extend(policy.planner.unexplored());
    }
    let mut valued: Vec<(Plan, Value)> =
        plans.into_iter().map(|plan| (plan, policy.value(&plan, setting))).collect();
    let score = |value: &Value| value.score(setting.goal);
    valued.sort_by(|a, b| score(&b.1).total_cmp(&score(&a.1)));
    valued.truncate(if forced.is_some() { 1 } else { MOST_CANDIDATES });
    let least = valued.first().map_or(0.0, |(_, best)| score(best) - MARGIN);
    let is_stop = |plan: &Plan| matches!(plan.last, Choice::Stop(_));
    // Stopping is a last resort.
    let is_close = |(rank, (plan, value)): &(usize, (Plan, Value))| {
        *rank == 0 || score(value) >= least && !is_stop(plan)
    };
    let candidate = |(_, (plan, value))| {
        let choices = policy.planner.choices(&plan);
        let destination = destination(*policy.planner.before_last(&plan), &plan.last);
        let prior = Some(value).filter(|_| !situation.is_near_the_end());
        Candidate { first: forced.unwrap_or(choices[0]), choices, destination, prior }
    };
    valued.into_iter().enumerate().filter(is_close).map(candidate).collect()
}
