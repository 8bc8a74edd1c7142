import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbclient
import nbformat

NOTEBOOK = Path(__file__).parents[2] / "examples" / "research.ipynb"


def test_it_finds_puzzles_wins_some_games_and_learns(tmp_path):
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells), "commit it without outputs"
    client = nbclient.NotebookClient(notebook, resources={"metadata": {"path": tmp_path}})
    # Playwright may hold this thread's event loop.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(client.execute, env={**os.environ, "IPYTHONDIR": str(tmp_path)}).result()
    outputs = str([cell.get("outputs") for cell in notebook.cells])
    assert int(re.search(r"(\d+) puzzles in", outputs)[1]) > 3
    assert (outputs.count("wins: "), "image/svg+xml" in outputs) == (1, True)
    assert float(re.search(r"held out: ([\d.]+)", outputs)[1]) > 0.57
    assert int(re.search(r"<Evaluation: won (\d+) of 300", outputs)[1]) > 40
    assert "<Difference: " in outputs
