//! `klondike-checker < FILE` checks the certificates in a file, and prints each position that is
//! proved lost. The exit status is 0 if all are accepted, and else 2.

#![forbid(unsafe_code)]

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use klondike_checker::text::{HEADING, MAX_BYTES};
use klondike_checker::{Refusal, verify};

fn main() -> ExitCode {
    if std::env::args_os().len() > 1 {
        eprintln!("usage: klondike-checker < FILE");
        return ExitCode::from(2);
    }
    match check_all(io::stdin().lock()) {
        Ok(true) => return ExitCode::SUCCESS,
        Ok(false) => {}
        Err(error) => eprintln!("{error}"),
    }
    ExitCode::from(2)
}

/// Holds one certificate at a time. Each ends where a line starts another.
fn check_all(mut input: impl BufRead) -> io::Result<bool> {
    let (mut text, mut line) = (String::new(), String::new());
    let (mut number, mut all_accepted) = (0, true);
    loop {
        line.clear();
        let room = (MAX_BYTES + 1).saturating_sub(text.len());
        let is_last = input.by_ref().take(room as u64).read_line(&mut line)? == 0;
        let next = line.trim_start_matches('\u{feff}');
        if is_last || next.trim_start().starts_with(HEADING) && !text.trim().is_empty() {
            number += 1;
            all_accepted &= report(number, verify(&text, &|| false))?;
            text.clear();
        }
        if is_last {
            return Ok(all_accepted);
        }
        text.push_str(next);
    }
}

fn report(number: u64, verdict: Result<&str, Refusal>) -> io::Result<bool> {
    match verdict {
        Ok(position) => writeln!(io::stdout(), "{position}")?,
        Err(refusal) => eprintln!("certificate {number}, {refusal}"),
    }
    Ok(verdict.is_ok())
}
