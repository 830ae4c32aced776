"""Events as they are stored: reading the latest, and committing one change at a time.

Any node may commit, but only on top of the latest step. The tables that a change opens and the finished matches that it
takes in share its transaction, so a crash can neither draw a round twice nor lose a result.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Collection, Sequence
from reprlib import repr as brief
from weakref import WeakValueDictionary

from msgspec import json

from kahvehane.salon.codes import plain_code
from kahvehane.salon.context import Context
from kahvehane.salon.events import arranging, chairs, views
from kahvehane.salon.events.formats import duplicate
from kahvehane.salon.events.model import Event
from kahvehane.salon.events.rounds import settled
from kahvehane.salon.lobby.registry import Tables
from kahvehane.salon.refusals import NotFound
from kahvehane.salon.table.sitting import Sitting
from kahvehane.salon.tasks import MOST_TRIES
from kahvehane.store.events import EventChange, EventRow, EventStore, LogRow
from kahvehane.store.failures import Overtaken, StoreUnavailable
from kahvehane.store.writer import Write

MOST_REMEMBERED = 200

Command = Callable[[Event], Event]
"""It gives the event that it was given if there is nothing to do. It runs in a thread, and perhaps more than once."""
Observer = Callable[[Event, Sequence[Sitting]], None]
"""It is given each change that this node commits, with the tables that it opened."""

_events = json.Decoder(Event)


class EventRepository:
    def __init__(self, context: Context, store: EventStore, tables: Tables) -> None:
        self._context, self._store, self._tables = context, store, tables
        self._known = OrderedDict[str, Event]()
        self._locks = WeakValueDictionary[str, asyncio.Lock]()
        """They only save work: it is the store that keeps two changes from being made to one step."""
        self.observers: list[Observer] = []

    async def find(self, typed: str) -> Event:
        """An event by its code, with every change that has been acknowledged, on any node."""
        known = self._known.get(code := plain_code(typed))
        if document := await self._store.newer(code, known.step if known else -1):
            known = _events.decode(document)
        if known is None:
            raise NotFound("unknown_event", f"there is no event {brief(typed)}")
        return self._remembered(known)

    async def open(self, event: Event) -> None:
        """Raises `Overtaken` if its code is taken."""
        await self._commit(None, event, event.organiser, ())

    async def change(
        self,
        code: str,
        command: Command,
        by: str | None = None,
        consumed: Collection[str] = (),
        along: Write | None = None,
    ) -> Event:
        """Carry out a command and all that follows from it, in one transaction with any write that goes `along`.

        Raises `Overtaken` only if it had such a write, or was to consume matches.
        """
        async with self._locks.setdefault(plain_code(code), asyncio.Lock()):
            for _ in range(MOST_TRIES):
                before = await self.find(code)
                after = await asyncio.to_thread(self._worked_out, before, command)
                if after is before and not (consumed or along):
                    return before
                try:
                    # A caller who hangs up must not leave the tables that were opened unannounced.
                    return await asyncio.shield(self._commit(before, after, by, consumed, along))
                except Overtaken:
                    if consumed or along:
                        raise
        raise StoreUnavailable

    def _worked_out(self, before: Event, command: Command) -> Event:
        """A deadline holds from the moment that it passes, whether or not the conductor has noticed."""
        date = self._context.date()
        after = duplicate.on_date(command(duplicate.on_date(before, date)), date)
        after = before if after is before else settled(after)
        return arranging.with_calls(after, self._context.now(), date)

    async def _commit(
        self, before: Event | None, after: Event, by: str | None, consumed: Collection[str], along: Write | None = None
    ) -> Event:
        date, step = self._context.date(), before.step + 1 if before else 0
        log = [LogRow(step, number, date, by, _text(note)) for number, note in enumerate(after.notes)]
        event = after.but(step=step, notes=(), finished_at=(after.finished_at or date) if after.over else None)
        opened = await self._new_tables(before, event) if before else []
        had, has = _people_of(before) if before else set(), _people_of(event)
        row = await asyncio.to_thread(self._row_of, event)
        tables = [(each.table, each.row) for each in opened]
        await self._store.save(EventChange(row, log, has - had, had - has, tables, consumed, along))
        self._remembered(event)
        for sitting in opened:
            self._tables.opened(sitting)
        for observer in self.observers:
            observer(event, opened)
        return event

    async def _new_tables(self, before: Event, after: Event) -> list[Sitting]:
        known = {each.call.table for each in before.pairings() if each.call}
        if not (called := [each for each in after.pairings() if each.call and each.call.table not in known]):
            return []
        people = await self._store.people_of(after.code, after.by_person.keys() - before.by_person.keys())
        games = self._tables.games
        return await asyncio.to_thread(lambda: [chairs.table_for(after, pairing, people, games) for pairing in called])

    def _row_of(self, event: Event) -> EventRow:
        summary = views.summary(event)
        return EventRow(
            code=event.code,
            organiser=event.organiser,
            step=event.step,
            document=_text(event),
            summary=_text(summary),
            listed=event.rules.listed,
            honoured=bool(summary.podium and event.organiser),
            created_at=event.created_at,
            finished_at=event.finished_at,
            due_at=arranging.due_at(event, self._context.now(), self._context.date()),
        )

    def _remembered(self, event: Event) -> Event:
        known = self._known.pop(event.code, event)
        self._known[event.code] = latest = max(known, event, key=lambda each: each.step)
        if len(self._known) > MOST_REMEMBERED:
            self._known.popitem(last=False)
        return latest


def _people_of(event: Event) -> set[str]:
    return {*event.by_person, *filter(None, [event.organiser])}


def _text(value: object) -> str:
    return json.encode(value).decode()
