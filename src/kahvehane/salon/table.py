"""A live table: commands one at a time, each committed before anyone is shown its result; its bots and its timers."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Coroutine, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from kahvehane.protocol.coach import Hint
from kahvehane.protocol.levels import Level
from kahvehane.salon.clocks import after_break, wound
from kahvehane.salon.coach import Advise, Coach
from kahvehane.salon.feed import Feed
from kahvehane.salon.leaving import time_out
from kahvehane.salon.playing import play, settle
from kahvehane.salon.rating import verdict
from kahvehane.salon.refusals import Conflict
from kahvehane.salon.sitting import SPECTATORS, Change, Sitting
from kahvehane.salon.talk import Talk
from kahvehane.store.database import StoreUnavailable
from kahvehane.store.rows import Person
from kahvehane.store.tables import TableStore

BOT_SECONDS = 0.9
"""A bot's move takes this long however hard it was, so that its timing tells nothing."""
DEAL_END_SECONDS = 3.0
RETRY_SECONDS = 1.0
BOT_TRIES = 3
STAND_IN: Level = "cirak"
"""Who moves on a time-out. The table's own level would make letting the clock run a way to consult the usta."""

T = TypeVar("T")
Job = Callable[[Hashable], Coroutine[Any, Any, None]]
Command = Callable[[Sitting], Sitting | Change | None]
"""Gives None, or the sitting that it was given, if there is nothing to do."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class House:
    """What every table is handed: storage, the bots and time."""

    store: TableStore
    think: Callable[[dict[str, Any], Level], Awaitable[str]]
    now: Callable[[], float] = time.time
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
    advise: Advise = field(kw_only=True)


class Table:
    def __init__(self, house: House, sitting: Sitting) -> None:
        self.sitting = wound(sitting, house.now())
        """The latest committed state."""
        self.talk = Talk()
        self._house = house
        self._coach = Coach(house.advise, self.talk, self._spawn)
        self._turnstile = asyncio.Lock()
        self._feeds: set[Feed] = set()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._jobs: dict[Hashable, asyncio.Task[None]] = {}
        self._set_jobs(BOT_SECONDS)

    @property
    def in_use(self) -> bool:
        return bool(self._feeds or self._tasks or self.talk.listeners)

    @property
    def attended(self) -> bool:
        """Whether any of its people has it open."""
        return any(feed.person and feed.person.id in self.sitting.people for feed in self._feeds)

    @contextmanager
    def watch(self, person: Person | None) -> Iterator[Feed]:
        """The table as it stands, and then every change that this viewer can see."""
        feed = Feed(person)
        feed.offer(self.sitting)
        self._feeds.add(feed)
        try:
            yield feed
        finally:
            self._feeds.remove(feed)

    async def do(self, command: Command) -> bool:
        """Carry out a command in its turn, and say whether it did anything."""
        # A caller who hangs up in mid-commit must not leave the table behind its log.
        return await asyncio.shield(self._spawn(self._commit(command)))

    async def move(self, person: Person, ticket: str | None, moves: Sequence[str]) -> bool:
        """Play a batch, and say whether it was new: one that has been accepted before does nothing."""

        def command(sitting: Sitting) -> Change | None:
            seat = sitting.seat_of(person)
            return play(sitting, seat, moves, person.id) if ticket and ticket == sitting.ticket(seat) else None

        if await self.do(command):
            return True
        sent = await self._house.store.lines_sent(self.sitting.table.code, person.id, ticket) if ticket else []
        if [line.partition(" ")[2] for line in sent] != list(moves):
            raise Conflict("stale_ticket", "that ticket is not for a decision that you have now; fetch the table again")
        return False

    async def hint(self, person: Person, ticket: str) -> Hint:
        return await self._coach.hint(self.sitting, person, ticket)

    async def close(self) -> None:
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)

    async def _commit(self, command: Command) -> bool:
        async with self._turnstile:
            before, now = self.sitting, self._house.now()
            if (outcome := command(before)) is None or outcome is before:
                return False
            change = settle(before, Change((outcome,)) if isinstance(outcome, Sitting) else outcome, now)
            after = change.frames[-1]
            counts = after.over and not before.over and after.info["ending"] != "closed"
            await self._house.store.save(
                after.table,
                None if after.row is before.row else after.row,
                change.moves,
                change.penalties,
                partial(verdict, after) if counts else None,
            )
            self.sitting = after
            for frame in change.frames:
                for feed in self._feeds:
                    feed.offer(frame)
            deal_ended = len(after.match.sheet.rows) > len(before.match.sheet.rows)
            self._set_jobs(BOT_SECONDS + DEAL_END_SECONDS * deal_ended)
            return True

    def _spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _set_jobs(self, pause: float) -> None:
        """Keep one task for each thing that the table must do by itself. A job's key holds all that it depends on."""
        sitting, wanted = self.sitting, dict[Hashable, Job]()
        pause = 0 if sitting.row.terms.pace == "instant" else pause
        for chair in sitting.row.chairs:
            if chair and chair.bot and (ticket := sitting.ticket(chair.seat)):
                wanted[ticket] = partial(self._move_for, chair.seat, chair.bot, pause, None)
        if (until := sitting.row.break_until) is not None:
            wanted[until] = partial(self._end_break, until)
        for seat, clock in sitting.clocks if until is None else ():
            wanted[sitting.ticket(seat), clock.deadline] = partial(self._move_for, seat, STAND_IN, 0, clock.deadline)
        for key in self._jobs.keys() - wanted:
            self._jobs.pop(key).cancel()
        for key in wanted.keys() - self._jobs:
            self._jobs[key] = self._spawn(wanted[key](key))

    async def _do_job(self, key: Hashable, command: Command) -> None:
        """Unless something else got there first. A failing disk delays it, but must not leave the table stuck."""
        while True:
            try:
                await self.do(lambda sitting: command(sitting) if key in self._jobs else None)
                return
            except StoreUnavailable:
                await self._house.sleep(RETRY_SECONDS)

    async def _end_break(self, until: float, key: Hashable) -> None:
        await self._house.sleep(max(0, until - self._house.now()))
        await self._do_job(key, lambda sitting: after_break(sitting, self._house.now()))

    async def _move_for(self, seat: int, level: Level, pause: float, deadline: float | None, key: Hashable) -> None:
        """For a bot after its `pause`, or for a person at their `deadline`."""
        if deadline is not None:
            await self._house.sleep(max(0, deadline - self._house.now()))

        def command(moves: list[str], sitting: Sitting) -> Change:
            return (
                play(sitting, seat, moves, None)
                if deadline is None
                else time_out(sitting, seat, moves, self._house.now())
            )

        faults = 0
        while key in self._jobs:
            sitting = self.sitting
            at_random = faults >= BOT_TRIES or (deadline is not None and sitting.match.game.customs.random_on_timeout)
            try:
                moves, _ = await asyncio.gather(
                    self._decide(sitting, seat, None if at_random else level), self._house.sleep(pause)
                )
                await self._do_job(key, partial(command, moves))
            except Exception as error:
                # The type alone: the message of an illegal move would name a card in a hidden hand.
                log.error("A %s bot failed in match %s: %s", sitting.row.game, sitting.row.id, type(error).__name__)
                faults, pause = faults + 1, RETRY_SECONDS

    async def _decide(self, sitting: Sitting, player: int, level: Level | None) -> list[str]:
        """A bot's next move; with no level, any legal one.

        Steps that a spectator cannot see are gathered into one batch with the move that shows them, as a person's
        client does. Else the length of the silence would tell how many there were.
        """
        match, view, moves = sitting.match, sitting.views[player], []
        while True:
            legal = view["legal"]
            move = await self._house.think(view, level) if level and len(legal) > 1 else secrets.choice(legal)
            moves.append(move)
            if move.partition(" ")[0] not in match.game.batchable:
                return moves
            match, seat = match.copy(), view["seat"]
            match.play(seat, move)
            if seat not in match.turn or match.view(None) != sitting.views[SPECTATORS]:
                return moves
            view = match.view(seat)
