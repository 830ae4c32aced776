"""What a route is handed: the salon, who is calling, and the table that they name."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from kahvehane.bots.pool import BotPool
from kahvehane.salon.people import People
from kahvehane.salon.refusals import Unknown
from kahvehane.salon.table import Table
from kahvehane.salon.tables import Tables
from kahvehane.store.rows import Person

COOKIE = "kahvehane"


@dataclass(frozen=True)
class Salon:
    people: People
    tables: Tables
    workers: BotPool
    address: str | None
    """Where the household's phones reach it, if it listens for them."""


async def _salon(connection: HTTPConnection) -> Salon:
    salon: Salon = connection.state.salon
    return salon


TheSalon = Annotated[Salon, Depends(_salon)]


async def identify(connection: HTTPConnection, salon: TheSalon) -> Person | None:
    """A program's wrong token is an error. A browser's stale cookie only makes it a stranger, who can sign in anew."""
    if "authorization" not in connection.headers:
        token = connection.cookies.get(COOKIE)
        return await salon.people.identify(token) if token else None
    scheme, _, token = connection.headers["authorization"].partition(" ")
    if scheme.lower() != "bearer" or (person := await salon.people.identify(token.strip())) is None:
        raise Unknown("bad_token", "the Authorization header must be 'Bearer' and a token from POST /api/guests")
    return person


Visitor = Annotated[Person | None, Depends(identify)]


async def require(visitor: Visitor) -> Person:
    if visitor is None:
        raise Unknown("no_token", "get a token from POST /api/guests, and send it as 'Authorization: Bearer <token>'")
    return visitor


Caller = Annotated[Person, Depends(require)]


async def _table(code: str, salon: TheSalon) -> Table:
    return await salon.tables.find(code)


TheTable = Annotated[Table, Depends(_table)]
