//! Compares candidates on the same samples, and drops each as soon as it is clearly no better.

use super::candidates::Candidate;
use super::effort::Effort;
use super::{Request, Value};
use crate::Limits;

/// A lead in score that is not worth more samples.
const NEGLIGIBLE: f64 = 0.001;
/// A runner stays while this many standard errors would put it ahead.
const STANDARD_ERRORS: f64 = 2.0;
const MOST_RUNNERS: usize = 8;
/// One round seldom errs by more than this about which of two plans scores better.
const MARGIN: f32 = 0.03;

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
    /// Every runner's mean at that time. It is empty while this one runs.
    means_when_dropped: Vec<Value>,
    /// From each runner.
    differences: Vec<Differences>,
}

fn running(runners: &[Runner]) -> Vec<usize> {
    (0..runners.len()).filter(|&index| runners[index].means_when_dropped.is_empty()).collect()
}

/// Whether the runners that are left disagree on what to do now.
fn is_open(runners: &[Runner]) -> bool {
    let first = |index: usize| runners[index].candidate.first;
    running(runners).windows(2).any(|pair| first(pair[0]) != first(pair[1]))
}

fn leader(runners: &[Runner], request: Request) -> Option<usize> {
    let score = |index: usize| runners[index].mean.score(request.goal);
    running(runners).into_iter().rev().max_by(|&a, &b| score(a).total_cmp(&score(b)))
}

fn drop_stragglers(runners: &mut [Runner], request: Request) {
    let Some(leader) = leader(runners, request) else { return };
    let means: Vec<Value> = runners.iter().map(|runner| runner.mean).collect();
    for index in running(runners).into_iter().filter(|&index| index != leader) {
        let lead = means[index].score(request.goal) - means[leader].score(request.goal);
        let hope = STANDARD_ERRORS * runners[index].differences[leader].standard_error();
        if f64::from(lead) + hope <= NEGLIGIBLE {
            runners[index].means_when_dropped = means.clone();
        }
    }
}

/// The few candidates that are worth a race, judged by their `result`s in one `round` of samples.
/// With too few samples or too little time for that, they are the network's favourites.
pub fn shortlist(
    mut candidates: Vec<Candidate>,
    mut result: impl FnMut(&Candidate, u32) -> Value,
    round: u32,
    request: Request,
    limits: &Limits,
) -> Vec<Candidate> {
    let mean = |candidate: &Candidate| {
        candidate.prior.filter(|_| request.samples >= round && !limits.is_time_up())?;
        let scores = (0..round).map(|number| result(candidate, number).score(request.goal));
        Some(scores.sum::<f32>() / round as f32)
    };
    if candidates.iter().any(|other| other.first != candidates[0].first)
        && let Some(means) = candidates.iter().map(mean).collect::<Option<Vec<f32>>>()
    {
        let mut judged: Vec<_> = means.into_iter().zip(candidates).collect();
        judged.sort_by(|a, b| b.0.total_cmp(&a.0));
        let least = judged[0].0 - MARGIN;
        candidates = judged.into_iter().filter(|one| one.0 >= least).map(|one| one.1).collect();
    }
    candidates.truncate(MOST_RUNNERS);
    candidates
}

/// The candidates with their values, the leader first. Cuts come after whole `round`s of samples.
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
        means_when_dropped: Vec::new(),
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
            drop_stragglers(&mut runners, request);
            if !is_open(&runners) || rollouts_left == 0 {
                break;
            }
        }
        if limits.is_time_up() {
            break;
        }
    }
    let leader = leader(&runners, request);
    let finish = |index: usize| {
        let (runner, leader) = (&runners[index], leader.unwrap_or(index));
        // One that was dropped early had other luck than the leader has had since.
        let leader_then = runner.means_when_dropped.get(leader).unwrap_or(&runners[leader].mean);
        let value = runners[leader].mean.shifted(runner.mean, *leader_then);
        (runner.candidate, value.at_most(runners[leader].mean, request.goal))
    };
    leader
        .into_iter()
        .chain((0..runners.len()).filter(|&i| Some(i) != leader))
        .map(finish)
        .collect()
}
