//! The simple players, and the measure of difficulty: how many of them lose.

use super::plays::{PURPOSES, Play, each_play};
use super::round::Round;
use super::sight::Sight;
use crate::{CardSet, Position, Random};

pub const PLAYERS: u32 = 200;

/// How many of the [`PLAYERS`] lose from `position`.
pub fn losses(position: &Position) -> u32 {
    wins_by_player(position).map(|wins| u32::from(!wins)).sum()
}

/// Whether each of the [`PLAYERS`] wins. A game is played only when it is asked for.
pub fn wins_by_player(position: &Position) -> impl Iterator<Item = bool> {
    (0..PLAYERS).map(|seed| Player::new(seed.into()).wins(position))
}

/// When a player makes the plays of one purpose.
#[derive(Clone, Copy)]
enum Habit {
    Always,
    /// When it sees a reason, or has nothing else left.
    WithReason,
    LastResort,
    Never,
}

/// For each purpose, the chances in 32 of each habit.
const HABITS: [[usize; 4]; PURPOSES] = [
    [32, 0, 0, 0],  // SpareHome
    [32, 0, 0, 0],  // TurnUp
    [24, 6, 2, 0],  // EarlyHome
    [26, 6, 0, 0],  // WasteHome
    [30, 2, 0, 0],  // Build
    [12, 12, 6, 2], // Clear
    [8, 4, 4, 16],  // Split
    [2, 0, 4, 26],  // Borrow
];

impl Habit {
    fn pick(shares: [usize; 4], random: &mut Random) -> Habit {
        let [always, with_reason, last_resort, _] = shares;
        match random.below(32) {
            lot if lot < always => Habit::Always,
            lot if lot < always + with_reason => Habit::WithReason,
            lot if lot < always + with_reason + last_resort => Habit::LastResort,
            _ => Habit::Never,
        }
    }
}

/// Makes the play that it likes best, and draws when it has none. It never plans or undoes.
pub struct Player {
    random: Random,
    habits: [Habit; PURPOSES],
    /// The appeal of each purpose.
    tastes: [i32; PURPOSES],
    /// The appeal of each face-down card in the column played from, and of each step rightwards.
    depth_taste: i32,
    side_taste: i32,
    /// The range of the noise that is added to each appeal.
    whim: usize,
    /// Overlooks the waste card one time in eight.
    is_careless: bool,
}

impl Player {
    pub fn new(seed: u64) -> Player {
        let mut random = Random::new(seed);
        Player {
            habits: HABITS.map(|shares| Habit::pick(shares, &mut random)),
            tastes: std::array::from_fn(|place| random.below(1000) as i32 - 150 * place as i32),
            depth_taste: [-10, 0, 10, 10][random.below(4)],
            side_taste: [-1, 1][random.below(2)],
            whim: [1, 1, 20, 600][random.below(4)],
            is_careless: random.below(8) == 0,
            random,
        }
    }

    pub fn wins(mut self, start: &Position) -> bool {
        let mut position = *start;
        while !is_laid_out(&position) {
            let Some(play) = self.next_play(&mut position) else { return false };
            play.moves().for_each(|mv| position.apply(mv));
        }
        true
    }

    /// A play that it likes, or else a last resort. `position` is left with the draws made.
    pub fn next_play(&mut self, position: &mut Position) -> Option<Play> {
        self.draw_to_play(position, false).or_else(|| self.draw_to_play(position, true))
    }

    /// Draws until there is a play to make, or until drawing shows nothing new.
    fn draw_to_play(&mut self, position: &mut Position, is_stuck: bool) -> Option<Play> {
        let mut round = Round::default();
        loop {
            let sight = Sight::of(position);
            if let Some(play) = self.choose(&sight, is_stuck) {
                return Some(play);
            }
            // A king is worth a look, as it is a reason to clear a column.
            if !round.draw_to(position, sight.playable() | CardSet::KINGS) {
                return None;
            }
        }
    }

    fn choose(&mut self, sight: &Sight, is_stuck: bool) -> Option<Play> {
        let mut best = None;
        each_play(sight, |play| {
            if self.would_make(sight, play, is_stuck) {
                let appeal = self.appeal(sight, play);
                if best.is_none_or(|(highest, _)| appeal > highest) {
                    best = Some((appeal, play));
                }
            }
        });
        best.map(|(_, play)| play)
    }

    fn would_make(&mut self, sight: &Sight, play: Play, is_stuck: bool) -> bool {
        match self.habits[play.purpose as usize] {
            Habit::Never => false,
            _ if is_stuck || play.is_urgent(sight) => true,
            _ if play.from.is_none() && self.is_careless && self.random.below(8) == 0 => false,
            Habit::Always => true,
            Habit::WithReason => play.has_reason(sight),
            Habit::LastResort => false,
        }
    }

    fn appeal(&mut self, sight: &Sight, play: Play) -> i32 {
        let place = play.from.map_or(0, |from| {
            let depth = sight.face_down_count(from) as i32;
            self.depth_taste * depth + self.side_taste * from.index() as i32
        });
        self.tastes[play.purpose as usize] + place + self.random.below(self.whim) as i32
    }
}

/// Whether only runs are left. The lowest card then always lies on top, so nobody can lose.
fn is_laid_out(position: &Position) -> bool {
    position.talon().is_empty() && position.columns().iter().all(|c| c.face_down().is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Move, Rules};

    #[test]
    fn the_chances_of_the_habits_add_up() {
        assert_eq!(HABITS.map(|shares| shares.iter().sum::<usize>()), [32; PURPOSES]);
    }

    #[test]
    fn hidden_cards_change_no_choice() {
        let mut choices = 0;
        for seed in 0..200 {
            let mut position = Position::deal(seed, Rules::default());
            for _ in 0..40 {
                let mut layout = position.layout();
                layout.stock.reverse();
                layout.columns.iter_mut().for_each(|(face_down, _)| face_down.reverse());
                let choose = |position| Player::new(seed).choose(&Sight::of(position), false);
                let rearranged = layout.fill(&[]);
                let choice = choose(&position);
                assert_eq!(choice, choose(&rearranged));
                choices += u32::from(choice.is_some());
                match choice {
                    Some(play) => play.moves().for_each(|mv| position.apply(mv)),
                    None => position = position.play(Move::Draw).unwrap_or(position),
                }
            }
        }
        assert!(choices > 1000);
    }
}
