//! An admissible bound: the cards that could ever go home.

use crate::CardSet;
use crate::model::{Access, Origin, State};

/// Whether more than `cards` might ever be home at once.
///
/// It grows the set of cards that could ever move, as if no card ever took a parent or a column
/// from another. By induction over any real line, each card that the line moves joins the set.
pub fn can_exceed(cards: u32, state: &State, origin: &Origin) -> bool {
    let (mut access, talon) = (Access::new(state, origin), state.talon.cards());
    let moved = CardSet::DECK - state.piles.unmoved;
    let (mut uncovered, mut parents, mut movable) = (state.anchors, moved, CardSet::EMPTY);
    loop {
        let at_hand = uncovered | access.open;
        let home = (moved | at_hand).unbroken_from_ace();
        if home.len() > cards {
            return true;
        }
        let has_room = state.spaces > 0 || movable.meets(origin.bottoms);
        let landing = (parents | uncovered).either().children() | CardSet::KINGS.when(has_room);
        let joining = (at_hand & (landing | home)) - movable;
        if joining.is_empty() && (landing & access.open) - parents == CardSet::EMPTY {
            return false;
        }
        movable |= joining;
        parents |= landing & access.open;
        access.play(joining & talon);
        for card in joining & uncovered {
            uncovered |= origin.beneath(card);
        }
    }
}
