"""From what a player types or points at to a move: either language's notation, words or a card."""

import re
from functools import cache
from typing import NamedTuple

from klondike import _native
from klondike._native import Move, Position, View
from klondike.cards import DRAW, SUITS, Card, Pile, move_between
from klondike.errors import IllegalMove
from klondike.messages import LANGUAGES, Phrase, catalogue, fold


class Step(NamedTuple):
    """A move as it was typed, before any table is looked at. A card stands for where it lies."""

    text: str
    source: Pile | Card
    target: Pile | Card | None = None
    # The 3 of "draw 3".
    cards_drawn: int | None = None


@cache
def spellings(topic: str, lang: str) -> dict[str, list[str]]:
    """Each meaning of a topic with its words in `lang`, the usual one first."""
    message = catalogue(lang)[f"spellings_{topic}"]
    entries = (entry.split(": ") for entry in message.split("; "))
    return {meaning: words.split(", ") for meaning, words in entries}


@cache
def vocabulary(topic: str, lang: str) -> dict[str, str]:
    """The meaning of each folded word of any language. Where they disagree, `lang` decides."""
    return {
        fold(spelling): meaning
        for each in (*LANGUAGES, lang)
        for meaning, words in spellings(topic, each).items()
        for spelling in words
    }


def any_word(topic: str, lang: str, *meanings: str) -> str:
    """A pattern for the words of a topic, or for those with these meanings."""
    known = vocabulary(topic, lang)
    words = [each for each in known if known[each] in meanings or not meanings]
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})"


@cache
def _card_pattern(lang: str) -> str:
    rank, letter = "(?:10|[2-9atjqk])", any_word("suit_letters", lang)
    # In Spanish "as" is the word for an ace, and so is not the ace of spades.
    own_ranks = "|".join(fold(words[0]) for words in spellings("ranks", lang).values())
    in_words = f"(?:{rank}|{any_word('ranks', lang)}) {any_word('suits', lang)}"
    return f"(?:{in_words}|(?!{own_ranks}){rank} ?{letter})"


@cache
def _step_pattern(lang: str) -> re.Pattern[str]:
    # "7 d" is column 7 and then a draw, and a lone "a" is a preposition.
    card = f"(?![1-7] d\\b|a [a-z]\\b){_card_pattern(lang)}"
    end = "(?=[ ,]|$)"
    home, waste = any_word("moves", lang, "foundation"), any_word("moves", lang, "waste")
    link = f"(?: {any_word('moves', lang, 'to')} | ?(?:->|-|>) ?)"
    place = f"(?!{card}{end})(?:[1-7]|{home})"
    suit = f"(?:{any_word('suit_letters', lang)}|{any_word('suits', lang)})"
    verb = f"{any_word('moves', lang, 'move')}|(?P<goes_home>{any_word('commands', lang, 'auto')})"
    draw = any_word("commands", lang, "draw")
    times, cards = any_word("moves", lang, "times"), any_word("moves", lang, "cards")
    forms = [
        f"(?:d|{draw}) (?P<times>[1-9][0-9]?) {times}",
        # After a single letter, as in "r 35", two digits are a move.
        f"(?!\\w \\d\\d|{draw} {card}{end}){draw} (?P<count>[0-9]{{1,9}})(?: {cards})?"
        f"(?!(?:{link}| ){place}{end})",
        # The whole word is about no card: "draw 7h" is refused.
        f"(?!\\w\\w+ {card})(?P<draw>d|{draw})(?!{link})",
        f"(?:(?:{verb}) )?"
        f"(?:(?P<card>{card})|(?P<base>{home}) ?(?P<suit>{suit})|(?P<pile>[1-7]|{waste}))"
        f"(?:{link}(?P<onto>{card})|(?:{link}| )?(?P<place>{place}))?",
    ]
    return re.compile(f"(?:{'|'.join(forms)}){end}[ ,]*")


def _plain(text: str, lang: str) -> str:
    """Folded, with single blanks, and without such words as "the" and "of"."""
    known, words = vocabulary("moves", lang), re.sub("[,;]", " , ", fold(text)).split()
    return " ".join(each for each in words if known.get(each) != "filler").strip(" ,")


def _card(text: str, lang: str) -> Card:
    rank, _, suit = text.rpartition(" ") if " " in text else (text[:-1], "", text[-1])
    return Card(vocabulary("ranks", lang).get(rank, rank) + _suit(suit, lang))


def _suit(text: str, lang: str) -> str:
    return vocabulary("suit_letters", lang).get(text) or vocabulary("suits", lang)[text]


def parse_cards(text: str, lang: str) -> tuple[list[Card], str]:
    """The cards that `text` starts with, and the rest of it."""
    pattern, plain = re.compile(f"({_card_pattern(lang)})[ ,]*"), _plain(text, lang)
    cards, done = [], 0
    while match := pattern.match(plain, done):
        cards.append(_card(match[1], lang))
        done = match.end()
    return cards, plain[done:]


def parse_steps(text: str, lang: str) -> tuple[list[Step], str]:
    """The moves that `text` starts with, and the rest of it."""
    pattern, plain = _step_pattern(lang), _plain(text, lang)
    steps, done, goes_home = [], 0, False
    while match := pattern.match(plain, done):
        typed = match[0].rstrip(" ,")
        goes_home |= bool(match["goes_home"])
        if match["times"] or match["count"] or match["draw"]:
            count = int(match["count"]) if match["count"] else None
            steps += [Step(typed, Pile.STOCK, None, count)] * int(match["times"] or 1)
        else:
            target = _target(match, lang)
            if goes_home and target in (None, Pile.FOUNDATIONS):
                target = Pile.FOUNDATIONS
            elif match["goes_home"] or (match["base"] and target is None):
                break
            steps.append(Step(typed, _source(match, lang), target))
        done = match.end()
    return steps, plain[done:]


def _source(match: re.Match[str], lang: str) -> Pile | Card:
    if match["card"]:
        return _card(match["card"], lang)
    if pile := match["pile"]:
        return Pile(int(pile) - 1) if pile.isdigit() else Pile.WASTE
    # A foundation's suit is in the language of its own letter: "fc" is clubs, and "bc" hearts.
    own = next(x for x in LANGUAGES if match["base"] in spellings("moves", x)["foundation"])
    return Pile(Pile.CLUBS + SUITS.index(_suit(match["suit"], own)))


def _target(match: re.Match[str], lang: str) -> Pile | Card | None:
    if match["onto"]:
        return _card(match["onto"], lang)
    if place := match["place"]:
        return Pile(int(place) - 1) if place.isdigit() else Pile.FOUNDATIONS
    return None


def step_move(step: Step, table: Position | View) -> Move:
    """The legal move that `step` means on `table`. A refusal names the rule."""
    source, target = step.source, step.target
    if isinstance(target, Card):
        move = step_move(step._replace(target=_pile_under(target, table)), table)
        card = table.effect(move).cards[0]
        if move.target.is_foundation and card.suit != target.suit:
            raise IllegalMove(Phrase("not_there", {"card": card}))
        return move
    if isinstance(source, Card):
        if target is None and source in table.foundations and table.rules.foundation_return:
            raise IllegalMove(Phrase("card_is_home", {"card": source}))
        return card_move(table, source, target)
    if source == Pile.STOCK:
        if step.cards_drawn not in (None, table.draw):
            raise IllegalMove(Phrase("draw_size", {"size": table.draw}))
        return table.effect(DRAW).move
    if target is not None:
        return _legal(table, source, target)
    if moves := [move for move in table.legal_moves if move.source == source]:
        return _most_obvious_first(table, moves)[0]
    if cards := table.waste if source == Pile.WASTE else table.face_up[source]:
        raise IllegalMove(Phrase("no_place", {"card": cards[-1]}))
    return _legal(table, source, Pile.FOUNDATIONS)


def read_line(text: str, position: Position, lang: str = "en") -> tuple[Move, ...]:
    """The moves that `text` means, each legal after the one before."""
    steps, rest = parse_steps(text, lang)
    if rest:
        raise IllegalMove(Phrase("not_a_move", {"text": rest.split()[0][:24]}))
    moves = []
    for step in steps:
        position = position.play(move := step_move(step, position))
        moves.append(move)
    return tuple(moves)


def card_moves(table: Position | View, card: str) -> list[Move]:
    """The legal moves that play `card`, with those on it. The obvious one is first."""
    moves = (move for move in table.legal_moves if move != DRAW)
    return _most_obvious_first(table, [m for m in moves if table.effect(m).cards[0] == card])


def card_move(table: Position | View, card: str, target: Pile | None = None) -> Move:
    """The move of `card` to `target`, or to its obvious place. A refusal names the rule."""
    for move in card_moves(table, card):
        if target in (None, move.target):
            return move
    source = _showing(table).get(Card(card))
    if source is None:
        reason = "not_showing"
    elif source == Pile.WASTE and card != table.waste[-1]:
        reason = "covered"
    elif source.is_foundation and target == Pile.FOUNDATIONS:
        reason = "already_home"
    elif source.is_foundation and not table.rules.foundation_return:
        reason = "no_return"
    elif target is None:
        reason = "no_place"
    elif target.column is not None and target != source:
        position = table.sample() if isinstance(table, View) else table
        _native.check_landing(position, card, target.column)
        reason = "not_there"
    elif target != Pile.FOUNDATIONS:
        reason = "not_there"
    elif source.column is not None and card != table.face_up[source][-1]:
        reason = "under_run"
    else:
        return _legal(table, source, target)
    raise IllegalMove(Phrase(reason, {"card": card}))


def _pile_under(card: Card, table: Position | View) -> Pile:
    """The column or the foundation that ends with `card`."""
    pile = _showing(table).get(card)
    if pile is None:
        raise IllegalMove(Phrase("not_showing", {"card": card}))
    if pile == Pile.WASTE or (pile.column is not None and card != table.face_up[pile][-1]):
        raise IllegalMove(Phrase("takes_no_card", {"card": card}))
    return pile


def _legal(table: Position | View, source: Pile, target: Pile) -> Move:
    if source == target:
        raise IllegalMove(Phrase("same_column", {"column": source + 1}))
    if (move := move_between(source, target)) is None:
        raise IllegalMove(Phrase("foundation_to_foundation"))
    return table.effect(move).move


def _showing(table: Position | View) -> dict[Card, Pile]:
    """Each card that shows on the table, with its pile."""
    piles = {Pile(column): run for column, run in enumerate(table.face_up)}
    piles |= {Pile.FOUNDATIONS: table.foundations, Pile.WASTE: table.waste[-3:]}
    return {card: pile for pile, cards in piles.items() for card in cards}


def _most_obvious_first(table: Position | View, moves: list[Move]) -> list[Move]:
    """The foundation, then the column that takes the most cards, the leftmost of equals."""
    return sorted(moves, key=lambda m: (not m.target.is_foundation, -len(table.effect(m).cards)))
