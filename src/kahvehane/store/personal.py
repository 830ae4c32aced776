"""What is kept of one person beyond their profile, for their own export."""

from collections.abc import AsyncIterator
from typing import Any

from sqlalchemy import select

from kahvehane.store.conditions import ENDING
from kahvehane.store.database import Database
from kahvehane.store.events import EventStore
from kahvehane.store.puzzles import PuzzleStore
from kahvehane.store.reviews import ReviewStore
from kahvehane.store.schema import chairs, listed_names, matches, people, reports
from kahvehane.store.social import SocialStore

Rows = list[dict[str, Any]]


class PersonalStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def matches_ended(self, person: str) -> Rows:
        """Every match in which they had a seat, however it ended, latest first."""
        seated = select(chairs.c.match_id).where(chairs.c.person == person, chairs.c.status.in_(("chairs", "departed")))
        about = matches.c.game, matches.c.table_code.label("code"), matches.c.number, matches.c.finished_at
        query = select(*about, ENDING.label("ending")).where(
            matches.c.id.in_(seated), matches.c.started_at.is_not(None), matches.c.finished_at.is_not(None)
        )
        return await self._database.dicts(query.order_by(matches.c.finished_at.desc()))

    async def social(self, person: str) -> dict[str, Any]:
        return await SocialStore(self._database).export(person)

    async def events(self, person: str) -> dict[str, Any]:
        return await EventStore(self._database).export(person)

    def reviews(self, person: str) -> AsyncIterator[dict[str, Any]]:
        return ReviewStore(self._database).all_of(person)

    async def puzzles(self, person: str) -> Rows:
        return [each._asdict() for each in (await PuzzleStore(self._database).tries(person)).values()]

    async def listed_as(self, person: str) -> str | None:
        """Their name on the club's member list."""
        query = select(listed_names.c.name).where(listed_names.c.person == person)
        return next((str(row.name) for row in await self._database.rows(query)), None)

    async def reports_by(self, person: str) -> Rows:
        query = select(people.c.nickname.label("about"), *reports.c["reason", "said", "created_at"])
        query = query.join(people, people.c.id == reports.c.reported).where(reports.c.reporter == person)
        return await self._database.dicts(query.order_by(reports.c.created_at))

    async def reported_talk(self, person: str) -> Rows:
        """Their own lines, without who reported them or the reason, which could give the reporter away."""
        query = select(*reports.c["said", "created_at"]).where(reports.c.reported == person)
        return await self._database.dicts(query.order_by(reports.c.created_at))
