"""What a route is handed: the salon, who is calling, and the table that they name."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from kahvehane.bots.serving.pool import BotPool
from kahvehane.salon.accounts.desk import HostDesk
from kahvehane.salon.accounts.erasure import Erasure
from kahvehane.salon.accounts.login_throttle import LoginThrottle
from kahvehane.salon.accounts.people import People
from kahvehane.salon.accounts.personal_export import PersonalExport
from kahvehane.salon.club.identity import ClubIdentity
from kahvehane.salon.club.members import MemberList
from kahvehane.salon.coach.asking import Positions
from kahvehane.salon.coach.file_reviews import FileReviews
from kahvehane.salon.coach.luck import LuckMeter
from kahvehane.salon.coach.practice import Practice
from kahvehane.salon.coach.puzzles import Puzzles
from kahvehane.salon.coach.reviews import Reviews
from kahvehane.salon.context import Context
from kahvehane.salon.events.organising import Events
from kahvehane.salon.history.archive import Archive
from kahvehane.salon.lobby.admission import Lobby
from kahvehane.salon.lobby.matchmaking import Matchmaker
from kahvehane.salon.lobby.presence import Presence
from kahvehane.salon.lobby.registry import Tables
from kahvehane.salon.lobby.social import Social
from kahvehane.salon.rate_limits import ConcurrencyLimiter, RateLimiter
from kahvehane.salon.refusals import Forbidden, Unknown
from kahvehane.salon.table.live import Table
from kahvehane.salon.upkeep import Upkeep
from kahvehane.salon.yazboz.sheets import Sheets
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
    archive: Archive
    workers: BotPool
    address: str | None
    """Where the household's phones reach it, if it listens for them."""
    desk: HostDesk = field(kw_only=True)
    club: ClubIdentity = field(kw_only=True)
    members: MemberList = field(kw_only=True)
    erasure: Erasure = field(kw_only=True)
    exports: PersonalExport = field(kw_only=True)
    reviews: Reviews = field(kw_only=True)
    positions: Positions = field(kw_only=True)
    file_reviews: FileReviews = field(kw_only=True)
    practice: Practice = field(kw_only=True)
    luck: LuckMeter = field(kw_only=True)
    puzzles: Puzzles = field(kw_only=True)
    presence: Presence = field(kw_only=True)
    matchmaker: Matchmaker = field(kw_only=True)
    upkeep: Upkeep = field(kw_only=True)
    social: Social = field(kw_only=True)
    events: Events = field(kw_only=True)
    sheets: Sheets = field(kw_only=True)
    chatter: RateLimiter = field(default_factory=lambda: RateLimiter(5, 10, "lines of talk"))
    logins: LoginThrottle = field(default_factory=LoginThrottle)
    watchers: ConcurrencyLimiter = field(
        default_factory=lambda: ConcurrencyLimiter(MAX_WATCHERS, "watchers of a table", "too_many_watchers")
    )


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
        raise Unknown("bad_token", "after 'Bearer' must come a token from POST /api/guests that is still valid")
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


async def _table(code: str, salon: TheSalon, visitor: Visitor) -> Table:
    return await salon.tables.find_for(code, visitor)


TheTable = Annotated[Table, Depends(_table)]


def watchers_place(socket: HTTPConnection, table: Table, visitor: Person | None) -> AbstractContextManager[None]:
    """To be held while a socket is open. A seated player needs none, so no crowd can keep them from their table."""
    if visitor and visitor.id in table.sitting.people:
        return nullcontext()
    salon: Salon = socket.state.salon
    return salon.watchers.place((table.sitting.table.code, socket.scope["endpoint"]))
