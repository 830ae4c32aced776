"""What events do by themselves: take in finished matches, draw rounds, start tables and end the wait for no-shows.

Every node runs one, and none owns an event. All that is to be done can be told from the store, and each step is safe to
try twice, so the death of a node needs no hand-over.
"""

import asyncio
import logging
import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NoReturn

from kahvehane.salon.context import Context
from kahvehane.salon.events import arranging, chairs, entries, results, rounds
from kahvehane.salon.events.model import Call, Event, Pairing
from kahvehane.salon.events.repository import EventRepository
from kahvehane.salon.lobby.notifications import Notifications
from kahvehane.salon.lobby.registry import Tables
from kahvehane.salon.refusals import Refusal
from kahvehane.salon.table import leaving
from kahvehane.salon.table.sitting import Sitting
from kahvehane.salon.tasks import repeat
from kahvehane.store.events import EventStore
from kahvehane.store.failures import Overtaken, StoreUnavailable
from kahvehane.store.rows import Person

POLL_SECONDS = 1.0
AT_HAND_SECONDS = 10.0
"""Someone who asked after an event so lately is taken to have come to the table that it opens for them."""

log = logging.getLogger(__name__)


class Conductor:
    """The events' scheduler: it polls the store for what is due, and carries that out."""

    def __init__(
        self,
        context: Context,
        store: EventStore,
        repository: EventRepository,
        tables: Tables,
        notifications: Notifications,
    ) -> None:
        self._context, self._store, self._repository, self._tables = context, store, repository, tables
        self._notifications = notifications
        self._at_hand: dict[tuple[str, str], float] = {}
        """By event and person, when they last asked this node."""
        self._begun: dict[str, str] = {}
        """By table, the event that has yet to hear that it has begun. If this is lost, the end of the wait tells it."""
        self._up_since = context.now()
        self._sooner, self._is_new = asyncio.Event(), True
        tables.observe(self._note_table)
        repository.observers.append(self._note_event)

    async def attend(self, event: Event, person: str) -> None:
        """The person has asked after the event, and so comes to any table that a round call has opened for them."""
        if person not in event.by_person or event.over:
            return
        self._at_hand[event.code, person] = self._context.now()
        if (
            (call := event.calls_by_person.get(person))
            and call.binding
            and (call.check_at is not None or call.due is None)
        ):
            await self.seat(call, person)

    async def seat(self, call: Call, person: str) -> None:
        with suppress(Refusal):
            table = await self._tables.wake(call.table)
            if not table.sitting.started:
                await table.do(lambda sitting: chairs.arrived(sitting, [person]))

    async def departed(self, code: str) -> set[str]:
        """The entrants who have been banned or deleted."""
        event = await self._repository.find(code)
        people = await self._store.people_of(event.code)
        return {person for person in event.by_person if person not in people or people[person].banned}

    async def run(self) -> NoReturn:
        await repeat(self.conduct_all, POLL_SECONDS, self._sooner)

    async def conduct_all(self) -> None:
        """Do all that is due. What fails stays due. The first call looks at every event that has a deadline."""
        now = self._context.now()
        self._at_hand = {key: at for key, at in self._at_hand.items() if at > now - AT_HAND_SECONDS}
        try:
            due = await self._store.due(math.inf if self._is_new else now)
            self._is_new = False
        except StoreUnavailable:
            self._up_since = self._context.now()
            return
        for failure in await asyncio.gather(*map(self._conduct, {*due, *self._begun.values()}), return_exceptions=True):
            if failure and not isinstance(failure, Overtaken | StoreUnavailable):
                log.error("An event could not go on", exc_info=failure)

    async def _conduct(self, code: str) -> None:
        departed = await self.departed(code)
        matches, now = await self._store.finished_matches(code), self._context.now()
        begun = {table for table, event in self._begun.items() if event == code}

        def go_on(event: Event) -> Event:
            before = event
            event = arranging.with_begun(arranging.with_deadlines_capped(event, self._context.now()), begun)
            for match in matches:
                event = results.taken_in(event, match, now)
            event = entries.without(event, departed)
            event = before if event is before else rounds.settled(event)
            return rounds.next_drawn(event) if event.rests_until <= now and arranging.draws_by_itself(event) else event

        event = await self._repository.change(code, go_on, consumed=[match.id for match in matches])
        for table in begun:
            self._begun.pop(table, None)
        for table in event.dropped:
            with suppress(Refusal):
                await (await self._tables.wake(table)).do(lambda each: leaving.close(each, self._context.date()))
        await self._check_tables(event)

    async def _check_tables(self, event: Event) -> None:
        now = self._context.now()
        due = [
            each
            for each in event.pairings()
            if each.call and each.call.check_at is not None and each.call.check_at <= now
        ]
        if not due:
            await self._store.postpone(event.code, event.step, arranging.due_at(event, now, self._context.date()))
            return
        people = await self._store.people_of(event.code)
        checked = await asyncio.gather(*(self._check_table(event, pairing, people) for pairing in due))

        def note(latest: Event) -> Event:
            for pairing in checked if latest.step == event.step else ():
                latest = latest.with_pairing(pairing)
            return latest

        await self._repository.change(event.code, note)

    async def _check_table(self, event: Event, pairing: Pairing, people: Mapping[str, Person]) -> Pairing:
        """Gives the pairing with the time of the next. After the salon has been away, the wait begins anew."""
        call = pairing.call
        assert call
        due = None if call.due is None else max(call.due, self._up_since + event.rules.wait)
        overdue = due is not None and due <= self._context.now()

        def command(sitting: Sitting) -> Sitting:
            here = [person for person in sitting.people if call.binding and (event.code, person) in self._at_hand]
            if sitting.row.policy.due != due and not (sitting.started or sitting.over):
                sitting = sitting.with_row(policy=replace(sitting.row.policy, due=due))
            return chairs.begun_or_closed(
                chairs.arrived(sitting, here), event, call, people, overdue, self._context.date()
            )

        with suppress(Refusal):  # A table that cannot be loaded has closed itself.
            await (table := await self._tables.wake(call.table)).do(command)
            if not (table.sitting.started or table.sitting.over):
                return pairing.but(call=call.but(due=due, check_at=due))
        return pairing.but(call=call.but(check_at=None))

    def _note_table(self, before: Sitting | None, after: Sitting) -> None:
        if not (before and (event := after.row.policy.event)):
            return
        if after.over and not before.over:
            self._sooner.set()
        elif after.started and not before.started and not after.row.policy.duplicate:
            self._begun[after.table.code] = event

    def _note_event(self, event: Event, opened: Sequence[Sitting]) -> None:
        if event.rules.online and event.rounds:
            self._sooner.set()
        if paths := {person: f"/t/{sitting.table.code}" for sitting in opened for person in sitting.people}:
            self._notifications.of_event("round", event.name, paths)
