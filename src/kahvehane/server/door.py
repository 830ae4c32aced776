"""What every request passes on its way in: the host and origin checks and the size limit; and the headers going out."""

import ipaddress
from collections.abc import Collection
from reprlib import repr as brief

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kahvehane.protocol.requests import MAX_MESSAGE_BYTES
from kahvehane.salon.refusals import Forbidden, Refusal
from kahvehane.server.problems import TooLarge, respond

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Door:
    def __init__(self, app: ASGIApp, names: Collection[str]) -> None:
        self._app = app
        self._names = {"localhost", *(name.lower() for name in names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            if scope["type"] != "lifespan":
                self._check_caller(Headers(scope=scope))
            if scope["type"] == "http":
                receive = await _read_body(receive)
        except Refusal as refusal:
            await respond(refusal)(scope, receive, send_with_headers)
        else:
            await self._app(scope, receive, send_with_headers)

    def _check_caller(self, headers: Headers) -> None:
        """The host check stops DNS rebinding, and the origin check stops another site from using a player's cookie."""
        host = headers.get("host", "").lower()
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        if name not in self._names and not _is_address(name):
            raise Forbidden("bad_host", f"this salon does not answer to {brief(name)}; its host can add --allow-host")
        if "origin" in headers and headers["origin"].lower() not in (f"http://{host}", f"https://{host}"):
            raise Forbidden("bad_origin", "pages of other sites may not call this salon")


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


async def _read_body(receive: Receive) -> Receive:
    """Read a body up to the limit, whatever length it declares, and give a way to receive it again."""
    body = b""
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > MAX_MESSAGE_BYTES:
            raise TooLarge
        if not message.get("more_body"):
            message = {**message, "body": body}
            break
    unread = [message]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
