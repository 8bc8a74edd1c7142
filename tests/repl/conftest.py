import contextlib
import io
import os
from pathlib import Path

import pytest

import klondike
from klondike.cli import main
from klondike.repl.screen import Screen


@pytest.fixture
def home(_own_home):
    return Path(os.environ["KLONDIKE_HOME"])


@pytest.fixture
def sit(monkeypatch, capsys):
    """Pipes lines to `klondike.play`. Gives the game, and the output with its blanks evened out."""

    def played(lines, game=None, **options):
        monkeypatch.setattr("sys.stdin", io.StringIO(lines))
        game = klondike.play(game, **options)
        return game, " ".join(capsys.readouterr().out.split())

    return played


@pytest.fixture
def command(monkeypatch, capsys):
    """Pipes lines to the command line, and gives the output with its blanks evened out."""

    def run(lines, *arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO(lines))
        assert main(arguments) == 0
        return " ".join(capsys.readouterr().out.split())

    return run


@pytest.fixture
def screens(monkeypatch, capsys):
    """Types lines in a terminal without colour. Gives the rows on the screen before each."""

    def run(lines, *arguments, size=(80, 24)):
        shown, lines = [], iter(lines)

        def read(screen, prompt):
            shown.append([*capsys.readouterr().out.splitlines(), prompt])
            return next(lines, "quit")

        monkeypatch.setenv("NO_COLOR", "1")
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setenv("COLUMNS", str(size[0]))
        monkeypatch.setenv("LINES", str(size[1]))
        monkeypatch.setattr("sys.stdin.isatty", lambda: True)
        monkeypatch.setattr("sys.stdout.isatty", lambda: True)
        monkeypatch.setattr(Screen, "clear", lambda screen: None)
        monkeypatch.setattr(Screen, "waiting", lambda *_: contextlib.nullcontext(str))
        monkeypatch.setattr(Screen, "read", read)
        assert main(arguments) == 0
        capsys.readouterr()
        return shown

    return run


@pytest.fixture
def converse(monkeypatch):
    """Runs `klondike` on the lines of a generator, which runs while the prompt waits."""

    def run(script, *arguments):
        script = iter(script)
        with monkeypatch.context() as patch:
            patch.setattr(Screen, "read", lambda screen, prompt: next(script, "quit"))
            assert main(arguments) == 0

    return run
