"""The messages name only commands that exist."""

import re

import pytest

from klondike.messages import LANGUAGES, catalogue, fold, locale_lang, word
from klondike.repl.commands import ACTIONS
from klondike.repl.line import Line
from klondike.repl.vocabulary import COMMANDS, COMPANION, MENU


def test_plurals_and_articles():
    counts = [word("saved_game", "es", title="", count=count) for count in range(3)]
    assert counts == [", 0 jugadas", ", 1 jugada", ", 2 jugadas"]
    cards = [word("move_home", "es", card=card) for card in ("TH", "QS")]
    assert cards == ["el 10♥ a su base", "la Q♠ a su base"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_help_lists_every_command(lang):
    text = word("help", lang)
    assert set(COMMANDS.words) == set(ACTIONS)
    unlisted = {name for name in ACTIONS if f"`{COMMANDS.name(name, lang)}`" not in text}
    assert unlisted == {"draw", "help"}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_whatever_a_message_says_to_type_can_be_typed(lang):
    messages = [text for key, text in catalogue(lang).items() if key != "lesson_glossary"]
    for message in messages:
        for text, first in re.findall(r"`(([^` =,]+)[^`]*)`", message):
            known = any(each.meaning(first, lang) for each in (COMMANDS, COMPANION, MENU))
            assert known or Line(text).take_move() or re.match(r"[#{]|Enter|Intro|1 ", text), text


def test_no_command_can_be_taken_for_a_move_or_another_command():
    meanings = {}
    for meaning, spellings in COMMANDS.words.items():
        for text in " ".join(spellings).split():
            assert not Line(text).take_move(), text
            meanings.setdefault(fold(text), set()).add(meaning)
    assert [text for text in meanings if len(meanings[text]) > 1] == ["r"]
    assert (COMMANDS.meaning("r", "en"), COMMANDS.meaning("r", "es")) == ("redo", "draw")


@pytest.mark.parametrize(
    ("variables", "lang"),
    [
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "es_ES", "LC_ALL": "en_GB"}, "en"),
        ({"LC_MESSAGES": "es"}, "es"),
        ({"LANGUAGE": "es:en"}, "es"),
        ({"LANG": "Spanish_Spain"}, "es"),
        ({"LANG": "estonian"}, "en"),
        ({"LANG": "fr_FR"}, "en"),
    ],
)
def test_the_language_comes_from_the_locale(monkeypatch, variables, lang):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert locale_lang() == lang
