"""Shows that the checker's tests notice a fault in it.

It builds a copy of the checker once, in which each expression below can be swapped for an unsound
one by setting the variable FAULT to its name. Then it runs `checker.rs` under each. It needs cargo.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SWITCH = """
fn is_planted(name: &str) -> bool {
    use std::sync::LazyLock;
    static CHOSEN: LazyLock<Option<String>> = LazyLock::new(|| std::env::var("FAULT").ok());
    CHOSEN.as_deref() == Some(name)
}
"""
# For each file: a fault's name, the sound expression and the unsound one.
FAULTS = {
    "closed.rs": [
        ("no returns", "start.returns", "false"),
        ("no trips home", "may.placed & !may.home", "0"),
        (
            "no exit when a card may stay",
            "card & may.unmoved & at_rest.lit",
            "card & may.staying()",
        ),
        ("lower card not home", "cards::next_in_suit(card)", "card >> 1 & DECK"),
        ("a space too few", "u32::from(was_space)", "at_rest.spaces.min(1)"),
        ("twins go dark too", "!card", "!cards::either_twin(card)"),
        ("twin carries nothing", "!self.flying", "!cards::either_twin(self.flying)"),
        ("anchors carry nothing", "may.unmoved & self.lit", "0"),
        ("all that may be placed is", "DECK & !may.unmoved & !may.home", "may.placed & !may.home"),
        (
            "kings need a spare space",
            "(self.needy(may) & KINGS).count_ones()",
            "(self.needy(may) & KINGS).count_ones() + 1",
        ),
        ("no short last draw", "1 << self.size", "0"),
        ("draws skip a card", "at_most >= self.draw", "at_most > self.draw"),
        ("doubtful cards stay", "slot & self.staying != 0", "true"),
        ("this pass is not checked", "is_closed(times.now)", "true"),
        ("later passes are not checked", "is_closed(times.later)", "true"),
        ("no redeal", "times.redeals == 0", "true"),
        ("top card only at its slot", "after(slot - 1) & before_next_staying", "1 << slot"),
        ("no play in a later pass", "times.later & on_top != 0", "false"),
        (
            "a play costs a redeal",
            "Times::new(redeals, 1 << slot, 0)",
            "Times::new(times.next_pass(), 1 << slot, 0)",
        ),
        ("hints serve at any time", "hint.times.includes(self.times)", "true"),
        ("half of a split", "self.is_covered(may.fix(card, status), budget)?", "true"),
        ("the other half", "self.is_covered(may.deny(card, status), budget)?", "true"),
    ],
    "pattern.rs": [
        ("hints need no later pass", "other.later & !self.at(other.next_pass())", "0"),
        (
            "more redeals do no harm",
            "left.cmp(&self.redeals)",
            "left.min(self.redeals).cmp(&self.redeals)",
        ),
        ("home is not compared", "self.home & !other.home", "0"),
        (
            "what may be home is",
            "DECK & !self.unmoved & !self.placed",
            "DECK & !self.unmoved & self.home",
        ),
    ],
    "lib.rs": [
        ("any start", "patterns[0].holds(&start.summary)", "true"),
        ("wins are welcome", "pattern.may.home == cards::DECK", "false"),
    ],
    "text.rs": [
        ("stray bits", "may.is_impossible()", "!(may.unmoved | may.placed | may.home) & DECK != 0"),
        ("broken runs", "run.windows(2).all(fits)", "true"),
    ],
}


def build(folder: Path) -> str:
    """Builds the faulty copy in `folder`, and returns the program that runs its tests."""
    shutil.copytree(ROOT / "rust", folder / "rust")
    for name in ("Cargo.toml", "Cargo.lock"):
        shutil.copy(ROOT / name, folder)
    for file, faults in FAULTS.items():
        path = folder / "rust/checker/src" / file
        source = path.read_text(encoding="utf-8")
        for name, sound, unsound in faults:
            if (count := source.count(sound)) != 1:
                sys.exit(f"{name}: {file} has its expression {count} times, not once")
            choice = f'(if crate::is_planted("{name}") {{ {unsound} }} else {{ {sound} }})'
            source = source.replace(sound, choice)
        path.write_text(source + SWITCH * (file == "lib.rs"), encoding="utf-8")
    command = "cargo test -q -p klondike-core --test checker --no-run --message-format=json"
    messages = subprocess.check_output(command.split(), cwd=folder, text=True).splitlines()
    return next(filter(None, (json.loads(line).get("executable") for line in messages)))


def first_failure(program: str, fault: str) -> str | None:
    """The first test that fails, starting with the test against the rules."""
    tests = re.findall(
        r"(?m)^(\S+): test$", subprocess.check_output([program, "--list"], text=True)
    )
    for test in sorted(tests, key=lambda test: "legal_move" not in test):
        variables = {**os.environ, "FAULT": fault, "RUST_BACKTRACE": "0"}
        command = [program, "--exact", test]
        if subprocess.run(command, env=variables, capture_output=True, check=False).returncode:
            return str(test)
    return None


def main() -> None:
    names = [name for faults in FAULTS.values() for name, _, _ in faults]
    with tempfile.TemporaryDirectory() as folder:
        program = build(Path(folder))
        if failure := first_failure(program, ""):
            sys.exit(f"with no fault, {failure} fails")
        failures = {name: first_failure(program, name) for name in names}
    for name, failure in failures.items():
        print(f"{name}: {failure or 'NOT CAUGHT'}")
    sys.exit(not all(failures.values()))


if __name__ == "__main__":
    main()
