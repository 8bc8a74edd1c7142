"""Which rules hold for each deal. The nearest statement wins, and the caller's must agree with it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, TypeAlias

from klondike._native import Position, View
from klondike.deals import source_rules
from klondike.errors import InvalidPosition
from klondike.formats.blocks import Block, Break, Report, Title
from klondike.formats.layouts import Request, parse_line, unknown_format
from klondike.formats.statements import RULES, VEGAS, Doubt, Said, stated_in, worded
from klondike.formats.tables import Deal
from klondike.formats.text import fault
from klondike.messages import Phrase, joined
from klondike.rules import vegas_redeals
from klondike.saves import Save

Found: TypeAlias = Position | View | Save
# A line's number, with the deal that starts there, its refusal, or a notice.
Record: TypeAlias = tuple[int, Found | InvalidPosition | Phrase]


class Scope:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._titled: Said = {}
        # A deal with no rules of its own waits, with the titles above it, for what is below it.
        self._held: tuple[Deal, Said] | None = None
        self._below: dict[str, Title] = {}
        self._has_footers = False
        self._overruled: set[str] = set()

    def records(self, blocks: Iterable[Block]) -> Iterator[Record]:
        notices = self._request.notices
        first_title: Title | None = None
        has_content = has_gap = False
        for block in blocks:
            if isinstance(block, Title):
                first_title = first_title or (None if block.text[:1] in "#/" else block)
                said = stated_in(block.text, block.line)
                self._titled = {**self._titled, **said}
                self._below |= dict.fromkeys(said, block)
            elif isinstance(block, Break):
                has_gap = has_gap or not self._below
                if block is Break.END or not has_gap:
                    yield from self._release(self._footer(block))
            else:
                # The notices are this block's, and wait until the deal above it is out.
                waiting, notices[:] = notices[:], []
                if self._held:
                    yield from self._release({})
                notices += waiting
                has_content, has_gap, self._below = True, False, {}
                if isinstance(block, Report):
                    yield block
                elif isinstance(block.cards, str):
                    self._held = block, self._titled
                else:
                    yield from self._settled(block, self._titled)
        if first_title and not has_content:
            yield first_title.line, unknown_format(first_title.text)

    def _footer(self, after: Break) -> Said:
        """Rules with a deal just above them and none just below may be meant for that deal."""
        if not self._held:
            return {}
        above, given = self._held[1], self._request.given
        defaults = source_rules(self._request.source, given).to_dict()
        footer = {}
        for rule, title in self._below.items():
            # In a text that has shown its rules above its deals, this is one more title.
            if rule in above and after is Break.BLANK_LINE and not self._has_footers:
                continue
            value = self._titled[rule]
            if type(value) is Doubt or (rule in given and rule not in above):
                footer[rule] = value
            elif value != above.get(rule, defaults[rule]):
                footer[rule] = Doubt(title.line, title.text, "read_footer")
            self._has_footers = True
        return footer

    def _release(self, footer: Said) -> list[Record]:
        held, self._held = self._held, None
        return self._settled(held[0], {**held[1], **footer}) if held else []

    def _settled(self, deal: Deal, titled: Said) -> list[Record]:
        notices = self._request.notices
        said = {**titled, **deal.beside} if deal.beside else titled
        try:
            if isinstance(deal.cards, str):
                found = self._under(deal.cards, {**said, **deal.columns}, deal.source)
            else:
                found = self._checked(deal.cards, said, deal.columns)
        except InvalidPosition as error:
            notices.clear()
            return [(deal.line, error.with_traceback(None))]
        records: list[Record] = [(deal.line, each) for each in (*notices, found)]
        notices.clear()
        return records

    def _under(self, cards: str, said: Said, source: str | None) -> Found:
        """Cards that have no rules of their own."""
        request, given = self._request, self._request.given
        if source and request.source not in (None, source):
            raise fault("read_other_source", stated=source, given=request.source)
        source = source or request.source
        doubts = {rule: why for rule, why in said.items() if type(why) is Doubt}
        if open_rules := [rule for rule in RULES if rule in doubts and rule not in given]:
            flags = joined(Phrase(f"read_flag_{rule}") for rule in open_rules)
            raise fault("read_in_doubt", doubt=doubts[open_rules[0]], flags=flags)
        stated = {rule: value for rule, value in said.items() if rule not in doubts}
        if is_vegas := stated.get("redeals") == VEGAS:
            draw = source_rules(source, {**given, **stated, "redeals": None}).draw
            stated["redeals"] = vegas_redeals(draw)
        self._check_given(stated)
        rules = _rules_text(source, *given.items(), *stated.items())
        table = parse_line(f"{cards} {rules}", request.notices)
        return Save(table, scoring=VEGAS) if is_vegas and isinstance(table, Position) else table

    def _checked(self, found: Found, said: Said, columns: Said) -> Found:
        """A position line or a saved game keeps its own rules."""
        if not (said or columns or self._request.given):
            return found
        rules = (found.start if isinstance(found, Save) else found).rules
        own = {rule: getattr(rules, rule) for rule in RULES}
        self._check_given(own)
        is_vegas = own["redeals"] in (0, 1, 2)
        for rule, value in {**said, **columns}.items():
            if type(value) is Doubt or value == own[rule] or (value == VEGAS and is_vegas):
                continue
            both = {"own": worded(rule, own[rule]), "other": worded(rule, value)}
            if rule in columns:
                raise fault("read_line_against_column", **both)
            if str(both) not in self._overruled:
                self._overruled.add(str(both))
                self._request.notices.append(Phrase("read_own_rules", both))
        if is_vegas and isinstance(found, Position) and said.get("redeals") == VEGAS:
            return Save(found, scoring=VEGAS)
        return found

    def _check_given(self, stated: Said) -> None:
        for rule, value in self._request.given.items():
            if stated.get(rule, value) != value:
                raise fault(
                    "read_other_rules",
                    stated=worded(rule, stated[rule]),
                    given=worded(rule, value),
                    flag=Phrase(f"read_flag_{rule}"),
                )


@lru_cache(64)
def _rules_text(source: str | None, *fields: tuple[str, Any]) -> str:
    return str(source_rules(source, dict(fields)))
