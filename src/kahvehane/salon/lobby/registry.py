"""All of the salon's tables, by code. One that nobody is at sleeps on disk until it is asked for."""

import asyncio
import logging
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from reprlib import repr as brief

from msgspec import structs

from kahvehane.engine.errors import BadRecord
from kahvehane.engine.game import Game
from kahvehane.salon.cluster.replication import restored
from kahvehane.salon.codes import CODE_LENGTH, CODE_LETTERS, new_code, plain_code
from kahvehane.salon.context import Context
from kahvehane.salon.lobby.listings import Listings
from kahvehane.salon.lobby.presence import GONE_SECONDS
from kahvehane.salon.refusals import Conflict, Forbidden, NotFound, Refusal, sealed
from kahvehane.salon.table.clocks import resumed
from kahvehane.salon.table.leaving import refunds
from kahvehane.salon.table.live import Observer, Table
from kahvehane.salon.table.policy import Plan
from kahvehane.salon.table.sitting import Sitting
from kahvehane.salon.table.starting import COUNTDOWN_SECONDS, open_table
from kahvehane.store.failures import Overtaken
from kahvehane.store.rows import MatchRow, Person

IDLE_SECONDS = 600
ACTIVE_SECONDS = 60

log = logging.getLogger(__name__)


class Tables:
    """A cache of live tables, which loads each from the store and evicts it when it is idle."""

    def __init__(self, context: Context, games: Mapping[str, Game]) -> None:
        self.games = games
        self._context = context
        self._awake: dict[str, Table] = {}
        self._asked_for: dict[str, float] = {}
        """When each of them was last asked for, least recent first."""
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self.listed = Listings(context, self._active)
        self._observers: list[Observer] = [self.listed.announce]

    def observe(self, observer: Observer) -> None:
        self._observers.append(observer)

    async def open(self, owner: Person, plan: Plan) -> Table:
        sitting = open_table(await self._unused_code(), owner, plan)
        await self._context.store.save(sitting.table, sitting.row)
        return self.opened(sitting)

    async def open_in_pool(self, owner: Person, plan: Plan, latest: str | None) -> Table:
        """Open a table for the matchmaker.

        Raises `Overtaken` if it has opened another table of this game since `latest`.
        """
        sitting = open_table(await self._unused_code(), owner, plan)
        await self._context.store.open_in_pool(sitting.table, sitting.row, latest)
        return self.opened(sitting)

    def opened(self, sitting: Sitting) -> Table:
        """A table whose opening has just been committed."""
        table = self._keep_awake(sitting)
        for observer in self._observers:
            observer(None, sitting)
        return table

    async def find(self, typed: str) -> Table:
        """A table, with every change that has been acknowledged.

        A code may be in either case, and have a dash or spaces.
        """
        table = await self.wake(_read_code(typed))
        await table.refresh()
        if table.sitting.row.policy.sealed and table.sitting.over and not (await self.match(typed, None)).policy.sealed:
            await table.do(_unsealed)
        return table

    async def find_for(self, typed: str, viewer: Person | None) -> Table:
        """As `find`, for someone who is to be shown it. A sealed table is shown only to its own players."""
        policy = (table := await self.find(typed)).sitting.row.policy
        if policy.sealed and not (viewer and viewer.id in policy.reserved):
            raise sealed()
        return table

    async def wake(self, code: str) -> Table:
        """Those who ask for a sleeping table together share one replay of its log."""
        if code in self._awake:
            return self._keep_awake(self._awake[code].sitting)
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
            self._loading[code].add_done_callback(lambda _: self._loading.pop(code))
        return await asyncio.shield(self._loading[code])

    def awake(self) -> list[Table]:
        return list(self._awake.values())

    async def wake_clocked(self) -> None:
        """Load the tables with clocks after a lone node's start, so that they run even if nobody comes back."""
        for code in await self._context.store.with_running_clocks():
            with suppress(Refusal):
                await self.find(code)

    async def match(self, typed: str, number: int | None) -> MatchRow:
        """A stored match: by default the table's latest."""
        if (row := await self._context.store.match_row(_read_code(typed), number)) is None:
            raise _no_match(typed, number)
        return row

    async def finished(self, typed: str, number: int | None) -> tuple[MatchRow, list[str]]:
        """A finished match and its log, by default the table's latest."""
        found = await self._context.store.match(_read_code(typed), number)
        if found is None:
            raise _no_match(typed, number)
        if found[0].finished_at is None:
            raise Forbidden("not_over", "a record shows every hand, so it is given out only when the match is over")
        if found[0].policy.sealed:
            raise sealed()
        return found

    async def close(self) -> None:
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await asyncio.gather(*(table.close() for table in self._awake.values()))

    def _active(self) -> Iterator[Sitting]:
        """The public tables that one of their people has open, or that were asked for a moment ago."""
        lately = self._context.now() - ACTIVE_SECONDS
        for code, table in self._awake.items():
            if table.sitting.row.policy.listed and (self._asked_for[code] > lately or table.attended):
                yield table.sitting

    async def _unused_code(self) -> str:
        while True:
            code = new_code(CODE_LENGTH)
            if await self._context.store.table(code) is None:
                return code

    async def _load(self, code: str) -> Table:
        if (stored := await self._context.store.latest(code)) is None:
            raise _no_table(code)
        table, row, _ = stored
        try:
            sitting = await restored(None, *stored, self.games)
        except BadRecord:
            log.error("Match %s cannot be replayed; its moves are kept, and its table is closed", row.id)
            if row.finished_at is None:
                closed = replace(row, counted=False, finished_at=self._context.date(), result={"ending": "closed"})
                with suppress(Overtaken):
                    await self._context.store.save(
                        structs.replace(table, step=table.step + 1, keeper=None), closed, (), refunds(row)
                    )
            raise Conflict(
                "table_closed", "this table is closed: its match cannot be replayed by this release"
            ) from None
        if not self._context.node:
            sitting = resumed(sitting, now := self._context.now()).with_table(keeper=None)
            if row.starts_at is not None:
                sitting = sitting.with_row(starts_at=now + GONE_SECONDS + COUNTDOWN_SECONDS)
        return self._keep_awake(sitting)

    def _keep_awake(self, sitting: Sitting) -> Table:
        code, now = sitting.table.code, self._context.now()
        if code not in self._awake:
            self._awake[code] = Table(self._context, sitting, self.games, self._observers)
        self._asked_for.pop(code, None)
        self._asked_for[code] = now
        while self._asked_for[oldest := next(iter(self._asked_for))] < now - IDLE_SECONDS:
            del self._asked_for[oldest]
            if self._awake[oldest].in_use:
                self._asked_for[oldest] = now
            else:
                self._awake.pop(oldest).sleep()
        return self._awake[code]


def _unsealed(sitting: Sitting) -> Sitting:
    policy = sitting.row.policy
    return sitting.with_row(policy=replace(policy, sealed=False)) if policy.sealed else sitting


def _read_code(typed: str) -> str:
    code = plain_code(typed)
    if len(code) != CODE_LENGTH or not set(code) <= set(CODE_LETTERS):
        raise _no_table(typed)
    return code


def _no_match(typed: str, number: int | None) -> NotFound:
    return _no_table(typed) if number is None else NotFound("unknown_match", f"there is no match {number} here")


def _no_table(typed: str) -> NotFound:
    return NotFound("unknown_table", f"there is no table {brief(typed)}")
