"""What every table is handed."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any, TypeVar

from kahvehane.bus import Bus
from kahvehane.protocol.levels import Level
from kahvehane.store.tables import TableStore

T = TypeVar("T")


@dataclass(frozen=True)
class House:
    store: TableStore
    think: Callable[[dict[str, Any], Level], Awaitable[str]]
    now: Callable[[], float] = time.time
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
    advise: Callable[[dict[str, Any]], Awaitable[str]] = field(kw_only=True)
    bus: Bus = field(default_factory=Bus)
    node: str | None = None
    """This node's id, where others may share the database. With None, what is in memory is never behind it."""


class Tasks(set[asyncio.Task[Any]]):
    """Those that have not ended."""

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        self.add(task := asyncio.create_task(work))
        task.add_done_callback(self.discard)
        return task

    async def cancel(self) -> None:
        while self:
            for task in self:
                task.cancel()
            await asyncio.wait(self)
