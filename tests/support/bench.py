"""A salon, or one node of it, in the test's own process."""

import asyncio
import itertools
from dataclasses import replace

from kahvehane import GAMES, Bot
from kahvehane.bus import Bus
from kahvehane.games.daily import DAILY_SETUPS
from kahvehane.protocol.requests import Setup
from kahvehane.push import PushSender
from kahvehane.salon.accounts.desk import HostDesk
from kahvehane.salon.accounts.erasure import Erasure
from kahvehane.salon.accounts.people import People
from kahvehane.salon.accounts.personal_export import PersonalExport
from kahvehane.salon.context import Context
from kahvehane.salon.events.organising import Events
from kahvehane.salon.history.archive import Archive
from kahvehane.salon.lobby.admission import Lobby
from kahvehane.salon.lobby.matchmaking import Matchmaker
from kahvehane.salon.lobby.presence import Presence
from kahvehane.salon.lobby.registry import Tables
from kahvehane.salon.lobby.social import Social
from kahvehane.store.database import Database
from kahvehane.store.desk import DeskStore
from kahvehane.store.events import EventStore
from kahvehane.store.history import HistoryStore
from kahvehane.store.people import PeopleStore
from kahvehane.store.personal import PersonalStore
from kahvehane.store.social import SocialStore
from kahvehane.store.tables import TableStore
from tests.salon.toy import TOY
from tests.support.usta import usta

_NUMBERS = itertools.count()


class Bench:
    """A salon in this process, with time in the test's hands and bots that play their first legal move.

    Every sleep ends at once, unless time is `held`: then it ends when `wait` has moved the clock far enough.
    """

    def __init__(self, engine, node=None, bus=None):
        self.database, bus = (database := Database(engine)), bus or Bus()
        self.store, self.history = TableStore(database), HistoryStore(database)
        self.time, self.held, self.pauses, self._sleepers = 0.0, False, [], {}
        self.compiling = False
        self.date_shift = 0.0
        """How far the system's clock has been set from the steady one."""
        self.context = Context(
            self.store,
            lambda *asked: self.think(*asked),
            lambda: self.time,
            self._sleep,
            usta=replace(usta(), choose=lambda view, seed: self.think(view, "usta")),
            think_evenly=lambda *asked, awaited: self.think_evenly(*asked),
            level_ready=self._level_ready,
            date=lambda: self.time + self.date_shift,
            bus=bus,
            node=node,
        )
        self.people = People(PeopleStore(database), self.context.now, bus)
        self.push_services = []
        self._push = PushSender(self.push_services)
        self._open({**GAMES, "toy": TOY})

    def _open(self, games):
        self.presence = Presence(self.context)
        self.tables = Tables(self.context, games)
        self.lobby = Lobby(self.context, self.tables, self.people, self.presence)
        self.matchmaker = Matchmaker(self.context, self.tables, self.lobby, self.people.store, self.presence)
        store = SocialStore(self.database)
        self.social = Social(self.context, store, self.people, self.tables, self.presence, self._push)
        self.events = Events(
            self.context, EventStore(self.database), self.tables, self.social.notifications, DAILY_SETUPS
        )
        self.archive = Archive(self.history, self.store, self.tables)
        self.desk = HostDesk(DeskStore(self.database), self.people, self.lobby, games)
        self.erasure = Erasure(self.context, self.tables, self.lobby, self.people)
        self.exports = PersonalExport(PersonalStore(self.database), self.people, self.archive)

    async def _level_ready(self, game, level):
        return "cirak" if self.compiling else level

    async def think(self, view, level):
        return view["legal"][0]

    async def think_evenly(self, view, level, seed, effort):
        return await self.think(view, level)

    async def think_well(self, view, level):
        return Bot(view["game"], level, seed=0, effort=0.01).choose(view)

    async def _sleep(self, seconds):
        self.pauses.append(seconds)
        if not self.held or not seconds:
            return await asyncio.sleep(0)
        self._sleepers[alarm := asyncio.Event()] = self.time + seconds
        try:
            await alarm.wait()
        finally:
            self._sleepers.pop(alarm, None)

    async def wait(self, seconds):
        """Move the clock on, and return when every table has done all that it then can."""
        await self._rest()
        self.time += seconds
        for alarm in [alarm for alarm, due in self._sleepers.items() if due <= self.time]:
            del self._sleepers[alarm]
            alarm.set()
        await self._rest()

    async def _rest(self):
        while self._is_busy():  # noqa: ASYNC110 (the writer's thread gives no signal to wait on)
            await asyncio.sleep(0.001)

    def _is_busy(self):
        tasks = [task for table in self.tables.awake() for task in table._tasks]
        return len(tasks) != len(self._sleepers) or any(task.cancelling() for task in tasks)

    async def guest(self, device=None):
        number = next(_NUMBERS)
        person = await self.people.admit(f"Konuk {number}", device or f"device {number}")
        self.presence.seen(person.id)
        return person

    async def seat(self, game, people, start=True, **setup):
        guests = [await self.guest() for _ in range(people)]
        table = await self.lobby.open(guests[0], Setup(game=game, **setup))
        for guest in guests[1:]:
            await self.lobby.sit(table, guest, None)
        if start:
            await self.lobby.start(table, guests[0])
        return table, guests

    async def play_out(self, table, people, until=lambda sitting: sitting.over):
        """The people make their first legal moves."""
        with table.watch(None) as feed:
            while not until(table.sitting):
                looks = [(person, table.sitting.snapshot(person)) for person in people]
                if mover := next(((person, seen) for person, seen in looks if seen["ticket"]), None):
                    await table.move(mover[0], mover[1]["ticket"], mover[1]["view"]["legal"][:1])
                else:
                    await feed.next()

    async def log_of(self, table):
        return (await self.store.match(table.sitting.table.code))[1]

    async def restart(self):
        await self.tables.close()
        await self.context.tasks.cancel()
        self._open(self.tables.games)
        await self.tables.wake_clocked()

    async def close(self):
        await self.context.tasks.cancel()
        await self.events.ustas_runs.tasks.cancel()
        await self.tables.close()
        await self.context.tasks.cancel()
        await self._push.close()
        await self.database.close()
