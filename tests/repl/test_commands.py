"""What typed lines do."""

import random

import pytest

from klondike import Game, explain, solve
from klondike.shorthand import spellings
from known import rows

LAST_CARD = "-/-/-/-/-/-/- KC - QCKDKHKS 1"
# The queen of clubs is in play, and kings show in columns 1 and 2.
QUEENS = "KH/KSQDJC/-/-/-/-/- KCKD QC TCJDQHQS 1"
DEAD = rows("reports")[-1]["position"]


@pytest.mark.parametrize(
    ("typed", "moves"),
    [
        ("", "d"),
        ("d m robar DRAW", "d d d d"),
        ("w1", "w1"),
        ("D1", "w1"),
        ("w 1", "w1"),
        ("2f wf", "2f wf"),
        ("2b, db", "2f wf"),
        ("2 f", "2f"),
        ("jt qt", "2f wf"),
        ("JT", "2f"),
        ("j♣\ufe0f", "2f"),
        ("q♣", "w1"),
        ("w", "w1"),
        ("2", "2f"),
        ("ks", "23"),
        ("ks5", "25"),
        ("ks 5", "25"),
        ("qs1", "fs1"),
        ("fs1", "fs1"),
        ("f s 1", "fs1"),
        ("bp1", "fs1"),
        ("23 32\nu\n34", "23 34"),
        ("23 32 24\nundo 2", "23"),
        ("23 32\nreiniciar\nrehacer", "23"),
        ("23\nu\n2 4", "24"),
        ("d 2", "d 2f"),
    ],
)
@pytest.mark.parametrize("lang", ["en", "es"])
def test_ways_to_type_a_move(sit, typed, moves, lang):
    game, _ = sit(typed + "\n", QUEENS, lang=lang)
    assert game.moves == tuple(moves.split())


def test_every_legal_move_can_be_typed_in_the_notation_in_both_languages(sit):
    game, chance = Game.new(3), random.Random(3)
    for move in game.solution()[:-10]:
        game.play(move)
    for _ in range(150):
        game.play(chance.choice(game.position.legal_moves))
    for lang in ("en", "es"):
        assert sit(" ".join(map(str, game.moves)), game.start, lang=lang)[0].moves == game.moves


@pytest.mark.parametrize(
    ("typed", "english", "spanish"),
    [
        ("wf", "Q♣ cannot go to its foundation before J♣", "Q♣ no puede subir a su base"),
        ("w3", "only a king enters an empty column", "solo un Rey entra"),
        ("3", "column 3 is empty", "la columna 3 está vacía"),
        ("kd", "the K♦ is not showing", "el K♦ no está a la vista"),
        ("qd", "the Q♦ has nowhere to go", "la Q♦ no tiene adónde ir"),
        ("qd3", "only a king enters an empty column", "solo un Rey entra"),
        ("rewnid", 'Did you mean "rewind"?', 'Escribe "ayuda"'),
        ("estadistcas", '"help" lists them', '¿Querías decir "estadísticas"?'),
        ("move 9 to 3", '"7h to 3"', '"7p a 3"'),
        ("99", '"help" lists them', 'Escribe "ayuda"'),
    ],
)
def test_a_refusal_says_why_and_plays_none_of_the_line(sit, typed, english, spanish):
    for lang, cause in (("en", english), ("es", spanish)):
        game, output = sit(f"25 52, {typed}, w1", QUEENS, lang=lang)
        assert game.moves == ()
        assert cause in output


def test_a_covered_waste_card_is_explained(sit):
    assert "the Q♣ is covered" in sit("d\nqc", QUEENS)[1]


@pytest.mark.parametrize("draw", [1, 3])
def test_with_no_redeals_left_the_stock_says_so(sit, draw):
    _, output = sit("d\n\n", f"-/-/-/-/-/-/- - KC QCKDKHKS {draw} 0")
    assert output.count("no redeals left") == 2
    assert "Redeals left: 0" in output


def test_the_score_is_shown_explained_and_restored(sit):
    _, output = sit("w1\n1f\nundo\nscore\n", "-/-/-/-/-/-/- - KC QCKDKHKS 1")
    assert [part.split()[0] for part in output.split("Score:")[1:]] == ["0", "5", "15", "5"]
    assert '"wf" earns 10, and the same card by way of a column earns 15' in output


def test_a_lost_game_is_told_only_when_asked_or_plain_to_see(sit):
    _, output = sit("d\n" * 23, DEAD)
    assert "No move helps" not in output
    assert "no longer" not in output
    assert "No move helps" in sit("d\n" * 24, DEAD)[1]
    for asked in ("hint", "check", "solution", "go"):
        assert "is lost: it can no longer be won. (Rules: draw 1.)" in sit(asked, DEAD)[1]


def test_the_indicator_follows_the_game_and_is_remembered(sit):
    sit("indicator", LAST_CARD)
    _, output = sit("d\nd\nd\nrewind\nindicator\n", Game.new(9, redeals=0))
    lights = [light[:3] for light in output.split("Can ")[1:]]
    assert lights == ["be ", "be ", "be ", "no ", "be "]


def test_an_undecided_game_is_never_called_lost(sit, monkeypatch):
    monkeypatch.setattr(
        "klondike.game.solving.solve", lambda position, *budget: solve(position, None, 0)
    )
    _, output = sit("indicator\nd\ncheck\nhint\nsolution\nrewind\nreview\nnew 3", Game.new(7))
    assert output.count("may or may not be winnable") == 4
    assert "Not decided yet" in output
    assert "lost" not in output


def test_hints_say_which_kind_they_are(sit):
    for typed, kind in (("hint", "peeks at"), ("fair", "no peeking"), ("hint fair", "no peeking")):
        assert sit(typed, LAST_CARD)[1].count(kind) == 1
    game, output = sit("consejo\nvale\nvale", LAST_CARD, lang="es")
    assert game.position.is_won
    assert "Consejo (" in output
    assert "conociendo" not in output


def test_the_solution_and_the_position_can_be_typed_back(sit):
    game, output = sit("d\nposición\nsolucion\n", Game.new(7))
    assert f"> posición {game.position} >" in output
    line = output.split("hidden cards):")[1].split(">")[0]
    assert sit(line, game.position)[0].position.is_won


def test_finishing_is_offered_and_refused(sit):
    game, output = sit("finish\nd\nhint", LAST_CARD)
    assert game.position.is_won
    assert (output.count('"finish" plays the rest'), output.count("This game is won")) == (1, 2)
    assert "while cards lie face down" in sit("finish", Game.new(7))[1]


def test_the_menu_deals_and_remembers(sit):
    game, output = sit("nueva partida\nlatte\nrobar 1 doble carga #42\n", lang="es")
    assert game.start == Game.new(42, 1, kind="double").start
    assert '"latte" no es una de las opciones' in output
    assert "Doble carga #42, robar 1" in output
    game, _ = sit("new\n\n")
    assert (game.kind, game.start.draw) == ("double", 1)
    game, output = sit("new random vegas 3\n")
    assert (game.kind, game.score, game.start.redeals) == ("random", -52, 2)
    assert "may have no solution" in output


@pytest.mark.parametrize(
    "typed", ["new\ncancel", "new\nquit\nd", "new", "new decaf", f"new {2**64}"]
)
def test_a_menu_that_is_left_keeps_the_game(sit, home, typed):
    game, _ = sit(f"d\n{typed}\n", Game.new(7))
    assert (game.number, game.moves) == (7, ("d",))
    assert len(list(home.glob("games/*"))) == 1


def test_a_new_game_keeps_the_redeal_limit(sit):
    game, _ = sit("d d d d\nnew triple\n", Game.new(9, redeals=0))
    assert (game.kind, game.start.redeals) == ("triple", 0)


def test_typed_text_stays_text(sit):
    _, output = sit(
        "\x1b[2J\n{0}`x\nnew \x1b[31m\nload \x1b]0;\nload a\0b\n[red]x[/]\n" + "9" * 5000, LAST_CARD
    )
    assert output.isprintable()
    assert r'"\x1b[2j" is not a move' in output


@pytest.mark.parametrize("lang", ["en", "es"])
def test_any_words_in_any_order_leave_a_legal_game(sit, tmp_path, monkeypatch, lang):
    monkeypatch.chdir(tmp_path)
    chance = random.Random(lang)
    known = spellings("commands", lang)
    commands = [known[name][0] for name in known if name not in ("quit", "fair", "review")]
    scraps = "1 2 7 w f b d 35 w3 7h 10c bc fh5 #5 ñ ♥"
    words = [*commands, *spellings("menu", lang), *scraps.split()]
    lines = [" ".join(chance.choices(words, k=chance.randrange(4))) for _ in range(250)]
    game, output = sit("\n".join(lines), Game.new(1), lang=lang, ascii_only=True)
    assert output.isascii()
    assert output.count(">") >= len(lines)
    assert sit(" ".join(map(str, game.moves)) + "\nq", game.start)[0].position == game.position


@pytest.mark.parametrize(
    ("typed", "lang", "warning"),
    [("why", "en", "shows hidden cards"), ("¿por qué?", "es", "revela cartas ocultas")],
)
def test_why_gives_the_reason_and_shows_the_cards_that_it_names(sit, typed, lang, warning):
    game = Game.new(110, kind="random")
    asked, moved = sit(f"{typed}\nd", game, lang=lang)[1].split("> d")
    assert warning in asked
    assert explain(game.start).describe(lang) in asked
    assert ("{10♦}<" in asked, "{" in moved) == (True, False)
    assert "can still be won" in sit("why", Game.new(7))[1]


def test_review_prints_the_moments_that_mattered(sit):
    game, output = sit("d d d d\nreview", Game.new(9, redeals=0))
    assert " ".join(game.analyze().describe("en").split()) in output
    assert " ".join(game.review().describe("en").split()) in output


def test_review_says_once_that_a_deal_could_never_be_won(sit):
    assert sit("d\nreview", Game.new(110, kind="random"))[1].count("could never be won") == 1


def test_a_hint_dictates_only_the_play_that_it_describes(sit):
    game, output = sit("fair\ngo", "KC/KD/KH/KS/-/-/- - - QCQDQHQS 1")
    assert (game.move_count, f'Type "{game.moves[0]}", or' in output) == (1, True)


def test_vegas_deals_random_shuffles_from_the_menu_unless_a_kind_is_named(sit, command):
    assert sit("new vegas #7")[0].start == Game.new(7, kind="random", scoring="vegas").start
    assert sit("")[0].kind == "random"
    assert sit("new standard")[0].kind == "house"
    assert sit("new\n\n", Game.new(7, scoring="vegas"))[0].kind == "random"
    assert sit("new vegas double\nnew\n\n")[0].kind == "double"
    assert "House blend #7" in command("", "--deal", "7", "--scoring", "vegas")
    assert "Random shuffle" in command("", "--scoring", "vegas")


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        ("en", "Waste: 3 cards. From the top: jack of clubs, jack of spades, 6 of clubs."),
        ("en", "Foundation of clubs: ace of clubs. Foundation of diamonds: empty."),
        ("en", "Column 1: 2 of hearts. Column 2: 3 of diamonds. Column 3: 2 face down, then 7"),
        ("es", "Base de tréboles: as de tréboles. Base de diamantes: vacía."),
        ("es", "Columna 7: 6 boca abajo y, encima, jota de corazones, 10 de picas."),
    ],
)
def test_describe_says_the_table_in_words(sit, lang, said):
    game, output = sit("6f 27 d\ndescribir", Game.new(7), lang=lang)
    words = output.split("> describir")[1]
    assert said in words
    assert (set(words) & set("♣♦♥♠×|"), game.helped) == (set(), False)


def test_the_chosen_language_is_remembered_and_an_option_beats_it(sit, command):
    sit("language", LAST_CARD)
    assert "Hasta pronto" in command("")
    assert "Hasta pronto" in command("", "companion")
    assert "See you soon" in command("", "--lang", "en")
    assert "Hasta pronto" in sit("")[1]
    sit("idioma inglés")
    assert "See you soon" in command("")
