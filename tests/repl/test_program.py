"""The real program, through pipes and a pseudo-terminal."""

import contextlib
import io
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from klondike import Game, play
from klondike.cli import main
from klondike.repl.results import Ledger

PROGRAM = [sys.executable, "-m", "klondike"]
LAST_CARD = "-/-/-/-/-/-/- KC - QCKDKHKS 1"
# Stands in for a deal that the solver cannot decide.
ENDLESS_SEARCH = """
import sys, time, klondike.cli, klondike.game.solving as solving
solving.solve = lambda *arguments: time.sleep(600)
sys.exit(klondike.cli.main())
"""

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs POSIX terminals and signals")


@pytest.fixture
def terminal():
    """Starts the program in an 80 by 24 terminal."""
    pexpect = pytest.importorskip("pexpect")
    children = []

    def start(*arguments, program=PROGRAM, **variables):
        env = {**os.environ, "TERM": "xterm-256color", **variables}
        options = {"env": env, "encoding": "utf-8", "dimensions": (24, 80), "timeout": 20}
        child = pexpect.spawn(program[0], [*program[1:], *arguments], **options)
        child.delaybeforesend = None
        children.append(child)
        return child

    yield start
    for child in children:
        child.close(force=True)


def prompt(child):
    """What is printed up to the next prompt, without styles or line breaks."""
    child.expect(r"\n(\x1b\[\?\d+h)*(new|nueva)?> ")
    return " ".join(re.sub(r"\x1b\[[\d;?]*\w", "", child.before).split())


def answer(child, line):
    child.sendline(line)
    return prompt(child)


def exit_status(child):
    child.read()
    return child.wait()


@pytest.mark.parametrize(
    ("lang", "typed", "said"),
    [
        (
            "en",
            ("hint", "review", "rewind", "go", "finish", "stats", "quit"),
            (
                "No move helps",
                "is lost",
                "Move 3 lost",
                "Took back 6",
                "You won",
                "House blend 1 1",
            ),
        ),
        (
            "es",
            ("pista", "repaso", "rebobinar", "vale", "terminar", "estadisticas", "salir"),
            ("Ninguna jugada", "perdida", "en la jugada 3", "6 jugadas", "Has ganado", "casa 1 1"),
        ),
    ],
)
def test_a_game_lost_rewound_and_won(terminal, lang, typed, said):
    hint, review, rewind, go, finish, stats, leave = typed
    stuck, lost, reviewed, rewound, won, tally = said
    child = terminal("--deal", "9", "--redeals", "0", LANG="C.UTF-8", LANGUAGE=lang)
    prompt(child)
    for _ in range(8):
        assert stuck not in answer(child, "")
    assert lost in answer(child, hint)
    assert reviewed in answer(child, review)
    assert rewound in answer(child, rewind)
    assert any(f"{finish} " in answer(child, go) for _ in range(150))
    assert won in answer(child, finish)
    assert tally in answer(child, stats)
    child.sendline(leave)
    assert exit_status(child) == 0


def test_completion_and_history(terminal):
    pytest.importorskip("readline")
    child = terminal("--deal", "7", "--lang", "es")
    prompt(child)
    assert "Jugadas: 1" in answer(child, "rob\t")
    assert "Jugadas: 2" in answer(child, "\x1b[A")
    assert str(Game.new(7).start).split()[0] in answer(child, "posi\t")
    child.sendeof()
    assert exit_status(child) == 0


@pytest.mark.parametrize(("reply", "shown"), [("", "Moves: 2"), ("n", "resume goes back")])
def test_a_killed_game_is_offered_again(terminal, reply, shown):
    child = terminal("--deal", "7")
    prompt(child)
    answer(child, "6f 27")
    child.kill(signal.SIGKILL)
    child = terminal()
    child.expect_exact("(House blend #7, draw 3, 2 moves)? [Y/n]")
    assert shown in answer(child, reply)


def test_a_long_wait_shows_progress_and_ctrl_c_returns_to_the_prompt(terminal, home):
    child = terminal("--deal", "7", program=[sys.executable, "-c", ENDLESS_SEARCH])
    prompt(child)
    answer(child, "6f")
    for typed in ("hint", "rewind"):
        child.sendline(typed)
        child.expect_exact("Thinking...")
        child.sendintr()
        assert "Stopped" in prompt(child)
    assert [Game.load(path).moves for path in home.glob("games/*")] == [("6f",)]


def test_ctrl_c_twice_at_the_prompt_leaves(terminal):
    child = terminal()
    prompt(child)
    # Readline misses a signal that comes before it has started to wait.
    child.delaybeforesend = 0.2
    child.send("\x03")
    assert "Ctrl-C again" in prompt(child)
    child.send("\x03")
    assert exit_status(child) == 130


@pytest.mark.parametrize(
    ("variables", "colour", "symbols"),
    [
        ({}, True, True),
        ({"NO_COLOR": "1"}, False, True),
        ({"TERM": "dumb", "LC_ALL": "C"}, False, False),
        ({"PYTHONIOENCODING": "ascii"}, True, False),
    ],
)
def test_colours_and_symbols_suit_the_terminal(terminal, variables, colour, symbols):
    child = terminal("--deal", "7", "--lang", "es", **variables)
    child.sendline("pista\nayuda\nreglas\nsalir")
    output = child.read()
    assert "Hasta pronto" in output
    assert bool(re.search(r"\x1b\[[\d;]*[mJ]", output)) == colour
    assert output.isascii() != symbols
    assert "\\" not in output


def test_bytes_that_are_not_text_cost_only_their_own_line():
    done = subprocess.run(
        [*PROGRAM, "--position", LAST_CARD], input=b"d\n\xff\xfe\nwf\n", capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"You won" in done.stdout


@pytest.mark.parametrize(("ending", "status"), [("closed output", 0), ("ctrl-c", 130)])
def test_a_piped_game_ends_quietly_and_saved(home, ending, status):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*PROGRAM, "--deal", "7"], **pipes, bufsize=0) as child:
        child.stdin.write(b"6f\n")
        assert any(b"Moves: 1" in line for line in child.stdout)
        if ending == "ctrl-c":
            child.send_signal(signal.SIGINT)
        else:
            child.stdout.close()
            with contextlib.suppress(BrokenPipeError):
                child.stdin.write(b"help\n")
        assert (child.wait(60), child.stderr.read()) == (status, b"")
    assert [Game.load(path).moves for path in home.glob("games/*")] == [("6f",)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--position", "-/- - - - 3"], "2 columns, 7 needed"),
        (["--position", "KC/- - - - 3", "--lang", "es"], "2 columnas y hacen falta 7"),
        (["--position", LAST_CARD, "--draw", "3"], "--draw cannot go with it"),
        (["--position", LAST_CARD, "--scoring", "vegas"], "allows 0 redeals in draw 1"),
        (["--scoring", "vegas", "--redeals", "3", "--lang", "es"], "permite 2 vueltas"),
        (["game.json", "--deal", "7"], "--deal cannot go with it"),
        (["--source", "kpat"], "needs --deal or a file"),
        (["--deal", "seven"], "seven"),
        (["--deal", str(2**64)], "number must be from 0"),
    ],
)
def test_bad_options(capsys, arguments, cause):
    assert main(["play", *arguments]) == 2
    output = capsys.readouterr()
    assert (output.out, cause in output.err) == ("", True)


def test_a_redeal_limit_cannot_be_negative(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["play", "--redeals", "-1"])
    assert "'unlimited' or a number from 0" in capsys.readouterr().err


def test_options_beat_the_remembered_choices_and_a_number_ignores_them(sit, monkeypatch, capsys):
    sit("new 1 triple")
    for arguments, title in (
        (["--kind", "double"], r"Double shot #\d+, draw 1"),
        (["--deal", "7"], "House blend #7, draw 3"),
    ):
        monkeypatch.setattr("sys.stdin", io.StringIO())
        assert main(arguments) == 0
        assert re.search(title, capsys.readouterr().out)


def test_commands_in_utf_16_are_understood():
    typed = (Path(__file__).parent.parent / "data" / "commands-utf16.txt").read_bytes()
    done = subprocess.run([*PROGRAM, "--deal", "7"], input=typed, capture_output=True)
    assert (b"> 6f\n" in done.stdout, b"Moves: 1" in done.stdout) == (True, True)
    assert b"Hint (peeks" in done.stdout


def test_a_review_shows_its_progress_and_heeds_ctrl_c(terminal):
    slow_review = ENDLESS_SEARCH.replace(
        "solving.solve = lambda *arguments:",
        "klondike.Game.analyze = lambda game, timeout, progress: progress(1, 2) or",
    )
    child = terminal("--deal", "7", program=[sys.executable, "-c", slow_review])
    prompt(child)
    answer(child, "6f 27")
    child.sendline("review")
    child.expect_exact("Move 1 of 2...")
    child.sendintr()
    assert "Stopped" in prompt(child)


@pytest.mark.parametrize(
    ("written", "assumed"), [("utf-8", "ascii"), ("utf-8-sig", "cp1252"), ("cp1252", "cp1252")]
)
def test_piped_accents_are_understood(monkeypatch, written, assumed):
    typed = io.BufferedReader(io.BytesIO("6b 27\r\natrás\r\n".encode(written)))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(typed, assumed))
    assert play(Game.new(7), lang="es").moves == ("6f",)


@pytest.mark.parametrize(("ending", "dollars"), [("close", -37), ("term", -37), ("kill", -52)])
def test_a_vegas_game_is_counted_however_the_program_ends(terminal, ending, dollars):
    child = terminal("--deal", "7", "--scoring", "vegas")
    prompt(child)
    answer(child, "d")
    if ending == "close":
        child.ptyproc.fileobj.close()
    else:
        child.kill(signal.SIGTERM if ending == "term" else signal.SIGKILL)
    child.wait()
    assert [result.dollars for result in Ledger.read().games.values()] == [dollars]


def test_a_pipe_gets_the_same_plain_text_whatever_the_environment(monkeypatch, capsys):
    def transcript():
        monkeypatch.setattr("sys.stdin", io.StringIO("61 d\nhint\nrewind\nhelp\nrestart\nresign"))
        assert main(["--kind", "triple", "--deal", "8"]) == 0
        return capsys.readouterr().out

    plain = transcript()
    for name, value in {"COLUMNS": "50", "FORCE_COLOR": "1", "TERM": "xterm-256color"}.items():
        monkeypatch.setenv(name, value)
    assert (transcript(), "\x1b" in plain) == (plain, False)


@pytest.mark.parametrize("typed", ["? 35 ?\n\n", "new q♦\n\n"])
def test_a_short_pipe_is_not_taken_for_another_encoding(monkeypatch, capsys, typed):
    piped = io.BufferedReader(io.BytesIO(typed.encode()))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(piped, "utf-8"))
    play(Game.new(7))
    assert f"> {typed.strip()}\n" in capsys.readouterr().out
