"""Reading and writing, off the event loop."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Connection, Engine, Executable, Row, Table, false, or_
from sqlalchemy.exc import SQLAlchemyError

from kahvehane.store.failures import StoreUnavailable as StoreUnavailable
from kahvehane.store.failures import reported, silence
from kahvehane.store.writer import Write, Writer

PATIENCE = 5.0
"""For a database server that keeps its connections open and does not answer."""

T = TypeVar("T")


class Database:
    def __init__(self, engine: Engine) -> None:
        self._patience = None if engine.name == "sqlite" else PATIENCE
        self.writer = Writer(engine, self._patience)
        self._engine = engine

    async def close(self) -> None:
        await self.writer.close()

    async def read(self, read: Callable[[Connection], T]) -> T:
        """All that it reads is of one moment."""

        def run() -> T:
            with self._engine.connect() as connection:
                return read(connection)

        try:
            async with asyncio.timeout(self._patience):
                return await asyncio.to_thread(run)
        except TimeoutError:
            raise reported(silence()) from None
        except SQLAlchemyError as error:
            raise reported(error) from None

    async def rows(self, query: Executable) -> Sequence[Row[*tuple[Any, ...]]]:
        return await self.read(lambda connection: connection.execute(query).all())

    async def write(self, write: Write) -> None:
        """One transaction. An exception of the write's own undoes it, and is raised here."""
        await self.writer.commit(write)

    async def execute(self, *statements: Executable) -> None:
        await self.write(lambda connection: [connection.execute(statement) for statement in statements])


def among(column: ColumnElement[T], few: Iterable[T]) -> ColumnElement[bool]:
    """As `column.in_(few)`, which leaves reference cycles behind each time, and so work for the garbage collector."""
    return or_(false(), *(column == each for each in few))


def put(connection: Connection, table: Table, values: Mapping[str, Any]) -> None:
    """Update the row that has this primary key, or else insert it."""
    same_key = (column == values[column.name] for column in table.primary_key)
    if not connection.execute(table.update().where(*same_key), dict(values)).rowcount:
        connection.execute(table.insert(), dict(values))


def picked(kind: Any, row: Row[*tuple[Any, ...]]) -> dict[str, Any]:
    """Those of a dataclass's fields that a row has."""
    values = row._asdict()
    return {field.name: values[field.name] for field in fields(kind) if field.name in values}
