//! What a player plays for, and what a line of play is worth.

use crate::CardSet;

const DOUBT: f32 = 0.0001;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    /// The most cards home at the end, as in Vegas.
    Cards,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Value {
    pub win_chance: f32,
    /// The expected number of cards home at the end.
    pub cards: f32,
}

impl Value {
    /// Of a game that ends with these cards home.
    pub fn ending_with(home: CardSet) -> Value {
        Value { win_chance: f32::from(home == CardSet::DECK), cards: home.len() as f32 }
    }

    /// From 0 to 1.
    pub fn score(self, goal: Goal) -> f32 {
        match goal {
            Goal::Win => self.win_chance,
            Goal::Cards => self.cards / 52.0,
        }
    }

    /// With the odds of the win, and of each card that is not yet `home`, raised by a `factor`.
    /// This is for estimates, which are never quite certain.
    pub fn with_better_odds(self, factor: f32, home: CardSet) -> Value {
        let raise = |chance: f32| {
            (factor * chance / (1.0 + (factor - 1.0) * chance)).clamp(DOUBT, 1.0 - DOUBT)
        };
        let (home, left) = (home.len() as f32, (CardSet::DECK - home).len() as f32);
        let share = (self.cards - home) / left;
        Value { win_chance: raise(self.win_chance), cards: home + left * raise(share) }
    }

    /// `ceiling`, if this value would score higher.
    pub fn at_most(self, ceiling: Value, goal: Goal) -> Value {
        if self.score(goal) > ceiling.score(goal) { ceiling } else { self }
    }

    /// This value, with the lead of `one` over `other` added to it.
    pub fn shifted(self, one: Value, other: Value) -> Value {
        Value {
            win_chance: (self.win_chance + (one.win_chance - other.win_chance)).clamp(0.0, 1.0),
            cards: (self.cards + (one.cards - other.cards)).clamp(0.0, 52.0),
        }
    }

    pub fn less(self, luck: Value) -> Value {
        Value { win_chance: self.win_chance - luck.win_chance, cards: self.cards - luck.cards }
    }

    /// This value, moved by a `share` of the way to `other`.
    pub fn toward(self, other: Value, share: f32) -> Value {
        Value {
            win_chance: self.win_chance + share * (other.win_chance - self.win_chance),
            cards: self.cards + share * (other.cards - self.cards),
        }
    }
}
