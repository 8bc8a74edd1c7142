"""Runs the examples in the docs and in docstrings. In what they print, `...` matches anything.

A `pycon` block is a Python prompt. A `console` block holds shell commands after `$ `, each followed
by its standard output, if that is to be checked. The blocks of one page share a folder.
"""

import doctest
import importlib
import os
import pkgutil
import re
import subprocess
import sys
from pathlib import Path

import pytest

import klondike

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
MODULES = [
    module.name
    for module in pkgutil.walk_packages(klondike.__path__, "klondike.")
    if not module.name.endswith("__main__")
]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run_prompt(example):
    assert doctest.DocTestRunner(optionflags=FLAGS).run(example, clear_globs=False).failed == 0


def run_shell(block):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, _, expected = example.partition("\n")
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command],
            env={**os.environ, "PATH": path, "PYTHONUTF8": "1"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, f"{command}\n{done.stderr}"
        if expected.strip():
            matches = doctest.OutputChecker().check_output(expected, done.stdout, FLAGS)
            assert matches, f"{command}\n{done.stdout}"


@pytest.mark.skipif(os.name == "nt", reason="the shell examples are for bash")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    for language, block in blocks:
        assert language != "python", "write examples as pycon, so that they run"
        if language == "pycon":
            example = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
            run_prompt(example)
            names = example.globs
        elif language == "console":
            run_shell(block)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


@pytest.mark.parametrize("name", ["klondike", *MODULES])
def test_docstrings(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    module = importlib.import_module(name)
    # A class that calls `klondike` its module is found only there, once it has been loaded.
    for public in getattr(module, "__all__", ()):
        getattr(module, public)
    for example in doctest.DocTestFinder().find(module, extraglobs={"klondike": klondike}):
        run_prompt(example)
