//! The checker against the rules themselves, a move at a time, with no search.
//!
//! For a real move, take a random pattern that holds the position before it and not the one after,
//! and hints that hold everything but the one after. The checker must not call that closed.

use klondike_checker::Flaw;
use klondike_checker::cards::{self, Cards, DECK};
use klondike_checker::closed::{self, Budget, Talon};
use klondike_checker::pattern::Status::{self, Home, Placed, Unmoved};
use klondike_checker::pattern::{Cursors, Pattern, Start, Statuses, Times, UNLIMITED};
use klondike_checker::text::read_position;
use klondike_core::{Card, CardSet, Move, Position, Random};

use super::checks::{Tally, count};
use super::positions;

const ANYTHING: Pattern = Pattern {
    may: Statuses { unmoved: DECK, placed: DECK, home: DECK },
    times: Times { redeals: UNLIMITED, now: !0, later: 0 },
};

/// A real position, and which of its cards have never moved.
#[derive(Clone, Copy)]
struct Game {
    position: Position,
    unmoved: CardSet,
}

impl Game {
    fn new(position: Position) -> Game {
        let columns = position.columns().iter();
        let unmoved =
            columns.flat_map(|column| column.face_down().iter().chain(column.face_up().first()));
        Game { position, unmoved: unmoved.chain(position.talon()).copied().collect() }
    }

    fn play(&self, mv: Move) -> Game {
        let position = self.position.play(mv).expect("a legal move");
        let mut stayed = CardSet::from(position.talon());
        for (before, after) in self.position.columns().iter().zip(position.columns()) {
            stayed |= CardSet::from(before.cards()) & CardSet::from(after.cards());
        }
        Game { position, unmoved: self.unmoved & stayed }
    }

    fn statuses(&self) -> Statuses {
        let (unmoved, home) = (self.unmoved.bits(), self.position.home().bits());
        Statuses { unmoved, placed: DECK & !unmoved & !home, home }
    }

    fn status(&self, card: Cards) -> Status {
        let Statuses { unmoved, placed, home } = self.statuses();
        let sets = [(unmoved, Unmoved), (placed, Placed), (home, Home)];
        sets.into_iter().find(|(set, _)| set & card != 0).expect("a status").1
    }

    fn cursors(&self, first_talon: &[Card]) -> Cursors {
        let is_cursor = |&w: &usize| {
            let still_there = first_talon[..w].iter().filter(|&&card| self.unmoved.contains(card));
            still_there.eq(self.position.waste())
        };
        (0..=first_talon.len()).filter(is_cursor).map(|w| 1 << w).sum()
    }

    fn redeals(&self) -> u32 {
        self.position.rules().redeals.unwrap_or(UNLIMITED)
    }
}

/// Tries every legal move along one random game.
pub fn moves(seed: u64, tally: &mut Tally) {
    let random = &mut Random::new(seed);
    let first = match seed % 3 {
        0 => positions::midgame(random),
        _ => positions::ending(random, 1 + (seed % 6) as u8),
    };
    let start = read_position(&first.to_string()).expect("a valid position");
    let mut game = Game::new(first);
    assert_eq!(start.summary.may, game.statuses(), "{first}");
    assert_eq!(start.summary.times, Times::new(game.redeals(), game.cursors(first.talon()), 0));
    for _ in 0..60 {
        let moves = game.position.legal_moves();
        for &mv in &moves {
            if let Some(case) = try_move(&start, &first, &game, mv, random) {
                count(tally, case);
            }
        }
        if moves.is_empty() {
            return;
        }
        game = game.play(moves[random.below(moves.len())]);
    }
}

fn try_move(
    start: &Start,
    first: &Position,
    before: &Game,
    mv: Move,
    random: &mut Random,
) -> Option<&'static str> {
    let after = before.play(mv);
    let cursors = [before, &after].map(|game| game.cursors(first.talon()));
    let holds = |times: Times| {
        [times.at(before.redeals()) & cursors[0] != 0, times.at(after.redeals()) & cursors[1] != 0]
    };
    let check = |pattern: &Pattern, hints: &[Pattern]| {
        let hints: Vec<&Pattern> = hints.iter().collect();
        closed::check(start, pattern, &hints, &mut Budget::new(1, &|| false))
    };
    let context = || format!("{mv} in {}, from {first}", before.position);

    let changed = after.statuses().outside(before.statuses());
    assert!(changed.count_ones() <= 1, "{}", context());
    let mut may = widened(before.statuses(), random);
    if changed != 0 {
        may = may.deny(changed, after.status(changed));
    }
    let times = closed_times(&Talon::new(start, may), before.redeals(), cursors[0], random);
    let pattern = Pattern { may, times };
    assert_eq!(check(&pattern, &[ANYTHING]), Ok(()), "{}", context());

    if changed != 0 {
        let hints = everything_but(&after, cursors[1]);
        assert_eq!(check(&pattern, &hints), Err(Flaw::Move(changed.ilog2())), "{}", context());
        return Some("exit");
    }
    assert_eq!(holds(times), [true, true], "{}", context());
    let cut = Times::new(times.redeals, times.now & !cursors[1], times.later & !cursors[1]);
    (holds(cut) == [true, false]).then(|| {
        assert_eq!(
            check(&Pattern { may, times: cut }, &[ANYTHING]),
            Err(Flaw::Draw),
            "{}",
            context()
        );
        "draw"
    })
}

/// Lets no cards, a few or many have other statuses too.
fn widened(exact: Statuses, random: &mut Random) -> Statuses {
    let sparseness = [1, 2, 3, 5, 12][random.below(5)];
    let mut some = || (0..sparseness).fold(DECK, |set, _| set & random.next_u64());
    Statuses {
        unmoved: exact.unmoved | some(),
        placed: exact.placed | some(),
        home: exact.home | some(),
    }
}

/// As few times as the checker takes for closed, around one of `cursors` with `left` redeals.
fn closed_times(talon: &Talon, left: u32, cursors: Cursors, random: &mut Random) -> Times {
    let pass_from = |cursor: Cursors| {
        let reach = |set: Cursors, w: u32| {
            if set >> w & 1 == 1 { set | talon.after_a_draw(w) } else { set }
        };
        (0..u64::BITS).fold(cursor, reach)
    };
    let cursor = cards::each(cursors).nth(random.below(cursors.count_ones() as usize));
    let (this_pass, fresh) = (pass_from(cursor.expect("a cursor")), pass_from(1));
    match random.below(6) {
        0 => Times::new(UNLIMITED, this_pass, fresh),
        1 if left < UNLIMITED => Times::new(left + 1, this_pass, fresh),
        2 if left < UNLIMITED => Times::new(left + 1, 0, this_pass | fresh),
        _ => Times::new(left, this_pass, fresh),
    }
}

fn everything_but(game: &Game, cursors: Cursors) -> Vec<Pattern> {
    let other_status =
        |card| Pattern { may: ANYTHING.may.deny(card, game.status(card)), ..ANYTHING };
    let mut other_times = vec![Times::new(UNLIMITED, !cursors, 0)];
    if game.redeals() < UNLIMITED {
        other_times.push(Times::new(game.redeals(), !cursors, !0));
    }
    let other_times = other_times.into_iter().map(|times| Pattern { times, ..ANYTHING });
    cards::each(DECK).map(other_status).chain(other_times).collect()
}
