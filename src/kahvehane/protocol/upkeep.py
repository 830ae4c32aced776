"""What the desk is told of the machine under the salon."""

from typing import Literal

from typing_extensions import TypedDict


class Condition(TypedDict):
    version: str
    backups: Literal["daily", "off", "database"]
    """On PostgreSQL they are the database's affair, and so is the disk, whose figures are then None."""
    last_backup: float | None
    backup_failed: bool
    """Whether the latest try at a daily one did."""
    salon_bytes: int | None
    free_bytes: int | None
    disk_low: bool
