//! What a move gives up, beside the advice.

use super::blind::Blind;
use super::effort::Effort;
use super::race::Differences;
use super::situation::Situation;
use super::{Advice, Adviser, Request, Value};
use crate::model::State;
use crate::{BrokenLine, Limits, Move, View};

const MOST_SAMPLES: u32 = 128;
/// The samples that picked the advice would flatter it.
const FIRST_FRESH_ROUND: u32 = 1 << 24;

pub struct Assessment {
    pub advice: Vec<Advice>,
    /// Of the move, before any card that it shows is seen.
    pub value: Value,
    /// The advice's score less the move's, on the same samples.
    pub shortfall: f64,
    /// The standard error of `shortfall`.
    pub noise: f64,
}

impl Adviser {
    /// `mv` must be legal.
    pub fn assess(
        &mut self,
        view: &View,
        mv: Move,
        request: Request,
        limits: &Limits,
    ) -> Result<Assessment, BrokenLine> {
        let situation = Situation::of(view);
        let (unseen, played) =
            (situation.unseen, situation.example.play(mv).map_err(|_| situation.broken())?);
        let advice = self.advise_in(&situation, request, limits)?;
        let value_of = |advice: &[Advice], situation: &Situation| {
            advice.first().map_or(Value::ending_with(situation.example.home()), |best| best.value)
        };
        let (best, score) =
            (value_of(&advice, &situation), |value: Value| value.score(request.goal));
        let mut found = Assessment { advice, value: best, shortfall: 0.0, noise: 0.0 };
        if found.advice.first().is_some_and(|best| best.moves[0] == mv) {
            return Ok(found);
        }
        let after = Situation::new(played, unseen);
        if !situation.has_secrets() {
            found.value = value_of(&self.advise_in(&after, request, limits)?, &after);
            found.shortfall = f64::from(score(best) - score(found.value));
            return Ok(found);
        }
        let plan = found.advice.first().and_then(|best| best.candidate.clone());
        let face_up = played.columns().iter().flat_map(|column| column.face_up());
        let shows_a_card = face_up.chain(played.waste().last()).any(|&card| unseen.contains(card));
        if !shows_a_card {
            let left = self.rollouts.begin(&after, request);
            if left.iter().any(|other| {
                plan.as_ref().is_some_and(|plan| plan.destination == other.destination)
            }) {
                return Ok(found);
            }
            self.rollouts.begin(&situation, request);
        }

        let (mut differences, mut means) = (Differences::default(), [Value::default(); 2]);
        let horizon = Effort::of(&situation).horizon;
        let rounds = (MOST_SAMPLES / unseen.len()).max(1);
        for done in 1..=request.samples.min(rounds * unseen.len()) {
            let number = FIRST_FRESH_ROUND * unseen.len() + done - 1;
            let advised = plan.as_ref().map_or(best, |plan| {
                self.rollouts.result(&situation, request, plan, number, horizon)
            });
            let sample =
                situation.sample(request.seed, number).play(mv).map_err(|_| situation.broken())?;
            let own = self.rollouts.roll_out(&sample, request.goal, horizon, |origin| Blind {
                state: State::new(&sample, origin),
                unseen: unseen & sample.stock(),
            });
            differences.add(score(advised) - score(own));
            let share = 1.0 / done as f32;
            means = [means[0].toward(advised, share), means[1].toward(own, share)];
            if limits.is_time_up() {
                break;
            }
        }
        found.value = best.shifted(means[1], means[0]);
        Ok(Assessment {
            shortfall: differences.mean(),
            noise: differences.standard_error(),
            ..found
        })
    }
}
