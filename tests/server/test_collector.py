import subprocess
import sys

PROGRAM = """
import asyncio, weakref
from kahvehane.server import collector

class Knot:
    def __init__(self):
        self.end = self

async def main():
    collector.YOUNG_SECONDS, collector.ROUNDS_A_WEIGHING = 0.01, 1
    collector.collect_by_the_clock()
    young, knot = weakref.ref(Knot()), Knot()
    await asyncio.sleep(0.05)
    old = weakref.ref(knot)
    del knot
    await asyncio.sleep(0.05)
    print(young() is None, old() is None)
    ballast = [object() for _ in range(2 * collector.sys.getallocatedblocks())]
    await asyncio.sleep(0.05)
    print(old() is None)

asyncio.run(main())
"""


def test_young_garbage_goes_at_once_and_old_garbage_when_the_heap_has_doubled():
    assert subprocess.check_output([sys.executable, "-c", PROGRAM], text=True).split() == ["True", "False", "True"]
