"""`klondike analyze`: a saved game, judged move by move."""

import argparse
import json

from klondike.cli import options
from klondike.game import Game, coach


def add_arguments(parser: options.Parser) -> None:
    add, say = parser.add_argument, parser.word
    add("file", metavar="FILE", help=say("analyze_file"))
    options.add_goal(parser, default=None, about="analyze_goal")
    add("--all", action="store_true", help=say("analyze_all"))
    add("--timeout", type=options.seconds, metavar="S", help=say("analyze_timeout"))
    add("--json", action="store_true", help=say("analyze_json"))


def run(args: argparse.Namespace) -> int:
    game = Game.load(args.file)
    analysis = game.analyze(args.timeout, goal=args.goal or coach.goal(game))
    if args.json:
        print(json.dumps(analysis.to_dict()))
    else:
        print(analysis.describe(args.lang, every_move=args.all))
    return 0
