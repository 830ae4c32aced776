"""A data folder's own backups: one a day, of which a week's and some months' are kept."""

import shutil
from datetime import UTC, datetime
from pathlib import Path
from threading import Event

from kahvehane.store.backups import SCRATCH, back_up, explaining_os_errors
from kahvehane.store.failures import Unusable
from kahvehane.store.folder import BACKUPS, DATABASE

DAYS_KEPT = 7
MONTHS_KEPT = 6
RESERVE_BYTES = 200_000_000
"""A copy must leave this much for play."""
_ANY = "salon-[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].sqlite3"
_UP_TO_MONTH = len("salon-2000-01")


class DailyBackups:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.place = folder / BACKUPS

    def latest(self, date: float) -> Path | None:
        return max(self._up_to(date), default=None)

    def take_if_due(self, date: float, stop: Event) -> None:
        """Raises `Unusable`. Old copies go only once a new one has been checked."""
        if (file := self._file_of(date)).exists():
            return
        self.require_room()
        with explaining_os_errors(f"cannot keep backups in {self.place}"):
            back_up(self._folder, file, stop)
            self._thin_out(date)

    def require_room(self, copies: int = 1) -> None:
        with explaining_os_errors(f"cannot keep backups in {self.place}"):
            self.place.mkdir(mode=0o700, exist_ok=True)
            if shutil.disk_usage(self.place).free < copies * self.salon_bytes() + RESERVE_BYTES:
                raise Unusable(f"there is no room for a backup in {self.place}")

    def salon_bytes(self) -> int:
        return (self._folder / DATABASE).stat().st_size

    def clear_drafts(self) -> None:
        """Delete the drafts of a server that was killed while it copied."""
        for draft in self.place.glob(f"{SCRATCH}*"):
            shutil.rmtree(draft, ignore_errors=True)

    def _thin_out(self, date: float) -> None:
        """Delete old backups by count, not by age, so that no wrong clock or long closure takes the last ones."""
        files = self._up_to(date)
        firsts = sorted({file.name[:_UP_TO_MONTH]: file for file in reversed(files)}.values())
        for file in set(files) - {*files[-DAYS_KEPT:], *firsts[-MONTHS_KEPT:]}:
            file.unlink()

    def _up_to(self, date: float) -> list[Path]:
        """The backups up to a date, oldest first.

        One from the future was taken while the clock was wrong, and is left alone.
        """
        return sorted(file for file in self.place.glob(_ANY) if file <= self._file_of(date))

    def _file_of(self, date: float) -> Path:
        return self.place / f"salon-{datetime.fromtimestamp(date, UTC):%Y-%m-%d}.sqlite3"
