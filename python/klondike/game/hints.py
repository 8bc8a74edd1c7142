"""A move to make next, and what it is for, as read from the line that follows it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any, NamedTuple

from klondike import _native
from klondike._native import Move, Position, View
from klondike.advice import DEFAULT_SAMPLES, advise
from klondike.arguments import Deadline
from klondike.cards import DRAW, KING, Card, Effect, Pile, hidden_cards
from klondike.game import solving
from klondike.game.history import Moment
from klondike.game.solving import count_draws, next_play
from klondike.messages import Phrase, check_lang, in_each_language
from klondike.search import Verdict
from klondike.values import as_html, plain_fields, public

# Seconds. Finding the most cards is quick, but the proof that no line brings more may not be.
CARDS_TIMEOUT = 5.0


@public
@dataclass(frozen=True, slots=True)
class Hint:
    """What `Game.hint` suggests. `str()` gives it in words, with its reason.

    `plan` starts with `move` and leads to the play that the hint is about. A `fair` hint was chosen
    from the player's `view` alone. `win_chance` is 1 or 0 for a hint that peeks, an estimate for a
    fair one, and None if time ran out. `expected_cards` is how many cards end up home, if that was
    the goal.

    >>> hint = klondike.Game("-/-/-/-/-/-/- KC - QCKDKHKS 1").hint()
    >>> print(*hint.plan)
    d wf
    >>> print(hint)
    Hint (peeks at hidden cards): draw to reach the K♣, then move it to its foundation, which wins
    the game.
    """

    plan: tuple[Move, ...]
    fair: bool
    win_chance: float | None
    expected_cards: float | None = None
    view: View | None = field(default=None, repr=False, compare=False)
    _texts: dict[str, str] = field(kw_only=True, repr=False, compare=False)
    _discreet_texts: dict[str, str] | None = field(default=None, repr=False, compare=False)

    @property
    def move(self) -> Move:
        """The move to make now."""
        return self.plan[0]

    @property
    def next_play(self) -> tuple[Move, ...]:
        """The part of `plan` that the words describe: any draws, and one move."""
        return next_play(self.plan)

    def discreet(self) -> "Hint":
        """This hint, naming no unseen card, and with only the moves that its words describe."""
        plan = self.next_play
        if self.view is not None and plan_words(self.view, plan).key == "plan_look":
            plan = plan[: count_draws(plan)]
        return replace(self, plan=plan, _texts=self._discreet_texts or self._texts)

    def describe(self, lang: str = "en") -> str:
        """The hint, its kind and its reason, in "en" or "es"."""
        return self._texts[check_lang(lang)]

    def to_dict(self) -> dict[str, Any]:
        """The fields and the English text, as plain JSON data."""
        return plain_fields(self, "move") | {"text": self.describe()}

    def __str__(self) -> str:
        return self.describe()

    _repr_html_ = as_html


def hint_for_win(moment: Moment, kind: str | None, timeout: float | None) -> Hint | None:
    """None only if the game is proven lost."""
    deadline = Deadline(timeout)
    if line := solving.solution(moment, deadline.left(0.9), wholly=False):
        return _peeking_hint(moment, line, 1.0, None)
    if moment.verdict == Verdict.UNWINNABLE:
        return None
    return fair_hint(moment.view, "win", kind, deadline.left()) or _guess(moment.view)


def hint_for_cards(moment: Moment, kind: str | None, timeout: float | None) -> Hint | None:
    """A line that has been found is followed to its end, so that hints never circle."""
    deadline = Deadline(CARDS_TIMEOUT if timeout is None else timeout)
    most = solving.known_most_cards(moment)
    if most is None or not most.moves or most.cards == 52:
        if line := solving.solution(moment, deadline.left(0.4), wholly=False):
            return _peeking_hint(moment, line, 1.0, 52)
        if most is None or not most.moves:
            most = solving.most_cards(moment, deadline.left(0.8))
    if not most.moves:
        return None if most.proven else fair_hint(moment.view, "cards", kind, deadline.left())
    is_settled = most.proven or solving.known_verdict(moment) == Verdict.UNWINNABLE
    chance = float(most.cards == 52) if is_settled else None
    return _peeking_hint(moment, most.moves, chance, most.cards)


def _peeking_hint(
    moment: Moment, line: tuple[Move, ...], chance: float | None, cards: int | None
) -> Hint:
    """The first play of a line that wins, or that brings this many `cards` home."""
    position, view = moment.position, moment.view
    key = "hint_peeks" if cards is None else "hint_peeks_cards"
    plan = first_play(position, line, frozenset())
    discreet = first_play(position, line, hidden_cards(position, view))
    return Hint(
        next_play(line),
        False,
        chance,
        cards,
        view,
        _texts=_texts(key, plan=plan, cards=cards),
        _discreet_texts=None if discreet == plan else _texts(key, plan=discreet, cards=cards),
    )


def fair_hint(
    view: View, goal: str, kind: str | None = None, timeout: float | None = None
) -> Hint | None:
    """The advice for `view`, unless that is to stop."""
    advice = advise(view, goal=goal, kind=kind, samples=DEFAULT_SAMPLES, timeout=timeout)
    if advice.move is None:
        return None
    chance, cards = advice.win_chance, advice.expected_cards
    key = "hint_fair" if cards is None else "hint_fair_cards"
    texts = _texts(key, plan=plan_words(view, advice.plan), chance=chance, cards=cards)
    return Hint(advice.plan, True, chance, cards, view, _texts=texts)


def _guess(view: View) -> Hint:
    """A legal move, for when no better one is known."""
    move = view.legal_moves[0]
    texts = _texts("hint_guess", move=action(view.effect(move)))
    return Hint((move,), True, None, None, view, _texts=texts)


def _texts(key: str, **details: object) -> dict[str, str]:
    return in_each_language(Phrase(key, details))


def plan_words(view: View, plan: Sequence[Move]) -> Phrase:
    """The first play of `plan` and its purpose, naming no card that `view` hides."""
    stand_in = view.sample()
    return first_play(stand_in, plan, hidden_cards(stand_in, view))


class _Play(NamedTuple):
    """A move other than a draw, and the table that it is made on."""

    table: Position
    effect: Effect

    @property
    def card(self) -> Card:
        return self.effect.cards[0]

    @property
    def parent(self) -> Card | None:
        """The card in a column that it lands on."""
        column = self.effect.move.target.column
        return None if column is None else _top(self.table.face_up[column])


def action(effect: Effect) -> Phrase:
    """A move as something done, for a sentence about it."""
    return Phrase("action_draw" if effect.move == DRAW else "action_card", {"effect": effect})


def first_play(position: Position, line: Sequence[Move], unseen: frozenset[Card]) -> Phrase:
    """The first play of `line`, the draws before it, and its purpose. No `unseen` card is named."""
    count, redeals = count_draws(line), 0
    for _ in range(count):
        redeals += not position.stock
        position = position.play(DRAW)
    if count == 1:
        draws = Phrase("draw_redeal" if redeals else "draw_once")
    else:
        draws = Phrase("draw_through_redeal" if redeals else "draw_times", {"count": count})
    if unseen.intersection(position.waste[-1:]) and count:
        return Phrase("plan_look", {"draws": draws})
    if count == len(line):
        return Phrase("plan_cycle", {"draws": draws})

    play = _Play(position, position.effect(line[count]))
    details = {"draws": draws, "reason": _purpose(play, line[count + 1 :], unseen)}
    if not count or line[count].source != Pile.WASTE:
        return Phrase(
            "plan_draws_first" if count else "plan_move", {"move": play.effect, **details}
        )
    column = line[count].target.column
    place = (
        Phrase("place_home") if column is None else Phrase("place_column", {"column": column + 1})
    )
    return Phrase("plan_draws", {"card": play.card, "place": place, **details})


def _purpose(play: _Play, rest: Sequence[Move], unseen: frozenset[Card]) -> Phrase:
    move = play.effect.move
    after = play.table.play(move)
    if after.is_won:
        return Phrase("why_wins")
    if play.effect.turned_up is not None:
        return Phrase("why_turns_up", {"column": move.source + 1})
    for later in _plays(after, rest):
        if later.card in unseen or later.parent in unseen:
            continue
        if (key := _dependence(play, after, later)) is not None:
            details = {
                "card": later.card,
                "parent": later.parent,
                "column": move.source + 1,
                "gain": "" if later.effect.turned_up is None else Phrase("gain_turns_up"),
            }
            return Phrase(key, details)
    return _plain_purpose(play, after, rest)


def _plays(position: Position, line: Sequence[Move]) -> Iterator[_Play]:
    """The plays of `line`, then those that are open at its end and get somewhere."""
    for move in line:
        if move != DRAW:
            yield _Play(position, position.effect(move))
        position = position.play(move)
    effects = [position.effect(move) for move in position.legal_moves if move != DRAW]
    for effect in sorted(effects, key=lambda effect: effect.turned_up is None):
        if not is_idle(position, effect):
            yield _Play(position, effect)


def is_idle(position: Position, effect: Effect) -> bool:
    """Whether the move brings no card into play or home, and can simply be made back."""
    source, target = effect.move.source, effect.move.target
    if source.column is None or target.column is None:
        return source.is_foundation
    if len(effect.cards) < len(position.face_up[source]):
        return True
    return effect.turned_up is None and effect.cards[0].rank == KING


def _dependence(play: _Play, after: Position, later: _Play) -> str | None:
    """How `later` needs `play`, as a key of the catalogue, if it does."""
    source, target = play.effect.move.source, play.effect.move.target
    goes_home = later.effect.move.target.is_foundation
    if source.column is not None:
        uncovered = _top(after.face_up[source])
        if uncovered is None and later.effect.move.target == source:
            return "why_empties_for"
        if uncovered is not None and later.parent == uncovered:
            return "why_frees_to_take"
        if later.card == uncovered and goes_home:
            return "why_frees"
    elif later.parent == play.card:
        return "why_holds"
    if target.is_foundation and goes_home and later.card.suit == play.card.suit:
        return "why_builds" if later.card.rank == play.card.rank + 1 else None
    if source == later.effect.move.source == Pile.WASTE:
        if later.table.waste == after.waste:
            return "why_next_in_waste"
        is_next_to_leave = _talon_size(later.table) == _talon_size(after)
        if is_next_to_leave and later.card not in _within_reach(play.table):
            return "why_shifts"
    return None


def _plain_purpose(play: _Play, after: Position, rest: Sequence[Move]) -> Phrase:
    """What the move does in itself, when nothing that follows needs it."""
    move, card = play.effect.move, play.card
    if move.target.is_foundation and card.rank == KING:
        return Phrase("why_completes")
    if move.source.column is not None and not after.face_up[move.source]:
        return Phrase("why_empties", {"column": move.source + 1})
    if move.target.is_foundation:
        return Phrase("why_safe" if card in _safe_cards(play.table) else "why_progress")
    if move.source.column is not None:
        return Phrase("why_uncovers", {"card": after.face_up[move.source][-1]})
    is_left_bare = all(later.parent != card for later in _plays(after, rest))
    if card.rank <= 2 or (is_left_bare and reduce(Position.play, rest, after).is_won):
        return Phrase("why_waits")
    return Phrase("why_takes_black" if card.is_red else "why_takes_red", {"rank": card.rank - 1})


def _safe_cards(position: Position) -> set[Card]:
    """The cards that are safe to send home, as far as that shows without turning any up."""
    cards: set[Card] = set()
    for move in _native.safe_moves(position):
        effect, position = position.effect(move), position.play(move)
        cards.update(effect.cards)
        if effect.turned_up is not None:
            break
    return cards


def _within_reach(position: Position) -> set[Card]:
    """The cards that draws alone can put in play."""
    reached, visited = set(position.waste[-1:]), set()
    while position.waste not in visited and DRAW in position.legal_moves:
        visited.add(position.waste)
        position = position.play(DRAW)
        reached.update(position.waste[-1:])
    return reached


def _talon_size(position: Position) -> int:
    return len(position.stock) + len(position.waste)


def _top(pile: Sequence[Card]) -> Card | None:
    return pile[-1] if pile else None
