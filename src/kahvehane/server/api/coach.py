"""The HTTP calls to the coach."""

from fastapi import APIRouter

from kahvehane.protocol.coach import Hint, Review
from kahvehane.protocol.requests import Question
from kahvehane.server.api.callers import Caller, TheSalon, TheTable
from kahvehane.server.api.replays import MatchNumber
from kahvehane.server.middleware.routes import LimitedRoute, limited

router = APIRouter(route_class=LimitedRoute)


@router.post("/api/tables/{code}/hint")
@limited("heavy")
async def hint(body: Question, table: TheTable, caller: Caller) -> Hint:
    return await table.hint(caller, body.ticket)


@router.get("/api/tables/{code}/review")
@limited("records")
async def review(code: str, salon: TheSalon, caller: Caller, match: MatchNumber = None) -> Review:
    return await salon.reviews.of(*await salon.tables.finished(code, match), caller)
