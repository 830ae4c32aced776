"""Tournaments and leagues. Each is one JSON document, changed a step at a time as a table is, with a log beside it."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec import json
from sqlalchemy import ColumnElement, Connection, Executable, bindparam, select, union

from kahvehane.store.conditions import ENDING, EVENT_CODE, NOT_DELETED
from kahvehane.store.database import Database, among, put, put_step
from kahvehane.store.facts import take_facts
from kahvehane.store.packing import unpack_result
from kahvehane.store.rows import MatchRow, Person, TableRow
from kahvehane.store.schema import devices, event_log, event_people, events, facts, matches, people, results
from kahvehane.store.settings import read_setting, write_setting
from kahvehane.store.tables import open_tables, read_matches
from kahvehane.store.writer import Write

CONSUMER = "events"
ORGANISERS = "organisers"
MOST_LISTED = 50
FACTS_AT_ONCE = 500
_ORGANISED = events.c.organiser.is_not(None)
_NEWER = select(events.c.document).where(events.c.code == bindparam("code"), events.c.step > bindparam("step"))


class EventRow(NamedTuple):
    code: str
    organiser: str | None
    step: int
    document: str
    summary: str
    """The little that a list shows of it, as JSON."""
    listed: bool
    honoured: bool
    created_at: float
    finished_at: float | None
    due_at: float | None
    """When it next has something to do by itself, by the steady clock."""


class LogRow(NamedTuple):
    step: int
    number: int
    date: float
    author: str | None
    line: str


class EventChange(NamedTuple):
    """All that one commit holds."""

    row: EventRow
    log: Sequence[LogRow]
    newcomers: Collection[str]
    leavers: Collection[str]
    tables: Sequence[tuple[TableRow, MatchRow]]
    """The tables that it opens."""
    consumed: Collection[str]
    """The matches whose results it takes in."""
    along: Write | None = None
    """Something else that stands or falls with it."""


def erasures(person: str) -> list[Executable]:
    """Their events are made due, and then withdraw whoever is no longer among their people."""
    theirs = select(event_people.c.event).where(event_people.c.person == person)
    return [
        events.update().where(events.c.code.in_(theirs), events.c.finished_at.is_(None)).values(due_at=0),
        event_people.delete().where(event_people.c.person == person),
        event_log.update().where(event_log.c.author == person).values(author=None),
    ]


def _of(person: str) -> ColumnElement[bool]:
    return events.c.code.in_(select(event_people.c.event).where(event_people.c.person == person))


class EventStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, change: EventChange) -> None:
        """Step 0 opens the event. Raises `Overtaken` if it is open already, or if any other step is not the next."""
        row = change.row

        def write(connection: Connection) -> None:
            put_step(connection, events, row._asdict())
            take_facts(connection, CONSUMER, change.consumed)
            if change.along:
                change.along(connection)
            for person in change.leavers:
                connection.execute(event_people.delete().filter_by(event=row.code, person=person))
            for person in change.newcomers:
                put(connection, event_people, {"event": row.code, "person": person})
            if change.log:
                connection.execute(event_log.insert(), [{"event": row.code, **each._asdict()} for each in change.log])
            open_tables(connection, change.tables)

        await self._database.write(write)

    async def newer(self, code: str, step: int) -> str | None:
        """The event's document, if it has gone beyond this step."""
        document: str | None = await self._database.scalar(_NEWER, code=code, step=step)
        return document

    async def due(self, now: float) -> list[str]:
        """The events that have a deadline behind them, or a finished match to take in."""
        timed = select(events.c.code).where(events.c.due_at <= now)
        ended = select(facts.c.subject).where(facts.c.consumer == CONSUMER)
        return [row[0] for row in await self._database.rows(union(timed, ended))]

    async def postpone(self, code: str, step: int, due_at: float | None) -> None:
        await self._database.execute(events.update().filter_by(code=code, step=step).values(due_at=due_at))

    async def finished_matches(self, code: str) -> list[MatchRow]:
        """The matches that the event has yet to take in, in the order of their ending."""
        query = select(matches).join(facts).where(facts.c.consumer == CONSUMER, facts.c.subject == code)
        query = query.order_by(matches.c.finished_at).limit(FACTS_AT_ONCE)
        return await self._database.read(partial(read_matches, query))

    async def people_of(self, code: str, newcomers: Collection[str] = ()) -> dict[str, Person]:
        """By id, its organiser and entrants, with any that are yet to be stored, but for those who are deleted."""
        query = select(*people.c["id", "nickname", "banned", "maker"]).where(NOT_DELETED)
        stored = query.join(event_people).where(event_people.c.event == code)
        rows = await self._database.rows(
            union(stored, query.where(among(people.c.id, newcomers))) if newcomers else stored
        )
        return {id: Person(id, nickname, banned=banned, maker=maker) for id, nickname, banned, maker in rows}

    async def sheet_rows(self, tables: Collection[str]) -> dict[str, list[Any]]:
        """By table, the rows of its finished match's score sheet."""
        query = select(*matches.c["table_code", "result"]).where(matches.c.table_code.in_(tables))
        return await self._database.read(
            lambda connection: {
                row.table_code: (unpack_result(row.result) or {}).get("sheet", {}).get("rows", [])
                for row in connection.execute(query)
            }
        )

    async def dailies_played(self, person: str) -> list[float]:
        """When the salon opened each of its own events in which a person played a match to the end."""
        played = results.join(matches).join(events, events.c.code == EVENT_CODE)
        query = select(events.c.created_at).select_from(played).where(results.c.person == person, ~_ORGANISED)
        rows = await self._database.rows(query.where(ENDING == "played"))
        return [row.created_at for row in rows]

    async def aliases_of(self, person: Person) -> set[str]:
        """The others who have used this person's device, and a member's bot accounts with their maker."""
        member = person.maker or person.id
        housemates = select(devices.c.person).where(devices.c.device == person.device)
        alike = people.c.id.in_(housemates) | (people.c.id == member) | (people.c.maker == member)
        return {row.id for row in await self._database.rows(select(people.c.id).where(alike))} - {person.id}

    async def nicknames(self, ids: Collection[str]) -> dict[str, str]:
        query = select(*people.c["id", "nickname"]).where(people.c.id.in_(ids))
        return {row.id: row.nickname for row in await self._database.rows(query)}

    async def log(self, code: str, before: int | None, most: int) -> list[LogRow]:
        """The lines of at most so many steps, latest first."""
        steps = select(event_log.c.step).distinct().where(event_log.c.event == code)
        steps = steps if before is None else steps.where(event_log.c.step < before)
        steps = steps.order_by(event_log.c.step.desc()).limit(most).correlate(None)
        query = select(*event_log.c[LogRow._fields]).where(event_log.c.event == code, event_log.c.step.in_(steps))
        rows = await self._database.rows(query.order_by(event_log.c.step.desc(), event_log.c.number.desc()))
        return [LogRow(*row) for row in rows]

    async def of_person(self, person: str, most: int | None = MOST_LISTED, honoured: bool = False) -> list[str]:
        """The summaries of those that a person organises or has entered, latest first, but for the daily ones."""
        theirs = _of(person) & _ORGANISED
        return await self._summaries(theirs & events.c.honoured if honoured else theirs, events.c.created_at, most)

    async def listed(self) -> list[str]:
        return await self._summaries(events.c.listed & events.c.finished_at.is_(None), events.c.created_at)

    async def honoured(self) -> list[str]:
        return await self._summaries(events.c.honoured, events.c.finished_at)

    async def export(self, person: str) -> dict[str, Any]:
        query = select(*event_log.c["event", "date", "line"]).where(event_log.c.author == person)
        lines = await self._database.rows(query.order_by(event_log.c.date))
        return {
            "events": list(map(json.decode, await self._summaries(_of(person), events.c.created_at, None))),
            "event_log": [{"event": row.event, "date": row.date, **json.decode(row.line)} for row in lines],
        }

    async def organisers(self) -> str:
        """Whom the host lets organise."""
        return await read_setting(self._database, ORGANISERS, "members")

    async def set_organisers(self, who: str) -> None:
        await write_setting(self._database, ORGANISERS, who)

    async def _summaries(
        self, condition: ColumnElement[bool], latest: ColumnElement[float], most: int | None = MOST_LISTED
    ) -> list[str]:
        query = select(events.c.summary).where(condition).order_by(latest.desc()).limit(most)
        return [row.summary for row in await self._database.rows(query)]
