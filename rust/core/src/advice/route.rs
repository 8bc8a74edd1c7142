//! From a plan's steps to the moves that a good player would make.
//!
//! The model keeps home all that it can and fetches cards back at no cost, which on a real table
//! looks foolish. So this finds the cheapest way to play the same cards in the same order, ending
//! in a layout that leads to the model's own and back. Nothing of the plan is lost.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::blind::{Blind, Choice};
use super::situation::Situation;
use crate::model::{Generator, Mover, Origin, Piles, State, Step};
use crate::{Card, CardSet, Move, Pile, Position};

/// The cost of sending one of the plan's cards home when it is not safe, as it may be wanted back.
const RISK: u32 = 1;
/// Of sending home any other card that is not safe. That is a move which the plan did not count.
const DETOUR: u32 = 2;
/// Of taking a card back from a foundation.
const RETURN: u32 = 20;

pub struct Route {
    /// As far as the plan's first step.
    pub moves: Vec<Move>,
    /// Of the whole plan. It does not depend on draws, or on which twin a run lies on.
    pub cost: u32,
}

/// One card's move, to its foundation or to a column.
#[derive(Clone, Copy)]
struct Hop {
    card: Card,
    goes_home: bool,
}

/// `None` only if the rules refuse a plan that they must allow.
pub fn cheapest(situation: &Situation, choices: &[Choice]) -> Option<Route> {
    let steps = steps_of(situation, choices);
    match steps.first() {
        Some(first) if situation.origin.foundation_return => {
            let (hops, cost) = cheapest_hops(situation, &steps)?;
            let mut due = situation.root.state.piles.unmoved - first.result.unmoved;
            let last = hops.iter().position(|hop| {
                due -= hop.card;
                due.is_empty()
            })?;
            Some(Route { moves: real_moves(&situation.example, &hops[..=last])?, cost })
        }
        // There is only one way to go about it.
        first => {
            let choice = first.map(|&step| Choice::Step(step)).or(choices.first().copied());
            Some(Route { moves: situation.moves(&choice.unwrap_or(Choice::Look))?, cost: 0 })
        }
    }
}

/// The steps of `choices`, with the forced ones among them. A forced step needs no plan after it.
fn steps_of(situation: &Situation, choices: &[Choice]) -> Vec<Step> {
    let (origin, mut blind, mut steps) = (&situation.origin, situation.root, Vec::new());
    let forced = |blind: &Blind| blind.at_hand(origin).forced_step(origin);
    if let Some(step) = forced(&blind) {
        return vec![step];
    }
    for choice in choices {
        while let Some(step) = forced(&blind)
            && !blind.state.blockers(origin).contains(step.card)
        {
            blind.state.take_step(&step, origin);
            steps.push(step);
        }
        if let Choice::Step(step) = choice {
            blind.state.take_step(step, origin);
            steps.push(*step);
        }
    }
    steps
}

/// Dijkstra's search. Among equals it goes on with the line that has played most.
fn cheapest_hops(situation: &Situation, steps: &[Step]) -> Option<(Vec<Hop>, u32)> {
    let (origin, root, mut generator) = (&situation.origin, situation.root.state, Generator::new());
    // Two layouts lead to each other just if they agree in this.
    let mut fullest_home = |piles: Piles| {
        let mut state = state_with(piles, &root, origin);
        state.raise(origin);
        generator.canonical(&state, origin).piles.home
    };
    let goal = fullest_home(steps.last()?.result);
    // Each layout, with the index of the one before it and the hop from there.
    let mut nodes = vec![(Piles { home: situation.example.home(), ..root.piles }, None)];
    let (mut waiting, mut done) = (BinaryHeap::from([Reverse((0, 0, 0))]), HashSet::new());
    loop {
        let Reverse((cost, _, index)) = waiting.pop()?;
        let piles = nodes[index].0;
        if !done.insert(piles.key()) {
            continue;
        }
        if let Some(step) = steps.iter().find(|step| (piles.unmoved - step.result.unmoved).any()) {
            for (hop, price) in hops(&state_with(piles, &root, origin), step) {
                let next = match hop.goes_home {
                    true => piles.with_home(hop.card.set()),
                    false => piles.with_placed(hop.card),
                };
                waiting.push(Reverse((cost + price, next.unmoved.len(), nodes.len())));
                nodes.push((next, Some((index, hop))));
            }
        } else if fullest_home(piles) == goal {
            let sources = std::iter::successors(nodes[index].1, |&(before, _)| nodes[before].1);
            let mut hops: Vec<Hop> = sources.map(|(_, hop)| hop).collect();
            hops.reverse();
            return Some((hops, cost));
        }
    }
}

/// The columns alone, once `root` has come to `piles`. No card is turned up, since it is unseen.
fn state_with(piles: Piles, root: &State, origin: &Origin) -> State {
    State {
        piles,
        anchors: root.anchors & piles.unmoved,
        spaces: root.spaces + ((root.anchors & origin.bottoms) - piles.unmoved).len() as u8,
        free: CardSet::EMPTY,
        talon: root.talon.offering(CardSet::EMPTY),
    }
}

/// What can be done on the way to `step`, each with its cost.
fn hops(state: &State, step: &Step) -> Vec<(Hop, u32)> {
    let (piles, safe) = (state.piles, state.piles.home.safe());
    // In draw 1 a step may take other cards from the talon before its own.
    let others = piles.unmoved - step.result.unmoved - step.card;
    let due = if others.any() { others } else { step.card.set() };
    let uncovered = piles.exposed(state.anchors) | (due - state.anchors);
    let rising = (due | piles.placed()) & piles.home.next_home() & uncovered;
    if let Some(card) = ((rising & safe) - due).first() {
        return vec![(Hop { card, goes_home: true }, 0)];
    }
    let returnable = piles.home - piles.home.predecessors() - safe;
    let landing = ((due - (rising & safe)) | returnable) & state.landing_types(piles);
    let up = rising.into_iter().map(|card| {
        let cost = if due.contains(card) { RISK * u32::from(!safe.contains(card)) } else { DETOUR };
        (Hop { card, goes_home: true }, cost)
    });
    let down = (landing.into_iter())
        .map(|card| (Hop { card, goes_home: false }, if due.contains(card) { 0 } else { RETURN }));
    up.chain(down).collect()
}

/// With the draws and slides that the hops take.
fn real_moves(start: &Position, hops: &[Hop]) -> Option<Vec<Move>> {
    let mut table = Mover::new(start);
    for &Hop { card, goes_home } in hops {
        if goes_home { table.send_home(card) } else { table.land(card) }?;
    }
    // A player draws to a card before fetching one back for it.
    let mut moves = table.moves;
    for play in moves.split_inclusive_mut(|mv| mv.source() == Pile::Waste) {
        if let Some(first) = play.iter().position(|mv| matches!(mv, Move::FoundationToColumn(..))) {
            play[first..].sort_by_key(|&mv| mv != Move::Draw);
        }
    }
    Some(moves)
}
