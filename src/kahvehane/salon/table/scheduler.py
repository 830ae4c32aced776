"""What a table does by itself: its bots' moves, its time-outs, the end of a break, and its start once it is full."""

import asyncio
import logging
import math
import secrets
from collections.abc import Awaitable, Callable, Coroutine, Hashable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from kahvehane.engine.fairness import bot_seed
from kahvehane.protocol.levels import Chooser, Level
from kahvehane.salon.context import Context
from kahvehane.salon.table.clocks import after_break, with_clocks_reset
from kahvehane.salon.table.leaving import time_out
from kahvehane.salon.table.moves import play
from kahvehane.salon.table.sitting import Change, Command, Sitting
from kahvehane.salon.table.starting import after_roll_call, begun
from kahvehane.salon.table.views import SPECTATORS
from kahvehane.salon.tasks import Tasks
from kahvehane.store.failures import StoreUnavailable

BOT_SECONDS = 0.9
"""A bot's move takes this long however hard it was, so that its timing tells nothing."""
DEAL_END_SECONDS = 3.0
RETRY_SECONDS = 1.0
BOT_TRIES = 3
STAND_IN: Level = "cirak"
"""Who moves on a time-out. The table's own level would make letting the clock run a way to consult the usta."""

Job = Callable[[Hashable], Coroutine[Any, Any, None]]

log = logging.getLogger(__name__)


def has_jobs(sitting: Sitting) -> bool:
    row = sitting.row
    waits = row.break_until is not None or row.starts_at is not None
    return bool(sitting.clocks) or waits or any(map(sitting.ticket, row.bots))


class Scheduler:
    """One task for each thing that is to be done now, and one alarm for the next deadline."""

    def __init__(
        self, context: Context, tasks: Tasks, do: Callable[[Command], Awaitable[bool]], sitting: Sitting
    ) -> None:
        self._context, self._tasks, self._sitting = context, tasks, sitting
        self._do: Callable[[Command], Awaitable[bool]] | None = do
        self._jobs: dict[Hashable, asyncio.Task[None]] = {}
        self._alarm: asyncio.Task[None] | None = None
        self._alarm_at, self._rung_at = math.inf, -math.inf
        self._outages: dict[float, int] = {}
        """The store's count of them at each time from which a clock is running."""
        self.follow(sitting)

    def stop(self) -> None:
        """Take on nothing more, even if a commit that is under way calls for it.

        It lets go of the table too, or the two would keep each other in memory until a full collection.
        """
        self._do = None

    def follow(self, sitting: Sitting) -> None:
        """A job's key holds all that it depends on. One whose key is gone is cancelled, and can commit nothing."""
        before, self._sitting, wanted, deadline = self._sitting, sitting, dict[Hashable, Job](), math.inf
        if sitting.table.keeper == self._context.node and self._do:
            if sitting.row.bots:
                wanted = self._bots_moves(len(sitting.match.sheet.rows) > len(before.match.sheet.rows))
            deadline = self._add_overdue(wanted)
        self._set_alarm(deadline)
        if wanted or self._jobs:
            for key in self._jobs.keys() - wanted:
                self._jobs.pop(key).cancel()
            for key in wanted.keys() - self._jobs:
                self._jobs[key] = self._tasks.spawn(wanted[key](key))

    def _bots_moves(self, deal_ended: bool) -> dict[Hashable, Job]:
        sitting = self._sitting
        pause = 0 if sitting.row.terms.pace == "instant" else BOT_SECONDS + DEAL_END_SECONDS * deal_ended
        movers = list(sitting.row.bots)
        if sitting.row.policy.duplicate:  # Those who may move at once go in seat order, so that no race changes a view.
            movers = [seat for seat in sorted(sitting.views.acting)[:1] if seat in movers]
        return {
            ticket: partial(self._move_for, seat, sitting.row.bots[seat], pause)
            for seat in movers
            if (ticket := sitting.ticket(seat))
        }

    def _add_overdue(self, wanted: dict[Hashable, Job]) -> float:
        """Give the next deadline that is still to come."""
        sitting, soonest, outages = self._sitting, math.inf, {}
        if (starts_at := sitting.row.starts_at) is not None:
            if starts_at > self._rung_at:
                return starts_at
            wanted[starts_at] = self._start
        if (until := sitting.row.break_until) is not None:
            if until > self._rung_at:
                return until
            wanted[until] = partial(self._commit, lambda sitting: after_break(sitting, self._context.now()))
            return soonest
        for seat, clock in sitting.table.clocks:
            outages[clock.began] = self._outages.get(clock.began, self._context.store.outages)
            if (deadline := clock.deadline) > self._rung_at:
                soonest = min(soonest, deadline)
            else:
                wanted[sitting.ticket(seat), deadline] = partial(self._move_for, seat, STAND_IN, 0)
        self._outages = outages
        return soonest

    def _set_alarm(self, at: float) -> None:
        """One that is set too early is left to ring for nothing, which is cheaper than a new one for every move."""
        if at < self._alarm_at or (at == math.inf and self._alarm):
            if self._alarm:
                self._alarm.cancel()
            self._alarm, self._alarm_at = None if at == math.inf else self._tasks.spawn(self._ring(at)), at

    async def _ring(self, at: float) -> None:
        await self._context.sleep(max(0, at - self._context.now()))
        self._alarm, self._alarm_at, self._rung_at = None, math.inf, at
        self.follow(self._sitting)

    async def _commit(self, command: Command, key: Hashable) -> None:
        """Run a job's command, unless something else got there first.

        A failing disk delays it, but must not leave the table stuck.
        """
        while self._do:
            try:
                await self._do(lambda sitting: command(sitting) if key in self._jobs else None)
                return
            except StoreUnavailable:
                await self._context.sleep(RETRY_SECONDS)

    async def _start(self, key: Hashable) -> None:
        """Start the match, unless the roll call finds someone banned or deleted."""
        names: Mapping[str, str | None] = {}
        with suppress(StoreUnavailable):  # The names on the chairs are seconds old.
            names = await self._context.store.names_of(self._sitting.people)

        def start(sitting: Sitting) -> Sitting:
            sitting = after_roll_call(sitting, names)
            return begun(sitting, self._context.date()) if all(sitting.row.chairs) else sitting

        await self._commit(start, key)

    async def _move_for(self, seat: int, level: Level, pause: float, key: Hashable) -> None:
        """Make a move for a bot after its `pause`, or for a person whose time is up."""
        faults = 0
        while key in self._jobs and self._do:
            sitting = self._sitting
            by_lot = seat not in sitting.row.bots and sitting.match.game.customs.random_on_timeout
            try:
                # Asked before forced moves too, or a change of the seat's label would show that the bot had a choice.
                ready = None if by_lot or faults >= BOT_TRIES else await self._level_ready(sitting, level)
                moves, _ = await asyncio.gather(self._decide(sitting, seat, ready), self._context.sleep(pause))
                await self._commit(partial(self._play_for, seat, moves, ready or "lot"), key)
            except Exception as error:
                # The type alone: the message of an illegal move would name a card in a hidden hand.
                log.error("A %s bot failed in match %s: %s", sitting.row.game, sitting.row.id, type(error).__name__)
                faults, pause = faults + 1, RETRY_SECONDS

    async def _level_ready(self, sitting: Sitting, level: Level) -> Level:
        """Nobody stands in for a duplicate's bots, or they would not be the same for all."""
        return level if sitting.row.policy.duplicate else await self._context.level_ready(sitting.row.game, level)

    def _think(self, sitting: Sitting, player: int, view: dict[str, Any], level: Level) -> Awaitable[str]:
        if not (row := sitting.row).policy.duplicate:
            return self._context.think(view, level)
        return self._context.think_evenly(view, level, bot_seed(row.secret, player), row.policy.effort, awaited=True)

    def _play_for(self, seat: int, moves: list[str], bot: Chooser, sitting: Sitting) -> Sitting | Change:
        if seat in sitting.row.bots:
            if sitting.row.bots[seat] != STAND_IN and (stand_in := bot == STAND_IN) != sitting.row.stand_in:
                sitting = sitting.with_row(stand_in=stand_in)
            return play(sitting, seat, moves, None, bot)
        clock = dict(sitting.clocks)[seat]
        if not clock.charged and self._outages[clock.began] != self._context.store.outages:
            return with_clocks_reset(sitting)  # Nobody could move while the database was away.
        return time_out(sitting, seat, moves, bot)

    async def _decide(self, sitting: Sitting, player: int, level: Level | None) -> list[str]:
        """A bot's next move; with no level, any legal one.

        Steps that a spectator cannot see are gathered into one batch with the move that shows them, as a person's
        client does. Else the length of the silence would tell how many there were.
        """
        match, view, moves = sitting.match, sitting.views[player], []
        while True:
            if player not in sitting.row.bots:
                view["legal"] = [move for move in view["legal"] if not move.endswith(match.game.customs.calls)]
            legal = view["legal"]
            move = (
                await self._think(sitting, player, view, level) if level and len(legal) > 1 else secrets.choice(legal)
            )
            moves.append(move)
            if move.partition(" ")[0] not in match.game.batchable:
                return moves
            match, seat = match.fork(), view["seat"]
            match.play(seat, move)
            if seat not in match.turn or match.view(None) != sitting.views[SPECTATORS]:
                return moves
            view = match.view(seat)
