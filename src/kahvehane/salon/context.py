"""What every table is handed: the store, the bots, the time and the bus."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from kahvehane.bus import Bus
from kahvehane.protocol.levels import Level
from kahvehane.store.tables import TableStore


@dataclass(frozen=True)
class Context:
    store: TableStore
    think: Callable[[dict[str, Any], Level], Awaitable[str]]
    now: Callable[[], float] = time.time
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
    advise: Callable[[dict[str, Any]], Awaitable[str]] = field(kw_only=True)
    bus: Bus = field(default_factory=Bus)
    node: str | None = None
    """This node's id, where others may share the database. With None, what is in memory is never behind it."""
