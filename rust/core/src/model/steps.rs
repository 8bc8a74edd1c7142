//! A search's moves. Each *step* moves an unmoved card, so none can be undone.
//!
//! Moves between the columns and the foundations can be undone, and are not steps. A state keeps
//! as many placed cards home as it can, and a step fetches back the ones that it needs. This loses
//! nothing, because two layouts lead to each other whenever one has home all that the other has:
//! of the cards in which they differ, the lowest is next and has no child, so it can go home.
//! The game without returns has steps of its own, in `no_return`.

use super::{Origin, Piles, State, Support, no_return};
use crate::{Card, CardSet};

#[derive(Clone, Copy)]
pub struct Step {
    pub card: Card,
    /// What is home before anything is fetched.
    pub start: CardSet,
    /// The piles once `card` has moved, to a column or home.
    pub result: Piles,
}

impl Step {
    pub fn new(card: Card, start: Piles, result: Piles) -> Step {
        Step { card, start: start.home, result }
    }

    /// The free cards of its suit go home before it.
    #[inline(always)]
    pub fn home(card: Card, piles: Piles) -> Step {
        Step::new(card, piles, piles.with_home(CardSet::before(card) | card))
    }

    /// A landing on a parent that is bare, or in an empty column.
    #[inline(always)]
    pub fn landing(card: Card, piles: Piles) -> Step {
        Step::new(card, piles, Piles { unmoved: piles.unmoved - card, ..piles })
    }

    pub fn goes_home(&self) -> bool {
        self.result.home.contains(self.card)
    }
}

/// Anchors come first, and then the talon's cards as the draws offer them.
pub fn lateness(step: &Step, state: &State, origin: &Origin) -> impl Ord + use<> {
    let needs_redeal = (state.talon.cards() - state.talon.ahead()).contains(step.card);
    (needs_redeal, origin.order.slot(step.card), !step.goes_home(), step.card, step.result.key())
}

/// Steps, other than the forced ones, and the foundations that they allow.
#[derive(Clone, Default)]
pub struct Line {
    pub steps: Vec<Step>,
    pub home: CardSet,
}

/// The cards that may have a step in one layout.
#[derive(Clone, Copy)]
pub struct Movers {
    pub homeward: CardSet,
    pub landing: CardSet,
    /// Those of `landing` that have no bare parent yet.
    pub unprepared: CardSet,
    /// Cards that could go home if they did not have to carry a child.
    pub covered: CardSet,
    /// Why there are no others: the placed cards that keep a card from landing, and the talon cards
    /// that might be played if this pass offered them.
    pub blame: CardSet,
}

impl State {
    #[inline(always)]
    pub fn take_step(&mut self, step: &Step, origin: &Origin) {
        self.piles = step.result;
        self.lift(step.card, origin);
        self.raise(origin);
    }

    #[inline(always)]
    pub fn movers(&self, origin: &Origin) -> Movers {
        if origin.foundation_return {
            self.movers_in(self.piles, origin)
        } else {
            no_return::movers(self, origin)
        }
    }

    #[inline(always)]
    fn movers_in(&self, piles: Piles, origin: &Origin) -> Movers {
        let (placed, exposed) = (piles.placed(), piles.exposed(self.anchors));
        // Free cards go home only together with the first card of their suit that is not free.
        let fetchable = piles.home | self.free_cards();
        let next = fetchable.unbroken_from_ace().next_home();
        let face_up = placed | self.anchors;
        let homeward = next & (self.talon.reach() | (face_up & exposed));
        let covered = (next & face_up) - exposed;

        // Landing a card that could go home leads to layouts that going home leads to as well.
        let skipped = (homeward & piles.home.next_home()).when(origin.switches.home_first);
        let wanting = self.worth_landing(piles, origin) - skipped;
        let refused = wanting - self.landing_types(piles);
        let unprepared = refused & fetchable.either().children();
        let rivals = refused.twins() | CardSet::KINGS.when(refused.meets(CardSet::KINGS));
        Movers {
            homeward,
            landing: (wanting - refused) | unprepared,
            unprepared,
            covered,
            blame: (rivals & placed) | self.missed(piles.home, origin),
        }
    }
}

/// Lists steps. Its buffers are reused from state to state. Each method that adds steps returns
/// the blame for there being no others.
pub struct Generator {
    pub steps: Vec<Step>,
    /// The fullest foundations that the state can have. There are several when either of two twins
    /// can be home but not both: each is found by fetching one back to carry the other's child.
    homes: Vec<CardSet>,
}

impl Generator {
    pub fn new() -> Generator {
        Generator { steps: Vec::with_capacity(32), homes: Vec::with_capacity(8) }
    }

    /// The fullest foundations of the state whose steps were added last. Without returns, its own.
    pub fn homes(&self) -> &[CardSet] {
        &self.homes
    }

    /// The same state, whichever moves that can be undone led to it.
    pub fn canonical(&mut self, state: &State, origin: &Origin) -> State {
        let listed = self.steps.len();
        self.add_steps(state, origin);
        self.steps.truncate(listed);
        let home = self.homes.iter().copied().fold(CardSet::EMPTY, CardSet::max);
        State { piles: Piles { home, ..state.piles }, talon: state.talon.canonical(), ..*state }
    }

    /// Adds every step of `state`.
    #[inline(always)]
    pub fn add_steps(&mut self, state: &State, origin: &Origin) -> CardSet {
        self.homes.clear();
        self.homes.push(state.piles.home);
        if !origin.foundation_return {
            return no_return::add_steps(state, origin, &mut self.steps);
        }
        self.add_steps_of_layouts(state, 0, origin)
    }

    /// Adds the steps that send one of the movers home, or that land it, after moving other cards.
    #[inline(always)]
    pub fn add_prepared_steps(
        &mut self,
        card: Card,
        goes_home: bool,
        state: &State,
        origin: &Origin,
    ) -> CardSet {
        if origin.foundation_return {
            debug_assert!(!goes_home);
            self.add_prepared_landings(state, state.piles, card)
        } else {
            no_return::add_steps_of(card, goes_home, state, &mut self.steps)
        }
    }

    /// Adds the steps that are left once each mover's own have been: those that uncover one of the
    /// `covered` cards, and those of the other layouts that this leads to.
    #[inline(never)]
    pub fn add_uncoverings(&mut self, covered: CardSet, state: &State, origin: &Origin) -> CardSet {
        if !origin.foundation_return {
            return no_return::add_uncoverings(covered, state, &mut self.steps);
        }
        self.homes.clear();
        self.homes.push(state.piles.home);
        self.uncover(state, state.piles, covered) | self.add_steps_of_layouts(state, 1, origin)
    }

    #[inline(always)]
    fn add_steps_of_layouts(&mut self, state: &State, first: usize, origin: &Origin) -> CardSet {
        let (mut index, mut blame) = (first, CardSet::EMPTY);
        while let Some(&home) = self.homes.get(index) {
            let piles = Piles { home, ..state.piles };
            let movers = state.movers_in(piles, origin);
            for card in movers.homeward {
                self.steps.push(Step::home(card, piles));
            }
            blame |= movers.blame | self.uncover(state, piles, movers.covered);
            for card in movers.landing - movers.unprepared {
                self.steps.push(Step::landing(card, piles));
            }
            for card in movers.unprepared {
                blame |= self.add_prepared_landings(state, piles, card);
            }
            index += 1;
        }
        blame
    }

    /// Sends home each covered card, by fetching its twin to take the cover.
    #[inline(always)]
    fn uncover(&mut self, state: &State, piles: Piles, covered: CardSet) -> CardSet {
        let mut blame = covered.either().children() & piles.placed();
        for card in covered & (piles.home | state.free_cards()).twins() {
            let support = Support { leaving: card.set(), ..state.support() };
            support.repair(piles.with_home(CardSet::before(card)), &mut blame, &mut |prepared| {
                let mut result = prepared.with_home(card.set());
                if result.unmoved != piles.unmoved {
                    return self.steps.push(Step::new(card, piles, result));
                }
                result.raise(state.anchors);
                if !self.homes.contains(&result.home) {
                    self.homes.push(result.home);
                }
            });
        }
        blame - piles.unmoved
    }

    #[inline(always)]
    fn add_prepared_landings(&mut self, state: &State, piles: Piles, card: Card) -> CardSet {
        let mut blame = CardSet::EMPTY;
        state.support().repair(piles.with_placed(card), &mut blame, &mut |result| {
            self.steps.push(Step::new(card, piles, result));
        });
        blame - piles.unmoved
    }
}
