"""The HTTP calls about getting better: progress, a match's luck, and second tries."""

from kahvehane.protocol.answers import NewTable
from kahvehane.protocol.progress import GameProgress, MatchLuck, NewRetry, SecondTry
from kahvehane.server.api.callers import Caller, TheSalon, TheTable
from kahvehane.server.api.replays import MatchNumber
from kahvehane.server.middleware.routes import api_router, limited

router = api_router()


@router.get("/api/me/progress/{game}")
@limited("heavy")
async def progress(game: str, salon: TheSalon, caller: Caller) -> GameProgress:
    return await salon.archive.progress(caller, game)


@router.get("/api/tables/{code}/luck")
@limited("heavy")
async def luck(code: str, salon: TheSalon, match: MatchNumber = None) -> MatchLuck:
    return await salon.luck.of(*await salon.tables.finished(code, match))


@router.post("/api/tables/{code}/retries")
@limited("tables")
async def retry(code: str, body: NewRetry, salon: TheSalon, caller: Caller) -> NewTable:
    """A practice table that has begun, at this moment of a finished match."""
    return NewTable(code=(await salon.practice.open(caller, code, body)).sitting.table.code)


@router.get("/api/tables/{code}/second-try")
@limited("heavy")
async def second_try(salon: TheSalon, table: TheTable, caller: Caller) -> SecondTry:
    return await salon.practice.second_try(table, caller)
