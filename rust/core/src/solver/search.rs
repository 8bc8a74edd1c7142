//! Depth-first search over steps. Steps cannot be undone, so it is at most 52 deep and never
//! meets a state that it is still working on.
//!
//! It looks for a line that brings more than some number of cards home: 51, for a win. A state
//! with no such line is *lost*. The rules that prune serve any such number, since each turns a line
//! into another that has, at some moment, all that the first had home.

use super::deadlock;
use super::ordering::{Queue, Ranking, Weights, take_obvious_step};
use super::pattern::{Draft, Pattern};
use super::relaxation::Level;
use super::schedule::Schedule;
use super::table::Table;
use crate::limits::{Meter, Stop};
use crate::model::{Generator, Line, Movers, Origin, State, Step, fullest_beyond};
use crate::wide::with_wide_instructions;
use crate::{CardSet, Limits};

/// The number of cards to beat, for a win.
pub const ALL_BUT_ONE: u32 = CardSet::DECK.len() - 1;
/// A restart takes this many states, and a quarter of all those before it.
const SHORTEST_RESTART: u64 = 600;
/// What a deadlock is taken to be worth to the table, in states.
const DEADLOCK_COST: u64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Won,
    /// The games before `won_below` can be won from here, so they will refute no earlier state.
    Lost {
        won_below: Level,
    },
    Stopped,
}

/// The steps of one state that are still to be tried. Most never are, so the movers are ranked,
/// and the steps that need preparing are listed, only when their turn comes.
struct Turns {
    obvious: Option<Step>,
    /// Those that have not been ranked.
    movers: Movers,
    queue: Queue,
    /// Where the state's steps begin in the generator's list.
    listed: usize,
}

impl Turns {
    #[inline(always)]
    fn new(state: &State, origin: &Origin, generator: &Generator) -> Turns {
        let mut movers = state.movers(origin);
        let obvious = take_obvious_step(&mut movers, state, origin);
        Turns { obvious, movers, queue: Queue::new(), listed: generator.steps.len() }
    }
}

pub struct Search<'a> {
    origin: &'a Origin,
    table: &'a mut Table,
    generator: Generator,
    ranking: Ranking<'a>,
    to_beat: u32,
    pub meter: Meter<'a>,
    /// After a loss, the pattern that proves it.
    loss: Pattern,
    /// After a win, its line, from the last step to the first.
    line: Line,
}

impl<'a> Search<'a> {
    pub fn new(
        origin: &'a Origin,
        table: &'a mut Table,
        weights: &'a Weights,
        limits: &Limits<'a>,
    ) -> Search<'a> {
        table.limit(limits.max_memory);
        Search {
            origin,
            table,
            generator: Generator::new(),
            ranking: Ranking::new(weights),
            to_beat: ALL_BUT_ONE,
            meter: Meter::new(limits),
            loss: Pattern::default(),
            line: Line::default(),
        }
    }

    /// A line from `root` that brings more than `cards` home, or `None` if there is none. The number
    /// must not fall from call to call: what cannot beat one may beat a smaller one.
    ///
    /// The search is restarted again and again in a new order, since one early mistake can hide an
    /// easy win behind millions of states. The table keeps the losses, so a restart repeats little.
    pub fn beat(&mut self, cards: u32, root: &State) -> Result<Option<Line>, Stop> {
        let (began, stop_at) = (self.meter.states, self.meter.stop_at);
        self.to_beat = cards;
        self.line.steps.reserve(CardSet::DECK.len() as usize);
        for restart in 0.. {
            let states = SHORTEST_RESTART + (self.meter.states - began) / 4;
            self.meter.stop_at = stop_at.min(self.meter.states + states);
            self.ranking.restart(restart);
            let end = self.visit(Level::REAL, &mut { *root });
            self.meter.stop_at = stop_at;
            match end {
                End::Won => {
                    self.line.steps.reverse();
                    return Ok(Some(std::mem::take(&mut self.line)));
                }
                End::Lost { .. } => return Ok(None),
                End::Stopped if self.meter.is_spent() => break,
                End::Stopped => {}
            }
        }
        Err(Stop::Spent)
    }

    #[inline(always)]
    fn visit(&mut self, level: Level, state: &mut State) -> End {
        // 1. Take the steps that leave no choice.
        state.take_forced_steps(self.origin);

        // 2. Look for a loss that holds here too.
        if let Some(loss) = self.table.find(state) {
            self.loss = *loss;
            return End::Lost { won_below: Level::HARMLESS };
        }

        // 3. See whether it is won. The real game plays on past the number, to beat it by more.
        if state.is_won(self.origin) {
            self.line.home = CardSet::DECK;
            self.ranking.guide = CardSet::EMPTY;
            return End::Won;
        }
        if level != Level::REAL && state.piles.home.len() > self.to_beat {
            return End::Won;
        }
        if self.meter.count_state().is_err() {
            return End::Stopped;
        }
        self.expand(level, state)
    }

    /// All that a state needs is inlined into this, which is compiled for each kind of processor.
    #[inline(always)]
    fn expand(&mut self, level: Level, state: &State) -> End {
        with_wide_instructions(
            #[inline(always)]
            || {
                let listed = self.generator.steps.len();
                let end = self.try_steps(level, state);
                self.generator.steps.truncate(listed);
                end
            },
        )
    }

    #[inline(always)]
    fn try_steps(&mut self, level: Level, state: &State) -> End {
        // 4. Take the steps in turn, the most promising first.
        let (origin, began) = (self.origin, self.meter.states - 1);
        let mut turns = Turns::new(state, origin, &self.generator);
        let mut draft = Draft::new(turns.movers.blame);
        let mut schedule = Schedule::new(state, origin, began);
        while let Some(step) = self.next_step(state, &mut turns, &mut draft) {
            // 5. Once the search below has grown costly, try to lose an easier game instead.
            if schedule.is_due(self.meter.states) && self.refute(level, state, &mut schedule) {
                return End::Lost { won_below: schedule.won_below };
            }

            // 6. Search the state after the step.
            let mut next = *state;
            next.take_step(&step, origin);
            let end = self.visit(level, &mut next);
            let End::Lost { won_below } = end else {
                if end == End::Won && level == Level::REAL {
                    self.line.steps.push(step);
                } else if end == End::Won {
                    self.ranking.guide |= step.result.placed() & state.piles.unmoved;
                }
                return end;
            };
            schedule.won_below = schedule.won_below.max(won_below);

            // 7. Backjump. If the loss leaves the step's cards open, it may hold this state too.
            if self.loss.holds_cards(state) && origin.switches.backjump {
                if self.loss.holds_pass(state) {
                    return End::Lost { won_below: schedule.won_below };
                }
                // At least it holds this state drawn to the step's card, and all that comes of it.
                turns.queue.discard(state.talon.drawn_after(step.card, &origin.order));
            }
            draft.add(state, &step, &self.loss, origin);
        }

        // 8. No step beats the number, but the state may do so with the cards that have moved.
        if state.fullest_home().len() > self.to_beat {
            if self.beats_with_no_step(state) {
                return End::Won;
            }
            // With returns, whatever keeps a card from going home has been blamed already.
            draft.blame |= (CardSet::DECK - state.piles.unmoved).when(!origin.foundation_return);
        }

        // 9. Keep the loss. Reading it back from `self` at once would stall the processor.
        let loss = draft.finish(state, origin);
        self.loss = loss;
        self.table.add(&loss, self.meter.states - began);
        End::Lost { won_below: schedule.won_below }
    }

    #[inline(always)]
    fn next_step(&mut self, state: &State, turns: &mut Turns, draft: &mut Draft) -> Option<Step> {
        let (generator, origin) = (&mut self.generator, self.origin);
        let Turns { obvious, movers, queue, listed } = turns;
        if obvious.is_some() {
            return obvious.take();
        }
        if (movers.homeward | movers.landing).any() {
            self.ranking.rank(movers, state, origin, queue);
            (movers.homeward, movers.landing) = (CardSet::EMPTY, CardSet::EMPTY);
        }
        while generator.steps.len() == *listed {
            draft.blame |= match queue.pop() {
                Some((card, true)) if origin.foundation_return => {
                    return Some(Step::home(card, state.piles));
                }
                Some((card, false))
                    if origin.foundation_return && !movers.unprepared.contains(card) =>
                {
                    return Some(Step::landing(card, state.piles));
                }
                Some((card, goes_home)) => {
                    generator.add_prepared_steps(card, goes_home, state, origin)
                }
                None => {
                    let covered = std::mem::take(&mut movers.covered);
                    let might_beat = covered.any() && state.fullest_home().len() > self.to_beat;
                    if !might_beat && !state.is_worth_uncovering(covered, draft.blame, origin) {
                        return None;
                    }
                    generator.add_uncoverings(covered, state, origin)
                }
            };
        }
        generator.steps.pop()
    }

    #[inline(never)]
    fn beats_with_no_step(&mut self, state: &State) -> bool {
        self.generator.add_steps(state, self.origin);
        let home = fullest_beyond(self.to_beat, state, &self.generator);
        self.line.home = home.unwrap_or_default();
        home.is_some()
    }

    /// Whether one of the games before `below` is lost within its budget.
    #[inline(never)]
    fn refute(&mut self, below: Level, state: &State, schedule: &mut Schedule) -> bool {
        loop {
            let (level, then, stop_at) =
                (schedule.won_below, self.meter.states, self.meter.stop_at);
            if level >= below || !level.eases(state, self.origin) {
                schedule.give_up();
                return false;
            }
            self.meter.stop_at = stop_at.min(then + schedule.budget(then));
            let end = self.try_relaxation(level, state);
            self.meter.stop_at = stop_at;
            schedule.note_try(end == End::Won, then, self.meter.states);
            if end != End::Won || !schedule.is_due(self.meter.states) {
                return matches!(end, End::Lost { .. });
            }
        }
    }

    /// The games before `level` are taken to be won.
    pub fn try_relaxation(&mut self, level: Level, state: &State) -> End {
        let (origin, to_beat) = (self.origin, self.to_beat);
        if level > Level::HARMLESS {
            if !origin.switches.relaxations || !level.is_new(state, origin) {
                return End::Won;
            }
            return self.visit(level, &mut level.relax(state, origin));
        }
        let deadlock = with_wide_instructions(
            #[inline(always)]
            || {
                if origin.switches.deadlocks {
                    deadlock::find(state, origin, to_beat)
                } else {
                    None
                }
            },
        );
        let Some(loss) = deadlock else { return End::Won };
        debug_assert!(loss.holds(state));
        self.loss = loss;
        self.table.add(&loss, DEADLOCK_COST);
        End::Lost { won_below: level }
    }
}
