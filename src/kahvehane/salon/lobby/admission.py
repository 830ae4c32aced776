"""Finding a table, and being let in to it."""

import math
from contextlib import suppress

from kahvehane.protocol.answers import Listing
from kahvehane.protocol.requests import Setup
from kahvehane.salon.accounts.people import People
from kahvehane.salon.context import Context
from kahvehane.salon.lobby.listings import MOST_SHARED
from kahvehane.salon.lobby.registry import Tables
from kahvehane.salon.refusals import Forbidden, Refusal
from kahvehane.salon.table import leaving, seating
from kahvehane.salon.table.live import Table
from kahvehane.salon.tasks import Tasks
from kahvehane.store.database import StoreUnavailable
from kahvehane.store.rows import Person

ERASED = "erased"


class Lobby:
    def __init__(self, context: Context, tables: Tables, people: People) -> None:
        self._context, self._tables, self._people, self._sessions = context, tables, people.store, people.sessions
        self._tasks = Tasks()
        context.bus.subscribe(ERASED, self._hear_of_erasure)

    def listings(self) -> list[Listing]:
        return self._tables.listed.listings()

    async def open(self, person: Person, setup: Setup) -> Table:
        await self._check_not_barred(person)
        return await self._tables.open(person, setup)

    async def sit(self, table: Table, person: Person, seat: int | None) -> None:
        await self._check_not_barred(person)
        if (owner := table.sitting.owner_seat) is not None:
            blocked = await self._people.blocked_by(table.sitting.chair(owner).person or "")
            if any(other.id == person.id for other in blocked):
                raise Forbidden("blocked", "the table's owner has blocked you")
        await table.do(lambda sitting: seating.sit(sitting, person, seat))

    async def quick(self, person: Person, setup: Setup) -> Table:
        """A seat at the fullest public table that is waiting with these rules, or else at a new one.

        People and bot accounts are kept apart.
        """
        setup = setup.model_copy(update={"public": True})
        wanted = seating.Plan.of(setup, self._tables.games).match
        fitting = [
            each
            for each in self._tables.listed.listings(MOST_SHARED)
            if not each["started"]
            and any(chair and chair["program"] for chair in each["chairs"]) == bool(person.maker)
            and (each["game"], len(each["chairs"]), each["options"]) == (wanted.game.id, wanted.seats, wanted.options)
        ]
        fitting.sort(key=lambda each: not any(chair and chair["person"] == person.id for chair in each["chairs"]))
        for each in fitting:
            with suppress(Refusal):
                if not (table := await self._tables.find(each["code"])).sitting.started:
                    await self.sit(table, person, None)
                    return table
        return await self.open(person, setup)

    async def ask_rematch(self, table: Table, person: Person) -> None:
        await self._check_not_barred(person)
        await table.do(lambda sitting: seating.ask_rematch(sitting, person, self._context.now()))

    async def start(self, table: Table, person: Person) -> None:
        if not table.sitting.started:
            await self._check_not_barred(person)
        await table.do(lambda sitting: seating.start(sitting, person, self._context.now()))

    async def leave(self, table: Table, person: Person) -> None:
        await table.do(lambda sitting: leaving.leave(sitting, person, self._context.now()))

    async def show_out(self, person: Person) -> None:
        """From every unfinished table."""
        for row in await self._context.store.unfinished(person.id):
            with suppress(Refusal):
                await self.leave(await self._tables.find(row.table_code), person)

    async def ban(self, person: Person) -> None:
        """Once the ban is stored."""
        await self._sessions.review(person.id)
        await self.show_out(person)

    async def erase(self, person: Person) -> None:
        """From the store, and from the tables and the talk that are in any node's memory. Their bots go too."""
        for program in await self._people.made_by(person.id):
            await self.erase(program)
        await self.show_out(person)
        await self._people.erase(person.id)
        await self._sessions.review(person.id)
        self._context.bus.publish(ERASED, person.id.encode())
        await self._forget(person.id)

    def _hear_of_erasure(self, person: bytes) -> None:
        async def forget() -> None:
            with suppress(StoreUnavailable):  # The name is out of the store, and leaves memory when its table does.
                await self._forget(person.decode())

        self._tasks.spawn(forget())

    async def _forget(self, person: str) -> None:
        for table in (awake := self._tables.awake()):
            table.chat.forget(person)
        for table in awake:
            if person in table.sitting.people:
                await table.do(lambda sitting: leaving.forget(sitting, person, self._context.now()))

    async def _check_not_barred(self, person: Person) -> None:
        if (left := await self._people.barred_until(person) - self._context.now()) > 0:
            raise Forbidden(
                "barred", f"you left a counted match, and may join a table in {math.ceil(left / 60)} minutes"
            )
