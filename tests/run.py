"""Sets up `.venv`, builds the package into it, and runs all tests, Rust and Python.

Its arguments go to pytest.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

if not PYTHON.exists():
    venv.create(ROOT / ".venv", with_pip=True, symlinks=os.name != "nt")
for command in (
    [PYTHON, "-m", "pip", "install", "--quiet", "pip>=25.1"],
    [PYTHON, "-m", "pip", "install", "--quiet", "--group", "test", "."],
    ["cargo", "test", "--locked", "--workspace", "--exclude", "klondike-bindings"],
    [PYTHON, "-m", "pytest", *sys.argv[1:]],
):
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)
