"""`klondike survey`: the winnable share of a range of deals."""

import argparse
import json
from pathlib import Path

from klondike.batch.surveys import Survey, survey, survey_rules
from klondike.cli import options
from klondike.cli.cluster import chosen_workers
from klondike.messages import word


def add_survey(parser: options.Parser) -> None:
    add, say = parser.add_argument, parser.word
    add("--deals", type=options.integer(1), required=True, metavar="N", help=say("survey_deals"))
    add("--start", type=options.integer(0), default=1, metavar="N", help=say("survey_start"))
    options.add_rules(parser)
    options.add_source(parser)
    add("--output", type=Path, metavar="FILE", help=say("survey_output"))
    add("--certify", action="store_true", help=say("survey_certify"))
    add("--json", action="store_true", help=say("survey_json"))
    options.add_search(parser)
    parser.epilog = say("survey_epilog")


def run_survey(args: argparse.Namespace) -> int:
    rules = survey_rules(options.given_rules(args), args.source, args.output)
    with chosen_workers(args) as (workers, executor):
        try:
            found = survey(
                range(args.start, args.start + args.deals),
                rules=rules,
                source=args.source,
                output=args.output,
                workers=workers,
                executor=executor,
                timeout=args.timeout,
                max_states=args.max_states,
                max_memory=args.max_memory,
                certify=args.certify,
            )
        except KeyboardInterrupt as interrupt:
            if hasattr(interrupt, "survey"):
                _report(interrupt.survey, args)
            key = "survey_resumable" if args.output else "survey_interrupted"
            options.complain(word(key, args.lang))
            raise
        _report(found, args)
    return 0


def _report(found: Survey, args: argparse.Namespace) -> None:
    print(json.dumps(found.to_dict()) if args.json else found.describe(args.lang), flush=True)
