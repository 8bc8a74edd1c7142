import errno
import json
import os
import pickle
import subprocess
import sys
import time
from pathlib import Path

import pytest

from klondike import Game, Rules, SaveError, deal, read, storage
from known import RULES

SAMPLE = Path(__file__).parent.parent / "data" / "stored" / "game-3.json"


def altered(**fields):
    return json.dumps(json.loads(SAMPLE.read_text()) | fields).encode()


@pytest.mark.parametrize(("draw", "redeals"), RULES)
def test_a_game_comes_back_with_its_redo_list(wander, tmp_path, draw, redeals):
    game = wander(6, 60, draw, redeals)
    undone = [game.undo() for _ in range(5)]
    game.save(str(tmp_path / "game.json"))
    loaded = Game.load(tmp_path / "game.json")
    for name in ("start", "moves", "view", "score", "scoring", "kind", "number"):
        assert getattr(loaded, name) == getattr(game, name)
    assert list(iter(loaded.redo, None)) == undone[::-1]


def test_version_1_is_pinned():
    game = Game.load(SAMPLE.with_name("game-1.json"))
    assert (game.kind, game.number, game.scoring, game.score) == ("house", 7, "standard", 25)
    assert (game.moves, game.redo()) == (("6f", "27", "53"), "d")
    assert (game.id, game.seconds, game.helped) == ("6471147a268ec827", 0, False)


def test_version_2_is_pinned():
    game = Game.load(SAMPLE.with_name("game-2.json"))
    assert game.start == deal(7, kind="house", rules=Rules(2, 1, False))
    assert (game.scoring, game.moves, game.redo()) == ("vegas", ("d", "d"), "d")


def test_version_3_is_pinned():
    game = Game.load(SAMPLE)
    assert (game.id, game.seconds, game.helped) == ("5f0c9a17d2b3e864", 61.5, True)
    assert (game.moves, game.to_json()) == (("6f", "27", "53"), SAMPLE.read_text().strip())


def test_a_game_keeps_its_identity_and_a_new_one_has_its_own():
    game = Game.new(7)
    game.seconds, game.helped = 12.5, True
    for twin in (Game.from_json(game.to_json()), pickle.loads(pickle.dumps(game)), game.copy()):
        assert (twin.id, twin.seconds, twin.helped) == (game.id, 12.5, True)
    assert Game.new(7).id != game.id


def test_old_saves_of_one_game_have_one_identity():
    early, late = (Game.from_json(altered(version=1, moves=m, redo=[])) for m in ([], ["d"]))
    assert early.id == late.id == Game.from_json(late.to_json()).id
    assert early.id != Game.load(SAMPLE.with_name("game-2.json")).id


@pytest.mark.parametrize(("name", "value"), [("id", "../x"), ("seconds", -1), ("helped", "yes")])
def test_what_could_not_be_loaded_is_not_saved(tmp_path, name, value):
    game = Game.new(7)
    setattr(game, name, value)
    with pytest.raises(ValueError, match=name):
        game.save(tmp_path / "game.json")
    assert os.listdir(tmp_path) == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SAMPLE.read_bytes()[:100], "not complete JSON"),
        (b"\xff\xfe\x00\xd8", "not complete JSON"),
        (b"[" * 100_000, "not complete JSON"),
        (b"my shopping list", "not complete JSON"),
        (b"[1]", "not a klondike-game file"),
        (altered(format="klondike-settings"), "not a klondike-game file"),
        (altered(version=4), "newer klondike"),
        (altered(version=True), "'version'"),
        (altered(start=7), "'start'"),
        (altered(start="-/- - - - 3"), "2 columns, 7 needed"),
        (altered(moves="6f"), "'moves'"),
        (altered(moves=[35]), "'moves'"),
        (altered(moves=["6f", "12"]), "move 2 is illegal .a red 2 needs a black 3"),
        (altered(redo=None), "'redo'"),
        (altered(redo=["\x1b[2J"]), r"move 4 is illegal .'\\x1b"),
        (altered(scoring="vegas"), "'scoring'"),
        (altered(scoring=[]), "'scoring'"),
        (altered(kind=["house"]), "'kind'"),
        (altered(number=-1), "'number'"),
        (altered(id="../../x"), "'id'"),
        (altered(seconds=float("nan")), "'seconds'"),
        (altered(seconds=10**400), "'seconds'"),
        (altered(helped=1), "'helped'"),
        (altered(stock_seen=None), "'stock_seen'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_or_newer_file_is_explained_and_never_overwritten(tmp_path, content, cause):
    path = tmp_path / "game.json"
    path.write_bytes(content)
    unwritable = cause if b"klondike-game" in content else "cannot write .* other than a saved game"
    for action, words in ((Game.load, cause), (Game.new(1).save, unwritable)):
        with pytest.raises(SaveError, match=words) as caught:
            action(path)
        assert path.read_bytes() == content
        assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
        assert "se deja como está" in caught.value.describe("es")


def test_an_empty_file_or_an_earlier_save_is_replaced(tmp_path):
    path = tmp_path / "game.json"
    path.touch()
    for number in (1, 2):
        Game.new(number).save(path)
        assert Game.load(path).number == number
    assert os.listdir(tmp_path) == ["game.json"]


def test_places_that_cannot_hold_a_game(tmp_path):
    for action, verb in ((Game.load, "read"), (Game.new(1).save, "write")):
        with pytest.raises(SaveError, match=f"cannot {verb} .*not a regular file"):
            action(tmp_path)
        with pytest.raises(SaveError, match="no such file or folder"):
            action(tmp_path / "missing" / "game.json")


@pytest.mark.skipif(os.name == "nt", reason="links and modes differ on Windows")
def test_a_link_and_the_permissions_survive(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    Game.new(1).save(real)
    real.chmod(0o600)
    link.symlink_to(real)
    Game.new(2).save(link)
    assert (link.is_symlink(), Game.load(real).number) == (True, 2)
    assert real.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(OSError(errno.ENOSPC, "full"), SaveError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failed_write_keeps_the_earlier_save(tmp_path, monkeypatch, failure, raised):
    def fail(descriptor):
        raise failure

    path = tmp_path / "game.json"
    Game.new(1).save(path)
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(raised):
        Game.new(2).save(path)
    assert (Game.load(path).number, os.listdir(tmp_path)) == (1, ["game.json"])


def test_the_file_is_whole_while_it_is_written_and_after_a_kill(tmp_path):
    path = tmp_path / "game.json"
    Game.new(1).save(path)
    script = (
        "import klondike, sys\n"
        "game = klondike.Game.load(sys.argv[1])\n"
        "while True: game.play('d'); game.save(sys.argv[1])"
    )
    with subprocess.Popen([sys.executable, "-c", script, path]) as writer:
        try:
            while Game.load(path).move_count < 30 and writer.poll() is None:
                time.sleep(0.001)
        finally:
            writer.kill()
    assert Game.load(path).move_count >= 30


def test_a_game_of_100_000_moves_is_saved_loaded_and_rewound(wander, searches, tmp_path):
    games = (wander(seed, 150, kind="triple") for seed in range(20))
    short = next(game for game in games if game.verdict() == "unwinnable")
    number = short.review().number
    # Nine draws go once round the stock of a fresh deal.
    rounds = 9 * 5000
    game = Game(short.start)
    for move in ("d",) * rounds + short.moves:
        game.play(move)
    while game.move_count < 100_000:
        game.play("d")
    game.save(tmp_path / "game.json")
    loaded = Game.load(tmp_path / "game.json")
    assert loaded.moves == game.moves
    searches.clear()
    assert loaded.rewind().certain
    assert loaded.move_count == rounds + number - 1
    assert len(searches) <= 18


@pytest.mark.parametrize("rules", [Rules(), Rules(1, 0), Rules(2), Rules(foundation_return=False)])
def test_the_newest_version_is_always_written(tmp_path, rules):
    game = Game.new(3, kind="random", rules=rules)
    game.play("d")
    game.save(tmp_path / "game.json")
    text = (tmp_path / "game.json").read_text()
    assert (json.loads(text)["version"], text) == (3, game.to_json() + "\n")
    assert Game.from_json(text).position == game.position


def test_a_huge_file_is_refused_unread(tmp_path):
    path = tmp_path / "film.json"
    with path.open("wb") as file:
        file.truncate(storage.MAX_BYTES + 1)
    for action in (Game.load, Game.new(1).save):
        with pytest.raises(SaveError, match="larger than 16 MiB"):
            action(path)
    assert path.stat().st_size == storage.MAX_BYTES + 1


def test_a_game_too_long_to_load_is_not_written(tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "MAX_BYTES", 100)
    with pytest.raises(SaveError, match=r"cannot write .* larger than"):
        Game.new(1).save(tmp_path / "game.json")
    assert os.listdir(tmp_path) == []


def test_a_read_only_save_is_not_replaced(tmp_path):
    path = tmp_path / "game.json"
    Game.new(1).save(path)
    path.chmod(0o444)
    with pytest.raises(SaveError, match="it is read-only"):
        Game.new(2).save(path)
    assert Game.load(path).number == 1


def test_a_replacement_that_the_system_refuses_keeps_the_earlier_save(tmp_path, monkeypatch):
    def refuse(draft, target):
        raise PermissionError(errno.EACCES, "in use")

    path = tmp_path / "game.json"
    Game.new(1).save(path)
    monkeypatch.setattr(os, "replace", refuse)
    with pytest.raises(SaveError, match="permission denied"):
        Game.new(2).save(path)
    assert (Game.load(path).number, os.listdir(tmp_path)) == (1, ["game.json"])


@pytest.mark.parametrize(
    ("name", "program", "moves"),
    [
        ("kpat-fresh.kpat", "KPat", ()),
        ("kpat-draw1.kpat", "KPat", ("1f", "fh3", *"d" * 27)),
        ("pysol-draw3.pso", "PySolFC", ()),
        ("pysol-vegas.pso", "PySolFC", ()),
    ],
)
def test_another_programs_save_is_loaded_and_never_written_over(tmp_path, name, program, moves):
    content, path = (SAMPLE.parent.parent / "inputs" / name).read_bytes(), tmp_path / "game"
    path.write_bytes(content)
    game = Game.load(path)
    assert (game.position, game.moves) == (read(content), moves)
    with pytest.raises(SaveError, match=f"a save of {program}"):
        game.save(path)
    assert path.read_bytes() == content
    path.write_bytes(content[: min(len(content) // 2, 300)])
    with pytest.raises(SaveError, match=f"cannot read .*{program}"):
        Game.load(path)
