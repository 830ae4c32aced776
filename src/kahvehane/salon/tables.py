"""All of the salon's tables, by code. One that nobody is at sleeps on disk until it is asked for."""

import asyncio
import logging
import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from reprlib import repr as brief

from kahvehane.engine.errors import BadRecord
from kahvehane.engine.game import Game
from kahvehane.engine.match import CHANCE
from kahvehane.protocol.requests import Setup
from kahvehane.salon import seating
from kahvehane.salon.refusals import Conflict, Forbidden, NotFound, Refusal
from kahvehane.salon.replays import undealt
from kahvehane.salon.sitting import Sitting, views_of
from kahvehane.salon.table import House, Table
from kahvehane.store.rows import MatchRow, Person

CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""None that looks like another, and no i, which Turkish and English capitalise differently."""
CODE_LENGTH = 8
IDLE_SECONDS = 600
LIVELY_SECONDS = 60

log = logging.getLogger(__name__)


class Tables:
    def __init__(self, house: House, games: Mapping[str, Game]) -> None:
        self.games = games
        self._house = house
        self._awake: dict[str, Table] = {}
        self._asked_for: dict[str, float] = {}
        """When each of them was last asked for, least recent first."""

    async def open(self, owner: Person, setup: Setup) -> Table:
        sitting = seating.open_table(await self._unused_code(), owner, seating.Plan.of(setup, self.games))
        await self._house.store.save(sitting.table, sitting.row)
        return self._keep_awake(sitting)

    async def find(self, typed: str) -> Table:
        """A code may be typed in either case, and with a dash or spaces in it."""
        code = _read_code(typed)
        return self._keep_awake(self._awake[code].sitting if code in self._awake else await self._load(code))

    def awake(self) -> list[Table]:
        return list(self._awake.values())

    def lively(self) -> list[Table]:
        """Those that one of their people has open, or that were asked for a moment ago."""
        lately = self._house.now() - LIVELY_SECONDS
        return [table for code, table in self._awake.items() if table.attended or self._asked_for[code] > lately]

    async def wake_clocked(self) -> None:
        """After a start, so that clocks run whether or not anyone comes back."""
        for code in await self._house.store.with_running_clocks():
            with suppress(Refusal):
                await self.find(code)

    async def finished(self, typed: str, number: int | None) -> tuple[MatchRow, list[str]]:
        """A finished match and its log, by default the table's latest."""
        found = await self._house.store.match(_read_code(typed), number)
        if found is None:
            raise _no_table(typed) if number is None else NotFound("unknown_match", f"there is no match {number} here")
        if found[0].finished_at is None:
            raise Forbidden("not_over", "a record shows every hand, so it is given out only when the match is over")
        return found

    async def close(self) -> None:
        await asyncio.gather(*(table.close() for table in self._awake.values()))

    async def _unused_code(self) -> str:
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if await self._house.store.table(code) is None:
                return code

    async def _load(self, code: str) -> Sitting:
        table, found = await self._house.store.table(code), await self._house.store.match(code)
        if table is None or found is None:
            raise _no_table(code)
        row, lines = found
        try:
            match = undealt(row, self.games)
            await asyncio.to_thread(match.restore, lines)
        except BadRecord:
            log.error("Match %s cannot be replayed; its moves are kept, and its table is closed", row.id)
            if row.finished_at is None:
                closed = replace(row, counted=False, finished_at=self._house.now(), result={"ending": "closed"})
                await self._house.store.save(table, closed)
            raise Conflict(
                "table_closed", "this table is closed: its match cannot be replayed by this release"
            ) from None
        views = views_of(match, cut_short=row.finished_at is not None and not match.over)
        return Sitting(table, row, match, views, len(lines), sum(line.startswith(CHANCE) for line in lines))

    def _keep_awake(self, sitting: Sitting) -> Table:
        """Of two callers who load a table at once, the second is given the first one's."""
        code, now = sitting.table.code, self._house.now()
        if code not in self._awake:
            self._awake[code] = Table(self._house, sitting)
        self._asked_for.pop(code, None)
        self._asked_for[code] = now
        while self._asked_for[oldest := next(iter(self._asked_for))] < now - IDLE_SECONDS:
            del self._asked_for[oldest]
            if self._awake[oldest].in_use:
                self._asked_for[oldest] = now
            else:
                del self._awake[oldest]
        return self._awake[code]


def _read_code(typed: str) -> str:
    code = typed.lower().replace("-", "").replace(" ", "")
    if len(code) != CODE_LENGTH or not set(code) <= set(CODE_LETTERS):
        raise _no_table(typed)
    return code


def _no_table(typed: str) -> NotFound:
    return NotFound("unknown_table", f"there is no table {brief(typed)}")
