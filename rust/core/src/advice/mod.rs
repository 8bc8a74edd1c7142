//! Advice from what a player can see. `docs/advice.md` is the guide.
//!
//! Advice never circles. Moves that can be undone change neither the choices nor their values, and
//! every move towards a choice leaves a shorter way to the same choice.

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
mod situation;
pub mod training;
mod value;
mod wide;

pub use assessment::Assessment;
use blind::Choice;
use candidates::Candidate;
use effort::Effort;
use network::Variant;
use rollouts::Rollouts;
use situation::Situation;
pub use value::{Goal, Value};

use crate::{BrokenLine, Limits, Move, Solver, View};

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
        let ranking: Vec<(Choice, Value, Option<Candidate>)> = if situation.has_secrets() {
            let candidates = self.rollouts.begin(situation, request);
            let result =
                |candidate: &_, number| self.rollouts.result(situation, request, candidate, number);
            let effort = Effort::of(Variant::of(situation.example.rules()));
            let round = situation.unseen.len();
            let ranking = race::run(&candidates, result, round, effort, request, limits);
            let stated = |(candidate, value): (&Candidate, Value)| {
                let is_guess = !situation.is_near_the_end() && candidate.stop().is_none();
                let raised = value.with_better_odds(effort.edge, situation.example.home());
                (candidate.first, if is_guess { raised } else { value }, Some(candidate.clone()))
            };
            ranking.into_iter().map(stated).collect()
        } else {
            let ranking = known::rank(&mut self.solver, situation, request.goal, limits);
            ranking.into_iter().map(|(choice, value)| (choice, value, None)).collect()
        };
        let mut advice: Vec<Advice> = Vec::new();
        for (choice, value, candidate) in ranking {
            let moves = situation.moves(&choice).ok_or_else(|| situation.broken())?;
            if moves.is_empty() {
                break;
            } else if advice.iter().all(|better| better.moves != moves) {
                advice.push(Advice { moves, value, candidate });
            }
        }
        Ok(advice)
    }
}
