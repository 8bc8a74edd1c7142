"""Lines of moves in other solvers' notations, checked by playing them."""

import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar

from klondike._native import Move, Position
from klondike.cards import DRAW, SUITS, Effect, Pile, move_between
from klondike.errors import IllegalMove, InvalidPosition
from klondike.formats.text import MAX_TEXT, Data, Lines, Stream, excerpt, plain
from klondike.formats.writing import look_up
from klondike.messages import Phrase, joined
from klondike.values import PositionLike

# Other notations name a foundation by its suit, as a target too.
_NAMES = {pile: pile.suit or str(pile + 1) for pile in Pile if pile.suit or pile.column is not None}
_NAMES[Pile.WASTE] = "W"
_PILES = {name: pile for pile, name in _NAMES.items()}
_NOT_MOVES = re.compile(r"^[^\W\d][\w #]{2,40}:|(?:^|\s)(?:#|//).*")


def _piles_of(effect: Effect) -> str:
    move = effect.move
    return _NAMES[move.source] + _NAMES.get(move.target, effect.cards[0].suit)


def _refused(key: str, /, **details: object) -> IllegalMove:
    return IllegalMove(Phrase(key, details))


class _Replay:
    """A position that moves on, and what each of its moves did."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.effects: list[Effect] = []

    def play(self, move: Move | str) -> Effect:
        self.effects.append(self.position.effect(move))
        self.position = self.position.play(move)
        return self.effects[-1]

    def transfer(self, source: str, target: str) -> Effect:
        """Play from pile to pile."""
        move = move_between(_PILES[source], Pile.FOUNDATIONS if target in SUITS else _PILES[target])
        if move is None:
            raise _refused("not_a_move", text=source + target)
        effect = self.play(move)
        if (suit := _piles_of(effect)[1]) != target:
            raise _refused("read_other_foundation", suit=suit, stated=target)
        return effect


class _Notation:
    """Our own. The others are told as changes to it."""

    WORD: ClassVar[re.Pattern[str]] = re.compile(r"[^\s,;]+")

    def play(self, word: str, replay: _Replay) -> None:
        replay.play(word)

    def words(self, effects: list[Effect]) -> Iterable[str]:
        return (str(effect.move) for effect in effects)


class _KlondikeSolver(_Notation):
    def play(self, word: str, replay: _Replay) -> None:
        if word == "NEW":
            if not replay.play(DRAW).is_redeal:
                raise _refused("read_early_redeal")
        elif draws := re.fullmatch(r"DR([1-9][0-9]?)", word):
            if any(replay.play(DRAW).is_redeal for _ in range(int(draws[1]))):
                raise _refused("read_stock_runs_out")
        elif piles := re.fullmatch(r"([1-7WCDHS])([1-7CDHS])(?:-([0-9]{1,2}))?", word):
            count, stated = len(replay.transfer(piles[1], piles[2]).cards), int(piles[3] or 1)
            if count != stated:
                raise _refused("read_other_count", count=count, stated=stated)
        elif not re.fullmatch("F[1-7]", word):
            raise _refused("read_not_a_move", examples="DR2, NEW, W3, 5S, 63-2, F6")

    def words(self, effects: list[Effect]) -> Iterator[str]:
        for is_draw, group in groupby(effects, lambda e: e.move == DRAW and not e.is_redeal):
            if is_draw:
                yield f"DR{len(list(group))}"
                continue
            for effect in group:
                count = f"-{len(effect.cards)}" if len(effect.cards) > 1 else ""
                yield "NEW" if effect.is_redeal else _piles_of(effect) + count
                if effect.turned_up:
                    yield f"F{_NAMES[effect.move.source]}"


@dataclass(frozen=True)
class _Letters(_Notation):
    """`piles` are what the letters from `A` stand for."""

    piles: str
    writes_redeals: bool

    WORD: ClassVar[re.Pattern[str]] = re.compile(r"@|[^\s,;@](?:\s*[^\s,;@])?")

    def play(self, word: str, replay: _Replay) -> None:
        if word == "@":
            if replay.play(DRAW).is_redeal and not self.writes_redeals:
                replay.play(DRAW)
        elif letters := re.fullmatch(r"([A-L])\s*([B-L])", word):
            replay.transfer(*(self.piles[ord(letter) - ord("A")] for letter in letters.groups()))
        else:
            raise _refused("read_not_a_move", examples="@, AF, JD")

    def words(self, effects: list[Effect]) -> list[str]:
        draws = [effect for effect in effects if effect.move == DRAW]
        if draws and draws[-1].is_redeal and not self.writes_redeals:
            raise _refused("write_last_redeal")
        text = ""
        for effect in effects:
            if effect.move != DRAW:
                letters = (chr(ord("A") + self.piles.index(pile)) for pile in _piles_of(effect))
                text += "".join(letters) + " "
            elif self.writes_redeals or not effect.is_redeal:
                text += "@"
        return text.split()


_NOTATIONS: dict[str, _Notation] = {
    "plain": _Notation(),
    "klondike-solver": _KlondikeSolver(),
    "minimal-klondike": _Letters("WCDSH1234567", writes_redeals=False),
    "lonelybot": _Letters("WHDCS1234567", writes_redeals=True),
}


def read_moves(position: PositionLike, text: Data, format: str) -> tuple[Move, ...]:
    """The moves that `text` plays from `position`.

    `format` is "klondike-solver", "minimal-klondike", "lonelybot" or "plain", this package's own.
    A line may start with a label, such as "Moves:". `IllegalMove` names the first move that cannot
    be read or played.

    >>> position = klondike.deal(1, draw=3, source="klondike-solver")
    >>> print(*klondike.read_moves(position, "5S F5 DR1 WS 63 F6", "klondike-solver"))
    5f d wf 63
    """
    notation = look_up(format, _NOTATIONS)
    replay = _Replay(Position(position))
    try:
        lines = list(iter(Lines(Stream(text), MAX_TEXT).take, None))
    except InvalidPosition as error:
        raise IllegalMove(joined([error])) from None
    words = (
        (line.number, word)
        for line in lines
        for word in notation.WORD.findall(_NOT_MOVES.sub("", plain(line.text)))
    )
    for number, (line, word) in enumerate(words, 1):
        try:
            notation.play(word.upper(), replay)
        except IllegalMove as error:
            place = {"line": line, "number": number, "text": excerpt(word)}
            raise _refused("read_at_line_move", **place, what=error) from None
    return tuple(effect.move for effect in replay.effects)


def write_moves(position: PositionLike, moves: Iterable[Move | str] | str, format: str) -> str:
    """`moves`, played from `position`, in one of the notations of `read_moves`.

    A line that MinimalKlondike cannot replay is written with a warning.

    >>> position = klondike.deal(1, draw=3, source="klondike-solver")
    >>> klondike.write_moves(position, "5f d wf 63", "minimal-klondike")
    'JD @AD KH'
    """
    notation = look_up(format, _NOTATIONS)
    start = Position(position)
    replay = _Replay(start)
    if isinstance(moves, str):
        moves = read_moves(start, moves, "plain")
    for number, move in enumerate(moves, 1):
        try:
            replay.play(move)
        except IllegalMove as error:
            text = excerpt(str(move))
            raise _refused("read_at_move", number=number, text=text, what=error) from None
    line = " ".join(notation.words(replay.effects))
    if notation is _NOTATIONS["minimal-klondike"] and (
        why := _first_unplayable(start, replay.effects)
    ):
        warnings.warn(why.describe(), stacklevel=2)
    return line


def _first_unplayable(position: Position, effects: Sequence[Effect]) -> Phrase | None:
    """The warning for the first move at which MinimalKlondike stops, as it does without a word."""
    before, draws, first = position, 0, 1
    for number, effect in enumerate(effects, 1):
        if effect.move == DRAW:
            draws += not effect.is_redeal
        elif key := _objection(before, draws, position, effect):
            return Phrase("write_not_replayed", {"number": first, "why": Phrase(key)})
        position = position.play(effect.move)
        if effect.move != DRAW:
            before, draws, first = position, 0, number + 1
    why = Phrase("write_early_draw")
    return Phrase("write_not_replayed", {"number": first, "why": why}) if draws else None


def _objection(before: Position, draws: int, position: Position, effect: Effect) -> str | None:
    """It takes `draws` draws, which lead from `before` to `position`, and a move as one step."""
    source, target, card = effect.move.source, effect.move.target, effect.cards[0]
    if source.is_foundation:
        return "write_from_foundation"
    if source != Pile.WASTE:
        is_idle = card.rank == 13 and not target.is_foundation and not effect.turned_up
        return "write_early_draw" if draws else "write_idle_king" if is_idle else None
    if not _reaches(len(before.stock), len(before.waste), before.draw, draws):
        return "write_missed_card"
    heights = {top.suit: top.rank for top in position.foundations}
    lowest = min(heights.values()) if len(heights) == 4 else 0
    is_safe = heights.get(card.suit, 0) + 1 == card.rank <= lowest + 2
    return "write_safe_card" if is_safe and not target.is_foundation else None


def _reaches(stock: int, waste: int, draw: int, draws: int) -> bool:
    """It knows full draws in this pass, and in the next those that show a card not seen so."""
    in_this_pass = -(-stock // draw)
    if draws <= in_this_pass:
        return draws <= 1 or draws * draw <= stock
    turned = (draws - in_this_pass) * draw
    return turned < waste or (waste % draw != 0 and turned < waste + stock)
