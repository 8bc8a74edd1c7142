"""The saved games of KPat and PySolFC."""

import io
import pickle
import re

import pytest

import klondike
from format_samples import INPUTS
from klondike import Rules
from klondike.formats import read_game
from klondike.storage import MAX_BYTES

KPAT = (INPUTS / "kpat-draw1.kpat").read_text()
PYSOL = (INPUTS / "pysol-vegas.pso").read_bytes()
PYSOL_COLUMNS = "3D/6C:QC/TD5C:TC/5H3H4H:JS/6SQD8S4S:9C/KS8CQH2H4D:5D/8HKC2C8DJCAH:9S"
KPAT_MOVES = ("1f", "fh3", *["d"] * 27)


def refusal(data, **given):
    with pytest.raises(klondike.InvalidPosition) as caught:
        klondike.read(data, **given)
    return str(caught.value)


def test_kpat_forbids_returns_in_draw_3():
    expected = klondike.deal(1, source="kpat", rules=Rules(3, foundation_return=False))
    assert klondike.read((INPUTS / "kpat-fresh.kpat").read_bytes()) == expected


def test_kpats_history():
    save = read_game(KPAT.encode())
    assert save[:3] == (klondike.deal(5, 1, source="kpat"), KPAT_MOVES, ())
    for data in (KPAT, io.StringIO(KPAT), KPAT.replace("\n", "\r\n").encode("utf-16")):
        assert klondike.read(data) == save.position


def test_kpats_undone_moves():
    parts = KPAT.replace(' current="true"', "").split("<state>")
    text = "<state>".join(parts[:3]) + '<state current="true">' + "<state>".join(parts[3:])
    assert read_game(text.encode())[1:3] == (KPAT_MOVES[:2], KPAT_MOVES[2:])


def test_kpat_may_send_a_card_home_and_draw_in_one_step():
    def state(*moves):
        card = '<move pile="{}" position="0"><card id="{}" turn="face-up"/></move>'
        return f"<state>{''.join(card.format(*move) for move in moves)}</state>"

    # Deal 1 draws 4H and then AC, which goes home. KPat then draws 4D by itself.
    fresh = (INPUTS / "kpat-fresh.kpat").read_text().replace(' current="true"', "")
    steps = state(("pile", 516)) + state(("pile", 1), ("pile", 516))
    steps += state(("target2", 1), ("pile", 260), ("pile", 516))
    text = fresh.replace('options="3"', 'options="1"').replace(
        "</kpat-game>", steps + "</kpat-game>"
    )
    assert read_game(text.encode()).moves == ("d", "d", "wf", "d")


def legacy(position, attributes):
    def pile(index, cards, down=0):
        row = '<card suit="{}" value="{}" faceup="{:d}" z="0"/>'
        rows = (row.format("CDHS".index(c.suit), c.rank, at >= down) for at, c in enumerate(cards))
        return f'<pile index="{index}">{"".join(rows)}</pile>'

    columns = enumerate(zip(position.face_down, position.face_up, strict=True), 5)
    piles = [pile(index, down + up, len(down)) for index, (down, up) in columns]
    piles += [
        pile(0, position.stock[::-1], 24),
        pile(13, position.waste),
        pile(3, position.foundations),
    ]
    return f"<!DOCTYPE kpat>\n<dealer {attributes}>{''.join(piles)}</dealer>"


@pytest.mark.parametrize("attributes", ['id="18" options="1"', 'id="0"'])
def test_kpats_legacy_layout(attributes):
    position = klondike.deal(5, 1, source="kpat").play("1f").play("d")
    assert klondike.read(legacy(position, attributes)) == position


@pytest.mark.parametrize(
    ("name", "rest"),
    [
        ("pysol-draw3.pso", "JH4C5SKH2D7C3STHAD6D7D 2S9HKD7HQS6HTSACJD9D7S3C AS 3"),
        ("pysol-vegas.pso", "JH4C5SKH2DAS7C3STHAD6D7D 2S9HKD7HQS6HTSJD9D7S3C AC 1 0"),
    ],
)
def test_pysol(name, rest):
    with (INPUTS / name).open("rb") as file:
        assert str(klondike.read(file)) == f"{PYSOL_COLUMNS} {rest}"


def pysol(game, this_pass=1, state=(1, 2), protocol=5):
    """Deal 7, with no top card turned up."""
    deal = klondike.deal(7)
    columns = [down + up for down, up in zip(deal.face_down, deal.face_up, strict=True)]
    items = ["PySolFC", "3.6.1", (3, 6, 1), 0, 1, game, 7, state, 13]
    for pile in [deal.stock[::-1], *[()] * 5, *columns]:
        items.append(len(pile))
        for card in pile:
            items += [13 * "CSHD".index(card.suit) + card.rank - 1, False]
    return b"".join(pickle.dumps(item, protocol) for item in [*items, this_pass])


@pytest.mark.parametrize("protocol", [1, 2, 5])
def test_pysols_rules_come_from_its_game_and_its_pass(protocol):
    state = (3, tuple(range(625)), None)
    for game, rules in {2: Rules(1), 991: Rules(1), 18: Rules(3), 61: Rules(1, 1)}.items():
        assert klondike.read(pysol(game, 2, state, protocol)) == klondike.deal(7, rules=rules)


def test_nothing_in_a_pickle_runs(tmp_path):
    class Touch:
        def __reduce__(self):
            return open, (str(tmp_path / "touched"), "w")

    assert klondike.read(pysol(18, state=Touch())) == klondike.deal(7)
    assert "item 6 is damaged" in refusal(pysol(Touch()))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (KPAT.replace('"klondike"', '"spider"'), "KPat save, the game is 'spider', not Klondike"),
        (legacy(klondike.deal(1), 'id="10"'), "the game is Yukon"),
        (pysol(8), "PySolFC save, the game is FreeCell"),
        (pysol(777), "the game is its number 777"),
        (pysol(129, 2), "item 127 is damaged"),
        (KPAT.replace("<kpat-game", '<!DOCTYPE a [<!ENTITY b "c">]><kpat-game'), "DOCTYPE"),
        (KPAT.replace("klondike", "&b;"), "the XML breaks at line 2"),
        (KPAT.replace("2556682", "2556687"), "id cannot be '2556687'"),
        (KPAT[:5000], "the XML breaks"),
        (KPAT.replace("<state>", "<a>" * 100), "nested deeper"),
        (PYSOL + bytes(MAX_BYTES), "larger than 16 MiB"),
    ],
    ids=lambda value: value if len(value) < 60 else "",
)
def test_the_cause_is_named(data, cause):
    assert re.search(cause, refusal(data))


def test_a_save_is_not_read_under_other_rules():
    assert "says draw 1, but you asked for draw 3" in refusal(KPAT, draw=3)
    assert "says 0 redeals, but you asked for 2" in refusal(PYSOL, redeals=2)
