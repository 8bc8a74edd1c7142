"""What a line is. The first line of a block decides for all of it."""

import re
from enum import Enum, auto

from klondike.formats import board, shapes
from klondike.formats.rows import Header
from klondike.formats.stated import rules_in
from klondike.formats.chunks import MAX_LINE

JSON_START = re.compile(r"[\s\[,]*+\{")
PRINTED_TABLE = re.compile(r"\s*+--- (?:Foundations|Tableau Piles|Stock \| Waste) ---")
# What stands before JSON, a board or a seed, and not before words such as "Talon: none".
LABEL = re.compile(
    r"[^\"'{\[]{1,200}?:\s*+(?=\{|game\s*+:\s*+[-+]?[0-9]\S*+(?!\s++[a-z])"
    r"|(?:talon|foundations)\s*+:(?!\s*+[a-z]{3}))",
    re.IGNORECASE,
)

# Rules, code fences, a table's empty rows, and the brackets round an array of deals.
_DECORATION = re.compile(r"[-=_*~+|\s,;\"\[\]]++|[\s|]*+:-[-:|\s]*+|```\w*|\"?sep=.?\"?")
_HEADING = re.compile(
    r"[-=*\s]*+(?:deal|game|position|board|hand|reparto|partida|mano)\s*+#?([0-9]++)?"
    r"(?: \(.*\))?[-=*:.,;\s]*+",
    re.IGNORECASE,
)


class Kind(Enum):
    ROW = auto()
    JSON = auto()
    BOARD = auto()
    NUMBERED_PILES = auto()
    # Cards in no layout that we know.
    CARDS = auto()
    HEADER = auto()
    # "Deal 2", which speaks for one deal, and the same on the line where a board or JSON starts.
    HEADING = auto()
    LABELLED = auto()
    # "Draw 1", which speaks for all below it.
    RULES = auto()
    DECORATION = auto()
    PROSE = auto()


def kind_of(text: str, header: Header | None) -> Kind:
    if len(text) > MAX_LINE:
        return Kind.ROW
    if "{" in text and JSON_START.match(text):
        return Kind.JSON
    # A short first column may start a board whose talon comes last.
    is_column = len(text) < 6 and (":" in text or shapes.count_cards(text))
    if board.HEADER.match(text) or (is_column and board.COLUMN.fullmatch(text)):
        return Kind.BOARD
    heading = _HEADING.match(text)
    if heading and heading[1] and heading.end() == len(text) < 30:
        return Kind.HEADING
    if "/" not in text[:60] and ":" in text and LABEL.match(text):
        return Kind.LABELLED
    if shapes.is_one_line_deal(text):
        return Kind.ROW
    if board.FIRST_PILE.fullmatch(text):
        return Kind.NUMBERED_PILES
    if _DECORATION.fullmatch(text):
        return Kind.DECORATION
    if header and header.holds_row(text):
        return Kind.ROW
    if shapes.holds_cards(text) or PRINTED_TABLE.match(text):
        return Kind.CARDS
    if Header.parse(text):
        return Kind.HEADER
    if heading and (heading.end() == len(text) or (heading[1] and rules_in(text))):
        return Kind.HEADING
    return Kind.RULES if rules_in(text) else Kind.PROSE
