//! Which step to try first. The order decides how soon a search ends, never its verdict.
//!
//! With few redeals, talon cards are tried nearly in the order of drawing, which lets one backjump
//! rule out the rest. Otherwise a step's priority is a weighted sum of features of its card.
//! `examples/fit_order.rs` fits the weights.

use arrayvec::ArrayVec;

use crate::model::{Movers, Origin, State, Step};
use crate::{COLUMNS, Card, CardSet, MAX_TALON, Random};

const LANDING_FEATURES: usize = 17;
const HOMEWARD_FEATURES: usize = 6;

/// Those of a landing and then those of going home: in the real game, and in one with free cards.
pub type Weights = [[i32; LANDING_FEATURES + HOMEWARD_FEATURES]; 2];

/// The cards that are still to be tried, each as its priority, whether it goes home, and its index.
pub struct Queue(ArrayVec<i32, { 4 + COLUMNS + MAX_TALON }>);

impl Queue {
    const GOES_HOME: i32 = 64;

    #[inline(always)]
    pub fn new() -> Queue {
        Queue(ArrayVec::new())
    }

    #[inline(always)]
    fn push(&mut self, card: Card, goes_home: bool, priority: i32) {
        self.0
            .push(priority << 7 | (Queue::GOES_HOME * i32::from(goes_home)) | card.index() as i32);
    }

    /// Adds up to `noise` to each priority.
    #[inline(always)]
    fn shake(&mut self, noise: u32, mut bits: u64) {
        for entry in &mut self.0 {
            *entry += (((bits & 255) as u32 * noise) >> 8 << 7) as i32;
            bits = bits.rotate_right(7);
        }
    }

    /// The most promising card, and whether it goes home.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Card, bool)> {
        let mut best = self.0.pop()?;
        for other in &mut self.0 {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        Some((Card::from_index(best as u32 & 63), best & Queue::GOES_HOME != 0))
    }

    #[inline(always)]
    pub fn discard(&mut self, cards: CardSet) {
        let mut kept = 0;
        for index in 0..self.0.len() {
            let entry = self.0[index];
            self.0[kept] = entry;
            kept += usize::from(!cards.contains(Card::from_index(entry as u32 & 63)));
        }
        self.0.truncate(kept);
    }
}

pub struct Ranking<'a> {
    weights: &'a Weights,
    /// A random bonus of up to `noise` for each step sends a restarted search another way.
    noise: u32,
    random: Random,
    /// The cards that landed in the last win of a relaxation.
    pub guide: CardSet,
}

impl<'a> Ranking<'a> {
    pub fn new(weights: &'a Weights) -> Ranking<'a> {
        Ranking { weights, noise: 0, random: Random::new(0), guide: CardSet::EMPTY }
    }

    /// The first search has no noise. Later ones take turns at little, more and much.
    pub fn restart(&mut self, number: u64) {
        self.noise = if number == 0 { 0 } else { [250, 400, 550][(number % 3) as usize] };
    }

    #[inline(always)]
    pub fn rank(&mut self, movers: &Movers, state: &State, origin: &Origin, queue: &mut Queue) {
        if movers.homeward.len() + movers.landing.len() < 2 {
            if let Some(card) = (movers.homeward | movers.landing).first() {
                queue.push(card, movers.homeward.any(), 0);
            }
        } else if state.talon.is_unlimited() {
            let weights = &self.weights[usize::from(state.free.any())];
            let (landing, homeward) = weights.split_at(LANDING_FEATURES);
            let features = Features::new(movers, state, origin, self.guide);
            let weigh = |features: &[i32], weights: &[i32]| -> i32 {
                features.iter().zip(weights).map(|(feature, weight)| feature * weight).sum()
            };
            for card in movers.landing {
                queue.push(card, false, weigh(&features.landing(card), landing));
            }
            for card in movers.homeward {
                queue.push(card, true, weigh(&features.homeward(card), homeward));
            }
        } else {
            rank_by_drawing(movers, state, origin, queue);
        }
        if self.noise > 0 {
            queue.shake(self.noise, self.random.next_u64());
        }
    }
}

/// A step of an anchor that takes no card's last parent, if there is one. It is seldom to blame for
/// a loss, so it is tried before the others are even ranked. Its card leaves `movers`.
#[inline(always)]
pub fn take_obvious_step(movers: &mut Movers, state: &State, origin: &Origin) -> Option<Step> {
    if !origin.foundation_return {
        return None;
    }
    let waiting = state.piles.unmoved - state.free;
    let rivals = (waiting.twins() & last_to_land(state)) | CardSet::KINGS;
    let landing = (movers.landing & state.blockers(origin)) - movers.unprepared - rivals;
    let card = ((movers.homeward & state.anchors) | landing).first()?;
    if movers.homeward.contains(card) {
        movers.homeward ^= card;
        Some(Step::home(card, state.piles))
    } else {
        movers.landing ^= card;
        Some(Step::landing(card, state.piles))
    }
}

/// Landing one of these takes the last parent of its type.
#[inline(always)]
fn last_to_land(state: &State) -> CardSet {
    CardSet::DECK - (state.piles.placed() | state.anchors).both().children()
}

/// Anchors come first, deep columns before shallow ones, and then the talon as it is drawn.
#[inline(always)]
fn rank_by_drawing(movers: &Movers, state: &State, origin: &Origin, queue: &mut Queue) {
    let after_redeal = state.talon.cards() - state.talon.ahead();
    let rivals = state.piles.unmoved.twins() & last_to_land(state);
    let earliness = |card: Card| {
        let slot = i32::from(origin.order.slot(card)) + 30 * i32::from(after_redeal.contains(card));
        30 * i32::from(origin.depth(card)) - 150 * slot
    };
    for card in movers.landing {
        let harm = 100 * i32::from(rivals.contains(card))
            + 1000 * i32::from(movers.unprepared.contains(card));
        queue.push(card, false, earliness(card) - harm);
    }
    for card in movers.homeward {
        queue.push(card, true, earliness(card) + 100);
    }
}

struct Features<'a> {
    origin: &'a Origin,
    state: &'a State,
    /// These landed in the last win of a relaxation.
    guide: CardSet,
    /// Landing these takes the last parent from a twin that is in a column, or in the talon.
    rivals_in_columns: CardSet,
    rivals_in_talon: CardSet,
    /// Landing these covers the last parent that is about to go home.
    covering: CardSet,
    /// A blocker could land on these, or on a talon card that lands on them.
    parents: CardSet,
    grandparents: CardSet,
    unprepared: CardSet,
    playable: CardSet,
    /// The movers that end a draw of a fresh pass.
    steady: CardSet,
}

impl<'a> Features<'a> {
    #[inline(always)]
    fn new(movers: &Movers, state: &'a State, origin: &'a Origin, guide: CardSet) -> Features<'a> {
        let (piles, last_to_land) = (state.piles, last_to_land(state));
        let talon = state.talon.cards() | state.free_cards();
        let (next, landing) = (piles.home.next_home(), state.landing_types(piles));
        let rising = (next | next.successors()) & (piles.placed() | state.anchors);
        let parents = (state.blockers(origin) - landing).either().parents();
        Features {
            origin,
            state,
            guide,
            rivals_in_columns: (piles.unmoved - talon - origin.bottoms).twins() & last_to_land,
            rivals_in_talon: talon.twins() & last_to_land,
            covering: rising.either().children() & last_to_land,
            parents,
            grandparents: (parents & talon).either().parents(),
            unprepared: movers.unprepared,
            playable: next | landing,
            steady: (movers.homeward | movers.landing) & state.talon.fresh(),
        }
    }

    #[inline(always)]
    fn landing(&self, card: Card) -> [i32; LANDING_FEATURES] {
        let (origin, is) = (self.origin, |cards: CardSet| i32::from(cards.contains(card)));
        [
            is(origin.bottoms),
            is(self.state.blockers(origin)),
            origin.depth(card).into(),
            origin.order.slot(card).into(),
            is(origin.over_parent),
            is(self.rivals_in_columns),
            is(self.rivals_in_columns) * i32::from(origin.depth(card.twin())),
            is(self.rivals_in_columns & origin.over_parent.twins()),
            is(self.rivals_in_columns & self.state.anchors.twins()),
            is(self.rivals_in_talon),
            is(self.covering),
            is(self.parents),
            is(self.grandparents),
            is(self.unprepared),
            self.uncovers_a_mover(card),
            self.spares_a_mover(card),
            is(self.guide),
        ]
    }

    #[inline(always)]
    fn homeward(&self, card: Card) -> [i32; HOMEWARD_FEATURES] {
        let (origin, is) = (self.origin, |cards: CardSet| i32::from(cards.contains(card)));
        [
            1,
            is(self.state.anchors),
            origin.order.slot(card).into(),
            is(self.state.anchors.predecessors()),
            is(self.state.talon.offset()),
            self.spares_a_mover(card),
        ]
    }

    #[inline(always)]
    fn uncovers_a_mover(&self, card: Card) -> i32 {
        self.origin.beneath(card).meets(self.playable).into()
    }

    /// Whether an earlier talon card can be played too, which would have shifted this one.
    #[inline(always)]
    fn spares_a_mover(&self, card: Card) -> i32 {
        (self.steady - self.origin.order.after(card) - card).any().into()
    }
}
