"""Who is here, on one node and on two."""

import json
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from kahvehane.salon.lobby.presence import GONE_SECONDS, Presence
from tests.cluster.test_nodes import Wire


class Cluster:
    """Two nodes that have been up for a while."""

    def __init__(self):
        self.time, self.wires = 0.0, (Wire(), Wire())
        self.wires[0].other, self.wires[1].other = reversed(self.wires)
        self.a, self.b = (self.start(node, wire) for node, wire in zip("ab", self.wires, strict=True))
        self.wait(GONE_SECONDS + 1)

    def start(self, node, wire):
        return Presence(SimpleNamespace(now=lambda: self.time, bus=wire, node=node))

    def wait(self, seconds, living="ab"):
        for _ in range(int(seconds)):
            self.time += 1
            self.a.share()
            self.b.share(living)


@pytest.fixture
def cluster():
    return Cluster()


def test_a_call_counts_at_once_on_every_node_and_for_twenty_seconds(cluster):
    assert not cluster.a.is_here("ali")
    for _ in range(3):
        cluster.a.seen("ali")
        for _ in range(19):
            assert cluster.a.is_here("ali")
            assert cluster.b.is_here("ali")
            cluster.wait(1)
    cluster.wait(2)
    assert not cluster.a.is_here("ali")
    assert not cluster.b.is_here("ali")


def test_someone_is_here_until_twenty_seconds_after_their_last_socket(cluster):
    with cluster.a.connected("ali"):
        with cluster.a.connected("ali"):
            cluster.wait(60)
        cluster.wait(60)
        assert cluster.a.everyone() == cluster.b.everyone() == {"ali"}
    cluster.wait(19)
    assert cluster.a.is_here("ali")
    assert cluster.b.is_here("ali")
    cluster.wait(3)
    assert cluster.a.everyone() == cluster.b.everyone() == set()


def test_nobody_is_gone_until_they_could_have_been_heard(cluster):
    cluster.wires[1].deaf = True
    with cluster.a.connected("ali"):
        cluster.wait(60)
        assert cluster.b.is_here("ali")
        assert cluster.b.is_here("veli")
        cluster.wires[1].deaf = False
        cluster.wait(GONE_SECONDS + 1)
        assert cluster.b.is_here("ali")
        assert not cluster.b.is_here("veli")
    restarted = cluster.start("c", Wire())
    assert restarted.is_here("veli")
    cluster.wait(GONE_SECONDS)
    assert not restarted.is_here("veli")


def test_those_on_a_dead_node_are_gone_unless_they_come_back(cluster):
    with cluster.a.connected("ali"):
        cluster.wires[1].deaf = True
        cluster.wait(5)
        cluster.wait(GONE_SECONDS, living="b")
        assert not cluster.b.is_here("ali")


def test_a_full_salon_is_shared_in_small_messages(cluster):
    with ExitStack() as sockets:
        for number in range(8000):
            sockets.enter_context(cluster.a.connected(f"{number:016x}"))
        cluster.wait(GONE_SECONDS + 5)
        assert len(cluster.b.everyone()) == 8000
        cluster.wires[1].deaf = True
        cluster.wait(5)
        assert max(len(message) for _, message in cluster.wires[1].missed) < 32_000


def test_a_message_reaches_each_open_page_of_that_person_alone(cluster):
    here, there, other = [], [], []
    with (
        cluster.a.listen("ali", here.append, other.append),
        cluster.b.listen("ali", there.append, other.append),
        cluster.b.listen("veli", other.append, other.append),
    ):
        cluster.a.tell("ali", {"type": "call"})
    cluster.a.tell("ali", {"type": "too late"})
    assert [json.loads(each) for each in here + there] == [{"type": "call"}] * 2
    assert not other
