"""The public tables that somebody is at, on this node or another."""

import asyncio
import heapq
import math
from collections.abc import AsyncGenerator, Callable, Iterable

from msgspec import Struct, json

from kahvehane.protocol.answers import Listing
from kahvehane.salon.context import Context
from kahvehane.salon.table.descriptions import listing, open_seats
from kahvehane.salon.table.sitting import Sitting
from kahvehane.salon.tasks import repeat

LISTED = 100
MOST_SHARED = 400
"""The most that are published of one node's tables.

They fit one message, and hold every table that could be among the listed.
"""
WATCH_SECONDS = 1.0
HEARD_SECONDS = 3.5
"""A node repeats its tables every second, so after this long they have gone, or it has."""
SUBJECT = "lobby"


class _Entry(Struct, array_like=True):
    code: str
    step: int
    listing: Listing | None
    """None for a table that is not to be listed."""


_entries = json.Decoder(list[_Entry])


class Listings:
    def __init__(self, context: Context, active: Callable[[], Iterable[Sitting]]) -> None:
        self._context, self._active = context, active
        self._heard: dict[str, tuple[float, _Entry]] = {}
        self._shown, self._changed = "", asyncio.Event()
        self._watchers = 0
        self._watching: asyncio.Task[None] | None = None
        context.bus.subscribe(SUBJECT, self._hear)

    def listings(self, most: int = LISTED) -> list[Listing]:
        """Waiting ones first, the nearest to full at the top. One whose people have wandered off is left out."""
        self._forget_old()
        entries = {entry.code: entry for entry in self._own(most)}
        for code, (_, entry) in self._heard.items():
            if code not in entries or entries[code].step < entry.step:
                entries[code] = entry
        listed = (entry.listing for entry in entries.values() if entry.listing)
        return heapq.nsmallest(most, listed, key=lambda each: _rank(each["started"], each["open_seats"], each["code"]))

    async def watch(self) -> AsyncGenerator[str, None]:
        """The list as JSON, and again when it changes. However many watch, it is worked out once a second."""
        self._watchers += 1
        if self._watching is None:
            self._shown = self._encoded()
            self._watching = asyncio.create_task(repeat(self._look, WATCH_SECONDS))
        try:
            while True:
                changed = self._changed
                yield self._shown
                await changed.wait()
        finally:
            self._watchers -= 1
            if not self._watchers:
                self._watching.cancel()
                self._watching = None

    def announce(self, before: Sitting | None, after: Sitting) -> None:
        """Tell the other nodes at once of a change to a table that is listed, or was."""
        old = before.row if before else None
        if self._context.node and after.row is not old and (after.row.policy.listed or (old and old.policy.listed)):
            self._tell([_entry(after)])

    def share(self) -> None:
        self._forget_old()
        if entries := self._own(MOST_SHARED):
            self._tell(entries)

    def _own(self, most: int) -> list[_Entry]:
        def rank(sitting: Sitting) -> tuple[bool, float, str]:
            row = sitting.row
            return _rank(sitting.started, open_seats(row) if row.bots or not sitting.started else [], row.table_code)

        return list(map(_entry, heapq.nsmallest(most, filter(_is_listed, self._active()), key=rank)))

    def _tell(self, entries: list[_Entry]) -> None:
        self._context.bus.publish(SUBJECT, message := json.encode(entries))
        if len(entries) == 1 and entries[0].code in self._heard:
            self._hear(message)  # What others last said of it must not outlive this.

    def _hear(self, message: bytes) -> None:
        until = self._context.now() + HEARD_SECONDS
        for entry in _entries.decode(message):
            if entry.code not in self._heard or self._heard[entry.code][1].step <= entry.step:
                self._heard[entry.code] = until, entry

    def _forget_old(self) -> None:
        now = self._context.now()
        self._heard = {code: heard for code, heard in self._heard.items() if heard[0] > now}

    def _encoded(self) -> str:
        return json.encode(self.listings()).decode()

    async def _look(self) -> None:
        if (shown := self._encoded()) != self._shown:
            self._shown = shown
            self._changed.set()
            self._changed = asyncio.Event()


def _is_listed(sitting: Sitting) -> bool:
    row = sitting.row
    return row.policy.listed and row.finished_at is None and bool(row.people)


def _entry(sitting: Sitting) -> _Entry:
    return _Entry(sitting.table.code, sitting.table.step, listing(sitting.row) if _is_listed(sitting) else None)


def _rank(started: bool, free: list[int], code: str) -> tuple[bool, float, str]:
    """The code keeps the order the same on every node, and from one second to the next."""
    return started, len(free) or math.inf, code
