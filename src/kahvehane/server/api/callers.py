"""What a route is handed: the salon, who is calling, and the table that they name."""

from contextlib import AbstractContextManager, nullcontext
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from kahvehane.salon.refusals import Forbidden, Unauthenticated
from kahvehane.salon.table.live import Table
from kahvehane.server.assembly import Salon
from kahvehane.store.rows import Person

COOKIE = "kahvehane"
DEVICE_COOKIE = "kahvehane_device"


async def _salon(connection: HTTPConnection) -> Salon:
    salon: Salon = connection.state.salon
    return salon


TheSalon = Annotated[Salon, Depends(_salon)]


def bearer_of(connection: HTTPConnection) -> str | None:
    """A program's token. Another scheme, such as the `Basic` of a proxy with a password, is not the salon's."""
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def token_of(connection: HTTPConnection) -> str:
    return connection.cookies.get(COOKIE, "") if (bearer := bearer_of(connection)) is None else bearer


async def identify(connection: HTTPConnection, salon: TheSalon) -> Person | None:
    """A program's wrong token is an error. A browser's stale cookie only makes it a stranger, who can sign in anew."""
    person = await salon.people.identify(token) if (token := token_of(connection)) else None
    if person is None and bearer_of(connection) is not None:
        raise Unauthenticated("bad_token", "after 'Bearer' must come a token from POST /api/guests that is still valid")
    if person:
        salon.presence.seen(person.id)
    return person


Visitor = Annotated[Person | None, Depends(identify)]


async def require(visitor: Visitor) -> Person:
    if visitor is None:
        raise Unauthenticated(
            "no_token", "get a token from POST /api/guests, and send it as 'Authorization: Bearer <token>'"
        )
    return visitor


Caller = Annotated[Person, Depends(require)]


async def require_host(caller: Caller) -> Person:
    if not caller.host:
        raise Forbidden("not_host", "only the salon's host may do that")
    return caller


async def _table(code: str, salon: TheSalon, visitor: Visitor) -> Table:
    return await salon.tables.find_for(code, visitor)


TheTable = Annotated[Table, Depends(_table)]


def watchers_place(socket: HTTPConnection, table: Table, visitor: Person | None) -> AbstractContextManager[None]:
    """To be held while a socket is open. A seated player needs none, so no crowd can keep them from their table."""
    if visitor and visitor.id in table.sitting.people:
        return nullcontext()
    salon: Salon = socket.state.salon
    return salon.watchers.place((table.sitting.table.code, socket.scope["endpoint"]))
