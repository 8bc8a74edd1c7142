"""What each release pickled or printed as JSON keeps its meaning.

A release writes its record with `python tests/test_released.py NUMBER`. None is ever rewritten.
"""

import base64
import contextlib
import io
import json
import pickle
import sys
from pathlib import Path

import pytest

import klondike
from klondike import cli

STORED = Path(__file__).parent / "data" / "stored"
each_record = pytest.mark.parametrize(
    "record", sorted(path.name for path in STORED.glob("released-*"))
)
ENDING = "-/-/-/-/KH/QS/KS:QC KC - JCKDQHJS 1"
COMMANDS = [
    ["solve", "--deal", "7", "--json"],
    ["solve", "--deal", "7", "--json", "--shortest", "--timeout", "0.1"],
    ["solve", "--deal", "7", "--json", "--max-states", "1"],
    ["advise", "-/-/-/-/KH/QS/??:QC ?? - JCKDQHJS 1", "--json"],
    ["advise", "-/-/-/-/-/-/- - - KCKDKHKS 1", "--json"],
    # Added with the second record.
    ["solve", "--deal", "110", "--json", "--explain"],
    ["solve", "--deal", "110", "--json", "--most-home"],
    ["advise", "-/-/-/-/KH/QS/??:QC ?? - JCKDQHJS 1", "--json", "--goal", "cards"],
    ["survey", "--deals", "3", "--json", "--no-return"],
    ["analyze", str(STORED / "game-2.json"), "--json"],
]


def raised(call, *arguments):
    try:
        call(*arguments)
    except klondike.KlondikeError as error:
        return error
    raise AssertionError


def public_values():
    lost = klondike.Game.new(8, kind="triple")
    for move in ["61", "d", "d"]:
        lost.play(move)
    vegas = klondike.Game.new(7, scoring="vegas")
    for move in ["d", "d"]:
        vegas.play(move)
    vegas.undo()
    position, results = klondike.Position(ENDING), klondike.solve_many([ENDING, lost.position])
    yield from (position, vegas.view, klondike.Move("fh5"), klondike.Verdict.UNKNOWN, vegas)
    yield from (results, results[0], results[1], results.share, klondike.shortest(ENDING))
    yield from (klondike.advise(vegas.view), vegas.hint(), vegas.hint(fair=True), vegas.review())
    yield from (lost.review(), lost.rewind(), lost.rewind(), klondike.survey(3))
    yield from (klondike.svg(position), klondike.KlondikeError("mine"))
    yield raised(klondike.Position, "-/-/-/-/-/-/- KD - QCKDKHKS 1")
    yield raised(klondike.read, "AS 2S")
    yield from (raised(position.play, move) for move in ("67", "77", "x"))
    yield raised(klondike.deal(1).play, "1f")
    yield raised(vegas.finish)
    yield raised(klondike.Game.load, "nowhere.json")
    yield klondike.SurveyError("deals.csv is being written by another survey")


def values_added_later():
    rules = klondike.Rules(2, 1, foundation_return=False)
    game = klondike.Game.new(7, rules=rules, scoring="vegas")
    game.play("d")
    analysis, deals = game.analyze(progress=False), range(3)
    game.undo()
    yield from (rules, game, game.position, game.position.effect("d"), klondike.Pile.WASTE)
    yield from (klondike.Card("TD"), analysis, analysis[0], game.hint(goal="cards"))
    yield from (klondike.explain(klondike.deal(110)), klondike.most_home(klondike.deal(110)))
    yield from (klondike.advise(game.view, goal="cards"), klondike.solve_deals(deals))
    reports = [klondike.evaluate(player, deals, max_moves=9) for player in ("simple", "random")]
    yield from (reports[0], reports[0].games[0], reports[0] - reports[1])
    yield klondike.survey(3, rules=rules, source="kpat")


def values_added_last():
    lost = klondike.solve(klondike.deal(110), certify=True)
    yield from (lost, klondike.deal(7).plays()[0], klondike.evaluate("simple", [ENDING]))
    yield from (klondike.survey(3, certify=True), raised(klondike.verify, "no certificate"))
    yield raised(lambda: klondike.deal(0, source="kpat"))


def todays_values():
    return [*public_values(), *values_added_later(), *values_added_last()]


def look_at(value, names):
    """The type, the text, and each of these attributes."""
    seen = {"type": type(value).__name__, "str": str(value)}
    # The repr of an error held its inner workings, and now holds its message.
    if not isinstance(value, Exception):
        seen["repr"] = repr(value)
    return seen | {name: repr(getattr(value, name)) for name in names}


def attributes(value):
    names = [
        name for name in dir(value) if not name.startswith("_") and name not in ("args", "lock")
    ]
    return [name for name in names if not callable(getattr(value, name))]


def shape(data):
    """The keys and the types of some JSON."""
    if isinstance(data, dict):
        return {key: shape(value) for key, value in data.items()}
    return [shape(item) for item in data[:1]] if isinstance(data, list) else type(data).__name__


def printed(command):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        cli.main(command)
    return json.loads(output.getvalue())


def released_part(now, then):
    if isinstance(then, dict):
        return {key: released_part(now[key], then[key]) for key in then}
    return list(map(released_part, now, then)) if isinstance(then, list) else now


def stored_values(record):
    for entry in json.loads((STORED / record).read_text("utf-8"))["pickles"]:
        yield pickle.loads(base64.b64decode(entry["pickle"])), entry


def without_additions(now, then):
    """A text may have gained a field or a clause at its end, and nothing else."""
    start = then[:-1] if then.endswith((")", ">")) else then
    return then if now.startswith((f"{start}, ", f"{start}; ")) else now


@each_record
def test_released_pickles_open_whole_and_can_be_pickled_again(record):
    for value, entry in stored_values(record):
        for each in (value, pickle.loads(pickle.dumps(value))):
            now, then = look_at(each, entry["attributes"]), entry["looks"]
            assert {key: without_additions(now[key], then[key]) for key in now} == then


class WithoutSubmodules(pickle.Unpickler):
    def find_class(self, module, name):
        assert not module.startswith("klondike.")
        return super().find_class(module, name)


def test_a_new_pickle_opens_whole_and_names_no_submodule():
    for value in todays_values():
        opened, names = WithoutSubmodules(io.BytesIO(pickle.dumps(value))).load(), attributes(value)
        assert look_at(opened, names) == look_at(value, names)


def test_an_error_of_the_first_release_opens_even_if_its_message_is_gone():
    error = klondike.InvalidPosition(("a_former_key", {"count": 3}))
    assert "a_former_key" in str(error)
    assert "3" in error.describe("es")


@each_record
def test_released_pickles_have_what_was_added_since(record):
    for value, _ in stored_values(record):
        assert look_at(value, attributes(value))
        if isinstance(value, Exception):
            assert value.args == (str(value),)
        if hasattr(value, "to_dict"):
            assert json.dumps(value.to_dict())
        if hasattr(value, "describe"):
            assert value.describe("es")
        if isinstance(value, klondike.Game):
            assert (value.redo(), value.redo()) == ("d", None)
        for method in ("_repr_html_", "_repr_svg_"):
            getattr(value, method, str)()


@each_record
def test_json_output_keeps_the_released_keys_and_types(record):
    shapes = json.loads((STORED / record).read_text("utf-8"))["json"]
    for command, then in zip(COMMANDS[: len(shapes)], shapes, strict=True):
        assert released_part(shape(printed(command)), then) == then


if __name__ == "__main__":
    pickles = [
        {
            "pickle": base64.b64encode(pickle.dumps(value)).decode(),
            "attributes": attributes(value),
            "looks": look_at(value, attributes(value)),
        }
        for value in todays_values()
    ]
    record = {"pickles": pickles, "json": [shape(printed(command)) for command in COMMANDS]}
    with (STORED / f"released-{sys.argv[1]}.json").open("x", encoding="utf-8") as file:
        print(json.dumps(record, indent=1), file=file)
