//! The table as it lies, with every card known.

use crate::card::{ACE, KING};
use crate::{Card, CardSet, ColumnId, Move, Refusal, Rules, Suit};

pub const COLUMNS: usize = 7;
pub const MAX_TALON: usize = 24;
/// Six face-down cards under a whole run.
const MAX_COLUMN: usize = 19;
/// What unused slots hold, so that equal positions are equal byte for byte.
const BLANK: Card = Card::new(ACE, Suit::Clubs);

/// Face-down cards and the run on them, bottom to top.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Column {
    cards: [Card; MAX_COLUMN],
    len: u8,
    face_down: u8,
}

impl Column {
    pub(crate) fn new(face_down: &[Card], face_up: &[Card]) -> Column {
        let mut column =
            Column { cards: [BLANK; MAX_COLUMN], len: 0, face_down: face_down.len() as u8 };
        face_down.iter().chain(face_up).for_each(|&card| column.push(card));
        column
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards[..usize::from(self.len)]
    }

    pub fn face_down(&self) -> &[Card] {
        &self.cards[..usize::from(self.face_down)]
    }

    pub fn face_up(&self) -> &[Card] {
        &self.cards[usize::from(self.face_down)..usize::from(self.len)]
    }

    /// The face-down cards and the card that lies on them, or else the column's first card.
    pub(crate) fn unmoved(&self) -> &[Card] {
        &self.cards[..usize::from(self.len.min(self.face_down + 1))]
    }

    pub fn top(&self) -> Option<Card> {
        self.cards().last().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether `card` may be put on this column.
    pub fn accepts(&self, card: Card) -> bool {
        self.top().map_or(card.rank() == KING, |top| card.fits_on(top))
    }

    /// How many cards would move from this column to `target`, if any can.
    pub fn cards_fitting(&self, target: &Column) -> Option<usize> {
        let wanted = target.top().map_or(KING, |top| top.rank() - 1);
        let above = usize::from(wanted.checked_sub(self.top()?.rank())?);
        let card = *self.face_up().iter().rev().nth(above)?;
        target.accepts(card).then_some(above + 1)
    }

    fn push(&mut self, card: Card) {
        self.cards[usize::from(self.len)] = card;
        self.len += 1;
    }

    fn pop(&mut self) -> Card {
        self.len -= 1;
        self.face_down = self.face_down.min(self.len.saturating_sub(1));
        std::mem::replace(&mut self.cards[usize::from(self.len)], BLANK)
    }
}

/// A valid position. It is parsed from its line with [`str::parse`] and displayed as that line.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    columns: [Column; COLUMNS],
    /// The waste, then the stock: a draw or a redeal only moves the boundary.
    talon: [Card; MAX_TALON],
    talon_len: u8,
    waste_len: u8,
    heights: [u8; 4],
    rules: Rules,
}

impl Position {
    /// The caller vouches that the parts make a valid position. `heights` is indexed by suit.
    pub(crate) fn from_parts(
        columns: [Column; COLUMNS],
        waste: &[Card],
        stock: &[Card],
        heights: [u8; 4],
        rules: Rules,
    ) -> Position {
        let mut talon = [BLANK; MAX_TALON];
        let talon_len = waste.len() + stock.len();
        talon[..waste.len()].copy_from_slice(waste);
        talon[waste.len()..talon_len].copy_from_slice(stock);
        Position {
            columns,
            talon,
            talon_len: talon_len as u8,
            waste_len: waste.len() as u8,
            heights,
            rules,
        }
    }

    pub fn columns(&self) -> &[Column; COLUMNS] {
        &self.columns
    }

    pub fn column(&self, id: ColumnId) -> &Column {
        &self.columns[id.index()]
    }

    /// The waste and the stock together, in drawing order.
    pub fn talon(&self) -> &[Card] {
        &self.talon[..usize::from(self.talon_len)]
    }

    /// It ends with the card in play.
    pub fn waste(&self) -> &[Card] {
        &self.talon[..usize::from(self.waste_len)]
    }

    /// It starts with the card drawn next.
    pub fn stock(&self) -> &[Card] {
        &self.talon()[usize::from(self.waste_len)..]
    }

    /// The number of cards on a suit's foundation.
    pub fn height(&self, suit: Suit) -> u8 {
        self.heights[suit as usize]
    }

    /// The cards on the foundations.
    pub fn home(&self) -> CardSet {
        let lane = |suit: Suit| ((1 << self.height(suit)) - 1) << (16 * suit as u8);
        CardSet::from_bits(Suit::ALL.into_iter().map(lane).sum())
    }

    pub fn foundation_top(&self, suit: Suit) -> Option<Card> {
        (self.height(suit) > 0).then(|| Card::new(self.height(suit), suit))
    }

    /// Whether `card` is the next for its foundation.
    pub fn goes_home(&self, card: Card) -> bool {
        self.height(card.suit()) + 1 == card.rank()
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn with_rules(&self, rules: Rules) -> Position {
        Position { rules, ..*self }
    }

    pub fn is_won(&self) -> bool {
        self.heights == [KING; 4]
    }

    /// The position after `mv`.
    pub fn play(&self, mv: Move) -> Result<Position, Refusal> {
        self.check(mv)?;
        let mut next = *self;
        next.apply(mv);
        Ok(next)
    }

    /// Whether every move of `line` is legal in turn and the last one wins.
    pub fn is_won_by(&self, line: &[Move]) -> bool {
        let mut position = *self;
        for &mv in line {
            if position.check(mv).is_err() {
                return false;
            }
            position.apply(mv);
        }
        position.is_won()
    }

    /// Plays a move that is known to be legal.
    #[inline(always)]
    pub(crate) fn apply(&mut self, mv: Move) {
        debug_assert_eq!(self.check(mv), Ok(()), "{mv} in {self}");
        match mv {
            Move::Draw if self.waste_len == self.talon_len => {
                self.waste_len = 0;
                self.rules.redeals = self.rules.redeals.map(|left| left - 1);
            }
            Move::Draw => {
                self.waste_len = self.talon_len.min(self.waste_len + self.rules.draw.count() as u8);
            }
            Move::WasteToFoundation => {
                let card = self.take_waste();
                self.heights[card.suit() as usize] += 1;
            }
            Move::WasteToColumn(to) => {
                let card = self.take_waste();
                self.columns[to.index()].push(card);
            }
            Move::ColumnToFoundation(from) => {
                let card = self.columns[from.index()].pop();
                self.heights[card.suit() as usize] += 1;
            }
            Move::ColumnToColumn(from, to) => {
                let source = *self.column(from);
                let count = source.cards_fitting(self.column(to)).unwrap_or(0);
                for &card in &source.cards()[source.cards().len() - count..] {
                    self.columns[to.index()].push(card);
                    self.columns[from.index()].pop();
                }
            }
            Move::FoundationToColumn(suit, to) => {
                let card = Card::new(self.height(suit), suit);
                self.heights[suit as usize] -= 1;
                self.columns[to.index()].push(card);
            }
        }
    }

    fn take_waste(&mut self) -> Card {
        self.waste_len -= 1;
        self.talon_len -= 1;
        let at = usize::from(self.waste_len);
        let card = self.talon[at];
        self.talon.copy_within(at + 1.., at);
        self.talon[MAX_TALON - 1] = BLANK;
        card
    }
}
