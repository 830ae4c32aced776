"""What looking after a salon needs of its database and its disk, off the event loop."""

import asyncio
import shutil
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import NamedTuple

from sqlalchemy import Engine

from kahvehane.store import backups
from kahvehane.store.daily_backups import DailyBackups
from kahvehane.store.folder import DATABASE, empty_log


class Disk(NamedTuple):
    free_bytes: int
    salon_bytes: int
    last_backup: float | None


class UpkeepStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.folder = Path(str(engine.url.database)).parent if engine.name == "sqlite" else None
        """None on PostgreSQL, whose disk and backups are its own affair."""
        self._daily = DailyBackups(self.folder) if self.folder else None
        if self._daily:
            self._daily.clear_drafts()

    async def disk(self, date: float) -> Disk | None:
        def look(folder: Path, daily: DailyBackups) -> Disk:
            free = min(shutil.disk_usage(each).free for each in (folder, daily.place) if each.exists())
            latest = daily.latest(date)
            return Disk(free, daily.salon_bytes(), latest.stat().st_mtime if latest else None)

        return await asyncio.to_thread(look, self.folder, self._daily) if self.folder and self._daily else None

    async def empty_log(self) -> None:
        if self.folder:
            await asyncio.to_thread(empty_log, self._engine)

    async def back_up_if_due(self, date: float) -> None:
        """Raises `Unusable`."""
        if self._daily:
            await _in_thread(partial(self._daily.take_if_due, date))

    @asynccontextmanager
    async def concealed_copy(self) -> AsyncIterator[Path]:
        """A backup that shows no live hand or unplayed deal, for as long as the block lasts. Raises `Unusable`."""

        def make(stop: Event) -> None:
            if self.folder:
                backups.back_up(self.folder, whole, stop)
            else:
                backups.back_up_postgres(self._engine.url.render_as_string(hide_password=False), whole)
            backups.write_concealed(whole, concealed, stop)

        if self._daily:
            self._daily.require_room(copies=2)
        with TemporaryDirectory(prefix=backups.SCRATCH, dir=self._daily.place if self._daily else None) as scratch:
            whole, concealed = Path(scratch, DATABASE), Path(scratch, "concealed")
            await _in_thread(make)
            yield concealed


async def _in_thread(work: Callable[[Event], None]) -> None:
    """Run work in a thread.

    To cancel it sets the event and waits for the thread, so that a stopping salon leaves no draft behind.
    """
    working = asyncio.ensure_future(asyncio.to_thread(work, stop := Event()))
    try:
        await asyncio.shield(working)
    except asyncio.CancelledError:
        stop.set()
        with suppress(Exception):
            await working
        raise
