"""What is stored, as plain values. Times are seconds since the Unix epoch.

Those that are made anew for every move are `Struct`s, which cost a tenth of a frozen dataclass to build.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from msgspec import Struct

from kahvehane.engine.options import Options
from kahvehane.protocol.answers import Pace
from kahvehane.protocol.levels import Level


@dataclass(frozen=True)
class Person:
    id: str
    nickname: str
    device: str = ""
    """The one from which they are calling."""
    member: bool = False
    host: bool = False
    super_user: bool = False
    muted: bool = False
    banned: bool = False
    maker: str | None = None
    """Of a bot account, the member who made it."""


@dataclass(frozen=True)
class Chair:
    """A seat, and the person or else the bot who has it."""

    seat: int
    person: str | None = None
    name: str | None = None
    device: str | None = None
    program: bool = False
    """Its person is a bot account."""
    bot: Level | None = None
    timeouts: int = 0
    substitute: bool = False
    """Taken over from a bot in mid-match."""
    wants_break: bool = False
    wants_rematch: bool = False
    gone: bool = False
    """Its person went home after the match."""


class Clock(Struct, frozen=True, array_like=True, gc=False):
    """One person's turn."""

    began: float
    seconds: float
    charged: bool = False
    """Whether it has run out and been counted. The bot then plays the rest of the turn at no more cost."""

    @property
    def deadline(self) -> float:
        return self.began + self.seconds


Clocks = tuple[tuple[int, Clock], ...]
"""Those that are running, with their seats."""


class TableRow(Struct, frozen=True, array_like=True, gc=False):
    """What a table keeps from match to match, and the counters that change with every move."""

    code: str
    owner: str
    secret: str
    """For the next match to start."""
    contributions: dict[str, str]
    """The players' own random values for it, by person, in the order given."""
    versions: tuple[int, ...] = ()
    """Of each seat's view, then of the spectators'."""
    decisions: tuple[int, ...] = ()
    """By seat, how many tickets its player has used in the present match."""
    step: int = 0
    """How many changes have been committed. Each is made only on top of the one before."""
    keeper: str | None = None
    """In a cluster, the node that is to move its bots and run its clocks; None while there is nothing to do."""
    clocks: Clocks = ()


@dataclass(frozen=True)
class Terms:
    """How a table is run, as against the rules of its game."""

    bots: Level
    pace: Pace
    help: bool
    clock: int | None
    public: bool


@dataclass(frozen=True)
class MatchRow:
    id: str
    table_code: str
    number: int
    game: str
    revision: int
    options: Options
    terms: Terms
    chairs: tuple[Chair | None, ...]
    claims: tuple[Chair, ...] = ()
    """People who get a bot's chair at the next deal."""
    departed: tuple[Chair, ...] = ()
    """People who left in mid-match, or were put off."""
    counted: bool = False
    secret: str = ""
    contributions: tuple[str, ...] = ()
    break_until: float | None = None
    started_at: float | None = None
    finished_at: float | None = None
    result: dict[str, Any] | None = None
    """How it ended, its score sheet and its winners, so that it can be read without a replay."""

    @cached_property
    def people(self) -> dict[str, int]:
        """The seat of each person at the table, by their id."""
        return {chair.person: chair.seat for chair in self.chairs if chair and chair.person}

    @cached_property
    def bots(self) -> dict[int, Level]:
        """By seat."""
        return {chair.seat: chair.bot for chair in self.chairs if chair and chair.bot}


class MoveRow(Struct, frozen=True, array_like=True, gc=False):
    match_id: str
    number: int
    line: str
    """As in a match record."""
    ticket: str | None = None
    sender: str | None = None
    """The person who sent it; None for a bot and for chance."""


@dataclass(frozen=True)
class Standing:
    """A person's counted matches of one game."""

    mu: float = 25.0
    sigma: float = 25 / 3
    matches: int = 0
    wins: int = 0
    points: int = 0


@dataclass(frozen=True)
class Result:
    """How one match went for one person."""

    person: str
    place: int
    won: bool
    points: int = 0
    rating_change: int = 0


@dataclass(frozen=True)
class Penalty:
    person: str
    points: int
    bars: Mapping[str, float]
    """Until when each person or device may join no table."""


Verdict = Callable[[Mapping[str, Standing], set[str]], tuple[Sequence[Result], Mapping[str, Standing]]]
"""From people's standings and who is a super user, a match's results and the standings that it changes."""
