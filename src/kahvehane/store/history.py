"""Results, standings and leaderboards."""

from typing import Any

from sqlalchemy import ColumnElement, Integer, and_, cast, func, select

from kahvehane.store.database import Database
from kahvehane.store.played import Played, read_played
from kahvehane.store.schema import chairs, matches, people, results, standings
from kahvehane.store.sealing import SEALED

Rows = list[dict[str, Any]]


class HistoryStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def standings_of(self, person: str) -> Rows:
        return await self._database.dicts(select(standings).where(standings.c.person == person))

    async def record_of(self, person: str) -> Rows:
        """By game, all finished matches that are not sealed and the wins among them, counted or not."""
        counts = func.count().label("played"), func.sum(cast(results.c.won, Integer)).label("won")
        query = select(matches.c.game, *counts).select_from(results.join(matches)).where(_shown_of(person))
        return await self._database.dicts(query.group_by(matches.c.game).order_by(func.count().desc()))

    async def matches_of(self, person: str, limit: int | None) -> Rows:
        about = matches.c["game", "table_code", "number", "public", "counted", "finished_at"]
        query = select(results, *about).join(matches).where(_shown_of(person))
        return await self._database.dicts(query.order_by(matches.c.finished_at.desc()).limit(limit))

    async def leaders(self, game: str, caution: float, limit: int) -> Rows:
        """The ranked first, and then by skill less `caution` times its uncertainty."""
        query = select(standings, *people.c["nickname", "super_user"]).join(people)
        query = query.where(standings.c.game == game, standings.c.matches > 0, ~people.c.banned)
        order = standings.c.ranked.desc(), (standings.c.mu - caution * standings.c.sigma).desc()
        return await self._database.dicts(query.order_by(*order).limit(limit))

    async def results_of(self, match_id: str) -> Rows:
        """A match's results, found by way of the chairs, since results are indexed by person."""
        own = (results.c.person == chairs.c.person) & (results.c.match_id == chairs.c.match_id)
        query = select(results).join(chairs, own).where(chairs.c.match_id == match_id)
        return await self._database.dicts(query.order_by(results.c.place, chairs.c.seat))

    async def played(self, person: str, game: str, limit: int) -> list[Played]:
        return await self._database.read(lambda connection: read_played(connection, person, game, limit))


def _shown_of(person: str) -> ColumnElement[bool]:
    return and_(results.c.person == person, ~SEALED)
