//! A table as a row of bytes, for machine learning. Users store rows, so the layout never changes.

use crate::{COLUMNS, Card, KING, MAX_TALON, Move, Position, Suit, View};

const MAX_FACE_DOWN: usize = COLUMNS - 1;
const MAX_RUN: usize = KING as usize;

const FACE_UP: usize = COLUMNS * MAX_FACE_DOWN;
const STOCK: usize = FACE_UP + COLUMNS * MAX_RUN;
const WASTE: usize = STOCK + MAX_TALON;
const FOUNDATIONS: usize = WASTE + MAX_TALON;
const RULES: usize = FOUNDATIONS + Suit::ALL.len();
pub const ROW_LENGTH: usize = RULES + 3;

/// An empty place is 0, and the cards are 1 to 52.
const UNSEEN: u8 = 53;
const UNLIMITED: u8 = u8::MAX;

pub type Row = [u8; ROW_LENGTH];
/// Whether each move is legal, by [`Move::index`].
pub type Mask = [u8; Move::ALL.len()];

/// The highest value that each place of a row can hold.
pub fn highest_row() -> Row {
    let mut row = [UNSEEN; ROW_LENGTH];
    row[FOUNDATIONS..RULES].fill(KING);
    row[RULES..].copy_from_slice(&[MAX_TALON as u8, UNLIMITED, 1]);
    row
}

fn code(card: Card) -> u8 {
    place_in_deck(card) as u8 + 1
}

/// The card's index in [`Card::deck`].
pub(crate) fn place_in_deck(card: Card) -> usize {
    const PLACES: [u8; 64] = {
        let (mut places, mut place) = ([0; 64], 0);
        while place < 52 {
            places[Card::new(place % KING + 1, Suit::ALL[(place / KING) as usize]).index()] = place;
            place += 1;
        }
        places
    };
    PLACES[card.index()].into()
}

/// Which of the piles that lie face down a row shows.
#[derive(Clone, Copy)]
pub(crate) struct Shown {
    pub face_down: bool,
    pub stock: bool,
}

impl Position {
    pub fn row(&self) -> Row {
        self.row_showing(Shown { face_down: true, stock: true })
    }

    pub(crate) fn row_showing(&self, shown: Shown) -> Row {
        let mut row = [0; ROW_LENGTH];
        let mut put = |start: usize, cards: &[Card], is_shown: bool| {
            for (place, &card) in row[start..].iter_mut().zip(cards) {
                *place = if is_shown { code(card) } else { UNSEEN };
            }
        };
        for (index, column) in self.columns().iter().enumerate() {
            put(index * MAX_FACE_DOWN, column.face_down(), shown.face_down);
            put(FACE_UP + index * MAX_RUN, column.face_up(), true);
        }
        put(STOCK, self.stock(), shown.stock);
        put(WASTE, self.waste(), true);
        row[FOUNDATIONS..RULES].copy_from_slice(&Suit::ALL.map(|suit| self.height(suit)));
        let rules = self.rules();
        let redeals = rules.redeals.map(|left| left.min(u32::from(UNLIMITED - 1)) as u8);
        row[RULES..].copy_from_slice(&[
            rules.draw.count() as u8,
            redeals.unwrap_or(UNLIMITED),
            rules.foundation_return.into(),
        ]);
        row
    }

    pub fn mask(&self) -> Mask {
        let mut mask = [0; Move::ALL.len()];
        for index in self.legal_indexes() {
            mask[index] = 1;
        }
        mask
    }
}

impl View {
    pub fn row(&self) -> Row {
        let mut shown: [u8; UNSEEN as usize] = std::array::from_fn(|code| code as u8);
        for card in self.unseen() {
            shown[usize::from(code(card))] = UNSEEN;
        }
        let mut row = self.example().row();
        row[..FOUNDATIONS].iter_mut().for_each(|place| *place = shown[usize::from(*place)]);
        row
    }
}
