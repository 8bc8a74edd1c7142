"""Which rules hold for each deal: the nearest statement wins, and the caller must agree with it."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from klondike._native import Position, View
from klondike.deals import source_rules
from klondike.errors import InvalidPosition
from klondike.formats.layouts import Cards, parse_line
from klondike.formats.statements import RULES, VEGAS, Doubt, Said
from klondike.formats.text import fault
from klondike.messages import Phrase, joined
from klondike.rules import vegas_redeals
from klondike.saves import Save


class Request(NamedTuple):
    """What the caller chose. `given` holds some fields of `Rules`."""

    given: Said
    source: str | None
    order: str | None


class Deal(NamedTuple):
    """`said` is what its own label or row says of the rules."""

    line: int
    cards: Cards | Save
    said: Said
    notices: list[Phrase]
    source: str | None = None


class Title(NamedTuple):
    line: int
    text: str
    said: Said


class Break(Enum):
    BLANK_LINE = auto()
    # Of the text, or of what a pipe has delivered so far.
    END = auto()


Found: TypeAlias = Position | View | Save
# A line's number, with a refusal or a notice.
Report: TypeAlias = tuple[int, InvalidPosition | Phrase]
Block: TypeAlias = Deal | Title | Break | Report
Record: TypeAlias = tuple[int, Found | InvalidPosition | Phrase]


class Scope:
    def __init__(self, request: Request) -> None:
        self._given, self._source = request.given, request.source
        self._has_footers = False
        self._overruled: set[str] = set()

    def records(self, blocks: Iterable[Block]) -> Iterator[Record]:
        """A deal with no rules of its own is held back, until we have seen what stands below it."""
        held: Deal | None = None
        above: Said = {}
        below: dict[str, Title] = {}
        is_adjacent = True
        for block in blocks:
            if isinstance(block, Title):
                below |= dict.fromkeys(block.said, block)
            elif isinstance(block, Break):
                if held and (block is Break.END or (below and is_adjacent)):
                    yield from self._settled(held, {**above, **self._footer(above, below, block)})
                    held = None
                is_adjacent = False
            else:
                if held:
                    yield from self._settled(held, above)
                if below:
                    above = {**above, **{rule: title.said[rule] for rule, title in below.items()}}
                held, below, is_adjacent = None, {}, True
                if not isinstance(block, Deal):
                    yield block
                elif isinstance(block.cards, str):
                    held = block
                else:
                    yield from self._settled(block, above)

    def _footer(self, above: Said, below: dict[str, Title], after: Break) -> Said:
        """Rules with a deal just above them and none just below may be meant for that deal."""
        footer = {}
        for rule, title in below.items():
            # In a text that has put this rule above its deals, it is one more title.
            if rule in above and after is Break.BLANK_LINE and not self._has_footers:
                continue
            self._has_footers = True
            usual = getattr(source_rules(self._source, self._given), rule)
            if rule in self._given and rule not in above:
                footer[rule] = title.said[rule]
            elif title.said[rule] != above.get(rule, usual):
                footer[rule] = Doubt(title.line, title.text, "read_footer")
        return footer

    def _settled(self, deal: Deal, titled: Said) -> list[Record]:
        try:
            if isinstance(deal.cards, str):
                found = self._under_rules(deal, {**titled, **deal.said})
            else:
                found = self._checked(deal.cards, deal, titled)
        except InvalidPosition as error:
            return [(deal.line, error.with_traceback(None))]
        if deal.notices:
            return [(deal.line, each) for each in (*deal.notices, found)]
        return [(deal.line, found)]

    def _under_rules(self, deal: Deal, said: Said) -> Found:
        """Cards that have no rules of their own."""
        source = deal.source or self._source
        if self._source not in (None, source):
            raise fault("read_other_source", stated=source, given=self._source)
        stated = {rule: value for rule, value in said.items() if type(value) is not Doubt}
        if doubted := [rule for rule in said if rule not in stated and rule not in self._given]:
            flags = joined(Phrase(f"read_flag_{rule}") for rule in RULES if rule in doubted)
            raise fault("read_in_doubt", doubt=said[min(doubted)], flags=flags)
        if is_vegas := stated.get("redeals") == VEGAS:
            draw = source_rules(source, {**self._given, **stated, "redeals": None}).draw
            stated["redeals"] = vegas_redeals(draw)
        self._check_given(stated)
        rules = _rules_text(source, *self._given.items(), *stated.items())
        table = parse_line(f"{deal.cards} {rules}", deal.notices)
        return Save(table, scoring=VEGAS) if is_vegas and isinstance(table, Position) else table

    def _checked(self, found: Found, deal: Deal, titled: Said) -> Found:
        """A position line or a saved game keeps its own rules."""
        if not (titled or deal.said or self._given):
            return found
        said, start = {**titled, **deal.said}, found.start if isinstance(found, Save) else found
        own = {"draw": start.draw, "redeals": start.redeals}
        # `rules` is slow to build.
        if "foundation_return" in said or "foundation_return" in self._given:
            own["foundation_return"] = start.rules.foundation_return
        self._check_given(own)
        if said.items() <= own.items():
            return found
        is_vegas = said.get("redeals") == VEGAS and own["redeals"] in (0, 1, 2)
        for rule, value in said.items():
            if type(value) is Doubt or value == own[rule] or (value == VEGAS and is_vegas):
                continue
            both = {"own": _worded(rule, own[rule]), "other": _worded(rule, value)}
            if rule in deal.said and value != VEGAS:
                raise fault("read_line_against_label", **both)
            if str(both) not in self._overruled:
                self._overruled.add(str(both))
                deal.notices.append(Phrase("read_own_rules", both))
        return Save(found, scoring=VEGAS) if is_vegas and isinstance(found, Position) else found

    def _check_given(self, stated: Said) -> None:
        for rule, value in self._given.items():
            if stated.get(rule, value) != value:
                both = {"stated": _worded(rule, stated[rule]), "given": _worded(rule, value)}
                raise fault("read_other_rules", **both, flag=Phrase(f"read_flag_{rule}"))


def _worded(rule: str, value: object) -> Phrase:
    suffix = "" if type(value) is int else f"_{str(value).lower()}"
    return Phrase(f"read_rule_{rule}{suffix}", {"value": value})


@lru_cache(64)
def _rules_text(source: str | None, *fields: tuple[str, Any]) -> str:
    return str(source_rules(source, dict(fields)))
