"""What a free worker takes up next, and how hard it may think."""

from collections import Counter, deque
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, TypeVar

MOST_AT_ONCE = 32
LEAST_SHARE = 0.01
LEAST_HINT_SHARE = 0.1
PATIENCE_SECONDS = 1.0
"""By the time that anyone has waited this long, moves get the least effort."""

T = TypeVar("T")


class Urgency(Enum):
    MOVE = auto()
    HINT = auto()
    REVIEW = auto()


@dataclass(frozen=True)
class Batch(Generic[T]):
    urgency: Urgency
    jobs: list[T]
    share: float
    """Of the full effort, for each job."""


@dataclass(frozen=True)
class _Waiting(Generic[T]):
    job: T
    since: float
    searches: bool


class Queue(Generic[T]):
    """For two workers or more. Every batch that is taken must be reported `done`."""

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._waiting = {urgency: deque[_Waiting[T]]() for urgency in Urgency}
        self._running = Counter[Urgency]()

    def add(self, urgency: Urgency, job: T, now: float, searches: bool = True) -> None:
        """`searches` is false for a job that is quick at any effort."""
        self._waiting[urgency].append(_Waiting(job, now, searches))

    def take(self, now: float) -> Batch[T] | None:
        if self._running.total() == self._workers:
            return None
        hints, reviews = self._waiting[Urgency.HINT], self._waiting[Urgency.REVIEW]
        if self._waiting[Urgency.MOVE]:
            batch = self._moves(now)
        elif hints:
            share = max(LEAST_HINT_SHARE, 1 / len(hints))
            batch = Batch(Urgency.HINT, [hints.popleft().job], share)
        elif reviews and self._running[Urgency.REVIEW] < self._workers // 2:
            batch = Batch(Urgency.REVIEW, [reviews.popleft().job], 1)
        else:
            return None
        self._running[batch.urgency] += 1
        return batch

    def done(self, batch: Batch[T]) -> None:
        self._running[batch.urgency] -= 1

    def _moves(self, now: float) -> Batch[T]:
        """Together they take no longer than one would alone, and one trip to a worker serves them all.

        That alone would keep every worker busy with moves for ever, so a hint's wait lowers their effort too.
        """
        moves, hints = self._waiting[Urgency.MOVE], self._waiting[Urgency.HINT]
        waited = now - min(line[0].since for line in (moves, hints) if line)
        taken = [moves.popleft() for _ in range(min(len(moves), MOST_AT_ONCE))]
        share = (1 - waited / PATIENCE_SECONDS) / max(1, sum(each.searches for each in taken))
        return Batch(Urgency.MOVE, [each.job for each in taken], max(LEAST_SHARE, share))
