"""A live table: commands one at a time, each committed before anyone is shown its result."""

import asyncio
import logging
import random
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from kahvehane.engine.game import Randomness
from kahvehane.protocol.levels import Level
from kahvehane.salon.feed import Feed
from kahvehane.salon.playing import Change, play, settle
from kahvehane.salon.refusals import Conflict
from kahvehane.salon.sitting import SPECTATORS, Sitting
from kahvehane.store.queries import Store, StoreUnavailable
from kahvehane.store.rows import Person

BOT_SECONDS = 0.9
"""A bot's move takes this long however hard it was, so that its timing tells nothing."""
DEAL_END_SECONDS = 3.0
RETRY_SECONDS = 1.0
BOT_TRIES = 3

T = TypeVar("T")
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class House:
    """What every table is handed: storage, the bots, chance and time."""

    store: Store
    think: Callable[[dict[str, Any], Level], Awaitable[str]]
    chance: Randomness = random.SystemRandom()  # noqa: RUF009 (it has no state to share)
    now: Callable[[], float] = time.time
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep


class Table:
    def __init__(self, house: House, sitting: Sitting) -> None:
        self.sitting = sitting
        """The latest committed state."""
        self._house = house
        self._turnstile = asyncio.Lock()
        self._feeds: set[Feed] = set()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._bot_tickets: set[str] = set()
        self._wake_bots(BOT_SECONDS)

    @property
    def in_use(self) -> bool:
        return bool(self._feeds or self._tasks)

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

    async def rearrange(self, command: Callable[[Sitting], Sitting]) -> None:
        """Carry out one of the commands in `seating`."""
        await self._commit(lambda sitting: None if (after := command(sitting)) is sitting else Change((after,)))

    async def move(self, person: Person, ticket: str | None, moves: Sequence[str]) -> bool:
        """Play a batch, and say whether it was new: one that has been accepted before does nothing."""

        def command(sitting: Sitting) -> Change | None:
            seat = sitting.seat_of(person)
            return play(sitting, seat, moves, person.id) if ticket and ticket == sitting.ticket(seat) else None

        if await self._commit(command):
            return True
        sent = await self._house.store.lines_sent(self.sitting.table.code, person.id, ticket) if ticket else []
        if [line.partition(" ")[2] for line in sent] != list(moves):
            raise Conflict("stale_ticket", "that ticket is not for a decision that you have now; fetch the table again")
        return False

    async def close(self) -> None:
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)

    async def _commit(self, command: Callable[[Sitting], Change | None]) -> bool:
        """A caller who hangs up in mid-commit must not leave the table behind its log, hence the shield."""
        return await asyncio.shield(self._spawn(self._commit_in_turn(command)))

    async def _commit_in_turn(self, command: Callable[[Sitting], Change | None]) -> bool:
        async with self._turnstile:
            before = self.sitting
            if (change := command(before)) is None:
                return False
            change = settle(change, self._house.chance, self._house.now())
            after = change.frames[-1]
            await self._house.store.save(after.table, None if after.row is before.row else after.row, change.moves)
            self.sitting = after
            for frame in change.frames:
                for feed in self._feeds:
                    feed.offer(frame)
            deal_ended = len(after.match.sheet.rows) > len(before.match.sheet.rows)
            self._wake_bots(BOT_SECONDS + DEAL_END_SECONDS * deal_ended)
            return True

    def _spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _wake_bots(self, pause: float) -> None:
        sitting = self.sitting
        for seat, chair in enumerate(sitting.row.chairs):
            if chair and chair.bot and (ticket := sitting.ticket(seat)) and ticket not in self._bot_tickets:
                self._bot_tickets.add(ticket)
                self._spawn(self._move_bot(seat, chair.bot, ticket, 0 if sitting.row.pace == "instant" else pause))

    async def _move_bot(self, seat: int, level: Level, ticket: str, pause: float) -> None:
        """Keep at it until the ticket is used: no fault of a bot or of the disk may leave a table stuck."""
        faults = 0
        while self.sitting.ticket(seat) == ticket:
            sitting = self.sitting
            try:
                deciding = self._decide(sitting, seat, level if faults < BOT_TRIES else None)
                moves, _ = await asyncio.gather(deciding, self._house.sleep(pause))
                await self._play_bot(seat, ticket, moves)
            except StoreUnavailable:
                pause = RETRY_SECONDS
            except Exception as error:
                # The type alone: the message of an illegal move would name a card in a hidden hand.
                log.error(
                    "A %s bot failed in match %s: %s", sitting.match.game.id, sitting.row.id, type(error).__name__
                )
                faults, pause = faults + 1, RETRY_SECONDS
        self._bot_tickets.discard(ticket)

    async def _decide(self, sitting: Sitting, player: int, level: Level | None) -> list[str]:
        """A bot's next move; with no level, its first legal one.

        Steps that a spectator cannot see are gathered into one batch with the move that shows them, as a person's
        client does. Else the length of the silence would tell how many there were.
        """
        match, view, moves = sitting.match, sitting.views[player], []
        while True:
            move = await self._house.think(view, level) if level and len(view["legal"]) > 1 else view["legal"][0]
            moves.append(move)
            if move.partition(" ")[0] not in match.game.batchable:
                return moves
            match, seat = match.copy(), view["seat"]
            match.play(seat, move)
            if seat not in match.turn or match.view(None) != sitting.views[SPECTATORS]:
                return moves
            view = match.view(seat)

    async def _play_bot(self, seat: int, ticket: str, moves: Sequence[str]) -> None:
        await self._commit(lambda now: play(now, seat, moves, None) if now.ticket(seat) == ticket else None)
