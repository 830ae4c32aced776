"""Bots thinking in worker processes, so that no search ever holds up the event loop."""

import asyncio
import multiprocessing
import os
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Any, NamedTuple, TypeVar

from kahvehane.bots import Bot
from kahvehane.bots.serving import worker
from kahvehane.bots.serving.compiler import Compiler
from kahvehane.bots.serving.queue import Batch, Queue, Urgency
from kahvehane.protocol.levels import Level
from kahvehane.sim.cache import NotCompiled

LEAST_WORKERS = 2
"""Even on one core, so that a review always leaves one free."""
MOST_WORKERS = 8
LEAST_EFFORT = 0.01
COMPILES_AWAITED = 3

T = TypeVar("T")


class _Job(NamedTuple):
    work: worker.Work
    answer: asyncio.Future[Any]


class BotPool:
    def __init__(self, effort: float = 1.0, bot: type[Bot] = Bot) -> None:
        """`effort` is the most that any search gets."""
        count = min(max(os.cpu_count() or 1, LEAST_WORKERS), MOST_WORKERS)
        self._effort, self._bot = effort, bot
        self._compiler = Compiler(bot)
        self._queue = Queue[_Job](count)
        self._idle = [self._new_worker() for _ in range(count)]
        """The last to be used is the first to be used again, so a quiet salon starts one process and keeps it warm."""
        self._busy: set[asyncio.Task[None]] = set()
        self._compiled: set[str] = set()

    async def level_ready(self, game: str, level: Level) -> Level:
        """The level that can move now: the çırak, until this game's kernels are compiled."""
        if level == "cirak" or self._compiler.is_at(game):
            return "cirak"
        if game not in self._compiled:
            try:
                await self._run(Urgency.MOVE, partial(worker.load, self._bot, game), searches=False)
            except NotCompiled:
                self._compiler.begin(game)
                return "cirak"
            self._compiled.add(game)
        return level

    async def choose(self, view: dict[str, Any], level: Level) -> str:
        """A move at a live table, at a level that is ready. Raises `NotCompiled` if the cache has since been emptied.

        It is given no seed, and so takes one from the secure source, since the bots' code is public.
        """
        work = partial(worker.choose, self._bot, view, level, None)
        try:
            return await self._run(Urgency.MOVE, work, searches=level == "usta")
        except NotCompiled:
            self._compiled.discard(view["game"])
            raise

    async def consult(self, urgency: Urgency, game: str, ask: Callable[[Bot], T], seed: int | None, share: float) -> T:
        """What `ask` makes of the usta, with this share of the effort, even if that means waiting for his kernels."""
        return await self._run_compiled(game, urgency, partial(worker.consult, self._bot, game, ask, seed, share))

    async def choose_evenly(self, view: dict[str, Any], level: Level, seed: int, effort: float, awaited: bool) -> str:
        """A move for duplicate deals. It waits its turn, and for its kernels, rather than be given less thought."""
        work = partial(worker.choose_evenly, self._bot, view, level, seed, effort)
        return await self._run_compiled(view["game"], Urgency.HINT if awaited else Urgency.REVIEW, work)

    async def work(self, urgency: Urgency, game: str, work: Callable[[], T]) -> T:
        """Any other long job. If it raises `NotCompiled`, it is done again once the game's kernels are compiled."""
        return await self._run_compiled(game, urgency, partial(worker.call, work))

    async def help(self, view: dict[str, Any], name: str) -> object:
        """One of the game's `helps`. They search too, and on a huge hand for long enough to matter."""
        return await self._run(Urgency.HINT, partial(worker.help_with, view, name))

    async def close(self) -> None:
        """Once nobody is waiting for an answer."""
        while self._busy:
            await asyncio.wait(self._busy)
        for each in self._idle:
            each.shutdown()
        await self._compiler.close()

    async def _run_compiled(self, game: str, urgency: Urgency, work: Callable[[float], T]) -> T:
        for _ in range(COMPILES_AWAITED):
            try:
                return await self._run(urgency, work)
            except NotCompiled:
                await asyncio.shield(self._compiler.begin(game))
        return await self._run(urgency, work)

    async def _run(self, urgency: Urgency, work: Callable[[float], T], searches: bool = True) -> T:
        try:
            return await self._enqueue(urgency, work, searches)
        except BrokenProcessPool:
            return await self._enqueue(urgency, work, searches)

    def _enqueue(self, urgency: Urgency, work: Callable[[float], T], searches: bool) -> asyncio.Future[T]:
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.add(urgency, _Job(work, answer), time.monotonic(), searches)
        self._hand_out()
        return answer

    def _hand_out(self) -> None:
        while batch := self._queue.take(time.monotonic()):
            self._busy.add(task := asyncio.create_task(self._work_on(batch, self._idle.pop())))
            task.add_done_callback(self._busy.discard)

    async def _work_on(self, batch: Batch[_Job], process: ProcessPoolExecutor) -> None:
        jobs = [job for job in batch.jobs if not job.answer.cancelled()]
        do_all = partial(worker.do_all, [job.work for job in jobs], max(LEAST_EFFORT, self._effort * batch.share))
        try:
            outcomes = await asyncio.get_running_loop().run_in_executor(process, do_all) if jobs else []
        except Exception as error:
            outcomes = [error] * len(jobs)
            process.shutdown(wait=False)
            process = self._new_worker()
        for job, outcome in zip(jobs, outcomes, strict=True):
            if job.answer.cancelled():
                continue
            if isinstance(outcome, Exception):
                job.answer.set_exception(outcome)
            else:
                job.answer.set_result(outcome)
        self._idle.append(process)
        self._queue.done(batch)
        self._hand_out()

    def _new_worker(self) -> ProcessPoolExecutor:
        """An executor each, since a process that dies takes its whole executor with it. It starts when first used."""
        # A spawned worker inherits no socket, no lock and none of the server's memory, where the other hands lie.
        spawn = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(1, spawn, worker.settle_in, (self._compiler.cache_root,))
