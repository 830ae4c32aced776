"""A person's own socket, and the calls about meeting: who is here, invitations, notifications and saved rules."""

from typing import Annotated, Any, Literal

from pydantic import Field
from typing_extensions import TypedDict

from kahvehane.engine.options import Value
from kahvehane.protocol.answers import ClockInfo, Exit, Listing
from kahvehane.protocol.requests import Setup, StrictRequest, Text

Language = Literal["tr", "en"]


class Whereabouts(StrictRequest):
    """What a page says of itself on the person's socket, whenever that changes."""

    table: Annotated[str, Field(max_length=16)] | None = None
    """The code of the table that it shows, of which it needs no news."""
    people: bool = False
    """Whether it wants to know who is here."""
    visible: bool = True
    """While any page of a person's is in sight, they are sent no notification."""


class Invitee(StrictRequest):
    person: Text


class PushKeys(StrictRequest):
    p256dh: Annotated[str, Field(pattern="^B[A-Za-z0-9_-]{86}=?$")]
    auth: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{22}(==)?$")]


class PushRequest(StrictRequest):
    endpoint: Annotated[str, Field(max_length=2000)]
    keys: PushKeys
    language: Language = "tr"


class NamedSetup(StrictRequest):
    name: Annotated[str, Field(max_length=30)]
    setup: Setup


class Acquaintance(TypedDict):
    id: str
    nickname: str
    here: bool


class PeopleNews(TypedDict):
    type: Literal["people"]
    count: int
    """How many others are here and not hiding."""
    here: list[Acquaintance]
    """Some of them, but for those among the partners."""
    partners: list[Acquaintance]
    """The people with whom the person has played lately, latest first."""


class OwnTable(TypedDict):
    """A table at which the person has a chair."""

    table: Listing
    match: int
    over: bool
    ticket: str | None
    """While it is their turn."""
    clock: ClockInfo | None
    """Theirs, while it runs."""


class TableInvitation(TypedDict):
    table: Listing
    inviter: str
    """A nickname."""


class LostChair(TypedDict):
    """One that the person has lost against their will, within a day."""

    code: str
    game: str
    seats: int
    options: dict[str, Value]
    reason: Exit
    lost_at: float


class TablesNews(TypedDict):
    type: Literal["tables"]
    tables: list[OwnTable]
    invitations: list[TableInvitation]
    lost: list[LostChair]


class DeclineNews(TypedDict):
    """Someone has said no to the person's invitation."""

    type: Literal["declined"]
    code: str
    nickname: str


News = PeopleNews | TablesNews | DeclineNews


class Availability(TypedDict):
    hidden: bool
    push_key: str
    """The salon's, for `PushManager.subscribe`."""


class SavedRules(TypedDict):
    name: str
    setup: dict[str, Any]
