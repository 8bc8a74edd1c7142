"""A game judged move by move: by the truth, and by what the player could see."""

import contextlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, overload

from klondike._native import Move, Position, View, line_text
from klondike.advice import DEFAULT_SAMPLES, Advice, Assessment, assess
from klondike.arguments import Deadline, import_extra
from klondike.cards import DRAW, UNSEEN, Pile
from klondike.game import solving
from klondike.game.hints import plan_words
from klondike.game.history import History
from klondike.messages import Phrase, listed, word
from klondike.plays import Play
from klondike.progress import Progress
from klondike.search import Verdict
from klondike.values import as_html, plain, plain_fields, public

if TYPE_CHECKING:
    import pandas

Label: TypeAlias = Literal["good", "inaccuracy", "mistake", "unlucky"]
Watcher: TypeAlias = Callable[[int, int], object] | bool | None

FAULTS: tuple[Label, ...] = ("mistake", "inaccuracy")
# The least that an inaccuracy and a mistake give up: a chance, or cards.
_BOUNDS = {"win": (0.03, 0.10), "cards": (0.6, 2.0)}
# An inaccuracy that gives up this share of the chance that was left is a mistake.
_MISTAKEN_SHARE = 1 / 3
# A game has some dozens of real choices, and noise should not fault any of them.
_STANDARD_ERRORS = 2.5
_MOST_MOMENTS = 5
# Most moves need next to no time, so one that does may take several equal shares of it.
_SHARES = 8


@public
@dataclass(frozen=True, slots=True, repr=False)
class JudgedMove:
    """Move `number` of a game (from 1), made in `position`, which the player knew as `view`.

    By the truth: `verdict` is that after the move, and `lost_game` says if this move lost it.
    By the view: `best` is the advice, and `win_chance` and `expected_cards` are those of `move`, to
    set beside the advice's own. `label` is "good", "inaccuracy", "mistake" or "unlucky".

    >>> game = klondike.Game("-/-/-/-/-/-/- KC - QCKDKHKS 1 0")
    >>> game.play("d")
    >>> (entry,) = game.analyze()
    >>> print(entry.move, entry.verdict, entry.win_chance, entry.label)
    d winnable 1.0 good
    """

    number: int
    position: Position
    view: View
    move: Move
    verdict: Verdict
    lost_game: bool
    label: Label
    win_chance: float
    expected_cards: float | None
    best: Advice

    def describe(self, lang: str = "en") -> str:
        """The judgement in "en" or "es". It names no card that the player had not seen."""
        return _sentence(self, _comment(self, lang), lang)

    def to_dict(self) -> dict[str, Any]:
        """The fields, as plain JSON data."""
        return plain_fields(self)

    def __str__(self) -> str:
        return self.describe()

    def __repr__(self) -> str:
        return f"<JudgedMove {self.number}: {self.move}, {self.label}, {self.verdict}>"


@public
@dataclass(frozen=True, slots=True, repr=False)
class Analysis(Sequence[JudgedMove]):
    """A `JudgedMove` for each move of a game. `str()` gives the moments that mattered.

    `verdict` is that of `start`. `certain` is False if a timeout cut any search short. A notebook
    draws the game, with a chart and a list of its plays.

    >>> game = klondike.Game("-/-/-/-/-/-/- KCQC - JCKDKHKS 1 0")
    >>> game.play("d w1 d wf")
    >>> print(game.analyze())
    4 moves, with no mistake and no inaccuracy.
    """

    start: Position
    verdict: Verdict
    goal: str
    certain: bool
    _entries: tuple[JudgedMove, ...]

    @overload
    def __getitem__(self, index: int) -> JudgedMove: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[JudgedMove, ...]: ...
    def __getitem__(self, index: int | slice) -> JudgedMove | tuple[JudgedMove, ...]:
        return self._entries[index]

    def __len__(self) -> int:
        return len(self._entries)

    @property
    def moments(self) -> tuple[JudgedMove, ...]:
        """The move that lost the game and those that gave up most: at most five, in order.

        Moves that were made before looking through the stock are one lesson, and count once.
        """
        ranked = self._ranked()
        repeats = list(filter(_is_hasty, ranked))[1:]
        kept = [entry for entry in ranked if entry not in repeats][:_MOST_MOMENTS]
        return tuple(sorted(kept, key=lambda entry: entry.number))

    def _ranked(self) -> list[JudgedMove]:
        notable = (entry for entry in self._entries if entry.label != "good")
        return sorted(notable, key=lambda e: (not e.lost_game, worth(e) - worth(e.best)))

    def summary(self, lang: str = "en") -> str:
        """How many faults there were, and where the game was lost, in "en" or "es"."""
        counts = Counter(entry.label for entry in self._entries)
        faults = [
            word(f"count_{kind}", lang, count=counts[kind]) for kind in FAULTS if counts[kind]
        ]
        key = "analysis_faults" if faults else "analysis_clean" if self else "analysis_empty"
        sentences = [word(key, lang, count=len(self), faults=listed(faults, lang))]
        rules = self.start.rules
        if losing := next((entry for entry in self._entries if entry.lost_game), None):
            sentences.append(word("analysis_lost", lang, number=losing.number, rules=rules))
        elif self.verdict == Verdict.UNWINNABLE and self.goal == "win":
            sentences.append(word("analysis_never_winnable", lang, rules=rules))
        if not self.certain:
            sentences.append(word("analysis_hurried", lang))
        return " ".join(sentences)

    def comment(self, entry: JudgedMove, lang: str = "en") -> str:
        """What `entry` was worth, and what was better. A lesson is given at one move only."""
        if not _is_hasty(entry):
            return _comment(entry, lang)
        first, *repeats = (each.number for each in self._ranked() if _is_hasty(each))
        if entry.number != first:
            return _comment(entry, lang, Phrase("better_as_at", {"number": first}))
        key = "better_also_at" if len(repeats) == 1 else "better_also_at_plural"
        also = word(key, lang, numbers=listed([str(each) for each in sorted(repeats)], lang))
        return _comment(entry, lang) + (f" {also}" if repeats else "")

    def describe(self, lang: str = "en", *, every_move: bool = False) -> str:
        """The `summary`, then a line for each of `moments`, or for `every_move`."""
        entries = self._entries if every_move else self.moments
        lines = [_sentence(entry, self.comment(entry, lang), lang) for entry in entries]
        return "\n".join([self.summary(lang), *lines])

    def to_dict(self) -> dict[str, Any]:
        """The fields and the entries, as plain JSON data."""
        return plain_fields(self) | {"entries": plain(self._entries)}

    def to_pandas(self) -> "pandas.DataFrame":
        """A row for each move. Its `best` is the advised plan, as text, beside its figures."""
        own = ("number", "move", "verdict", "lost_game", "label", "win_chance", "expected_cards")
        columns = {name: [plain(getattr(entry, name)) for entry in self] for name in own}
        columns["best"] = [line_text(entry.best.plan) for entry in self]
        columns |= {f"best_{name}": [getattr(e.best, name) for e in self] for name in own[-2:]}
        table: pandas.DataFrame = import_extra("pandas", "to_pandas").DataFrame(columns)
        return table

    def __str__(self) -> str:
        return self.describe()

    def __repr__(self) -> str:
        return f"<Analysis: {self.summary()}>"

    _repr_html_ = as_html


def worth(judged: Advice | Assessment | JudgedMove) -> float:
    """The chance of winning, or the cards home if they are the goal."""
    return judged.win_chance if judged.expected_cards is None else judged.expected_cards


def figure(judged: Advice | JudgedMove) -> Phrase:
    """Its `worth`, in words."""
    return Phrase(f"figure_{_goal_of(judged)}", {"value": worth(judged)})


def _goal_of(judged: Advice | JudgedMove) -> str:
    return "win" if judged.expected_cards is None else "cards"


def as_play(position: Position, moves: Sequence[Move]) -> Play:
    """`moves` as a play that is named after the last of them, even if it makes no progress."""
    for move in moves[:-1]:
        position = position.play(move)
    last = moves[-1]
    card = None if last == DRAW else position.effect(last).cards[0]
    column = () if last.target.column is None else position.face_up[last.target]
    return Play(tuple(moves), card, column[-1] if column else None, (), (), wins=False)


def _sentence(entry: JudgedMove, comment: str, lang: str) -> str:
    move = Phrase("entry_move", {"keys": entry.move, "effect": entry.view.effect(entry.move)})
    return word(f"entry_{entry.label}", lang, number=entry.number, move=move, comment=comment)


def _comment(entry: JudgedMove, lang: str, better: Phrase | None = None) -> str:
    goal = _goal_of(entry)
    if entry.label not in FAULTS:
        value = word(f"worth_{goal}", lang, figure=figure(entry))
        return f"{value} {word('entry_no_better', lang)}" if entry.lost_game else value
    fell = word(f"fell_{goal}", lang, best=figure(entry.best), figure=figure(entry))
    lost = f" {word('entry_lost_game', lang)}" if entry.lost_game else ""
    return f"{fell}{lost} {(better or _better(entry)).describe(lang)}"


def _better(entry: JudgedMove) -> Phrase:
    """The advice, and what it was for."""
    if not entry.best.plan:
        return Phrase("better_stop")
    if _is_hasty(entry) and entry.view.redeals != 0:
        return Phrase("better_look")
    return Phrase("better_plan", {"plan": plan_words(entry.view, entry.best.plan)})


def _is_hasty(entry: JudgedMove) -> bool:
    """Whether its fault was to play a card before seeing more of the stock."""
    return entry.label in FAULTS and set(entry.best.plan) == {DRAW} and UNSEEN in entry.view.stock


def analyze(
    history: History, goal: str, kind: str | None, timeout: float | None, progress: Watcher
) -> Analysis:
    """Judge each move of `history`."""
    if not (progress is None or isinstance(progress, bool) or callable(progress)):
        given = type(progress).__name__
        raise TypeError(f"progress must be True, False, None or a function, not {given}")
    deadline, count = Deadline(timeout), history.now.number
    verdicts = solving.verdicts(history, Deadline(deadline.left(0.5)))
    entries: list[JudgedMove] = []
    certain = Verdict.UNKNOWN not in verdicts

    # Going round the stock repeats the same few choices.
    @cache
    def weigh(view: View, move: Move) -> Assessment:
        nonlocal certain
        share = Deadline(deadline.left(_SHARES / (_SHARES + count - len(entries))))
        found = assess(
            view, move, goal=goal, kind=kind, samples=DEFAULT_SAMPLES, timeout=share.left()
        )
        certain &= share.left() != 0
        return found

    bar = Progress(False if callable(progress) else progress, count, "moves")
    with contextlib.closing(bar):
        for before, after in pairwise(history.moments):
            number, view, move = after.number, before.view, after.move
            lost_game = verdicts[number - 1 : number + 1] == [Verdict.WINNABLE, Verdict.UNWINNABLE]
            truth = (number, before.position, view, move, verdicts[number], lost_game)
            entries.append(JudgedMove(*truth, *_judged(view, move, weigh(view, move), lost_game)))
            bar.show(number)
            if callable(progress):
                progress(number, count)
    return Analysis(history.moments[0].position, verdicts[0], goal, certain, tuple(entries))


def _judged(
    view: View, move: Move, found: Assessment, lost_game: bool
) -> tuple[Label, float, float | None, Advice]:
    """The label, the move's two figures, and the advice."""
    best = found.best
    # A move that the samples cannot tell from the advice is worth as much.
    value = found if abs(found.shortfall) >= _STANDARD_ERRORS * found.noise else best
    label = label_for(worth(best), worth(value), _goal_of(best), lost_game)
    # A play that is left open in a game just lost no longer does what it was for.
    if label in FAULTS and not lost_game and is_still_there(view, move, best.plan):
        label = "good"
    return label, value.win_chance, value.expected_cards, best


def label_for(best: float, played: float, goal: str, lost_game: bool) -> Label:
    """It rests on the two figures that are stated, so a larger loss is never the more excused."""
    given_up, (inaccuracy, mistake) = best - played, _BOUNDS[goal]
    if given_up < inaccuracy:
        return "unlucky" if lost_game else "good"
    is_large_share = goal == "win" and given_up >= _MISTAKEN_SHARE * best
    return "mistake" if given_up >= mistake or is_large_share else "inaccuracy"


def is_still_there(view: View, move: Move, plan: Sequence[Move]) -> bool:
    """Whether the card that `plan` plays can go the same way after `move`.

    Under a limit on redeals, a card of the stock or the waste must be had with as many left.
    """
    if not plan or plan[-1] == DRAW:
        return False

    def gist(start: Position, play: Play) -> tuple[object, ...]:
        last = play.moves[-1]
        redeals = start.play(play).redeals if last.source == Pile.WASTE else None
        return play.card, last.target.is_foundation, redeals

    before = view.sample()
    after, turned_up = before.play(move), before.effect(move).turned_up
    options = [*after.plays(), *(as_play(after, [each]) for each in after.legal_moves)]
    # The sample made up the card that has turned up.
    known = [play for play in options if turned_up is None or play.onto != turned_up]
    return gist(before, as_play(before, plan)) in {gist(after, play) for play in known}
