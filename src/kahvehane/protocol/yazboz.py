"""What is sent and answered about the score sheets of real tables."""

from typing import Annotated, Any

from pydantic import Field
from typing_extensions import TypedDict

from kahvehane.engine.options import Value
from kahvehane.engine.scorekeeping import Question, Remark
from kahvehane.engine.sheet import Sheet
from kahvehane.protocol.requests import StrictRequest, Text

MOST_NAMES = 6
MOST_DEALS = 200
MOST_CHANGES = 1000
MOST_ANSWERS = 64

Ticket = Annotated[str, Field(pattern="^[0-9A-Za-z_-]{1,40}$")]
Names = Annotated[list[Text], Field(min_length=2, max_length=MOST_NAMES)]


class YazbozGame(StrictRequest):
    game: Text | None = None
    """Left out for a game that the salon does not have, which is kept in plain numbers."""
    options: dict[str, Any] | None = None
    lowest_wins: bool = False
    """Only for a game that is left out."""


class YazbozSetup(YazbozGame):
    seats: Annotated[int, Field(ge=2, le=MOST_NAMES)]


class NewYazboz(YazbozGame):
    names: Names
    """By seat. Partners sit opposite."""


class YazbozNames(StrictRequest):
    names: Names


class YazbozChange(StrictRequest):
    """Writes the next deal, corrects one, or rubs one out."""

    ticket: Ticket
    """Made up by the sender, anew for each change. One that the sheet has seen does nothing."""
    number: Annotated[int, Field(ge=1, le=10**6)]
    """The number of the deal, from 1."""
    replaces: Ticket | None = None
    """The `ticket` of that deal as the sender saw it; left out for a new deal."""
    answers: Annotated[dict[str, Value], Field(max_length=MOST_ANSWERS)] | None
    """By the keys of the sheet's `form`; null rubs the deal out."""
    undo_pairings: bool = False
    """An organiser's consent, where later pairings of a knockout followed from the result that this changes."""


class YazbozOutline(TypedDict):
    sides: list[list[int]]
    plain: bool
    """Whether the players work out each deal's points themselves."""
    bearing: list[str]
    """The names of the options that bear on the sheet."""


class OpenedYazboz(TypedDict):
    code: str
    key: str


class WrittenDeal(TypedDict):
    ticket: str
    """The ticket of the change that last wrote it."""
    answers: dict[str, Value]
    corrected: bool


class YazbozEvent(TypedDict):
    code: str
    name: str
    follows: bool
    """Whether the event still takes its result from this sheet."""
    organises: bool


class YazbozInfo(TypedDict):
    code: str
    version: int
    game: str | None
    seats: int
    options: dict[str, Value]
    bearing: list[str]
    lowest_wins: bool
    names: list[str]
    form: list[Question]
    deals: list[WrittenDeal]
    sheet: Sheet
    """It has a row for each deal, up to the first that does not count."""
    fault: str | None
    """Why the deal after its last row does not count: a correction has ended the match sooner, or ruled it out."""
    winners: list[int] | None
    """Seats; null until the match is over."""
    remarks: list[Remark]
    expected: dict[str, Value]
    ruled_out: dict[str, list[Value]]
    """These two are answers for the next deal."""
    event: YazbozEvent | None
    key: str | None
    """Given only to a caller who may write."""
