//! One search for the shortest win within a limit, layer by layer.
//!
//! No step adds an unmoved card, so a layer is finished before the next begins, and only the links
//! back are kept of it. A step takes two unmoved cards at most, so three layers are enough.

use super::arena::Arena;
use super::beam::{Beam, Bounds, Guide, SCORES};
use super::column_bound::ColumnBound;
use super::layer::{Layer, Link, NONE, Node};
use super::replay::moves_of;
use super::scout::Scout;
use super::state::{PairedState, Setup};
use super::steps::Turn;
use super::talon_bound::TalonBound;
use crate::limits::{Meter, Stop};
use crate::{Move, Position};

const LAYERS: usize = 3;
/// Covers the cutoffs' counts, the lines, and what else does not grow with the search.
const SMALL_BYTES: usize = LAYERS * SCORES * size_of::<u32>() + (128 << 10);
/// The system takes about 25 ms to take this much back.
const SLOW_TO_FREE: usize = 256 << 20;

/// The best win so far and what is proven about it, with the means to improve both.
pub struct Sweeper<'a> {
    pub line: Vec<Move>,
    /// No win is shorter than this.
    pub lower_bound: usize,
    pub meter: Meter<'a>,
    setup: Setup,
    start: PairedState,
    columns: ColumnBound,
    talon: TalonBound,
    layers: [Layer; LAYERS],
    /// The link of each state expanded.
    trail: Arena<Link>,
}

impl<'a> Sweeper<'a> {
    /// `line` must win from `position`.
    pub fn new(position: &Position, line: Vec<Move>, mut meter: Meter<'a>) -> Sweeper<'a> {
        let setup = Setup::new(position);
        let start = PairedState::start(&setup);
        let (columns, talon) = (ColumnBound::new(&setup, &start), TalonBound::new(&setup));
        let column_bound = columns.get(&start).unwrap_or(0);
        let lower_bound = (start.cards_out() + u16::from(column_bound + talon.get(&start))).into();
        let (layers, trail) = Default::default();
        meter.held += columns.bytes() + talon.bytes() + SMALL_BYTES;
        Sweeper { line, lower_bound, meter, setup, start, columns, talon, layers, trail }
    }

    pub fn is_proven(&self) -> bool {
        self.lower_bound >= self.line.len()
    }

    /// Looks for a shorter line among the states that `beam` keeps.
    pub fn improve(&mut self, beam: Beam) -> Result<(), Stop> {
        self.look(usize::MAX, Some(beam), None)
    }

    /// As `improve`, without the states that `scout` takes for lost.
    pub fn improve_with(&mut self, beam: Beam, scout: &mut Scout) -> Result<(), Stop> {
        self.look(usize::MAX, Some(beam), Some(scout))
    }

    /// Finds a shortest line if it has at most `limit` moves, and else proves that it has more.
    pub fn prove(&mut self, limit: usize) -> Result<(), Stop> {
        self.look(limit, None, None)
    }

    fn look(
        &mut self,
        limit: usize,
        beam: Option<Beam>,
        scout: Option<&mut Scout>,
    ) -> Result<(), Stop> {
        if self.is_proven() {
            return Ok(());
        }
        let limit = limit.min(self.line.len() - 1);
        let is_exhaustive = self.sweep(limit, beam, scout)?;
        if let Some(won) = self.layers[0].nodes().iter().min_by_key(|node| node.moves) {
            let line = moves_of(&self.setup, &self.steps_to(won)).ok_or(Stop::BrokenLine)?;
            if line.len() != won.moves.into() || !self.setup.position.is_won_by(&line) {
                return Err(Stop::BrokenLine);
            }
            self.line = line;
        }
        if is_exhaustive {
            self.lower_bound = self.lower_bound.max(self.line.len().min(limit + 1));
        }
        Ok(())
    }

    /// Leaves the wins in the first layer. Returns whether no state was dropped for the width.
    fn sweep(
        &mut self,
        limit: usize,
        beam: Option<Beam>,
        mut scout: Option<&mut Scout>,
    ) -> Result<bool, Stop> {
        let width = beam.map_or(usize::MAX, |beam| beam.width);
        let guide = beam.map(|beam| (Guide::new(&self.setup, &self.line), beam.pull));
        self.trail.clear();
        for layer in &mut self.layers {
            layer.reset(0, width, &mut self.meter)?;
        }
        let first = self.start.unmoved.len() as usize;
        let start = Node::new(self.start, None, 0, 0);
        self.layers[first % LAYERS].add(start, self.setup.origin.order.draw, &mut self.meter)?;
        let mut is_exhaustive = true;
        for unmoved in (1..=first).rev() {
            while let Some(node) = self.layers[unmoved % LAYERS].pop() {
                self.meter.count_state()?;
                self.expand(&node, unmoved, limit, guide.as_ref(), scout.as_deref_mut())?;
            }
            let expected = 4 * self.layers[(unmoved - 1) % LAYERS].nodes().len();
            let layer = &mut self.layers[unmoved % LAYERS];
            is_exhaustive &= !layer.is_narrowed;
            layer.reset(expected, width, &mut self.meter)?;
        }
        // The last layer holds wins, scored by their length alone, so it keeps the shortest.
        Ok(is_exhaustive)
    }

    #[inline]
    fn expand(
        &mut self,
        node: &Node,
        unmoved: usize,
        limit: usize,
        guide: Option<&(Guide, u16)>,
        mut scout: Option<&mut Scout>,
    ) -> Result<(), Stop> {
        let parent = node.link.map_or(Ok(NONE), |link| self.trail.push(link, &mut self.meter))?;
        let (talon_bound, cards_at_start) = (self.talon.get(&node.state), self.start.cards_out());
        for step in node.state.steps(&self.setup) {
            let mut state = node.state;
            let moves = node.moves + state.step(&self.setup, step, |_, _| ());
            let Some(columns) = self.columns.get(&state) else { continue };
            let is_talon_same = state.cursor.len == node.state.cursor.len;
            let talon = if is_talon_same { talon_bound } else { self.talon.get(&state) };
            // Each card that is out needs a move home. The two bounds count other kinds of move.
            let certain = moves + state.cards_out();
            if usize::from(certain + u16::from(columns + talon)) > limit {
                continue;
            }
            let score = guide.map_or(0, |(guide, pull)| {
                guide.score(&state, *pull, certain - cards_at_start, Bounds { columns, talon })
            });
            let gone = node.state.unmoved ^ state.unmoved;
            let count = usize::from(gone.any()) + usize::from(gone != gone.only_first());
            let layer = &mut self.layers[(unmoved - count) % LAYERS];
            if let Some(scout) = &mut scout
                && count > 0
                && layer.admits(score)
                && scout.seems_lost(&state, &self.setup, &mut self.meter)
            {
                // A guess proves nothing.
                layer.is_narrowed = true;
                continue;
            }
            let child = Node::new(state, Some(Link { parent, step }), moves, score);
            layer.add(child, self.setup.origin.order.draw, &mut self.meter)?;
        }
        Ok(())
    }

    fn steps_to(&self, node: &Node) -> Vec<Turn> {
        let earlier = |link: &Link| (link.parent != NONE).then(|| self.trail[link.parent]);
        let mut steps: Vec<Turn> =
            std::iter::successors(node.link, earlier).map(|link| link.step).collect();
        steps.reverse();
        steps
    }
}

impl Drop for Sweeper<'_> {
    /// A timeout or an interrupt must not wait for a large search to be freed.
    fn drop(&mut self) {
        if self.meter.held > SLOW_TO_FREE {
            let memory = (std::mem::take(&mut self.layers), std::mem::take(&mut self.trail));
            // If there is no thread to be had, the memory is freed here.
            let _ = std::thread::Builder::new().spawn(move || drop(memory));
        }
    }
}
