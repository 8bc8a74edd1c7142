"""One deal and one game under way, as each format spells them, and positions from random play."""

import random
from pathlib import Path

import klondike
from known import RULES

INPUTS = Path(__file__).parent / "data" / "inputs"

FRESH = klondike.Position(
    "4D/3C:4C/9S7D:6H/AH7S2C:JD/AD6S2HTS:AS/4H8H2DKSJC:5C/3H4S3S5DJH6C:KD "
    "9DTC2SQCKH5S9CACQHQD8S6D7C9HJSQS8C5HTD3DKC7H8DTH - - 3"
)
# FRESH after 5f d wf 63.
PLAYED = klondike.Position(
    "4D/3C:4C/9S7D:6H5C/AH7S2C:JD/AD6S2H:TS/4H8H2DKS:JC/3H4S3S5DJH6C:KD "
    "QCKH5S9CACQHQD8S6D7C9HJSQS8C5HTD3DKC7H8DTH 9DTC 2S 3"
)
DIGITS = (
    "042031094013012043033041072074064083044063021023022034112104134052014111113051"
    "061132092101024121133054091011123122084062071093114124081053102032131073082103"
)
CARD_LIST = (
    "4D 3C 4C 9S 7D 6H AH 7S 2C JD AD 6S 2H TS AS 4H 8H 2D KS JC 5C 3H 4S 3S 5D JH 6C KD "
    "TH 8D 7H KC 3D TD 5H 8C QS JS 9H 7C 6D 8S QD QH AC 9C 5S KH QC 2S TC 9D"
)
FRESH_BOARD = """\
Talon: 9D TC 2S QC KH 5S 9C AC QH QD 8S 6D 7C 9H JS QS 8C 5H TD 3D KC 7H 8D TH
4D
<3C> 4C
<9S> <7D> 6H
<AH> <7S> <2C> JD
<AD> <6S> <2H> <TS> AS
<4H> <8H> <2D> <KS> <JC> 5C
<3H> <4S> <3S> <5D> <JH> <6C> KD"""
PLAYED_BOARD = """\
Foundations: H-0 C-0 D-0 S-2
Talon: TC 9D ==> QC KH 5S 9C AC QH QD 8S 6D 7C 9H JS QS 8C 5H TD 3D KC 7H 8D TH <==
: 4D
: <3C> 4C
: <9S> <7D> 6H 5C
: <AH> <7S> <2C> JD
: <AD> <6S> <2H> TS
: <4H> <8H> <2D> <KS> JC
: <3H> <4S> <3S> <5D> <JH> <6C> KD"""
_JSON = """\
{"tableau piles":[["4D"],["3c","4C"],["9s","7d","6H","5C"],["Ah","7s","2c","JD"],
["Ad","6s","2h","10S"],["4h","8h","2d","Ks","JC"],["3h","4s","3s","5d","Jh","6c","KD"]],
"stock":["10H","8D","7H","KC","3D","10D","5H","8C","QS","JS","9H","7C","6D","8S","QD","QH",
"AC","9C","5S","KH","QC"],
"waste":["9D","10C"],"""
SOLVITAIRE = _JSON + '"foundations":["AS","2S"]}'
LONELYBOT = _JSON + '"foundation":[[],[],[],["AS","2S"]]}'

SPELLINGS = {
    "line": (str(PLAYED), PLAYED),
    "solvitaire": (SOLVITAIRE, PLAYED),
    "lonelybot": (LONELYBOT, PLAYED),
    "digits": (DIGITS, FRESH),
    "fresh board": (FRESH_BOARD, FRESH),
    "played board": (PLAYED_BOARD, PLAYED),
}


def outcomes(data, **options):
    return [outcome for _, outcome in klondike.read_each(data, **options)]


def random_games(count, length=150):
    """For each game, its positions and the moves between them, under every rule option in turn."""
    for number in range(count):
        choose = random.Random(number).choice
        positions, moves = [klondike.deal(number, *RULES[number % len(RULES)])], []
        while len(moves) < length and positions[-1].legal_moves:
            moves.append(choose(positions[-1].legal_moves))
            positions.append(positions[-1].play(moves[-1]))
        yield positions, moves
