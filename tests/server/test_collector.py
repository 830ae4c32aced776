import subprocess
import sys

PRELUDE = """
import gc, sys, weakref
from kahvehane.server.transport import collector

class Knot:
    def __init__(self):
        self.end = self

def go(count):
    for _ in range(count):
        next(ticks)

def outlives_a_tick():
    knot = weakref.ref(Knot())
    go(1)
    return knot() is not None

gc.disable()
sockets = 0
ticks = collector.ticks(lambda: sockets)
go(1)
"""


def printed(program):
    """In a process of its own, since the collector is the whole interpreter's."""
    return subprocess.check_output([sys.executable, "-c", PRELUDE + program], text=True).split()


def test_a_look_that_finds_garbage_is_followed_by_more_until_they_find_none():
    missed = printed("""
print(sum(outlives_a_tick() for _ in range(3 * collector.WATCHFUL_TICKS)))
go(collector.WATCHFUL_TICKS)
print(outlives_a_tick())
""")
    assert missed == ["9", "True"]


def test_old_garbage_goes_when_the_heap_has_doubled():
    assert printed("""
old = weakref.ref(Knot())
go(2 * collector.TICKS_A_HEAP_CHECK)
print(old() is None)
ballast = [object() for _ in range(2 * sys.getallocatedblocks())]
go(collector.TICKS_A_HEAP_CHECK)
print(old() is None)
""") == ["False", "True"]


def test_a_heap_that_grows_with_its_sockets_stops_nobody_even_when_they_go():
    assert printed("""
old = weakref.ref(Knot())
go(collector.TICKS_A_COLLECTION // 2)
sockets = 2 * sys.getallocatedblocks() // collector.BLOCKS_A_SOCKET
ballast = [object() for _ in range(sockets * collector.BLOCKS_A_SOCKET)]
go(collector.TICKS_A_HEAP_CHECK)
sockets = 0
go(collector.TICKS_A_HEAP_CHECK)
print(old() is None)
leak = [object() for _ in range(2 * sys.getallocatedblocks())]
go(collector.TICKS_A_HEAP_CHECK)
print(old() is None)
""") == ["False", "True"]
