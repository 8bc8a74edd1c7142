"""Surveys that have been through a spreadsheet or pandas."""

import csv
from pathlib import Path

import pandas
import pytest

from batch.support import run
from klondike import survey

DATA = Path(__file__).parent.parent / "data"
NOTE = 'año; "hard",\nsee below'
# What is done to the table, and the options with which it is written and read.
SAVES = {
    "semicolons": (None, {"sep": ";", "encoding": "utf-8-sig"}),
    "unicode text": (None, {"sep": "\t", "encoding": "utf-16"}),
    "quoted": (None, {"quoting": csv.QUOTE_ALL}),
    "a note": (lambda table: table.assign(note=NOTE), {"encoding": "cp1252"}),
    "a note first": (lambda table: table.assign(note=NOTE)[["note", *table]], {}),
    "reversed": (lambda table: table.iloc[::-1, ::-1], {}),
    "empty rows": (lambda table: table.reindex([0, 1, 90, *range(2, 6), 91]), {}),
    "fewer columns": (lambda table: table.drop(columns=["version", "states"]), {}),
    "capitals": (
        lambda table: table.rename(columns=lambda name: name.replace("_", " ").title()),
        {},
    ),
}


@pytest.mark.parametrize("source", [None, "kpat"])
@pytest.mark.parametrize("has_last_line_end", [True, False])
@pytest.mark.parametrize("name", SAVES)
def test_it_resumes_and_loses_no_row_or_column(tmp_path, name, has_last_line_end, source):
    path, (change, options) = tmp_path / "survey.csv", SAVES[name]
    settings = {"redeals": 2, "source": source, "max_states": 50}
    survey(6, output=path, **settings)
    table = pandas.read_csv(path)
    (change or pandas.DataFrame)(table).to_csv(path, index=False, lineterminator="\r\n", **options)
    if not has_last_line_end:
        path.write_bytes(path.read_bytes()[: -4 if name == "unicode text" else -2])
    data, before = path.read_bytes(), pandas.read_csv(path, **options)

    found, fresh = survey(9, output=path, **settings), survey(9, **settings)
    assert found.share == fresh.share == survey(9, output=path, **settings).share
    # Only a last row that ends in its deal's number could be torn without a sign, and is redone.
    assert path.read_bytes().startswith(data if name != "reversed" else data[: data.rindex(b"\n")])
    after = pandas.read_csv(path, **options)
    assert (list(after), len(after)) == (list(before), len(before) + 3)
    assert found.to_pandas()["deal"].tolist() == list(range(1, 10))
    assert ("note" in found.to_pandas()) == ("note" in name)


@pytest.mark.parametrize("name", ["survey-semicolons.csv", "survey-with-index.csv"])
def test_the_command_resumes(tmp_path, name):
    path, data = tmp_path / name, (DATA / name).read_bytes()
    path.write_bytes(data)
    done = run("survey", "--deals", 8, "--output", path)
    assert (done.stderr, done.stdout) == ("", f"{survey(8)}\n")
    assert path.read_bytes().startswith(data)
    table = pandas.read_csv(path, sep=None, engine="python", encoding="utf-8-sig")
    assert sorted(table["deal"]) == list(range(1, 9))


def test_a_title_and_a_column_of_ones_own_named_source(tmp_path):
    path = tmp_path / "survey.csv"
    header = "deal, draw, redeals, verdict, states, version, source"
    path.write_text(f"My survey\n\n{header}\n1, 3, unlimited, unwinnable, 5, 1, laptop\n")
    assert survey(2, output=path, max_states=0).share.unwinnable == 1
    assert path.read_text().endswith("laptop\n2,3,unlimited,unknown,0,1,\n")


def test_utf_16_cut_at_any_byte_resumes(tmp_path):
    path = tmp_path / "survey.csv"
    whole = survey(2, output=path, max_states=50, workers=1)
    text = path.read_text()
    data = text.encode("utf-16")
    for length in range(2 * text.index("\n") + 4, len(data)):
        path.write_bytes(data[:length])
        assert survey(2, output=path, max_states=50, workers=1) == whole
        assert path.read_bytes() == data


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "cp850", "utf-16", "utf-16-be"])
def test_a_row_that_is_tried_again_keeps_its_neighbours(tmp_path, encoding):
    path = tmp_path / "survey.csv"
    mark = "\ufeff" * (encoding == "utf-16-be")
    top = f"{mark}Año 1\r\n\r\nSeed;deal;draw;redeals;verdict;note\r\n;;;;;\r\n"
    row = '77;2;3;unlimited;{};"sí;\nno"\r\n'
    path.write_bytes((top + row.format("unknown")).encode(encoding))
    assert survey(range(2, 4), output=path).share == survey(range(2, 4)).share
    rows = row.format("unwinnable") + ";3;3;unlimited;winnable;\r\n"
    assert path.read_bytes() == (top + rows).encode(encoding)
