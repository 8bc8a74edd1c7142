//! Plays as numbered actions, and the table as numbers from 0 to 1. Trained networks depend on both
//! layouts, which `docs/agents.md` gives, so neither changes.

use super::{Choice, Chooser, Play};
use crate::array::place_in_deck;
use crate::{COLUMNS, Card, CardSet, MAX_TALON, Position};

// A column's play goes by its column, and a talon card's by its card: home first, then to a column.
// So a network's biases alone can learn to prefer turning up cards, and where.
const FROM_TALON: usize = 2 * COLUMNS;
const DRAW: usize = FROM_TALON + 2 * 52;
const FINISH: usize = DRAW + 1;
/// The rest are for further plays of a card, which differ from its first in their shuffles.
const FIRST_SPARE: usize = FINISH + 1;
pub const ACTIONS: usize = 128;

// What is said of each card. The first seven places are for its column.
const IN_STOCK: usize = COLUMNS;
const IN_WASTE: usize = IN_STOCK + 1;
const HOME: usize = IN_WASTE + 1;
const UNSEEN: usize = HOME + 1;
const FACE_DOWN: usize = UNSEEN + 1;
const FIRST_FACE_UP: usize = FACE_DOWN + 1;
const ON_TOP: usize = FIRST_FACE_UP + 1;
const CAN_GO_HOME: usize = ON_TOP + 1;
const CAN_LAND: usize = CAN_GO_HOME + 1;
const DEPTH: usize = CAN_LAND + 1;
const PER_CARD: usize = DEPTH + 1;

// What is said of the table.
const MAX_FACE_DOWN: usize = COLUMNS - 1;
const FACE_DOWN_COUNTS: usize = 52 * PER_CARD;
const SIZES: usize = FACE_DOWN_COUNTS + COLUMNS * MAX_FACE_DOWN;
const RULES: usize = SIZES + 3;
pub const FEATURES: usize = RULES + 5;

/// The plays of one table, each under its number.
#[derive(Clone, Default)]
pub struct Actions {
    unseen: CardSet,
    choices: Vec<Choice>,
    numbers: Vec<usize>,
}

impl Actions {
    pub fn update(&mut self, position: &Position, unseen: CardSet, chooser: &mut Chooser) {
        self.unseen = unseen;
        chooser.list(position, unseen, &mut self.choices);
        self.numbers.clear();
        let mut spares = FIRST_SPARE..ACTIONS;
        self.choices.retain(|&choice| {
            let own = own_number(choice, position);
            let number = if self.numbers.contains(&own) { spares.next() } else { Some(own) };
            self.numbers.extend(number);
            number.is_some()
        });
    }

    pub fn numbers(&self) -> &[usize] {
        &self.numbers
    }

    pub(super) fn choice(&self, action: usize) -> Option<Choice> {
        self.numbers.iter().position(|&number| number == action).map(|place| self.choices[place])
    }

    /// In the order of [`Actions::numbers`]. `position` is that of the last update.
    pub fn plays(&self, position: &Position) -> Vec<Play> {
        self.choices.iter().map(|choice| choice.play(position)).collect()
    }

    /// Gives `put` the place and value of each feature that may not be 0.
    pub fn observe(&self, position: &Position, mut put: impl FnMut(usize, f32)) {
        self.observe_cards(position, |card, feature, value| {
            put(place_in_deck(card) * PER_CARD + feature, value);
        });
        for (index, column) in position.columns().iter().enumerate() {
            for count in 0..MAX_FACE_DOWN {
                let has_more = column.face_down().len() > count;
                put(FACE_DOWN_COUNTS + index * MAX_FACE_DOWN + count, has_more.into());
            }
        }
        let rules = position.rules();
        let sizes = [position.stock().len(), position.waste().len(), rules.draw.count()];
        for (place, size) in (SIZES..).zip(sizes) {
            put(place, size as f32 / MAX_TALON as f32);
        }
        let left = rules.redeals.unwrap_or(u32::MAX);
        let facts =
            [left > 0, left > 1, left > 2, rules.redeals.is_none(), rules.foundation_return];
        for (place, fact) in (RULES..).zip(facts) {
            put(place, fact.into());
        }
    }

    fn observe_cards(&self, position: &Position, mut put: impl FnMut(Card, usize, f32)) {
        let is_seen = |(_, card): &(usize, &Card)| !self.unseen.contains(**card);
        let depth = |cards_before: usize| cards_before as f32 * (1.0 / MAX_TALON as f32);
        for (index, column) in position.columns().iter().enumerate() {
            let face_down = column.face_down().len();
            for (place, &card) in column.cards().iter().enumerate().filter(is_seen) {
                put(card, index, 1.0);
                put(card, FACE_DOWN, (place < face_down).into());
                put(card, FIRST_FACE_UP, (place == face_down).into());
                put(card, DEPTH, depth(place));
            }
        }
        for (place, &card) in position.talon().iter().enumerate().filter(is_seen) {
            put(card, if place < position.waste().len() { IN_WASTE } else { IN_STOCK }, 1.0);
            put(card, DEPTH, depth(place));
        }
        let tops = position.columns().iter().map(|column| column.top());
        for card in tops.chain([position.waste().last().copied()]).flatten() {
            put(card, ON_TOP, 1.0);
        }
        position.home().into_iter().for_each(|card| put(card, HOME, 1.0));
        self.unseen.into_iter().for_each(|card| put(card, UNSEEN, 1.0));
        for choice in &self.choices {
            if let Choice::Card(choice) = choice {
                put(choice.card, if choice.goes_home { CAN_GO_HOME } else { CAN_LAND }, 1.0);
            }
        }
    }
}

fn own_number(choice: Choice, position: &Position) -> usize {
    match choice {
        Choice::Draw(_) => DRAW,
        Choice::Finish => FINISH,
        Choice::Card(choice) => {
            let mut firsts = position.columns().iter().map(|column| column.face_up().first());
            let lands = usize::from(!choice.goes_home);
            match firsts.position(|first| first == Some(&choice.card)) {
                Some(column) => lands * COLUMNS + column,
                None => FROM_TALON + lands * 52 + place_in_deck(choice.card),
            }
        }
    }
}
