"""Tables, their matches and their moves."""

from collections.abc import Awaitable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from msgspec import convert
from sqlalchemy import Connection, Row, Select, bindparam, or_, select

from kahvehane.store.bulk import BulkStatement
from kahvehane.store.database import Database, among, picked, put
from kahvehane.store.facts import record_facts
from kahvehane.store.failures import Overtaken
from kahvehane.store.packing import pack_matches, pack_result, read_lines, read_moves, read_sent, unpack_result
from kahvehane.store.results import penalise, write_results
from kahvehane.store.rows import Chair, MatchRow, MoveRow, Penalty, Policy, Rater, TableRow, Terms
from kahvehane.store.schema import WAITING, chairs, matches, moves, people, pools, tables
from kahvehane.store.sealing import SEALED, has_ended

STATUSES = ("chairs", "claims", "departed", "unseated")
_TABLE, _MOVE = TableRow.__struct_fields__, MoveRow.__struct_fields__
_CHANGING = ", ".join(f"{name} = given.{name}" for name in _TABLE if name not in ("code", "owner"))
_ADD_TABLES = BulkStatement(f"INSERT INTO tables ({', '.join(_TABLE)}) SELECT * FROM {{given}}", tables.c[_TABLE])
_STEP_TABLES = BulkStatement(
    f"UPDATE tables SET {_CHANGING} FROM {{given}} WHERE tables.code = given.code AND tables.step = given.step - 1",
    tables.c[_TABLE],
)
_ADD_MOVES = BulkStatement(f"INSERT INTO moves ({', '.join(_MOVE)}) SELECT * FROM {{given}}", moves.c[_MOVE])
_AHEAD = BulkStatement(
    "SELECT tables.code, tables.step FROM {given} JOIN tables ON tables.code = given.code AND tables.step > given.step",
    tables.c["code", "step"],
)
_DROP_CHAIRS, _ADD_CHAIRS = chairs.delete().where(chairs.c.match_id == bindparam("match")), chairs.insert()
_TABLE_BY_CODE = select(*tables.c[_TABLE]).where(tables.c.code == bindparam("code"))
_LATEST = select(matches).where(matches.c.table_code == bindparam("code")).order_by(matches.c.number.desc()).limit(1)
_NUMBERED = _LATEST.where(matches.c.number == bindparam("number"))
_COMPANY = (
    select(chairs, people.c.nickname.label("name"), people.c.maker.is_not(None).label("program"))
    .outerjoin(people)
    .where(chairs.c.match_id == bindparam("match"))
    .order_by(chairs.c.number)
)
"""These are built once, since a node that takes over loads thousands of tables at a time."""


class StoredTable(NamedTuple):
    """A table and its latest match, at one moment."""

    table: TableRow
    match: MatchRow
    lines: list[str]


class Waiting(NamedTuple):
    """A public table that has not started, and has people at it."""

    code: str
    policy: Policy
    people: list[str]


class _Saving(NamedTuple):
    table: TableRow
    match: MatchRow | None
    played: Sequence[MoveRow]
    penalties: Sequence[Penalty]
    rater: Rater | None


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def outages(self) -> int:
        """It rises whenever the database cannot be written to."""
        return self._database.writer.failures

    def save(
        self,
        table: TableRow,
        match: MatchRow | None,
        played: Sequence[MoveRow] = (),
        penalties: Sequence[Penalty] = (),
        rater: Rater | None = None,
    ) -> Awaitable[None]:
        """A table's next step, its match if that has changed, and all that follows from it, in one transaction.

        Step 0 opens the table. Any other raises `Overtaken` unless the stored step is the one before it.
        """
        return self._database.writer.commit_among(_save_all, _Saving(table, match, played, penalties, rater))

    async def open_in_pool(self, table: TableRow, match: MatchRow, latest: str | None) -> None:
        """Open a table for the matchmaker. Raises `Overtaken` if it has opened another for this game since `latest`."""

        def write(connection: Connection) -> None:
            if connection.scalar(select(pools.c.latest).where(pools.c.game == match.game)) != latest:
                raise Overtaken
            put(connection, pools, {"game": match.game, "latest": table.code})
            _save_all(connection, [_Saving(table, match, (), (), None)])

        await self._database.write(write)

    async def pool(self, game: str) -> tuple[str | None, list[Waiting]]:
        """The latest table that the matchmaker has opened for a game, and at the same moment that game's `waiting`."""
        latest = select(pools.c.latest).where(pools.c.game == game)
        return await self._database.read(
            lambda connection: (connection.scalar(latest), _read_waiting(connection, game))
        )

    async def waiting(self) -> list[Waiting]:
        return await self._database.read(_read_waiting)

    async def names_of(self, ids: Collection[str]) -> dict[str, str | None]:
        """Each person's present nickname, or None for one who is deleted or banned."""
        query = select(*people.c["id", "nickname", "name_key", "banned"]).where(among(people.c.id, ids))
        rows = await self._database.rows(query)
        return {row.id: row.nickname if row.name_key and not row.banned else None for row in rows}

    async def send_home(self, person: str) -> None:
        """Send a person home from every finished match, with the wishes for a rematch there.

        It does not reach a table that is awake.
        """
        finished = select(matches.c.id).where(matches.c.id == chairs.c.match_id, matches.c.finished_at.is_not(None))
        there = chairs.c.person == person, chairs.c.status == "chairs", ~chairs.c.gone, finished.exists()
        wishes = chairs.c.match_id.in_(select(chairs.c.match_id).where(*there).correlate(None)), chairs.c.wants_rematch
        await self._database.execute(
            chairs.update().where(*wishes).values(wants_rematch=False), chairs.update().where(*there).values(gone=True)
        )

    async def table(self, code: str) -> TableRow | None:
        return await self._database.read(lambda connection: _read_table(connection, code))

    async def ahead_of(self, steps: Collection[tuple[str, int]]) -> dict[str, int]:
        """Of these tables, the stored step of each that has gone beyond the given one."""
        rows = await self._database.read(lambda connection: _AHEAD.run(connection, list(steps)).all())
        return {row.code: row.step for row in rows}

    async def latest(self, code: str, known: tuple[str, int] = ("", 0)) -> StoredTable | None:
        """`known` is a match's id and how many of its lines the caller has, which are then left out."""

        def read(connection: Connection) -> StoredTable | None:
            if (table := _read_table(connection, code)) is None:
                return None
            match = read_match(connection, connection.execute(_LATEST, {"code": code}).one())
            return StoredTable(table, match, read_lines(connection, match.id, known[1] if known[0] == match.id else 0))

        return await self._database.read(read)

    async def match(self, code: str, number: int | None = None) -> tuple[MatchRow, list[str]] | None:
        """A table's match, by default its latest, with the lines of its log."""

        def read(connection: Connection) -> tuple[MatchRow, list[str]] | None:
            row = _find_match(connection, code, number)
            return (row, read_lines(connection, row.id)) if row else None

        return await self._database.read(read)

    async def match_row(self, code: str, number: int | None) -> MatchRow | None:
        return await self._database.read(lambda connection: _find_match(connection, code, number))

    async def moves(self, match: str) -> list[MoveRow]:
        return await self._database.read(lambda connection: read_moves(connection, match))

    async def lines_sent(self, code: str, match: str, sender: str, ticket: str) -> list[str]:
        """What a person played with a ticket, in one of a table's matches."""
        query = select(matches.c.id).where(matches.c.id == match, matches.c.table_code == code)
        return await self._database.read(
            lambda connection: read_sent(connection, match, sender, ticket) if connection.scalar(query) else []
        )

    async def with_running_clocks(self) -> list[str]:
        clocked = matches.c.started_at.is_not(None) & matches.c.clock.is_not(None)
        running = matches.c.finished_at.is_(None), or_(clocked, matches.c.starts_at.is_not(None))
        return [row.table_code for row in await self._database.rows(select(matches.c.table_code).where(*running))]

    async def unfinished(self, person: str, limit: int | None = None) -> list[MatchRow]:
        """The matches that are waiting or in play in which a person has a place, latest first."""
        query = select(matches).join(chairs).where(matches.c.finished_at.is_(None))
        query = query.where(chairs.c.person == person, ~chairs.c.gone, chairs.c.exit.is_(None))
        query = query.order_by(matches.c.started_at.desc().nulls_last()).limit(limit)
        return await self._database.read(partial(read_matches, query))


def finished_matches(connection: Connection, game: str | None) -> Iterator[tuple[MatchRow, list[MoveRow]]]:
    """The finished matches that were started and are neither sealed nor practice, oldest first, each with its log."""
    query = select(matches.c.id).where(matches.c.finished_at.is_not(None), matches.c.started_at.is_not(None), ~SEALED)
    query = query.where(matches.c.policy["retry"].as_string().is_(None))
    if game:
        query = query.where(matches.c.game == game)
    for match in connection.scalars(query.order_by(matches.c.finished_at, matches.c.id)).all():
        row = connection.execute(select(matches).where(matches.c.id == match)).one()
        yield read_match(connection, row), read_moves(connection, match)


def open_tables(connection: Connection, opened: Sequence[tuple[TableRow, MatchRow]]) -> None:
    """Store new tables, as part of the caller's transaction."""
    _save_all(connection, [_Saving(table, match, (), (), None) for table, match in opened])


def _save_all(connection: Connection, savings: list[_Saving]) -> None:
    if opened := [saving.table for saving in savings if not saving.table.step]:
        _ADD_TABLES.run(connection, opened)
    stepped = [saving.table for saving in savings if saving.table.step]
    if stepped and _STEP_TABLES.run(connection, stepped).rowcount != len(stepped):
        raise Overtaken
    for _, match, _, penalties, rater in savings:
        if match:
            if match.finished_at is not None:
                record_facts(connection, match)
            _put_match(connection, match)
            for penalty in penalties:
                penalise(connection, match, penalty)
            if rater:
                write_results(connection, match, rater)
    if played := [move for saving in savings for move in saving.played]:
        _ADD_MOVES.run(connection, played)
    if over := [saving.match.id for saving in savings if saving.match and saving.match.finished_at is not None]:
        pack_matches(connection, over)


def _read_table(connection: Connection, code: str) -> TableRow | None:
    row = connection.execute(_TABLE_BY_CODE, {"code": code}).first()
    return None if row is None else convert(tuple(row), TableRow)


def _find_match(connection: Connection, code: str, number: int | None) -> MatchRow | None:
    row = connection.execute(_LATEST if number is None else _NUMBERED, {"code": code, "number": number}).first()
    return read_match(connection, row) if row else None


def read_match(connection: Connection, row: Row[*tuple[Any, ...]]) -> MatchRow:
    found = connection.execute(_COMPANY, {"match": row.id}).all()
    company = {
        status: tuple(Chair(**picked(Chair, each)) for each in found if each.status == status) for status in STATUSES
    }
    by_seat = {chair.seat: chair for chair in company["chairs"]}
    values = picked(MatchRow, row)
    values.update(company, chairs=tuple(map(by_seat.get, range(row.seats))), contributions=tuple(row.contributions))
    if (policy := _policy_of(row)).sealed and has_ended(connection, policy.event):
        policy = replace(policy, sealed=False)
    values.update(policy=policy, reseeds=tuple(row.reseeds), result=unpack_result(row.result))
    return MatchRow(**values, terms=Terms(**picked(Terms, row)))


def read_matches(query: Select[*tuple[Any, ...]], connection: Connection) -> list[MatchRow]:
    return [read_match(connection, row) for row in connection.execute(query).all()]


def _policy_of(row: Row[*tuple[Any, ...]]) -> Policy:
    return convert({**row.policy, "listed": row.public}, Policy)


def _read_waiting(connection: Connection, game: str | None = None) -> list[Waiting]:
    query = select(*matches.c["table_code", "policy", "public"], chairs.c.person).join(chairs)
    query = query.where(WAITING, chairs.c.status == "chairs")
    found: dict[str, Waiting] = {}
    for row in connection.execute(query.where(matches.c.game == game) if game else query):
        found.setdefault(row.table_code, Waiting(row.table_code, _policy_of(row), [])).people.append(row.person)
    return list(found.values())


def _put_match(connection: Connection, match: MatchRow) -> None:
    policy = {name: value for name, value in vars(match.policy).items() if value != getattr(Policy, name)}
    values = {**vars(match), **vars(match.terms), "seats": len(match.chairs), "public": policy.pop("listed", False)}
    values.update(policy=policy, result=pack_result(match.result))
    put(connection, matches, {column.name: values[column.name] for column in matches.columns})
    connection.execute(_DROP_CHAIRS, {"match": match.id})
    company = [(status, chair) for status in STATUSES for chair in values[status] if chair]
    rows = [
        {"match_id": match.id, "number": number, "status": status, **vars(chair)}
        for number, (status, chair) in enumerate(company)
    ]
    if rows:
        connection.execute(_ADD_CHAIRS, [{column.name: row[column.name] for column in chairs.columns} for row in rows])
