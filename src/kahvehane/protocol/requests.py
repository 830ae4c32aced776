"""What callers send. Nothing is coerced, and an unknown field is an error rather than a silent no-op."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from kahvehane.protocol.answers import Pace, TalkKind
from kahvehane.protocol.levels import Level
from kahvehane.protocol.people import Entry

MAX_MESSAGE_BYTES = 16_384
MAX_BATCH = 32
MAX_MOVE_LENGTH = 400
MAX_TALK = 200

Hex = Annotated[str, Field(pattern="^[0-9a-f]{32,64}$")]
Text = Annotated[str, Field(max_length=MAX_TALK)]
PageNumber = Annotated[int, Field(ge=1, le=10**6)]


class StrictRequest(BaseModel):
    # Pydantic would keep thousands of values, such as tickets, and each pins a block of memory that is otherwise free.
    model_config = ConfigDict(strict=True, extra="forbid", cache_strings="keys")


class Naming(StrictRequest):
    nickname: str


class Arrival(Naming):
    invitation: Text | None = None


class SignIn(Naming):
    password: Text


class NewPassword(StrictRequest):
    password: Text
    current: Text = ""
    """Needed from a member."""


class Reset(StrictRequest):
    link: Text
    password: Text


class OneTimeLink(StrictRequest):
    link: Text
    """The last part of its path."""


class Confirmation(StrictRequest):
    password: Text = ""


class Setup(StrictRequest):
    """A game and its house rules."""

    game: str
    seats: int | None = None
    options: dict[str, Any] | None = None
    bots: Level = "kalfa"
    partner_bot: Level | None = None
    """The level of a bot whose partner is a person. Left out, it is that of the other `bots`."""
    clock: Annotated[int, Field(ge=3, le=300)] | None = None
    """Left out, a table that is public or counted has its game's usual, and any other has none."""
    public: bool = False
    counted: bool | None = None
    """Left out, a public table with a clock counts, and no other does."""
    pace: Pace = "normal"
    help: bool = True


class Seek(Setup):
    """What is wanted of a table among strangers. A `clock`, `pace` or `help` that is left out is left open."""

    any_rules: bool = False
    """Whether other options than these will do. The number of seats is never changed."""


class Consent(StrictRequest):
    terms: Annotated[str, Field(max_length=64)] | None = None
    """The table's `terms` as they were shown. If they have changed since, the call is refused."""


class Seating(Consent):
    seat: int | None = None
    """Left out, it is the first free one."""


class Solution(StrictRequest):
    moves: Annotated[list[Annotated[str, Field(max_length=MAX_MOVE_LENGTH)]], Field(min_length=1, max_length=MAX_BATCH)]


class Moves(Solution):
    ticket: Annotated[str, Field(max_length=64)] | None


class Draft(StrictRequest):
    ticket: Annotated[str, Field(max_length=64)]
    moves: Annotated[list[Annotated[str, Field(max_length=MAX_MOVE_LENGTH)]], Field(max_length=MAX_BATCH)]


class Question(StrictRequest):
    ticket: Annotated[str, Field(max_length=64)]


class Contribution(StrictRequest):
    commitment: Hex
    value: Hex


class Wish(StrictRequest):
    wanted: bool


class Saying(StrictRequest):
    kind: TalkKind = "text"
    text: Text = ""


class Complaint(StrictRequest):
    person: Text
    reason: Text = ""


class Ruling(StrictRequest):
    muted: bool | None = None
    banned: bool | None = None
    super_user: bool | None = None


class DeskSearch(BaseModel):
    """A query string, and so all text until it is parsed."""

    name: Text = ""
    """Part of a nickname, of a table's code or game, or of a report's reason."""
    sanctioned: bool = False
    """Whether to list only the people who are muted or banned."""
    size: Annotated[int, Field(ge=1, le=200)] = 200
    tables_page: PageNumber = 1
    reports_page: PageNumber = 1
    people_page: PageNumber = 1


class DoorPolicy(StrictRequest):
    entry: Entry


class Position(StrictRequest):
    """As `kahvehane.coach.position` takes it."""

    game: Text
    seats: int | None = None
    options: dict[str, Any] = Field(default_factory=dict)
    hand: Text = ""
    bids: Text = ""
    indicator: Text = ""
    thrown: Annotated[str, Field(max_length=MAX_MOVE_LENGTH)] = ""
    id: Text = ""
    dice: Text = ""
