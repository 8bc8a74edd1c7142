//! Depth-first search over steps. Steps cannot be undone, so it is at most 52 deep and never
//! meets a state that it is still working on.
//!
//! A loss comes with its *blame*, a set of cards. It holds the moved cards that were in the way: the
//! state would be lost even if the others needed no place, or if they came from the talon, could go
//! back to it as free cards. And it holds the talon cards that were missed: the state would be lost
//! even if this pass offered all the others.

use super::backjump::{Backjump, backjump};
use super::forgetful::Forgetful;
use super::ordering::Noise;
use super::relaxation::Level;
use super::schedule::Schedule;
use super::space::{SearchSpace, Tools};
use super::stepping::Stepping;
use super::table::TranspositionTable;
use crate::limits::Meter;
use crate::model::{Generator, Origin, State, Step};
use crate::{CardSet, Limits, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Won,
    /// The games before `won_below` can be won from here, so they will refute no earlier state.
    Lost {
        blame: CardSet,
        won_below: Level,
    },
    Stopped,
}

impl End {
    pub fn verdict(self) -> Verdict {
        match self {
            End::Won => Verdict::Winnable,
            End::Lost { .. } => Verdict::Unwinnable,
            End::Stopped => Verdict::Unknown,
        }
    }
}

pub struct Search<'a> {
    pub tools: Tools<'a>,
    pub meter: Meter<'a>,
    /// After a win, the steps that were not forced, from last to first.
    pub line: Vec<Step>,
}

impl<'a> Search<'a> {
    pub fn new(
        origin: &'a Origin,
        table: &'a TranspositionTable,
        limits: &Limits<'a>,
    ) -> Search<'a> {
        let tools = Tools { origin, table, generator: Generator::new(), noise: Noise::NONE };
        Search { tools, meter: Meter::new(limits), line: Vec::with_capacity(52) }
    }

    #[inline(always)]
    pub fn visit<G: SearchSpace>(&mut self, game: G, state: &mut State) -> End {
        // A forced card shifts no other and needs no place, so the blame holds before it went too.
        game.settle(state, self.tools.origin);
        match self.tools.table.recall(game.level(), state, self.tools.origin) {
            Some(blame) => End::Lost { blame, won_below: Level::FORGETFUL },
            None => self.expand(game, state),
        }
    }

    fn expand<G: SearchSpace>(&mut self, game: G, state: &State) -> End {
        if state.is_won(self.tools.origin) {
            return End::Won;
        }
        if self.meter.count_state().is_err() {
            return End::Stopped;
        }
        let (began, listed) = (self.meter.states - 1, self.tools.generator.steps.len());
        let end = self.try_steps(game, state);
        self.tools.generator.steps.truncate(listed);
        if let End::Lost { blame, .. } = end {
            let Tools { table, origin, .. } = self.tools;
            table.add(game.level(), state, blame, self.meter.states - began, origin);
        }
        end
    }

    #[inline(always)]
    fn try_steps<G: SearchSpace>(&mut self, game: G, state: &State) -> End {
        let (moved, talon) = (CardSet::DECK - state.piles.unmoved, state.talon.cards());
        let mut schedule = Schedule::new(state, self.tools.origin, self.meter.states);
        let (mut pending, mut blame) = game.open(&mut self.tools, state);
        while !G::is_done(&self.tools, &pending) {
            if schedule.is_due(self.meter.states)
                && let Some(refuted) = self.refute(game.level(), state, &mut schedule)
            {
                blame = refuted;
                break;
            }
            let mut next = *state;
            let step = match G::advance(&mut self.tools, &mut pending, &mut next) {
                Ok(step) => step,
                Err(more) => {
                    blame |= more;
                    continue;
                }
            };
            let end = self.visit(game, &mut next);
            let End::Lost { blame: next_blame, won_below } = end else {
                if end == End::Won && game.level() == Level::REAL {
                    self.line.push(step);
                }
                return end;
            };
            schedule.won_below = schedule.won_below.max(won_below);
            match backjump(state, &step, next_blame, self.tools.origin) {
                Backjump::State => {
                    blame = next_blame & (moved | talon);
                    break;
                }
                Backjump::Steps(cards) => G::discard(&mut self.tools, &mut pending, cards),
                Backjump::Nothing => {}
            }
            // Playing a talon card starts another pass, whose misses are not this one's.
            blame |= next_blame & (moved | talon.when(!talon.contains(step.card)));
        }
        End::Lost { blame, won_below: schedule.won_below }
    }

    /// The blame for a loss, if one of the games before `below` proves it within its budget.
    fn refute(&mut self, below: Level, state: &State, schedule: &mut Schedule) -> Option<CardSet> {
        let (then, stop_at, origin) = (self.meter.states, self.meter.stop_at, self.tools.origin);
        let mut refuted = None;
        while let level = schedule.won_below
            && refuted.is_none()
            && level < below
            && level.eases(state, origin)
            && origin.switches.relaxations
            && let Some(budget) = schedule.budget(then)
        {
            self.meter.stop_at = stop_at.min(self.meter.states + budget);
            match self.try_relaxation(level, state) {
                End::Won => schedule.won_below.0 += 1,
                End::Lost { blame, .. } => refuted = Some(blame),
                End::Stopped => break,
            }
        }
        self.meter.stop_at = stop_at;
        schedule.put_off(then, self.meter.states);
        refuted
    }

    /// The games before `level` are taken to be won.
    pub fn try_relaxation(&mut self, level: Level, state: &State) -> End {
        if !level.is_new(state, self.tools.origin) {
            return End::Won;
        }
        let relaxed = &mut level.relax(state, self.tools.origin);
        let end = match level {
            Level::FORGETFUL => self.visit(Forgetful, relaxed),
            _ => self.visit(Stepping(level), relaxed),
        };
        if let End::Lost { .. } = end {
            self.tools.table.note_refutation(level);
        }
        end
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Position;
    use crate::model::Switches;

    /// The example of `docs/solver.md`: each state's steps, and what its loss blames.
    #[test]
    fn the_guides_example() {
        let line = "QHJSJD9C9STS:TC/KHQSJH/JC:QD/KC/KS/KDQC/- - - 8CTDTH8S 3";
        let position: Position = line.parse().unwrap();
        let origin = Origin::new(&position, Switches::ALL);
        let mut state = State::new(&position, &origin);
        let mut story = Vec::new();
        for _ in 0..3 {
            let (table, mut generator) = (TranspositionTable::new(), Generator::new());
            let mut search = Search::new(&origin, &table, &Limits::default());
            let End::Lost { blame, .. } = search.visit(Stepping(Level::REAL), &mut state) else {
                panic!("the example is lost");
            };
            generator.add_steps(&state, &origin);
            let steps =
                generator.steps.iter().map(|step| (step.card, step.start - step.result.home));
            let steps: Vec<_> = steps.collect();
            story.push(format!("{steps:?} {} {blame:?}", search.meter.states));
            if let Some(step) = generator.steps.first() {
                state.take_step(step, &origin);
            }
        }
        assert_eq!(story, ["[(QD, {}), (TC, {JH})] 3 {}", "[(TC, {JH})] 2 {}", "[] 1 {TC}"]);
    }
}
