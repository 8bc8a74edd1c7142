"""The piles as text: drawn, or said in words."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from klondike._native import View
from klondike.cards import SUIT_SYMBOLS, UNSEEN, Card
from klondike.messages import card_face, word
from klondike.shorthand import spellings

# Stands for the stock among marked cards.
STOCK = "stock"
# The rows of a whole run on one row of face-down cards.
TALLEST = 14
# A column is never cut to fewer rows than this.
_SHORTEST = 9
_CARD_WIDTH = 5


@dataclass(frozen=True)
class TextPiles:
    """Each cell holds a card and the `gap` after it, where its mark goes.

    `paint(text, style)` gives colour. `untold` cards are drawn as question marks.
    """

    view: View
    gap: int = 3
    paint: Callable[[str, str], str] | None = None
    marked: Collection[str] = ()
    untold: Collection[str] = ()

    @property
    def pitch(self) -> int:
        return _CARD_WIDTH + self.gap

    def fitted(self, lang: str, height: int) -> tuple[list[str], list[str]]:
        """A margin for above and below, and the rows. Blanks give way to `height`, then detail."""
        room = height - 3
        needed = max(
            max(bool(down) + len(up), min(len(down + up), _SHORTEST))
            for down, up in zip(self.view.face_down, self.view.face_up, strict=True)
        )
        blank = [""] if needed + 3 <= room else []
        tallest = min(max(room - 3 * len(blank), _SHORTEST), TALLEST)
        return blank, [*self.top_rows(lang), *blank, *self.column_rows(tallest)]

    def top_rows(self, lang: str) -> list[str]:
        view, covered = self.view, self.view.waste[-3:-1]
        waste_width = max(2 * self.pitch, 14)
        labels = (
            word("stock", lang).ljust(self.pitch)
            + word("waste", lang, count=len(view.waste)).ljust(waste_width)
            + word("foundations", lang).ljust(4 * self.pitch)
        )
        stock = self._back(len(view.stock)) if view.stock else self._space()
        if STOCK in self.marked:
            stock = stock[: -self.gap] + self._mark()
        fan = "".join(self._card(card, covered=True) for card in covered)
        fan += self._card(view.waste[-1]) if view.waste else self._space()
        fan += " " * (waste_width - self.pitch - (_CARD_WIDTH - 1) * len(covered))
        tops = {card.suit: card for card in view.foundations}
        foundations = "".join(
            self._card(tops[suit]) if suit in tops else self._space(symbol)
            for suit, symbol in SUIT_SYMBOLS.items()
        )
        return [self._painted(labels, "faint"), stock + fan + foundations]

    def column_rows(self, tallest: int = TALLEST) -> list[str]:
        numbers = "".join(f"{number:^{_CARD_WIDTH}}".ljust(self.pitch) for number in range(1, 8))
        columns = [self._column(index, tallest) for index in range(7)]
        rows = map("".join, zip_longest(*columns, fillvalue=" " * self.pitch))
        return [self._painted(numbers, "strong"), *rows]

    def _column(self, index: int, tallest: int) -> list[str]:
        down, run = self.view.face_down[index], self.view.face_up[index]
        hidden = len(down)
        faces = [self._card(card) for card in run] or [self._space()]
        if hidden + len(run) <= tallest:
            return [*map(self._face_down, down), *faces]
        backs = [self._back(hidden)] if hidden else []
        if (count := len(backs) + len(run) - tallest + 1) > 1:
            # Cards inside the run give way, from just under its head, or under the marked one.
            marked = [at for at, card in enumerate(run[: count + 1]) if card in self.marked]
            first = marked[-1] + 1 if marked else 1
            faces[first : first + count] = [self._cell(f" +{count:<3}", "faint")]
        return backs + faces

    def _card(self, card: Card, covered: bool = False) -> str:
        """Without colour, a red card has round brackets and a black card square ones."""
        is_told = card not in self.untold
        colour, brackets = ("red", "()") if is_told and card.is_red else ("black", "[]")
        edges = "  " if self.paint else brackets
        face = f"{edges[0]}{card_face(card) if is_told else '??':>3}"
        if covered:
            return self._painted(face, f"covered.{colour}")
        if card in self.marked:
            return self._painted(face + edges[1], f"marked.{colour}") + self._mark()
        return self._cell(face + edges[1], f"card.{colour}")

    def _face_down(self, card: Card) -> str:
        """A card that the view knows shows its face, in braces."""
        if card == UNSEEN:
            return self._back()
        style = "covered.red" if card.is_red else "covered.black"
        gap = self._mark() if card in self.marked else " " * self.gap
        return self._painted(f"{{{card_face(card):>3}}}", style) + gap

    def _back(self, count: int | None = None) -> str:
        """One face-down card, or `count` of them."""
        edge = " " if self.paint else "|"
        return self._cell(edge + ("×××" if count is None else f"{count:^3}") + edge, "back")

    def _space(self, symbol: str = "·") -> str:
        return self._cell(f" ·{symbol}· ", "faint")

    def _cell(self, text: str, style: str) -> str:
        return self._painted(text, style) + " " * self.gap

    def _mark(self) -> str:
        return "<".ljust(self.gap)

    def _painted(self, text: str, style: str) -> str:
        return self.paint(text, style) if self.paint else text


def piles_in_words(view: View, lang: str, untold: Collection[str] = ()) -> list[str]:
    """A sentence for each pile, with no symbols, for a screen reader."""
    ranks, suits = spellings("ranks", lang), spellings("suits", lang)

    def named(card: Card) -> str:
        if card in untold:
            return word("said_untold", lang)
        rank = card.rank if 2 <= card.rank <= 10 else ranks[card[0]][0]
        return word("said_card", lang, rank=rank, suit=suits[card.suit][0])

    def listed(cards: Sequence[Card]) -> str:
        return ", ".join(map(named, cards)) or word("said_empty", lang)

    lines = [word("said_stock", lang, count=len(view.stock))]
    waste_key = "said_waste" if view.waste else "said_no_waste"
    lines.append(word(waste_key, lang, count=len(view.waste), cards=listed(view.waste[:-4:-1])))
    for suit, names in suits.items():
        top = [card for card in view.foundations if card.suit == suit]
        lines.append(word("said_foundation", lang, suit=names[0], cards=listed(top)))
    for column, (down, up) in enumerate(zip(view.face_down, view.face_up, strict=True), 1):
        key = "said_deep_column" if down else "said_column"
        lines.append(word(key, lang, column=column, count=len(down), cards=listed(up)))
    return lines
