"""Rules that a text states are used, and none is passed over in silence."""

import json

import pytest

import klondike
from format_samples import DIGITS, FRESH, FRESH_BOARD, SPELLINGS
from klondike import Rules

pytestmark = pytest.mark.filterwarnings("error")

NO_RETURN = Rules(foundation_return=False)


def rules_of(text, **given):
    return [position.rules for _, position in klondike.read_each(text, **given)]


@pytest.mark.parametrize(
    ("words", "rules"),
    [
        *((words, Rules(1)) for words in ["Draw 1", "draw=1.0", "DrawCount: 1", "draw-one"]),
        *((words, Rules(1)) for words in ["Robo: 1", "robar de 1", "1-card draw", "Turn 1"]),
        ("My hard deals (draw 5)", Rules(5)),
        *((words, Rules(2)) for words in ["Hard deals in draw 2", "Hard draw 2 deals"]),
        *((words, Rules(1)) for words in ["Hard draw 1 puzzles", "Cards drawn per turn = 1"]),
        ("Week 7 draw 2 no redeals", Rules(2, 0)),
        ("Deal 7 redeals 2", Rules(3, 2)),
        ("Deal #7 (draw 1 2 redeals)", Rules(1, 2)),
        ("Vegas - draw 1 - no redeals", Rules(1, 0)),
        ("Redeal limit = 12", Rules(3, 12)),
        ("Redeals: none", Rules(3, 0)),
        ("three passes", Rules(3, 2)),
        ("robar 1 sin vueltas al mazo", Rules(1, 0)),
        ("draw 2 with unlimited redeals", Rules(2)),
        *((words, Rules(1)) for words in ["**Draw:** 1", "Draw #1", "KlondikeDraw1", "turn=1"]),
        *((words, Rules(1)) for words in ["Cards per turn 1", "One card at a time", "Single draw"]),
        *((words, Rules(1)) for words in ["Robando de una en una", "Cartas robadas = 1"]),
        *((words, Rules(3, 0)) for words in ["Una sola pasada", "No recycling", "redeals off"]),
        *((words, Rules()) for words in ["No redeal limit", "sin límite de vueltas"]),
        *((words, Rules()) for words in ["Redeal limit = none", "Drawn at random", "pass"]),
        *((words, Rules(3, 2)) for words in ["No of redeals = 2", "Redeal limit = 2 redeals"]),
        ("Draw = 1 card at a time", Rules(1)),
        ("No redeals (100 deals)", Rules(3, 0)),
        ("Three times through the deck", Rules(3, 2)),
        ("3 passes through the deck", Rules(3, 2)),
        ("Deal #1 draw1redeals0", Rules(1, 0)),
        *((words, NO_RETURN) for words in ["No foundation return", "foundation_return=0"]),
        ("no-return = 0", Rules()),
        ("no-return", NO_RETURN),
        ("sin retorno de las bases", NO_RETURN),
    ],
)
def test_in_a_title_a_label_or_a_cell(words, rules):
    texts = [f"{words}\n{DIGITS}", f"{words}\n\n{FRESH_BOARD}", f"{words}: {DIGITS}"]
    for text in [*texts, f"{DIGITS};{words}", f"name,position\n{words},{DIGITS}"]:
        assert rules_of(text) == [rules], text


@pytest.mark.parametrize(
    "title", ["Draw;1;;", '"Draw","1"', "draw\t1", "draw,1,redeals,inf", repr(Rules(1))]
)
def test_titles_as_programs_write_them(title):
    assert rules_of(f"{title}\n{DIGITS}") == [Rules(1)]


@pytest.mark.parametrize(
    ("name", "cell", "rules"),
    [
        *((name, "1", Rules(1)) for name in ["Draw Count", "draw_count", "ROBO", "Draw (cards)"]),
        *(
            ("draw", cell, Rules(1))
            for cell in ["1.0", "1,0", "1.000e+00", "one", "Draw 1", " 1 # easy"]
        ),
        *((name, "1", Rules(1)) for name in ["n_draw", "rules.draw", "**Draw**", "cards per turn"]),
        *((name, "2", Rules(3, 2)) for name in ["redeals_max", "nº de vueltas", "allowed redeals"]),
        *(("redeals", cell, Rules()) for cell in ["-", "N/A", "-1"]),
        ("draw", "", Rules()),
        ("Vueltas", "2", Rules(3, 2)),
        ("max-redeals", "0.0", Rules(3, 0)),
        ("redeals", "Unlimited", Rules()),
        ("passes", "1", Rules(3, 0)),
        ("foundation_return", "FALSE", NO_RETURN),
        ("no-return", "sí", NO_RETURN),
    ],
)
def test_in_a_column_or_a_key(name, cell, rules):
    for column in ("position", "deal", "cards"):
        assert rules_of(f"{column};{name}\n{DIGITS};{cell}") == [rules]
    if "#" not in cell:
        fields = json.loads(klondike.write(FRESH, "solvitaire"))
        assert rules_of(json.dumps({**fields, name: cell})) == [rules]
        assert rules_of(json.dumps({"position": DIGITS, name: cell})) == [rules]


def test_rules_as_a_position_line_ends():
    assert rules_of(f"deal,rules\n{DIGITS},{Rules(1, 2, False)}") == [Rules(1, 2, False)]


def test_a_comment_that_agrees_is_no_cause_for_a_notice():
    line = klondike.deal(1, draw=1)
    assert rules_of(f"# draw 1\n{line}\n# draw 2\nDraw 2\n{DIGITS}") == [Rules(1), Rules(2)]


def test_no_return_after_a_tab_is_part_of_the_line():
    assert rules_of(f"{FRESH}\t2\tno-return") == [Rules(3, 2, False)]


def test_a_header_may_start_with_a_hash():
    assert rules_of(f"# position,draw\n{DIGITS},1") == [Rules(1)]
    assert rules_of(f"#,position,draw\n#1,{DIGITS},1") == [Rules(1)]


@pytest.mark.parametrize(
    "header",
    ["#,cards,draw count", "# n, deal, draw", "deal #,position,draw", "n,position, # draw"],
)
def test_a_hash_in_a_header_hides_no_column(header):
    assert rules_of(f"{header}\n7,{DIGITS},1") == [Rules(1)]


def test_a_second_table_has_its_own_columns():
    assert rules_of(f"position,draw\n{DIGITS},1\n\nname,deal\nx,{DIGITS}") == [Rules(1), Rules()]


@pytest.mark.parametrize("text", ["{} draw 1", "{} - robar 1", "{} [draw 1]", "Draw 1: Game: 1"])
def test_on_the_line_of_the_deal(text):
    assert klondike.read(text.format(DIGITS)) == klondike.read(DIGITS, draw=1)


def test_first_rules_between_two_deals_get_a_notice():
    with pytest.warns(UserWarning, match="line 2: 'Draw 1' is taken for .* the deals below"):
        assert rules_of(f"{DIGITS}\nDraw 1\n{DIGITS}") == [Rules(), Rules(1)]


@pytest.mark.parametrize(
    "text",
    [
        "position,redeals\n{},None",
        "deal,draw\n{},?",
        "position,draws,turn\n{},12,40",
        "Luck of the draw\n{}",
        "KPat\n{}",
        "Klondike, rules\nby a friend\n{}",
        "From KPat, as at home\n{}",
        "?\n{}",
        "Vegas trip: {}",
        "Deal, hard\nfrom a friend, 2020\n{}",
        "# name,position\nA title\n{}",
    ],
)
def test_a_position_line_needs_no_rules_from_its_surroundings(text):
    assert klondike.read(text.format(FRESH)) == FRESH


def test_a_title_holds_until_the_next_and_a_heading_for_one_deal():
    parts = ["Redeals: 2", "Deal 1 (draw 1)", "Deal 2", "Draw 2", "Deal 4"]
    draws = [3, 1, 3, 2, 2]
    text = "".join(f"{part}\n{DIGITS}\n" for part in parts)
    assert rules_of(text) == [Rules(draw, 2) for draw in draws]


@pytest.mark.parametrize("deal", [DIGITS, FRESH_BOARD])
def test_rules_below_a_deal(deal):
    with pytest.warns(UserWarning, match="the deal above it"):
        found = rules_of(f"{deal}\nDraw: 1\nRedeals: 0\n\n{deal}\n\nDraw: 2")
    assert found == [Rules(1, 0), Rules(2)]


@pytest.mark.parametrize(
    ("text", "given", "both"),
    [
        (f"Draw 1\n{DIGITS}", {"draw": 3}, "says draw 1, but you asked for draw 3"),
        (f"deal,redeals\n{DIGITS},0", {"redeals": None}, "0 redeals, but .* unlimited redeals"),
        (f"no-return: {DIGITS}", {"rules": Rules()}, "no-return, but .* foundation returns"),
    ],
)
def test_other_rules_from_the_caller_are_refused(text, given, both):
    with pytest.raises(klondike.InvalidPosition, match=both):
        klondike.read(text, **given)


def test_the_caller_fills_in_what_the_text_leaves_open():
    assert rules_of(f"Draw 1\n{DIGITS}", redeals=2) == [Rules(1, 2)]
    for name, (text, _) in SPELLINGS.items():
        if name != "line":
            assert klondike.read(text, rules=Rules(7, 1, False)).rules == Rules(7, 1, False)


@pytest.mark.parametrize(
    ("text", "given"),
    [
        (f"{FRESH}", {"draw": 1}),
        (f"{FRESH}", {"rules": NO_RETURN}),
        (f"Redeals: 0\n{FRESH}", {}),
        (f"position,redeals\n{FRESH},0", {}),
    ],
)
def test_a_position_line_keeps_its_rules_with_a_notice(text, given):
    with pytest.warns(UserWarning, match="keeps its own rules"):
        assert klondike.read(text, **given) == FRESH


@pytest.mark.parametrize(
    "text",
    [
        f"# draw 1\n{DIGITS}",
        f"{DIGITS} // no redeals",
        f"{DIGITS}\n# no redeals",
        f"position,note\n{DIGITS},easy in draw 1",
        f"position,draws\n{DIGITS},12",
        f"Lost in draw 3, won in draw 1\n{DIGITS}",
        f"I had to draw 5 times\n{DIGITS}",
        f"Draw 25\n{DIGITS}",
        f"Vegas\n{DIGITS}",
        *(f"{words}\n{DIGITS}" for words in ["Won with 2 redeals", "Pass 2", "2 passes left"]),
        *(f"{words}\n{DIGITS}" for words in ["Not draw 1", "Draw 1 or 3", "Redeals: 1,000"]),
        *(f"{words}\n{DIGITS}" for words in ["Lucky draw 7", "Lucky draw 1", "Cup draw 7"]),
        *(f"{words}: {DIGITS}" for words in ["Week 1 draw", "Draw 2 of the cup", "El gran robo 7"]),
        *(f"{DIGITS},{words}" for words in ["Cards drawn: 17", "Drawn: 5", "cards turned = 9"]),
        *(f"position,{name}\n{DIGITS},1" for name in ["cards_drawn", "Cards drawn", "drawn"]),
        *(f"deal,{name}\n{DIGITS},40" for name in ["cardsFlipped", "cartas robadas"]),
        json.dumps({"position": DIGITS, "cards_drawn": 12}),
        f"deal,turn\n{DIGITS},1",
        f"position,draw1\n{DIGITS},won",
        *(json.dumps({"position": DIGITS, key: 1}) for key in ["draws", "turn"]),
    ],
    ids=lambda text: text.replace(DIGITS, ""),
)
def test_what_sets_no_rule_but_might_gets_a_notice(text):
    with pytest.warns(UserWarning, match="sets no rule"):
        assert klondike.read(text) == FRESH
