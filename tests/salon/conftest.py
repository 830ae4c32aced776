import asyncio
import random

import pytest

from kahvehane import GAMES
from kahvehane.protocol.requests import Setup
from kahvehane.salon import seating
from kahvehane.salon.people import People
from kahvehane.salon.table import House
from kahvehane.salon.tables import Tables
from kahvehane.store.folder import open_folder
from kahvehane.store.queries import Store
from tests.salon.toy import TOY


class Bench:
    """A salon in this process, with time in the test's hands and bots that play their first legal move."""

    def __init__(self, store):
        self.store, self.time, self.pauses = store, 0.0, []
        self.house = House(store, lambda *asked: self.think(*asked), random.Random(0), lambda: self.time, self._sleep)
        self.tables = Tables(self.house, {**GAMES, "toy": TOY})

    async def think(self, view, level):
        return view["legal"][0]

    async def _sleep(self, seconds):
        self.pauses.append(seconds)
        await asyncio.sleep(0)

    async def seat(self, game, people, start=True, **setup):
        guests = [(await People(self.store).admit(f"Konuk {number}"))[0] for number in range(people)]
        table = await self.tables.open(guests[0], Setup(game=game, **setup))
        for guest in guests[1:]:
            await table.rearrange(lambda sitting, guest=guest: seating.sit(sitting, guest, None))
        if start:
            await table.rearrange(lambda sitting: seating.start(sitting, guests[0], 1.0))
        return table, guests

    async def restart(self):
        await self.tables.close()
        self.tables = Tables(self.house, self.tables.games)


@pytest.fixture
async def bench(tmp_path):
    with open_folder(tmp_path) as engine:
        bench = Bench(Store(engine))
        yield bench
        await bench.tables.close()
        await bench.store.close()
