"""Where a line ends and what stands round it change no deal."""

import json
import textwrap
import warnings

import pytest

import klondike
from format_samples import DIGITS, FRESH, PLAYED, outcomes
from klondike import Rules
from klondike.cli import main

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize("rules", [Rules(1, None, False), Rules(3, 2, False)], ids=str)
def test_a_line_wrapped_at_any_width_keeps_its_rules(rules):
    deal = klondike.deal(7, rules=rules)
    line = str(deal)
    for width in range(40, len(line)):
        cut = "\n".join(line[at : at + width] for at in range(0, len(line), width))
        for text in (textwrap.fill(line, width), cut):
            assert outcomes(f"{text}\n{text}") == [deal, deal], text


def test_a_break_between_two_digits_is_refused():
    line = str(klondike.deal(7, draw=1))
    with pytest.raises(klondike.InvalidPosition, match="may or may not belong"):
        klondike.read(f"{line[:60]}\n{line[60:]}\n2")


@pytest.mark.parametrize(
    "line", [str(FRESH), f"Deal 2: {FRESH}", f"{FRESH} 1", str(FRESH).replace(" ", "\n", 1)]
)
def test_a_line_with_a_number_alone_below_it_gives_no_position(line):
    error, following = outcomes(f"{line}\n2\n{PLAYED}")
    assert "'2' may or may not belong" in str(error)
    assert following == PLAYED


@pytest.mark.parametrize(
    "rules", [Rules(1, 0), Rules(3, 12), Rules(12), Rules(12, 2), Rules(12, 2, False)], ids=str
)
def test_no_width_gives_a_position_under_other_rules(rules):
    deal = klondike.deal(7, rules=rules)
    line = str(deal)
    for width in range(40, len(line)):
        cut = "\n".join(line[at : at + width] for at in range(0, len(line), width))
        for text in (textwrap.fill(line, width), cut):
            (found,) = outcomes(text)
            assert found == deal or isinstance(found, klondike.InvalidPosition), text


@pytest.mark.parametrize("words", ["Note: game: 5 was hard", "Title: Talon: none"])
def test_words_that_start_like_a_deal_are_a_title_or_a_cell(words):
    for text in (f"{words}\n{DIGITS}", f"{words},{DIGITS}", f"{FRESH};{words}"):
        with warnings.catch_warnings(action="ignore"):
            assert outcomes(text) == [FRESH]


def test_a_seed_beside_the_cards_is_their_label():
    assert outcomes(f"Game: 2,{DIGITS}") == [FRESH]


@pytest.mark.parametrize("label", ["#1: ", "my #hard deal: "])
@pytest.mark.parametrize("deal", [FRESH, DIGITS], ids=["line", "digits"])
def test_a_hash_in_a_label_loses_no_deal(label, deal):
    assert outcomes(f"{label}{deal}") == [FRESH]


@pytest.mark.parametrize("note", ['"a,\n#b"', '"a\nb # c"', '"a\n# b\n// c"', '"a\n""b"""'])
def test_a_hash_in_a_note_of_several_lines_loses_no_row_or_cell(note):
    rows = "".join(f"{number},winnable,{note},1,unlimited\n" for number in (1, 2, 3))
    found = outcomes(f"deal,verdict,note,draw,redeals\n{rows}")
    assert found == [klondike.deal(number, draw=1) for number in (1, 2, 3)]


def test_a_numbered_comment_after_moves_is_a_comment():
    assert klondike.read_moves(FRESH, "5f d wf #1\n63 #2", "plain") == klondike.read_moves(
        FRESH, "5f d wf 63", "plain"
    )


def test_results_with_explanations_read_back_without_a_notice(capsys):
    flags = ["--json", "--explain", "--most-home", "--max-states", "1000"]
    assert main(["solve", "--deal", "2", *flags]) == 0
    text = capsys.readouterr().out
    assert {"explanation", "most_home"} <= set(json.loads(text))
    assert outcomes(text + json.dumps(json.loads(text), indent=2)) == [klondike.deal(2)] * 2


def test_a_quote_left_open_swallows_no_row_in_silence():
    rows = '1,3,0,winnable,"a\n2,3,0,winnable,b\n3,3,0,winnable,6" c'
    (error,) = outcomes(f"deal,draw,redeals,verdict,note\n{rows}")
    assert "runs to line 4" in str(error)


def test_no_return_between_a_line_and_a_bare_deal_may_belong_to_either():
    error, below = outcomes(f"{FRESH}\nno-return\n{DIGITS}")
    assert "'no-return' may or may not belong" in str(error)
    assert below.rules == Rules(foundation_return=False)
