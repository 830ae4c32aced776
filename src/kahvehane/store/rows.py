"""What is stored, as plain values."""

from dataclasses import dataclass
from typing import Any

from kahvehane.engine.options import Options
from kahvehane.protocol.answers import Pace
from kahvehane.protocol.levels import Level


@dataclass(frozen=True)
class Person:
    id: str
    nickname: str


@dataclass(frozen=True)
class Chair:
    """Taken by a person, under the nickname that they had on sitting down, or else by a bot."""

    person: str | None = None
    name: str | None = None
    bot: Level | None = None
    wants_rematch: bool = False


@dataclass(frozen=True)
class TableRow:
    """What a table keeps from match to match, and the counters that change with every move."""

    code: str
    owner: str
    versions: tuple[int, ...]
    """Of each seat's view, then of the spectators'."""
    decisions: tuple[int, ...]
    """By seat, how many tickets its player has used in the present match."""


@dataclass(frozen=True)
class MatchRow:
    id: str
    table_code: str
    number: int
    game: str
    revision: int
    options: Options
    bots: Level
    pace: Pace
    help: bool
    chairs: tuple[Chair | None, ...]
    started_at: float | None = None
    finished_at: float | None = None
    result: dict[str, Any] | None = None
    """The score sheet and the winners, so that a finished match can be read without a replay."""


@dataclass(frozen=True)
class MoveRow:
    match_id: str
    number: int
    line: str
    """As in a match record."""
    ticket: str | None = None
    sender: str | None = None
    """The person who sent it; None for a bot and for chance."""
