//! Which talon cards could come into play once others have been played.

use arrayvec::ArrayVec;

use super::{Origin, State};
use crate::{Card, CardSet, MAX_TALON};

/// For each draw, the places that end a full draw of a fresh pass.
const DRAW_ENDS: [u32; MAX_TALON + 1] = {
    let (mut ends, mut draw) = ([0; MAX_TALON + 1], 1);
    while draw <= MAX_TALON {
        let every_nth = ((1u64 << (MAX_TALON / draw * draw)) - 1) / ((1 << draw) - 1);
        ends[draw] = (every_nth as u32) << (draw - 1);
        draw += 1;
    }
    ends
};

/// It errs only by admitting too much. A set of *places* has a bit for each talon card, in order.
#[derive(Clone)]
pub struct Access {
    pub cards: ArrayVec<Card, MAX_TALON>,
    place: [u8; 64],
    draw: u32,
    can_redeal: bool,
    pub draw_ends: u32,
    pub played_places: u32,
    open_places: u32,
    /// The cards that can come into play.
    pub open: CardSet,
}

impl Access {
    #[inline(always)]
    pub fn new(state: &State, origin: &Origin) -> Access {
        let (talon, order, free) = (&state.talon, &origin.order, state.free_cards());
        let (mut cards, mut place) = (ArrayVec::new(), [0; 64]);
        for card in talon.in_order(order) {
            place[card.index()] = cards.len() as u8;
            cards.push(card);
        }
        let draw = order.draw.count();
        Access {
            cards,
            place,
            draw: draw as u32,
            can_redeal: talon.redeals() > 0,
            draw_ends: DRAW_ENDS[draw],
            played_places: 0,
            open_places: 0,
            open: talon.reach() | free,
        }
    }

    pub fn place(&self, card: Card) -> u32 {
        self.place[card.index()].into()
    }

    /// `cards` must be in the talon, and not free.
    #[inline(always)]
    pub fn places(&self, cards: CardSet) -> u32 {
        cards.into_iter().map(|card| 1 << self.place(card)).sum()
    }

    /// Playing a card leaves the stock as it is, so within a pass it only uncovers the card under
    /// it. In a later pass, a card that lay n places past the end of a draw can end one only if at
    /// least n earlier cards are gone. It can become the last card only as the next one goes.
    #[inline(always)]
    pub fn play(&mut self, cards: CardSet) {
        self.played_places |= self.places(cards);
        let mut opened = self.played_places >> 1;
        let mut gone = if self.can_redeal { self.played_places } else { 0 };
        for shift in 1..self.draw {
            let after_first_gone = gone ^ gone.wrapping_neg();
            opened |= self.draw_ends << shift & after_first_gone;
            gone &= gone.wrapping_sub(1);
        }
        opened &= ((1 << self.cards.len()) - 1) & !self.open_places;
        self.open_places |= opened;
        while opened != 0 {
            self.open |= self.cards[opened.trailing_zeros() as usize];
            opened &= opened - 1;
        }
    }
}
