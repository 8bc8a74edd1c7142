//! Compares candidates on the same samples, and drops each as soon as it is clearly no better.

use super::candidates::Candidate;
use super::effort::Effort;
use super::{Request, Value};
use crate::Limits;

/// A lead in score that is not worth more samples.
const NEGLIGIBLE: f64 = 0.001;

/// The differences between two players' scores on the same samples.
#[derive(Clone, Copy, Default)]
pub struct Differences {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Differences {
    pub fn add(&mut self, difference: f32) {
        self.count += 1.0;
        self.sum += f64::from(difference);
        self.squares += f64::from(difference * difference);
    }

    pub fn mean(&self) -> f64 {
        self.sum / self.count
    }

    /// One sample says nothing of the spread, so its error is the whole range.
    pub fn standard_error(&self) -> f64 {
        let variance = (self.squares - self.sum * self.mean()).max(0.0) / (self.count - 1.0);
        if self.count > 1.0 { (variance / self.count).sqrt() } else { 1.0 }
    }
}

struct Runner<'a> {
    candidate: &'a Candidate,
    mean: Value,
    weight: f32,
    is_running: bool,
    /// From each runner.
    differences: Vec<Differences>,
}

fn running(runners: &[Runner]) -> Vec<usize> {
    (0..runners.len()).filter(|&index| runners[index].is_running).collect()
}

/// Whether the runners that are left disagree on what to do now.
fn is_open(runners: &[Runner]) -> bool {
    let first = |index: usize| runners[index].candidate.first;
    running(runners).windows(2).any(|pair| first(pair[0]) != first(pair[1]))
}

fn drop_stragglers(runners: &mut [Runner], effort: Effort, request: Request) {
    let scores: Vec<f32> = runners.iter().map(|runner| runner.mean.score(request.goal)).collect();
    let best = running(runners).into_iter().rev().max_by(|&a, &b| scores[a].total_cmp(&scores[b]));
    let Some(leader) = best else { return };
    for (index, runner) in runners.iter_mut().enumerate().filter(|&(index, _)| index != leader) {
        let hope = effort.standard_errors * runner.differences[leader].standard_error();
        runner.is_running &= f64::from(scores[index] - scores[leader]) + hope > NEGLIGIBLE;
    }
}

/// The candidates with their values, the best first. Cuts come after whole `round`s of samples.
pub fn run<'a>(
    candidates: &'a [Candidate],
    mut result: impl FnMut(&Candidate, u32) -> Value,
    round: u32,
    effort: Effort,
    request: Request,
    limits: &Limits,
) -> Vec<(&'a Candidate, Value)> {
    let enter = |candidate: &'a Candidate| Runner {
        candidate,
        mean: candidate.prior.unwrap_or_default(),
        // The network's own value counts as one sample.
        weight: f32::from(candidate.prior.is_some()),
        is_running: true,
        differences: vec![Differences::default(); candidates.len()],
    };
    let mut runners: Vec<Runner> = candidates.iter().map(enter).collect();
    let mut rollouts_left = effort.rollouts_per_sample * u64::from(request.samples);
    let is_needed = is_open(&runners) || runners.iter().any(|runner| runner.weight == 0.0);
    for done in (1..=request.samples).take_while(|_| is_needed) {
        let results: Vec<(usize, Value)> = (running(&runners).into_iter())
            .map(|index| (index, result(&candidates[index], done - 1)))
            .collect();
        for &(index, value) in &results {
            let runner = &mut runners[index];
            runner.weight += 1.0;
            runner.mean = runner.mean.toward(value, 1.0 / runner.weight);
            for &(other, theirs) in &results {
                runner.differences[other]
                    .add(value.score(request.goal) - theirs.score(request.goal));
            }
        }
        rollouts_left = rollouts_left.saturating_sub(results.len() as u64);
        if done >= effort.fewest_samples && done % round == 0 {
            drop_stragglers(&mut runners, effort, request);
            if !is_open(&runners) || rollouts_left == 0 {
                break;
            }
        }
        if limits.is_time_up() {
            break;
        }
    }
    // Those that lasted longest come first, and among them those with the best scores.
    runners.sort_by(|a, b| {
        let rank =
            |runner: &Runner| (runner.is_running, runner.weight, runner.mean.score(request.goal));
        rank(b).partial_cmp(&rank(a)).unwrap_or(std::cmp::Ordering::Equal)
    });
    runners.iter().map(|runner| (runner.candidate, runner.mean)).collect()
}
