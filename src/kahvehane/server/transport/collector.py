"""Collecting garbage without stopping every table.

Python collects when allocations outrun frees. Moves free as much as they allocate, so its young generation comes to
hold every table's state, and its full collections take seconds over thousands of sockets, to find almost nothing: moves
and sockets leave no cycles behind. Even to look through each move's new objects once costs a tenth of the move.
"""

import asyncio
import gc
import itertools
import sys
from collections.abc import Callable, Iterator

TICK_SECONDS = 0.1
WATCHFUL_TICKS = 100
"""A count of ticks: after one that has found garbage, so many look for more."""
TICKS_A_COLLECTION = 10
"""The ticks between collections at other times. What is missed in between waits for a full collection."""
TICKS_A_HEAP_CHECK = 50
GROWTH = 2
"""Everything is collected when the heap is so many times what the last such collection left, and what the sockets that
have come since then account for. So a salon that fills is never stopped, and one that leaks is."""
BLOCKS_A_SOCKET = 400
"""The blocks of Python's memory, with the socket's share of its table."""


def collect_by_the_clock(count_sockets: Callable[[], int]) -> None:
    """Take over the garbage collector from now on, for as long as the event loop runs."""
    loop, each = asyncio.get_running_loop(), ticks(count_sockets)

    def take_one() -> None:
        next(each)
        loop.call_later(TICK_SECONDS, take_one)

    gc.disable()
    take_one()


def ticks(count_sockets: Callable[[], int]) -> Iterator[None]:
    """Each sets aside the objects that are new since the one before, having perhaps looked through them."""
    blocks, sockets, newcomers, watchful_until = sys.getallocatedblocks(), count_sockets(), 0, 0
    for number in itertools.count(1):
        gc.freeze()
        yield
        newcomers = max(newcomers, count_sockets() - sockets)  # Their tables stay a while after they have gone.
        allowed = GROWTH * (blocks + BLOCKS_A_SOCKET * newcomers)
        if number % TICKS_A_HEAP_CHECK == 0 and sys.getallocatedblocks() > allowed:
            gc.unfreeze()
            gc.collect()
            blocks, sockets, newcomers = sys.getallocatedblocks(), count_sockets(), 0
        elif (number <= watchful_until or number % TICKS_A_COLLECTION == 0) and gc.collect(0):
            watchful_until = number + WATCHFUL_TICKS
