"""The HTTP calls about tournaments and leagues."""

from typing import Annotated, Literal

from fastapi import Depends, Query, Request, Response

from kahvehane.protocol import events as wire
from kahvehane.protocol.answers import NewTable
from kahvehane.server.api.callers import Caller, TheSalon, Visitor, require_host
from kahvehane.server.api.links import qr_code
from kahvehane.server.middleware.routes import api_router, limited

router = api_router()

Step = Annotated[int | None, Query(ge=0, lt=2**31)]


@router.get("/api/events")
@limited("records")
async def event_board(salon: TheSalon, visitor: Visitor) -> wire.EventBoard:
    """The caller's events, the public ones, and the honours board."""
    return await salon.events.board(visitor)


@router.get("/api/daily")
@limited("records")
async def daily_board(salon: TheSalon, visitor: Visitor) -> wire.DailyBoard:
    """Günün eli: today's and yesterday's, each a duplicate that is entered as any other."""
    return await salon.events.daily.board(visitor)


@router.post("/api/events")
@limited("tables")
async def open_event(body: wire.NewEvent, salon: TheSalon, caller: Caller) -> NewTable:
    return NewTable(code=await salon.events.open(caller, body))


@router.get("/api/events/{code}", response_model=wire.EventInfo, responses={204: {"description": "No change"}})
async def look_at_event(
    code: str, salon: TheSalon, visitor: Visitor, known: Step = None, come: bool = True
) -> Response:
    """Given the `step` that is `known`, it answers 204 until there is another.

    To ask is to `come` to one's table, which may then start at once, before a fair-dealing value can be added.
    """
    shown = await salon.events.show(code, visitor, known, come)
    return Response(status_code=204) if shown is None else Response(shown, media_type="application/json")


@router.delete("/api/events/{code}")
async def cancel_event(code: str, salon: TheSalon, caller: Caller) -> None:
    await salon.events.cancel(code, caller)


@router.post("/api/events/{code}/entries")
@limited("heavy")
async def enter(code: str, body: wire.NewEntry, salon: TheSalon, caller: Caller) -> wire.Entered:
    return wire.Entered(id=await salon.events.enter(code, caller, body))


@router.delete("/api/events/{code}/entries/{entry}")
@limited("heavy")
async def withdraw(code: str, entry: int, salon: TheSalon, caller: Caller) -> None:
    await salon.events.withdraw(code, caller, entry)


@router.post("/api/events/{code}/entries/{entry}/check-in")
async def check_in(code: str, entry: int, salon: TheSalon, caller: Caller) -> None:
    await salon.events.check_in(code, caller, entry)


@router.put("/api/events/{code}/entries/{entry}/players/{place}")
async def substitute(
    code: str, entry: int, place: int, body: wire.Substitution, salon: TheSalon, caller: Caller
) -> wire.EventInvitation:
    return wire.EventInvitation(invitation=await salon.events.substitute(code, caller, entry, place, body.name))


@router.post("/api/events/{code}/check-in")
async def open_check_in(code: str, salon: TheSalon, caller: Caller) -> None:
    await salon.events.open_check_in(code, caller)


@router.post("/api/events/{code}/start")
async def start_event(code: str, salon: TheSalon, caller: Caller) -> None:
    await salon.events.start(code, caller)


@router.post("/api/events/{code}/rounds")
async def draw_round(code: str, salon: TheSalon, caller: Caller) -> None:
    await salon.events.draw_round(code, caller)


@router.put("/api/events/{code}/deadline")
async def set_deadline(code: str, body: wire.Appointment, salon: TheSalon, caller: Caller) -> None:
    """Set a duplicate's deadline. Once it has begun, a time that is past ends it now."""
    await salon.events.set_deadline(code, caller, body.time)


@router.get("/api/events/{code}/deals/{deal}")
@limited("records")
async def compare_deal(code: str, deal: int, salon: TheSalon) -> wire.DealComparison:
    return await salon.events.compare(code, deal)


@router.put("/api/events/{code}/pairings/{pairing}/result")
async def set_result(code: str, pairing: int, body: wire.TypedResult, salon: TheSalon, caller: Caller) -> None:
    await salon.events.set_result(code, caller, pairing, body)


@router.delete("/api/events/{code}/pairings/{pairing}/result")
async def clear_result(code: str, pairing: int, salon: TheSalon, caller: Caller) -> None:
    await salon.events.set_result(code, caller, pairing, None)


@router.post("/api/events/{code}/pairings/{pairing}/preview")
@limited("heavy")
async def preview_result(
    code: str, pairing: int, salon: TheSalon, caller: Caller, body: wire.TypedResult | None = None
) -> wire.Preview:
    """What this result would change; with no body, what clearing it would."""
    return await salon.events.preview(code, caller, pairing, body)


@router.put("/api/events/{code}/pairings/{pairing}/venue")
async def move_pairing(code: str, pairing: int, body: wire.Venue, salon: TheSalon, caller: Caller) -> None:
    await salon.events.move(code, caller, pairing, body.real)


@router.put("/api/events/{code}/pairings/{pairing}/time")
@limited("tables")
async def appoint(code: str, pairing: int, body: wire.Appointment, salon: TheSalon, caller: Caller) -> None:
    await salon.events.appoint(code, caller, pairing, body.time)


@router.post("/api/events/{code}/pairings/{pairing}/table")
@limited("tables")
async def play_now(code: str, pairing: int, salon: TheSalon, caller: Caller) -> NewTable:
    return NewTable(code=await salon.events.play_now(code, caller, pairing))


@router.get("/api/events/{code}/log")
@limited("records")
async def event_log(code: str, salon: TheSalon, before: Step = None) -> list[wire.LogLine]:
    """The latest changes first. For older ones, give the `step` of the last line as `before`."""
    return await salon.events.log(code, before)


@router.get("/api/events/{code}/standings.csv", response_class=Response)
@limited("heavy")
async def spreadsheet(code: str, salon: TheSalon, language: Literal["tr", "en"] = "tr") -> Response:
    headers = {"Content-Disposition": "attachment"}  # A name here would override the event's, which the page gives.
    return Response(await salon.events.spreadsheet(code, language), headers=headers, media_type="text/csv")


@router.get("/api/events/{code}/qr.svg", response_class=Response)
@limited("heavy")
async def event_qr_code(code: str, salon: TheSalon, request: Request, local: bool = False) -> Response:
    return qr_code(f"/e/{(await salon.events.repository.find(code)).code}", salon, request, local)


@router.get("/api/people/{person}/honours")
@limited("records")
async def honours(person: str, salon: TheSalon, visitor: Visitor) -> list[wire.EventListing]:
    return await salon.events.honours_of(await salon.people.find(person), visitor)


@router.put("/api/desk/organisers", dependencies=[Depends(require_host)])
async def set_organisers(body: wire.OrganiserPolicy, salon: TheSalon) -> None:
    await salon.events.set_organisers(body.organisers)
