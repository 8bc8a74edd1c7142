"""The saved games of KPat and PySolFC, read as plain data: nothing in them is run or expanded."""

import io
import re
import warnings
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from klondike._native import Move, Position
from klondike.cards import DRAW, RANKS, SUITS
from klondike.deals import source_rules
from klondike.errors import InvalidPosition
from klondike.formats.layouts import Piles, text_of, tops_of
from klondike.formats.text import Stream, excerpt, fault
from klondike.messages import Phrase
from klondike.rules import Rules
from klondike.saves import Save
from klondike.storage import MAX_BYTES

_T = TypeVar("_T")

# A pipe may have delivered only the XML declaration so far.
_KPAT_START = re.compile(
    rb"(?s)[^<\w]{0,64}(?=<)(?:.{0,4000}?<(?:kpat-game|dealer|!DOCTYPE kpat)\b|<\?xml[^>]*>\s*$)"
)
_PYSOL_START = re.compile(rb"(?s)(?:\x80.(?:\x95.{8})?)?(?:[\x8cU]\x07|X\x07\0\0\0)PySolFC")

# Stock, waste, foundations and columns, by their names in KPat's two layouts.
_KPAT_PILES = ["talon", "pile", *(f"target{n}" for n in range(4)), *(f"play{n}" for n in range(7))]
_LEGACY_PILES = ["0", "13", *map(str, range(1, 12))]
_KPAT_OTHER_GAMES = {"3": "Freecell", "10": "Yukon", "12": "Golf", "17": "Spider"}
# How many positions are tried for the moves between two of KPat's states.
_SEARCH_SIZE = 2000

# For each game's id, its draw and its passes through the stock. Those with a limit play for money.
_PYSOL_KLONDIKES = {2: (1, None), 991: (1, None), 18: (3, None), 61: (1, 3), 129: (1, 1)}
_PYSOL_OTHER_GAMES = {8: "FreeCell", 11: "Spider", 19: "Yukon", 36: "Golf", 38: "Pyramid"}
_FRAMING = {"PROTO", "FRAME", "MEMOIZE", "BINPUT", "STOP"}
_TRUTHS = {"NEWFALSE": 0, "NEWTRUE": 1}
# The position ends about 8 kB into the file, after the state of the random generator.
_PYSOL_PREFIX = 1 << 18


def program_of(head: bytes) -> str | None:
    """The program that saved a file which starts with `head`, for any of its games."""
    if _PYSOL_START.match(head):
        return "PySolFC"
    return "KPat" if _KPAT_START.match(head[:16384].replace(b"\0", b"")) else None


def read_foreign_save(stream: Stream) -> Save:
    """`InvalidPosition` if it is damaged, or another game."""
    program = program_of(stream.head)
    try:
        if program == "KPat":
            return _read_kpat("".join(stream.text(MAX_BYTES)))
        return _read_pysol(stream.content(MAX_BYTES))
    except InvalidPosition as error:
        raise fault("read_save", program=program, what=error) from None


def _position(piles: Sequence[Sequence[str]], is_up: Mapping[str, bool], rules: Rules) -> Position:
    """`piles` are the stock, the waste, four foundations and the columns, each bottom first.

    A top card that was left face down is turned up.
    """
    columns = [
        [card if is_up[card] or card == pile[-1] else card.lower() for card in pile]
        for pile in piles[6:]
    ]
    tops = tops_of([card for pile in piles[2:6] for card in pile])
    return Position(f"{text_of(Piles(columns, piles[0][::-1], piles[1], tops))} {rules}")


def _read_kpat(text: str) -> Save:
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import DefusedXMLParser, ParseError

    game = _KPatGame()
    parser = DefusedXMLParser(target=game)
    try:
        parser.feed(text.lstrip("\ufeff \t\r\n"))
        parser.close()
    except DefusedXmlException:
        raise fault("read_doctype") from None
    except ParseError as error:
        raise fault("read_bad_xml", line=error.position[0]) from None
    except UnicodeError:
        raise fault("read_not_text") from None
    return game.save()


def _choice(attributes: Mapping[str, str], name: str, choices: Mapping[str, _T]) -> _T:
    if (text := attributes.get(name, "")) not in choices:
        raise fault("read_bad_attribute", name=name, text=text)
    return choices[text]


def _number(attributes: Mapping[str, str], name: str, low: int, high: int) -> int:
    text = attributes.get(name, "")
    if not re.fullmatch("[0-9]{1,10}", text) or not low <= int(text) <= high:
        raise fault("read_bad_attribute", name=name, text=text)
    return int(text)


class _KPatGame:
    """Follows the XML as it is parsed, so that a long game builds no tree.

    The current layout has a <state> for each step, with a <move> for each card that changed. The
    legacy layout, <dealer>, has one position, with a <pile> for each pile.
    """

    def __init__(self) -> None:
        self._depth = 0
        self._rules = Rules()
        self._piles: dict[str, list[str]] = {}
        self._pile_of: dict[str, list[str]] = {}
        self._is_up: dict[str, bool] = {}
        # Where the next <card> goes.
        self._target: list[str] = []
        self._place = 0
        self._states: list[Position] = []
        self._current: int | None = None

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth == 1:
            self._start_game(tag, attributes)
        elif self._depth > 8:
            raise fault("read_xml_deep")
        elif tag == "state" and attributes.get("current") == "true":
            self._current = len(self._states)
        elif tag == "move":
            self._target = _choice(attributes, "pile", self._piles)
            self._place = _number(attributes, "position", 0, 52)
        elif tag == "pile":
            self._target, self._place = self._piles.get(attributes.get("index", ""), []), 0
        elif tag == "card":
            self._put(attributes)

    def end(self, tag: str) -> None:
        self._depth -= 1
        if tag in ("state", "dealer"):
            try:
                self._states.append(_position(list(self._piles.values()), self._is_up, self._rules))
            except InvalidPosition as error:
                raise fault("read_at_state", number=len(self._states) + 1, what=error) from None

    def _start_game(self, tag: str, attributes: dict[str, str]) -> None:
        draws = {"1": 1, "3": 3}
        if tag == "dealer":
            game = str(_number(attributes, "id", 0, 2**31))
            if game not in ("0", "13", "18"):
                name = _KPAT_OTHER_GAMES.get(game) or Phrase("read_game_number", {"number": game})
                raise fault("read_other_game", name=name)
            draw = {"0": 1, "13": 3}.get(game) or _choice(attributes, "options", draws)
        elif (game := attributes.get("game-type", tag)) != "klondike":
            raise fault("read_other_game", name=excerpt(game))
        else:
            draw = _choice(attributes, "game-type-options", draws)
        self._rules = source_rules("kpat", {"draw": draw})
        self._piles = {name: [] for name in (_LEGACY_PILES if tag == "dealer" else _KPAT_PILES)}

    def _put(self, attributes: dict[str, str]) -> None:
        if "faceup" in attributes:
            suit, rank = _number(attributes, "suit", 0, 3), _number(attributes, "value", 1, 13)
            is_up = _choice(attributes, "faceup", {"0": False, "1": True})
        else:
            suit, rank = divmod(_number(attributes, "id", 0, 2**32) & 0xFFFF, 256)
            if suit > 3 or not 1 <= rank <= 13:
                raise fault("read_bad_attribute", name="id", text=attributes["id"])
            was_up = self._is_up.get(RANKS[rank - 1] + SUITS[suit], False)
            is_up = _choice(attributes, "turn", {"face-up": True, "face-down": False, "": was_up})
        card = RANKS[rank - 1] + SUITS[suit]
        if card in self._pile_of:
            self._pile_of[card].remove(card)
        self._target.insert(self._place, card)
        self._pile_of[card], self._is_up[card] = self._target, is_up
        self._place += 1

    def save(self) -> Save:
        """The history reaches from the current state as far as moves can be found, both ways."""
        states = self._states
        if not states:
            raise fault("read_nothing")
        first = last = len(states) - 1 if self._current is None else self._current
        moves: deque[Move] = deque()
        while first and (line := _moves_between(states[first - 1], states[first])) is not None:
            moves.extendleft(reversed(line))
            first -= 1
        redo: list[Move] = []
        while (
            states[last + 1 : last + 2]
            and (line := _moves_between(*states[last : last + 2])) is not None
        ):
            redo += line
            last += 1
        drawn = {card for state in states[:first] for card in state.waste}
        stock_seen = bool(drawn) and drawn.issuperset(states[first].stock)
        return Save(states[first], tuple(moves), tuple(redo), stock_seen=stock_seen)


def _moves_between(start: Position, goal: Position) -> tuple[Move, ...] | None:
    """One move as a rule, but KPat records nothing while cards are in flight."""
    if start == goal:
        return ()
    for move in start.legal_moves:
        if start.play(move) == goal:
            return (move,)
    column_of = {card: at for at, column in enumerate(goal.face_up) for card in column}
    talon = {*goal.stock, *goal.waste}
    lines: dict[Position, tuple[Move, ...]] = {start: ()}
    queue = deque([start])
    while queue and len(lines) < _SEARCH_SIZE:
        position = queue.popleft()
        for move in position.legal_moves:
            # Only draws, and moves that put a card where the goal has it.
            if move != DRAW:
                card = position.effect(move).cards[0]
                if card in talon or column_of.get(card) != move.target.column:
                    continue
            if (after := position.play(move)) == goal:
                return (*lines[position], move)
            if after not in lines:
                lines[after] = (*lines[position], move)
                queue.append(after)
    return None


def _read_pysol(content: bytes) -> Save:
    """The position alone: the history is held in class instances, which only unpickling reads."""
    items = _Pickles(content[:_PYSOL_PREFIX])
    items.skip(4)
    version, game = items.number(1, 2**31), items.number(0, 2**31)
    if game not in _PYSOL_KLONDIKES:
        name = _PYSOL_OTHER_GAMES.get(game) or Phrase("read_game_number", {"number": game})
        raise fault("read_other_game", name=name)
    if version != 1:
        raise fault("read_newer", version=version)
    items.skip(2)
    piles = [dict(items.cards()) for _ in range(items.number(13, 13))]
    draw, passes = _PYSOL_KLONDIKES[game]
    this_pass = items.number(1, passes or 2**31)
    is_up = {card: side for pile in piles for card, side in pile.items()}
    start = _position(list(map(list, piles)), is_up, Rules(draw, passes and passes - this_pass))
    return Save(start, scoring="vegas" if passes else "standard", stock_seen=this_pass > 1)


class _Pickles:
    """A series of pickles, walked as opcodes."""

    def __init__(self, content: bytes) -> None:
        self._file = io.BytesIO(content)
        self._count = 0

    def _next(self) -> list[object]:
        """The values in the next pickle, with None for each opcode that builds something."""
        import pickletools

        self._count += 1
        try:
            # Bad escapes in a text opcode give warnings.
            with warnings.catch_warnings(action="ignore"):
                opcodes = list(pickletools.genops(self._file))
        except ValueError:
            raise fault("read_bad_item", number=self._count) from None
        return [_TRUTHS.get(op.name, value) for op, value, _ in opcodes if op.name not in _FRAMING]

    def skip(self, count: int) -> None:
        for _ in range(count):
            self._next()

    def number(self, low: int, high: int) -> int:
        match self._next():
            case [int(number)] if low <= number <= high:
                return int(number)
        raise fault("read_bad_item", number=self._count)

    def cards(self) -> Iterator[tuple[str, bool]]:
        """A pile, bottom first, each card with whether it lies face up."""
        for _ in range(self.number(0, 52)):
            suit, rank = divmod(self.number(0, 51), 13)
            yield RANKS[rank] + "CSHD"[suit], bool(self.number(0, 1))
