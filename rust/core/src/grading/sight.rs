//! What a player with no memory sees.

use crate::{COLUMNS, Card, CardSet, ColumnId, KING, Position, Suit};

/// The cards that may lie on `parent`.
fn children(parent: Card) -> CardSet {
    parent.set().either().children()
}

pub fn columns() -> impl Iterator<Item = ColumnId> {
    ColumnId::ALL.into_iter()
}

/// A position that gives out only the cards that show. Unlike a `View`, it is made in nanoseconds.
pub struct Sight<'a> {
    position: &'a Position,
    /// The cards that each column accepts, and that any does.
    wanted_by: [CardSet; COLUMNS],
    wanted: CardSet,
    /// The next card of each foundation, and the cards that may lie on those.
    homebound: CardSet,
    covers: CardSet,
    /// The cards that would fit on one brought back from its foundation.
    borrowers: CardSet,
}

impl<'a> Sight<'a> {
    pub fn of(position: &'a Position) -> Sight<'a> {
        let wanted_by =
            position.columns().each_ref().map(|c| c.top().map_or(CardSet::KINGS, children));
        let wanted = wanted_by.iter().fold(CardSet::EMPTY, |all, &cards| all | cards);
        let (mut homebound, mut covers, mut borrowers) = <(CardSet, CardSet, CardSet)>::default();
        for suit in Suit::ALL {
            if position.height(suit) < KING {
                let next = Card::new(position.height(suit) + 1, suit);
                homebound |= next;
                covers |= children(next);
            }
            let lent = position.foundation_top(suit).filter(|&top| wanted.contains(top));
            borrowers |=
                lent.map_or(CardSet::EMPTY, children).when(position.rules().foundation_return);
        }
        Sight { position, wanted_by, wanted, homebound, covers, borrowers }
    }

    pub fn run(&self, column: ColumnId) -> &'a [Card] {
        self.position.column(column).face_up()
    }

    pub fn face_down_count(&self, column: ColumnId) -> usize {
        self.position.column(column).face_down().len()
    }

    pub fn waste_top(&self) -> Option<Card> {
        self.position.waste().last().copied()
    }

    pub fn redeals(&self) -> Option<u32> {
        self.position.rules().redeals
    }

    /// The cards that have somewhere to go.
    pub fn playable(&self) -> CardSet {
        self.wanted | self.homebound | self.borrowers
    }

    pub fn goes_home(&self, card: Card) -> bool {
        self.homebound.contains(card)
    }

    /// Whether a column takes `card`, at once or after borrowing from a foundation.
    pub fn can_land(&self, card: Card) -> bool {
        (self.wanted | self.borrowers).contains(card)
    }

    /// False if no card, wherever it lies, could move off one that goes home.
    pub fn may_split(&self) -> bool {
        self.wanted.meets(self.covers)
    }

    /// Whether every card that could lie on `card` is an ace or at home.
    pub fn is_spare(&self, card: Card) -> bool {
        let is_past = |suit: Suit| self.position.height(suit) + 1 >= card.rank();
        card.rank() <= 2 || Suit::ALL.into_iter().all(|s| s.is_red() == card.is_red() || is_past(s))
    }

    /// The columns that accept `card`, left to right. Of the empty ones, only the first.
    pub fn takers(&self, card: Card) -> impl Iterator<Item = ColumnId> {
        let takes = move |&to: &ColumnId| self.wanted_by[to.index()].contains(card);
        columns().filter(takes).take(if card.rank() == KING { 1 } else { 2 })
    }

    /// Each foundation whose top card would take `card`, with a column that it can come back to.
    pub fn lenders(&self, card: Card) -> impl Iterator<Item = (Suit, ColumnId)> {
        let suits: &[Suit] = if self.borrowers.contains(card) { &Suit::ALL } else { &[] };
        suits.iter().filter_map(move |&suit| {
            let parent = self.position.foundation_top(suit).filter(|&top| card.fits_on(top))?;
            Some((suit, self.takers(parent).next()?))
        })
    }
}
