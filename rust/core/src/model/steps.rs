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
    /// Higher is tried first.
    pub priority: i32,
}

impl Step {
    pub fn new(card: Card, start: Piles, result: Piles) -> Step {
        Step { card, start: start.home, result, priority: 0 }
    }

    pub fn goes_home(&self) -> bool {
        self.result.home.contains(self.card)
    }

    /// Whether a card comes back from the foundations.
    pub fn fetches(&self) -> bool {
        (self.start - self.result.home).any()
    }

    /// The cards that the step may leave worse off. A loss that blames none of them would have come
    /// without the step's harm, so it says something of the state `before`.
    #[inline(always)]
    pub fn displaced(&self, before: Piles, origin: &Origin) -> CardSet {
        let after = self.result;
        let (fetched, gone) = (before.home - after.home, after.home - before.home);
        (before.unmoved - after.unmoved) | fetched | gone.when(!origin.foundation_return)
    }
}

impl State {
    #[inline]
    pub fn take_step(&mut self, step: &Step, origin: &Origin) {
        self.piles = step.result;
        self.lift(step.card, origin);
        self.raise(origin);
    }
}

/// Lists steps. Its buffers are reused from state to state.
pub struct Generator {
    pub steps: Vec<Step>,
    /// The fullest foundations that the state can have. There are several when either of two twins
    /// can be home but not both: each is found by fetching one back to carry the other's child.
    homes: Vec<CardSet>,
    blame: CardSet,
}

impl Generator {
    pub fn new() -> Generator {
        let (steps, homes) = (Vec::with_capacity(256), Vec::with_capacity(8));
        Generator { steps, homes, blame: CardSet::EMPTY }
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

    /// Adds the steps of `state`, and returns the blame for there being no others: the moved cards
    /// that were in the way, and the talon cards that might be played if this pass offered them.
    #[inline(always)]
    pub fn add_steps(&mut self, state: &State, origin: &Origin) -> CardSet {
        self.add_some_steps(state, origin, false).0
    }

    /// If it `can_put_off` landings that need preparing, it also returns the cards that are still
    /// owed a call to [`Self::add_prepared_landings`].
    #[inline(always)]
    pub fn add_some_steps(
        &mut self,
        state: &State,
        origin: &Origin,
        can_put_off: bool,
    ) -> (CardSet, CardSet) {
        self.blame = CardSet::EMPTY;
        self.homes.clear();
        self.homes.push(state.piles.home);
        if !origin.foundation_return {
            return (no_return::add_steps(state, origin, &mut self.steps), CardSet::EMPTY);
        }
        let (mut done, mut missed, mut put_off) = (0, CardSet::EMPTY, CardSet::EMPTY);
        while let Some(&home) = self.homes.get(done) {
            let piles = Piles { home, ..state.piles };
            let gone_home = self.add_steps_home(state, piles);
            // Landing a card that could go home leads to layouts that going home leads to as well.
            let skipped = gone_home.when(origin.switches.home_first);
            let movers = state.worth_landing(piles, origin) - skipped;
            let unprepared = self.add_ready_landings(state, piles, movers);
            if can_put_off && done == 0 {
                put_off = unprepared;
            } else {
                for card in unprepared {
                    let blame = self.add_prepared_landings(state, piles, card);
                    self.blame |= blame;
                }
            }
            missed |= state.missed(home, origin);
            done += 1;
        }
        ((self.blame - state.piles.unmoved) | missed, put_off)
    }

    /// Returns the cards that go home with no preparation.
    #[inline(always)]
    fn add_steps_home(&mut self, state: &State, piles: Piles) -> CardSet {
        let exposed = piles.exposed(state.anchors);
        // Free cards go home only together with the first card of their suit that is not free.
        let fetchable = piles.home | state.free_cards();
        let next = fetchable.unbroken_from_ace().next_home();
        let face_up = piles.placed() | state.anchors;
        let ready = next & (state.talon.reach() | (face_up & exposed));
        for card in ready {
            let result = piles.with_home(CardSet::before(card) | card);
            self.steps.push(Step::new(card, piles, result));
        }
        let covered = (next & face_up) - exposed;
        self.blame |= covered.either().children() & piles.placed();
        for card in covered & fetchable.twins() {
            self.uncover(state, piles, card);
        }
        ready & piles.home.next_home()
    }

    /// Sends home a covered card, by fetching its twin to take the cover.
    fn uncover(&mut self, state: &State, piles: Piles, card: Card) {
        let support = Support { leaving: card.set(), ..state.support() };
        support.repair(piles.with_home(CardSet::before(card)), &mut self.blame, &mut |prepared| {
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

    /// Returns the cards that might land once a parent has been fetched.
    #[inline(always)]
    fn add_ready_landings(&mut self, state: &State, piles: Piles, movers: CardSet) -> CardSet {
        let ready = movers & state.landing_types(piles);
        for card in ready {
            let result = Piles { unmoved: piles.unmoved ^ card, ..piles };
            self.steps.push(Step::new(card, piles, result));
        }
        let refused = movers - ready;
        let rivals = refused.twins() | CardSet::KINGS.when(refused.meets(CardSet::KINGS));
        self.blame |= rivals & piles.placed();
        refused & (piles.home | state.free_cards()).either().children()
    }

    /// Returns the moved cards that were in the way.
    pub fn add_prepared_landings(&mut self, state: &State, piles: Piles, card: Card) -> CardSet {
        let mut blame = CardSet::EMPTY;
        state.support().repair(piles.with_placed(card), &mut blame, &mut |result| {
            self.steps.push(Step::new(card, piles, result));
        });
        blame - piles.unmoved
    }
}
