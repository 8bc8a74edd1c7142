"""`klondike survey`: the winnable share of a range of deals."""

import argparse
import json
from dataclasses import asdict

from klondike.batch import Survey, survey
from klondike.cli import options
from klondike.cli.cluster import chosen_workers
from klondike.cli.streams import complain
from klondike.messages import word


def add_arguments(parser: options.Parser) -> None:
    add, say = parser.add_argument, parser.word
    add("--deals", type=options.integer(1), required=True, metavar="N", help=say("survey_deals"))
    add("--start", type=options.integer(0), default=1, metavar="N", help=say("survey_start"))
    options.add_rules(parser)
    options.add_source(parser)
    add("--output", metavar="FILE", help=say("survey_output"))
    add("--json", action="store_true", help=say("survey_json"))
    options.add_search(parser)
    parser.epilog = say("survey_epilog")


def run(args: argparse.Namespace) -> int:
    options.note_source_rules(args)
    with chosen_workers(args) as (workers, executor):
        try:
            found = survey(
                range(args.start, args.start + args.deals),
                rules=options.rules(args),
                source=args.source,
                output=args.output,
                workers=workers,
                executor=executor,
                timeout=args.timeout,
                max_states=args.max_states,
                max_memory=args.max_memory,
            )
        except KeyboardInterrupt as interrupt:
            if hasattr(interrupt, "survey"):
                _report(interrupt.survey, args)
            complain(word("survey_resumable" if args.output else "survey_interrupted", args.lang))
            raise
        _report(found, args)
    return 0


def _report(found: Survey, args: argparse.Namespace) -> None:
    scope = {"start": found.deals.start, "deals": found.share.total}
    rules = {"draw": found.draw, "redeals": found.redeals}
    record = {**scope, **rules, **asdict(found.share), "interval": found.share.interval}
    record |= {"foundation_return": found.rules.foundation_return, "source": found.source}
    print(json.dumps(record) if args.json else found.describe(args.lang), flush=True)
