"""A club's member list."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, and_, select, true

from kahvehane.store.database import Database
from kahvehane.store.people import BadPass, add_person, rename_person, replace_password, unreachable
from kahvehane.store.rows import Person
from kahvehane.store.schema import listed_names, people

KEYS_AT_ONCE = 500


@dataclass(frozen=True)
class ListedName:
    id: str
    name: str
    name_key: str
    secret: str
    person: str | None = None
    """Who has claimed it."""


class MemberStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def everyone(self) -> list[ListedName]:
        return await self._where(true())

    async def by_secret(self, secret: str) -> ListedName | None:
        return next(iter(await self._where(listed_names.c.secret == secret)), None)

    async def of_person(self, person: str) -> ListedName | None:
        return next(iter(await self._where(listed_names.c.person == person)), None)

    async def in_use(self, name_keys: Sequence[str], now: float) -> list[str]:
        """The keys that are the nickname of someone who can still come in."""
        query = select(people.c.name_key).where(~and_(*unreachable(now)))
        batches = [name_keys[first : first + KEYS_AT_ONCE] for first in range(0, len(name_keys), KEYS_AT_ONCE)]
        return await self._database.read(
            lambda connection: [
                key for batch in batches for key in connection.scalars(query.where(people.c.name_key.in_(batch)))
            ]
        )

    async def add(self, names: Sequence[ListedName]) -> None:
        """One that has been listed meanwhile stays as it is."""

        def write(connection: Connection) -> None:
            listed = set(connection.scalars(select(listed_names.c.name_key)))
            if rows := [vars(each) for each in names if each.name_key not in listed]:
                connection.execute(listed_names.insert(), rows)

        await self._database.write(write)

    async def remove(self, member: str) -> None:
        await self._database.execute(listed_names.delete().where(listed_names.c.id == member))

    async def claim(
        self, listed: ListedName, person: Person, password_hash: str | None, now: float, is_new: bool
    ) -> None:
        """The row is taken out first, which frees its name and lets only one of two claims through."""

        def write(connection: Connection) -> None:
            unclaimed = listed_names.c.id == listed.id, listed_names.c.person.is_(None)
            if not connection.execute(listed_names.delete().where(*unclaimed)).rowcount:
                raise BadPass
            if is_new:
                add_person(connection, person, listed.name_key, now)
            else:
                rename_person(connection, person.id, listed.name, listed.name_key)
            if password_hash:
                replace_password(connection, person.id, None, password_hash)
            connection.execute(listed_names.insert(), {**vars(listed), "person": person.id})

        await self._database.write(write)

    async def _where(self, condition: ColumnElement[bool]) -> list[ListedName]:
        query = select(listed_names).where(condition).order_by(listed_names.c.name_key)
        return [ListedName(**row._asdict()) for row in await self._database.rows(query)]
