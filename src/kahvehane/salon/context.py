"""What the parts of the salon are handed: the store, the bots, the time and the bus."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Protocol

from kahvehane.bus import Bus
from kahvehane.coach.judging import Usta
from kahvehane.protocol.levels import Level
from kahvehane.salon.tasks import Tasks
from kahvehane.store.tables import TableStore


class SteadyClock:
    """It reads `start` at first and then follows the monotonic clock, so setting the system's costs nobody a turn."""

    def __init__(self, start: float) -> None:
        self._ahead = start - time.monotonic()

    def __call__(self) -> float:
        return time.monotonic() + self._ahead


class EvenThinking(Protocol):
    async def __call__(self, view: dict[str, Any], level: Level, seed: int, effort: float, awaited: bool) -> str:
        """A bot's move that follows from these alone, however busy the salon is. It is `awaited` at a table."""


async def _always_ready(game: str, level: Level) -> Level:
    return level


@dataclass(frozen=True)
class Context:
    store: TableStore
    think: Callable[[dict[str, Any], Level], Awaitable[str]]
    now: Callable[[], float]
    """A `SteadyClock`, for every deadline and duration."""
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
    usta: Usta = field(kw_only=True)
    """The usta for hints."""
    think_evenly: EvenThinking = field(kw_only=True)
    effort: float = field(default=1.0, kw_only=True)
    """The most that a bot's search gets."""
    level_ready: Callable[[str, Level], Awaitable[Level]] = _always_ready
    """For a game and the level that is wanted, the one that can move now."""
    date: Callable[[], float] = time.time
    """The system's clock, for when something happened."""
    bus: Bus = field(default_factory=Bus)
    tasks: Tasks = field(default_factory=Tasks, kw_only=True)
    """The background work that belongs to no one table. It is cancelled when the salon closes."""
    node: str | None = None
    """This node's id, where others may share the database. With None, what is in memory is never behind it."""
