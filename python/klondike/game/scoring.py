"""Standard and Vegas scoring."""

from dataclasses import replace

from klondike.arguments import check_choice
from klondike.cards import Effect, Pile
from klondike.errors import Refusal
from klondike.messages import Phrase
from klondike.rules import Rules, vegas_redeals

SCORINGS = ("standard", "vegas")


def check_scoring(scoring: object, rules: Rules) -> str:
    """Return `scoring` if a game under `rules` can be scored that way."""
    scoring, limit = check_choice("scoring", scoring, SCORINGS), vegas_redeals(rules.draw)
    if scoring == "vegas" and (rules.redeals is None or rules.redeals > limit):
        raise Refusal(Phrase("vegas_redeals", {"limit": limit, "draw": rules.draw}))
    return scoring


def scored_rules(scoring: str, rules: Rules) -> Rules:
    """The rules of a new game. Vegas puts its own limit in place of unlimited redeals."""
    if scoring == "vegas" and rules.redeals is None:
        rules = replace(rules, redeals=vegas_redeals(rules.draw))
    check_scoring(scoring, rules)
    return rules


def standard_points(effect: Effect, draw: int, earlier_redeals: int) -> int:
    """What a move adds to a standard score."""
    source, target = effect.move.source, effect.move.target
    if effect.is_redeal:
        return -100 if draw == 1 else -20 if earlier_redeals >= 2 else 0
    if source.is_foundation:
        return -15
    points = 10 if target.is_foundation else 5 if source == Pile.WASTE else 0
    return points + 5 * (effect.turned_up is not None)


def vegas_score(cards: int) -> int:
    return -52 + 5 * cards
