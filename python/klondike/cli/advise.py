"""`klondike advise`: a move chosen from what the player has seen."""

import argparse
import json
from pathlib import Path

from klondike._native import View
from klondike.advice import MAX_SAMPLES, Advice, advise
from klondike.cli import options
from klondike.cli.inputs import is_line, open_input
from klondike.cli.streams import complain
from klondike.errors import InvalidPosition
from klondike.formats.reading import read_one
from klondike.formats.saves import program_of
from klondike.game import Game
from klondike.game.saves import FORMAT, parse_any_save
from klondike.messages import Phrase, joined, word
from klondike.storage import MAX_BYTES, check_size


def add_arguments(parser: options.Parser) -> None:
    add, say = parser.add_argument, parser.word
    add("view", metavar="LINE|FILE", help=say("advise_view"))
    options.add_rules(parser)
    options.add_goal(parser)
    add("--seed", type=options.integer(0), default=0, metavar="N", help=say("advise_seed"))
    add("--samples", type=options.integer(1, MAX_SAMPLES), metavar="N", help=say("advise_samples"))
    add("--timeout", type=options.seconds, metavar="S", help=say("advise_timeout"))
    add("--json", action="store_true", help=say("advise_json"))


def run(args: argparse.Namespace) -> int:
    view = _chosen_view(args)
    advice = advise(view, args.seed, goal=args.goal, samples=args.samples, timeout=args.timeout)
    if args.json:
        print(json.dumps(advice.to_dict()))
    elif advice.move is None:
        key = "advise_resign" if args.goal == "win" else "advise_stop"
        print(word("advise_won" if view.is_won else key, args.lang))
    else:
        print(_describe(advice).describe(args.lang))
        for other in advice.alternatives:
            print(word("advise_or", args.lang, advice=_describe(other)))
    return 0


def _chosen_view(args: argparse.Namespace) -> View:
    def notify(notice: Phrase) -> None:
        complain(notice.describe(args.lang))

    given = options.given_rules(args)
    if is_line(args.view):
        return read_one(str(View(args.view)), given, View, notify)
    file, name = open_input(args.view, args.lang)
    with file:
        content = file.read(MAX_BYTES + 1)
    check_size(len(content), "unreadable", Path(name))
    try:
        view = read_one(content, given, View, notify)
    except InvalidPosition as error:
        raise InvalidPosition(joined([name, error])) from None
    # A saved game's history tells which cards of the stock have been seen.
    if program_of(head := content[:4096]) or FORMAT.encode() in head:
        return Game._from_save(parse_any_save(content, Path(name))).view
    return view


def _describe(advice: Advice) -> Phrase:
    if advice.expected_cards is not None:
        return Phrase("advise_cards", {"plan": advice.plan, "cards": advice.expected_cards})
    return Phrase("advise_win", {"plan": advice.plan, "percent": round(100 * advice.win_chance)})
