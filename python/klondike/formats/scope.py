"""Which of the rules that a text states hold for each of its deals.

Nothing is dropped unread. Every title, label, cell and comment passes through `_rules_of` or
`pass_over`, which leave a notice if it holds a deal, or rules that are not being used.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Generic

from klondike import _native
from klondike._native import Position
from klondike.formats.faults import excerpt, fault, phrase
from klondike.formats.lines import Line
from klondike.formats.piles import Layout, Piles, Table, parse_line
from klondike.formats.rows import Deal, Header
from klondike.formats.shapes import holds_whole_deal
from klondike.formats.stated import Stated, disagreement, fields_of, rules_in
from klondike.messages import Phrase
from klondike.rules import Rules

_cached_rules = lru_cache(64)(Rules)


class Scope(Generic[Table]):
    """`given` holds the rules that the caller chose. `notices` gather for the reader to empty."""

    def __init__(self, given: Stated, kind: type[Table]) -> None:
        self._given = given
        self._kind: type[Table] = kind
        self.notices: list[Phrase] = []
        # The rules for every deal from here on, for the next alone, and for none.
        self._titled: Stated = {}
        self._headed: Stated = {}
        self._commented: Stated = {}
        # Words on the rules that fix none. They matter only to a deal without its own.
        self._unclear = ""
        # The last deal, and its rules unless it had its own.
        self._last: Table | None = None
        self._last_rules: Rules | None = None
        self._overruled: set[str] = set()

    def read_header(self, header: Header) -> None:
        for name, role in zip(header.names, header.roles, strict=True):
            stated = {} if role else rules_in(name)
            if stated is None or disagreement(stated, fields_of(Rules(**self._given))):
                self._unclear = name

    def read_title(self, text: str, touches_deal_above: bool) -> None:
        stated = self._rules_of(text)
        # The first rules of a text, hard between two deals, may have been meant for the upper.
        above = self._last if touches_deal_above and not self._titled else None
        if above and disagreement(stated, fields_of(above.rules)):
            self.notices.append(phrase("read_rules_above", text=excerpt(text)))
        self._titled |= stated

    def read_heading(self, text: str) -> None:
        self._headed |= self._rules_of(text)

    def end_heading(self) -> None:
        self._headed = {}

    def pass_over(self, comment: str) -> None:
        if holds_whole_deal(comment):
            self.notices.append(phrase("read_deal_in_comment"))
        self._commented |= rules_in(comment) or {}

    def check_comments(self) -> None:
        commented, self._commented = self._commented, {}
        rules = self._last_rules
        if commented and rules and (differing := disagreement(commented, fields_of(rules))):
            self.notices.append(phrase("read_rules_in_comment", rule=differing[0]))

    def table_of(self, deal: Deal, footer: Iterable[Line] = ()) -> Table:
        """The nearer a statement stands to the deal, the more it counts."""
        cards, in_columns, labels, notes = deal
        unclear, stated = self._unclear, self._titled | self._headed
        if labels:
            stated |= self._rules_of(*labels)
        for note in notes:
            self.pass_over(note)
        for line in footer:
            self.notices.append(phrase("read_rules_below", text=excerpt(line.text)))
            stated |= self._rules_of(line.text)
        if isinstance(cards, str):
            self._last_rules, self._commented, self._unclear = None, {}, unclear
            table = parse_line(cards, self._kind, self.notices)
            if stated or in_columns or self._given:
                self._check_own_rules(table, in_columns, stated | in_columns)
        else:
            table = self._under_stated_rules(cards, stated | in_columns)
        self._last = table
        return table

    def _rules_of(self, *texts: str) -> Stated:
        """What a title, or the labels of one deal, state."""
        if any(map(holds_whole_deal, texts)):
            self.notices.append(phrase("read_other_cell"))
        if (stated := rules_in(text := "; ".join(texts))) is None:
            self._unclear = text
        return stated or {}

    def _under_stated_rules(self, cards: Layout | Piles | Position, stated: Stated) -> Table:
        if differing := disagreement(stated, self._given):
            raise fault("read_other_rules", stated=differing[0], given=differing[1])
        rules = self._last_rules = _cached_rules(**self._given | stated)
        if isinstance(cards, Position):
            position = _native.with_rules(cards, rules)
            table = self._kind(str(position if self._kind is Position else position.view))
        else:
            table = cards.table(rules, self._kind, self.notices)
        if self._unclear:
            self.notices.append(phrase("read_unclear_rules", text=excerpt(self._unclear)))
            self._unclear = ""
        self.check_comments()
        return table

    def _check_own_rules(self, table: Table, in_columns: Stated, stated: Stated) -> None:
        """A position line keeps its rules. Each other rule that it overrules is named once."""
        own: Stated = {"draw": table.draw, "redeals": table.redeals}
        # Only if it must be: `rules` is slow for a file of many lines.
        if "foundation_return" in stated or "foundation_return" in self._given:
            own = fields_of(table.rules)
        if stated.items() <= own.items() and self._given.items() <= own.items():
            return
        if differing := disagreement({"draw": table.draw}, in_columns):
            raise fault("read_line_against_column", own=differing[0], other=differing[1])
        differing = disagreement(own, self._given) or disagreement(own, stated)
        if differing and str(differing) not in self._overruled:
            self._overruled.add(str(differing))
            self.notices.append(phrase("read_own_rules", own=differing[0], other=differing[1]))
