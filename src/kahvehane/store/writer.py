"""The one writer. What arrives while a commit is on its way to the disk shares the next one."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import Connection, Engine

Write = Callable[[Connection], object]


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._waiting: list[tuple[Write, asyncio.Future[Exception | None]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def commit(self, write: Write) -> None:
        """Return once all of the write is durable, or raise with none of it made."""
        outcome: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, outcome))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        if error := await asyncio.shield(outcome):
            raise error

    async def close(self) -> None:
        if self._draining:
            await self._draining
        self._thread.shutdown()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            errors = await loop.run_in_executor(self._thread, self._transact, [write for write, _ in batch])
            for (_, outcome), error in zip(batch, errors, strict=True):
                outcome.set_result(error)

    def _transact(self, writes: list[Write]) -> list[Exception | None]:
        try:
            with self._engine.begin() as connection:
                for write in writes:
                    write(connection)
        except Exception as error:
            # One table's bad write must not fail the others that shared its transaction.
            return [error] if len(writes) == 1 else [self._transact([write])[0] for write in writes]
        return [None] * len(writes)
