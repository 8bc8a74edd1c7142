"""Plays whole games through views alone, asking for advice before every single move.

With --output, each game is kept as it ends, and a later run goes on from there.
"""

import argparse
import statistics
import time
from typing import NamedTuple

import klondike
from deal_runs import add_options, dollars, percentiles, rules_of, run
from klondike.cards import DECK, UNSEEN
from klondike.deals import KINDS


class Played(NamedTuple):
    number: int
    cards: int
    # For each piece of advice: its CPU seconds, and the chance or cards that it stated.
    seconds: list[float]
    stated: list[float]
    # Cards taken back from a foundation, and those of them that the move before had sent up.
    returns: int
    hasty_returns: int
    luck: float


def figure(advice: klondike.Advice) -> float:
    return advice.win_chance if advice.expected_cards is None else advice.expected_cards


def play(
    number: int, rules: klondike.Rules, kind: str, goal: str, samples: int | None, has_luck: bool
) -> Played:
    game = klondike.Game.new(number, kind=kind, rules=rules)
    seconds, stated, returns, hasty_returns = [], [], 0, 0
    while not game.position.is_won:
        view, last, start = game.view, game.last_effect, time.thread_time()
        advice = klondike.advise(view, goal=goal, kind=kind, samples=samples)
        seconds.append(round(time.thread_time() - start, 5))
        if advice.move is None:
            break
        stated.append(round(figure(advice), 3))
        game.play(advice.move)
        if advice.move.source.is_foundation:
            returns += 1
            hasty_returns += last.move.target.is_foundation and last.cards == game.last_effect.cards
    cards = sum(top.rank for top in game.position.foundations)
    luck = luck_in(game, goal) if has_luck else 0.0
    return Played(number, cards, seconds, stated, returns, hasty_returns, luck)


def unseen_in(view: klondike.View) -> set[str]:
    piles = (*view.face_down, *view.face_up, view.stock, view.waste)
    ranks = {top.suit: top.rank for top in view.foundations}
    away = {card for card in DECK if card.rank > ranks.get(card.suit, 0)}
    return away - {card for pile in piles for card in pile} - {UNSEEN}


def luck_in(game: klondike.Game, goal: str) -> float:
    """How much better each card that showed alone was than those that it might have been.

    In a plain shuffle each term averages zero, however good the estimates. So a result less its
    luck has the same mean as the result, and less spread.
    """

    def value(line: str) -> float:
        return figure(klondike.advise(klondike.View(line), goal=goal, samples=1))

    luck = 0.0
    for count in range(game.move_count):
        before, after = unseen_in(game.view_at(count)), game.view_at(count + 1)
        if len(shown := before - unseen_in(after)) == 1:
            (card,) = shown
            values = {other: value(str(after).replace(card, other)) for other in sorted(before)}
            luck += values[card] - statistics.fmean(values.values())
    return luck


def report(games: list[Played], goal: str) -> None:
    won = sum(game.cards == 52 for game in games)
    low, high = klondike.Share(won, len(games) - won, 0).interval
    print(f"won {won:,} of {len(games):,}: {won / len(games):.1%} ({low:.1%} to {high:.1%})")
    if goal == "cards":
        print(dollars([game.cards for game in games]))
    top, spec = (52, ".1f") if goal == "cards" else (1, ".1%")
    results = [game.cards if goal == "cards" else game.cards == 52 for game in games]
    if any(game.luck for game in games):
        rest = [result - game.luck for result, game in zip(results, games, strict=True)]
        for name, values in (("result", results), ("result less luck", rest)):
            margin = 1.96 * statistics.pstdev(values) / len(values) ** 0.5
            print(f"{name}: {statistics.fmean(values):{spec}} ± {margin:{spec}}")
    times = [seconds for game in games for seconds in game.seconds]
    print(f"{sum(times) / len(games):.2f} s of one core a game; advice: {percentiles(times)}")
    hasty = sum(game.hasty_returns for game in games)
    print(f"cards taken back: {sum(game.returns for game in games)}, {hasty} right after going up")

    pairs = [
        (stated, result)
        for result, game in zip(results, games, strict=True)
        for stated in game.stated
    ]
    print("\n| Stated | Moves | Mean stated | Mean result |\n|---|---:|---:|---:|")
    for fifth in range(5):
        if band := [pair for pair in pairs if min(int(pair[0] / top * 5), 4) == fifth]:
            mean, real = map(statistics.fmean, zip(*band, strict=True))
            span = f"{top * fifth / 5:{spec}} to {top * (fifth + 1) / 5:{spec}}"
            print(f"| {span} | {len(band):,} | {mean:{spec}} | {real:{spec}} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_options(parser)
    parser.add_argument("--kind", choices=KINDS, default="random")
    parser.add_argument("--goal", choices=("win", "cards"), default="win")
    parser.add_argument("--samples", type=int, help="for each piece of advice")
    parser.add_argument("--luck", action="store_true", help="also give the result less its luck")
    options = parser.parse_args()
    if options.luck and options.kind != "random":
        parser.error("luck averages zero only in a plain shuffle")
    rules, choices = rules_of(options), [options.kind, options.goal, options.samples, options.luck]

    def job(number: int) -> Played:
        return play(number, rules, *choices)

    rows = run(job, options, [str(rules), *choices])
    report([Played(*row) for row in rows], options.goal)


if __name__ == "__main__":
    main()
