"""The salon looking after itself: a daily backup, expiry, an eye on the disk, and a copy for the host to take away."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from kahvehane.protocol.upkeep import Condition
from kahvehane.salon.accounts.people import People
from kahvehane.salon.context import Context
from kahvehane.salon.lobby.registry import Tables
from kahvehane.salon.refusals import Conflict
from kahvehane.salon.tasks import repeat
from kahvehane.store.expiry import DAY, ExpiryStore
from kahvehane.store.failures import StoreUnavailable, Unusable
from kahvehane.store.upkeep import Disk, UpkeepStore

POLL_SECONDS = 60
HOUR = 3600
LOW_BYTES = 1_000_000_000
"""The disk is low when less than this would be left after two more copies of the salon."""

log = logging.getLogger(__name__)


class Upkeep:
    def __init__(
        self, context: Context, store: UpkeepStore, expiry: ExpiryStore, people: People, tables: Tables, backs_up: bool
    ) -> None:
        self._context, self._store, self._expiry, self._backs_up = context, store, expiry, backs_up
        self._people, self._tables = people, tables
        self._noted_at: float | None = None
        self._swept_at: float | None = None
        self._backup_failed_at: float | None = None
        self._warned_at: float | None = None
        self._is_copying = False

    async def run(self) -> NoReturn:
        await repeat(self.do_what_is_due, POLL_SECONDS)

    async def do_what_is_due(self) -> None:
        await self._store.empty_log()  # So that what has been deleted is soon gone from the disk too.
        if self._backs_up and self._is_time_since(self._backup_failed_at):
            await self._back_up()
        disk = await self._store.disk(self._context.date())
        if disk and _is_low(disk) and self._is_time_since(self._warned_at):
            self._warned_at = self._context.now()
            log.warning(
                "The disk is nearly full: %d MB are left. Once it is full, play stops", disk.free_bytes // 10**6
            )
        if self._is_time_since(self._noted_at):
            await self._note_use()
            if self._is_time_since(self._swept_at, DAY):
                # The steady clock began at the system's, so setting that forward by years expires nobody.
                await self._expiry.sweep(min(self._context.date(), self._context.now()))
                self._swept_at = self._context.now()

    async def close(self) -> None:
        with suppress(StoreUnavailable):
            await self._note_use()

    async def condition(self) -> Condition:
        disk = await self._store.disk(self._context.date())
        return Condition(
            version=version("kahvehane"),
            backups="database" if not disk else "daily" if self._backs_up else "off",
            last_backup=disk.last_backup if disk else None,
            backup_failed=self._backup_failed_at is not None,
            salon_bytes=disk.salon_bytes if disk else None,
            free_bytes=disk.free_bytes if disk else None,
            disk_low=bool(disk and _is_low(disk)),
        )

    @asynccontextmanager
    async def copy_for_host(self) -> AsyncIterator[Path]:
        """A backup with no live hand or unplayed deal in it, since hosts play too. The file goes after the block."""
        if self._is_copying:
            raise Conflict("backup_busy", "another backup is being downloaded; try again when it is done")
        self._is_copying = True
        try:
            async with self._store.concealed_copy() as file:
                yield file
        except Unusable as error:
            log.error("A backup for the host could not be made: %s", error)
            raise Conflict("backup_failed", "the backup could not be made; the salon's log says why") from None
        finally:
            self._is_copying = False

    async def _back_up(self) -> None:
        try:
            await self._store.back_up_if_due(self._context.date())
        except Unusable as error:
            self._backup_failed_at = self._context.now()
            log.error("The daily backup failed, and will be tried again in an hour: %s", error)
        else:
            self._backup_failed_at = None

    async def _note_use(self) -> None:
        digests = set(self._people.used_tokens)
        waiting = [table.sitting.table.code for table in self._tables.awake() if not table.sitting.started]
        await self._expiry.note_use(digests, waiting, max(self._context.date(), self._context.now()))
        self._people.used_tokens -= digests
        self._noted_at = self._context.now()

    def _is_time_since(self, last: float | None, seconds: float = HOUR) -> bool:
        return last is None or self._context.now() >= last + seconds


def _is_low(disk: Disk) -> bool:
    return disk.free_bytes < LOW_BYTES + 2 * disk.salon_bytes
