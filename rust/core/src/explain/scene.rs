//! The best that a player can hope for while some column cards have not moved.
//!
//! Only the *suspects* are held to the rules. Any other column card counts as lifted off the table
//! once no unmoved suspect lies on it: it needs no place, and is at hand both as a parent and for
//! its foundation. So a scene offers all that the real table does, whenever the same suspects have
//! moved there, and a suspect that cannot move in the scene cannot move on the table.

use crate::model::{Access, Piles, Support};
use crate::{Card, CardSet, KING, Position};

/// A suspect that cannot move, with the cards that would then lack a place. Those include the
/// cards that would be fetched as parents, from the talon or the foundations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocker {
    pub card: Card,
    pub unplaced_by_landing: CardSet,
    /// Empty if it cannot go home anyway, since a lower card of its suit is missing.
    pub unplaced_by_leaving: CardSet,
}

pub enum Prospect {
    GoesHome,
    Lands,
    Blocked(Blocker),
}

pub struct Scene {
    /// The highest unmoved suspect of each column.
    pub tops: CardSet,
    /// The cards that are home, lifted, or can come up in the talon.
    pub at_hand: CardSet,
    /// The talon cards that can come up.
    reach: CardSet,
    /// The suspects that have moved and cannot be home, so that each needs a place.
    placed: CardSet,
    support: Support,
}

impl Scene {
    /// `access` is that of `position`, with nothing played.
    pub fn new(
        position: &Position,
        mut access: Access,
        suspects: CardSet,
        moved: CardSet,
    ) -> Scene {
        let [mut tops, mut lifted, mut founding_kings] = [CardSet::EMPTY; 3];
        for column in position.columns() {
            let cards = column.cards();
            let top = cards.iter().rposition(|&card| (suspects - moved).contains(card));
            lifted |= &cards[top.map_or(0, |top| top + 1)..];
            match (top, cards.first()) {
                (Some(top), _) => tops |= cards[top],
                (None, Some(&bottom)) if bottom.rank() == KING => founding_kings |= bottom,
                _ => {}
            }
        }
        let home = position.home();
        loop {
            let reach = access.open;
            let at_hand = home | lifted | reach;
            let stranded = lifted - at_hand.unbroken_from_ace();
            let support = Support {
                anchors: tops | lifted,
                spaces: 7 - (tops | (founding_kings & stranded)).len() as u8,
                free: reach | home.when(position.rules().foundation_return),
                leaving: CardSet::EMPTY,
            };
            let scene = Scene { tops, at_hand, reach, placed: moved & stranded, support };
            if (reach.len() as usize) < position.talon().len() {
                access.play(scene.playable());
            }
            if access.open == reach {
                return scene;
            }
        }
    }

    /// The talon cards that could be played, if no other card wanted their place.
    pub fn playable(&self) -> CardSet {
        self.reach & (self.at_hand.unbroken_from_ace() | landing_types(&self.support))
    }

    /// What can become of one of the `tops`.
    pub fn prospect(&self, card: Card) -> Prospect {
        let mut unplaced_by_leaving = CardSet::EMPTY;
        if self.at_hand.unbroken_from_ace().next_home().contains(card) {
            let support = Support { leaving: card.set(), ..self.support };
            match unplaced(&support, self.placed) {
                None => return Prospect::GoesHome,
                Some(cards) => unplaced_by_leaving = cards,
            }
        }
        unplaced(&self.support, self.placed | card).map_or(Prospect::Lands, |unplaced_by_landing| {
            Prospect::Blocked(Blocker { card, unplaced_by_landing, unplaced_by_leaving })
        })
    }
}

/// The cards to blame, unless each of `placed` can have a place to itself.
fn unplaced(support: &Support, placed: CardSet) -> Option<CardSet> {
    let piles = Piles { unmoved: CardSet::DECK - placed, home: CardSet::EMPTY };
    support.blame(piles, CardSet::EMPTY)
}

/// The types that could lie in a column, if no other card wanted the place.
fn landing_types(support: &Support) -> CardSet {
    let mut landing = CardSet::KINGS.when(support.spaces > 0);
    loop {
        let wider = landing | (support.anchors | (support.free & landing)).either().children();
        if wider == landing {
            return landing;
        }
        landing = wider;
    }
}
