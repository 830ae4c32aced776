"""The log, which must hold no hand, token or password even when something has gone wrong in a way nobody foresaw."""

import logging
import traceback
from time import monotonic

from kahvehane.salon.rate_limits import RateLimiter
from kahvehane.server import metrics

LINES_A_MINUTE = 60
"""The most that are logged from one line of code.

A stranger can cause warnings at will, and must not fill the disk with them.
"""


class RedactingFormatter(logging.Formatter):
    """Says where an error arose and its type, but not its words: those of a `KeyError` may be a card.

    Of a message it keeps the first line, since asyncio and database drivers quote values on the next.
    """

    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage().partition("\n")[0]
        if record.name == "asyncio":
            message = message.partition("(")[0]  # A failed callback is shown with its arguments.
        error = record.exc_info[1] if record.exc_info else None
        return "\n".join([f"{self.formatTime(record)} {record.levelname} {message}", *_trace(error, set())])


def _trace(error: BaseException | None, seen: set[int]) -> list[str]:
    if error is None or id(error) in seen:
        return []
    seen.add(id(error))
    causes = error.exceptions if isinstance(error, BaseExceptionGroup) else [error.__cause__ or error.__context__]
    words = f": {error.strerror}" if isinstance(error, OSError) and error.strerror else ""
    return [
        *(line for cause in causes for line in _trace(cause, seen)),
        "Traceback (most recent call last):",
        *(frame.rstrip() for frame in traceback.format_tb(error.__traceback__)),
        type(error).__name__ + words,
    ]


def log_handler() -> logging.Handler:
    repeats = RateLimiter(LINES_A_MINUTE, 60, "lines")

    def is_fresh(record: logging.LogRecord) -> bool:
        metrics.LOGGED.labels(record.levelname.lower(), record.name).inc()
        place, now = (record.pathname, record.lineno), monotonic()
        if repeats.wait(place, now):
            return False
        repeats.charge(place, now)
        return True

    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter())
    handler.addFilter(is_fresh)
    return handler


def start_logging() -> None:
    logging.basicConfig(level=logging.WARNING, handlers=[log_handler()])
