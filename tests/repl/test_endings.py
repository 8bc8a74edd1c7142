"""Leaving a game loses nothing, and the statistics count it honestly."""

import re
import shutil
from pathlib import Path

import pytest

from klondike import Game, Position, Rules, most_home
from klondike.messages import keys
from klondike.repl.results import Ledger
from known import rows

DATA = Path(__file__).parent.parent / "data"
LAST_CARDS = "-/-/-/-/-/-/- KCKD - QCQDKHKS 1"
DEAD = rows("reports")[-1]["position"]
LAST_PASS = "KHQCJDTC9D8S7H/KD/KC:JCTH9C8D7S/KSQDJSTD9S8H/TS9H/-/- - 5H6H8CJHQSQH 7C7D4H6S 1 0"


def endings():
    return [(result.outcome, result.helped) for result in Ledger.read().games.values()]


def test_n_and_enter_keeps_the_game_and_ends_nothing(sit):
    game, output = sit("6f\nn\n\nresume\n", Game.new(7))
    assert '"resume" returns to it' in output
    assert (game.number, game.moves, endings()) == (7, ("6f",), [("open", False)])


@pytest.mark.parametrize("typed", ["resign", "give up", "rendirse", "me rindo"])
def test_resigning_is_a_loss(sit, home, typed):
    game, _ = sit(f"d\n{typed}\n", LAST_CARDS)
    assert (game.moves, endings(), list(home.glob("games/*"))) == (("d",), [("lost", False)], [])


@pytest.mark.parametrize(
    ("typed", "helped"),
    [("undo\nredo\nauto", False), ("hint", True), ("fair", True), ("indicator\nindicator", True)],
)
def test_wins_with_help_are_shown_apart_even_after_a_restart(sit, typed, helped):
    sit(f"6f\n{typed}", Game.new(7))
    game = Game.new(7)
    game.play("6f")
    _, output = sit(f"resume\n{keys(game.solution(), 'en')}\nstats")
    assert f"Time House blend 1 1 100% 1 1 {int(helped)}" in output


def test_the_indicator_goes_once_the_game_is_won(sit):
    before, after = sit("indicator\nfinish", LAST_CARDS)[1].split("> finish")
    assert ("Can be won" in before, "Can be won" in after) == (True, False)


@pytest.mark.parametrize("typed", ["finish", "go\n" * 40, "fair\n" + "go\n" * 40])
def test_vegas_plays_on_for_cards(sit, typed):
    game, output = sit(f"3f 3f\n{typed}\nreview", Game(LAST_PASS, scoring="vegas"))
    before, after = output.split(f"> {typed.split()[0]}", 1)
    assert ("No move helps" in output, "as many cards as it can" in before) == (False, True)
    best = most_home(Position(LAST_PASS).play("3f").play("3f"))
    assert (best.moves != (), game.score) == (True, 5 * best.cards - 52)
    assert "No more cards can go home" in after


def test_with_no_more_cards_to_send_home_finish_does_not_blame_those_face_down(sit):
    game, output = sit("3f 3f\nfinish\nfinish", Game(LAST_PASS, scoring="vegas"))
    assert any(game.position.face_down)
    assert ("No way was found" in output, "face down" in output) == (True, False)


def test_the_vegas_balance_runs_on_and_counts_each_game_once(sit):
    last_cards = Game(LAST_CARDS + " 0", scoring="vegas")
    assert "Balance: $208" in sit("finish", last_cards)[1]
    _, output = sit("d\nnew 8\nresume\nresign\nstats", Game.new(7, scoring="vegas"))
    assert re.findall(r"Balance: (\S+)", output) == ["$208", "$156", "$171", "$156"]
    assert "Vegas balance: $156 over 2 games" in output
    assert "Saldo: 119 $" in sit("r", Game.new(7, scoring="vegas"), lang="es")[1]


def test_remembered_choices_that_clash_still_deal_a_game(sit):
    sit("new redeals=1")
    sit("new\n\n", Game.new(7, draw=5))
    game, output = sit("")
    assert (game.kind, game.start.rules) == ("random", Rules(5, 1))
    assert "may have no solution" in output


@pytest.mark.parametrize("leaving", ["new\n\n", "quit"])
@pytest.mark.parametrize(
    ("start", "draws", "outcome"), [(LAST_CARDS, 1, "won"), (DEAD, 23, "open"), (DEAD, 24, "lost")]
)
def test_leaving_counts_only_what_finish_or_the_player_can_tell(
    sit, leaving, start, draws, outcome
):
    game = Game(start)
    sit(f"{'d ' * draws}\n{leaving}", game)
    assert endings() == [(outcome, False)]
    assert sit("resume")[0].position == game.position
    assert endings() == [(outcome, False)]


def test_a_win_that_is_reloaded_pays_once(command, monkeypatch, tmp_path, home):
    monkeypatch.chdir(tmp_path)
    output = command((DATA / "reload.txt").read_text())
    assert output.count("You won") == 2
    for stats in (
        output,
        command("load near.json\n5f\nstats"),
        command("stats", "play", "near.json"),
    ):
        assert "Time Random shuffle 1 1 100% 1 1 0 0" in stats
        assert "Vegas balance: $208 over 1 game." in stats
    assert list(home.glob("games/*")) == []


@pytest.mark.parametrize("name", ["stored/game-1.json", "inputs/kpat-draw1.kpat"])
def test_a_file_without_an_id_is_one_game_too(sit, tmp_path, name):
    path = shutil.copy(DATA / name, tmp_path)
    sit(f"load {path}\nresign\n" * 3)
    assert endings() == [("lost", False)]


def test_loading_a_game_does_not_list_it_twice(sit, tmp_path, home):
    path = tmp_path / "game.json"
    sit(f"6f\nsave {path}\nload {path}\nload {path}\n27", Game.new(7))
    assert (len(list(home.glob("games/*"))), endings()) == (1, [("open", False)])


@pytest.mark.parametrize("earlier", ["solution", "position", "6f\nhint\nresign", "{win}"])
def test_a_deal_that_was_helped_or_won_gives_no_unhelped_win(sit, earlier):
    win = keys(Game.new(7).solution(), "en")
    sit(earlier.format(win=win), Game.new(7))
    sit(win, Game.new(7))
    assert endings()[-1] == ("won", True)


def test_help_is_not_forgotten_by_loading_an_earlier_save(sit, tmp_path):
    path = tmp_path / "game.json"
    sit(f"save {path}\nhint\nload {path}\nfinish", LAST_CARDS)
    assert endings() == [("won", True)]


def test_the_stake_is_on_disk_and_in_the_statistics_from_the_first_move(converse, capsys):
    def script():
        yield "d"
        assert [result.dollars for result in Ledger.read().games.values()] == [-52]
        yield "stats"

    converse(script(), "--deal", "7", "--scoring", "vegas")
    assert "Vegas balance: -$52 over 1 game" in capsys.readouterr().out


def test_leaving_vegas_pays_for_the_cards_in_sight_and_no_others(sit):
    start = "2C:AC/AH/2H/3H:KS/-/-/- - - KD 1 0"
    rest = [rank + suit for suit in "CHS" for rank in "A23456789TJQK" if rank + suit not in start]
    start = f"2C:AC/AH/2H/3H:KS/{''.join(rest[:3])}:{rest[3]}/{''.join(rest[4:8])}:{rest[8]}/-"
    game = Game(f"{start} {''.join(rest[9:])} - KD 1 0", scoring="vegas")
    assert f"Vegas score is {game.score + 15}." in sit("d", game)[1]
    assert f"balance: ${game.score + 15} over" in sit("stats")[1]


@pytest.mark.parametrize("typed", ["3f 3f", "3f 3f\nfinish"])
def test_a_vegas_game_that_is_played_out_is_paid_in_full_and_not_kept(sit, home, typed):
    sit(typed, Game(LAST_PASS, scoring="vegas"))
    (result,) = Ledger.read().games.values()
    assert (result.outcome, result.dollars) == ("lost", 5 * most_home(LAST_PASS).cards - 52)
    assert list(home.glob("games/*")) == []


def test_a_dead_vegas_game_of_an_earlier_release_is_not_offered(sit, home):
    game = Game(LAST_PASS, scoring="vegas")
    game.play("3f 3f")
    game.finish()
    (home / "games").mkdir()
    game.save(home / "games" / "dead.json")
    assert "no other unfinished game" in sit("resume")[1]


def test_statistics_are_kept_apart_by_draw_scoring_and_kind(sit):
    orders = ["3 house standard", "1 house", "1 double", "1 double vegas", "1 house standard"]
    output = sit("".join(f"new {order}\nresign\n" for order in orders) + "stats")[1]
    assert re.findall(r"Draw \d, \w+|(?:blend|shot) \d", output.split("> stats")[1]) == [
        *("Draw 1, standard", "blend 2", "shot 1"),
        *("Draw 1, Vegas", "shot 1"),
        *("Draw 3, standard", "blend 1"),
    ]


def test_the_clock_runs_only_while_the_game_is_on_the_table(converse, monkeypatch, capsys):
    now = [0]

    def script(*steps):
        for seconds, line in steps:
            now[0] += seconds
            yield line

    monkeypatch.setattr("klondike.repl.kept_game.monotonic", lambda: now[0])
    converse(script((20, "6f"), (10, "quit")), "--deal", "7")
    game = Game.new(7)
    game.play("6f")
    converse(script((9000, "resume"), (35, keys(game.solution(), "en")), (500, "stats")))
    output = " ".join(capsys.readouterr().out.split())
    assert "Time played: 1:05." in output
    assert "House blend 1 1 100% 1 1 0 0 1:05" in output


def test_a_review_after_the_win_is_no_help(sit):
    sit("finish\nreview\nposition", LAST_CARDS)
    assert endings() == [("won", False)]


@pytest.mark.parametrize("way", ["load", "option", "python"])
def test_a_game_has_one_file_however_it_comes_back(sit, command, tmp_path, home, way):
    path = tmp_path / "game.json"
    game, _ = sit(f"6f\nsave {path}", Game.new(7))
    if way == "python":
        sit("27", game)
    else:
        command(*{"load": [f"load {path}\n27"], "option": ["27", "play", str(path)]}[way])
    assert [Game.load(each).moves for each in home.glob("games/*")] == [("6f", "27")]
    assert endings() == [("open", False)]


def test_an_earlier_save_erases_no_later_moves_until_the_game_is_won(sit, tmp_path, home):
    path = tmp_path / "game.json"
    sit(f"6f\nsave {path}\n27\nload {path}\nd", Game.new(7))
    kept = {Game.load(each).moves for each in home.glob("games/*")}
    assert kept == {("6f", "27"), ("6f", "d")}
    sit(f"load {path}\n{keys(Game.load(path).solution(), 'en')}")
    assert (list(home.glob("games/*")), endings()) == ([], [("won", False)])


def test_resigning_a_game_that_has_counted_as_won_does_not_call_it_lost(sit, home):
    sit("d", LAST_CARDS)
    output = sit("resume\nresign")[1]
    assert ("already counted as won" in output, "lost" in output) == (True, False)
    assert (endings(), list(home.glob("games/*"))) == ([("won", False)], [])
