"""Bots thinking in worker processes, so that no search ever holds up the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from kahvehane.bots import Bot
from kahvehane.games import GAMES
from kahvehane.protocol.levels import Level

MAX_WORKERS = 8
T = TypeVar("T")


class BotPool:
    def __init__(self) -> None:
        self._workers = _start_workers()

    async def choose(self, view: dict[str, Any], level: Level) -> str:
        """A move for this view. Each decision has a new seed from the secure source, since the bots' code is public."""
        return await self._run(_choose, view, level)

    async def help(self, view: dict[str, Any], name: str) -> object:
        """One of the game's `helps`. They search too, and on a huge hand for long enough to matter."""
        return await self._run(_help, view, name)

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        workers = self._workers
        try:
            return await asyncio.get_running_loop().run_in_executor(workers, work, *arguments)
        except BrokenProcessPool:
            if workers is self._workers:
                self._workers = _start_workers()
            raise

    def close(self) -> None:
        self._workers.shutdown(cancel_futures=True)


def _start_workers() -> ProcessPoolExecutor:
    # A spawned worker inherits no socket, no lock and none of the server's memory, where the other hands lie.
    count = min(os.cpu_count() or 1, MAX_WORKERS)
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _prepare_worker)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    """A server that is killed outright cannot stop its workers, so they watch it."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _choose(view: dict[str, Any], level: Level) -> str:
    return Bot(view["game"], level).choose(view)


def _help(view: dict[str, Any], name: str) -> object:
    return GAMES[view["game"]].helps[name](view)
