"""What the host's desk searches, a page at a time, and what its rulings write."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import ColumnElement, Connection, Row, Select, exists, func, or_, select, true

from kahvehane.store.conditions import NOT_DELETED
from kahvehane.store.database import Database
from kahvehane.store.people import PERSON, SANCTIONED, release_devices
from kahvehane.store.rows import MatchRow, Person
from kahvehane.store.schema import chairs, devices, matches, people, reports
from kahvehane.store.tables import read_match

T = TypeVar("T")

_ACCOUNT = PERSON.add_columns(people.c.name_key.is_(None).label("deleted"))


class Search(NamedTuple):
    """What the host has typed, as each kind of column would hold it."""

    text: str
    name_key: str
    code: str
    games: list[str]
    """The ids of those whose names fit."""


class Page(NamedTuple):
    number: int
    """Counted from 1."""
    size: int


class Found(NamedTuple, Generic[T]):
    shown: list[T]
    total: int


class Account(NamedTuple):
    person: Person
    deleted: bool


class ReportRow(NamedTuple):
    by: str
    about: Account
    reason: str
    said: list[str]
    created_at: float


class DeskStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def tables(self, search: Search, page: Page) -> Found[MatchRow]:
        """The matches that are waiting or in play, latest first."""
        seated = (
            chairs.c.match_id == matches.c.id,
            chairs.c.person == people.c.id,
            chairs.c.exit.is_(None),
            _is_named(search),
        )
        by_code = matches.c.table_code.contains(search.code, autoescape=True)
        by_game = matches.c.game.in_(search.games)
        query = select(matches).where(matches.c.finished_at.is_(None), or_(by_code, by_game, exists().where(*seated)))
        query = query.order_by(matches.c.started_at.desc().nulls_last(), matches.c.id)

        def read(connection: Connection) -> Found[MatchRow]:
            rows, total = _paged(connection, query, page)
            return Found([read_match(connection, row) for row in rows], total)

        return await self._database.read(read)

    async def reports(self, search: Search, page: Page) -> Found[ReportRow]:
        """The open reports, latest first."""
        by = people.alias()
        fits = or_(
            _is_named(search),
            by.c.name_key.contains(search.name_key, autoescape=True),
            reports.c.reason.icontains(search.text, autoescape=True),
        )
        query = (
            _ACCOUNT.add_columns(by.c.nickname.label("by"), *reports.c["reason", "said", "created_at"])
            .select_from(reports.join(people, people.c.id == reports.c.reported))
            .join(by, by.c.id == reports.c.reporter)
            .where(fits)
            .order_by(reports.c.created_at.desc(), *reports.primary_key)
        )
        rows, total = await self._database.read(lambda connection: _paged(connection, query, page))
        return Found([ReportRow(row.by, _account(row), row.reason, row.said, row.created_at) for row in rows], total)

    async def people(self, search: Search, only_sanctioned: bool, page: Page) -> Found[Account]:
        """The accounts, newest first. A deleted account is among them while its mute or ban holds a device."""
        holds_a_device = SANCTIONED & people.c.maker.is_(None) & exists().where(devices.c.person == people.c.id)
        fits = _is_named(search) if search.name_key else or_(NOT_DELETED, holds_a_device)
        query = _ACCOUNT.where(fits, SANCTIONED if only_sanctioned else true())
        query = query.order_by(people.c.created_at.desc(), people.c.id)
        rows, total = await self._database.read(lambda connection: _paged(connection, query, page))
        return Found(list(map(_account, rows)), total)

    async def account(self, person: str) -> Account | None:
        return next(map(_account, await self._database.rows(_ACCOUNT.where(people.c.id == person))), None)

    async def successors(self, deleted: str) -> list[Person]:
        """The people who came in as newcomers, on a device of this person's, after the account was deleted."""
        old, own = people.alias(), devices.alias()
        since = select(old.c.deleted_at).where(old.c.id == deleted).scalar_subquery()
        sharing = select(devices.c.person).join(own, own.c.device == devices.c.device).where(own.c.person == deleted)
        query = PERSON.where(people.c.id.in_(sharing), people.c.id != deleted, people.c.created_at >= since)
        return [Person(**row._asdict()) for row in await self._database.rows(query)]

    async def rule(self, ruled: Sequence[str], **flags: bool) -> None:
        await self._database.execute(
            people.update().where(people.c.id.in_(ruled)).values(**flags), *map(release_devices, ruled)
        )

    async def dismiss_reports(self, reported: str) -> None:
        await self._database.execute(reports.delete().where(reports.c.reported == reported), release_devices(reported))


def _is_named(search: Search) -> ColumnElement[bool]:
    return people.c.name_key.contains(search.name_key, autoescape=True)


def _account(row: Row[*tuple[Any, ...]]) -> Account:
    return Account(Person(**{name: getattr(row, name) for name in PERSON.selected_columns.keys()}), row.deleted)  # noqa: SIM118


def _paged(connection: Connection, query: Select[*tuple[Any, ...]], page: Page) -> Found[Row[*tuple[Any, ...]]]:
    """A page past the end is the last one, since rulings shorten a list while the host reads it."""
    total = connection.execute(select(func.count()).select_from(query.order_by(None).subquery())).scalar_one()
    skipped = min(page.number - 1, max(total - 1, 0) // page.size) * page.size
    return Found(list(connection.execute(query.offset(skipped).limit(page.size))), total)
