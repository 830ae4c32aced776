"""Telling whoever started the salon how far a long job on its database has come."""

import sys
import time

SECONDS_BETWEEN = 2.0


class Progress:
    """Whole lines on standard error, which suit a service's log as well as a terminal."""

    def __init__(self, job: str) -> None:
        self._job, self._next = job, 0.0

    def show(self, done: int, total: int) -> None:
        if done == total or time.monotonic() >= self._next:
            self._next = time.monotonic() + SECONDS_BETWEEN
            print(f"{self._job}: {done:,} of {total:,} ({100 * done // total}%)", file=sys.stderr, flush=True)
