"""Every read and write of the salon. None of them runs on the event loop."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from sqlalchemy import Column, Connection, Engine, select
from sqlalchemy.exc import SQLAlchemyError

from kahvehane.store.rows import Chair, MatchRow, MoveRow, Person, TableRow
from kahvehane.store.schema import chairs, matches, moves, people, tables, tokens
from kahvehane.store.writer import Write, Writer

T = TypeVar("T")
log = logging.getLogger(__name__)


class StoreUnavailable(Exception):
    """The database failed, and nothing was changed."""


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writer = Writer(engine)

    async def close(self) -> None:
        await self._writer.close()

    async def add_person(self, person: Person, token_digest: str, now: float) -> None:
        def write(connection: Connection) -> None:
            connection.execute(people.insert(), {**vars(person), "created_at": now})
            connection.execute(tokens.insert(), {"digest": token_digest, "person": person.id})

        await self._write(write)

    async def rename(self, person: Person) -> None:
        change = people.update().where(people.c.id == person.id).values(nickname=person.nickname)
        await self._write(lambda connection: connection.execute(change))

    async def person(self, token_digest: str) -> Person | None:
        query = select(people.c.id, people.c.nickname).join(tokens).where(tokens.c.digest == token_digest)
        row = await self._read(lambda connection: connection.execute(query).first())
        return Person(*row) if row else None

    async def save(self, table: TableRow, match: MatchRow | None, played: Sequence[MoveRow]) -> None:
        """A table's counters, its match if that has changed, and its new moves, in one transaction."""

        def write(connection: Connection) -> None:
            _put(connection, tables.c.code, vars(table))
            if match:
                _put_match(connection, match)
            if played:
                connection.execute(moves.insert(), [vars(move) for move in played])

        await self._write(write)

    async def table(self, code: str) -> TableRow | None:
        query = select(tables).where(tables.c.code == code)
        row = await self._read(lambda connection: connection.execute(query).first())
        return TableRow(row.code, row.owner, tuple(row.versions), tuple(row.decisions)) if row else None

    async def match(self, code: str, number: int | None = None) -> tuple[MatchRow, list[str]] | None:
        """A table's match, by default its latest, with the lines of its log."""
        query = select(matches).where(matches.c.table_code == code).order_by(matches.c.number.desc()).limit(1)
        if number is not None:
            query = query.where(matches.c.number == number)

        def read(connection: Connection) -> tuple[MatchRow, list[str]] | None:
            if (row := connection.execute(query).first()) is None:
                return None
            seated = connection.execute(select(chairs).where(chairs.c.match_id == row.id))
            by_seat = {chair.seat: Chair(chair.person, chair.name, chair.bot, chair.wants_rematch) for chair in seated}
            fields = row._asdict()
            fields["chairs"] = tuple(map(by_seat.get, range(fields.pop("seats"))))
            lines = select(moves.c.line).where(moves.c.match_id == row.id).order_by(moves.c.number)
            return MatchRow(**fields), list(connection.scalars(lines))

        return await self._read(read)

    async def lines_sent(self, code: str, sender: str, ticket: str) -> list[str]:
        """What a person played with a ticket, in any of a table's matches."""
        query = (
            select(moves.c.line)
            .join(matches)
            .where(matches.c.table_code == code, moves.c.ticket == ticket, moves.c.sender == sender)
            .order_by(moves.c.number)
        )
        return await self._read(lambda connection: list(connection.scalars(query)))

    async def _read(self, read: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self._engine.connect() as connection:
                return read(connection)

        with _reporting_failure():
            return await asyncio.to_thread(run)

    async def _write(self, write: Write) -> None:
        with _reporting_failure():
            await self._writer.commit(write)


@contextmanager
def _reporting_failure() -> Iterator[None]:
    try:
        yield
    except SQLAlchemyError as error:
        log.error("The database failed: %s", getattr(error, "orig", error))
        raise StoreUnavailable from error


def _put(connection: Connection, key: Column[str], values: dict[str, Any]) -> None:
    if not connection.execute(key.table.update().where(key == values[key.name]), values).rowcount:
        connection.execute(key.table.insert(), values)


def _put_match(connection: Connection, match: MatchRow) -> None:
    values = {name: value for name, value in vars(match).items() if name != "chairs"}
    _put(connection, matches.c.id, {**values, "seats": len(match.chairs)})
    connection.execute(chairs.delete().where(chairs.c.match_id == match.id))
    taken = [{"match_id": match.id, "seat": seat, **vars(chair)} for seat, chair in enumerate(match.chairs) if chair]
    if taken:
        connection.execute(chairs.insert(), taken)
