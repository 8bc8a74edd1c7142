//! The depth-first search: which game to search, in which order, and when to try an easier one.

use std::ops::ControlFlow::{self, Break, Continue};

use klondike_checker::pattern::UNLIMITED;

use super::Proof;
use super::exits::{Expansion, Step};
use super::patterns::{Hint, PatternId, Patterns};
use super::start::{FORGETFUL, FREE_TALON, Level, Node, REAL, Start};
use super::support::Moment;
use crate::limits::Meter;
use crate::{CardSet, Draw, Limits, Position, Random};

/// The nodes that a search must have cost before each relaxation is tried.
const WORTH_TRYING_AFTER: &[u64] = &[40, 40, 56, 80, 110, 150, 210, 300, 420];
/// With few redeals most losses come from the stock, which the relaxations forgive.
const WITH_FEW_REDEALS: &[u64] = &[160, 160, 224, 320];
/// Enough for a relaxation to be won without much going back.
const LEAST_BUDGET: u64 = 100;
/// A restart takes this many nodes, and a quarter of all those before it.
const SHORTEST_RESTART: u64 = 20_000;

/// How the search of a node ends.
#[derive(Clone, Copy)]
pub enum End {
    /// The pattern holds the node. The games before `won_below` can be won from it.
    Lost {
        pattern: PatternId,
        won_below: Level,
    },
    Won,
    Stopped,
}

pub struct Prover<'a> {
    pub start: Start,
    pub patterns: Patterns,
    /// The hints of the nodes that are being expanded, the deepest node's last.
    pub hints: Vec<Hint>,
    /// Whether cards may come back from the foundations in the game that is being searched.
    pub returns: bool,
    /// It counts nodes as states.
    meter: Meter<'a>,
    /// Bit l is set once the relaxation of level l has proved something.
    useful_levels: u16,
    /// Shuffles the steps after a restart.
    noise: Option<Random>,
}

impl<'a> Prover<'a> {
    pub fn new(position: &Position, limits: &Limits<'a>) -> Prover<'a> {
        Prover {
            start: Start::new(position),
            patterns: Patterns::default(),
            hints: Vec::new(),
            returns: true,
            meter: Meter::new(limits),
            useful_levels: 0,
            noise: None,
        }
    }

    pub fn prove(mut self, position: &Position) -> Proof {
        let (rules, root) = (position.rules(), Node::root(position, &self.start));
        // In draw 1 with unlimited redeals, every talon card is always in reach.
        let level =
            if rules.draw == Draw::ONE && root.time.is_unlimited() { FREE_TALON } else { REAL };

        // A loss with returns is one without them, and is far quicker to prove.
        let mut node = root;
        node.cards.not_home = Moment::kept_from_home(&root, root.cards.moved - position.home());
        let mut end = self.decide(&node, level);
        if !rules.foundation_return {
            (self.returns, node) = (false, root);
            node.cards.home = position.home();
            if matches!(end, End::Won) {
                end = self.decide(&node, level);
            }
            // Without returns a free card is worth more than one that has to be played in time.
            if matches!(end, End::Won) && level != REAL {
                end = self.decide(&node, REAL);
            }
        }
        match end {
            End::Lost { pattern, .. } => self
                .patterns
                .write(pattern, position, &self.meter.limits)
                .map_or(Proof::Unknown, Proof::Lost),
            End::Won => Proof::Won,
            End::Stopped => Proof::Unknown,
        }
    }

    /// Restarts in a new order again and again, and keeps the patterns. Between restarts it tries
    /// the relaxations at the root.
    fn decide(&mut self, root: &Node, level: Level) -> End {
        let root = &root.relaxed(level, &self.start);
        let mut won_below = FORGETFUL;
        self.noise = None;
        loop {
            let share = SHORTEST_RESTART + self.meter.states / 4;
            let end = self.try_for(share, root, level);
            if !matches!(end, End::Stopped) || self.is_full() || self.meter.count_state().is_err() {
                return end;
            }
            if let Break(end) = self.relax(root, level, &mut won_below, share / 2) {
                return end;
            }
            self.noise = Some(Random::new(self.meter.states));
        }
    }

    pub fn visit(&mut self, node: &Node, level: Level) -> End {
        let mut node = *node;
        if node.drawn.count_ones() <= node.time.redeals {
            // No card needs more than one redeal.
            node.time.redeals = UNLIMITED;
        }
        if let Some(pattern) = self.look_up(&node, level) {
            return End::Lost { pattern, won_below: FORGETFUL };
        }
        if (node.cards.unmoved - self.start.bottoms).is_empty() {
            return End::Won;
        }
        if self.is_full() || self.meter.count_state().is_err() {
            return End::Stopped;
        }
        let first_hint = self.hints.len();
        let (Break(end) | Continue(end)) = self.expand(&node, level);
        self.hints.truncate(first_hint);
        if let End::Lost { pattern, .. } = end {
            self.patterns.file_under(node.cards.unmoved, pattern);
        }
        end
    }

    /// Like [`Self::visit`], but stops after `nodes` more.
    fn try_for(&mut self, nodes: u64, node: &Node, level: Level) -> End {
        let outer_stop = self.meter.stop_at;
        self.meter.stop_at = outer_stop.min(self.meter.states + nodes);
        let end = self.visit(node, level);
        self.meter.stop_at = outer_stop;
        end
    }

    fn is_full(&self) -> bool {
        self.patterns.is_full(self.meter.limits.max_memory)
    }

    /// Looks among the losses of this game, and then those of the easier ones.
    fn look_up(&self, node: &Node, level: Level) -> Option<PatternId> {
        let mut unmoved = node.cards.unmoved;
        let mut easier = self.useful_levels & ((1 << level) - 1);
        loop {
            if let Some(pattern) = self.patterns.find(unmoved, node) {
                return Some(pattern);
            }
            let looked_under = unmoved;
            while unmoved == looked_under {
                let level = easier.checked_ilog2()?;
                easier ^= 1 << level;
                unmoved -= self.start.free(level as Level);
            }
        }
    }

    fn expand(&mut self, node: &Node, level: Level) -> ControlFlow<End, End> {
        let mut expansion = Expansion::new(self, node, level);
        let mut steps = expansion.steps(&self.start);
        self.rank(&mut steps, node);
        let (mut began, mut due_after) = (self.meter.states, thresholds(node)[0]);
        // Most nodes jump back after one step, so sorting them all would be a waste.
        while let Some(best) = (0..steps.len()).max_by_key(|&index| steps[index].priority) {
            let cost = self.meter.states - began;
            if cost >= due_after {
                self.relax(node, level, &mut expansion.won_below, cost)?;
                // That proved nothing. Do not count it, and wait until the cost has doubled.
                (began, due_after) = (self.meter.states - cost, 2 * cost);
            }
            expansion.cover_step(self, steps.swap_remove(best))?;
        }
        expansion.cover_trips_home(self)?;
        Continue(expansion.finish(self))
    }

    /// Tries the easier games that are not known to be won, as far as a search of this `cost` makes
    /// it worth while. Breaks if one is lost.
    fn relax(
        &mut self,
        node: &Node,
        level: Level,
        won_below: &mut Level,
        cost: u64,
    ) -> ControlFlow<End> {
        let is_worth_it = |easier: Level| {
            thresholds(node).get(usize::from(easier)).is_some_and(|&least| cost >= least)
        };
        while *won_below < level && is_worth_it(*won_below) {
            let easier = *won_below;
            let freed = |level| node.cards.unmoved & self.start.free(level);
            if easier != FORGETFUL && freed(easier).is_empty() {
                break;
            }
            if easier <= FREE_TALON || freed(easier) != freed(easier - 1) {
                match self.try_for(LEAST_BUDGET + cost, &node.relaxed(easier, &self.start), easier)
                {
                    End::Lost { pattern, .. } => {
                        self.useful_levels |= 1 << easier;
                        return Break(End::Lost { pattern, won_below: easier });
                    }
                    End::Stopped => break,
                    End::Won => {}
                }
            }
            *won_below += 1;
        }
        Continue(())
    }

    /// Harmless steps come first, since a loss after one of them is a loss before it: safe cards,
    /// then cards that uncover others, then the talon, and last the cards that empty a column.
    fn rank(&mut self, steps: &mut [Step], node: &Node) {
        let safe = (CardSet::DECK - node.cards.unmoved).unbroken_from_ace().safe();
        for step in steps {
            let is_safe = step.goes_home && safe.contains(step.card);
            let slot = i32::from(step.time.cursor);
            let (priority, spread) = if !node.anchors.contains(step.card) {
                let is_last = node.drawn >> slot == 1;
                match node.time.is_unlimited() {
                    true if is_last && is_safe => (1100, 0),
                    true if is_last => (200, 130),
                    true => (100 - slot + 50 * i32::from(is_safe), 130),
                    false => {
                        (100 - slot - 50 * i32::from(step.time.redeals < node.time.redeals), 0)
                    }
                }
            } else if is_safe {
                (1000, 0)
            } else if self.start.bottoms.contains(step.card) && !step.goes_home {
                (-200, 0)
            } else {
                (500 + i32::from(self.start.depth(step.card)) + 20 * i32::from(step.goes_home), 12)
            };
            let noise =
                self.noise.as_mut().map_or(0, |noise| ((noise.next_u64() >> 48) * spread) >> 16);
            step.priority = priority + noise as i32;
        }
    }
}

fn thresholds(node: &Node) -> &'static [u64] {
    if node.time.is_unlimited() { WORTH_TRYING_AFTER } else { WITH_FEW_REDEALS }
}
