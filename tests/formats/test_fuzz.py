"""Whatever the text, a reader gives what it says or its own error. FUZZ_EXAMPLES runs longer."""

import os
import re
import warnings
from functools import reduce

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import klondike
from format_samples import DIGITS, FRESH, INPUTS, PLAYED, SPELLINGS
from klondike.cards import DECK
from klondike.formats import read_each

pytestmark = pytest.mark.filterwarnings("ignore:line ", "ignore:MinimalKlondike")
fuzz = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", 100)),
    derandomize=True,
    database=None,
    deadline=None,
)

PIECES = st.one_of(
    st.sampled_from([*"/:-?#<>[]{}\"',;|@ \t\r\n\0019TKcH♠ßı²٣\ud800", "10", "??", "==>", "null"]),
    st.text(max_size=3),
)
VIEW = (
    "4D/??:4C/????:6H5C/??????:JD/??????:TS/????????:JC/????????????:KD " + "??" * 21 + " 9DTC 2S 3"
)


@st.composite
def edited(draw, texts):
    text = draw(st.sampled_from(texts))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.sampled_from([0, 1, 2, 3, 30]))
        text = text[:start] + draw(PIECES | st.just(text[start:end] * 2)) + text[end:]
    return text


DEALS = edited([text for text, _ in SPELLINGS.values()] + [f"position\tn\n{PLAYED}\t1"])


@fuzz
@given(DEALS | st.binary() | st.lists(PIECES).map("".join))
def test_any_text_gives_valid_positions_and_printable_errors(text):
    for number, outcome in read_each(text):
        assert 1 <= number <= len(text)
        if isinstance(outcome, klondike.InvalidPosition):
            assert str(outcome).isprintable()
            assert 0 < len(str(outcome)) < 1500
        else:
            assert klondike.Position(str(outcome)) == outcome


@fuzz
@given(DEALS)
def test_a_damaged_deal_is_reported_and_spares_its_neighbours(text):
    with warnings.catch_warnings(record=True, action="always") as caught:
        first, *between, last = (each for _, each in read_each(f"{FRESH}\n{text}\n{FRESH}"))
    # A number alone on the next line may be the first deal's redeals.
    assert last == FRESH == first or "may or may not belong" in str(first)
    # A cut may leave too little to know, and a damaged deal in a comment is only a comment.
    assert between or caught or len(text) < 40 or re.match(r"\s*(#|//)", text)


def exchanged(text, changes, codes=None):
    """`text` with other cards, spelled as in the line, or else by their `codes`."""
    if codes:
        return re.sub("...", lambda code: codes[changes.get(card := codes[code[0]], card)], text)

    def exchange(found):
        rank, suit = changes.get(card := klondike.Card(found[0]), card)
        return rank + (suit.lower() if found[0][-1].islower() else suit)

    return re.sub("(?:10|[2-9ATJQK])[CDHScdhs]", exchange, text)


CODES = {card: f"{card.rank:02}{'CDHS'.index(card.suit) + 1}" for card in DECK}
CODES |= {code: card for card, code in CODES.items()}
# Those that may lie in any order.
LOOSE = sorted({*PLAYED.stock, *PLAYED.waste, *(c for pile in PLAYED.face_down for c in pile)})


@fuzz
@given(st.sampled_from(sorted(SPELLINGS)), st.permutations(LOOSE))
def test_every_card_is_read_from_its_place(name, cards):
    text, position = SPELLINGS[name]
    codes = CODES if name == "digits" else None
    shuffle = dict(zip(LOOSE, cards, strict=True))
    assert str(klondike.read(exchanged(text, shuffle, codes))) == exchanged(str(position), shuffle)
    with pytest.raises(klondike.InvalidPosition, match=f"{cards[1]} twice, {cards[0]} missing"):
        klondike.read(exchanged(text, {cards[0]: cards[1]}, codes))


READ = [
    *["{}", "#3,{}", "#3 {}", "Deal #2: {}", "a #b,{},c", "{} #4", '"# x",{}', "{};#"],
    *["#easy\t{}", "title\n{}", "name,position\n#a,{}", "note,deal\nmy # 1,{}", "Deal #3\n{}"],
    *['{{"name": "a #1", "position": "{}"}}', "?\n\n{}"],
]
COMMENTED = ["# {}", "#{}", "// {}", "## {}", "position,note\n#{},a"]
SPELLERS = [str, lambda deal: klondike.write(deal, "digits")]


@pytest.mark.parametrize("spell", SPELLERS, ids=["line", "digits"])
def test_a_deal_is_read_unless_it_is_in_a_comment(spell):
    for layout in READ:
        assert klondike.read(layout.format(spell(FRESH))) == FRESH, layout
    for layout in COMMENTED:
        with pytest.warns(UserWarning, match="holds a deal"):
            assert FRESH not in dict(read_each(layout.format(spell(FRESH)))).values(), layout


@fuzz
@given(
    st.lists(
        st.tuples(st.sampled_from(READ + COMMENTED), st.sampled_from(SPELLERS)),
        min_size=1,
        max_size=6,
    )
)
def test_every_deal_gives_a_position_a_warning_or_an_error(entries):
    text, places = "", {}
    for number, (layout, spell) in enumerate(entries):
        text += layout.format(spell(klondike.deal(number))) + "\n"
        places[text.count("\n")] = klondike.deal(number)
    with warnings.catch_warnings(record=True, action="always") as caught:
        found = dict(read_each(text))
    warned = {int(str(warning.message).split()[1].rstrip(":")) for warning in caught}
    for line, deal in places.items():
        if isinstance(found.get(line), klondike.Position):
            assert found[line].stock == deal.stock
        else:
            assert line in found or line in warned


@pytest.mark.parametrize("text", [text for text, _ in SPELLINGS.values()])
def test_a_comment_that_holds_a_deal_gives_a_warning(text):
    commented = "".join(f"# {line}\n" for line in text.splitlines())
    with pytest.warns(UserWarning, match="holds a deal"):
        assert klondike.read(f"{commented}#1 is hard, 4D/3C\n{DIGITS} # mine") == FRESH


UNDAMAGED = {
    "kpat-draw1.kpat": reduce(
        klondike.Position.play, ["1f", "fh3", *"d" * 27], klondike.deal(5, 1, source="kpat")
    ),
    "pysol-vegas.pso": klondike.Position(
        "3D/6C:QC/TD5C:TC/5H3H4H:JS/6SQD8S4S:9C/KS8CQH2H4D:5D/8HKC2C8DJCAH:9S "
        "JH4C5SKH2DAS7C3STHAD6D7D 2S9HKD7HQS6HTSJD9D7S3C AC 1 0"
    ),
}


@fuzz
@given(st.sampled_from(sorted(UNDAMAGED)), st.data())
def test_damaged_saves(name, data):
    content = bytearray((INPUTS / name).read_bytes())
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(30, len(content) - 1))
        content[at : at + data.draw(st.integers(0, 2))] = data.draw(st.binary(max_size=2))
    found = [outcome for _, outcome in read_each(content)]
    assert found
    for outcome in found:
        if isinstance(outcome, klondike.Position):
            # A few bytes may change the rules or the moment, but no face-down card.
            assert outcome.face_down == UNDAMAGED[name].face_down
        else:
            assert str(outcome).isprintable()


@fuzz
@given(st.sampled_from(sorted(UNDAMAGED)), st.floats(0.001, 1))
@example("pysol-vegas.pso", 1)
@example("kpat-draw1.kpat", 1)
def test_a_cut_save_gives_its_position_or_is_refused(name, share):
    content = (INPUTS / name).read_bytes()
    ((_, outcome),) = read_each(content[: max(round(share * len(content)), 100)])
    if share == 1 or isinstance(outcome, klondike.Position):
        assert outcome == UNDAMAGED[name]


LINES = [str(FRESH), str(PLAYED) + " 2", VIEW, "-/-/-/-/-/-/- KC - QCKDKHKS 1"]


def cards_in(text):
    plain = text.upper().replace("10", "T").replace("♠", "S")
    return re.findall(r"[2-9ATJQK][CDHS]|\?\?", "".join(plain.split()))


@fuzz
@given(edited(LINES) | st.sampled_from(LINES), st.sampled_from([klondike.Position, klondike.View]))
def test_a_line_that_is_accepted_keeps_its_cards_in_order(text, kind):
    try:
        value = kind(text)
    except klondike.InvalidPosition:
        assert text not in LINES or (kind, text) == (klondike.Position, VIEW)
    else:
        assert kind(str(value)) == value
        assert cards_in(str(value)) == cards_in(text)


NOTATIONS = {
    "plain": "5f d wf 63",
    "klondike-solver": "5S F5 DR1 WS 63 F6",
    "minimal-klondike": "JD @AD KH",
    "lonelybot": "JE @AE KH",
}
MORE_DRAWS = {"plain": "d d d d", "klondike-solver": "DR7 NEW DR1"}


@fuzz
@given(st.sampled_from(sorted(NOTATIONS)), st.data())
def test_damage_to_a_line_of_moves_spares_the_moves_before_it(format, data):
    tail = data.draw(edited([MORE_DRAWS.get(format, "@ @ @ @")]))
    try:
        moves = klondike.read_moves(FRESH, f"{NOTATIONS[format]}\n{tail}", format)
    except klondike.IllegalMove as error:
        assert re.match(r"line (?!1,)[0-9]+, move", str(error))  # noqa: PT017 (either may happen)
    else:
        assert moves[:4] == ("5f", "d", "wf", "63")
        written = klondike.write_moves(FRESH, moves, format)
        assert klondike.read_moves(FRESH, written, format) == moves
