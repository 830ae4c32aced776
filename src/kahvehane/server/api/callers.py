"""What a route is handed: the salon, who is calling, and the table that they name."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from kahvehane.bots.serving.pool import BotPool
from kahvehane.salon.accounts.login_throttle import LoginThrottle
from kahvehane.salon.accounts.people import People
from kahvehane.salon.coach.reviews import Reviews
from kahvehane.salon.context import Context
from kahvehane.salon.lobby.admission import Lobby
from kahvehane.salon.lobby.matchmaking import Matchmaker
from kahvehane.salon.lobby.presence import Presence
from kahvehane.salon.lobby.registry import Tables
from kahvehane.salon.rate_limits import ConcurrencyLimiter, RateLimiter
from kahvehane.salon.refusals import Forbidden, Unknown
from kahvehane.salon.table.live import Table
from kahvehane.store.history import HistoryStore
from kahvehane.store.rows import Person

COOKIE = "kahvehane"
DEVICE_COOKIE = "kahvehane_device"
MAX_WATCHERS = 200


@dataclass(frozen=True)
class Salon:
    context: Context
    people: People
    tables: Tables
    lobby: Lobby
    history: HistoryStore
    workers: BotPool
    address: str | None
    """Where the household's phones reach it, if it listens for them."""
    reviews: Reviews = field(kw_only=True)
    presence: Presence = field(kw_only=True)
    matchmaker: Matchmaker = field(kw_only=True)
    chatter: RateLimiter = field(default_factory=lambda: RateLimiter(5, 10, "lines of talk"))
    logins: LoginThrottle = field(default_factory=LoginThrottle)
    watchers: ConcurrencyLimiter = field(
        default_factory=lambda: ConcurrencyLimiter(MAX_WATCHERS, "watchers of a table", "too_many_watchers")
    )


async def _salon(connection: HTTPConnection) -> Salon:
    salon: Salon = connection.state.salon
    return salon


TheSalon = Annotated[Salon, Depends(_salon)]


def token_of(connection: HTTPConnection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return (token.strip() if scheme.lower() == "bearer" else "") if scheme else connection.cookies.get(COOKIE, "")


async def identify(connection: HTTPConnection, salon: TheSalon) -> Person | None:
    """A program's wrong token is an error. A browser's stale cookie only makes it a stranger, who can sign in anew."""
    person = await salon.people.identify(token) if (token := token_of(connection)) else None
    if person is None and "authorization" in connection.headers:
        raise Unknown("bad_token", "the Authorization header must be 'Bearer' and a token from POST /api/guests")
    if person:
        salon.presence.seen(person.id)
    return person


Visitor = Annotated[Person | None, Depends(identify)]


async def require(visitor: Visitor) -> Person:
    if visitor is None:
        raise Unknown("no_token", "get a token from POST /api/guests, and send it as 'Authorization: Bearer <token>'")
    return visitor


Caller = Annotated[Person, Depends(require)]


async def require_host(caller: Caller) -> Person:
    if not caller.host:
        raise Forbidden("not_host", "only the salon's host may do that")
    return caller


async def _table(code: str, salon: TheSalon) -> Table:
    return await salon.tables.find(code)


TheTable = Annotated[Table, Depends(_table)]


def watchers_place(socket: HTTPConnection, table: Table, visitor: Person | None) -> AbstractContextManager[None]:
    """To be held while a socket is open. A seated player needs none, so no crowd can keep them from their table."""
    if visitor and visitor.id in table.sitting.people:
        return nullcontext()
    salon: Salon = socket.state.salon
    return salon.watchers.place((table.sitting.table.code, socket.scope["endpoint"]))
