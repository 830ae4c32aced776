"""Deleting an account: from the store, and from the tables and the talk that are in any node's memory."""

from kahvehane.salon.accounts.people import People
from kahvehane.salon.context import Context
from kahvehane.salon.lobby.admission import Lobby
from kahvehane.salon.lobby.registry import Tables
from kahvehane.salon.table import leaving
from kahvehane.store.rows import Person

SUBJECT = "erased"


class Erasure:
    def __init__(self, context: Context, tables: Tables, lobby: Lobby, people: People) -> None:
        self._context, self._tables, self._lobby, self._people = context, tables, lobby, people
        context.bus.subscribe(SUBJECT, self._hear)

    async def erase(self, person: Person) -> None:
        """Their bot accounts go too."""
        for program in await self._people.bots_of(person):
            await self.erase(program)
        await self._lobby.show_out(person)
        await self._people.store.erase(person.id, self._context.date())
        await self._people.sessions.review(person.id)
        self._context.bus.publish(SUBJECT, person.id.encode())
        await self._forget(person.id)

    def _hear(self, person: bytes) -> None:
        # If it fails, the name is still out of the store, and leaves memory when its table does.
        self._context.tasks.attempt(self._forget(person.decode()))

    async def _forget(self, person: str) -> None:
        for table in (awake := self._tables.awake()):
            table.chat.forget(person)
        for table in awake:
            if any(chair.person == person for chair in table.sitting.row.everyone):
                await table.do(lambda sitting: leaving.forget(sitting, person))
