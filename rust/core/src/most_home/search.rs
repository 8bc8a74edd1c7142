//! Depth-first branch and bound over steps.
//!
//! The model's pruning rules keep the most cards home as well as the wins: each turns a line into
//! another that has, at some moment, all that the first had home.

use super::bound::can_exceed;
use super::exhausted::Exhausted;
use super::fullest_beyond;
use crate::limits::Meter;
use crate::model::{Generator, Origin, State, Step};
use crate::{CardSet, Limits};

/// Steps, other than the forced ones, and the foundations that they allow.
#[derive(Clone)]
pub struct Line {
    pub steps: Vec<Step>,
    pub home: CardSet,
}

pub struct BranchAndBound<'a> {
    origin: &'a Origin,
    generator: Generator,
    exhausted: Exhausted<'a>,
    path: Vec<Step>,
    pub best: Line,
    pub meter: Meter<'a>,
}

impl<'a> BranchAndBound<'a> {
    /// It looks for more than `home`.
    pub fn new(origin: &'a Origin, home: CardSet, limits: &'a Limits<'a>) -> BranchAndBound<'a> {
        BranchAndBound {
            origin,
            generator: Generator::new(),
            exhausted: Exhausted::new(limits),
            path: Vec::new(),
            best: Line { steps: Vec::new(), home },
            meter: Meter::new(limits),
        }
    }

    /// Searches until the meter reaches `stop_at`, and says whether `best` is proven.
    pub fn run(&mut self, root: &State, stop_at: u64) -> bool {
        self.meter.stop_at = stop_at;
        self.generator.steps.clear();
        self.path.clear();
        self.visit(*root, true).is_some() || self.best.home == CardSet::DECK
    }

    /// `None` if the search must end. Otherwise the moved cards to blame: no line from here would
    /// beat `best` even if no other moved card needed a place. Moving an anchor leaves the bound
    /// as it was.
    fn visit(&mut self, mut state: State, is_bound_new: bool) -> Option<CardSet> {
        let origin = self.origin;
        state.take_forced_steps(origin);
        if let Some(blame) = self.exhausted.find(&state) {
            return Some(blame);
        }
        if state.is_won(origin) {
            self.best = Line { steps: self.path.clone(), home: CardSet::DECK };
            return None;
        }
        if is_bound_new && !can_exceed(self.best.home.len(), &state, origin) {
            return Some(CardSet::EMPTY);
        }
        self.meter.count_state().ok()?;
        let listed = self.generator.steps.len();
        let blame = self.try_steps(&state)? - state.piles.unmoved;
        self.generator.steps.truncate(listed);
        self.exhausted.add(&state, blame);
        Some(blame)
    }

    fn try_steps(&mut self, state: &State) -> Option<CardSet> {
        let (origin, first) = (self.origin, self.generator.steps.len());
        let mut blame = self.generator.add_steps(state, origin);
        if let Some(home) = fullest_beyond(self.best.home.len(), state, &self.generator) {
            self.best = Line { steps: self.path.clone(), home };
        }
        let steps = &mut self.generator.steps[first..];
        steps.sort_unstable_by_key(|step| lateness(step, state, origin));
        for index in first..self.generator.steps.len() {
            let (step, mut next) = (self.generator.steps[index], *state);
            next.take_step(&step, origin);
            self.path.push(step);
            let next_blame = self.visit(next, !state.anchors.contains(step.card))?;
            self.path.pop();
            if self.is_blameless(state, &step, next_blame) {
                return Some(next_blame);
            }
            blame |= next_blame;
        }
        Some(blame)
    }

    /// The only harm in moving an anchor is that it, and what is fetched for it, then need places.
    /// If none is to blame, the next state could copy any line from `state`, with as many home.
    fn is_blameless(&self, state: &State, step: &Step, blame: CardSet) -> bool {
        let taken = state.piles.unmoved - step.result.unmoved;
        let displaced = step.displaced(state.piles, self.origin) | (step.start - step.result.home);
        let is_allowed = self.origin.switches.blameless_anchor && self.origin.foundation_return;
        is_allowed && taken.meets(state.anchors) && !displaced.meets(blame)
    }
}

/// Anchors come first, and then the talon's cards as the draws offer them.
pub fn lateness(step: &Step, state: &State, origin: &Origin) -> impl Ord + use<> {
    let needs_redeal = (state.talon.cards() - state.talon.ahead()).contains(step.card);
    (needs_redeal, origin.order.slot(step.card), !step.goes_home(), step.card, step.result.key())
}
