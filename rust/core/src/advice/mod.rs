//! Advice from what a player can see. `docs/internals/advice.md` is the guide.
//!
//! Advice never circles. Moves that can be undone change neither the choices nor their values, and
//! every move towards a choice shortens the way to it at least as much as the way to any other.

mod assessment;
mod blind;
mod candidates;
mod effort;
mod features;
mod known;
mod network;
mod outlook;
mod planner;
mod policy;
mod race;
mod rollouts;
mod route;
mod situation;
pub mod training;
mod value;

use std::collections::HashSet;

pub use assessment::Assessment;
use candidates::Candidate;
use effort::Effort;
use policy::Horizon;
use rollouts::Rollouts;
use route::Route;
use situation::Situation;
pub use value::{Goal, Value};

use crate::{BrokenLine, Limits, Move, Solver, View};

/// The share of the best score that is given up to save one unit of a route's cost.
const PRICE: f32 = 0.0005;

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub goal: Goal,
    /// It chooses the arrangements of the unseen cards.
    pub seed: u64,
    /// The most arrangements to try.
    pub samples: u32,
}

pub struct Advice {
    /// One or more, up to the play that the advice is about.
    pub moves: Vec<Move>,
    pub value: Value,
    candidate: Option<Candidate>,
}

/// Holds the memory that one piece of advice after another reuses. None affects the next.
pub struct Adviser {
    rollouts: Rollouts,
    solver: Solver,
}

impl Default for Adviser {
    fn default() -> Adviser {
        Adviser { rollouts: Rollouts::new(), solver: Solver::new() }
    }
}

impl Adviser {
    /// The best comes first. There is none if the game is won, or playing on would gain nothing.
    pub fn advise(
        &mut self,
        view: &View,
        request: Request,
        limits: &Limits,
    ) -> Result<Vec<Advice>, BrokenLine> {
        let situation = Situation::of(view);
        self.advise_in(&situation, request, limits)
    }

    fn advise_in(
        &mut self,
        situation: &Situation,
        request: Request,
        limits: &Limits,
    ) -> Result<Vec<Advice>, BrokenLine> {
        let mut advice = if situation.has_secrets() {
            self.advise_by_rollouts(situation, request, limits)
        } else {
            known::advise(&mut self.solver, situation, request.goal, limits)
        }
        .ok_or_else(|| situation.broken())?;
        // With no moves, a plan is to stop. Nothing worse than that is worth a mention.
        advice.truncate(advice.iter().take_while(|one| !one.moves.is_empty()).count());
        let mut listed = HashSet::new();
        advice.retain(|one| listed.insert(one.moves.clone()));
        Ok(advice)
    }

    fn advise_by_rollouts(
        &mut self,
        situation: &Situation,
        request: Request,
        limits: &Limits,
    ) -> Option<Vec<Advice>> {
        let candidates = self.rollouts.begin(situation, request);
        let (effort, round) = (Effort::of(situation), situation.unseen.len());
        let mut result = |candidate: &_, number, horizon| {
            self.rollouts.result(situation, request, candidate, number, horizon)
        };
        let glance = |candidate: &_, number| result(candidate, number, Horizon::NEXT_PLAN);
        let runners = race::shortlist(candidates, glance, round, request, limits);
        let rollout = |candidate: &_, number| result(candidate, number, effort.horizon);
        let finishers = race::run(&runners, rollout, round, effort, request, limits);
        let price = finishers.first().map_or(0.0, |(_, best)| PRICE * best.score(request.goal));
        let mut ranked = Vec::new();
        for (candidate, value) in finishers {
            // Stopping costs no move, but it is chosen only for its value.
            if candidate.stop().is_some() && !ranked.is_empty() {
                continue;
            }
            let Route { moves, cost } = route::cheapest(situation, &candidate.choices)?;
            let worth = value.score(request.goal) - price * cost as f32;
            let is_guess = !situation.is_near_the_end() && candidate.stop().is_none();
            let raised = value.with_better_odds(effort.edge, situation.example.home());
            let value = if is_guess { raised } else { value };
            ranked.push((worth, Advice { moves, value, candidate: Some(candidate.clone()) }));
        }
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        Some(ranked.into_iter().map(|(_, advice)| advice).collect())
    }
}
