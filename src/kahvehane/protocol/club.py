"""A club's own salon: what its host sends, and what is said of its member list."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from kahvehane.protocol.requests import Setup, StrictRequest, Text

MAX_NOTICE = 600
MOST_HOUSE_RULES = 8
NAMES_AT_ONCE = 100

Encoding = Literal["utf-8", "windows-1254"]
NameFate = Literal["new", "listed", "repeated", "taken", "too_long", "unfit"]
"""Only a `new` name is added. The others are on the list already, stand higher in the same file, are somebody's
nickname, or cannot be one."""


class ClubSettings(StrictRequest):
    name: Text = ""
    notice: Annotated[str, Field(max_length=MAX_NOTICE)] = ""
    rules: Annotated[list[Setup], Field(default_factory=list, max_length=MOST_HOUSE_RULES)]


class ListReading(BaseModel):
    """How to read an uploaded list. It is a query string, and what it leaves out is worked out from the file."""

    encoding: Encoding = "utf-8"
    sheet: Annotated[int | None, Field(ge=0)] = None
    columns: Annotated[list[Annotated[int, Field(ge=0)]], Field(max_length=3)] = []
    """The columns that hold the name, from 0. Their cells are joined into one name."""


class NewMembers(StrictRequest):
    names: Annotated[list[Text], Field(max_length=NAMES_AT_ONCE)]


class NameClaim(StrictRequest):
    link: Text
    password: Text = ""
    """Needed unless a member keeps their account."""
    keep_account: bool = False
    """Whether the caller's present account takes the name, rather than a new one."""


class ListedMember(TypedDict):
    id: str
    name: str
    path: str | None
    """The path of the link that claims the name, until it has been used."""
    person: str | None
    """Who has claimed it."""


class ClubDesk(TypedDict):
    link: str | None
    """The path of the reusable link, if there is one."""
    members: list[ListedMember]


class CheckedName(TypedDict):
    name: str
    fate: NameFate


class ListRow(CheckedName):
    line: int
    """Its line in the file, from 1."""


class ListColumn(TypedDict):
    number: int
    label: str
    """Its heading, or else its first cell."""
    chosen: bool


class ListPreview(TypedDict):
    sheets: list[str]
    sheet: int
    columns: list[ListColumn]
    rows: list[ListRow]
    skipped: list[str]
    """The rows that were taken for titles, headings and totals, or that have nothing in the chosen columns."""


class NameOffer(TypedDict):
    name: str
    state: Literal["open", "yours", "claimed"]
