"""Shows that the soundness tests notice when a pruning rule cuts too much.

It builds a copy of the crate once, in which each expression below can be swapped for an unsound one
by setting the variable MUTATION to its name. Then it runs the tests under each. It needs cargo.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[3]
SOURCE = Path("rust/core/src")
NOTHING = "CardSet::EMPTY"
SWITCH = """
#[doc(hidden)]
pub fn is_mutated(name: &str) -> bool {
    use std::sync::LazyLock;
    static CHOSEN: LazyLock<Option<String>> = LazyLock::new(|| std::env::var("MUTATION").ok());
    CHOSEN.as_deref() == Some(name)
}
"""


class Mutation(NamedTuple):
    # The rule's switch, if it has one, and what the mutation forgets.
    name: str
    file: str
    sound: str
    unsound: str


MUTATIONS = [
    Mutation(
        "steps/other-layouts", "model/steps.rs", "!self.homes.contains(&result.home)", "false"
    ),
    Mutation(
        "steps/other-twin",
        "model/support.rs",
        "wanted & sources {",
        "(wanted & sources).only_first() {",
    ),
    Mutation(
        "safe_anchor/returns",
        "model/pruning.rs",
        "self.piles.home.safe()",
        "self.piles.home.safe() | self.piles.home.both().parents()",
    ),
    Mutation("safe_talon/this-pass", "model/pruning.rs", "self.talon.offset().is_empty()", "true"),
    Mutation(
        "safe_talon/larger-draws", "model/pruning.rs", "origin.order.draw == Draw::ONE", "true"
    ),
    Mutation("home_first/free-cards", "model/steps.rs", "ready & piles.home.next_home()", "ready"),
    Mutation(
        "late_emptying/fetched-kings",
        "model/pruning.rs",
        "(piles.home | self.free_cards()).count_kings()",
        "0",
    ),
    Mutation("lazy_talon/uncovering", "model/steps.rs", "fetchable.twins()", "piles.home.twins()"),
    Mutation(
        "stock_dominance/going-home",
        "model/state.rs",
        "next | self.types_with_a_parent()",
        "self.types_with_a_parent()",
    ),
    Mutation("stock_dominance/free-cards", "model/state.rs", "(home | self.free_cards())", "home"),
    Mutation("blameless_anchor/fetching", "model/steps.rs", "before.home - after.home", NOTHING),
    Mutation(
        "stock_dominance/last-anchors",
        "model/state.rs",
        "self.anchors.meets(origin.bottoms)",
        "false",
    ),
    Mutation(
        "stock_dominance/redeals",
        "solver/entry.rs",
        "theirs > ours && origin.switches.stock_dominance",
        "true",
    ),
    Mutation(
        "relaxations/last-drawn", "model/talon.rs", "(self.ahead - cut) | last", "self.ahead - cut"
    ),
    Mutation("relaxations/fetched-twin", "model/support.rs", "(choices - free).is_empty()", "true"),
    Mutation("blameless_anchor/rivals", "model/steps.rs", "rivals & piles.placed()", NOTHING),
    Mutation("blameless_anchor/covers", "model/steps.rs", "covered.either().children()", NOTHING),
    Mutation("blameless_talon/shifting", "solver/backjump.rs", "order.draw == Draw::ONE", "true"),
    Mutation("blameless_talon/passing", "solver/backjump.rs", "reasons.meets(offered)", "false"),
    Mutation("families/free-cards", "solver/table.rs", "(free & piles.unmoved)", NOTHING),
    Mutation("families/home-here", "solver/table.rs", "(here - there)", NOTHING),
    Mutation("families/home-there", "solver/table.rs", "(there - here)", NOTHING),
    Mutation(
        "no_return/free-twin", "model/no_return.rs", "ready.home.contains(parent.twin())", "false"
    ),
    Mutation(
        "no_return/going-home",
        "model/steps.rs",
        "gone.when(!origin.foundation_return)",
        NOTHING,
    ),
    Mutation(
        "no_return/parent-home", "model/no_return.rs", "(parents & self.state.piles.home)", NOTHING
    ),
    Mutation(
        "no_return/carrier-home", "model/no_return.rs", "(wanted & self.state.piles.home)", NOTHING
    ),
]


def mutate(source: str, mutation: Mutation) -> str:
    """`source` with the choice built in. A brace after an expression only helps to find it."""
    if (count := source.count(mutation.sound)) != 1:
        sys.exit(f"{mutation.name}: {mutation.file} has its expression {count} times, not once")
    sound, unsound = (text.removesuffix(" {") for text in (mutation.sound, mutation.unsound))
    choice = f'(if crate::is_mutated("{mutation.name}") {{ {unsound} }} else {{ {sound} }})'
    return source.replace(mutation.sound, mutation.sound.replace(sound, choice))


def build(folder: Path) -> str:
    """Builds the mutable copy in `folder`, and returns the program that runs its tests."""
    shutil.copytree(ROOT / "rust", folder / "rust", dirs_exist_ok=True)
    for name in ("Cargo.toml", "Cargo.lock"):
        shutil.copy(ROOT / name, folder)
    for mutation in MUTATIONS:
        file = folder / SOURCE / mutation.file
        file.write_text(mutate(file.read_text(encoding="utf-8"), mutation), encoding="utf-8")
    with (folder / SOURCE / "lib.rs").open("a", encoding="utf-8") as file_of_crate:
        file_of_crate.write(SWITCH)
    command = "cargo test -q -p klondike-core --test soundness --no-run --message-format=json"
    messages = subprocess.check_output(command.split(), cwd=folder, text=True).splitlines()
    return next(filter(None, (json.loads(line).get("executable") for line in messages)))


def first_failure(program: str, mutation: str) -> str | None:
    """The first test that fails, and what it says."""
    listing = subprocess.check_output([program, "--list"], text=True)
    for test in re.findall(r"(?m)^(\S+): test$", listing):
        variables = {**os.environ, "MUTATION": mutation, "RUST_BACKTRACE": "0"}
        run = subprocess.run(
            [program, "--exact", test], env=variables, capture_output=True, text=True, check=False
        )
        if run.returncode != 0:
            message = re.search(r"panicked at .*\n(.*)", run.stdout)
            return f"{test}: {message[1] if message else f'exit status {run.returncode}'}"
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only mutations whose names start with these")
    parser.add_argument("--keep", type=Path, help="a folder in which to build and keep the copy")
    options = parser.parse_args()
    names = [each.name for each in MUTATIONS if each.name.startswith((*options.names,) or "")]
    if not names:
        parser.error("no mutation has such a name")
    with tempfile.TemporaryDirectory() as scratch:
        program = build(options.keep or Path(scratch))
        if failure := first_failure(program, ""):
            sys.exit(f"with no mutation, {failure}")
        caught = 0
        for name in names:
            failure = first_failure(program, name)
            caught += failure is not None
            print(name, f"is caught by {failure}" if failure else "SURVIVES", flush=True)
    print(f"{caught} of {len(names)} caught")
    sys.exit(caught < len(names))


if __name__ == "__main__":
    main()
