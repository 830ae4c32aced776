"""Which nodes are alive, by the database's clock, and which tables have lost their keeper."""

import secrets
from collections.abc import Callable

from sqlalchemy import ColumnElement, Connection, Double, Select, cast, extract, func, select

from kahvehane.store.database import Database
from kahvehane.store.schema import nodes, tables
from kahvehane.store.settings import setting_made_once

NOW = cast(extract("epoch", func.clock_timestamp()), Double)
"""PostgreSQL's alone: a salon on SQLite has one node, which keeps no heartbeat."""
FORGOTTEN_SECONDS = 3600


class NodeStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def salon_id(self) -> str:
        """An id made by the first node to ask, which keeps apart two salons that share a bus."""
        await self._database.execute(nodes.delete().where(nodes.c.beat_at < NOW - FORGOTTEN_SECONDS))
        return await setting_made_once(self._database, "salon", secrets.token_hex(4))

    async def steady_time(self, lease: float) -> float:
        """The living nodes' steady time, which a new node must share; with none living, the database's."""
        ahead = select(func.max(nodes.c.clock_ahead)).where(nodes.c.beat_at > NOW - lease).scalar_subquery()
        return float(await self._database.scalar(select(NOW + func.coalesce(ahead, 0))))

    async def beat(self, node: str, now: Callable[[], float]) -> None:
        def write(connection: Connection) -> None:
            values = {"beat_at": NOW, "clock_ahead": now() - NOW}
            if not connection.execute(nodes.update().where(nodes.c.id == node).values(values)).rowcount:
                connection.execute(nodes.insert().values(id=node, **values))

        await self._database.write(write)

    async def leave(self, node: str) -> None:
        await self._database.execute(nodes.delete().where(nodes.c.id == node))

    async def living(self, lease: float) -> list[str]:
        return [row.id for row in await self._database.rows(_living(lease))]

    async def orphans(self, lease: float) -> dict[str, str]:
        """By table, its keeper, where that node has left or been silent for `lease` seconds."""
        return await self._keepers(tables.c.keeper.is_not(None) & tables.c.keeper.not_in(_living(lease)))

    async def kept_by(self, node: str) -> list[str]:
        return list(await self._keepers(tables.c.keeper == node))

    async def _keepers(self, condition: ColumnElement[bool]) -> dict[str, str]:
        rows = await self._database.rows(select(tables.c.code, tables.c.keeper).where(condition))
        return {row.code: row.keeper for row in rows}


def _living(lease: float) -> Select[str]:
    return select(nodes.c.id).where(nodes.c.beat_at > NOW - lease)
