"""Collecting garbage without stopping every table.

Python collects when allocations outrun frees. Moves free as much as they allocate, so its young generation comes to
hold every table's state, and its full collections take seconds over thousands of sockets, to find almost nothing: moves
and sockets leave no cycles behind.
"""

import asyncio
import gc
import sys

YOUNG_SECONDS = 0.1
ROUNDS_A_WEIGHING = 50
GROWTH = 2
"""Everything is collected when the heap is so many times what the last such collection left."""


def collect_by_the_clock() -> None:
    """From now on, for as long as the event loop runs."""
    loop = asyncio.get_running_loop()

    def collect(rounds: int, blocks: int) -> None:
        if rounds % ROUNDS_A_WEIGHING == 0 and sys.getallocatedblocks() > GROWTH * blocks:
            gc.collect()
            blocks = sys.getallocatedblocks()
        else:
            gc.collect(1)
        loop.call_later(YOUNG_SECONDS, collect, rounds + 1, blocks)

    gc.disable()
    gc.freeze()
    collect(1, sys.getallocatedblocks())
