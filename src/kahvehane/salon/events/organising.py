"""What people may ask of the salon's events, and who may ask it."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

from msgspec import json

from kahvehane.protocol import events as wire
from kahvehane.salon.codes import CODE_LENGTH, new_code
from kahvehane.salon.context import Context
from kahvehane.salon.events import arranging, comparison, entries, results, rounds, views
from kahvehane.salon.events.conductor import Conductor
from kahvehane.salon.events.daily import Daily
from kahvehane.salon.events.formats import duplicate
from kahvehane.salon.events.model import Event, Note
from kahvehane.salon.events.repository import MOST_REMEMBERED, Command, EventRepository
from kahvehane.salon.events.spreadsheet import standings_csv
from kahvehane.salon.events.ustas_run import UstasRuns
from kahvehane.salon.lobby.notifications import Notifications
from kahvehane.salon.lobby.registry import Tables
from kahvehane.salon.refusals import Forbidden, Invalid, muted
from kahvehane.store.events import EventStore
from kahvehane.store.rows import Person

LOG_STEPS = 100


class Events:
    """The service behind the routes of events: it checks who is asking, and commits the pure commands."""

    def __init__(
        self,
        context: Context,
        store: EventStore,
        tables: Tables,
        notifications: Notifications,
        daily_setups: Sequence[Mapping[str, Any]],
    ) -> None:
        self._context, self._store, self._games, self._notifications = context, store, tables.games, notifications
        self.repository = EventRepository(context, store, tables)
        self.conductor = Conductor(context, store, self.repository, tables, notifications)
        self.ustas_runs = UstasRuns(context, self.repository, tables.games)
        self.daily = Daily(context, store, self.repository, self.ustas_runs, tables.games, daily_setups)
        self._shown: dict[str, tuple[int, views.Nicknames, bytes]] = {}
        """By event, the public part as it was last encoded, with the step and the names that it was made from."""

    async def open(self, person: Person, asked: wire.NewEvent) -> str:
        if not person.member and not person.host:
            raise Forbidden("members_organise", "only a member may organise an event; choose a password first")
        if person.muted:
            raise muted()
        if await self._organisers() == "host" and not person.host:
            raise Forbidden("host_organises", "in this salon only the host organises events")
        code, context = new_code(CODE_LENGTH), self._context
        event = rounds.new_event(code, person.id, asked, self._games, context.date(), context.effort)
        await self.repository.open(event)
        return event.code

    async def show(self, code: str, person: Person | None, known: int | None = None, come: bool = True) -> bytes | None:
        """An `EventInfo` as JSON; or None if the caller has the latest step. To ask is to `come` to one's table."""
        event = await self.repository.find(code)
        self.ustas_runs.begin_if_wanted(event, person)
        if person and come:
            await self.conductor.attend(event, person.id)
        if known == event.step:
            return None
        nicknames, shown = await self.nicknames(event), self._shown.pop(event.code, None)
        if shown is None or shown[:2] != (event.step, nicknames):
            shown = event.step, nicknames, json.encode(await asyncio.to_thread(views.public_part, event, nicknames))
        self._shown[event.code] = shown
        if len(self._shown) > MOST_REMEMBERED:
            del self._shown[next(iter(self._shown))]
        return shown[2].removesuffix(b"}") + b"," + json.encode(views.own_part(event, person)).removeprefix(b"{")

    async def enter(self, code: str, person: Person, asked: wire.NewEntry) -> int:
        """Gives the entry's id."""
        names, invitation = asked.names, asked.invitation
        if names and invitation is not None:
            raise Invalid("bad_entry", "send either names or an invitation")
        if names:
            event = await self.organise(code, person, lambda event: entries.names_entered(event, names))
            return event.last_entry - len(names) // event.rules.side_size + 1
        aliases = await self._store.aliases_of(person)

        def enter(event: Event) -> Event:
            is_second = person.id not in event.by_person and not aliases.isdisjoint(event.by_person)
            if is_second and (event.rules.counts or event.is_duplicate):
                words = (
                    "a device, or a member with their bot accounts, has one player in a counted event or a duplicate"
                )
                raise Forbidden("one_entry", words)
            if invitation is None:
                return entries.entered(event, person.id)
            return entries.invited_in(event, person.id, invitation)

        return (await self.repository.change(code, enter, person.id)).by_person[person.id].id

    async def withdraw(self, code: str, person: Person, entry: int) -> None:
        """A player withdraws only themself, so that their partner may play on. The organiser withdraws the entry."""

        def withdraw(event: Event) -> Event:
            if person.id in event.entry(entry).people:
                return entries.withdrawn(event, entry, [person.id])
            if not any(player.person == person.id for player in event.entry(entry).players):
                _check_organiser(event, person)
            return entries.withdrawn(event, entry) if views.organises(event, person) else event

        await self.repository.change(code, withdraw, person.id)

    async def open_check_in(self, code: str, person: Person) -> None:
        was_open = (await self.repository.find(code)).checking_in
        event = await self.organise(code, person, entries.check_in_opened)
        if not was_open:
            self._notifications.of_event("check_in", event.name, dict.fromkeys(event.by_person, f"/e/{event.code}"))

    async def check_in(self, code: str, person: Person, entry: int) -> None:
        await self.organise(code, person, lambda event: entries.checked_in(event, entry))

    async def substitute(self, code: str, person: Person, entry: int, place: int, name: str | None) -> str | None:
        """Replace a player. With no name, gives the invitation by which someone takes that player's place."""
        event = await self.organise(code, person, lambda event: entries.substituted(event, entry, place, name))
        return event.entry(entry).invitation if name is None else None

    async def start(self, code: str, person: Person) -> None:
        await self._draw(code, person, entries.started)

    async def draw_round(self, code: str, person: Person) -> None:
        await self._draw(code, person, rounds.next_drawn)

    async def cancel(self, code: str, person: Person) -> None:
        await self.organise(code, person, rounds.cancelled)

    async def set_deadline(self, code: str, person: Person, time: float) -> None:
        await self.organise(code, person, lambda event: duplicate.with_deadline(event, time, self._context.date()))

    async def compare(self, code: str, deal: int) -> wire.DealComparison:
        """One deal of a duplicate that is over, counted from 1, at all of its tables."""
        event = await self.repository.find(code)
        tables = comparison.tables_of(event, deal)
        self.ustas_runs.begin_if_wanted(event, None)
        return await asyncio.to_thread(comparison.side_by_side, event, deal, await self._store.sheet_rows(tables))

    async def set_result(self, code: str, person: Person, pairing: int, result: wire.TypedResult | None) -> None:
        """Enter or correct a result. With None, the pairing is to be played again."""
        await self.organise(code, person, _setting(pairing, result))

    async def preview(self, code: str, person: Person, pairing: int, result: wire.TypedResult | None) -> wire.Preview:
        _check_organiser(event := await self.repository.find(code), person)
        return await asyncio.to_thread(lambda: views.preview(event, rounds.settled(_setting(pairing, result)(event))))

    async def move(self, code: str, person: Person, pairing: int, real: bool) -> None:
        await self.organise(code, person, lambda event: arranging.moved(event, pairing, real))

    async def appoint(self, code: str, person: Person, pairing: int, time: float) -> None:
        date = self._context.date()
        await self.repository.change(
            code, lambda event: arranging.appointed(event, pairing, person.id, time, date), person.id
        )

    async def play_now(self, code: str, person: Person, pairing: int) -> str:
        """Gives the code of the pairing's table, at which the caller is then waiting."""
        now = self._context.now()
        event = await self.repository.change(
            code, lambda event: arranging.called_by(event, pairing, person.id, now), person.id
        )
        call = event.locate(pairing)[1].call
        assert call
        await self.conductor.seat(call, person.id)
        return call.table

    async def organise(self, code: str, person: Person, command: Command) -> Event:
        """Carry out a command that only the organiser may give."""
        _check_organiser(await self.repository.find(code), person)
        return await self.repository.change(code, command, person.id)

    async def log(self, code: str, before: int | None) -> list[wire.LogLine]:
        rows = await self._store.log((await self.repository.find(code)).code, before, LOG_STEPS)
        notes = [json.decode(row.line, type=Note) for row in rows]
        people = views.people_in(side for note in notes for side in note.about) | {row.author or "" for row in rows}
        nicknames = await self._store.nicknames(people)
        return [views.log_line(row, note, nicknames) for row, note in zip(rows, notes, strict=True)]

    async def spreadsheet(self, code: str, language: Literal["tr", "en"]) -> bytes:
        event = await self.repository.find(code)
        return await asyncio.to_thread(standings_csv, event, await self.nicknames(event), language)

    async def board(self, person: Person | None) -> wire.EventBoard:
        own = await self._listings(await self._store.of_person(person.id), lambda _: True) if person else []
        codes = {each["code"] for each in own}

        def is_own(code: str) -> bool:
            return code in codes or (person is not None and person.host)

        return wire.EventBoard(
            organisers=await self._organisers(),
            own=own,
            public=[
                each for each in await self._listings(await self._store.listed(), is_own) if each["code"] not in codes
            ],
            honours=await self._listings(await self._store.honoured(), is_own),
        )

    async def honours_of(self, person: Person, visitor: Person | None) -> list[wire.EventListing]:
        own = visitor is not None and visitor.id == person.id
        listings = await self._listings(await self._store.of_person(person.id, None, honoured=True), lambda _: own)
        return [each for each in listings if any(person.id in placed["people"] for placed in each["podium"])]

    async def set_organisers(self, who: wire.Organisers) -> None:
        await self._store.set_organisers(who)

    async def _organisers(self) -> wire.Organisers:
        return "host" if await self._store.organisers() == "host" else "members"

    async def _draw(self, code: str, person: Person, draw: Command) -> None:
        departed = await self.conductor.departed(code)
        await self.organise(code, person, lambda event: draw(entries.without(event, departed)))

    async def nicknames(self, event: Event) -> views.Nicknames:
        return {id: person.nickname for id, person in (await self._store.people_of(event.code)).items()}

    async def _listings(self, stored: Sequence[str], is_own: Callable[[str], bool]) -> list[wire.EventListing]:
        summaries = [json.decode(each, type=views.Summary) for each in stored]
        nicknames = await self._store.nicknames(views.people_in(side for each in summaries for _, side in each.podium))
        return [views.listing(each, nicknames, is_own(each.code)) for each in summaries]


def _setting(pairing: int, result: wire.TypedResult | None) -> Command:
    if result is None:
        return lambda event: results.cleared(event, pairing)
    return lambda event: results.typed(event, pairing, result.scores, result.places)


def _check_organiser(event: Event, person: Person) -> None:
    if not views.organises(event, person):
        raise Forbidden("not_organiser", "only the event's organiser may do that")
