"""What every call passes on its way in: the host and origin checks, then the limits; and the headers going out."""

import ipaddress
from collections.abc import Collection
from functools import lru_cache
from reprlib import repr as brief

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kahvehane.salon.refusals import Forbidden, Refusal
from kahvehane.server.middleware.limiter import Limiter
from kahvehane.server.middleware.sources import Sources
from kahvehane.server.pages import refusal_page

HEADERS = {
    b"content-security-policy": b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    b"font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
    b"frame-ancestors 'none'",
    b"cross-origin-resource-policy": b"same-origin",
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
    b"cache-control": b"no-store",
}


class Guard:
    """ASGI middleware that checks the host and origin, applies the limits, and adds the security headers."""

    def __init__(self, app: ASGIApp, names: Collection[str], proxies: Collection[str]) -> None:
        self._app = app
        self._names = {"localhost", *(name.lower() for name in names)}
        self._sources = Sources(proxies)
        self._limiter = Limiter(app)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = dict(message["headers"])
                message["headers"] = [*message["headers"], *(each for each in HEADERS.items() if each[0] not in own)]
            await send(message)

        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        try:
            await self._check_caller(connection)
            if scope["type"] == "http":
                await self._limiter.request(scope, receive, send_with_headers)
            else:
                await self._limiter.socket(scope, receive, send)
        except Refusal as refusal:
            await refusal_page(connection, refusal)(scope, receive, send_with_headers)

    async def _check_caller(self, connection: HTTPConnection) -> None:
        """The host check stops DNS rebinding, and the origin check stops another site from using a player's cookie."""
        headers = connection.headers
        host = headers.get("host", "").lower()
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        if name not in self._names and not _is_address(name):
            raise Forbidden("bad_host", f"this salon does not answer to {brief(name)}; its host can add --allow-host")
        if "origin" in headers and headers["origin"].lower() not in (f"http://{host}", f"https://{host}"):
            raise Forbidden("bad_origin", "pages of other sites may not call this salon")
        await self._sources.trace(connection, name)


@lru_cache(maxsize=16)
def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
