"""Reviews of tavla matches that were played elsewhere. A file is nobody's record here, so nothing of it is stored."""

import asyncio
import hashlib
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass

from kahvehane.coach.judging import Usta, tolerance_in
from kahvehane.coach.reviewing import Moment, moments_of
from kahvehane.engine.errors import BadRecord
from kahvehane.engine.match import Match
from kahvehane.matchfiles import GAME, read_match
from kahvehane.protocol.coach import FileReview, Mistake
from kahvehane.salon.coach.asking import Asker, check_not_playing
from kahvehane.salon.rate_limits import ConcurrencyLimiter, RateLimiter
from kahvehane.salon.refusals import Invalid, TooMany
from kahvehane.salon.tasks import Tasks
from kahvehane.store.contests import ContestStore

KEPT, MOST_UNDER_WAY, MOST_FOR_ONE = 20, 4, 1
READS_A_MINUTE = 10
MOST_PLAYS = 2000
"""The most plays of one player. A match to 25 has about half as many."""
IDLE_SECONDS = 15
"""The work on a file stops when nobody has asked after it for this long, and goes on when somebody does."""


@dataclass
class _Entry:
    review: FileReview
    moments: list[Moment]
    tolerance: float
    asked_at: float = 0
    source: object = None
    task: asyncio.Task[None] | None = None


class FileReviews:
    def __init__(self, usta: Usta, contests: ContestStore, now: Callable[[], float]) -> None:
        self._usta, self._contests, self._now = usta, contests, now
        self._entries = OrderedDict[tuple[bytes, int | None], _Entry]()
        """The reviews, by the file's hash and the seat, least recently asked for first."""
        self._tasks = Tasks()
        self._reads = RateLimiter(READS_A_MINUTE, 60, "new match files from one caller")
        self._reading = ConcurrencyLimiter(1, "match file being read", "usta_busy")

    async def of(self, file: bytes, seat: int | None, asker: Asker) -> FileReview:
        """A file's review, as far as it has got.

        Each call brings the file, so any node can answer. No seat gives only the players.
        """
        await check_not_playing(asker, GAME.id, self._contests)
        key = hashlib.sha256(file).digest(), seat
        entry = self._entries.get(key) or await self._begin(file, seat, asker)
        entry = self._entries.pop(key, entry)
        if entry.task and entry.task.done():
            entry.task.result()  # If it failed, the caller is told, and the next call begins anew.
        self._entries[key], entry.asked_at = entry, self._now()
        if len(self._entries) > KEPT:
            del self._entries[next(old for old, each in self._entries.items() if not _is_under_way(each))]
        if entry.review["done"] < entry.review["total"] and not _is_under_way(entry):
            self._check_room(asker)
            entry.source, entry.task = asker.source, self._tasks.spawn(self._work_on(entry))
        return {**entry.review, "mistakes": entry.review["mistakes"].copy()}

    async def close(self) -> None:
        await self._tasks.cancel()

    async def _begin(self, file: bytes, seat: int | None, asker: Asker) -> _Entry:
        """Reading shares a core with the live tables, so it is rationed."""
        with self._reading.place(None):
            self._reads.admit(asker.source, self._now())
            return await asyncio.to_thread(_read, file, seat)

    def _check_room(self, asker: Asker) -> None:
        sources = [entry.source for entry in self._entries.values() if _is_under_way(entry)]
        if len(sources) >= MOST_UNDER_WAY or sources.count(asker.source) >= MOST_FOR_ONE:
            message = f"the usta reviews {MOST_UNDER_WAY} files at a time, and {MOST_FOR_ONE} of each caller's"
            raise TooMany("usta_busy", message, IDLE_SECONDS)

    async def _work_on(self, entry: _Entry) -> None:
        review = entry.review
        while review["done"] < review["total"] and self._now() < entry.asked_at + IDLE_SECONDS:
            moment = entry.moments[review["done"]]
            if verdict := await self._usta.judge(moment.match, moment.seat, moment.play, entry.tolerance):
                review["decisions"] += 1
                if verdict.cost:
                    review["mistakes"].append(Mistake(**moment.decision(verdict), view=moment.match.view(moment.seat)))
            review["done"] += 1


def _is_under_way(entry: _Entry) -> bool:
    return bool(entry.task and not entry.task.done())


def _read(file: bytes, seat: int | None) -> _Entry:
    try:
        record, players = read_match(file)
    except BadRecord as error:
        raise Invalid("bad_match_file", str(error)) from None
    match = Match(GAME, record["seats"], record["options"], manual_chance=True)
    match.restore(record["moves"])
    moments = [] if seat is None else list(moments_of(match, seat))
    if len(moments) > MOST_PLAYS:
        raise Invalid("match_file_too_large", f"the usta reviews {MOST_PLAYS} plays of a match at most")
    review = FileReview(players=list(players), done=0, total=len(moments), decisions=0, mistakes=[])
    return _Entry(review, moments, tolerance_in(match.sheet))
