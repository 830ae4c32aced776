"""The HTTP calls of a club's own salon."""

from typing import Annotated

from fastapi import Depends, Query, Request, Response

from kahvehane.protocol import club as wire
from kahvehane.protocol.people import Admission, ClubInfo
from kahvehane.protocol.requests import OneTimeLink, Wish
from kahvehane.salon.club.list_files import MOST_BYTES, too_large
from kahvehane.salon.refusals import NotFound
from kahvehane.server.api.callers import TheSalon, Visitor, require, require_host, token_of
from kahvehane.server.api.links import origin_of, qr_code
from kahvehane.server.api.logins import device_of, hand_token
from kahvehane.server.middleware.routes import api_router, limited
from kahvehane.server.middleware.uploads import A_FILE, uploaded

router = api_router("/api")
for_the_host = api_router("/api/desk", dependencies=[Depends(require_host)])


@router.post("/claims/look")
@limited("passwords")
async def look_at_claim(body: OneTimeLink, salon: TheSalon, visitor: Visitor) -> wire.NameOffer:
    """Which listed name a link is for. This does not use it up."""
    return await salon.members.look(body.link, visitor)


@router.post("/claims")
@limited("passwords")
async def claim_name(
    body: wire.NameClaim, salon: TheSalon, visitor: Visitor, request: Request, response: Response
) -> Admission:
    account = await require(visitor) if body.keep_account else None
    if login := await salon.members.claim(body.link, body.password, device_of(request), account):
        return await hand_token(login, salon, request, response)
    return Admission(token=token_of(request), nickname=(await salon.members.look(body.link, visitor))["name"])


@for_the_host.put("/club")
async def set_club(body: wire.ClubSettings, salon: TheSalon) -> ClubInfo:
    return await salon.club.change(body)


@for_the_host.put("/club/link")
async def set_club_link(body: Wish, salon: TheSalon) -> wire.ClubDesk:
    """Either way the earlier link is void."""
    await salon.people.set_club_link(body.wanted)
    return await salon.members.desk()


@for_the_host.get("/club/qr.svg", response_class=Response)
@limited("heavy")
async def club_qr_code(salon: TheSalon, request: Request, local: bool = False) -> Response:
    if (path := await salon.people.club_link()) is None:
        raise NotFound("not_found", "the club has no link")
    return qr_code(path, salon, request, local)


@for_the_host.get("/members")
async def members(salon: TheSalon) -> wire.ClubDesk:
    return await salon.members.desk()


@for_the_host.get("/members.csv", response_class=Response)
async def members_links(salon: TheSalon, request: Request, local: bool = False) -> Response:
    file = await salon.members.links_as_csv(origin_of(salon, request, local))
    return Response(file, headers={"Content-Disposition": 'attachment; filename="uyeler.csv"'}, media_type="text/csv")


@for_the_host.post("/members/preview", openapi_extra=A_FILE)
@limited("heavy")
async def preview_list(
    salon: TheSalon, request: Request, reading: Annotated[wire.ListReading, Query()]
) -> wire.ListPreview:
    """The body is the file itself, or pasted text. Nothing is changed."""
    return await salon.members.preview(await uploaded(request, MOST_BYTES, too_large()), reading)


@for_the_host.post("/members")
async def add_members(body: wire.NewMembers, salon: TheSalon) -> list[wire.CheckedName]:
    return await salon.members.add(body.names)


@for_the_host.delete("/members/{member}")
async def remove_member(member: str, salon: TheSalon) -> wire.ClubDesk:
    await salon.members.remove(member)
    return await salon.members.desk()
