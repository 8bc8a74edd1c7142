//! From steps back to real moves: draws, slides and trips to the foundations.

use super::{Line, Mover, Origin, Piles, State, Step};
use crate::wide::with_wide_instructions;
use crate::{Card, CardSet, Move, Position};

/// The fewest cards to move up or down, in order, to get from `start` to foundations that `arrive`.
fn detour(
    start: CardSet,
    unmoved: CardSet,
    holds: impl Fn(CardSet) -> bool,
    arrive: impl Fn(CardSet) -> bool,
) -> Option<Vec<Card>> {
    // Each layout, with the index of the one before it. They are too few to be worth hashing.
    let mut found = Vec::with_capacity(32);
    found.push((start, 0));
    let mut index = 0;
    while let &(home, _) = found.get(index)?
        && !arrive(home)
    {
        for card in (home.next_home() - unmoved) | (home - home.predecessors()) {
            if holds(home ^ card) && found.iter().all(|&(seen, _)| seen != home ^ card) {
                found.push((home ^ card, index));
            }
        }
        index += 1;
    }
    let mut route = Vec::new();
    while index > 0 {
        let (home, before) = found[index];
        route.insert(0, (home ^ found[before].0).first()?);
        index = before;
    }
    Some(route)
}

/// A real table that follows a state. It may have less home than the state has. Each method gives
/// `None` if the rules refuse a move.
pub struct Replay<'a> {
    origin: &'a Origin,
    state: State,
    pub table: Mover,
}

impl<'a> Replay<'a> {
    pub fn new(position: &Position, origin: &'a Origin) -> Replay<'a> {
        Replay::with_state(position, State::new(position, origin), origin)
    }

    /// For a caller that has made the position's `state` already.
    #[inline(always)]
    pub fn with_state(position: &Position, state: State, origin: &'a Origin) -> Replay<'a> {
        Replay { origin, state, table: Mover::new(position) }
    }

    /// The moves of `line`, with the forced steps before and after each of its steps.
    pub fn play(mut self, line: &Line) -> Option<Vec<Move>> {
        with_wide_instructions(
            #[inline(always)]
            || {
                let mut steps = line.steps.iter().copied();
                while let Some(step) = self.state.forced_step(self.origin).or_else(|| steps.next())
                {
                    self.take_step(&step)?;
                }
                self.fill_foundations(line.home)
            },
        )?;
        (self.table.home == line.home).then_some(self.table.moves)
    }

    /// Leaves just `home` on the foundations, which the state must allow with no further step.
    #[inline(always)]
    pub fn fill_foundations(&mut self, home: CardSet) -> Option<()> {
        self.walk_below(home)?;
        while let Some(card) = (home - self.table.home).lowest() {
            self.table.send_home(card)?;
        }
        Some(())
    }

    #[inline(always)]
    pub fn take_step(&mut self, step: &Step) -> Option<()> {
        if self.origin.foundation_return {
            self.play_step(step)?;
        } else {
            self.play_step_without_returns(step)?;
        }
        self.state.take_step(step, self.origin);
        Some(())
    }

    fn play_step_without_returns(&mut self, step: &Step) -> Option<()> {
        let table = &mut self.table;
        while let Some(card) = (step.result.home - step.card - table.home).lowest() {
            table.send_home(card)?;
        }
        while let Some(card) = ((step.result.placed() - step.card) & table.talon).highest() {
            table.land(card)?;
        }
        if step.goes_home() { table.send_home(step.card) } else { table.land(step.card) }
    }

    #[inline(always)]
    fn play_step(&mut self, step: &Step) -> Option<()> {
        let (fetched, mut home) = (step.result.placed() - step.card, step.start);
        if step.goes_home() {
            for card in CardSet::before(step.card) - home {
                self.play_card(card, true, home)?;
                home |= card;
            }
        }
        // Parents come before their children, whether from the talon or from the foundations.
        while let Some(card) = (fetched & self.table.talon).highest() {
            self.play_card(card, false, home - (fetched - CardSet::up_to_rank(card.rank())))?;
        }
        self.play_card(step.card, step.goes_home(), home - fetched)
    }

    /// Plays `card`, which could be played if just `home` were home. Cards that are not safe go
    /// home only until it can be.
    ///
    /// What is left of these moves after any of them is what this would then play, which is why
    /// advice that is asked for anew at every move still arrives.
    #[inline(always)]
    fn play_card(&mut self, card: Card, goes_home: bool, home: CardSet) -> Option<()> {
        self.walk_below(home)?;
        while self.table.home != home
            && (home.safe().meets(home - self.table.home) || !self.can_play(card, goes_home))
        {
            self.table.send_home((self.table.home.next_home() & home).lowest()?)?;
        }
        if goes_home { self.table.send_home(card) } else { self.table.land(card) }
    }

    fn piles(&self) -> Piles {
        let played = self.state.free - self.table.talon;
        Piles { unmoved: self.state.piles.unmoved - played, home: self.table.home }
    }

    #[inline(always)]
    fn can_play(&self, card: Card, goes_home: bool) -> bool {
        let piles = self.piles();
        let playable = if goes_home {
            piles.home.next_home() & (self.table.talon | piles.exposed(self.state.anchors))
        } else {
            self.state.landing_types(piles)
        };
        playable.contains(card)
    }

    /// Moves placed cards up and down until no card outside `target` is home.
    #[inline(always)]
    fn walk_below(&mut self, target: CardSet) -> Option<()> {
        if (self.table.home - target).is_empty() { Some(()) } else { self.fetch_back(target) }
    }

    fn fetch_back(&mut self, target: CardSet) -> Option<()> {
        let (unmoved, support, table) =
            (self.piles().unmoved, self.state.support(), &mut self.table);
        let holds = |home| support.holds(Piles { home, unmoved });
        if !holds(table.home & target) {
            for card in detour(table.home, unmoved, holds, |home| holds(home & target))? {
                if table.home.contains(card) { table.land(card) } else { table.send_home(card) }?;
            }
        }
        while let Some(card) = (table.home - target).highest() {
            table.land(card)?;
        }
        Some(())
    }
}
