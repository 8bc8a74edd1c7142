//! Trains the value networks of `advice` by self-play, with TD(λ).
//!
//! `train_advice FOLDER [NAME [GAMES]]` writes each network to `FOLDER/NAME.bin`, with the same
//! weights every time. A run that is stopped goes on from `FOLDER/NAME.checkpoint`.

mod gradient;
mod learner;

use std::error::Error;
use std::fs;
use std::path::Path;

use gradient::Gradient;
use klondike_core::advice::training::*;
use klondike_core::advice::{Goal, Value};
use klondike_core::{Draw, MAX_TALON, Position, Random, Rules};
use learner::Learner;

/// Each network's name, and the games that it learns from.
const NETWORKS: [(&str, Variant, u64); 4] = [
    ("unlimited", Variant::Unlimited, 2_800_000),
    ("limited", Variant::Limited, 600_000),
    ("limited-draw-1", Variant::LimitedDrawOne, 600_000),
    ("unlimited-draw-1", Variant::UnlimitedDrawOne, 400_000),
];
const GAMES_PER_BATCH: u64 = 32;
const BATCHES_PER_CHECKPOINT: u64 = 2500;
/// How much of a plan's target comes from later plans than the next.
const LAMBDA: f32 = 0.7;
/// Smaller errors are learned from only now and then, with more weight, which saves time.
const SMALL_ERROR: f32 = 0.2;

/// Mostly the variant's usual game, with enough of the others to play them sensibly.
fn random_game(variant: Variant, random: &mut Random) -> (Rules, Goal) {
    let (draw, redeals, goal) = match variant {
        Variant::Unlimited => (3, None, Goal::Win),
        Variant::Limited => (3, Some(2), Goal::Cards),
        Variant::LimitedDrawOne => (1, Some(0), Goal::Cards),
        Variant::UnlimitedDrawOne => (1, None, Goal::Win),
    };
    let mut rules =
        Rules { draw: Draw::from_count(draw).expect("a draw"), redeals, ..Rules::default() };
    if random.below(10) > 0 {
        return (rules, goal);
    }
    let draw =
        [1, 2, 3, 3, 4, 5, 1 + random.below(8), 1 + random.below(MAX_TALON)][random.below(8)];
    rules.foundation_return = random.below(3) > 0;
    rules.redeals = redeals.map(|_| [0, 0, 1, 1, 2, 2, 2, 3, 5][random.below(9)]);
    if rules.draw != Draw::ONE {
        rules.draw = Draw::from_count(draw as u32).expect("a draw");
    }
    let goal = [Goal::Win, Goal::Win, Goal::Cards][random.below(3)];
    if Variant::of(rules) == variant { (rules, goal) } else { random_game(variant, random) }
}

/// The gradient from one batch of games, and their mean result less its luck.
#[inline(always)]
fn play_batch(network: &Network, variant: Variant, number: u64) -> (Gradient, Value) {
    let (mut player, mut gradient) = (SelfPlay::default(), Gradient::new());
    let mut mean = Value::default();
    // Scrambled, so as to be far from the numbers of the deals that are measured.
    let random = &mut Random::new(Random::new(number).next_u64());
    for game in 1..=GAMES_PER_BATCH {
        let (rules, goal) = random_game(variant, random);
        let knows_stock =
            rules.redeals.is_none() && (rules.draw == Draw::ONE || random.below(20) > 0);
        let deal = Position::shuffled(random, rules);
        let mut result = player.play(&deal, knows_stock, network, goal);
        let skill = player.turns.iter().fold(result, |result, turn| result.less(turn.luck));
        mean = mean.toward(skill, 1.0 / game as f32);
        for turn in player.turns.iter().rev() {
            let Turn { value, luck, features, .. } = turn;
            let error = |result: Value| {
                (result.win_chance - value.win_chance).abs()
                    + (result.cards - value.cards).abs() / (52 - features.home) as f32
            };
            let weight = (SMALL_ERROR / (error(result) + error(result.less(*luck)))).max(1.0);
            if (1 + random.below(1024)) as f32 * weight <= 1024.0 {
                gradient.add(network, turn, result, weight);
            }
            result = value.toward(result.less(*luck), LAMBDA);
        }
    }
    (gradient, mean)
}

fn train(path: &Path, variant: Variant, games: u64) -> std::io::Result<()> {
    let (checkpoint, batches) =
        (path.with_extension("checkpoint"), games.div_ceil(GAMES_PER_BATCH));
    let mut learner = Learner::load(&checkpoint).unwrap_or_else(Learner::new);
    while learner.batches() < batches {
        let mut mean = Value::default();
        for done in 1..=BATCHES_PER_CHECKPOINT.min(batches - learner.batches()) {
            with_wide_instructions(
                #[inline(always)]
                || {
                    let network = Network::new(&learner.rounded());
                    let (gradient, result) = play_batch(&network, variant, learner.batches());
                    learner.learn(gradient.0.as_flattened(), batches);
                    mean = mean.toward(result, 1.0 / done as f32);
                },
            );
        }
        learner.save(&checkpoint)?;
        let (games, won) = (learner.batches() * GAMES_PER_BATCH, 100.0 * mean.win_chance);
        eprintln!("{variant:?}, {games} games: {won:.1}% won, {:.2} cards home", mean.cards);
    }
    let weights: Vec<u8> = learner.rounded().into_iter().flat_map(i16::to_le_bytes).collect();
    fs::write(path.with_extension("bin"), weights)?;
    fs::remove_file(checkpoint)
}

fn main() -> Result<(), Box<dyn Error>> {
    const USAGE: &str = "usage: train_advice FOLDER [[un]limited[-draw-1] [GAMES]]";
    let mut arguments = std::env::args().skip(1);
    let (folder, only) = (arguments.next().ok_or(USAGE)?, arguments.next());
    let games = arguments.next().map(|text| text.parse().map_err(|_| USAGE)).transpose()?;
    let mut chosen = NETWORKS.to_vec();
    chosen.retain(|(name, ..)| only.as_deref().is_none_or(|only| only == *name));
    chosen.first().ok_or(USAGE)?;
    for (name, variant, usual) in chosen {
        train(&Path::new(&folder).join(name), variant, games.unwrap_or(usual).max(1))?;
    }
    Ok(())
}
