"""Work in the background: tasks that are cancelled together, periodic jobs, and tries after a lost race."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, NoReturn, TypeVar

from kahvehane.store.failures import Overtaken, StoreUnavailable

MOST_TRIES = 50

T = TypeVar("T")
log = logging.getLogger(__name__)


class Tasks(set[asyncio.Task[Any]]):
    """A set of the tasks that have been spawned and have not ended."""

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        self.add(task := asyncio.create_task(work))
        task.add_done_callback(self.discard)
        return task

    def attempt(self, work: Coroutine[Any, Any, object]) -> None:
        """Spawn work that nobody waits for, and that is given up if the database is away."""
        self.spawn(work).add_done_callback(_log_failure)

    async def cancel(self) -> None:
        while self:
            for task in self:
                task.cancel()
            await asyncio.wait(self)


def _log_failure(task: asyncio.Task[Any]) -> None:
    if not task.cancelled() and (error := task.exception()) and not isinstance(error, StoreUnavailable):
        log.error("A task in the background failed", exc_info=error)


async def repeat(job: Callable[[], Awaitable[object]], seconds: float, sooner: asyncio.Event | None = None) -> NoReturn:
    """Run a job now, and again after each pause, which setting `sooner` cuts short. No failure ends it."""
    sooner = sooner or asyncio.Event()
    while True:
        sooner.clear()
        try:
            await job()
        except StoreUnavailable:
            pass  # The store has logged it.
        except Exception:
            log.exception("A periodic job failed")
        await wait_for_event(sooner, seconds)


async def wait_for_event(event: asyncio.Event, seconds: float | None) -> None:
    """Return when the event is set or the seconds are up, whichever is first."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()


async def retry_if_overtaken(attempt: Callable[[], Awaitable[T]]) -> T:
    """Optimistic concurrency: work a change out again for as long as another is committed ahead of it."""
    for _ in range(MOST_TRIES):
        with suppress(Overtaken):
            return await attempt()
    raise StoreUnavailable
