"""Only a plain statement sets a rule, and no other mention of one is passed over in silence."""

import json
import re

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import klondike
from format_samples import DIGITS, FRESH, FRESH_BOARD, SPELLINGS, outcomes
from klondike import Rules

pytestmark = pytest.mark.filterwarnings("error")

NO_RETURN = Rules(foundation_return=False)
PILES = json.loads(klondike.write(FRESH, "solvitaire"))
# Where a title or a label may stand.
PLACES = [
    f"@\n{DIGITS}",
    f"## @\n\n{FRESH_BOARD}",
    f"@: {DIGITS}",
    f"{DIGITS} (@)",
    f"{DIGITS} # @",
    f"Deals;@\nname;deal\nmine;{DIGITS}",
    f"@;;\nname;deal\nmine;{DIGITS}",
    f"@\n{json.dumps(PILES, indent=1)}",
]


def rules_of(text, **given):
    """For each deal its rules, or else the flags that its refusal asks for."""
    return [
        each.rules
        if isinstance(each, klondike.Position)
        else " ".join(re.findall(r"--(?:draw|redeals|return)", str(each))) or str(each)
        for each in outcomes(text, **given)
    ]


@pytest.mark.parametrize(
    ("title", "rules"),
    [
        *((title, Rules(1)) for title in ["Draw 1", "draw=1.0", "DRAW-ONE", "**Draw:** 1"]),
        *((title, Rules(1)) for title in ["robo: 1", "Robar una", "Hard deals [draw 1]"]),
        *((title, Rules(1)) for title in ["Monday - draw 1", "Deal 7: draw 1", "=== Draw 1 ==="]),
        *((title, Rules(3, 0)) for title in ["no redeals", "Redeals: 0", "sin vueltas al mazo"]),
        *((title, Rules(3, 2)) for title in ["2 redeals", "Vueltas = 2", "Vegas"]),
        *((title, Rules()) for title in ["unlimited redeals", "vueltas ilimitadas", "Hard deals"]),
        *((title, NO_RETURN) for title in ["no-return", "sin retorno", "foundation_return=false"]),
        ("Vegas, draw 1", Rules(1, 0)),
        ("Vegas - draw 3 - 1 redeal", Rules(3, 1)),
        ("Draw 12, 10 redeals, no return", Rules(12, 10, False)),
    ],
)
def test_statements(title, rules):
    for place in PLACES:
        assert rules_of(place.replace("@", title)) == [rules], place


@pytest.mark.parametrize(
    ("title", "flags"),
    [
        *((title, "--draw") for title in ["Harder than draw 1", "1-card Klondike", "Turn 1"]),
        *((title, "--draw") for title in ["Not draw 1", "Draw 1 or 3", "Draw 1 (or 3)", "Draw 25"]),
        *((title, "--draw") for title in ["Draw 1, draw 3", "Draw 1/3", "Draw 1?", "DrawCount: 1"]),
        *((title, "--draw") for title in ["one card at a time", "de una en una", "El gran robo 7"]),
        *((title, "--redeals") for title in ["Won with 2 redeals", "3 passes", "Redeals: 1,000"]),
        *((title, "--redeals") for title in ["Vegas trip", "Vegas: no", "una sola pasada"]),
        ("No worrying back", "--return"),
        ("No move back from foundation", "--return"),
        ("Vegas draw 1", "--draw --redeals"),
    ],
)
def test_any_other_mention_is_refused_until_a_flag_settles_it(title, flags):
    for place in PLACES:
        text = place.replace("@", title)
        assert rules_of(text) == [flags], place
        assert re.search("on line 1 mentions", str(outcomes(text)[0]))
        assert rules_of(text, rules=Rules(2, 5, False)) == [Rules(2, 5, False)]
    assert rules_of(f"{title}\n{FRESH}") == [Rules()]


# What each statement sets, apart from the reader's grammar.
STATEMENTS = {
    "draw 1": {"draw": 1},
    "draw 3": {"draw": 3},
    "draw one": {"draw": 1},
    "robo 1": {"draw": 1},
    "robo 3": {"draw": 3},
    "robo one": {"draw": 1},
    "no return": {"foundation_return": False},
    "vegas": {"redeals": "vegas"},
}
for count, spelled in [(0, "no"), (1, "1"), (1, "one"), (3, "3"), (None, "unlimited")]:
    STATEMENTS |= dict.fromkeys([f"{spelled} redeals", f"redeals {spelled}"], {"redeals": count})  # noqa: RUF024
RULE_WORDS = ["draw", "robo", "redeals", "vegas", "return", "unlimited", "passes", "flip"]
OTHER_WORDS = ["1", "3", "one", "no", "not", "or", "than", "hard", "my", "game", "más", "club"]
PARTS = st.lists(st.sampled_from(RULE_WORDS + OTHER_WORDS), min_size=1, max_size=4).map(" ".join)


@settings(max_examples=500, derandomize=True, database=None, deadline=None)
@given(
    st.lists(PARTS | st.sampled_from(sorted(STATEMENTS)), min_size=1, max_size=3),
    st.sampled_from([", ", " - ", " | ", "; "]),
    st.sampled_from([str, str.upper, str.title]),
    st.sampled_from(PLACES),
)
def test_no_title_of_random_words_changes_the_rules_in_silence(parts, separator, case, place):
    found = outcomes(place.replace("@", "Set, " + case(separator.join(parts))))
    (outcome,) = found
    others = [part for part in parts if part not in STATEMENTS]
    if isinstance(outcome, klondike.InvalidPosition):
        assert any(word in RULE_WORDS for part in parts for word in part.split())
        assert ": give --" in str(outcome)
        return
    assert not any(word in RULE_WORDS for part in others for word in part.split())
    stated = {pair for part in parts for pair in STATEMENTS.get(part, {}).items()}
    fields = dict(stated - {("redeals", "vegas")})
    assert len(fields) == len(stated - {("redeals", "vegas")})
    if ("redeals", "vegas") in stated:
        fields.setdefault("redeals", 0 if fields.get("draw") == 1 else 2)
    assert outcome.rules == Rules(**fields)


@pytest.mark.parametrize(
    ("name", "cell", "rules"),
    [
        *(("draw", cell, Rules(1)) for cell in ["1", "1.0", "1,0", "1.000e+00", "one", "Draw 1"]),
        *((name, "1", Rules(1)) for name in ["ROBO", "**Draw**", " Draw "]),
        *(("redeals", cell, Rules()) for cell in ["-1", "Unlimited", "inf"]),
        ("Vueltas", "2", Rules(3, 2)),
        ("foundation_return", "FALSE", NO_RETURN),
        ("retorno", "sí", Rules()),
        *(("draw", cell, "--draw") for cell in ["1.5", "25", "easy"]),
        ("redeals", "none", "--redeals"),
    ],
)
def test_a_column_or_a_key(name, cell, rules):
    for column in ("position", "deal", "cards"):
        assert rules_of(f"{column};{name}\n{DIGITS};{cell}") == [rules]
    for fields in (PILES, {"position": DIGITS}, {"deals": [DIGITS]}, {"mine": PILES}):
        assert rules_of(json.dumps({**fields, name: cell})) == [rules]


@pytest.mark.parametrize(
    ("name", "cell", "flags"),
    [
        *((name, "1", "--draw") for name in ["draw1", "cards_drawn", "Draw count", "turn"]),
        *((name, "1", "--redeals") for name in ["passes", "max_redeals", "pasadas"]),
        ("note", "easy in draw 1", "--draw"),
        ("game", "Vegas", "--redeals"),
        ("rules", "1", "--draw --redeals"),
    ],
)
def test_other_fields_set_nothing(name, cell, flags):
    for text in (f"deal,{name}\n@,{cell}", json.dumps({"deal": "@", name: cell})):
        assert rules_of(text.replace("@", DIGITS)) == [flags]
        assert rules_of(text.replace("@", str(FRESH))) == [Rules()]


def test_a_column_settles_what_a_title_or_a_note_leaves_in_doubt():
    assert rules_of(f"Harder than draw 1\ndeal,draw,note\n{DIGITS},2,lucky draw") == [Rules(2)]


@pytest.mark.parametrize("blank", [",", ",-", ",N/A", ""])
def test_a_blank_is_a_doubt_only_among_stated_values(blank):
    rows = [f"{DIGITS}{blank}\n", f"{DIGITS},1\n"]
    assert rules_of("deal,draw\n" + rows[0] + rows[1]) == ["--draw", Rules(1)]
    assert rules_of("deal,draw\n" + rows[1] + rows[0]) == [Rules(1), "--draw"]
    assert rules_of("deal,draw\n" + rows[1] + rows[0], draw=1) == [Rules(1)] * 2
    assert rules_of("deal,draw\n" + rows[0] * 2) == [Rules()] * 2


@pytest.mark.parametrize("orient", ["columns", "records", "index", "split", "table"])
@pytest.mark.parametrize("indent", [0, 2])
def test_rules_in_pandas_json(orient, indent):
    frame = pd.DataFrame({"deal": [DIGITS] * 2, "draw": [1, 2], "redeals": [0, None]})
    assert rules_of(frame.to_json(orient=orient, indent=indent)) == [Rules(1, 0), Rules(2)]


def test_a_key_that_mentions_a_rule_bears_on_the_deals_under_it():
    assert rules_of(json.dumps({"draw1": [DIGITS], "mine": [DIGITS]})) == ["--draw", Rules()]


@pytest.mark.parametrize("header", ["#,cards,draw", "# n, deal, draw", "deal #,position,draw"])
def test_a_hash_in_a_header_hides_no_column(header):
    assert rules_of(f"{header}\n#7,{DIGITS},1") == [Rules(1)]


def test_a_second_table_has_its_own_columns():
    assert rules_of(f"position,draw\n{DIGITS},1\n\nname,deal\nx,{DIGITS}") == [Rules(1), Rules()]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_title_holds_until_the_next_that_sets_its_rule(gap):
    titles = ["Redeals: 2, draw 1", "Hard ones", "Like draw 1", "Deal 4", "Draw 2", "no redeals"]
    expected = [Rules(1, 2), Rules(1, 2), "--draw", "--draw", Rules(2, 2), Rules(2, 0)]
    assert rules_of("".join(f"{title}{gap}{DIGITS}\n" for title in titles)) == expected


def test_a_label_holds_for_its_own_deal():
    assert rules_of(f"Draw 2\nDraw 1: {DIGITS}\n{DIGITS}") == [Rules(1), Rules(2)]


@pytest.mark.parametrize("deal", [DIGITS, FRESH_BOARD])
def test_rules_below_a_deal_may_be_meant_for_it(deal):
    assert rules_of(f"{deal}\nDraw: 1\n\n{deal}\nDraw: 2") == ["--draw"] * 2
    assert rules_of(f"{deal}\n\nDraw: 1") == ["--draw"]
    assert rules_of(f"{deal}\nDraw: 1", draw=1) == [Rules(1)]
    assert rules_of(f"{deal}\nDraw: 3") == [Rules()]


@pytest.mark.parametrize(
    "log",
    [
        "Minimal solution in 95 moves. Took 12 ms.\n5S F5 DR1 WS 63 F6",
        "5C F5 6H 7S 7C 1C 2D 3D 4H 5H",
        "Draw 1 time and move 9D from waste on to tableau 1",
        "Moves: JD @AD KH\n\n(Deal State: Solved Foundation: 52 Moves: 99 Rounds: 3 Took: 00:01)",
    ],
)
def test_a_solvers_own_lines_are_skipped(log):
    assert outcomes(f"{FRESH_BOARD}\n{log}\n\n{DIGITS}\n{log}") == [FRESH] * 2


@pytest.mark.parametrize(
    ("text", "given", "both"),
    [
        (f"Draw 1\n{DIGITS}", {"draw": 3}, "says draw 1, but you asked for draw 3"),
        (f"deal,redeals\n{DIGITS},0", {"redeals": None}, "0 redeals, but .* unlimited redeals"),
        (f"no-return: {DIGITS}", {"rules": Rules()}, "no-return, but .* foundation returns"),
        (f"{FRESH}", {"draw": 1}, "says draw 3, but you asked for draw 1: leave out --draw"),
        (f"position,draw\n{FRESH},1", {}, "says draw 3, but the text beside it says draw 1"),
        ("deal,source\n1,kpat", {"source": "pysol"}, "kpat, but you asked for pysol"),
    ],
)
def test_disagreements_are_refused(text, given, both):
    with pytest.raises(klondike.InvalidPosition, match=both):
        klondike.read(text, **given)


def test_the_caller_fills_in_what_the_text_leaves_open():
    assert rules_of(f"Draw 1\n{DIGITS}", redeals=2) == [Rules(1, 2)]
    for name, (text, _) in SPELLINGS.items():
        if name != "line":
            assert klondike.read(text, rules=Rules(7, 1, False)).rules == Rules(7, 1, False)


def test_a_position_line_keeps_its_rules_under_a_title():
    with pytest.warns(UserWarning, match="keeps its own rules") as caught:
        assert outcomes(f"Redeals: 0\n{FRESH}\n{FRESH}") == [FRESH] * 2
    assert len(caught) == 1


@pytest.mark.parametrize("text", ["5", "#5", "Game: 5", "n,deal\n1,5.0", "[5, 5]", DIGITS])
def test_a_source_brings_its_rules(text):
    assert set(rules_of(text, source="kpat")) == {Rules(1)}
    assert set(rules_of(f"Draw 3\n{text}", source="kpat")) == {NO_RETURN}
    assert set(rules_of(text, source="kpat", rules=Rules())) == {Rules()}
    assert set(rules_of(f"Vegas\n{text}", source="pysol")) == {Rules(1, 0)}
    assert set(rules_of(text, source="solvitaire")) == {Rules()}
