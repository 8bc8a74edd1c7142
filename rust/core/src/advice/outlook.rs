//! What the cards in sight promise: a guess at which can move before any other is seen.

use super::blind::{Blind, Choice};
use crate::CardSet;
use crate::model::{Access, Origin, Piles, State};

/// The table once a plan is carried out, just before its new card is seen.
pub struct Outlook {
    /// With as many cards home as can be, whatever the rules.
    pub state: State,
    /// In the talon.
    pub seen: CardSet,
    /// In the talon or face down.
    pub unseen: CardSet,
    pub access: Access,
    /// The cards that could go home or land, as if none took another's parent.
    pub playable: CardSet,
    /// Those of them that are anchors, or could come into play.
    pub movable: CardSet,
    /// The cards that could be home.
    pub homeward: CardSet,
    /// The cards at home that could serve as parents.
    pub fetchable: CardSet,
}

impl Outlook {
    #[inline(always)]
    pub fn new(blind: &Blind, last: &Choice, origin: &Origin) -> Outlook {
        let mut state = blind.state;
        if let Choice::Step(step) = last {
            state.piles = step.result;
            state.anchors -= step.card;
        } else if let (Choice::Look, Some(card)) = (last, blind.next_unseen(origin)) {
            state.talon.turn_to(card, &origin.order);
        }
        let home_for_good = state.piles.home.when(!origin.foundation_return);
        state.piles.raise(state.anchors);
        state.talon = state.talon.canonical();
        let seen = (state.talon.cards() | state.free_cards()) - blind.unseen;
        let mut outlook = Outlook {
            state,
            seen,
            unseen: state.piles.unmoved - seen - state.anchors,
            access: Access::new(&state, origin),
            playable: CardSet::EMPTY,
            movable: CardSet::EMPTY,
            homeward: state.piles.home,
            fetchable: CardSet::EMPTY,
        };
        outlook.grow(state.piles.home - home_for_good, origin);
        outlook
    }

    #[inline(always)]
    fn grow(&mut self, returnable: CardSet, origin: &Origin) {
        let State { piles, anchors, talon, .. } = self.state;
        let (face_up, mut landing) = (anchors | piles.placed(), CardSet::EMPTY);
        loop {
            let before = (landing, self.homeward, self.movable, self.fetchable);
            let left = Piles { unmoved: piles.unmoved - self.homeward, home: self.homeward };
            let bare = left.exposed(anchors - self.homeward);
            let next = self.homeward.next_home() - (face_up - bare);
            let under_another = (piles.home - self.fetchable).predecessors();
            self.fetchable |= (landing & returnable) - under_another;
            let parents = self.fetchable | (self.movable & landing & self.seen);
            let has_room = self.state.empty_columns(left) > 0 || self.movable.meets(origin.bottoms);
            landing |= (bare | parents.either()).children() | CardSet::KINGS.when(has_room);
            self.playable |= landing | next;
            let at_hand = anchors | (self.access.open & self.seen);
            self.homeward |= next & (at_hand | face_up);
            self.access.play((self.playable & at_hand & talon.cards()) - self.movable);
            self.movable |= self.playable & at_hand;
            if before == (landing, self.homeward, self.movable, self.fetchable) {
                return;
            }
        }
    }
}
