//! Advice once every card's place is known: each step is searched, and none is left out.

use super::blind::Choice;
use super::situation::Situation;
use super::{Advice, Goal, Value, route};
use crate::model::{Generator, Line, State, fullest_beyond, lateness};
use crate::most_home::best_line;
use crate::{CardSet, Limits, Rules, Solver, Verdict};

/// For each step.
const STATES_TO_BE_SURE: u64 = 10_000;

/// The best comes first. `None` only if the rules refuse a step that they must allow.
pub fn advise(
    solver: &mut Solver,
    situation: &Situation,
    goal: Goal,
    limits: &Limits,
) -> Option<Vec<Advice>> {
    let realised = |situation: &Situation, (choice, value): (Choice, Value)| {
        Some(Advice { moves: route::cheapest(situation, &[choice])?.moves, value, candidate: None })
    };
    let ranking = rank(solver, situation, goal, limits);
    let (example, mut advice) = (situation.example, Vec::new());
    // A game that can be won without taking a card back is won so.
    if example.rules().foundation_return && ranking.first().is_some_and(is_win) {
        let rules = Rules { foundation_return: false, ..example.rules() };
        let strict = Situation::new(example.with_rules(rules), situation.unseen);
        if let Some(best) = rank(solver, &strict, Goal::Win, limits).into_iter().find(is_win) {
            advice.push(realised(&strict, best)?);
        }
    }
    for ranked in ranking {
        advice.push(realised(situation, ranked)?);
    }
    Some(advice)
}

fn is_win((_, value): &(Choice, Value)) -> bool {
    value.win_chance == 1.0
}

/// The choices with their values, the best first. There are none if nothing can be gained.
fn rank(
    solver: &mut Solver,
    situation: &Situation,
    goal: Goal,
    limits: &Limits,
) -> Vec<(Choice, Value)> {
    let (origin, state) = (&situation.origin, situation.root.state);
    let limits = Limits { max_states: Some(STATES_TO_BE_SURE), ..*limits };
    if state.is_won(origin) {
        return vec![(Choice::Stop(CardSet::DECK), Value::ending_with(CardSet::DECK))];
    }
    let mut generator = Generator::new();
    generator.add_steps(&state, origin);
    let stop = fullest_beyond(0, &state, &generator).unwrap_or_default();
    let mut steps = state.forced_step(origin).map_or(generator.steps, |step| vec![step]);
    steps.sort_by_key(|step| lateness(step, &state, origin));
    let mut value = |next: State| {
        let win_chance = match solver.decide(origin, &next, &limits) {
            Verdict::Winnable => return (Value::ending_with(CardSet::DECK), 0),
            Verdict::Unknown => 0.5,
            Verdict::Unwinnable => 0.0,
        };
        let mut best = Line::default();
        if goal == Goal::Cards {
            best = best_line(solver, origin, &next, CardSet::EMPTY, &limits).line;
        }
        (Value { win_chance, cards: best.home.len() as f32 }, best.steps.len())
    };
    let mut ranking = vec![];
    for step in &steps {
        let mut next = state;
        next.take_step(step, origin);
        ranking.push((Choice::Step(*step), value(next)));
    }
    // Among equals, the shortest line has the fewest idle steps.
    ranking
        .sort_by(|(_, a), (_, b)| b.0.score(goal).total_cmp(&a.0.score(goal)).then(a.1.cmp(&b.1)));
    let stopping = Value::ending_with(stop);
    match ranking.first() {
        Some((_, (best, _))) if best.score(goal) > stopping.score(goal) => {
            ranking.into_iter().map(|(choice, (value, _))| (choice, value)).collect()
        }
        _ if goal == Goal::Cards => vec![(Choice::Stop(stop), stopping)],
        _ => Vec::new(),
    }
}
