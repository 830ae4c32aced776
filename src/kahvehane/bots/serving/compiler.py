"""Compiling kernels into the cache, one game at a time, each in a process of its own."""

import asyncio
import logging
import multiprocessing
import tempfile
from collections import Counter
from contextlib import ExitStack

from kahvehane.bots import Bot
from kahvehane.bots.serving import worker
from kahvehane.sim import cache

FIRST_PAUSE_SECONDS = 1.0
LONGEST_PAUSE_SECONDS = 600.0

log = logging.getLogger(__name__)


class Compiler:
    def __init__(self, bot: type[Bot]) -> None:
        self._bot = bot
        self._cleanup = ExitStack()
        self.cache_root = (
            str(cache.root())
            if cache.is_usable()
            else self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix="kahvehane-"))
        )
        self._turnstile = asyncio.Lock()
        self._under_way: dict[str, asyncio.Task[None]] = {}
        self._tries = Counter[str]()

    def is_at(self, game: str) -> bool:
        return game in self._under_way

    def begin(self, game: str) -> asyncio.Task[None]:
        """Start compiling a game, unless that has begun. The task ends with the process, however that fared."""
        if game not in self._under_way:
            self._under_way[game] = asyncio.create_task(self._compile(game))
            self._under_way[game].add_done_callback(lambda _: self._under_way.pop(game))
        return self._under_way[game]

    async def close(self) -> None:
        for task in self._under_way.values():
            task.cancel()
        await asyncio.gather(*self._under_way.values(), return_exceptions=True)
        self._cleanup.close()

    async def _compile(self, game: str) -> None:
        if tries := self._tries[game]:
            log.warning("The %s bots' kernels are not in %s after compiling; trying again", game, self.cache_root)
            await asyncio.sleep(min(FIRST_PAUSE_SECONDS * tries**3, LONGEST_PAUSE_SECONDS))
        self._tries[game] += 1
        async with self._turnstile:
            process = multiprocessing.get_context("spawn").Process(
                target=worker.compile_kernels, args=(self.cache_root, self._bot, game), name=f"compiling {game}"
            )
            process.start()
            try:
                await asyncio.to_thread(process.join)
            finally:
                process.kill()
                process.join()
