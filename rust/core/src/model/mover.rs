//! Moving a card by its name on the real table, with the draws or the slide that this takes.

use crate::{Card, CardSet, ColumnId, Move, Position};

/// The rules check every move as it is played, and each method gives `None` if one cannot be made.
pub struct Mover {
    position: Position,
    pub home: CardSet,
    pub talon: CardSet,
    /// The column of each card that lies in one.
    column_of: [ColumnId; 64],
    pub moves: Vec<Move>,
}

impl Mover {
    pub fn new(position: &Position) -> Mover {
        let mut column_of = [ColumnId::First; 64];
        for (index, column) in ColumnId::ALL.into_iter().zip(position.columns()) {
            column.cards().iter().for_each(|card| column_of[card.index()] = index);
        }
        let (home, talon) = (position.home(), position.talon().into());
        Mover { position: *position, home, talon, column_of, moves: Vec::with_capacity(256) }
    }

    /// Whether just `cards` are home on the real table.
    pub fn has_home(&self, cards: CardSet) -> bool {
        self.position.home() == cards
    }

    /// Whatever covers `card` slides to its twin.
    pub fn send_home(&mut self, card: Card) -> Option<()> {
        self.home |= card;
        if self.talon.contains(card) {
            return self.play_from_talon(card, Move::WasteToFoundation);
        }
        let from = self.column_of[card.index()];
        if !self.is_on_top(card) {
            self.move_run(from, self.column_of[card.twin().index()])?;
        }
        self.play(Move::ColumnToFoundation(from))
    }

    pub fn land(&mut self, card: Card) -> Option<()> {
        self.land_on(card, card.set().either().parents())
    }

    /// Puts `card` on the first of `parents` that is bare, or a king in the first empty column.
    pub fn land_on(&mut self, card: Card, parents: CardSet) -> Option<()> {
        let to = match parents.into_iter().find(|&parent| self.is_on_top(parent)) {
            Some(parent) => self.column_of[parent.index()],
            None => ColumnId::ALL.into_iter().find(|&to| self.position.column(to).is_empty())?,
        };
        let from = std::mem::replace(&mut self.column_of[card.index()], to);
        if self.home.contains(card) {
            self.home ^= card;
            self.play(Move::FoundationToColumn(card.suit(), to))
        } else if self.talon.contains(card) {
            self.play_from_talon(card, Move::WasteToColumn(to))
        } else {
            self.move_run(from, to)
        }
    }

    fn is_on_top(&self, card: Card) -> bool {
        self.position.column(self.column_of[card.index()]).top() == Some(card)
    }

    fn move_run(&mut self, from: ColumnId, to: ColumnId) -> Option<()> {
        let kept = self.position.column(to).cards().len();
        self.play(Move::ColumnToColumn(from, to))?;
        for card in &self.position.column(to).cards()[kept..] {
            self.column_of[card.index()] = to;
        }
        Some(())
    }

    fn play_from_talon(&mut self, card: Card, mv: Move) -> Option<()> {
        self.talon ^= card;
        let draws = self.position.draw_to(card)?;
        self.moves.extend(std::iter::repeat_n(Move::Draw, draws));
        self.play(mv)
    }

    #[inline(always)]
    fn play(&mut self, mv: Move) -> Option<()> {
        self.position.check(mv).ok()?;
        self.position.apply(mv);
        self.moves.push(mv);
        Some(())
    }
}
