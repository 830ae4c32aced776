"""Signing in and out over HTTP: the cookies that a browser is given, and the throttle on its tries."""

import re
import secrets
import time
from contextlib import AbstractContextManager

from fastapi import Request, Response

from kahvehane.protocol.people import Admission
from kahvehane.salon.accounts.nicknames import clean_nickname, name_key
from kahvehane.salon.accounts.people import Login
from kahvehane.server.api.callers import COOKIE, DEVICE_COOKIE
from kahvehane.server.assembly import Salon
from kahvehane.server.middleware.sources import source_of

A_YEAR = 365 * 24 * 3600
KNOWN_COOKIE = "kahvehane_known"


def device_of(request: Request) -> str:
    """A cookie that outlives signing out. It is longer than a person's id, so it can never be mistaken for one."""
    kept = request.cookies.get(DEVICE_COOKIE, "")
    return kept if re.fullmatch("[0-9a-f]{32}", kept) else secrets.token_hex(16)


async def login_attempt(nickname: str, salon: Salon, request: Request) -> AbstractContextManager[None]:
    """A browser that has signed in before has tries of its own, which a guesser at the same address cannot spend."""
    shown = request.cookies.get(KNOWN_COOKIE)
    if shown and await salon.people.is_proof(shown, nickname, device_of(request)):
        return salon.logins.with_proof(shown, time.monotonic())
    return salon.logins.from_address(source_of(request).address, name_key(clean_nickname(nickname)), time.monotonic())


async def void_token(token: str, salon: Salon) -> None:
    """Nobody should wait at a table for a guest who can never come back."""
    if lost := await salon.people.sign_out(token):
        await salon.lobby.show_out(lost)


async def hand_token(login: Login, salon: Salon, request: Request, response: Response) -> Admission:
    person, token, proof = login
    # A browser, which alone sends an origin, is about to lose its old token. A program may be keeping several.
    if "origin" in request.headers and COOKIE in request.cookies:
        await void_token(request.cookies[COOKIE], salon)
    cookies = {COOKIE: token, DEVICE_COOKIE: person.device, KNOWN_COOKIE: proof}
    # The origin tells of TLS even at a proxy that has not been named as trusted.
    secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    for name, value in cookies.items():
        if value:
            response.set_cookie(name, value, A_YEAR, httponly=True, samesite="lax", secure=secure)
    return Admission(token=token, nickname=person.nickname)
