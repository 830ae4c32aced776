"""The host's desk. It deals in lists and names, and has no way to a hand."""

from fastapi import APIRouter, Depends

from kahvehane.protocol.people import Desk, Link, Patron, Report
from kahvehane.protocol.requests import DoorPolicy, Ruling
from kahvehane.salon.accounts.nicknames import name_key
from kahvehane.salon.accounts.people import person_info
from kahvehane.salon.refusals import Forbidden
from kahvehane.salon.table.descriptions import listing
from kahvehane.server.api.callers import TheSalon, TheTable, require_host
from kahvehane.store.rows import Person

TABLES_SHOWN = 200

router = APIRouter(prefix="/api/desk", dependencies=[Depends(require_host)])


def _patron(person: Person) -> Patron:
    return Patron(**person_info(person), muted=person.muted, banned=person.banned)


@router.get("")
async def desk(salon: TheSalon, name: str = "") -> Desk:
    """With the newest people whose nickname holds `name`."""
    people = salon.people
    return Desk(
        entry=await people.entry(),
        tables=list(map(listing, await salon.context.store.unfinished(limit=TABLES_SHOWN))),
        reports=[
            Report(
                by=row["by"],
                about=_patron(await people.find(row["reported"])),
                reason=row["reason"],
                said=row["said"],
                created_at=row["created_at"],
            )
            for row in await people.store.reports()
        ],
        people=list(map(_patron, await people.store.named_like(name_key(name)))),
    )


@router.put("/door")
async def set_door(body: DoorPolicy, salon: TheSalon) -> None:
    await salon.people.store.set_setting("entry", body.entry)


@router.post("/invitations")
async def invite(salon: TheSalon) -> Link:
    return Link(path=await salon.people.link_for(None))


@router.patch("/people/{person}")
async def rule(person: str, body: Ruling, salon: TheSalon) -> None:
    """A ruling on a member holds for their bot accounts too."""
    found = await salon.people.find(person)
    if body.banned and found.host:
        raise Forbidden("is_host", "a host cannot be banned")
    for each in (found, *await salon.people.store.made_by(found.id)):
        if flags := body.model_dump(exclude_none=True):
            await salon.people.store.change(each.id, **flags)
        if body.banned:
            await salon.lobby.ban(each)


@router.post("/people/{person}/reset")
async def issue_reset(person: str, salon: TheSalon) -> Link:
    return Link(path=await salon.people.link_for(await salon.people.find(person)))


@router.delete("/people/{person}/reports")
async def dismiss_reports(person: str, salon: TheSalon) -> None:
    await salon.people.store.dismiss_reports(person)


@router.post("/tables/{code}/close")
async def close_table(salon: TheSalon, table: TheTable) -> None:
    await salon.lobby.close(table)
