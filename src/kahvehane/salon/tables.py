"""All of the salon's tables, by code. One that nobody is at sleeps on disk until it is asked for."""

import asyncio
import logging
import secrets
from collections.abc import Mapping
from reprlib import repr as brief

from kahvehane.engine.errors import BadRecord
from kahvehane.engine.game import Game
from kahvehane.engine.match import Match
from kahvehane.engine.record import FORMAT, Record, read_record
from kahvehane.protocol.requests import Setup
from kahvehane.salon import seating
from kahvehane.salon.refusals import Conflict, Forbidden, NotFound
from kahvehane.salon.sitting import Sitting, views_of
from kahvehane.salon.table import House, Table
from kahvehane.store.rows import MatchRow, Person

CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""None that looks like another, and no i, which Turkish and English capitalise differently."""
CODE_LENGTH = 8
IDLE_SECONDS = 600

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
        await self._house.store.save(sitting.table, sitting.row, ())
        return self._keep_awake(sitting)

    async def find(self, typed: str) -> Table:
        """A code may be typed in either case, and with a dash or spaces in it."""
        code = _read_code(typed)
        return self._keep_awake(self._awake[code].sitting if code in self._awake else await self._load(code))

    async def record(self, typed: str, number: int | None) -> Record:
        """Of a finished match, by default the table's latest."""
        found = await self._house.store.match(_read_code(typed), number)
        if found is None:
            raise _no_table(typed) if number is None else NotFound("unknown_match", f"there is no match {number} here")
        if found[0].finished_at is None:
            raise Forbidden("not_over", "a record shows every hand, so it is given out only when the match is over")
        return _record(*found)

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
            game, record = read_record(_record(row, lines), self.games)
            match = Match(game, record["seats"], record["options"], manual_chance=True)
            await asyncio.to_thread(match.restore, lines)
        except BadRecord:
            log.error("Match %s cannot be replayed; its moves are kept, and its table is closed", row.id)
            raise Conflict(
                "table_closed", "this table is closed: its match cannot be replayed by this release"
            ) from None
        return Sitting(table, row, match, len(lines), views_of(match))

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


def _record(row: MatchRow, lines: list[str]) -> Record:
    return Record(
        format=FORMAT,
        game=row.game,
        revision=row.revision,
        seats=len(row.chairs),
        options=row.options,
        manual_chance=False,
        moves=lines,
    )
