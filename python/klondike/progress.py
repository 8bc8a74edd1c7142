"""A progress bar that appears only once the work has proved long."""

import sys
import threading

DELAY_SECONDS = 1.0


def _is_watched() -> bool:
    """Whether standard error is a terminal or a notebook, rather than a log."""
    stream = sys.stderr
    return stream is not None and (stream.isatty() or "ipykernel.zmqshell" in sys.modules)


class Progress:
    """Counts finished items on standard error. If `shown` is None, it is when someone watches.

    The `total` includes the items that were done `earlier`.
    """

    def __init__(self, shown: bool | None, total: int | None, unit: str, earlier: int = 0) -> None:
        self._earlier = earlier
        self._bar = None
        if _is_watched() if shown is None else shown:
            # Not `tqdm.auto`, which in a notebook makes widgets even for a bar that never shows.
            from tqdm import tqdm

            # By default tqdm leaves a thread and a semaphore behind, for a later fork to inherit.
            plain = type("Bar", (tqdm,), {"monitor_interval": 0, "_lock": threading.RLock()})
            self._bar = plain(
                initial=earlier,
                total=total,
                unit=f" {unit}",
                delay=DELAY_SECONDS,
                miniters=0,
                smoothing=0,
                leave=False,
            )

    def show(self, done: int) -> None:
        if self._bar is not None:
            self._bar.update(self._earlier + done - self._bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
