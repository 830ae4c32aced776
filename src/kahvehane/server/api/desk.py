"""The HTTP calls of the host's desk."""

from typing import Annotated

from fastapi import Depends, Query

from kahvehane.protocol.people import Desk, Link
from kahvehane.protocol.requests import DeskSearch, DoorPolicy, Ruling
from kahvehane.server.api.callers import TheSalon, require_host
from kahvehane.server.middleware.routes import api_router

router = api_router("/api/desk", dependencies=[Depends(require_host)])


@router.get("")
async def desk(salon: TheSalon, search: Annotated[DeskSearch, Query()]) -> Desk:
    """A page each of the unfinished tables, the reports and the people that fit the search, latest first."""
    return await salon.desk.search(search)


@router.put("/door")
async def set_door(body: DoorPolicy, salon: TheSalon) -> None:
    await salon.people.set_entry(body.entry)


@router.post("/invitations")
async def invite(salon: TheSalon) -> Link:
    return Link(path=await salon.people.invitation_link())


@router.patch("/people/{person}")
async def rule(person: str, body: Ruling, salon: TheSalon) -> None:
    """A ruling on a member holds for their bot accounts too."""
    await salon.desk.rule(person, body)


@router.post("/people/{person}/reset")
async def issue_reset(person: str, salon: TheSalon) -> Link:
    return Link(path=await salon.people.reset_link(await salon.people.find(person)))


@router.delete("/people/{person}/reports")
async def dismiss_reports(person: str, salon: TheSalon) -> None:
    await salon.desk.dismiss_reports(person)


@router.post("/tables/{code}/close")
async def close_table(code: str, salon: TheSalon) -> None:
    await salon.lobby.close(await salon.tables.find(code))
