"""The HTTP calls."""

import io
import time
from typing import Annotated

import segno
from fastapi import APIRouter, Query, Request, Response

from kahvehane.engine.record import Record
from kahvehane.protocol.answers import Admission, GameInfo, NewTable, PresetInfo, Snapshot, Visit
from kahvehane.protocol.requests import Moves, Naming, Seating, Setup
from kahvehane.salon import seating
from kahvehane.server.callers import COOKIE, Caller, TheSalon, TheTable, Visitor

A_YEAR = 365 * 24 * 3600

router = APIRouter()


@router.get("/healthz")
async def health() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/api/games")
async def games(salon: TheSalon) -> list[GameInfo]:
    return [
        GameInfo(
            id=game.id,
            name=game.name,
            family=game.family,
            seats=list(game.seats),
            usual_seats=game.usual_seats,
            options=list(game.options),
            presets=[PresetInfo(id=each.id, seats=each.seats, options=dict(each.options)) for each in game.presets],
            helps=list(game.helps),
        )
        for game in salon.tables.games.values()
    ]


@router.post("/api/guests")
async def admit_guest(body: Naming, salon: TheSalon, request: Request, response: Response) -> Admission:
    person, token = await salon.people.admit(body.nickname)
    response.set_cookie(COOKIE, token, A_YEAR, httponly=True, samesite="lax", secure=request.url.scheme == "https")
    return Admission(token=token, nickname=person.nickname)


@router.get("/api/me")
async def me(salon: TheSalon, visitor: Visitor) -> Visit:
    return Visit(nickname=visitor.nickname if visitor else None, address=salon.address)


@router.put("/api/me")
async def rename(body: Naming, salon: TheSalon, caller: Caller) -> Visit:
    return await me(salon, await salon.people.rename(caller, body.nickname))


@router.post("/api/tables")
async def open_table(body: Setup, salon: TheSalon, caller: Caller) -> NewTable:
    table = await salon.tables.open(caller, body)
    return NewTable(code=table.sitting.table.code)


@router.get("/api/tables/{code}")
async def look(table: TheTable, visitor: Visitor) -> Snapshot:
    return table.sitting.snapshot(visitor)


@router.post("/api/tables/{code}/seats")
async def sit(body: Seating, table: TheTable, caller: Caller) -> Snapshot:
    await table.rearrange(lambda sitting: seating.sit(sitting, caller, body.seat))
    return table.sitting.snapshot(caller)


@router.delete("/api/tables/{code}/seats/{seat}")
async def vacate(seat: int, table: TheTable, caller: Caller) -> Snapshot:
    await table.rearrange(lambda sitting: seating.vacate(sitting, caller, seat))
    return table.sitting.snapshot(caller)


@router.post("/api/tables/{code}/start")
async def start(table: TheTable, caller: Caller) -> Snapshot:
    await table.rearrange(lambda sitting: seating.start(sitting, caller, time.time()))
    return table.sitting.snapshot(caller)


@router.post("/api/tables/{code}/moves")
async def move(body: Moves, table: TheTable, caller: Caller) -> Snapshot:
    await table.move(caller, body.ticket, body.moves)
    return table.sitting.snapshot(caller)


@router.get("/api/tables/{code}/help/{name}")
async def get_help(name: str, salon: TheSalon, table: TheTable, caller: Caller) -> object:
    return await salon.workers.help(table.sitting.view_for_help(caller, name), name)


@router.post("/api/tables/{code}/rematch")
async def ask_rematch(table: TheTable, caller: Caller) -> Snapshot:
    await table.rearrange(lambda sitting: seating.ask_rematch(sitting, caller, time.time()))
    return table.sitting.snapshot(caller)


@router.put("/api/tables/{code}/game")
async def change_game(body: Setup, salon: TheSalon, table: TheTable, caller: Caller) -> Snapshot:
    plan = seating.Plan.of(body, salon.tables.games)
    await table.rearrange(lambda sitting: seating.change_game(sitting, caller, plan))
    return table.sitting.snapshot(caller)


@router.get("/api/tables/{code}/record")
async def record(code: str, salon: TheSalon, match: Annotated[int | None, Query(ge=1, le=10**9)] = None) -> Record:
    return await salon.tables.record(code, match)


@router.get("/api/tables/{code}/qr.svg", response_class=Response)
async def invitation(salon: TheSalon, table: TheTable, request: Request, local: bool = False) -> Response:
    """The table's link as a QR code. A page that is open on the host's own machine asks for the household address."""
    origin = salon.address if local and salon.address else str(request.base_url).rstrip("/")
    picture = io.BytesIO()
    segno.make_qr(f"{origin}/t/{table.sitting.table.code}").save(picture, kind="svg", border=2, omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")
