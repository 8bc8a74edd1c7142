"""Going on with a benchmark that was stopped."""

import json
from pathlib import Path
from typing import Any


def kept_rows(file: Path | None) -> list[Any]:
    """The JSON rows of `file`, if it exists. Half a row, left by a kill, is cut from it."""
    if file is None or not file.exists():
        return []
    rows = file.read_text("utf-8").split("\n")[:-1]
    file.write_text("".join(row + "\n" for row in rows), "utf-8")
    return [json.loads(row) for row in rows]


def keep_row(file: Path | None, row: object) -> None:
    if file is not None:
        with file.open("a", encoding="utf-8") as rows:
            print(json.dumps(row), file=rows)
