"""Finding a table, and being let in to it."""

import math
from contextlib import suppress

from kahvehane.protocol.answers import Listing
from kahvehane.protocol.requests import Setup
from kahvehane.salon import leaving, seating
from kahvehane.salon.refusals import Forbidden, Refusal
from kahvehane.salon.sitting import listing, open_seats
from kahvehane.salon.table import House, Table
from kahvehane.salon.tables import Tables
from kahvehane.store.people import PeopleStore
from kahvehane.store.rows import Person

LISTED = 100


class Lobby:
    def __init__(self, house: House, tables: Tables, people: PeopleStore) -> None:
        self._house, self._tables, self._people = house, tables, people

    def listings(self) -> list[Listing]:
        return [listing(table.sitting.row) for table in self._public()[:LISTED]]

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
        """A seat at the fullest public table that is waiting with these rules, or else at a new one."""
        setup = setup.model_copy(update={"public": True})
        wanted = seating.Plan.of(setup, self._tables.games).match
        for table in sorted(self._public(), key=lambda table: person.id not in table.sitting.people):
            match = table.sitting.match
            if not table.sitting.started and (match.game, match.seats, match.options) == (
                wanted.game,
                wanted.seats,
                wanted.options,
            ):
                with suppress(Refusal):
                    await self.sit(table, person, None)
                    return table
        return await self.open(person, setup)

    async def ask_rematch(self, table: Table, person: Person) -> None:
        await self._check_not_barred(person)
        await table.do(lambda sitting: seating.ask_rematch(sitting, person, self._house.now()))

    async def start(self, table: Table, person: Person) -> None:
        if not table.sitting.started:
            await self._check_not_barred(person)
        await table.do(lambda sitting: seating.start(sitting, person, self._house.now()))

    async def leave(self, table: Table, person: Person) -> None:
        await table.do(lambda sitting: leaving.leave(sitting, person, self._house.now()))

    async def show_out(self, person: Person) -> None:
        """From every unfinished table."""
        for row in await self._house.store.unfinished(person.id):
            with suppress(Refusal):
                await self.leave(await self._tables.find(row.table_code), person)

    async def erase(self, person: Person) -> None:
        """From the store, and from the tables that are in memory."""
        await self.show_out(person)
        await self._people.erase(person.id)
        for table in self._tables.awake():
            if person.id in table.sitting.people:
                await table.do(lambda sitting: leaving.forget(sitting, person, self._house.now()))

    def _public(self) -> list[Table]:
        """Waiting ones first, the nearest to full at the top. One whose people have wandered off is left out."""
        tables = [
            table
            for table in self._tables.lively()
            if table.sitting.row.terms.public and not table.sitting.over and table.sitting.people
        ]
        return sorted(tables, key=lambda table: (table.sitting.started, len(open_seats(table.sitting.row)) or math.inf))

    async def _check_not_barred(self, person: Person) -> None:
        if (left := await self._people.barred_until(person) - self._house.now()) > 0:
            raise Forbidden(
                "barred", f"you left a counted match, and may join a table in {math.ceil(left / 60)} minutes"
            )
