"""The Dask cluster behind `--scheduler`."""

import argparse
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from klondike.arguments import MAX_WORKERS
from klondike.batch.scheduler import ASSUMED_WORKERS
from klondike.cli.options import complain, is_closed_pipe
from klondike.errors import KlondikeError, Refusal
from klondike.messages import Phrase, word


@contextmanager
def chosen_workers(args: argparse.Namespace) -> Iterator[tuple[int | None, Executor | None]]:
    """The `workers` and the `executor` that the options ask for."""
    if args.scheduler is None:
        yield args.workers, None
        return
    # Given no address, Dask would start a cluster, or pick one from its own settings.
    if not args.scheduler.strip():
        raise Refusal(Phrase("cluster_no_address"))
    try:
        from distributed import Client
    except ModuleNotFoundError:
        raise KlondikeError(Phrase("cluster_no_dask")) from None
    try:
        with Client(args.scheduler, set_as_default=False) as client:  # type: ignore[no-untyped-call]
            threads = sum(client.nthreads().values())
            if not threads:
                complain(word("cluster_no_workers", args.lang, address=args.scheduler))
            # The cluster may grow, and tasks that wait in its queue cost little.
            workers = args.workers or min(max(threads, ASSUMED_WORKERS), MAX_WORKERS)
            yield workers, client.get_executor()
    except Exception as error:
        is_about_a_file = isinstance(error, OSError) and (error.filename or is_closed_pipe(error))
        if is_about_a_file or isinstance(error, KlondikeError):
            raise
        details = {"address": args.scheduler, "cause": str(error) or type(error).__name__}
        raise KlondikeError(Phrase("cluster_failed", details)) from error
