"""The saved games of KPat and PySolFC."""

import io
import pickle
import pickletools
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


def test_one_of_kpats_steps_may_hold_several_moves():
    content = (INPUTS.parent / "intent" / "kpat-quick-draws.kpat").read_bytes()
    save = read_game(content)
    assert klondike.write(save.start, "digits")
    assert len(save.moves) > content.count(b"<state") - 1


def test_kpats_position_loads_even_if_no_moves_lead_to_it():
    save = read_game(KPAT.replace('options="1"', 'options="3"'))
    assert (save.moves, save.start.waste) == ((), klondike.read(KPAT).waste)


def test_a_long_kpat_save_meets_no_smaller_limit():
    assert (
        read_game(KPAT.replace("</state>", "</state>" + " " * 100_000).encode()).moves == KPAT_MOVES
    )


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


@pytest.mark.parametrize(
    ("name", "line", "scoring"),
    [
        (
            "pysol-casino.pso",
            "KH/TD/3S:7D6C/7HQH5S:6D5C4D3C/AC9CKS:JH/7S4HJDQC9S:4S/9D5H2C8S:4C "
            "6SQSKC6H8CQD7CKDTHTC AS5DJS9HJC2STS8D8H 3D3H 1 1",
            "vegas",
        ),
        (
            "pysol-draw3-played.pso",
            "TH9S/KDQCJH/TC:5S/QDKCQH:TS9H8S/4C2SAD6D:KS/7C2C4DJD6S:5C/JS3S7H3H8D9D:3C "
            "JC8C5D2D2H6CKH5HTDAC4S6H4H9C7SAH3D 7D8HQS AS 3",
            "standard",
        ),
    ],
)
def test_pysol_after_a_redeal(name, line, scoring):
    save = read_game((INPUTS / name).read_bytes())
    assert (str(save.position), save.scoring, save.stock_seen) == (line, scoring, True)


def pysol_with(number, value):
    """A real save, with one of its pickles replaced. The sixth names the game."""
    file, ends = io.BytesIO(PYSOL), [0]
    for _ in range(number):
        list(pickletools.genops(file))
        ends.append(file.tell())
    return PYSOL[: ends[-2]] + pickle.dumps(value) + PYSOL[ends[-1] :]


def test_nothing_in_a_pickle_runs(tmp_path):
    class Touch:
        def __reduce__(self):
            return open, (str(tmp_path / "touched"), "w")

    assert klondike.read(pysol_with(8, Touch())) == klondike.read(PYSOL)
    assert "item 6 is damaged" in refusal(pysol_with(6, Touch()))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (KPAT.replace('"klondike"', '"spider"'), "KPat save, the game is 'spider', not Klondike"),
        (legacy(klondike.deal(1), 'id="10"'), "the game is Yukon"),
        (pysol_with(6, 8), "PySolFC save, the game is FreeCell"),
        (pysol_with(6, 777), "the game is its number 777"),
        (pysol_with(127, 2), "item 127 is damaged"),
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
