//! Sets of cards, each in one word.
//!
//! ```text
//! bit   63     48 47     32 31     16 15      0
//!       ...K....A ...K....A ...K....A ...K....A
//!        hearts    spades   diamonds    clubs
//! ```
//!
//! A card is the set of itself alone. The colours alternate, so the rules are shifts. A card's
//! *type* is its rank and colour, which it shares with its *twin*, 32 bits away.

pub type Cards = u64;

pub const ACES: Cards = 0x0001_0001_0001_0001;
pub const KINGS: Cards = ACES << 12;
pub const DECK: Cards = ACES * 0x1fff;

pub const RANKS: &[u8; 13] = b"A23456789TJQK";
pub const SUITS: &[u8; 4] = b"CDSH";

/// The name of the card at a bit.
pub fn name(bit: u32) -> String {
    [RANKS[bit as usize % 16], SUITS[bit as usize / 16]].map(char::from).iter().collect()
}

/// The first card of a set, or nothing if it is empty.
pub fn first(cards: Cards) -> Cards {
    cards & cards.wrapping_neg()
}

pub fn each(mut cards: Cards) -> impl Iterator<Item = Cards> {
    std::iter::from_fn(move || {
        let card = first(cards);
        cards ^= card;
        (card != 0).then_some(card)
    })
}

/// Both cards of each type of which the set has one or two.
pub fn either_twin(cards: Cards) -> Cards {
    cards | cards.rotate_left(32)
}

/// Both cards of each type of which the set has two.
pub fn both_twins(cards: Cards) -> Cards {
    cards & cards.rotate_left(32)
}

/// The types that these types can lie on: one rank up, in the other colour. Kings have none.
pub fn parent_types(types: Cards) -> Cards {
    types.rotate_left(16 + 1) & DECK
}

/// The next card up in each card's suit.
pub fn next_in_suit(cards: Cards) -> Cards {
    cards << 1 & DECK
}

/// Each suit of the set from its ace up to its first gap.
pub fn up_to_first_gap(cards: Cards) -> Cards {
    // Adding one to a suit clears exactly those bits.
    cards & !(cards + ACES)
}

/// The cards of the set, and all lower cards of their suits.
pub fn with_lower_cards(mut cards: Cards) -> Cards {
    // A shift by more than three would jump the gap between two suits.
    for ranks in [1, 2, 3, 3, 3] {
        cards |= cards >> ranks & DECK;
    }
    cards
}
