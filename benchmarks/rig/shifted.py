"""`kahvehane`, with a system clock that is as many seconds ahead as the file that CLOCK_SHIFT names is long, less HALF.

A file's length can be changed in one step, and read without opening it.
"""

import os
import time
from pathlib import Path

HALF = 10 * 24 * 3600

if __name__ == "__main__":
    true_time, shift = time.time, Path(os.environ["CLOCK_SHIFT"])
    time.time = lambda: true_time() + shift.stat().st_size - HALF

    from kahvehane.cli import app

    app()
