"""The maps in docs/architecture.md are true of the imports: all of them, wherever they stand."""

import ast
import graphlib
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
PYTHON, RUST = ROOT / "python" / "klondike", ROOT / "rust" / "core" / "src"


def rows_of(text):
    """Each module's row, counted from the top. Four blanks end a row's names."""
    rows = [line.split("    ")[0].split() for line in text.splitlines()]
    return {name: number for number, names in enumerate(rows) for name in names}


PYTHON_ROWS, RUST_ROWS = map(rows_of, re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)[:2])


def dotted_name(path):
    name = ".".join(path.relative_to(PYTHON).with_suffix("").parts)
    return name.removesuffix(".__init__")


TREES = {dotted_name(path): ast.parse(path.read_text("utf-8")) for path in PYTHON.rglob("*.py")}
MODULES = {*TREES, "_native"}


def imported_by(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            continue
        for package, _, inner in (name.partition(".") for name in names):
            if package == "klondike":
                yield inner if inner in MODULES else inner.rpartition(".")[0] or "__init__"


IMPORTS = {name: set(imported_by(tree)) for name, tree in TREES.items()}


def top(name):
    return name.partition(".")[0]


def test_the_maps_name_every_module():
    assert set(PYTHON_ROWS) == set(map(top, MODULES))
    assert set(RUST_ROWS) == {path.name for path in RUST.iterdir() if path.is_dir()}


def test_python_imports_point_down():
    pairs = {(top(name), top(used)) for name in IMPORTS for used in IMPORTS[name]}
    assert ("game", "search") in pairs
    assert {(a, b) for a, b in pairs if a != b and PYTHON_ROWS[a] >= PYTHON_ROWS[b]} == set()


def test_no_files_import_each_other_in_a_circle():
    assert set(graphlib.TopologicalSorter(IMPORTS).static_order()) == MODULES


def test_no_import_is_hidden_in_a_string():
    calls = [node for tree in TREES.values() for node in ast.walk(tree) if type(node) is ast.Call]
    dynamic = [ast.unparse(call) for call in calls if "import_" in ast.unparse(call.func)]
    assert dynamic
    assert [call for call in dynamic if "klondike" in call or "__name__" in call] == []


@pytest.mark.parametrize("package", ["cli", "repl", "widget", "env"])
def test_the_ways_in_touch_no_private_member(package):
    touched = [
        f"{name}: {ast.unparse(node)}"
        for name, tree in TREES.items()
        for node in ast.walk(tree)
        if top(name) == package
        and isinstance(node, ast.Attribute)
        and re.match("_[a-z]", node.attr)
        and ast.unparse(node.value) not in ("self", "cls", "super()")
    ]
    assert touched == []


def test_rust_imports_nothing_from_python():
    sources = list((ROOT / "rust" / "bindings" / "src").rglob("*.rs"))
    assert sources
    pattern = r"\.import\(|::import\(|import_exception!"
    assert [path.name for path in sources if re.search(pattern, path.read_text("utf-8"))] == []


def test_rust_imports_point_down():
    used = set()
    for path in set(RUST.rglob("*.rs")) - {RUST / "lib.rs"}:
        code = path.read_text(encoding="utf-8")
        named = set(re.findall(r"crate::(\w+)", code)) | set(re.findall(r"\bSolver\b", code))
        folders = {name.lower() for name in named} & set(RUST_ROWS)
        used |= {(path.relative_to(RUST).parts[0], folder) for folder in folders}
    assert ("solver", "model") in used
    below = len(RUST_ROWS)
    assert {(a, b) for a, b in used if a != b and RUST_ROWS.get(a, below) >= RUST_ROWS[b]} == set()
