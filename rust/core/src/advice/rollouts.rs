//! What plans are worth on samples. Most results hold from one move to the next, and are kept.
//! That changes no answer.

use std::collections::HashMap;

use super::blind::Blind;
use super::candidates::{self, Candidate, Destination};
use super::network::Variant;
use super::policy::{Horizon, Policy, Setting};
use super::situation::Situation;
use super::{Goal, Request, Value};
use crate::model::Origin;
use crate::{Card, CardSet, Position, Rules, Switches};

/// With a higher number, a sample is not kept.
const MOST_KEPT: u32 = 1 << 16;

/// All but the talon that decides the samples and their play.
#[derive(PartialEq)]
struct Source {
    face_down: Vec<Vec<Card>>,
    unseen: CardSet,
    rules: Rules,
    variant: Variant,
    goal: Goal,
    seed: u64,
}

pub struct Rollouts {
    policy: Policy,
    source: Option<Source>,
    /// Later talons of the same game leave out some of these cards.
    talon: Vec<Card>,
    /// By where the plan leads, and the horizon's plans.
    results: HashMap<(Destination, u32), Vec<Value>>,
    /// For the last root.
    candidates: Option<(Destination, Vec<Candidate>)>,
}

fn setting<'a>(origin: &'a Origin, rules: Rules, goal: Goal) -> Setting<'a> {
    Setting { origin, network: Variant::of(rules).network(), goal }
}

impl Rollouts {
    pub fn new() -> Rollouts {
        let (talon, results) = Default::default();
        Rollouts { policy: Policy::new(), source: None, talon, results, candidates: None }
    }

    /// Forgets whatever does not hold for `situation`, and lists its candidates.
    pub fn begin(&mut self, situation: &Situation, request: Request) -> Vec<Candidate> {
        let Situation { example, origin, root, .. } = situation;
        let blocked = example.columns().iter().filter(|column| !column.face_down().is_empty());
        let source = Some(Source {
            face_down: blocked.map(|column| column.unmoved().to_vec()).collect(),
            unseen: situation.unseen,
            rules: Rules { redeals: None, ..example.rules() },
            variant: Variant::of(example.rules()),
            goal: request.goal,
            seed: request.seed,
        });
        let mut earlier = self.talon.iter();
        if source != self.source || !example.talon().iter().all(|card| earlier.any(|c| c == card)) {
            (self.source, self.talon, self.candidates) = (source, example.talon().to_vec(), None);
            self.results.clear();
            self.policy.decisions = root.unseen.is_empty().then(HashMap::new);
        }
        let key = candidates::standing_at(root);
        self.candidates.take_if(|(known, _)| *known != key);
        let setting = setting(origin, example.rules(), request.goal);
        let list = || (key, candidates::list(&mut self.policy, situation, setting));
        self.candidates.get_or_insert_with(list).1.clone()
    }

    /// Of one of the candidates that `begin` gave, on the sample with this number.
    pub fn result(
        &mut self,
        situation: &Situation,
        request: Request,
        candidate: &Candidate,
        number: u32,
        horizon: Horizon,
    ) -> Value {
        if let Some(home) = candidate.stop() {
            return Value::ending_with(home);
        }
        let key = (candidate.destination, horizon.plans);
        let known = self.results.entry(key).or_default();
        if let Some(&value) = known.get(number as usize) {
            return value;
        }
        let is_kept = known.len() == number as usize && number < MOST_KEPT;
        let sample = situation.sample(request.seed, number);
        let value = self.roll_out(&sample, request.goal, horizon, |origin| {
            let mut blind = situation.root_in(&sample, origin);
            blind.follow(&candidate.choices, origin);
            blind
        });
        if is_kept {
            self.results.entry(key).or_default().push(value);
        }
        value
    }

    /// From the state of `sample` that `start` gives.
    pub fn roll_out(
        &mut self,
        sample: &Position,
        goal: Goal,
        horizon: Horizon,
        start: impl FnOnce(&Origin) -> Blind,
    ) -> Value {
        let origin = Origin::new(sample, Switches::ALL);
        let mut blind = start(&origin);
        blind.unseen = blind.unseen.when(!blind.is_looking_free());
        self.policy.roll_out(blind, setting(&origin, sample.rules(), goal), horizon)
    }
}
