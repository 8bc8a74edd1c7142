//! What the network notices. It is never told where an unseen card lies.
//!
//! Each fact picks one row of weights. Suits play no part, so what is learned of one holds for all.

use arrayvec::ArrayVec;

use super::blind::{Blind, Choice};
use super::outlook::Outlook;
use super::{Goal, Value};
use crate::model::Origin;
use crate::{Card, CardSet};

/// Anchors, unseen cards and seen talon cards each have rows of their own.
pub const KINDS: usize = 3;
pub const UNSEEN: usize = 1;

// How many values each fact can have. The last stands for larger ones too.
const RELATIVES: [u16; 6] = [16; 6];
const OWN: [u16; 3] = [13, 16, 24];
const IN_COLUMN: [u16; 2] = [7, 7];
const IN_TALON: [u16; 2] = [48, 64];
const CONTEXT: [u16; 6] = [8, 9, 4, 8, 4, 8];
const WHOLE: [u16; 14] = [22, 25, 25, 27, 32, 4, 8, 4, 16, 16, 16, 12, 13, 14];

const ROWS_PER_KIND: u16 = total(&RELATIVES) + total(&OWN);
const NO_DETAIL: u16 = KINDS as u16 * ROWS_PER_KIND;
const FIRST_IN_COLUMN: u16 = NO_DETAIL + 1;
const FIRST_IN_TALON: u16 = FIRST_IN_COLUMN + total(&IN_COLUMN);
const FIRST_OF_CONTEXT: u16 = FIRST_IN_TALON + total(&IN_TALON);
const FIRST_OF_WHOLE: u16 = FIRST_OF_CONTEXT + total(&CONTEXT);
pub const ROWS: usize = (FIRST_OF_WHOLE + total(&WHOLE)) as usize;

const fn total(sizes: &[u16]) -> u16 {
    if let [first, rest @ ..] = sizes { *first + total(rest) } else { 0 }
}

#[inline(always)]
fn rows<const N: usize>(mut first: u16, sizes: [u16; N], values: [u32; N]) -> [u16; N] {
    let mut rows = [0; N];
    for fact in 0..N {
        rows[fact] = first + (values[fact] as u16).min(sizes[fact] - 1);
        first += sizes[fact];
    }
    rows
}

/// For each card's index, a number whose bits say which of `sets` hold the card.
#[inline(always)]
fn memberships(sets: [CardSet; 4]) -> [u8; 64] {
    /// Each bit of a byte, in a byte of its own.
    const SPREAD: [u64; 256] = {
        let (mut spread, mut byte) = ([0; 256], 1);
        while byte < 256 {
            spread[byte] = spread[byte / 2] << 8 | byte as u64 & 1;
            byte += 1;
        }
        spread
    };
    let mut numbers = [0; 64];
    for (at, eight) in numbers.as_chunks_mut().0.iter_mut().enumerate() {
        let spread = |bit: usize| SPREAD[usize::from((sets[bit].bits() >> (8 * at)) as u8)] << bit;
        *eight = (spread(0) | spread(1) | spread(2) | spread(3)).to_le_bytes();
    }
    numbers
}

#[derive(Clone, Default)]
pub struct Features {
    /// The rows of each unmoved card, by kind.
    pub cards: [ArrayVec<[u16; 14], 52>; KINDS],
    /// The rows that every card shares.
    pub context: [u16; CONTEXT.len()],
    /// The rows of the table as a whole.
    pub whole: [u16; WHOLE.len()],
    pub home: u32,
    pub unseen: CardSet,
}

impl Features {
    /// From the chance of winning, and the share of the other cards that will go home.
    pub fn value(&self, [win_chance, share]: [f32; 2]) -> Value {
        Value { win_chance, cards: self.home as f32 + share * (52 - self.home) as f32 }
    }

    /// Describes the table after `last`, before the card that it shows is seen.
    #[inline(always)]
    pub fn describe(&mut self, blind: &Blind, last: &Choice, origin: &Origin, goal: Goal) {
        let outlook = Outlook::new(blind, last, origin);
        self.describe_cards(&outlook, origin);

        let Outlook { state, seen, unseen, movable, .. } = outlook;
        let stock = blind.unseen.len();
        let face_down = unseen.len() - stock;
        // No card needs more than one redeal.
        let redeals = u32::from(state.talon.redeals()).min(seen.len() + stock);
        let draw = origin.order.draw.count() as u32 - 1;
        let game = goal as u32 + 2 * u32::from(!origin.foundation_return);
        let news = if let Choice::Step(step) = last { 1 + origin.depth(step.card) } else { 1 };
        let context = [face_down / 3, stock.div_ceil(3), redeals, draw, game, news.into()];
        self.context = rows(FIRST_OF_CONTEXT, CONTEXT, context);

        (self.home, self.unseen) = (state.piles.home.len(), unseen);
        let unblocking = movable & state.blockers(origin);
        let whole = [
            face_down,
            stock,
            seen.len(),
            self.home / 2,
            u32::from(4 * news + state.empty_columns(state.piles).min(3)),
            redeals,
            draw,
            game,
            4 * unblocking.len().min(3) + (movable & origin.bottoms).len().min(3),
            (unseen & outlook.playable).len(),
            state.talon.ahead().len(),
            unblocking.into_iter().map(|card| u32::from(origin.depth(card))).sum(),
            (seen - movable).len() / 2,
            outlook.homeward.len() / 3,
        ];
        self.whole = rows(FIRST_OF_WHOLE, WHOLE, whole);
    }

    #[inline(always)]
    fn describe_cards(&mut self, outlook: &Outlook, origin: &Origin) {
        let Outlook { state, seen, unseen, playable, .. } = *outlook;
        let (piles, anchors, blockers) = (state.piles, state.anchors, state.blockers(origin));
        let reach = (state.talon.reach() | state.free_cards()) & seen;
        let bare = piles.placed() & piles.exposed(anchors);
        // Whether the card is of use; then, in three bits: home, placed, last anchor, blocker,
        // unseen, in reach, within reach of play, or out of reach.
        let status = memberships([
            (piles.unmoved & playable) | bare | outlook.fetchable,
            piles.placed() | blockers | reach | (seen - outlook.access.open),
            anchors | (seen - reach),
            unseen | seen,
        ]);
        let own = memberships([
            playable,
            state.landing_types(piles),
            piles.home.next_home(),
            blockers | reach | (unseen & piles.home.safe()),
        ]);
        let stuck = piles.unmoved - outlook.movable;
        let rows_of = {
            #[inline(always)]
            |kind: u16, card: Card, details: [u16; 2]| {
                let (first, before) = (kind * ROWS_PER_KIND, CardSet::before(card));
                // Sixteen rows each for the twin, the parents, the children, the card before, the
                // card after and the grandparents. The offsets are those of `CardSet`.
                let relative = |table: u16, offset: usize| {
                    first + 16 * table + u16::from(status[(card.index() + offset) % 64])
                };
                let missing = (before & piles.unmoved).len().min(5);
                let facts = [
                    u32::from(card.rank() - 1),
                    u32::from(own[card.index()]),
                    4 * missing + (before & stuck).len().min(3),
                ];
                let [rank, prospects, distance] =
                    rows(first + const { total(&RELATIVES) }, OWN, facts);
                [
                    relative(0, 32),
                    relative(1, 17),
                    relative(1, 49),
                    relative(2, 15),
                    relative(2, 47),
                    relative(3, 63),
                    relative(4, 1),
                    relative(5, 2),
                    relative(5, 34),
                    rank,
                    prospects,
                    distance,
                    details[0],
                    details[1],
                ]
            }
        };
        self.cards.iter_mut().for_each(ArrayVec::clear);
        for card in anchors {
            let twin = if anchors.contains(card.twin()) { origin.depth(card.twin()) } else { 0 };
            let depths = [origin.depth(card).into(), twin.into()];
            self.cards[0].push(rows_of(0, card, rows(FIRST_IN_COLUMN, IN_COLUMN, depths)));
        }
        for card in unseen {
            self.cards[UNSEEN].push(rows_of(1, card, [NO_DETAIL; 2]));
        }
        for card in seen & state.free {
            self.cards[2].push(rows_of(2, card, [NO_DETAIL; 2]));
        }
        let offered = [state.talon.ahead(), state.talon.reach()].map(|c| outlook.access.places(c));
        for card in seen - state.free {
            let facts = place_in_talon(card, outlook, offered, origin);
            self.cards[2].push(rows_of(2, card, rows(FIRST_IN_TALON, IN_TALON, facts)));
        }
    }
}

/// What a fresh pass needs to offer `card`, and what covers it in the waste. `ahead` and `reach`
/// are sets of places.
#[inline(always)]
fn place_in_talon(
    card: Card,
    outlook: &Outlook,
    [ahead, reach]: [u32; 2],
    origin: &Origin,
) -> [u32; 2] {
    let (place, played) = (outlook.access.place(card), outlook.access.played_places);
    let pass =
        if ahead >> place & 1 == 1 { 0 } else { 1 + u32::from(place > ahead.trailing_zeros()) };
    let past_a_draw = ((outlook.access.draw_ends << 1 | 1) << (30 - place)).leading_zeros();
    let played_before = (played & ((1 << place) - 1)).count_ones();
    let covers = (reach >> place).trailing_zeros().min(24);
    let stuck_covers = (!played >> (place + 1) & ((1 << covers) - 1)).count_ones();
    let depth = if origin.order.draw.count() == 1 { covers } else { place } / 3;
    [
        16 * pass + 4 * past_a_draw.min(3) + played_before.min(3),
        16 * covers.min(3) + 4 * depth.min(3) + stuck_covers.min(3),
    ]
}
