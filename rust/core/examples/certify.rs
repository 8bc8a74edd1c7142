//! Solves Solvitaire's numbered deals, certifies each loss, and measures that.
//!
//! `certify FIRST LAST DRAW [REDEALS] [no-return]`. It prints a line for each block of deals, so a
//! run that was stopped can go on from the next number, and then the totals.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use klondike_core::certify::certify;
use klondike_core::{Draw, Limits, Rules, Solver, Source, Verdict};

const BLOCK: u64 = 5000;
const MAX_MEMORY: usize = 8 << 30;

struct Loss {
    deal: u64,
    patterns: usize,
    bytes: usize,
    time: Duration,
}

fn main() -> ExitCode {
    let Some((first, last, rules)) = read_arguments() else {
        eprintln!("usage: certify FIRST LAST DRAW [REDEALS] [no-return]");
        return ExitCode::from(2);
    };
    let limits = Limits { max_memory: MAX_MEMORY, ..Limits::default() };
    let (mut solver, mut losses, mut failures) = (Solver::new(), Vec::new(), 0);
    for from in (first..=last).step_by(BLOCK as usize) {
        let (to, before) = (last.min(from + BLOCK - 1), losses.len());
        for deal in from..=to {
            match certify_deal(deal, rules, &mut solver, &limits) {
                Ok(loss) => losses.extend(loss),
                Err(error) => {
                    println!("FAILED deal {deal}: {error}");
                    failures += 1;
                }
            }
        }
        println!("deals {from} to {to}: {}", summary(&mut losses[before..]));
    }
    println!("total {first} to {last}: {}, {failures} failed", summary(&mut losses));
    ExitCode::from(u8::from(failures > 0))
}

fn read_arguments() -> Option<(u64, u64, Rules)> {
    let mut words: Vec<String> = std::env::args().skip(1).collect();
    let foundation_return = words.pop_if(|word| word == "no-return").is_none();
    let numbers: Vec<u32> = words.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let (&[first, last, draw] | &[first, last, draw, _]) = &numbers[..] else { return None };
    let (draw, redeals) = (Draw::from_count(draw)?, numbers.get(3).copied());
    Some((first.into(), last.into(), Rules { draw, redeals, foundation_return }))
}

/// `None` for a win.
fn certify_deal(
    deal: u64,
    rules: Rules,
    solver: &mut Solver,
    limits: &Limits,
) -> Result<Option<Loss>, Box<dyn std::error::Error>> {
    let position = Source::Solvitaire.deal(deal, rules);
    if solver.solve(&position, limits)?.verdict == Verdict::Winnable {
        return Ok(None);
    }
    let began = Instant::now();
    let text = certify(&position, limits)?.ok_or("out of memory")?;
    let time = began.elapsed();
    let patterns = text.lines().nth(2).unwrap_or_default().parse()?;
    Ok(Some(Loss { deal, patterns, bytes: text.len(), time }))
}

fn summary(losses: &mut [Loss]) -> String {
    losses.sort_by_key(|loss| loss.patterns);
    let (count, Some(largest)) = (losses.len(), losses.last()) else {
        return "0 certified".to_owned();
    };
    let mean = |size: fn(&Loss) -> f64| losses.iter().map(size).sum::<f64>() / count as f64;
    format!(
        "{count} certified, patterns: median {}, mean {:.0}, most {} (deal {}, {} bytes), {:.3} ms each",
        losses[count / 2].patterns,
        mean(|loss| loss.patterns as f64),
        largest.patterns,
        largest.deal,
        largest.bytes,
        mean(|loss| 1000.0 * loss.time.as_secs_f64()),
    )
}
