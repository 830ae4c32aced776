"""A live table: commands one at a time, each committed before anyone is shown its result.

In a cluster every node that serves the table has one of these. Any of them may commit, but only on top of the latest
step; the others hear of it over the bus, or find it in the store.
"""

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Game
from kahvehane.protocol.coach import Hint
from kahvehane.salon.cluster.replication import Notice, frames_of, read_notice, restored, write_notice
from kahvehane.salon.coach.hints import Hints
from kahvehane.salon.context import Context
from kahvehane.salon.history.ratings import rate_match
from kahvehane.salon.refusals import Refusal, stale_ticket
from kahvehane.salon.table.chat import Chat
from kahvehane.salon.table.feed import Feed, Frame, Outlet
from kahvehane.salon.table.moves import play_ticket, settle
from kahvehane.salon.table.scheduler import Scheduler, has_jobs
from kahvehane.salon.table.sitting import Change, Command, Sitting
from kahvehane.salon.tasks import MOST_TRIES, Tasks
from kahvehane.store.failures import Overtaken, StoreUnavailable
from kahvehane.store.rows import Person

NOTICE_SECONDS = 0.3
"""How long a notice that is known to be on its way is waited for. It has the frames that the store would skip."""
MOST_EARLY = 64

Observer = Callable[[Sitting | None, Sitting], None]
"""It is given the states before and after each change that this node commits; None before a table's opening.

It is called for every move, so it must be quick, and must neither wait nor fail.
"""


class Table:
    def __init__(
        self, context: Context, sitting: Sitting, games: Mapping[str, Game], observers: Sequence[Observer]
    ) -> None:
        self.sitting = sitting
        """The latest committed state that this node knows of."""
        self.chat = Chat(context.bus, sitting.table.code)
        self._context, self._games, self._observers = context, games, observers
        self._frame = Frame(sitting)
        self._lock = asyncio.Lock()
        self._feeds: set[Feed] = set()
        self._tasks = Tasks()
        self._scheduler = Scheduler(context, self._tasks, self.do, sitting)
        self._hints = Hints(context.usta, self.chat, self._tasks.spawn)
        self._early: dict[int, Notice] = {}
        """By step, notices that have come before their predecessors."""
        self._stepped: asyncio.Event | None = None
        self._subject = f"table.{sitting.table.code}"
        context.bus.subscribe(self._subject, self._hear)

    @property
    def in_use(self) -> bool:
        return bool(self._feeds or self._tasks or self.chat.listeners)

    @property
    def attended(self) -> bool:
        """Whether any of its people has it open."""
        return any(feed.person and feed.person.id in self.sitting.people for feed in self._feeds)

    @contextmanager
    def watch(self, person: Person | None, lean: bool = False, outlet: Outlet | None = None) -> Iterator[Feed]:
        """The table as it stands, and then every change that this viewer can see."""
        feed = Feed(person, lean, outlet)
        feed.offer(self._frame)
        self._feeds.add(feed)
        try:
            yield feed
        finally:
            self._feeds.remove(feed)

    def show_again(self, feed: Feed) -> None:
        feed.push(self._frame)

    async def do(self, command: Command) -> bool:
        """Carry out a command in its turn, and say whether it did anything. It may be asked more than once."""
        for _ in range(MOST_TRIES):
            known = self.sitting
            try:
                if await self._commit(command):
                    return True
            except Overtaken:
                await self._catch_up(known.table.step + 1)
            except (Refusal, IllegalMove):
                if await self._was_latest(known):
                    raise
            else:
                if await self._was_latest(known):
                    return False
        raise StoreUnavailable

    async def move(self, person: Person, ticket: str | None, moves: Sequence[str]) -> bool:
        """Play a batch, and say whether it was new: one that has been accepted before does nothing."""

        def command(sitting: Sitting) -> Change | None:
            return play_ticket(sitting, sitting.seat_of(person), ticket, moves, person.id)

        if await self.do(command):
            return True
        code, store = self.sitting.table.code, self._context.store
        sent = await store.lines_sent(code, ticket.partition("-")[0], person.id, ticket) if ticket else []
        if [line.partition(" ")[2] for line in sent] != list(moves):
            raise stale_ticket()
        return False

    async def hint(self, person: Person, ticket: str) -> Hint:
        await self.chat.join()
        return await self._hints.hint(self.sitting, person, ticket)

    async def refresh(self) -> None:
        """Return with all that any node had committed when this was called."""
        if self._context.node:
            table = self.sitting.table
            for step in (await self._context.store.ahead_of([(table.code, table.step)])).values():
                await self._catch_up(step)

    def pursue(self, step: int) -> None:
        """Catch up with a step that is known to be committed, in the background."""
        if self.sitting.table.step < step:
            self._tasks.attempt(self._catch_up(step))  # If it fails, the node's next check of its tables tries again.

    def sleep(self) -> None:
        """Let go of the bus and the scheduler, once it is not in use."""
        self._context.bus.unsubscribe(self._subject)
        self.chat.close()
        self._scheduler.stop()

    async def close(self) -> None:
        self.sleep()
        await self._tasks.cancel()

    async def _commit(self, command: Command) -> bool:
        context = self._context
        async with self._lock:
            before = self.sitting
            if (outcome := command(before)) is None or outcome is before:
                return False
            change = Change((outcome,)) if isinstance(outcome, Sitting) else outcome
            change = settle(before, change, context.now(), context.date())
            *frames, after = change.frames
            # Whoever commits a change takes on what must follow from it, being the one node that is sure to know of it.
            keeper = context.node if context.node and has_jobs(after) else None
            frames.append(after := after.with_table(step=before.table.step + 1, keeper=keeper))
            row = None if after.row is before.row else after.row
            ends = row is not None and after.over and not before.over
            rate = partial(rate_match, after.row, after.match.game.customs) if ends else None
            saving = asyncio.ensure_future(context.store.save(after.table, row, change.moves, change.penalties, rate))
            # A caller who hangs up in mid-commit cancels only `answer`, or the table would be left behind its log.
            answer = saving.get_loop().create_future()
            saving.add_done_callback(partial(self._saved, before, Change(tuple(frames), change.moves), answer))
            await answer
            saving.result()
            return True

    def _saved(
        self, before: Sitting, change: Change, answer: asyncio.Future[None], saving: asyncio.Future[None]
    ) -> None:
        if not answer.done():
            answer.set_result(None)
        if saving.cancelled() or saving.exception():
            return
        if self._context.node:
            self._context.bus.publish(self._subject, write_notice(before, change))
        if self.sitting is before:
            self._adopt(change.frames)
        for observer in self._observers:
            observer(before, change.frames[-1])

    def _adopt(self, frames: Sequence[Sitting]) -> None:
        while True:
            for sitting in frames:
                self.sitting, self._frame = sitting, Frame(sitting, self._frame)
                for feed in self._feeds:
                    feed.offer(self._frame)
            self._scheduler.follow(self.sitting)
            if not self._early or (notice := self._next_notice()) is None:
                break
            frames = frames_of(notice, self.sitting, self._games)
        if self._stepped:
            self._stepped.set()
            self._stepped = None

    def _next_notice(self) -> Notice | None:
        self._early = {step: notice for step, notice in self._early.items() if step > self.sitting.table.step}
        return self._early.pop(self.sitting.table.step + 1, None)

    def _hear(self, message: bytes) -> None:
        """No lock is needed: a commit of this node's that is under way for the same step is bound to be overtaken."""
        step, notice = read_notice(message)
        if step == self.sitting.table.step + 1:
            self._adopt(frames_of(notice, self.sitting, self._games))
        elif step > self.sitting.table.step and len(self._early) < MOST_EARLY:
            self._early[step] = notice
            self.pursue(step)

    async def _was_latest(self, known: Sitting) -> bool:
        """A no that was worked out from a copy that is behind is no answer."""
        await self.refresh()
        return not self._context.node or self.sitting is known

    async def _catch_up(self, step: int) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(NOTICE_SECONDS):
                while self.sitting.table.step < step and self._context.bus.connected:
                    self._stepped = self._stepped or asyncio.Event()
                    await self._stepped.wait()
        if self.sitting.table.step >= step:
            return
        async with self._lock:
            if (known := self.sitting).table.step < step:
                stored = await self._context.store.latest(known.table.code, (known.row.id, known.length))
                assert stored, "a table that is awake never expires"
                sitting = await restored(known, *stored, self._games)
                if sitting.table.step > self.sitting.table.step:
                    self._adopt([sitting])
