//! Which moves are legal, and why the others are not.

use arrayvec::ArrayVec;

use crate::{Card, CardSet, Column, ColumnId, Move, Position, Refusal, Suit};

/// Room for every move that the notation can name, so no position overflows it.
pub type MoveList = ArrayVec<Move, 96>;

/// The cards that may be put on `column`.
fn wanted_by(column: &Column) -> CardSet {
    column.top().map_or(CardSet::KINGS, |top| top.set().either().children())
}

/// The face-up cards of `column`, and their twins.
fn run_types(column: &Column) -> CardSet {
    /// Black aces, red twos, black threes and so on: a run is all within this, or all outside.
    const ALTERNATING: CardSet = CardSet::from_bits(0xAAAA_5555_AAAA_5555);
    let (Some(&head), Some(top)) = (column.face_up().first(), column.top()) else {
        return CardSet::EMPTY;
    };
    let ranks = CardSet::up_to_rank(head.rank()) - CardSet::up_to_rank(top.rank() - 1);
    ranks & (ALTERNATING ^ CardSet::DECK.when(!ALTERNATING.contains(top)))
}

impl Position {
    /// Every legal move, useless ones included: the draw, moves home, then moves to columns.
    pub fn legal_moves(&self) -> MoveList {
        self.legal_indexes().map(|index| Move::ALL[index]).collect()
    }

    /// The places of the legal moves in [`Move::ALL`]. They are gathered as bits, since a branch
    /// on each pair of columns would often be mispredicted.
    pub(crate) fn legal_indexes(&self) -> impl Iterator<Item = usize> + use<> {
        let wanted = self.columns().each_ref().map(wanted_by);
        let takers = |cards: CardSet| {
            wanted.iter().rev().fold(0, |bits, wants| bits << 1 | u8::from(wants.meets(cards)))
        };
        let set = |card: Option<Card>| card.map_or(CardSet::EMPTY, Card::set);
        let (in_play, next_home) = (set(self.waste().last().copied()), self.home().next_home());
        let mut legal = 0;
        // The bits of `moves` stand for `first` and for those that follow it.
        let mut add = |first: Move, moves: u8| {
            legal |= first.index().map_or(0, |index| u128::from(moves) << index);
        };
        add(Move::Draw, self.check_draw().is_ok().into());
        add(Move::WasteToFoundation, next_home.meets(in_play).into());
        add(Move::WasteToColumn(ColumnId::First), takers(in_play));
        for (from, column) in ColumnId::ALL.into_iter().zip(self.columns()) {
            add(Move::ColumnToFoundation(from), next_home.meets(set(column.top())).into());
            // No move leads from a column to itself, so its bit is squeezed out.
            let (to, leftwards) = (takers(run_types(column)), (1 << from.index()) - 1);
            let first =
                Move::ColumnToColumn(from, ColumnId::ALL[usize::from(from == ColumnId::First)]);
            add(first, (to & leftwards) | (to >> 1 & !leftwards));
        }
        for suit in Suit::ALL {
            let top = set(self.foundation_top(suit)).when(self.rules().foundation_return);
            add(Move::FoundationToColumn(suit, ColumnId::First), takers(top));
        }
        std::iter::from_fn(move || {
            let index = (legal != 0).then(|| legal.trailing_zeros() as usize)?;
            legal &= legal - 1;
            Some(index)
        })
    }

    /// Whether `mv` is legal, and the reason if it is not.
    #[inline(always)]
    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        let in_play = || self.waste().last().copied().ok_or(Refusal::EmptyWaste);
        let top = |from: ColumnId| self.column(from).top().ok_or(Refusal::EmptyColumn(from));
        match mv {
            Move::Draw => self.check_draw(),
            Move::WasteToFoundation => self.check_home(in_play()?),
            Move::WasteToColumn(to) => self.check_landing(in_play()?, to),
            Move::ColumnToFoundation(from) => self.check_home(top(from)?),
            Move::FoundationToColumn(..) if !self.rules().foundation_return => {
                Err(Refusal::NoReturn)
            }
            Move::FoundationToColumn(suit, to) => {
                self.check_landing(self.foundation_top(suit).ok_or(Refusal::EmptyFoundation)?, to)
            }
            Move::ColumnToColumn(from, to) if from == to => Err(Refusal::SameColumn(from)),
            Move::ColumnToColumn(from, to) => {
                let card = top(from)?;
                if self.column(from).cards_fitting(self.column(to)).is_some() {
                    return Ok(());
                }
                match self.column(to).top() {
                    Some(parent) if self.column(from).face_up().len() > 1 => {
                        Err(Refusal::NoCardFits { column: from, parent })
                    }
                    _ => self.check_landing(card, to),
                }
            }
        }
    }

    /// The line that sends home, one after another, every card that is safe there. It never turns
    /// a winnable position into a lost one.
    pub fn safe_moves(&self) -> Vec<Move> {
        let (mut position, mut line) = (*self, Vec::new());
        while let Some(mv) = position.safe_move() {
            position.apply(mv);
            line.push(mv);
        }
        line
    }

    fn safe_move(&self) -> Option<Move> {
        let is_safe = |card: Card| self.goes_home(card) && self.home().safe().contains(card);
        // Taking a card out of the talon changes which of the later ones a larger draw shows.
        let shifts_nothing = self.rules().draw.count() == 1 || self.stock().is_empty();
        let in_play = self.waste().last().copied().filter(|_| shifts_nothing);
        ColumnId::ALL
            .into_iter()
            .find(|&from| self.column(from).top().is_some_and(is_safe))
            .map(Move::ColumnToFoundation)
            .or(in_play.is_some_and(is_safe).then_some(Move::WasteToFoundation))
    }

    /// The number of move sequences of length `depth`.
    pub fn perft(&self, depth: u32) -> u64 {
        let moves = self.legal_moves();
        match depth {
            0 => 1,
            1 => moves.len() as u64,
            _ => {
                (moves.iter().flat_map(|&mv| self.play(mv)).map(|next| next.perft(depth - 1))).sum()
            }
        }
    }

    fn check_draw(&self) -> Result<(), Refusal> {
        if self.talon().is_empty() {
            Err(Refusal::EmptyTalon)
        } else if self.stock().is_empty() && self.rules().redeals == Some(0) {
            Err(Refusal::NoRedeals)
        } else {
            Ok(())
        }
    }

    fn check_home(&self, card: Card) -> Result<(), Refusal> {
        if self.goes_home(card) {
            return Ok(());
        }
        let needed = Card::new(self.height(card.suit()) + 1, card.suit());
        Err(Refusal::NotNext { card, needed })
    }

    /// Whether `card` may be put on column `to`, wherever it comes from.
    pub fn check_landing(&self, card: Card, to: ColumnId) -> Result<(), Refusal> {
        if self.column(to).accepts(card) {
            Ok(())
        } else if self.column(to).is_empty() {
            Err(Refusal::NeedsKing)
        } else {
            Err(Refusal::NeedsParent(card))
        }
    }
}
