"""Reading and writing, off the event loop."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import (
    ColumnElement,
    Connection,
    Engine,
    Executable,
    Insert,
    Row,
    Table,
    Update,
    bindparam,
    false,
    or_,
    select,
)
from sqlalchemy.exc import SQLAlchemyError

from kahvehane.store.failures import Overtaken, no_answer, reported
from kahvehane.store.writer import Writer

TIMEOUT_SECONDS = 5.0
"""The longest wait for a database server that keeps its connections open and does not answer."""

T = TypeVar("T")


class Database:
    def __init__(self, engine: Engine) -> None:
        self._timeout = None if engine.name == "sqlite" else TIMEOUT_SECONDS
        self.writer = Writer(engine, self._timeout)
        self._engine = engine

    async def close(self) -> None:
        await self.writer.close()

    async def read(self, read: Callable[[Connection], T]) -> T:
        """All that it reads is of one moment."""

        def run() -> T:
            with self._engine.connect() as connection:
                return read(connection)

        try:
            async with asyncio.timeout(self._timeout):
                return await asyncio.to_thread(run)
        except TimeoutError:
            raise reported(no_answer()) from None
        except SQLAlchemyError as error:
            raise reported(error) from None

    async def rows(self, query: Executable, **values: object) -> Sequence[Row[*tuple[Any, ...]]]:
        """A query that is asked often is built once, with bound parameters: building costs more than running it."""
        return await self.read(lambda connection: connection.execute(query, values).all())

    async def dicts(self, query: Executable) -> list[dict[str, Any]]:
        return [row._asdict() for row in await self.rows(query)]

    async def scalar(self, query: Executable, **values: object) -> Any:
        """The first column of the first row, or None if there is no row."""
        return await self.read(lambda connection: connection.scalar(query, values))

    async def write(self, write: Callable[[Connection], T]) -> T:
        """Run one transaction, and give what `write` gave. An exception of its own undoes it, and is raised here."""
        tries: list[T] = []
        await self.writer.commit(lambda connection: tries.append(write(connection)))
        return tries[-1]

    async def execute(self, *statements: Executable) -> None:
        await self.write(lambda connection: [connection.execute(statement) for statement in statements])


def among(column: ColumnElement[T], few: Iterable[T]) -> ColumnElement[bool]:
    """As `column.in_(few)`, which leaves reference cycles behind each time, and so work for the garbage collector."""
    return or_(false(), *(column == each for each in few))


def put(connection: Connection, table: Table, values: Mapping[str, Any]) -> None:
    """Update the row that has this primary key, or else insert it."""
    update, insert = _upsert_of(table)
    key = {f"key_{column.name}": values[column.name] for column in table.primary_key}
    if not connection.execute(update, {**values, **key}).rowcount:
        connection.execute(insert, dict(values))


@cache
def _upsert_of(table: Table) -> tuple[Update, Insert]:
    same_key = (column == bindparam(f"key_{column.name}") for column in table.primary_key)
    return table.update().where(*same_key), table.insert()


def put_step(connection: Connection, table: Table, values: Mapping[str, Any]) -> None:
    """Insert step 0 of a `code`, or a later `step` in place of the one before it. Raises `Overtaken` otherwise."""
    code, step = values["code"], values["step"]
    if not step and connection.scalar(select(table.c.code).filter_by(code=code)):
        raise Overtaken
    statement = table.update().filter_by(code=code, step=step - 1) if step else table.insert()
    if not connection.execute(statement, dict(values)).rowcount:
        raise Overtaken


def picked(kind: Any, row: Row[*tuple[Any, ...]]) -> dict[str, Any]:
    """The columns of a row that are fields of a dataclass."""
    values = row._asdict()
    return {field.name: values[field.name] for field in fields(kind) if field.name in values}
