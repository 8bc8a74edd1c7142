import json
import os
import signal
import subprocess
import sys

import pytest

import klondike
from batch.support import (
    COMMAND,
    LOST,
    SLOW,
    SLOW_NUMBER,
    SLOW_RULES,
    WON,
    deals,
    file_rows,
    needs_signals,
    once,
    press_ctrl_c,
    run,
    started,
)
from format_samples import INPUTS
from klondike.cli import COMMANDS, main
from klondike.cli import solve as solve_command
from klondike.cli.options import rules_in_words
from klondike.formats import FORMATS, read_each
from known import rows
from plain_rules import wins

ONE, THREE = "(draw 1, unlimited redeals)", "(draw 3, unlimited redeals)"
VIEW = "-/-/-/-/-/-/??:QC ?? - JCKDKHQS 1"
SLOW_OPTIONS = "--draw", SLOW_RULES[0], "--redeals", SLOW_RULES[1], "--max-memory", "1M"


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    """Runs the command in this process, with `file` as the content of in.txt."""
    monkeypatch.chdir(tmp_path)

    def call(*words, file=None):
        if file is not None:
            (tmp_path / "in.txt").write_bytes(file.encode() if isinstance(file, str) else file)
        try:
            status = main(list(map(str, words)))
        except SystemExit as exit:
            status = exit.code
        return status, *capsys.readouterr()

    return call


def objects(text):
    return [json.loads(line) for line in text.splitlines()]


def lines_of(positions):
    return "".join(f"{position}\n" for position in positions)


def test_version_and_help(command):
    assert run("--version").stdout == f"klondike {klondike.__version__}\n"
    assert all(name in command("--help")[1] for name in COMMANDS)
    for name in COMMANDS:
        status, out, _ = command(name, "--help")
        assert (status, out.startswith(f"usage: klondike {name}"), out.isascii()) == (0, True, True)


def test_play_is_the_default():
    named, default = (run(*name, "--deal", 7) for name in (["play"], []))
    assert (named.returncode, default.returncode) == (0, 0)
    assert named.stdout == default.stdout != ""


def test_json_has_the_known_verdicts_in_order():
    known = rows("endgames") + rows("midgames")
    done = run("solve", "-", "--json", "--workers", 2, stdin=lines_of(r["position"] for r in known))
    found = objects(done.stdout)
    assert (done.returncode, done.stderr) == (0, "")
    assert list(found[0]) == ["position", "verdict", "moves", "states", "seconds"]
    assert [{key: each[key] for key in ("position", "verdict")} for each in found] == known
    assert all(wins(each["position"], each["moves"]) for each in found if each["moves"])


def test_people_get_tidy_lines(command):
    positions = deals(12)
    out = command("solve", "in.txt", "--max-states", 2000, file=lines_of(positions))[1]
    results = klondike.solve_many(positions, max_states=2000)
    for number, (line, result) in enumerate(zip(out.splitlines(), results, strict=True), 1):
        assert line.startswith(f"line {number} {THREE}: {result.verdict}")
        if result.moves:
            tidy = result.tidied()
            assert line.endswith(f" in {len(tidy)} moves: {' '.join(map(str, tidy))}")
            alone = command("solve", "--deal", number)[1]
            assert alone == line.replace("line", "deal") + "\n"


def test_any_verdict_is_a_success(command):
    assert command("solve", "in.txt", "--max-states", 10, file=lines_of([WON, LOST, SLOW])) == (
        0,
        f"line 1 {ONE}: winnable in 2 moves: d wf\nline 2 {ONE}: unwinnable\n"
        f"line 3 ({rules_in_words(SLOW.rules, 'en')}): unknown after 10 states\n",
        "",
    )


@pytest.mark.parametrize(
    ("words", "position"),
    [
        (["--deal", 5, "--draw", 1, "--redeals", 2], klondike.deal(5, 1, 2)),
        (["--deal", 5, "--kind", "house"], klondike.deal(5, kind="house")),
        (["--deal", 5, "--source", "KPat", "--draw", 1], klondike.deal(5, 1, source="kpat")),
        (["--deal", 5, "--draw", 7, "--no-return"], f"{klondike.deal(5, 7)} no-return"),
        (["--deal", "ms5", "--source", "pysol"], klondike.deal("ms5", source="pysol")),
        (["--deal", 0, "--redeals", "unlimited"], klondike.deal(0)),
    ],
)
def test_solve_and_deal_agree_on_numbers(command, words, position):
    assert command("deal", *words[1:]) == (0, f"{position}\n", "")
    [found] = objects(command("solve", *words, "--json", "--max-states", 9)[1])
    assert found["position"] == str(position)


@pytest.mark.parametrize("name", FORMATS)
def test_solve_reads_what_deal_prints(command, name):
    rules = "--draw", 1, "--redeals", 0
    text = command("deal", 1, "--count", 3, "--format", name, *rules)[1]
    words = "solve", "in.txt", "--json", "--max-states", 9, *rules
    status, out, err = command(*words, file=text.replace("\n", "\r\n").encode("utf-16"))
    assert [each["position"] for each in objects(out)] == list(map(str, deals(3, 1, 0)))
    assert (status, err) == (0, "")


def test_a_random_deal_tells_its_number(command):
    _, out, err = command("deal")
    assert out == f"{klondike.deal(int(err.split()[-1]))}\n"


def test_one_bad_line_loses_no_other(command):
    status, out, err = command(
        "solve", "in.txt", file=lines_of([WON, WON[4:], "", "\x1b]0;" + "AS" * 9, LOST])
    )
    assert (status, out) == (
        2,
        f"line 1 {ONE}: winnable in 2 moves: d wf\nline 5 {ONE}: unwinnable\n",
    )
    assert err.startswith("klondike: in.txt, line 2: 5 columns, 7 needed\nklondike: in.txt, line 4")
    assert "\x1b" not in err


def test_repairs_and_ignored_rules_are_announced(command):
    shouted = klondike.write(klondike.deal(3), "solvitaire").upper()
    with pytest.warns(UserWarning, match="line 1") as caught:
        list(read_each(shouted))
    status, _, err = command("solve", "in.txt", "--max-states", 9, file=shouted)
    assert (status, err) == (0, f"klondike: in.txt, {caught[0].message}\n")
    err = command("solve", "in.txt", file=lines_of(["Draw 3", WON, WON]))[2]
    assert err.count("keeps its own rules") == 1


def test_shortest_claims_only_what_is_proven(command):
    file = lines_of([WON, LOST, klondike.deal(3)])
    words = "solve", "in.txt", "--shortest", "--max-states", 1000
    first, second, third = command(*words, file=file)[1].splitlines()
    assert first == f"line 1 {ONE}: winnable in 2 moves (the shortest): d wf"
    assert second == f"line 2 {ONE}: unwinnable"
    assert "shortest" not in third
    assert wins(klondike.deal(3), third.split(": ")[-1].split())
    found = objects(command(*words, "--json")[1])
    assert [each["proven_shortest"] for each in found] == [True, False, False]
    assert found[2]["lower_bound"] < len(found[2]["moves"])


def test_a_verdict_comes_before_the_next_position_is_written():
    with started("solve", "--json") as process:
        for position, verdict in [(WON, "winnable"), (LOST, "unwinnable")] * 2:
            print(position, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["verdict"] == verdict
        process.stdin.close()
        assert process.wait(120) == 0


def test_advise(command):
    advice = klondike.advise(VIEW, 5, samples=8)
    words = "advise", VIEW, "--seed", 5, "--samples", 8
    assert command(*words)[1].startswith(f"7f ({advice.win_chance:.0%} chance of winning)\n")
    [found] = objects(command(*words, "--json")[1])
    assert (found["move"], found["plan"]) == ("7f", list(advice.plan))
    assert len(found["alternatives"]) == len(advice.alternatives)
    assert command("advise", "-/-/-/-/-/-/- - - KCKDKHKS 1")[1] == "the game is won\n"
    stuck = "KC/-/-/-/-/-/- - JCQC TCKDKHKS 1 0 no-return"
    assert command("advise", stuck)[1].startswith("resign: no move can save this game (draw 1")


def test_survey(command, tmp_path):
    words = "survey", "--deals", 20, "--start", 5, "--draw", 1, "--redeals", 0, "--max-states", 300
    expected = klondike.survey(range(5, 25), 1, 0, max_states=300)
    assert command(*words, "--output", "out.csv") == (0, f"{expected}\n", "")
    assert len(file_rows(tmp_path / "out.csv")) == 20
    [found] = objects(command(*words, "--json")[1])
    assert (found["start"], found["deals"], found["redeals"]) == (5, 20, 0)
    assert found["winnable"] == expected.share.winnable
    assert found["interval"] == list(expected.share.interval)
    status, _, err = command("survey", "--deals", 20, "--output", "out.csv")
    assert (status, "holds draw 1 with no redeals" in err) == (2, True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["sovle"], "'sovle' is not a command"),
        (["solve", "no\x1b[2Jfile"], "no\\x1b[2Jfile: No such file"),
        (["solve", "--\x1b[2J"], "unrecognized arguments: --\\x1b[2J"),
        (["solve", "."], "klondike: .: "),
        (["solve", "in.txt"], "in.txt holds no deal"),
        (["solve", WON], "give a position with --position"),
        (["solve", "in.txt", "--deal", 1], "not allowed with"),
        (["solve", "in.txt", "--kind", "house"], "needs --deal"),
        (["solve", "--position", WON, "--no-return"], "leave out --return or --no-return"),
        (["solve", "--return", "--no-return"], "not allowed with"),
        (["solve", "--order", "rows"], "one of dealt, columns"),
        (["solve", "--deal", 2, "--certificates", "in.txt"], "other than certificates"),
        (["verify", "in.txt"], "in.txt, line 1"),
        (["verify", "nothing.txt"], "No such file"),
        (["solve", "--position", WON[4:]], "5 columns, 7 needed"),
        (["solve", "--deal", "seven"], "must be a whole number, not 'seven'"),
        (["solve", "--deal", -1], "must be from 0"),
        (["solve", "--timeout", "nan"], "--timeout: needs zero or more seconds"),
        (["solve", "--time", 1], "unrecognized arguments"),
        (["solve", "--workers", 0], "--workers: needs a whole number from 1"),
        (["solve", "--max-memory", 64], "such as 64M"),
        (["deal", "--draw", 25], "--draw: needs a whole number from 1 to 24"),
        (["deal", "--redeals", -1], "--redeals: needs"),
        (["deal", 2**64 - 2, "--count", 3], "must be from 0"),
        (["deal", 1, "--count", 2**64 - 1, "--source", "kpat"], "must be from"),
        (["deal", "--source", "kpat"], "needs a deal number"),
        (["deal", "one", "--source", "kpat"], "'one'"),
        (["deal", "ms1", "--source", "pysol", "--count", 2], "--count needs"),
        (["deal", 1, "--source", "kpat", "--kind", "house"], "kind"),
        (["survey"], "required: --deals"),
        (["survey", "--deals", 2, "--start", 2**64 - 1], "a deal number must be from 0"),
        (["survey", "--deals", 1, "--output", "none/out.csv"], "none: No such file"),
        (["survey", "--deals", 1, "--output", ""], "not a regular file"),
        (["advise", VIEW.replace("?? -", "- -")], "marked ??"),
    ],
)
def test_bad_input_is_named_with_status_2(command, words, cause):
    status, out, err = command(*words, file="# nothing\n")
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize(("address", "cause"), [("", "an address"), ("tcp://127.0.0.1:0", "Dask")])
def test_a_scheduler_needs_an_address_and_dask(command, monkeypatch, address, cause):
    monkeypatch.setitem(sys.modules, "distributed", None)
    status, _, err = command("survey", "--deals", 1, "--scheduler", address)
    assert (status, f"--scheduler needs {cause}" in err) == (2, True)


def test_ctrl_c_ends_advice(command, monkeypatch):
    monkeypatch.setattr(klondike._native, "advise", lambda *_: press_ctrl_c())
    assert command("advise", VIEW) == (130, "", "")


def test_ctrl_c_ends_a_single_search(command):
    words = "solve", "--deal", SLOW_NUMBER, *SLOW_OPTIONS, "--workers", 2
    native = klondike._native.solve
    has_begun = []
    sys.setprofile(lambda _, event, called: called is native and has_begun.append(event))
    try:
        with once(lambda: has_begun, press_ctrl_c):
            assert command(*words) == (130, "", "")
    finally:
        sys.setprofile(None)


@needs_signals
def test_ctrl_c_prints_what_was_finished_behind_a_slow_position(tmp_path):
    path, words = tmp_path / "out.json", ["solve", "--json", "--workers", 2, "--max-memory", "2M"]
    with path.open("w") as out, started(*words, stdout=out) as process:
        # Far more than the pipe and the queues hold, so most are solved when the write returns.
        print(lines_of([SLOW] + [WON] * 20_000), file=process.stdin, flush=True)
        process.send_signal(signal.SIGINT)
        assert (process.wait(120), process.stderr.read()) == (130, "")
    slow, *others = objects(path.read_text())
    assert (slow["position"], slow["verdict"]) == (str(SLOW), "unknown")
    assert sum(each["moves"] == ["d", "wf"] for each in others) > 5000


def test_the_verdict_precedes_the_shortest_line_and_ctrl_c_keeps_a_line(
    command, capsys, monkeypatch
):
    printed = []

    def interrupted_search(*_, **__):
        printed.append(capsys.readouterr().out)
        press_ctrl_c()

    monkeypatch.setattr(solve_command, "shortest", interrupted_search)
    assert command("solve", "--position", WON, "--shortest") == (130, " in 2 moves: d wf\n", "")
    assert printed == [f"position {ONE}: winnable"]


@needs_signals
def test_ctrl_c_ends_dealing_on_a_whole_line():
    with started("deal", 1, "--count", 2**64 - 1) as process:
        out = process.stdout.readline()
        process.send_signal(signal.SIGINT)
        out += process.stdout.read()
        assert (process.wait(120), process.stderr.read()) == (130, "")
    assert out == lines_of(deals(out.count("\n")))


@pytest.mark.parametrize(
    "words",
    [
        ["deal", 1, "--count", 10**15],
        ["solve"],
        ["solve", "--position", WON, "--shortest"],
        ["survey", "--deals", 1, "--max-states", 9],
        ["--help"],
    ],
)
def test_a_closed_pipe_ends_the_command_quietly(words):
    reader, writer = os.pipe()
    os.close(reader)
    with started(*words, stdout=writer) as process:
        os.close(writer)
        if words == ["solve"]:
            print(lines_of([WON, WON]), file=process.stdin, flush=True)
        assert (process.wait(120), process.stderr.read()) == (0, "")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize(
    ("redirection", "status", "errors"),
    [("<&- >&- 2>&-", 0, ""), (">/dev/full", 2, "klondike: No space left on device\n")],
)
def test_unusable_streams(redirection, status, errors):
    words = ["sh", "-c", f'"$@" {redirection}', "sh", *COMMAND, "solve", "--position", WON]
    done = subprocess.run(words, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (status, errors)


@needs_signals
def test_an_ascii_terminal():
    import pexpect

    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    env.pop("PYTHONIOENCODING", None)
    typed = lines_of([WON.replace("KC", "K♣"), WON.replace("KC", "Kñ")]).encode()
    done = run("solve", stdin=typed, env=env)
    assert (done.returncode, done.stdout) == (
        2,
        f"line 1 {ONE}: winnable in 2 moves: d wf\n".encode(),
    )
    assert b"\\xf1" in done.stderr

    words = [*COMMAND[1:], "survey", "--deals", "1000000000", "--max-states", "9", "--workers", "1"]
    with pexpect.spawn(COMMAND[0], words, env=env, encoding="ascii", timeout=120) as terminal:
        terminal.expect(r"\d+/1000000000 .* deals/s")
        terminal.sendintr()
        terminal.expect("95% interval")
        terminal.expect(pexpect.EOF)
    assert terminal.exitstatus == 130


@pytest.mark.parametrize(
    ("name", "verdicts"),
    [
        ("redeals-column.csv", ["unwinnable"] * 3),
        ("redeals-title.txt", ["unwinnable"]),
        ("draw-as-float.csv", ["winnable"] * 3),
        ("hash-in-cell.csv", ["unwinnable", "winnable", "winnable"]),
        ("saved-game.json", ["winnable"]),
    ],
)
def test_a_file_is_solved_under_its_rules(command, name, verdicts):
    status, out, err = command("solve", INPUTS / name, "--json")
    assert (status, [each["verdict"] for each in objects(out)], err) == (0, verdicts, "")


def test_a_flag_that_contradicts_a_file_is_refused(command):
    status, out, err = command("solve", INPUTS / "pysol-vegas.pso", "--draw", 3)
    assert (status, out, "says draw 1, but you asked for draw 3" in err) == (2, "", True)


def test_a_flood_of_bad_lines_is_counted(command):
    file = lines_of([*[WON[4:], f"# {WON}"] * 500, WON])
    status, out, err = command("solve", "in.txt", file=file)
    assert (status, out) == (2, f"line 1001 {ONE}: winnable in 2 moves: d wf\n")
    assert err.count("\n") == 82
    assert ("500 errors in all" in err, "500 notices in all" in err) == (True, True)


def test_a_source_brings_its_rules(command):
    words = "solve", "--deal", 1212, "--source", "kpat"
    assert command(*words)[1].startswith(f"deal 1212 {ONE}: ")
    rules = "draw 3, no return from the foundations, unlimited redeals"
    assert command(*words, "--draw", 3) == (0, f"deal 1212 ({rules}): unwinnable\n", "")
    assert command(*words, "--draw", 3, "--return")[1].startswith(f"deal 1212 {THREE}: winnable")


def test_a_survey_resumes_under_the_rules_of_its_file(command, tmp_path):
    words = "survey", "--source", "kpat", "--max-states", 9, "--output", "out.csv"
    assert command(*words, "--deals", 2, "--draw", 3, "--return")[0] == 0
    assert command(*words, "--deals", 4)[0] == 0
    rows = file_rows(tmp_path / "out.csv")
    assert [(row["draw"], row["foundation_return"]) for row in rows] == [("3", "yes")] * 4


def test_a_rule_that_a_format_drops_is_pointed_out_once(command):
    err = command("deal", 1, "--count", 2, "--no-return", "--format", "digits")[2]
    assert err.count("cannot hold no-return") == 1


def test_explain(command):
    lost = klondike.deal(110)
    explanation = klondike.explain(lost)
    words = "solve", "in.txt", "--explain"
    out = command(*words, file=lines_of([lost, WON]))[1]
    assert (
        out
        == f"line 1 {THREE}: unwinnable\n  {explanation}\nline 2 {ONE}: winnable in 2 moves: d wf\n"
    )
    first, second = objects(command(*words, "--json")[1])
    assert (first["explanation"], "explanation" in second) == (explanation.to_dict(), False)


def test_most_home(command):
    lost = klondike.deal(110)
    best = klondike.most_home(lost)
    words = "solve", "in.txt", "--most-home"
    out = command(*words, file=lines_of([lost, WON]))[1].splitlines()
    assert out[1] == f"  {best.cards} of 52 cards home (the most): {' '.join(map(str, best.moves))}"
    assert out[2:] == [f"line 2 {ONE}: winnable in 2 moves: d wf"]
    found = [each["most_home"]["cards"] for each in objects(command(*words, "--json")[1])]
    assert found == [best.cards, 52]


def test_advise_for_cards(command):
    words = "advise", VIEW, "--goal", "cartas"
    assert command(*words)[1].startswith("7f (52.0 cards home on average)")
    assert objects(command(*words, "--json")[1]) == [klondike.advise(VIEW, goal="cards").to_dict()]


def test_advise_takes_a_file(command):
    def advice_on(*words):
        return command("advise", *words, "--samples", 4, "--json")

    assert advice_on(INPUTS / "labelled-deal.txt") == advice_on(klondike.deal(7).view)
    stock = "".join(klondike.deal(7).stock)
    line = str(klondike.deal(7, draw=1).view).replace("??" * 24, stock)
    assert advice_on(INPUTS / "unseen-cards.txt", "--draw", 1) == advice_on(line)
    for name in ("saved-game.json", "kpat-draw1.kpat"):
        game = klondike.Game.load(INPUTS / name)
        advice = klondike.advise(game.view, kind=game.kind, samples=4)
        assert json.loads(advice_on(INPUTS / name)[1]) == advice.to_dict()


def test_advice_on_a_piped_save_knows_the_cards_that_were_drawn():
    game = klondike.Game.new(7)
    for _ in range(10):
        game.play("d")
    piped = run("advise", "-", "--samples", 4, "--json", stdin=game.to_json())
    assert json.loads(piped.stdout) == klondike.advise(game.view, kind="house", samples=4).to_dict()


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--help"], "uso: klondike"),
        (["deal", "--help"], "no pueden bajar de las bases"),
        (["advise", "-/-/-/-/-/-/- KC - QCKDKHKS 1"], "r db (100 % de probabilidad de ganar)"),
        (["advise", INPUTS / "unknown-layout.txt"], "línea 1: 'Stock: "),
        (["solve", "--position", WON[4:]], "línea 1: hay 5 columnas"),
        (["solve", "nothing.txt"], "nothing.txt: no existe"),
        (["solve", "--draw", 25], "argumento --draw: necesita un número entero de 1 a 24"),
        (["solve", "--deal"], "argumento --deal: falta o sobra algo"),
        (["solve", "--deal", 1, "in.txt"], "falta o sobra algo"),
        (["deal", 0, "--source", "kpat"], "los números de kpat van de 1"),
        (["deal", "--kind", "mala"], "no 'mala'"),
        (["deal", "--nada"], "argumentos desconocidos: --nada"),
        (["advise"], "falta o sobra algo"),
    ],
)
def test_spanish_by_option_or_by_locale(command, monkeypatch, words, said):
    for placed in ([*words, "--lang", "es"], ["--lang=es", *words]):
        assert said in "".join(command(*placed)[1:])
    monkeypatch.setenv("LANGUAGE", "es_MX")
    assert said in "".join(command(*words)[1:])
    assert said not in "".join(command(*words, "--lang", "en")[1:])


def test_the_locale_alone_leaves_verdicts_in_english(command, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    assert command("solve", "--position", WON)[1] == f"position {ONE}: winnable in 2 moves: d wf\n"
    spoken = command("solve", "--position", WON, "--lang", "es")[1]
    assert spoken == "posición (robar 1, vueltas ilimitadas): se puede ganar en 2 jugadas: r db\n"
    assert command("deal", 5, "--kind", "casa") == command("deal", 5, "--kind", "house")


@pytest.mark.parametrize("count", [1, 3])
def test_certificates_are_written_and_verified(command, tmp_path, count):
    lost = [LOST, str(klondike.deal(110)), str(klondike.deal(2))][:count]
    file = lines_of(lost + [WON] * (count - 1))
    status, out, _ = command("solve", "in.txt", "--certificates", "proofs.txt", file=file)
    assert (status, out.count("unwinnable, certified")) == (0, count)
    assert command("verify", "proofs.txt") == (0, lines_of(lost), "")
    texts = [
        each["certificate"]
        for each in objects(command("solve", "in.txt", "--certify", "--json")[1])
    ]
    assert "".join(texts[:count]) == (tmp_path / "proofs.txt").read_text()
    assert texts[count:] == [None] * (count - 1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_one_bad_certificate_hides_no_other(command, encoding):
    good = klondike.solve(LOST, certify=True).certificate
    text = good + good.replace(LOST, WON) + good
    status, out, err = command("verify", "in.txt", file=text.replace("\n", "\r\n").encode(encoding))
    assert (status, out, err.count("\n")) == (2, lines_of([LOST] * 2), 1)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_certificates_on_a_full_disk(command):
    status, out, err = command("solve", "--position", LOST, "--certificates", "/dev/full")
    assert (status, out, "/dev/full: No space left" in err) == (2, "", True)


def test_a_survey_is_certified(command, tmp_path):
    assert command("survey", "--deals", 1, "--start", 2, "--certify", "--output", "out.csv")[0] == 0
    [row] = file_rows(tmp_path / "out.csv")
    assert (row["verdict"], row["certified"]) == ("unwinnable", "yes")


def test_a_vegas_game_is_advised_for_cards(command):
    words = "advise", INPUTS / "pysol-vegas.pso", "--samples", 2
    assert "cards home" in command(*words)[1]
    assert "cards home" not in command(*words, "--goal", "win")[1]
