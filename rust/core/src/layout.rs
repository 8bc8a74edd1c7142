//! Piles as they are written, and the one door through which they become a valid position.

use crate::card::ACE;
use crate::position::{COLUMNS, MAX_TALON};
use crate::{Card, Column, ColumnId, Fault, InvalidPosition, Position, Rules, Suit};

/// A card, or `None` for one not yet seen.
pub type Slot = Option<Card>;

/// The piles of a position or a view, in the order of the line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    /// The face-down and the face-up cards of each column.
    pub columns: Vec<(Vec<Slot>, Vec<Slot>)>,
    pub stock: Vec<Slot>,
    pub waste: Vec<Slot>,
    /// The top card of each foundation that has one.
    pub tops: Vec<Slot>,
    pub rules: Rules,
}

impl Layout {
    fn slots(&self) -> impl Iterator<Item = Slot> {
        let columns = self.columns.iter().flat_map(|(down, up)| down.iter().chain(up));
        columns.chain(&self.stock).chain(&self.waste).copied()
    }

    /// How often each card appears, by [`Card::index`].
    fn card_counts(&self) -> [usize; 64] {
        let home = self
            .tops
            .iter()
            .flatten()
            .flat_map(|top| (ACE..=top.rank()).map(|rank| Card::new(rank, top.suit())));
        let mut counts = [0; 64];
        self.slots().flatten().chain(home).for_each(|card| counts[card.index()] += 1);
        counts
    }

    /// The cards that appear nowhere, in deck order.
    pub(crate) fn absent_cards(&self) -> Vec<Card> {
        let counts = self.card_counts();
        Card::deck().into_iter().filter(|card| counts[card.index()] == 0).collect()
    }

    /// Everything that keeps this from being a valid view.
    pub(crate) fn faults(&self) -> Vec<Fault> {
        if self.columns.len() != COLUMNS {
            return vec![Fault::ColumnCount(self.columns.len())];
        }
        let tops: Vec<Card> = self.tops.iter().flatten().copied().collect();
        let second_top = |&i: &usize| tops[..i].iter().any(|top| top.suit() == tops[i].suit());
        if let Some(index) = (0..tops.len()).find(second_top) {
            return vec![Fault::TwoFoundations(tops[index])];
        }
        [self.deck_faults(), self.pile_faults()].concat()
    }

    fn deck_faults(&self) -> Vec<Fault> {
        let counts = self.card_counts();
        let mut faults: Vec<Fault> = Card::deck()
            .into_iter()
            .filter(|card| counts[card.index()] > 1)
            .map(|card| Fault::Repeated { card, count: counts[card.index()] })
            .collect();
        let absent = self.absent_cards();
        match self.slots().filter(Option::is_none).count() {
            found if found == absent.len() => {}
            0 => faults.push(Fault::Missing(absent)),
            found => faults.push(Fault::UnseenCount { found, needed: absent.len() }),
        }
        faults
    }

    fn pile_faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        for (column, (face_down, face_up)) in ColumnId::ALL.into_iter().zip(&self.columns) {
            if face_up.is_empty() && !face_down.is_empty() {
                faults.push(Fault::NoFaceUp { column });
            }
            faults.extend(face_up.windows(2).find_map(|pair| {
                let (parent, card) = pair[0].zip(pair[1])?;
                (!card.fits_on(parent)).then_some(Fault::BrokenRun { column, card, parent })
            }));
        }
        let runs = self.columns.iter().flat_map(|(_, face_up)| face_up);
        if runs.chain(&self.tops).chain(self.waste.last()).any(Option::is_none) {
            faults.push(Fault::UnseenFaceUp);
        }
        if self.stock.len() + self.waste.len() > MAX_TALON {
            faults.push(Fault::TalonTooLarge(self.stock.len() + self.waste.len()));
        }
        let counts: Vec<usize> =
            self.columns.iter().map(|(face_down, _)| face_down.len()).collect();
        let mut sorted = counts.clone();
        sorted.sort_unstable();
        if sorted.iter().enumerate().any(|(allowed, &count)| count > allowed) {
            faults.push(Fault::TooManyFaceDown(counts));
        }
        faults
    }

    pub(crate) fn to_position(&self) -> Result<Position, InvalidPosition> {
        if self.slots().any(|slot| slot.is_none()) {
            return Err(Fault::UnseenInPosition.into());
        }
        let faults = self.faults();
        if faults.is_empty() { Ok(self.fill(&[])) } else { Err(InvalidPosition(faults)) }
    }

    /// The position of a faultless layout whose unseen slots take `unseen`, in the line's order.
    pub(crate) fn fill(&self, unseen: &[Card]) -> Position {
        let mut unseen = unseen.iter().copied();
        let mut cards = |pile: &[Slot]| -> arrayvec::ArrayVec<Card, MAX_TALON> {
            pile.iter().filter_map(|slot| slot.or_else(|| unseen.next())).collect()
        };
        let columns = std::array::from_fn(|i| {
            Column::new(&cards(&self.columns[i].0), &cards(&self.columns[i].1))
        });
        let (stock, waste) = (cards(&self.stock), cards(&self.waste));
        let mut heights = [0; 4];
        for top in self.tops.iter().flatten() {
            heights[top.suit() as usize] = top.rank();
        }
        Position::from_parts(columns, &waste, &stock, heights, self.rules)
    }
}

impl Position {
    pub fn layout(&self) -> Layout {
        let slots = |cards: &[Card]| cards.iter().copied().map(Some).collect();
        Layout {
            columns: self
                .columns()
                .iter()
                .map(|c| (slots(c.face_down()), slots(c.face_up())))
                .collect(),
            stock: slots(self.stock()),
            waste: slots(self.waste()),
            tops: Suit::ALL
                .iter()
                .map(|&suit| self.foundation_top(suit))
                .filter(Option::is_some)
                .collect(),
            rules: self.rules(),
        }
    }
}
