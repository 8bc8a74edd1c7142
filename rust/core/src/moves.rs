//! A move, and its notation.

use std::fmt;
use std::str::FromStr;

use crate::notation::{excerpt, parse_suit};
use crate::{COLUMNS, Refusal, Suit};

/// One of the seven columns, from the left. It is displayed as in the notation, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum ColumnId {
    First,
    Second,
    Third,
    Fourth,
    Fifth,
    Sixth,
    Seventh,
}

impl ColumnId {
    pub const ALL: [ColumnId; COLUMNS] = {
        use ColumnId::*;
        [First, Second, Third, Fourth, Fifth, Sixth, Seventh]
    };

    pub fn from_index(index: usize) -> Option<ColumnId> {
        ColumnId::ALL.get(index).copied()
    }

    /// From 0 to 6.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for ColumnId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.index() + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// With an empty stock, a redeal.
    Draw,
    WasteToFoundation,
    WasteToColumn(ColumnId),
    ColumnToFoundation(ColumnId),
    ColumnToColumn(ColumnId, ColumnId),
    FoundationToColumn(Suit, ColumnId),
}

/// Where a move starts or ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pile {
    Column(ColumnId),
    Stock,
    Waste,
    /// The foundation of whichever card is sent there.
    Foundations,
    Foundation(Suit),
}

impl Move {
    /// Every move that can ever be legal, in the order of [`Position::legal_moves`]. Users store
    /// indices into it, so the order never changes.
    ///
    /// [`Position::legal_moves`]: crate::Position::legal_moves
    pub const ALL: [Move; 86] = {
        let mut all = [Move::Draw; 86];
        all[1] = Move::WasteToFoundation;
        let mut at = 0;
        while at < 42 {
            let (from, other) = (at / 6, at % 6);
            let to = other + (other >= from) as usize;
            all[16 + at] = Move::ColumnToColumn(ColumnId::ALL[from], ColumnId::ALL[to]);
            if at < 28 {
                all[58 + at] = Move::FoundationToColumn(Suit::ALL[at / 7], ColumnId::ALL[at % 7]);
            }
            if at < 7 {
                all[2 + at] = Move::ColumnToFoundation(ColumnId::ALL[at]);
                all[9 + at] = Move::WasteToColumn(ColumnId::ALL[at]);
            }
            at += 1;
        }
        all
    };

    /// Its place in [`Move::ALL`]. A move from a column to itself has none.
    #[inline]
    pub const fn index(self) -> Option<usize> {
        // A table, since a branch on the kind of each move is mispredicted, which shows in the median solve.
        const INDICES: [u8; 6 * 64] = {
            let (mut indices, mut index) = ([u8::MAX; 6 * 64], 0);
            while index < Move::ALL.len() {
                indices[Move::ALL[index].code()] = index as u8;
                index += 1;
            }
            indices
        };
        match INDICES[self.code()] {
            u8::MAX => None,
            index => Some(index as usize),
        }
    }

    /// The kind of move and its two fields, three bits each.
    #[inline]
    const fn code(self) -> usize {
        let kind = match self {
            Move::Draw => 0,
            Move::WasteToFoundation => 1,
            Move::WasteToColumn(_) => 2,
            Move::ColumnToFoundation(_) => 3,
            Move::ColumnToColumn(..) => 4,
            Move::FoundationToColumn(..) => 5,
        };
        let first = match self {
            Move::WasteToColumn(at)
            | Move::ColumnToFoundation(at)
            | Move::ColumnToColumn(at, _) => at.index(),
            Move::FoundationToColumn(suit, _) => suit as usize,
            _ => 0,
        };
        let second = match self {
            Move::ColumnToColumn(_, to) | Move::FoundationToColumn(_, to) => to.index(),
            _ => 0,
        };
        kind << 6 | first << 3 | second
    }

    /// A redeal is the same move as a draw, so it too starts at the stock.
    pub const fn source(self) -> Pile {
        match self {
            Move::Draw => Pile::Stock,
            Move::WasteToFoundation | Move::WasteToColumn(_) => Pile::Waste,
            Move::ColumnToFoundation(from) | Move::ColumnToColumn(from, _) => Pile::Column(from),
            Move::FoundationToColumn(suit, _) => Pile::Foundation(suit),
        }
    }

    pub const fn target(self) -> Pile {
        match self {
            Move::Draw => Pile::Waste,
            Move::WasteToFoundation | Move::ColumnToFoundation(_) => Pile::Foundations,
            Move::WasteToColumn(to)
            | Move::ColumnToColumn(_, to)
            | Move::FoundationToColumn(_, to) => Pile::Column(to),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Move::Draw => write!(f, "d"),
            Move::WasteToFoundation => write!(f, "wf"),
            Move::WasteToColumn(to) => write!(f, "w{to}"),
            Move::ColumnToFoundation(from) => write!(f, "{from}f"),
            Move::ColumnToColumn(from, to) => write!(f, "{from}{to}"),
            Move::FoundationToColumn(suit, to) => {
                write!(f, "f{}{to}", suit.letter().to_ascii_lowercase())
            }
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Move, Refusal> {
        let letters: Vec<char> = crate::notation::significant(text)
            .filter(|letter| !letter.is_whitespace())
            .take(4)
            .collect();
        let column =
            |digit: char| ColumnId::from_index(digit.to_digit(10)?.checked_sub(1)? as usize);
        let parsed = match letters[..] {
            ['D'] => Some(Move::Draw),
            ['W', 'F'] => Some(Move::WasteToFoundation),
            ['W', to] => column(to).map(Move::WasteToColumn),
            [from, 'F'] => column(from).map(Move::ColumnToFoundation),
            [from, to] => (column(from).zip(column(to))).map(|(a, b)| Move::ColumnToColumn(a, b)),
            ['F', suit, to] => {
                (parse_suit(suit).zip(column(to))).map(|(s, to)| Move::FoundationToColumn(s, to))
            }
            _ => None,
        };
        parsed.ok_or_else(|| Refusal::NotAMove(excerpt(text.chars())))
    }
}
