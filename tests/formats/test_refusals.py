"""What is incomplete, ambiguous or too large is refused with its line and its cause."""

import gzip
import io
import json
import re

import pytest

import klondike
from format_samples import (
    CARD_LIST,
    DIGITS,
    FRESH,
    FRESH_BOARD,
    PLAYED,
    PLAYED_BOARD,
    SOLVITAIRE,
    SPELLINGS,
)
from klondike.formats import read_each


def refusal(text):
    with pytest.raises(klondike.InvalidPosition) as caught:
        klondike.read(text)
    return str(caught.value)


def json_with(**changes):
    return json.dumps({**json.loads(SOLVITAIRE), **changes})


def test_a_cut_digit_string_is_counted():
    assert refusal(DIGITS[:93]) == "line 1: 31 of 52 cards"
    for length in range(1, 155):
        assert f"{length // 3} of 52 cards" in refusal(DIGITS[:length])


def test_every_format_counts_its_cards():
    assert "31 of 52 cards" in refusal(CARD_LIST[:92])
    assert "50 of 52 cards, 8D TH missing" in refusal(FRESH_BOARD.replace(" 8D TH", ""))
    assert "50 of 52 cards, TC 9D missing" in refusal(json_with(waste=[]))
    assert "53 cards, 52 needed, 4D twice" in refusal(DIGITS + "042")
    assert "1050 cards, 52 needed" in refusal(json_with(waste=["AS"] * 1000))


@pytest.mark.parametrize("name", [name for name in SPELLINGS if name != "seed"])
def test_a_repeated_card_is_named(name):
    text = SPELLINGS[name][0].replace("8D", "KC").replace("073082", "073131")
    assert refusal(text) == "line 1: KC twice, 8D missing"


@pytest.mark.parametrize("name", [name for name in SPELLINGS if name != "seed"])
def test_no_cut_gives_a_position(name):
    text = SPELLINGS[name][0]
    for length in range(1, len(text)):
        assert re.match("line|the text holds no deal", refusal(text[:length]))


@pytest.mark.parametrize("count", [2, 4, 6, 8, 10])
def test_columns_are_counted(count):
    talon, *columns = FRESH_BOARD.splitlines()
    for text in (
        "/".join("-" * count) + " KC - QCKDKHKS 1",
        "\n".join([talon, *(columns * 2)[:count]]),
        json_with(**{"tableau piles": [["4D"]] * count}),
    ):
        assert refusal(text) == f"line 1: {count} columns, 7 needed"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the text holds no deal"),
        ("# only this", "the text holds no deal"),
        ("deal.json", "line 1: 'deal.json' is not a deal in any known format"),
        ("\x1b[2J", r"'\x1b[2J' is not a deal"),
        (f"{DIGITS}\n\n{PLAYED}", "several deals (one at line 1, another at line 3)"),
        (f"{SOLVITAIRE}{SOLVITAIRE}", "several deals"),
        (f"{PLAYED}\n2", "line 1: 2 on the next line may be"),
        (f"{PLAYED}\n\n2", "line 3: 0 of 52 cards"),
        (f"{PLAYED}\t16", "16 after the tab may be the redeals or another cell"),
        (f"position,draw\n{FRESH},1", "line 2: the position line says draw 3, but the text"),
        (f"position,draw\n{DIGITS},1.5", "line 2: '1.5' is not a draw from 1 to 24"),
        (f"position,redeals\n{DIGITS},none", "'none' is not a number of redeals"),
        (f"position,draw,robo\n{DIGITS},1,3", "the row says both draw 1 and draw 3"),
        (f"position,draw\n{DIGITS};1", "the header is separated by ',', but this row is not"),
        (f"{FRESH},{PLAYED}", "several cells hold a deal"),
        ("deal,draw,verdict,version\n1,3,winnable,3", "version 3 needs a newer klondike"),
        ("deal,draw,verdict\n1E+18,3,winnable", "'1E+18' is not a deal's number"),
        ('{"format": "klondike-game", "version": 3}', "needs a newer klondike"),
        (DIGITS[1:], "155 digits, 156 needed (a spreadsheet drops a leading 0)"),
        (DIGITS + " 1", "157 digits, 156 needed"),
        ("4.20311E+154", "a spreadsheet rounded the digits"),
        (DIGITS[:93] + "0" * 63, "card 32 is 000"),
        (DIGITS[:93] + "?" * 63, "'?' at character 94 is not a digit"),
        (DIGITS.replace("043", "O43"), "'O' at character 16 is not a digit"),
        (CARD_LIST.replace("KC", "KX"), "'KX' in the list of cards is not a card"),
        (CARD_LIST.replace("KC", "??"), "hides a card as ??"),
        (str(FRESH).replace("3C", "??"), "a position needs every card"),
        ("Game: -1", "random deal"),
        ("Game: 1.5", "'1.5' is not a Klondike-Solver game number"),
        ("Game: 2147483648", "must be from -2147483648 to 2147483647"),
        ("prose\n" * 1000, "line 101: 'prose' is not a deal"),
        ("Game: ²", "is not a Klondike-Solver game number"),
        ("Game 5", "'Game 5' is not a deal"),
        ("\n" + FRESH_BOARD.replace("6H", "6X"), "line 2: '6X' in column 3 (line 5) is not a card"),
        (PLAYED_BOARD.replace("<9S>", "9S"), "7D lies face down on the face-up 9S in column 3"),
        (PLAYED_BOARD.replace("JD", "<JD>"), "column 4 has no face-up card"),
        (FRESH_BOARD.replace("<7D>", "<7D"), "'<7D' in column 3 (line 4) is not a card"),
        (PLAYED_BOARD.replace("S-2", "S-X"), "in the foundations (line 1) is not a card"),
        (PLAYED_BOARD.replace("H-0", "S-3"), "second top card"),
        (SOLVITAIRE.replace("3c", "##"), "column 2 hides a card as ##"),
        (SOLVITAIRE.replace('"AC",', '"AC"'), "not valid JSON at line 4"),
        (SOLVITAIRE[:-1], "cut short"),
        (SOLVITAIRE.replace("waste", "stock"), "the key 'stock' is given twice"),
        (json_with(cells=1), "unknown key 'cells'"),
        (json_with(foundation=[]), "both 'foundation' and 'foundations'"),
        (json_with(foundations=["2S"]), "every card from the ace up, not '2S'"),
        (json_with(foundations=["2S", "AS"]), "every card from the ace up, not '2S AS'"),
        (json_with(waste="9D"), "the waste must be an array"),
        (json_with(waste=[True]), "'true' in the waste is not a card"),
        ('{"stock": []}', "'tableau piles' is missing"),
        ('{"stock": [' + "1" * 9000 + '], "tableau piles": []}', "is not a card"),
        (json.dumps({"deal": json.loads(SOLVITAIRE)}), "an object inside an object"),
        ('{"stock":' + "[" * 5000 + "]" * 5000 + "}", "nested more than 8 deep"),
        ('{"stock":[' + '"AS",\n' * 20_000 + "]}", "larger than 64 KiB"),
        ("\n" * (2**20 + 1), "larger than 1 MiB"),
        (gzip.compress(DIGITS.encode(), mtime=0), "compressed with gzip, not plain text"),
        (b"PK\x03\x04...", "a workbook"),
        (rb"{\rtf1 " + DIGITS.encode() + b"}", "rich text"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_the_cause_is_named(text, cause):
    assert cause in refusal(text)


class Endless(io.RawIOBase):
    def __init__(self, byte):
        self.byte, self.given = byte, 0

    def readinto(self, buffer):
        buffer[:] = self.byte * len(buffer)
        self.given += len(buffer)
        return len(buffer)

    def readable(self):
        return True


@pytest.mark.parametrize("byte", [b"0", b"{", b"[", b" ", b"/", b"\0"])
def test_an_endless_line_is_refused_at_the_limit(byte):
    for refuse in (refusal, lambda file: str(next(read_each(file))[1])):
        endless = Endless(byte)
        assert re.search("than 1 MiB|binary data", refuse(io.BufferedReader(endless)))
        assert endless.given < 2**20 + 2**18
