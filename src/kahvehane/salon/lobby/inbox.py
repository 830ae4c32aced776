"""What one open page is told, whatever it shows: the person's other tables, their invitations, and who is here."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from typing import NamedTuple, NoReturn

from msgspec import json

from kahvehane.protocol.social import LostChair, OwnTable, PeopleNews, TablesNews, Whereabouts
from kahvehane.salon.lobby.invitations import if_still_open
from kahvehane.salon.lobby.roster import FRESH_SECONDS, Contacts
from kahvehane.salon.lobby.social import Social
from kahvehane.salon.refusals import Refusal
from kahvehane.salon.table.descriptions import listing
from kahvehane.salon.table.live import Table
from kahvehane.salon.table.sitting import Sitting
from kahvehane.salon.tasks import wait_for_event
from kahvehane.store.rows import Person
from kahvehane.store.social import InvitationRow

MOST_UNSENT = 32
GREETING_SECONDS = 0.5
"""The wait for the page to say what it shows, so that the store is read once and not twice."""


class _Followed(NamedTuple):
    table: Table
    watching: asyncio.Task[None]


class Inbox:
    """It watches the person's other tables on its own node, so a move at the table in sight costs it nothing.

    Only a change of who sits where comes over the bus, as a nudge to read the store again.
    """

    def __init__(self, social: Social, person: Person | None) -> None:
        self._social, self._person = social, person
        self._page = Whereabouts()
        self._followed: dict[str, _Followed] = {}
        self._invitations: list[InvitationRow] = []
        self._lost: list[LostChair] = []
        self._contacts = Contacts()
        self._told = deque[str](maxlen=MOST_UNSENT)
        self._stale, self._woken = True, asyncio.Event()
        self._in_sight = ExitStack()

    def turn_to(self, page: Whereabouts) -> None:
        self._in_sight.close()
        if self._person and page.visible:
            self._in_sight.enter_context(self._social.presence.looking(self._person.id))
        self._stale |= (page.table, page.people) != (self._page.table, self._page.people)
        self._page = page
        self._woken.set()

    async def deliver(self, send: Callable[[str], Awaitable[None]]) -> NoReturn:
        """Each kind of news whole, and again whenever it has changed."""
        sent: dict[str, PeopleNews | TablesNews] = {}
        with ExitStack() as held:
            held.callback(self._close)
            if self._person:
                held.enter_context(self._social.presence.listen(self._person.id, self._hear, self._nudged))
            await wait_for_event(self._woken, GREETING_SECONDS)
            while True:
                self._woken.clear()
                for news in await self._news():
                    if sent.get(news["type"]) != news:
                        sent[news["type"]] = news
                        await send(json.encode(news).decode())
                while self._told:
                    await send(self._told.popleft())
                await wait_for_event(self._woken, FRESH_SECONDS if self._page.people and self._page.visible else None)

    async def _news(self) -> list[PeopleNews | TablesNews]:
        was_stale, self._stale = self._stale, False
        if self._person and was_stale:
            await self._read_store(self._person.id)
        people = [await self._social.roster.news_for(self._contacts)] if self._page.people and not self._stale else []
        return [self._tables_news(self._person.id), *people] if self._person else [*people]

    async def _read_store(self, person: str) -> None:
        social = self._social
        if self._page.people:
            self._contacts = await social.roster.contacts_of(person)
        self._invitations = await social.invitations.pending(person)
        self._lost = await social.lost_chairs(person)
        codes = [code for code in await social.tables_to_follow(person) if code != self._page.table]
        codes += [row.table_code for row in self._invitations]
        for code in self._followed.keys() - codes:
            self._followed.pop(code).watching.cancel()
        for code in codes:
            if code not in self._followed:
                with suppress(Refusal):
                    table = await social.tables.find(code)
                    self._followed[code] = _Followed(table, asyncio.create_task(self._watch(table)))

    def _tables_news(self, person: str) -> TablesNews:
        sittings = {code: each.table.sitting for code, each in self._followed.items()}
        rows = [row for row in self._invitations if row.table_code in sittings]
        return TablesNews(
            type="tables",
            tables=[own for sitting in sittings.values() if (own := _own_table(sitting, person))],
            invitations=[each for row in rows if (each := if_still_open(row, sittings[row.table_code], person))],
            lost=self._lost,
        )

    async def _watch(self, table: Table) -> None:
        """Watch a table as the person, so that a public table stays listed while they wait for it on another page."""
        with table.watch(self._person, lean=True) as feed:
            while True:
                await feed.next()
                self._woken.set()

    def _hear(self, message: str) -> None:
        self._told.append(message)
        self._woken.set()

    def _nudged(self, code: str | None) -> None:
        if code is None or (code != self._page.table and code not in self._followed):
            self._stale = True
            self._woken.set()

    def _close(self) -> None:
        self._person = None  # Nothing that the page says from now on may hold anything.
        self._in_sight.close()
        while self._followed:
            self._followed.popitem()[1].watching.cancel()


def _own_table(sitting: Sitting, person: str) -> OwnTable | None:
    if (seat := sitting.people.get(person)) is None or sitting.chair(seat).gone:
        return None
    return OwnTable(
        table=listing(sitting.row),
        match=sitting.row.number,
        over=sitting.over,
        ticket=sitting.ticket(seat),
        clock=sitting.info["clocks"][seat],
    )
