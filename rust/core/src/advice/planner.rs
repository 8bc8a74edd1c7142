//! Finds the ways to see a new card. Until one is seen nothing is left to chance, so a player can
//! search ahead without peeking.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::blind::{Blind, Choice};
use super::outlook::Outlook;
use crate::CardSet;
use crate::model::{Generator, Origin, State, Step, fullest_beyond, lateness};
use crate::wide::with_wide_instructions;

/// How many states to list the steps of.
#[derive(Clone, Copy)]
pub struct Breadth {
    /// If there is a plan from the start.
    pub enough: usize,
    pub most: usize,
}

/// Where the first plan is hard to find, its rivals are too. So each state that it took allows so
/// many more.
const STATES_FOR_RIVALS: usize = 4;

/// The steps that lead to a node, and then a choice that shows a new card or stops.
#[derive(Clone, Copy)]
pub struct Plan {
    node: usize,
    pub last: Choice,
}

struct Node {
    blind: Blind,
    /// The node before, and the step from it.
    source: Option<(usize, Step)>,
    /// The blockers that could have moved on the way here. They gain nothing by having waited.
    passed_over: CardSet,
}

pub struct Planner {
    generator: Generator,
    nodes: Vec<Node>,
    waiting: VecDeque<usize>,
    /// The latest node with each hash.
    slots: Vec<u32>,
    pub plans: Vec<Plan>,
    /// The plan that stops with the most cards home, and those cards.
    pub stop: (Plan, CardSet),
}

impl Planner {
    pub fn new() -> Planner {
        Planner {
            generator: Generator::new(),
            nodes: Vec::new(),
            waiting: VecDeque::new(),
            slots: Vec::new(),
            plans: Vec::new(),
            stop: stop_at(0, CardSet::EMPTY),
        }
    }

    /// Breadth first, since a talon card that is not needed yet is usually better kept.
    pub fn search(&mut self, root: &Blind, origin: &Origin, breadth: Breadth) {
        self.nodes.clear();
        self.waiting.clear();
        self.plans.clear();
        self.slots.clear();
        self.slots.resize(2 * breadth.most, 0);
        self.stop = stop_at(0, CardSet::EMPTY);
        self.add(Node { blind: *root, source: None, passed_over: CardSet::EMPTY });
        // With nothing left to see, any win will do, and depth first finds one soonest.
        let is_ending = root.state.blockers(origin).is_empty() && root.unseen.is_empty();
        with_wide_instructions(
            #[inline(always)]
            || {
                let outlook = Outlook::new(root, &Choice::Stop(CardSet::EMPTY), origin);
                let hopeful = outlook.movable & root.state.blockers(origin);
                let mut enough = breadth.enough;
                for done in 0..breadth.most {
                    let waiting = &mut self.waiting;
                    let next = if is_ending { waiting.pop_back() } else { waiting.pop_front() };
                    let Some(index) = next else { return };
                    self.list_choices(index, origin);
                    let wanted = root.unseen | (hopeful - self.nodes[index].passed_over);
                    if self.stop.1 == CardSet::DECK {
                        return self.plans.clear();
                    } else if self.plans.is_empty() {
                        enough = breadth.enough + STATES_FOR_RIVALS * self.nodes.len();
                        self.add_children(index, origin, is_ending);
                    } else if wanted.any() && self.nodes.len() < enough {
                        self.add_children(index, origin, is_ending);
                    } else if done + 1 >= enough {
                        return;
                    }
                }
            },
        );
    }

    /// Adds the plans that end at a node, and leaves its other steps in the generator.
    #[inline(always)]
    fn list_choices(&mut self, index: usize, origin: &Origin) {
        let node = &mut self.nodes[index];
        let forced = node.blind.settle(origin);
        let state = node.blind.at_hand(origin);
        self.generator.steps.clear();
        if state.is_won(origin) {
            self.stop = stop_at(index, CardSet::DECK);
        } else if let Some(step) = forced {
            self.generator.steps.push(step);
        } else {
            self.generator.add_steps(&state, origin);
            if let Some(home) = fullest_beyond(self.stop.1.len(), &state, &self.generator) {
                self.stop = stop_at(index, home);
            }
            if state.talon.reach() != node.blind.state.talon.reach() {
                self.plans.push(Plan { node: index, last: Choice::Look });
            }
        }
        let new_blockers = state.blockers(origin) - node.passed_over;
        for step in self.generator.steps.iter().filter(|step| new_blockers.contains(step.card)) {
            node.passed_over |= step.card.set().when(!spends_free_cards(step, &state));
            self.plans.push(Plan { node: index, last: Choice::Step(*step) });
        }
    }

    #[inline(always)]
    fn add_children(&mut self, index: usize, origin: &Origin, is_ending: bool) {
        let Node { blind, passed_over, .. } = self.nodes[index];
        if is_ending {
            let order = |step: &Step| Reverse(lateness(step, &blind.state, origin));
            self.generator.steps.sort_unstable_by_key(order);
        }
        for at in 0..self.generator.steps.len() {
            let (step, mut blind) = (self.generator.steps[at], blind);
            if !blind.state.blockers(origin).contains(step.card) {
                blind.state.take_step(&step, origin);
                self.add(Node { blind, source: Some((index, step)), passed_over });
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, node: Node) {
        let key = node.blind.key();
        let hash = (key.0 ^ key.1.bits().rotate_left(23)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let index = ((hash >> 32) * self.slots.len() as u64) >> 32;
        let slot = &mut self.slots[index as usize];
        if self.nodes.get(*slot as usize).is_none_or(|known| known.blind.key() != key) {
            *slot = self.nodes.len() as u32;
            self.waiting.push_back(self.nodes.len());
            self.nodes.push(node);
        }
    }

    /// A step towards states that the search had no time for, if it left any.
    pub fn unexplored(&self) -> Option<Plan> {
        self.waiting.front().map(|&node| stop_at(node, CardSet::EMPTY).0)
    }

    /// Where `plan` stands before its last choice.
    pub fn before_last(&self, plan: &Plan) -> &Blind {
        &self.nodes[plan.node].blind
    }

    /// All of `plan` but its forced steps.
    pub fn choices(&self, plan: &Plan) -> Vec<Choice> {
        let before = |&(node, _): &(usize, Step)| self.nodes[node].source;
        let sources = std::iter::successors(self.nodes[plan.node].source, before);
        let mut choices = vec![plan.last];
        choices.extend(sources.map(|(_, step)| Choice::Step(step)));
        choices.reverse();
        choices
    }
}

/// Free cards that a step plays do not come back, so another way to the same end may be better.
#[inline(always)]
fn spends_free_cards(step: &Step, state: &State) -> bool {
    (state.free_cards() - step.result.unmoved).any()
}

fn stop_at(node: usize, home: CardSet) -> (Plan, CardSet) {
    (Plan { node, last: Choice::Stop(home) }, home)
}
