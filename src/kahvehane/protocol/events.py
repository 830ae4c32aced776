"""What is sent and answered about tournaments and leagues."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from kahvehane.engine.options import Value
from kahvehane.engine.sheet import Item
from kahvehane.protocol.answers import Pace
from kahvehane.protocol.levels import Level
from kahvehane.protocol.requests import Setup, StrictRequest, Text

MOST_ENTRIES = 1024
MOST_SIDES = 6

FormatName = Literal["knockout", "swiss", "league", "duplicate"]
ShortTables = Literal["bots", "byes"]
Stage = Literal["points", "knockout", "final", "third"]
"""A pairing is played for `points`, or else to go on, to win the event, or for third place."""
Decision = Literal["played", "typed", "walkover", "forfeit", "bye", "lot"]
"""A `walkover` is a match that somebody left, and a `forfeit` one that too few came to."""
TieBreak = Literal["buchholz", "sonneborn_berger", "head_to_head", "score_difference"]
Organisers = Literal["members", "host"]
LogKind = Literal[
    "opened",
    "entered",
    "joined",
    "check_in",
    "checked_in",
    "withdrew",
    "lapsed",
    "returned",
    "substituted",
    "drawn",
    "redrawn",
    "result",
    "corrected",
    "voided",
    "real",
    "online",
    "proposed",
    "agreed",
    "deadline",
    "finished",
    "cancelled",
]
Score = Annotated[int, Field(ge=-(10**6), le=10**6)]
Time = Annotated[float, Field(ge=0, le=10**10)]
"""Seconds since the Unix epoch."""


class NewEvent(StrictRequest):
    name: Text
    setup: Setup
    """With `public` the event is listed. Left without a `clock`, its tables have the game's usual."""
    format: FormatName
    online: bool = True
    """False if it is all played at real tables."""
    rounds: Annotated[int, Field(ge=1, le=30)] | None = None
    """The rounds of a Swiss. Left out, enough to leave one entry unbeaten."""
    best_of: Annotated[int, Field(ge=1, le=3)] = 1
    """The most matches of each knockout pairing: 1 or 3."""
    third_place: bool = False
    groups: Annotated[int, Field(ge=1, le=64)] = 1
    qualifiers: Annotated[int, Field(ge=0, le=16)] | None = None
    """How many of each group of a league go on to a knockout. Left out, two if there are several groups."""
    short_tables: ShortTables | None = None
    """Left out, bots online and byes at real tables."""
    wait: Annotated[int, Field(ge=10, le=3600)] = 300
    """Seconds from a round call to a forfeit."""
    own_times: bool = False
    """Whether the players choose when to play each pairing."""
    teams: bool = False
    """For a duplicate, whether teams hold opposite cards at two tables. If not, each entrant plays alone with bots."""
    deadline: Time | None = None
    """Until when a duplicate may be entered and played. Left out, it ends once all have played, or in a week."""


class NewEntry(StrictRequest):
    names: Annotated[list[Text], Field(min_length=1, max_length=MOST_ENTRIES)] | None = None
    """People with no phone. Where pairs play, each two in turn are a pair."""
    invitation: Text | None = None
    """The secret in the link of a partner, or of a substitute."""


class Substitution(StrictRequest):
    name: Text | None = None
    """Someone with no phone. Left out, the answer is an invitation for someone who has one."""


class TypedResult(StrictRequest):
    scores: Annotated[list[Score], Field(min_length=1, max_length=MOST_SIDES)]
    places: Annotated[list[Annotated[int, Field(ge=1, le=MOST_SIDES)]], Field(max_length=MOST_SIDES)] | None = None
    """Where the scores alone do not tell them."""


class Venue(StrictRequest):
    real: bool


class Appointment(StrictRequest):
    time: Time


class OrganiserPolicy(StrictRequest):
    organisers: Organisers


class Entered(TypedDict):
    id: int
    """The id of the entry, or of the first if several were made."""


class EventInvitation(TypedDict):
    invitation: str | None


class EntryInfo(TypedDict):
    id: int
    names: list[str]
    people: list[str | None]
    """By name, the person's id; null for someone with no phone."""
    checked_in: bool
    withdrawn: bool
    group: int


class MatchInfo(TypedDict):
    table: str
    entries: list[int]
    scores: list[int]


class PairingInfo(TypedDict):
    id: int
    entries: list[int]
    scores: list[int] | None
    places: list[int] | None
    absent: list[int]
    """The entries that did not come."""
    decision: Decision | None
    stage: Stage
    slot: int
    """Its position in its round, from 0. In a bracket, slots 2n and 2n + 1 feed slot n of the next."""
    real: bool
    table: str | None
    """The one that is waiting or in play."""
    waiting: bool
    """Whether that table is still waiting for its players."""
    matches: list[MatchInfo]
    """Its matches that were played online and can be replayed."""
    sheet: str | None
    """The code of the score sheet that is being kept at its real table."""
    sheets: list[str]
    """The sheets of its matches that were played to the end on one."""
    time: float | None
    accepted: list[int]
    """The entries that have proposed or accepted that time."""


class StandingInfo(TypedDict):
    entry: int
    place: int
    group_place: int
    points: float
    played: int
    won: int
    tie_breaks: list[float]


class EventRules(TypedDict):
    format: FormatName
    game: str
    seats: int
    options: dict[str, Value]
    bots: Level
    pace: Pace
    help: bool
    clock: int | None
    counts: bool
    sides: int
    """At one table."""
    side_size: int
    """The players of an entry."""
    lowest_wins: bool
    online: bool
    rounds: int | None
    best_of: int
    third_place: bool
    groups: int
    qualifiers: int
    short_tables: ShortTables
    wait: int
    own_times: bool
    teams: bool
    deadline: float | None
    tie_breaks: list[TieBreak]


class OwnDeal(TypedDict):
    """Leads are over the average rival at the table, turned so that more is better."""

    lead: float
    usta: float | None
    """The usta's lead with the same cards. Null until he has played them, and if his match ended sooner."""


class OwnPart(TypedDict):
    """What an event is to the caller."""

    table: str | None
    entry: int | None
    invitation: str | None
    """The secret for their partner's link, while they have none."""
    withdrawn: bool
    eliminated: bool
    deals: list[OwnDeal] | None
    """Their leads, once they have played a duplicate alone."""
    organises: bool


class PublicEvent(TypedDict):
    code: str
    step: int
    name: str
    organiser: str | None
    """Null for Günün eli, which the salon opens."""
    closes_at: float | None
    """A duplicate's deadline, once it is known."""
    commitment: str | None
    """The hash of the secret that a duplicate's deals follow from."""
    rules: EventRules
    checking_in: bool
    started: bool
    takes_entries: bool
    can_draw: bool
    over: bool
    cancelled: bool
    champions: list[int]
    """The entries in first place, once it is over."""
    entries: list[EntryInfo]
    rounds: list[list[PairingInfo]]
    standings: list[StandingInfo]


class EventInfo(PublicEvent, OwnPart):
    pass


class Holding(TypedDict):
    """How one entry did with one side's cards."""

    entry: int | None
    """Null for the usta."""
    side: int
    table: str | None
    cells: list[list[Item]]
    """That table's row of the score sheet, by side."""
    lead: float
    percent: float | None
    """Of the others who held those cards, how many it beat, a tie being half. Null if there were none."""


class DealComparison(TypedDict):
    deals: int
    """The most that any table played."""
    holdings: list[Holding]
    """By side, and then best first."""
    usta_is_playing: bool


class DailyDeal(TypedDict):
    """One game's Günün eli, and what it is to the caller."""

    code: str
    game: str
    seats: int
    options: dict[str, Value]
    entries: int
    over: bool
    table: str | None
    deals: list[OwnDeal] | None
    standing: StandingInfo | None
    champions: list[str]


class DailyBoard(TypedDict):
    day: str
    """The date in Turkey, as 2027-01-31."""
    closes_at: float
    streak: int
    """The days running, up to today or yesterday, on which the caller played one to its end."""
    today: list[DailyDeal]
    yesterday: list[DailyDeal]


class Move(TypedDict):
    entry: int
    before: int
    after: int


class Preview(TypedDict):
    """What a result would change."""

    places: list[Move]
    voided: list[PairingInfo]
    drawn: list[PairingInfo]
    over: bool


class LogLine(TypedDict):
    step: int
    date: float
    by: str | None
    """A nickname; null for what the event did by itself."""
    kind: LogKind
    names: list[str]
    """The people whom it is about, a pair as one."""
    round: int | None
    scores: list[int] | None
    before: list[int] | None
    decision: Decision | None
    time: float | None


class Laureate(TypedDict):
    place: int
    names: list[str]
    people: list[str | None]


class EventListing(TypedDict):
    code: str | None
    """Null for an event that is not public, but to its own people."""
    name: str
    game: str
    seats: int
    options: dict[str, Value]
    format: FormatName
    entries: int
    started: bool
    finished_at: float | None
    podium: list[Laureate]


class EventBoard(TypedDict):
    organisers: Organisers
    own: list[EventListing]
    public: list[EventListing]
    honours: list[EventListing]
