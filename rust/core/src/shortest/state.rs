//! A position as the search holds it: sets of cards, with no column numbers.
//!
//! A card is *unmoved* while it lies where it lay at the start, in the talon or as a face-down card
//! or the base of a run. An unmoved face-up card is an *anchor*; other face-up cards are *placed*.
//!
//! The placed cards of a type lie on their two possible parents in one of two ways, straight or
//! crossed: its *pairing*. A card that lands while both parents are free leaves the pairing open,
//! and the state then stands for both layouts. Only a parent's going home depends on the pairing,
//! so that is when it gets fixed, to whichever way suits.

use crate::cursor::Cursor;
use crate::model::{Origin, Piles};
use crate::{COLUMNS, Card, CardSet, Column, Draw, MAX_TALON, Position, Rules, Switches};

type Pile = arrayvec::ArrayVec<Card, MAX_TALON>;

/// The start, and where its cards lie.
pub struct Setup {
    pub position: Position,
    pub origin: Origin,
    /// What an anchor's leaving takes from [`PairedState::depths`], by [`Card::index`].
    pub stride: [u16; 64],
}

impl Setup {
    pub fn new(position: &Position) -> Setup {
        let (mut stride, mut next) = ([0; 64], 1);
        for cards in position.columns().iter().map(Column::unmoved) {
            cards.iter().for_each(|card| stride[card.index()] = next);
            next *= cards.len() as u16 + 1;
        }
        Setup { position: *position, origin: Origin::new(position, Switches::NONE), stride }
    }

    pub fn talon_cards(&self) -> CardSet {
        self.origin.order.after_slot(0)
    }
}

/// A set of types in half a word, since a search holds millions of states.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Types(u32);

impl Types {
    fn of(cards: CardSet) -> Types {
        Types(cards.either().bits() as u32)
    }

    pub fn cards(self) -> CardSet {
        CardSet::from_bits(self.0.into()).either()
    }
}

/// One card's move, with the draws that reach it or the slide that uncovers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    Home(Card),
    /// To a column, from the talon, from a foundation or as an anchor.
    Land(Card),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairedState {
    pub unmoved: CardSet,
    pub face_up: CardSet,
    /// The types whose pairing is not open. Each has a placed card.
    pub fixed: Types,
    /// Those of them that lie crossed.
    pub crossed: Types,
    /// The number of unmoved cards in each column, as the digits of one number, below 8!.
    pub depths: u16,
    pub cursor: Cursor,
    /// The talon cards whose place is below this are in the waste, or gone.
    pub drawn: u8,
}

/// Whether `card` on `parent` is the crossed pairing.
pub fn is_crossed(card: Card, parent: Card) -> bool {
    (card.index() ^ parent.index()) & 32 != 0
}

impl PairedState {
    pub fn start(setup: &Setup) -> PairedState {
        let position = &setup.position;
        let mut state = PairedState {
            unmoved: setup.talon_cards(),
            face_up: CardSet::EMPTY,
            fixed: Types::default(),
            crossed: Types::default(),
            depths: 0,
            cursor: Cursor::of(position),
            drawn: position.waste().len() as u8,
        };
        for column in position.columns() {
            for &card in column.unmoved() {
                state.unmoved |= card;
                state.depths += setup.stride[card.index()];
            }
            state.face_up |= column.face_up();
            column.face_up().windows(2).for_each(|pair| state.pair(pair[1], pair[0]));
        }
        state
    }

    /// One of the layouts that this state stands for.
    pub fn position(&self, setup: &Setup) -> Position {
        let unmoved = |cards: &[Card]| -> Pile {
            cards.iter().copied().filter(|&card| self.unmoved.contains(card)).collect()
        };
        let cover = |&parent: &Card| {
            let kind = parent.set().either().children();
            (self.placed() & kind)
                .into_iter()
                .find(|&card| is_crossed(card, parent) == self.crossed.cards().meets(kind))
        };
        let mut kings = (self.placed() & CardSet::KINGS).into_iter();
        let columns = setup.position.columns().each_ref().map(|column| {
            let mut face_down = unmoved(column.cards());
            let base = face_down.pop().or_else(|| kings.next());
            Column::new(&face_down, &std::iter::successors(base, cover).collect::<Pile>())
        });
        let talon = unmoved(setup.position.talon());
        let (waste, stock) = talon.split_at(self.cursor.waste.into());
        let heights =
            [0, 16, 32, 48].map(|suit| (self.home().bits() >> suit).trailing_ones() as u8);
        let rules = Rules {
            redeals: self.cursor.redeal_limit().or(setup.position.rules().redeals),
            ..setup.position.rules()
        };
        Position::from_parts(columns, waste, stock, heights, rules)
    }

    pub fn home(&self) -> CardSet {
        CardSet::DECK - (self.unmoved | self.face_up)
    }

    pub fn anchors(&self) -> CardSet {
        self.face_up & self.unmoved
    }

    pub fn placed(&self) -> CardSet {
        self.face_up - self.unmoved
    }

    pub fn cards_out(&self) -> u16 {
        (self.unmoved | self.face_up).len() as u16
    }

    /// The types with a face-up card that nothing lies on.
    pub fn exposed(&self) -> CardSet {
        Piles { unmoved: self.unmoved, home: self.home() }.exposed(self.anchors())
    }

    pub fn has_empty_column(&self) -> bool {
        (self.face_up & (self.unmoved | CardSet::KINGS)).len() < COLUMNS as u32
    }

    /// Makes a legal play, and returns how many moves it takes.
    #[inline]
    pub fn play(&mut self, setup: &Setup, play: Transfer) -> u16 {
        match play {
            Transfer::Home(card) => {
                let moves = 1 + self.uncover(card) + self.lift(setup, card);
                self.face_up -= card;
                self.fixed.0 &= Types::of(self.placed()).0;
                self.crossed.0 &= self.fixed.0;
                moves
            }
            Transfer::Land(card) => {
                let under = self.face_up & card.set().either().parents();
                if under.both().is_empty()
                    && let Some(parent) = under.first()
                {
                    self.pair(card, parent);
                }
                self.face_up |= card;
                1 + self.lift(setup, card)
            }
        }
    }

    /// Takes `card` from where it began, if it is still there. Returns the draws.
    #[inline]
    fn lift(&mut self, setup: &Setup, card: Card) -> u16 {
        let unmoved = self.unmoved & card.set();
        self.unmoved ^= unmoved;
        if unmoved.meets(setup.talon_cards()) {
            let (draws, cursor) = self.reach(setup, card).expect("the card is within reach");
            (self.cursor, self.drawn) = (cursor, setup.origin.order.slot(card) - 1);
            return draws.into();
        }
        if unmoved.any() {
            self.face_up |= setup.origin.beneath(card);
            self.depths -= setup.stride[card.index()];
        }
        0
    }

    /// The draws to a talon card and the cursor after taking it, if draws can reach it.
    #[inline]
    pub fn reach(&self, setup: &Setup, card: Card) -> Option<(u8, Cursor)> {
        let order = &setup.origin.order;
        let later = self.unmoved & order.after(card);
        self.cursor.take(order.draw, self.cursor.len - 1 - later.len() as u8)
    }

    /// Puts whatever may lie on `card` on its twin. Returns the slides that this takes.
    #[inline]
    fn uncover(&mut self, card: Card) -> u16 {
        let cover = self.placed() & (card.set() & self.face_up).either().children();
        let Some(cover) = cover.first() else { return 0 };
        let before = *self;
        self.pair(cover, card.twin());
        u16::from((before.crossed.0 ^ self.crossed.0) & before.fixed.0 != 0)
    }

    fn pair(&mut self, card: Card, parent: Card) {
        let Types(kind) = Types::of(card.set());
        self.fixed.0 |= kind;
        self.crossed.0 = self.crossed.0 & !kind | if is_crossed(card, parent) { kind } else { 0 };
    }

    /// A safe face-up card that can go home and has nothing on it.
    ///
    /// Some shortest win begins by sending it home. With its rank r, call these cards spare: its
    /// suit up to r, the other colour up to r - 1, and the twin's suit up to r - 2. Each is home or
    /// wanted, and only spare cards fit on it. So take any win, send each spare card home as soon
    /// as it is face up or leaves the waste, and skip its other moves, returns included. The other
    /// cards' moves stay legal, the talon is played as before, and no move is added.
    #[inline]
    pub fn forced(&self) -> Option<Card> {
        let ready = self.home().next_home() & self.home().safe() & self.face_up;
        (ready - self.placed().either().parents()).first()
    }

    /// For a state with the same cards in the same sets: how many more moves than `other` this one
    /// may need to win, if that can be told.
    ///
    /// It can draw until the wastes agree, and then follow the other's line. A type that is paired
    /// differently costs one slide at most, when a parent goes home, after which they agree.
    #[inline]
    pub fn handicap(&self, other: &PairedState, draw: Draw) -> Option<u16> {
        let (draws, cursor) = self.cursor.draw_to(draw, other.cursor.waste)?;
        let differing = self.fixed.0 & (!other.fixed.0 | self.crossed.0 ^ other.crossed.0);
        (cursor.redeals >= other.cursor.redeals)
            .then(|| u16::from(draws) + differing.count_ones() as u16)
    }
}
