"""Stored reviews. `decisions` is the wire's list as plain JSON, and the other columns sum it up for queries."""

from collections.abc import AsyncIterator
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, select

from kahvehane.protocol.coach import Review
from kahvehane.store.database import Database
from kahvehane.store.failures import Overtaken
from kahvehane.store.packing import read_moves
from kahvehane.store.people import lock_person
from kahvehane.store.schema import matches, reviews

_REVIEW = select(*reviews.c["done", "total", "failed", "decisions"])


class ReviewKey(NamedTuple):
    match_id: str
    person: str


class Lease(NamedTuple):
    """Who is working on a review, and until when, by the steady clock, nobody else may."""

    worker: str
    leased_until: float


class ReviewStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def review(self, key: ReviewKey) -> Review | None:
        return next(map(_review, await self._database.rows(_REVIEW.where(*_its(key)))), None)

    async def all_of(self, person: str) -> AsyncIterator[dict[str, Any]]:
        """Each with its match's game, table and number, latest first. They are read one at a time."""
        query = select(matches.c.id, matches.c.game, matches.c.table_code, matches.c.number).join(reviews)
        query = query.where(reviews.c.person == person).order_by(matches.c.finished_at.desc())
        for row in await self._database.rows(query):
            if review := await self.review(ReviewKey(row.id, person)):
                yield {"game": row.game, "code": row.table_code, "number": row.number, **review}

    async def batches_sent(self, key: ReviewKey) -> list[list[int]]:
        """For each ticket that a person used themselves, the numbers of its moves in the match's log."""
        log = await self._database.read(lambda connection: read_moves(connection, key.match_id))
        sent = (move for move in log if move.sender == key.person)
        return [[move.number for move in batch] for _, batch in groupby(sent, lambda move: move.ticket)]

    async def take(self, key: ReviewKey, total: int, lease: Lease, now: float) -> tuple[Review, bool]:
        """A review as it stands, and whether the lease was given. It is not if another has it, or no work is left."""
        blank = Review(done=0, total=total, failed=0, decisions=[])
        is_free = (reviews.c.leased_until <= now) | (reviews.c.worker == lease.worker)
        taking = reviews.update().where(*_its(key), is_free, reviews.c.done < reviews.c.total).values(lease._asdict())

        def write(connection: Connection) -> tuple[Review, bool]:
            if row := connection.execute(_REVIEW.where(*_its(key))).first():
                return _review(row), bool(connection.execute(taking).rowcount)
            if is_alive := lock_person(connection, key.person):
                connection.execute(reviews.insert(), {**key._asdict(), **_columns(blank), **lease._asdict()})
            return blank, is_alive

        return await self._database.write(write)

    async def save(self, key: ReviewKey, review: Review, lease: Lease) -> None:
        """Raises `Overtaken` unless this worker was the last to take it."""
        saving = reviews.update().where(*_its(key), reviews.c.worker == lease.worker)

        def write(connection: Connection) -> None:
            if not connection.execute(saving.values({**_columns(review), **lease._asdict()})).rowcount:
                raise Overtaken

        await self._database.write(write)


def _its(key: ReviewKey) -> tuple[ColumnElement[bool], ...]:
    return reviews.c.match_id == key.match_id, reviews.c.person == key.person


def _review(row: Row[*tuple[Any, ...]]) -> Review:
    return Review(done=row.done, total=row.total, failed=row.failed, decisions=row.decisions)


def _columns(review: Review) -> dict[str, Any]:
    costs = [decision["cost"] for decision in review["decisions"]]
    return {**review, "choices": len(costs), "mistakes": sum(map(bool, costs)), "cost": sum(costs)}
