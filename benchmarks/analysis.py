"""Measures `explain`, `outcomes` and `Game.analyze`. Times are CPU times.

With --output, each deal's figures are kept as they come, and a later run goes on from there.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import klondike
from klondike import Game, Pile, Position
from resuming import keep_row, kept_rows

_T = TypeVar("_T")
Row = dict[str, Any]
# For a verdict. The few deals that need more count as lost, which can only lower the share.
STATES = 1_000_000


def timed(job: Callable[[], _T]) -> tuple[_T, float]:
    start = time.process_time()
    return job(), time.process_time() - start


def explain(deal: Position) -> Row:
    verdict = klondike.solve(deal, max_states=STATES).verdict
    explanation, seconds = timed(lambda: klondike.explain(deal, timeout=5))
    cards = len(explanation.cards) if explanation else 0
    steps = len(explanation.steps()) if explanation else 0
    return {"is_won": verdict == "winnable", "cards": cards, "steps": steps, "seconds": seconds}


def report_explain(rows: list[Row]) -> None:
    lost = [row for row in rows if not row["is_won"]]
    short, few = (sum(0 < row["cards"] <= most for row in lost) / len(lost) for most in (8, 2))
    median = 1000 * statistics.median(row["seconds"] for row in lost)
    print(f"{len(lost):,} lost: {short:.1%} with a short reason, {few:.1%} of one or two cards")
    print(f"median {median:.1f} ms, longest {1000 * max(row['seconds'] for row in rows):.0f} ms")
    steps = [row["steps"] for row in lost if row["steps"]]
    print(
        f"steps: median {statistics.median(steps):.0f}, {sum(n > 20 for n in steps)} with over 20"
    )
    print(f"winnable, with a reason: {sum(row['cards'] > 0 for row in rows if row['is_won'])}")


def outcomes(deal: Position) -> Row:
    """Every tenth position of a careless game."""
    game, row = play_carelessly(deal), {"positions": 0, "together": 0.0, "apart": 0.0}
    while game.undo():
        if game.move_count % 10 == 0:
            position = game.position
            found, together = timed(lambda at=position: klondike.outcomes(at, max_states=STATES))
            solved, apart = timed(lambda at=position: solve_each(at))
            assert all("unknown" in (v, solved[m]) or v == solved[m] for m, v in found.items())
            row["positions"] += 1
            row["together"] += together
            row["apart"] += apart
    return row


def solve_each(position: Position) -> dict[klondike.Move, klondike.Verdict]:
    return {
        move: klondike.solve(position.play(move), max_states=STATES).verdict
        for move in position.legal_moves
    }


def report_outcomes(rows: list[Row]) -> None:
    positions, together, apart = (sum(row[key] for row in rows) for key in rows[0])
    median = statistics.median(row["together"] / row["apart"] for row in rows if row["apart"])
    print(f"{positions:,} positions, in {together / apart:.0%} of the time of solving each child")
    print(f"in the median game, {median:.0%}")


def play_by_hints(deal: Position) -> Game:
    game = Game(deal)
    while hint := game.hint(fair=True):
        game.play(hint.move)
    return game


def play_carelessly(deal: Position) -> Game:
    """Make any play that looks like progress, at random, and draw only when there is none."""
    game, chance, idle = Game(deal), random.Random(str(deal)), 0
    while idle <= 2 * len(game.position.stock + game.position.waste):
        plays = [
            effect.move
            for effect in map(game.position.effect, game.position.legal_moves)
            if effect.turned_up
            or effect.move.source == Pile.WASTE
            or effect.move.target == Pile.FOUNDATIONS
        ]
        if not plays and "d" not in game.position.legal_moves:
            break
        game.play(chance.choice(plays or ["d"]))
        idle = 0 if plays else idle + 1
    return game


def analyze(game: Game) -> Row:
    # A copy knows no verdicts yet.
    analysis, seconds = timed(lambda: Game.from_json(game.to_json()).analyze(progress=False))
    labels = [entry.label for entry in analysis]
    return {
        "moves": len(labels),
        "faults": labels.count("mistake") + labels.count("inaccuracy"),
        "is_thrown": any(entry.lost_game for entry in analysis),
        "is_unlucky": "unlucky" in labels,
        "is_won": game.position.is_won,
        "seconds": seconds,
    }


def report_games(rows: list[Row]) -> None:
    moves, faults = (sum(row[key] for row in rows) for key in ("moves", "faults"))
    print(f"{faults:,} of {moves:,} moves are mistakes or inaccuracies: {faults / moves:.2%}")
    lost = [row for row in rows if not row["is_won"]]
    print(f"{len(lost):,} games not won, {sum(row['faults'] > 0 for row in lost):,} with one")
    thrown, unlucky = (sum(row[key] for row in rows) for key in ("is_thrown", "is_unlucky"))
    print(f"{thrown:,} games lost by a move, {unlucky:,} of them by an unlucky one")
    times = [row["seconds"] for row in rows]
    print(f"a game: median {statistics.median(times):.2f} s, most {max(times):.2f} s")


MEASURES: dict[str, tuple[Callable[[Position], Row], Callable[[list[Row]], None]]] = {
    "explain": (explain, report_explain),
    "outcomes": (outcomes, report_outcomes),
    "hints": (lambda deal: analyze(play_by_hints(deal)), report_games),
    "careless": (lambda deal: analyze(play_carelessly(deal)), report_games),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first", type=int, default=91_000_001, help="the first deal's number")
    parser.add_argument("--draw", type=int, default=3)
    parser.add_argument("--output", type=Path, help="a file that keeps the figures")
    options = parser.parse_args()
    (measure, report), settings = MEASURES[options.measure], [options.measure, options.draw]
    rows = {number: row for kept, number, row in kept_rows(options.output) if kept == settings}
    numbers = range(options.first, options.first + options.deals)
    for number in (number for number in numbers if number not in rows):
        rows[number] = measure(klondike.deal(number, options.draw))
        keep_row(options.output, [settings, number, rows[number]])
    report([rows[number] for number in numbers])


if __name__ == "__main__":
    main()
