//! Trains the value networks of `advice` by self-play, with TD(λ) and Adam.
//!
//! `train_advice FOLDER [NAME [GAMES]]` writes each network to `FOLDER/NAME.bin`. A run that is
//! stopped goes on from `FOLDER/NAME.checkpoint`.

use std::error::Error;
use std::ops::Range;
use std::path::Path;
use std::sync::Mutex;
use std::{fs, thread};

use klondike_core::advice::training::*;
use klondike_core::advice::{Goal, Value};
use klondike_core::{Draw, MAX_TALON, Position, Random, Rules};

#[derive(Clone, Copy)]
struct Recipe {
    name: &'static str,
    variant: Variant,
    games: u64,
    learning_rate: f32,
    /// How much of a plan's target comes from later plans than the next.
    lambda: f32,
    /// Smaller errors are learned from only now and then, with more weight, which saves time.
    small_error: f32,
}

const STANDARD: Recipe = Recipe {
    name: "unlimited",
    variant: Variant::Unlimited,
    games: 1_000_000,
    learning_rate: 0.004,
    lambda: 0.7,
    small_error: 0.0,
};
const RECIPES: [Recipe; 4] = [
    STANDARD,
    Recipe { name: "limited", variant: Variant::Limited, lambda: 0.5, ..STANDARD },
    Recipe {
        name: "limited-draw-1",
        variant: Variant::LimitedDrawOne,
        games: 3_200_000,
        learning_rate: 0.003,
        small_error: 0.1,
        ..STANDARD
    },
    Recipe {
        name: "unlimited-draw-1",
        variant: Variant::UnlimitedDrawOne,
        games: 400_000,
        ..STANDARD
    },
];
const THREADS: usize = 4;
const GAMES_PER_BATCH: u64 = 16;
const BATCHES_PER_CHECKPOINT: u64 = 2500;
const WARM_UP_BATCHES: f32 = 125.0;
const DECAY: f32 = 0.01;
const WEIGHTS: usize = (ROWS + DENSE_ROWS) * WIDTH;

impl Recipe {
    fn batches(&self) -> u64 {
        self.games.div_ceil(GAMES_PER_BATCH).max(1)
    }
}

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
    if random.below(if variant == Variant::Unlimited { 5 } else { 10 }) > 0 {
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

#[inline(always)]
fn add_to_rows(gradient: &mut [Units], rows: &[u16], slope: &Units) {
    for &row in rows {
        add_scaled(&mut gradient[usize::from(row)], slope, 1.0);
    }
}

/// Adds the gradient of the log likelihood of `target`.
#[inline(always)]
fn add_gradient(
    gradient: &mut [Units],
    network: &Network,
    features: &Features,
    target: Value,
    weight: f32,
) {
    let (sparse, dense) = gradient.split_at_mut(ROWS);
    let pools = network.pools(features);
    let hidden = network.hidden(features, &pools);
    let [win_chance, share] = network.estimates(&hidden);
    let true_share = (target.cards - features.home as f32) / (52 - features.home) as f32;
    let errors =
        [target.win_chance - win_chance, true_share.max(0.0) - share].map(|error| weight * error);
    let mut slope = [0.0; WIDTH];
    for (row, error) in (KINDS * WIDTH..).zip(errors) {
        add_scaled(&mut dense[row], &hidden, error);
        add_scaled(&mut slope, &network.dense[row], error);
    }
    let slope: Units = std::array::from_fn(|unit| slope[unit] * f32::from(hidden[unit] > 0.0));
    add_to_rows(sparse, &features.whole, &slope);

    let (context, mut context_slope) =
        (network.add_rows([0; WIDTH], &features.context), [0.0; WIDTH]);
    for (kind, cards) in features.cards.iter().enumerate() {
        let mut pool_slope = [0.0; WIDTH];
        for (unit, row) in (kind * WIDTH..).take(WIDTH).enumerate() {
            add_scaled(&mut dense[row], &slope, pools[kind][unit]);
            pool_slope[unit] = SHARE * dot(&slope, &network.dense[row]);
        }
        for card in cards {
            let (sums, mut card_slope) = (network.add_rows(context, card), pool_slope);
            for (slope, sum) in card_slope.iter_mut().zip(sums) {
                *slope = if (sum > 0) & (sum < CEILING) { *slope } else { 0.0 };
            }
            add_to_rows(sparse, card, &card_slope);
            add_scaled(&mut context_slope, &card_slope, 1.0);
        }
    }
    add_to_rows(sparse, &features.context, &context_slope);
}

/// The weights, their mean gradients, their mean squared gradients, and the batches done.
struct Learner(Vec<f32>);

impl Learner {
    fn new() -> Learner {
        let (random, mut numbers) = (&mut Random::new(0), vec![0.0; 3 * WEIGHTS + 1]);
        numbers[..WEIGHTS].fill_with(|| (random.below(2001) as f32 - 1000.0) / 10_000.0);
        Learner(numbers)
    }

    fn load(path: &Path) -> Option<Learner> {
        let bytes = fs::read(path).ok().filter(|bytes| bytes.len() == 4 * (3 * WEIGHTS + 1))?;
        Some(Learner(bytes.as_chunks().0.iter().map(|&four| f32::from_le_bytes(four)).collect()))
    }

    fn batches(&self) -> u64 {
        self.0[3 * WEIGHTS] as u64
    }

    #[inline(always)]
    fn rounded(&self) -> Vec<i16> {
        // Adding this leaves the nearest whole number in the low bits, far faster than `round`.
        const ROUNDER: f32 = 12_582_912.0;
        let round = |scale: f32| move |weight: &f32| (weight * scale + ROUNDER).to_bits() as i16;
        let (sparse, dense) = self.0[..WEIGHTS].split_at(ROWS * WIDTH);
        sparse.iter().map(round(ROW_SCALE)).chain(dense.iter().map(round(DENSE_SCALE))).collect()
    }

    #[inline(always)]
    fn learn(&mut self, gradient: &[f32], recipe: &Recipe) {
        self.0[3 * WEIGHTS] += 1.0;
        let done = self.0[3 * WEIGHTS];
        let rate = recipe.learning_rate
            * (1.0 - done / recipe.batches() as f32)
            * (done / WARM_UP_BATCHES).min(1.0);
        let memory = (1.0 / done).max(0.002);
        let (weights, moments) = self.0.split_at_mut(WEIGHTS);
        let (means, squares) = moments.split_at_mut(WEIGHTS);
        for (((weight, slope), mean), square) in
            weights.iter_mut().zip(gradient).zip(means).zip(squares)
        {
            // The tiny terms keep unused rows from sinking into slow subnormal numbers.
            *mean += 0.1 * (slope + 1e-12 - *mean);
            *square += memory * (slope * slope + 1e-12 - *square);
            *weight += rate * (*mean / (square.sqrt() + 1e-3) - DECAY * *weight);
        }
    }
}

/// The gradient from one batch of games, and their mean result.
#[inline(always)]
fn play_batch(network: &Network, recipe: &Recipe, number: u64) -> (Vec<Units>, Value) {
    let (mut player, mut mean) = (SelfPlay::default(), Value::default());
    let mut gradient = vec![[0.0; WIDTH]; ROWS + DENSE_ROWS];
    // Scrambled, so as to be far from the numbers of the deals that are measured.
    let random = &mut Random::new(Random::new(number).next_u64());
    for game in 1..=GAMES_PER_BATCH {
        let (rules, goal) = random_game(recipe.variant, random);
        let knows_stock =
            rules.redeals.is_none() && (rules.draw == Draw::ONE || random.below(20) > 0);
        let deal = Position::shuffled(random, rules);
        let mut target = player.play(&deal, knows_stock, network, goal);
        mean = mean.toward(target, 1.0 / game as f32);
        for (features, value) in player.plans.iter().rev() {
            let error = (target.win_chance - value.win_chance).abs()
                + (target.cards - value.cards).abs() / (52 - features.home) as f32;
            let weight = if error < recipe.small_error { recipe.small_error / error } else { 1.0 };
            if (1 + random.below(1024)) as f32 * weight <= 1024.0 {
                add_gradient(&mut gradient, network, features, target, weight);
            }
            target = value.toward(target, recipe.lambda);
        }
    }
    (gradient, mean)
}

/// Learns from the batches with these `numbers`, and returns their mean result.
/// Each thread plays with the newest weights, and waits for no other.
fn train_on(learner: &mut Learner, recipe: &Recipe, numbers: Range<u64>) -> Value {
    let (first, shared) = (numbers.start, Mutex::new((learner, numbers, Value::default())));
    let lock = || shared.lock().expect("no thread panics");
    let work = || {
        with_wide_instructions(
            #[inline(always)]
            || {
                while let Some(number) = { lock().1.next() } {
                    let network = Network::new(&{ lock().0.rounded() });
                    let (gradient, result) = play_batch(&network, recipe, number);
                    let (learner, _, mean) = &mut *lock();
                    learner.learn(gradient.as_flattened(), recipe);
                    *mean = mean.toward(result, 1.0 / (learner.batches() - first) as f32);
                }
            },
        )
    };
    thread::scope(|scope| (0..THREADS).for_each(|_| drop(scope.spawn(work))));
    lock().2
}

fn train(path: &Path, recipe: &Recipe) -> std::io::Result<()> {
    let [checkpoint, draft] = ["checkpoint", "draft"].map(|suffix| path.with_extension(suffix));
    let mut learner = Learner::load(&checkpoint).unwrap_or_else(Learner::new);
    let (name, batches) = (recipe.name, recipe.batches());
    while learner.batches() < batches {
        let numbers = learner.batches()..batches.min(learner.batches() + BATCHES_PER_CHECKPOINT);
        let mean = train_on(&mut learner, recipe, numbers);
        fs::write(&draft, learner.0.iter().flat_map(|x| x.to_le_bytes()).collect::<Vec<_>>())?;
        fs::rename(&draft, &checkpoint)?;
        let weights: Vec<u8> = learner.rounded().into_iter().flat_map(i16::to_le_bytes).collect();
        fs::write(path.with_extension("bin"), weights)?;
        let (games, won) = (learner.batches() * GAMES_PER_BATCH, 100.0 * mean.win_chance);
        eprintln!("{name}, {games} games: {won:.1}% won, {:.2} cards home", mean.cards);
    }
    fs::remove_file(checkpoint)
}

fn main() -> Result<(), Box<dyn Error>> {
    const USAGE: &str = "usage: train_advice FOLDER [[un]limited[-draw-1] [GAMES]]";
    let mut arguments = std::env::args().skip(1);
    let (folder, only) = (arguments.next().ok_or(USAGE)?, arguments.next());
    let games = arguments.next().map(|text| text.parse().map_err(|_| USAGE)).transpose()?;
    let mut chosen = RECIPES.to_vec();
    chosen.retain(|recipe| only.as_deref().is_none_or(|only| only == recipe.name));
    chosen.first().ok_or(USAGE)?;
    for recipe in chosen {
        let recipe = Recipe { games: games.unwrap_or(recipe.games), ..recipe };
        train(&Path::new(&folder).join(recipe.name), &recipe)?;
    }
    Ok(())
}
