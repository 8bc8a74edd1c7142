"""Fits the corrections that make the advice's figures true of each kind of deal, or checks them.

Both play whole games by the advice, and note its own estimates before every move. With --output,
each game is kept as it ends, and a later run goes on from there. A fit first uses 60% of its games
and reports how it does on the others, and then uses them all. Check on other deals than the fit's.
"""

import argparse
import json
import math
import random
from pathlib import Path
from typing import NamedTuple

import numpy

import klondike
from klondike import Rules, corrections
from klondike.advice import estimates
from klondike.cards import UNSEEN
from klondike.deals import KINDS
from resuming import keep_row, kept_rows

RULES = (Rules(3), Rules(1), Rules(3, 2), Rules(1, 0))
SETTINGS = {corrections.setting(kind, rules): (kind, rules) for rules in RULES for kind in KINDS}
# Hints are for people, who make poor moves too. So some games open with random ones.
CARELESS = ", careless"
# How firmly each weight is held at zero, in games. The stretches are held firmly, so that a
# blunder still shows where the games say little.
RESTRAINT = numpy.array([0.05, 0.05, 10.0, 10.0])
# The nearer to certain a kind's result is, the fewer games it needs.
SHARE_OF_GAMES = {"house": 1 / 4, "double": 2 / 3, "triple": 1, "random": 1}


class Estimate(NamedTuple):
    chance: float
    cards: float
    home: int
    unseen: int


class Played(NamedTuple):
    goal: str
    cards: int
    estimates: list[Estimate]


def play(label: str, number: int) -> Played:
    """Under Vegas limits, odd numbers are played for cards."""
    kind, rules = SETTINGS[label.removesuffix(CARELESS)]
    goal = "cards" if rules.redeals is not None and number % 2 else "win"
    game, noted = klondike.Game.new(number, kind=kind, rules=rules), []
    chooser = random.Random(number)
    for _ in range(chooser.randrange(5, 40) if label.endswith(CARELESS) else 0):
        if moves := [move for move in game.position.legal_moves if not move.source.is_foundation]:
            game.play(chooser.choice(moves))
    while True:
        view = game.view
        home = sum(top.rank for top in view.foundations)
        if not (plans := estimates(view, goal)):
            return Played(goal, home, noted)
        moves, chance, cards = plans[0]
        noted.append(Estimate(round(chance, 5), round(cards, 3), home, str(view).count(UNSEEN)))
        game.play(moves[0])


def figures_to_fit(name: str) -> list[str]:
    """The networks learn from plain shuffles. For those, two of the four rules run low."""
    kind, rules = SETTINGS[name]
    if kind == "random" and rules not in (Rules(1), Rules(3, 2)):
        return []
    return ["chance"] if rules.redeals is None else ["chance", "cards"]


def deal_numbers(label: str, first: int, games: int, is_check: bool) -> list[int]:
    """Games go where they tell most for their time."""
    kind, rules = SETTINGS[name := label.removesuffix(CARELESS)]
    if label != name:
        # A poor move costs most where redeals are few, and the correction is large for easy deals.
        is_wanted = is_check or (kind in ("house", "double") and rules.redeals is not None)
        return list(range(first, first + games // 5)) if is_wanted else []
    if kind == "random" and not is_check:
        # The correction is small, so it takes many games. Under Vegas limits all are for cards.
        return list(range(first | 1, first + 4 * games, 2)) if figures_to_fit(name) else []
    # Unlimited games of draw 3 take longest.
    count = games * SHARE_OF_GAMES[kind] / (2 if rules == Rules(3) else 1)
    return list(range(first, first + math.ceil(count)))


def games_of(options: argparse.Namespace) -> dict[str, list[Played]]:
    kept = {(name, number): row for name, number, row in kept_rows(options.output)}
    labels = [name + suffix for suffix in ("", CARELESS) for name in SETTINGS]
    games: dict[str, list[Played]] = {label: [] for label in labels}
    for label in labels:
        for number in deal_numbers(label, options.first, options.games, options.check):
            if (row := kept.get((label, number))) is None:
                keep_row(options.output, [label, number, row := play(label, number)])
            games[label].append(Played(row[0], row[1], [Estimate(*each) for each in row[2]]))
    return games


def fit(games: list[Played], figure: str) -> list[float]:
    """Logistic regression. The first move of a game counts for half as much as all the others."""
    games = [game for game in games if figure == "chance" or game.goal == "cards"]
    each_move = len(games) / sum(len(game.estimates) for game in games)
    rows = []
    for game in games:
        for count, (chance, cards, home, unseen) in enumerate(game.estimates):
            share, result = chance, game.cards == 52
            if figure == "cards":
                share, result = (cards - home) / (52 - home), (game.cards - home) / (52 - home)
            if 0 < chance < 1 and 0 < share < 1:
                terms = corrections.terms(share, unseen)
                rows.append(
                    (each_move if count else 0.5, result, corrections.log_odds(share), *terms)
                )
    table = numpy.array(rows)
    (importance, results, odds), terms = table[:, :3].T, table[:, 3:]
    weights = numpy.zeros(len(RESTRAINT))
    # Newton's method, in half steps so that it does not overshoot.
    for _ in range(100):
        stated = 1 / (1 + numpy.exp(-odds - terms @ weights))
        slope = terms.T @ (importance * (results - stated)) - RESTRAINT * weights
        curve = (terms.T * importance * stated * (1 - stated)) @ terms + numpy.diag(RESTRAINT)
        weights += numpy.linalg.solve(curve, slope) / 2
    assert min(weights[2:]) > -1, "a better estimate must stay the better: play more games"
    return [round(float(weight), 3) for weight in weights]


def fit_all(games: dict[str, list[Played]]) -> dict[str, dict[str, list[float]]]:
    return {
        name: {figure: fit(games[name] + games[name + CARELESS], figure) for figure in figures}
        for name in SETTINGS
        if (figures := figures_to_fit(name))
    }


def comparison(name: str, games: list[Played], figure: str, moves: int | None) -> str:
    """The mean stated figure over the first `moves` of each game, and the mean result."""
    is_cards = figure == "cards"
    stated = [
        [corrections.corrected(name, *each)[is_cards] for each in game.estimates[:moves]]
        for game in games
    ]
    counts, sums = numpy.array([(len(each), sum(each)) for each in stated]).T
    results = counts * [game.cards if is_cards else game.cards == 52 for game in games]
    said, real = sums.sum() / counts.sum(), results.sum() / counts.sum()
    # Whole games are the independent trials, not moves.
    margin = 1.96 * numpy.linalg.norm(results - sums - (real - said) * counts) / counts.sum()
    spec = ".1f" if is_cards else ".1%"
    return f"{said:{spec}} | {real:{spec}} ± {margin:{spec}}"


def report(games: dict[str, list[Played]]) -> None:
    for figure in ("chance", "cards"):
        print(f"\n| Stated {figure} | Games | First move | Result | All moves | Result |")
        print("|---|---:|---:|---:|---:|---:|")
        for name, played in games.items():
            if some := [game for game in played if figure == "chance" or game.goal == "cards"]:
                cells = (
                    comparison(name.removesuffix(CARELESS), some, figure, moves)
                    for moves in (1, None)
                )
                print(f"| {name} | {len(some):,} | {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="leave the corrections as they are")
    parser.add_argument("--games", type=int, default=600, help="for the triple kind")
    parser.add_argument("--first", type=int, default=1, help="the first deal's number")
    parser.add_argument("--output", type=Path, help="a file that keeps the games")
    options = parser.parse_args()
    games = games_of(options)
    if options.check:
        report(games)
        return
    cuts = {label: 3 * len(played) // 5 for label, played in games.items()}
    corrections.fits().update(fit_all({label: games[label][: cuts[label]] for label in games}))
    report({label: games[label][cuts[label] :] for label in games})
    lines = [f'  "{name}": {json.dumps(weights)}' for name, weights in fit_all(games).items()]
    corrections.FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
