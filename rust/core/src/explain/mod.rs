//! Why a position is lost, as steps that a player can check. `docs/internals/reasons.md` is the
//! guide.
//!
//! A reason names some *stuck* cards, and shows that none of them can be the first to move. It is
//! a proof of its own, which does not rely on the solver.

mod argument;
mod cases;
mod scene;
mod steps;

use crate::{Card, CardSet, Limits, Position, Random};
use cases::Cases;
use scene::Table;

/// A longer reason is of no use to a player.
pub const MOST_STEPS: usize = 50;
/// How deep cases may lie within cases.
const MOST_SPLITS: u8 = 3;
/// Other cases, and suspects dropped in another order, can leave a shorter reason.
const ATTEMPTS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The cards that are stuck whatever is played.
    pub stuck: CardSet,
    /// Those that are stuck only in some of the cases.
    pub contested: CardSet,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub cards: CardSet,
    pub claim: Claim,
    /// The number of cases that it lies within.
    pub depth: u8,
    /// The index of the step that shows the want of places on which this one rests.
    pub see: Option<usize>,
}

/// What a step says of its cards. It holds for as long as none of the stuck cards has moved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// They cannot go home before this lower card.
    WaitFor(Located),
    /// The card cannot go home, since these cards would be short of a place.
    Carries(CardSet),
    /// The card takes up a place by the time that a stuck card could move.
    Rival(Cause),
    /// They cannot have a place, each or `together`, for want of these parents. A parent that has
    /// to be fetched finds no place of its own, or none `beside` its twin, which is a rival.
    LackParents { together: bool, parents: Vec<Located>, beside: CardSet },
    /// The same for kings. Each of the `holders` keeps a column filled.
    LackSpaces { together: bool, holders: CardSet },
    /// They never come up. The talon cards that `cover` them are stuck. Of the earlier cards that
    /// come up, the `refused` are stuck too, and the `played` are too few to shift the draws.
    Skipped { covers: CardSet, refused: CardSet, played: CardSet },
    /// Opens the case in which `second` does not move before `first`. The cards are stuck in it.
    Case { first: Card, second: Card },
    /// In this case they do not move before this card.
    Follow(Located),
}

pub type Located = (Card, Whereabouts);

/// Why a card that is wanted cannot be had, or has to be fetched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    /// It lies under this stuck card.
    Under(Card),
    Stuck,
    Skipped,
    /// It is home, and the rules keep it there.
    HomeForGood,
    /// It is home if this stuck card goes home.
    Leaving(Card),
    /// To be a parent it needs a place of its own, since it is in the talon, is home, or has moved.
    InTalon,
    Home,
    Moved,
}

/// Why a rival has moved by then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It lies on a face-up card.
    Placed,
    /// It lies on this stuck card.
    Covers(Card),
    /// It follows from the case that it moves before this stuck card.
    Precedes(Card),
    /// It lies on a card of which that follows.
    CoversEarlier { under: Card, stuck: Card },
}

/// The shortest reason found. `None` says nothing about the position.
///
/// ```
/// use klondike_core::{Limits, Position, Rules, explain};
///
/// let reason = explain::reason(&Position::deal(110, Rules::default()), &Limits::default());
/// assert_eq!(format!("{:?}", reason.unwrap().stuck), "{TD}");
/// ```
pub fn reason(position: &Position, limits: &Limits) -> Option<Reason> {
    let (table, random) = (&Table::new(position), &mut Random::new(0));
    let alone =
        table.suspects.into_iter().filter_map(|card| Cases::Single.scenes(table, card.set()));
    let mut reasons: Vec<_> = alone.map(|scenes| steps::reason(&Cases::Single, &scenes)).collect();
    for splits in 0..=MOST_SPLITS {
        if !reasons.is_empty() {
            break;
        }
        for _ in 0..ATTEMPTS {
            let Some(cases) = Cases::find(table, splits, random, limits) else { break };
            reasons.push(steps::reason(&cases, &cases.with_few_suspects(table, random)));
        }
        reasons.retain(|reason| reason.steps.len() <= MOST_STEPS);
    }
    reasons.into_iter().min_by_key(|reason| reason.steps.len())
}
