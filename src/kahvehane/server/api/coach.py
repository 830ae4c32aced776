"""The HTTP calls to the coach."""

from typing import Annotated

from fastapi import Depends, Query, Request

from kahvehane.matchfiles import MOST_BYTES
from kahvehane.protocol.coach import FileReview, Hint, PositionAnswer, Review
from kahvehane.protocol.requests import Position, Question
from kahvehane.salon.coach.asking import Asker
from kahvehane.salon.refusals import Invalid
from kahvehane.server.api.callers import DEVICE_COOKIE, Caller, TheSalon, TheTable, Visitor
from kahvehane.server.api.replays import MatchNumber
from kahvehane.server.middleware.routes import api_router, limited
from kahvehane.server.middleware.sources import source_of
from kahvehane.server.middleware.uploads import A_FILE, uploaded

router = api_router()


@router.post("/api/tables/{code}/hint")
@limited("heavy")
async def hint(body: Question, table: TheTable, caller: Caller) -> Hint:
    return await table.hint(caller, body.ticket)


@router.get("/api/tables/{code}/review")
@limited("records")
async def review(code: str, salon: TheSalon, caller: Caller, match: MatchNumber = None) -> Review:
    return await salon.reviews.of(*await salon.tables.finished(code, match), caller)


async def _asker(request: Request, visitor: Visitor) -> Asker:
    """Visitors with no account share their address's places."""
    if visitor:
        return Asker(visitor.id, visitor.device, visitor.id)
    return Asker(None, request.cookies.get(DEVICE_COOKIE, ""), source_of(request).address)


TheAsker = Annotated[Asker, Depends(_asker)]


@router.post("/api/positions")
@limited("positions")
async def position(body: Position, salon: TheSalon, asker: TheAsker) -> PositionAnswer:
    return await salon.positions.answer(body, asker)


@router.post("/api/match-files/review", openapi_extra=A_FILE)
@limited("heavy")
async def file_review(
    request: Request, salon: TheSalon, asker: TheAsker, seat: Annotated[int | None, Query(ge=0, le=1)] = None
) -> FileReview:
    too_large = Invalid("match_file_too_large", f"a match file is {MOST_BYTES >> 10} KiB at most")
    return await salon.file_reviews.of(await uploaded(request, MOST_BYTES, too_large), seat, asker)
