"""What the server says about a finished match."""

from typing import Any, Literal

from typing_extensions import TypedDict

from kahvehane.engine.sheet import Sheet
from kahvehane.protocol.answers import TableInfo
from kahvehane.protocol.levels import Chooser


class Mover(TypedDict):
    """Who really made a move."""

    seat: int
    """The mover's own, also when they play a partner's open hand."""
    role: Literal["player", "substitute", "time_out", "kept_chair"]
    """A `player` had the seat from the start. A `substitute` took a bot's. On a `time_out` the move was made for a
    person, and `kept_chair` is the bot that played on after one had gone."""
    person: str | None
    """Who had the seat, unless a bot did."""
    name: str | None
    program: bool
    bot: Chooser | None
    """What chose the move, if no person did; null too for a time-out that an older release stored."""
    stand_in: bool
    """Whether the çırak moved for the table's bot, whose kernels were compiling."""


class ReplayFrame(TypedDict):
    number: int
    """How many of the record's moves have been made."""
    line: str
    """The move that led to it, where this viewer could see that."""
    by: Mover | None
    """Null for chance."""
    view: dict[str, Any]
    kept: dict[str, int]
    """As on a lean socket: these lists of the view leave out so many entries, which earlier frames have."""
    sheet: Sheet
    hands: list[list[str]]
    """By seat, when hands are open."""


class Replay(TypedDict):
    table: TableInfo
    seat: int
    """The seat from which it is seen."""
    deals: int
    frames: list[ReplayFrame]
    """The frames of one deal."""
