"""`klondike play`, the game at a prompt, and `klondike companion`, advice on real cards."""

import argparse
import contextlib
import os
import signal
from collections.abc import Iterator
from typing import Any

from klondike._native import View
from klondike.arguments import is_position_line
from klondike.cli import options
from klondike.errors import Refusal, SaveError
from klondike.game import Game
from klondike.game.scoring import SCORINGS, check_scoring
from klondike.messages import Phrase
from klondike.repl import play
from klondike.repl.companion import Companion
from klondike.repl.home import Settings
from klondike.repl.menu import Order, usual_order
from klondike.repl.screen import Screen
from klondike.saves import Save


def _add_shared(parser: options.Parser, about_position: str) -> None:
    add, say = parser.add_argument, parser.word
    options.add_rules(parser)
    add("--scoring", type=options.choice(SCORINGS), metavar="NAME", help=say("play_scoring"))
    add("--position", metavar="LINE", help=say(about_position))
    add("--ascii", action="store_true", help=say("play_ascii"))


def add_play(parser: options.Parser) -> None:
    parser.epilog = parser.word("play_epilog")
    parser.add_argument("file", nargs="?", metavar="FILE", help=parser.word("play_file"))
    _add_shared(parser, "play_position")
    options.add_kind(parser, None)
    parser.add_argument(
        "--deal", type=options.deal_number, metavar="N", help=parser.word("play_deal")
    )
    options.add_source(parser)
    options.add_order(parser)


def add_companion(parser: options.Parser) -> None:
    _add_shared(parser, "companion_position")


def run_play(args: argparse.Namespace) -> int:
    with _leaving_when_closed():
        play(_chosen_game(args), lang=_lang(args), ascii_only=args.ascii)
    return 0


def run_companion(args: argparse.Namespace) -> int:
    start = None
    if args.position is not None:
        _refuse_others("--position", options.given_rules(args))
        start = View(args.position)
    Companion(Screen(args.ascii), _lang(args), _choices(args, "scoring"), start).run()
    return 0


def _lang(args: argparse.Namespace) -> str | None:
    return args.lang if args.is_lang_given else None


def _given(args: argparse.Namespace, *names: str) -> dict[str, Any]:
    return {name: getattr(args, name) for name in names if getattr(args, name) is not None}


def _choices(args: argparse.Namespace, *names: str) -> dict[str, Any]:
    return options.given_rules(args) | _given(args, *names)


def _refuse_others(given: str, others: dict[str, Any]) -> None:
    for name, value in others.items():
        flag = {"foundation_return": "return" if value else "no-return"}.get(name, name)
        option = value if name == "file" else f"--{flag}"
        raise Refusal(Phrase("position_has_rules", {"given": given, "option": option}))


def _chosen_game(args: argparse.Namespace) -> Game | None:
    choices = _choices(args, "kind", "scoring")
    if args.file and args.position is None and is_position_line(args.file):
        args.position, args.file = args.file, None
    if args.position is not None:
        _refuse_others("--position", _choices(args, "deal", "kind", "source", "file"))
        return Game(args.position, scoring=args.scoring or "standard")
    if args.file is not None:
        _refuse_others(args.file, _given(args, "deal", "kind"))
        return _rescored(options.read_game(args.file, args), args.scoring)
    if args.source is not None or isinstance(args.deal, str):
        if args.deal is None:
            raise Refusal(Phrase("source_needs_deal"))
        args.redeals = Order(**options.rules(args).to_dict()).changed(choices).redeals
        return Game(options.numbered_position(args.deal, args), scoring=args.scoring or "standard")
    if args.deal is not None:
        # A number gives everyone the same cards, whatever the scoring or the settings.
        return Order().changed({"kind": "house", "number": args.deal} | choices).deal()
    if not choices:
        return None
    if "redeals" in choices:
        # Remembered Vegas scoring gives way to a limit that is asked for now.
        choices.setdefault("scoring", "standard")
    order = Order()
    # The prompt reports settings that cannot be read.
    with contextlib.suppress(SaveError):
        order = usual_order(Settings.load())
    return order.changed(choices).deal()


def _rescored(save: Save, scoring: str | None) -> Game:
    """Under another scoring, it is another game."""
    if scoring not in (None, save.scoring):
        scoring = check_scoring(scoring, save.start.rules)
        save = Save(save.start, save.moves, save.redo, scoring, stock_seen=save.stock_seen)
    return Game.from_save(save)


@contextlib.contextmanager
def _leaving_when_closed() -> Iterator[None]:
    """A closed terminal or a shutdown ends the sitting as `quit` would, so the game is counted."""
    numbers = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]
    with contextlib.ExitStack() as stack:
        for number in numbers:
            stack.callback(signal.signal, number, signal.signal(number, _end_input))
        yield


def _end_input(number: int, frame: object) -> None:
    # An exception could strike in the middle of saving.
    with open(os.devnull) as nothing:
        os.dup2(nothing.fileno(), 0)
