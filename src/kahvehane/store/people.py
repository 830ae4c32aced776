"""People, the tokens and passes by which they are known, and what stands between them."""

from collections.abc import Collection, Sequence
from typing import Literal

from sqlalchemy import ColumnElement, Connection, Executable, bindparam, exists, func, or_, select

from kahvehane.store import events, social
from kahvehane.store.bulk import BulkStatement
from kahvehane.store.conditions import NOT_DELETED
from kahvehane.store.database import Database, among, put
from kahvehane.store.rows import Person
from kahvehane.store.schema import (
    String,
    bars,
    blocks,
    chairs,
    devices,
    listed_names,
    passes,
    people,
    puzzle_tries,
    reports,
    results,
    reviews,
    standings,
    tokens,
)
from kahvehane.store.settings import read_setting, write_setting

Purpose = Literal["invitation", "reset", "host", "carry"]
"""The purpose of a pass: to let a newcomer in, to set a password, to do so as a host, or to bring a guest to a browser.
"""

FLAGS = ("host", "super_user", "muted", "banned")
DELETED = "—"
MOST_REPORTED_LINES = 50
ARRIVING_SECONDS = 60
"""A new guest is stored a moment before their first token."""
PERSON = select(*people.c["id", "nickname", "maker", *FLAGS], people.c.password_hash.is_not(None).label("member"))
SANCTIONED = or_(people.c.muted, people.c.banned)
_ERASED = tokens, passes, results, reviews, puzzle_tries, standings, listed_names

# These are built once, since every call, or every newcomer, asks them.
_ID, _DEVICE, _NAME_KEY = (bindparam(name, type_=String) for name in ("person", "device", "key"))
_BY_TOKEN = PERSON.add_columns(tokens.c.device).join(tokens).where(tokens.c.digest == bindparam("digest"))
_BY_NAME = PERSON.where(people.c.name_key == _NAME_KEY)
_SANCTIONED_ON = PERSON.join(devices).where(devices.c.device == _DEVICE, SANCTIONED)
_BARRED_UNTIL = select(func.max(bars.c.until)).where(or_(bars.c.subject == _ID, bars.c.subject == _DEVICE))
_NAMESAKE = select(people.c.id).where(people.c.name_key == _NAME_KEY, people.c.id != _ID)
_RESERVED = select(listed_names.c.id).where(listed_names.c.name_key == _NAME_KEY, listed_names.c.person.is_(None))
_AS_PROVED = people.update().where(
    people.c.id == _ID, NOT_DELETED, func.coalesce(people.c.password_hash, "") == bindparam("proved", type_=String)
)
_VOID = BulkStatement(
    "SELECT given.digest, people.banned FROM {given} LEFT JOIN tokens ON tokens.digest = given.digest"
    " LEFT JOIN people ON people.id = tokens.person WHERE people.id IS NULL OR people.banned",
    [tokens.c.digest],
)


class NameTaken(Exception):
    pass


class NameReserved(Exception):
    """It is on the member list, and has not been claimed."""


class BadPass(Exception):
    """It was never issued, has been used, or has expired."""


class PasswordChanged(Exception):
    """Since the caller proved who they are."""


class PeopleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, person: Person, name_key: str, now: float, invitation: str | None = None) -> None:
        def write(connection: Connection) -> None:
            if invitation is not None:
                _use_pass(connection, invitation, ["invitation"], now)
            add_person(connection, person, name_key, now)

        await self._database.write(write)

    async def rename(self, person: str, nickname: str, name_key: str) -> None:
        await self._database.write(lambda connection: rename_person(connection, person, nickname, name_key))

    async def is_unreachable(self, person: str, now: float) -> bool:
        """Whether this is a guest as whom nobody can come in any more."""
        return bool(await self._database.rows(select(people.c.id).where(people.c.id == person, *unreachable(now))))

    async def change(self, person: str, **flags: bool) -> None:
        await self._database.execute(people.update().where(people.c.id == person).values(**flags))

    async def erase(self, person: str, now: float) -> None:
        """An id stays, with no name, so that the matches of others remain whole. So do reports, a mute and a ban."""
        blank = {"nickname": DELETED, "name_key": None, "password_hash": None, "host": False, "super_user": False}
        await self._database.execute(
            *(table.delete().where(table.c.person == person) for table in _ERASED),
            blocks.delete().where(or_(blocks.c.person == person, blocks.c.blocked == person)),
            *social.erasures(person),
            *events.erasures(person),
            chairs.update().where(chairs.c.person == person).values(device=None),
            people.update().where(people.c.id == person).values(**blank, deleted_at=now),
            release_devices(person),
        )

    async def by_token(self, digest: str) -> Person | None:
        return next(iter(await self._people(_BY_TOKEN, digest=digest)), None)

    async def void_among(self, digests: Collection[str]) -> dict[str, bool]:
        """Those of these tokens that no longer let anyone in, each with whether that is for a ban."""
        rows = await self._database.read(lambda connection: _VOID.run(connection, [[each] for each in digests]).all())
        return {row.digest: bool(row.banned) for row in rows}

    async def by_id(self, person: str) -> Person | None:
        return next(iter(await self._where(people.c.id == person)), None)

    async def by_name(self, name_key: str) -> Person | None:
        return next(iter(await self._people(_BY_NAME, key=name_key)), None)

    async def count(self) -> int:
        return int(await self._database.scalar(select(func.count(people.c.name_key))))

    async def made_by(self, person: str) -> list[Person]:
        return await self._where(people.c.maker == person)

    async def blocked_by(self, person: str) -> list[Person]:
        return await self._where(people.c.id.in_(select(blocks.c.blocked).where(blocks.c.person == person)))

    async def blockers_of(self, person: str) -> set[str]:
        return {row.person for row in await self._database.rows(social.BLOCKERS, person=person)}

    async def _where(self, condition: ColumnElement[bool]) -> list[Person]:
        return await self._people(PERSON.where(condition, NOT_DELETED).order_by(people.c.created_at.desc()))

    async def _people(self, query: Executable, **values: object) -> list[Person]:
        return [Person(**row._asdict()) for row in await self._database.rows(query, **values)]

    async def add_token(self, digest: str, person: Person, password_hash: str | None = None) -> None:
        """Store a token only while the password is the one that they came in by, so that no token outruns a reset."""

        def write(connection: Connection) -> None:
            _swap_password(connection, person.id, password_hash, password_hash)
            connection.execute(tokens.insert(), {"digest": digest, "person": person.id, "device": person.device})
            put(connection, devices, {"person": person.id, "device": person.device})

        await self._database.write(write)

    async def drop_token(self, digest: str) -> None:
        await self._database.execute(tokens.delete().where(tokens.c.digest == digest))

    async def drop_tokens_of(self, person: str) -> None:
        await self._database.execute(tokens.delete().where(tokens.c.person == person))

    async def password_hash(self, person: str) -> str | None:
        stored: str | None = await self._database.scalar(select(people.c.password_hash).where(people.c.id == person))
        return stored

    async def set_password(self, person: str, old_hash: str | None, new_hash: str) -> None:
        await self._database.write(lambda connection: replace_password(connection, person, old_hash, new_hash))

    async def reset_password(self, digest: str, password_hash: str, now: float) -> str:
        """Use a pass for a reset or for a host, and give whose it was."""

        def write(connection: Connection) -> str:
            person, purpose = _use_pass(connection, digest, ["reset", "host"], now)
            promotion = {"host": True, "muted": False, "banned": False} if purpose == "host" else {}
            connection.execute(
                people.update().where(people.c.id == person), {"password_hash": password_hash, **promotion}
            )
            _void_tokens_and_passes(connection, person)
            return person

        return await self._database.write(write)

    async def use_carrying_pass(self, digest: str, now: float) -> str:
        """Use a carrying pass, and give whose it was."""
        return await self._database.write(lambda connection: _use_pass(connection, digest, ["carry"], now)[0])

    async def holder_of_pass(self, digests: Collection[str], now: float) -> Person | None:
        """Whose account one of these would open. It stays unused."""
        valid = select(passes.c.person).where(among(passes.c.digest, digests), passes.c.expires_at > now)
        return next(iter(await self._where(people.c.id.in_(valid))), None)

    async def add_pass(self, digest: str, purpose: Purpose, person: str | None, expires_at: float) -> None:
        """It replaces the person's last one for that purpose."""
        earlier = passes.delete().where(passes.c.person == person, passes.c.purpose == purpose)
        added = passes.insert().values(digest=digest, purpose=purpose, person=person, expires_at=expires_at)
        await self._database.execute(*([earlier, added] if person else [added]))

    async def barred_until(self, person: Person) -> float:
        return float(await self._database.scalar(_BARRED_UNTIL, person=person.id, device=person.device) or 0)

    async def sanctioned_on(self, device: str) -> list[Person]:
        """The people who have used a device and are muted or banned, even if they have deleted their accounts."""
        return await self._people(_SANCTIONED_ON, device=device)

    async def set_block(self, person: str, other: str, blocked: bool) -> None:
        undo = blocks.delete().where(blocks.c.person == person, blocks.c.blocked == other)
        await self._database.execute(undo, *[blocks.insert().values(person=person, blocked=other)] * blocked)

    async def report(self, reporter: str, reported: str, reason: str, said: Sequence[str], now: float) -> None:
        """A person has one open report about another. A second adds to its lines, and may give a new reason."""

        def write(connection: Connection) -> None:
            pair = reports.c.reporter == reporter, reports.c.reported == reported
            earlier = connection.execute(select(reports.c.reason, reports.c.said).where(*pair)).first()
            old_reason, old_lines = earlier or ("", [])
            lines = [*old_lines, *(line for line in said if line not in old_lines)][:MOST_REPORTED_LINES]
            row = {"reporter": reporter, "reported": reported, "reason": reason or old_reason, "said": lines}
            put(connection, reports, {**row, "created_at": now})

        await self._database.write(write)

    async def setting(self, name: str, default: str) -> str:
        return await read_setting(self._database, name, default)

    async def set_setting(self, name: str, value: str) -> None:
        await write_setting(self._database, name, value)


def release_devices(person: str) -> Executable:
    """Forget a deleted person's devices, unless a mute, a ban or an open report needs them."""
    reported = exists().where(reports.c.reported == person)
    cleared = exists().where(people.c.id == person, people.c.name_key.is_(None), ~SANCTIONED)
    return devices.delete().where(devices.c.person == person, cleared, ~reported)


def lock_person(connection: Connection, person: str) -> bool:
    """Write a person's row, which orders the transaction with their erasure and with others that do so.

    False if they have been deleted.
    """
    touch = people.update().where(people.c.id == person, NOT_DELETED).values(deleted_at=None)
    return bool(connection.execute(touch).rowcount)


def add_person(connection: Connection, person: Person, name_key: str, now: float) -> None:
    _check_name_free(connection, name_key, person.id)
    row = {"id": person.id, "nickname": person.nickname, "name_key": name_key, "created_at": now}
    connection.execute(people.insert(), {**row, "host": person.host, "muted": person.muted, "maker": person.maker})


def rename_person(connection: Connection, person: str, nickname: str, name_key: str) -> None:
    _check_name_free(connection, name_key, person)
    connection.execute(people.update().where(people.c.id == person), {"nickname": nickname, "name_key": name_key})


def replace_password(connection: Connection, person: str, old_hash: str | None, new_hash: str) -> None:
    _swap_password(connection, person, old_hash, new_hash)
    _void_tokens_and_passes(connection, person)


def unreachable(now: float) -> list[ColumnElement[bool]]:
    """All of these hold of a guest as whom nobody can come in any more."""
    has_arrived = or_(exists().where(devices.c.person == people.c.id), people.c.created_at < now - ARRIVING_SECONDS)
    return [
        people.c.password_hash.is_(None),
        people.c.maker.is_(None),
        has_arrived,
        ~exists().where(tokens.c.person == people.c.id),
        ~exists().where(passes.c.person == people.c.id, passes.c.expires_at > now),
    ]


def _check_name_free(connection: Connection, name_key: str, person: str) -> None:
    if connection.scalar(_NAMESAKE, {"key": name_key, "person": person}):
        raise NameTaken
    if connection.scalar(_RESERVED, {"key": name_key}):
        raise NameReserved


def _use_pass(connection: Connection, digest: str, purposes: Sequence[Purpose], now: float) -> tuple[str, Purpose]:
    valid = passes.c.digest == digest, passes.c.expires_at > now, among(passes.c.purpose, purposes)
    row = connection.execute(passes.delete().where(*valid).returning(*passes.c["person", "purpose"])).first()
    if row is None:
        raise BadPass
    return row.person, row.purpose


def _swap_password(connection: Connection, person: str, old_hash: str | None, new_hash: str | None) -> None:
    """Compare and swap. Even with no change it writes the row, so that on PostgreSQL it is ordered with a reset."""
    values = {"person": person, "proved": old_hash or "", "password_hash": new_hash}
    if not connection.execute(_AS_PROVED, values).rowcount:
        raise PasswordChanged


def _void_tokens_and_passes(connection: Connection, person: str) -> None:
    for table in (tokens, passes):
        connection.execute(table.delete().where(table.c.person == person))
