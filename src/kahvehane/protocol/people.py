"""What the server says about people."""

from typing import Literal

from typing_extensions import TypedDict

from kahvehane.engine.options import Value
from kahvehane.protocol.answers import Listing, Pace
from kahvehane.protocol.levels import Level

Entry = Literal["open", "invitation", "closed"]
"""Who may come in as a newcomer."""


class PersonInfo(TypedDict):
    id: str
    nickname: str
    member: bool
    host: bool
    super_user: bool
    program: bool
    """Whether it is a bot account."""


class Admission(TypedDict):
    token: str
    nickname: str


class ClubRules(TypedDict):
    """How the club plays one game."""

    game: str
    seats: int
    options: dict[str, Value]
    bots: Level
    pace: Pace
    help: bool
    clock: int | None


class ClubInfo(TypedDict):
    """What leads the front page. Each part may be empty."""

    name: str
    notice: str
    rules: list[ClubRules]


class Visit(TypedDict):
    me: PersonInfo | None
    blocked: list[PersonInfo]
    tables: list[Listing]
    """The unfinished ones at which the caller has a place."""
    entry: Entry
    club: ClubInfo
    address: str | None
    """Where the household's phones reach the salon, if it listens for them."""
    time: float
    """By the clock that deadlines are given in."""


class Rated(TypedDict):
    rating: int
    provisional: bool
    """True until ten matches have been played out, against three or more people."""
    matches: int
    wins: int
    points: int


class GameRecord(TypedDict):
    game: str
    played: int
    won: int
    counted: Rated | None


class PastMatch(TypedDict):
    game: str
    code: str | None
    """The table's code. A private table's is only for the person's own eyes."""
    number: int
    counted: bool
    finished_at: float
    place: int
    won: bool
    points: int
    rating_change: int


class Profile(TypedDict):
    person: PersonInfo
    games: list[GameRecord]
    matches: list[PastMatch]


class Leader(Rated):
    id: str
    nickname: str
    super_user: bool


class Patron(PersonInfo):
    """A person, as the host sees them."""

    muted: bool
    banned: bool
    deleted: bool
    """A deleted account is listed, with no name, while a report, a mute or a ban stands against it."""


class Report(TypedDict):
    by: str
    about: Patron
    reason: str
    said: list[str]
    created_at: float


class DeskTotals(TypedDict):
    """How many of each the search has found, on all pages."""

    tables: int
    reports: int
    people: int


class Desk(TypedDict):
    entry: Entry
    tables: list[Listing]
    reports: list[Report]
    people: list[Patron]
    totals: DeskTotals


class Link(TypedDict):
    path: str
