//! Edited certificates. Some edits leave a proof, but none may prove a winnable position lost.

use klondike_checker::{Flaw, verify};
use klondike_core::{Position, Random, Verdict};

use super::checks::{self, Tally};
use super::positions;

pub fn for_position(certificate: &str, position: &Position) -> String {
    let line = certificate.lines().nth(1).expect("a position");
    certificate.replacen(line, &position.to_string(), 1)
}

pub fn assert_refused(text: &str) {
    assert!(verify(text, &|| false).is_err(), "accepted:\n{text}");
}

/// Edits one certificate in a thousand ways, by bytes and by fields, for its own position and for
/// those a swap away.
pub fn forgeries(seed: u64, tally: &mut Tally) {
    let random = &mut Random::new(seed);
    let position = checks::lost_position(random);
    let Some(genuine) = checks::certificate(&position).filter(|text| text.len() < 5_000) else {
        return;
    };
    for _ in 0..20 {
        let neighbour = positions::swap(&position, random).filter(|_| random.below(2) == 0);
        let original = for_position(&genuine, &neighbour.unwrap_or(position));
        for _ in 0..50 {
            let mut text = original.clone();
            for _ in 0..=random.below(3) {
                text = [edit_bytes, edit_field][random.below(2)](&text, random);
            }
            checks::count(tally, judge(&text, &position));
        }
    }
}

fn judge(text: &str, known_loss: &Position) -> &'static str {
    match verify(text, &|| false).map_err(|refusal| refusal.flaw) {
        Ok(line) => {
            let position: Position = line.parse().unwrap_or_else(|_| panic!("accepted: {line}"));
            let is_won = || checks::solve(&position, 10_000).verdict == Verdict::Winnable;
            assert!(position == *known_loss || !is_won(), "accepted for a win:\n{text}");
            "still a proof"
        }
        Err(Flaw::Start | Flaw::Win | Flaw::Draw | Flaw::Move(_)) => "no proof",
        Err(_) => "unreadable",
    }
}

fn edit_bytes(text: &str, random: &mut Random) -> String {
    const LETTERS: &[u8] = b"0123456789abcdefATJQKCDHS-+/:? \n\r\t\0";
    let mut bytes = text.as_bytes().to_vec();
    let mut span = || {
        let from = random.below(bytes.len() + 1);
        from..bytes.len().min(from + [0, 1, 1, 2, 20, 400][random.below(6)])
    };
    let (replaced, copied) = (span(), span());
    let new = match random.below(4) {
        0 => Vec::new(),
        1 => bytes[copied].to_vec(),
        2 => vec![random.next_u64() as u8],
        _ => vec![LETTERS[random.below(LETTERS.len())]; 1 + 20 * (random.below(8) / 7)],
    };
    bytes.splice(replaced, new);
    String::from_utf8_lossy(&bytes).into_owned()
}

fn edit_field(text: &str, random: &mut Random) -> String {
    const EXTREMES: [u64; 8] =
        [0, 1, 25, 1 << 30, (1 << 30) + 1, 1 << 32, 0x1fff_1fff_1fff_1fff, u64::MAX];
    let mut lines: Vec<Vec<String>> =
        text.split('\n').map(|line| line.split(' ').map(str::to_owned).collect()).collect();
    let line = random.below(lines.len());
    let field = random.below(lines[line].len());
    let number = u64::from_str_radix(&lines[line][field], 16).unwrap_or(0);
    lines[line][field] = match random.below(4) {
        0 => EXTREMES[random.below(EXTREMES.len())].to_string(),
        1 => format!("{:x}", EXTREMES[random.below(EXTREMES.len())]),
        _ => format!("{:x}", number ^ 1 << random.below(number.max(8).ilog2() as usize + 1)),
    };
    lines.iter().map(|fields| fields.join(" ")).collect::<Vec<_>>().join("\n")
}
