"""How the store fails."""

import logging
import time

from sqlalchemy.exc import SQLAlchemyError

QUIET_SECONDS = 5
"""While the database is away every caller fails alike, and one line in this time says it."""

log = logging.getLogger(__name__)
_quiet = "", 0.0


class StoreUnavailable(Exception):
    """The database failed. A write was not made, unless it was the answer to its commit that got lost."""


class Overtaken(Exception):
    """The table has changed since the writer saw it, so nothing was written."""


class Unusable(Exception):
    """A salon cannot be served from this folder or database. The message says why, to the host."""


def no_answer() -> SQLAlchemyError:
    return SQLAlchemyError("it does not answer")


def cause_of(error: Exception) -> str:
    """The driver's first line alone: those after it may quote a row, and a deal is a row."""
    return str(getattr(error, "orig", None) or error).partition("\n")[0]


def reported(error: Exception) -> Exception:
    """What a caller is told: a failure of the database is logged and made `StoreUnavailable`."""
    if not isinstance(error, SQLAlchemyError):
        return error
    _log_seldom(cause_of(error))
    return StoreUnavailable()


def _log_seldom(cause: str) -> None:
    global _quiet
    if cause != _quiet[0] or time.monotonic() > _quiet[1]:
        log.error("The database failed: %s", cause)
        _quiet = cause, time.monotonic() + QUIET_SECONDS
