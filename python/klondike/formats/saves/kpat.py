"""KPat's saved games: XML with the whole history, or with one position in the legacy layout."""

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from klondike._native import Move, Position
from klondike.cards import RANKS, SUITS, Pile
from klondike.errors import InvalidPosition
from klondike.formats.faults import excerpt, fault, phrase
from klondike.formats.saves.save import ForeignSave, saved_position
from klondike.formats.chunks import text_lines
from klondike.rules import Rules

_T = TypeVar("_T")

_START = re.compile(rb"(?s)[^<\w]{0,64}(?=<).*?<(?:kpat-game|dealer|!DOCTYPE kpat)\b")
_MAX_ELEMENTS = 200_000
# Stock, waste, foundations and columns, by their names in each layout.
_PILES = ["talon", "pile", *(f"target{n}" for n in range(4)), *(f"play{n}" for n in range(7))]
_LEGACY_PILES = ["0", "13", *map(str, range(1, 12))]
_OTHER_GAMES = {
    "1": "Grandfather",
    "2": "Aces Up",
    "3": "Freecell",
    "5": "Mod3",
    "7": "Gypsy",
    "8": "Forty & Eight",
    "9": "Simple Simon",
    "10": "Yukon",
    "11": "Grandfather's Clock",
    "12": "Golf",
    "30": "Freecell",
    **dict.fromkeys(["14", "15", "16", "17"], "Spider"),
}


class _Element(NamedTuple):
    tag: str
    attributes: dict[str, str]
    line: int
    children: list["_Element"]

    def all(self, tag: str) -> Iterator["_Element"]:
        return (child for child in self.children if child.tag == tag)

    def choice(self, name: str, choices: dict[str, _T]) -> _T:
        if (text := self.attributes.get(name, "")) not in choices:
            raise self.bad(name)
        return choices[text]

    def number(self, name: str, low: int, high: int) -> int:
        text = self.attributes.get(name, "")
        if not re.fullmatch("[0-9]{1,10}", text) or not low <= int(text) <= high:
            raise self.bad(name)
        return int(text)

    def bad(self, name: str) -> InvalidPosition:
        text = excerpt(self.attributes.get(name, ""))
        return fault("read_bad_attribute", line=self.line, name=name, text=text)


def is_save(head: bytes) -> bool:
    return bool(_START.match(head.replace(b"\0", b"")))


def read_save(data: bytes) -> ForeignSave:
    root = _parse("\n".join(text_lines(data)).lstrip())
    if root.tag == "dealer":
        return _legacy(root)
    if (game := root.attributes.get("game-type", root.tag)) != "klondike":
        raise fault("read_other_game", name=excerpt(game))
    rules = _rules(root.choice("game-type-options", {"1": 1, "3": 3}))
    piles: dict[str, list[str]] = {name: [] for name in _PILES}
    is_up: dict[str, bool] = {}
    positions: list[Position] = []
    moves: list[Move] = []
    played = None
    for state in root.all("state"):
        _apply(state, piles, is_up)
        try:
            table = [[(card, is_up[card]) for card in pile] for pile in piles.values()]
            position = saved_position(table, rules)
            moves += _moves_between(positions[-1], position) if positions else []
        except InvalidPosition as error:
            raise fault("read_at_state", line=state.line, what=error) from None
        positions[1:] = [position]
        if state.attributes.get("current") == "true":
            played = len(moves)
    if not positions:
        raise fault("read_nothing")
    played = len(moves) if played is None else played
    return ForeignSave(positions[0], tuple(moves[:played]), tuple(moves[played:]))


def _rules(draw: int) -> Rules:
    return Rules(draw, foundation_return=draw == 1)


def _parse(text: str) -> _Element:
    """Entities are declared only in a DOCTYPE, so refusing all but a bare one expands none."""
    from xml.parsers import expat

    parser = expat.ParserCreate()
    path = [_Element("", {}, 0, [])]
    count = 0

    def check_doctype(_: str, system: str | None, public: str | None, has_subset: int) -> None:
        if system or public or has_subset:
            raise fault("read_doctype")

    def open_element(tag: str, attributes: dict[str, str]) -> None:
        nonlocal count
        if (count := count + 1) > _MAX_ELEMENTS or len(path) > 8:
            raise fault("read_xml_large")
        path.append(_Element(tag, attributes, parser.CurrentLineNumber, []))
        path[-2].children.append(path[-1])

    parser.StartDoctypeDeclHandler = check_doctype
    parser.StartElementHandler = open_element
    parser.EndElementHandler = lambda _: path.pop()
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        raise fault(
            "read_bad_xml", line=error.lineno, cause=expat.ErrorString(error.code)
        ) from None
    return path[0].children[0]


def _apply(state: _Element, piles: dict[str, list[str]], is_up: dict[str, bool]) -> None:
    for move in state.all("move"):
        target = move.choice("pile", piles)
        for place, element in enumerate(move.all("card"), move.number("position", 0, 52)):
            suit, rank = divmod(element.number("id", 0, 2**32) & 0xFFFF, 256)
            if suit > 3 or not 1 <= rank <= 13:
                raise element.bad("id")
            card = RANKS[rank - 1] + SUITS[suit]
            for pile in piles.values():
                if card in pile:
                    pile.remove(card)
            target.insert(place, card)
            sides = {"face-up": True, "face-down": False, "": is_up.get(card, False)}
            is_up[card] = element.choice("turn", sides)


def _moves_between(position: Position, goal: Position) -> list[Move]:
    """One move as a rule, but KPat may send cards home and then draw, all by itself."""
    moves: list[Move] = []
    home = {top.suit: top.rank for top in goal.foundations}
    while position != goal:
        legal = position.legal_moves
        fitting = [move for move in legal if position.play(move) == goal] or [
            move
            for move in legal
            if move.target is Pile.FOUNDATIONS
            and (card := position.effect(move).cards[0]).rank <= home.get(card.suit, 0)
        ]
        if not fitting:
            raise fault("read_no_such_move")
        moves.append(fitting[0])
        position = position.play(fitting[0])
    return moves


def _legacy(root: _Element) -> ForeignSave:
    game = root.attributes.get("id", "")
    if game not in ("0", "13", "18"):
        number = phrase("read_game_number", number=root.number("id", 0, 2**31))
        raise fault("read_other_game", name=_OTHER_GAMES.get(game, number))
    draw = {"0": 1, "13": 3}.get(game) or root.choice("options", {"1": 1, "3": 3})
    piles: dict[str, list[tuple[str, bool]]] = {index: [] for index in _LEGACY_PILES}
    for pile in root.all("pile"):
        for card in pile.all("card"):
            name = RANKS[card.number("value", 1, 13) - 1] + SUITS[card.number("suit", 0, 3)]
            pile.choice("index", piles).append((name, bool(card.number("faceup", 0, 1))))
    return ForeignSave(saved_position(list(piles.values()), _rules(draw)))
