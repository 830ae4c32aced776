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
        next(rounds)

def outlives_a_round():
    knot = weakref.ref(Knot())
    go(1)
    return knot() is not None

gc.disable()
sockets = 0
rounds = collector.rounds(lambda: sockets)
go(1)
"""


def printed(program):
    """In a process of its own, since the collector is the whole interpreter's."""
    return subprocess.check_output([sys.executable, "-c", PRELUDE + program], text=True).split()


def test_a_look_that_finds_garbage_is_followed_by_more_until_they_find_none():
    missed = printed("""
print(sum(outlives_a_round() for _ in range(3 * collector.WARY_ROUNDS)))
go(collector.WARY_ROUNDS)
print(outlives_a_round())
""")
    assert missed == ["9", "True"]


def test_old_garbage_goes_when_the_heap_has_doubled():
    assert printed("""
old = weakref.ref(Knot())
go(2 * collector.ROUNDS_A_WEIGHING)
print(old() is None)
ballast = [object() for _ in range(2 * sys.getallocatedblocks())]
go(collector.ROUNDS_A_WEIGHING)
print(old() is None)
""") == ["False", "True"]


def test_a_heap_that_grows_with_its_sockets_stops_nobody_even_when_they_go():
    assert printed("""
old = weakref.ref(Knot())
go(collector.ROUNDS_A_LOOK // 2)
sockets = 2 * sys.getallocatedblocks() // collector.BLOCKS_A_SOCKET
ballast = [object() for _ in range(sockets * collector.BLOCKS_A_SOCKET)]
go(collector.ROUNDS_A_WEIGHING)
sockets = 0
go(collector.ROUNDS_A_WEIGHING)
print(old() is None)
leak = [object() for _ in range(2 * sys.getallocatedblocks())]
go(collector.ROUNDS_A_WEIGHING)
print(old() is None)
""") == ["False", "True"]
