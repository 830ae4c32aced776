"""Reading and writing, off the event loop."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, Executable, Row, Table
from sqlalchemy.exc import SQLAlchemyError

from kahvehane.store.writer import Write, Writer

T = TypeVar("T")
log = logging.getLogger(__name__)


class StoreUnavailable(Exception):
    """The database failed, and nothing was changed."""


class Database:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writer = Writer(engine)

    async def close(self) -> None:
        await self._writer.close()

    async def read(self, read: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self._engine.connect() as connection:
                return read(connection)

        with _reporting_failure():
            return await asyncio.to_thread(run)

    async def rows(self, query: Executable) -> Sequence[Row[*tuple[Any, ...]]]:
        return await self.read(lambda connection: connection.execute(query).all())

    async def write(self, write: Write) -> None:
        """One transaction. An exception of the write's own undoes it, and is raised here."""
        with _reporting_failure():
            await self._writer.commit(write)

    async def execute(self, *statements: Executable) -> None:
        await self.write(lambda connection: [connection.execute(statement) for statement in statements])


@contextmanager
def _reporting_failure() -> Iterator[None]:
    try:
        yield
    except SQLAlchemyError as error:
        log.error("The database failed: %s", getattr(error, "orig", error))
        raise StoreUnavailable from error


def put(connection: Connection, table: Table, values: Mapping[str, Any]) -> None:
    """Update the row that has this primary key, or else insert it."""
    same_key = (column == values[column.name] for column in table.primary_key)
    if not connection.execute(table.update().where(*same_key), dict(values)).rowcount:
        connection.execute(table.insert(), dict(values))
