"""What the server sends. The client's types are generated from these."""

from typing import Any, Literal

from typing_extensions import TypedDict

from kahvehane.engine.options import Option, Value
from kahvehane.engine.sheet import Sheet
from kahvehane.protocol.levels import Level

Pace = Literal["normal", "instant"]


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
    options: list[Option]
    presets: list[PresetInfo]
    helps: list[str]


class Admission(TypedDict):
    token: str
    nickname: str


class Visit(TypedDict):
    nickname: str | None
    """The caller's, if the salon knows them."""
    address: str | None
    """Where the household's phones reach the salon, if it listens for them."""


class NewTable(TypedDict):
    code: str


class ChairInfo(TypedDict):
    """A person has a `name`, and a bot a level."""

    name: str | None
    bot: Level | None
    wants_rematch: bool


class TableInfo(TypedDict):
    code: str
    match: int
    """The number of the table's present match, from 1."""
    started: bool
    owner: int | None
    """The owner's seat."""
    bots: Level
    pace: Pace
    help: bool
    chairs: list[ChairInfo | None]


class Snapshot(TypedDict):
    """A table as one viewer may see it."""

    seat: int | None
    acting: int | None
    """The seat that the ticket moves for, and whose view this is. It differs from `seat` only for an open hand."""
    version: int
    ticket: str | None
    over: bool
    view: dict[str, Any]
    staging: Any
    """What the game gives a client for trying moves out before it sends them."""
    sheet: Sheet
    table: TableInfo
