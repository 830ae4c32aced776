"""The HTTP calls about people."""

import time
from typing import Any

from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from kahvehane.protocol.people import Admission, Leader, Link, PersonInfo, Profile, Visit
from kahvehane.protocol.requests import Arrival, Confirmation, Naming, NewPassword, OneTimeLink, Reset, SignIn, Wish
from kahvehane.salon.accounts import bot_accounts
from kahvehane.salon.accounts.people import person_info
from kahvehane.server.api.callers import COOKIE, Caller, TheSalon, Visitor, token_of
from kahvehane.server.api.logins import device_of, hand_token, login_attempt, void_token
from kahvehane.server.middleware.routes import api_router, limited

router = api_router("/api")


@router.post("/guests")
@limited("guests")
async def admit_guest(body: Arrival, salon: TheSalon, request: Request, response: Response) -> Admission:
    person = await salon.people.admit(body.nickname, device_of(request), body.invitation)
    return await hand_token(await salon.people.let_in(person), salon, request, response)


@router.post("/sessions")
@limited("passwords")
async def sign_in(body: SignIn, salon: TheSalon, request: Request, response: Response) -> Admission:
    with await login_attempt(body.nickname, salon, request):
        login = await salon.people.sign_in(body.nickname, body.password, device_of(request))
    return await hand_token(login, salon, request, response)


@router.delete("/sessions")
async def sign_out(salon: TheSalon, _: Caller, request: Request, response: Response) -> None:
    await void_token(token_of(request), salon)
    response.delete_cookie(COOKIE)


@router.post("/resets")
@limited("passwords")
async def reset_password(body: Reset, salon: TheSalon, request: Request, response: Response) -> Admission:
    return await hand_token(
        await salon.people.reset(body.link, body.password, device_of(request)), salon, request, response
    )


@router.post("/links")
@limited("passwords")
async def look_at_link(body: OneTimeLink, salon: TheSalon) -> PersonInfo:
    """Whose account a reset link or a carrying link would open. This does not use it up."""
    return person_info(await salon.people.opened_by(body.link))


@router.post("/me/carry")
@limited("passwords")
async def offer_to_carry(salon: TheSalon, caller: Caller) -> Link:
    """A link by which a guest is the same person in another browser too. It works once, for fifteen minutes."""
    return Link(path=await salon.people.carrying_link(caller))


@router.post("/carried")
@limited("passwords")
async def carry(body: OneTimeLink, salon: TheSalon, request: Request, response: Response) -> Admission:
    return await hand_token(await salon.people.carry(body.link, device_of(request)), salon, request, response)


@router.get("/me")
async def me(salon: TheSalon, visitor: Visitor) -> Visit:
    return Visit(
        me=person_info(visitor) if visitor else None,
        blocked=list(map(person_info, await salon.people.blocked_by(visitor))) if visitor else [],
        tables=await salon.archive.unfinished(visitor) if visitor else [],
        entry=await salon.people.entry(),
        club=await salon.club.info(),
        address=salon.address,
        time=salon.context.now(),
    )


@router.put("/me")
async def rename(body: Naming, salon: TheSalon, caller: Caller) -> Visit:
    return await me(salon, await salon.people.rename(caller, body.nickname))


@router.put("/me/password")
@limited("passwords")
async def set_password(
    body: NewPassword, salon: TheSalon, caller: Caller, request: Request, response: Response
) -> Admission:
    with salon.logins.with_proof(caller.id, time.monotonic()):
        login = await salon.people.set_password(caller, body.password, body.current)
    return await hand_token(login, salon, request, response)


@router.get("/me/export", response_model=dict[str, Any])
@limited("heavy")
async def export(salon: TheSalon, caller: Caller) -> Response:
    """All that the salon keeps of the caller, with the record of each of their finished matches."""
    headers = {"Content-Disposition": 'attachment; filename="kahvehane.json"'}
    return StreamingResponse(await salon.exports.of(caller), headers=headers, media_type="application/json")


@router.delete("/me")
@limited("passwords")
async def delete_account(body: Confirmation, salon: TheSalon, caller: Caller, response: Response) -> None:
    with salon.logins.with_proof(caller.id, time.monotonic()):
        await salon.people.confirm(caller, body.password)
    await salon.erasure.erase(caller)
    response.delete_cookie(COOKIE)


@router.get("/me/bots")
async def own_bots(salon: TheSalon, caller: Caller) -> list[PersonInfo]:
    return list(map(person_info, await salon.people.bots_of(caller)))


@router.post("/me/bots")
@limited("guests")
async def make_bot(body: Naming, salon: TheSalon, caller: Caller) -> Admission:
    """A bot account's token. For a name that the caller already has, it replaces the old one."""
    program, token = await bot_accounts.token_for_program(salon.people, caller, body.nickname)
    return Admission(token=token, nickname=program.nickname)


@router.delete("/me/bots/{person}")
async def delete_bot(person: str, salon: TheSalon, caller: Caller) -> None:
    await salon.erasure.erase(await bot_accounts.own_program(salon.people, caller, person))


@router.put("/me/blocks/{person}")
async def block(person: str, body: Wish, salon: TheSalon, caller: Caller) -> Visit:
    await salon.people.block(caller, person, body.wanted)
    salon.social.note_block(caller.id, person)
    return await me(salon, caller)


@router.get("/people/{person}")
async def profile(person: str, salon: TheSalon, visitor: Visitor) -> Profile:
    own = visitor is not None and visitor.id == person
    return await salon.archive.profile(await salon.people.find(person), own)


@router.get("/leaderboards/{game}")
async def leaderboard(game: str, salon: TheSalon) -> list[Leader]:
    return await salon.archive.leaderboard(game)
