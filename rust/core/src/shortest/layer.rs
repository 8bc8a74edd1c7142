//! The states with one number of unmoved cards, each with the cheapest way to it found so far.

use super::arena::Arena;
use super::beam::Cutoff;
use super::state::PairedState;
use super::steps::Turn;
use crate::Draw;
use crate::limits::{Meter, Stop};

pub const NONE: u32 = u32::MAX;
/// The score of a node that a better one has replaced.
const REPLACED: u16 = u16::MAX;
const HASH_BITS: u32 = 23;
/// Turns within a layer may bring the states expanded to this many times the width.
const SPREAD: usize = 3;

/// How a state was reached: by `step`, from the state whose own link is at `parent` in the trail.
#[derive(Clone, Copy)]
pub struct Link {
    pub parent: u32,
    pub step: Turn,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub state: PairedState,
    /// `None` at the start.
    pub link: Option<Link>,
    pub moves: u16,
    score: u16,
    /// The next node in the same bucket.
    next: u32,
}

impl Node {
    pub fn new(state: PairedState, link: Option<Link>, moves: u16, score: u16) -> Node {
        Node { state, link, moves, score, next: NONE }
    }

    /// Whether this node wins no later than `other`, which has the same cards in the same sets.
    #[inline]
    fn dominates(&self, other: &Node, draw: Draw) -> bool {
        let Some(lead) = other.moves.checked_sub(self.moves) else { return false };
        self.state.handicap(&other.state, draw).is_some_and(|handicap| handicap <= lead)
    }
}

/// A hash table that is also a queue. The hash only picks a bucket: states are compared whole.
#[derive(Default)]
pub struct Layer {
    nodes: Arena<Node>,
    buckets: Vec<u32>,
    cutoff: Cutoff,
    /// How many nodes `pop` has passed.
    popped: usize,
    /// How many nodes came from earlier layers, and how many of those at the cutoff may be popped.
    entered: usize,
    ties: usize,
    /// How many more nodes may be popped.
    room: usize,
    /// Whether a node has been dropped for the sake of the width.
    pub is_narrowed: bool,
}

impl Layer {
    /// Empties the layer, for about `expected` nodes, of which it is to keep the best `width`.
    pub fn reset(&mut self, expected: usize, width: usize, meter: &mut Meter) -> Result<(), Stop> {
        let buckets = expected.clamp(256, 1 << HASH_BITS).next_power_of_two();
        self.nodes.clear();
        self.buckets.clear();
        if buckets > self.buckets.capacity() {
            // The old block stays counted, as an allocator may keep it.
            meter.take_memory(buckets * size_of::<u32>())?;
            self.buckets = Vec::new();
            self.buckets.try_reserve_exact(buckets).map_err(|_| Stop::OutOfMemory)?;
        }
        self.buckets.resize(buckets, NONE);
        self.cutoff.reset(width);
        (self.popped, self.room, self.is_narrowed) = (0, width.saturating_mul(SPREAD), false);
        Ok(())
    }

    pub fn nodes(&self) -> &Arena<Node> {
        &self.nodes
    }

    /// The next node to expand. Nodes may still be added, by steps within the layer.
    #[inline]
    pub fn pop(&mut self) -> Option<Node> {
        if self.popped == 0 {
            (self.entered, self.ties) = (self.nodes.len(), self.cutoff.freeze());
        }
        while self.popped < self.nodes.len() {
            let node = &self.nodes[self.popped as u32];
            let is_tie = node.score == self.cutoff.score() && self.popped < self.entered;
            self.popped += 1;
            if node.score == REPLACED {
                continue;
            }
            if !self.admits(node.score) || self.room == 0 || is_tie && self.ties == 0 {
                self.is_narrowed = true;
                continue;
            }
            self.ties -= usize::from(is_tie);
            self.room -= 1;
            return Some(*node);
        }
        None
    }

    /// Whether the width leaves room for a node with this score.
    #[inline]
    pub fn admits(&self, score: u16) -> bool {
        score <= self.cutoff.score()
    }

    /// Adds `node` unless one here dominates it, and drops those that it dominates.
    #[inline]
    pub fn add(&mut self, mut node: Node, draw: Draw, meter: &mut Meter) -> Result<(), Stop> {
        if !self.admits(node.score) {
            self.is_narrowed = true;
            return Ok(());
        }
        let sets = |node: &Node| (node.state.unmoved.bits(), node.state.face_up.bits());
        let bucket = hash(sets(&node)) & (self.buckets.len() - 1);
        let (mut previous, mut at) = (NONE, self.buckets[bucket]);
        while at != NONE {
            let other = &mut self.nodes[at];
            let (is_alike, next) = (sets(other) == sets(&node), other.next);
            if is_alike && other.dominates(&node, draw) {
                return Ok(());
            }
            if is_alike && node.dominates(other, draw) {
                self.cutoff.remove(std::mem::replace(&mut other.score, REPLACED));
                match previous {
                    NONE => self.buckets[bucket] = next,
                    _ => self.nodes[previous].next = next,
                }
            } else {
                previous = at;
            }
            at = next;
        }
        node.next = self.buckets[bucket];
        self.buckets[bucket] = self.nodes.push(node, meter)?;
        self.cutoff.add(node.score);
        Ok(())
    }
}

fn hash((unmoved, face_up): (u64, u64)) -> usize {
    let mixed = unmoved ^ face_up.rotate_left(29).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    ((mixed ^ mixed >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - HASH_BITS)) as usize
}
