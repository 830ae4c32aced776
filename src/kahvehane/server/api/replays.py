"""The HTTP calls about finished matches."""

from typing import Annotated, Literal

from fastapi import Query, Response
from fastapi.responses import PlainTextResponse

from kahvehane.engine.record import Record
from kahvehane.protocol.answers import Placing
from kahvehane.protocol.replays import Replay
from kahvehane.server.api.callers import TheSalon, Visitor
from kahvehane.server.middleware.routes import api_router, limited

MatchNumber = Annotated[int | None, Query(ge=1, le=10**9)]

router = api_router()


@router.get("/api/tables/{code}/record")
@limited("records")
async def record(code: str, salon: TheSalon, match: MatchNumber = None) -> Record:
    return await salon.archive.record(code, match)


@router.get("/api/tables/{code}/matchfile", response_class=PlainTextResponse)
@limited("heavy")
async def match_file(code: str, salon: TheSalon, match: MatchNumber = None) -> Response:
    name, text = await salon.archive.match_file(code, match)
    return PlainTextResponse(text, headers={"Content-Disposition": f'attachment; filename="{name}"'})


@router.get("/api/tables/{code}/results")
@limited("records")
async def results(code: str, salon: TheSalon, match: MatchNumber = None) -> list[Placing]:
    return await salon.archive.results(code, match)


@router.get("/api/tables/{code}/replay", response_model=Replay)
@limited("heavy")
async def replay(
    code: str,
    salon: TheSalon,
    visitor: Visitor,
    match: MatchNumber = None,
    deal: int = 1,
    seat: int | Literal["own"] = 0,
    hands: bool = False,
) -> Response:
    """The seat `own` is the one that the caller had in that match, or else 0."""
    return Response(await salon.archive.replay(code, match, deal, seat, hands, visitor), media_type="application/json")
