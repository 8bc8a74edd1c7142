//! Whether every legal move from a pattern leads into that pattern or one of its *hints*, the
//! patterns that its line names.
//!
//! The test never sees a real position, so it counts as legal every move that it cannot rule out.
//! That can only make it refuse too much. It rules moves out by five facts, and no others:
//!
//! 1. Foundations have no gaps.
//! 2. Each placed card lies on a face-up *parent* of its own: one rank up, in the other colour. A
//!    placed king has instead a *space* of its own: a column with no unmoved card. This is also
//!    true in the middle of a move, before the card that it uncovers is turned up.
//! 3. A draw turns `draw` unmoved cards of the talon, or ends the pass. A redeal gives cursor 0 and
//!    costs one redeal. Only the waste's top card plays.
//! 4. Any other move changes the status of at most one card, and the next card of that suit is not
//!    home. (When a run moves, all but its first card are placed already.)
//! 5. The unmoved cards of a column leave from the top, and only the top one is face up.

use crate::Flaw;
use crate::cards::{self, Cards, DECK, KINGS};
use crate::pattern::Status::{Home, Placed, Unmoved};
use crate::pattern::{Cursors, Pattern, Start, Status, Statuses, Times};

/// A move that changes no status, or gives a card one that it may have, stays in the pattern. That
/// leaves the draws, and the *exits*: moves that give a card a status which the pattern denies it.
pub fn check(
    start: &Start,
    pattern: &Pattern,
    hints: &[&Pattern],
    budget: &mut Budget,
) -> Result<(), Flaw> {
    budget.spend(1 + hints.len())?;
    let Pattern { may, times } = *pattern;
    let talon = Talon::new(start, may);
    if !talon.keeps_draws_within(times) {
        return Err(Flaw::Draw);
    }

    let mut exit = |card: Cards, to: Status, moment: Moment, times: Times| {
        // Fact 4.
        let after = may.fix(card, to).deny(cards::next_in_suit(card), Home);
        match (Exit { moment, times, hints }).is_covered(after, budget)? {
            true => Ok(()),
            false => Err(Flaw::Move(card.trailing_zeros())),
        }
    };
    let at_rest = Moment::at_rest(start, may);
    let flying = |card| Moment { flying: card, ..at_rest };

    // From its first place in a column. The cards beneath are still face down, and the column is
    // no space yet.
    for column in &start.columns {
        let was_space = column.iter().all(|card| card & may.staying() == 0);
        let mut moment = Moment { spaces: at_rest.spaces - u32::from(was_space), ..at_rest };
        for &card in column {
            if card & may.unmoved & at_rest.lit != 0 {
                if card & may.placed == 0 {
                    exit(card, Placed, moment, times)?;
                }
                if card & may.home == 0 {
                    exit(card, Home, moment, times)?;
                }
            }
            moment.lit &= !card;
        }
    }

    // From the waste.
    for (slot, &card) in (1..).zip(&start.talon) {
        if let Some(times) = talon.times_after_playing(slot, times) {
            if card & may.placed == 0 {
                exit(card, Placed, flying(card), times)?;
            }
            if card & may.home == 0 {
                exit(card, Home, at_rest, times)?;
            }
        }
    }

    // Between a column and a foundation.
    for card in cards::each(may.placed & !may.home) {
        exit(card, Home, flying(card), times)?;
    }
    if start.returns {
        for card in cards::each(may.home & !may.placed) {
            exit(card, Placed, flying(card), times)?;
        }
    }
    Ok(())
}

/// What a pattern says of the talon. Slot w is bit w, as in a set of cursors.
pub struct Talon {
    size: u32,
    draw: u32,
    may_be_there: Cursors,
    staying: Cursors,
}

impl Talon {
    pub fn new(start: &Start, may: Statuses) -> Talon {
        let slots = |cards: Cards| {
            (1..).zip(&start.talon).map(|(slot, card)| u64::from(card & cards != 0) << slot).sum()
        };
        Talon {
            size: start.talon.len() as u32,
            draw: start.draw,
            may_be_there: slots(may.unmoved),
            staying: slots(may.staying()),
        }
    }

    /// Fact 3, for draws and redeals.
    fn keeps_draws_within(&self, times: Times) -> bool {
        let is_closed = |set: Cursors| {
            cards::each(set).all(|cursor| self.after_a_draw(cursor.trailing_zeros()) & !set == 0)
        };
        let has_redeal = times.redeals == 0 || times.at(times.next_pass()) & 1 != 0;
        is_closed(times.now) && is_closed(times.later) && has_redeal
    }

    /// Where one draw from `cursor` may end: at the end of the pass, or on the slot of a card that
    /// may be the `draw`-th still there.
    pub fn after_a_draw(&self, cursor: u32) -> Cursors {
        let mut ends = 1 << self.size;
        let (mut at_most, mut at_least) = (0, 0);
        for slot in cards::each(self.may_be_there & after(cursor)) {
            at_most += 1;
            if at_most >= self.draw {
                ends |= slot;
            }
            at_least += u32::from(slot & self.staying != 0);
            if at_least == self.draw {
                break;
            }
        }
        ends
    }

    /// Fact 3, for plays. A card may be on top of the waste if a cursor lies from its slot to just
    /// before the next staying card. Once it is played, its own slot is a cursor too.
    fn times_after_playing(&self, slot: u32, times: Times) -> Option<Times> {
        let before_next_staying = cards::first(self.staying & after(slot)).wrapping_sub(1);
        let on_top = after(slot - 1) & before_next_staying;
        let redeals = if self.may_be_there & 1 << slot == 0 {
            return None;
        } else if times.now & on_top != 0 {
            times.redeals
        } else if times.later & on_top != 0 {
            times.next_pass()
        } else {
            return None;
        };
        Some(Times::new(redeals, 1 << slot, 0))
    }
}

/// The slots after this one.
fn after(slot: u32) -> Cursors {
    !1 << slot
}

/// What the columns may offer in the middle of a move, for fact 2.
#[derive(Clone, Copy)]
struct Moment {
    /// The column cards that may be face up while unmoved.
    lit: Cards,
    /// The number of columns that may have no unmoved card.
    spaces: u32,
    /// A card that lands from the talon, or passes between a column and a foundation. Whichever way
    /// it goes, at one end of its flight it has a place in a column, and nothing lies on it.
    flying: Cards,
}

impl Moment {
    /// Fact 5: a staying card keeps all beneath it face down, and its column from being a space.
    fn at_rest(start: &Start, may: Statuses) -> Moment {
        let mut moment = Moment { lit: 0, spaces: 0, flying: 0 };
        'columns: for column in &start.columns {
            for card in column.iter().rev() {
                moment.lit |= card;
                if card & may.staying() != 0 {
                    continue 'columns;
                }
            }
            moment.spaces += 1;
        }
        moment
    }

    /// The cards that certainly need a parent or a space.
    fn needy(self, may: Statuses) -> Cards {
        DECK & !may.unmoved & !may.home | self.flying
    }

    /// The cards on which another may be lying.
    fn parents(self, may: Statuses) -> Cards {
        (may.placed | may.unmoved & self.lit) & !self.flying
    }

    /// The types of which more are needed as parents than there may be.
    fn short_types(self, may: Statuses) -> Cards {
        let (needy, parents) = (self.needy(may), self.parents(may));
        let short_of =
            |count: fn(Cards) -> Cards| cards::parent_types(count(needy)) & !count(parents);
        short_of(cards::either_twin) | short_of(cards::both_twins)
    }

    fn breaks_fact_2(self, may: Statuses) -> bool {
        self.short_types(may) != 0 || (self.needy(may) & KINGS).count_ones() > self.spaces
    }
}

/// A way out of a pattern, and the patterns that it may lead into.
struct Exit<'a> {
    moment: Moment,
    /// The times just after the move.
    times: Times,
    hints: &'a [&'a Pattern],
}

impl Exit<'_> {
    /// Whether each way of giving the cards statuses from `may` is against the facts or in a hint.
    fn is_covered(&self, may: Statuses, budget: &mut Budget) -> Result<bool, Flaw> {
        let may = may.without_gaps();
        if may.is_impossible() || self.moment.breaks_fact_2(may) {
            return Ok(true);
        }
        budget.spend(1 + self.hints.len())?;
        if self.timely_hints().any(|hint| may.outside(hint) == 0) {
            return Ok(true);
        }
        // Either the card has the status or it has not, so any choice of the two is sound.
        let Some((card, status)) = self.choose_split(may) else { return Ok(false) };
        Ok(self.is_covered(may.fix(card, status), budget)?
            && self.is_covered(may.deny(card, status), budget)?)
    }

    fn timely_hints(&self) -> impl Iterator<Item = Statuses> {
        self.hints.iter().filter(|hint| hint.times.includes(self.times)).map(|hint| hint.may)
    }

    /// Takes one example, with as few cards placed as can be, and splits on what keeps it from
    /// being a counterexample. If nothing does, the exit is not covered.
    fn choose_split(&self, may: Statuses) -> Option<(Cards, Status)> {
        let example = may.fix(may.unmoved, Unmoved).fix(may.home, Home);
        let candidates = match self.moment.short_types(example) {
            0 => may.outside(self.timely_hints().find(|&hint| example.outside(hint) == 0)?),
            short => short & self.moment.parents(may) & !self.moment.parents(example),
        };
        let card = cards::first(candidates);
        Some((card, if card & example.home != 0 { Home } else { Unmoved }))
    }
}

/// Splitting can take exponential time, so a check may look at only so many hints.
pub struct Budget<'a> {
    spent: u64,
    allowed: u64,
    next_question: u64,
    should_stop: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    const FOR_ANY_CERTIFICATE: u64 = 100_000_000;
    const FOR_EACH_PATTERN: u64 = 10_000;
    const BETWEEN_QUESTIONS: u64 = 20_000;

    pub fn new(patterns: usize, should_stop: &'a dyn Fn() -> bool) -> Budget<'a> {
        let allowed = Self::FOR_ANY_CERTIFICATE + Self::FOR_EACH_PATTERN * patterns as u64;
        Budget { spent: 0, allowed, next_question: 0, should_stop }
    }

    fn spend(&mut self, hints: usize) -> Result<(), Flaw> {
        self.spent += hints as u64;
        if self.spent > self.next_question {
            self.next_question = self.spent + Self::BETWEEN_QUESTIONS;
            if (self.should_stop)() {
                return Err(Flaw::Stopped);
            }
        }
        if self.spent > self.allowed { Err(Flaw::TooHard) } else { Ok(()) }
    }
}
