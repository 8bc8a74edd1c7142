//! The stock and the waste, seen as the set of cards that draws alone can bring into play.

use crate::cursor::{Cursor, UNLIMITED, turns};
use crate::{Card, CardSet, Draw, Position};

/// The order of the talon's cards, which no move changes.
#[derive(Clone)]
pub struct TalonOrder {
    pub draw: Draw,
    /// The card in each slot. Slots count from 1, and slot 0 is empty.
    cards: [CardSet; 32],
    slot: [u8; 64],
    /// The cards in the slots after each slot, and the same by card, which spares a look-up.
    later: [CardSet; 32],
    after: [CardSet; 64],
}

impl TalonOrder {
    pub fn new(position: &Position) -> TalonOrder {
        let (draw, none) = (position.rules().draw, [CardSet::EMPTY; 32]);
        let after = [position.talon().into(); 64];
        let mut order = TalonOrder { draw, cards: none, slot: [0; 64], later: none, after };
        for (index, &card) in position.talon().iter().enumerate().rev() {
            order.cards[index + 1] = card.set();
            order.slot[card.index()] = index as u8 + 1;
            order.after[card.index()] = order.later[index + 1];
            order.later[index] = order.later[index + 1] | card;
        }
        order
    }

    pub fn slot(&self, card: Card) -> u8 {
        self.slot[card.index()] & 31
    }

    pub fn after_slot(&self, slot: u8) -> CardSet {
        self.later[usize::from(slot & 31)]
    }

    /// The cards after `card`. For a card from the columns, those are all.
    #[inline(always)]
    pub fn after(&self, card: Card) -> CardSet {
        self.after[card.index()]
    }

    /// The cards up to the one in `last`, if there is one.
    #[inline(always)]
    pub fn up_to(&self, last: CardSet) -> CardSet {
        last.first().map_or(CardSet::EMPTY, |card| self.later[0] - self.after(card))
    }

    /// The last slot of the draw that first turns `slot`.
    #[inline]
    pub fn end_of_draw(&self, slot: u8) -> u8 {
        (turns(self.draw, slot) * self.draw.count() as u8).min(30)
    }

    /// The first of `cards`, which must be the talon's. It is found by bisection.
    #[inline(always)]
    pub fn earliest(&self, cards: CardSet) -> Option<Card> {
        let mut slot = 0;
        for stride in [16, 8, 4, 2, 1] {
            slot += stride * u8::from((cards - self.after_slot(slot + stride - 1)).is_empty());
        }
        self.cards[usize::from(slot & 31)].first()
    }

    /// The card in the highest of `slots`, if there is one.
    fn last_of(&self, slots: u32) -> CardSet {
        self.cards[(slots | 1).ilog2() as usize]
    }

    /// The cards that end a full draw, when those in `slots` are drawn.
    fn ends_of_draws(&self, mut slots: u32) -> CardSet {
        let mut ends = CardSet::EMPTY;
        loop {
            (1..self.draw.count()).for_each(|_| slots &= slots.wrapping_sub(1));
            if slots == 0 {
                return ends;
            }
            ends |= self.cards[slots.trailing_zeros() as usize];
            slots &= slots - 1;
        }
    }
}

/// The slots that still hold a card, as bits.
#[derive(Clone, Copy)]
pub struct Slots(u32);

impl Slots {
    /// Returns the card that lay under `card`. There is none for a card from the columns.
    #[inline(always)]
    pub fn remove(&mut self, card: Card, order: &TalonOrder) -> CardSet {
        let bit = 1 << order.slot(card);
        self.0 &= !bit;
        order.last_of(self.0 & (bit - 1))
    }

    /// `cards`, each with the cards that have gone from between it and the next card.
    #[inline(always)]
    pub fn with_covers(self, cards: CardSet, order: &TalonOrder) -> CardSet {
        cards.into_iter().fold(cards, |all, card| {
            let slot = order.slot(card);
            let gone = (self.0 >> slot >> 1).trailing_zeros() as u8;
            all | (order.after_slot(slot) - order.after_slot(slot + gone))
        })
    }
}

#[derive(Clone, Copy, Default)]
pub struct Talon {
    /// The first holds the cards that end a full draw of a fresh pass, and the others the rest.
    /// Draws 2 and 3 sort them by the remainder of their place, so that taking a card needs no counting.
    /// In draw 1, each holds all cards.
    phases: [CardSet; 3],
    /// The cards that can be played without a redeal.
    ahead: CardSet,
    last: CardSet,
    slots: u32,
    redeals: u8,
}

impl Talon {
    pub fn new(position: &Position) -> Talon {
        let (cards, cursor, draw) = (position.talon(), Cursor::of(position), position.rules().draw);
        let mut talon = Talon {
            last: cards.last().map_or(CardSet::EMPTY, |card| card.set()),
            slots: (2 << cursor.len) - 2,
            redeals: cursor.redeals,
            ..Talon::default()
        };
        // Stepping through the draws spares a division for each card.
        let every_draw = |from: u8| cards.iter().skip(from.into()).copied().step_by(draw.count());
        let mut all = CardSet::from(cards);
        talon.phases[0] = every_draw(draw.count() as u8 - 1).collect();
        all -= talon.phases[0];
        talon.phases[1] = all & CardSet::from_iter(every_draw(0));
        talon.phases[2] = all - talon.phases[1];
        let first_offered = cursor.waste.checked_sub(1).unwrap_or(draw.count() as u8 - 1);
        talon.ahead = talon.last | CardSet::from_iter(every_draw(first_offered));
        if draw == Draw::ONE {
            talon.phases = [talon.cards(); 3];
        }
        talon
    }

    pub fn cards(&self) -> CardSet {
        self.phases[0] | self.phases[1] | self.phases[2]
    }

    pub fn is_empty(&self) -> bool {
        self.slots == 0
    }

    pub fn is_unlimited(&self) -> bool {
        self.redeals == UNLIMITED
    }

    /// The cards that can be played without a redeal.
    pub fn ahead(&self) -> CardSet {
        self.ahead
    }

    /// The cards that can be played in this pass or the next. Later passes repeat the next.
    pub fn reach(&self) -> CardSet {
        self.ahead | self.phases[0].when(self.redeals != 0)
    }

    /// The cards that end a full draw of a fresh pass.
    pub fn fresh(&self) -> CardSet {
        self.phases[0]
    }

    pub fn slots(&self) -> Slots {
        Slots(self.slots)
    }

    /// The cards that cost no more to reach if `card` is drawn on the way. There are none for a card
    /// from the columns.
    #[inline(always)]
    pub fn drawn_after(&self, card: Card, order: &TalonOrder) -> CardSet {
        let (later, next_pass) = (order.after(card) & self.cards(), self.cards() - self.ahead);
        (later | next_pass).when(self.ahead.contains(card))
            | (later & next_pass).when(next_pass.contains(card))
    }

    pub fn last(&self) -> CardSet {
        self.last
    }

    pub fn redeals(&self) -> u8 {
        self.redeals
    }

    /// The cards that this pass offers and a fresh pass does not.
    pub fn offset(&self) -> CardSet {
        self.ahead - (self.phases[0] | self.last)
    }

    /// The cards that this pass offers, and that the same talon drawn to another place might not.
    /// If that one has a redeal to spare, it is sure of whatever a fresh pass offers.
    #[inline(always)]
    pub fn advantage(&self, other_has_more_redeals: bool) -> CardSet {
        if other_has_more_redeals || self.is_unlimited() { self.offset() } else { self.ahead }
    }

    /// Removes a card that is in reach. A redeal is spent only if the card needs one.
    #[inline(always)]
    pub fn take(&mut self, card: Card, order: &TalonOrder) {
        let slot = order.slot(card);
        if !self.ahead.contains(card) && !self.is_unlimited() {
            self.redeals -= 1;
        }
        self.slots &= !(1 << slot);
        let waste = self.slots & ((1 << slot) - 1);
        let coming = match order.draw {
            Draw::ONE | Draw::THREE => self.shift_phases(card, order.after(card)),
            Draw::TWO => self.swap_phases(card, order.after(card)),
            _ => self.count_phases(card, self.slots ^ waste, order),
        };
        self.last = order.last_of(self.slots);
        self.ahead = order.last_of(waste) | coming | self.last;
    }

    /// Moves the cards that are `later` than `taken` one place forward. Returns those of them that
    /// end a full draw of this pass.
    #[inline(always)]
    fn shift_phases(&mut self, taken: Card, later: CardSet) -> CardSet {
        let [zero, one, two] = self.phases;
        let in_step = if zero.contains(taken) {
            zero
        } else if one.contains(taken) {
            one
        } else {
            two
        };
        let shifted = |own: CardSet, next: CardSet| (own - (later | taken)) | (next & later);
        self.phases = [shifted(zero, one), shifted(one, two), shifted(two, zero)];
        in_step & later
    }

    /// The same for draw 2.
    #[inline(always)]
    fn swap_phases(&mut self, taken: Card, later: CardSet) -> CardSet {
        let [zero, one, none] = self.phases;
        let swapped = (zero | one) & later;
        self.phases = [(zero - taken) ^ swapped, (one - taken) ^ swapped, none];
        later & if zero.contains(taken) { zero } else { one }
    }

    /// The same for any draw, by counting. `stock` holds the slots after `taken`.
    #[inline(never)]
    fn count_phases(&mut self, taken: Card, stock: u32, order: &TalonOrder) -> CardSet {
        let fresh = order.ends_of_draws(self.slots);
        self.phases = [fresh, self.cards() - taken - fresh, CardSet::EMPTY];
        order.ends_of_draws(stock)
    }

    /// Draws until `card`, which is in reach, is in play.
    pub fn turn_to(&mut self, card: Card, order: &TalonOrder) {
        if !self.ahead.contains(card) {
            self.redeals -= u8::from(!self.is_unlimited());
            self.ahead = self.phases[0] | self.last;
        }
        self.ahead &= order.after(card) | card;
    }

    /// A talon that offers only `cards`. It serves to list steps, not to take them.
    pub fn offering(&self, cards: CardSet) -> Talon {
        let phases = self.phases.map(|phase| phase & cards);
        Talon { phases, ahead: self.ahead & cards, last: self.last & cards, ..*self }
    }

    /// The cards, from the bottom of the waste to the end of the stock.
    pub fn in_order(&self, order: &TalonOrder) -> impl Iterator<Item = Card> {
        let mut slots = self.slots;
        std::iter::from_fn(move || {
            let slot = slots.trailing_zeros() % 32;
            slots &= slots.wrapping_sub(1);
            order.cards[slot as usize].first()
        })
    }

    /// With unlimited redeals, passes that offer the same extra cards become equal.
    pub fn canonical(&self) -> Talon {
        let ahead = if self.is_unlimited() { self.offset() | self.last } else { self.ahead };
        Talon { ahead, ..*self }
    }

    /// This talon with only the cards up to `slot`.
    pub fn prefix(&self, slot: u8, order: &TalonOrder) -> Talon {
        let slots = self.slots & ((2 << slot) - 1);
        let (cut, last) = (order.after_slot(slot), order.last_of(slots));
        Talon {
            phases: self.phases.map(|cards| cards - cut),
            ahead: (self.ahead - cut) | last,
            last,
            slots,
            // No card takes more than one redeal to reach.
            redeals: if slots.count_ones() <= self.redeals.into() {
                UNLIMITED
            } else {
                self.redeals
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{COLUMNS, Column, MAX_TALON, Rules};

    #[test]
    fn a_new_talon_offers_what_the_cursor_reaches() {
        let (deck, columns) = (Card::deck(), [Column::new(&[], &[]); COLUMNS]);
        let sizes = || (0..=MAX_TALON).flat_map(|len| (0..=len).map(move |waste| (len, waste)));
        for draw in (1..=MAX_TALON as u32).filter_map(Draw::from_count) {
            for (redeals, (len, waste)) in [None, Some(0), Some(1)]
                .into_iter()
                .flat_map(|redeals| sizes().map(move |size| (redeals, size)))
            {
                let (waste, stock) = deck[..len].split_at(waste);
                let rules = Rules { draw, redeals, ..Rules::default() };
                let position = Position::from_parts(columns, waste, stock, [0; 4], rules);
                let (talon, cursor) = (Talon::new(&position), Cursor::of(&position));
                for (place, &card) in (1..).zip(position.talon()) {
                    assert_eq!(
                        talon.ahead().contains(card),
                        cursor.draws_ahead(draw, place).is_some()
                    );
                    assert_eq!(talon.reach().contains(card), cursor.draw_to(draw, place).is_some());
                }
            }
        }
    }
}
