//! A loss that needs no search: cards that could never move, even if no card that moves from now
//! on needed a place.
//!
//! In that game no move does harm, so it is enough to make every move that can be made. By
//! induction over any real line, each card that the line moves is moved here too. The cards that
//! are left make a small pattern, which holds far more states than a search's would.

use super::pattern::Pattern;
use crate::CardSet;
use crate::cursor::UNLIMITED;
use crate::model::{Origin, Slots, State};

/// A pattern that holds `state`, if this game brings no more than `to_beat` cards home.
#[inline(always)]
pub fn find(state: &State, origin: &Origin, to_beat: u32) -> Option<Pattern> {
    let (talon, mut game) = (&state.talon, Harmless::new(state, origin, to_beat));
    if talon.redeals() > 0 || talon.is_empty() {
        return game.lost_with(talon.cards(), UNLIMITED);
    }

    // The last pass is played draw by draw. A card comes into play only as it ends a draw, or as
    // the card on it goes, and it can be no worse to play it then. A draw that offers nothing
    // playable is passed over. Whatever keeps a card from moving at any point is to blame.
    let first = origin.order.earliest(talon.ahead())?;
    game.at_hand |= first;
    let mut stock = talon.ahead() - first;
    let mut playable = game.play_out()?;
    let (before_drawing, mut shown) =
        (Harmless { at_hand: game.at_hand | stock, ..game }, game.at_hand | stock);
    while let Some(card) = origin.order.earliest(stock & playable) {
        game.blame_for(game.at_hand | (stock - origin.order.after(card) - card));
        stock &= origin.order.after(card);
        game.at_hand = (game.at_hand - talon.cards()) | card;
        playable = game.play_out()?;
        shown |= game.at_hand;
    }
    game.blame_for(game.at_hand | stock);
    let in_order = Harmless { blame: game.blame, ..before_drawing };

    // If it is stuck even when no draw buries another, the pattern needs only the cards left.
    game.lost_with(shown & game.unmoved, 0).or_else(|| Some(in_order.pattern(0)))
}

/// The game in which no move does harm. Free cards count as moved from the start.
#[derive(Clone, Copy)]
struct Harmless<'a> {
    state: &'a State,
    origin: &'a Origin,
    to_beat: u32,
    unmoved: CardSet,
    slots: Slots,
    /// The unmoved cards that nothing covers.
    at_hand: CardSet,
    home: CardSet,
    /// The cards that would go home next, but must carry a child.
    covered: CardSet,
    blame: CardSet,
}

impl<'a> Harmless<'a> {
    #[inline(always)]
    fn new(state: &'a State, origin: &'a Origin, to_beat: u32) -> Harmless<'a> {
        let (unmoved, home) = (state.piles.unmoved - state.free, state.piles.home);
        let (slots, at_hand, blame) = (state.talon.slots(), state.anchors, CardSet::EMPTY);
        Harmless {
            state,
            origin,
            to_beat,
            unmoved,
            slots,
            at_hand,
            home,
            covered: CardSet::EMPTY,
            blame,
        }
    }

    /// The pattern, if the game is lost with `cards` at hand from now on.
    #[inline(always)]
    fn lost_with(mut self, cards: CardSet, redeals: u8) -> Option<Pattern> {
        (self.at_hand, self.blame) = (self.at_hand | cards, CardSet::EMPTY);
        self.play_out()?;
        self.blame_for(self.at_hand);
        Some(self.pattern(redeals))
    }

    /// Makes every move that can be made, and returns the cards that could move if they were at
    /// hand. `None` if that brings too many cards home.
    #[inline(always)]
    fn play_out(&mut self) -> Option<CardSet> {
        let (state, origin) = (self.state, self.origin);
        loop {
            // Only the cards that were placed at the start need parents, until they can go home.
            let (needy, moved) = (state.piles.placed() - self.home, CardSet::DECK - self.unmoved);
            let carriers = moved | (self.at_hand - state.talon.cards());
            let spare = (carriers.either() - needy.either().parents())
                | (carriers.both() - needy.both().parents());
            let covered = carriers - spare - self.home;
            let home = ((moved | self.at_hand) - covered).unbroken_from_ace();
            if home.len() > self.to_beat {
                return None;
            }
            let spaces = 7 - (origin.bottoms & self.unmoved).len() as u8;
            let landing = spare.children() | CardSet::KINGS.when(spaces > needy.count_kings());
            let moving = self.at_hand & (home | landing);
            if moving.is_empty() && home == self.home {
                self.covered = covered & home.next_home();
                return Some(landing | home.next_home());
            }
            self.home = home;
            self.unmoved -= moving;
            for card in moving {
                self.at_hand |= origin.beneath(card) | self.slots.remove(card, &origin.order);
            }
            self.at_hand &= self.unmoved;
        }
    }

    /// Blames the placed cards that keep these cards from landing, or any card from going home.
    #[inline(always)]
    fn blame_for(&mut self, stuck: CardSet) {
        let rivals = stuck.twins() | CardSet::KINGS.when(stuck.meets(CardSet::KINGS));
        let covers = self.covered.either().children();
        self.blame |= (rivals | covers) & (self.state.piles.placed() - self.home);
    }

    /// It holds the states in which no other cards have moved, and no others are offered. The
    /// `redeals` matter only if the order of the talon did.
    fn pattern(&self, redeals: u8) -> Pattern {
        let in_talon = self.state.talon.cards() & self.unmoved;
        Pattern {
            unmoved: self.unmoved,
            moved: self.blame - self.origin.buried_kings,
            blame: self.blame,
            placed: self.blame,
            stranded: CardSet::EMPTY,
            missed: self.slots.with_covers(in_talon - self.at_hand, &self.origin.order),
            redeals: if in_talon.any() { redeals } else { UNLIMITED },
        }
    }
}
