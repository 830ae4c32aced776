"""A page that a person has open at a `Bench`, as their own socket would serve it."""

import asyncio
import json
from contextlib import asynccontextmanager, nullcontext

from kahvehane.protocol.social import Whereabouts
from kahvehane.salon.lobby.inbox import Inbox


class OpenPage:
    def __init__(self, inbox):
        self.inbox, self.heard, self._arrived = inbox, [], asyncio.Event()

    async def receive(self, text):
        self.heard.append(json.loads(text))
        self._arrived.set()

    def turn_to(self, **whereabouts):
        self.inbox.turn_to(Whereabouts(**whereabouts))

    async def hears(self, kind="tables", holds=lambda news: True):
        """The latest news of a kind, once it is as wanted."""
        async with asyncio.timeout(20):
            while not ((latest := [each for each in self.heard if each["type"] == kind]) and holds(latest[-1])):
                self._arrived.clear()
                await self._arrived.wait()
        return latest[-1]

    async def shows(self, part, holds=bool):
        """The `tables`, `invitations` or `lost` chairs, once they are as wanted."""
        return (await self.hears("tables", lambda news: holds(news[part])))[part]

    async def shows_no(self, part):
        await self.shows(part, lambda listed: not listed)


@asynccontextmanager
async def page_of(bench, person, **whereabouts):
    page = OpenPage(Inbox(bench.social, person))
    page.turn_to(**whereabouts)
    delivering = asyncio.create_task(page.inbox.deliver(page.receive))
    try:
        with bench.presence.connected(person.id) if person else nullcontext():
            await page.hears("tables" if person else "people")
            yield page
    finally:
        assert delivering.cancel(), delivering.exception()
        await asyncio.wait([delivering])
