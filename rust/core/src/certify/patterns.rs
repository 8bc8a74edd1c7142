//! The patterns that a search has proved lost: how they are found again, and written.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use klondike_checker::text::HEADING;

use super::conditions::Conditions;
use super::drawing::Slots;
use super::start::{Node, Time};
use crate::{Card, CardSet, Limits, Position};

pub type PatternId = u32;

#[derive(Clone, Copy)]
pub struct Pattern {
    pub cards: Conditions,
    pub redeals: u32,
    /// The cursors held with that many redeals left.
    pub now: Slots,
    /// Those held with fewer, which include `now`.
    pub later: Slots,
}

impl Pattern {
    pub fn cursors_at(&self, redeals: u32) -> Slots {
        match redeals.cmp(&self.redeals) {
            std::cmp::Ordering::Greater => 0,
            std::cmp::Ordering::Equal => self.now,
            std::cmp::Ordering::Less => self.later,
        }
    }

    pub fn holds_time(&self, time: Time) -> bool {
        self.cursors_at(time.redeals) & 1 << time.cursor != 0
    }
}

/// A move of `card` may lead into `pattern`.
#[derive(Clone, Copy)]
pub struct Hint {
    pub card: Card,
    pub pattern: PatternId,
}

/// One of the patterns that are filed under a set of unmoved cards.
struct Link {
    /// The pattern's, which is enough to pass over most.
    moved: CardSet,
    pattern: PatternId,
    older: u32,
}

const NO_LINK: u32 = u32::MAX;

#[derive(Default)]
pub struct Patterns {
    /// Each with the place in `hints` where its own start.
    patterns: Vec<(Pattern, u32)>,
    hints: Vec<Hint>,
    links: Vec<Link>,
    newest_link: HashMap<CardSet, u32, BuildHasherDefault<CardSetHasher>>,
}

impl Patterns {
    pub fn get(&self, id: PatternId) -> &Pattern {
        &self.patterns[id as usize].0
    }

    pub fn hints(&self, id: PatternId) -> &[Hint] {
        let first = |id: PatternId| self.patterns.get(id as usize).map(|&(_, at)| at as usize);
        &self.hints[first(id).unwrap_or(0)..first(id + 1).unwrap_or(self.hints.len())]
    }

    pub fn add(&mut self, pattern: Pattern, hints: &[Hint]) -> PatternId {
        self.patterns.push((pattern, self.hints.len() as u32));
        self.hints.extend_from_slice(hints);
        self.patterns.len() as PatternId - 1
    }

    pub fn file_under(&mut self, unmoved: CardSet, pattern: PatternId) {
        let older = self.newest_link.insert(unmoved, self.links.len() as u32).unwrap_or(NO_LINK);
        self.links.push(Link { moved: self.get(pattern).cards.moved, pattern, older });
    }

    /// A pattern that is filed under `unmoved`, and holds `node`.
    pub fn find(&self, unmoved: CardSet, node: &Node) -> Option<PatternId> {
        let mut next = *self.newest_link.get(&unmoved)?;
        while let Some(link) = self.links.get(next as usize) {
            if (link.moved - node.cards.moved).is_empty() {
                let pattern = self.get(link.pattern);
                if node.cards.implies(&pattern.cards) && pattern.holds_time(node.time) {
                    return Some(link.pattern);
                }
            }
            next = link.older;
        }
        None
    }

    /// Whether they fill two thirds of `max_memory`, or will soon be too many to number. The last
    /// third is for the text. While the map grows, it is there at its old size and twice that.
    pub fn is_full(&self, max_memory: usize) -> bool {
        let map = 3 * self.newest_link.capacity() * size_of::<(CardSet, u32)>();
        let lists = size_of_val(&self.patterns[..])
            + size_of_val(&self.hints[..])
            + size_of_val(&self.links[..]);
        map + lists > max_memory / 3 * 2 || self.hints.len().max(self.links.len()) > 1 << 31
    }

    /// The certificate that `root` and the patterns that its hints reach make, if the limits allow.
    pub fn write(&self, root: PatternId, position: &Position, limits: &Limits) -> Option<String> {
        let mut order = vec![root];
        let mut numbers = vec![None; self.patterns.len()];
        numbers[root as usize] = Some(0);
        let mut next = 0;
        while let Some(&id) = order.get(next) {
            for hint in self.hints(id) {
                numbers[hint.pattern as usize].get_or_insert_with(|| {
                    order.push(hint.pattern);
                    order.len() as u32 - 1
                });
            }
            next += 1;
        }

        let mut text = format!("{HEADING} 1\n{position}\n{}\n", order.len()).into_bytes();
        for (number, &id) in order.iter().enumerate() {
            let Pattern { cards, redeals, now, later } = *self.get(id);
            for denied in [cards.moved, cards.unmoved | cards.home, cards.unmoved | cards.not_home]
            {
                push_hex(&mut text, (CardSet::DECK - denied).bits());
            }
            let hints = self.hints(id).iter().filter_map(|hint| numbers[hint.pattern as usize]);
            for field in [redeals, now, later].into_iter().chain(hints) {
                push_hex(&mut text, field.into());
            }
            text.pop();
            text.push(b'\n');
            if text.len() > limits.max_memory / 3 || number % 4096 == 4095 && limits.is_time_up() {
                return None;
            }
        }
        String::from_utf8(text).ok()
    }
}

/// With a blank after it. `write!` would take longer than the search does.
fn push_hex(text: &mut Vec<u8>, number: u64) {
    let places = (0..=number.checked_ilog2().unwrap_or(0) / 4).rev();
    text.extend(places.map(|place| b"0123456789abcdef"[(number >> (4 * place)) as usize & 15]));
    text.push(b' ');
}

#[derive(Default)]
struct CardSetHasher(u64);

impl Hasher for CardSetHasher {
    fn write(&mut self, _: &[u8]) {
        unreachable!("a set of cards is one word")
    }

    fn write_u64(&mut self, bits: u64) {
        let product = u128::from(bits) * 0x9E37_79B9_7F4A_7C15;
        self.0 = (product >> 64) as u64 ^ product as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
