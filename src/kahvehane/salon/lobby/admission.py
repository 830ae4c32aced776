"""Finding a table, and being let in to it."""

import math
from contextlib import suppress

from kahvehane.protocol.answers import Listing
from kahvehane.protocol.requests import Setup
from kahvehane.salon.accounts.people import People
from kahvehane.salon.context import Context
from kahvehane.salon.lobby.presence import Presence
from kahvehane.salon.lobby.registry import Tables
from kahvehane.salon.refusals import Forbidden, Refusal
from kahvehane.salon.table import leaving, seating, starting
from kahvehane.salon.table.live import Table
from kahvehane.salon.table.policy import Plan
from kahvehane.salon.table.sitting import Command
from kahvehane.store.rows import Person

SHOWN_OUT = "shown_out"


class Lobby:
    """The commands of a table that first need the store: its bars, blocks and names."""

    def __init__(self, context: Context, tables: Tables, people: People, presence: Presence) -> None:
        self._context, self._tables, self._people = context, tables, people.store
        self._presence = presence
        context.bus.subscribe(SHOWN_OUT, self._hear_of_showing_out)

    def listings(self) -> list[Listing]:
        return self._tables.listed.listings()

    async def open(self, person: Person, setup: Setup) -> Table:
        await self.check_not_barred(person)
        return await self._tables.open(person, Plan.of(setup, self._tables.games))

    async def sit(self, table: Table, person: Person, seat: int | None, terms: str | None = None) -> None:
        if not table.sitting.row.policy.event:  # A bar would cost their partner the match, and their rivals the wait.
            await self.check_not_barred(person)
        sitting = table.sitting
        among_strangers = sitting.row.policy.listed and person.id not in sitting.people
        with_a_say = {each.person for each in sitting.company if among_strangers or each.seat == sitting.owner_seat}
        if with_a_say and with_a_say & await self._people.blockers_of(person.id):
            raise Forbidden("blocked", "someone at this table has blocked you")
        await table.do(lambda sitting: seating.sit(sitting, person, seat, terms))

    async def change_game(self, table: Table, person: Person, setup: Setup) -> None:
        plan = Plan.of(setup, self._tables.games)
        await self._after_roll_call(table, lambda sitting: starting.change_game(sitting, person, plan))

    async def ask_rematch(self, table: Table, person: Person, terms: str | None = None) -> None:
        await self.check_not_barred(person)
        await self._after_roll_call(
            table, lambda sitting: starting.ask_rematch(sitting, person, self._context.date(), terms), person
        )

    async def dismiss_absentees(self, table: Table, person: Person) -> None:
        absent = self._absent_from(table, person)
        await table.do(lambda sitting: starting.without_absentees(sitting, person, absent))

    async def start(self, table: Table, person: Person) -> None:
        if not table.sitting.started:
            await self.check_not_barred(person)
        await self._after_roll_call(
            table, lambda sitting: starting.start(sitting, person, self._context.date()), person
        )

    async def leave(self, table: Table, person: Person) -> None:
        await table.do(lambda sitting: leaving.leave(sitting, person, self._context.date()))

    async def close(self, table: Table) -> None:
        await table.do(lambda sitting: leaving.close(sitting, self._context.date()))

    async def _after_roll_call(self, table: Table, command: Command, caller: Person | None = None) -> None:
        """Run a command once the company's names are checked, and given a `caller`, whether the others are here."""
        names = await self._context.store.names_of(list(table.sitting.people))
        absent = self._absent_from(table, caller) if caller else ()
        await table.do(lambda sitting: command(starting.after_roll_call(sitting, names, absent)))

    def _absent_from(self, table: Table, caller: Person) -> set[str]:
        return {each for each in table.sitting.people if each != caller.id and not self._presence.is_here(each)}

    async def show_out(self, person: Person) -> None:
        """Take a person from every table, the finished ones too, so that no rematch waits for them."""
        for row in await self._context.store.unfinished(person.id):
            with suppress(Refusal):
                await self.leave(await self._tables.find(row.table_code), person)
        await self._context.store.send_home(person.id)
        self._context.bus.publish(SHOWN_OUT, person.id.encode())
        await self._send_home(person.id)

    def _hear_of_showing_out(self, person: bytes) -> None:
        # If it fails, the roll call before the table's next match does it.
        self._context.tasks.attempt(self._send_home(person.decode()))

    async def _send_home(self, person: str) -> None:
        """Send a person home from the finished tables that this node has in memory."""
        for table in self._tables.awake():
            if person in table.sitting.people:
                await table.do(lambda sitting: starting.after_roll_call(sitting, {person: None}))

    async def check_not_barred(self, person: Person) -> None:
        if (left := await self._people.barred_until(person) - self._context.date()) > 0:
            raise Forbidden(
                "barred", f"you left a counted match, and may join a table in {math.ceil(left / 60)} minutes"
            )
