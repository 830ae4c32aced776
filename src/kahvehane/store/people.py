"""People, the tokens and passes by which they are known, and what stands between them."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, func, or_, select

from kahvehane.store.bulk import BulkStatement
from kahvehane.store.database import Database, among, put
from kahvehane.store.rows import Person
from kahvehane.store.schema import bars, blocks, chairs, passes, people, reports, results, settings, standings, tokens

FLAGS = ("host", "super_user", "muted", "banned")
DELETED = "—"
_PERSON = select(*people.c["id", "nickname", "maker", *FLAGS], people.c.password_hash.is_not(None).label("member"))
_VOID = BulkStatement(
    "SELECT given.digest, people.banned FROM {given} LEFT JOIN tokens ON tokens.digest = given.digest"
    " LEFT JOIN people ON people.id = tokens.person WHERE people.id IS NULL OR people.banned",
    [tokens.c.digest],
)


class NameTaken(Exception):
    pass


class BadPass(Exception):
    """It was never issued, has been used, or has expired."""


class PeopleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, person: Person, name_key: str, now: float, invitation: str | None = None) -> None:
        def write(connection: Connection) -> None:
            _check_name_free(connection, name_key, person.id)
            if invitation is not None:
                _use_pass(connection, invitation, passes.c.person.is_(None), now)
            row = {
                "id": person.id,
                "nickname": person.nickname,
                "name_key": name_key,
                "created_at": now,
                "host": person.host,
                "muted": person.muted,
                "maker": person.maker,
            }
            connection.execute(people.insert(), row)

        await self._database.write(write)

    async def rename(self, person: str, nickname: str, name_key: str) -> None:
        def write(connection: Connection) -> None:
            _check_name_free(connection, name_key, person)
            connection.execute(
                people.update().where(people.c.id == person), {"nickname": nickname, "name_key": name_key}
            )

        await self._database.write(write)

    async def change(self, person: str, **flags: bool) -> None:
        await self._database.execute(people.update().where(people.c.id == person).values(**flags))

    async def erase(self, person: str) -> None:
        """Only an id stays, with no name, so that the matches of others remain whole."""
        blank = {"nickname": DELETED, "name_key": None, "password_hash": None, **dict.fromkeys(FLAGS, False)}
        await self._database.execute(
            *(table.delete().where(table.c.person == person) for table in (tokens, passes, results, standings)),
            blocks.delete().where(or_(blocks.c.person == person, blocks.c.blocked == person)),
            reports.delete().where(or_(reports.c.reporter == person, reports.c.reported == person)),
            chairs.update().where(chairs.c.person == person).values(device=None),
            people.update().where(people.c.id == person).values(**blank),
        )

    async def by_token(self, digest: str) -> Person | None:
        rows = await self._database.rows(
            _PERSON.add_columns(tokens.c.device).join(tokens).where(tokens.c.digest == digest)
        )
        return Person(**rows[0]._asdict()) if rows else None

    async def void_among(self, digests: Collection[str]) -> dict[str, bool]:
        """Those of these tokens that no longer let anyone in, each with whether that is for a ban."""
        rows = await self._database.read(lambda connection: _VOID.run(connection, [[each] for each in digests]).all())
        return {row.digest: bool(row.banned) for row in rows}

    async def by_id(self, person: str) -> Person | None:
        return next(iter(await self._where(people.c.id == person)), None)

    async def by_name(self, name_key: str) -> Person | None:
        return next(iter(await self._where(people.c.name_key == name_key)), None)

    async def named_like(self, part: str) -> list[Person]:
        return await self._where(people.c.name_key.contains(part, autoescape=True))

    async def made_by(self, person: str) -> list[Person]:
        return await self._where(people.c.maker == person, limit=None)

    async def blocked_by(self, person: str) -> list[Person]:
        return await self._where(people.c.id.in_(select(blocks.c.blocked).where(blocks.c.person == person)), limit=None)

    async def _where(self, condition: ColumnElement[bool], limit: int | None = 50) -> list[Person]:
        query = _PERSON.where(condition, people.c.name_key.is_not(None)).order_by(people.c.created_at.desc())
        return [Person(**row._asdict()) for row in await self._database.rows(query.limit(limit))]

    async def add_token(self, digest: str, person: Person) -> None:
        await self._database.execute(tokens.insert().values(digest=digest, person=person.id, device=person.device))

    async def drop_token(self, digest: str) -> None:
        await self._database.execute(tokens.delete().where(tokens.c.digest == digest))

    async def drop_tokens_of(self, person: str) -> None:
        await self._database.execute(tokens.delete().where(tokens.c.person == person))

    async def password_hash(self, person: str) -> str | None:
        rows = await self._database.rows(select(people.c.password_hash).where(people.c.id == person))
        return rows[0].password_hash if rows else None

    async def set_password(self, person: str, password_hash: str) -> None:
        await self._database.write(lambda connection: _set_password(connection, person, password_hash))

    async def reset_password(self, digest: str, password_hash: str, now: float) -> str:
        """Use a reset pass, and give whose it was."""
        owner: list[str] = []

        def write(connection: Connection) -> None:
            owner[:] = [_use_pass(connection, digest, passes.c.person.is_not(None), now)]
            _set_password(connection, owner[0], password_hash)

        await self._database.write(write)
        return owner[0]

    async def add_pass(self, digest: str, person: str | None, expires_at: float) -> None:
        await self._database.execute(passes.insert().values(digest=digest, person=person, expires_at=expires_at))

    async def barred_until(self, person: Person) -> float:
        query = select(func.max(bars.c.until)).where(among(bars.c.subject, [person.id, person.device]))
        return float((await self._database.rows(query))[0][0] or 0)

    async def is_banned_device(self, device: str) -> bool:
        query = select(tokens.c.digest).join(people).where(tokens.c.device == device, people.c.banned).limit(1)
        return bool(await self._database.rows(query))

    async def set_block(self, person: str, other: str, blocked: bool) -> None:
        undo = blocks.delete().where(blocks.c.person == person, blocks.c.blocked == other)
        await self._database.execute(undo, *[blocks.insert().values(person=person, blocked=other)] * blocked)

    async def report(self, reporter: str, reported: str, reason: str, said: Sequence[str], now: float) -> None:
        """A person's new report about someone replaces their last."""
        row = {"reporter": reporter, "reported": reported, "reason": reason, "said": said, "created_at": now}
        await self._database.write(lambda connection: put(connection, reports, row))

    async def reports(self) -> list[dict[str, Any]]:
        by = people.alias()
        query = select(reports, by.c.nickname.label("by")).join(by, by.c.id == reports.c.reporter)
        return [
            row._asdict() for row in await self._database.rows(query.order_by(reports.c.created_at.desc()).limit(100))
        ]

    async def dismiss_reports(self, reported: str) -> None:
        await self._database.execute(reports.delete().where(reports.c.reported == reported))

    async def setting(self, name: str, default: str) -> str:
        rows = await self._database.rows(select(settings.c.value).where(settings.c.name == name))
        return str(rows[0].value) if rows else default

    async def set_setting(self, name: str, value: str) -> None:
        await self._database.write(lambda connection: put(connection, settings, {"name": name, "value": value}))


def _check_name_free(connection: Connection, name_key: str, person: str) -> None:
    if connection.scalar(select(people.c.id).where(people.c.name_key == name_key, people.c.id != person)):
        raise NameTaken


def _use_pass(connection: Connection, digest: str, kind: ColumnElement[bool], now: float) -> str:
    valid = passes.c.digest == digest, passes.c.expires_at > now, kind
    if (row := connection.execute(passes.delete().where(*valid).returning(passes.c.person)).first()) is None:
        raise BadPass
    return str(row.person)


def _set_password(connection: Connection, person: str, password_hash: str) -> None:
    """It signs the person out everywhere, and voids their reset links."""
    connection.execute(people.update().where(people.c.id == person), {"password_hash": password_hash})
    for table in (tokens, passes):
        connection.execute(table.delete().where(table.c.person == person))
