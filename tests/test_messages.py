"""The two languages say the same things, and each writes moves that can be typed back."""

import random
from string import Formatter

import pytest

import klondike
from klondike import MOVES, Rules
from klondike.messages import LANGUAGES, Phrase, catalogue, keys, locale_lang, word
from klondike.shorthand import parse_steps, step_move


def fields(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name}


def test_the_catalogues_have_the_same_keys_and_fields():
    english, spanish = catalogue("en"), catalogue("es")
    assert set(english) == set(spanish)
    assert [key for key in english if fields(english[key]) != fields(spanish[key])] == []


def test_the_spanish_notation():
    line = ["d", "wf", "w3", "3f", "35", "fc5", "fd5", "fh5", "fs5"]
    assert keys(line, "es") == "r db d3 3b 35 bt5 bd5 bc5 bp5"
    assert keys(MOVES, "en").split() == list(MOVES)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_legal_move_is_read_back_from_its_keys(lang):
    chance, met = random.Random(1), set()
    for number in range(20):
        game = klondike.Game.new(number)
        position = game.position
        for move in klondike.solve(position).moves:
            for legal in position.legal_moves:
                if legal in met and not legal.source.is_foundation:
                    continue
                table = chance.choice([position, position.view])
                (step,), rest = parse_steps(keys(legal, lang), lang)
                assert (step_move(step, table), rest) == (legal, "")
                met.add(legal)
            position = position.play(move)
    assert met == set(MOVES)


def test_values_in_words():
    refusal = Phrase("kind_not_dealt", {"rules": Rules(4, 1, False)})
    assert "draw 4, 1 redeal, no return from the foundations" in refusal.describe()
    assert "robar 4, 1 vuelta al mazo, sin retorno de las bases" in refusal.describe("es")
    chances = [word("hint_fair", "es", plan="", chance=chance) for chance in (0.004, 0.4, 1)]
    for text, share in zip(
        chances, ["menos del 1 %", "cerca del 40 %", "más del 99 %"], strict=True
    ):
        assert share in text


@pytest.mark.parametrize(
    ("variables", "lang"),
    [
        ({"LANGUAGE": "fr:es:en"}, "es"),
        ({"LANGUAGE": "ca_ES:en:es", "LANG": "es_ES"}, "en"),
        ({"LANGUAGE": "es", "LC_ALL": "C"}, "en"),
        ({"LANGUAGE": "", "LC_ALL": "", "LANG": "es_AR.UTF-8@x"}, "es"),
        ({"LC_MESSAGES": "en_US", "LANG": "es_ES"}, "en"),
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "es_ES", "LC_ALL": "en_GB"}, "en"),
        ({"LC_MESSAGES": "es"}, "es"),
        ({"LANGUAGE": "es:en"}, "es"),
        ({"LANG": "Spanish_Spain"}, "es"),
        ({"LANG": "estonian"}, "en"),
        ({"LANG": "fr_FR"}, "en"),
    ],
)
def test_the_locale_is_read_as_gettext_reads_it(monkeypatch, variables, lang):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert locale_lang() == lang
