//! A few column cards that cannot all move, in whatever order they are tried.
//!
//! A state of this search is the set of suspects that have moved. Every real line passes through
//! such states, one [`Scene`] after another, and a win moves them all. With all column cards as
//! suspects it refutes about two lost deals in three. Suspects are then dropped for as long as the
//! rest are still deadlocked.

use std::collections::HashSet;

use super::scene::{Blocker, Prospect, Scene};
use crate::model::Access;
use crate::{Card, CardSet, KING, Limits, Position, Random};

const MOST_CARDS: u32 = 8;
/// Dropping suspects in another order can leave another deadlock.
const ORDERS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deadlock {
    pub cards: CardSet,
    /// Whatever is played, those of `cards` that have moved are among the `moved` of one ending.
    pub endings: Vec<Ending>,
}

/// As far as the cards of a deadlock can get.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// With those that lay on another face-up card from the start.
    pub moved: CardSet,
    pub blockers: Vec<Blocker>,
    /// The blockers, the cards under them, and the talon cards that cannot come up.
    pub missing: CardSet,
    /// No other talon card can be played.
    pub playable: CardSet,
}

impl Deadlock {
    /// Roughly how much there is to say.
    fn length(&self) -> (u32, u32) {
        let blockers = self.endings.iter().flat_map(|ending| &ending.blockers);
        let named = blockers.map(|b| b.unplaced_by_landing.len() + b.unplaced_by_leaving.len());
        (self.cards.len(), named.sum())
    }
}

struct Inquiry<'a> {
    position: &'a Position,
    access: Access,
    limits: &'a Limits<'a>,
    /// The face-up cards that lie on another face-up card.
    moved_at_start: CardSet,
    /// Suspects move from the top of a column down, so there are at most 8! states.
    seen: HashSet<CardSet>,
    dead_ends: Vec<CardSet>,
}

impl Inquiry<'_> {
    /// False if time runs out.
    fn is_deadlocked(&mut self, suspects: CardSet) -> bool {
        self.seen.clear();
        self.dead_ends.clear();
        !self.limits.is_time_up() && !self.can_all_move(suspects, suspects & self.moved_at_start)
    }

    fn can_all_move(&mut self, suspects: CardSet, moved: CardSet) -> bool {
        if moved == suspects {
            return true;
        }
        if !self.seen.insert(moved) {
            return false;
        }
        let scene = Scene::new(self.position, self.access.clone(), suspects, moved);
        let mut movers = CardSet::EMPTY;
        for card in scene.tops {
            match scene.prospect(card) {
                // It will never need a place, so moving it at once takes nothing from any other.
                Prospect::GoesHome => return self.can_all_move(suspects, moved | card),
                Prospect::Lands => movers |= card,
                Prospect::Blocked(_) => {}
            }
        }
        if movers.is_empty() {
            self.dead_ends.push(moved);
        }
        movers.into_iter().any(|card| self.can_all_move(suspects, moved | card))
    }

    fn deadlock(&mut self, cards: CardSet) -> Option<Deadlock> {
        if cards.len() > MOST_CARDS || !self.is_deadlocked(cards) {
            return None;
        }
        let is_furthest = |&&end: &&CardSet| {
            self.dead_ends.iter().all(|&other| other == end || (end - other).any())
        };
        let ending = |&moved: &CardSet| {
            let scene = Scene::new(self.position, self.access.clone(), cards, moved);
            let blocker = |card| match scene.prospect(card) {
                Prospect::Blocked(blocker) => Some(blocker),
                _ => None,
            };
            let blockers = scene.tops.into_iter().filter_map(blocker).collect();
            Ending {
                moved,
                blockers,
                missing: CardSet::DECK - scene.at_hand,
                playable: scene.playable(),
            }
        };
        let endings = self.dead_ends.iter().filter(is_furthest).map(ending).collect();
        Some(Deadlock { cards, endings })
    }
}

/// The smallest that is found. It is not always the smallest that there is.
pub fn smallest(position: &Position, limits: &Limits) -> Option<Deadlock> {
    let (mut order, mut moved_at_start) = (Vec::<Card>::new(), CardSet::EMPTY);
    for column in position.columns().iter().filter(|column| !column.is_empty()) {
        // A king at the bottom of a column never has to move.
        order.extend(&column.cards()[usize::from(column.cards()[0].rank() == KING)..]);
        moved_at_start |= &column.face_up()[1..];
    }
    let everyone = CardSet::from(&order[..]);
    let (seen, dead_ends) = Default::default();
    let mut search =
        Inquiry { position, access: Access::of(position), limits, moved_at_start, seen, dead_ends };
    if !search.is_deadlocked(everyone) {
        return None;
    }
    let alone = everyone.into_iter().filter_map(|card| search.deadlock(card.set()));
    let mut random = Random::new(0);
    alone.min_by_key(Deadlock::length).or_else(|| {
        let shrink = |_| {
            random.shuffle(&mut order);
            let suspects = order.iter().fold(everyone, |suspects, &card| {
                if search.is_deadlocked(suspects - card) { suspects - card } else { suspects }
            });
            search.deadlock(suspects)
        };
        (0..ORDERS).filter_map(shrink).min_by_key(Deadlock::length)
    })
}
