import json
import signal

from batch.support import file_rows, line_count, needs_signals, run, started, wait_until
from klondike import Rules, survey


def test_it_prints_and_writes_what_the_function_finds(tmp_path):
    words = "survey", "--deals", 20, "--start", 5, "--draw", 1, "--redeals", 0, "--max-states", 300
    path, expected = tmp_path / "out.csv", survey(range(5, 25), 1, 0, max_states=300)
    done = run(*words, "--output", path)
    assert (done.returncode, done.stdout, done.stderr) == (0, f"{expected}\n", "")
    assert len(file_rows(path)) == 20
    found = json.loads(run(*words, "--json").stdout)
    assert found == expected.to_dict()
    assert (found["start"], found["deals"], found["redeals"]) == (5, 20, 0)
    assert found["interval"] == list(expected.share.interval)
    done = run("survey", "--deals", 20, "--output", path)
    assert (done.returncode, "holds draw 1 with no redeals" in done.stderr) == (2, True)


def test_it_takes_rules_and_a_source():
    words = "survey", "--deals", 9, "--max-states", 500, "--draw", 4, "--no-return"
    found = survey(9, rules=Rules(4, None, False), source="solvitaire", max_states=500)
    assert run(*words, "--source", "solvitaire").stdout == f"{found}\n"
    spanish = run(*words, "--lang", "es").stdout
    assert "robar 4 sin límite de vueltas al mazo y sin retorno" in spanish


def test_the_command_that_began_a_file_resumes_it(tmp_path):
    path = tmp_path / "kpat.csv"
    words = "survey", "--deals", 3, "--source", "kpat", "--no-return", "--max-states", 9
    assert "draw 1 with unlimited redeals and no cards back" in run(*words).stdout
    survey(2, rules=Rules(3, None, False), source="kpat", output=path, max_states=9)
    assert "draw 3 with unlimited redeals and no cards back" in run(*words, "--output", path).stdout


def test_it_certifies(tmp_path):
    path = tmp_path / "out.csv"
    done = run("survey", "--deals", 2, "--start", 2, "--certify", "--json", "--output", path)
    assert json.loads(done.stdout)["certified"] is True
    assert [row["certified"] for row in file_rows(path)] == ["yes", "no"]


@needs_signals
def test_ctrl_c_reports_the_survey_so_far(tmp_path):
    path = tmp_path / "out.csv"
    with started("survey", "--deals", 10**12, "--max-states", 50, "--output", path) as process:
        wait_until(lambda: line_count(path) > 100)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=120)
    assert (process.returncode, err) == (130, "klondike: interrupted: the same command resumes\n")
    won = sum(row["verdict"] == "winnable" for row in file_rows(path))
    assert f": {won:,} winnable" in out


@needs_signals
def test_ctrl_c_is_the_status_even_if_the_reader_has_gone(tmp_path):
    path = tmp_path / "out.csv"
    with started("survey", "--deals", 10**12, "--max-states", 9, "--output", path) as process:
        wait_until(lambda: line_count(path) > 1)
        process.stdout.close()
        process.send_signal(signal.SIGINT)
        assert (process.wait(120), process.stderr.read()) == (130, "")
