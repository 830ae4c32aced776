"""The HTTP calls about the score sheets of real tables. None but an event's needs a token."""

from typing import Annotated

from fastapi import Depends, Header, Request, Response
from msgspec import json

from kahvehane.protocol import yazboz as wire
from kahvehane.salon.yazboz.sheets import SheetWriter
from kahvehane.server.api.callers import Caller, TheSalon, Visitor
from kahvehane.server.api.events import Step
from kahvehane.server.api.links import qr_code
from kahvehane.server.middleware.routes import api_router, limited

router = api_router()


async def _writer(visitor: Visitor, x_yazboz_key: Annotated[str | None, Header()] = None) -> SheetWriter:
    return SheetWriter(visitor, x_yazboz_key)


TheWriter = Annotated[SheetWriter, Depends(_writer)]


def _answer(shown: wire.YazbozInfo | None) -> Response:
    return Response(status_code=204) if shown is None else Response(json.encode(shown), media_type="application/json")


@router.post("/api/yazboz")
@limited("tables")
async def open_sheet(body: wire.NewYazboz, salon: TheSalon, visitor: Visitor) -> wire.OpenedYazboz:
    return await salon.sheets.open(body, visitor)


@router.post("/api/yazboz/outline")
@limited("records")
async def outline_sheet(body: wire.YazbozSetup, salon: TheSalon) -> wire.YazbozOutline:
    """What a sheet for this game would be like. Nothing is opened."""
    return salon.sheets.outline(body)


@router.get("/api/yazboz/{code}", response_model=wire.YazbozInfo, responses={204: {"description": "No change"}})
async def look_at_sheet(code: str, salon: TheSalon, writer: TheWriter, known: Step = None) -> Response:
    """Given the `version` that is `known`, it answers 204 until there is another."""
    return _answer(await salon.sheets.show(code, writer, known))


@router.post("/api/yazboz/{code}/changes", response_model=wire.YazbozInfo)
@limited("records")
async def change_sheet(code: str, body: wire.YazbozChange, salon: TheSalon, writer: TheWriter) -> Response:
    await salon.sheets.change(code, writer, body)
    return _answer(await salon.sheets.show(code, writer))


@router.put("/api/yazboz/{code}/names")
@limited("records")
async def rename_players(code: str, body: wire.YazbozNames, salon: TheSalon, writer: TheWriter) -> None:
    await salon.sheets.rename(code, writer, body)


@router.delete("/api/yazboz/{code}")
async def delete_sheet(code: str, salon: TheSalon, writer: TheWriter) -> None:
    await salon.sheets.delete(code, writer)


@router.get("/api/yazboz/{code}/qr.svg", response_class=Response)
@limited("heavy")
async def sheet_qr_code(code: str, salon: TheSalon, request: Request, local: bool = False) -> Response:
    return qr_code(f"/yazboz/{await salon.sheets.code_of(code)}", salon, request, local)


@router.post("/api/events/{code}/pairings/{pairing}/yazboz")
@limited("tables")
async def open_pairings_sheet(code: str, pairing: int, salon: TheSalon, caller: Caller) -> wire.OpenedYazboz:
    """The sheet of a pairing at a real table, for its players and the organiser. Asked again, it is the same one."""
    return await salon.sheets.open_for(code, pairing, caller)
