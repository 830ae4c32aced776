"""What people may ask of the salon's score sheets, and who may ask it.

No node owns a sheet. A change is committed on top of the latest step, and worked out again if another came first. One
that changes an event's result shares the event's transaction, so the two can never disagree.
"""

import asyncio
from contextlib import suppress
from hmac import compare_digest
from reprlib import repr as brief
from typing import NamedTuple

from msgspec import json

from kahvehane.engine.scorekeeping import Scored
from kahvehane.protocol import yazboz as wire
from kahvehane.salon.accounts.people import People
from kahvehane.salon.codes import plain_code
from kahvehane.salon.context import Context
from kahvehane.salon.events.model import Event
from kahvehane.salon.events.organising import Events
from kahvehane.salon.events.views import organises
from kahvehane.salon.refusals import Conflict, Forbidden, NotFound, Refusal
from kahvehane.salon.tasks import retry_if_overtaken
from kahvehane.salon.yazboz import fixtures, views, writing
from kahvehane.salon.yazboz.model import Yazboz
from kahvehane.store.expiry import DAY
from kahvehane.store.failures import Overtaken
from kahvehane.store.rows import Person
from kahvehane.store.yazboz import YazbozRow, YazbozStore, saving

BLANK_DAYS = 30
"""How long a sheet is kept if nothing is ever written on it, and it is no event's."""

_documents = json.Decoder(Yazboz)


class SheetWriter(NamedTuple):
    """Who is calling, and the key that they show."""

    person: Person | None = None
    key: str | None = None


class Sheets:
    def __init__(
        self, context: Context, store: YazbozStore, games: writing.Games, people: People, events: Events
    ) -> None:
        self._context, self._store, self._games, self._people, self._events = context, store, games, people, events

    def outline(self, asked: wire.YazbozSetup) -> wire.YazbozOutline:
        return views.outline(writing.rules_of(asked, asked.seats, self._games), self._games)

    async def open(self, asked: wire.NewYazboz, person: Person | None) -> wire.OpenedYazboz:
        if person is None and await self._people.entry() != "open":
            raise Forbidden("sheets_for_members", "this salon is not open to all, so sign in to open a sheet")
        blank = writing.blank(writing.rules_of(asked, len(asked.names), self._games), self._context.date())
        await self._store.save(_row_of(writing.named(blank, asked.names)))
        return wire.OpenedYazboz(code=blank.code, key=blank.key)

    async def open_for(self, code: str, pairing_id: int, person: Person) -> wire.OpenedYazboz:
        """The sheet of a pairing's present match, which the first of its players to ask opens for all."""

        async def find_or_open() -> Yazboz:
            event = await self._events.repository.find(code)
            pairing = event.locate(pairing_id)[1]
            if not fixtures.is_party(event, pairing.entries, person):
                raise Forbidden("not_entered", "only a player of that pairing, or the organiser, may do that")
            if pairing.sheet and fixtures.follows(event, present := await self._find(pairing.sheet)):
                return present
            yazboz = fixtures.next_sheet(event, pairing, self._games, self._context.date())

            def note(latest: Event) -> Event:
                if latest.locate(pairing_id)[1] != pairing:
                    raise Overtaken
                return latest.with_pairing(pairing.but(sheet=yazboz.code))

            await self._events.repository.change(code, note, person.id, along=saving(_row_of(yazboz)))
            return yazboz

        yazboz = await retry_if_overtaken(find_or_open)
        return wire.OpenedYazboz(code=yazboz.code, key=yazboz.key)

    async def show(self, code: str, writer: SheetWriter, known: int | None = None) -> wire.YazbozInfo | None:
        """None if the caller has the latest version."""
        event = await self._event_of(yazboz := await self._find(code))
        if known == (version := yazboz.step + (event.step if event else 0)):
            return None
        totals = await asyncio.to_thread(writing.added_up, yazboz, self._games)
        writes, names, about = False, list(yazboz.names), None
        with suppress(Refusal):
            self._check_writer(yazboz, event, writer)
            writes = True
        if event and yazboz.fixture:
            sides, nicknames = totals.keeper.match.sheet.sides, await self._events.nicknames(event)
            names, follows = fixtures.names_of(event, yazboz.fixture, sides, nicknames), fixtures.follows(event, yazboz)
            about = wire.YazbozEvent(
                code=event.code, name=event.name, follows=follows, organises=organises(event, writer.person)
            )
        return views.info(yazboz, totals, version, names, about, writes, self._games)

    async def change(self, code: str, writer: SheetWriter, change: wire.YazbozChange) -> None:
        async def write() -> None:
            event = await self._event_of(before := await self._find(code))
            if change.ticket in before.tickets:
                _check_access(before, event, writer)
                return
            self._check_writer(before, event, writer)
            date = self._context.date()
            after, (keeper, _) = await asyncio.to_thread(writing.changed, before, change, self._games, date)
            if event and fixtures.reported(event, after, keeper.match) is not event:
                await self._report(event, after, keeper.match, writer.person, change.undo_pairings)
            else:
                await self._store.save(_row_of(after))

        await retry_if_overtaken(write)

    async def rename(self, code: str, writer: SheetWriter, asked: wire.YazbozNames) -> None:
        async def write() -> None:
            before = await self._own(code, writer)
            if (after := writing.named(before, asked.names)) != before:
                await self._store.save(_row_of(after.but(step=before.step + 1)))

        await retry_if_overtaken(write)

    async def delete(self, code: str, writer: SheetWriter) -> None:
        await self._store.delete((await self._own(code, writer)).code)

    async def code_of(self, typed: str) -> str:
        return (await self._find(typed)).code

    async def _report(self, seen: Event, yazboz: Yazboz, match: Scored, person: Person | None, consents: bool) -> None:
        """Saves a sheet together with what it does to its event, unless the pairing has changed since it was seen."""

        def report(latest: Event) -> Event:
            if latest.cancelled or fixtures.pairing_of(latest, yazboz) != fixtures.pairing_of(seen, yazboz):
                raise Overtaken
            after = fixtures.reported(latest, yazboz, match)
            fixtures.check_undoing(latest, after, person, consents)
            return after

        by = person.id if person else None
        await self._events.repository.change(seen.code, report, by, along=saving(_row_of(yazboz)))

    async def _find(self, typed: str) -> Yazboz:
        if (document := await self._store.document(plain_code(typed))) is None:
            raise NotFound("unknown_sheet", f"there is no score sheet {brief(typed)}")
        return _documents.decode(document)

    async def _own(self, code: str, writer: SheetWriter) -> Yazboz:
        if (yazboz := await self._find(code)).fixture:
            raise Conflict("sheet_of_event", "this sheet and its names are its event's")
        _check_access(yazboz, None, writer)
        return yazboz

    async def _event_of(self, yazboz: Yazboz) -> Event | None:
        return await self._events.repository.find(yazboz.fixture.event) if yazboz.fixture else None

    def _check_writer(self, yazboz: Yazboz, event: Event | None, writer: SheetWriter) -> None:
        _check_access(yazboz, event, writer)
        if event:
            fixtures.check_open(event, yazboz, writer.person, self._context.date())


def _check_access(yazboz: Yazboz, event: Event | None, writer: SheetWriter) -> None:
    has_key = writer.key is not None and compare_digest(writer.key.encode(), yazboz.key.encode())
    if not has_key and not (
        event and yazboz.fixture and fixtures.is_party(event, yazboz.fixture.entries, writer.person)
    ):
        raise Forbidden("no_pen", "only whoever has this sheet's key may write on it; send it as X-Yazboz-Key")


def _row_of(yazboz: Yazboz) -> YazbozRow:
    expires_at = None if yazboz.tickets or yazboz.fixture else yazboz.opened_at + BLANK_DAYS * DAY
    return YazbozRow(yazboz.code, yazboz.step, expires_at, json.encode(yazboz).decode())
