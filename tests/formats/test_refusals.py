"""What is incomplete, ambiguous or too large is refused with its line and its cause."""

import gzip
import io
import json
import re
import zipfile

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


def zipped(text):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(zipfile.ZipInfo("sheet.xml"), text, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def json_with(**changes):
    return json.dumps({**json.loads(SOLVITAIRE), **changes})


def test_a_cut_digit_string_is_counted():
    assert refusal(DIGITS[:93]) == "line 1: 31 of 52 cards"
    for length in range(18, 156):
        assert re.search(f"{length // 3} of 52 cards|{length} digits", refusal(DIGITS[:length]))


def test_every_format_counts_its_cards():
    assert "31 of 52 cards" in refusal(CARD_LIST[:92])
    assert "8D TH missing" in refusal(FRESH_BOARD.replace(" 8D TH", ""))
    assert "TC 9D missing" in refusal(json_with(waste=[]))
    assert "53 cards, 52 needed" in refusal(DIGITS + "042")
    assert len(refusal(json_with(waste=["AS"] * 1000))) < 200


@pytest.mark.parametrize("name", SPELLINGS)
def test_a_repeated_card_is_named(name):
    text = SPELLINGS[name][0].replace("8D", "KC").replace("073082", "073131")
    assert refusal(text) == "line 1: KC twice, 8D missing"


@pytest.mark.parametrize("name", SPELLINGS)
def test_no_cut_gives_a_position(name):
    text = SPELLINGS[name][0]
    for length in range(1, len(text)):
        assert re.match("line|the text holds no deal", refusal(text[:length]))


@pytest.mark.parametrize("count", [4, 6, 8, 10])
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
        (f"{PLAYED}\n2", "line 1: '2' may or may not belong"),
        (f"{PLAYED}\n\n2", "line 3: '2' gives no cards"),
        (f"{PLAYED}\t16", "'16' may or may not belong"),
        (f"position,draw\n{FRESH},1", "line 2: the position says draw 3, but the text"),
        (f"position,draw\n{DIGITS},1.5", "line 2: '1.5' is no value for its rule"),
        (f"position,redeals\n{DIGITS},none", "'none' is no value for its rule"),
        (f"position,draw,robo\n{DIGITS},1,3", "two columns give different values"),
        (f"position,draw\n{DIGITS};1", "the row has 1 cell, and the header 2"),
        (f"{FRESH},{PLAYED}", "several deals stand side by side"),
        ("deal,draw,redeals,verdict,version\n1,3,0,winnable,99", "format 99"),
        ("deal,draw,redeals,verdict\n1E+18,3,0,winnable", "1E+18"),
        ('{"format": "klondike-game", "version": 99}', "from a newer klondike"),
        (DIGITS[1:], "155 digits, 156 needed (a spreadsheet drops a leading 0)"),
        (DIGITS + " 1", "157 digits, 156 needed"),
        ("4.20311E+154", "a spreadsheet rounded the digits"),
        (DIGITS[:93] + "0" * 63, "card 32 is 000"),
        (DIGITS[:93] + "?" * 63, "31 of 52 cards"),
        (DIGITS.replace("043", "O43"), "is not a deal"),
        (CARD_LIST.replace("KC", "KX"), "of 52 cards"),
        (str(FRESH).replace("3C", "??"), "a position needs every card"),
        ("Game: 5", "name the program with --source"),
        ("prose\n" * 1000, "line 1: 'prose' is not a deal"),
        ("Game: ²", "is not a deal"),
        ("Game 5", "'Game 5' gives no cards"),
        ("\n" + FRESH_BOARD.replace("6H", "6X"), "line 2: '6X' is not a card"),
        (PLAYED_BOARD.replace("<9S>", "9S"), "lies on a face-up one in column 3"),
        (PLAYED_BOARD.replace("JD", "<JD>"), "column 4 has no face-up card"),
        (FRESH_BOARD.replace("<7D>", "<7D"), "'<7D' is not a card"),
        (PLAYED_BOARD.replace("S-2", "S-X"), "is not a card"),
        (PLAYED_BOARD.replace("H-0", "S-3"), "second top card"),
        (SOLVITAIRE.replace("3c", "##"), "some cards are hidden"),
        (SOLVITAIRE.replace('"AC",', '"AC"'), "not valid JSON at line 4"),
        (SOLVITAIRE[:-1], "cut short"),
        (SOLVITAIRE.replace("waste", "stock"), "the key 'stock' is given twice"),
        (json_with(cells=1), "unknown key 'cells'"),
        (str(json.loads(SOLVITAIRE)), "not valid JSON at line 1"),
        (SOLVITAIRE.replace("]", ",]"), "not valid JSON at line 1"),
        (f'["{FRESH}"', "cut short"),
        (f'["{FRESH}",]', "not valid JSON"),
        (json_with(foundations=["2S"]), "every card from the ace up, not '2S'"),
        (json_with(foundations=["2S", "AS"]), "every card from the ace up, not '2S AS'"),
        (json_with(waste="9D"), "a pile must be an array"),
        (json_with(waste=[True]), "'True' is not a card"),
        ('{"stock": []}', "the deal is missing"),
        ('{"stock": [' + "1" * 9000 + '], "tableau piles": []}', "too large"),
        ('{"stock":' + "[" * 5000 + "]" * 5000 + "}", "too large"),
        ("\n" * (2**20 + 1), "larger than 1 MiB"),
        (gzip.compress(DIGITS.encode(), mtime=0), "not plain text"),
        (zipped(DIGITS), "a workbook"),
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
        assert re.search("than 16? MiB|not plain text", refuse(io.BufferedReader(endless)))
        # The limit counts characters, and zeros pass for UTF-32.
        assert endless.given < (2**24 + 2**18) * (4 if byte == b"\0" else 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Game: -1", "random deal"),
        ("Game: 2147483648", "must be from -2147483648 to 2147483647"),
        ("name,deal\nTotal,12", "the deal is missing"),
        ("5, 7, 9", "write that alone on its line"),
        ("n,deal\n1,1E+18", "'1E+18' is not a deal's number"),
    ],
)
def test_numbers_that_are_no_deal(text, cause):
    with pytest.raises(klondike.InvalidPosition, match=re.escape(cause)):
        klondike.read(text, source="klondike-solver")
