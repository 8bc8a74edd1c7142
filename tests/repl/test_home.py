"""The saved games, settings and statistics in the data folder."""

import errno
import json
import os
import shutil
from pathlib import Path

import pytest

import klondike
from klondike import Game, Rules
from klondike.repl.home import Settings
from klondike.repl.results import Ledger

STORED = Path(__file__).parent.parent / "data" / "stored"
LAST_CARD = "-/-/-/-/-/-/- KC - QCKDKHKS 1"


def saved_moves(home):
    return sorted(" ".join(map(str, Game.load(path).moves)) for path in home.glob("games/*"))


def test_every_move_is_on_disk_before_the_next_prompt(converse, home):
    seen = []

    def script():
        for line in ("table", "6f", "27", "undo"):
            yield line
            seen.append(saved_moves(home))

    converse(script(), "--deal", "7")
    assert seen == [[], ["6f"], ["6f 27"], ["6f"]]


def test_an_unfinished_game_is_offered_and_resumed(sit, home):
    sit("6f 27\nundo", Game.new(7))
    game, output = sit("resume\nredo")
    assert '"resume" goes back to your unfinished game (House blend #7, draw 3, 1 move)' in output
    assert (game.number, saved_moves(home)) == (7, ["6f 27"])


def test_starting_another_game_loses_none(sit, home):
    for number, typed in ((1, "d"), (2, "d d"), (3, "d d d")):
        sit(typed, Game.new(number))
    game, output = sit("resume\nresume 4\n")
    assert [f"House blend #{number}," in output for number in (1, 2, 3)] == [True] * 3
    game, _ = sit("d\nresume 2\n", Game.new(4))
    assert game.number in (1, 2, 3)
    assert saved_moves(home) == ["d", "d", "d d", "d d d"]


@pytest.mark.parametrize(("afterwards", "kept"), [("27", "6f 27"), ("table", "6f")])
def test_two_programs_on_one_game_each_keep_theirs(converse, home, afterwards, kept):
    def script():
        yield "6f"
        converse(["resume", "undo", "d"])
        yield afterwards

    converse(script(), "--deal", "7")
    assert saved_moves(home) == [kept, "d"]


def test_damaged_and_newer_files_are_named_and_left_alone(sit, home):
    (home / "games").mkdir()
    contents = {
        home / "games" / "a-b.json": '{"format": "klondike-game", "version": 4}',
        home / "games" / "c-d.json": '{"format": "klon',
        home / "settings.json": '{"format": "klondike-settings", "version": 1, "draw": true}',
    }
    for path, content in contents.items():
        path.write_text(content)
    game, output = sit("resume\nnew 1 triple\nd\nindicator")
    assert (game.kind, game.moves) == ("triple", ("d",))
    assert "a-b.json comes from a newer klondike" in output
    assert "c-d.json is damaged" in output
    assert "settings.json is damaged, and was left as it is: its field 'draw'" in output
    assert {path: path.read_text() for path in contents} == contents


@pytest.mark.parametrize(("code", "cause"), [(errno.EROFS, "read-only"), (errno.ENOSPC, "is full")])
def test_a_home_that_cannot_be_written_warns_once_and_play_goes_on(sit, monkeypatch, code, cause):
    def refuse(path, *args, **options):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(Path, "open", refuse)
    game, output = sit("d\nd\nd\nstats\n", Game.new(7))
    assert game.move_count == 3
    assert (output.count("not being saved"), cause in output) == (1, True)
    assert "game is saved" not in output
    game, output = sit("finish\nindicator\nnew 1\nd", LAST_CARD)
    assert "You won" in output
    assert (game.start.draw, game.move_count) == (1, 1)


def test_save_and_load_by_name(sit, tmp_path):
    path = tmp_path / "my, game.json"
    sit(f"6f\nsave {path}", Game.new(7))
    assert sit(f'cargar "{path}"')[0].moves == ("6f",)
    assert "no existe el archivo" in sit(f"load {tmp_path / 'no.json'}", lang="es")[1]


def test_a_long_piped_game_is_saved_in_linear_total(sit, monkeypatch, home):
    written, write = [], Game.save

    def counted(game, path):
        written.append(game.move_count)
        write(game, path)

    monkeypatch.setattr(Game, "save", counted)
    sit(("d " * 50 + "\n") * 200, Game.new(7))
    assert sum(written) < 13 * 10_000
    assert saved_moves(home) == [" ".join("d" * 10_000)]


def test_statistics_count_each_game_once_by_kind(sit, home):
    def winning(number, kind):
        return (
            f"new {kind} #{number}\n{' '.join(map(str, Game.new(number, kind=kind).solution()))}\n"
        )

    typed = [winning(1, "house"), winning(2, "house"), "undo\nredo\nundo\n", winning(1, "double")]
    typed += ["new house\nnew house\nd\nresign\n", winning(3, "house"), "stats"]
    _, output = sit("".join(typed))
    assert "That is 2 wins in a row" in output
    assert "House blend 4 3 75% 1 2 0 0 0:00 Double shot 1 1 100% 1 1 0" in output
    assert [len(moves.split()) for moves in saved_moves(home)] == [len(Game.new(2).solution()) - 1]


def test_unreadable_results_are_kept_and_spoil_no_others(sit, home):
    content = b'\xff\n{"format": "klondike-result", "version": 4}\n{"format": "klondike-res'
    (home / "results.jsonl").write_bytes(content)
    _, output = sit("finish\nstats", LAST_CARD)
    assert "Own position 1 1 100% 1 1 0" in output
    assert "Left out, as damaged or too new: 3 lines" in output
    assert (home / "results.jsonl").read_bytes().startswith(content)


@pytest.mark.parametrize(("name", "count"), [("kpat-draw1.kpat", 29), ("pysol-vegas.pso", 0)])
def test_another_programs_save_is_loaded_and_never_written_over(sit, home, tmp_path, name, count):
    path = Path(shutil.copy(STORED.parent / "inputs" / name, tmp_path))
    content = path.read_bytes()
    game, output = sit(f"load {path}\nd\nsave {path}")
    assert (game.move_count, "never writes over" in output) == (count + 1, True)
    assert (path.read_bytes(), len(saved_moves(home))) == (content, 1)


def test_save_replaces_only_the_same_game_unless_told_to(sit, tmp_path):
    path = tmp_path / "game.json"
    sit(f"6f\nsave {path}\n27\nsave {path}", Game.new(7))
    assert "holds another game" in sit(f"save {path}", Game.new(7))[1]
    assert Game.load(path).moves == ("6f", "27")
    sit(f"overwrite {path}", Game.new(8))
    assert Game.load(path).number == 8
    path.write_text("my notes")
    sit(f"save {path}\noverwrite {path}")
    assert path.read_text() == "my notes"


def test_a_game_starts_from_any_file_that_solve_reads(sit, command, tmp_path):
    path, start = tmp_path / "deal.txt", klondike.deal(7, source="kpat")
    path.write_text(f"My deal\n{start}\n", "utf-16")
    assert sit(f"load {path}")[0].start == start
    assert str(start) in command("position", "play", str(path))
    assert sit(f"load {start}")[0].start == start
    path.write_text("7\n")
    assert sit(f"load {path} --source kpat")[0].start == start
    assert str(start) in command("position", "play", str(path), "--source", "kpat")
    assert str(start) in command("position", "--deal", "7", "--source", "kpat")
    assert "no redeals" in command("", "--deal", "7", "--source", "kpat", "--scoring", "vegas")
    for options in ("", "--source nobody", "--order sideways"):
        game, output = sit(f"load {path} {options}", LAST_CARD)
        assert (game.start, "Error" in output) == (klondike.Position(LAST_CARD), True)


@pytest.mark.parametrize(
    ("version", "settings"),
    [
        (1, Settings(1, None, True, "double", "vegas", True)),
        (2, Settings(2, 1, False, "double", "vegas", True, True)),
        (3, Settings(2, 1, False, "double", "vegas", True, True, "es")),
    ],
)
def test_each_version_of_the_settings_is_read_and_the_newest_written(home, version, settings):
    shutil.copy(STORED / f"settings-{version}.json", home / "settings.json")
    assert Settings.load() == settings
    Settings.remember(draw=2, redeals=1, foundation_return=False, auto=True, language="es")
    assert (home / "settings.json").read_text() == (STORED / "settings-3.json").read_text()


@pytest.mark.parametrize(
    ("version", "shown"),
    [
        (1, "Time House blend 1 0 0% 0 0 0 0 0:00 Triple shot 1 0 0% 0 0 0 0 0:00 Draw 3,"),
        (1, "Time House blend 3 3 100% 3 3 0 0 0:00 Own position 1 1 100% 1 1 0 0 0:00"),
        (2, "Draw 2, Vegas Played Won Share Streak Best Helped Open Time Random shuffle 0 0 -"),
        (2, "House blend 1 1 100% 1 1 1 0 0:00"),
        (2, "Vegas balance: -$27 over 1 game"),
        (3, "House blend 1 0 0% 0 0 0 0 1:15"),
    ],
)
def test_each_version_of_the_results_is_read(sit, home, version, shown):
    shutil.copy(STORED / f"results-{version}.jsonl", home / "results.jsonl")
    assert shown in sit("stats")[1]


def test_the_newest_version_of_a_result_is_written(sit, home):
    game = Game.new(7, rules=Rules(3, 1, False), scoring="vegas")
    game.id, game.seconds = "a", 75
    sit("resign", game)
    written = (home / "results.jsonl").read_text().splitlines()[-1]
    assert json.loads(written) == json.loads((STORED / "results-3.jsonl").read_text())


@pytest.mark.parametrize(
    ("release", "rules", "helped"), [(1, Rules(1), False), (2, Rules(2, None, False), True)]
)
def test_the_folder_that_a_release_wrote_keeps_its_meaning(sit, home, release, rules, helped):
    shutil.copytree(STORED / f"home-{release}", home, dirs_exist_ok=True)
    (path,) = (each for each in home.glob("games/*") if Game.load(each).moves == ("6f",))
    os.utime(path, (2**31, 2**31))
    game, output = sit("stats")
    assert (game.kind, game.start.rules, "Warning" in output) == ("double", rules, False)
    assert "House blend 1 1 100% 1 1 0 0 0:00 Triple shot 1 0 0% 0 0 0 0 0:00" in output
    sit("resume 1\n" + " ".join(map(str, Game.load(path).solution())))
    result = Ledger.read().games[path.name[:12]]
    assert (result.outcome, result.helped, path.exists()) == ("won", helped, False)


def test_a_vegas_game_of_the_last_release_pays_no_second_stake(sit, home):
    shutil.copytree(STORED / "home-2", home, dirs_exist_ok=True)
    (path,) = (each for each in home.glob("games/*") if Game.load(each).scoring == "vegas")
    os.utime(path, (2**31, 2**31))
    assert sit("stats\nresume 1\nd\nstats")[1].count("balance: -$47 over 1 game") == 2


def test_load_takes_the_options_that_its_refusals_ask_for(sit, command, tmp_path):
    path, start = tmp_path / "deal.txt", klondike.deal(7, rules=Rules(1, 2, False))
    path.write_text(klondike.write(klondike.deal(7), "solvitaire"))
    assert sit(f"load {path} --draw 1 --redeals=2 --no-return")[0].start == start
    assert sit(f"load {path} --draw 1 vegas", LAST_CARD)[0].start == klondike.Position(LAST_CARD)
    assert str(start) in command("position", "play", str(start))
