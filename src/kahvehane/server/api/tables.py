"""The HTTP calls about games and tables."""

from fastapi import Request, Response

from kahvehane.protocol.answers import GameInfo, Line, Listing, NewTable, PresetInfo, Snapshot
from kahvehane.protocol.requests import (
    Complaint,
    Consent,
    Contribution,
    Draft,
    Moves,
    Saying,
    Seating,
    Seek,
    Setup,
    Wish,
)
from kahvehane.salon.table import clocks, seating
from kahvehane.salon.table.chat import clean_text
from kahvehane.salon.table.drafts import with_draft
from kahvehane.server.api.callers import Caller, TheSalon, TheTable, Visitor
from kahvehane.server.api.links import qr_code
from kahvehane.server.middleware.routes import api_router, limited

router = api_router()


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
            partners=len(game.state(*game.settle(None, None)).sheet.sides) < game.usual_seats,
            options=list(game.options),
            presets=[PresetInfo(id=each.id, seats=each.seats, options=dict(each.options)) for each in game.presets],
            helps=list(game.helps),
            clock=game.customs.clock,
            fixed_clock=game.customs.fixed_clock,
        )
        for game in salon.tables.games.values()
    ]


@router.get("/api/lobby")
async def lobby(salon: TheSalon) -> list[Listing]:
    return salon.lobby.listings()


@router.post("/api/lobby/quick")
@limited("tables")
async def quick_seat(body: Seek, salon: TheSalon, caller: Caller) -> NewTable:
    return NewTable(code=(await salon.matchmaker.seek(caller, body)).sitting.table.code)


@router.post("/api/tables")
@limited("tables")
async def open_table(body: Setup, salon: TheSalon, caller: Caller) -> NewTable:
    table = await salon.lobby.open(caller, body)
    return NewTable(code=table.sitting.table.code)


@router.get("/api/tables/{code}")
async def look(table: TheTable, visitor: Visitor) -> Snapshot:
    return table.sitting.snapshot(visitor)


@router.post("/api/tables/{code}/seats")
async def sit(body: Seating, salon: TheSalon, table: TheTable, caller: Caller) -> Snapshot:
    await salon.lobby.sit(table, caller, body.seat, body.terms)
    return table.sitting.snapshot(caller)


@router.delete("/api/tables/{code}/seats/{seat}")
async def vacate(seat: int, table: TheTable, caller: Caller) -> Snapshot:
    await table.do(lambda sitting: seating.vacate(sitting, caller, seat))
    return table.sitting.snapshot(caller)


@router.post("/api/tables/{code}/start")
async def start(salon: TheSalon, table: TheTable, caller: Caller) -> Snapshot:
    await salon.lobby.start(table, caller)
    return table.sitting.snapshot(caller)


@router.post("/api/tables/{code}/moves")
@limited("moves")
async def move(body: Moves, table: TheTable, caller: Caller) -> Snapshot:
    await table.move(caller, body.ticket, body.moves)
    return table.sitting.snapshot(caller)


@router.put("/api/tables/{code}/draft")
@limited("moves")
async def draft(body: Draft, table: TheTable, caller: Caller) -> Snapshot:
    await table.do(lambda sitting: with_draft(sitting, caller, body.ticket, body.moves))
    return table.sitting.snapshot(caller)


@router.get("/api/tables/{code}/help/{name}")
@limited("heavy")
async def get_help(name: str, salon: TheSalon, table: TheTable, caller: Caller) -> object:
    return await salon.workers.help(table.sitting.view_for_help(caller, name), name)


@router.post("/api/tables/{code}/rematch")
async def ask_rematch(salon: TheSalon, table: TheTable, caller: Caller, body: Consent | None = None) -> Snapshot:
    await salon.lobby.ask_rematch(table, caller, body.terms if body else None)
    return table.sitting.snapshot(caller)


@router.delete("/api/tables/{code}/absentees")
async def dismiss_absentees(salon: TheSalon, table: TheTable, caller: Caller) -> Snapshot:
    await salon.lobby.dismiss_absentees(table, caller)
    return table.sitting.snapshot(caller)


@router.put("/api/tables/{code}/game")
async def change_game(body: Setup, salon: TheSalon, table: TheTable, caller: Caller) -> Snapshot:
    await salon.lobby.change_game(table, caller, body)
    return table.sitting.snapshot(caller)


@router.post("/api/tables/{code}/seats/{one}/swap/{other}")
async def swap(one: int, other: int, table: TheTable, caller: Caller) -> Snapshot:
    await table.do(lambda sitting: seating.swap(sitting, caller, one, other))
    return table.sitting.snapshot(caller)


@router.post("/api/tables/{code}/leave")
async def leave(salon: TheSalon, table: TheTable, caller: Caller) -> Snapshot:
    await salon.lobby.leave(table, caller)
    return table.sitting.snapshot(caller)


@router.post("/api/tables/{code}/break")
async def wish_for_break(body: Wish, salon: TheSalon, table: TheTable, caller: Caller) -> Snapshot:
    await table.do(lambda sitting: clocks.wish_for_break(sitting, caller, body.wanted, salon.context.now()))
    return table.sitting.snapshot(caller)


@router.post("/api/tables/{code}/values")
async def contribute(body: Contribution, table: TheTable, caller: Caller) -> Snapshot:
    await table.do(lambda sitting: seating.contribute(sitting, caller, body.commitment, body.value))
    return table.sitting.snapshot(caller)


@router.post("/api/tables/{code}/talk")
async def say(body: Saying, salon: TheSalon, table: TheTable, caller: Caller) -> Line:
    salon.chatter.admit(caller.id, salon.context.now())
    return await table.chat.say(table.sitting, caller, body.kind, body.text)


@router.post("/api/tables/{code}/reports")
async def report(body: Complaint, salon: TheSalon, table: TheTable, caller: Caller) -> None:
    """The host gets the reason, and what the server itself heard that person say here."""
    about = await salon.people.find(body.person)
    said = await table.chat.said_by(about.id)
    await salon.people.report(caller, about, clean_text(body.reason), said)


@router.get("/api/tables/{code}/qr.svg", response_class=Response)
@limited("heavy")
async def invitation(salon: TheSalon, table: TheTable, request: Request, local: bool = False) -> Response:
    """The table's link as a QR code. A page that is open on the host's own machine asks for the household address."""
    return qr_code(f"/t/{table.sitting.table.code}", salon, request, local)
