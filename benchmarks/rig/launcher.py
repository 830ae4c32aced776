"""Starts `kahvehane` again for each line on its input, by a fork, which spares a fault run each restart's imports.

It answers with the child's process id, and later with its exit status. A child's system clock is as many seconds ahead
as the file that CLOCK_SHIFT names is long, less `HALF`: a length is set in one step, and read with no file open.
"""

import os
import sys
import time
from importlib import import_module
from pathlib import Path

HALF = 10 * 24 * 3600


def main() -> None:
    true_time, shift = time.time, Path(os.environ["CLOCK_SHIFT"])
    time.time = lambda: true_time() + shift.stat().st_size - HALF
    for module in ("cli", "server.app", "server.transport.running", "store.postgres"):
        import_module(f"kahvehane.{module}")
    while sys.stdin.readline():
        if not (child := os.fork()):
            os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
            import_module("kahvehane.cli").app()  # It ends by raising SystemExit.
        print(child, flush=True)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)


if __name__ == "__main__":
    main()
