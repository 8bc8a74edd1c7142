//! Reads a certificate.
//!
//! ```text
//! klondike-certificate 1
//! POSITION                                       in the notation, as the engine writes it
//! COUNT                                          of the patterns, in decimal
//! UNMOVED PLACED HOME REDEALS NOW LATER HINT...  for each pattern, from number 0 on, in hex
//! ```

use crate::cards::{self, Cards, DECK, RANKS, SUITS};
use crate::pattern::{Pattern, Start, Statuses, Times, UNLIMITED};
use crate::{Flaw, Refusal};

/// The first word of a certificate. The version follows.
pub const HEADING: &str = "klondike-certificate";
pub const FIRST_PATTERN_LINE: usize = 4;
pub const MAX_BYTES: usize = 1 << 30;
/// Real patterns have a few dozen. With this limit, a check needs a few times the text's memory.
const MAX_HINTS: usize = 1 << 20;
const MAX_POSITION_BYTES: usize = 256;
const MAX_TALON: usize = 24;

pub struct Certificate<'t> {
    pub position: &'t str,
    pub start: Start,
    /// There is at least one.
    pub patterns: Vec<Pattern>,
    /// For each pattern, numbers of patterns.
    pub hints: Vec<Box<[u32]>>,
}

pub fn read<'t>(text: &'t str, should_stop: &dyn Fn() -> bool) -> Result<Certificate<'t>, Refusal> {
    let refuse = |line, flaw| Refusal { line, flaw };
    if text.len() > MAX_BYTES {
        return Err(refuse(1, Flaw::TooLarge));
    }
    let mut lines = text.trim_start_matches('\u{feff}').trim().lines().map(str::trim);
    match lines.next().and_then(|line| line.strip_prefix(HEADING)).map(str::trim) {
        Some("1") => {}
        Some(version) if number(version, 10).is_some() => return Err(refuse(1, Flaw::Version)),
        _ => return Err(refuse(1, Flaw::Heading)),
    }
    let mut line = |number| lines.next().ok_or(refuse(number, Flaw::Cut));

    let position = line(2)?;
    let start = read_position(position).ok_or(refuse(2, Flaw::Position))?;
    let count = number(line(3)?, 10).and_then(|count| u32::try_from(count).ok());
    let count = count.filter(|&count| count > 0).ok_or(refuse(3, Flaw::Count))?;

    // The count may be a lie, so no memory is set aside for it.
    let (mut patterns, mut hints) = (Vec::new(), Vec::new());
    for at in (FIRST_PATTERN_LINE..).take(count as usize) {
        if at % 4096 == 0 && should_stop() {
            return Err(refuse(at, Flaw::Stopped));
        }
        let mut fields = line(at)?.split_ascii_whitespace().map(|field| number(field, 16));
        patterns.push(read_pattern(&mut fields, &start).ok_or(refuse(at, Flaw::Pattern))?);
        let hint = |field: Option<u64>| u32::try_from(field?).ok().filter(|&hint| hint < count);
        let numbers = fields.by_ref().take(MAX_HINTS).map(hint);
        hints.push(numbers.collect::<Option<_>>().ok_or(refuse(at, Flaw::Hint))?);
        if fields.next().is_some() {
            return Err(refuse(at, Flaw::TooHard));
        }
    }
    match lines.next() {
        Some(_) => Err(refuse(FIRST_PATTERN_LINE + patterns.len(), Flaw::Surplus)),
        None => Ok(Certificate { position, start, patterns, hints }),
    }
}

fn number(digits: &str, base: u32) -> Option<u64> {
    u64::from_str_radix(digits, base).ok().filter(|_| !digits.starts_with('+'))
}

fn read_pattern(fields: &mut impl Iterator<Item = Option<u64>>, start: &Start) -> Option<Pattern> {
    let mut field = || fields.next().flatten();
    let may = Statuses { unmoved: field()?, placed: field()?, home: field()? };
    let redeals = u32::try_from(field()?).ok().filter(|&redeals| redeals <= UNLIMITED)?;
    let all_cursors = (2 << start.talon.len()) - 1;
    let times = Times::new(redeals, field()? & all_cursors, field()? & all_cursors);
    // This also refuses a bit outside the deck, which would hide a win from a comparison with it.
    (!may.is_impossible()).then_some(Pattern { may, times })
}

/// Reads `COLUMN/…/COLUMN STOCK WASTE FOUNDATIONS DRAW [REDEALS] [no-return]`, if it is valid. The
/// facts about the rules are true only of valid positions.
pub fn read_position(line: &str) -> Option<Start> {
    if line.len() > MAX_POSITION_BYTES {
        return None;
    }
    let mut fields: Vec<&str> = line.split_ascii_whitespace().collect();
    let returns = fields.pop_if(|last| *last == "no-return").is_none();
    let redeals = match fields.len() {
        5 => UNLIMITED,
        6 => u32::try_from(number(fields[5], 10)?).ok()?.min(UNLIMITED),
        _ => return None,
    };
    let draw = number(fields[4], 10).filter(|draw| (1..=MAX_TALON as u64).contains(draw))? as u32;

    let (stock, waste) = (read_pile(fields[1])?, read_pile(fields[2])?);
    let times = Times::new(redeals, 1 << waste.len().min(MAX_TALON), 0);
    let talon = [waste, stock].concat();

    let (mut columns, mut placed) = (Vec::new(), Vec::new());
    for column in fields[0].split('/') {
        let (unmoved, on_them) = read_column(column)?;
        columns.push(unmoved);
        placed.extend(on_them);
    }
    let unmoved = [columns.concat(), talon.clone()].concat();
    let tops = read_pile(fields[3])?;
    let home: Vec<Cards> =
        tops.into_iter().flat_map(|top| cards::each(cards::with_lower_cards(top))).collect();

    let set = |pile: &[Cards]| pile.iter().fold(0, |set, card| set | card);
    let may = Statuses { unmoved: set(&unmoved), placed: set(&placed), home: set(&home) };
    let has_each_card_once = may.unmoved | may.placed | may.home == DECK
        && unmoved.len() + placed.len() + home.len() == 52;
    let mut heights: Vec<usize> = columns.iter().map(Vec::len).collect();
    heights.sort_unstable();
    let fits_a_deal =
        heights.len() == 7 && heights.into_iter().zip(1..).all(|(n, dealt)| n <= dealt);
    (has_each_card_once && fits_a_deal && talon.len() <= MAX_TALON).then_some(Start {
        columns,
        talon,
        draw,
        returns,
        summary: Pattern { may, times },
    })
}

/// A column's unmoved cards and its placed ones.
fn read_column(text: &str) -> Option<(Vec<Cards>, Vec<Cards>)> {
    let (face_down, face_up) = text.split_once(':').unwrap_or(("-", text));
    let (mut unmoved, run) = (read_pile(face_down)?, read_pile(face_up)?);
    let Some((&first, placed)) = run.split_first() else {
        return unmoved.is_empty().then_some((unmoved, run));
    };
    unmoved.push(first);
    let fits = |pair: &[Cards]| cards::parent_types(cards::either_twin(pair[1])) & pair[0] != 0;
    run.windows(2).all(fits).then(|| (unmoved, placed.to_vec()))
}

fn read_pile(text: &str) -> Option<Vec<Cards>> {
    let read_card = |letters: &[u8]| {
        let rank = RANKS.iter().position(|rank| letters.first() == Some(rank))?;
        let suit = SUITS.iter().position(|suit| letters.get(1) == Some(suit))?;
        Some(1 << (16 * suit + rank))
    };
    match text {
        "" => None,
        "-" => Some(Vec::new()),
        _ => text.as_bytes().chunks(2).map(read_card).collect(),
    }
}
