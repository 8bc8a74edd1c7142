//! The steps of the game in which no card comes back from the foundations.
//!
//! Here going home cannot be undone, so the order of things is reversed: a state keeps as *few*
//! placed cards home as it can, and a step sends home the ones that are in its way. This loses
//! nothing, because a layout leads to any other that holds and has home all that it has: of the
//! cards in which they differ, the lowest is next and has no child. Likewise a free card can wait
//! until something lands on it. So any line can be rearranged into steps of this form: cards go
//! home, free cards land one on another, and the step's own card moves.
//!
//! A pattern leaves no moved card open here. A card that is home can be no parent, so a state lacks
//! steps that it would have with that card in the talon, such as landing it to uncover its twin.
//! No step fails for that, so nothing blames the card. So in a proof every moved card counts as
//! blamed. The blame that these steps report only guides the first search, which looks for a win.

use super::{Movers, Origin, Piles, State, Step, Support};
use crate::{Card, CardSet};

impl State {
    /// Sends home the placed cards that are safe.
    #[inline(never)]
    pub(super) fn raise_safe_cards(&mut self, origin: &Origin) {
        let piles = &mut self.piles;
        while origin.switches.safe_anchor
            && let rising = piles.home.safe() & piles.home.next_home() & piles.placed()
            && rising.any()
        {
            // Whatever lies on a safe card is safe and next as well, and goes with it.
            piles.home |= rising;
        }
    }
}

#[inline(always)]
pub fn movers(state: &State, origin: &Origin) -> Movers {
    let (piles, fullest) = (state.piles, state.fullest_home());
    let homeward = fullest.next_home() & (state.anchors | state.talon.reach());
    let face_up = (homeward & state.anchors) | (fullest & piles.placed());
    // A safe card that is next gains nothing by landing.
    let skipped = (piles.home.safe() & piles.home.next_home()).when(origin.switches.home_first);
    let wanting = state.worth_landing(piles, origin) - skipped;
    let landing = wanting & (state.types_with_a_parent() | CardSet::KINGS);
    Movers {
        homeward,
        landing,
        unprepared: landing - state.landing_types(piles),
        covered: face_up & state.free_cards().twins(),
        blame: state.missed(fullest, origin),
    }
}

/// This and the next two add steps, and return the blame for there being no others.
#[inline(never)]
pub fn add_steps(state: &State, origin: &Origin, steps: &mut Vec<Step>) -> CardSet {
    let Movers { homeward, landing, covered, mut blame, .. } = movers(state, origin);
    for card in homeward {
        blame |= add_steps_of(card, true, state, steps);
    }
    blame |= add_uncoverings(covered, state, steps);
    for card in landing {
        blame |= add_steps_of(card, false, state, steps);
    }
    blame
}

pub fn add_steps_of(card: Card, goes_home: bool, state: &State, steps: &mut Vec<Step>) -> CardSet {
    let (planner, piles, mut blame) = (Planner::new(state), state.piles, CardSet::EMPTY);
    let mut add = |result| steps.push(Step::new(card, piles, result));
    if goes_home {
        let (leaving, before) = (card.set(), CardSet::before(card));
        planner.send_home(piles, before, leaving, &mut blame, &mut |ready| {
            add(ready.with_home(leaving));
        });
    } else {
        planner.land(piles, card, &mut blame, &mut add);
    }
    blame - piles.unmoved
}

pub fn add_uncoverings(covered: CardSet, state: &State, steps: &mut Vec<Step>) -> CardSet {
    let mut blame = CardSet::EMPTY;
    for card in covered {
        let mut add = |result| steps.push(Step::new(card, state.piles, result));
        Planner::new(state).uncover(card, &mut blame, &mut add);
    }
    blame - state.piles.unmoved
}

/// Visits the least that must be done to prepare a move, in each way that it can be done.
#[derive(Clone, Copy)]
struct Planner<'a> {
    state: &'a State,
    /// What the preparation may send home: nothing unmoved but free cards, and nothing that the
    /// step needs elsewhere.
    available: CardSet,
}

impl<'a> Planner<'a> {
    fn new(state: &'a State) -> Planner<'a> {
        Planner { state, available: state.fullest_home() }
    }

    fn sparing(self, card: Card) -> Self {
        Planner { available: self.available - CardSet::onward(card), ..self }
    }

    /// Sends `cards` home, and any child that they or `leaving` leave without a parent.
    fn send_home(
        self,
        piles: Piles,
        cards: CardSet,
        leaving: CardSet,
        blame: &mut CardSet,
        visit: &mut dyn FnMut(Piles),
    ) {
        if (cards - self.available).any() {
            return;
        }
        let piles = piles.with_home(cards);
        let short = Support { leaving, ..self.state.support() }.short(piles.placed());
        if short.is_empty() {
            return visit(piles);
        }
        let wanted = short.only_first().either();
        let orphans = wanted.children() & piles.placed();
        *blame |= orphans | (wanted & self.state.piles.home);
        for orphan in orphans {
            self.send_home(piles, CardSet::before(orphan) | orphan, leaving, blame, visit);
        }
    }

    /// Lands `card` on a bare parent, on one that its twin leaves, or on a free one that lands.
    fn land(self, piles: Piles, card: Card, blame: &mut CardSet, visit: &mut dyn FnMut(Piles)) {
        let (planner, parents) = (self.sparing(card), card.set().either().parents());
        let free_parents = parents & self.state.free & piles.unmoved;
        if self.state.landing_types(piles).contains(card) {
            visit(piles.with_placed(card));
            // The parent's free twin can land later, unless it needs the parent to go home first.
            for parent in free_parents & (piles.placed() & self.available).twins() {
                planner.land(piles, parent, blame, &mut |ready| {
                    if ready.home.contains(parent.twin()) {
                        visit(ready.with_placed(card));
                    }
                });
            }
            return;
        }
        let rivals = if parents.is_empty() { CardSet::KINGS } else { card.twin().set() };
        *blame |= (rivals & piles.placed()) | (parents & self.state.piles.home);
        let mut visit = |ready: Piles| visit(ready.with_placed(card));
        for rival in rivals & piles.placed() {
            let cards = CardSet::before(rival) | rival;
            planner.send_home(piles, cards, CardSet::EMPTY, blame, &mut visit);
        }
        for parent in free_parents {
            planner.land(piles, parent, blame, &mut visit);
        }
    }

    /// Sends home a covered card, by landing its free twin to take the cover.
    fn uncover(self, card: Card, blame: &mut CardSet, visit: &mut dyn FnMut(Piles)) {
        let (state, mut more_blame) = (self.state, CardSet::EMPTY);
        self.send_home(state.piles, CardSet::before(card), CardSet::EMPTY, blame, &mut |piles| {
            if !piles.exposed(state.anchors).contains(card) {
                let mut visit = |ready: Piles| visit(ready.with_home(card.set()));
                self.sparing(card).land(piles, card.twin(), &mut more_blame, &mut visit);
            }
        });
        *blame |= more_blame;
    }
}
