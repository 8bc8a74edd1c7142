"""The messages name only commands that exist."""

import re

import pytest

from klondike.messages import LANGUAGES, catalogue, fold, word
from klondike.repl.companion import Companion
from klondike.repl.sitting import Sitting
from klondike.shorthand import parse_steps, spellings, vocabulary

TOPICS = [key.removeprefix("spellings_") for key in catalogue("en") if key.startswith("spellings_")]


def test_plurals_and_articles():
    counts = [word("saved_game", "es", title="", count=count) for count in range(3)]
    assert counts == [", 0 jugadas", ", 1 jugada", ", 2 jugadas"]
    cards = [word("move_home", "es", card=card) for card in ("TH", "QS")]
    assert cards == ["el 10♥ a su base", "la Q♠ a su base"]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(("kind", "key"), [(Sitting, "help"), (Companion, "companion_help")])
def test_the_help_lists_every_command(lang, kind, key):
    names = [name.removeprefix("do_") for name in dir(kind) if name.startswith("do_")]
    known, text = spellings("commands", lang), word(key, lang)
    assert {name for name in names if f"`{known[name][0]}" not in text} <= {"help", "overwrite"}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_whatever_a_message_says_to_type_can_be_typed(lang):
    messages = [text for key, text in catalogue(lang).items() if key != "lesson_glossary"]
    known = vocabulary("commands", lang) | vocabulary("menu", lang)
    for message in messages:
        for text, first in re.findall(r"`(([^` =,]+)[^`]*)`", message):
            is_moves = parse_steps(text, lang)[1] in ("", "...")
            is_other = re.match(r"[#{]|Enter|Intro|1 |2\+|--", text)
            assert fold(first) in known or is_moves or is_other, text


@pytest.mark.parametrize("topic", TOPICS)
def test_both_languages_have_words_for_every_meaning(topic):
    assert list(spellings(topic, "en")) == list(spellings(topic, "es"))


def test_no_command_can_be_taken_for_a_move_or_another_command():
    english, spanish = (vocabulary("commands", lang) for lang in LANGUAGES)
    assert [text for text in english if english[text] != spanish[text]] == ["r"]
    assert (english["r"], spanish["r"]) == ("redo", "draw")
    for lang in LANGUAGES:
        for text, meaning in vocabulary("commands", lang).items():
            assert bool(parse_steps(text, lang)[0]) == (meaning == "draw"), text
