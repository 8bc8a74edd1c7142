//! Steps that must be taken, and steps that can wait.

use super::{Generator, Origin, Piles, State, Step, Switches};
use crate::{CardSet, Draw, Position};

impl State {
    /// A safe card whose going home costs nothing. It has no child to carry, since its placed
    /// children have been raised.
    #[inline(always)]
    pub fn forced_step(&self, origin: &Origin) -> Option<Step> {
        let at_hand = self.anchors | self.free_cards() | self.talon.ahead();
        let safe = self.piles.home.safe() & self.piles.home.next_home() & at_hand;
        if safe.is_empty() {
            return None;
        }
        let card = (safe & self.harmless_to_remove(origin)).first()?;
        Some(Step::new(card, self.piles, self.piles.with_home(card.set())))
    }

    #[inline(always)]
    pub fn take_forced_steps(&mut self, origin: &Origin) {
        while let Some(step) = self.forced_step(origin) {
            self.take_step(&step, origin);
        }
    }

    /// The cards whose removal leaves every other card as easy to reach as before.
    #[inline(always)]
    fn harmless_to_remove(&self, origin: &Origin) -> CardSet {
        let anchors = self.anchors.when(origin.switches.safe_anchor);
        if !origin.switches.safe_talon {
            return anchors;
        }
        let unordered = anchors | self.free_cards();
        if self.talon.is_unlimited() && self.talon.offset().is_empty() {
            // The last card shifts no other, and a pass that offers nothing new may as well end.
            unordered | self.talon.last()
        } else if origin.order.draw == Draw::ONE
            && let Some(first) = origin.order.earliest(self.talon.ahead())
        {
            // Single draws pass every card, wherever it stands.
            unordered | first
        } else {
            unordered
        }
    }

    /// Whether it could help if the `covered` cards went home, in a state whose other steps have
    /// been lost for this `blame`.
    ///
    /// A moved card that is not blamed is in no card's way, so its going home can only let higher
    /// cards of its suit follow. Unless one of them is unmoved or blamed, that gives no new step. So
    /// those layouts need not be tried, and the covers are not to blame.
    #[inline(always)]
    pub fn is_worth_uncovering(&self, covered: CardSet, blame: CardSet, origin: &Origin) -> bool {
        let fullest = self.fullest_home();
        let unmoved = fullest.next_home() & (self.anchors | self.talon.cards());
        let wanted = unmoved | (fullest & blame & self.piles.placed());
        let can_skip = origin.switches.idle_covers && origin.foundation_return;
        covered.any() && (!can_skip || wanted.meets(covered | covered.higher_in_suit()))
    }

    /// The anchors and talon cards that are worth putting on another card or in an empty column.
    ///
    /// A column's last anchor uncovers nothing, and while it stays it takes no parent from anyone.
    /// So its move can wait until a king is about to enter and finds no column empty.
    #[inline(always)]
    pub fn worth_landing(&self, piles: Piles, origin: &Origin) -> CardSet {
        let movers = self.anchors | self.talon.reach();
        // One step places at most one king that it has not fetched.
        let kings =
            u8::from(movers.meets(CardSet::KINGS)) + (piles.home | self.free_cards()).count_kings();
        let can_wait = origin.switches.late_emptying && kings <= self.empty_columns(piles);
        movers - origin.bottoms.when(can_wait)
    }
}

/// Whether no moves can ever play a talon card, turn up a card, make room for a king, or win.
/// The answer does not depend on the face-down cards.
pub fn is_stuck(position: &Position) -> bool {
    let origin = Origin::new(position, Switches { late_emptying: true, ..Switches::NONE });
    let state = State::new(position, &origin);
    let mut generator = Generator::new();
    generator.add_steps(&state, &origin);
    generator.steps.is_empty() && !state.is_won(&origin)
}
