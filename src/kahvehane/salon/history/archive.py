"""What callers may look up about past play: profiles, leaderboards, records and replays."""

import asyncio
from typing import Literal

from msgspec import json

from kahvehane.engine.errors import BadRecord
from kahvehane.engine.record import Record
from kahvehane.matchfiles import write_match
from kahvehane.protocol.answers import Listing, Placing
from kahvehane.protocol.levels import LEVEL_NAMES
from kahvehane.protocol.people import Leader, Profile
from kahvehane.protocol.progress import GameProgress
from kahvehane.salon.history import profiles
from kahvehane.salon.history.progress import RECALLED, progress_of
from kahvehane.salon.history.ratings import rating
from kahvehane.salon.history.replays import keys_of, record_of, replay_of, seat_in
from kahvehane.salon.lobby.registry import Tables
from kahvehane.salon.refusals import NotFound, sealed
from kahvehane.salon.table.descriptions import listing
from kahvehane.store.history import HistoryStore
from kahvehane.store.rows import Person
from kahvehane.store.tables import TableStore

OWN_TABLES = 10


class Archive:
    """Read-only queries about finished matches."""

    def __init__(self, history: HistoryStore, store: TableStore, tables: Tables) -> None:
        self._history, self._store, self._tables = history, store, tables

    async def profile(self, person: Person, own: bool, limit: int | None = profiles.RECENT) -> Profile:
        return await profiles.profile(self._history, person, own, limit)

    async def leaderboard(self, game: str) -> list[Leader]:
        self._check_game(game)
        return await profiles.leaderboard(self._history, game)

    async def progress(self, person: Person, game: str) -> GameProgress:
        self._check_game(game)
        standings = {
            row["game"]: rating(row["mu"], row["sigma"]) for row in await self._history.standings_of(person.id)
        }
        played = await self._history.played(person.id, game, RECALLED)
        return await asyncio.to_thread(progress_of, person.id, played, standings.get(game, 0))

    async def unfinished(self, person: Person) -> list[Listing]:
        """The latest tables at which a person still has a place."""
        return list(map(listing, await self._store.unfinished(person.id, OWN_TABLES)))

    async def record(self, code: str, number: int | None) -> Record:
        record = record_of(*(found := await self._tables.finished(code, number)))
        if record.get("duplicate"):
            record["draws"] = await asyncio.to_thread(keys_of, *found, self._tables.games)
        return record

    async def match_file(self, code: str, number: int | None) -> tuple[str, str]:
        """Its name and its text. A seat goes by the name of whoever had it first."""
        row, lines = await self._tables.finished(code, number)
        chairs = filter(None, (*row.chairs, *row.departed[::-1]))
        names = {chair.seat: LEVEL_NAMES[chair.bot] if chair.bot else chair.name or "" for chair in chairs}
        try:
            text = await asyncio.to_thread(write_match, record_of(row, lines), list(names.values()))
        except BadRecord as error:
            raise NotFound("unknown_match", str(error)) from None
        return f"{row.game}-{row.table_code}-{row.number}.mat", text

    async def results(self, code: str, number: int | None) -> list[Placing]:
        if (row := await self._tables.match(code, number)).policy.sealed:
            raise sealed()
        return await profiles.placings(self._history, row.id)

    async def replay(
        self, code: str, number: int | None, deal: int, seat: int | Literal["own"], hands: bool, viewer: Person | None
    ) -> bytes:
        """A `Replay` as JSON, made off the event loop."""
        row, _ = await self._tables.finished(code, number)
        moves, seen_from = await self._store.moves(row.id), seat_in(row, viewer) if seat == "own" else seat
        return await asyncio.to_thread(
            lambda: json.encode(replay_of(row, moves, self._tables.games, deal, seen_from, hands))
        )

    def _check_game(self, game: str) -> None:
        if game not in self._tables.games:
            raise NotFound("unknown_game", f"the games are {', '.join(self._tables.games)}")
