//! Covering the exits of one node, and making a pattern of what that needed.
//!
//! The pattern keeps all the node's unmoved cards. Of its other conditions it keeps only those that
//! are *blamed*: those that ruled out a move, or that a hint demands.

use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;
use klondike_checker::cards::with_lower_cards;

use super::conditions::Conditions;
use super::drawing::{self, Slots, Talon};
use super::patterns::{Hint, Pattern, PatternId};
use super::search::{End, Prover};
use super::start::{FORGETFUL, Level, Node, Start, Time};
use super::support::{Layout, Moment};
use crate::{Card, CardSet};

/// An unmoved card that may be able to move.
#[derive(Clone, Copy)]
pub struct Step {
    pub card: Card,
    /// Just after the move.
    pub time: Time,
    pub goes_home: bool,
    lands: bool,
    pub priority: i32,
}

/// One way for a card to leave the node.
struct Exit {
    card: Card,
    time: Time,
    moment: Moment,
    /// Where the card's hints start among the prover's.
    first_hint: usize,
}

/// The work on one node. Its methods break when the node is decided before all exits are covered.
pub struct Expansion<'n> {
    node: &'n Node,
    level: Level,
    talon: Talon,
    first_hint: usize,
    blame: Conditions,
    /// The cursors at which the exits so far are covered, in this pass and in later ones.
    now: Slots,
    later: Slots,
    /// Patterns that hold the node's cards, though not at its time.
    at_other_times: ArrayVec<PatternId, 32>,
    /// The games before this one can be won from the node.
    pub won_below: Level,
}

impl<'n> Expansion<'n> {
    pub fn new(prover: &Prover, node: &'n Node, level: Level) -> Expansion<'n> {
        let talon = prover.start.talon(node, level);
        Expansion {
            node,
            level,
            talon,
            first_hint: prover.hints.len(),
            blame: Conditions::default(),
            now: talon.all_cursors(),
            later: talon.all_cursors(),
            at_other_times: ArrayVec::new(),
            won_below: FORGETFUL,
        }
    }

    /// The steps that the unmoved cards alone do not rule out. A talon card that no draw offers has
    /// no step, so the cursors that would offer it are given up.
    pub fn steps(&mut self, start: &Start) -> ArrayVec<Step, 32> {
        let (node, talon) = (self.node, self.talon);
        let may_have_moved = CardSet::DECK - node.cards.unmoved;
        let homeward = may_have_moved.unbroken_from_ace().next_home();
        let landing = (may_have_moved | node.anchors).either().children()
            | CardSet::KINGS.when(node.spaces() > 0);
        let step = |card, time| Step {
            card,
            time,
            goes_home: homeward.contains(card),
            lands: landing.contains(card),
            priority: 0,
        };

        let mut steps = ArrayVec::new();
        for card in (homeward | landing) & node.anchors {
            steps.push(step(card, node.time));
        }
        let this_pass = talon.pass_from(node.time.cursor);
        let next_pass = node.time.next_pass().map(|redeals| (talon.pass_from(0), redeals));
        for card in (homeward | landing) & node.cards.unmoved & start.talon_cards {
            let cursor = start.slot(card);
            let showing = talon.showing(cursor);
            if showing & this_pass != 0 {
                steps.push(step(card, Time { cursor, ..node.time }));
            } else if let Some((_, redeals)) = next_pass.filter(|(pass, _)| showing & pass != 0) {
                steps.push(step(card, Time { cursor, redeals }));
            } else {
                self.now &= !showing;
                self.later &= !showing;
            }
        }
        steps
    }

    pub fn cover_step(&mut self, prover: &mut Prover, step: Step) -> ControlFlow<End> {
        let (node, Step { card, time, .. }) = (self.node, step);
        let first_hint = prover.hints.len();
        let is_from_talon = !node.anchors.contains(card);
        if !(is_from_talon && self.borrow_hints(prover, step)) {
            let exit = |moment| Exit { card, time, moment, first_hint };
            let cards = node.cards.with_moved(card);
            if step.goes_home {
                self.cover(prover, &exit(Moment::going_home(card, node)), cards.with_home(card))?;
            }
            if step.lands {
                self.cover(prover, &exit(Moment::landing(card, node)), cards)?;
            }
        }
        self.keep_times_of_hints(prover, first_hint, is_from_talon.then_some(time.cursor));
        Continue(())
    }

    /// A pattern that holds the node's cards when this talon card is drawn has covered its step.
    fn borrow_hints(&mut self, prover: &mut Prover, Step { card, time, .. }: Step) -> bool {
        let Prover { patterns, hints, .. } = prover;
        let mut newest_first = self.at_other_times.iter().rev();
        let Some(&id) = newest_first.find(|&&id| patterns.get(id).holds_time(time)) else {
            return false;
        };
        let cards = patterns.get(id).cards;
        self.blame |= cards;
        if cards.unmoved.contains(card) {
            hints.extend(patterns.hints(id).iter().filter(|hint| hint.card == card));
        } else {
            hints.push(Hint { card, pattern: id });
        }
        true
    }

    /// To blame a card for not being home makes an exit of its going there. That uses up a free
    /// card, or the node would not have said so: the search cannot go round in a circle.
    pub fn cover_trips_home(&mut self, prover: &mut Prover) -> ControlFlow<End> {
        let node = self.node;
        let mut waiting = node.cards.not_home;
        while let Some(card) = (waiting & self.blame.not_home).first() {
            waiting -= card;
            self.blame.moved |= card;
            let (moment, first_hint) = (Moment::going_home(card, node), prover.hints.len());
            let cards = Conditions { not_home: node.cards.not_home - card, ..node.cards };
            let exit = Exit { card, time: node.time, moment, first_hint };
            self.cover(prover, &exit, cards.with_home(card))?;
            self.keep_times_of_hints(prover, first_hint, None);
        }
        Continue(())
    }

    /// Shows that wherever `exit` leaves the cards as in `cards`, it cannot be made or is lost.
    fn cover(&mut self, prover: &mut Prover, exit: &Exit, cards: Conditions) -> ControlFlow<End> {
        // The most that could be home, and the most once `cards.not_home` stay away.
        let reach = (CardSet::DECK - cards.unmoved - exit.moment.not_home).unbroken_from_ace();
        let home = (reach - cards.not_home).unbroken_from_ace();
        // For those cards that need not have stayed from home, the cards that kept them.
        let keepers = |placed: CardSet| {
            let kept = placed & (reach - home);
            home.next_home() & CardSet::from_bits(with_lower_cards(kept.bits()))
        };
        if (cards.home - home).any() {
            self.blame.not_home |= keepers(cards.home).when((cards.home - reach).is_empty());
            return Continue(());
        }
        let blame_for = |hint: &Conditions| Conditions {
            unmoved: CardSet::EMPTY,
            moved: hint.moved - exit.moment.home,
            home: hint.home - exit.moment.home,
            not_home: keepers(hint.not_home),
        };

        // 1. A hint that the card has already may do.
        let known = Conditions { not_home: CardSet::DECK - home, ..cards };
        let hints = prover.hints[exit.first_hint..].iter();
        let mut hints = hints.map(|hint| &prover.patterns.get(hint.pattern).cards);
        if let Some(hint) = hints.find(|hint| known.implies(hint)) {
            self.blame |= blame_for(hint);
            return Continue(());
        }

        // 2. There may be no layout in which the move can be made.
        let fullest = Layout { moved: cards.moved, home };
        let layout = match exit.moment.repair(fullest, &cards, prover.start.talon_cards) {
            Ok(layout) => layout,
            Err(obstacle) => {
                self.blame.moved |= obstacle.needy;
                self.blame.home |= obstacle.kept_home - exit.moment.home;
                self.blame.not_home |= keepers(obstacle.needy);
                return Continue(());
            }
        };

        // 3. Search on from the layout that was found.
        let child = self.child(prover, exit, layout, cards.home);
        let id = match prover.visit(&child, self.level) {
            End::Lost { pattern, won_below } => {
                self.won_below = self.won_below.max(won_below);
                pattern
            }
            end => return Break(end),
        };
        let hint = prover.patterns.get(id).cards;

        // 4. If the loss does not blame the move, it is this node's too: jump back.
        if self.node.cards.implies(&hint) {
            if prover.patterns.get(id).holds_time(self.node.time) {
                return Break(End::Lost { pattern: id, won_below: self.won_below });
            }
            // With no room the step is searched, which is only slower.
            let _ = self.at_other_times.try_push(id);
        }
        if prover.hints[exit.first_hint..].iter().all(|hint| hint.pattern != id) {
            prover.hints.push(Hint { card: exit.card, pattern: id });
        }
        self.blame |= blame_for(&hint);

        // 5. What is left of the exit breaks one of the hint's conditions. Take each in turn.
        let mut rest = cards;
        for card in hint.home - hint.home.predecessors() - cards.home {
            self.cover(prover, exit, Conditions { not_home: rest.not_home | card, ..rest })?;
            rest = rest.with_home(card);
        }
        for card in hint.moved - rest.moved {
            self.cover(prover, exit, Conditions { unmoved: rest.unmoved | card, ..rest })?;
            rest.moved |= card;
        }
        for card in hint.not_home & home {
            self.cover(prover, exit, rest.with_home(card))?;
            rest.not_home |= card;
        }
        Continue(())
    }

    /// The node that `exit` leads to, if it is made in `layout` with the `kept` cards home.
    fn child(&self, prover: &Prover, exit: &Exit, layout: Layout, kept: CardSet) -> Node {
        let mut child = self.node.after(exit.card, exit.time, &prover.start);
        if self.level == FORGETFUL {
            return child;
        }
        if prover.returns {
            child.cards.moved |= layout.moved;
            child.cards.not_home = Moment::kept_from_home(&child, child.cards.moved - layout.home);
        } else {
            child.cards.home = exit.moment.fewest_home(layout, kept);
            child.cards.moved |= layout.placed() | child.cards.home;
        }
        child
    }

    /// Gives up the cursors at which a card's hints do not serve. A card from a talon `slot` leaves
    /// the cursor there, and any other leaves it as it was.
    fn keep_times_of_hints(&mut self, prover: &Prover, first_hint: usize, slot: Option<u8>) {
        let time = self.node.time;
        for hint in &prover.hints[first_hint..] {
            let pattern = prover.patterns.get(hint.pattern);
            let served = |redeals| match (slot, pattern.cursors_at(redeals)) {
                (None, cursors) => cursors,
                (Some(slot), cursors) if cursors & 1 << slot == 0 => !self.talon.showing(slot),
                _ => !0,
            };
            self.now &= served(time.redeals);
            self.later &= time.next_pass().map_or(!0, served);
        }
    }

    /// Makes the pattern, once every exit is covered.
    pub fn finish(self, prover: &mut Prover) -> End {
        let (node, start) = (self.node, &prover.start);
        let home = self.blame.home & node.cards.home;
        let mut cards = Conditions {
            unmoved: node.cards.unmoved,
            moved: (self.blame.moved & node.cards.moved) | home,
            home,
            not_home: self.blame.not_home & node.cards.not_home,
        };
        let redeals = node.time.redeals;
        let (now, later) = match redeals {
            0 => (self.now, self.now),
            _ if node.time.is_unlimited() => (self.now & self.later, self.now & self.later),
            _ => (self.now & self.later, self.later),
        };

        // A talon card that is not blamed may be back in the talon, where it shifts the draws. So
        // blame as many as it takes to keep the draws among the cursors that are covered.
        let keeps_draws_covered = |possible: Slots| {
            let talon = Talon { possible, ..self.talon };
            talon.pass_from(node.time.cursor) & !now == 0
                && (redeals == 0 || talon.pass_from(0) & !later == 0)
        };
        let mut possible = self.talon.all_cursors() & !1 & !start.slots(cards.moved);
        if !keeps_draws_covered(possible) {
            let doubtful = possible & !self.talon.possible;
            possible ^= doubtful;
            for slot in drawing::each(doubtful).rev() {
                if keeps_draws_covered(possible | 1 << slot) {
                    possible |= 1 << slot;
                } else {
                    cards.moved |= start.card_in(slot);
                }
            }
        }

        let talon = Talon { possible, ..self.talon };
        let closed_later = talon.closed_part(later);
        let now = if now == later { closed_later } else { talon.closed_part(now) };
        let pattern = Pattern { cards, redeals, now, later: closed_later };
        let pattern = prover.patterns.add(pattern, &prover.hints[self.first_hint..]);
        End::Lost { pattern, won_below: self.won_below }
    }
}
