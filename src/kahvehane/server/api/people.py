"""The HTTP calls about people."""

import hmac
import re
import secrets
import time
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response

from kahvehane.protocol.people import Admission, Leader, PersonInfo, Profile, Visit
from kahvehane.protocol.requests import Arrival, Confirmation, Naming, NewPassword, Reset, SignIn, Wish
from kahvehane.salon.accounts import bot_accounts
from kahvehane.salon.accounts.nicknames import clean_nickname, name_key
from kahvehane.salon.accounts.people import person_info
from kahvehane.salon.history import profiles
from kahvehane.salon.history.replays import record_of
from kahvehane.salon.refusals import NotFound
from kahvehane.salon.table.descriptions import listing
from kahvehane.server.api.callers import COOKIE, DEVICE_COOKIE, Caller, Salon, TheSalon, Visitor, token_of
from kahvehane.server.middleware.routes import LimitedRoute, limited
from kahvehane.server.middleware.sources import source_of
from kahvehane.store.rows import Person

A_YEAR = 365 * 24 * 3600
OWN_TABLES = 10
KNOWN_COOKIE = "kahvehane_known"

router = APIRouter(prefix="/api", route_class=LimitedRoute)


def _device(request: Request) -> str:
    """A cookie that outlives signing out. It is longer than a person's id, so it can never be mistaken for one."""
    kept = request.cookies.get(DEVICE_COOKIE, "")
    return kept if re.fullmatch("[0-9a-f]{32}", kept) else secrets.token_hex(16)


async def _proof(person: Person, device: str, salon: Salon) -> str | None:
    """What a browser is given once it has shown a member's password. A new password voids it."""
    stored = await salon.people.store.password_hash(person.id) if person.member else None
    return hmac.new(stored.encode(), device.encode(), "sha256").hexdigest() if stored else None


async def _a_try(nickname: str, salon: Salon, request: Request) -> AbstractContextManager[None]:
    """A browser that has signed in before has tries of its own, which a guesser at the same address cannot spend."""
    key, shown = name_key(clean_nickname(nickname)), request.cookies.get(KNOWN_COOKIE)
    if shown and (person := await salon.people.store.by_name(key)):
        proof = await _proof(person, _device(request), salon)
        if proof and hmac.compare_digest(proof.encode(), shown.encode()):
            return salon.logins.with_proof(proof, time.monotonic())
    return salon.logins.from_address(source_of(request).address, key, time.monotonic())


async def _let_in(person: Person, salon: Salon, request: Request, response: Response) -> Admission:
    token = await salon.people.token_for(person)
    cookies = {COOKIE: token, DEVICE_COOKIE: person.device, KNOWN_COOKIE: await _proof(person, person.device, salon)}
    # The origin tells of TLS even at a proxy that has not been named as trusted.
    secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    for name, value in cookies.items():
        if value:
            response.set_cookie(name, value, A_YEAR, httponly=True, samesite="lax", secure=secure)
    return Admission(token=token, nickname=person.nickname)


@router.post("/guests")
@limited("guests")
async def admit_guest(body: Arrival, salon: TheSalon, request: Request, response: Response) -> Admission:
    person = await salon.people.admit(body.nickname, _device(request), body.invitation)
    return await _let_in(person, salon, request, response)


@router.post("/sessions")
@limited("passwords")
async def sign_in(body: SignIn, salon: TheSalon, request: Request, response: Response) -> Admission:
    with await _a_try(body.nickname, salon, request):
        person = await salon.people.sign_in(body.nickname, body.password, _device(request))
    return await _let_in(person, salon, request, response)


@router.delete("/sessions")
async def sign_out(salon: TheSalon, _: Caller, request: Request, response: Response) -> None:
    await salon.people.sign_out(token_of(request))
    response.delete_cookie(COOKIE)


@router.post("/resets")
@limited("passwords")
async def reset_password(body: Reset, salon: TheSalon, request: Request, response: Response) -> Admission:
    return await _let_in(await salon.people.reset(body.link, body.password, _device(request)), salon, request, response)


@router.get("/me")
async def me(salon: TheSalon, visitor: Visitor) -> Visit:
    return Visit(
        me=person_info(visitor) if visitor else None,
        blocked=list(map(person_info, await salon.people.store.blocked_by(visitor.id))) if visitor else [],
        tables=list(map(listing, await salon.context.store.unfinished(visitor.id, OWN_TABLES))) if visitor else [],
        entry=await salon.people.entry(),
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
        await salon.people.set_password(caller, body.password, body.current)
    return await _let_in(replace(caller, member=True), salon, request, response)


@router.get("/me/export")
@limited("heavy")
async def export(salon: TheSalon, caller: Caller, response: Response) -> dict[str, Any]:
    """All that the salon keeps of the caller, with the record of each of their finished matches."""
    own = await profiles.profile(salon.history, caller, own=True, limit=None)
    records = [record_of(*await salon.tables.finished(each["code"] or "", each["number"])) for each in own["matches"]]
    response.headers["Content-Disposition"] = 'attachment; filename="kahvehane.json"'
    blocked, bots = (await me(salon, caller))["blocked"], await own_bots(salon, caller)
    return {**own, "blocked": blocked, "bots": bots, "records": records}


@router.delete("/me")
@limited("passwords")
async def delete_account(body: Confirmation, salon: TheSalon, caller: Caller, response: Response) -> None:
    with salon.logins.with_proof(caller.id, time.monotonic()):
        await salon.people.confirm(caller, body.password)
    await salon.lobby.erase(caller)
    response.delete_cookie(COOKIE)


@router.get("/me/bots")
async def own_bots(salon: TheSalon, caller: Caller) -> list[PersonInfo]:
    return list(map(person_info, await salon.people.store.made_by(caller.id)))


@router.post("/me/bots")
@limited("guests")
async def make_bot(body: Naming, salon: TheSalon, caller: Caller) -> Admission:
    """A bot account's token. For a name that the caller already has, it replaces the old one."""
    program, token = await bot_accounts.token_for_program(salon.people, caller, body.nickname)
    return Admission(token=token, nickname=program.nickname)


@router.delete("/me/bots/{person}")
async def delete_bot(person: str, salon: TheSalon, caller: Caller) -> None:
    await salon.lobby.erase(await bot_accounts.own_program(salon.people, caller, person))


@router.put("/me/blocks/{person}")
async def block(person: str, body: Wish, salon: TheSalon, caller: Caller) -> Visit:
    if (other := await salon.people.find(person)).id != caller.id:
        await salon.people.store.set_block(caller.id, other.id, body.wanted)
    return await me(salon, caller)


@router.get("/people/{person}")
async def profile(person: str, salon: TheSalon, visitor: Visitor) -> Profile:
    own = visitor is not None and visitor.id == person
    return await profiles.profile(salon.history, await salon.people.find(person), own)


@router.get("/leaderboards/{game}")
async def leaderboard(game: str, salon: TheSalon) -> list[Leader]:
    if game not in salon.tables.games:
        raise NotFound("unknown_game", f"the games are {', '.join(salon.tables.games)}")
    return await profiles.leaderboard(salon.history, game)
