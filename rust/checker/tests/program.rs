//! The stand-alone program. The checker itself is tested against the rules, in `rust/core/tests`.

use std::io::Write;
use std::process::{Command, Stdio};

const POSITION: &str = "QHJSJD9C9STS:TC/KHQSJH/JC:QD/KC/KS/KDQC/- - - 8CTDTH8S 3";

fn certificate(hints: &str) -> String {
    format!(
        "klondike-certificate 1\n{POSITION}\n2\n\
         1fff1fff1fff1fff 17ff18ff1bff1cff 17ff18ff1bff1cff 40000000 1 1 {hints}\n\
         1fff1fff1fff1dff 17ff18ff1bff1eff 17ff18ff1bff1eff 40000000 1 1\n"
    )
}

/// The exit status, the output and the errors.
fn run(input: &[u8]) -> (Option<i32>, String, String) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_klondike-checker"));
    program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = program.spawn().expect("the program starts");
    child.stdin.take().expect("a pipe").write_all(input).expect("it reads its input");
    let output = child.wait_with_output().expect("it ends");
    let text = |bytes| String::from_utf8(bytes).expect("text");
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn it_prints_each_position_that_is_proved_lost() {
    let file = format!("\u{feff}{0}\n{0}", certificate("1")).replace('\n', "\r\n");
    assert_eq!(run(file.as_bytes()), (Some(0), format!("{POSITION}\n{POSITION}\n"), String::new()));
}

#[test]
fn it_goes_on_after_a_refusal_and_then_fails() {
    let refusal = "certificate 1, line 4: a move of TC leads out of the proof\n";
    let file = certificate("") + &certificate("1");
    assert_eq!(run(file.as_bytes()), (Some(2), format!("{POSITION}\n"), refusal.to_owned()));
}

#[test]
fn a_file_with_no_certificate_fails() {
    for input in [&b""[..], b"hello\n", b"\xff\xfe\x00"] {
        let (status, output, errors) = run(input);
        assert!(status == Some(2) && output.is_empty() && !errors.is_empty(), "{input:?}");
    }
}
