import os
import pickle
import random
import shutil
from pathlib import Path

import numpy
import pandas
import pytest

import klondike
from batch.support import (
    LITTLE_MEMORY,
    SLOW_NUMBER,
    SLOW_RULES,
    deals,
    file_rows,
    line_count,
    needs_signals,
    once,
    press_ctrl_c,
    run,
    started,
    wait_until,
)
from klondike import Rules, Share, SurveyError, survey
from klondike.batch import survey_file
from klondike.batch.surveys import remove_from_runs
from known import RULES

SAMPLE = Path(__file__).parent.parent / "data" / "survey-v1.csv"
HEADER = b"deal,draw,redeals,verdict,states,version\n"
HEADER_2 = b"deal,draw,redeals,foundation_return,source,verdict,states,version\n"
HEADER_3 = b"deal,draw,redeals,foundation_return,source,verdict,certified,states,version\n"
ROW = b"1,3,unlimited,winnable,5,1\n"
STATES = 500


@pytest.fixture
def path(tmp_path):
    return tmp_path / "survey.csv"


@pytest.mark.parametrize(("draw", "redeals"), RULES)
def test_rows_are_the_numbered_deals_verdicts(path, draw, redeals):
    found = survey(30, draw, redeals, output=path, workers=3, max_states=STATES)
    results = klondike.solve_many(deals(30, draw, redeals), max_states=STATES)
    assert found.share == results.share == survey(30, draw, redeals, max_states=STATES).share
    table = pandas.read_csv(path).sort_values("deal")
    assert table["deal"].tolist() == found.to_pandas()["deal"].tolist() == list(range(1, 31))
    assert table["verdict"].tolist() == [result.verdict for result in results]
    assert table["states"].tolist() == [result.states for result in results]
    assert set(table["redeals"]) == {"unlimited" if redeals is None else redeals}


def test_the_last_deal_numbers(path):
    last = range(2**64 - 3, 2**64)
    assert survey(last, output=path, max_states=9) == survey(last, output=path, max_states=9)
    assert survey(last, output=path).to_pandas()["deal"].tolist() == list(last)


def test_a_survey_pickles_and_finds_its_file_from_anywhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found = survey(3, output="survey.csv", max_states=9)
    monkeypatch.chdir(tmp_path.parent)
    assert len(pickle.loads(pickle.dumps(found)).to_pandas()) == 3
    with pytest.raises(ValueError, match="give it output="):
        survey(3, max_states=9).to_pandas()


@pytest.mark.parametrize(
    "numbers", [0, -1, 2**64, range(0), range(-1, 5), range(0, 9, 2), range(2**64 + 1), 1.5, [1]]
)
def test_bad_numbers_create_no_file(path, numbers):
    with pytest.raises((TypeError, ValueError), match="deal"):
        survey(numbers, output=path)
    assert not path.exists()


def test_the_first_format_resumes_for_ever(path):
    shutil.copy(SAMPLE, path)
    # With no states to spend, these verdicts can only have come from the file.
    assert survey(8, 3, 2, output=path, max_states=0).share == Share(3, 2, 3)
    assert path.read_bytes() == SAMPLE.read_bytes()
    # The sample lacks deal 9.
    assert survey(12, 3, 2, output=path, max_states=0).share.total == 12
    assert path.read_bytes().removeprefix(SAMPLE.read_bytes()).startswith(b"9,3,2,")
    assert line_count(path) == 13


@pytest.mark.parametrize(
    ("rules", "source"), [(Rules(), None), (Rules(5, 1, False), None), (Rules(1), "kpat")]
)
def test_a_new_file_has_the_newest_format(path, rules, source):
    options = {"rules": rules, "source": source, "max_states": STATES}
    survey(10, output=path, **options)
    found, results = survey(20, output=path, **options), klondike.solve_deals(20, **options)
    assert (found.share, found.rules, found.source) == (results.share, rules, source)
    assert found.to_pandas()["states"].tolist() == [result.states for result in results]
    assert path.read_bytes().startswith(HEADER_3)
    assert {row["version"] for row in file_rows(path)} == {"3"}
    assert pickle.loads(pickle.dumps(found)) == found


def test_the_second_format_resumes_for_ever(path):
    data = SAMPLE.with_name("survey-v2.csv").read_bytes()
    path.write_bytes(data)
    options = {"rules": Rules(2, 1, False), "source": "kpat", "max_states": 0}
    assert survey(8, output=path, **options).share == Share(2, 4, 2)
    assert path.read_bytes() == data


def test_the_third_format_resumes_for_ever(path):
    data = SAMPLE.with_name("survey-v3.csv").read_bytes()
    path.write_bytes(data)
    found = survey(8, source="kpat", output=path, max_states=0, certify=True)
    assert (found.rules, found.share, found.certified) == (Rules(2, 1, False), Share(2, 5, 1), True)
    assert path.read_bytes() == data


def test_the_first_format_holds_only_our_deals(path):
    path.write_bytes(HEADER + ROW)
    with pytest.raises(SurveyError, match=r"holds draw 3 with unlimited redeals, not .*kpat deals"):
        survey(5, output=path, source="kpat")
    assert path.read_bytes() == HEADER + ROW
    path.write_bytes(HEADER)
    survey(1, output=path, source="kpat", max_states=0)
    assert [(row["source"], row["version"]) for row in file_rows(path)] == [("kpat", "3")]


def test_a_source_brings_its_rules_unless_the_file_states_others(path):
    assert survey(1, source="kpat", max_states=0).rules == Rules(1)
    assert survey(1, 3, source="kpat", max_states=0).rules == Rules(3, None, False)
    path.write_bytes(HEADER_2 + b"1,3,unlimited,yes,kpat,winnable,5,2\n")
    for given in ({}, {"draw": 3}):
        assert survey(2, source="KPat", output=path, max_states=0, **given).rules == Rules(3)
    with pytest.raises(SurveyError, match=r"holds draw 3 .*, not draw 1"):
        survey(2, 1, source="kpat", output=path)


def test_unknown_rows_are_tried_again_with_a_larger_budget(path, tmp_path):
    assert survey(range(2, 22), output=path, max_states=9).share.unknown > 10
    table = pandas.read_csv(path)
    table.assign(note=[f"año {deal}" for deal in table["deal"]]).to_csv(path, index=False)
    for budget in ({"max_states": 40}, {}):
        found = survey(range(2, 25), output=path, **budget)
        fresh = survey(range(2, 25), output=tmp_path / f"{len(budget)}.csv", **budget)
        assert found.share == fresh.share
        assert found.to_pandas().drop(columns="note").equals(fresh.to_pandas())
    assert found.share.unknown == 0
    assert found.to_pandas()["note"][:20].tolist() == [f"año {deal}" for deal in range(2, 22)]


def test_a_shorter_search_leaves_an_unknown_row_as_it_was(path):
    data = HEADER + b"%d,2,2,unknown,900000,1\n" % SLOW_NUMBER
    path.write_bytes(data)
    hard = range(SLOW_NUMBER, SLOW_NUMBER + 1)
    assert survey(hard, *SLOW_RULES, output=path, timeout=0).share == Share(0, 0, 1)
    assert path.read_bytes() == data


def test_rows_that_were_tried_again_are_saved_during_the_run(path, monkeypatch):
    monkeypatch.setattr(survey_file, "_REWRITE_SECONDS", 0)
    numbers = range(SLOW_NUMBER - 1, SLOW_NUMBER + 1)
    survey(numbers, *SLOW_RULES, output=path, max_states=0)
    interrupt = once(lambda: path.read_text().count("unknown") == 1, press_ctrl_c)
    with pytest.raises(KeyboardInterrupt), interrupt:
        survey(numbers, *SLOW_RULES, output=path, max_memory=LITTLE_MEMORY)
    assert [row["verdict"] == "unknown" for row in file_rows(path)] == [False, True]


@pytest.mark.parametrize("header", [HEADER, HEADER_2, HEADER_3])
def test_old_losses_do_not_pass_for_certified(path, header):
    plain = survey(range(2, 14), output=path)
    names = header.decode().strip().split(",")
    version = [HEADER, HEADER_2, HEADER_3].index(header) + 1
    table = pandas.read_csv(path)[names].assign(version=version)
    # The first of these losses is false.
    table.loc[table["deal"] == 3, "verdict"] = "unwinnable"
    table.to_csv(path, index=False)

    starved = survey(range(2, 14), output=path, certify=True, max_states=0)
    assert starved.share == Share(plain.share.winnable - 1, 0, plain.share.unwinnable + 1)
    assert starved.to_pandas()["verdict"].tolist() == table.sort_values("deal")["verdict"].tolist()

    found = survey(range(2, 14), output=path, certify=True)
    assert (found.share, found.certified, plain.certified) == (plain.share, True, False)
    rows = {(row["verdict"], row["certified"], row["version"]) for row in file_rows(path)}
    assert rows == {("winnable", "no", "3"), ("unwinnable", "yes", "3")}
    assert survey(range(2, 14), output=path, certify=True, max_states=0) == found
    assert "certified" in found.to_pandas()
    assert str(found) == f"{plain}\nEvery loss is certified."


def test_a_column_of_ones_own_certifies_nothing(path):
    data = HEADER.strip() + b",certified\n2,3,unlimited,unwinnable,1,1,yes\n"
    path.write_bytes(data)
    with pytest.raises(SurveyError, match="needs a column certified: rename"):
        survey(2, output=path, certify=True)
    assert path.read_bytes() == data


def test_a_sources_range_is_checked(path):
    with pytest.raises(ValueError, match="a kpat number must be from 1"):
        survey(range(5), output=path, source="kpat")
    with pytest.raises(TypeError, match="deals must be an integer or a range, not ndarray"):
        survey(numpy.arange(5), output=path)
    assert not path.exists()


def test_a_survey_widens_and_narrows(path):
    survey(range(10, 20), output=path, max_states=STATES)
    assert survey(30, output=path, max_states=STATES).share == survey(30, max_states=STATES).share
    narrow = survey(range(5, 8), output=path)
    assert narrow.share.total == len(narrow.to_pandas()) == 3
    assert len(file_rows(path)) == 30


def test_a_file_cut_at_any_byte_resumes(path):
    whole = survey(3, output=path, max_states=STATES)
    data, expected = path.read_bytes(), file_rows(path)
    for length in range(len(data)):
        zeros = b"\0" * 40 if length >= len(HEADER_3) and length % 2 else b""
        path.write_bytes(data[:length] + zeros)
        assert survey(3, output=path, max_states=STATES) == whole
        assert file_rows(path) == expected


def test_a_file_saved_by_a_spreadsheet_resumes(path):
    survey(20, output=path, max_states=STATES)
    header, *lines = path.read_bytes().splitlines()
    random.Random(1).shuffle(lines)
    path.write_bytes(b"\xef\xbb\xbf" + b"\r\n".join([header, *lines[:15], b"", b""]))
    assert survey(25, output=path, max_states=STATES).share == survey(25, max_states=STATES).share
    assert len(file_rows(path)) == 25


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"my notes", "line 1: not a survey file"),
        (b"\n" + ROW, "line 1: not a survey file"),
        (b"x" * 3_000_000, "line 1: not a survey file"),
        (HEADER + ROW.replace(b",3,", b",1,") + b"2,1", "holds draw 1 with unlimited redeals, not"),
        (HEADER + ROW.replace(b"unlimited", b"1"), "holds draw 3 with 1 redeal, not draw 3 with"),
        (HEADER + ROW + ROW, "line 3: deal 1 appears twice"),
        (HEADER + b"2,3,unlimited,wi\n" + ROW, "line 2: not a survey row"),
        (HEADER + b"2,3\n" + ROW, "line 2: not a survey row"),
        (HEADER + ROW + b"my \x1b[2J notes", r"line 3: not a survey row: 'my \\x1b"),
        (HEADER + ROW.replace(b",1\n", b",4\n"), "format 4 needs a newer version"),
        (HEADER + ROW.replace(b",1\n", b",4"), "format 4 needs a newer version"),
        (HEADER + ROW.replace(b",3,", b",1,").strip(), "holds draw 1"),
        (HEADER + ROW.replace(b",1\n", b",2\n"), "must have its foundation_return and its source"),
        (HEADER + b"1.8E+19" + ROW[1:], "line 2: not a survey row"),
        (HEADER + ROW + b'2,3,unlimited,winnable,5,1,"a note\n', "line 3: not a survey row"),
        (HEADER_2 + b"1,3,unlimited,no,klondike,winnable,5,2\n", "no cards back from the found"),
        (HEADER_2 + b"1,3,unlimited,yes,kpat,winnable,5,2\n", r"redeals \(kpat deals\), not"),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) else "",
)
def test_a_refused_file_is_left_as_it_was(path, data, words):
    path.write_bytes(data)
    with pytest.raises(SurveyError, match=words):
        survey(5, output=path)
    assert path.read_bytes() == data


def test_a_folder_is_no_survey_file(tmp_path):
    with pytest.raises(SurveyError, match="not a regular file"):
        survey(5, output=tmp_path)


def test_ctrl_c_keeps_the_finished_and_records_no_abandoned_search(path):
    numbers = range(SLOW_NUMBER, 2**64)
    interrupt = once(lambda: line_count(path) > 1, press_ctrl_c)
    with pytest.raises(KeyboardInterrupt) as caught, interrupt:
        survey(numbers, *SLOW_RULES, output=path, workers=2, max_memory=2 * LITTLE_MEMORY)
    found, rows = caught.value.survey, file_rows(path)
    assert SLOW_NUMBER not in [int(row["deal"]) for row in rows]
    assert found.deals == range(SLOW_NUMBER, int(rows[-1]["deal"]) + 1)
    assert found.share.winnable + found.share.unwinnable == len(rows)
    assert found.share.unknown == len(found.deals) - len(rows) >= 1


def test_a_second_survey_in_this_process_is_refused(path):
    refusals = []

    def intrude():
        try:
            survey(5, output=path.parent / "." / path.name, max_states=9)
        except SurveyError as error:
            refusals.append(str(error))
        press_ctrl_c()

    with pytest.raises(KeyboardInterrupt), once(lambda: line_count(path) > 1, intrude):
        survey(10**12, output=path, max_states=9)
    assert refusals == [f"{path} is being written by another survey"]


@needs_signals
def test_kills_lose_nothing_and_a_second_writer_is_refused(path, tmp_path):
    words = "survey", "--max-states", 50, "--output", path, "--deals"
    for _ in range(3):
        goal = line_count(path) + 300
        with started(*words, 10**12, "--workers", 2):
            wait_until(lambda goal=goal: line_count(path) > goal)
            with pytest.raises(SurveyError, match="is being written by another survey"):
                survey(5, output=path)
    count = line_count(path) + 2000
    assert run(*words, count).returncode == 0
    survey(count, output=tmp_path / "whole.csv", max_states=50)
    assert file_rows(path) == file_rows(tmp_path / "whole.csv")


@needs_signals
def test_a_full_disk_is_reported_and_the_file_resumes(path):
    import resource

    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    words = "survey", "--deals", 200, "--max-states", 9, "--output", path
    done = run(*words, preexec_fn=limit_files)
    assert (done.returncode, done.stderr) == (2, f"klondike: {path}: File too large\n")
    assert survey(200, output=path, max_states=9).share == survey(200, max_states=9).share


def replace_by_an_old_copy(path):
    copy = path.with_name("copy")
    copy.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:2]))
    copy.replace(path)


@pytest.mark.parametrize(
    "change", [replace_by_an_old_copy, lambda path: os.truncate(path, len(HEADER_3)), Path.unlink]
)
def test_a_file_that_is_changed_mid_run_ends_the_survey(path, change):
    editor = once(lambda: line_count(path) > 1, lambda: change(path))
    with pytest.raises(SurveyError, match="another program changed"), editor:
        survey(10**12, output=path, max_states=9)
    survey(300, output=path, max_states=9)
    assert len(survey(300, output=path, max_states=9).to_pandas()) == 300


@pytest.mark.parametrize("change", [replace_by_an_old_copy, Path.unlink])
def test_no_row_goes_into_a_file_that_is_changed_just_after_a_check(path, monkeypatch, change):
    survey(5, output=path, max_states=STATES)
    check, left = survey_file.SurveyFile._check_unchanged, []

    def check_and_change(file):
        check(file)
        change(path)
        left.append(path.exists() and path.read_bytes())

    monkeypatch.setattr(survey_file.SurveyFile, "_check_unchanged", check_and_change)
    with pytest.raises(SurveyError, match="another program changed"):
        survey(6, output=path, max_states=STATES)
    assert left == [path.exists() and path.read_bytes()]


@needs_signals
def test_the_lock_outlasts_a_look_at_the_file(path):
    refusals = []

    def intrude():
        path.read_bytes()
        refusals.append(run("survey", "--deals", 1, "--output", path).stderr)
        press_ctrl_c()

    with pytest.raises(KeyboardInterrupt), once(lambda: line_count(path) > 0, intrude):
        survey(range(SLOW_NUMBER, SLOW_NUMBER + 1), *SLOW_RULES, output=path, max_memory=1 << 20)
    assert refusals == [f"klondike: {path} is being written by another survey\n"]


@needs_signals
def test_a_files_name_cannot_drive_the_terminal(tmp_path):
    path = tmp_path / "a\x1b[2J.csv"
    for spoil in (path.mkdir, lambda: (path.rmdir(), path.write_text("my notes"))):
        spoil()
        with pytest.raises(SurveyError, match=r"a\\x1b\[2J\.csv") as caught:
            survey(1, output=path)
        assert "\x1b" not in caught.value.describe("es")


def test_a_missing_folder_is_not_made(tmp_path):
    with pytest.raises(FileNotFoundError):
        survey(1, output=tmp_path / "nowhere" / "survey.csv")
    assert list(tmp_path.iterdir()) == []


def test_runs_behave_as_a_set():
    runs, model = [range(5, 300)], set(range(5, 300))
    for number in random.Random(0).choices(range(310), k=250):
        assert remove_from_runs(runs, number) == (number in model)
        model.discard(number)
    assert [number for run in runs for number in run] == sorted(model)
