"""A typed line, read a word at a time."""

import re
from collections import deque
from itertools import islice

from klondike.messages import fold
from klondike.repl.vocabulary import Vocabulary

SUIT_LETTERS = dict(zip("ct♣♧d♦♢h♥♡sp♠♤", "CCCCDDDHHHSSSS", strict=True))
_SUIT = f"[{''.join(SUIT_LETTERS)}]"
TYPED = re.compile(
    rf"(?:(?P<pile>[1-7wd])|(?P<base>[fb]{_SUIT})|(?P<card>(?:10|[2-9atjqk]){_SUIT}))"
    r"(?P<target>[1-7fb])?"
)

# The words of a move that is spelled out, as in "mover 3 a la base".
MOVE_VERBS = {"move", "mover", "mueve", "llevar", "lleva"}
_LINKS = {"to", "a", "al", "-", "->", ">"}
_FILLERS = {"the", "from", "column", "its", "el", "la", "de", "del", "columna", "su"}
_PILES = {"waste": "w", "descarte": "w", "foundation": "f", "base": "f"}
_LONGEST_MOVE = 9


class Line:
    """Blanks, commas and semicolons part the words. `last` is what was taken last."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._words = deque(re.finditer(r"[^\s,;]+", text))
        self._end = 0
        self.last = ""

    def peek(self, count: int = 1) -> list[str]:
        return [match[0] for match in islice(self._words, count)]

    def take(self, count: int = 1) -> str:
        taken = [self._words.popleft() for _ in range(count)]
        self._end, self.last = taken[-1].end(), " ".join(match[0] for match in taken)
        return self.last

    def take_rest(self) -> str:
        rest = self._text[self._words[0].start() :].strip() if self._words else ""
        self._words.clear()
        return rest

    def take_word(self, vocabulary: Vocabulary, lang: str) -> str | None:
        """The meaning of the next word, if it is one of `vocabulary`."""
        meaning = vocabulary.meaning("".join(self.peek()), lang)
        if meaning is not None:
            self.take()
        return meaning

    def take_move(self) -> str | None:
        """The move that comes next, if one does, as a single word."""
        count, move = _spelled_move(self.peek(_LONGEST_MOVE))
        if count:
            self.take(count)
        return move

    def is_number_next(self, up_to: int = 0) -> bool:
        """Whether a number follows that belongs to the last word, and is not a move of its own.

        After a comma it is a move. So is one that names two columns, as in "r r 35", unless it is
        at most `up_to` and follows a word in full.
        """
        text = "".join(self.peek())
        if not re.fullmatch(r"[0-9]{1,9}", text):
            return False
        if self._text[self._end : self._words[0].start()].strip():
            return False
        count, move = _spelled_move(self.peek(_LONGEST_MOVE))
        if move is None or len(move) == 1:
            return True
        return count == 1 and len(self.last) > 1 and int(text) <= up_to

    def take_number(self, up_to: int = 10**9) -> int | None:
        return int(self.take()) if self.is_number_next(up_to) else None


def _spelled_move(typed: list[str]) -> tuple[int, str | None]:
    """How many of the words spell one move, and that move: 2 and "35" for "3 5"."""
    words = [_PILES.get(each, each) for each in map(fold, typed)]
    has_verb = bool(words) and words[0] in MOVE_VERBS
    # The words that matter, each with how many it takes to reach it.
    parts = [(each, end) for end, each in enumerate(words, 1) if each not in _FILLERS][has_verb:]
    if len(parts) > 1 and parts[0][0] in ("f", "b"):
        parts[:2] = [(parts[0][0] + parts[1][0], parts[1][1])]
    (source, end), *rest = parts or [("", 0)]
    source = re.sub(r"(?<=.)(->?|>)(?=.)", "", source, count=1)
    match = TYPED.fullmatch(source)
    if match is None:
        return 0, None
    has_link = bool(rest) and rest[0][0] in _LINKS
    target, target_end = next(iter(rest[has_link:]), ("?", len(words)))
    # A lone "d" is a draw, whatever follows it.
    if match["target"] or (source == "d" and not has_verb and not has_link):
        return end, source
    # A place that the player names counts even if it is wrong: "3 to 9" must not play column 3.
    if has_link or re.fullmatch("[0-9]+|[fb]" if has_verb else "[0-9fb]", target):
        return target_end, source + target
    return (0, None) if match["base"] else (end, "w" if source == "d" else source)
