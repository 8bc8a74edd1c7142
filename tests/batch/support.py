"""What the tests of batches and of the command line share."""

import csv
import gc
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import pytest

import klondike
from known import ENDLESS_NUMBER, ENDLESS_RULES

WON = "-/-/-/-/-/-/- KC - QCKDKHKS 1"
LOST = (
    "2C/AC:2S/ADAH:2D/AS3C3D:2H/3H3S4C4D:4H/4S5C5D5H5S:6C/6D6H6S7C7D7H:7S "
    "8C8D8H8S9C9D9H9STCTDTHTSJCJDJHJSQCQDQHQSKCKDKHKS - - 1"
)
SLOW_NUMBER, SLOW_RULES = ENDLESS_NUMBER, ENDLESS_RULES
SLOW = klondike.deal(SLOW_NUMBER, *SLOW_RULES)
LITTLE_MEMORY = 1 << 20
COMMAND = [sys.executable, "-m", "klondike"]

needs_signals = pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")


def deals(count, draw=3, redeals=None):
    return [klondike.deal(number, draw, redeals) for number in range(1, count + 1)]


def timeless(results):
    return [(each.position, each.verdict, each.moves, each.states) for each in results]


def file_rows(path):
    """A survey file's rows, by deal number, read without the package's help."""
    with path.open(newline="", encoding="utf-8-sig") as file:
        return sorted(csv.DictReader(file), key=lambda row: int(row["deal"]))


def line_count(path):
    return path.read_bytes().count(b"\n") if path.exists() else 0


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "the awaited state never came"
        time.sleep(0.005)


@contextmanager
def once(condition, action):
    """Do `action` on another thread, as soon as `condition()` holds."""
    gc.collect()  # Finalizers of earlier tests' garbage would swallow a Ctrl-C that landed in them.
    has_left = threading.Event()

    def watch():
        wait_until(lambda: has_left.is_set() or condition())
        if not has_left.is_set():
            action()

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield
    finally:
        has_left.set()
        watcher.join()


def press_ctrl_c():
    signal.raise_signal(signal.SIGINT)


def ctrl_c_soon():
    """A block in which Ctrl-C is pressed after a tenth of a second."""

    def has_waited():
        time.sleep(0.1)
        return True

    return once(has_waited, press_ctrl_c)


def run(*words, stdin="", **options):
    return subprocess.run(
        [*COMMAND, *map(str, words)],
        input=stdin,
        capture_output=True,
        text=isinstance(stdin, str),
        timeout=120,
        **options,
    )


@contextmanager
def started(*words, **options):
    """A running command, which is killed if the block ends first."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | options
    with subprocess.Popen([*COMMAND, *map(str, words)], text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()
