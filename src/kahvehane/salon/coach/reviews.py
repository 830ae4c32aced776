"""Reviews of finished matches: worked out one decision at a time, and stored as they grow.

Whoever works on one holds a lease on it, which each save renews. So another node gives out what has been saved, and
after a restart the work goes on from there.
"""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from kahvehane.coach.judging import Usta, tolerance_in
from kahvehane.coach.reviewing import Moment
from kahvehane.engine.game import Game
from kahvehane.engine.match import Match
from kahvehane.protocol.coach import Decision, Review
from kahvehane.salon.history.replays import undealt
from kahvehane.salon.refusals import Forbidden, TooMany
from kahvehane.salon.tasks import Tasks
from kahvehane.sim.cache import NotCompiled
from kahvehane.store.failures import Overtaken, StoreUnavailable
from kahvehane.store.reviews import Lease, ReviewKey, ReviewStore
from kahvehane.store.rows import MatchRow, Person

MOST_UNDER_WAY = 32
MOST_FOR_ONE = 2
IDLE_SECONDS = 60
"""A review that nobody has asked after for this long gives up its place, if another needs it."""
SAVING_SECONDS, LEASE_SECONDS = 2.0, 10.0

log = logging.getLogger(__name__)


@dataclass
class _UnderWay:
    review: Review
    task: asyncio.Task[None]
    asked_at: float


class Reviews:
    def __init__(self, usta: Usta, store: ReviewStore, games: Mapping[str, Game], now: Callable[[], float]) -> None:
        self._usta, self._store, self._games, self._now = usta, store, games, now
        self._worker = secrets.token_hex(6)
        self._under_way: dict[ReviewKey, _UnderWay] = {}
        """The reviews being worked out, with those that have failed, until their person has been told."""
        self._beginning, self._tasks = asyncio.Lock(), Tasks()

    async def of(self, row: MatchRow, lines: list[str], person: Person) -> Review:
        """A person's review of a match, as far as it has got. The first call begins it."""
        if (key := ReviewKey(row.id, person.id)) not in self._under_way:
            if (stored := await self._store.review(key)) and stored["done"] == stored["total"]:
                return stored
            async with self._beginning:
                if key not in self._under_way:
                    return await self._begin(key, undealt(row, self._games), lines)
        entry = self._under_way[key]
        if entry.task.done() or entry.review["done"] == entry.review["total"]:
            await asyncio.wait([entry.task])  # Nobody is told that it is complete before it is stored.
            self._under_way.pop(key, None)
            entry.task.result()  # If it failed the caller is told, and the next call goes on.
        entry.asked_at = self._now()
        return _copy(entry.review)

    async def close(self) -> None:
        await self._tasks.cancel()

    async def _begin(self, key: ReviewKey, match: Match, lines: list[str]) -> Review:
        if not (batches := await self._store.batches_sent(key)):
            raise Forbidden("not_played", "you made no move in that match")
        await self._make_room(key.person)
        review, is_ours = await self._store.take(key, len(batches), self._lease(LEASE_SECONDS), self._now())
        if is_ours:
            work = self._work_and_save(key, review, match, lines, batches)
            self._under_way[key] = _UnderWay(review, self._tasks.spawn(work), self._now())
        return _copy(review)

    async def _make_room(self, person: str) -> None:
        self._under_way = {key: entry for key, entry in self._under_way.items() if not entry.task.done()}
        if sum(key.person == person for key in self._under_way) >= MOST_FOR_ONE:
            raise TooMany("too_many_reviews", f"the usta is already reviewing {MOST_FOR_ONE} of your matches", 10)
        if len(self._under_way) >= MOST_UNDER_WAY:
            key = min(self._under_way, key=lambda key: self._under_way[key].asked_at)
            if self._under_way[key].asked_at > self._now() - IDLE_SECONDS:
                raise TooMany("too_many_reviews", "the usta has too many matches to review; ask again shortly", 10)
            (idle := self._under_way.pop(key).task).cancel()
            await asyncio.wait([idle])

    def _lease(self, seconds: float) -> Lease:
        return Lease(self._worker, self._now() + seconds)

    async def _work_and_save(
        self, key: ReviewKey, review: Review, match: Match, lines: list[str], batches: list[list[int]]
    ) -> None:
        work = asyncio.create_task(self._work_out(review, match, lines, batches[review["done"] :]))
        with suppress(Overtaken):  # Its lease has passed to another, or its person has been deleted.
            try:
                while not (await asyncio.wait([work], timeout=SAVING_SECONDS))[0]:
                    with suppress(StoreUnavailable):  # The next save has it too.
                        await self._store.save(key, _copy(review), self._lease(LEASE_SECONDS))
                work.result()
            finally:
                work.cancel()
                await self._store.save(key, _copy(review), self._lease(0))
        self._under_way.pop(key, None)

    async def _work_out(self, review: Review, match: Match, lines: list[str], batches: list[list[int]]) -> None:
        whole = match.fork()
        await asyncio.to_thread(whole.restore, lines)
        tolerance = tolerance_in(whole.sheet)
        async for numbers in stopping_before(batches, match, lines):
            try:
                if decision := await judged(self._usta, match, lines, numbers, tolerance):
                    review["decisions"].append(decision)
            except NotCompiled:
                raise
            except Exception as error:
                log.error("The %s usta failed to judge a move: %s", match.game.id, type(error).__name__)
                review["failed"] += 1
            review["done"] += 1


async def stopping_before(batches: Sequence[list[int]], match: Match, lines: list[str]) -> AsyncIterator[list[int]]:
    """Play a log on an undealt match, and give each batch of its moves' numbers when that is the next to be played."""
    restored = 0
    for numbers in batches:
        await asyncio.to_thread(match.restore, lines[restored : numbers[0] - 1], restored + 1)
        restored = numbers[0] - 1
        yield numbers


async def judged(usta: Usta, match: Match, lines: list[str], numbers: list[int], tolerance: float) -> Decision | None:
    """The batch that is the next to be played in this match; None if it left no choice."""
    seat = int(lines[numbers[0] - 1].partition(" ")[0])
    played = [lines[number - 1].partition(" ")[2] for number in numbers]
    verdict = await usta.judge(match, seat, played, tolerance)
    return None if verdict is None else Moment(match, seat, played, numbers[0]).decision(verdict)


def _copy(review: Review) -> Review:
    return Review(**review | {"decisions": review["decisions"].copy()})
