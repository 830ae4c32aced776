"""One node's part in a cluster: its heartbeat, keeping its copies of tables current, and taking over from the dead."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from kahvehane.salon.context import Context
from kahvehane.salon.lobby.registry import Tables
from kahvehane.salon.refusals import Refusal
from kahvehane.salon.table.clocks import with_clocks_reset
from kahvehane.salon.table.sitting import Sitting
from kahvehane.salon.tasks import Tasks, repeat
from kahvehane.store.failures import StoreUnavailable
from kahvehane.store.nodes import NodeStore

POLL_SECONDS = 1.0
LEASE_SECONDS = 5.0
"""A node that has been silent for this long, by the database's clock, is taken for dead. A mistake costs little: its
tables' bots and clocks move to another node, and what it tries to write for them is overtaken."""
GRACE_SECONDS = 2.5
"""How long no table is taken over after the database has been away, for the others' heartbeats to come back too."""
TAKEN_AT_ONCE = 64
SUBJECT = "left"


class Node:
    def __init__(self, context: Context, store: NodeStore, tables: Tables) -> None:
        assert context.node
        self._id, self._context, self._store, self._tables = context.node, context, store, tables
        self._tasks = Tasks()
        self._someone_left = asyncio.Event()
        self._grace_until = 0.0

    async def join(self) -> None:
        await self._store.beat(self._id, self._context.now)
        self._context.bus.subscribe(SUBJECT, lambda _: self._someone_left.set())
        for job, sooner in ((self._beat, None), (self._check_tables, None), (self._take_over, self._someone_left)):
            self._tasks.spawn(repeat(partial(self._noting_outage, job), POLL_SECONDS, sooner))

    async def leave(self) -> None:
        """Hand over at once, so that nobody waits for the lease to run out."""
        await self._tasks.cancel()
        await self._tables.close()
        with suppress(StoreUnavailable):
            await self._store.leave(self._id)
        self._context.bus.publish(SUBJECT, b"")

    async def _noting_outage(self, job: Callable[[], Awaitable[None]]) -> None:
        try:
            await job()
        except StoreUnavailable:
            self._grace_until = self._context.now() + GRACE_SECONDS

    async def _beat(self) -> None:
        self._tables.listed.share()
        await self._store.beat(self._id, self._context.now)

    async def _check_tables(self) -> None:
        """It finds what the bus has lost, and a commit of this node's own whose answer never came."""
        awake = {table.sitting.table.code: table for table in self._tables.awake()}
        steps = [(code, table.sitting.table.step) for code, table in awake.items()]
        for code, step in (await self._context.store.ahead_of(steps)).items() if steps else ():
            awake[code].pursue(step)
        for code in await self._store.kept_by(self._id):
            if code not in awake:
                with suppress(Refusal):
                    await self._tables.wake(code)

    async def _take_over(self) -> None:
        if self._context.now() < self._grace_until:
            return
        tried = set[str]()
        while True:
            found = await self._store.orphans(LEASE_SECONDS)
            if not (orphans := [code for code in found.keys() - tried if found[code] != self._id]):
                return
            # A few at random and then a new look, so that nodes which start on them together share them out.
            tried.update(some := random.sample(orphans, min(TAKEN_AT_ONCE, len(orphans))))
            await asyncio.gather(*(self._adopt(code, found[code]) for code in some))

    async def _adopt(self, code: str, keeper: str) -> None:
        with suppress(Refusal, StoreUnavailable):  # What is still an orphan is found again next time.
            await (await self._tables.wake(code)).do(partial(_taken_from, keeper))


def _taken_from(keeper: str, sitting: Sitting) -> Sitting | None:
    """Committing anything makes this node the keeper, and raises the step past all that the old one can write."""
    if sitting.table.keeper != keeper:
        return None
    return with_clocks_reset(sitting) if sitting.row.starts_at is None else sitting.with_row(starts_at=None)
