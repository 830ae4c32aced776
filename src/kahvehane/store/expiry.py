"""What has lain unused for long enough to go: unstarted tables, blank sheets, dead tokens and links, and idle guests.

Nothing that was played is touched. Nor is a row that another refers to, whichever table that is in, unless it is named
here as going with it.
"""

from collections.abc import Collection, Iterator
from functools import partial
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, Table, exists, or_, select

from kahvehane.store.conditions import EVENT_CODE
from kahvehane.store.database import Database, among
from kahvehane.store.schema import (
    FIRST_UNSTARTED,
    bars,
    blocks,
    chairs,
    devices,
    lost_chairs,
    matches,
    metadata,
    passes,
    people,
    score_sheets,
    table_invitations,
    tables,
    tokens,
)
from kahvehane.store.social import PERSONAL

DAY = 24 * 3600
TABLE_DAYS = 30
GUEST_DAYS = 90
TOKEN_DAYS = 400
"""Longer than a browser keeps the cookie."""
NOTED_AT_ONCE = 200

_UNSTARTED = tables.c.code.in_(select(matches.c.table_code).where(FIRST_UNSTARTED))
_GOES_WITH_A_GUEST = tokens.c.person, devices.c.person, blocks.c.person, *(each.c.person for each in PERSONAL)


class ExpiryStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def note_use(self, digests: Collection[str], codes: Collection[str], date: float) -> None:
        """Note the use of tokens, and of tables that have not started.

        A date is written only if the last is a day old.
        """
        for table, key, used in ((tokens, tokens.c.digest, list(digests)), (tables, tables.c.code, list(codes))):
            stale = or_(table.c.used_at.is_(None), table.c.used_at < date - DAY)
            for first in range(0, len(used), NOTED_AT_ONCE):
                these = among(key, used[first : first + NOTED_AT_ONCE])
                await self._database.execute(table.update().where(these, stale).values(used_at=date))

    async def sweep(self, date: float) -> None:
        """A table or a guest at a time, so that no move waits long for the writer."""
        of_programs = tokens.c.person.in_(select(people.c.id).where(people.c.maker.is_not(None)))
        await self._database.execute(
            tokens.update().where(tokens.c.used_at.is_(None)).values(used_at=date),
            tables.update().where(_UNSTARTED, tables.c.used_at.is_(None)).values(used_at=date),
            tokens.delete().where(tokens.c.used_at < date - TOKEN_DAYS * DAY, ~of_programs),
            score_sheets.delete().where(score_sheets.c.expires_at < date),
            passes.delete().where(passes.c.expires_at < date),
            table_invitations.delete().where(table_invitations.c.created_at < date - DAY),
            lost_chairs.delete().where(lost_chairs.c.lost_at < date - DAY),
            bars.delete().where(bars.c.until < date - DAY),
        )
        idle_tables = partial(_unreferred, tables.c.code, _UNSTARTED & _is_idle_table(date), [matches.c.table_code])
        for code in await self._database.read(idle_tables):
            await self._database.write(partial(_drop_table, code, date))
        idle_guests = partial(_unreferred, people.c.id, _is_idle_guest(date), _GOES_WITH_A_GUEST)
        for person in await self._database.read(idle_guests):
            await self._database.write(partial(_drop_guest, person, date))


def _is_idle_table(date: float) -> ColumnElement[bool]:
    matters = or_(matches.c.started_at.is_not(None), EVENT_CODE.is_not(None))
    return (tables.c.used_at < date - TABLE_DAYS * DAY) & ~exists().where(
        matches.c.table_code == tables.c.code, matters
    )


def _is_idle_guest(date: float) -> ColumnElement[bool]:
    since = date - GUEST_DAYS * DAY
    is_plain_guest = people.c.password_hash.is_(None) & people.c.maker.is_(None)
    is_marked = or_(*people.c["host", "super_user", "muted", "banned"])
    has_come = exists().where(
        tokens.c.person == people.c.id, or_(tokens.c.used_at.is_(None), tokens.c.used_at >= since)
    )
    has_link = exists().where(passes.c.person == people.c.id)
    has_sat = exists().where(chairs.c.person == people.c.id)
    return is_plain_guest & (people.c.created_at < since) & ~is_marked & ~has_come & ~has_link & ~has_sat


def _unreferred(
    key: Column[str], condition: ColumnElement[bool], but: Collection[Column[Any]], connection: Connection
) -> set[str]:
    """The keys of the rows that meet a condition, less those that any column but these refers to."""
    found = set(connection.scalars(select(key).where(condition)))
    for column in set(_referring_to(key.table)) - set(but) if found else ():
        found.difference_update(connection.scalars(select(column).distinct()))
    return found


def _referring_to(table: Table) -> Iterator[Column[Any]]:
    return (key.parent for each in metadata.tables.values() for key in each.foreign_keys if key.references(table))


def _drop_table(code: str, date: float, connection: Connection) -> None:
    if connection.scalar(select(tables.c.code).where(tables.c.code == code, _is_idle_table(date))):
        its = matches.c.table_code == code
        for each in (chairs, table_invitations, lost_chairs):
            connection.execute(each.delete().where(each.c.match_id.in_(select(matches.c.id).where(its))))
        connection.execute(matches.delete().where(its))
        connection.execute(tables.delete().where(tables.c.code == code))


def _drop_guest(person: str, date: float, connection: Connection) -> None:
    if connection.scalar(select(people.c.id).where(people.c.id == person, _is_idle_guest(date))):
        for column in _GOES_WITH_A_GUEST:
            connection.execute(column.table.delete().where(column == person))
        connection.execute(people.delete().where(people.c.id == person))
