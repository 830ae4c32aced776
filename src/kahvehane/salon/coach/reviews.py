"""Reviews of finished matches: worked out one decision at a time, and kept in memory for a while."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from kahvehane.coach.judging import Usta, trifle_in
from kahvehane.engine.game import Game
from kahvehane.engine.match import Match
from kahvehane.protocol.coach import Decision, Review
from kahvehane.salon.history.replays import undealt
from kahvehane.salon.refusals import Forbidden, TooMany
from kahvehane.sim.cache import NotCompiled
from kahvehane.store.history import HistoryStore
from kahvehane.store.rows import MatchRow, Person

KEPT = 200
MOST_UNDER_WAY = 32
MOST_FOR_ONE = 2
FORSAKEN_SECONDS = 60
"""A review that nobody has asked after for this long gives up its place, if another needs it."""

log = logging.getLogger(__name__)


@dataclass
class _Entry:
    person: str
    review: Review
    task: asyncio.Task[None]
    asked_at: float


class Reviews:
    def __init__(self, usta: Usta, history: HistoryStore, games: Mapping[str, Game], now: Callable[[], float]) -> None:
        self._usta, self._history, self._games, self._now = usta, history, games, now
        self._entries = OrderedDict[tuple[str, str], _Entry]()
        """By match and person, least recently asked for first."""

    async def of(self, row: MatchRow, lines: list[str], person: Person) -> Review:
        """As far as it has got. The first call begins it."""
        key = row.id, person.id
        if key not in self._entries:
            batches = await self._history.batches_sent(row.id, person.id)
            if not batches:
                raise Forbidden("not_played", "you made no move in that match")
            if key not in self._entries:
                self._make_room(person)
                review = Review(done=0, total=len(batches), failed=0, decisions=[])
                work = self._work_out(review, undealt(row, self._games), lines, batches)
                self._entries[key] = _Entry(person.id, review, asyncio.create_task(work), self._now())
        entry = self._entries.pop(key)
        if entry.task.done():
            entry.task.result()  # If it failed, the caller is told, and the next call begins anew.
        self._entries[key], entry.asked_at = entry, self._now()
        return Review(**entry.review | {"decisions": entry.review["decisions"].copy()})

    async def close(self) -> None:
        for entry in self._entries.values():
            entry.task.cancel()
        await asyncio.gather(*(entry.task for entry in self._entries.values()), return_exceptions=True)

    def _make_room(self, person: Person) -> None:
        under_way = {key: entry for key, entry in self._entries.items() if not entry.task.done()}
        if sum(entry.person == person.id for entry in under_way.values()) >= MOST_FOR_ONE:
            raise TooMany("too_many_reviews", f"the usta is already reviewing {MOST_FOR_ONE} of your matches", 10)
        if len(under_way) >= MOST_UNDER_WAY:
            key, oldest = next(iter(under_way.items()))
            if oldest.asked_at > self._now() - FORSAKEN_SECONDS:
                raise TooMany("too_many_reviews", "the usta has too many matches to review; ask again shortly", 10)
            self._entries.pop(key).task.cancel()
        if len(self._entries) >= KEPT:
            del self._entries[next(key for key in self._entries if key not in under_way)]

    async def _work_out(self, review: Review, match: Match, lines: list[str], batches: list[list[int]]) -> None:
        whole = match.copy()
        await asyncio.to_thread(whole.restore, lines)
        trifle, restored = trifle_in(whole.sheet), 0
        for numbers in batches:
            await asyncio.to_thread(match.restore, lines[restored : numbers[0] - 1], restored + 1)
            restored = numbers[0] - 1
            seat = int(lines[restored].partition(" ")[0])
            played = [lines[number - 1].partition(" ")[2] for number in numbers]
            try:
                verdict = await self._usta.judge(match, seat, played, trifle)
            except NotCompiled:
                raise
            except Exception as error:
                log.error("The %s usta failed to judge a move: %s", match.game.id, type(error).__name__)
                review["failed"] += 1
                verdict = None
            if verdict:
                review["decisions"].append(
                    Decision(
                        number=numbers[0],
                        deal=len(match.sheet.rows) + 1,
                        seat=match.player_of(seat),
                        played=played,
                        cost=round(verdict.cost, 3),
                        usta=verdict.usta,
                        why=verdict.why,
                    )
                )
            review["done"] += 1
