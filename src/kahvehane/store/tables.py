"""Tables, their matches and their moves."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

from sqlalchemy import Connection, Row, select

from kahvehane.store.database import Database, put
from kahvehane.store.rows import Chair, MatchRow, MoveRow, Penalty, Standing, TableRow, Terms, Verdict
from kahvehane.store.schema import bars, chairs, matches, moves, people, results, standings, tables

STATUSES = ("chairs", "claims", "departed")


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(
        self,
        table: TableRow,
        match: MatchRow | None,
        played: Sequence[MoveRow] = (),
        penalties: Sequence[Penalty] = (),
        verdict: Verdict | None = None,
    ) -> None:
        """A table's counters, its match if that has changed, and all that follows from it, in one transaction."""

        def write(connection: Connection) -> None:
            put(connection, tables, vars(table))
            if match:
                _put_match(connection, match)
                for penalty in penalties:
                    _penalise(connection, match.game, penalty)
                if verdict:
                    _write_results(connection, match, verdict)
            if played:
                connection.execute(moves.insert(), [vars(move) for move in played])

        await self._database.write(write)

    async def table(self, code: str) -> TableRow | None:
        for row in await self._database.rows(select(tables).where(tables.c.code == code)):
            return TableRow(
                row.code, row.owner, row.secret, row.contributions, tuple(row.versions), tuple(row.decisions)
            )
        return None

    async def match(self, code: str, number: int | None = None) -> tuple[MatchRow, list[str]] | None:
        """A table's match, by default its latest, with the lines of its log."""
        query = select(matches).where(matches.c.table_code == code).order_by(matches.c.number.desc()).limit(1)
        if number is not None:
            query = query.where(matches.c.number == number)

        def read(connection: Connection) -> tuple[MatchRow, list[str]] | None:
            if (row := connection.execute(query).first()) is None:
                return None
            lines = select(moves.c.line).where(moves.c.match_id == row.id).order_by(moves.c.number)
            return _read_match(connection, row), list(connection.scalars(lines))

        return await self._database.read(read)

    async def lines_sent(self, code: str, sender: str, ticket: str) -> list[str]:
        """What a person played with a ticket, in any of a table's matches."""
        query = (
            select(moves.c.line)
            .join(matches)
            .where(matches.c.table_code == code, moves.c.ticket == ticket, moves.c.sender == sender)
            .order_by(moves.c.number)
        )
        return [row.line for row in await self._database.rows(query)]

    async def with_running_clocks(self) -> list[str]:
        running = matches.c.finished_at.is_(None), matches.c.started_at.is_not(None), matches.c.clock.is_not(None)
        return [row.table_code for row in await self._database.rows(select(matches.c.table_code).where(*running))]

    async def unfinished(self, person: str | None = None, limit: int | None = None) -> list[MatchRow]:
        """The matches that are waiting or in play, latest first: everyone's, or those in which a person has a place."""
        query = select(matches).where(matches.c.finished_at.is_(None))
        if person:
            query = query.join(chairs).where(chairs.c.person == person, chairs.c.status != "departed")
        query = query.order_by(matches.c.started_at.desc().nulls_last()).limit(limit)
        return await self._database.read(
            lambda connection: [_read_match(connection, row) for row in connection.execute(query).all()]
        )


def _picked(kind: Any, row: Row[*tuple[Any, ...]]) -> dict[str, Any]:
    """Those of a dataclass's fields that a row has."""
    return {field.name: row._mapping[field.name] for field in fields(kind) if field.name in row._mapping}


def _read_match(connection: Connection, row: Row[*tuple[Any, ...]]) -> MatchRow:
    query = select(chairs, people.c.nickname.label("name")).outerjoin(people).where(chairs.c.match_id == row.id)
    found = connection.execute(query.order_by(chairs.c.number)).all()
    company = {
        status: tuple(Chair(**_picked(Chair, each)) for each in found if each.status == status) for status in STATUSES
    }
    by_seat = {chair.seat: chair for chair in company["chairs"]}
    values = _picked(MatchRow, row)
    values.update(company, chairs=tuple(map(by_seat.get, range(row.seats))), contributions=tuple(row.contributions))
    return MatchRow(**values, terms=Terms(**_picked(Terms, row)))


def _put_match(connection: Connection, match: MatchRow) -> None:
    values = {**vars(match), **vars(match.terms), "seats": len(match.chairs)}
    put(connection, matches, {column.name: values[column.name] for column in matches.columns})
    connection.execute(chairs.delete().where(chairs.c.match_id == match.id))
    company = [(status, chair) for status in STATUSES for chair in values[status] if chair]
    rows = [
        {"match_id": match.id, "number": number, "status": status, **vars(chair)}
        for number, (status, chair) in enumerate(company)
    ]
    if rows:
        connection.execute(
            chairs.insert(), [{column.name: row[column.name] for column in chairs.columns} for row in rows]
        )


def _standing(connection: Connection, person: str, game: str) -> Standing:
    row = connection.execute(select(standings).where(standings.c.person == person, standings.c.game == game)).first()
    return Standing(**_picked(Standing, row)) if row else Standing()


def _penalise(connection: Connection, game: str, penalty: Penalty) -> None:
    standing = _standing(connection, penalty.person, game)
    charged = replace(standing, points=standing.points + penalty.points)
    put(connection, standings, {"person": penalty.person, "game": game, **vars(charged)})
    for subject, until in penalty.bars.items():
        put(connection, bars, {"subject": subject, "until": until})


def _write_results(connection: Connection, match: MatchRow, verdict: Verdict) -> None:
    """A second verdict on one match would break the results' primary key, and so take its ratings down with it."""
    ids = [chair.person for chair in (*match.chairs, *match.departed) if chair and chair.person]
    present = connection.execute(select(people).where(people.c.id.in_(ids), people.c.name_key.is_not(None))).all()
    before = {person: _standing(connection, person, match.game) for person in ids}
    outcomes, after = verdict(before, {row.id for row in present if row.super_user})
    for row in present:
        outcome = next(outcome for outcome in outcomes if outcome.person == row.id)
        connection.execute(results.insert(), {"match_id": match.id, **vars(outcome)})
        if row.id in after:
            put(connection, standings, {"person": row.id, "game": match.game, **vars(after[row.id])})
