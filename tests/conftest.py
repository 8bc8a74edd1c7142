import gc
import signal

import pytest


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """Keep every test, and what it starts, away from the user's saves and language."""
    monkeypatch.setenv("KLONDIKE_HOME", str(tmp_path_factory.mktemp("home")))
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")


@pytest.fixture(autouse=True)
def _no_gc_callbacks():
    """Hypothesis leaves one behind, and it swallows any Ctrl-C that arrives during a collection."""
    callbacks, gc.callbacks[:] = gc.callbacks[:], []
    yield
    gc.callbacks[:0] = callbacks


@pytest.fixture(autouse=True)
def _hears_ctrl_c():
    """A test run that was started in the background ignores Ctrl-C, as would what it starts."""
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, previous)
