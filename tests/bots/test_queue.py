import heapq
import itertools
import random

import pytest

from kahvehane.bots.serving.queue import Queue, Urgency

FULL_MOVE_SECONDS = 0.3


def test_moves_go_before_hints_and_hints_before_reviews():
    queue = Queue(4)
    for urgency in (Urgency.REVIEW, Urgency.HINT, Urgency.MOVE):
        queue.add(urgency, urgency.name, 0)
    batches = [queue.take(0) for _ in range(3)]
    assert [(batch.jobs, batch.share) for batch in batches] == [(["MOVE"], 1), (["HINT"], 1), (["REVIEW"], 1)]


@pytest.mark.parametrize("workers", [2, 3, 8])
def test_reviews_never_occupy_every_worker(workers):
    queue = Queue(workers)
    for number in range(20):
        queue.add(Urgency.REVIEW, number, 0)
    reviews = list(iter(lambda: queue.take(0), None))
    assert 0 < len(reviews) < workers
    queue.add(Urgency.MOVE, "move", 0)
    assert queue.take(0).jobs == ["move"]
    queue.done(reviews[0])
    assert queue.take(0).jobs == [len(reviews)]


def test_quick_moves_take_nothing_from_an_ustas_effort():
    queue = Queue(2)
    for number in range(10):
        queue.add(Urgency.MOVE, number, 0, searches=number < 2)
    assert queue.take(0).share == 0.5


def simulate(moves_a_second):
    """A minute of two workers and a hint a second: for each job its urgency, share and seconds to its answer."""
    rng, queue, order, answered = random.Random(0), Queue(2), itertools.count(), []
    asked = [(rng.uniform(0, 60), Urgency.MOVE) for _ in range(60 * moves_a_second)]
    events = sorted((at, next(order), what) for at, what in asked + [(at, Urgency.HINT) for at in range(60)])
    while events:
        now, _, what = heapq.heappop(events)
        if isinstance(what, Urgency):
            queue.add(what, now, now)
        else:
            queue.done(what)
            answered += [(what.urgency, what.share, now - since) for since in what.jobs]
        while batch := queue.take(now):
            heapq.heappush(events, (now + len(batch.jobs) * batch.share * FULL_MOVE_SECONDS, next(order), batch))
    assert len(answered) == len(asked) + 60
    return answered


@pytest.mark.parametrize(("moves_a_second", "least", "most"), [(1, 0.9, 1), (20, 0.1, 0.4), (200, 0.01, 0.05)])
def test_a_busy_pool_lowers_the_effort_rather_than_keep_a_table_or_a_hint_waiting(moves_a_second, least, most):
    answered = simulate(moves_a_second)
    shares = [share for urgency, share, _ in answered if urgency is Urgency.MOVE]
    assert least < sum(shares) / len(shares) <= most
    assert max(seconds for urgency, _, seconds in answered if urgency is Urgency.MOVE) < 0.9
    assert max(seconds for urgency, _, seconds in answered if urgency is Urgency.HINT) < 3
