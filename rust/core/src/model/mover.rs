//! Moving a card by its name on the real table, with the draws or the slide that this takes.
//!
//! The table is kept by card and not by pile, so nothing has to be looked for. That matters because
//! writing out the line is a third of the work on an easy deal.

use crate::cursor::Cursor;
use crate::{COLUMNS, Card, CardSet, ColumnId, Move, Position, Rules};

/// It makes only legal moves, whatever it is asked. A method gives `None` if the rules refuse, and
/// the table is then of no further use.
#[derive(Clone)]
pub struct Mover {
    rules: Rules,
    pub home: CardSet,
    pub talon: CardSet,
    cursor: Cursor,
    /// In the columns.
    face_up: CardSet,
    /// The top card of each column, and all of those together.
    tops: [CardSet; COLUMNS],
    bare: CardSet,
    /// For a column's card, the one under it. For a talon card, all that were before it.
    under: [CardSet; 64],
    column_of: [ColumnId; 64],
    pub moves: Vec<Move>,
}

impl Mover {
    pub fn new(position: &Position) -> Mover {
        let none = CardSet::EMPTY;
        let mut table = Mover {
            rules: position.rules(),
            home: position.home(),
            talon: none,
            cursor: Cursor::of(position),
            face_up: none,
            tops: [none; COLUMNS],
            bare: none,
            under: [none; 64],
            column_of: [ColumnId::First; 64],
            moves: Vec::with_capacity(320),
        };
        for (id, column) in ColumnId::ALL.into_iter().zip(position.columns()) {
            let mut top = none;
            for card in column.cards() {
                table.under[card.index()] = std::mem::replace(&mut top, card.set());
                table.column_of[card.index()] = id;
            }
            table.set_top(id, top);
            table.face_up |= column.face_up();
        }
        for &card in position.talon() {
            table.under[card.index()] = table.talon;
            table.talon |= card;
        }
        table
    }

    /// Whatever covers `card` slides to its twin.
    #[inline(always)]
    pub fn send_home(&mut self, card: Card) -> Option<()> {
        require(self.home.next_home().contains(card))?;
        let mv = if self.talon.contains(card) {
            self.draw_and_take(card)?;
            Move::WasteToFoundation
        } else {
            if !self.bare.contains(card) {
                self.uncover(card)?;
            }
            let from = self.column_of[card.index()];
            self.set_top(from, self.under[card.index()]);
            self.face_up -= card;
            Move::ColumnToFoundation(from)
        };
        self.home |= card;
        self.moves.push(mv);
        Some(())
    }

    #[inline(always)]
    pub fn land(&mut self, card: Card) -> Option<()> {
        self.land_on(card, CardSet::DECK)
    }

    /// Puts `card` on its first bare parent among `choices`, or a king in the first empty column.
    #[inline(always)]
    pub fn land_on(&mut self, card: Card, choices: CardSet) -> Option<()> {
        let to = match (card.set().either().parents() & choices & self.bare).first() {
            Some(parent) => self.column_of[parent.index()],
            None => self.empty_column().filter(|_| CardSet::KINGS.contains(card))?,
        };
        let mut top = card.set();
        let mv = if self.talon.contains(card) {
            self.draw_and_take(card)?;
            Move::WasteToColumn(to)
        } else if self.face_up.contains(card) {
            let from = self.column_of[card.index()];
            top = self.tops[from.index()];
            self.set_top(from, self.under[card.index()]);
            let mut carried = top.first()?;
            while carried != card {
                self.column_of[carried.index()] = to;
                carried = self.under[carried.index()].first()?;
            }
            Move::ColumnToColumn(from, to)
        } else {
            let foundation_tops = self.home - self.home.predecessors();
            require(self.rules.foundation_return && foundation_tops.contains(card))?;
            self.home -= card;
            Move::FoundationToColumn(card.suit(), to)
        };
        (self.column_of[card.index()], self.under[card.index()]) = (to, self.tops[to.index()]);
        self.face_up |= card;
        self.set_top(to, top);
        self.moves.push(mv);
        Some(())
    }

    fn uncover(&mut self, card: Card) -> Option<()> {
        let mut children = (card.set().either().children() & self.face_up).into_iter();
        let cover = children.find(|child| self.under[child.index()].contains(card))?;
        self.land_on(cover, card.twin().set())
    }

    fn empty_column(&self) -> Option<ColumnId> {
        ColumnId::ALL.into_iter().find(|column| self.tops[column.index()].is_empty())
    }

    /// `top` is one card, which turns up, or none.
    #[inline(always)]
    fn set_top(&mut self, column: ColumnId, top: CardSet) {
        self.bare = (self.bare - std::mem::replace(&mut self.tops[column.index()], top)) | top;
        self.face_up |= top;
    }

    #[inline(always)]
    fn draw_and_take(&mut self, card: Card) -> Option<()> {
        let index = (self.under[card.index()] & self.talon).len() as u8;
        let (draws, cursor) = self.cursor.take(self.rules.draw, index)?;
        (self.talon, self.cursor) = (self.talon - card, cursor);
        // Writing too many and cutting back spares a mispredicted loop.
        let len = self.moves.len() + usize::from(draws);
        while self.moves.len() <= len {
            self.moves.extend([Move::Draw; 16]);
        }
        self.moves.truncate(len);
        Some(())
    }
}

fn require(is_legal: bool) -> Option<()> {
    is_legal.then_some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Column, Draw, MAX_TALON, Random};

    /// Any card is asked for at any time, and `Position` judges the moves that come of it.
    #[test]
    fn it_makes_only_legal_moves() {
        let (random, deck, mut kinds) = (&mut Random::new(0), Card::deck(), [false; 86]);
        for _ in 0..3000 {
            let draw = [1, 1, 2, 3, 1 + random.below(MAX_TALON)][random.below(5)];
            let rules = Rules {
                draw: Draw::from_count(draw as u32).expect("a draw"),
                redeals: [None, Some(random.below(30) as u32), Some(1)][random.below(3)],
                foundation_return: random.below(3) > 0,
            };
            let mut position = Position::shuffled(random, rules);
            let mut table = Mover::new(&position);
            for _ in 0..2000 {
                let (card, goes_home) = (deck[random.below(52)], random.below(2) == 0);
                let mut next = table.clone();
                if (if goes_home { next.send_home(card) } else { next.land(card) }).is_none() {
                    continue;
                }
                for mv in next.moves.drain(..) {
                    position = position.play(mv).expect("a legal move");
                    kinds[mv.index().expect("a legal move")] = true;
                }
                assert_eq!((next.home, next.talon), (position.home(), position.talon().into()));
                let tops: CardSet = position.columns().iter().filter_map(Column::top).collect();
                assert_eq!((next.bare, next.home.contains(card)), (tops, goes_home));
                table = if random.below(20) == 0 { Mover::new(&position) } else { next };
            }
        }
        assert_eq!(kinds, [true; 86]);
    }

    /// Every talon size, waste size, card and kind of rule.
    #[test]
    fn it_draws_as_seldom_as_the_rules_allow() {
        let (deck, columns) = (Card::deck(), [Column::new(&[], &[]); COLUMNS]);
        let draws = [1, 2, 3, 5, 24].into_iter().filter_map(Draw::from_count);
        let all_rules = draws.flat_map(|draw| {
            [None, Some(0), Some(1), Some(2)].map(|redeals| Rules {
                draw,
                redeals,
                ..Rules::default()
            })
        });
        let sizes = || (1..=MAX_TALON).flat_map(|len| (0..=len).map(move |waste| (len, waste)));
        for (rules, (len, waste)) in all_rules.flat_map(|rules| sizes().map(move |s| (rules, s))) {
            let (waste, stock) = deck[..len].split_at(waste);
            let start = Position::from_parts(columns, waste, stock, [0; 4], rules);
            for &card in &deck[..len] {
                let drawn = std::iter::successors(Some(start), |last| last.play(Move::Draw).ok());
                let shows_card = |(_, at): &(usize, Position)| at.waste().last() == Some(&card);
                let expected = drawn.take(3 * MAX_TALON).enumerate().find(shows_card);
                let expected = expected.map(|(draws, at)| {
                    let redeals = Cursor::of(&start).redeal_limit().and(at.rules().redeals);
                    (draws, at.waste().len() - 1, at.stock().len(), redeals)
                });
                let mut table = Mover::new(&start);
                let found = table.draw_and_take(card).map(|()| {
                    let Cursor { len, waste, .. } = table.cursor;
                    (
                        table.moves.len(),
                        waste.into(),
                        (len - waste).into(),
                        table.cursor.redeal_limit(),
                    )
                });
                assert_eq!(found, expected);
            }
            let (table, absent) = (Mover::new(&start), deck[len]);
            assert_eq!((table.clone().send_home(absent), table.clone().land(absent)), (None, None));
        }
    }
}
