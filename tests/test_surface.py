"""The public names, arguments and flags. Lines may be added to the record, never changed."""

import argparse
import inspect
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import pytest

import klondike
from klondike import cli
from klondike.env.tables import Tables
from klondike.widget import GameWidget

RECORD = Path(__file__).parent / "data" / "surface.txt"
PUBLIC = {name: getattr(klondike, name) for name in klondike.__all__}
del PUBLIC["__version__"], PUBLIC["MOVES"]


def call(name, function):
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return name + str(signature.replace(parameters=bare, return_annotation=signature.empty))


def members(cls):
    own = [base for base in cls.__mro__ if base.__module__.startswith("klondike")]
    return sorted({name for base in own for name in vars(base) if not name.startswith("_")})


def python_surface():
    for name, value in PUBLIC.items():
        if not inspect.isclass(value):
            yield call(name, value)
            continue
        promised = (klondike.KlondikeError, klondike.Result, ValueError, Exception, Sequence, str)
        bases = [base.__name__ for base in promised if base in value.__mro__[1:]]
        yield f"class {name}({', '.join(bases)})"
        if name in ("Game", "Move", "Position", "Share", "View"):
            yield call(name, value)
        for member in members(value):
            found = getattr(value, member)
            is_method = inspect.isroutine(found)
            yield call(f"{name}.{member}", found) if is_method else f"{name}.{member}"


def extras_surface():
    yield call("Klondike-v0", Tables).replace("count, ", "")
    inherited = dir(GameWidget.__base__)
    yield from (f"GameWidget.{name}" for name in members(GameWidget) if name not in inherited)


def command_surface():
    actions = cli.build_parser(cli.COMMANDS)._actions
    (commands,) = (action for action in actions if isinstance(action, argparse._SubParsersAction))
    for name, parser in commands.choices.items():
        for action in parser._actions:
            yield f"klondike {name} {' '.join(action.option_strings) or action.dest.upper()}"


def test_the_surface_is_the_recorded_one():
    surface = [*python_surface(), *extras_surface(), *command_surface()]
    assert surface == RECORD.read_text("utf-8").splitlines()


@pytest.mark.parametrize("name", PUBLIC)
def test_everything_public_has_a_docstring_with_an_example(name):
    value = PUBLIC[name]
    assert ">>>" in value.__doc__
    if inspect.isclass(value) and name not in ("Verdict", "Pile"):
        fields = getattr(value, "__dataclass_fields__", {})
        assert all(getattr(value, each).__doc__ for each in members(value) if each not in fields)


def test_the_api_page_names_everything_public():
    page = (Path(__file__).parent.parent / "docs" / "api.md").read_text("utf-8")
    assert [name for name in PUBLIC if f"`{name}" not in page] == []


def test_importing_loads_no_dependency_and_no_extra():
    script = "import sys, klondike; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    heavy = {"distributed", "json", "pandas", "platformdirs", "tqdm", "klondike.game"}
    assert "klondike._native" in loaded.split()
    assert not heavy & set(loaded.split())
