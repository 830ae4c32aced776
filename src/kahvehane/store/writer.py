"""The one writer. What arrives while a commit is on its way to the disk shares the next one."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, OperationalError

from kahvehane.store.failures import no_answer, reported

GATHERING_A_WRITE = 0.002
MOST_GATHERING = 0.012
"""A commit costs as much as a dozen moves, so after one that was shared the writer waits for more writes, this long at
most. A lone table never waits."""
RACES = ("40001", "40P01", "23505")
"""PostgreSQL's words for losing to another node's transaction: a stale snapshot, a deadlock, a key just taken."""
RACE_TRIES = 6
WRITES = "kahvehane_writes"

T = TypeVar("T")
Write = Callable[[Connection], object]
Bulk = Callable[[Connection, list[T]], object]
_Queued = tuple[Bulk[Any], Any, asyncio.Future[None]]


def for_writing(engine: Engine) -> Engine:
    """The same database, where a transaction on SQLite waits for the write lock as it begins."""
    return engine.execution_options(**{WRITES: True})


class Writer:
    """A write may be run more than once, so it must do nothing outside its transaction."""

    def __init__(self, engine: Engine, timeout: float | None = None) -> None:
        """Callers are told that the database is away if a commit takes over `timeout` seconds. It may yet be made."""
        self.failures = 0
        """How many commits the database has been unable to make."""
        self._engine, self._timeout = for_writing(engine), timeout
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._waiting: list[_Queued] = []
        self._draining: asyncio.Task[None] | None = None

    def commit(self, write: Write) -> asyncio.Future[None]:
        """Done once all of the write is durable, or failed with none of it made. To cancel it does not stop it."""
        return self.commit_among(_each, write)

    def commit_among(self, write_all: Bulk[T], item: T) -> asyncio.Future[None]:
        """The same, where `write_all` is called once with every item that is waiting for it."""
        self._waiting.append((write_all, item, outcome := asyncio.get_running_loop().create_future()))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return outcome

    async def close(self) -> None:
        if self._draining:
            await self._draining
        self._thread.shutdown()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting, began = self._waiting, [], loop.time()
            errors = loop.run_in_executor(self._thread, self._transact, batch)
            while self._timeout and not (await asyncio.wait([errors], timeout=self._timeout))[0]:
                self.failures += 1
                _resolve(unanswered := batch + self._waiting, [no_answer()] * len(unanswered))
                self._waiting = []
            _resolve(batch, await errors)
            others = len(batch) + len(self._waiting) - 1
            if (left := began + min(others * GATHERING_A_WRITE, MOST_GATHERING) - loop.time()) > 0:
                await asyncio.sleep(left)

    def _transact(self, batch: list[_Queued]) -> list[Exception | None]:
        for tries in count(1):
            try:
                self._write(batch)
            except Exception as error:
                lost_race = isinstance(error, DBAPIError) and getattr(error.orig, "sqlstate", None) in RACES
                if isinstance(error, OperationalError) and not lost_race:
                    self.failures += 1
                    return [error] * len(batch)
                if half := len(batch) // 2:
                    # One table's bad write must not fail the others that shared its transaction.
                    return self._transact(batch[:half]) + self._transact(batch[half:])
                if not lost_race or tries == RACE_TRIES:
                    return [error]
            else:
                break
        return [None] * len(batch)

    def _write(self, batch: list[_Queued]) -> None:
        items: dict[Bulk[Any], list[Any]] = {}
        for write_all, item, _ in batch:
            items.setdefault(write_all, []).append(item)
        with self._engine.begin() as connection:
            for write_all, its in items.items():
                write_all(connection, its)


def _resolve(batch: list[_Queued], errors: Sequence[Exception | None]) -> None:
    for (_, _, outcome), error in zip(batch, errors, strict=True):
        if outcome.done():
            continue
        if error:
            outcome.set_exception(reported(error))
        else:
            outcome.set_result(None)


def _each(connection: Connection, writes: list[Write]) -> None:
    for write in writes:
        write(connection)
