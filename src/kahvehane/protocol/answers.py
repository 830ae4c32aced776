"""What the server sends. The client's types are generated from these."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from kahvehane.engine.options import Option, Value
from kahvehane.engine.sheet import Sheet
from kahvehane.protocol.levels import Level

Pace = Literal["normal", "instant"]
Ending = Literal["played", "walkover", "abandoned", "closed"]
"""A `walkover` is a counted match, or an event's, that was won by the last side to have a person in it."""
Exit = Literal["left", "put_off", "removed", "absent", "not_agreed", "playing_elsewhere"]
"""Why a person lost a chair: the first two in mid-match, the others before the start."""
TalkKind = Literal["text", "phrase", "tea"]
CLOSE_CODES = 4000
"""A socket that is turned away is closed with this plus the HTTP status of its reason."""


class Problem(TypedDict):
    error: str
    message: str


class PresetInfo(TypedDict):
    id: str
    seats: int
    options: dict[str, Value]


class GameInfo(TypedDict):
    id: str
    name: str
    family: str
    seats: list[int]
    usual_seats: int
    partners: bool
    """Whether it is played in pairs by its usual rules."""
    options: list[Option]
    presets: list[PresetInfo]
    helps: list[str]
    clock: int
    """Its usual seconds a turn."""
    fixed_clock: bool
    """Whether a public table must have just that clock."""


class NewTable(TypedDict):
    code: str


class ChairInfo(TypedDict):
    """A person has an id and a `name`, and a bot a level."""

    person: str | None
    name: str | None
    bot: Level | None
    stand_in: bool
    """Whether the çırak is moving for this bot while its kernels compile."""
    program: bool
    """Whether the person is a bot account."""
    claimed_by: str | None
    """The id of the person who gets this bot's chair at the next deal."""
    timeouts: int
    wants_break: bool
    wants_rematch: bool
    gone: bool
    agreed: bool
    """False from a change of terms until the person sits down again, and at an event's table until they come."""


class Departure(TypedDict):
    seat: int
    person: str
    name: str
    reason: Exit
    walked_out: bool
    """Whether it cost them the match. After one who has, the others may leave at no cost."""


class ClockInfo(TypedDict):
    deadline: float
    seconds: float
    """The length of the whole turn."""


class Fairness(TypedDict):
    commitment: str | None
    """The commitment of the present match, once it has started."""
    values: list[str]
    secret: str | None
    """The match's secret, once it is over."""
    next: str | None
    """The commitment of the next match to start, while values may be added to it."""


class Retry(TypedDict):
    """The moment of a finished match at which a practice table began."""

    code: str
    match: int
    number: int
    anew: bool


class TableInfo(TypedDict):
    code: str
    match: int
    """The number of the table's present match, from 1."""
    started: bool
    ending: Ending | None
    owner: int | None
    """The owner's seat."""
    bots: Level
    partner_bot: Level | None
    pace: Pace
    help: bool
    clock: int | None
    public: bool
    counts: bool
    """Whether a match on these terms is counted if it starts with a person in every chair."""
    counted: bool
    terms: str | None
    """A digest of what sitting down, or asking for a rematch, would now agree to."""
    self_starting: bool
    starts_at: float | None
    event: str | None
    """The code of the tournament or league that it belongs to."""
    daily: bool
    """Whether that event is a Günün eli."""
    sealed: bool
    """Whether others have yet to play its deals, so that its secret, record, replay and review are withheld."""
    due: float | None
    """Until when that event waits for those who have not come."""
    retry: Retry | None
    goes_on: bool
    """Whether a rematch or another game may follow."""
    chairs: list[ChairInfo | None]
    departures: list[Departure]
    bound: list[int]
    """The seats whose people would forfeit the match by leaving now."""
    clocks: list[ClockInfo | None]
    """By seat, those that are running."""
    drafting: list[int]
    """The seats that have begun a turn and not yet confirmed it; in tavla, that have thrown."""
    break_until: float | None
    breaks_left: int
    fairness: Fairness


class Snapshot(TypedDict):
    """A table as one viewer may see it."""

    seat: int | None
    acting: int | None
    """The seat that the ticket moves for, and whose view this is. It differs from `seat` only for an open hand."""
    version: int
    ticket: str | None
    concession_ticket: NotRequired[str]
    """Given whenever the view has `concessions`. It takes one of those, in turn or not, and no other move."""
    over: bool
    view: dict[str, Any]
    staging: Any
    """What the game gives a client for trying moves out before it sends them."""
    sheet: Sheet
    table: TableInfo


class Line(TypedDict):
    """Something said at a table."""

    number: int
    person: str
    name: str
    seat: int | None
    kind: TalkKind | Literal["hint"]
    """A `hint` is the salon's word that this person has asked the usta."""
    text: str
    apart: bool
    """Said among the watchers of a counted match, which its players do not hear."""


class Listing(TypedDict):
    """A table, as a list of tables shows it."""

    code: str
    game: str
    options: dict[str, Value]
    any_rules: bool
    """Whether all who are waiting would play with any rules."""
    clock: int | None
    pace: Pace
    public: bool
    self_starting: bool
    starts_at: float | None
    event: str | None
    daily: bool
    due: float | None
    practice: bool
    started: bool
    chairs: list[ChairInfo | None]
    open_seats: list[int]
    """The empty chairs, or once it has started the bots' that nobody has claimed."""


class Placing(TypedDict):
    """How a finished match went for one person."""

    person: str
    place: int
    won: bool
    points: int
    rating_change: int
