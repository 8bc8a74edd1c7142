//! What stays the same throughout a proof, and the nodes of its search.

use klondike_checker::pattern::UNLIMITED;

use super::conditions::Conditions;
use super::drawing::{self, Slots, Talon};
use crate::{COLUMNS, Card, CardSet, MAX_TALON, Position};

/// A game to search: the real one, or a relaxation, as in the solver. At level 1 the whole talon is
/// free, and each level after it draws three more cards. Level 0 also forgets the foundations.
pub type Level = u8;
pub const FORGETFUL: Level = 0;
pub const FREE_TALON: Level = 1;
pub const REAL: Level = 9;

/// Where the unmoved cards lie. The arrays of cards are indexed by [`Card::index`].
pub struct Start {
    pub talon_cards: CardSet,
    /// The card at the bottom of each column.
    pub bottoms: CardSet,
    beneath: [CardSet; 64],
    /// For a column's card, how many lie beneath it; for a talon card, its slot.
    place: [u8; 64],
    in_slot: [Option<Card>; MAX_TALON + 1],
    draw: u8,
    last_slot: u8,
    /// For each level, the last slot that must be drawn, and the cards after it.
    last_drawn: [u8; REAL as usize + 1],
    free: [CardSet; REAL as usize + 1],
}

impl Start {
    pub fn new(position: &Position) -> Start {
        let (talon, draw) = (position.talon(), position.rules().draw.count());
        let last_drawn = std::array::from_fn(|level| match level as Level {
            REAL => talon.len(),
            _ => (3 * level.saturating_sub(1)).next_multiple_of(draw).min(talon.len()),
        });
        let mut start = Start {
            talon_cards: talon.into(),
            bottoms: CardSet::EMPTY,
            beneath: [CardSet::EMPTY; 64],
            place: [0; 64],
            in_slot: [None; MAX_TALON + 1],
            draw: draw as u8,
            last_slot: talon.len() as u8,
            last_drawn: last_drawn.map(|slot| slot as u8),
            free: last_drawn.map(|slot| talon[slot..].into()),
        };
        for column in position.columns() {
            let mut beneath = CardSet::EMPTY;
            for (depth, &card) in (0..).zip(column.unmoved()) {
                start.bottoms |= card.set().when(depth == 0);
                start.place[card.index()] = depth;
                start.beneath[card.index()] = std::mem::replace(&mut beneath, card.set());
            }
        }
        for (slot, &card) in (1..).zip(talon) {
            start.place[card.index()] = slot;
            start.in_slot[usize::from(slot)] = Some(card);
        }
        start
    }

    pub fn depth(&self, column_card: Card) -> u8 {
        self.place[column_card.index()]
    }

    pub fn slot(&self, talon_card: Card) -> u8 {
        self.place[talon_card.index()]
    }

    pub fn card_in(&self, slot: u8) -> Card {
        self.in_slot[usize::from(slot)].expect("the talon has this slot")
    }

    /// The slots of those of `cards` that start in the talon.
    pub fn slots(&self, cards: CardSet) -> Slots {
        (cards & self.talon_cards).into_iter().map(|card| 1 << self.slot(card)).sum()
    }

    /// The talon's cards that can be played at any time in this game.
    pub fn free(&self, level: Level) -> CardSet {
        self.free[usize::from(level)]
    }

    fn free_slots(&self, level: Level) -> Slots {
        drawing::after(self.last_drawn[usize::from(level)]) & !drawing::after(self.last_slot)
    }

    pub fn talon(&self, node: &Node, level: Level) -> Talon {
        let possible = node.drawn | self.free_slots(level);
        Talon { draw: self.draw, end: self.last_slot, staying: node.drawn, possible }
    }
}

/// A point in the drawing.
#[derive(Clone, Copy)]
pub struct Time {
    pub cursor: u8,
    /// [`UNLIMITED`] stands for no limit.
    pub redeals: u32,
}

impl Time {
    pub fn is_unlimited(self) -> bool {
        self.redeals == UNLIMITED
    }

    /// The redeals left in the next pass, if there is one.
    pub fn next_pass(self) -> Option<u32> {
        if self.is_unlimited() { Some(UNLIMITED) } else { self.redeals.checked_sub(1) }
    }
}

/// The positions that meet some conditions, at one time. Each card is unmoved or moved, but for the
/// free cards that have not been used, which may be either.
#[derive(Clone, Copy)]
pub struct Node {
    pub cards: Conditions,
    pub time: Time,
    /// The top unmoved card of each column.
    pub anchors: CardSet,
    /// The slots of the unmoved talon cards.
    pub drawn: Slots,
}

impl Node {
    /// It says nothing yet of which moved cards are home.
    pub fn root(position: &Position, start: &Start) -> Node {
        let columns = position.columns().iter().map(|column| column.unmoved());
        let unmoved = start.talon_cards | columns.clone().flatten().copied().collect::<CardSet>();
        let redeals = position.rules().redeals.map_or(UNLIMITED, |left| left.min(UNLIMITED));
        Node {
            cards: Conditions { unmoved, moved: CardSet::DECK - unmoved, ..Conditions::default() },
            time: Time { cursor: position.waste().len() as u8, redeals },
            anchors: columns.filter_map(|cards| cards.last().copied()).collect(),
            drawn: start.slots(unmoved),
        }
    }

    /// The columns with no unmoved card.
    pub fn spaces(&self) -> u8 {
        COLUMNS as u8 - self.anchors.len() as u8
    }

    /// The node once `card` has moved, at `time`.
    pub fn after(&self, card: Card, time: Time, start: &Start) -> Node {
        let mut next = Node { cards: self.cards.with_moved(card), time, ..*self };
        if self.anchors.contains(card) {
            next.anchors ^= start.beneath[card.index()] | card;
        } else {
            next.drawn &= !start.slots(card.set());
        }
        next
    }

    /// This node in an easier game.
    pub fn relaxed(mut self, level: Level, start: &Start) -> Node {
        self.cards.unmoved -= start.free(level);
        self.drawn &= !start.free_slots(level);
        if level == FORGETFUL {
            (self.cards.home, self.cards.not_home) = (CardSet::EMPTY, CardSet::EMPTY);
        }
        self
    }
}
