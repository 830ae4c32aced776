"""The snapshots on their way to one viewer."""

import asyncio
from collections import deque

from kahvehane.protocol.answers import Snapshot
from kahvehane.salon.sitting import Sitting
from kahvehane.store.rows import Person

MAX_BACKLOG = 256


class Feed:
    """Every snapshot is whole, so a viewer who falls far behind loses the oldest and nothing else."""

    def __init__(self, person: Person | None) -> None:
        self.person = person
        self._mark: object = None
        self._backlog: deque[Sitting] = deque(maxlen=MAX_BACKLOG)
        self._arrived = asyncio.Event()

    def offer(self, sitting: Sitting) -> None:
        """Pass a sitting on only if it looks different to this viewer: even an empty frame would tell of a move."""
        if (mark := sitting.mark(self.person)) != self._mark:
            self._mark = mark
            self.push(sitting)

    def push(self, sitting: Sitting) -> None:
        self._backlog.append(sitting)
        self._arrived.set()

    async def next(self) -> Snapshot:
        while not self._backlog:
            self._arrived.clear()
            await self._arrived.wait()
        return self._backlog.popleft().snapshot(self.person)
